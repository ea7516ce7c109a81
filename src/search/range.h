/* Bounds on whole numbers of any size, kept in doubles and always rounded outwards. */
#ifndef DPZ_RANGE_H
#define DPZ_RANGE_H

#include "puzzle/puzzle.h"

typedef struct {
    double least, most;
} Range;

/* `open` has the digits that each cell of the puzzle may hold. None may be empty. */
Range range_of(const Digits *open, Number number);

/* Cuts `range` down to the whole numbers from `least` to `most`. False when none is left. */
bool range_narrow(Range *range, double least, double most);

/* Drops the leading digits that `range` rules out. False when a cell has none left. */
bool range_shave(Range range, Digits *open, Number number);

double power_of_ten(int exponent);

#endif
