#include "tasks/explain/facts.h"

#include <string.h>

static size_t bounds_in(const Network *network) {
    return 2 * (size_t)network->quantity_count + (size_t)network->carry_count;
}

static size_t block_size(const Network *network, size_t bytes_a_cell) {
    size_t size = bounds_in(network) * sizeof(Interval) +
                  (size_t)network->constraints.count * sizeof(uint32_t) +
                  (size_t)network->puzzle->cell_count * bytes_a_cell;
    return (size + 7) / 8 * 8;
}

uint64_t copy_cost(const Facts *facts) {
    return block_size(facts->network, sizeof(uint16_t)) / 64;
}

Facts facts_new(const Network *network, Arena *arena) {
    Facts facts = {network, .size = block_size(network, sizeof(Digits))};
    if ((facts.bounds = arena_take(arena, facts.size))) {
        facts.limits = facts.bounds + network->quantity_count;
        facts.carries = facts.limits + network->quantity_count;
        facts.quiet = (uint32_t *)(facts.bounds + bounds_in(network));
        facts.digits = (Digits *)(facts.quiet + network->constraints.count);
    }
    return facts;
}

void facts_copy(Facts *to, const Facts *from) {
    memcpy(to->bounds, from->bounds, from->size);
    to->contradiction = from->contradiction;
}

void contradict(Facts *facts) {
    facts->changed = facts->contradiction = true;
}

bool is_known(const Facts *facts, Number cells) {
    for (int i = 0; i < cells.length; i++)
        if (!is_single(facts->digits[cells.first + i]))
            return false;
    return true;
}

static int extreme(Digits digits, int direction) {
    return direction > 0 ? least_digit(digits) : greatest_digit(digits);
}

int64_t nearest_fit(const Facts *facts, Number cells, int64_t value, int direction) {
    int radix = facts->network->puzzle->rules.radix;
    int64_t limit = whole_power(radix, cells.length);
    if (direction > 0 ? value >= limit : value < 0)
        return -1;
    value = value < 0 ? 0 : value >= limit ? limit - 1 : value;
    const Digits *open = facts->digits + cells.first;
    int digits[MOST_SIZED_DIGITS + 1] = {0}, at = 0;
    for (int i = cells.length - 1; i >= 0; i--, value /= radix)
        digits[i] = (int)(value % radix);
    while (at < cells.length && has_digit(open[at], digits[at]))
        at++;
    /* Move the last digit that can move, at or before the first misfit, and reset the rest. */
    for (bool fits = at == cells.length; !fits; at -= !fits) {
        if (at < 0)
            return -1;
        Digits beyond = open[at] & (direction > 0 ? digits_between(digits[at] + 1, MOST_RADIX)
                                                  : digits_between(0, digits[at] - 1));
        if ((fits = beyond != 0))
            digits[at] = extreme(beyond, direction);
    }
    value = 0;
    for (int i = 0; i < cells.length; i++)
        value = radix * value + (i <= at ? digits[i] : extreme(open[i], direction));
    return value;
}

static void wake_constraints(Facts *facts, int quantity) {
    facts->changed = true;
    facts->quiet[0] = 0;
    for (const Link *link = facts->network->links[quantity]; link; link = link->next)
        facts->quiet[link->constraint] = 0;
}

/* Brings a number's bounds and its leading digits into agreement. */
static void settle(Facts *facts, int quantity, Interval wanted) {
    Number cells = facts->network->quantities[quantity].cells;
    Interval *bounds = &facts->bounds[quantity];
    if (cells.length > facts->network->sized_digits || facts->contradiction)
        return;
    Interval fit = {
        nearest_fit(facts, cells, wanted.least > bounds->least ? wanted.least : bounds->least, 1),
        nearest_fit(facts, cells, wanted.most < bounds->most ? wanted.most : bounds->most, -1)};
    if (fit.least < 0 || fit.least > fit.most) {
        contradict(facts);
        return;
    }
    if (fit.least == bounds->least && fit.most == bounds->most)
        return;
    *bounds = fit;
    wake_constraints(facts, quantity);
    int radix = facts->network->puzzle->rules.radix;
    int64_t unit = whole_power(radix, cells.length - 1);
    for (int cell = cells.first; unit; cell++, unit /= radix) {
        narrow_cell(facts, cell, digits_between(fit.least / unit % radix, fit.most / unit % radix));
        if (fit.least / unit != fit.most / unit)
            break;
    }
}

void narrow_cell(Facts *facts, int cell, Digits digits) {
    const Network *network = facts->network;
    digits &= facts->digits[cell];
    if (!digits)
        contradict(facts);
    if (digits == facts->digits[cell] || facts->contradiction)
        return;
    int twin = cell;
    do {
        facts->digits[twin] = digits;
        wake_constraints(facts, network->quantity_of[twin]);
    } while ((twin = network->twin[twin]) != cell);
    do
        settle(facts, network->quantity_of[twin], NO_LIMITS);
    while ((twin = network->twin[twin]) != cell);
    facts->settled_cell |= is_single(digits);
}

/* Sizes are told in base 10, so they would be no help in another. */
bool is_sized(const Network *network, Part part) {
    return network->puzzle->rules.radix == 10 &&
           (part.kind == PART_DIGIT || !part.cells.length ||
            network->quantities[quantity_of(network, part)].cells.length <= MOST_SIZED_DIGITS);
}

bool is_sized_product(const Network *network, const Constraint *times) {
    return times->x.cells.length + times->y.cells.length <= MOST_SIZED_DIGITS &&
           is_sized(network, times->z) && is_sized(network, times->rest);
}

static int64_t unit_of(const Facts *facts, Part part) {
    return power_of_ten(facts->network->quantities[quantity_of(facts->network, part)].cells.length -
                        part.cells.length);
}

Interval bounds_of(const Facts *facts, Part part) {
    if (!part.cells.length)
        return (Interval){0, 0};
    if (part.kind == PART_DIGIT)
        return (Interval){least_digit(facts->digits[part.cells.first]),
                          greatest_digit(facts->digits[part.cells.first])};
    Interval bounds = facts->bounds[quantity_of(facts->network, part)];
    int64_t unit = part.kind == PART_WHOLE ? 1 : unit_of(facts, part);
    return unit == 1 ? bounds : (Interval){bounds.least / unit, bounds.most / unit};
}

void limit_quantity(Facts *facts, int quantity, Interval limits) {
    Interval *known = &facts->limits[quantity];
    known->least = limits.least > known->least ? limits.least : known->least;
    known->most = limits.most < known->most ? limits.most : known->most;
    settle(facts, quantity, limits);
}

void narrow_part(Facts *facts, Part part, Interval bounds) {
    Interval now = bounds_of(facts, part);
    bool raises = bounds.least > now.least, lowers = bounds.most < now.most;
    if (!raises && !lowers)
        return;
    if (bounds.least > now.most || bounds.most < now.least)
        contradict(facts);
    else if (part.kind == PART_DIGIT)
        narrow_cell(facts, part.cells.first, digits_between(bounds.least, bounds.most));
    else
        limit_quantity(
            facts, quantity_of(facts->network, part),
            (Interval){raises ? bounds.least * unit_of(facts, part) : 0,
                       lowers ? (bounds.most + 1) * unit_of(facts, part) - 1 : INT64_MAX});
}

void narrow_carry(Facts *facts, const Constraint *sum, int column, Interval bounds) {
    Interval *carry = &facts->carries[sum->first_carry + column];
    if (bounds.least <= carry->least && bounds.most >= carry->most)
        return;
    carry->least = bounds.least > carry->least ? bounds.least : carry->least;
    carry->most = bounds.most < carry->most ? bounds.most : carry->most;
    facts->changed = true;
    facts->quiet[sum - facts->network->constraints.items] = 0;
    if (carry->least > carry->most)
        contradict(facts);
}

/* A column of n digits carries less than n. */
static void start_carries(Facts *facts, const Constraint *sum) {
    Interval *carries = facts->carries + sum->first_carry;
    int radix = facts->network->puzzle->rules.radix;
    carries[0] = carries[sum->width] = (Interval){0, 0};
    for (int column = 0; column + 1 < sum->width; column++) {
        Interval total = carries[column];
        for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count;
             addend++)
            if (column >= addend->shift && column < addend->shift + addend->part.cells.length)
                *(addend->sign > 0 ? &total.most : &total.least) += (radix - 1) * addend->sign;
        carries[column + 1] = (Interval){total.least / radix, total.most / radix};
    }
}

void facts_start(Facts *facts, const Puzzle *puzzle) {
    const Network *network = facts->network;
    memset(facts->bounds, 0, facts->size);
    facts->contradiction = false;
    puzzle_allowed_digits(puzzle, network->by_rules);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        facts->digits[cell] = shows_digit(puzzle->cells[cell])
                                  ? only(puzzle->cells[cell].digit)
                                  : digits_of_base(puzzle->rules.radix);
    for (int i = 0; i < network->quantity_count; i++)
        facts->bounds[i] = facts->limits[i] = NO_LIMITS;
    for (int i = 0; i < network->quantity_count; i++) {
        Number cells = network->quantities[i].cells;
        const Equation *equation = &puzzle->equations[network->quantities[i].equation];
        if (!shows_digit(puzzle->cells[cells.first]) &&
            !may_start_with_zero(puzzle, equation, cells))
            narrow_cell(facts, cells.first, ANY_BUT_ZERO);
        settle(facts, i, NO_LIMITS);
    }
    for (int cell = 0; puzzle->entered && cell < puzzle->cell_count; cell++)
        narrow_cell(facts, cell, entered_digits(puzzle, cell));
    for (int i = 0; i < network->constraints.count; i++)
        if (network->constraints.items[i].kind == CONSTRAINT_SUM)
            start_carries(facts, &network->constraints.items[i]);
}

static bool must_differ(const Puzzle *puzzle, Cell one, Cell other) {
    if (one.kind == CELL_LETTER && other.kind == CELL_LETTER)
        return one.symbol != other.symbol && !puzzle->rules.equal_letters;
    if (is_blank(one) && is_blank(other))
        return puzzle->rules.distinct;
    return puzzle->rules.exclusive && !shows_digit(one) && !shows_digit(other);
}

Digits taken_from(const Facts *facts, int cell) {
    const Puzzle *puzzle = facts->network->puzzle;
    Digits taken = 0;
    int used[MOST_RADIX] = {0};
    for (int other = 0; other < puzzle->cell_count; other++) {
        if (other == cell || !is_single(facts->digits[other]))
            continue;
        int digit = least_digit(facts->digits[other]);
        if (must_differ(puzzle, puzzle->cells[cell], puzzle->cells[other]) ||
            (takes_card(facts->network, other) && takes_card(facts->network, cell) &&
             !is_single(facts->digits[cell]) && ++used[digit] == puzzle->rules.cards.copies[digit]))
            taken |= only(digit);
    }
    return taken;
}

void fill_cells(Facts *facts, Number cells, Wide value) {
    if (!wide_less(value, wide_power(cells.length)))
        contradict(facts);
    for (int place = 0; place < cells.length; place++)
        narrow_cell(facts, cell_at(cells, place), only(wide_digit(value, place)));
}

bool fits_grid(const Facts *facts, Number cells, Wide value) {
    bool fits = wide_less(value, wide_power(cells.length));
    for (int place = 0; place < cells.length; place++) {
        Digits open = facts->digits[cell_at(cells, place)];
        fits &= has_digit(open, wide_digit(value, place)) ||
                (!is_single(open) && place < wide_length(value));
    }
    return fits;
}
