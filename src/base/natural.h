/* Natural numbers of any size: arrays of limbs in base 10^9, lowest first, with no leading zero
 * limb. Each function returns the length of its result, for which the caller leaves room. */
#ifndef DPZ_NATURAL_H
#define DPZ_NATURAL_H

#include <stdint.h>

typedef uint32_t Limb;

enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000 };

typedef struct {
    const Limb *limbs;
    int length;
} Natural;

/* From decimal digits, highest first. */
int natural_read(Limb *result, const uint8_t *digits, int count);
/* The digit worth 10^place. */
int natural_digit(Natural number, int place);
int natural_compare(Natural a, Natural b);

/* The result may be in the place of either operand. */
int natural_add(Limb *sum, Natural a, Natural b);
int natural_subtract(Limb *difference, Natural larger, Natural smaller);

/* The result must not overlap an operand. */
int natural_multiply(Limb *product, Natural a, Natural b);

/* Divides `rest` in place, leaving the remainder there. It needs room for one more limb. */
int natural_divide(Limb *quotient, Limb *rest, int *rest_length, Natural divisor);

#endif
