/* What doubles cannot decide: the middle of a long number, and whether large numbers are equal. */
#include "search/general/general.h"

enum { FINGERPRINT_PRIME = 2147483647, NO_FINGERPRINT = -1 };

static bool needs_exact(General *general) {
    Search *search = general->search;
    if (!general->exact)
        general->exact = exact_new(general->formula, &search->arena);
    if (search->arena.failed)
        search->halted = !budget_fail(search->budget);
    return !search->arena.failed && search_tick(search, exact_cost(general->exact));
}

static bool is_true(General *general, Truth truth) {
    if (truth == TRUTH_UNKNOWN)
        general->search->halted = !budget_give_up(general->search->budget, SIZE_LIMIT);
    return truth == TRUTH_TRUE;
}

static void write_digits(const General *general, const Node *node) {
    Number cells = general->formula->cells;
    for (int i = 0; i < cells.length; i++)
        general->search->digits[cells.first + i] =
            (uint8_t)least_digit(node->digits[general->variable_of[i]]);
}

/* The only part of a relation that is not known, or NULL. Sets `count` to how many are not. */
static const Part *unknown_part(const General *general, const Relation *relation, int *count) {
    const Part *unknown = NULL;
    *count = 0;
    for (int i = 0; i < part_count(relation); i++) {
        const Part *part = part_at(relation, i);
        if (!general->known[part->slot] && !(part == &relation->z && is_definition(relation))) {
            unknown = part;
            ++*count;
        }
    }
    return *count == 1 ? unknown : NULL;
}

static bool fill_exactly(Narrowing *narrowing, const Relation *relation, const Numeral *numeral) {
    General *general = narrowing->general;
    uint8_t *digits = general->search->digits;
    write_digits(general, narrowing->node);
    if (!needs_exact(general) ||
        !is_true(general,
                 exact_solve(general->exact, relation, numeral->part, general->known, digits)))
        return false;
    for (int i = 0; i < numeral->part.cells.length; i++)
        if (!restrict_variable(narrowing, numeral->variables[i],
                               only(digits[numeral->part.cells.first + i])))
            return false;
    return true;
}

/* Neither sizes nor endings reach the middle of a long number, so it is worked out. */
bool solve_for_long_numeral(Narrowing *narrowing) {
    General *general = narrowing->general;
    const Formula *formula = general->formula;
    for (int slot = 0; slot < formula->slot_count; slot++) {
        const Numeral *numeral = general->numeral_of[slot];
        general->known[slot] = true;
        for (int i = 0; numeral && i < numeral->part.cells.length; i++)
            general->known[slot] &= is_single(narrowing->node->digits[numeral->variables[i]]);
    }
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        int count = 0;
        const Part *unknown = unknown_part(general, relation, &count);
        if (is_definition(relation))
            general->known[relation->z.slot] = !count;
        else if (unknown && unknown->cells.length &&
                 (relation->kind == RELATION_SUM || unknown == &relation->z))
            return fill_exactly(narrowing, relation, general->numeral_of[unknown->slot]);
    }
    return true;
}

/* Roughly the largest value that a relation works with. */
static double size_within(const Relation *relation, int radix, const Range *ranges) {
    double size = 0;
    for (int i = 0; i < part_count(relation); i++) {
        Range range = ranges[part_at(relation, i)->slot];
        size +=
            greatest_size(range) * (i < 4 ? 1 : power_of(radix, relation->addends[i - 4].shift));
    }
    return size;
}

bool is_small(const General *general, const Node *node) {
    const Formula *formula = general->formula;
    for (int i = 0; i < formula->count; i++)
        if (!(size_within(&formula->relations[i], formula->radix, node->ranges) < EXACT_BELOW / 4))
            return false;
    return true;
}

static int64_t power_modulo(int64_t base, uint64_t exponent) {
    int64_t power = 1;
    for (; exponent; exponent /= 2, base = base * base % FINGERPRINT_PRIME)
        power = exponent % 2 ? power * base % FINGERPRINT_PRIME : power;
    return power;
}

static int64_t fingerprint_of_result(const General *general, const Node *node,
                                     const Relation *relation) {
    const int64_t *prints = general->fingerprints;
    for (int i = 0; i < part_count(relation); i++)
        if (part_at(relation, i) != &relation->z &&
            prints[part_at(relation, i)->slot] == NO_FINGERPRINT)
            return NO_FINGERPRINT;
    int64_t x = prints[relation->x.slot], total = 0;
    Range y = node->ranges[relation->y.slot];
    if (relation->kind == RELATION_TIMES)
        return (x * prints[relation->y.slot] + prints[relation->rest.slot]) % FINGERPRINT_PRIME;
    if (relation->kind != RELATION_SUM)
        return relation->kind == RELATION_POWER && is_exact(y) ? power_modulo(x, (uint64_t)y.least)
                                                               : NO_FINGERPRINT;
    for (const Addend *addend = relation->addends;
         addend < relation->addends + relation->addend_count; addend++) {
        int64_t term = prints[addend->part.slot] *
                       power_modulo(general->formula->radix, (uint64_t)addend->shift) %
                       FINGERPRINT_PRIME;
        total = (total + FINGERPRINT_PRIME + addend->sign * term) % FINGERPRINT_PRIME;
    }
    return total;
}

/* Checks the formula modulo a prime. That refutes nearly all that is false, however large its
 * powers, without working any of them out. */
static bool has_right_fingerprints(General *general, const Node *node) {
    const Formula *formula = general->formula;
    int64_t *prints = general->fingerprints;
    for (int slot = 0; slot < formula->slot_count; slot++) {
        const Numeral *numeral = general->numeral_of[slot];
        Range range = node->ranges[slot];
        prints[slot] =
            numeral ? 0
            : is_exact(range)
                ? ((int64_t)range.least % FINGERPRINT_PRIME + FINGERPRINT_PRIME) % FINGERPRINT_PRIME
                : NO_FINGERPRINT;
        for (int i = 0; numeral && i < numeral->part.cells.length; i++)
            prints[slot] =
                (prints[slot] * formula->radix + least_digit(node->digits[numeral->variables[i]])) %
                FINGERPRINT_PRIME;
    }
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        int64_t result = fingerprint_of_result(general, node, relation),
                *z = &prints[relation->z.slot];
        if (*z == NO_FINGERPRINT)
            *z = result;
        else if (result != NO_FINGERPRINT && result != *z)
            return false;
    }
    return true;
}

bool is_solution(General *general, Node *node) {
    bool is_proven = node->is_small || is_small(general, node);
    if (!is_proven || general->search->visit)
        write_digits(general, node);
    if (is_proven)
        return true;
    return has_right_fingerprints(general, node) && needs_exact(general) &&
           is_true(general, exact_truth(general->exact, general->search->digits));
}
