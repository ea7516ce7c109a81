/* A line that starts with "## " is a comment, which a sheet prints as a section's heading. */
#ifndef DPZ_HEADINGS_H
#define DPZ_HEADINGS_H

#include "notation/page.h"
#include "puzzle/puzzle.h"

/* Follows the reader down the text. Zero it to begin. */
typedef struct {
    size_t next;
    int lines_passed;
    size_t start, end; /* of a heading that no puzzle has taken yet */
} Headings;

/* Goes past a puzzle, readable or not, on these lines. A heading above them is kept. */
void headings_pass(Headings *headings, const Page *page, int first_line, int last_line);

/* Hands over the heading that is kept, if any. False when memory runs out. */
bool headings_give(Headings *headings, const Page *page, Puzzle *puzzle);

#endif
