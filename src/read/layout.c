/* Layouts that cannot be read from the top down: puzzles side by side, and stacked fractions. */
#include "read/columns.h"

enum { WIDEST_PAGE = 1000 }; /* in columns */

static bool is_stroke(Tokens line, int at) {
    return sign_at(line, at) == SIGN_MINUS || kind_at(line, at) == T_STROKE;
}

static int end_of_strokes(Tokens line, int at) {
    int end = at;
    while (is_stroke(line, end) && (end == at || !space_at(line, end)))
        end++;
    return end;
}

/* ---- Stacked fractions ---- */

/* The end of a fraction's bar at `at`. One stroke is a bar only where no minus can be. */
static int end_of_bar(Tokens line, int at) {
    int end = end_of_strokes(line, at);
    bool is_operand = !((kind_at(line, at - 1) | kind_at(line, at + 1)) & ~(Kinds)SIGNS);
    return end > at + 1 || is_operand ? end : at;
}

static bool is_stacked_fraction(Lines lines, int at) {
    Tokens line = lines.at[at].tokens;
    if (!at || at + 1 == lines.count || line.at->is_strict || !has_relation(line) ||
        has_relation(lines.at[at - 1].tokens) || has_relation(lines.at[at + 1].tokens))
        return false;
    for (int i = 0; i < line.count; i++)
        if (end_of_bar(line, i) > i)
            return true;
    return false;
}

/* Moves the tokens that stand together over or under a bar from the front of their line. */
static bool add_across(Arena *arena, Tokens *whole_text, Tokens *line, Tokens bar) {
    int count = 0;
    while (count < line->count && (edge_of(&line->at[count]) <= edge_of(last_of(bar)) ||
                                   (count && !line->at[count].space)))
        count++;
    if (!count || edge_of(&line->at[count - 1]) < edge_of(bar.at))
        return false;
    line->at->space = TOUCHING;
    push(arena, whole_text, as_implied(bar.at, SIGN_OPEN, IMPLIED_GROUP));
    push_all(arena, whole_text, slice(*line, 0, count));
    push(arena, whole_text, as_implied(bar.at, SIGN_CLOSE, IMPLIED_GROUP));
    *line = rest_of(*line, count);
    return true;
}

/* Three lines as the one that LaTeX would give, or else as a fault. */
static Tokens unstack(Arena *arena, Tokens above, Tokens line, Tokens below) {
    Tokens whole_text = {0};
    bool lines_up = true;
    for (int at = 0, end = 0; at < line.count; at = larger(end, at + 1)) {
        Tokens bar = slice(line, at, end = end_of_bar(line, at));
        line.at[at].space = smaller(line.at[at].space, SPACED);
        push(arena, &whole_text,
             bar.count ? as_implied(bar.at, SIGN_OPEN, IMPLIED_FRACTION) : line.at[at]);
        if (!bar.count)
            continue;
        lines_up &= add_across(arena, &whole_text, &above, bar);
        push(arena, &whole_text, as_implied(bar.at, SIGN_DIVIDE, FRACTION_BAR));
        lines_up &= add_across(arena, &whole_text, &below, bar);
        push(arena, &whole_text, as_implied(bar.at, SIGN_CLOSE, IMPLIED_FRACTION));
    }
    if (whole_text.count && (!lines_up || above.count || below.count)) {
        *whole_text.at = as_fault(line.at, MSG_ERROR_STACKED_FRACTION);
        whole_text.count = 1;
    }
    return whole_text;
}

/* ---- Puzzles in columns, side by side ---- */

/* What the lines of a block have in each column of the page. */
enum { UNUSED, USED, RULED };

static bool survey(Lines block, uint8_t page[WIDEST_PAGE]) {
    for (const Line *line = block.at; line < block.at + block.count; line++) {
        for (int at = 0; at < line->tokens.count; at++) {
            const Token *token = &line->tokens.at[at];
            int right = edge_of(token), use = USED;
            if (right >= WIDEST_PAGE)
                return false;
            if (is_stroke(line->tokens, at - 1) && is_stroke(line->tokens, at) && !token->space)
                use = RULED;
            for (int column = larger(0, right - (width_of(token->typed) == 2)); column <= right;
                 column++)
                page[column] = (uint8_t)larger(page[column], use);
        }
    }
    return true;
}

/* A gutter is two columns that are unused all the way down, with a ruled line on each side. Of
 * several between two ruled lines it is the first, as numbering stands to the left of its puzzle.
 */
static int next_gutter(const uint8_t page[WIDEST_PAGE], int from) {
    while (from < WIDEST_PAGE && page[from] != RULED)
        from++;
    while (from + 1 < WIDEST_PAGE && (page[from] || page[from + 1]))
        from++;
    for (int column = from; column < WIDEST_PAGE; column++)
        if (page[column] == RULED)
            return from;
    return INT32_MAX;
}

static void add_side_by_side(Context *context, Lines block, Lines *cut) {
    uint8_t page[WIDEST_PAGE] = {UNUSED};
    int gutter = block.count > 2 && survey(block, page) ? next_gutter(page, 0) : INT32_MAX;
    for (bool is_first = true;; is_first = false, gutter = next_gutter(page, gutter)) {
        int first = cut->count;
        for (Line *line = block.at; line < block.at + block.count; line++) {
            int count = 0;
            while (count < line->tokens.count && edge_of(&line->tokens.at[count]) < gutter)
                count++;
            if (count)
                add_line(context, cut, slice(line->tokens, 0, count),
                         is_first              ? line->bond
                         : cut->count == first ? APART
                                               : BELOW);
            line->tokens = rest_of(line->tokens, count);
        }
        if (gutter == INT32_MAX)
            return;
    }
}

Lines untangle(Context *context, Lines lines) {
    Lines cut = {0};
    int start = 0;
    for (int at = 0; at < lines.count; at++) {
        Line line = lines.at[at];
        bool is_fraction = at > start && is_stacked_fraction(lines, at);
        if (!is_fraction && !has_relation(line.tokens) && !has_prose(line.tokens))
            continue;
        if (at > start + is_fraction)
            add_side_by_side(context, (Lines){lines.at + start, at - start - is_fraction}, &cut);
        if (is_fraction) {
            line.tokens = unstack(&context->arena, lines.at[at - 1].tokens, line.tokens,
                                  lines.at[at + 1].tokens);
            at++;
        }
        add_line(context, &cut, line.tokens, line.bond);
        start = at + 1;
    }
    if (start < lines.count)
        add_side_by_side(context, (Lines){lines.at + start, lines.count - start}, &cut);
    return cut;
}
