/* A text as a window of lines that moves down it, so that memory does not grow with the text. */
#ifndef DPZ_PAGE_H
#define DPZ_PAGE_H

#include "base/budget.h"
#include "import/cut.h"

enum { LONGEST_LINE = 1 << 18 }; /* in bytes */

/* Zero it, and set the first four fields. */
typedef struct {
    const char *text;
    size_t length;
    Glyphs named_blanks;
    Budget budget; /* once it is spent, the text ends */

    size_t next;     /* the first byte that is not yet read */
    size_t next_end; /* of a LaTeX environment, as far as it was looked for */
    int lines_read;
    Setting setting; /* of the next line, as far as it is known */
    int gap;         /* the empty lines since the last line or comment */
    GlyphList source, translated, joined, respelt;

    /* Lines that may have to be cut together, before they enter the window. */
    LIST(Strip) batch;
    GlyphList batch_glyphs;
    Table table;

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

void page_free(Page *page);

/* markup.c: takes out quotation marks and Markdown's marks, and tells each glyph which quotation it
 * is in. */
Glyphs without_markup(Glyphs line);

#endif
