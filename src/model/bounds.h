/* Bounds on whole numbers of any size, kept in doubles and always rounded outwards. */
#ifndef DPZ_BOUNDS_H
#define DPZ_BOUNDS_H

#include "base/integer.h"
#include "model/model.h"

typedef struct {
    double least, most;
} Range;

/* `open` has the digits that each cell of the puzzle may hold. None may be empty. */
Range range_of(const Digits *open, Number number, int radix);

/* Cuts `range` down to the whole numbers from `least` to `most`. False when none is left. */
bool range_narrow(Range *range, double least, double most);

/* Drops the leading digits that `range` rules out. False when a cell has none left. */
bool range_shave(Range range, Digits *open, Number number, int radix);

double power_of(int radix, int exponent);

/* Below this, a double holds every whole number. */
#define EXACT_BELOW 9007199254740992.0

static inline double size_of(double value) {
    return value < 0 ? -value : value;
}

static inline double round_down(double value) {
    double whole = size_of(value) < EXACT_BELOW ? (double)(int64_t)value : value;
    return whole - (whole > value);
}

static inline double greatest_size(Range range) {
    return greater(-range.least, range.most);
}

/* Whether it is one number, which is known exactly. */
static inline bool is_exact(Range range) {
    return range.least == range.most && range.most < EXACT_BELOW && range.least > -EXACT_BELOW;
}

/* The arithmetic of ranges rounds to the nearest. Its callers then widen what may be inexact, by
 * this share of its size, which is far more than the error. */
#define WIDENING 1e-12

static inline Range range_negated(Range range) {
    return (Range){-range.most, -range.least};
}

static inline Range range_plus(Range a, Range b) {
    return (Range){a.least + b.least, a.most + b.most};
}

/* Nothing times infinity is nothing: an infinite bound only stands for some large number. */
static inline double bound_times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

static inline Range range_times(Range a, Range b) {
    if (a.least > 0 && b.least > 0)
        return (Range){a.least * b.least, a.most * b.most};
    double corners[] = {bound_times(a.least, b.least), bound_times(a.least, b.most),
                        bound_times(a.most, b.least), bound_times(a.most, b.most)};
    return (Range){lesser(lesser(corners[0], corners[1]), lesser(corners[2], corners[3])),
                   greater(greater(corners[0], corners[1]), greater(corners[2], corners[3]))};
}

/* relation_bounds.c. `ranges` is by slot, and each of these is false when one has become empty. */

Range range_of_integer(const Integer *integer);
/* Bounds on a fraction, which need not be whole. */
Range range_of_ratio(Range numerator, Range denominator);

/* For the numbers of the puzzle, what their `open` digits allow. For auxiliary ones, anything. */
void bounds_start(const Formula *formula, const Digits *open, Range *ranges);
/* Narrows `z` by the other parts. If all are exact, that proves the relation or refutes it. */
bool bounds_forward(const Relation *relation, int radix, Range *ranges);
/* Narrows the other parts by `z`. */
bool bounds_backward(const Relation *relation, int radix, Range *ranges);
/* Whether the sizes of the numbers can agree, judged by one pass forward. */
bool formula_may_hold(const Formula *formula, const Digits *open, Range *ranges);

#endif
