#include "base/natural.h"

#include <string.h>

static int trimmed(const Limb *limbs, int length) {
    while (length && !limbs[length - 1])
        length--;
    return length;
}

static Limb limb_at(Natural number, int index) {
    return index >= 0 && index < number.length ? number.limbs[index] : 0;
}

int natural_read(Limb *result, const uint8_t *digits, int count) {
    int length = 0;
    for (int end = count; end > 0; end -= LIMB_DIGITS) {
        Limb limb = 0;
        for (int i = end > LIMB_DIGITS ? end - LIMB_DIGITS : 0; i < end; i++)
            limb = 10 * limb + digits[i];
        result[length++] = limb;
    }
    return trimmed(result, length);
}

int natural_digit(Natural number, int place) {
    Limb limb = limb_at(number, place / LIMB_DIGITS);
    for (int i = place % LIMB_DIGITS; i; i--)
        limb /= 10;
    return (int)(limb % 10);
}

int natural_compare(Natural a, Natural b) {
    if (a.length != b.length)
        return a.length < b.length ? -1 : 1;
    for (int i = a.length - 1; i >= 0; i--)
        if (a.limbs[i] != b.limbs[i])
            return a.limbs[i] < b.limbs[i] ? -1 : 1;
    return 0;
}

int natural_add(Limb *sum, Natural a, Natural b) {
    int length = 0;
    for (Limb carry = 0; length < a.length || length < b.length || carry; length++) {
        Limb total = limb_at(a, length) + limb_at(b, length) + carry;
        carry = total >= LIMB_BASE;
        sum[length] = total - carry * LIMB_BASE;
    }
    return length;
}

int natural_subtract(Limb *difference, Natural larger, Natural smaller) {
    Limb borrow = 0;
    for (int i = 0; i < larger.length; i++) {
        Limb taken = limb_at(smaller, i) + borrow;
        borrow = larger.limbs[i] < taken;
        difference[i] = larger.limbs[i] + borrow * LIMB_BASE - taken;
    }
    return trimmed(difference, larger.length);
}

int natural_multiply(Limb *product, Natural a, Natural b) {
    for (int i = 0; i < a.length; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < b.length; j++) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + (i ? product[i + j] : 0);
            product[i + j] = (Limb)(carry % LIMB_BASE);
            carry /= LIMB_BASE;
        }
        product[i + b.length] = (Limb)carry;
    }
    return a.length ? trimmed(product, a.length + b.length) : 0;
}

/* The top four limbs of a window that ends at `top`, which is more than a double holds. */
static double leading_value(Natural number, int top) {
    double value = 0;
    for (int i = top; i > top - 4; i--)
        value = value * LIMB_BASE + limb_at(number, i);
    return value;
}

/* The window is one limb longer than the divisor. */
static void subtract_multiple(Limb *window, Natural divisor, Limb times) {
    uint64_t owed = 0;
    for (int i = 0; i <= divisor.length; i++) {
        owed += (uint64_t)limb_at(divisor, i) * times;
        Limb taken = (Limb)(owed % LIMB_BASE), borrow = window[i] < taken;
        window[i] += borrow * LIMB_BASE - taken;
        owed = owed / LIMB_BASE + borrow;
    }
}

int natural_divide(Limb *quotient, Limb *rest, int *rest_length, Natural divisor) {
    int length = *rest_length - divisor.length + 1;
    if (length <= 0)
        return 0;
    double scale = leading_value(divisor, divisor.length);
    rest[*rest_length] = 0;
    for (int i = length - 1; i >= 0; i--) {
        Natural window = {rest + i, divisor.length + 1};
        /* The estimate is shaded so that it is right or one short, never over. */
        double estimate = leading_value(window, divisor.length) / scale - 1e-3;
        quotient[i] = estimate > 0 ? (Limb)estimate : 0;
        subtract_multiple(rest + i, divisor, quotient[i]);
        window.length = trimmed(window.limbs, window.length);
        if (natural_compare(window, divisor) >= 0) {
            subtract_multiple(rest + i, divisor, 1);
            quotient[i]++;
        }
    }
    *rest_length = trimmed(rest, divisor.length);
    return trimmed(quotient, length);
}
