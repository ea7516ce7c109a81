/* Sets of decimal digits. */
#ifndef DPZ_DIGITS_H
#define DPZ_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Digits; /* bit d stands for the digit d */

enum { ALL_DIGITS = 0x3FF, NONZERO_DIGITS = 0x3FE, ODD_DIGITS = 0x2AA, EVEN_DIGITS = 0x155 };

static inline Digits only(int digit) {
    return (Digits)(1U << digit);
}

static inline bool has_digit(Digits digits, int digit) {
    return digits >> digit & 1;
}

/* True of the empty set too. */
static inline bool is_single(Digits digits) {
    return !(digits & (digits - 1));
}

static inline int digit_count(Digits digits) {
    return (int)(((uint64_t)(digits & 0x3FF) * 0x200040008001U & 0x111111111111111U) % 15);
}

/* For sets that are not empty. */
static inline int least_digit(Digits digits) {
    return __builtin_ctz(digits);
}

static inline int greatest_digit(Digits digits) {
    return 31 - __builtin_clz(digits);
}

/* The ends may lie outside 0 to 9. */
static inline Digits digits_between(int64_t least, int64_t greatest) {
    if (least > 9 || greatest < 0)
        return 0;
    unsigned up_to = greatest >= 9 ? ALL_DIGITS : (2U << greatest) - 1;
    return (Digits)(least <= 0 ? up_to : up_to >> least << least);
}

#define FOR_EACH_DIGIT(digit, digits)                                                              \
    for (int digit##_left = (digits), (digit) = 0;                                                 \
         digit##_left && ((digit) = __builtin_ctz((unsigned)digit##_left), true);                  \
         digit##_left &= digit##_left - 1)

#endif
