/* Which part each line of a puzzle in columns plays:
 *
 *     title   operands   [ruled line]   [working   [ruled line]]   result
 *     title   [quotient]   [ruled line]   bracket   working, or the quotient
 */
#include "import/columns.h"
#include "import/words.h"

#include <assert.h>

typedef struct {
    Draft *draft;
    Line *const *lines;
    LinePart *parts;
    int count;
} Layout;

static Glyphs cells_at(const Layout *layout, int at) {
    return at >= 0 && at < layout->count ? layout->lines[at]->row.cells : (Glyphs){0};
}

static bool is_row(const Layout *layout, int at) {
    return at >= 0 && at < layout->count && layout->parts[at] != PART_RULED;
}

static Kinds row_sign(const Layout *layout, int at) {
    return is_row(layout, at) ? sign_of_row(layout->lines[at]) : 0;
}

static dpz_status refuse_line(const Layout *layout, int at, Message why) {
    return refuse_at(layout->lines[at]->glyphs.at, layout->draft->reporter, PHRASE(why));
}

static void give_parts(Layout *layout, int from, int to, LinePart part) {
    for (int at = from; at < to; at++)
        layout->parts[at] = is_row(layout, at) ? part : PART_RULED;
}

/* Or NONE. "1) 45" is a numbered row if a sign follows it. */
static int find_bracket(const Layout *layout) {
    for (int at = 0; at < layout->count; at++) {
        const Line *line = layout->lines[at],
                   *next = layout->lines[smaller(at + 1, layout->count - 1)];
        if (!(line->shapes & SHAPE_BRACKET))
            continue;
        if (!(line->shapes & SHAPE_ROW))
            return at;
        bool is_numbering =
            !at &&
            (sign_of_row(next) || (next->shapes == SHAPE_ROW && layout->count > 2) ||
             (next->shapes | layout->lines[smaller(2, layout->count - 1)]->shapes) & SHAPE_BRACKET);
        if (is_numbering == suppose(layout->draft, BRACKET_OTHERWISE))
            return at;
    }
    return NONE;
}

/* ---- Ruled lines ---- */

typedef struct {
    int longest_line, longest_row; /* of underscores, and of anything else */
    bool has_ruled_lines, has_blanks;
} Underscores;

static Underscores survey_underscores(const Layout *layout, int bracket) {
    Underscores found = {0};
    for (int at = 0; at < layout->count; at++) {
        const Line *line = layout->lines[at];
        int *longest = line->shapes & SHAPE_RULED ? &found.longest_line : &found.longest_row;
        found.has_ruled_lines |= is_surely_ruled(line) && at + 1 != bracket;
        found.has_blanks |=
            !(line->shapes & SHAPE_RULED) && glyphs_have(line->body, GLYPH_UNDERSCORE);
        if (line->shapes & SHAPE_ROW && at + 1 != bracket)
            *longest = larger(*longest, line->row.cells.count);
    }
    return found;
}

/* A line of underscores is a row where no ruled line can be: at the top, or beside another. */
static bool are_underscores_ruled(const Layout *layout, int at, int bracket,
                                  const Underscores *all) {
    int length = cells_at(layout, at).count;
    if (at + 1 == bracket)
        return is_row(layout, at - 1) || layout->lines[bracket]->bracket.quotient.count ||
               length > layout->lines[bracket]->bracket.dividend.count;
    if (!is_row(layout, at - 1) ||
        (at + 1 < layout->count && is_surely_ruled(layout->lines[at + 1])) ||
        (row_sign(layout, at + 1) & ~GLYPH_EQUALS && bracket == NONE))
        return false;
    bool is_all =
        (bracket != NONE && !all->has_blanks) != suppose(layout->draft, UNDERSCORES_OTHERWISE);
    bool is_longest =
        length == all->longest_line &&
        (bracket == NONE || length > layout->lines[bracket]->bracket.divisor.count + 1);
    bool is_ruled =
        is_all || (is_longest && (!all->has_ruled_lines || length > all->longest_row + 1));
    return is_ruled && !suppose(layout->draft, UNDERSCORES_AS_ROWS);
}

static void find_ruled_lines(Layout *layout, int bracket) {
    Underscores all = survey_underscores(layout, bracket);
    for (int at = 0; at < layout->count; at++)
        layout->parts[at] =
            layout->lines[at]->shapes & (SHAPE_ROW | SHAPE_BRACKET) ? PART_STRAY : PART_RULED;
    for (int at = 0; at < layout->count; at++)
        if (is_row(layout, at) && layout->lines[at]->shapes & SHAPE_RULED &&
            are_underscores_ruled(layout, at, bracket, &all))
            layout->parts[at] = PART_RULED;
}

/* ---- A division ---- */

/* The French write the dividend first, and the quotient under the divisor. */
static bool is_french(const Layout *layout, int at) {
    const Line *line = layout->lines[at];
    return glyphs_have(line->body, GLYPH_BAR) &&
           (line->bracket.divisor.count > line->bracket.dividend.count ||
            (at + 1 < layout->count && glyphs_have(layout->lines[at + 1]->body, GLYPH_BAR)));
}

/* In a short division it is the one row below the bracket. */
static int quotient_below(const Layout *layout, int bracket) {
    int row = bracket + 1 + !is_row(layout, bracket + 1);
    for (int at = row + 1; at < layout->count; at++)
        if (is_row(layout, at))
            return NONE;
    return is_row(layout, row) && !row_sign(layout, row) ? row : NONE;
}

static dpz_status lay_out_division(Layout *layout, int at) {
    const Line *line = layout->lines[at];
    Glyphs dividend = line->bracket.dividend;
    int above = at - 1 - !is_row(layout, at - 1), below = quotient_below(layout, at);
    if (!is_row(layout, above) || is_unlike(layout->lines[above], dividend))
        above = NONE;
    if (above != NONE && below == at + 2 && !ends_under(cells_at(layout, above), dividend))
        above = NONE;
    int quotient = line->bracket.quotient.count ? at : above != NONE ? above : below;
    give_parts(layout, 0, at, PART_TITLE);
    give_parts(layout, at, layout->count, PART_WORKING);
    if (line->setting.refusal || (above == NONE && quotient != at && is_french(layout, at)))
        return refuse_line(
            layout, at, line->setting.refusal ? line->setting.refusal : MSG_ERROR_FRENCH_DIVISION);
    if (quotient == NONE)
        return refuse_line(layout, at, MSG_ERROR_QUOTIENT_MISSING);
    layout->parts[quotient] = PART_RESULT;
    layout->parts[at] = PART_BRACKET;
    return DPZ_OK;
}

/* ---- A sum, a difference or a multiplication ---- */

/* They end at a ruled line or an '=', or else with the first run of signs. */
static int end_of_operands(const Layout *layout) {
    int marked = 0, at = 0;
    while (is_row(layout, marked) && row_sign(layout, marked) != GLYPH_EQUALS)
        marked++;
    while (at < marked && !(row_sign(layout, at) && (at || layout->lines[at]->row.sign)))
        at++;
    bool may_have_working = row_sign(layout, at) == GLYPH_TIMES && is_row(layout, marked);
    if (marked < layout->count && !may_have_working)
        return marked;
    while (at < marked && row_sign(layout, at))
        at++;
    return smaller(
        at + (at == 1 || (at && layout->lines[at - 1]->row.sign_trails && at + 1 < marked)),
        marked);
}

/* Small digits above the tens and beyond, over rows that all end in line. */
static bool are_carries(const Layout *layout, int at, int end) {
    Glyphs cells = cells_at(layout, at), below = cells_at(layout, at + 1);
    assert(cells.at);
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].kind != GLYPH_DIGIT || is_zero(&cells.at[i]) ||
            (int)cells.at[i].code - '0' >= end - at - 1)
            return false;
    return row_sign(layout, end - 1) == GLYPH_PLUS && !end_alike(cells, below) &&
           ends_under(cells, below) && cells.at->spaced &&
           end_alike(below, cells_at(layout, end - 1));
}

/* What the rows below the top one have in common. */
typedef struct {
    Kinds kinds;
    bool end_in_line, are_right_of_top, are_unlike_top;
} Others;

static Others survey_others(const Layout *layout, int top, int end, int result) {
    Others others = {0, true, true, true};
    for (int at = top + 1; at <= end; at++) {
        Glyphs cells = cells_at(layout, at < end ? at : result);
        if (!cells.at) /* memory has run out */
            continue;
        for (int i = 0; i < cells.count; i++)
            others.kinds |= cells.at[i].kind;
        others.end_in_line &= end_alike(cells, cells_at(layout, result));
        others.are_right_of_top &=
            at == end || last_of(cells_at(layout, top))->right[0] < cells.at->right[0];
        others.are_unlike_top &= is_unlike(layout->lines[top], cells);
    }
    return others;
}

/* As "H T O" is. */
static bool names_places(Glyphs cells) {
    static const uint32_t *const names[] = {U"HTO", U"HTU", U"万千百十个", U"万千百十一"};
    bool matches = false;
    for (int i = 0; i < COUNT_OF(names) && !matches; i++) {
        int length = 0;
        while (names[i][length])
            length++;
        matches = cells.count > 1 && cells.count <= length;
        for (int at = 0; at < cells.count && matches; at++)
            matches = cells.at[at].code == names[i][length - cells.count + at];
    }
    return matches;
}

/* Whether the top row is no operand, when those up to `end` could do without it. */
static bool is_title(const Layout *layout, int top, int end, int result) {
    const Line *line = layout->lines[top];
    Glyphs cells = line->row.cells, below = cells_at(layout, top + 1);
    Others others = survey_others(layout, top, end, result);
    bool is_in_line = end_alike(cells, below),
         is_word = cells.count > 1 && word_length(cells, 0) == cells.count;
    if (names_places(cells) && !(others.kinds & GLYPH_LETTER))
        return true;
    if (line->shapes & SHAPE_LABEL) /* "1." may be a number whose blanks are dots */
        return others.are_unlike_top || !is_in_line ||
               !(cells.at->spaced ||
                 others.kinds & (glyphs_have(cells, GLYPH_DOT) ? GLYPH_DOT : LETTERS));
    if (cells.at->kind == GLYPH_HASH)
        return others.kinds & (SURE_BLANKS | GLYPH_STAR) || (last_of(cells)->spaced && !is_in_line);
    if (others.kinds & GLYPH_DOT && cells.at->spaced && !is_capitalized(cells) &&
        !(line->shapes & SHAPE_DAMAGED))
        return false; /* among decimals, a whole number stops short of the others */
    if (glyphs_are(cells, GLYPH_DIGIT))
        return others.end_in_line && others.are_right_of_top;
    if (others.are_unlike_top || !(is_word || line->remark.count))
        return others.are_unlike_top;
    bool is_too_long =
        cells.count > cells_at(layout, result).count && !(is_in_line && cells.at->spaced);
    bool is_out_of_line = !is_in_line && !start_alike(cells, below) && others.end_in_line;
    return is_too_long || is_out_of_line || row_sign(layout, end - 1) & ~GLYPH_PLUS ||
           (cells.at->lower_case && !(others.kinds & LETTERS) && !cells.at->spaced) ||
           suppose(layout->draft, TOP_WORD_AS_TITLE);
}

static void find_titles(Layout *layout, int end, int result) {
    enum { MOST_TITLES = 8 };
    for (int top = 0; top < MOST_TITLES && end - top > 2; top++) {
        if (layout->lines[top]->row.sign ||
            (row_sign(layout, top + 1) && !layout->lines[top + 1]->row.sign_trails))
            return;
        if (are_carries(layout, top, end))
            layout->parts[top] = PART_CARRIES;
        else if (is_title(layout, top, end, result))
            layout->parts[top] = PART_TITLE;
        else
            return;
    }
}

/* The result is as long as any row of the working, and reaches as far to the right. */
static bool is_row_of_working(const Layout *layout, int first, int last) {
    Glyphs cells = cells_at(layout, last), top = cells_at(layout, first);
    assert(cells.at && top.at);
    if (glyphs_have(cells, GLYPH_DOT) || glyphs_have(top, GLYPH_DOT) || !is_row(layout, last - 1))
        return false;
    return cells.count < top.count ||
           (!end_alike(cells, top) && !start_alike(cells, top) &&
            ends_under(cells, top) != ends_under(top, cells) &&
            (ends_under(cells, top) || cells.at->column > top.at->column));
}

static dpz_status lay_out_operation(Layout *layout) {
    int end = end_of_operands(layout), below = end + !is_row(layout, end),
        result = layout->count - 1;
    while (result >= below && !is_row(layout, result))
        result--;
    give_parts(layout, 0, end, PART_OPERAND);
    if (end < 2)
        return refuse_line(layout, 0, MSG_ERROR_SINGLE_ROW);
    find_titles(layout, end, larger(result, end - 1));
    if (result < below)
        return refuse_line(layout, layout->count - 1, MSG_ERROR_RESULT_MISSING);
    give_parts(layout, below, result, PART_WORKING);
    layout->parts[result] = PART_RESULT;
    if (result == below)
        return DPZ_OK;
    bool is_closed = !is_row(layout, result - 1) || result + 1 < layout->count;
    if (row_sign(layout, end - 1) & ~GLYPH_TIMES || row_sign(layout, 0) & ~GLYPH_TIMES)
        return is_closed && is_row(layout, below + 1) && end == 2
                   ? refuse_line(layout, end - 1, MSG_ERROR_WORKING_WITHOUT_TIMES)
                   : refuse_line(layout, below + 1 + !is_row(layout, below + 1),
                                 MSG_ERROR_STRAY_ROW);
    for (int at = below; at < result - 1; at++)
        if (!is_row(layout, at) || !(layout->lines[at + 1]->shapes & (SHAPE_ROW | SHAPE_RULED)))
            return refuse_line(layout, result, MSG_ERROR_STRAY_ROW);
    if (is_row_of_working(layout, below, result))
        return refuse_line(layout, layout->count - 1,
                           result == below + 1 && !is_closed && cells_at(layout, end - 1).count == 1
                               ? MSG_ERROR_STRAY_ROW
                               : MSG_ERROR_RESULT_MISSING);
    return DPZ_OK;
}

dpz_status find_parts(Draft *draft, Line *const *lines, int count, LinePart *parts) {
    Layout layout = {draft, lines, parts, count};
    int bracket = find_bracket(&layout);
    find_ruled_lines(&layout, bracket);
    return bracket == NONE ? lay_out_operation(&layout) : lay_out_division(&layout, bracket);
}
