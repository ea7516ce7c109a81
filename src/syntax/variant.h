/* A puzzle with other signs. It is parsed anew, as they change its tree. */
#ifndef DPZ_VARIANT_H
#define DPZ_VARIANT_H

#include "puzzle/puzzle.h"

/* For `count` equations without brackets. `digits` has a Gap for each missing sign, by cell. The
 * variant has their other cells, in order. */
dpz_status make_variant(const Puzzle *puzzle, const Equation *first, int count,
                        const uint8_t *digits, Puzzle **variant);

/* The first equation as a solution has it, with its order and its parentheses. */
dpz_status make_filled_variant(const Puzzle *puzzle, const uint8_t *digits, const char *fill,
                               Puzzle **variant);

/* The puzzle with a missing sign for each blank or shape that stands between two shown digits. It
 * is NULL if there is none. */
dpz_status read_blanks_as_gaps(const Puzzle *puzzle, Puzzle **variant);

#endif
