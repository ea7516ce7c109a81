/* Draws and carves equations until one comes out as ordered. All limits count steps and not
 * seconds, so a seed gives the same puzzle everywhere. */
#ifndef DPZ_MAKER_H
#define DPZ_MAKER_H

#include "base/random.h"
#include "base/set.h"
#include "tasks/generate/recipe.h"

typedef struct {
    const dpz_options *options;
    const Recipe *recipe; /* NULL for the pattern in the options */
    Span blanks;          /* none for a plain request */
    int steps;            /* that its explanation should take, or 0 for any */
    const HashSet *taken; /* calculations to pass over, or NULL */
    int patience;         /* 1 to give up late, or more to give up so many times sooner */
} Order;

typedef struct {
    Puzzle *puzzle; /* NULL when none turned up */
    const uint8_t *solution;
    int level, blanks, steps;
    uint64_t hash; /* of its calculation; for a plain request, of the puzzle */
    int attempts;
    char free_letter[sizeof(Symbol)]; /* of a pattern, if most attempts could not pin it down */
} Made;

/* It uses the result's budget. */
Made make_puzzle(const Order *order, Random *random, dpz_result *result);

/* How many digits one calculation of the recipe has, or 0 if none turns up. */
int usual_cell_count(const Recipe *recipe, Budget *budget);

#endif
