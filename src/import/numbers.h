/* How a number is written, on a line or in a row. */
#ifndef DPZ_NUMBERS_H
#define DPZ_NUMBERS_H

#include "import/glyphs.h"

/* The length of a well-known unit or a currency at `at`, or 0. */
int unit_length(Glyphs line, int at);

/* Spaces inside a number are between all its cells, or between thousands. Returns the index of a
 * cell that spoils this, or 0. */
int misplaced_space(Glyphs number);

/* Whether the glyph at `at` is a comma before a group of three cells. */
bool is_thousands_comma(Glyphs line, int at);

/* Whether this is the only letter, or a small one among capitals. */
bool stands_out(Glyphs line, int at);

/* How many glyphs from `at` on say "remainder", or 0. Among `spaced_cells`, an R with a space on
 * each side is only one more of them. */
int remainder_mark_length(Glyphs line, int at, bool spaced_cells);
/* The same for just the Chinese and Japanese words, at the start of `rest`. */
int ideographic_mark_length(Glyphs rest);

/* Whether the two are one after the other in a list that is numbered "1." or "1," with no space. */
bool follow_in_tight_list(Glyphs first, Glyphs second);

/* Whether two cells have a space between them, other than beside the glyph `except`. */
bool has_spaced_cells(Glyphs line, int except);

#endif
