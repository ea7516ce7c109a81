/* Sets of digits. */
#ifndef DPZ_DIGITS_H
#define DPZ_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Digits; /* bit d stands for the digit d */

enum { MOST_RADIX = 26 }; /* a digit for each letter from A to Z, as NOIP 2004 asks */
enum { ALL_DIGITS = 0x3FF, NONZERO_DIGITS = 0x3FE }; /* of base 10 */
enum {
    ANY_DIGIT = (1 << MOST_RADIX) - 1,
    ANY_BUT_ZERO = ANY_DIGIT - 1,
    EVEN_DIGITS = ANY_DIGIT / 3,
    ODD_DIGITS = 2 * EVEN_DIGITS
};

static inline Digits digits_of_base(int radix) {
    return (Digits)((1U << radix) - 1);
}

static inline char digit_character(int digit) {
    return (char)(digit < 10 ? '0' + digit : 'A' + digit - 10);
}

/* The digit that a character is in this base, or -1. */
static inline int digit_of_character(uint32_t character, int radix) {
    uint32_t digit = character >= 'A' ? character - 'A' + 10 : character - '0';
    return digit < (uint32_t)radix && (character <= '9' || character >= 'A') ? (int)digit : -1;
}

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
    Digits pairs = digits - (digits >> 1 & 0x55555555),
           fours = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
    return (int)(((fours + (fours >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* For sets that are not empty. */
static inline int least_digit(Digits digits) {
    return __builtin_ctz(digits);
}

static inline int greatest_digit(Digits digits) {
    return 31 - __builtin_clz(digits);
}

/* The ends may be any numbers. */
static inline Digits digits_between(int64_t least, int64_t greatest) {
    if (least >= MOST_RADIX || greatest < 0)
        return 0;
    unsigned up_to = greatest >= MOST_RADIX ? ANY_DIGIT : (2U << greatest) - 1;
    return (Digits)(least <= 0 ? up_to : up_to >> least << least);
}

#define FOR_EACH_DIGIT(digit, digits)                                                              \
    for (int digit##_left = (int)(digits), (digit) = 0;                                            \
         digit##_left && ((digit) = __builtin_ctz((unsigned)digit##_left), true);                  \
         digit##_left &= digit##_left - 1)

#endif
