/* Whether the unknowns are digits or whole numbers, and whether they differ. */
#include "read/problem.h"

typedef struct {
    Letters all, in_longer; /* the second are in a number of more than one cell */
    Letters lone, not_lone; /* of the formulas whose cells are counted; a letter may be both */
    int blanks, hidden, shown, cells;
    int unknown_numbers, longer_numbers; /* that have an unknown */
    bool has_other_letters;              /* than shapes */
    bool has_small_letter, has_missing_signs, has_equation, in_columns, has_overline, asks_in_words;
} UnknownsSurvey;

static void survey_number(UnknownsSurvey *found, Tokens number, bool is_counted) {
    bool has_unknown = has_kind(number, SYMBOLS | BLANKS);
    add_letters(&found->all, number);
    if (number.count > 1)
        add_letters(&found->in_longer, number);
    found->unknown_numbers += has_unknown && is_counted;
    found->longer_numbers += has_unknown && number.count > 1;
    found->hidden += count_kind(number, T_HIDDEN);
    found->has_other_letters |= has_kind(number, LETTERS);
    found->has_small_letter |= number.at->kind == T_LETTER && number.at->is_small;
    found->has_overline |= number.at->is_overlined;
    found->in_columns |= number.at->in_columns;
    if (!is_counted)
        return;
    add_letters(number.count == 1 ? &found->lone : &found->not_lone, number);
    found->blanks += count_kind(number, BLANKS);
    found->shown += count_kind(number, T_DIGIT);
    found->cells += count_kind(number, CLUES | BLANKS);
}

static bool has_typed_formula(const Problem *problem) {
    FOR_EACH_PART(part, problem, STATEMENTS | 1 << PART_EXPRESSION) {
        if (!part->is_worded || part->kind == PART_EXPRESSION)
            return true;
    }
    return false;
}

/* Cells are counted in the typed formulas, as words only repeat them, or else in the first. */
static UnknownsSurvey survey(const Problem *problem) {
    UnknownsSurvey found = {0};
    bool has_typed = has_typed_formula(problem), is_first = true;
    FOR_EACH_PART(part, problem, FORMULAS) {
        bool is_typed =
            part->kind == PART_EXPRESSION || (part->kind == PART_STATEMENT && !part->is_worded);
        FOR_EACH_NUMBER(number, part->tokens) {
            survey_number(&found, number, has_typed ? is_typed : is_first);
        }
        is_first = false;
        found.has_missing_signs |= count_sign(part->tokens, SIGN_MISSING) > 0;
        found.has_equation |= part->kind == PART_STATEMENT && !part->is_worded;
        found.asks_in_words |= part->kind == PART_QUESTION && part->is_worded;
    }
    return found;
}

static const Token *first_token(const Problem *problem) {
    return token_at(problem->parts.at->tokens, 0);
}

/* The letters that the facts of these kinds speak of. A fact that names none speaks of all. */
static Letters letters_called(const Problem *problem, unsigned facts, const Letters *all) {
    Letters called = {0};
    FOR_EACH_PART(part, problem, FACTS) {
        if (facts >> part->fact & 1 && !has_kind(part->tokens, SYMBOLS))
            return *all;
        if (facts >> part->fact & 1)
            add_letters(&called, part->tokens);
    }
    return called;
}

static bool has_all(const Letters *set, const Letters *others) {
    for (int i = 0; i < others->count; i++)
        if (!has_letter(set, others->codes[i]))
            return false;
    return true;
}

enum {
    CALLED_DIGITS = 1 << FACT_DIGITS | 1 << FACT_LENGTH,
    CALLED_WHOLE = 1 << FACT_WHOLE | 1 << FACT_INTEGERS
};

/* ---- Whole numbers ---- */

/* Digits and then only letters, as in 3A or 2xy. */
static bool has_coefficient(Tokens number) {
    int letters = find_kind(number, 0, ~(Kinds)(T_DIGIT | T_POINT));
    return letters && letters < number.count &&
           !has_kind(rest_of(number, letters), ~(Kinds)T_LETTER);
}

static bool is_product(Tokens number) {
    return !number.at->is_overlined && number.count > 1 &&
           (has_coefficient(number) ||
            (number.at->is_small && !has_kind(number, ~(Kinds)T_LETTER)));
}

/* A letter that words call a whole number is no digit, so 3a, ab and 2(a + b) are products. */
static void write_out_products(Problem *problem, ProblemPart *part, const Letters *whole) {
    Tokens tokens = part->tokens, result = {0}, number = {0};
    for (int at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.at[at];
        if (token->kind & CELLS && !(kind_at(tokens, at - 1) & CELLS))
            number = next_number(tokens, at);
        bool is_letter = token->kind == T_LETTER && has_letter(whole, token->code);
        bool follows_cell = kind_at(tokens, at - 1) & CELLS;
        if (kind_at(tokens, at - 1) & (CELLS | T_CLOSE) &&
            ((is_letter && (!follows_cell || is_product(number))) || token->sign == SIGN_OPEN))
            push(&problem->context->arena, &result, as_implied(token, SIGN_TIMES, 0));
        push(&problem->context->arena, &result, *token);
    }
    part->tokens = result;
}

/* "Number" calls a letter whole only if that is said of all, and none is plainly a digit. */
static bool are_called_numbers(const Problem *problem, const UnknownsSurvey *found,
                               const Letters *called) {
    bool are_products = true;
    FOR_EACH_PART(part, problem, FORMULAS) {
        FOR_EACH_NUMBER(number, part->tokens) {
            are_products &= number.count == 1 || !has_kind(number, SYMBOLS | BLANKS) ||
                            (is_product(number) && last_of(number)->is_small);
        }
    }
    return has_fact(problem, FACT_NUMBERS) && are_products && has_all(called, &found->all) &&
           !found->hidden && !found->in_columns && !has_fact(problem, FACT_DIGITS) &&
           !has_fact(problem, FACT_CARDS);
}

/* Integers may be negative and a box may not, which these questions would feel. */
static bool check_integers(Problem *problem) {
    FOR_EACH_PART(part, problem, QUESTIONS) {
        Sign asks = sign_at(part->tokens, 0);
        if (has_fact(problem, FACT_INTEGERS) && asks != SIGN_LARGEST && asks != SIGN_FIND)
            return fail_at(problem->context, part->tokens.at, MSG_ERROR_INTEGERS);
    }
    return true;
}

/* Past two letters, a search ends only if all but one are in a sum or a product whose value is
 * given. A count or a total needs that of them all. */
static bool check_bounds(Problem *problem, const Letters *all) {
    Letters bounded = {0};
    FOR_EACH_PART(part, problem, STATEMENTS) {
        int equals = find_kind(part->tokens, 0, T_RELATION);
        Tokens left = slice(part->tokens, 0, equals), right = rest_of(part->tokens, equals);
        bool only_grows = !count_sign(left, SIGN_MINUS) && !count_sign(left, SIGN_DIVIDE) &&
                          !count_sign(left, SIGN_MODULO);
        Sign sign = sign_at(right, 0);
        if (only_grows && !has_kind(right, SYMBOLS) &&
            (sign == SIGN_EQUALS || sign == SIGN_LESS || sign == SIGN_AT_MOST))
            add_letters(&bounded, left);
    }
    int unbounded = all->count - bounded.count;
    FOR_EACH_PART(part, problem, QUESTIONS) {
        bool counts = sign_at(part->tokens, 0) >= SIGN_TOTAL;
        if (counts && unbounded && !problem->rules.whole.range.most)
            return fail_at(problem->context, first_token(problem), MSG_ERROR_UNBOUNDED);
    }
    return all->count < 3 || unbounded < 2 || problem->rules.whole.range.most ||
           fail_at(problem->context, first_token(problem), MSG_ERROR_UNBOUNDED);
}

/* Each letter that stands alone becomes a box, so words must have said that of each. */
static bool make_whole(Problem *problem, const Letters *whole) {
    FOR_EACH_PART(part, problem, FORMULAS) {
        write_out_products(problem, part, whole);
    }
    UnknownsSurvey found = survey(problem);
    FOR_EACH_PART(part, problem, FORMULAS) {
        FOR_EACH_NUMBER(number, part->tokens) {
            bool is_whole = count_known(whole, number) > 0;
            if (number.count > 1 ? is_whole
                                 : number.at->kind & LETTERS && !is_whole &&
                                       !has_letter(&found.in_longer, number.at->code))
                return fail_at(problem->context, number.at, MSG_ERROR_ALGEBRA);
        }
    }
    problem->rules.lone_zero |= !problem->rules.whole.is_on;
    problem->rules.whole.is_on = true;
    return check_integers(problem) && check_bounds(problem, &found.all);
}

/* Three or more underscores that are the only unknown are one blank. */
static void shorten_answer_line(Problem *problem, UnknownsSurvey *found) {
    FOR_EACH_PART(part, problem, STATEMENTS) {
        Tokens number = next_number(part->tokens, find_kind(part->tokens, 0, T_BLANK));
        int length = 0;
        while (code_at(number, length) == '_' && (!length || !number.at[length].space))
            length++;
        if (found->unknown_numbers != 1 || found->in_columns || length < 3 ||
            length != found->blanks || length != number.count ||
            kind_at(part->tokens, (int)(number.at - part->tokens.at) - 1) & CELLS)
            continue;
        while (--length)
            number.at[length].kind = 0;
        close_up(&part->tokens);
        *found = survey(problem);
    }
}

static bool are_boxes(const Problem *problem, const UnknownsSurvey *found) {
    bool is_one_letter = found->all.count == 1 && !found->blanks && found->asks_in_words;
    FOR_EACH_PART(part, problem, STATEMENTS) {
        const Token *letter = token_at(part->tokens, find_kind(part->tokens, 0, T_LETTER));
        is_one_letter |= found->all.count == 1 && !found->blanks && letter->is_small;
    }
    return found->unknown_numbers && !found->longer_numbers && !found->hidden &&
           !found->in_columns && !found->has_missing_signs &&
           (!found->has_other_letters || is_one_letter);
}

/* The first letter that looks like one of algebra, or NULL. */
static const Token *find_algebra(const Problem *problem, const UnknownsSurvey *found) {
    const Token *suspect = NULL;
    bool may_be_algebra = !found->in_columns && !found->blanks;
    FOR_EACH_PART(part, problem, FORMULAS) {
        FOR_EACH_NUMBER(number, part->tokens) {
            const Token *letter = token_at(number, find_kind(number, 0, LETTERS));
            if (!letter->kind)
                continue;
            bool is_digit = has_letter(&found->in_longer, letter->code) && found->has_overline;
            bool is_name = number.at == part->tokens.at &&
                           sign_at(part->tokens, 1) == SIGN_EQUALS &&
                           next_number(part->tokens, 1).count > 1;
            if (is_name && found->asks_in_words)
                return letter;
            if (letter->is_math && letter->is_small && !letter->is_overlined &&
                !letter->in_columns && !is_digit)
                return letter;
            may_be_algebra &= number.count == 1 || (letter->is_small && has_coefficient(number) &&
                                                    !letter->is_overlined);
            bool is_unknown_of_algebra =
                letter->is_small && (number.count > 1 || is_one_of(letter->code, U"XY"));
            suspect =
                !suspect && (is_unknown_of_algebra || found->asks_in_words) ? letter : suspect;
        }
    }
    return may_be_algebra ? suspect : NULL;
}

static bool is_in_statement(const Problem *problem, Tokens number) {
    FOR_EACH_PART(part, problem, STATEMENTS) {
        FOR_EACH_NUMBER(stated, part->tokens) {
            if (are_spelt_alike(number, stated))
                return true;
        }
    }
    return false;
}

/* Beside numbers with a bar, or in a question, "2A" is more likely a product than two digits. */
static bool check_coefficients(Problem *problem, const UnknownsSurvey *found) {
    FOR_EACH_PART(part, problem, FORMULAS | FACTS) {
        FOR_EACH_NUMBER(number, part->tokens) {
            bool is_fact = part->kind == PART_FACT;
            bool must_be_stated = is_fact ? part->fact == FACT_STATED && !number.at->is_overlined
                                          : part->kind == PART_QUESTION && !number.at->is_strict &&
                                                has_coefficient(number);
            if ((must_be_stated && !is_in_statement(problem, number)) ||
                (!is_fact && found->has_overline && is_product(number) && !number.at->in_columns))
                return fail_at(problem->context, number.at, MSG_ERROR_COEFFICIENT);
        }
    }
    return true;
}

/* ---- Digits ---- */

static bool check_lengths(Problem *problem) {
    FOR_EACH_PART(part, problem, FACTS) {
        if (part->fact != FACT_LENGTH)
            continue;
        int length = 0, comma = find_kind(part->tokens, 0, T_COMMA);
        for (int at = 0; at < smaller(comma, 3); at++)
            length = 10 * length + (int)part->tokens.at[at].code - '0';
        Tokens numbers = rest_of(part->tokens, comma);
        FOR_EACH_NUMBER(number, numbers) {
            if (number.count != length)
                return fail_at(problem->context, number.at, MSG_ERROR_OTHER_LENGTH);
        }
        if (has_kind(numbers, T_OPERATOR | T_NAME))
            return fail_at(problem->context, last_of(numbers), MSG_ERROR_OTHER_LENGTH);
    }
    return true;
}

/* Words give the cards for the unknowns, unless there is one for each cell, shown or not. */
static bool deal_cards(Problem *problem, const ProblemPart *part, const UnknownsSurvey *found) {
    Rules dealt = {0}, *rules = &problem->rules;
    if (give_rule(rule_named("cards"), part->tokens, &dealt, (Reporter){0}) != DPZ_OK ||
        rules->cards.count || rules->from)
        return fail_at(problem->context, part->tokens.at, MSG_ERROR_CARDS_DO_NOT_FIT);
    int count = dealt.cards.count, unknowns = found->blanks + found->all.count;
    bool has_each_cell = unknowns + found->shown == found->cells;
    for (int digit = 0; digit < MOST_RADIX; digit++)
        dealt.from |= dealt.cards.copies[digit] ? only(digit) : 0;
    bool is_for_all = has_each_cell && (!found->shown || count == found->cells);
    bool is_for_unknowns = digit_count(dealt.from) == count && !(found->blanks && found->all.count);
    int needed = is_for_all ? found->cells : unknowns;
    if ((!is_for_all && !is_for_unknowns) || count < needed ||
        (part->fact == FACT_CARDS && count > needed))
        return fail_at(problem->context, part->tokens.at, MSG_ERROR_CARDS_DO_NOT_FIT);
    if (is_for_all)
        rules->cards = dealt.cards;
    else
        rules->from = dealt.from;
    rules->distinct |= !is_for_all && found->blanks;
    rules->lone_zero |= has_digit(dealt.from, 0) && found->unknown_numbers > found->longer_numbers;
    return true;
}

static void add_unequal(Problem *problem, Tokens one, Tokens other) {
    Tokens tokens = {0};
    push_all(&problem->context->arena, &tokens, one);
    push(&problem->context->arena, &tokens, as_implied(other.at, SIGN_UNEQUAL, 0));
    push_all(&problem->context->arena, &tokens, other);
    add_part(&problem->context->arena, &problem->parts,
             (ProblemPart){PART_STATEMENT, tokens, .is_worded = true});
}

/* Words that name some of the unknowns, or longer numbers, say only that those differ. */
static bool keep_apart(Problem *problem, ProblemPart fact, const UnknownsSurvey *found,
                       bool *all_differ) {
    Letters named = {0};
    add_letters(&named, fact.tokens);
    bool has_longer = false;
    FOR_EACH_NUMBER(number, fact.tokens) {
        has_longer |= number.count > 1;
    }
    if (fact.fact == FACT_ALL_DIFFERENT && found->shown)
        return fail_at(problem->context, first_token(problem), MSG_ERROR_WHICH_DIFFER);
    if (!named.count || (has_all(&named, &found->all) && !has_longer)) {
        *all_differ = true;
        problem->rules.distinct |=
            problem->rules.whole.is_on ||
            (!named.count && found->blanks && !(found->all.count && fact.tokens.count));
        return true;
    }
    for (int from = 0, to = 0; from < fact.tokens.count; from = to + 1) {
        to = find_kind(fact.tokens, from, T_BAR);
        for (int start = to + 1, end = 0; start < fact.tokens.count; start = end + 1)
            add_unequal(problem, slice(fact.tokens, from, to),
                        slice(fact.tokens, start, end = find_kind(fact.tokens, start, T_BAR)));
    }
    return true;
}

/* Letters that words call digits may be equal, and so may those of a number that only has a
 * property. */
static bool settle_differences(Problem *problem, const UnknownsSurvey *found) {
    Letters digits = letters_called(problem, CALLED_DIGITS, &found->all);
    Letters different = letters_called(problem, 1 << FACT_DIFFERENT, &found->all);
    bool all_differ = has_fact(problem, FACT_CARDS) || has_fact(problem, FACT_CHOOSE);
    for (int i = 0, count = problem->parts.count; i < count; i++) {
        ProblemPart part = problem->parts.at[i];
        if (part.kind == PART_FACT &&
            (part.fact == FACT_DIFFERENT || part.fact == FACT_ALL_DIFFERENT) &&
            !keep_apart(problem, part, found, &all_differ))
            return false;
    }
    bool has_only_properties = !found->has_equation && problem->parts.at->kind == PART_STATEMENT;
    problem->rules.equal_letters |= !all_differ && found->all.count > 1 &&
                                    !problem->rules.whole.is_on && !problem->rules.cards.count &&
                                    (!has_all(&different, &digits) || has_only_properties);
    return true;
}

/* A "two-digit number AB" does not start with 0, though only A + B is in an equation. */
static void forbid_leading_zeros(Problem *problem) {
    for (int i = 0, count = problem->parts.count; i < count; i++) {
        ProblemPart part = problem->parts.at[i];
        FOR_EACH_NUMBER(number, part.kind == PART_FACT && part.fact == FACT_LENGTH ? part.tokens
                                                                                   : (Tokens){0}) {
            Token zero = retyped(number.at, '0');
            if (number.count > 1 && number.at->kind & SYMBOLS && !is_in_statement(problem, number))
                add_unequal(problem, slice(number, 0, 1), (Tokens){&zero, 1});
        }
    }
}

static bool settle_digits(Problem *problem, const UnknownsSurvey *found) {
    FOR_EACH_PART(part, problem, FACTS) {
        if ((part->fact == FACT_CARDS || part->fact == FACT_CHOOSE) &&
            !deal_cards(problem, part, found))
            return false;
    }
    FOR_EACH_PART(part, problem, FACTS) {
        Digits *from = &problem->rules.from;
        if (part->fact == FACT_WITHOUT)
            *from =
                (*from ? *from : digits_of_base(problem->rules.radix ? problem->rules.radix : 10)) &
                ~only((int)part->tokens.at->code - '0');
    }
    bool are_called_digits = has_fact(problem, FACT_DIGITS) || has_fact(problem, FACT_LENGTH);
    bool has_lone_unknown =
        !has_all(&found->not_lone, &found->lone) || (found->blanks && !found->longer_numbers);
    if (are_called_digits && !problem->rules.cards.count && has_lone_unknown) {
        problem->rules.lone_zero = true;
        forbid_leading_zeros(problem);
    }
    return check_lengths(problem);
}

bool settle_unknowns(Problem *problem) {
    UnknownsSurvey found = survey(problem);
    Rules *rules = &problem->rules;
    Letters whole = letters_called(problem, CALLED_WHOLE | 1 << FACT_NUMBERS, &found.all);
    bool are_digits = speaks_of_digits(rules) || has_fact(problem, FACT_ONE_DIGIT) ||
                      has_fact(problem, FACT_DIGITS) || has_fact(problem, FACT_LENGTH) ||
                      has_fact(problem, FACT_CARDS) || has_fact(problem, FACT_CHOOSE);
    bool are_whole = has_fact(problem, FACT_WHOLE) || has_fact(problem, FACT_INTEGERS);
    if (!are_digits)
        shorten_answer_line(problem, &found);
    if ((are_whole || are_called_numbers(problem, &found, &whole)) && found.all.count) {
        Letters digits = letters_called(problem, CALLED_DIGITS, &found.all);
        if (digits.count && !has_all(&found.in_longer, &digits))
            return fail_at(problem->context, first_token(problem), MSG_ERROR_ALGEBRA);
        return make_whole(problem, &whole) && check_lengths(problem) &&
               settle_differences(problem, &found);
    }
    bool is_open = !are_digits && !makes_boxes(rules);
    if (is_open && are_boxes(problem, &found))
        problem->has_typed_boxes = true;
    else if (is_open && find_algebra(problem, &found) && !has_fact(problem, FACT_DIFFERENT))
        return fail_at(problem->context, find_algebra(problem, &found), MSG_ERROR_ALGEBRA);
    rules->whole.is_on |= problem->has_typed_boxes;
    problem->is_algebra = problem->has_typed_boxes && found.has_small_letter &&
                          found.asks_in_words && !has_fact(problem, FACT_NUMBERS);
    return check_coefficients(problem, &found) && settle_digits(problem, &found) &&
           settle_differences(problem, &found);
}
