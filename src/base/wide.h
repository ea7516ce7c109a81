/* Natural numbers by value, wide enough for the product of any two numbers of a puzzle. */
#ifndef DPZ_WIDE_H
#define DPZ_WIDE_H

#include "base/natural.h"
#include "base/text.h"

#include <stdbool.h>

typedef struct {
    int length;
    Limb limbs[27];
} Wide;

static inline Natural wide_view(const Wide *number) {
    return (Natural){number->limbs, number->length};
}

static inline Wide wide_of(unsigned small) {
    return (Wide){small != 0, {small}};
}

static inline Wide wide_read(const uint8_t *digits, int count) {
    Wide number = {0};
    number.length = natural_read(number.limbs, digits, count);
    return number;
}

static inline Wide wide_power(int exponent) {
    Wide power = {.length = exponent / LIMB_DIGITS + 1};
    power.limbs[power.length - 1] = 1;
    for (int i = exponent % LIMB_DIGITS; i; i--)
        power.limbs[power.length - 1] *= 10;
    return power;
}

static inline int wide_digit(Wide number, int place) {
    return natural_digit(wide_view(&number), place);
}

/* In digits. 0 has one. */
static inline int wide_length(Wide number) {
    int length = number.length ? number.length * LIMB_DIGITS : 1;
    while (length > 1 && !wide_digit(number, length - 1))
        length--;
    return length;
}

static inline bool wide_less(Wide a, Wide b) {
    return natural_compare(wide_view(&a), wide_view(&b)) < 0;
}

static inline Wide wide_add(Wide a, Wide b) {
    a.length = natural_add(a.limbs, wide_view(&a), wide_view(&b));
    return a;
}

static inline Wide wide_subtract(Wide a, Wide b) {
    a.length = natural_subtract(a.limbs, wide_view(&a), wide_view(&b));
    return a;
}

static inline Wide wide_multiply(Wide a, Wide b) {
    Wide product = {0};
    product.length = natural_multiply(product.limbs, wide_view(&a), wide_view(&b));
    return product;
}

/* Leaves the remainder in `rest`. */
static inline Wide wide_divide(Wide *rest, Wide divisor) {
    Wide quotient = {0};
    quotient.length =
        natural_divide(quotient.limbs, rest->limbs, &rest->length, wide_view(&divisor));
    return quotient;
}

/* The value, or UINT64_MAX from 10^19 on. */
static inline uint64_t wide_clamp(Wide number) {
    if (!wide_less(number, wide_power(19)))
        return UINT64_MAX;
    uint64_t value = 0;
    for (int i = number.length - 1; i >= 0; i--)
        value = value * LIMB_BASE + number.limbs[i];
    return value;
}

/* Writes the low `count` digits, highest first. */
static inline void wide_write(Wide number, uint8_t *digits, int count) {
    for (int i = 0; i < count; i++)
        digits[i] = (uint8_t)natural_digit(wide_view(&number), count - 1 - i);
}

static inline Wide wide_from(int64_t number) {
    return wide_add(wide_multiply(wide_of((unsigned)(number / LIMB_BASE)), wide_power(LIMB_DIGITS)),
                    wide_of((unsigned)(number % LIMB_BASE)));
}

/* With a point before its last `places` digits, and a digit before that. */
static inline void wide_to_text(Wide number, int places, Text *text) {
    for (int place = larger(wide_length(number) - 1, places); place >= 0; place--) {
        text_add_char(text, (char)('0' + wide_digit(number, place)));
        text_add(text, place && place == places ? "." : "");
    }
}

#endif
