/* A puzzle in columns is found by its anchor: the first sign, ruled line or bracket. The rows above
 * that are its top. Where it ends is harder to see, so each end within its reach is read, and the
 * one wins that is cheapest together with what it leaves below. */
#include "import/reading.h"
#include "import/words.h"

#include <limits.h>

enum { MOST_UNSIGNED_ROWS = 32 }; /* among the operands, below the first sign */
enum { LINES_AFTER_WORKING = 5 }; /* two ruled lines, the result, braces, and a row too many */

/* Costs are added up as far down as the sight lasts: past one puzzle, and the titles around it. */
enum { SIGHT_PAST_PUZZLE = 3, SIGHT_PAST_TEXT = 1 };

typedef struct {
    Draft *draft;
    Page *page;
} Stacker;

static bool has_shape(Page *page, int at, unsigned shapes) {
    return page_line(page, at)->shapes & shapes;
}

static int gap_above(Page *page, int at) {
    return page_line(page, at)->setting.gap;
}

static Kinds row_sign(Page *page, int at) {
    return sign_of_row(page_line(page, at));
}

static bool is_anchor(Page *page, int at, int from) {
    const Line *line = page_line(page, at);
    return line->shapes & SHAPE_BRACKET || is_surely_ruled(line) ||
           (sign_of_row(line) && (at > from || line->row.sign) &&
            !(line->shapes & SHAPE_STATEMENT));
}

/* The empty lines between the puzzle's own, if it is double-spaced. */
static int spacing_at(Page *page, int from, int anchor) {
    int below = has_shape(page, anchor + 1, STACKS) ? gap_above(page, anchor + 1) : INT_MAX;
    if (anchor == from)
        return below == INT_MAX ? 0 : below;
    return is_surely_ruled(page_line(page, anchor)) ? gap_above(page, anchor)
                                                    : smaller(gap_above(page, anchor), below);
}

static bool starts_with_number(const Line *line) {
    return line->row.numbered && !(line->shapes & SHAPE_BRACKET);
}

static int top_of(Page *page, int from, int anchor, int spacing) {
    const Line *line = page_line(page, anchor);
    bool needs_row =
        line->shapes & SHAPE_BRACKET
            ? gap_above(page, anchor) == 1 && !has_arithmetic(page_line(page, anchor - 1)->body)
            : !line->row.sign_trails && sign_of_row(line);
    int first = anchor - (anchor > from && needs_row);
    while (first > from && gap_above(page, first) <= spacing &&
           !starts_with_number(page_line(page, first)))
        first--;
    return first;
}

/* ---- How far it could go ---- */

static bool is_bracket(Page *page, int at) {
    const Line *line = page_line(page, at);
    return line->shapes & SHAPE_BRACKET ||
           (has_slip(line) && glyphs_have(line->body, DIVISION_BRACKETS));
}

static int reach_of_division(Page *page, int first, int bracket) {
    const Line *top = page_line(page, bracket);
    int digits = top->shapes & SHAPE_BRACKET ? top->bracket.dividend.count : top->body.count,
        rows = 0, at = bracket + 1;
    for (int above = first; above < bracket; above++)
        digits =
            larger(digits,
                   has_shape(page, above, SHAPE_ROW) ? page_line(page, above)->row.cells.count : 0);
    for (; has_shape(page, at, STACKS) && rows <= 2 * digits + 1; at++) {
        const Line *line = page_line(page, at);
        bool is_next = line->shapes & SHAPE_BRACKET
                           ? !glyphs_have(line->body, GLYPH_BAR)
                           : sign_of_row(line) & ~GLYPH_MINUS || line->row.numbered;
        if (is_next && !(line->shapes & SHAPE_DAMAGED))
            break;
        rows += !is_surely_ruled(line) || is_surely_ruled(page_line(page, at - 1));
        rows -= (line->shapes & SHAPE_RULED) && line->shapes & SHAPE_ROW &&
                !has_shape(page, at - 1, SHAPE_RULED);
    }
    return at;
}

static int reach_of_operation(Page *page, int anchor, int spacing) {
    int at = anchor, digits = 1;
    bool is_sum = false;
    for (int unsigned_rows = 0;
         has_shape(page, at, SHAPE_ROW) && unsigned_rows < MOST_UNSIGNED_ROWS; at++) {
        if (at > anchor &&
            (has_shape(page, at, SHAPE_BRACKET) || page_line(page, at)->row.numbered) &&
            !has_shape(page, at, SHAPE_DAMAGED))
            return at;
        if (at > anchor && gap_above(page, at) > spacing && !row_sign(page, at) &&
            !row_sign(page, at - 1))
            return at;
        unsigned_rows += !row_sign(page, at);
        is_sum |= (row_sign(page, at) & (GLYPH_PLUS | GLYPH_MINUS)) != 0;
    }
    for (int above = larger(anchor - 1, at - MOST_DIGITS - 2); above < at; above++)
        digits = larger(digits, smaller(page_line(page, above)->row.cells.count, MOST_DIGITS));
    for (int most = at + digits + LINES_AFTER_WORKING; at < most && has_shape(page, at, STACKS);
         at++) {
        const Line *line = page_line(page, at);
        bool is_result = is_surely_ruled(page_line(page, at - 1)) && !line->setting.gap;
        bool is_next =
            line->shapes & SHAPE_BRACKET ||
            (!is_result && (line->row.numbered ||
                            sign_of_row(line) & ~(GLYPH_EQUALS | (is_sum ? 0 : GLYPH_PLUS))));
        if (is_next && !(line->shapes & SHAPE_DAMAGED))
            break;
    }
    return at;
}

static int reach_of(Page *page, int first, int anchor, int spacing) {
    int reach = larger(reach_of_operation(page, anchor, spacing), anchor + 1);
    /* A numbered quotient looks like a bracket, and a ruled line may stand below it. */
    for (int at = anchor; at <= anchor + 2 && has_shape(page, at, STACKS); at++) {
        if (is_bracket(page, at))
            reach = larger(reach, reach_of_division(page, first, at));
        if (!has_shape(page, at, SHAPE_RULED) && !page_line(page, at)->row.numbered)
            break;
    }
    return reach;
}

/* ---- What an end costs ---- */

int find_mathematical_line(Page *page, int first, int end) {
    for (int at = first; at < end; at++) {
        const Line *line = page_line(page, at);
        if ((end - first > 1 && has_slip(line)) || line->shapes & SHAPE_BRACES ||
            (line->shapes & SHAPE_BRACKET && !(line->row.numbered && has_words(line->body))))
            return at;
        if (line->shapes & SHAPE_RULED || line->body.at->kind == GLYPH_HASH)
            continue;
        if (looks_like_puzzle(line->body) ||
            ((line->row.sign || (at > first && sign_of_row(line))) &&
             !(line->shapes & SHAPE_DAMAGED) && !is_capitalized(line->row.cells)))
            return at;
    }
    return end;
}

int end_of_loose_rows(Page *page, int from, int limit) {
    int end = from;
    while (end < limit && (end == from || !gap_above(page, end)) &&
           !has_shape(page, end, SHAPE_STATEMENT) && !has_arithmetic(page_line(page, end)->body))
        end++;
    return larger(end, from + 1);
}

typedef struct {
    int first, anchor, spacing;
} Start;

static Glyphs last_number_above(Page *page, Start start, int end) {
    while (--end > start.first && !has_shape(page, end, SHAPE_ROW | SHAPE_BRACKET))
        continue;
    const Line *line = page_line(page, end);
    return line->shapes & SHAPE_BRACKET ? line->bracket.dividend : line->row.cells;
}

/* Whether the line at `at` looks like more of the puzzle above it. */
static bool is_like_puzzle(Page *page, Start start, int at) {
    const Line *line = page_line(page, at);
    if (!(line->shapes & STACKS) || line->setting.after_comment || line->row.numbered ||
        (line->shapes & SHAPE_LABEL && !glyphs_have(line->body, GLYPH_DOT) &&
         !line->body.at->spaced))
        return false;
    bool needs_letters =
        line->shapes == SHAPE_ROW && glyphs_are(line->body, LETTERS) && !sign_of_row(line);
    for (int above = at - 1; above >= larger(start.first, at - MOST_DIGITS) && needs_letters;
         above--)
        needs_letters = !glyphs_have(page_line(page, above)->body, GLYPH_LETTER);
    return !needs_letters && !is_unlike(line, last_number_above(page, start, at));
}

/* A row after a gap is the next puzzle's, or a title, unless a sign or a ruled line calls for it.
 */
static bool may_end_at(Page *page, Start start, int end) {
    if (row_sign(page, end) && row_sign(page, end - 1) && gap_above(page, end) <= start.spacing)
        return false;
    if (end - 1 <= start.anchor || !has_shape(page, end - 1, SHAPE_ROW) || row_sign(page, end - 1))
        return true;
    bool is_called_for = has_shape(page, end - 2, SHAPE_RULED) || row_sign(page, end - 2);
    bool is_apart = gap_above(page, end - 1) > start.spacing;
    return !(is_apart && !is_called_for) &&
           !((is_apart || !is_called_for) &&
             is_unlike(page_line(page, end - 1), last_number_above(page, start, end - 1)));
}

/* Or a ruled line by itself. A slip or a bracket straight below it shows that it is more. */
static bool is_underlined_title(Page *page, Start start, int end) {
    int past =
        end + (gap_above(page, end) <= start.spacing &&
               (has_slip(page_line(page, end)) || (is_bracket(page, end) && end - start.first > 1 &&
                                                   !has_shape(page, end, SHAPE_ROW))));
    return (end == start.anchor + 1 || is_surely_ruled(page_line(page, end - 1))) &&
           find_mathematical_line(page, start.first, past) == past;
}

static int cost_of_gaps(Page *page, Start start, int end) {
    int cost = 0;
    for (int at = start.anchor + 1; at < end; at++)
        if (gap_above(page, at) > start.spacing)
            cost += doubt_costs[is_unlike(page_line(page, at), last_number_above(page, start, at))
                                    ? REFUSAL
                                    : GAP_IN_PUZZLE];
    return cost;
}

static Stack find(Stacker *stacker, int from, int sight, Reading *best);

/* No more than one refusal counts, since how many there are is hard to see from here. */
static Below survey_below(Stacker *stacker, int from, int sight) {
    Page *page = stacker->page;
    Reading next = {0};
    Stack stack = find(stacker, from, sight, &next);
    Below below = {true, (uint8_t)smaller(next.cost, doubt_costs[REFUSAL]), next.status == DPZ_END,
                   next.puzzle && !next.puzzle->note};
    dpz_puzzle_free(next.puzzle);
    if (stack.first == from || has_shape(page, from, SHAPE_STATEMENT))
        return below;
    int end = end_of_loose_rows(page, from, stack.first);
    below.is_text = find_mathematical_line(page, from, end) == end;
    below.cost = below.is_text ? 0 : doubt_costs[REFUSAL];
    return below;
}

static Below look_below(Stacker *stacker, int from, int sight) {
    if (sight < 0 || !has_shape(stacker->page, from, STACKS))
        return (Below){.is_clear = true};
    Below *known = &page_line(stacker->page, from)->below[sight];
    if (!known->is_known)
        *known = survey_below(stacker, from, sight);
    return *known;
}

/* Whether what follows a gap is plainly another puzzle, whose faults are no concern of this one. */
static bool is_plain_break(Page *page, Start start, int at) {
    if (gap_above(page, at) <= start.spacing)
        return false;
    int anchor = at;
    while (anchor < at + MOST_UNSIGNED_ROWS && has_shape(page, anchor, STACKS) &&
           !row_sign(page, anchor) && !is_bracket(page, anchor) &&
           gap_above(page, anchor + 1) < gap_above(page, at))
        anchor++;
    return !has_shape(page, at, STACKS) || is_bracket(page, anchor) ||
           (anchor > at && row_sign(page, anchor) && !has_shape(page, anchor - 1, SHAPE_RULED));
}

/* The later steps of a division look like subtractions, so only a whole one may have a puzzle
 * straight below it. */
static int cost_below(Stacker *stacker, Start start, int end, int sight, const Reading *reading) {
    Page *page = stacker->page;
    bool is_text = reading->status == DPZ_END;
    if (!is_text && is_plain_break(page, start, end))
        return 0;
    Below below = look_below(stacker, end, sight - (is_text ? SIGHT_PAST_TEXT : SIGHT_PAST_PUZZLE));
    if (is_text || !is_like_puzzle(page, start, end))
        return below.cost;
    if (gap_above(page, end) > start.spacing)
        return below.cost + (below.is_text ? doubt_costs[ROWS_AS_TEXT] : 0);
    bool is_division = is_bracket(page, start.anchor) || is_bracket(page, start.anchor + 1);
    bool may_touch = below.is_clear && (!is_division || !reading->cost);
    return below.cost + doubt_costs[may_touch ? PUZZLE_CLOSE_BELOW : ROW_LEFT_BELOW];
}

static void try_end(Stacker *stacker, Start start, int end, int sight, Stack *stack,
                    Reading *best) {
    Page *page = stacker->page;
    bool may_be_text = is_underlined_title(page, start, end);
    bool cuts_rows =
        !may_be_text && gap_above(page, end) <= start.spacing && is_like_puzzle(page, start, end);
    int gaps = cost_of_gaps(page, start, end);
    if (gaps + (cuts_rows ? doubt_costs[PUZZLE_CLOSE_BELOW] : 0) >= best->cost)
        return;
    Reading reading;
    read_region(stacker->draft, page, (Region){start.first, start.first, end, end, true, NULL},
                &reading);
    if (reading.status == DPZ_BAD_INPUT && may_be_text)
        reading = (Reading){
            DPZ_END, .cost = doubt_costs[end - start.first > 2 ? ROWS_AS_TEXT : UNDERLINED_TITLE]};
    reading.cost += gaps;
    if (reading.cost < best->cost)
        reading.cost += cost_below(stacker, start, end, sight, &reading);
    if (reading.cost < best->cost) {
        dpz_puzzle_free(best->puzzle);
        *best = reading;
        stack->end = end;
    } else {
        dpz_puzzle_free(reading.puzzle);
    }
}

static Stack find(Stacker *stacker, int from, int sight, Reading *best) {
    Page *page = stacker->page;
    int anchor = from;
    while (has_shape(page, anchor, SHAPE_ROW) && !is_anchor(page, anchor, from))
        anchor++;
    if (!page_is_full(page, anchor) && !is_anchor(page, anchor, from))
        return (Stack){.first = larger(anchor, from + 1)};
    int spacing =
        page_is_full(page, anchor) ? gap_above(page, anchor - 1) : spacing_at(page, from, anchor);
    Start start = {top_of(page, from, anchor - page_is_full(page, anchor), spacing), anchor,
                   spacing};
    if (start.first > from)
        return (Stack){.first = start.first};
    int reach = reach_of(page, from, anchor, spacing), likely = anchor + 1;
    Stack stack = {from, reach, page_is_full(page, anchor) || page_is_full(page, reach)};
    /* The first gap is the likely end. Once that is read, most others cannot be cheaper. */
    while (likely < reach &&
           (gap_above(page, likely) <= spacing || !may_end_at(page, start, likely)))
        likely++;
    best->cost = stack.is_endless ? doubt_costs[REFUSAL] : INT_MAX;
    for (int i = 0; i < reach - anchor && !stack.is_endless; i++) {
        int end = likely + i <= reach ? likely + i : reach - i;
        if (!i || may_end_at(page, start, end))
            try_end(stacker, start, end, sight, &stack, best);
    }
    return stack;
}

Stack find_stack(Draft *draft, Page *page, int from, Reading *reading) {
    return find(&(Stacker){draft, page}, from, FULL_SIGHT, reading);
}
