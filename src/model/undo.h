/* Solves the one equation of a puzzle under `any-number`, by undoing its operations. */
#ifndef DPZ_UNDO_H
#define DPZ_UNDO_H

#include "base/budget.h"
#include "base/ratio.h"
#include "puzzle/puzzle.h"

/* A part of the equation is `left sign right`, which is `value`. With no sign, that needs no work.
 * SIGN_ROOT takes the root of degree `right`. SIGN_EQUALS says that the box was collected: `left`
 * times it is `right`. */
typedef struct {
    const Expr *node;
    const Ratio *left;
    Sign sign;
    const Ratio *right, *value;
    const Expr *other_side; /* of the first, which gave its value */
} Inversion;

typedef struct {
    const Puzzle *puzzle;
    Budget *budget; /* says if there is more than can be found */
    Arena arena;
    uint8_t *digits;           /* of the puzzle, with some value in the box */
    LIST(Inversion) steps;     /* each after the one that it follows from */
    LIST(const Ratio *) found; /* they still have to be checked */
    bool fits_all;             /* any value does, as long as no part divides by 0 */
} Undone;

/* The puzzle and the budget must be set, and the rest zeroed. */
void undo_equation(Undone *undone);
void undone_free(Undone *undone);

/* Writes a value into each box of the digits. It gives up if the text is too long. */
bool spell_in_boxes(Undone *undone, const char *text);

#endif
