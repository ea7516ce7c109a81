/* Lines and fields of text: CSV and TSV as RFC 4180 has them, and the tables of GitHub's Markdown.
 */
#include "read/read.h"

#include <string.h>

enum { COLUMN_WIDTH = 1000 }; /* wider than any number, so that columns never overlap */

/* Moves the start on, and keeps count of its place. */
static void pass(Stretch *text, size_t length) {
    for (size_t at = 0; at < length; at++) {
        char byte = text->text[at];
        bool ends_line = byte == '\n' ||
                         (byte == '\r' && (at + 1 == text->length || text->text[at + 1] != '\n'));
        text->origin.line += ends_line && text->origin.line < INT32_MAX;
        text->origin.column = ends_line ? 1 : text->origin.column + ((byte & 0xC0) != 0x80);
    }
    text->text += length;
    text->length -= length;
}

static size_t end_of_line(Stretch text, size_t at) {
    while (at < text.length && text.text[at] != '\n' && text.text[at] != '\r')
        at++;
    return at;
}

Stretch take_up_to(Stretch *text, size_t at) {
    Stretch line = {text->text, end_of_line(*text, at), text->origin};
    size_t left = text->length - line.length;
    pass(text,
         line.length + (left > 0) + (left > 1 && !memcmp(line.text + line.length, "\r\n", 2)));
    return line;
}

size_t find_bytes(Stretch text, size_t from, const char *mark) {
    for (size_t length = strlen(mark); from + length <= text.length; from++)
        if (text.text[from] == *mark && !memcmp(text.text + from, mark, length))
            return from;
    return text.length;
}

Stretch trimmed(Stretch text) {
    if (text.length >= 3 && !memcmp(text.text, "\uFEFF", 3))
        pass(&text, 3);
    while (text.length && (*text.text == ' ' || *text.text == '\t'))
        pass(&text, 1);
    while (text.length && (text.text[text.length - 1] == ' ' || text.text[text.length - 1] == '\t'))
        text.length--;
    return text;
}

/* Past the closing mark of a field that is quoted from `at` on. Otherwise it is `at`. */
static size_t past_quotation(Stretch text, size_t at) {
    size_t end = at + (at + 1 < text.length && text.text[at] == ' ');
    while (end < text.length && text.text[end] == '"') {
        end = find_bytes(text, end + 1, "\"");
        if (end++ == text.length)
            return at;
    }
    return end > at + 1 ? end : at;
}

/* The commas of a working or of rules part no fields, though the file may not quote them. */
static size_t end_of_field(Stretch text, size_t at, char separator) {
    int depth = 0;
    for (at = separator == '|' ? at : past_quotation(text, at); at < text.length; at++) {
        char byte = text.text[at];
        bool is_escaped = separator == '|' && at && text.text[at - 1] == '\\';
        if (byte == '\n' || byte == '\r' || (byte == separator && depth <= 0 && !is_escaped))
            break;
        if (separator == ',' || separator == ';')
            depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
    }
    return at;
}

Stretch take_record(Stretch *text, char separator) {
    size_t end = end_of_field(*text, 0, separator);
    while (end < text->length && text->text[end] == separator)
        end = end_of_field(*text, end + 1, separator);
    Stretch record = take_up_to(text, end);
    if (separator != '|')
        return record;
    record = trimmed(record);
    pass(&record, record.length && *record.text == '|');
    record.length -= record.length && record.text[record.length - 1] == '|';
    return record;
}

bool take_field(Stretch *record, char separator, Stretch *field) {
    if (!record->text)
        return false;
    size_t end = end_of_field(*record, 0, separator);
    *field = (Stretch){record->text, end, record->origin};
    Stretch bare = trimmed(*field);
    if (bare.length > 1 && past_quotation(bare, 0) == bare.length) {
        *field = bare;
        pass(field, 1);
        field->length--;
    }
    if (end < record->length)
        pass(record, end + 1);
    else
        record->text = NULL;
    return true;
}

int count_fields(Stretch record, char separator) {
    int count = 0;
    for (Stretch field; take_field(&record, separator, &field);)
        count++;
    return count;
}

bool is_table_rule(Stretch line) {
    for (size_t at = 0; at < line.length; at++)
        if (!line.text[at] || !strchr("|-: \t", line.text[at]))
            return false;
    return find_bytes(line, 0, "|") < line.length && find_bytes(line, 0, "-") < line.length;
}

bool has_equals(Stretch text) {
    return find_bytes(text, 0, "=") < text.length || find_bytes(text, 0, "＝") < text.length;
}

/* A title may have commas too, and so may the puzzle below it. So where spaces follow them, a
 * header must be single words, and its first row must have one equation. */
static bool is_header(Stretch header, Stretch row, char separator) {
    char spaced[] = {separator, ' ', 0};
    bool is_spaced = find_bytes(header, 0, spaced) < header.length;
    int equations = 0, count = 0;
    for (Stretch name, field; take_field(&header, separator, &name); count++) {
        name = trimmed(name);
        if (!take_field(&row, separator, &field) ||
            (is_spaced && find_bytes(name, 0, " ") < name.length) ||
            (count && !is_spaced && field.length && *field.text == ' ' && has_equals(field)))
            return false;
        equations += has_equals(field);
    }
    return count > 1 && !row.text && (is_spaced ? equations == 1 : equations);
}

static char separator_below(Stretch text) {
    Stretch rest = text, first = take_up_to(&rest, 0);
    if (has_equals(first) || first.length > LONGEST_LINE)
        return 0;
    if (memchr(first.text, '|', first.length) && is_table_rule(take_up_to(&rest, 0)))
        return '|';
    for (const char *separator = "\t;,|"; *separator; separator++) {
        if (!memchr(first.text, *separator, first.length))
            continue;
        rest = text;
        Stretch header = take_record(&rest, *separator), row = take_record(&rest, *separator);
        while (rest.length && !trimmed(row).length)
            row = take_record(&rest, *separator);
        if (is_header(header, row, *separator))
            return *separator;
    }
    return 0;
}

static bool is_just(Context *context, Words words, Tokens name) {
    return name.count && match_words(&context->book, words, name, 0) == name.count;
}

FieldTable table_headed_by(Context *context, Stretch text) {
    FieldTable table = {.separator = separator_below(text)};
    if (!table.separator)
        return table;
    Stretch header = table.header = take_record(&text, table.separator);
    bool has_words = false;
    for (Stretch field; take_field(&header, table.separator, &field); table.field_count++) {
        Tokens name = decode(&context->arena, field, (Tokens){0});
        has_words |= name.count > 1 && has_kind(name, LETTERS);
        if (match_words(&context->book, WORDS_ANSWER_COLUMN, name, 0) ||
            is_just(context, WORDS_NUMBERING_COLUMN, name))
            table.skipped |= column_bit(table.field_count);
        if (!name.count || is_just(context, WORDS_LABEL, name))
            table.unnamed |= column_bit(table.field_count);
    }
    return has_words ? table : (FieldTable){0};
}

void place_in_column(Tokens cell, int column, int width) {
    column = smaller(column, MOST_CELLS);
    for (int i = 0; i < cell.count; i++)
        cell.at[i].right[0] = cell.at[i].right[1] += (column + 1) * COLUMN_WIDTH - width;
}

static bool is_row_of_cells(Tokens line, uint32_t separator) {
    int separators = 0;
    for (int i = 0; i < line.count; i++) {
        bool parts = line.at[i].code == separator, follows = code_at(line, i - 1) == separator;
        bool is_ruled = line.at[i].sign == SIGN_MINUS && sign_at(line, i - 1) == SIGN_MINUS;
        /* "A, B, C" is a list. */
        if (i && (parts || follows ? separator != '|' && line.at[i].space : !is_ruled))
            return false;
        separators += parts;
    }
    return separator == '|' ? line.at->code == '|' && last_of(line)->code == '|'
                            : separators > 1 || !(line.at->kind & CELLS);
}

bool merge_table_cells(Tokens *line) {
    uint32_t separator = code_at(*line, find_kind(*line, 0, T_COMMA | T_BAR | T_STOP));
    if (!is_one_of(separator, U",;|") || !is_row_of_cells(*line, separator))
        return false;
    for (int i = 0, column = 0, tabs = 0; i < line->count; i++) {
        Token *token = &line->at[i];
        bool parts = token->code == separator;
        token->space = parts || !tabs ? TOUCHING : tabs > 1 ? EMPTY_CELL : TABBED;
        token->kind = parts ? 0 : token->kind;
        token->right[1] = 0;
        place_in_column((Tokens){token, 1}, column += parts, 0);
        tabs = parts ? tabs + 1 : 0;
    }
    close_up(line);
    return true;
}
