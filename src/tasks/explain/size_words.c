/* The working behind a step about the sizes in an equation that is taken as a whole. */
#include "tasks/explain/amounts.h"

static bool has_minus(const Expr *node) {
    bool found = node->sign == SIGN_NEGATIVE;
    for (const Expr *child = node->first; child && !found; child = child->next)
        found = child->sign_before == SIGN_MINUS || has_minus(child);
    return found;
}

/* Fills each number so that the node is as large, or as small, as it can be. False where that is
 * not plain: a factor may be below 0, or an exponent is open. */
static bool push_to_end(const Expr *node, bool upwards, Scratchpad *scratchpad) {
    for (int i = 0; node->kind == EXPR_NUMBER && i < node->cells.length; i++) {
        Digits *digits = &scratchpad->digits[node->cells.first + i];
        *digits = only(upwards ? greatest_digit(*digits) : least_digit(*digits));
    }
    bool is_sum = node->sign == SIGN_PLUS || node->sign == SIGN_MINUS || node->sign == SIGN_OPEN;
    if (!is_sum && has_minus(node))
        return false;
    for (const Expr *child = node->first; child; child = child->next)
        if ((child->sign_before == SIGN_POWER && !is_known(&scratchpad->facts, child->cells)) ||
            !push_to_end(
                child,
                upwards != (child->sign_before == SIGN_MINUS || child->sign_before == SIGN_DIVIDE),
                scratchpad))
            return false;
    return true;
}

/* The sentence that rules out these digits, as one side would be the larger; or none. */
static Value why_too_large(Telling *telling, const Expr *larger_side, const Expr *other, int cell,
                           Digits digits) {
    const Facts *facts = telling->before;
    Scratchpad scratchpad;
    scratchpad_from(&scratchpad, facts);
    int twin = cell;
    do
        scratchpad.digits[twin] = digits;
    while ((twin = facts->network->twin[twin]) != cell);
    if (!push_to_end(larger_side, false, &scratchpad) || !push_to_end(other, true, &scratchpad) ||
        worked_out_with(amount_of(&scratchpad.facts, larger_side), SIGN_MINUS,
                        amount_of(&scratchpad.facts, other))
                .top <= 0)
        return (Value){0};
    Value ends[2];
    for (int i = 0; i < 2; i++) {
        const Expr *side = i ? other : larger_side;
        Value worked = worked_part(telling, &scratchpad.facts, side);
        ends[i] = is_known(facts, side->cells)
                      ? worked
                      : WORDS(telling, i ? MSG_SIDE_AT_MOST : MSG_SIDE_AT_LEAST,
                              shown_part(telling, facts, side, 0), worked);
    }
    bool is_fixed = is_known(facts, larger_side->cells);
    Value name = cell_name(telling, cell), values = digits_in_words(telling, digits);
    return is_fixed || is_known(facts, other->cells)
               ? WORDS(telling, is_fixed ? MSG_WOULD_BE_LESS : MSG_WOULD_BE_MORE, name, values,
                       ends[is_fixed], ends[!is_fixed])
               : WORDS(telling, MSG_WOULD_DIFFER, name, values, ends[0], ends[1]);
}

static Value why_not(Telling *telling, const Expr *root, int cell, Digits digits) {
    Value why = why_too_large(telling, root->first, root->last, cell, digits);
    return why.kind ? why : why_too_large(telling, root->last, root->first, cell, digits);
}

bool say_wrong_sizes(Telling *telling, const Equation *equation, int cell, Digits wrong) {
    if (!can_be_rearranged(telling->before->network) || !is_equality(equation))
        return false;
    for (int split = 0; split < 10; split++) {
        Digits low = wrong & (only(split) - 1), high = wrong & ~low;
        Value below = low ? why_not(telling, equation->root, cell, low) : (Value){0},
              above = high ? why_not(telling, equation->root, cell, high) : (Value){0};
        if (!low != !below.kind || !high != !above.kind)
            continue;
        if (low)
            append(telling, &telling->sentences, below);
        if (high)
            append(telling, &telling->sentences, above);
        return true;
    }
    return false;
}
