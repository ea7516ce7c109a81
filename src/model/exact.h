/* Works a formula out in whole numbers of any size. */
#ifndef DPZ_EXACT_H
#define DPZ_EXACT_H

#include "base/ratio.h"
#include "model/model.h"

typedef struct Exact Exact;

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_UNKNOWN /* a power has over MOST_POWER_DIGITS digits, or a prime would have over 18 */
} Truth;

enum { MOST_POWER_DIGITS = 20000 };

/* A failure shows in the arena. The formula must outlive it. */
Exact *exact_new(const Formula *formula, Arena *arena);

/* What one evaluation costs, in steps of a budget. */
uint64_t exact_cost(const Exact *exact);
/* The same by the equation alone, for one with no power.  */
uint64_t evaluation_cost(const Equation *equation);

Truth exact_truth(Exact *exact, const uint8_t *digits);

/* After it was true of a formula from lower_with_question. It lasts until the next call. */
Ratio exact_answer(Exact *exact);

/* Writes the digits of the number `unknown` that make one relation true. That must be its `z` or an
 * addend, and the rest of it must be known. False if no number of its length does. */
Truth exact_solve(Exact *exact, const Relation *relation, Part unknown, const bool *known_slots,
                  uint8_t *digits);

/* For a formula from lower_to_polynomial: its digit worth 10^place, in ten's complement. Higher
 * cells do not affect it. */
int exact_digit(Exact *exact, const uint8_t *digits, int place);

#endif
