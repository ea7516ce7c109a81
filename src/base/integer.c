#include "base/integer.h"
#include "base/memory.h"

#include <string.h>

static void settle_sign(Integer *integer, bool negative) {
    integer->negative = negative && integer->length;
}

Integer integer_of(int64_t value, Limb room[LIMBS_OF_64_BITS]) {
    Integer integer = {room, 0, LIMBS_OF_64_BITS, value < 0};
    for (; value; value /= LIMB_BASE)
        room[integer.length++] = (Limb)(value < 0 ? -(value % LIMB_BASE) : value % LIMB_BASE);
    return integer;
}

void integer_set(Integer *result, int value) {
    result->limbs[0] = (Limb)(value < 0 ? -value : value);
    result->length = value != 0;
    result->negative = value < 0;
}

bool integer_copy(Integer *result, const Integer *value) {
    if (value->length > result->room)
        return false;
    memcpy(result->limbs, value->limbs, sizeof(Limb) * (size_t)value->length);
    result->length = value->length;
    result->negative = value->negative;
    return true;
}

/* value x factor + addend */
static void scale(Integer *value, Limb factor, Limb addend) {
    uint64_t carry = addend;
    for (int i = 0; i < value->length || carry; i++, carry /= LIMB_BASE) {
        carry += i < value->length ? (uint64_t)value->limbs[i] * factor : 0;
        value->limbs[i] = (Limb)(carry % LIMB_BASE);
        value->length = larger(value->length, i + 1);
    }
}

static int take_last_digit(Integer *value, int radix) {
    uint64_t rest = 0;
    for (int i = value->length - 1; i >= 0; i--) {
        rest = rest * LIMB_BASE + value->limbs[i];
        value->limbs[i] = (Limb)(rest / (uint64_t)radix);
        rest %= (uint64_t)radix;
    }
    value->length -= value->length && !value->limbs[value->length - 1];
    return (int)rest;
}

void integer_read(Integer *result, const uint8_t *digits, int count, int radix) {
    result->negative = false;
    result->length = radix == 10 ? natural_read(result->limbs, digits, count) : 0;
    for (int i = 0; radix != 10 && i < count; i++)
        scale(result, (Limb)radix, digits[i]);
}

bool integer_write(Integer *value, uint8_t *digits, int count, int radix) {
    while (count--)
        digits[count] = (uint8_t)take_last_digit(value, radix);
    return !value->length && !value->negative;
}

bool integer_add(Integer *sum, const Integer *addend, int sign) {
    bool negative = addend->negative != (sign < 0);
    if (larger(sum->length, addend->length) >= sum->room)
        return false;
    if (sum->negative == negative) {
        sum->length = natural_add(sum->limbs, magnitude(sum), magnitude(addend));
    } else if (natural_compare(magnitude(sum), magnitude(addend)) >= 0) {
        sum->length = natural_subtract(sum->limbs, magnitude(sum), magnitude(addend));
        negative = sum->negative;
    } else {
        sum->length = natural_subtract(sum->limbs, magnitude(addend), magnitude(sum));
    }
    settle_sign(sum, negative);
    return true;
}

bool integer_shift(Integer *value, int radix, int places) {
    for (; places > 0 && value->length < value->room; places--)
        scale(value, (Limb)radix, 0);
    return !places;
}

bool integer_unshift(Integer *value, int radix, int places) {
    while (places--)
        if (take_last_digit(value, radix))
            return false;
    return true;
}

void integer_divide(Integer *quotient, Integer *rest, const Integer *divisor) {
    quotient->length =
        natural_divide(quotient->limbs, rest->limbs, &rest->length, magnitude(divisor));
    settle_sign(quotient, rest->negative != divisor->negative);
    rest->negative = false;
}

bool integer_multiply(Integer *product, const Integer *a, const Integer *b) {
    if (a->length + b->length > product->room)
        return false;
    product->length = natural_multiply(product->limbs, magnitude(a), magnitude(b));
    settle_sign(product, a->negative != b->negative);
    return true;
}

bool integer_power(Integer *power, const Integer *base, const Integer *exponent, Integer *scratch) {
    Limb times = exponent->length ? exponent->limbs[0] : 0;
    if (base->length == 0 || (base->length == 1 && base->limbs[0] == 1)) {
        integer_set(power, !exponent->length ? 1 : base->negative && times % 2 ? -1 : base->length);
        return true;
    }
    /* The base is at least 2 in size, and 2^30 is more than a limb. */
    if (exponent->length > 1 || times / 30 > (Limb)power->room)
        return false;
    integer_set(power, 1);
    for (int bit = times ? 31 - __builtin_clz(times) : -1; bit >= 0; bit--)
        if (!integer_multiply(scratch, power, power) ||
            !(times >> bit & 1 ? integer_multiply(power, scratch, base)
                               : integer_copy(power, scratch)))
            return false;
    return true;
}

static int compare_power(const Integer *root, int degree, const Integer *value,
                         Integer scratch[2]) {
    Limb limb = (Limb)degree;
    return integer_power(scratch, root, &(Integer){&limb, 1, 1, false}, scratch + 1)
               ? natural_compare(magnitude(scratch), magnitude(value))
               : 1;
}

bool integer_root(Integer *root, const Integer *value, int degree, Integer scratch[2],
                  bool *is_exact) {
    int length = (value->length + degree - 1) / degree;
    if (length > root->room || length * degree > scratch->room)
        return false;
    memset(root->limbs, 0, sizeof(Limb) * (size_t)length);
    *root = (Integer){root->limbs, length, root->room, false};
    for (int i = length - 1; i >= 0; i--) {
        for (Limb step = 1 << 29; step; step /= 2) { /* the highest bit of a limb */
            root->limbs[i] += step;
            if (root->limbs[i] >= LIMB_BASE || compare_power(root, degree, value, scratch) > 0)
                root->limbs[i] -= step;
        }
    }
    *is_exact = compare_power(root, degree, value, scratch) == 0;
    return true;
}
