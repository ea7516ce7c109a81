/* Cuts some lines of a text, as they stand in it, into lines that can be read from the top down.
 * Whatever stands side by side then comes one below another, and a stacked fraction on one line. */
#ifndef DPZ_CUT_H
#define DPZ_CUT_H

#include "import/line.h"

typedef struct {
    Glyphs glyphs;
    Setting setting;
} Strip;

/* A table of CSV, from its header on. */
typedef struct {
    Kinds separator;
    int separators;
    bool is_spaced;
} Table;

typedef struct {
    Strip *strips; /* they and their glyphs may be changed */
    int count;
    Table *table; /* that the strips above have left open */
    GlyphList *room;
    void (*take)(void *context, Strip strip);
    void *context;
    bool failed; /* memory ran out */
} Cutter;

/* cut.c */
void cut_strips(Cutter *cutter);

/* tables.c */
/* Hands on a strip, or one for each of the puzzles that stand in it. */
void cut_into_puzzles(Cutter *cutter, Strip strip);

/* Moves one cell's glyphs, whose edges count from the cell's start, to a column of the table.
 * What was `width` from that start comes to the column's own edge. */
void place_in_column(Glyphs cell, int column, int width);

/* A row of CSV or Markdown with one character to a cell becomes as if tabs parted its cells. Any
 * other line is returned as it is. */
Glyphs without_cell_separators(Glyphs line);

/* The line under the head of a Markdown table, which says nothing about the puzzle. */
bool is_table_rule(Glyphs line);

#endif
