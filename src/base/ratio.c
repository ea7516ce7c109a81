#include "base/ratio.h"

/* Room for a product of two, with a limb to spare for a division. */
enum { MOST_LIMBS = MOST_RATIO_DIGITS / LIMB_DIGITS + 1, ROOM = 2 * MOST_LIMBS + 2 };

#define NEW_INTEGER ((Integer){(Limb[ROOM]){0}, .room = ROOM - 1})

bool ratio_fits(const Ratio *ratio) {
    return ratio->numerator.length <= MOST_LIMBS && ratio->denominator.length <= MOST_LIMBS;
}

int ratio_compare(const Ratio *a, const Ratio *b) {
    Limb rooms[2][ROOM];
    Integer left = {rooms[0], .room = ROOM}, right = {rooms[1], .room = ROOM};
    integer_multiply(&left, &a->numerator, &b->denominator);
    integer_multiply(&right, &b->numerator, &a->denominator);
    integer_add(&left, &right, -1);
    bool is_reversed = a->denominator.negative != b->denominator.negative;
    return !left.length ? 0 : left.negative != is_reversed ? -1 : 1;
}

static Integer keep(const Integer *value, Arena *arena) {
    Integer copy = {ARENA_ARRAY(arena, Limb, value->length + 1), .room = value->length};
    if (copy.limbs)
        integer_copy(&copy, value);
    return copy;
}

Ratio *ratio_keep(const Ratio *ratio, Arena *arena) {
    Ratio *copy = ARENA_ARRAY(arena, Ratio, 1);
    if (copy)
        *copy = (Ratio){keep(&ratio->numerator, arena), keep(&ratio->denominator, arena)};
    return arena->failed ? NULL : copy;
}

/* Sets `quotient`, and returns whether nothing is left over. */
static bool divide(Integer *quotient, const Integer *value, const Integer *divisor) {
    Integer rest = NEW_INTEGER;
    integer_copy(&rest, value);
    integer_divide(quotient, &rest, divisor);
    return !rest.length;
}

/* Euclid's algorithm. */
static void reduce(const Ratio *ratio, Ratio *lowest) {
    Integer common = NEW_INTEGER, rest = NEW_INTEGER, quotient = NEW_INTEGER;
    integer_copy(&common, &ratio->denominator);
    integer_copy(&rest, &ratio->numerator);
    while (rest.length) {
        integer_divide(&quotient, &common, &rest);
        Integer remainder = common;
        common = rest;
        rest = remainder;
    }
    common.negative = ratio->denominator.negative;
    divide(&lowest->numerator, &ratio->numerator, &common);
    divide(&lowest->denominator, &ratio->denominator, &common);
}

Ratio *ratio_work_out(const Ratio *a, char sign, const Ratio *b, Arena *arena) {
    Ratio result = {NEW_INTEGER, NEW_INTEGER}, lowest = {NEW_INTEGER, NEW_INTEGER};
    Integer added = NEW_INTEGER;
    integer_multiply(&result.numerator, &a->numerator,
                     sign == 'x' ? &b->numerator : &b->denominator);
    integer_multiply(&result.denominator, &a->denominator,
                     sign == '/' ? &b->numerator : &b->denominator);
    if (sign == '+' || sign == '-') {
        integer_multiply(&added, &b->numerator, &a->denominator);
        integer_add(&result.numerator, &added, sign == '+' ? 1 : -1);
    }
    if (!result.denominator.length)
        return NULL;
    reduce(&result, &lowest);
    return ratio_fits(&lowest) ? ratio_keep(&lowest, arena) : NULL;
}

Ratio *ratio_root(const Ratio *ratio, int degree, Arena *arena) {
    Ratio root = {NEW_INTEGER, NEW_INTEGER};
    Integer scratch[] = {NEW_INTEGER, NEW_INTEGER}, size = ratio->numerator;
    bool has_top = false, has_bottom = false;
    size.negative = false;
    integer_root(&root.numerator, &size, degree, scratch, &has_top);
    integer_root(&root.denominator, &ratio->denominator, degree, scratch, &has_bottom);
    root.numerator.negative = ratio->numerator.negative;
    return has_top && has_bottom ? ratio_keep(&root, arena) : NULL;
}

static void write_digits(const Integer *value, int decimal_places, Text *text) {
    int top = larger(value->length * LIMB_DIGITS - 1, decimal_places);
    while (top > decimal_places && !natural_digit(magnitude(value), top))
        top--;
    text_repeat(text, "-", value->negative);
    for (int place = top; place >= 0; place--) {
        text_add_char(text, (char)('0' + natural_digit(magnitude(value), place)));
        text_repeat(text, ".", place && place == decimal_places);
    }
}

void ratio_write(const Ratio *ratio, bool as_decimal, Text *text) {
    enum { MOST_DECIMAL_PLACES = 20 }; /* beyond which the fraction is easier to read */
    Ratio lowest = {NEW_INTEGER, NEW_INTEGER};
    Integer shifted = NEW_INTEGER, digits = NEW_INTEGER;
    reduce(ratio, &lowest);
    integer_copy(&shifted, &lowest.numerator);
    for (int places = 0; places <= (as_decimal ? MOST_DECIMAL_PLACES : 0); places++) {
        if (divide(&digits, &shifted, &lowest.denominator)) {
            write_digits(&digits, places, text);
            return;
        }
        integer_shift(&shifted, 10, 1);
    }
    write_digits(&lowest.numerator, 0, text);
    text_add_char(text, '/');
    write_digits(&lowest.denominator, 0, text);
}
