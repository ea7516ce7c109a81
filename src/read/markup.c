/* Marks that only set text off: comments, quotation marks, emphasis and numbering. */
#include "read/read.h"

enum { MOST_LABEL_DIGITS = 6, LONGEST_EMPHASIS = 200 };

/* ---- Comments ---- */

/* Whether an operand would have to come before this token. */
static bool is_binary(Tokens line, int at) {
    const Token *token = token_at(line, at);
    if (token->sign == SIGN_MINUS)
        return space_at(line, at + 1) != TOUCHING || !token->space;
    if (token->kind & (T_EX | T_STAR))
        return space_at(line, at + 1) == SPACED && kind_at(line, at + 1) & STARTS_OPERAND &&
               !(kind_at(line, at + 1) == T_EX && space_at(line, at + 2));
    return token->kind & (SIGNS | T_POSTFIX | T_CLOSE);
}

static bool has_words(Tokens line) {
    for (int at = 0; at < line.count; at++)
        if (starts_word(line, at))
            return true;
    return false;
}

/* Whether the # that starts a line is the blank of an equation or a row, or part of a label. */
static bool starts_with_hash_blank(Context *context, Tokens line, bool follows_hash_blanks) {
    int end = end_of_run(line, 0, T_HASH);
    bool has_other_blanks = has_kind(line, T_BLANK | T_STAR);
    if (has_relation(line))
        return label_length(context, line) ||
               (!has_other_blanks &&
                (is_binary(line, end) || kind_at(line, end) == T_HASH ||
                 touches(line, end, T_DIGIT | T_LETTER)) &&
                !starts_word(line, end));
    return !has_other_blanks && !has_words(line) &&
           !has_kind(line, ~(Kinds)(CELLS | T_CLOSE | T_BAR)) &&
           (line.at->space || follows_hash_blanks || touches(line, end, T_DIGIT | T_CLOSE) ||
            end == line.count);
}

int comment_start(Context *context, Tokens line, bool follows_hash_blanks) {
    if (kind_at(line, 0) == T_HASH && !starts_with_hash_blank(context, line, follows_hash_blanks))
        return 0;
    bool has_blanks = false;
    for (int at = 1; at < line.count; at++) {
        has_blanks |= (line.at[at - 1].kind & T_BLANK) != 0;
        if (line.at[at].kind != T_HASH || !line.at[at].space)
            continue;
        bool ends_equation = line.at[at - 1].kind & CELLS && line.at[at].space >= WIDE &&
                             space_at(line, at + 1) == SPACED && kind_at(line, at + 1) != T_HASH;
        if (starts_word(line, at + 1) || ends_equation ||
            (space_at(line, at + 1) && (has_blanks || end_of_word(line, at + 1) > at + 2)))
            return at;
    }
    return line.count;
}

/* ---- Quotation marks and emphasis ---- */

/* Stars around words or around another kind of blank, as in "**Week 3**". */
static void strip_emphasis(Tokens line, int at) {
    int start = end_of_run(line, at, T_STAR), stars = start - at;
    Tokens near = slice(line, 0, smaller(line.count, at + LONGEST_EMPHASIS));
    int close = find_kind(near, smaller(start, near.count), T_STAR);
    if (stars > 3 || space_at(line, start) || space_at(near, close) ||
        end_of_run(near, close, T_STAR) != close + stars || touches(line, close + stars, CLUES))
        return;
    Tokens inside = slice(line, start, close);
    bool is_title = starts_word(inside, 0) && !has_kind(inside, T_OPERATOR | T_RELATION) &&
                    (starts_capitalized(inside, 0) || !has_relation(line));
    for (int i = 0; i < stars && (is_title || (has_kind(inside, T_BLANK) && has_relation(inside)));
         i++)
        line.at[at + i].kind = line.at[close + i].kind = 0;
}

/* Within a word it is an apostrophe. Between digits, or as a lone prime, it may be mathematics. */
static void strip_quote(Tokens line, int at, bool marks_pair_up) {
    Token *quote = &line.at[at];
    Kinds before = quote->space ? 0 : kind_at(line, at - 1);
    Kinds after = space_at(line, at + 1) ? 0 : kind_at(line, at + 1);
    bool is_apostrophe = is_one_of(quote->code, U"'’");
    bool is_in_word = is_apostrophe && before & LETTERS &&
                      (token_at(line, at + 1)->is_small || line.at[at - 1].is_small);
    bool is_slip =
        is_apostrophe && !is_in_word && before & CELLS && (after & CELLS || !marks_pair_up);
    quote->kind = is_slip ? T_OTHER : 0;
    if (!is_apostrophe && before & CELLS && after & CELLS)
        quote->space = SPACED;
}

void strip_markup(Tokens *line) {
    bool marks_pair_up = count_kind(*line, T_QUOTE) % 2 == 0;
    for (int at = 0; at < line->count; at++) {
        Token *token = &line->at[at];
        bool is_escape = token->code == '\\' && !space_at(*line, at + 1) &&
                         is_one_of(code_at(*line, at + 1), U"*_|");
        if (token->kind == T_QUOTE)
            strip_quote(*line, at, marks_pair_up);
        else if (token->kind == T_STAR && (!at || token->space))
            strip_emphasis(*line, at);
        else if (is_escape)
            token->kind = 0;
    }
    close_up(line);
}

/* ---- Numbering ---- */

/* The end of "12", "b" or "iv". */
static int end_of_count(Tokens line, int at) {
    int end = end_of_run(line, at, T_DIGIT);
    if (end > at)
        return end - at <= MOST_LABEL_DIGITS ? end : at;
    while (is_one_of(token_at(line, end)->typed, U"ivx") && (end == at || !space_at(line, end)))
        end++;
    return end == at ? at + (kind_at(line, at) == T_LETTER) : end;
}

/* "Puzzle 3:", "Q1" or "第3题", where nothing need close the number. */
static int worded_label_length(Context *context, Tokens line) {
    int word = kind_at(line, 0) == T_HASH ? 1 : match_words(&context->book, WORDS_LABEL, line, 0);
    int end = end_of_run(line, word, T_DIGIT);
    if (!word || end == word)
        return 0;
    if (touches(line, end, T_IDEOGRAPH))
        end += match_words(&context->book, WORDS_AFTER_LABEL, line, end);

    if (touches(line, end, T_COLON | T_CLOSE) ||
        (touches(line, end, T_DOT) && space_at(line, end + 1)) ||
        (line.at->kind != T_HASH && sign_at(line, end) == SIGN_MINUS && space_at(line, end + 1)))
        return end + 1;
    return space_at(line, end) && !is_binary(line, end) && line.at->kind != T_HASH ? end : 0;
}

/* "1.", "1)", "(1)", "a)" or "iv.". */
static int closed_label_length(Tokens line) {
    int open = sign_at(line, 0) == SIGN_OPEN, end = end_of_count(line, open);
    const Token *closer = token_at(line, end);
    bool is_stop = closer->kind == T_DOT || (closer->typed == U'、' && line.at->kind == T_DIGIT);
    if (end == open || closer->space || !(closer->sign == SIGN_CLOSE || (!open && is_stop)))
        return 0;
    bool is_apart = space_at(line, end + 1) ||
                    (closer->kind != T_DOT && (open || has_relation(line)) && closer->is_wide &&
                     kind_at(line, end + 2) != T_COMMA) ||
                    (starts_word(line, end + 1) && !line.at[end + 1].is_small);
    bool may_be_operand = open || closer->kind == T_DOT;
    return is_apart && !(may_be_operand && is_binary(line, end + 1)) ? end + 1 : 0;
}

int label_length(Context *context, Tokens line) {
    const Token *first = token_at(line, 0);
    bool is_kana = first->code >= U'ア' && first->code <= U'コ' && space_at(line, 1) &&
                   count_kind(line, T_IDEOGRAPH) == 1 && has_relation(line);
    int digits = end_of_run(line, 0, T_DIGIT);
    if (first->is_strict)
        return 0;
    if ((first->kind == T_BULLET || is_kana) && !is_binary(line, 1))
        return 1;
    if (digits && space_at(line, digits) == TABBED && has_relation(line) &&
        !is_binary(line, digits) && space_at(line, digits + 1) < TABBED)
        return digits;
    int length = first->kind & (LETTERS | T_HASH) ? worded_label_length(context, line) : 0;
    return length ? length : closed_label_length(line);
}

int inner_label_length(Context *context, Tokens line, int at) {
    enum { LONGEST_LOOK = 12 };
    const Token *token = &line.at[at];
    bool is_apart = token->space || line.at[at - 1].kind & (T_STOP | T_COLON);
    if (!is_apart ||
        line.at[at - 1].kind & (SIGNS | T_OPEN | T_FUNCTION | T_EX | T_STAR | T_COMMA) ||
        !(token->kind & (T_OPEN | T_BULLET) || token->space >= WIDE))
        return 0;
    Tokens near = slice(line, at, smaller(line.count, at + LONGEST_LOOK));
    int length = label_length(context, near);
    return kind_at(near, length) & STARTS_OPERAND && token->kind & ~(Kinds)T_IDEOGRAPH ? length : 0;
}

Token as_label(Tokens label) {
    Token token = *label.at;
    int count = find_kind(label, 0, T_DIGIT);
    token.kind = T_LABEL;
    token.sign = SIGN_NONE;
    token.code =
        4 * (uint32_t)smaller(count, 2) + 2 * (count == label.count) + (label.at->kind == T_OPEN);
    return token;
}
