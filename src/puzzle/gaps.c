/* Missing signs, and the rules that are about them. */
#include "puzzle/builder.h"

#include <string.h>

const Sign gap_signs[GAP_COUNT] = {SIGN_PLUS, SIGN_MINUS, SIGN_DIVIDE, SIGN_TIMES, SIGN_NONE};

static bool starts_with_number(const Expr *node) {
    while (node->kind == EXPR_CHAIN || signs[node->sign].fixity == POSTFIX)
        node = node->first;
    return node->kind == EXPR_NUMBER && node->cells.length;
}

static bool ends_with_number(const Expr *node) {
    while (node->kind == EXPR_CHAIN || node->sign == SIGN_NEGATIVE)
        node = node->last;
    return node->kind == EXPR_NUMBER && node->cells.length;
}

static void find_joinable_gaps(Cell *cells, const Expr *node) {
    for (const Expr *child = node->first; child; child = child->next) {
        find_joinable_gaps(cells, child);
        if (!child->next || child->next->sign_before != SIGN_MISSING || !ends_with_number(child) ||
            !starts_with_number(child->next))
            continue;
        Cell *gap = &cells[child->next->cells.first - 1];
        gap->may_join = gap[-1].kind != CELL_BOX && gap[1].kind != CELL_BOX;
    }
}

static bool is_row(const Expr *node) {
    bool is_plain = node->kind == EXPR_CHAIN;
    for (const Expr *child = node->first; child && is_plain; child = child->next)
        is_plain = child->kind == EXPR_NUMBER &&
                   (child == node->first || child->sign_before == SIGN_MISSING);
    return is_plain;
}

static bool is_target(const Expr *node) {
    return (node->sign == SIGN_NEGATIVE ? node->first : node)->kind == EXPR_NUMBER;
}

Expr *row_of(const Equation *equation) {
    Expr *left = equation->root->first, *right = equation->root->last;
    return !has_two_operands(equation->root, SIGN_EQUALS) ? NULL
           : is_row(left) && is_target(right)             ? left
           : is_target(left) && is_row(right)             ? right
                                                          : NULL;
}

/* Only for sorting, so it need not be exact. */
static double rough_value(const Puzzle *puzzle, Number number) {
    double value = 0, scale = 1;
    for (int place = number.length - 1; place >= 0; place--) {
        value = value * puzzle->rules.radix + puzzle->cells[cell_at(number, place)].digit;
        scale *= place < decimal_places(puzzle, number) ? puzzle->rules.radix : 1;
    }
    return value / scale;
}

static void swap_runs(void *items, size_t size, Number left, Number right) {
    char moved[(2 * MOST_DIGITS + 1) * sizeof(Origin)],
        *at = (char *)items + size * (size_t)left.first;
    size_t left_size = size * (size_t)left.length, right_size = size * (size_t)right.length;
    memcpy(moved, at, left_size + size + right_size);
    memcpy(at, moved + left_size + size, right_size);
    memcpy(at + right_size, moved + left_size, size);
    memcpy(at + right_size + size, moved, left_size);
}

/* `numbers` are the puzzle's record of those in the row. */
static void sort_row(Puzzle *puzzle, Expr *row, Number *numbers, int count) {
    _Static_assert(sizeof(Cell) <= sizeof(Origin), "swap_runs has room for either");
    for (int sorted = 1; sorted < count; sorted++) {
        for (Number *right = numbers + sorted, *left = right - 1;
             right > numbers && rough_value(puzzle, *left) > rough_value(puzzle, *right);
             right = left--) {
            swap_runs(puzzle->cells, sizeof(Cell), *left, *right);
            swap_runs(puzzle->origins, sizeof(Origin), *left, *right);
            Number was_left = *left;
            left->length = right->length;
            *right = (Number){left->first + left->length + 1, was_left.length};
        }
    }
    for (Expr *child = row->first; child; child = child->next)
        child->cells = *numbers++;
}

static void settle_row(Builder *builder, Equation *equation) {
    Puzzle *puzzle = builder->puzzle;
    const Rules *rules = &puzzle->rules;
    Expr *row = row_of(equation);
    Origin origin = puzzle->origins[equation->cells.first];
    int count = equation->number_count - 1,
        most = rules->any_order ? MOST_IN_ANY_ORDER : MOST_IN_BRACKETS;
    if (!row || count > most) {
        builder_refuse(builder, origin,
                       PHRASE(!row               ? MSG_ERROR_BRACKETS_NEED_A_ROW
                              : rules->any_order ? MSG_ERROR_TOO_MANY_IN_ANY_ORDER
                                                 : MSG_ERROR_TOO_MANY_IN_BRACKETS,
                              as_number(most)));
        return;
    }
    if (puzzle->box_width || rules->cards.count)
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_BRACKETS_UNDER_RULES));
    equation->placement =
        (Number){equation->cells.first + equation->cells.length, PLACEMENT_CELLS * count};
    equation->cells.length += equation->placement.length;
    bool is_shown = true;
    for (const Cell *cell = puzzle->cells + row->cells.first;
         cell <= puzzle->cells + cell_at(row->cells, 0); cell++)
        is_shown &= shows_digit(*cell) || cell->kind == CELL_SIGN;
    if (rules->any_order && is_shown)
        sort_row(puzzle, row, puzzle->numbers + (row_numbers(equation) - puzzle->numbers), count);
}

void settle_gaps(Builder *builder) {
    Puzzle *puzzle = builder->puzzle;
    const Rules *rules = &puzzle->rules;
    if (rules->any_order && !rules->brackets)
        builder_refuse(builder, *puzzle->origins, PHRASE(MSG_ERROR_ANY_ORDER_NEEDS_BRACKETS));
    if (rules->brackets && rules->left_to_right)
        builder_refuse(
            builder, *puzzle->origins,
            PHRASE(MSG_ERROR_OPTIONS_CONFLICT, as_option("brackets"), as_option("left-to-right")));
    if (rules->brackets && !puzzle->gap_count)
        builder_refuse(builder, *puzzle->origins, PHRASE(MSG_ERROR_BRACKETS_NEED_A_ROW));
    for (Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        if (!equation_has(equation, SIGN_MISSING))
            continue;
        if (rules->join && !decimal_places(puzzle, equation->cells))
            find_joinable_gaps(puzzle->cells, equation->root);
        if (rules->brackets)
            settle_row(builder, equation);
    }
    if (puzzle->gap_count && rules->join && puzzle->question &&
        equation_has(puzzle->question, SIGN_NUMBER))
        builder_refuse(builder, *puzzle->origins, PHRASE(MSG_ERROR_NUMBER_UNDER_JOIN));
}
