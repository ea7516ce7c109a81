/* Arithmetic of 64-bit numbers that C lacks. */
#ifndef DPZ_ARITHMETIC_H
#define DPZ_ARITHMETIC_H

#include <stdint.h>
#include <stdlib.h>

static inline uint64_t natural_common_factor(uint64_t a, uint64_t b) {
    return b ? natural_common_factor(b, a % b) : a;
}

/* The greatest one. It is 0 only if both are. */
static inline int64_t common_factor(int64_t a, int64_t b) {
    return (int64_t)natural_common_factor((uint64_t)llabs(a), (uint64_t)llabs(b));
}

/* In these two, the divisor is above 0. */
static inline int64_t divide_down(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static inline int64_t divide_up(int64_t dividend, int64_t divisor) {
    return dividend / divisor + (dividend % divisor > 0);
}

/* Of a base from 0 on. INT64_MAX if it does not fit. */
static inline int64_t whole_power(int64_t base, int64_t exponent) {
    int64_t power = base || !exponent;
    for (; base > 1 && exponent > 0; exponent--)
        if (__builtin_mul_overflow(power, base, &power))
            return INT64_MAX;
    return power;
}

static inline int64_t power_of_ten(int exponent) {
    return whole_power(10, exponent);
}

#endif
