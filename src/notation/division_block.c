/* Finds the lines of a division. Its quotient is above the bracket, beside it, or, in a short
 * division, below it. */
#include "notation/blocks.h"

static bool may_be_quotient(Page *page, int at, int bracket) {
    const Line *line = page_line(page, at);
    Glyphs dividend = page_line(page, bracket)->bracket.dividend;
    return line->roles & MAY_BE_ROW && !(sign_at(page, at) && line->row.sign) &&
           (!is_heading(line, dividend) ||
            (line->roles & IS_DAMAGED && glyphs_have(line->body, STRANGERS) &&
             glyphs_have(line->body, ~(STRANGERS | LETTERS))));
}

/* The line of the quotient above a bracket, or -1. */
static int quotient_above(Page *page, int bracket) {
    int above = bracket - 1;
    if (is_surely_ruled(page, above) ||
        (may_be(page, above, MAY_BE_RULED) && may_be_quotient(page, above - 1, bracket) &&
         gap_above(page, above) <= gap_above(page, bracket)))
        above--;
    return may_be_quotient(page, above, bracket) ? above : -1;
}

/* It touches the line above, and no other row touches it. */
static bool is_lone_row(Page *page, int at) {
    return may_be(page, at, MAY_BE_ROW) && !gap_above(page, at) &&
           (gap_above(page, at + 1) || !may_be(page, at + 1, MAY_BE_ROW | MAY_BE_RULED));
}

bool is_bracket(Page *page, int at) {
    if (!may_be(page, at, MAY_BE_BRACKET) || !may_be(page, at, MAY_BE_ROW))
        return may_be(page, at, MAY_BE_BRACKET);
    int below = at + 1 + may_be(page, at + 1, MAY_BE_RULED);
    if (may_be(page, below, MAY_BE_BRACKET) && gap_above(page, below) <= gap_above(page, at + 1))
        return false; /* a quotient with a number before it */
    return !(sign_at(page, at + 1) & ~GLYPH_MINUS &&
             gap_above(page, at + 1) <= gap_above(page, at)) &&
           (is_surely_ruled(page, at + 1) ||
            (is_lone_row(page, at + 1) && !sign_at(page, at + 1)) ||
            (quotient_above(page, at) >= 0 && gap_above(page, at) <= 1));
}

/* A ruled line and one row, or just the row if no quotient is above. Returns its line, or -1. */
static int quotient_below(Page *page, int bracket, int above) {
    int spacing = gap_above(page, bracket + 1);
    bool has_rule =
        above < 0 ? may_be(page, bracket + 1, MAY_BE_RULED) && may_be(page, bracket + 2, MAY_BE_ROW)
                  : is_surely_ruled(page, bracket + 1);
    int at = bracket + 1 + has_rule;
    if (!may_be(page, at, MAY_BE_ROW) || gap_above(page, at) > spacing || sign_at(page, at))
        return -1;
    if (above < 0)
        return has_rule || is_lone_row(page, at) ? at : -1;
    bool above_is_doubtful =
        gap_above(page, bracket) > spacing || may_be(page, above, MAY_BE_LABEL) ||
        !ends_under(cells_at(page, above), page_line(page, bracket)->bracket.dividend);
    return has_rule && above_is_doubtful ? at : -1;
}

typedef struct {
    Glyphs dividend, last_row;
    int rows, most_rows, longest_row;
    bool has_underscores;
} Working;

/* After an empty line, only a row that stands where the working needs one is part of it. */
static bool is_awaited(Page *page, int at, const Working *working) {
    Glyphs cells = cells_at(page, at);
    if (sign_at(page, at) == GLYPH_MINUS && !page_line(page, at)->row.sign_trails)
        return true;
    if (!ends_under(cells, working->dividend))
        return false;
    if (may_be(page, at + 2, IS_DAMAGED) && end_alike(working->last_row, working->dividend))
        return false;
    if (!starts_puzzle(page, at, ANY_START))
        return page_line(page, at - 1)->part == PART_RULED || may_be(page, at + 1, MAY_BE_RULED);
    return working->rows % 2 &&
           (glyphs_spell(cells, "0") || (working->rows + 1 < working->most_rows &&
                                         !end_alike(working->last_row, working->dividend) &&
                                         !ends_under(cells, working->last_row)));
}

/* Underscores are one, unless the puzzle has them for blanks and a row could be so long. */
static bool is_ruled(Page *page, int at, const Working *working) {
    return is_surely_ruled(page, at) ||
           (may_be(page, at, MAY_BE_RULED) && page_line(page, at - 1)->part == PART_WORKING &&
            !is_surely_ruled(page, at + 1) &&
            (!working->has_underscores || cells_at(page, at).count > working->longest_row));
}

static bool continues(Page *page, int at, int spacing, const Working *working) {
    Kinds signs = working->rows >= working->most_rows ? ANY_SIGN : ANY_SIGN & ~GLYPH_MINUS;
    bool is_next_puzzle = starts_puzzle(page, at, signs) &&
                          (working->rows >= working->most_rows || gap_above(page, at) > spacing ||
                           !may_be(page, at + 1, MAY_BE_ROW) || sign_at(page, at + 1) ||
                           page_line(page, at)->row.numbered);
    return may_be(page, at, MAY_BE_ROW) && !is_next_puzzle &&
           !is_heading(page_line(page, at), working->dividend) &&
           (gap_above(page, at) <= spacing || is_awaited(page, at, working));
}

static int end_of_working(Page *page, int bracket, Glyphs quotient, int spacing) {
    const Line *line = page_line(page, bracket);
    Working working = {line->bracket.dividend, .most_rows = 2 * quotient.count,
                       .longest_row = line->bracket.divisor.count + 1,
                       .has_underscores = glyphs_have(line->body, GLYPH_UNDERSCORE) ||
                                          glyphs_have(quotient, GLYPH_UNDERSCORE)};
    for (int at = bracket + 1;; at++) {
        bool is_rule = is_ruled(page, at, &working);
        bool follows_product = working.rows % 2 && page_line(page, at - 1)->part == PART_WORKING;
        if (is_rule ? gap_above(page, at) > spacing && !follows_product
                    : !continues(page, at, spacing, &working))
            return at;
        page_line(page, at)->part = is_rule ? PART_RULED : PART_WORKING;
        working.rows += !is_rule;
        working.last_row = is_rule ? working.last_row : cells_at(page, at);
    }
}

/* The French write the dividend first, and the quotient under the divisor. */
static bool is_french(Page *page, int at) {
    const Line *line = page_line(page, at);
    return glyphs_have(line->body, GLYPH_BAR) &&
           (line->bracket.divisor.count > line->bracket.dividend.count ||
            (gap_above(page, at + 1) == 0 &&
             glyphs_have(page_line(page, at + 1)->glyphs, GLYPH_BAR)));
}

Block division_block(Page *page, int bracket) {
    Line *line = page_line(page, bracket);
    int above = line->bracket.quotient.count ? -1 : quotient_above(page, bracket);
    int below = line->bracket.quotient.count ? -1 : quotient_below(page, bracket, above);
    Block block = {BLOCK_DIVISION, bracket, bracket + 1, 0, MSG_NONE, bracket};
    if (!line->bracket.quotient.count && above < 0 && (below < 0 || is_french(page, bracket))) {
        block.kind = BLOCK_BROKEN;
        block.refusal =
            is_french(page, bracket) ? MSG_ERROR_FRENCH_DIVISION : MSG_ERROR_QUOTIENT_MISSING;
        return block;
    }
    int quotient = below >= 0 ? below : above;
    block.first = below < 0 && above >= 0 ? above : bracket;
    block.spacing = block.first < bracket ? line->gap
                    : below >= 0          ? gap_above(page, bracket + 1)
                                          : 0;
    for (int at = block.first; at <= larger(bracket, below); at++)
        page_line(page, at)->part = at == quotient  ? PART_RESULT
                                    : at == bracket ? PART_BRACKET
                                                    : PART_RULED;
    block.end = below >= 0
                    ? below + 1
                    : end_of_working(page, bracket,
                                     above < 0 ? line->bracket.quotient : cells_at(page, above),
                                     block.spacing);
    return block;
}
