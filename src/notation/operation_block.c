/* Finds the lines of a sum, a difference or a multiplication:
 *
 *     operands   [ruled line]   [working   [ruled line]]   result
 */
#include "notation/blocks.h"
#include "notation/furniture.h"
#include "puzzle/puzzle.h"

static Block text_down_to(int end) {
    return (Block){BLOCK_TEXT, end, end, 0, MSG_NONE, 0};
}

static Block broken(Block block, int culprit, Message refusal) {
    return (Block){BLOCK_BROKEN, block.first, block.end, block.spacing, refusal, culprit};
}

static bool sign_leads(Page *page, int at) {
    return sign_at(page, at) && !page_line(page, at)->row.sign_trails;
}

/* As rows of working are. */
static bool is_staggered(Page *page, int at) {
    return may_be(page, at + 1, MAY_BE_ROW) &&
           !end_alike(cells_at(page, at), cells_at(page, at + 1)) &&
           !start_alike(cells_at(page, at), cells_at(page, at + 1));
}

/* Whether the row at `at`, which comes after a gap, is a title or the top of the next puzzle. */
static bool is_next(Page *page, int at) {
    int above = at - 1 - is_surely_ruled(page, at - 1);
    return may_be(page, at, MAY_BE_LABEL) ||
           is_heading(page_line(page, at), cells_at(page, above)) ||
           starts_puzzle(page, at,
                         is_staggered(page, at) && !sign_at(page, at + 1) ? ANY_SIGN : ANY_START);
}

/* Whether the puzzle goes on with the row at `at`, given that it lacks one. */
static bool may_take(Page *page, int at, int spacing) {
    bool stands_alone = gap_above(page, at + 1) > 0 && !sign_at(page, at + 1) &&
                        !may_be(page, at + 1, MAY_BE_RULED) &&
                        end_alike(cells_at(page, at), cells_at(page, at - 2));
    return may_be(page, at, MAY_BE_ROW) &&
           (gap_above(page, at) <= spacing || sign_leads(page, at) || stands_alone ||
            !is_next(page, at));
}

/* The same, for a puzzle that could do without it. */
static bool touches(Page *page, int at, int spacing, Glyphs multiplier) {
    const Line *line = page_line(page, at);
    return line->roles & MAY_BE_ROW && gap_above(page, at) <= spacing && !line->row.numbered &&
           !is_heading(line, multiplier);
}

/* The end of the rows that follow on from the anchor. */
static int end_of_rows(Page *page, int anchor, int spacing) {
    int at = anchor;
    while (may_be(page, at, MAY_BE_ROW) && sign_at(page, at) != GLYPH_EQUALS &&
           (at == anchor ||
            (gap_above(page, at) <= spacing && !page_line(page, at)->row.numbered) ||
            (sign_at(page, at - 1) && may_take(page, at, spacing))))
        at++;
    return at;
}

/* Underscores below the last sign are the ruled line if no other comes, or if they are far longer
 * than the rows beside them. Those that follow are then ruled lines too, if they are as long. */
static void settle_underscores(Page *page, int anchor, int spacing) {
    int end = end_of_rows(page, anchor, spacing), first = anchor + 1;
    while (first < end && (!may_be(page, first, MAY_BE_RULED) || sign_at(page, first + 1)))
        first++;
    int length = cells_at(page, first).count;
    bool is_long =
        length > larger(cells_at(page, first - 1).count, cells_at(page, first + 1).count) + 1 &&
        sign_at(page, first - 1) && first + 1 < end;
    if (first >= end ||
        (is_surely_ruled(page, end) && gap_above(page, end) <= spacing && !is_long) ||
        (first + 1 == end && !may_take(page, end, spacing)))
        return;
    page_line(page, first)->roles = MAY_BE_RULED;
    int second = first + 2;
    while (may_be(page, second, MAY_BE_ROW) && second < first + MOST_DIGITS + 2 &&
           !(may_be(page, second, MAY_BE_RULED) && cells_at(page, second).count >= length))
        second++;
    if (may_be(page, second, MAY_BE_RULED) && !is_surely_ruled(page, second))
        page_line(page, second)->roles = MAY_BE_RULED;
}

/* Where the operands end if no ruled line says so: after the last of a run of signs. */
static int end_of_signed_rows(Page *page, int anchor, int end) {
    int at = anchor;
    while (at < end && sign_at(page, at))
        at++;
    bool awaits_operand = at == 1 || (page_line(page, at - 1)->row.sign_trails && at + 1 < end);
    return smaller(at + awaits_operand, end);
}

/* A ruled line after a gap may only part a puzzle that has none from the next. */
static bool is_ruled_below(Page *page, int end, int spacing) {
    return is_surely_ruled(page, end) && (gap_above(page, end) <= spacing ||
                                          sign_at(page, end - 1) || may_take(page, end + 1, -1));
}

static int first_operand(Page *page, int anchor, int operands_end, int spacing) {
    int first = smaller(anchor, operands_end - 1);
    while (first > 0 && !page_line(page, first)->row.numbered &&
           (gap_above(page, first) <= spacing ||
            (sign_leads(page, first) &&
             (operands_end - first < 2 || sign_at(page, first) != GLYPH_PLUS ||
              !is_heading(page_line(page, first - 1), cells_at(page, first))))))
        first--;
    return first;
}

static int end_of_working(Page *page, int top, int spacing) {
    int at = top + 1;
    while (may_be(page, at, MAY_BE_ROW) && !(sign_at(page, at) & ~GLYPH_PLUS) &&
           !page_line(page, at)->row.numbered &&
           (gap_above(page, at) <= spacing || !is_next(page, at)))
        at++;
    return at;
}

/* Whether the line at `end` closes the working that starts at `top`, so that a result follows. */
static bool closes_working(Page *page, int top, int end, int most, int spacing) {
    if (!is_surely_ruled(page, end))
        return sign_at(page, end) == GLYPH_EQUALS && end - top <= most;
    if (!may_take(page, end + 1, spacing) || may_be(page, end + 1, MAY_BE_BRACKET))
        return false;
    if (end == top + 1)
        return gap_above(page, end + 1) <= spacing && !starts_puzzle(page, end + 1, ANY_START) &&
               !is_heading(page_line(page, end + 1), cells_at(page, top));
    bool has_gap = false, is_damaged = false;
    for (int at = top + 1; at <= end + 1; at++) {
        has_gap |= at < end && gap_above(page, at) > spacing;
        is_damaged |= has_gap && may_be(page, at, IS_DAMAGED);
    }
    if (has_gap)
        return end - top <= most && !is_damaged && !starts_puzzle(page, end + 1, ANY_START);
    return end - top <= most || !starts_puzzle(page, top + 1, ANY_SIGN);
}

/* Finds the result of a multiplication, whose first row below the operands is `top`. */
static int result_of_product(Page *page, Block block, int top, Glyphs multiplier) {
    int most = multiplier.count; /* rows of working */
    int end = end_of_working(page, top, block.spacing);
    if (closes_working(page, top, end, most, block.spacing))
        return end + is_surely_ruled(page, end);
    if (starts_puzzle(page, top + 1, ANY_SIGN))
        return top;
    /* With no second ruled line, the last of the rows that touch is the result. */
    int last = top;
    while (last + 1 < end && touches(page, last + 1, block.spacing, multiplier))
        last++;
    /* Underscores are that line after all, if they are too many for a row of the working. */
    if (last > top + 1 && may_be(page, last - 1, MAY_BE_RULED) &&
        cells_at(page, last - 1).count >= cells_at(page, last).count &&
        is_surely_ruled(page, top - 1))
        page_line(page, last - 1)->roles = MAY_BE_RULED;
    int rows = last - top - (last > top && is_surely_ruled(page, last - 1));
    return rows <= most && (last > top + 1 || !end_alike(cells_at(page, top), cells_at(page, last)))
               ? last
               : top;
}

/* Small digits above the tens and beyond, over rows that all end in line. */
static bool are_carries(Page *page, int at, int operands_end) {
    Glyphs cells = cells_at(page, at), below = cells_at(page, at + 1);
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].kind != GLYPH_DIGIT || is_zero(&cells.at[i]) ||
            (int)cells.at[i].code - '0' >= operands_end - at - 1)
            return false;
    return !end_alike(cells, below) && ends_under(cells, below) && cells.at->spaced &&
           end_alike(below, cells_at(page, operands_end - 1));
}

static bool rows_have(Page *page, int from, int to, Kinds kinds) {
    while (from < to && !glyphs_have(cells_at(page, from), kinds))
        from++;
    return from < to;
}

/* Whether a top row such as "1." stands like the others, and is indented or has their cells. */
static bool is_like_the_rest(Page *page, int at, int operands_end, Kinds kinds) {
    return (cells_at(page, at).at->spaced || rows_have(page, at + 1, operands_end, kinds)) &&
           end_alike(cells_at(page, at), cells_at(page, at + 1));
}

/* Numbering or a comment, which could also be a number whose blanks are dots or hashes. */
static bool is_furniture(Page *page, int at, int operands_end, Glyphs result) {
    const Line *line = page_line(page, at);
    Glyphs cells = line->row.cells;
    if (line->roles & MAY_BE_LABEL)
        return line->row.numbered ||
               !is_like_the_rest(page, at, operands_end,
                                 glyphs_have(cells, GLYPH_DOT) ? GLYPH_DOT : LETTERS);
    const Kinds blanks = SURE_BLANKS | GLYPH_STAR;
    return cells.at->kind == GLYPH_HASH &&
           (rows_have(page, at + 1, operands_end, blanks) || glyphs_have(result, blanks) ||
            (last_of(cells)->spaced && !is_like_the_rest(page, at, operands_end, GLYPH_HASH)));
}

/* Whether a word cannot well be the first number. */
static bool is_out_of_place(Page *page, int at, int operands_end, Glyphs result) {
    Glyphs word = cells_at(page, at), below = cells_at(page, at + 1);
    Kinds sign = sign_at(page, operands_end - 1);
    bool is_in_line = end_alike(word, below);
    if (sign && sign != GLYPH_PLUS)
        return true;
    if (word.at->lower_case && !rows_have(page, at + 1, operands_end, LETTERS) &&
        !glyphs_have(result, LETTERS))
        return true;
    if (word.count > result.count)
        return !is_in_line || !word.at->spaced || page_line(page, at)->row.numbered;
    return !is_in_line && !start_alike(word, below) &&
           end_alike(below, cells_at(page, operands_end - 1));
}

/* Wholly to the left of rows that all end in line. */
static bool is_in_margin(Page *page, int at, int operands_end, Glyphs result) {
    Glyphs cells = cells_at(page, at);
    for (int below = at + 1; below < operands_end; below++)
        if (!end_alike(cells_at(page, below), result) ||
            last_of(cells)->right[0] >= cells_at(page, below).at->right[0])
            return false;
    return true;
}

/* What the top line is, when the operands below it could do without it. */
static LinePart part_of_top(Page *page, int at, int operands_end, Glyphs result) {
    const Line *line = page_line(page, at);
    Glyphs cells = line->row.cells;
    if (operands_end - at < 3 || line->row.sign || sign_leads(page, at + 1))
        return PART_OPERAND;
    if (is_furniture(page, at, operands_end, result))
        return PART_HEADING;
    /* Among decimals, a whole number stops short of the others. */
    if (cells.at->spaced && !is_capitalized(cells) && !(line->roles & IS_DAMAGED) &&
        (glyphs_have(result, GLYPH_DOT) || rows_have(page, at + 1, operands_end, GLYPH_DOT)))
        return PART_OPERAND;
    if (sign_at(page, operands_end - 1) == GLYPH_PLUS && are_carries(page, at, operands_end))
        return PART_CARRIES;
    if (glyphs_are(cells, GLYPH_DIGIT) && is_in_margin(page, at, operands_end, result))
        return PART_HEADING;
    bool is_text = is_word(cells) || line->remark.count;
    return is_heading(line, cells_at(page, at + 1)) ||
                   (is_text && is_out_of_place(page, at, operands_end, result))
               ? PART_HEADING
               : PART_OPERAND;
}

/* One row above a ruled line is an underlined title, unless it is plainly meant as more. */
static Block single_row(Page *page, Block block, int ruled) {
    const Line *line = page_line(page, block.first);
    bool slip_below = may_be(page, ruled + 1, IS_DAMAGED) &&
                      gap_above(page, ruled + 1) <= block.spacing &&
                      !is_capitalized(line->row.cells);
    if (!line->row.sign && !looks_like_puzzle(line->body) && !slip_below)
        return text_down_to(ruled + is_surely_ruled(page, ruled));
    block.end = ruled + is_surely_ruled(page, ruled);
    if (block.end == block.first + 1 && gap_above(page, block.end) > 0)
        return text_down_to(block.end);
    return broken(block, block.first, MSG_ERROR_SINGLE_ROW);
}

static int spacing_at(Page *page, int anchor) {
    int above = gap_above(page, anchor), below = gap_above(page, anchor + 1);
    return !anchor ? below : sign_at(page, anchor) & OPERATORS ? smaller(above, below) : above;
}

/* Gives the lines from `top` on their parts, and returns the line of the result. */
static int find_result(Page *page, Block block, int operands_end, int top) {
    bool may_have_working = sign_at(page, top) != GLYPH_EQUALS;
    for (int at = block.first; at < operands_end; at++)
        may_have_working &= !(sign_at(page, at) & ~GLYPH_TIMES);
    int result = may_have_working
                     ? result_of_product(page, block, top, cells_at(page, operands_end - 1))
                     : top;
    for (int at = operands_end; at < result; at++)
        page_line(page, at)->part = is_surely_ruled(page, at) ? PART_RULED : PART_WORKING;
    page_line(page, result)->part = PART_RESULT;
    return result;
}

Block operation_block(Page *page, int anchor) {
    int spacing = spacing_at(page, anchor);
    settle_underscores(page, anchor, spacing);
    int end = end_of_rows(page, anchor, spacing);
    bool is_ruled = is_ruled_below(page, end, spacing);
    bool is_marked = is_ruled || sign_at(page, end) == GLYPH_EQUALS;
    int operands_end = is_marked ? end : end_of_signed_rows(page, anchor, end);
    if (!operands_end)
        return text_down_to(1);
    int top = operands_end + is_ruled;
    Block block = {BLOCK_OPERATION,
                   first_operand(page, anchor, operands_end, spacing),
                   top,
                   spacing,
                   MSG_NONE,
                   0};
    if (operands_end - block.first < 2)
        return single_row(page, block, operands_end);
    if (!may_take(page, top, spacing) || (top == end && !is_marked))
        return broken(block, top - 1, MSG_ERROR_RESULT_MISSING);
    block.end = find_result(page, block, operands_end, top) + 1;
    bool is_below_top = false;
    for (int at = block.first; at < operands_end; at++) {
        Line *line = page_line(page, at);
        line->part = is_below_top
                         ? PART_OPERAND
                         : part_of_top(page, at, operands_end, cells_at(page, block.end - 1));
        is_below_top = line->part == PART_OPERAND;
    }
    return block;
}
