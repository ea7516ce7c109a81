/* Finds where a puzzle in columns starts and ends. Empty lines part puzzles, except as many as
 * the puzzle itself has above its first ruled line: it may be double-spaced. */
#include "notation/rows.h"

#include <string.h>

typedef struct {
    Line *lines;
    int count;
    int gap;
    bool underscores_rule;
} Page;

static LineKind kind_at(const Page *page, int at) {
    return at >= 0 && at < page->count ? (LineKind)page->lines[at].kind : LINE_OTHER;
}

static bool is_row(const Page *page, int at) {
    return kind_at(page, at) == LINE_ROW || kind_at(page, at) == LINE_UNDERSCORES;
}

static bool is_ruled(const Page *page, int at) {
    return kind_at(page, at) == LINE_RULED ||
           (page->underscores_rule && kind_at(page, at) == LINE_UNDERSCORES);
}

static bool has_sign(const Page *page, int at, const char *signs) {
    return kind_at(page, at) == LINE_ROW && page->lines[at].sign &&
           strchr(signs, page->lines[at].sign);
}

/* The nearest line with text, above for -1 or below for 1. */
static int beside(const Page *page, int at, int direction) {
    do
        at += direction;
    while (kind_at(page, at) == LINE_EMPTY);
    return at;
}

static bool is_close(const Page *page, int upper, int lower) {
    return lower - upper - 1 <= page->gap;
}

/* Takes in a closing ruled line, and rules in braces below the puzzle. */
static int end_after(Page *page, int last) {
    int next = beside(page, last, 1);
    if (kind_at(page, next) == LINE_RULED && is_close(page, last, next))
        next = beside(page, last = next, 1);
    return (kind_at(page, next) == LINE_RULES && is_close(page, last, next) ? next : last) + 1;
}

/* Whether the row at `at` is the first of another puzzle. */
static bool starts_puzzle(const Page *page, int at) {
    int next = beside(page, at, 1);
    if (kind_at(page, next) == LINE_RULED || kind_at(page, next) == LINE_UNDERSCORES)
        return kind_at(page, beside(page, next, 1)) == LINE_BRACKET;
    return kind_at(page, next) == LINE_BRACKET || has_sign(page, next, "+x/");
}

static Block division_block(Page *page, int first, int bracket) {
    page->underscores_rule =
        !page->lines[bracket].has_underscores && !page->lines[first].has_underscores;
    page->gap = first < bracket ? bracket - beside(page, bracket, -1) - 1 : 0;
    int last = bracket;
    bool has_rows = false;
    for (int at = beside(page, last, 1);; at = beside(page, last = at, 1)) {
        bool is_close_below = is_close(page, last, at);
        bool is_awaited =
            (has_rows && kind_at(page, last) == LINE_RULED) || has_sign(page, at, "-");
        if (is_ruled(page, at) && is_close_below)
            page->lines[at].kind = LINE_RULED;
        else if (is_row(page, at) && !starts_puzzle(page, at) && (is_close_below || is_awaited))
            has_rows = true;
        else
            break;
    }
    return (Block){first, end_after(page, last), true};
}

/* Below the first ruled line: the result, or rows of working, another line and the result. */
static int last_row_below(Page *page, int ruled, bool may_have_working) {
    int result = beside(page, ruled, 1), at = result;
    if (!is_row(page, result))
        return ruled;
    int last = at;
    for (at = beside(page, at, 1); is_row(page, at) && !is_ruled(page, at);
         at = beside(page, last = at, 1))
        if (!may_have_working || has_sign(page, at, "x/-") ||
            (!is_close(page, last, at) && starts_puzzle(page, at)))
            return result;
    int total = beside(page, at, 1);
    if (!may_have_working || !is_ruled(page, at) || !is_row(page, total) ||
        (last == result && (!is_close(page, at, total) || starts_puzzle(page, total))))
        return result;
    page->lines[at].kind = LINE_RULED;
    return total;
}

static Block operation_block(Page *page, int from, int ruled) {
    int lowest = beside(page, ruled, -1), first = lowest, rows = 1;
    page->gap = ruled - lowest - 1;
    page->lines[ruled].kind = LINE_RULED;
    bool adds = has_sign(page, lowest, "+-/");
    for (int above = beside(page, first, -1);
         above >= from && (rows < 2 || is_close(page, above, first) || has_sign(page, first, "+-"));
         rows++) {
        first = above;
        adds |= has_sign(page, first, "+-/");
        above = beside(page, first, -1);
    }
    if (rows < 2 && !has_sign(page, lowest, "+-x/")) /* an underlined title */
        return (Block){ruled + 1, ruled + 1, false};
    return (Block){first, end_after(page, last_row_below(page, ruled, !adds)), false};
}

/* The first line from `from` on that is not a row. Underscores count as rows, unless no other
 * ruled line comes: then the first of them below a sign is one. */
static int find_anchor(Page *page, int from) {
    int at = from, underscores = NONE;
    for (int above = NONE;; above = at, at = beside(page, at, 1)) {
        bool has_quotient_above = above != NONE && !has_sign(page, above, "+x/") && at - above <= 2;
        if (kind_at(page, at) == LINE_BRACKET && page->lines[at].may_be_numbered &&
            !has_quotient_above)
            page->lines[at].kind = LINE_ROW;
        if (underscores != NONE &&
            (!is_row(page, at) ? kind_at(page, at) != LINE_RULED
                               : at - above > underscores - beside(page, underscores, -1))) {
            page->underscores_rule = true;
            return underscores;
        }
        if (!is_row(page, at))
            return at;
        if (underscores == NONE && kind_at(page, at) == LINE_UNDERSCORES &&
            has_sign(page, above, "+-x/X") && kind_at(page, beside(page, at, 1)) != LINE_BRACKET)
            underscores = at;
    }
}

Block find_block(Line *lines, int count, int from) {
    Page page = {.lines = lines, .count = count};
    int anchor = find_anchor(&page, from), above = beside(&page, anchor, -1);
    int below = beside(&page, anchor, 1);
    if (kind_at(&page, anchor) == LINE_BRACKET) {
        if (above < from || lines[anchor].has_quotient)
            return division_block(&page, anchor, anchor);
        int higher = beside(&page, above, -1);
        if (kind_at(&page, above) != LINE_UNDERSCORES || higher < from ||
            above - higher > anchor - above)
            return division_block(&page, above, anchor);
        lines[above].kind = LINE_RULED;
        return division_block(&page, higher, anchor);
    }
    if (!is_ruled(&page, anchor) || above < from)
        return (Block){larger(anchor, from + 1), larger(anchor, from + 1), false};
    if (kind_at(&page, below) == LINE_BRACKET && !has_sign(&page, above, "+-x/") &&
        !lines[below].has_quotient)
        return division_block(&page, above, below);
    return operation_block(&page, from, anchor);
}
