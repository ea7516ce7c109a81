/* Seeded small puzzles of every kind, and their solutions by plain brute force. It works on strings
 * and machine integers, and shares no code with the library's search. */
#ifndef DPZ_ORACLE_H
#define DPZ_ORACLE_H

#include "base/memory.h"
#include "base/random.h"

enum { SAMPLE_CELLS = 40, SAMPLE_TEXT = 160, SAMPLE_KINDS = 13 };

typedef struct {
    char cells[SAMPLE_CELLS];
} Cells;

typedef struct {
    char layout[SAMPLE_TEXT]; /* the canonical line, with '#' for each cell */
    Cells pattern;            /* digits, '*', the letters A to D, and P for a class */
    int cell_count;
    int number_of[SAMPLE_CELLS]; /* from 1 */
    bool alone[SAMPLE_CELLS];    /* the cell is a whole number */
    unsigned class_digits, blank_digits;
    bool lone_zero, exclusive, distinct;
    LIST(Cells) equations; /* all the true ones of the layout, in order, lone zeros included */
} Sample;

typedef struct {
    int most_equations; /* to try */
    bool plain_blanks;  /* no rule that depends on which cells are blank */
} SampleLimits;

Sample sample_new(uint64_t seed, SampleLimits limits);
void sample_free(Sample *sample);
/* The canonical line with these cells. */
const char *sample_text(const Sample *sample, const Cells *cells, bool with_rules,
                        char text[SAMPLE_TEXT]);
bool sample_fits(const Sample *sample, const Cells *pattern, const Cells *equation);

#endif
