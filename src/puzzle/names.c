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
    const Token *last = &equation->tokens[equation->token_count - 1];
    if (last[-1].kind != '=')
        return MSG_NONE;
    bool has_minus = equation_has(equation, '-');
    if (has_cell(last->number, cell))
        return has_minus ? MSG_ANSWER : MSG_TOTAL;
    if (!has_minus || last - equation->tokens != 4) /* a - b = c */
        return MSG_NONE;
    return has_cell(equation->tokens->number, cell) ? MSG_MINUEND : MSG_SUBTRAHEND;
}

/* Rows count from the opening bracket. */
static int ordinal_of(const Equation *equation, int cell) {
    int ordinal = 1;
    for (const Token *token = equation->tokens; !has_cell(token->number, cell); token++)
        ordinal = token->kind == '[' ? 1 : ordinal + (token->kind == TOKEN_NUMBER);
    return ordinal;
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
