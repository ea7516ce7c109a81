/* The blanks that are left once nothing ties them to other cells. They mean only their arithmetic,
 * and are chosen a number at a time, which allows three short cuts:
 *   - a factor of a known product goes through its divisors only;
 *   - what is left of a formula often depends on just one value, by which its count is remembered;
 *   - two numbers with a known sum or difference are counted without being tried. */
#include "search/general/general.h"

#include <string.h>

enum { MOST_DIVISORS_TRIED = 1 << 16, DIVISIONS_A_BLOCK = 8 };
enum { DIVISIONS_A_STEP = 16, DIVISIONS_A_NODE = 64 }; /* that take as long */

bool try_value(General *general, Node *child, int slot, uint64_t value) {
    const Numeral *numeral = general->numeral_of[slot];
    child->ranges[slot] = (Range){(double)value, (double)value};
    child->has_chosen_result |= !numeral;
    uint64_t radix = (uint64_t)general->formula->radix;
    for (int i = numeral ? numeral->part.cells.length - 1 : NONE; i >= 0; i--, value /= radix)
        if (!(child->digits[numeral->variables[i]] &= only((int)(value % radix))))
            return false;
    return bound_node(general, child);
}

/* Whether one of a block of numbers divides. Adding 2^52 rounds a double to a whole number, and
 * processors do this for several at once, which they cannot with whole numbers. */
static bool has_divisor(double multiple, double from) {
    typedef double Pair __attribute__((vector_size(2 * sizeof(double))));
    typedef int64_t Flags __attribute__((vector_size(sizeof(Pair))));
    const double rounder = EXACT_BELOW / 2;
    Pair divisors = {from, from + 1};
    Flags found = {0, 0};
    for (int i = 0; i < DIVISIONS_A_BLOCK; i += 2, divisors += 2) {
        Pair quotients = multiple / divisors;
        found |= (Flags)(quotients + rounder - rounder == quotients);
    }
    return found[0] | found[1] || multiple >= rounder;
}

static uint64_t next_divisor(uint64_t multiple, uint64_t from, uint64_t most) {
    for (;; from++) {
        while (from <= most && !has_divisor((double)(int64_t)multiple, (double)(int64_t)from))
            from += DIVISIONS_A_BLOCK;
        for (uint64_t last = from + DIVISIONS_A_BLOCK - 1;
             from < last && from <= most && multiple % from;)
            from++;
        if (from > most || multiple % from == 0)
            return from;
    }
}

static uint64_t try_divisors(General *general, Node *node, const Tail *tail, int slot) {
    Search *search = general->search;
    Range range = node->ranges[slot];
    uint64_t multiple = (uint64_t)general->multiples[slot], count = 0;
    uint64_t most = range.most < (double)multiple ? (uint64_t)range.most : multiple;
    search_tick(search, (uint64_t)(range.most - range.least) / DIVISIONS_A_STEP);
    Node *child = NULL;
    for (uint64_t value = range.least < 1 ? 1 : (uint64_t)range.least;
         !search->halted && (value = next_divisor(multiple, value, most)) <= most &&
         (child = child_of(general, node));
         value++)
        if (try_value(general, child, slot, value))
            count = count_add(search, count, explore_tail(general, child, tail, NULL));
    return count;
}

/* Each factor of a known product divides it, and so do their factors. */
static void find_multiples(General *general, const Node *node) {
    const Formula *formula = general->formula;
    memset(general->multiples, 0, sizeof(double) * (size_t)formula->slot_count);
    for (const Relation *relation = formula->relations + formula->count;
         relation-- > formula->relations;) {
        bool is_quotient = relation->kind == RELATION_QUOTIENT;
        if (!is_quotient && (relation->kind != RELATION_TIMES || relation->rest.slot))
            continue;
        int whole = is_quotient ? relation->x.slot : relation->z.slot;
        double multiple =
            is_exact(node->ranges[whole]) ? node->ranges[whole].least : general->multiples[whole];
        int factors[] = {is_quotient ? relation->y.slot : relation->x.slot, relation->y.slot};
        for (int i = 0; i < COUNT_OF(factors) && multiple; i++)
            general->multiples[factors[i]] = size_of(multiple);
    }
}

/* The variable of its first cell that has a choice, or NONE. */
static int first_open(const Node *node, const Numeral *numeral) {
    for (int i = 0; numeral && i < numeral->part.cells.length; i++)
        if (!is_single(node->digits[numeral->variables[i]]))
            return numeral->variables[i];
    return NONE;
}

/* How many ways its cells can be filled. */
static double spellings(const Node *node, const Numeral *numeral) {
    double ways = 1;
    for (int i = 0; i < numeral->part.cells.length; i++)
        ways *= digit_count(node->digits[numeral->variables[i]]);
    return ways;
}

/* The positive factor of a known product that has the fewest values to try, or 0 if none has few
 * enough to beat trying `ways` choices. A search at random has no use for their order. */
static int factor_to_try(const General *general, const Node *node, double ways) {
    int best = 0;
    double fewest = lesser(ways * DIVISIONS_A_NODE, MOST_DIVISORS_TRIED);
    for (int slot = 1; slot < general->formula->slot_count && !general->search->random; slot++) {
        Range range = node->ranges[slot];
        if (general->multiples[slot] && range.least >= 0 && range.least < range.most &&
            range.most - range.least < fewest) {
            best = slot;
            fewest = range.most - range.least;
        }
    }
    return best;
}

/* The product that lacks only this number, or NULL. */
static const Relation *product_completed_by(const General *general, const Node *node, int slot) {
    const Formula *formula = general->formula;
    for (int i = 0; i < formula->count && general->slots_of; i++) {
        const Relation *times = &formula->relations[i];
        if (times->kind == RELATION_TIMES && (times->x.slot == slot || times->y.slot == slot))
            return is_exact(node->ranges[times->x.slot + times->y.slot - slot]) ? times : NULL;
    }
    return NULL;
}

bool is_solid(const General *general, const Node *node, const Numeral *numeral) {
    double least = 0, most = 0;
    for (int i = 0; i < numeral->part.cells.length; i++) {
        Digits digits = node->digits[numeral->variables[i]];
        if (digits != (least == most ? digits_between(least_digit(digits), greatest_digit(digits))
                                     : general->search->all))
            return false;
        least = general->formula->radix * least + least_digit(digits);
        most = general->formula->radix * most + greatest_digit(digits);
    }
    return least <= node->ranges[numeral->part.slot].least &&
           node->ranges[numeral->part.slot].most <= most;
}

static bool may_be_paired(const General *general, const Node *node, const Numeral *numeral) {
    return numeral->is_term && !general->search->visit &&
           !is_exact(node->ranges[numeral->part.slot]) && is_solid(general, node, numeral);
}

static double values_left(const Node *node, const Numeral *numeral) {
    Range range = node->ranges[numeral->part.slot];
    return lesser(spellings(node, numeral), range.most - range.least + 1);
}

/* The one with the fewest values to try, but two that could be counted as a pair wait. */
static const Numeral *next_numeral(const General *general, const Node *node, double *fewest) {
    const Numeral *best = NULL, *end = general->numerals + general->numeral_count;
    int pairable = 0;
    for (const Numeral *numeral = general->numerals; numeral < end; numeral++)
        pairable += may_be_paired(general, node, numeral);
    for (const Numeral *numeral = general->numerals; numeral < end; numeral++) {
        double values =
            values_left(node, numeral) /
            (product_completed_by(general, node, numeral->part.slot) ? general->formula->radix : 1);
        values = pairable == 2 && may_be_paired(general, node, numeral) ? EXACT_BELOW : values;
        if (first_open(node, numeral) != NONE && (!best || values < *fewest)) {
            best = numeral;
            *fewest = values;
        }
    }
    return best;
}

static uint64_t known_slots(const General *general, const Node *node) {
    uint64_t known = 0;
    for (int slot = 0; slot < smaller(general->formula->slot_count, MOST_MEMO_SLOTS); slot++)
        known |= (uint64_t)is_exact(node->ranges[slot]) << slot;
    return known;
}

/* What is left of a formula, between one number and the next. */
typedef struct {
    const Relation *last; /* of the relations that still have an unknown */
    int count;
    uint64_t inputs; /* known slots that those use */
    bool holds;      /* the others do */
} Remnant;

static Remnant find_remnant(const General *general, Node *node, uint64_t known) {
    const Formula *formula = general->formula;
    Remnant remnant = {.holds = true};
    for (int i = 0; i < formula->count; i++) {
        const Relation *relation = &formula->relations[i];
        uint64_t slots = general->slots_of[i];
        if (slots & ~known) {
            remnant.last = relation;
            remnant.count++;
            remnant.inputs |= slots & known;
        } else {
            remnant.holds &= bounds_forward(relation, formula->radix, node->ranges);
        }
    }
    return remnant;
}

/* Whether the least digits of its cells spell it, as they do once chosen. This needs no division.
 */
static bool is_spelt(const Node *node, const Numeral *numeral, uint64_t radix) {
    uint64_t value = 0;
    for (int i = 0; i < numeral->part.cells.length; i++)
        value = radix * value + (uint64_t)least_digit(node->digits[numeral->variables[i]]);
    return (double)(int64_t)value == node->ranges[numeral->part.slot].least;
}

/* Whether the cells of each number that is known by its bounds can spell it. */
static bool can_spell(const General *general, const Node *node) {
    uint64_t radix = (uint64_t)general->formula->radix;
    for (const Numeral *numeral = general->numerals;
         numeral < general->numerals + general->numeral_count; numeral++) {
        if (!is_exact(node->ranges[numeral->part.slot]))
            continue;
        uint64_t value = (uint64_t)(int64_t)node->ranges[numeral->part.slot].least;
        for (int i = is_spelt(node, numeral, radix) ? NONE : numeral->part.cells.length - 1; i >= 0;
             i--, value /= radix)
            if (!has_digit(node->digits[numeral->variables[i]], (int)(value % radix)))
                return false;
    }
    return true;
}

/* If all that is left is a sum with two unknown numbers, sets how many ways it has. */
static bool count_pairs(const General *general, const Node *node, Remnant remnant, uint64_t *ways) {
    const Relation *sum = remnant.last;
    if (general->search->visit || remnant.count != 1 || sum->kind != RELATION_SUM || sum->z.slot)
        return false;
    Range pair[2];
    double rest = 0, size = 0;
    int count = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        Range range = node->ranges[addend->part.slot];
        const Numeral *numeral = general->numeral_of[addend->part.slot];
        double weight = addend->sign * power_of(general->formula->radix, addend->shift);
        size += greatest_size(range) * weight * addend->sign;
        if (is_exact(range))
            rest += weight * range.least;
        else if (count == 2 || addend->shift || !numeral || !is_solid(general, node, numeral))
            return false;
        else
            pair[count++] = addend->sign > 0 ? range : (Range){-range.most, -range.least};
    }
    if (count < 2 || size >= EXACT_BELOW)
        return false;
    double least = greater(pair[0].least, -rest - pair[1].most);
    double most = lesser(pair[0].most, -rest - pair[1].least);
    *ways = least <= most ? (uint64_t)(most - least) + 1 : 0;
    return true;
}

static uint64_t try_numeral(General *general, Node *node, const Tail *tail) {
    if (!narrow_node(general, node))
        return 0;
    if (!node->open_count)
        return finish_node(general, node);
    uint64_t count = 0;
    if (finish_by_batch(general, node, false, &count) || solve_two_boxes(general, node, &count))
        return count;
    find_multiples(general, node);
    double ways = 0;
    const Numeral *numeral = next_numeral(general, node, &ways);
    int factor = factor_to_try(general, node, ways);
    if (factor)
        return try_divisors(general, node, tail, factor);
    return try_digits(general, node, first_open(node, numeral), tail, numeral);
}

static uint64_t take_next_numeral(General *general, Node *node, const Tail *tail) {
    Search *search = general->search;
    if (!general->slots_of || !(node->is_small = node->is_small || is_small(general, node)))
        return try_numeral(general, node, tail);
    uint64_t known = known_slots(general, node), count = 0;
    Remnant remnant = find_remnant(general, node, known);
    if (!remnant.holds || !can_spell(general, node))
        return 0;
    if (!remnant.count && !search->visit)
        return stage_continue(general->stage, node->state);
    if (count_pairs(general, node, remnant, &count))
        return count_times(count, stage_continue(general->stage, node->state));
    /* Only an auxiliary number can come to the same value by another way. */
    uint64_t inputs = remnant.inputs & ~tail->known;
    if (!inputs || inputs & (inputs - 1) || general->numeral_of[__builtin_ctzll(inputs)])
        return try_numeral(general, node, tail);
    MemoKey key = {known, (uint64_t)(int64_t)node->ranges[__builtin_ctzll(inputs)].least, tail->id};
    if (!memo_find(&search->tails, key, &count)) {
        count = try_numeral(general, node, tail);
        search_remember(search, &search->tails, key, count);
    }
    return count;
}

/* The first digits of one number can leave another with far fewer values, as those of a square do
 * its root. */
static bool is_overtaken(const General *general, const Node *node, const Numeral *numeral) {
    enum { FAR_FEWER = 100 };

    double own = values_left(node, numeral), fewest = 0;
    return own > FAR_FEWER && next_numeral(general, node, &fewest) != numeral &&
           fewest * FAR_FEWER < own;
}

uint64_t explore_tail(General *general, Node *node, const Tail *tail, const Numeral *numeral) {
    if (first_open(node, numeral) != NONE && !narrow_node(general, node))
        return 0;
    if (!node->open_count)
        return finish_node(general, node);
    if (!numeral || first_open(node, numeral) == NONE)
        return take_next_numeral(general, node, tail);
    /* What this tail remembers does not hold with a number half chosen. */
    if (is_overtaken(general, node, numeral))
        return start_tail(general, node);
    return try_digits(general, node, first_open(node, numeral), tail, numeral);
}

uint64_t start_tail(General *general, Node *node) {
    Search *search = general->search;
    if (!++search->tail_count)
        memo_clear(&search->tails);
    return explore_tail(general, node, &(Tail){search->tail_count, known_slots(general, node)},
                        NULL);
}
