/* Marks of an equation that could as well belong to the text round it. Each is refused. */
#include "read/read.h"

/* "Homework - □ + 3 = 15" could be a subtraction. So a dash or a colon is in doubt where it parts
 * an equation from its only word in small letters. */
static void doubt_outer_word(Tokens equation) {
    int words = 0, start = 0, end = 0;
    for (int at = 0; at < equation.count; at = larger(at + 1, end)) {
        if (equation.at[at].kind == T_IDEOGRAPH || !starts_word(equation, at))
            continue;
        words++;
        end = end_of_word(equation, start = at);
    }
    if (words != 1 || end - start < 3 || (start == 0) == (end == equation.count))
        return;
    Token *mark = &equation.at[start ? start - 1 : end];
    if (mark->sign == SIGN_MINUS || mark->code == ':')
        *mark = as_refused(mark, MSG_ERROR_AMBIGUOUS_WORD);
}

/* In "□ ÷ 5 = 3 あまりなし", the last word is no number. */
static void doubt_remainder(Tokens equation) {
    int at = find_kind(equation, 0, T_IDEOGRAPH | T_LETTER);
    if (sign_at(equation, at - 1) == SIGN_REMAINDER &&
        (kind_at(equation, at) == T_IDEOGRAPH || starts_word(equation, at)))
        equation.at[at] = as_refused(&equation.at[at], MSG_ERROR_AMBIGUOUS_WORD);
}

/* A sign that touches the number before it, and not the next, may be a percent sign or end a
 * numbering, as in "1- 3_ + 5 = 40". */
static void doubt_lopsided_signs(Tokens equation) {
    for (int at = 1; at < equation.count; at++) {
        Token *sign = &equation.at[at];
        if (sign->space || !space_at(equation, at + 1) || sign[-1].kind != T_DIGIT || sign->is_math)
            continue;
        if (sign->code == '%')
            *sign = as_refused(sign, MSG_ERROR_UNKNOWN_SYMBOL);
        else if (sign->sign == SIGN_MINUS && equation.at->space == NEW_LINE && at <= 2 &&
                 equation.at->kind == T_DIGIT && count_kind(equation, T_OPERATOR | T_EX) > 1)
            *sign = as_refused(sign, MSG_ERROR_AMBIGUOUS_DASH);
    }
}

void mark_doubts(Tokens equation) {
    doubt_outer_word(equation);
    doubt_remainder(equation);
    doubt_lopsided_signs(equation);
}
