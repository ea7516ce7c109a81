/* Exact fractions, of up to MOST_RATIO_DIGITS above and below the line. */
#ifndef DPZ_RATIO_H
#define DPZ_RATIO_H

#include "base/integer.h"
#include "base/text.h"

enum { MOST_RATIO_DIGITS = 1000 };

/* The denominator is not 0. Either may be negative, and they may have a common factor. */
typedef struct {
    Integer numerator, denominator;
} Ratio;

/* The other functions take only those that do. */
bool ratio_fits(const Ratio *ratio);

int ratio_compare(const Ratio *a, const Ratio *b);

/* A copy in the arena, or NULL. */
Ratio *ratio_keep(const Ratio *ratio, Arena *arena);

/* `sign` is one of + - x /. The result is in the arena, in lowest terms and with the sign on top.
 * NULL if there is no room for it there or in a ratio, or if `b` is a divisor of 0. */
Ratio *ratio_work_out(const Ratio *a, char sign, const Ratio *b, Arena *arena);
/* Likewise for the root of one in lowest terms, which is NULL unless it is exact. */
Ratio *ratio_root(const Ratio *ratio, int degree, Arena *arena);

/* In lowest terms, as "-7/2" or "13". With `as_decimal`, as "-3.5" if its digits end. */
void ratio_write(const Ratio *ratio, bool as_decimal, Text *text);

#endif
