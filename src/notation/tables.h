/* Rows whose cells stand in the columns of a table. */
#ifndef DPZ_TABLES_H
#define DPZ_TABLES_H

#include "notation/glyphs.h"

/* Moves one cell's glyphs, whose edges count from the cell's start, to a column of the table.
 * What was `width` from that start comes to the column's own edge. */
void place_in_column(Glyphs cell, int column, int width);

/* A row of CSV or Markdown with one character to a cell becomes as if tabs parted its cells. Any
 * other line is returned as it is. */
Glyphs without_cell_separators(Glyphs line);

/* The line under the head of a Markdown table, which says nothing about the puzzle. */
bool is_table_rule(Glyphs line);

#endif
