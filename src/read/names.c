/* Words name a number by its role, or by repeating it. Either way they get a copy of its tokens,
 * and a blank is known for the same blank by its place in the text. */
#include "read/problem.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { THE_UNKNOWN, THE_NUMBER, RESULT = -1, REMAINDER = -2 };

static const struct {
    const char *name;
    Sign sign; /* between the operands, or any */
    int place;
} roles[] = {
    [THE_UNKNOWN] = {"unknown", SIGN_NONE, 0},
    [THE_NUMBER] = {"number", SIGN_NONE, 0},
    {"result", SIGN_NONE, RESULT},
    {"sum", SIGN_PLUS, RESULT},
    {"difference", SIGN_MINUS, RESULT},
    {"minuend", SIGN_MINUS, 0},
    {"subtrahend", SIGN_MINUS, 1},
    {"product", SIGN_TIMES, RESULT},
    {"multiplicand", SIGN_TIMES, 0},
    {"multiplier", SIGN_TIMES, 1},
    {"quotient", SIGN_DIVIDE, RESULT},
    {"dividend", SIGN_DIVIDE, 0},
    {"divisor", SIGN_DIVIDE, 1},
    {"remainder", SIGN_DIVIDE, REMAINDER},
};

uint32_t role_named(const char *name, size_t length) {
    int role = COUNT_OF(roles) - 1;
    while (role &&
           (strlen(roles[role].name) != length || memcmp(roles[role].name, name, length) != 0))
        role--;
    assert(!strncmp(roles[role].name, name, length));
    return (uint32_t)role;
}

static bool is_same_place(const Token *one, const Token *other) {
    return one->source == other->source;
}

/* The puzzle's own formulas, which words refer to: those that were typed, or else the first. */
static bool is_own(const Problem *problem, const ProblemPart *part) {
    return part == problem->parts.at || part->kind == PART_EXPRESSION ||
           (part->kind == PART_STATEMENT && !part->is_worded);
}

/* ---- Roles ---- */

static Tokens operand_in(Tokens formula, int role) {
    int equals = find_kind(formula, 0, T_RELATION), working = find_kind(formula, 0, T_OPEN);
    Tokens left =
        slice(formula, 0, sign_at(formula, working) == SIGN_OPEN_WORKING ? working : equals);
    Tokens right = rest_of(formula, smaller(equals + 1, formula.count)),
           result = next_number(right, 0);
    int operators = count_kind(left, T_OPERATOR), place = roles[role].place;
    bool has_remainder = sign_at(right, result.count) == SIGN_REMAINDER;
    if (!operators || (roles[role].sign && count_sign(left, roles[role].sign) != operators) ||
        (equals < formula.count && (sign_at(formula, equals) != SIGN_EQUALS ||
                                    (result.count < right.count && !has_remainder))))
        return (Tokens){0};
    if (place == RESULT)
        return equals < formula.count ? result : formula;
    if (place == REMAINDER)
        return next_number(right, result.count);
    int sign = find_kind(left, 0, T_OPERATOR);
    return operators > 1 ? (Tokens){0} : place ? rest_of(left, sign + 1) : slice(left, 0, sign);
}

/* The one unknown, or the one longer number that has some. It is empty if there are several. */
static Tokens only_unknown(const Problem *problem, bool wants_number) {
    Tokens found = {0};
    bool has_length = wants_number && has_fact(problem, FACT_LENGTH);
    FOR_EACH_PART(part, problem, FORMULAS | FACTS) {
        if (has_length ? part->kind != PART_FACT || part->fact != FACT_LENGTH
                       : !is_own(problem, part) && !(wants_number && part->kind != PART_QUESTION))
            continue;
        FOR_EACH_NUMBER(number, part->tokens) {
            for (int at = 0; at < number.count; at++) {
                Tokens unknown = wants_number ? number : slice(number, at, at + 1);
                if (!(number.at[at].kind & (SYMBOLS | BLANKS)) ||
                    (wants_number && number.count == 1))
                    continue;
                bool is_one =
                    wants_number || unknown.at->kind & SYMBOLS || has_fact(problem, FACT_SAME);
                if (found.count && !(is_one && are_spelt_alike(found, unknown)))
                    return (Tokens){0};
                found = found.count ? found : unknown;
            }
        }
    }
    return found;
}

static Tokens named_by(const Problem *problem, int role) {
    if (role <= THE_NUMBER)
        return only_unknown(problem, role == THE_NUMBER);
    Tokens found = {0};
    FOR_EACH_PART(part, problem, STATEMENTS | 1 << PART_EXPRESSION) {
        Tokens operand = is_own(problem, part) ? operand_in(part->tokens, role) : (Tokens){0};
        if (found.count && operand.count)
            return (Tokens){0};
        found = operand.count ? operand : found;
    }
    return found;
}

/* What a number with blanks in a sentence repeats: a number that is spelt alike, or else the one
 * blank. It is the number itself if the puzzle has no blanks, and empty if that is not clear. */
static Tokens repeated_by(const Problem *problem, Tokens number) {
    Tokens found = {0};
    bool has_blanks = false;
    FOR_EACH_PART(part, problem, FORMULAS) {
        FOR_EACH_NUMBER(own, is_own(problem, part) ? part->tokens : (Tokens){0}) {
            has_blanks |= has_kind(own, BLANKS);
            if (number.count > 1 && are_spelt_alike(own, number) && found.count)
                return (Tokens){0};
            found = number.count > 1 && are_spelt_alike(own, number) ? own : found;
        }
    }
    return number.count == 1 && has_blanks ? only_unknown(problem, false)
           : found.count                   ? found
                                           : number;
}

/* A plain question for an unknown of several is left out, as the solutions show them all. So is one
 * for a number that is shown, as "the answer" may be. */
static bool fill_names(Problem *problem, ProblemPart *part) {
    Arena *arena = &problem->context->arena;
    Tokens tokens = part->tokens, result = {0};
    for (int at = 0; at < tokens.count;) {
        const Token *token = &tokens.at[at];
        Tokens own = token->kind & CELLS ? next_number(tokens, at) : slice(tokens, at, at + 1),
               meant = own;
        bool is_role = token->kind == T_NAME && !token->sign;
        if (is_role)
            meant = named_by(problem, (int)token->code);
        else if (has_kind(own, BLANKS) && !is_own(problem, part) && !token->is_strict)
            meant = repeated_by(problem, own);
        bool is_idle = meant.count ? is_role && !has_kind(meant, ~(Kinds)(T_DIGIT | T_POINT))
                                   : !is_role || token->code <= THE_NUMBER;
        if (is_idle && tokens.count == 2 && tokens.at->sign == SIGN_FIND) {
            part->kind = PART_LABEL;
            return true;
        }
        if (!meant.count)
            return fail_at(problem->context, token, MSG_ERROR_WHICH_NUMBER);
        if (is_role)
            push(arena, &result, as_implied(token, SIGN_OPEN, IMPLIED_GROUP));
        push_all(arena, &result, meant);
        if (is_role)
            push(arena, &result, as_implied(token, SIGN_CLOSE, IMPLIED_GROUP));
        at += own.count;
    }
    part->tokens = result;
    return true;
}

/* ---- Blanks that stand in two places ---- */

/* The first statement that has a token from this place, or NULL. */
static const ProblemPart *statement_with(const Problem *problem, const Token *token) {
    FOR_EACH_PART(part, problem, STATEMENTS) {
        for (int at = 0; at < part->tokens.count; at++)
            if (part->tokens.at[at].kind & CELLS && is_same_place(&part->tokens.at[at], token))
                return part;
    }
    return NULL;
}

static const Token *shared_blank(const Problem *problem) {
    FOR_EACH_PART(part, problem, STATEMENTS) {
        for (int at = 0; part->is_worded && at < part->tokens.count; at++)
            if (part->tokens.at[at].kind & BLANKS &&
                statement_with(problem, &part->tokens.at[at]) != part)
                return &part->tokens.at[at];
    }
    return NULL;
}

/* "blanks" adds the letters that they have become. */
static Tokens with_sum_for_blanks(Arena *arena, Tokens tokens, Tokens letters) {
    Tokens result = {0};
    for (int at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.at[at];
        bool is_sum = token->sign == SIGN_BLANKS;
        push(arena, &result, is_sum ? as_implied(token, SIGN_OPEN, IMPLIED_GROUP) : *token);
        for (int i = 0; is_sum && i < letters.count; i++) {
            push(arena, &result, letters.at[i]);
            push(arena, &result,
                 as_implied(token, i + 1 < letters.count ? SIGN_PLUS : SIGN_CLOSE, IMPLIED_GROUP));
        }
    }
    return result;
}

/* The canonical line can repeat only a letter. So each blank gets one, and they may be equal. */
static bool give_blanks_letters(Problem *problem, const Token *cause, bool is_one) {
    Rules *rules = &problem->rules;
    Tokens letters = {0};
    FOR_EACH_PART(part, problem, FORMULAS) {
        if (has_kind(part->tokens, LETTERS) || rules->exclusive || rules->blank_digits)
            return fail_at(problem->context, cause, MSG_ERROR_BLANK_IN_CONDITION);
    }
    FOR_EACH_PART(part, problem, FORMULAS) {
        for (int at = 0; (at = find_kind(part->tokens, at, BLANKS)) < part->tokens.count; at++) {
            Token *blank = &part->tokens.at[at];
            int index = 0;
            while (index < letters.count && !is_same_place(&letters.at[index], blank))
                index++;
            if (index > 'Z' - 'A' && !is_one)
                return fail_at(problem->context, cause, MSG_ERROR_BLANK_IN_CONDITION);
            *blank = retyped(blank, 'A' + (is_one ? 0 : (uint32_t)index));
            if (index == letters.count)
                push(&problem->context->arena, &letters, *blank);
        }
    }
    FOR_EACH_PART(part, problem, FORMULAS) {
        part->tokens = with_sum_for_blanks(&problem->context->arena, part->tokens, letters);
    }
    rules->equal_letters |= !is_one && letters.count > 1 && !rules->distinct &&
                            !rules->whole.is_on && !rules->cards.count;
    rules->distinct &= rules->whole.is_on;
    return true;
}

/* The N of "number(N)" for the number that has a token from this place, or 0. */
static int ordinal_of(const Problem *problem, const Token *token) {
    int ordinal = 0;
    FOR_EACH_PART(part, problem, STATEMENTS) {
        FOR_EACH_NUMBER(number, part->tokens) {
            ordinal++;
            for (int at = 0; at < number.count; at++)
                if (is_same_place(&number.at[at], token))
                    return ordinal;
        }
    }
    return 0;
}

/* A question names a number that has blanks by its place, and the only blank as "blanks". */
static void name_blanks(Problem *problem, ProblemPart *question) {
    Arena *arena = &problem->context->arena;
    Tokens tokens = question->tokens, result = {0};
    for (int at = 0; at < tokens.count;) {
        Tokens own =
            kind_at(tokens, at) & CELLS ? next_number(tokens, at) : slice(tokens, at, at + 1);
        int ordinal = has_kind(own, BLANKS) ? ordinal_of(problem, own.at) : 0;
        bool is_only_blank = own.count == 1 && only_unknown(problem, false).count;
        char digits[sizeof "(2147483647)"] = "";
        if (ordinal && !is_only_blank)
            snprintf(digits, sizeof digits, "(%d)", ordinal);
        if (ordinal)
            push(arena, &result, as_sign(own.at, is_only_blank ? SIGN_BLANKS : SIGN_NUMBER));
        else
            push_all(arena, &result, own);
        for (const char *digit = digits; *digit; digit++)
            push(arena, &result, retyped(own.at, (uint8_t)*digit));
        at += own.count;
    }
    question->tokens = result;
}

bool settle_names(Problem *problem) {
    const Token *cause = NULL;
    FOR_EACH_PART(part, problem, STATEMENTS | QUESTIONS) {
        if (part->is_worded && !fill_names(problem, part))
            return false;
        for (int at = 0; part->kind == PART_STATEMENT && at < part->tokens.count; at++)
            cause = part->tokens.at[at].sign == SIGN_BLANKS ? &part->tokens.at[at] : cause;
    }
    if (problem->context->arena.failed)
        return false;
    bool is_one = has_fact(problem, FACT_SAME);
    cause = cause ? cause : is_one ? problem->parts.at->tokens.at : shared_blank(problem);
    if (cause && !give_blanks_letters(problem, cause, is_one))
        return false;
    FOR_EACH_PART(part, problem, QUESTIONS) {
        if (part->is_worded)
            name_blanks(problem, part);
    }
    return true;
}
