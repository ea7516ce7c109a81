/* The steps of a long division. */
#ifndef DPZ_WORKING_H
#define DPZ_WORKING_H

#include "base/wide.h"
#include "model/model.h"

/* divided - row = left. The digits of the dividend down to the place `next` are then brought down
 * after what is left, to give the number `later`. The parts have no slots. */
typedef struct {
    Part divided, row, left;
    int zeros;    /* that follow `divided`, where it reaches past the end of the dividend */
    Number later; /* the next number that is divided, or the remainder */
    int next;
} DivisionStep;

/* For a place of the quotient that has a row. */
DivisionStep division_step(const Equation *equation, int place);

/* The number that is divided at a place of the quotient, in a division that leaves `remainder`. */
Wide divided_at(Wide divisor, Wide quotient, Wide remainder, int place);

#endif
