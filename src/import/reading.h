/* The best reading of some lines of a page. */
#ifndef DPZ_READING_H
#define DPZ_READING_H

#include "import/draft.h"
#include "import/page.h"

/* Lines of the window. A puzzle stands from `first` up to `end`, with its text around it. */
typedef struct {
    int top, first, end, bottom;
    bool in_columns;
    const Glyph *base; /* that a heading further up has named, or NULL */
} Region;

typedef struct {
    dpz_status status; /* DPZ_END if the lines are only text */
    Puzzle *puzzle;
    int cost;
    dpz_error error;
} Reading;

/* reading.c */
void read_region(Draft *draft, Page *page, Region region, Reading *best);

/* account.c: checks that every glyph of the region has been read, or else names it in a note. If it
 * is mathematics that could change the solutions, the puzzle is refused. */
dpz_status account_for(Draft *draft, Page *page, Region region, const Puzzle *puzzle);

/* stack.c: lines that stack up as a puzzle in columns does. */
typedef struct {
    int first, end;
    bool is_endless; /* it does not fit the window */
} Stack;

/* Finds the next stack from the line `from` on, and reads it if it starts right there. If not, the
 * lines up to its `first` are in none. */
Stack find_stack(Draft *draft, Page *page, int from, Reading *reading);

/* The end of the lines from `from` on that touch, are in no stack, and are judged together. */
int end_of_loose_rows(Page *page, int from, int limit);
/* The first of these lines that is plainly meant as part of a puzzle, or else `end`. */
int find_mathematical_line(Page *page, int first, int end);

#endif
