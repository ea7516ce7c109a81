/* Turns a true equation into a good puzzle by hiding its digits. */
#ifndef DPZ_CARVE_H
#define DPZ_CARVE_H

#include "api/result.h"
#include "base/random.h"

/* `puzzle` shows the digits that must stay. With `is_finished` it shows all of them, and none need
 * stay. On success its cells are the new puzzle, and `result` has the solution, clues and level.
 * A `level` of 0 takes any. */
bool carve(Puzzle *puzzle, bool is_finished, int level, Random *random, dpz_result *result);

#endif
