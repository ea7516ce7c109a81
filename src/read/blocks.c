/* Finds the puzzles in columns among the lines of a passage, and joins all into one run. */
#include "read/columns.h"

typedef struct {
    Context *context;
    ColumnRow *rows;
    int count;
    Tokens text;
} Gatherer;

void mark_formula(Tokens formula) {
    bool is_stated = has_relation(formula);
    for (int i = 0; i < formula.count; i++) {
        formula.at[i].span = i ? 0 : formula.count;
        formula.at[i].is_inside = i > 0;
        formula.at[i].is_stated = is_stated;
    }
}

static RowKind kind_of(const Gatherer *gatherer, int at) {
    return at >= 0 && at < gatherer->count ? gatherer->rows[at].kind : ROW_TEXT;
}

/* ---- Numbering ---- */

/* "4) 148" is a division's bracket below its quotient or its ruled line, and numbering otherwise.
 */
static bool is_below_quotient(const Gatherer *gatherer, int at, Tokens line) {
    return kind_of(gatherer, at - 1) != ROW_TEXT && !has_relation(line) &&
           line.at->kind == T_DIGIT && has_kind(line, T_CLOSE) && gatherer->rows[at].bond != APART;
}

static bool starts_with_bullet(Tokens line) {
    return (sign_at(line, 0) == SIGN_MINUS || kind_at(line, 0) == T_STAR) &&
           space_at(line, 1) == SPACED &&
           (has_relation(line) || (starts_word(line, 1) && has_prose(line)));
}

/* A dash or a star may be a sign or a blank, so it is a bullet only before a word or in a list. */
static int bullet_length(Lines lines, int at) {
    Tokens line = lines.at[at].tokens;
    if (!starts_with_bullet(line) || kind_at(line, 1) & (SIGNS | T_EX | T_STAR) ||
        line.at->is_strict)
        return 0;
    if (line.at->kind == T_STAR)
        return starts_word(line, 1) || has_kind(line, T_BLANK);
    return starts_capitalized(line, 1) || !has_relation(line) ||
           (at && starts_with_bullet(lines.at[at - 1].tokens)) ||
           (at + 1 < lines.count && starts_with_bullet(lines.at[at + 1].tokens));
}

/* Whether the line may be numbered "2." with no space, as the one before it is "1.". */
static int tight_number(Tokens line) {
    int end = end_of_run(line, 0, T_DIGIT), number = 0;
    if (!end || end > 3 || !touches(line, end, T_DOT) || count_kind(line, T_DOT) > 1 ||
        !has_relation(line))
        return NONE;
    for (int i = 0; i < end; i++)
        number = 10 * number + (int)line.at[i].code - '0';
    return number;
}

static bool is_in_tight_list(Lines lines, int at) {
    int number = tight_number(lines.at[at].tokens);
    return number > 0 &&
           ((at && tight_number(lines.at[at - 1].tokens) == number - 1) ||
            (at + 1 < lines.count && tight_number(lines.at[at + 1].tokens) == number + 1));
}

static void read_row(Gatherer *gatherer, Lines lines, int at) {
    ColumnRow *row = &gatherer->rows[at];
    Tokens line = lines.at[at].tokens;
    row->bond = lines.at[at].bond;
    int label = is_below_quotient(gatherer, at, line) ? 0 : label_length(gatherer->context, line);
    label = label ? label : bullet_length(lines, at);
    while (label && line.count - label <= 5 && is_one_of(code_at(line, label), U"★☆") &&
           !has_kind(rest_of(line, label), ~(Kinds)T_SHAPE))
        label++; /* stars for its difficulty */
    row->label = slice(line, 0, label);
    row->body = rest_of(line, label);
    if (!label && (is_in_tight_list(lines, at) || (starts_with_bullet(line) && line.at->sign))) {
        row->body = (Tokens){0};
        push(&gatherer->context->arena, &row->body, as_fault(line.at, MSG_ERROR_AMBIGUOUS_LABEL));
    }
    if (!is_ruled(row->body))
        spell_signs(gatherer->context, &row->body);
    take_row_apart(gatherer->context, row);
}

/* ---- Stacks of rows ---- */

typedef enum { NO_WORD, CAPITALS, SMALL_LETTERS, CAPITALIZED, CASELESS } Script;

static Script script_at(Tokens cells, int at) {
    const Token *token = token_at(cells, at);
    return !(token->kind & (T_LETTER | T_IDEOGRAPH)) ? NO_WORD
           : token->kind == T_IDEOGRAPH              ? CASELESS
           : starts_capitalized(cells, at)           ? CAPITALIZED
           : token->is_small                         ? SMALL_LETTERS
                                                     : CAPITALS;
}

/* Whether a row is a word of a script or case that no other row has. */
static bool is_unlike_word(const ColumnRow *rows, int count, const ColumnRow *row) {
    Script script = script_at(row->cells, 0);
    if (!script || row->sign || row->kind != ROW_NUMBER || row->cells.count < 2 ||
        (script != CAPITALIZED && script != CASELESS && has_kind(row->cells, ~(Kinds)LETTERS)))
        return false;
    for (const ColumnRow *other = rows; other < rows + count; other++)
        if (other != row &&
            script_at(other->cells, find_kind(other->cells, 0, T_LETTER | T_IDEOGRAPH)) == script)
            return false;
    return true;
}

static bool starts_with_x(const ColumnRow *row) {
    return kind_at(row->body, 0) == T_EX && space_at(row->body, 1);
}

/* Whether the top row is a word unlike the others, which the sum could do without. */
static bool may_be_title(const ColumnRow *rows, int count) {
    bool is_needed =
        count > 1 && (rows[1].sign || rows[1].kind != ROW_NUMBER || rows[1].cells.at->kind == T_EX);
    return !is_needed && is_unlike_word(rows, count, rows);
}

/* A word above the rows is their title if it is underlined, or unlike them and no addend. */
static bool is_title(const ColumnRow *rows, int count) {
    bool is_word = rows->kind == ROW_NUMBER && !rows->sign &&
                   !has_kind(rows->cells, ~(Kinds)LETTERS) && rows->cells.count > 1;
    if (count > 1 && is_word && rows[1].kind == ROW_RULED &&
        (count == 2 || rows[2].kind != ROW_BRACKET))
        return true;
    if (script_at(rows->cells, 0) == CAPITALIZED)
        return is_unlike_word(rows, count, rows);
    bool is_addend = count > 2 && rows->cells.count <= rows[count - 1].cells.count &&
                     edge_of(last_of(rows->cells)) == edge_of(last_of(rows[1].cells));
    for (int i = 1; i < count; i++)
        is_addend &= rows[i].kind != ROW_BRACKET && !starts_with_x(&rows[i]) &&
                     (!rows[i].sign || rows[i].sign->sign == SIGN_PLUS || i + 1 == count);
    return may_be_title(rows, count) && !is_addend;
}

static bool is_underscores(const ColumnRow *row) {
    for (int i = 0; i < row->body.count; i++)
        if (row->body.at[i].code != '_' || (i && row->body.at[i].space))
            return false;
    return row->body.count > 1;
}

/* Underscores are a ruled line above a bracket. Where no other line is ruled, they are one if they
 * are no blanks elsewhere, or if they reach under the sign. */
static void find_ruled_underscores(ColumnRow *rows, int count) {
    bool has_rule = false, has_blanks = false;
    int margin = 0;
    for (const ColumnRow *row = rows; row < rows + count; row++) {
        has_rule |= row->kind == ROW_RULED;
        for (int i = 0; i < row->body.count && !is_underscores(row); i++)
            has_blanks |= row->body.at[i].code == '_';
        if (!margin && row > rows && (row->sign || row->body.at->kind & (T_EX | T_STAR)))
            margin = edge_of(row->body.at);
    }
    for (int i = 1; i + 1 < count; i++)
        if (is_underscores(&rows[i]) && rows[i - 1].kind != ROW_RULED &&
            (rows[i + 1].kind == ROW_BRACKET ||
             (!has_rule && (!has_blanks || edge_of(rows[i].body.at) <= margin))))
            rows[i].kind = ROW_RULED;
}

bool is_triple(Tokens line) {
    int spaces = 0;
    for (int i = 1; i < line.count; i++)
        spaces += line.at[i].space != TOUCHING;
    return spaces == 2 && !has_kind(line, ~(Kinds)(T_DIGIT | T_STAR));
}

/* Whether the rows are a puzzle, or what is left of one. */
static bool is_stack(const ColumnRow *rows, int count) {
    int numbers = 0, words = 0, triples = 0, marked = 0;
    bool has_frame = false, has_sign = false;
    for (const ColumnRow *row = rows; row < rows + count; row++) {
        if (row->kind == ROW_BRACKET)
            return true;
        has_frame |= row->kind == ROW_RULED && numbers;
        if (row->kind == ROW_RULED)
            continue;
        numbers++;
        has_sign |= row->sign || (row > rows && row->body.at->kind == T_EX);
        words += !has_kind(row->cells, ~(Kinds)LETTERS);
        triples += is_triple(row->body) || (row->body.count == 1 && is_zero(row->body.at));
        marked += has_kind(row->cells, T_BLANK | T_STAR | T_OTHER | T_CURRENCY) &&
                  has_kind(row->cells, T_DIGIT);
    }
    bool is_list = words == numbers && rows->sign && !has_frame;
    return numbers > 1 && !is_list &&
           (has_frame || has_sign || (numbers > 2 && marked && triples < numbers));
}

/* ---- Joining ---- */

static void add_tokens(Gatherer *gatherer, Tokens tokens, Space space) {
    if (tokens.count)
        tokens.at->space = (uint8_t)space;
    push_all(&gatherer->context->arena, &gatherer->text, tokens);
}

static void add_token(Gatherer *gatherer, Token token, Space space) {
    add_tokens(gatherer, (Tokens){&token, 1}, space);
}

static void add_stack(Gatherer *gatherer, ColumnRow *rows, int count) {
    Context *context = gatherer->context;
    Tokens remarks = {0};
    Space space = rows->label.count ? SPACED : NEW_LINE;
    for (ColumnRow *row = rows; row < rows + count; row++) {
        if (row->remark.count)
            row->remark.at->space = WIDE;
        push_all(&context->arena, &remarks, row->remark);
    }
    find_ruled_underscores(rows, count);
    context->fault.kind = 0;
    if (may_be_title(rows, count))
        fail_at(context, rows->cells.at, MSG_ERROR_TOP_ROW_OUT_OF_LINE);
    Tokens line = read_columns(context, rows, count);
    for (int at = 0; at < line.count; at++) {
        Token *token = &line.at[at];
        token->in_columns = true;
        token->kind = token->kind == T_STAR || (token->kind == T_EX && token->is_named) ? T_HIDDEN
                      : token->kind == T_EX                                             ? T_LETTER
                                            : token->kind;
    }
    mark_formula(line);
    add_tokens(gatherer, context->fault.kind ? (Tokens){&context->fault, 1} : line, space);
    add_tokens(gatherer, remarks, WIDE);
}

static void add_triple(Gatherer *gatherer, Tokens line, Space space) {
    Tokens formula = {0};
    for (int i = 0, spaces = 0; i < line.count; i++) {
        Token cell = line.at[i];
        if (i && cell.space)
            push(&gatherer->context->arena, &formula,
                 as_sign(&cell, spaces++ ? SIGN_EQUALS : SIGN_TIMES));
        cell.kind = cell.kind == T_STAR ? T_HIDDEN : cell.kind;
        push(&gatherer->context->arena, &formula, cell);
    }
    mark_formula(formula);
    add_tokens(gatherer, formula, space);
}

static void add_strict_line(Gatherer *gatherer, Tokens line, Space space) {
    int end = find_kind(line, 0, T_BRACE);
    for (int from = 0, to = 0; from < end; from = to + 1)
        mark_formula(slice(line, from, to = smaller(find_kind(line, from, T_STOP), end)));
    add_tokens(gatherer, line, space);
}

/* A line of a spreadsheet with one character to a cell is as if spaces parted them. */
static void close_cells(Tokens line) {
    for (int i = 1; i < line.count; i++)
        if (line.at[i].space != TABBED)
            return;
    for (int i = 1; i < line.count; i++)
        line.at[i].space = SPACED;
}

static bool is_signed_number(const ColumnRow *row) {
    bool has_x = starts_with_x(row);
    Tokens cells = rest_of(row->cells, has_x);
    return row->kind == ROW_NUMBER && (has_x || (row->sign && !row->sign_trails)) && cells.count &&
           !starts_word(cells, 0) && !has_kind(cells, SIGNS);
}

static void add_text(Gatherer *gatherer, int at) {
    const ColumnRow *row = &gatherer->rows[at];
    Tokens line = {row->body.at, row->body.count + (row->kind ? row->remark.count : 0)};
    Space space = row->label.count ? SPACED : NEW_LINE;
    if (row->bond == IN_SAME_CELL && at && has_relation(line) && has_relation(row[-1].body)) {
        add_token(gatherer, as_sign(line.at, SIGN_SEMICOLON), TOUCHING);
        space = SPACED;
    }
    close_cells(line);
    if (is_signed_number(row))
        add_token(gatherer, as_fault(line.at, MSG_ERROR_ROW_ALONE), space);
    else if (row->kind == ROW_RULED)
        add_tokens(gatherer, row->remark, NEW_LINE);
    else if (token_at(line, 0)->is_strict)
        add_strict_line(gatherer, line, space);
    else if (is_triple(line))
        add_triple(gatherer, line, space);
    else
        for (int from = 0, i = 1, last = last_relation(line); i <= line.count; i++) {
            int label = i < last ? inner_label_length(gatherer->context, line, i) : 0;
            if (!label && i < line.count)
                continue;
            add_tokens(gatherer, slice(line, from, i), from ? SPACED : space);
            if (label)
                add_token(gatherer, as_label(slice(line, i, i + label)), NEW_LINE);
            i = from = i + label;
        }
}

static int end_of_rows(const Gatherer *gatherer, int at) {
    int end = at + 1;
    while (kind_of(gatherer, end) != ROW_TEXT && !gatherer->rows[end].label.count &&
           gatherer->rows[end].bond != APART)
        end++;
    return end;
}

static void add_rows(Gatherer *gatherer, int at, int end) {
    ColumnRow *rows = gatherer->rows;
    int last = end - (end - at > 1 && script_at(rows[end - 1].cells, 0) == CAPITALIZED &&
                      is_unlike_word(rows + at, end - at, &rows[end - 1]));
    enum { MOST_TITLE_ROWS = 4 };
    for (int first = at; at < last && at < first + MOST_TITLE_ROWS &&
                         (rows[at].kind == ROW_RULED || is_title(rows + at, last - at));)
        add_text(gatherer, at++);
    if (at < last && is_stack(rows + at, last - at)) {
        add_stack(gatherer, rows + at, last - at);
        at = last;
    }
    while (at < end)
        add_text(gatherer, at++);
}

Tokens concatenate_lines(Context *context, Lines lines) {
    Gatherer gatherer = {context, ARENA_ARRAY(&context->arena, ColumnRow, lines.count),
                         .count = lines.count};
    for (int at = 0; at < lines.count && !context->arena.failed; at++)
        read_row(&gatherer, lines, at);
    for (int at = 0, end = 0; at < lines.count && !context->arena.failed; at = end) {
        if (gatherer.rows[at].label.count)
            add_token(&gatherer, as_label(gatherer.rows[at].label), NEW_LINE);
        end = kind_of(&gatherer, at) == ROW_TEXT ? at + 1 : end_of_rows(&gatherer, at);
        if (kind_of(&gatherer, at) == ROW_TEXT)
            add_text(&gatherer, at);
        else
            add_rows(&gatherer, at, end);
    }
    return gatherer.text;
}
