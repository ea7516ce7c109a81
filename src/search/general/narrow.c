/* Narrows a node until nothing more follows. Digits give bounds, the relations pass those on, and
 * bounds give leading digits back. Known endings go the same way. Doubles only ever prune: a
 * solution is confirmed in numbers that they hold exactly, or else by the exact check. */
#include "search/general/general.h"

static Digits cards_left(const Node *node, int radix, int needed) {
    Digits digits = 0;
    for (int digit = 0; digit < radix; digit++)
        digits |= node->cards[digit] >= needed ? only(digit) : 0;
    return digits;
}

/* Puts each variable that has one digit left into the state, which limits the others. */
static bool settle_variables(General *general, Node *node) {
    Search *search = general->search;
    for (bool again = true; again;) {
        int kept = 0, radix = general->formula->radix;
        Digits with_a_card = search->cards ? cards_left(node, radix, 1) : ANY_DIGIT;
        again = false;
        for (int i = 0; i < node->open_count; i++) {
            int index = node->open[i];
            const Variable *variable = &general->variables[index];
            const Slot *slot = &search->slots[variable->cell];
            Digits digits = node->digits[index] & slot_options(search, slot, node->state);
            if (variable->cards)
                digits &=
                    variable->cards == 1 ? with_a_card : cards_left(node, radix, variable->cards);
            if (!(node->digits[index] = digits))
                return false;
            if (!is_single(digits)) {
                node->open[kept++] = index;
                continue;
            }
            int digit = least_digit(digits);
            node->state = slot_put(search, slot, node->state, digit);
            if (variable->cards && !(node->cards[digit] -= variable->cards))
                with_a_card &= ~digits;
            again |= kept && (variable->cards || slot->watched || slot->letter != NONE ||
                              slot->wish != search->all);
        }
        node->open_count = kept;
    }
    return true;
}

static void gather_digits(const Node *node, const Numeral *numeral, Digits *digits) {
    for (int i = 0; i < numeral->part.cells.length; i++)
        digits[i] = node->digits[numeral->variables[i]];
}

static bool bound_long_numeral(Node *node, const Numeral *numeral, int radix) {
    Digits digits[MOST_DIGITS];
    gather_digits(node, numeral, digits);
    Range spelt = range_of(digits, (Number){0, numeral->part.cells.length}, radix);
    return range_narrow(&node->ranges[numeral->part.slot], spelt.least, spelt.most);
}

/* One that is known has had its digits set from its bounds, before anything else was chosen. */
static bool bound_numeral(Node *node, const Numeral *numeral, int radix) {
    Range *range = &node->ranges[numeral->part.slot];
    if (numeral->is_long || range->least == range->most)
        return !numeral->is_long || bound_long_numeral(node, numeral, radix);
    int64_t least = 0, most = 0;
    for (int i = 0; i < numeral->part.cells.length; i++) {
        Digits digits = node->digits[numeral->variables[i]];
        least = radix * least + least_digit(digits);
        most = radix * most + greatest_digit(digits);
    }
    range->least = greater((double)least, range->least);
    range->most = lesser((double)most, range->most);
    return range->least <= range->most;
}

static bool bound_numerals(General *general, Node *node) {
    for (int i = 0; i < general->numeral_count; i++)
        if (!bound_numeral(node, &general->numerals[i], general->formula->radix))
            return false;
    return true;
}

static bool pass_forward(const Formula *formula, Range *ranges) {
    for (int i = 0; i < formula->count; i++)
        if (!bounds_forward(&formula->relations[i], formula->radix, ranges))
            return false;
    return true;
}

static bool pass_backward(const Formula *formula, Range *ranges) {
    for (int i = formula->count - 1; i >= 0; i--)
        if (!bounds_backward(&formula->relations[i], formula->radix, ranges))
            return false;
    return true;
}

static bool shave_long_numeral(Narrowing *narrowing, const Numeral *numeral) {
    Digits digits[MOST_DIGITS];
    Number cells = {0, numeral->part.cells.length};
    gather_digits(narrowing->node, numeral, digits);
    bool fits = range_shave(narrowing->node->ranges[numeral->part.slot], digits, cells,
                            narrowing->general->formula->radix);
    for (int i = 0; i < cells.length && fits; i++)
        fits = restrict_variable(narrowing, numeral->variables[i], digits[i]);
    return fits;
}

static bool shave_numeral(Narrowing *narrowing, const Numeral *numeral) {
    int radix = narrowing->general->formula->radix;
    if (numeral->is_long)
        return shave_long_numeral(narrowing, numeral);
    Range range = narrowing->node->ranges[numeral->part.slot];
    double unit = numeral->unit;
    for (int i = 0; i < numeral->part.cells.length; i++, unit /= radix) {
        const Digits *digits = &narrowing->node->digits[numeral->variables[i]];
        if (!restrict_variable(narrowing, numeral->variables[i],
                               range.most < 0 ? 0
                                              : digits_between((int64_t)(range.least / unit),
                                                               (int64_t)(range.most / unit))))
            return false;
        if (!is_single(*digits))
            break;
        range.least -= unit * least_digit(*digits);
        range.most -= unit * least_digit(*digits);
    }
    return true;
}

bool bound_node(General *general, Node *node) {
    const Formula *formula = general->formula;
    return search_tick(general->search,
                       2 + (uint64_t)(formula->slot_count + formula->cells.length / 4) / 2) &&
           settle_variables(general, node) && bound_numerals(general, node) &&
           pass_forward(formula, node->ranges) &&
           (!general->search->goal || worth_of(general, node) != NO_WORTH) &&
           (!node->open_count || pass_backward(formula, node->ranges));
}

bool narrow_node(General *general, Node *node) {
    while (node->open_count) {
        Narrowing narrowing = {general, node, false};
        for (int i = 0; i < general->numeral_count; i++)
            if (!shave_numeral(&narrowing, &general->numerals[i]))
                return false;
        if (!pass_endings(&narrowing) || (general->has_long_numeral && !narrowing.changed &&
                                          !solve_for_long_numeral(&narrowing)))
            return false;
        if (!narrowing.changed)
            break;
        if (!bound_node(general, node))
            return false;
    }
    return true;
}
