/* Whole numbers with a sign, each in room of its own. An operation is false when its result might
 * not fit, or does not exist. No result may be in the place of an operand, unless that is stated.
 */
#ifndef DPZ_INTEGER_H
#define DPZ_INTEGER_H

#include "base/natural.h"

#include <stdbool.h>

typedef struct {
    Limb *limbs;
    int length, room;
    bool negative;
} Integer;

static inline Natural magnitude(const Integer *integer) {
    return (Natural){integer->limbs, integer->length};
}

enum { LIMBS_OF_64_BITS = 3 };
Integer integer_of(int64_t value, Limb room[LIMBS_OF_64_BITS]);

void integer_set(Integer *result, int value);
bool integer_copy(Integer *result, const Integer *value);
/* From digits, highest first. The room must suffice. */
void integer_read(Integer *result, const uint8_t *digits, int count, int radix);
/* Uses `value` up. False if it is negative, or has more digits. */
bool integer_write(Integer *value, uint8_t *digits, int count, int radix);

/* The four operations below work in place. */
bool integer_add(Integer *sum, const Integer *addend, int sign);
bool integer_shift(Integer *value, int radix, int places);
/* False if a digit that is dropped is not 0. */
bool integer_unshift(Integer *value, int radix, int places);
/* Leaves the size of the remainder in `rest`. The quotient is rounded towards 0. */
void integer_divide(Integer *quotient, Integer *rest, const Integer *divisor);

bool integer_multiply(Integer *product, const Integer *a, const Integer *b);
bool integer_power(Integer *power, const Integer *base, const Integer *exponent, Integer *scratch);
/* The greatest whose power is at most `value`, which is not negative. Sets `is_exact`. */
bool integer_root(Integer *root, const Integer *value, int degree, Integer scratch[2],
                  bool *is_exact);

#endif
