/* Only the operations between the box and the equals sign are undone here. The parts beside them
 * are worked out by exact.c. A NULL value has no meaning, or is past a limit that the budget has.
 */
#include "model/undo.h"
#include "model/exact.h"

#include <stdlib.h>
#include <string.h>

static const Ratio *small_ratio(Undone *undone, int value) {
    Limb rooms[2][LIMBS_OF_64_BITS];
    return ratio_keep(&(Ratio){integer_of(value, rooms[0]), integer_of(1, rooms[1])},
                      &undone->arena);
}

static bool is_zero(const Ratio *value) {
    return !value->numerator.length;
}

static const Ratio *work_out(Undone *undone, const Ratio *left, Sign sign, const Ratio *right) {
    if (!left || !right || (sign == SIGN_DIVIDE && is_zero(right)) ||
        !budget_spend(undone->budget, 20))
        return NULL;
    const Ratio *value = ratio_work_out(left, *signs[sign].plain, right, &undone->arena);
    if (!value)
        budget_give_up(undone->budget, NUMBER_LIMIT);
    return value;
}

static const Ratio *value_of(Undone *undone, const Expr *node) {
    Arena arena = {0};
    Formula formula = lower_node_alone(undone->puzzle, node, &arena);
    Exact *exact = arena.failed ? NULL : exact_new(&formula, &arena);
    Truth truth = arena.failed ? TRUTH_FALSE : exact_truth(exact, undone->digits);
    Ratio answer = truth == TRUTH_TRUE ? exact_answer(exact) : (Ratio){0};
    const Ratio *value = NULL;
    undone->arena.failed |= arena.failed;
    if (truth == TRUTH_UNKNOWN || !ratio_fits(&answer))
        budget_give_up(undone->budget, truth == TRUTH_TRUE ? NUMBER_LIMIT : SIZE_LIMIT);
    else if (truth == TRUTH_TRUE)
        value = work_out(undone, &answer, SIGN_TIMES, small_ratio(undone, 1));
    else if (has_odd_power(undone->puzzle, node))
        budget_give_up(undone->budget, EXACTNESS_LIMIT);
    arena_free(&arena);
    return value;
}

static void undo(Undone *undone, Inversion step);

static void undo_with(Undone *undone, const Expr *node, const Ratio *left, Sign sign,
                      const Ratio *right) {
    undo(undone,
         (Inversion){node, left, sign, right, .value = work_out(undone, left, sign, right)});
}

static Sign inverse_of(Sign sign) {
    return sign == SIGN_PLUS    ? SIGN_MINUS
           : sign == SIGN_MINUS ? SIGN_PLUS
           : sign == SIGN_TIMES ? SIGN_DIVIDE
                                : SIGN_TIMES;
}

/* All the known operands are taken together. In "box - 3 - 4" they make 7 to add, and not -7 to
 * take away. */
static void undo_chain(Undone *undone, const Expr *node, const Expr *open, const Ratio *value) {
    Sign forward = signs[node->sign].precedence == BINDS_TERMS ? SIGN_PLUS : SIGN_TIMES;
    Sign backward = inverse_of(forward);
    bool is_turned = open == node->first && node->sign == backward;
    const Ratio *known = small_ratio(undone, forward == SIGN_TIMES);
    for (const Expr *child = node->first; child && known; child = child->next)
        if (child != open)
            known = work_out(undone, known,
                             (child->sign_before == backward) != is_turned ? backward : forward,
                             value_of(undone, child));
    if (forward == SIGN_TIMES && (!known || is_zero(known)))
        undone->fits_all = is_zero(value) && !undone->budget->spent;
    else if (open->sign_before == backward)
        undo_with(undone, open, known, backward, value);
    else
        undo_with(undone, open, value, is_turned ? forward : backward, known);
}

static void undo_power(Undone *undone, const Expr *node, const Ratio *value) {
    const Ratio *exponent = value_of(undone, node->last);
    if (!exponent)
        return;
    const Integer *top = &exponent->numerator, *bottom = &exponent->denominator;
    if (is_zero(exponent)) {
        undone->fits_all = true;
        return;
    }
    bool is_count = !top->negative && top->length == 1 && top->limbs[0] <= MOST_POWER_DIGITS &&
                    bottom->length == 1 && bottom->limbs[0] == 1;
    bool is_even = is_count && top->limbs[0] % 2 == 0;
    if (is_even && value->numerator.negative)
        return;
    Inversion step = {node->first, value, SIGN_ROOT, exponent,
                      .value =
                          is_count ? ratio_root(value, (int)top->limbs[0], &undone->arena) : NULL};
    if (!step.value)
        budget_give_up(undone->budget, EXACTNESS_LIMIT);
    undo(undone, step);
    if (!is_even || is_zero(value))
        return;
    step.value = work_out(undone, small_ratio(undone, 0), SIGN_MINUS, step.value);
    undo(undone, step);
}

static void undo(Undone *undone, Inversion step) {
    const Expr *node = step.node, *open = node->first;
    if (!step.value)
        return;
    undone->arena.failed |= !LIST_PUSH(&undone->steps, step);
    while (open && !count_boxes_in(undone->puzzle, open))
        open = open->next;
    if (!open)
        undone->arena.failed |= !LIST_PUSH(&undone->found, step.value);
    else if (node->sign == SIGN_OPEN)
        undo(undone, (Inversion){open, .value = step.value});
    else if (node->sign == SIGN_NEGATIVE)
        undo_with(undone, open, small_ratio(undone, 0), SIGN_MINUS, step.value);
    else if (node->sign == SIGN_ROOT)
        undo_with(undone, open, step.value, SIGN_TIMES, step.value);
    else if (node->sign == SIGN_POWER)
        undo_power(undone, node, step.value);
    else
        undo_chain(undone, node, open, step.value);
}

static const Ratio *difference_at(Undone *undone, const Expr *side, const char *box) {
    spell_in_boxes(undone, box);
    const Ratio *left = value_of(undone, side);
    return work_out(undone, left, SIGN_MINUS, value_of(undone, side->next));
}

/* Two values show all of a linear equation. */
static void collect(Undone *undone, const Expr *side) {
    const Expr *box = count_boxes_in(undone->puzzle, side) ? side : side->next;
    const Ratio *at_zero = difference_at(undone, side, "0"), *zero = small_ratio(undone, 0);
    const Ratio *weight = work_out(undone, difference_at(undone, side, "1"), SIGN_MINUS, at_zero);
    if (!weight || !zero || (undone->fits_all = is_zero(weight) && is_zero(at_zero)))
        return;
    while (box->first)
        for (box = box->first; !count_boxes_in(undone->puzzle, box);)
            box = box->next;
    bool is_negative = weight->numerator.negative;
    const Ratio *total = is_negative ? at_zero : work_out(undone, zero, SIGN_MINUS, at_zero);
    weight = is_negative ? work_out(undone, zero, SIGN_MINUS, weight) : weight;
    if (total && weight)
        undone->arena.failed |= !LIST_PUSH(
            &undone->steps, ((Inversion){box, weight, SIGN_EQUALS, total, .value = total}));
    undo_with(undone, box, total, SIGN_DIVIDE, weight);
}

void undo_equation(Undone *undone) {
    const Puzzle *puzzle = undone->puzzle;
    const Expr *root = only_calculation(puzzle)->root;
    undone->digits = ARENA_ARRAY(&undone->arena, uint8_t, puzzle->cell_count);
    for (int cell = 0; undone->digits && cell < puzzle->cell_count; cell++)
        undone->digits[cell] = shows_digit(puzzle->cells[cell]) ? puzzle->cells[cell].digit : 0;
    /* In a chain, the first two sides that say anything of the box will do. */
    undone->fits_all = undone->digits;
    for (const Expr *side = root->first; side->next && undone->fits_all; side = side->next) {
        int left = count_boxes_in(puzzle, side), right = count_boxes_in(puzzle, side->next);
        const Expr *known = left ? side->next : side;
        undone->fits_all = !left && !right;
        if (left + right == 1)
            undo(undone, (Inversion){left ? side : side->next, .value = value_of(undone, known),
                                     .other_side = known});
        else if (left || right)
            collect(undone, side);
    }
    if (undone->arena.failed)
        budget_fail(undone->budget);
}

void undone_free(Undone *undone) {
    free(undone->steps.items);
    free(undone->found.items);
    arena_free(&undone->arena);
}

bool spell_in_boxes(Undone *undone, const char *text) {
    const Puzzle *puzzle = undone->puzzle;
    int zeros = puzzle->box_width - (int)strlen(text);
    if (zeros < 0)
        return budget_give_up(undone->budget, NUMBER_LIMIT);
    for (int at = 0; at < puzzle->cell_count; at++) {
        Cell cell = puzzle->cells[at];
        if (cell.kind == CELL_BOX)
            undone->digits[at] =
                (uint8_t)(cell.digit < zeros ? 0 : digit_in(cell, text[cell.digit - zeros]));
    }
    return true;
}
