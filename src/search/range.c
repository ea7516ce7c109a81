#include "search/range.h"

/* Far more than the error of a hundred roundings, and less than 1 below 10^12. */
#define SLIP 1e-12
#define ALWAYS_WHOLE 4e15

static double size_of(double value) {
    return value < 0 ? -value : value;
}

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

double power_of_ten(int exponent) {
    double power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

Range range_of(const Digits *open, Number number) {
    Range range = {0, 0};
    for (int i = number.first; i < number.first + number.length; i++) {
        range.least = 10 * range.least + least_digit(open[i]);
        range.most = 10 * range.most + greatest_digit(open[i]);
    }
    return number.length < 12 ? range : (Range){at_least(range.least), at_most(range.most)};
}

/* A NaN, as from 0 / 0, fails both tests and so narrows nothing. */
bool range_narrow(Range *range, double least, double most) {
    if (least > range->least && (least = at_least(least)) > range->least)
        range->least = least;
    if (most < range->most && (most = at_most(most)) < range->most)
        range->most = most;
    return range->least <= range->most;
}

static int leading_digit(double value, double unit) {
    return value < 0 ? -1 : value >= 10 * unit ? 10 : (int)(value / unit);
}

bool range_shave(Range range, Digits *open, Number number) {
    if (number.length >= 12)
        range = (Range){at_least(range.least), at_most(range.most)};
    double unit = power_of_ten(number.length);
    for (int i = number.first; i < number.first + smaller(number.length, 12); i++) {
        unit /= 10;
        open[i] &=
            digits_between(leading_digit(range.least, unit), leading_digit(range.most, unit));
        if (!open[i] || !is_single(open[i]))
            return open[i] != 0;
        range.least -= unit * least_digit(open[i]);
        range.most -= unit * least_digit(open[i]);
    }
    return true;
}
