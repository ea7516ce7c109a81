/* Turns a true equation into a good puzzle by hiding its digits. */
#ifndef DPZ_CARVE_H
#define DPZ_CARVE_H

#include "base/budget.h"
#include "base/random.h"
#include "puzzle/puzzle.h"

typedef struct {
    /* The puzzle shows only the digits that must stay. Otherwise it shows all, and none need stay.
     */
    bool is_pattern;
    int level;           /* 0 takes any */
    Span blanks;         /* as few of these as the level allows; with none, as many as can be */
    bool wants_practice; /* blanks that make a pupil do the operation itself */
} Carving;

typedef struct {
    int level;               /* 0 when it failed */
    const uint8_t *solution; /* in the puzzle's own memory */
    int free_cell; /* of a pattern: one that varies even with every blank shown, or NONE */
} Carved;

/* On success the puzzle's cells are the new puzzle, which is proven good. */
Carved carve(Puzzle *puzzle, const Carving *carving, Random *random, Budget *budget);

#endif
