#include "model/bounds.h"

/* Far more than the error of a hundred roundings, and less than 1 below 10^12. */
#define SLIP 1e-12
#define ALWAYS_WHOLE 4e15

/* The greatest whole number that a value computed as `value` could be. */
static double at_most(double value) {
    value += size_of(value) * SLIP;
    if (!(size_of(value) < ALWAYS_WHOLE))
        return value;
    double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

static double at_least(double value) {
    return -at_most(-value);
}

double power_of(int radix, int exponent) {
    double power = 1;
    while (exponent-- > 0)
        power *= radix;
    return power;
}

Range range_of(const Digits *open, Number number, int radix) {
    Range range = {0, 0};
    for (int i = number.first; i < number.first + number.length; i++) {
        range.least = radix * range.least + least_digit(open[i]);
        range.most = radix * range.most + greatest_digit(open[i]);
    }
    return range.most < EXACT_BELOW ? range : (Range){at_least(range.least), at_most(range.most)};
}

/* A NaN, as from 0 / 0, fails both tests and so narrows nothing. */
bool range_narrow(Range *range, double least, double most) {
    if (least > range->least && (least = at_least(least)) > range->least)
        range->least = least;
    if (most < range->most && (most = at_most(most)) < range->most)
        range->most = most;
    return range->least <= range->most;
}

static int leading_digit(double value, double unit, int radix) {
    return value < 0 ? -1 : value >= radix * unit ? radix : (int)(value / unit);
}

bool range_shave(Range range, Digits *open, Number number, int radix) {
    double unit = power_of(radix, number.length);
    if (unit >= 1 / SLIP)
        range = (Range){at_least(range.least), at_most(range.most)};
    double finest = unit * SLIP;
    for (int i = number.first; i < number.first + number.length && unit / radix > finest / 2; i++) {
        unit /= radix;
        open[i] &= digits_between(leading_digit(range.least, unit, radix),
                                  leading_digit(range.most, unit, radix));
        if (!open[i] || !is_single(open[i]))
            return open[i] != 0;
        range.least -= unit * least_digit(open[i]);
        range.most -= unit * least_digit(open[i]);
    }
    return true;
}
