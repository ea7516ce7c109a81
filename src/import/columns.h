/* Turns the lines of a puzzle in columns into a draft. Indentation matters only in the working,
 * where it shows which digit of the multiplier or quotient a row is for. */
#ifndef DPZ_COLUMNS_H
#define DPZ_COLUMNS_H

#include "import/draft.h"

typedef enum {
    PART_RULED, /* or any other line without a number */
    PART_OPERAND,
    PART_WORKING,
    PART_RESULT, /* a quotient too */
    PART_BRACKET,
    PART_TITLE,
    PART_CARRIES,
    PART_STRAY
} LinePart;

/* parts.c: gives each line its part, as far as it gets. */
dpz_status find_parts(Draft *draft, Line *const *lines, int count, LinePart *parts);

typedef struct {
    Draft *draft;
    Row *operands, *working;
    int operand_count, working_count;
    Row result;
    Bracket bracket;
    Glyph *room; /* for copies of the numbers, which reading changes */
    bool has_points;
    int wide; /* whether glyphs of ambiguous width take two columns */
} Columns;

/* `sign` goes before it, unless it is 0. */
void add_number(Columns *columns, Sign sign, Glyphs cells);
/* Adds "-" entries to a working. `separator` is what comes before its next entry. */
void add_missing_rows(Columns *columns, Sign *separator, int count, const Glyph *place);
Glyphs without_leading_zeros(Glyphs cells);
/* Leaves the decimal point out, in a copy. */
Glyphs without_point(Columns *columns, Glyphs cells);
/* The same, and with a point go the zeros in front: 0.70 is 70. */
Glyphs significant_digits(Columns *columns, Glyphs cells);
/* The place of the cell of `ruler` that the number ends under, or NONE. */
int place_under(const Columns *columns, Glyphs number, Glyphs ruler);

/* operation.c */
dpz_status read_operation(Columns *columns);
/* partials.c: adds the working of a long multiplication. */
dpz_status add_partials(Columns *columns);
/* long_division.c */
dpz_status read_division(Columns *columns);

#endif
