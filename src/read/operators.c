/* Which stars, x's, boxes, circles and spaces of a formula are signs. */
#include "read/problem.h"

/* What the whole puzzle and one formula show of the marks. */
typedef struct {
    Problem *problem;
    Tokens tokens;
    bool has_other_blanks; /* than stars */
    bool has_letters;      /* other than x */
    bool has_small_letters;
    bool has_star_blanks; /* a star is at the edge of a number, or spaced cells follow */
    bool has_x_letter;    /* likewise an x */
    bool is_program;      /* it has == and letters, or speaks of a puzzle that has no blanks */
    bool spaces_cells;
} Marks;

static bool starts_operand(Tokens tokens, int at) {
    at += kind_at(tokens, at) == T_CURRENCY;
    return kind_at(tokens, at) & STARTS_OPERAND & ~T_BASE &&
           sign_at(tokens, at) != SIGN_OPEN_WORKING;
}

static bool is_between_operands(Tokens tokens, int first, int last) {
    bool is_negative = sign_at(tokens, last + 1) == SIGN_MINUS && space_at(tokens, first) &&
                       space_at(tokens, last + 1) && !space_at(tokens, last + 2);
    return kind_at(tokens, first - 1) & ENDS_OPERAND &&
           (starts_operand(tokens, last + 1) || is_negative);
}

static bool is_spaced(Tokens tokens, int first, int last) {
    return space_at(tokens, first) && space_at(tokens, last + 1);
}

static bool is_beside_parenthesis(Tokens tokens, int at) {
    return kind_at(tokens, at - 1) & (T_CLOSE | T_POSTFIX) ||
           kind_at(tokens, at + 1) & (T_FUNCTION | T_NAME) ||
           (kind_at(tokens, at + 1) == T_OPEN && code_at(tokens, at + 1) != IMPLIED_FRACTION);
}

static bool has_operator(Tokens tokens) {
    for (int at = 0; at < tokens.count; at++)
        if (tokens.at[at].kind & (T_OPERATOR | T_POSTFIX) || tokens.at[at].sign == SIGN_ROOT)
            return true;
    return false;
}

/* ---- Times ---- */

static bool star_is_times(const Marks *marks, int at) {
    Tokens tokens = marks->tokens;
    return is_beside_parenthesis(tokens, at) || marks->has_other_blanks || marks->is_program ||
           (is_spaced(tokens, at, at) && !marks->spaces_cells);
}

static bool x_is_times(const Marks *marks, int at) {
    Tokens tokens = marks->tokens;
    const Token *x = &tokens.at[at];
    if (x->is_math)
        return is_spaced(tokens, at, at) && !marks->has_small_letters && !marks->has_x_letter;
    bool stands_out = !x->is_named && (marks->has_letters ? x->is_small && !marks->has_small_letters
                                                          : !marks->has_x_letter);
    return is_beside_parenthesis(tokens, at) || stands_out ||
           (is_spaced(tokens, at, at) && !marks->spaces_cells);
}

static bool is_power(const Marks *marks, int at) {
    Tokens tokens = marks->tokens;
    return tokens.at[at].kind == T_STAR && kind_at(tokens, at - 1) != T_STAR &&
           end_of_run(tokens, at, T_STAR) == at + 2 && is_between_operands(tokens, at, at + 1) &&
           (marks->has_other_blanks || marks->is_program ||
            (is_spaced(tokens, at, at + 1) && count_kind(tokens, T_STAR) == 2));
}

/* Makes the signs, or with `is_trial` only says whether the cells that are left are spaced. */
static bool find_times(const Marks *marks, bool is_trial) {
    Tokens tokens = marks->tokens;
    bool follows_sign = true, has_spaced_cells = false;
    for (int at = 0; at < tokens.count; at++) {
        Token *token = &tokens.at[at];
        bool is_mark = token->kind & (T_STAR | T_EX) && !follows_sign;
        Sign sign = !is_mark                                                          ? SIGN_NONE
                    : is_power(marks, at)                                             ? SIGN_POWER
                    : !is_between_operands(tokens, at, at)                            ? SIGN_NONE
                    : (token->kind == T_STAR ? star_is_times : x_is_times)(marks, at) ? SIGN_TIMES
                                                                                      : SIGN_NONE;
        has_spaced_cells |= !sign && !follows_sign && token->space && token->kind & CELLS &&
                            kind_at(tokens, at - 1) & CELLS &&
                            (space_at(tokens, at + 1) || !(kind_at(tokens, at + 1) & CELLS));
        follows_sign = sign || !(token->kind & ENDS_OPERAND);
        at += sign == SIGN_POWER;
        if (sign && !is_trial) {
            tokens.at[at].kind = 0;
            *token = as_sign(token, sign);
        }
    }
    return has_spaced_cells;
}

/* The first star, or else x, that has an operand on each side, and how many of its kind have. */
static Token *first_candidate(Tokens tokens, int *count) {
    Token *first = NULL;
    for (Kinds kind = T_STAR; !first && kind; kind = kind == T_STAR ? T_EX : 0) {
        *count = 0;
        for (int at = 0; at < tokens.count; at++)
            if (tokens.at[at].kind == kind && is_between_operands(tokens, at, at) && !(*count)++)
                first = &tokens.at[at];
    }
    return first;
}

static bool has_tight_times(Tokens tokens) {
    for (int at = 0; at < tokens.count; at++)
        if (tokens.at[at].sign == SIGN_TIMES && tokens.at[at].code == '*' && !tokens.at[at].space)
            return true;
    return false;
}

/* In "AB*C+D=EF" nothing sets the signs off, so the star may be one too. */
static bool may_be_tight_times(Tokens tokens, const Token *star) {
    const Token *relation = token_at(tokens, find_kind(tokens, 0, T_RELATION));
    return star[-1].kind & SYMBOLS && star[1].kind & SYMBOLS && !relation->space &&
           !relation->is_math;
}

/* A formula with no other operator has its one candidate for times. */
static bool settle_last_times(Marks *marks, const ProblemPart *part) {
    Tokens tokens = marks->tokens;
    int count = 0;
    Token *mark = first_candidate(tokens, &count);
    bool needs_operator = !has_operator(tokens) &&
                          (count_sign(tokens, SIGN_EQUALS) || part->kind == PART_QUESTION) &&
                          !count_sign(tokens, SIGN_MISSING);
    if (!mark || (mark->kind == T_EX && (!needs_operator || mark->is_math)))
        return true;
    if (needs_operator && count == 1) {
        if (mark->kind == T_STAR && (mark[-1].kind | mark[1].kind) & T_STAR)
            add_note(marks->problem, PHRASE(MSG_NOTE_STAR_AS_TIMES));
        *mark = as_sign(mark, SIGN_TIMES);
        return true;
    }
    bool is_clear =
        !needs_operator &&
        (marks->has_star_blanks || (!has_tight_times(tokens) && !may_be_tight_times(tokens, mark)));
    return is_clear ||
           fail_at(marks->problem->context, mark,
                   mark->kind == T_STAR ? MSG_ERROR_AMBIGUOUS_STAR : MSG_ERROR_AMBIGUOUS_X);
}

/* In "1x3 + 45 = 168", x as times would leave nothing to find. */
static bool check_lone_x(const Marks *marks) {
    Tokens tokens = marks->tokens;
    int at = find_kind(tokens, 0, T_EX);
    bool is_in_doubt = at < tokens.count && !has_kind(tokens, CELLS & ~(T_DIGIT | T_EX | T_DOT)) &&
                       has_operator(tokens) && count_sign(tokens, SIGN_EQUALS) &&
                       answer_space(tokens) == NONE && !marks->has_x_letter &&
                       !tokens.at[at].space && !is_beside_parenthesis(tokens, at);
    return !is_in_doubt || fail_at(marks->problem->context, &tokens.at[at], MSG_ERROR_AMBIGUOUS_X);
}

static Marks survey(Problem *problem) {
    Marks marks = {.problem = problem};
    FOR_EACH_PART(part, problem, FORMULAS) {
        Tokens tokens = part->tokens;
        for (int at = 0; at < tokens.count; at++) {
            const Token *token = &tokens.at[at];
            bool is_at_edge = !is_between_operands(tokens, at, at);
            marks.has_other_blanks |= token->kind == T_BLANK;
            marks.has_letters |= token->kind == T_LETTER;
            marks.has_small_letters |= token->kind == T_LETTER && token->is_small;
            marks.has_star_blanks |=
                token->kind == T_HIDDEN || (token->kind == T_STAR && is_at_edge);
            marks.has_x_letter |= (token->kind == T_EX && is_at_edge) ||
                                  (token->kind == T_LETTER && token->code == 'X');
            marks.is_program |= token->typed == DOUBLE_EQUALS;
        }
    }
    marks.is_program &= !marks.has_star_blanks && (marks.has_letters || marks.has_x_letter);
    return marks;
}

/* ---- Missing signs ---- */

/* The length of a box, a circle or a line of underscores that has an operand on each side, or 0.
 * Between a circle and a box, the circle is the sign. */
static int mark_length(Tokens tokens, int at) {
    const Token *mark = &tokens.at[at];
    bool is_circle = is_round(mark->code);
    if ((!is_circle && (mark->kind != T_BLANK || mark->is_named)) ||
        code_at(tokens, at - 1) == mark->code)
        return 0;
    int end = at + 1;
    while (mark->code == '_' && code_at(tokens, end) == '_' && !space_at(tokens, end))
        end++;
    Kinds others = is_circle ? 0 : CELLS & ~CLUES;
    const Token *before = token_at(tokens, at - 1), *after = token_at(tokens, end);
    return before->kind & ENDS_OPERAND & ~others && starts_operand(tokens, end) &&
                   !(after->kind & others) && !is_round(before->code) && !is_round(after->code)
               ? end - at
               : 0;
}

static bool has_spaced_digits(Tokens tokens) {
    for (int at = 1; at < tokens.count; at++)
        if (tokens.at[at].space && tokens.at[at].kind & tokens.at[at - 1].kind & T_DIGIT)
            return true;
    return false;
}

/* A mark is no cell beside a parenthesis, or if spaces part it from a longer number. Nor is a
 * spaced circle, unless the digits are spaced too. */
static bool is_surely_sign(Tokens tokens, int at, int end, bool circles_are_signs) {
    bool parts_longer = (touches(tokens, at - 1, CELLS) && kind_at(tokens, at - 2) & CELLS) ||
                        touches(tokens, end + 1, CELLS);
    bool is_circle = circles_are_signs && is_round(tokens.at[at].code);
    return !(kind_at(tokens, at - 1) & CELLS) || !(kind_at(tokens, end) & CELLS) ||
           (is_spaced(tokens, at, end - 1) && (parts_longer || is_circle));
}

static bool marks_are_signs(Tokens tokens) {
    bool has_circle = false, has_other_circle = false;
    bool circles_are_signs = !has_operator(tokens) || !has_spaced_digits(tokens);
    for (int at = 0, length = 0; at < tokens.count; at += larger(length, 1)) {
        if ((length = mark_length(tokens, at)) &&
            is_surely_sign(tokens, at, at + length, circles_are_signs))
            return true;
        has_circle |= is_round(tokens.at[at].code);
        has_other_circle |= is_round(tokens.at[at].code) && !length;
    }
    int equals = find_kind(tokens, 0, T_RELATION);
    return !has_operator(tokens) && sign_at(tokens, equals) == SIGN_EQUALS && !has_other_circle &&
           !(has_circle && 2 * equals + 1 == tokens.count);
}

static bool starts_next_number(Tokens tokens, int at, bool is_string) {
    bool is_thousands = is_zero(&tokens.at[at]) && end_of_run(tokens, at, T_DIGIT) == at + 3;
    return kind_at(tokens, at - 1) & ENDS_OPERAND && tokens.at[at].kind & STARTS_OPERAND &&
           ((tokens.at[at].space && !is_thousands) ||
            (is_string && at < find_kind(tokens, 0, T_RELATION)));
}

/* Where signs are known to be missing, a space is one too. So is each gap in "123456789 = 100". */
static void find_missing_signs(Problem *problem, ProblemPart *part) {
    const Rules *rules = &problem->rules;
    Tokens tokens = part->tokens, result = {0};
    bool are_missing = rules->signs || rules->join || rules->brackets || rules->any_order ||
                       has_fact(problem, FACT_SIGNS);
    if (count_sign(tokens, SIGN_MISSING) || (part->is_worded && part->kind == PART_STATEMENT) ||
        (!are_missing && !marks_are_signs(tokens)))
        return;
    int left = end_of_run(tokens, 0, T_DIGIT);
    bool is_string = left <= MOST_GAPS + 1 && sign_at(tokens, left) == SIGN_EQUALS &&
                     !has_kind(tokens, ~(Kinds)(T_DIGIT | T_RELATION));
    for (int at = 0; at < tokens.count;) {
        bool follows_sign = last_of(result)->sign == SIGN_MISSING;
        int mark = follows_sign ? 0 : mark_length(tokens, at);
        if (mark || (are_missing && !follows_sign && starts_next_number(tokens, at, is_string)))
            push(&problem->context->arena, &result, as_sign(&tokens.at[at], SIGN_MISSING));
        if (!mark)
            push(&problem->context->arena, &result, tokens.at[at]);
        at += larger(mark, 1);
    }
    part->tokens = result;
}

bool settle_operators(Problem *problem) {
    Marks whole = survey(problem);
    FOR_EACH_PART(part, problem, FORMULAS) {
        if (!part->tokens.count ||
            (!part->is_worded && (part->tokens.at->is_strict || part->tokens.at->in_columns)))
            continue;
        Marks marks = whole;
        marks.tokens = part->tokens;
        marks.is_program |= part > problem->parts.at && part->is_worded && whole.has_letters &&
                            !whole.has_star_blanks;
        if (!check_lone_x(&marks))
            return false;
        marks.spaces_cells = find_times(&marks, true);
        find_times(&marks, false);
        close_up(&part->tokens);
        marks.tokens = part->tokens;
        if (!settle_last_times(&marks, part))
            return false;
        find_missing_signs(problem, part);
    }
    return true;
}
