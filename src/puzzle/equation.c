/* What follows from an equation's tree: its form, its named numbers and its working. */
#include "puzzle/builder.h"

#include <assert.h>

#define PUNCTUATION_OF_SUMS (SIGN_BIT(SIGN_EQUALS) | SIGN_BIT(SIGN_OPEN))

static void refuse_cell(Builder *builder, int cell, Value why) {
    builder_refuse(builder, builder->puzzle->origins[cell], why);
}

static void survey(const Expr *node, Equation *equation) {
    Sign own = node->kind == EXPR_CHAIN ? SIGN_NONE : node->sign;
    equation->number_count += node->kind == EXPR_NUMBER && node->cells.length;
    equation->term_count +=
        (node->sign_before != SIGN_NONE) + (node->kind != EXPR_CHAIN && own != SIGN_OPEN);
    equation->signs |= (SIGN_BIT(node->sign_before) | SIGN_BIT(own)) & ~SIGN_BIT(SIGN_NONE);
    for (const Expr *child = node->first; child; child = child->next)
        survey(child, equation);
}

/* As in "O = 7". */
static bool gives_value(const Puzzle *puzzle, const Expr *root) {
    if (!has_two_numbers(root, SIGN_EQUALS))
        return false;
    int digits = 0;
    for (int i = 0; i < root->cells.length; i++)
        digits += shows_digit(puzzle->cells[root->cells.first + i]);
    bool is_reversed = shows_digit(puzzle->cells[root->cells.first]);
    Number letter = (is_reversed ? root->last : root->first)->cells;
    Cell first = puzzle->cells[letter.first];
    return (first.kind == CELL_BOX ? first.symbol != NO_SYMBOL
                                   : letter.length == 1 && first.kind == CELL_LETTER) &&
           digits == root->cells.length - letter.length;
}

static void settle_cells(Builder *builder, Equation *equation) {
    bool has_operator = builder->puzzle->rules.join; /* which may have joined all into one */
    equation->is_condition = gives_value(builder->puzzle, equation->root);
    for (Sign sign = SIGN_NONE; sign < SIGN_COUNT; sign++) {
        equation->is_condition |= equation_has(equation, sign) && signs[sign].makes_condition;
        has_operator |= equation_has(equation, sign) && !(SIGN_BIT(sign) & PUNCTUATION_OF_SUMS);
    }
    for (int i = 0; i < equation->cells.length; i++) {
        Cell *cell = &builder->puzzle->cells[equation->cells.first + i];
        if (!has_operator && cell->kind == CELL_BLANK)
            refuse_cell(builder, equation->cells.first, PHRASE(MSG_ERROR_OPERATOR_MISSING));
        if (equation->is_condition && cell->kind == CELL_DIGIT)
            cell->kind = CELL_CONSTANT;
    }
}

/* Finds a x b = c or c / a = b r remainder, which may also be written the other way round. */
static void name_numbers(Equation *equation, const Expr *left, const Expr *right) {
    const Expr *operation = left->kind == EXPR_NUMBER    ? right
                            : left->kind == EXPR_WORKING ? left->first
                                                         : left;
    const Expr *result = left->kind == EXPR_NUMBER ? left : right;
    if (has_two_numbers(result, SIGN_REMAINDER)) {
        equation->remainder = result->last->cells;
        result = result->first;
    }
    if (result->kind != EXPR_NUMBER || !is_plain_operation(operation))
        return;
    bool divides = operation->sign == SIGN_DIVIDE;
    equation->form = divides ? FORM_QUOTIENT : FORM_PRODUCT;
    equation->a = (divides ? operation->last : operation->first)->cells;
    equation->b = (divides ? result : operation->last)->cells;
    equation->c = (divides ? operation->first : result)->cells;
}

/* Gives the steps of a working from the top, and returns how many, or NONE if a row is missing. A
 * quotient with a decimal point may have its first product below a 0. */
static int pair_rows(const Expr *rows, bool divides, bool has_point, Working *steps) {
    assert(rows);
    int count = 0, numbers = 0;
    for (const Expr *row = rows; row; row = row->next)
        numbers += row->cells.length > 0;
    bool product_comes_first = rows->cells.length || (has_point && numbers % 2);
    for (const Expr *row = rows; row && count <= MOST_DIGITS; row = row->next) {
        Working *step = &steps[count++];
        *step = (Working){.product = row->cells.length ? row->cells : (Number){0}};
        if (!divides || !row->cells.length)
            continue;
        if (!product_comes_first) {
            if (!(row = row->next) || !row->cells.length)
                return NONE;
            *step = (Working){row->cells, step->product};
        }
        product_comes_first = false;
    }
    return count;
}

/* How many zeros a decimal could start with. They need no entries. */
static int possible_zeros(const Puzzle *puzzle, Number number) {
    int zeros = 0;
    for (; zeros + 1 < number.length && puzzle->cells[number.first].has_point; zeros++) {
        Cell cell = puzzle->cells[number.first + zeros];
        if (shows_digit(cell) && cell.digit)
            break;
    }
    return zeros;
}

static void attach_working(Builder *builder, Equation *equation, const Expr *rows) {
    Puzzle *puzzle = builder->puzzle;
    bool divides = equation->form == FORM_QUOTIENT;
    Working steps[MOST_DIGITS + 1];
    int count = pair_rows(rows, divides, decimal_places(puzzle, equation->b), steps);
    int digits = equation->b.length, place = rows->cells.first;
    if (count == NONE)
        refuse_cell(builder, place, PHRASE(MSG_ERROR_DIVISION_ROW_MISSING));
    if (count > digits || count < digits - possible_zeros(puzzle, equation->b))
        refuse_cell(
            builder, place,
            PHRASE(divides ? MSG_ERROR_ROWS_UNLIKE_QUOTIENT : MSG_ERROR_ROWS_UNLIKE_MULTIPLIER,
                   as_number(count), as_number(digits)));
    if (equation->remainder.length && decimal_places(puzzle, equation->cells))
        refuse_cell(builder, place, PHRASE(MSG_ERROR_REMAINDER_OF_DECIMALS));
    for (const Expr *row = rows; row; row = row->next)
        if (decimal_places(puzzle, row->cells))
            refuse_cell(builder, row->cells.first, PHRASE(MSG_ERROR_POINT_IN_WORKING));
    Working *working = ARENA_ARRAY(&puzzle->arena, Working, digits);
    for (int i = 0; working && builder->status == DPZ_OK && i < count; i++)
        working[divides ? count - 1 - i : i] = steps[i];
    equation->working = working;
}

void describe_equation(Builder *builder, Equation *equation) {
    const Puzzle *puzzle = builder->puzzle;
    const Expr *root = equation->root, *left = root->first;
    equation->cells = root->cells;
    equation->form = FORM_GENERAL;
    if (equation->board)
        return;
    survey(root, equation);
    settle_cells(builder, equation);
    if (!has_two_operands(root, SIGN_EQUALS) || puzzle->rules.any_number)
        return;
    if (!(equation->signs & ~(PUNCTUATION_OF_SUMS | SIGN_BIT(SIGN_PLUS) | SIGN_BIT(SIGN_MINUS))))
        equation->form = FORM_SUM;
    name_numbers(equation, left, root->last);
    equation->zeros = decimal_places(puzzle, equation->a) + decimal_places(puzzle, equation->b) -
                      decimal_places(puzzle, equation->c);
    if (left->kind == EXPR_WORKING)
        attach_working(builder, equation, left->first->next);
}

/* One sum, or one operation on two numbers. */
static bool is_in_columns(const Equation *equation) {
    const Expr *left = equation->root->first, *right = equation->root->last;
    const Expr *operation = left->kind == EXPR_NUMBER ? right : left;
    if (equation->form != FORM_SUM)
        return equation->form != FORM_GENERAL;
    return (left->kind == EXPR_NUMBER || right->kind == EXPR_NUMBER) &&
           (!equation_has(equation, SIGN_MINUS) || has_two_numbers(operation, SIGN_MINUS));
}

/* In columns, a row that is only 0 would not have been written. Elsewhere the letter is just one of
 * the number's digits. */
void settle_lone_letters(Puzzle *puzzle) {
    if (puzzle->board)
        return;
    const Equation *calculation = only_calculation(puzzle);
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        if (equation == puzzle->question || (equation == calculation && is_in_columns(equation)))
            continue;
        for (const Number *number = equation->numbers;
             number < equation->numbers + equation->number_count; number++)
            for (int at = number->first + 1; at <= cell_at(*number, 0); at++)
                if (puzzle->cells[at].kind == CELL_LETTER)
                    puzzle->symbols[puzzle->cells[at].symbol].may_be_lone_zero = true;
    }
}

void settle_question(Builder *builder) {
    Puzzle *puzzle = builder->puzzle;
    const Equation *question = puzzle->question;
    bool is_alone = question == puzzle->equations,
         has_own_cells = is_alone || equation_has(question, SIGN_MISSING), has_blanks = false;
    for (int at = 0; at < puzzle->cell_count; at++) {
        Cell cell = puzzle->cells[at];
        has_blanks |= is_blank_or_empty_box(cell);
        if (at < question->cells.first || shows_digit(cell) || is_about_signs(cell))
            continue;
        has_own_cells |= is_blank_or_empty_box(cell);
        if (!is_alone && !is_blank_or_empty_box(cell) &&
            cell_of_symbol(puzzle, cell.symbol) >= question->cells.first)
            refuse_cell(builder, at,
                        PHRASE(MSG_ERROR_LETTER_NOT_IN_PUZZLE,
                               as_text(puzzle->symbols[cell.symbol].name.text)));
    }
    if (equation_has(question, SIGN_BLANKS) && !has_blanks && puzzle->symbol_count)
        builder_refuse(builder, builder->asks_for_blanks,
                       PHRASE(MSG_ERROR_QUESTION_WITHOUT_BLANKS));
    if (has_own_cells)
        return;
    puzzle->equation_count--;
    puzzle->number_count -= question->number_count;
    puzzle->cell_count -= question->cells.length;
}
