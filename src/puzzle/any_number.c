/* The rule `any-number`: one box, in one equation that can be solved for it exactly. */
#include "puzzle/builder.h"

int count_boxes_in(const Puzzle *puzzle, const Expr *node) {
    int count = node->kind == EXPR_NUMBER && is_box(puzzle, node->cells);
    for (const Expr *child = node->first; child; child = child->next)
        count += count_boxes_in(puzzle, child);
    return count;
}

bool is_linear(const Puzzle *puzzle, const Expr *node) {
    bool adds = node->kind == EXPR_CHAIN ? signs[node->sign].precedence <= BINDS_TERMS
                                         : node->sign == SIGN_OPEN || node->sign == SIGN_NEGATIVE;
    bool multiplies = node->kind == EXPR_CHAIN && signs[node->sign].precedence == BINDS_FACTORS;
    int with_box = 0;
    for (const Expr *child = node->first; child; child = child->next) {
        bool has_box = count_boxes_in(puzzle, child);
        with_box += has_box;
        if (with_box && child->sign_before == SIGN_MODULO)
            return false;
        if (has_box && (child->sign_before == SIGN_DIVIDE || !is_linear(puzzle, child)))
            return false;
    }
    return adds || with_box <= multiplies;
}

/* Exponents, remainders and the like are about whole numbers, and are left to the rule `whole`. */
static bool can_be_undone(const Puzzle *puzzle, const Expr *node) {
    const Expr *open = NULL;
    bool has_modulo = false;
    for (const Expr *child = node->first; child; child = child->next) {
        open = count_boxes_in(puzzle, child) ? child : open;
        has_modulo |= child->sign_before == SIGN_MODULO;
    }
    return !open ||
           (!has_modulo && open->sign_before != SIGN_POWER && node->sign != SIGN_FACTORIAL &&
            node->sign != SIGN_DIGITS && can_be_undone(puzzle, open));
}

static bool has_one_unknown(const Puzzle *puzzle) {
    const Cell *first = NULL;
    for (const Cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->cell_count; cell++) {
        if (shows_digit(*cell) || (cell->kind == CELL_BOX && cell->digit))
            continue;
        if (cell->kind != CELL_BOX ||
            (first && (cell->symbol == NO_SYMBOL || cell->symbol != first->symbol)))
            return false;
        first = cell;
    }
    return first;
}

static Message fault_in(const Puzzle *puzzle) {
    const Equation *equation = only_calculation(puzzle);
    if (puzzle->rules.whole.is_on || puzzle->rules.radix != 10)
        return MSG_ERROR_ANY_NUMBER_UNDER_RULES;
    int boxes = equation ? count_boxes_in(puzzle, equation->root) : 0;
    if (!boxes || !has_one_unknown(puzzle) || asks_for_own_cells(puzzle))
        return MSG_ERROR_ANY_NUMBER_NEEDS_ONE_BOX;
    bool is_solvable =
        boxes == 1 ? can_be_undone(puzzle, equation->root) : is_linear(puzzle, equation->root);
    return is_solvable && !equation_has(equation, SIGN_REMAINDER) &&
                   !equation_has(equation, SIGN_OPEN_WORKING)
               ? MSG_NONE
               : MSG_ERROR_ANY_NUMBER_CANNOT_UNDO;
}

void check_any_number(Builder *builder) {
    Message fault = fault_in(builder->puzzle);
    if (fault)
        builder_refuse(builder, *builder->puzzle->origins, PHRASE(fault));
}
