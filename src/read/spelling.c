/* Signs that take several characters, or that are words. */
#include "read/read.h"

#include <string.h>

static void merge(Tokens line, int at, int length, Token token) {
    for (int i = 1; i < length; i++)
        line.at[at + i] = (Token){0};
    line.at[at] = token;
}

static int run_of_code(Tokens line, int at) {
    int end = at + 1;
    while (code_at(line, end) == line.at[at].code && !space_at(line, end))
        end++;
    return end - at;
}

/* "A!=B" is "not equal", unless it has the only "=" of a line that has a blank or another "!". */
static bool has_factorial_before_equals(Tokens line) {
    return count_sign(line, SIGN_EQUALS) == 1 &&
           (count_sign(line, SIGN_FACTORIAL) > 1 || has_kind(line, T_BLANK));
}

/* Returns how many tokens it has dealt with. */
static int spell_pair(Tokens line, int at, bool keeps_factorial) {
    static const struct {
        char first, second;
        Sign sign;
    } pairs[] = {{'<', '=', SIGN_AT_MOST}, {'>', '=', SIGN_AT_LEAST}, {'<', '>', SIGN_UNEQUAL},
                 {'!', '=', SIGN_UNEQUAL}, {'=', '=', SIGN_EQUALS},   {'&', '&', SIGN_SEMICOLON}};
    Token *first = &line.at[at];
    const Token *second = token_at(line, at + 1);
    int run = first->code == '=' ? run_of_code(line, at) : 0;
    if (run > 2 || (run == 2 && (!at || at + run == line.count))) {
        for (int i = at; i < at + run; i++)
            line.at[i] = retyped(&line.at[i], U'═');
        return run;
    }
    if (first->kind == T_OPEN && second->sign == first->sign + 1 && first->code < NOT_UTF8) {
        memcpy(first->right, second->right, sizeof first->right);
        merge(line, at, 2, retyped(first, U'▢'));
        return 2;
    }
    if (second->space || (first->code == '!' && keeps_factorial && !first->space))
        return 1;
    if (first->code == '<' && second->code == '-' && (first->space || !at) &&
        !touches(line, at + 2, T_DIGIT | T_BLANK | T_STAR))
        merge(line, at, 1 + run_of_code(line, at + 1), retyped(first, U'←'));
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (first->code == (uint32_t)pairs[i].first && second->code == (uint32_t)pairs[i].second) {
            merge(line, at, 2, as_sign(first, pairs[i].sign));
            first->typed = first->code == '=' ? DOUBLE_EQUALS : first->typed;
            return 2;
        }
    }
    return 1;
}

void spell_pairs(Tokens *line) {
    bool keeps_factorial = has_factorial_before_equals(*line);
    for (int at = 0; at < line->count;)
        at += spell_pair(*line, at, keeps_factorial);
    close_up(line);
}

/* A comma between a cell and three more. The cells before it close up, so that the places of
 * a row stay evenly spaced from the right. */
static void drop_thousands_commas(Tokens *line) {
    const Kinds cells = CELLS & ~(T_EX | T_DOT | T_IDEOGRAPH);
    for (int at = line->count - 1, depth = 0, group = 0, shift = 0; at >= 0; at--) {
        Token *token = &line->at[at];
        depth += (token->sign == SIGN_CLOSE_WORKING || token->code == '}') -
                 (token->sign == SIGN_OPEN_WORKING || token->code == '{');
        bool is_comma = token->typed == ',' && depth <= 0 && group == 3 && !token->space &&
                        kind_at(*line, at - 1) & cells && !token_at(*line, at + 1)->is_small;
        shift = token->kind & (CELLS | T_COMMA) ? shift + is_comma : 0;
        token->right[0] += shift;
        token->right[1] += shift;
        group = token->kind & cells && !token->space ? group + 1 : 0;
        token->kind = is_comma ? 0 : token->kind;
    }
    close_up(line);
}

static bool spells(Tokens word, const char *name) {
    for (int i = 0; i < word.count; i++)
        if (word.at[i].code != (uint8_t)in_capitals(name[i]))
            return false;
    return !name[word.count];
}

/* The functions of the canonical line, and after its "find", its names. */
static void spell_words(Context *context, Tokens *line) {
    bool asks = false;
    for (int at = 0, end = 0; at < line->count; at = larger(end, at + 1)) {
        Tokens word = slice(*line, at, end = end_of_word(*line, at));
        if (word.count < 3)
            continue;
        asks |= spells(word, signs[SIGN_FIND].plain);
        bool has_argument = sign_at(*line, end) == SIGN_OPEN && !space_at(*line, end);
        bool is_operand = (kind_at(*line, at - 1) | kind_at(*line, end)) & T_OPERATOR;
        for (Sign sign = SIGN_PLUS; sign < SIGN_COUNT; sign++)
            if ((sign == SIGN_BLANKS   ? asks && is_operand
                 : sign == SIGN_NUMBER ? asks && has_argument
                                       : signs[sign].fixity == FUNCTION && has_argument) &&
                spells(word, signs[sign].plain))
                merge(*line, at, word.count, as_sign(word.at, sign));
        if (word.at->kind & LETTERS && kind_at(*line, at - 1) & ENDS_OPERAND &&
            kind_at(*line, end) & STARTS_OPERAND &&
            match_words(&context->book, WORDS_MODULO, word, 0) == word.count)
            merge(*line, at, word.count, as_sign(word.at, SIGN_MODULO));
    }
    close_up(line);
}

/* The start of the run of cells that ends before `at`, as far as it could be a word. */
static int start_of_word(Tokens line, int at) {
    enum { LONGEST_WORD = 30 };
    int start = at - 1;
    while (start > at - LONGEST_WORD && !space_at(line, start) &&
           kind_at(line, start - 1) & LETTERS)
        start--;
    return start;
}

/* A colon divides if it is spaced alike on both sides, and follows no word. */
static bool divides(Tokens line, int at, bool has_operator) {
    Kinds before = kind_at(line, at - 1), after = kind_at(line, at + 1);
    if (!(before & ENDS_OPERAND) || !(after & STARTS_OPERAND))
        return false;
    if (line.at[at].is_math)
        return true;
    if (!line.at[at].space != !space_at(line, at + 1) ||
        starts_capitalized(line, start_of_word(line, at)))
        return false;
    return before != T_IDEOGRAPH || (after == T_IDEOGRAPH && (line.at[at].space || !has_operator));
}

static void spell_colons(Tokens line) {
    bool has_operator = has_kind(line, T_OPERATOR);
    for (int at = 0; at < line.count && line.at[at].kind != T_BRACE; at++)
        if (line.at[at].kind == T_COLON && divides(line, at, has_operator))
            line.at[at] = as_sign(&line.at[at], SIGN_DIVIDE);
}

/* What the rest of a line tells of a letter that may mean "remainder". */
typedef struct {
    int capitals, small; /* of its letters */
    bool has_blanks, has_spaced_cells;
} Surroundings;

static Surroundings surroundings_of(Tokens line) {
    Surroundings found = {.has_blanks = has_kind(line, T_BLANK | T_STAR)};
    bool in_word = false;
    for (int at = 0; at < line.count; at++) {
        const Token *token = &line.at[at];
        if (!(kind_at(line, at - 1) & LETTERS) || token->space)
            in_word = starts_word(line, at) &&
                      !((kind_at(line, at - 1) | kind_at(line, end_of_word(line, at))) & SIGNS);
        if (token->kind == T_LETTER && token->code != 'R' && !in_word)
            ++*(token->is_small ? &found.small : &found.capitals);
        found.has_spaced_cells |= token->space && token->kind & CELLS && token->code != 'R' &&
                                  kind_at(line, at - 1) & CELLS && code_at(line, at - 1) != 'R' &&
                                  end_of_word(line, at) <= at + 1 &&
                                  (at == 1 || space_at(line, at - 1));
    }
    return found;
}

/* How many tokens from `at` on say "remainder", or 0. A lone letter must stand out to do so. */
static int remainder_length(Context *context, Tokens line, int at, Surroundings around,
                            bool in_row) {
    const Token *mark = &line.at[at];
    if (mark->sign == SIGN_REMAINDER || mark->sign == SIGN_TIMES || mark->kind == T_DOT) {
        int run = mark[-1].code == mark->code && !mark->space ? 0 : run_of_code(line, at);
        bool is_apart = around.has_blanks || (mark->space && space_at(line, at + run));
        return mark->sign == SIGN_REMAINDER || (run >= 3 && (mark->sign || is_apart)) ? run : 0;
    }
    Tokens rest = rest_of(line, at);
    int length = mark->kind & LETTERS ? match_words(&context->book, WORDS_REMAINDER, rest, 0) : 0;
    length += !length && mark->code == 'R' &&
              (mark->is_math || !touches(line, at + 1, T_LETTER) ||
               (mark->is_small && !line.at[at + 1].is_small));
    if (length != 1 || mark->kind == T_IDEOGRAPH)
        return length == 1 && in_row && count_kind(line, T_IDEOGRAPH) > 1 ? 0 : length;
    bool stands_out = !around.small && (mark->is_small || (!around.capitals && !in_row));
    return stands_out || (mark->space && !around.has_spaced_cells) ? 1 : 0;
}

/* A remainder follows the quotient of a division, or ends a row. It may stand in parentheses. */
static void spell_remainders(Context *context, Tokens *line) {
    bool in_row = !has_relation(*line), has_division = false, in_result = in_row;
    if (in_row ? has_kind(*line, T_STOP | T_COMMA | T_COLON) : !count_sign(*line, SIGN_DIVIDE))
        return;
    Surroundings around = surroundings_of(*line);
    for (int at = 1 + (kind_at(*line, 0) == T_EX); at < line->count; at++) {
        Token *token = &line->at[at];
        has_division |= token->sign == SIGN_DIVIDE;
        in_result |= has_division && token->sign == SIGN_EQUALS;
        int open = token[-1].sign == SIGN_OPEN;
        int length =
            in_result && kind_at(*line, at - 1 - open) & CELLS && !starts_word(*line, at - 1)
                ? remainder_length(context, *line, at, around, in_row)
                : 0;
        int end = length ? end_of_run(*line, at + length, CELLS) : at;
        if (end == at + length || (in_row && end < line->count))
            continue;
        merge(*line, at, length, as_sign(token, SIGN_REMAINDER));
        if (open && sign_at(*line, end) == SIGN_CLOSE)
            token[-1].kind = line->at[end].kind = 0;
        has_division = in_result = false;
    }
    close_up(line);
}

/* Square brackets only group if they hold a parenthesis or a sign, which no working has. */
static void spell_brackets(Tokens line) {
    Token *open = NULL;
    bool groups = false;
    for (Token *token = line.at; token < line.at + line.count; token++) {
        bool is_sign = token->kind == T_OPERATOR &&
                       (token->sign != SIGN_MINUS || (open && token[-1].kind & CELLS));
        groups = token->sign != SIGN_OPEN_WORKING && (groups || is_sign || token->code == '(');
        open = token->sign == SIGN_OPEN_WORKING ? token : open;
        if (token->sign == SIGN_CLOSE_WORKING && open && groups) {
            open->sign = SIGN_OPEN;
            token->sign = SIGN_CLOSE;
        }
    }
}

void spell_signs(Context *context, Tokens *line) {
    if (!line->count || line->at->is_strict)
        return;
    spell_brackets(*line);
    drop_thousands_commas(line);
    spell_words(context, line);
    if (has_relation(*line) || token_at(*line, find_kind(*line, 0, T_COLON))->is_math)
        spell_colons(*line);
    spell_remainders(context, line);
}
