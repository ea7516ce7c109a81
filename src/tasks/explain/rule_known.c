/* Plain arithmetic: all the numbers of a constraint but one are known. */
#include "tasks/explain/findings.h"

enum { MOST_SPOKEN_ADDENDS = 8 };

static Wide value_of(const Facts *facts, Number cells) {
    uint8_t digits[MOST_DIGITS];
    for (int i = 0; i < cells.length; i++)
        digits[i] = (uint8_t)least_digit(facts->digits[cells.first + i]);
    return wide_read(digits, cells.length);
}

/* The outcome of a piece of arithmetic. */
typedef struct {
    Part target;
    Wide value, left_over;
    Wide total; /* of a sum: the value with the zeros of its place */
    bool negative;
} Calculation;

static bool say_cell_misfit(Telling *telling, Number cells, Wide value, int place) {
    const Cell *typed = telling->before->network->puzzle->cells;
    int cell = cell_at(cells, place), digit = wide_digit(value, place);
    if (!has_digit(telling->before->digits[cell], digit)) {
        SAY(telling, MSG_CANNOT_BE, cell_name(telling, cell), as_number(digit));
        return true;
    }
    for (int other = 0; other < place; other++) {
        if (is_same_letter(typed[cell], typed[cell_at(cells, other)]) &&
            wide_digit(value, other) != digit) {
            SAY(telling, MSG_CANNOT_BE_BOTH, cell_name(telling, cell), as_number(digit),
                as_number(wide_digit(value, other)));
            return true;
        }
    }
    return false;
}

/* Says why the part cannot have this value, if its cells show it. A limit was just recalled. */
static bool say_misfit(Telling *telling, Part part, Wide value) {
    if (!fits_grid(telling->before, part.cells, value)) {
        if (is_known(telling->before, part.cells))
            SAY(telling, MSG_HAS_TO_BE, part_name(telling, part), shown(telling, part.cells));
        else
            SAY(telling, MSG_DOES_NOT_FIT,
                wide_value(telling, value, places_in(telling, part.cells)),
                shown(telling, part.cells));
        return true;
    }
    for (int place = 0; place < part.cells.length; place++)
        if (say_cell_misfit(telling, part.cells, value, place))
            return true;
    return false;
}

static bool is_named_by_letter(Value name) {
    return name.kind == VALUE_TEXT && name.cell_count == 1;
}

/* With all known, the last is checked. */
static int unknown_addend(const Facts *facts, const Constraint *sum) {
    int unknown = NONE;
    for (int i = 0; i < sum->addend_count; i++) {
        if (is_known(facts, sum->addends[i].part.cells))
            continue;
        if (unknown != NONE)
            return NONE;
        unknown = i;
    }
    return unknown != NONE ? unknown : sum->result != NONE ? sum->result : sum->addend_count - 1;
}

static Calculation work_out_sum(const Facts *facts, const Constraint *sum, int unknown) {
    Wide sides[2] = {{0}, {0}}; /* opposite the unknown, and with it */
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        Wide *side = &sides[addend->sign == sum->addends[unknown].sign];
        if (addend != sum->addends + unknown)
            *side = wide_add(*side, wide_multiply(value_of(facts, addend->part.cells),
                                                  wide_power(addend->shift)));
    }
    Calculation worked = {sum->addends[unknown].part, .negative = wide_less(sides[0], sides[1])};
    worked.total = worked.left_over =
        wide_subtract(sides[worked.negative], sides[!worked.negative]);
    worked.value = wide_divide(&worked.left_over, wide_power(sum->addends[unknown].shift));
    return worked;
}

static void apply_sum(Facts *facts, const Constraint *sum, int site) {
    (void)site;
    int unknown = unknown_addend(facts, sum);
    if (unknown == NONE || facts->network->puzzle->rules.radix != 10)
        return;
    Calculation worked = work_out_sum(facts, sum, unknown);
    if (worked.negative || worked.left_over.length)
        contradict(facts);
    fill_cells(facts, worked.target.cells, worked.value);
}

/* The numbers opposite the target, less those beside it. Decimals line up by their points. */
static Value other_addends(Telling *telling, const Constraint *sum, const Addend *target) {
    Value sides[] = {formula_of('+'), formula_of('-')};
    for (int beside = 0; beside < 2; beside++) {
        for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count;
             addend++)
            if (addend != target && addend->part.cells.length &&
                (addend->sign == target->sign) == beside)
                append(telling, &sides[beside],
                       shown_in(telling, telling->before, addend->part.cells,
                                sum->places ? 0 : addend->shift));
        if (!beside)
            append(telling, &sides[1], sides[0].number ? sides[0] : as_number(0));
    }
    return sum->addend_count > MOST_SPOKEN_ADDENDS ? WORDS(telling, MSG_THE_OTHERS) : sides[1];
}

static void say_sum_misfit(Telling *telling, const Constraint *sum, const Addend *target,
                           const Calculation *worked) {
    if (worked->negative)
        SAY(telling, MSG_BELOW_ZERO);
    else if (worked->left_over.length)
        SAY(telling, MSG_DOES_NOT_FIT, wide_value(telling, worked->total, sum->places),
            shown_in(telling, telling->before, target->part.cells,
                     sum->places ? 0 : target->shift));
    else
        say_misfit(telling, worked->target, worked->value);
}

/* A long division works on pieces of numbers, which the grid does not set apart. */
static void say_pieces(Telling *telling, const Constraint *sum, const Addend *target) {
    Value clauses = list_of(MSG_AND);
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++)
        if (addend != target && addend->part.kind != PART_WHOLE && addend->part.cells.length)
            append(telling, &clauses,
                   WORDS(telling, MSG_NUMBER_IS, part_name(telling, addend->part),
                         shown(telling, addend->part.cells)));
    say_clauses(telling, MSG_NOTE_THAT, clauses);
}

static void tell_sum(Telling *telling, const Constraint *sum, int site) {
    (void)site;
    int unknown = unknown_addend(telling->before, sum);
    const Addend *target = &sum->addends[unknown];
    Calculation worked = work_out_sum(telling->before, sum, unknown);
    Value name = part_name(telling, target->part), others = other_addends(telling, sum, target);
    Value total = wide_value(telling, worked.total, sum->places);
    if (worked.negative)
        total = WORDS(telling, MSG_NEGATIVE, total);
    bool is_copy =
        sum->addend_count == 2 || (sum->addend_count == 3 && !sum->addends[1].part.cells.length);
    if (is_copy && sum->subtracts)
        SAY(telling, MSG_NOTHING_LEFT_AFTER, part_name(telling, sum->addends->part));
    else if (equation_with(telling->before->network, sum->addends->part)->form == FORM_QUOTIENT)
        say_operation(telling, sum);
    say_pieces(telling, sum, target);
    if (sum->addend_count <= MOST_SPOKEN_ADDENDS)
        say_shifts(telling, sum);
    bool is_shifted = target->shift && !sum->places;
    SAY(telling, is_shifted ? MSG_COUNTS_AS : MSG_WORKS_OUT, name,
        is_copy ? others : operation(telling, others, '=', total));
    if (telling->after->contradiction)
        say_sum_misfit(telling, sum, target, &worked);
    else if (!is_shifted &&
             !(sum->without_points && decimal_places(telling->puzzle, target->part.cells)))
        mark_said(telling, target->part.cells, is_named_by_letter(name));
}

const Rule known_sum_rule = {"arithmetic", 1,        CONSTRAINT_SUM, NULL,
                             apply_sum,    tell_sum, SITES_PLAIN};

/* The sites: z from the others, y and the remainder from x and z, and x from the others. */
enum { FIND_Z, FIND_Y, FIND_X, PRODUCT_SITES };

static int count_product_sites(const Network *network, const Constraint *constraint) {
    (void)network, (void)constraint;
    return PRODUCT_SITES;
}

/* Nobody should have to divide in a multiplication, or by more than their own divisor. A box is
 * found whole, and a very long number has no other rule. */
static bool may_divide(const Facts *facts, const Constraint *times, Part by) {
    const Network *network = facts->network;
    bool is_division = equation_with(network, times->z)->form == FORM_QUOTIENT;
    return (is_division && (by.cells.first == times->x.cells.first || by.kind == PART_DIGIT)) ||
           network->puzzle->box_width || !is_sized_product(network, times) ||
           bounds_of(facts, by).most == 1;
}

static bool work_out_product(const Facts *facts, const Constraint *times, int site,
                             Calculation *worked) {
    bool x = is_known(facts, times->x.cells), y = is_known(facts, times->y.cells);
    bool z = is_known(facts, times->z.cells), rest = is_known(facts, times->rest.cells);
    /* A working is done by its rows. */
    bool has_rows = equation_with(facts->network, times->z)->working && times->y.kind != PART_DIGIT;
    if (facts->network->puzzle->rules.radix != 10 || has_rows ||
        !(site == FIND_Z   ? x && y && rest
          : site == FIND_Y ? x && z
                           : y && z && rest))
        return false;
    *worked = (Calculation){.target = site == FIND_Z   ? times->z
                                      : site == FIND_Y ? times->y
                                                       : times->x};
    Wide factor = value_of(facts, (site == FIND_X ? times->y : times->x).cells);
    Wide added = site == FIND_Y ? wide_of(0) : value_of(facts, times->rest.cells);
    if (site == FIND_Z) {
        worked->value = wide_add(wide_multiply(factor, value_of(facts, times->y.cells)), added);
        return true;
    }
    Wide total = value_of(facts, times->z.cells);
    if (!factor.length || wide_less(total, added) ||
        !may_divide(facts, times, site == FIND_X ? times->y : times->x))
        return false;
    worked->left_over = wide_subtract(total, added);
    worked->value = wide_divide(&worked->left_over, factor);
    return true;
}

static void apply_product(Facts *facts, const Constraint *times, int site) {
    Calculation worked;
    if (!work_out_product(facts, times, site, &worked))
        return;
    fill_cells(facts, worked.target.cells, worked.value);
    if (site == FIND_Y)
        fill_cells(facts, times->rest.cells, worked.left_over);
    else if (worked.left_over.length)
        contradict(facts);
}

/* Multiplying or dividing by 1, and a remainder of 0, go without saying. */
static Value worked_out(Telling *telling, const Constraint *times, int site,
                        const Calculation *worked) {
    Number by = (site == FIND_Y ? times->x : times->y).cells, rest = times->rest.cells;
    Value outcome = wide_value(telling, worked->value, 0);
    Value left = shown(telling, (site == FIND_Z ? times->x : times->z).cells);
    bool has_rest = site != FIND_Y && value_of(telling->before, rest).length;
    if (has_rest && site == FIND_X)
        left = WORDS(telling, MSG_BRACKETS, operation(telling, left, '-', shown(telling, rest)));
    if (!has_rest && wide_clamp(value_of(telling->before, by)) == 1) {
        SAY(telling, MSG_TIMES_ONE, part_name(telling, site == FIND_Y ? times->x : times->y));
        mark_read(telling, by);
        return left;
    }
    left = operation(telling, left, site == FIND_Z ? 'x' : '/', shown(telling, by));
    if (has_rest && site == FIND_Z)
        left = operation(telling, left, '+', shown(telling, rest));
    if (worked->left_over.length)
        outcome =
            WORDS(telling, MSG_WITH_LEFT_OVER, outcome, wide_value(telling, worked->left_over, 0));
    return operation(telling, left, '=', outcome);
}

static void tell_product(Telling *telling, const Constraint *times, int site) {
    Calculation worked = {0};
    work_out_product(telling->before, times, site, &worked);
    if (site != FIND_Z && times->y.kind == PART_DIGIT)
        say_product(telling, times);
    Value arithmetic = worked_out(telling, times, site, &worked);
    Value name = part_name(telling, worked.target);
    SAY(telling, MSG_WORKS_OUT, name, arithmetic);
    Part rest = site == FIND_Y ? times->rest : (Part){0};
    if (!telling->after->contradiction)
        mark_said(telling,
                  decimal_places(telling->puzzle, worked.target.cells) ? (Number){0}
                                                                       : worked.target.cells,
                  is_named_by_letter(name));
    else if (worked.left_over.length && !rest.cells.length)
        SAY(telling, MSG_NONE_MAY_BE_LEFT);
    else if (!say_misfit(telling, worked.target, worked.value))
        say_misfit(telling, rest, worked.left_over);
}

const Rule known_product_rule = {
    "arithmetic", 1,          CONSTRAINT_TIMES, count_product_sites, apply_product,
    tell_product, SITES_PLAIN};
