/* Cuts a page into puzzles and text by the shapes of its lines, before any of them is read. */
#ifndef DPZ_BLOCKS_H
#define DPZ_BLOCKS_H

#include "notation/page.h"

typedef enum {
    BLOCK_LINE, /* one line: a puzzle, or text */
    BLOCK_TEXT,
    BLOCK_OPERATION,
    BLOCK_DIVISION,
    BLOCK_BROKEN /* meant as a puzzle in columns, but it is none */
} BlockKind;

/* The lines from `first` up to `end`. In a puzzle in columns, each has been given its part. */
typedef struct {
    BlockKind kind;
    int first, end;
    int spacing;     /* the empty lines between its own lines, if it is double-spaced */
    Message refusal; /* for a broken one, unless a damaged line says more */
    int culprit;     /* the line that the refusal is about */
} Block;

/* The block at the top of the page. `loose` counts the lines at the top that are known to be in no
 * puzzle in columns. It starts as 0. */
Block next_block(Page *page, int *loose);
/* Moves past a block. After one that is `refused`, rows that carry on from it go too. */
void drop_block(Page *page, Block block, bool refused, int *loose);

/* What the parts of the cutting share. */

static inline bool may_be(Page *page, int at, unsigned roles) {
    return page_line(page, at)->roles & roles;
}

/* Underscores do not count: they may be a row. */
static inline bool is_surely_ruled(Page *page, int at) {
    return may_be(page, at, MAY_BE_RULED) && !may_be(page, at, MAY_BE_ROW);
}

static inline Glyphs cells_at(Page *page, int at) {
    return page_line(page, at)->row.cells;
}

/* neighbours.c */
/* The empty lines above a line. A comment counts as one if it heads a puzzle. */
int gap_above(Page *page, int at);

/* The kind of a row's sign, or 0. */
Kinds sign_at(Page *page, int at);

/* Whether the row or bracket at `at` is the top of a puzzle: the rows from there on lead to a
 * bracket, to one of these signs, or, if `signs` has GLYPH_STROKE, to a ruled line. */
bool starts_puzzle(Page *page, int at, Kinds signs);
#define ANY_SIGN (OPERATORS | GLYPH_EQUALS)
#define ANY_START (ANY_SIGN | GLYPH_STROKE)

bool end_alike(Glyphs one, Glyphs other);
bool start_alike(Glyphs one, Glyphs other);
/* Whether `number` ends under one of the cells of `ruler`. */
bool ends_under(Glyphs number, Glyphs ruler);

/* Whether a line that could be a row is a word or the like, unlike the number `model`. */
bool is_heading(const Line *line, Glyphs model);

/* operation_block.c and division_block.c: the puzzle around a sign or ruled line, or a bracket. */
Block operation_block(Page *page, int anchor);
Block division_block(Page *page, int bracket);
/* Whether a line that may be a bracket is one, and not numbering as in "1) 45". */
bool is_bracket(Page *page, int at);

#endif
