/* What the readers of columns share. */
#ifndef DPZ_COLUMNS_H
#define DPZ_COLUMNS_H

#include "notation/rows.h"

typedef struct {
    Draft *draft;
    int wide; /* whether glyphs of ambiguous width take two columns */
    bool failed;
} Columns;

const Glyph *last_of(Glyphs cells);
void add_sign(Columns *columns, char kind, const Glyph *place);
/* `sign` goes before it, unless it is 0. */
void add_number(Columns *columns, char sign, Glyphs cells);
void add_missing_rows(Columns *columns, char *separator, int count, const Glyph *place);
bool is_zero(const Glyph *cell);
Glyphs without_leading_zeros(Glyphs cells);
/* The place of the cell of `ruler` that the number ends under, or NONE. */
int place_under(const Columns *columns, Glyphs number, Glyphs ruler);

/* partials.c: adds the working of a long multiplication. */
dpz_status add_partials(Columns *columns, Glyphs top, Glyphs multiplier, Row *rows, int count,
                        Glyphs result);

/* long_division.c */
dpz_status read_division(Columns *columns, const Row *rows, int count);

#endif
