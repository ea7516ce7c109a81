#include "puzzle/names.h"

static bool has_cell(Number number, int cell) {
    return cell >= number.first && cell < number.first + number.length;
}

static Message role_in_product(const Equation *equation, int cell) {
    bool divides = equation->form == FORM_QUOTIENT;
    if (has_cell(equation->a, cell))
        return divides ? MSG_DIVISOR : equation->working ? MSG_TOP_NUMBER : MSG_FIRST_FACTOR;
    if (has_cell(equation->b, cell))
        return divides ? MSG_QUOTIENT : equation->working ? MSG_MULTIPLIER : MSG_SECOND_FACTOR;
    if (has_cell(equation->c, cell))
        return divides ? MSG_DIVIDEND : MSG_PRODUCT;
    return has_cell(equation->remainder, cell) ? MSG_REMAINDER : MSG_ROW;
}

static Message role_in_sum(const Equation *equation, int cell) {
    const Expr *left = equation->root->first, *result = equation->root->last;
    if (result->kind != EXPR_NUMBER)
        return MSG_NONE;
    if (has_cell(result->cells, cell))
        return equation_has(equation, SIGN_MINUS) ? MSG_ANSWER : MSG_TOTAL;
    if (!has_two_numbers(left, SIGN_MINUS))
        return MSG_NONE;
    return has_cell(left->first->cells, cell) ? MSG_MINUEND : MSG_SUBTRAHEND;
}

/* Rows count from the first of them, which follows the two operands. */
static int ordinal_of(const Equation *equation, int cell) {
    int index = 0;
    while (!has_cell(equation->numbers[index], cell))
        index++;
    return equation->working && index >= 2 ? index - 1 : index + 1;
}

Name name_of(const Equation *equation, int cell) {
    static const Message ordinals[] = {MSG_FIRST_NUMBER, MSG_SECOND_NUMBER, MSG_THIRD_NUMBER,
                                       MSG_FOURTH_NUMBER, MSG_FIFTH_NUMBER};
    int ordinal = ordinal_of(equation, cell);
    Message role = equation->form == FORM_GENERAL ? MSG_NONE
                   : equation->form == FORM_SUM   ? role_in_sum(equation, cell)
                                                  : role_in_product(equation, cell);
    if (role == MSG_NONE)
        role = ordinal <= COUNT_OF(ordinals) ? ordinals[ordinal - 1] : MSG_NTH_NUMBER;
    return (Name){role, ordinal};
}
