/* Mixed numbers, and the parentheses that a fraction, a root, an exponent or a phrase only implies.
 */
#include "read/problem.h"

static int end_of_number(Tokens tokens, int from) {
    return find_kind(tokens, from, ~(Kinds)CELLS);
}

static int partner_of(Tokens tokens, int open) {
    int at = open;
    for (int depth = 0; at < tokens.count; at++)
        if (!(depth += (tokens.at[at].kind == T_OPEN) - (tokens.at[at].kind == T_CLOSE)))
            break;
    return at;
}

/* The end of a fraction that starts at `from`, such as 3/4, or else `from`. */
static int end_of_fraction(Tokens tokens, int from) {
    if (code_at(tokens, from) == IMPLIED_FRACTION && kind_at(tokens, from) == T_OPEN)
        return smaller(partner_of(tokens, from) + 1, tokens.count);
    int slash = end_of_run(tokens, from, CELLS);
    bool is_slash =
        sign_at(tokens, slash) == SIGN_DIVIDE && is_one_of(code_at(tokens, slash), U"/∕⁄");
    return slash > from && is_slash && !space_at(tokens, slash) && touches(tokens, slash + 1, CELLS)
               ? end_of_run(tokens, slash + 1, CELLS)
               : from;
}

static void add_group(Arena *arena, Tokens *result, Tokens whole, Tokens fraction) {
    Token open = as_implied(fraction.at, SIGN_OPEN, IMPLIED_GROUP);
    open.space = fraction.at->space;
    push(arena, result, open);
    push_all(arena, result, whole);
    if (whole.count)
        push(arena, result, as_implied(fraction.at, SIGN_PLUS, 0));
    push_all(arena, result, fraction);
    push(arena, result, as_implied(fraction.at, SIGN_CLOSE, IMPLIED_GROUP));
}

/* In a formula whose cells are spaced, "2 1/3" is twenty-one thirds. */
static bool spaces_its_cells(Tokens tokens) {
    FOR_EACH_NUMBER(number, tokens) {
        int end = (int)(number.at - tokens.at) + number.count;
        if (number.count > 1 && last_of(number)->space && sign_at(tokens, end) != SIGN_DIVIDE)
            return true;
    }
    return false;
}

/* Returns the end of what it adds: a number, with any fraction that belongs to it. */
static int add_number(Problem *problem, Tokens *result, Tokens tokens, int from,
                      bool may_be_mixed) {
    Arena *arena = &problem->context->arena;
    int whole = end_of_run(tokens, from, CELLS), end = end_of_fraction(tokens, whole);
    bool is_thousands = end_of_run(tokens, whole, CELLS) == whole + 3 && whole - from <= 3;
    if (end > whole && !is_thousands && (may_be_mixed || kind_at(tokens, whole) == T_OPEN)) {
        problem->rules.fractions = true;
        add_group(arena, result, slice(tokens, from, whole), slice(tokens, whole, end));
        return end;
    }
    end = end_of_fraction(tokens, from);
    const Token *before = token_at(tokens, from - 1);
    problem->rules.fractions |= end > from;
    bool is_divisor = before->sign == SIGN_MISSING ||
                      (before->sign == SIGN_DIVIDE && (before->code != '/' || before->space));
    if (end > from && is_divisor && sign_at(tokens, end) != SIGN_POWER) {
        add_group(arena, result, (Tokens){0}, slice(tokens, from, end));
        return end;
    }
    end = end_of_number(tokens, from);
    if (before->sign == SIGN_ROOT)
        add_group(arena, result, (Tokens){0}, slice(tokens, from, end));
    else
        push_all(arena, result, slice(tokens, from, end));
    return end;
}

void group_fractions(Problem *problem, ProblemPart *part) {
    Tokens tokens = part->tokens, result = {0};
    if (token_at(tokens, 0)->is_strict)
        return;
    bool had_fractions = problem->rules.fractions, may_be_mixed = !spaces_its_cells(tokens);
    for (int at = 0; at < tokens.count;) {
        problem->rules.fractions |= tokens.at[at].code == FRACTION_BAR;
        if (tokens.at[at].kind & CELLS)
            at = add_number(problem, &result, tokens, at, may_be_mixed);
        else
            push(&problem->context->arena, &result, tokens.at[at++]);
    }
    /* A remainder or a working shows a slash to be a division, and a question's need not be exact.
     */
    if (count_sign(tokens, SIGN_REMAINDER) + count_sign(tokens, SIGN_OPEN_WORKING) ||
        part->kind == PART_QUESTION)
        problem->rules.fractions = had_fractions;
    part->tokens = result;
}

static Precedence precedence_of(const Token *token) {
    return token->kind & SIGNS ? signs[token->sign].precedence : BINDS_SIDES;
}

/* `loosest` is the precedence of the loosest sign between the two. */
static bool are_needed(Tokens tokens, int open, int close, Precedence loosest) {
    const Token *before = token_at(tokens, open - 1), *after = token_at(tokens, close + 1);
    bool is_function = before->kind == T_FUNCTION && !starts_question(before->sign);
    if (tokens.at[open].code < NOT_UTF8 || is_function || before->kind & ENDS_OPERAND ||
        (open && !before->kind) || after->kind & STARTS_OPERAND)
        return true;
    if (loosest == BINDS_TIGHTEST)
        return false;
    bool starts_negative = tokens.at[open + 1].sign == SIGN_MINUS;
    bool is_alike = !starts_negative &&
                    (before->sign == SIGN_PLUS ||
                     (before->sign == SIGN_TIMES && tokens.at[open].code == IMPLIED_FRACTION));
    return before->sign == SIGN_MISSING || after->kind == T_POSTFIX || after->sign == SIGN_POWER ||
           loosest < precedence_of(after) || loosest + is_alike <= precedence_of(before);
}

void drop_implied_parentheses(Tokens *tokens) {
    struct {
        int open;
        Precedence loosest;
    } groups[4 * MOST_NESTING];
    int depth = 0;
    groups[0].loosest = BINDS_TIGHTEST;
    for (int at = 0; at < tokens->count && depth + 1 < COUNT_OF(groups); at++) {
        Token *token = &tokens->at[at];
        Precedence loosest = token->kind == T_OPERATOR ? precedence_of(token) : BINDS_TIGHTEST;
        if (token->kind == T_OPEN) {
            groups[++depth].open = at;
            groups[depth].loosest = BINDS_TIGHTEST;
        } else if (token->kind == T_CLOSE && depth--) {
            if (!are_needed(*tokens, groups[depth + 1].open, at, groups[depth + 1].loosest)) {
                loosest = groups[depth + 1].loosest;
                token->kind = tokens->at[groups[depth + 1].open].kind = 0;
            }
        }
        depth = larger(depth, 0);
        groups[depth].loosest = smaller(groups[depth].loosest, loosest);
    }
    close_up(tokens);
}
