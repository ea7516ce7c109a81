/* Bounds through relations. Whole numbers below EXACT_BELOW are added, multiplied and divided
 * without error. Larger results are widened by far more than their rounding. */
#include "base/primes.h"
#include "model/bounds.h"

#include <float.h>
#include <math.h>

#define ANYTHING ((Range){-INFINITY, INFINITY})

/* A bound that has overflowed is still one for the largest double. */
static inline Range rounded(Range range) {
    if (greatest_size(range) < EXACT_BELOW)
        return range;
    double least = lesser(range.least, DBL_MAX), most = greater(range.most, -DBL_MAX);
    return (Range){size_of(least) < EXACT_BELOW ? least : least - size_of(least) * WIDENING,
                   size_of(most) < EXACT_BELOW ? most : most + size_of(most) * WIDENING};
}

static inline bool intersect(Range *range, Range other) {
    range->least = greater(other.least, range->least);
    range->most = lesser(other.most, range->most);
    return range->least <= range->most;
}

static inline Range sum_of(Range a, Range b) {
    return rounded(range_plus(a, b));
}

static inline Range product_of(Range a, Range b) {
    return rounded(range_times(a, b));
}

/* The whole numbers that times one of `divisor`, other than 0, can be in `total`. */
static inline Range quotient_of(Range total, Range divisor) {
    if (divisor.most < 0 || (divisor.most == 0 && divisor.least < 0)) {
        total = range_negated(total);
        divisor = range_negated(divisor);
    }
    if (divisor.least < 0)
        return (Range){-greatest_size(total), greatest_size(total)};
    divisor.least = greater(divisor.least, 1);
    double least = total.least / (total.least < 0 ? divisor.least : divisor.most);
    double most = total.most / (total.most < 0 ? divisor.most : divisor.least);
    if (greatest_size(total) >= EXACT_BELOW) {
        least -= size_of(least) * WIDENING;
        most += size_of(most) * WIDENING;
    }
    return (Range){-round_down(-least), round_down(most)};
}

Range range_of_integer(const Integer *integer) {
    double size = 0;
    for (int i = integer->length - 1; i >= 0; i--)
        size = size * LIMB_BASE + integer->limbs[i];
    return rounded(integer->negative ? (Range){-size, -size} : (Range){size, size});
}

Range range_of_ratio(Range numerator, Range denominator) {
    if (denominator.least == 1 && denominator.most == 1)
        return numerator;
    if (denominator.least < 0)
        return (Range){-greatest_size(numerator), greatest_size(numerator)};
    Range ratio = product_of(
        numerator, (Range){1 / greater(denominator.most, 1), 1 / greater(denominator.least, 1)});
    return (Range){ratio.least - size_of(ratio.least) * WIDENING,
                   ratio.most + size_of(ratio.most) * WIDENING};
}

static inline bool has_zero(Range range) {
    return range.least <= 0 && range.most >= 0;
}

static inline bool exclude_zero(Range *range) {
    range->least += range->least == 0;
    range->most -= range->most == 0;
    return range->least <= range->most;
}

/* For a base that is not negative. It overflows to infinity and is never worked out beyond that. */
static double raised(double base, double exponent) {
    if (exponent == 0 || base == 1)
        return 1;
    if (base == 0 || exponent > DBL_MAX_EXP)
        return base == 0 ? 0 : INFINITY;
    double power = 1;
    for (int bits = (int)exponent; bits; bits /= 2, base *= base)
        power *= bits % 2 ? base : 1;
    return power;
}

static Range power_range(Range base, Range exponent) {
    double most = greater(raised(greatest_size(base), exponent.most), exponent.least == 0);
    if (base.least >= 0)
        return rounded(
            (Range){raised(base.least, base.least == 0 ? exponent.most : exponent.least), most});
    if (!is_exact(base) || !is_exact(exponent))
        return rounded((Range){-most, most});
    double power = (int64_t)exponent.least % 2 ? -most : most;
    return rounded((Range){power, power});
}

/* The greatest whole number whose power is at most `value`, as far as doubles can tell. */
static double root_below(double value, double degree) {
    double root = 0, step = 1;
    while (step < DBL_MAX / 2 && raised(2 * step, degree) <= value)
        step *= 2;
    for (; step >= 1 && root + step > root; step /= 2)
        root += raised(root + step, degree) <= value ? step : 0;
    return root;
}

static Range root_range(Range power, double degree) {
    double least = root_below(power.least, degree), most = root_below(power.most, degree);
    if (power.least < EXACT_BELOW)
        least += raised(least, degree) < power.least;
    else
        least = round_down(least * (1 - WIDENING));
    return (Range){least, power.most < EXACT_BELOW ? most
                          : power.most > DBL_MAX   ? INFINITY
                                                   : round_down(most * (1 + WIDENING)) + 1};
}

static double factorial_of(double number) {
    double product = 1;
    for (int factor = 2; factor <= number && product <= DBL_MAX; factor++)
        product *= factor;
    return product;
}

/* The numbers whose factorials can be in a range. */
static Range inverse_factorial_range(Range factorials) {
    enum { PAST_DOUBLES = 171 }; /* the first whose factorial no double holds */
    Range numbers = {0, INFINITY};
    double product = 1;
    for (int number = 1; number < PAST_DOUBLES && numbers.most > number; product *= ++number) {
        Range known = rounded((Range){product, product});
        numbers.least = known.most < factorials.least ? number + 1 : numbers.least;
        numbers.most = known.least > factorials.most ? number - 1 : numbers.most;
    }
    return numbers;
}

static Range remainder_range(Range x, Range y) {
    if (!is_exact(y) || greatest_size(x) >= EXACT_BELOW / 2)
        return rounded((Range){0, y.most - 1});
    double below = round_down(x.least / y.least) * y.least;
    return x.most - below < y.least ? (Range){x.least - below, x.most - below}
                                    : (Range){0, y.most - 1};
}

static Range digit_sum_range(Range x, int radix) {
    double sum = 0;
    if (is_exact(x)) {
        for (int64_t rest = (int64_t)greatest_size(x); rest; rest /= radix)
            sum += (double)(rest % radix);
        return (Range){sum, sum};
    }
    if (greatest_size(x) > DBL_MAX)
        return (Range){0, INFINITY};
    for (int places = 0;
         power_of(radix, places) <= 2 * greatest_size(x) && power_of(radix, places) <= DBL_MAX;
         places++)
        sum += radix - 1;
    return (Range){0, sum};
}

static inline Range addend_range(const Addend *addend, int radix, const Range *ranges) {
    Range range = ranges[addend->part.slot];
    if (addend->shift) {
        double unit = power_of(radix, addend->shift);
        range = product_of(range, rounded((Range){unit, unit}));
    }
    return addend->sign > 0 ? range : range_negated(range);
}

static inline Range total_of(const Relation *sum, int radix, const Range *ranges) {
    Range total = {0, 0};
    for (int i = 0; i < sum->addend_count; i++)
        total = sum_of(total, addend_range(&sum->addends[i], radix, ranges));
    return total;
}

bool bounds_forward(const Relation *relation, int radix, Range *ranges) {
    Range *x = &ranges[relation->x.slot], *y = &ranges[relation->y.slot];
    Range *z = &ranges[relation->z.slot];
    switch (relation->kind) {
    case RELATION_SUM:
        return intersect(z, total_of(relation, radix, ranges));
    case RELATION_TIMES:
        return intersect(z, relation->rest.slot
                                ? sum_of(product_of(*x, *y), ranges[relation->rest.slot])
                                : product_of(*x, *y));
    case RELATION_QUOTIENT: {
        Range divisor = has_zero(*y) ? (Range){-1, 1} : *y;
        return (y->least || y->most) && intersect(z, quotient_of(*x, divisor));
    }
    case RELATION_REMAINDER:
        return intersect(y, (Range){1, INFINITY}) && intersect(z, remainder_range(*x, *y));
    case RELATION_POWER:
        return intersect(y, (Range){0, INFINITY}) && intersect(z, power_range(*x, *y));
    case RELATION_ROOT:
        return intersect(x, (Range){0, INFINITY}) && intersect(z, root_range(*x, y->least));
    case RELATION_FACTORIAL:
        return intersect(x, (Range){0, INFINITY}) &&
               intersect(z, rounded((Range){factorial_of(x->least), factorial_of(x->most)}));
    case RELATION_DIGITS:
        return intersect(z, digit_sum_range(*x, radix));
    case RELATION_SAME:
        return intersect(z, *x);
    case RELATION_LESS:
        return x->least < y->most;
    case RELATION_NONZERO:
        return exclude_zero(x);
    case RELATION_PRIME:
        return x->most >= 2 && (!is_exact(*x) || is_prime((uint64_t)x->least));
    }
    return true;
}

/* Each addend may move only as far as the others leave room, from either end of the total. */
static bool narrow_addends(const Relation *sum, int radix, Range *ranges) {
    Range total = total_of(sum, radix, ranges), z = ranges[sum->z.slot];
    double rise = sum_of(z, range_negated(total)).most, fall = sum_of(total, range_negated(z)).most;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        Range now = addend_range(addend, radix, ranges);
        Range allowed = {sum_of((Range){now.most, now.most}, (Range){-fall, -fall}).least,
                         sum_of((Range){now.least, now.least}, (Range){rise, rise}).most};
        /* An addend that has no bound leaves none on the total, but the others still limit it. */
        if (!(allowed.least <= allowed.most) || greatest_size(now) > DBL_MAX)
            allowed = sum->addend_count == 2 && !sum->z.slot
                          ? range_negated(
                                addend_range(&sum->addends[addend == sum->addends], radix, ranges))
                          : ANYTHING;
        allowed = addend->sign > 0 ? allowed : range_negated(allowed);
        if (addend->shift) {
            double unit = power_of(radix, addend->shift);
            allowed = quotient_of(allowed, rounded((Range){unit, unit}));
        }
        if (!intersect(&ranges[addend->part.slot], allowed))
            return false;
    }
    return true;
}

/* x y = product */
static inline bool narrow_factors(Range *x, Range *y, Range product) {
    bool may_be_zero = has_zero(product);
    return ((may_be_zero && has_zero(*y)) || intersect(x, quotient_of(product, *y))) &&
           ((may_be_zero && has_zero(*x)) || intersect(y, quotient_of(product, *x)));
}

bool bounds_backward(const Relation *relation, int radix, Range *ranges) {
    Range *x = &ranges[relation->x.slot], *y = &ranges[relation->y.slot];
    Range z = ranges[relation->z.slot], *rest = &ranges[relation->rest.slot];
    switch (relation->kind) {
    case RELATION_SUM:
        return narrow_addends(relation, radix, ranges);
    case RELATION_TIMES:
        if (!relation->rest.slot)
            return narrow_factors(x, y, z);
        return narrow_factors(x, y, sum_of(z, range_negated(*rest))) &&
               intersect(rest, sum_of(z, range_negated(product_of(*x, *y))));
    case RELATION_QUOTIENT:
        return intersect(x, product_of(z, *y)) && narrow_factors(&z, y, *x);
    case RELATION_POWER:
        return x->least < 0 || y->least < 1 || z.most < 0 ||
               intersect(x, (Range){is_exact(*y)
                                        ? root_range((Range){greater(z.least, 0), 0}, y->most).least
                                        : 0,
                                    root_range((Range){0, z.most}, y->least).most});
    case RELATION_ROOT:
        return intersect(x, power_range(z, *y));
    case RELATION_FACTORIAL:
        return intersect(x, inverse_factorial_range(z));
    case RELATION_SAME:
        return intersect(x, z);
    case RELATION_LESS:
        return intersect(x, rounded((Range){-INFINITY, y->most - 1})) &&
               intersect(y, rounded((Range){x->least + 1, INFINITY}));
    default:
        return true;
    }
}

void bounds_start(const Formula *formula, const Digits *open, Range *ranges) {
    ranges[0] = (Range){0, 0};
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        for (int i = 0; i < part_count(relation); i++) {
            const Part *part = part_at(relation, i);
            ranges[part->slot] = part->kind == PART_AUXILIARY ? ANYTHING
                                 : part->kind == PART_CONSTANT
                                     ? (Range){part->detail, part->detail}
                                     : range_of(open, part->cells, formula->radix);
            if (part->kind == PART_BOX)
                intersect(&ranges[part->slot],
                          (Range){formula->box_range.least, formula->box_range.most});
        }
    }
}

bool formula_may_hold(const Formula *formula, const Digits *open, Range *ranges) {
    bounds_start(formula, open, ranges);
    for (int i = 0; i < formula->count; i++)
        if (!bounds_forward(&formula->relations[i], formula->radix, ranges))
            return false;
    return true;
}
