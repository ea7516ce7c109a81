/* One line of a puzzle in columns: a number with its sign, a ruled line, or a division's bracket.
 */
#include "read/columns.h"

bool has_prose(Tokens line) {
    for (int at = 0, end = 0; at < line.count; at = larger(end, at + 1)) {
        end = end_of_word(line, at);
        bool is_followed = space_at(line, end) == SPACED && kind_at(line, end) & (CLUES & ~T_SHAPE);
        if (line.at[at].kind & (T_STOP | T_COLON | T_BRACE | T_BULLET | T_FAULT) ||
            (end > at + 1 && is_followed &&
             (starts_word(line, at) || end_of_word(line, end) > end + 1)))
            return true;
    }
    return false;
}

bool is_ruled(Tokens line) {
    for (int at = 0; at < line.count; at++) {
        const Token *token = &line.at[at];
        bool is_stroke =
            token->kind == T_STROKE || token->sign == SIGN_MINUS || token->sign == SIGN_EQUALS;
        bool is_alone = token->space == WIDE && space_at(line, at + 1);
        if (!is_stroke || (at && is_alone))
            return false;
    }
    return line.count > 1 || (line.count && line.at->sign != SIGN_EQUALS);
}

/* An arrow, rules in braces, or words that are set apart. */
static int start_of_remark(Tokens line) {
    bool follows_number = false;
    for (int at = 0; at < line.count; at++) {
        const Token *token = &line.at[at];
        int open = token->sign == SIGN_OPEN;
        bool is_apart = token->space >= WIDE || (open && token->space);
        if (follows_number && ((token->kind & (T_STOP | T_BRACE) && token->space) ||
                               (is_apart && starts_word(line, at + open))))
            return at;
        follows_number |= at && token->kind & (CELLS | T_STROKE);
        follows_number |= (token->kind & CELLS & ~(T_EX | T_STAR)) != 0;
    }
    return line.count;
}

static void take_signs(ColumnRow *row) {
    Tokens *cells = &row->cells;
    if (cells->at->kind & SIGNS) {
        row->sign = cells->at;
        *cells = rest_of(*cells, 1);
    }
    if (sign_at(*cells, cells->count - 1) == SIGN_EQUALS) {
        cells->count--;
    } else if (!row->sign && last_of(*cells)->kind == T_OPERATOR) {
        row->sign = &cells->at[--cells->count];
        row->sign_trails = true;
    }
}

static void take_unit(Context *context, ColumnRow *row) {
    int at = find_kind(row->cells, 0, LETTERS);
    Tokens word = rest_of(row->cells, at);
    if (at && word.count > 1 && word.at->space &&
        match_words(&context->book, WORDS_UNIT, word, 0) == word.count) {
        row->unit = word;
        row->cells.count = at;
    }
}

static void take_remainder(ColumnRow *row, Tokens *number) {
    for (int at = 1; at + 1 < number->count; at++) {
        if (number->at[at].sign == SIGN_REMAINDER) {
            row->remainder = rest_of(*number, at + 1);
            number->count = at;
        }
    }
}

/* divisor ")" dividend, and perhaps "(" quotient */
static bool take_bracket(ColumnRow *row) {
    Tokens body = row->body;
    int at = find_kind(body, 0, T_CLOSE | T_BAR), open = find_kind(body, 0, T_OPEN);
    if (!at || at + 1 >= body.count || open < at + 2 || open + 1 == body.count)
        return false;
    row->divisor = slice(body, 0, at);
    row->cells = slice(body, at + 1, open);
    row->quotient = rest_of(body, smaller(open + 1, body.count));
    take_remainder(row, &row->quotient);
    return true;
}

/* Or a range, or a word with a hyphen: its only signs are dashes and slashes without spaces. */
static bool is_date(Tokens cells) {
    for (int at = 0; (at = find_kind(cells, at, T_OPERATOR)) < cells.count; at++)
        if (cells.at[at].space || !is_one_of(cells.at[at].code, U"-/"))
            return false;
    return has_kind(cells, T_OPERATOR);
}

void take_row_apart(Context *context, ColumnRow *row) {
    Tokens line = row->body;
    row->remark = rest_of(line, start_of_remark(line));
    row->cells = row->body = slice(line, 0, line.count - row->remark.count);
    if (is_ruled(row->body)) {
        row->kind = ROW_RULED;
        return;
    }
    if (row->body.count && !has_prose(row->body) && !row->body.at->is_strict) {
        row->kind = take_bracket(row) ? ROW_BRACKET : ROW_NUMBER;
        if (row->kind == ROW_NUMBER) {
            take_signs(row);
            take_remainder(row, &row->cells);
            take_unit(context, row);
        }
    }
    bool is_formula =
        has_kind(row->cells, CELLS) &&
        (has_kind(row->cells, T_RELATION | T_OPEN | T_POSTFIX | T_FUNCTION) || is_date(row->cells));
    if (!row->kind || is_formula || has_kind(row->divisor, SIGNS) || !row->cells.count)
        *row = (ColumnRow){ROW_TEXT, row->bond, row->label, .body = line};
}

/* Spaces are between all cells or between thousands. Those beside a point or a blank tell nothing,
 * as a line of underscores must have them. */
static int misplaced_space(Tokens number) {
    bool every_cell = true, thousands = !has_kind(number, LETTERS);
    int first = 0, point = find_kind(number, 0, T_POINT);
    for (int at = number.count - 1; at > 0; at--) {
        if ((number.at[at].kind | number.at[at - 1].kind) & (T_DOT | T_BLANK | T_CURRENCY))
            continue;
        first = number.at[at].space ? at : first;
        every_cell &= number.at[at].space != TOUCHING;
        thousands &= (number.at[at].space != TOUCHING) == ((point - at) % 3 == 0);
    }
    return every_cell || thousands ? 0 : first;
}

static bool check_number(Context *context, Tokens number) {
    const Token *slip = token_at(number, find_kind(number, 0, ~(Kinds)IN_NUMBERS));
    if (slip->kind)
        return fail_at(context, slip,
                       slip->kind == T_OTHER ? why_strange(slip) : MSG_ERROR_SLIP_IN_NUMBER);
    for (int at = 1; at < number.count; at++)
        if (number.at[at].space == EMPTY_CELL &&
            !((number.at[at].kind | number.at[at - 1].kind) & T_DOT))
            return fail_at(context, &number.at[at], MSG_ERROR_EMPTY_CELL_BEFORE);
    int at = misplaced_space(number);
    return !at || fail_at(context, &number.at[at], MSG_ERROR_TWO_NUMBERS_IN_ROW);
}

bool check_row(Context *context, const ColumnRow *row) {
    return check_number(context, row->divisor) && check_number(context, row->cells) &&
           check_number(context, row->quotient) && check_number(context, row->remainder);
}
