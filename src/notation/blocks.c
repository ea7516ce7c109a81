/* A puzzle in columns is found by its anchor: the first sign, ruled line or division bracket below
 * some rows. Empty lines part puzzles, unless a puzzle is double-spaced or is not yet whole. A line
 * with a slip in it keeps its role, so that the slip is the only thing to report. */
#include "notation/blocks.h"
#include "notation/furniture.h"

enum { MOST_ROWS_ABOVE_MARK = 6 }; /* of a layout that cannot be read */

#define IN_COLUMNS (MAY_BE_ROW | MAY_BE_RULED | MAY_BE_BRACKET | MAY_BE_RULES)

/* A row of three spaced cells looks like one too, but is indented. */
static bool is_triple(Page *page, int at) {
    Glyphs body = page_line(page, at)->body;
    return is_contest_triple(glyphs_from(body, numbering_length(body))) &&
           !(body.at->spaced && may_be(page, at, MAY_BE_ROW));
}

static bool has_slip(Page *page, int at) {
    return may_be(page, at, IS_DAMAGED) && glyphs_have(page_line(page, at)->body, STRANGERS);
}

/* What a broken puzzle still has below would be misread by itself, so it takes all of that. */
static Block with_the_rest(Page *page, Block block) {
    for (; gap_above(page, block.end) <= block.spacing; block.end++) {
        Line *line = page_line(page, block.end);
        if (line->roles & IN_COLUMNS ? line->row.numbered && !(line->roles & MAY_BE_BRACKET)
                                     : !block.refusal || has_equation(line->glyphs) ||
                                           has_words(line->glyphs) || line->roles)
            break;
        line->part = PART_STRAY;
    }
    return block;
}

static Glyphs top_number(Page *page, Block block) {
    for (int at = block.first; at < block.end; at++) {
        const Line *line = page_line(page, at);
        if (line->part == PART_OPERAND || line->part == PART_BRACKET)
            return line->part == PART_OPERAND ? line->row.cells : line->bracket.dividend;
    }
    return (Glyphs){0};
}

/* Whether it is the top of a double-spaced puzzle. */
static bool is_spaced_out(Page *page, int at) {
    return gap_above(page, at + 1) == 1 && may_be(page, at + 1, MAY_BE_ROW | MAY_BE_RULED) &&
           gap_above(page, at + 2) > 0 && may_be(page, at + 2, IN_COLUMNS);
}

static bool has_stray_row(Page *page, Block block) {
    const Line *line = page_line(page, block.end);
    return gap_above(page, block.end) <= block.spacing && line->roles & MAY_BE_ROW &&
           !(line->roles & MAY_BE_LABEL) && !starts_puzzle(page, block.end, ANY_SIGN) &&
           (line->row.sign || !sign_at(page, block.end + 1)) &&
           !is_heading(line, top_number(page, block)) &&
           (line->row.sign || looks_like_puzzle(line->body)) && !is_triple(page, block.end) &&
           (line->row.sign || (!block.spacing && !is_spaced_out(page, block.end)));
}

/* Takes in a closing ruled line, rules in braces, and what touches it but fits nowhere. */
static Block finished(Page *page, Block block) {
    bool is_broken = block.kind == BLOCK_BROKEN || has_stray_row(page, block);
    bool is_closed =
        is_surely_ruled(page, block.end) ||
        (may_be(page, block.end, MAY_BE_RULED) && !starts_puzzle(page, block.end, ANY_SIGN));
    if (is_closed && gap_above(page, block.end) <= block.spacing && block.kind != BLOCK_BROKEN) {
        page_line(page, block.end++)->part = PART_RULED;
        is_broken = has_stray_row(page, block);
    }
    if (may_be(page, block.end, MAY_BE_RULES) && gap_above(page, block.end) <= block.spacing)
        page_line(page, block.end++)->part = PART_RULED;
    for (int at = block.first; at < block.end; at++)
        is_broken |= may_be(page, at, IS_DAMAGED) && page_line(page, at)->part != PART_HEADING;
    return is_broken ? with_the_rest(page, block) : block;
}

/* Rows with no end in sight. Those above the last wide gap are not part of what follows. */
static Block overflowing_block(Page *page, int end) {
    int spacing = gap_above(page, end - 1), top = end - 1;
    while (top > 0 && gap_above(page, top) <= spacing)
        top--;
    return (Block){BLOCK_BROKEN, top, end, spacing, MSG_ERROR_TOO_MANY_ROWS, top};
}

static Block block_in_columns(Page *page) {
    int anchor = 0;
    while (may_be(page, anchor, MAY_BE_ROW) && !is_bracket(page, anchor) &&
           !(sign_at(page, anchor) && (anchor || page_line(page, anchor)->row.sign)))
        anchor++;
    if (page_is_full(page, anchor))
        return overflowing_block(page, anchor);
    if (is_bracket(page, anchor))
        return division_block(page, anchor);
    if (is_surely_ruled(page, anchor) && is_bracket(page, anchor + 1)) {
        Block division = division_block(page, anchor + 1);
        if (division.first <= anchor || gap_above(page, anchor + 1) <= gap_above(page, anchor))
            return division;
    }
    Block block = may_be(page, anchor, MAY_BE_ROW | MAY_BE_RULED)
                      ? operation_block(page, anchor)
                      : (Block){BLOCK_TEXT, anchor, anchor, 0, MSG_NONE, 0};
    return page_is_full(page, block.end) && block.kind != BLOCK_TEXT
               ? overflowing_block(page, block.end)
               : block;
}

/* Rows that touch each other but have no anchor are words, or what is left of a puzzle. */
static Block loose_block(Page *page, int loose) {
    Block block = {BLOCK_TEXT, 0, 0, 0, MSG_NONE, 0};
    int slips = 0, culprit = -1;
    for (; block.end < loose && (!block.end || !gap_above(page, block.end)) &&
           may_be(page, block.end, MAY_BE_ROW) && !is_triple(page, block.end);
         block.end++) {
        const Line *line = page_line(page, block.end);
        slips += has_slip(page, block.end) && !is_capitalized(line->row.cells) &&
                 ends_under(cells_at(page, block.end ? block.end - 1 : 1), line->row.cells);
        culprit = culprit < 0 && holds_puzzle(line->glyphs) ? block.end : culprit;
    }
    if (block.end < 2)
        return (Block){BLOCK_LINE, 0, 1, 0, MSG_NONE, 0};
    if (culprit < 0 && !slips)
        return block;
    block.kind = BLOCK_BROKEN;
    block.culprit = larger(culprit, 0);
    block.refusal = MSG_ERROR_LOOSE_ROWS;
    return block;
}

/* A layout that cannot be read is marked by one of its first lines. */
static Block refused_block(Page *page) {
    int mark = 0;
    for (; !page_line(page, mark)->refusal; mark++)
        if (mark == MOST_ROWS_ABOVE_MARK || gap_above(page, mark + 1) ||
            may_be(page, mark, MAY_BE_RULED) || has_equation(page_line(page, mark)->glyphs) ||
            has_words(page_line(page, mark)->glyphs))
            return (Block){0};
    Message refusal = page_line(page, mark)->refusal;
    bool is_under_one_row =
        !mark || (may_be(page, mark - 1, MAY_BE_ROW) && !may_be(page, mark - 1, IS_DAMAGED));
    if (refusal == MSG_ERROR_SIDE_BY_SIDE && is_under_one_row)
        return (Block){0};
    return with_the_rest(page, (Block){BLOCK_BROKEN, 0, mark + 1, 0, refusal, mark});
}

Block next_block(Page *page, int *loose) {
    Block block = refused_block(page);
    if (!block.end && !*loose && may_be(page, 0, MAY_BE_ROW | MAY_BE_BRACKET)) {
        block = block_in_columns(page);
        *loose = block.first;
        block = block.first || block.kind == BLOCK_TEXT ? (Block){0} : finished(page, block);
    }
    return block.end ? block : loose_block(page, *loose);
}

/* A line that could not be read may be the top of the rows below it, and a block that did not fit
 * the page goes on. Read without their top, those rows would be another puzzle. */
void drop_block(Page *page, Block block, bool refused, int *loose) {
    Glyphs top = page_line(page, 0)->glyphs;
    bool goes_on =
        refused && (block.kind == BLOCK_LINE ? !has_equation(top) && !glyphs_have(top, STRANGERS)
                                             : page_is_full(page, block.end));
    bool wraps = refused && block.kind == BLOCK_LINE && last_of(top)->kind == GLYPH_PLUS &&
                 !gap_above(page, 1) && !has_equation(top);
    block.end += wraps;
    page_drop(page, block.end);
    for (; goes_on && may_be(page, 0, IN_COLUMNS) && gap_above(page, 0) <= block.spacing &&
           !is_triple(page, 0);
         block.end++)
        page_drop(page, 1);
    *loose = larger(0, *loose - block.end);
}
