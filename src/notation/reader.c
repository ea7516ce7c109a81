/* Walks a text and hands out its puzzles. */
#include "base/options.h"
#include "notation/rows.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 18, MOST_COMMENT_TRIES = 4 };

struct dpz_reader {
    const char *text;
    locale_t locale; /* UTF-8, unless all is ASCII: loading it takes longer than most puzzles */
    GlyphList named_blanks;
    Rules rules;
    LIST(Line) lines;
    int next;
    Block block; /* the next puzzle in columns, or how far there is none */
    bool after_triple;
    GlyphList glyphs; /* of the lines in hand */
    Draft draft;
};

static bool decode_line(dpz_reader *reader, int index) {
    const Line *line = &reader->lines.items[index];
    return glyphs_decode(reader->text + line->start, line->length > LONGEST_LINE ? 0 : line->length,
                         index + 1, glyphs_of(&reader->named_blanks), &reader->glyphs);
}

static bool split_lines(dpz_reader *reader, size_t length) {
    const char *text = reader->text;
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        for (end = start; end < length && text[end] != '\n' && text[end] != '\r';)
            end++;
        Line line = {.start = start,
                     .length =
                         (uint32_t)(end - start > LONGEST_LINE ? LONGEST_LINE + 1 : end - start)};
        end += end + 1 < length && text[end] == '\r' && text[end + 1] == '\n';
        reader->glyphs.count = 0;
        if (!LIST_PUSH(&reader->lines, line) || !decode_line(reader, reader->lines.count - 1))
            return false;
        Line *added = &reader->lines.items[reader->lines.count - 1];
        classify_line(glyphs_of(&reader->glyphs), added);
        added->kind = line.length > LONGEST_LINE ? LINE_OTHER : added->kind;
    }
    return true;
}

static dpz_status read_options(dpz_reader *reader, const dpz_options *options, dpz_error *error) {
    const char *blanks = text_string(&options->blanks), *classes = text_string(&options->classes);
    if (!LIST_RESERVE(&reader->glyphs, 1) ||
        !glyphs_decode(blanks, strlen(blanks), 0, (Glyphs){0}, &reader->named_blanks) ||
        !glyphs_decode(classes, strlen(classes), 0, glyphs_of(&reader->named_blanks),
                       &reader->glyphs))
        return out_of_memory(error);
    if (glyphs_have(glyphs_of(&reader->named_blanks), "0=%") ||
        reader->named_blanks.count > MOST_DIGITS)
        return refuse(error, "a blank is one character that is not a digit or '='");
    reader->rules = (Rules){.lone_zero = options->lone_zero,
                            .exclusive = options->exclusive,
                            .distinct = options->distinct};
    dpz_status status = read_rules(glyphs_of(&reader->glyphs), &reader->rules, error);
    error->column = 0;
    return status;
}

static bool is_ascii(const char *text, size_t length) {
    unsigned char seen = 0;
    for (size_t i = 0; i < length; i++)
        seen |= (unsigned char)text[i];
    return seen < 0x80;
}

static dpz_status start_reading(dpz_reader *reader, size_t length, const dpz_options *options,
                                dpz_error *error) {
    if (length >= 2 &&
        (!memcmp(reader->text, "\xFF\xFE", 2) || !memcmp(reader->text, "\xFE\xFF", 2) ||
         !reader->text[0] || !reader->text[1]))
        return refuse(error, "this is UTF-16 or binary, not UTF-8 text; save the file as UTF-8");
    bool plain = is_ascii(reader->text, length) &&
                 is_ascii(options->blanks.bytes.items, (size_t)options->blanks.bytes.count) &&
                 is_ascii(options->classes.bytes.items, (size_t)options->classes.bytes.count);
    if (!(reader->locale = newlocale(LC_CTYPE_MASK, plain ? "C" : "C.UTF-8", (locale_t)0)))
        return refuse(error, "the C.UTF-8 locale is needed to read text that is not ASCII");
    locale_t callers = uselocale(reader->locale);
    dpz_status status = read_options(reader, options, error);
    if (status == DPZ_OK && !split_lines(reader, length))
        status = out_of_memory(error);
    uselocale(callers);
    return status;
}

dpz_status dpz_reader_new(const char *text, size_t length, const dpz_options *options,
                          dpz_reader **reader, dpz_error *error) {
    error = error ? error : &(dpz_error){0};
    if (!(*reader = calloc(1, sizeof **reader)))
        return out_of_memory(error);
    (*reader)->text = text;
    dpz_status status = start_reading(*reader, length, options_or_defaults(options), error);
    if (status != DPZ_OK) {
        dpz_reader_free(*reader);
        *reader = NULL;
    }
    return status;
}

void dpz_reader_free(dpz_reader *reader) {
    if (!reader)
        return;
    if (reader->locale)
        freelocale(reader->locale);
    free(reader->named_blanks.items);
    free(reader->rules.classes.items);
    free(reader->lines.items);
    free(reader->glyphs.items);
    free(reader->draft.glyphs.items);
    free(reader->draft.rules.classes.items);
    free(reader);
}

static Draft *new_draft(dpz_reader *reader, dpz_error *error) {
    Draft *draft = &reader->draft;
    *draft = (Draft){.glyphs = draft->glyphs,
                     .rules.classes = draft->rules.classes,
                     .options = &reader->rules,
                     .error = error};
    draft->glyphs.count = draft->rules.classes.count = 0;
    return draft;
}

/* A row that starts with # is a comment when the puzzle has another kind of blank. */
static bool starts_with_comment(Row *rows, int count) {
    bool other_blanks = false;
    for (int i = 0; i < count; i++)
        other_blanks |= !rows[i].ruled && glyphs_have(rows[i].cells, "?B_");
    return other_blanks && count > 4 && !rows->sign && !rows->divisor.count &&
           rows->cells.at->kind == '#' && !rows[1].ruled && !rows[1].divisor.count;
}

/* Returns how many rows there are. */
static int decode_rows(dpz_reader *reader, Block block, Row *rows, Draft *draft,
                       dpz_status *status) {
    size_t bytes = 0;
    for (int i = block.first; i < block.end; i++)
        bytes += reader->lines.items[i].length;
    reader->glyphs.count = 0;
    if (bytes > 4 * (size_t)LONGEST_LINE) {
        *status = refuse(draft->error, "too large; a puzzle has at most %d cells", MOST_CELLS);
        return 0;
    }
    /* The rows point into the list, so it must not move. */
    if (!LIST_RESERVE(&reader->glyphs, (int)bytes + 1))
        *status = out_of_memory(draft->error);
    int count = 0;
    for (int i = block.first; i < block.end && *status == DPZ_OK; i++) {
        LineKind kind = (LineKind)reader->lines.items[i].kind;
        int first = reader->glyphs.count;
        decode_line(reader, i);
        rows[count] =
            read_row(glyphs_slice(glyphs_of(&reader->glyphs), first, reader->glyphs.count), kind);
        *status = take_rules(&rows[count].rules, draft);
        count += kind != LINE_EMPTY && kind != LINE_RULES;
    }
    return count;
}

static dpz_status read_block(dpz_reader *reader, Block block, Puzzle **puzzle, dpz_error *error) {
    Draft *draft = new_draft(reader, error);
    if (block.end - block.first > 4 * MOST_CELLS)
        return refuse(error, "too many rows; a puzzle has at most %d cells", MOST_CELLS);
    Row *rows = calloc((size_t)(block.end - block.first), sizeof *rows);
    if (!rows)
        return out_of_memory(error);
    dpz_status status = DPZ_OK;
    int count = decode_rows(reader, block, rows, draft, &status);
    if (status == DPZ_OK) {
        int comments = starts_with_comment(rows, count);
        status = read_columns(rows + comments, count - comments, block.divides, draft);
    }
    free(rows);
    return status == DPZ_OK ? build_puzzle(draft, puzzle) : status;
}

/* "=== Week 3 ===" has equals signs, but is a heading. */
static bool has_equation(Glyphs line) {
    bool is_heading = line.count > 1 && line.at->kind == '=' &&
                      (line.at[1].kind == '=' || line.at[line.count - 1].kind == '=');
    line.count = glyphs_find(line, "{");
    return glyphs_have(line, "=") && !is_heading;
}

/* DPZ_END means that the line holds no puzzle. */
static dpz_status read_uncommented(dpz_reader *reader, Glyphs line, Puzzle **puzzle,
                                   dpz_error *error) {
    if (reader->after_triple && glyphs_spell(line, "0"))
        return DPZ_END; /* the end mark of contest input */
    Glyphs bare = glyphs_slice(line, numbering_length(line), glyphs_find(line, "{"));
    bool is_triple = is_contest_triple(bare);
    if (!has_equation(line) && !is_triple && !looks_like_puzzle(line) && !glyphs_have(line, "{"))
        return DPZ_END;
    reader->after_triple = is_triple;
    Draft *draft = new_draft(reader, error);
    if (line.at->kind == '{')
        return refuse_at(line.at, error, "rules in braces go at the end of their puzzle's line");
    dpz_status status = read_one_line(line, draft);
    return status == DPZ_OK ? build_puzzle(draft, puzzle) : status;
}

static bool may_start_comment(Glyphs line, int at) {
    return line.at[at].kind == '#' && (at == 0 || line.at[at].spaced ||
                                       (line.at[at - 1].kind != '#' && at + 1 < line.count &&
                                        line.at[at + 1].kind == GLYPH_LETTER));
}

/* A line that starts with # is a comment, unless it is plainly a puzzle with # for its blanks. */
static bool is_comment(Glyphs line) {
    int hashes = 0;
    while (hashes < line.count && line.at[hashes].kind == '#')
        hashes++;
    return hashes == line.count || !has_equation(line) || glyphs_have(line, "?B_A") ||
           line.at[hashes].kind == '*' ||
           (line.at[hashes].spaced && !is_one_of(&line.at[hashes], "+-x/X"));
}

/* A # may be a blank or start a comment. The whole line is tried first, then shorter parts. */
static dpz_status read_line(dpz_reader *reader, Glyphs line, Puzzle **puzzle, dpz_error *error) {
    bool commented_out = line.count && line.at->kind == '#' && is_comment(line);
    dpz_status whole = read_uncommented(reader, line, puzzle, error);
    int first = 0;
    while (first < line.count && (!first || !may_start_comment(line, first)))
        first++;
    for (int cut = line.count - 1, tries = 0;
         cut >= first && whole != DPZ_OK && whole != DPZ_NO_MEMORY; cut--) {
        if (!may_start_comment(line, cut) || (++tries > MOST_COMMENT_TRIES && cut > first))
            continue;
        dpz_error shorter;
        Glyphs part = glyphs_slice(line, 0, cut);
        dpz_status status = read_uncommented(reader, part, puzzle, &shorter);
        bool is_better_reason =
            status == DPZ_BAD_INPUT && has_equation(part) && may_be_cell(&part.at[cut - 1]);
        if (status == DPZ_NO_MEMORY || is_better_reason)
            *error = shorter;
        if (status == DPZ_OK || status == DPZ_NO_MEMORY || is_better_reason)
            whole = status;
        else if (status == DPZ_END && !glyphs_have(part, "0?B_*"))
            whole = DPZ_END; /* a title with a comment */
    }
    return commented_out && whole == DPZ_BAD_INPUT ? DPZ_END : whole;
}

/* The rows below a line that could not be read may be the rest of its puzzle. Read without it,
 * they would be another puzzle. */
static void skip_broken_columns(dpz_reader *reader) {
    int end = reader->next;
    bool ruled = false;
    for (; end < reader->lines.count; end++) {
        LineKind kind = (LineKind)reader->lines.items[end].kind;
        if (kind == LINE_EMPTY || kind == LINE_OTHER)
            break;
        ruled |= kind == LINE_RULED;
    }
    if (ruled)
        reader->next = end;
}

static dpz_status read_next_line(dpz_reader *reader, Puzzle **puzzle, dpz_error *error) {
    int index = reader->next++;
    const Line *line = &reader->lines.items[index];
    if (line->length > LONGEST_LINE)
        return refuse(error, "this line is past the limit of %d bytes", LONGEST_LINE);
    reader->glyphs.count = 0;
    if (line->kind == LINE_RULED || line->kind == LINE_UNDERSCORES)
        return DPZ_END;
    if (!decode_line(reader, index))
        return out_of_memory(error);
    Glyphs glyphs = glyphs_of(&reader->glyphs);
    dpz_status status = read_line(reader, glyphs, puzzle, error);
    if (status == DPZ_BAD_INPUT && line->kind == LINE_OTHER && !has_equation(glyphs) &&
        reader->next >= reader->block.end)
        skip_broken_columns(reader);
    return status;
}

static dpz_status read_next(dpz_reader *reader, Puzzle **puzzle, dpz_error *error) {
    dpz_status status = DPZ_END;
    int first = 0;
    while (status == DPZ_END && reader->next < reader->lines.count) {
        first = reader->next;
        if (first >= reader->block.end && reader->lines.items[first].kind != LINE_EMPTY)
            reader->block = find_block(reader->lines.items, reader->lines.count, first);
        if (first == reader->block.first && first < reader->block.end) {
            reader->next = reader->block.end;
            status = read_block(reader, reader->block, puzzle, error);
        } else {
            status = read_next_line(reader, puzzle, error);
        }
    }
    if (*puzzle)
        (*puzzle)->line = first + 1;
    if (status == DPZ_BAD_INPUT && !error->line) {
        error->line = first + 1;
        error->column = 1;
    }
    return status;
}

dpz_status dpz_reader_next(dpz_reader *reader, dpz_puzzle **puzzle, dpz_error *error) {
    error = error ? error : &(dpz_error){0};
    *puzzle = NULL;
    locale_t callers = uselocale(reader->locale);
    dpz_status status = read_next(reader, puzzle, error);
    if (status == DPZ_BAD_INPUT) {
        const Line *line = &reader->lines.items[error->line - 1];
        quote_line(reader->text + line->start, line->length, error);
    }
    uselocale(callers);
    return status;
}

dpz_status dpz_parse(const char *text, const dpz_options *options, dpz_puzzle **puzzle,
                     dpz_error *error) {
    dpz_reader *reader = NULL;
    dpz_puzzle *second = NULL;
    *puzzle = NULL;
    dpz_status status = dpz_reader_new(text, strlen(text), options, &reader, error);
    if (status == DPZ_OK && (status = dpz_reader_next(reader, puzzle, error)) == DPZ_END)
        status = refuse(error, "no puzzle found; write one as in '7 x ** = 8*'");
    if (status == DPZ_OK)
        status = dpz_reader_next(reader, &second, error);
    if (second)
        status = refuse_at(&(Glyph){.line = second->line, .column = 1}, error,
                           "a second puzzle starts here; give only one");
    if (status != DPZ_END) {
        dpz_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    dpz_puzzle_free(second);
    dpz_reader_free(reader);
    return status == DPZ_END ? DPZ_OK : status;
}
