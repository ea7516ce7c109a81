#include "notation/columns.h"
#include "notation/furniture.h"
#include "notation/numbers.h"

#include <stdlib.h>
#include <string.h>

void add_number(Columns *columns, Kinds sign, Glyphs cells) {
    if (sign)
        draft_add_sign(columns->draft, sign, cells.at);
    for (int i = 0; i < cells.count; i++) {
        Glyph cell = cells.at[i];
        cell.spaced = false;
        draft_add(columns->draft, cell);
    }
}

void add_missing_rows(Columns *columns, Kinds *separator, int count, const Glyph *place) {
    for (; count > 0; count--, *separator = GLYPH_COMMA) {
        draft_add_sign(columns->draft, *separator, place);
        draft_add_sign(columns->draft, GLYPH_MINUS, place);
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

static dpz_status take_line(Columns *columns, Line *line) {
    Draft *draft = columns->draft;
    dpz_status status = take_rules(&(Glyphs){line->rules.at, line->rules.count}, draft);
    if (status != DPZ_OK)
        return status;
    if (line->part != PART_HEADING && line->part != PART_CARRIES)
        draft_note_unread(draft, line->remark);
    switch (line->part) {
    case PART_OPERAND:
        return take_row(columns, line->row, &columns->operands[columns->operand_count++]);
    case PART_WORKING:
        return take_row(columns, line->row, &columns->working[columns->working_count++]);
    case PART_RESULT:
        return take_row(columns, line->row, &columns->result);
    case PART_BRACKET:
        return take_bracket(columns, line->bracket);
    case PART_STRAY:
        return refuse_at(line->body.count ? line->body.at : line->glyphs.at, draft->reporter,
                         PHRASE(MSG_ERROR_STRAY_ROW));
    case PART_HEADING:
        if (!(line->roles & MAY_BE_LABEL) &&
            !(line->roles & IS_DAMAGED && is_capitalized(line->body)) &&
            line->glyphs.at->kind != GLYPH_HASH)
            draft_note(draft, PHRASE(MSG_NOTE_ROW_AS_TITLE, as_text(quoted(line->glyphs).text)));
        break;
    case PART_CARRIES:
        draft_note(draft, PHRASE(MSG_NOTE_ROW_AS_CARRIES, as_text(quoted(line->glyphs).text)));
        break;
    case PART_RULED:
        break;
    }
    return DPZ_OK;
}

static dpz_status refuse_slip(const Line *line, Reporter reporter) {
    Glyph slip = *find_slip(line);
    Quotation text = quoted((Glyphs){&slip, 1});
    if (slip.kind & STRANGERS)
        return refuse_strangers((Glyphs){&slip, 1}, STRANGERS, reporter);
    if (line->roles & MAY_BE_RULED)
        return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_SLIP_IN_RULED_LINE, as_text(text.text)));
    if (may_be_cell(&slip))
        return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_TWO_NUMBERS_IN_ROW));
    return refuse_at(&slip, reporter, PHRASE(MSG_ERROR_SLIP_IN_NUMBER, as_text(text.text)));
}

/* Only the top row has the puzzle's number. Lower down, "3. 1 4" is more likely a decimal. */
static const Glyph *misplaced_label(Page *page, Block block) {
    bool is_top = true;
    for (int at = 0; at < block.end; at++) {
        const Line *line = page_line(page, at);
        bool is_row =
            line->part == PART_OPERAND || line->part == PART_WORKING || line->part == PART_RESULT;
        int label = is_row && !is_top && line->row.numbered ? numbering_length(line->body) : 0;
        if (label && line->body.at[label - 1].kind == GLYPH_DOT)
            return &line->body.at[label - 1];
        is_top &= !is_row && line->part != PART_BRACKET;
    }
    return NULL;
}

/* A slip explains whatever else is wrong with a block's shape, so it comes first. */
static dpz_status refuse_faults(Page *page, Block block, bool has_points, Reporter reporter) {
    const Line *culprit = page_line(page, block.culprit), *damaged = NULL;
    if (block.kind == BLOCK_BROKEN &&
        (culprit->refusal || block.refusal == MSG_ERROR_FRENCH_DIVISION))
        return refuse_at(culprit->glyphs.at, reporter, PHRASE(block.refusal));
    for (int at = 0; at < block.end; at++) {
        const Line *line = page_line(page, at);
        if (line->part == PART_HEADING)
            continue;
        if (line->roles & IS_DAMAGED && glyphs_have(line->body, STRANGERS))
            return refuse_slip(line, reporter);
        if (refuse_strangers(line->rules, STRANGERS, reporter) != DPZ_OK)
            return DPZ_BAD_INPUT;
        /* A row may leave a gap where other rows have their point. */
        bool is_whole = !(line->roles & IS_DAMAGED) ||
                        (has_points && line->roles & MAY_BE_ROW && !line->row.remainder.count &&
                         glyphs_are(line->row.cells, MAYBE_CELLS));
        damaged = damaged || is_whole ? damaged : line;
    }
    if (damaged)
        return refuse_slip(damaged, reporter);
    if (block.kind == BLOCK_BROKEN)
        return refuse_at(culprit->glyphs.at, reporter, PHRASE(block.refusal));
    const Glyph *dot = misplaced_label(page, block);
    return dot ? refuse_at(dot, reporter, PHRASE(MSG_ERROR_AMBIGUOUS_DOT)) : DPZ_OK;
}

static bool has_points(Page *page, Block block) {
    bool has_dot = false;
    for (int at = 0; at < block.end; at++) {
        const Line *line = page_line(page, at);
        Glyphs number = line->part == PART_BRACKET ? line->body : line->row.cells;
        if (line->part == PART_RULED || line->part == PART_HEADING)
            continue;
        if (!may_be_points(number))
            return false;
        has_dot |= glyphs_have(number, GLYPH_DOT);
    }
    return has_dot;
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
            quotient->count = at;
        }
    }
}

dpz_status read_columns(Page *page, Block block, Draft *draft) {
    Columns columns = {draft, .has_points = !draft->dots_are_blanks && has_points(page, block)};
    draft->has_tried_points |= columns.has_points;
    dpz_status status = refuse_faults(page, block, columns.has_points, draft->reporter);
    if (status != DPZ_OK)
        return status;
    Row *rows = calloc(2 * (size_t)block.end, sizeof *rows);
    int glyphs = 0;
    for (int at = 0; at < block.end; at++)
        glyphs += page_line(page, at)->glyphs.count;
    draft->spare.count = 0;
    if (!rows || !LIST_RESERVE(&draft->spare, 2 * glyphs)) {
        free(rows);
        return out_of_memory(draft->reporter);
    }
    columns.operands = rows;
    columns.working = rows + block.end;
    columns.room = draft->spare.items;
    draft->in_columns = true;
    for (int at = 0; at < block.end && status == DPZ_OK; at++)
        status = take_line(&columns, page_line(page, at));
    for (int i = 0; i < columns.working_count && status == DPZ_OK; i++)
        columns.working[i].cells = significant_digits(&columns, columns.working[i].cells);
    if (status == DPZ_OK)
        split_worded_remainder(&columns, block.kind == BLOCK_DIVISION);
    if (status == DPZ_OK)
        status = block.kind == BLOCK_DIVISION ? read_division(&columns) : read_operation(&columns);
    free(rows);
    return status;
}
