/* Puzzles in columns: rows.c says what one line is, blocks.c which lines belong together, and
 * columns.c what they mean. */
#ifndef DPZ_ROWS_H
#define DPZ_ROWS_H

#include "notation/draft.h"

typedef enum {
    LINE_EMPTY,
    LINE_RULED,
    LINE_UNDERSCORES, /* a ruled line or a row of blanks */
    LINE_ROW,         /* one number, perhaps with a sign */
    LINE_BRACKET,     /* divisor ) dividend */
    LINE_RULES,       /* only rules in braces */
    LINE_OTHER
} LineKind;

/* What can be told of a line by itself. */
typedef struct {
    size_t start;
    uint32_t length;
    uint8_t kind;
    char sign;            /* + - x /, or * or X where the first cell may be a sign, or 0 */
    bool has_quotient;    /* a bracket line that ends in "( quotient" */
    bool may_be_numbered; /* a bracket line that may be "1) 45" */
    bool has_underscores;
} Line;

typedef struct {
    const Glyph *sign;
    Glyphs cells; /* the dividend, on a bracket line */
    Glyphs divisor, quotient, remainder;
    Glyphs rules; /* with their braces */
    bool ruled;   /* it is a line and no number */
} Row;

/* Both may rearrange the glyphs. */
void classify_line(Glyphs glyphs, Line *line);
Row read_row(Glyphs glyphs, LineKind kind);

/* The lines from `first` up to `end`. */
typedef struct {
    int first, end;
    bool divides;
} Block;

/* Finds the first puzzle in columns among the row-like lines that start at `from`, and settles the
 * kinds of its lines. With none, the block is empty and lies past those lines. */
Block find_block(Line *lines, int count, int from);

/* Reads the rows of a block, ruled lines included. */
dpz_status read_columns(Row *rows, int count, bool divides, Draft *draft);

#endif
