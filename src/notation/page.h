/* A text as a window of lines that moves down it, so that memory does not grow with the text. */
#ifndef DPZ_PAGE_H
#define DPZ_PAGE_H

#include "base/budget.h"
#include "notation/shapes.h"

enum { LONGEST_LINE = 1 << 18 }; /* in bytes */

/* Zero it, and set the first four fields. */
typedef struct {
    const char *text;
    size_t length;
    Glyphs named_blanks;
    Budget budget; /* once it is spent, the text ends */

    size_t next;            /* the first byte that is not yet read */
    size_t next_end;        /* of a LaTeX environment, as far as it was looked for */
    int lines_read, gap;    /* the empty lines since the last with text */
    int gap_before_comment; /* plus one, or 0 if there was no comment */
    size_t start;           /* of the line of the text that is in hand */
    int start_number;
    GlyphList source, translated;

    LIST(Line *) window;
    int first, glyph_count;
    Line end; /* stands for every line past the end of the window */
} Page;

/* The line with text that is `at` below the top of the window, which stays valid until it is
 * dropped. Past the end of the text, or of what a puzzle can take up, it is `end`. */
Line *page_line(Page *page, int at);

/* Whether the line `at` exists, but is too far down to be seen. */
bool page_is_full(Page *page, int at);

void page_drop(Page *page, int count);

/* Fills in the excerpt of an error that lies in `line` or below it. */
void page_quote(const Page *page, const Line *line, dpz_error *error);

/* Both are offsets in the text. */
size_t end_of_line(const Page *page, size_t at);
size_t start_of_next(const Page *page, size_t end);

/* Whether the text has these bytes at that offset. */
bool has_at(const Page *page, size_t at, const char *mark);

void page_free(Page *page);

#endif
