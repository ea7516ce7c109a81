/* Fractions of 64-bit numbers. They are reduced only when they grow large, as that is slow. */
#ifndef DPZ_FRACTION_H
#define DPZ_FRACTION_H

#include "base/arithmetic.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The bottom is above 0, except in TOO_LARGE. From 2^53 on, they have no common factor. */
typedef struct {
    int64_t top, bottom;
} Fraction;

#define TOO_LARGE ((Fraction){0, 0})

static inline Fraction fraction_reduced(Fraction value) {
    assert(value.bottom > 0);
    int64_t factor = common_factor(value.bottom, value.top);
    return (Fraction){value.top / factor, value.bottom / factor};
}

/* `bottom` is above 0. */
static inline Fraction fraction_of(int64_t top, int64_t bottom) {
    const int64_t exact_in_double = INT64_C(1) << 53;
    Fraction value = {top, bottom};
    if (top < exact_in_double && top > -exact_in_double && bottom < exact_in_double)
        return value;
    return top == INT64_MIN ? TOO_LARGE : fraction_reduced(value);
}

static inline Fraction fraction_negated(Fraction value) {
    return (Fraction){-value.top, value.bottom};
}

/* Of a value that is not 0. */
static inline Fraction fraction_inverted(Fraction value) {
    return value.top < 0 ? (Fraction){-value.bottom, -value.top}
                         : (Fraction){value.bottom, value.top};
}

static inline Fraction fraction_add(Fraction a, Fraction b) {
    int64_t left = 0, right = 0, bottom = 0;
    bool overflows = __builtin_mul_overflow(a.top, b.bottom, &left) ||
                     __builtin_mul_overflow(b.top, a.bottom, &right) ||
                     __builtin_mul_overflow(a.bottom, b.bottom, &bottom) ||
                     __builtin_add_overflow(left, right, &left);
    return overflows || !bottom ? TOO_LARGE : fraction_of(left, bottom);
}

static inline Fraction fraction_multiply(Fraction a, Fraction b) {
    int64_t top = 0, bottom = 0;
    bool overflows = __builtin_mul_overflow(a.top, b.top, &top) ||
                     __builtin_mul_overflow(a.bottom, b.bottom, &bottom);
    return overflows || !bottom ? TOO_LARGE : fraction_of(top, bottom);
}

/* Equal fractions have the same. Either both are reduced, or the division is of exact doubles and
 * rounds alike. */
static inline uint32_t fraction_hash(Fraction value) {
    double quotient = (double)value.top / (double)value.bottom;
    uint64_t bits = 0;
    memcpy(&bits, &quotient, sizeof bits);
    return (uint32_t)((bits ^ bits >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

static inline bool fractions_equal(Fraction a, Fraction b) {
    int64_t left = 0, right = 0;
    if (!__builtin_mul_overflow(a.top, b.bottom, &left) &&
        !__builtin_mul_overflow(b.top, a.bottom, &right))
        return left == right;
    a = fraction_reduced(a);
    b = fraction_reduced(b);
    return a.top == b.top && a.bottom == b.bottom;
}

#endif
