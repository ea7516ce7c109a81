/* What a number of the puzzle is called, in the steps and beside the grid. */
#ifndef DPZ_NAMES_H
#define DPZ_NAMES_H

#include "puzzle/puzzle.h"

/* The message may use the ordinal as its one value. */
typedef struct {
    Message message;
    int ordinal;
} Name;

/* For the number that has this cell. */
Name name_of(const Equation *equation, int cell);

#endif
