#include "notation/shapes.h"
#include "notation/furniture.h"
#include "notation/numbers.h"
#include "puzzle/puzzle.h"

enum { LONGEST_ROW = 4 * MOST_DIGITS }; /* in glyphs; a longer line gets no second look */

/* The index of the first glyph that cannot be part of a number, or the count. */
static int first_misfit(Glyphs cells) {
    int at = 0;
    while (at < cells.count && (may_be_cell(&cells.at[at]) || is_thousands_comma(cells, at)))
        at++;
    return at;
}

static bool is_number(Glyphs cells) {
    return cells.count && first_misfit(cells) == cells.count && !misplaced_space(cells);
}

static bool is_whole(Row row) {
    return is_number(row.cells) && (!row.remainder.count || is_number(row.remainder));
}

static bool split_remainder(Glyphs glyphs, Row *row) {
    for (int i = 1; i < smaller(glyphs.count, MOST_DIGITS + 2) && may_be_cell(&glyphs.at[i - 1]);
         i++) {
        const Glyph *glyph = &glyphs.at[i];
        bool may_be_mark =
            glyph->spaced || !(glyph->kind & (GLYPH_LETTER | GLYPH_DOT)) ||
            (glyph->full_width && glyph[-1].kind != GLYPH_LETTER && i + 2 < glyphs.count);
        int mark = may_be_mark ? remainder_mark_length(glyphs, i, false) : 0;
        if (mark &&
            (mark > 1 || !is_number(glyphs) || (glyph->lower_case && stands_out(glyphs, i)))) {
            row->cells = glyphs_slice(glyphs, 0, i);
            row->remainder = glyphs_from(glyphs, i + mark);
            return true;
        }
    }
    return false;
}

/* A star or an x is a sign here only if it cannot be a cell. */
static int leading_sign_length(Glyphs glyphs) {
    if (glyphs.count < 2)
        return 0;
    if (glyphs.at->kind & OPERATORS)
        return glyphs.count > 2 && glyphs.at[1].kind == GLYPH_CLOSE ? 2 : 1;
    return glyphs.at->kind == GLYPH_EQUALS ||
           (glyphs.at->kind & MAYBE_TIMES && glyphs.at[1].spaced &&
            (misplaced_space(glyphs) || glyphs.at[1].tabs > 1 ||
             (glyphs.at[1].far_apart && !last_of(glyphs)->spaced)));
}

static Row split_row(Glyphs glyphs) {
    Row row = {0};
    glyphs.count -= glyphs.count > 1 && last_of(glyphs)->kind == GLYPH_EQUALS;
    /* "x R15" is a sign and a number, where "x R 15" is a quotient and its remainder. */
    bool is_multiplier = glyphs.count > 2 && glyphs.at->kind == GLYPH_EX &&
                         glyphs.at[1].typed == 'R' && glyphs.at[1].spaced && !glyphs.at[2].spaced;
    if (!is_multiplier && split_remainder(glyphs, &row))
        return row;
    int sign = leading_sign_length(glyphs);
    if (sign)
        row.sign = glyphs.at;
    else if (glyphs.count > 1 && last_of(glyphs)->kind & OPERATORS)
        row.sign = &glyphs.at[--glyphs.count];
    row.sign_trails = row.sign && !sign;
    row.cells = glyphs_from(glyphs, sign);
    return row;
}

static Row split_numbered_row(Glyphs glyphs) {
    Row row = split_row(glyphs);
    int label = numbering_length(glyphs);
    if (!label || (is_whole(row) && (glyphs.count == label + 1 || last_of(glyphs)->spaced) &&
                   !glyphs.at[label].far_apart))
        return row;
    row = split_row(glyphs_from(glyphs, label));
    row.numbered = true;
    return row;
}

static bool split_bracket(Glyphs glyphs, Bracket *bracket) {
    int at = glyphs_find(glyphs, DIVISION_BRACKETS), end = glyphs_find(glyphs, GLYPH_OPEN);
    if (at >= end)
        return false;
    *bracket = (Bracket){glyphs_slice(glyphs, 0, at), glyphs_slice(glyphs, at + 1, end),
                         glyphs_from(glyphs, smaller(end + 1, glyphs.count))};
    return is_number(bracket->divisor) && is_number(bracket->dividend) &&
           (!bracket->quotient.count || is_number(bracket->quotient));
}

/* A ruled line may start with a sign or a corner. */
static bool is_ruled(Glyphs glyphs, Kinds slips) {
    bool has_corner = glyphs.count > 2 && glyphs.at->kind & (GLYPH_PLUS | GLYPH_BAR);
    return glyphs_have(glyphs, RULE_STROKES) &&
           glyphs_are(glyphs_from(glyphs, has_corner), RULE_STROKES | slips);
}

/* Numbering, perhaps with stars for the difficulty. */
static bool is_label(Glyphs glyphs) {
    int at = glyphs.at->kind == GLYPH_BULLET ? 1 : label_length(glyphs);
    while (at < glyphs.count && (glyphs.at[at].code == L'★' || glyphs.at[at].code == L'☆'))
        at++;
    return at == glyphs.count;
}

static unsigned whole_roles(Line *line) {
    Glyphs body = line->body;
    if (!body.count)
        return line->rules.count ? MAY_BE_RULES : 0;
    if (is_ruled(body, 0))
        return MAY_BE_RULED;
    line->row = split_numbered_row(body);
    int label = numbering_length(body);
    bool is_bracket = split_bracket(body, &line->bracket) ||
                      (label && split_bracket(glyphs_from(body, label), &line->bracket));
    return (is_whole(line->row) ? MAY_BE_ROW : 0) | (is_bracket ? MAY_BE_BRACKET : 0) |
           (glyphs_are(body, GLYPH_UNDERSCORE) ? MAY_BE_RULED : 0) |
           (is_label(body) ? MAY_BE_LABEL : 0);
}

static bool has_inner_operator(Glyphs cells) {
    for (int i = 1; i + 1 < cells.count; i++)
        if (cells.at[i].kind & (OPERATORS | GLYPH_EX) && cells.at[i].spaced &&
            cells.at[i + 1].spaced && misplaced_space(cells))
            return true;
    return false;
}

/* What is neither an equation nor a sentence may be part of a puzzle, with a slip in it. */
static unsigned damaged_roles(Line *line) {
    Glyphs body = line->body, cells = line->row.cells;
    bool has_stranger = glyphs_have(body, STRANGERS);
    if (body.count > LONGEST_ROW)
        return 0;
    bool is_signed_slip = body.count == 2 && body.at[1].spaced;
    if ((is_ruled(body, STRANGERS) && !is_signed_slip) ||
        2 * glyphs_count(body, RULE_STROKES) > body.count + 1)
        return has_stranger || !glyphs_have(body, GLYPH_EQUALS | LETTERS) ? MAY_BE_RULED : 0;
    if (body.at->kind & STRANGERS && last_of(body)->kind == GLYPH_CLOSE_RULES)
        return MAY_BE_RULES;
    bool is_text =
        glyphs_have(cells, GLYPH_EQUALS) || (last_of(body)->typed == L'。' && has_words(body)) ||
        count_words(cells) >
            1 + has_stranger + (has_stranger && glyphs_have(cells, DIVISION_BRACKETS)) ||
        has_inner_operator(cells) || is_contest_triple(glyphs_from(body, numbering_length(body)));
    return is_text ? 0 : MAY_BE_ROW;
}

void find_roles(Line *line) {
    Glyphs text = glyphs_slice(line->glyphs, 0, row_comment_start(line->glyphs));
    if (!text.count)
        text = line->glyphs;
    line->rules = glyphs_from(text, glyphs_find(text, GLYPH_OPEN_RULES));
    line->body = glyphs_slice(text, 0, text.count - line->rules.count);
    line->roles = whole_roles(line);
    line->refusal = foreign_layout(line->body);
    if (line->roles || line->refusal || line->body.count > LONGEST_ROW)
        return;
    int label = numbering_length(line->body);
    int remark = label + remark_start(glyphs_from(line->body, label), true);
    if (remark < line->body.count) {
        line->remark = glyphs_from(line->body, remark);
        line->body.count = remark;
        line->roles = whole_roles(line);
    }
    if (!line->roles && (line->roles = damaged_roles(line))) {
        line->roles |= IS_DAMAGED;
        line->row.numbered = false; /* "2) 1&4" may as well be a division */
    }
}

const Glyph *find_slip(const Line *line) {
    Glyphs body = line->body, cells = line->row.cells;
    if (glyphs_have(body, STRANGERS))
        return &body.at[glyphs_find(body, STRANGERS)];
    if (line->roles & MAY_BE_RULED)
        return &body.at[glyphs_find(body, ~RULE_STROKES)];
    cells = is_number(cells) ? line->row.remainder : cells;
    int misfit = first_misfit(cells);
    return cells.count ? &cells.at[misfit < cells.count ? misfit : misplaced_space(cells)]
                       : body.at;
}
