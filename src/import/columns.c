#include "import/columns.h"
#include "base/unicode.h"
#include "import/numbers.h"
#include "import/words.h"

#include <stdlib.h>
#include <string.h>

void add_number(Columns *columns, Sign sign, Glyphs cells) {
    if (sign)
        draft_add_sign(columns->draft, sign, cells.at);
    for (int i = 0; i < cells.count; i++) {
        Glyph cell = cells.at[i];
        cell.spaced = false;
        draft_add(columns->draft, cell);
    }
}

void add_missing_rows(Columns *columns, Sign *separator, int count, const Glyph *place) {
    for (; count > 0; count--, *separator = SIGN_COMMA) {
        draft_add_sign(columns->draft, *separator, place);
        draft_add_sign(columns->draft, SIGN_MINUS, place);
    }
}

Glyphs without_leading_zeros(Glyphs cells) {
    while (cells.count && is_zero(cells.at))
        cells = glyphs_from(cells, 1);
    return cells;
}

Glyphs without_point(Columns *columns, Glyphs cells) {
    Glyphs copy = {columns->room, 0};
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].kind != GLYPH_POINT)
            copy.at[copy.count++] = cells.at[i];
    columns->room += copy.count;
    return copy;
}

Glyphs significant_digits(Columns *columns, Glyphs cells) {
    Glyphs digits = without_point(columns, cells);
    return digits.count < cells.count && without_leading_zeros(digits).count
               ? without_leading_zeros(digits)
               : digits;
}

int place_under(const Columns *columns, Glyphs number, Glyphs ruler) {
    for (int place = 0; place < ruler.count; place++)
        if (ruler.at[ruler.count - 1 - place].right[columns->wide] ==
            last_of(number)->right[columns->wide])
            return place;
    return NONE;
}

/* Closes the gaps too, so that places are evenly spaced from the right. */
static void drop_thousands_commas(Glyphs *cells) {
    int kept = cells->count;
    for (int i = cells->count - 1, shift = 0; i >= 0; i--) {
        Glyph glyph = cells->at[i];
        shift += glyph.kind == GLYPH_COMMA ? 1 + glyph.full_width : 0;
        glyph.right[0] += shift;
        glyph.right[1] += shift;
        if (glyph.kind != GLYPH_COMMA)
            cells->at[--kept] = glyph;
    }
    *cells = glyphs_from(*cells, kept);
}

static dpz_status tidy_number(Columns *columns, Glyphs *cells) {
    if (!cells->count)
        return DPZ_OK;
    /* Signs that are listed in prose count as letters of its words, but are no cells. */
    for (Glyph *cell = cells->at; cell <= last_of(*cells); cell++)
        if (cell->kind == GLYPH_LETTER && !(traits_of(cell->typed) & TRAIT_LETTER) &&
            cell->speech == IN_PROSE)
            return refuse_at(
                cell, columns->draft->reporter,
                PHRASE(MSG_ERROR_SLIP_IN_NUMBER, as_text(quoted((Glyphs){cell, 1}).text)));
    cells->at = memcpy(columns->room, cells->at, sizeof(Glyph) * (size_t)cells->count);
    columns->room += cells->count;
    drop_thousands_commas(cells);
    for (int i = 0; columns->has_points && i < cells->count; i++)
        cells->at[i].kind = cells->at[i].kind == GLYPH_DOT ? GLYPH_POINT : cells->at[i].kind;
    columns->wide |= last_of(*cells)->on_full_width_line;
    for (int i = 1; i < cells->count; i++)
        if (cells->at[i].tabs > 1 && !columns->has_points)
            return refuse_at(&cells->at[i], columns->draft->reporter,
                             PHRASE(MSG_ERROR_EMPTY_CELL_BEFORE));
    return DPZ_OK;
}

static dpz_status take_bracket(Columns *columns, Bracket bracket) {
    Glyphs *numbers[] = {&bracket.divisor, &bracket.dividend, &bracket.quotient};
    dpz_status status = DPZ_OK;
    for (int i = 0; i < COUNT_OF(numbers) && status == DPZ_OK; i++)
        status = tidy_number(columns, numbers[i]);
    columns->bracket = bracket;
    return status;
}

static dpz_status take_row(Columns *columns, Row row, Row *place) {
    dpz_status status = tidy_number(columns, &row.cells);
    if (status == DPZ_OK)
        status = tidy_number(columns, &row.remainder);
    *place = row;
    return status;
}

static bool is_in(Glyphs glyphs, const Glyph *glyph) {
    return glyphs.count && glyph >= glyphs.at && glyph <= last_of(glyphs);
}

/* The clues of a row must reach the puzzle. The rest of it, such as a sign or padding, is layout.
 */
static void claim_layout(const Line *line) {
    Glyphs body = line->body;
    for (int i = 0; i < body.count; i++) {
        const Glyph *glyph = &body.at[i];
        if (!(glyph->kind & CLUES) || is_zero(glyph) ||
            !(is_in(line->row.cells, glyph) || is_in(line->row.unit, glyph)) ||
            !(line->shapes & SHAPE_ROW))
            claim(glyphs_slice(body, i, i + 1));
    }
    claim(glyphs_from(line->glyphs, body.count + line->remark.count + line->braces.count));
}

static void leave_title_out(Draft *draft, const Line *line) {
    bool is_plain = line->shapes & SHAPE_LABEL || line->glyphs.at->kind == GLYPH_HASH ||
                    (line->shapes & SHAPE_DAMAGED && is_capitalized(line->body) &&
                     !find_blank_in_number(line->glyphs));
    if (is_plain)
        claim(line->glyphs);
    else
        draft_leave_out(draft, MSG_NOTE_ROW_AS_TITLE, line->glyphs);
}

static dpz_status take_line(Columns *columns, const Line *line, LinePart part) {
    if (part != PART_TITLE && part != PART_CARRIES)
        claim_layout(line);
    switch (part) {
    case PART_OPERAND:
        return take_row(columns, line->row, &columns->operands[columns->operand_count++]);
    case PART_WORKING:
        return take_row(columns, line->row, &columns->working[columns->working_count++]);
    case PART_RESULT:
        return take_row(columns, line->row, &columns->result);
    case PART_BRACKET:
        return take_bracket(columns, line->bracket);
    case PART_TITLE:
        leave_title_out(columns->draft, line);
        return DPZ_OK;
    case PART_CARRIES:
        draft_leave_out(columns->draft, MSG_NOTE_ROW_AS_CARRIES, line->glyphs);
        return DPZ_OK;
    default:
        return DPZ_OK;
    }
}

static dpz_status refuse_slip(const Line *line, Reporter reporter) {
    Glyph slip = *find_slip(line);
    Quotation text = quoted((Glyphs){&slip, 1});
    if (slip.kind & STRANGERS)
        return refuse_strangers((Glyphs){&slip, 1}, STRANGERS, reporter);
    if (line->shapes & SHAPE_RULED)
        return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_SLIP_IN_RULED_LINE, as_text(text.text)));
    if (may_be_cell(&slip))
        return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_TWO_NUMBERS_IN_ROW));
    return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_SLIP_IN_NUMBER, as_text(text.text)));
}

typedef struct {
    Line *const *at;
    const LinePart *parts;
    int count;
} Lines;

/* A slip explains whatever else is wrong with a puzzle's shape, so it comes first. */
static dpz_status refuse_slips(Lines lines, bool has_points, Reporter reporter) {
    const Line *damaged = NULL;
    int units = 0;
    for (int at = 0; at < lines.count; at++)
        units += glyphs_count(lines.at[at]->body, GLYPH_UNIT);
    for (int at = 0; at < lines.count; at++) {
        const Line *line = lines.at[at];
        if (units == 1 && line->row.unit.count && line->row.unit.at->kind == GLYPH_UNIT)
            return refuse_slip(line, reporter);
        if (lines.parts[at] == PART_TITLE || !(line->shapes & SHAPE_DAMAGED))
            continue;
        if (glyphs_have(line->body, STRANGERS))
            return refuse_slip(line, reporter);
        /* A row may leave a gap where other rows have their point. */
        bool is_whole = has_points && line->shapes & SHAPE_ROW && !line->row.remainder.count &&
                        glyphs_are(line->row.cells, MAYBE_CELLS);
        damaged = damaged || is_whole ? damaged : line;
    }
    return damaged ? refuse_slip(damaged, reporter) : DPZ_OK;
}

/* Only the top row has the puzzle's number. Lower down, "3. 1 4" is more likely a decimal. */
static dpz_status refuse_lower_labels(Lines lines, Reporter reporter) {
    bool is_top = true;
    for (int at = 0; at < lines.count; at++) {
        const Line *line = lines.at[at];
        if (lines.parts[at] == PART_TITLE || lines.parts[at] == PART_RULED)
            continue;
        if (!is_top && line->row.numbered && lines.parts[at] != PART_BRACKET)
            return refuse_at(line->text.at - 1, reporter,
                             PHRASE(line->text.at[-1].kind == GLYPH_DOT ? MSG_ERROR_AMBIGUOUS_DOT
                                                                        : MSG_ERROR_STRAY_ROW));
        is_top = false;
    }
    return DPZ_OK;
}

static bool has_points(Draft *draft, Lines lines) {
    bool has_dot = false;
    for (int at = 0; at < lines.count; at++) {
        Glyphs number =
            lines.parts[at] == PART_BRACKET ? lines.at[at]->text : lines.at[at]->row.cells;
        if (lines.parts[at] == PART_RULED || lines.parts[at] == PART_TITLE)
            continue;
        if (!may_be_points(number))
            return false;
        has_dot |= glyphs_have(number, GLYPH_DOT);
    }
    return has_dot && !suppose(draft, DOTS_AS_BLANKS);
}

/* 余 may be a letter, so only in a division is it known to mark the remainder, as on one line. */
static void split_worded_remainder(Columns *columns, bool divides) {
    for (int i = 0; i < columns->operand_count; i++)
        divides |= columns->operands[i].sign &&
                   columns->operands[i].sign->kind & (GLYPH_DIVIDE | GLYPH_COLON);
    Row *result = &columns->result;
    Glyphs *quotient = result->cells.count ? &result->cells : &columns->bracket.quotient;
    for (int at = 1; divides && !result->remainder.count && at < quotient->count; at++) {
        int mark = ideographic_mark_length(glyphs_from(*quotient, at));
        if (mark) {
            result->remainder = glyphs_from(*quotient, at + mark);
            claim(glyphs_slice(*quotient, at, at + mark));
            quotient->count = at;
        }
    }
}

/* Among spaced cells, a place that is left empty may be meant as a blank. */
static dpz_status refuse_empty_places(const Columns *columns) {
    Glyphs ruler = columns->result.cells;
    for (int row = 0; row < columns->operand_count && !columns->has_points; row++) {
        Glyphs cells = columns->operands[row].cells;
        for (int at = 1; at < cells.count && ruler.count; at++) {
            if (!cells.at[at].far_apart || last_of(ruler)->far_apart)
                continue;
            int right = place_under(columns, glyphs_slice(cells, 0, at + 1), ruler);
            if (right != NONE &&
                place_under(columns, glyphs_slice(cells, 0, at), ruler) > right + 1 &&
                last_of(ruler)->spaced)
                return refuse_at(&cells.at[at], columns->draft->reporter,
                                 PHRASE(MSG_ERROR_EMPTY_CELL_BEFORE));
        }
    }
    return DPZ_OK;
}

static dpz_status read_parts(Columns *columns, Lines lines) {
    Draft *draft = columns->draft;
    dpz_status status = refuse_lower_labels(lines, draft->reporter);
    for (int at = 0; at < lines.count && status == DPZ_OK; at++)
        if ((status = take_line(columns, lines.at[at], lines.parts[at])) == DPZ_OK)
            status = take_braces(draft, lines.at[at]->braces);
    if (status != DPZ_OK || (status = refuse_empty_places(columns)) != DPZ_OK)
        return status;
    for (int i = 0; i < columns->working_count; i++)
        columns->working[i].cells = significant_digits(columns, columns->working[i].cells);
    bool divides = columns->bracket.dividend.count;
    split_worded_remainder(columns, divides);
    status = divides ? read_division(columns) : read_operation(columns);
    Glyphs line = glyphs_of(&draft->glyphs);
    if (status == DPZ_OK && (status = take_units(draft, &line)) == DPZ_OK)
        status = refuse_strangers(line, GLYPH_UNIT, draft->reporter);
    draft->glyphs.count = line.count;
    draft->in_columns = true;
    return status;
}

/* A slip counts for more than a fault in the layout, unless that is a foreign one. */
static dpz_status lay_out_and_read(Columns *columns, Line *const *at, int count, LinePart *parts) {
    Draft *draft = columns->draft;
    Lines lines = {at, parts, count};
    dpz_status status = find_parts(draft, at, count, parts);
    columns->has_points = has_points(draft, lines);
    bool is_foreign = false;
    for (int i = 0; i < count && status != DPZ_OK; i++)
        is_foreign |= at[i]->shapes & SHAPE_BRACKET &&
                      (at[i]->setting.refusal || glyphs_have(at[i]->body, GLYPH_BAR));
    if (!is_foreign && refuse_slips(lines, columns->has_points, draft->reporter) != DPZ_OK)
        return DPZ_BAD_INPUT;
    return status == DPZ_OK ? read_parts(columns, lines) : status;
}

dpz_status read_columns(Draft *draft, Line *const *lines, int count) {
    int glyphs = 0;
    for (int at = 0; at < count; at++)
        glyphs += lines[at]->glyphs.count;
    Row *rows = malloc((size_t)count * (2 * sizeof *rows + sizeof(LinePart)));
    draft->spare.count = 0;
    dpz_status status =
        rows && LIST_RESERVE(&draft->spare, 3 * glyphs)
            ? lay_out_and_read(&(Columns){draft, rows, rows + count, .room = draft->spare.items},
                               lines, count, (LinePart *)(rows + 2 * count))
            : out_of_memory(draft->reporter);
    free(rows);
    return status;
}
