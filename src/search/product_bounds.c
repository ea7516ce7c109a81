/* Narrows a product's leading digits by how large and small its numbers can be. */
#include "search/product.h"
#include "search/range.h"

#include <math.h>

enum { MOST_ROUNDS = 4 };

/* z = x y, where none is negative. */
static bool narrow_times(Range *x, Range *y, Range *z) {
    return range_narrow(z, x->least * y->least, x->most * y->most) &&
           (y->most == 0 ||
            range_narrow(x, z->least / y->most, y->least ? z->most / y->least : INFINITY)) &&
           (x->most == 0 ||
            range_narrow(y, z->least / x->most, x->least ? z->most / x->least : INFINITY));
}

/* Bounds on the number without its last `places` digits. */
static Range head_of(const Digits *open, Number number, int places) {
    return range_of(open, (Number){number.first, larger(number.length - places, 0)});
}

/* A row of a long division is what is divided, less what is left for the next step. */
static bool narrow_by_subtraction(const Product *product, int place, Range *a, Range *row) {
    const Digits *open = product->search->open;
    int next = place - 1;
    while (next >= 0 && !product->working[next].product.length)
        next--;
    Range divided = place == product->b.length - 1
                        ? head_of(open, product->c, place)
                        : range_of(open, product->working[place].divided);
    Range left = next >= 0 ? head_of(open, product->working[next].divided, place - next)
                           : head_of(open, product->remainder, place);
    return range_narrow(a, left.least + 1, INFINITY) && range_narrow(&left, 0, a->most - 1) &&
           range_narrow(row, divided.least - left.most, divided.most - left.least);
}

static bool narrow_by_row(const Product *product, int place, Range *a) {
    Digits *open = product->search->open;
    Number digit_cell = {cell_at(product->b, place), 1};
    Range digit = range_of(open, digit_cell), row = range_of(open, product->working[place].product);
    if (product->stage->equation->form == FORM_QUOTIENT &&
        !narrow_by_subtraction(product, place, a, &row))
        return false;
    return narrow_times(a, &digit, &row) && range_shave(digit, open, digit_cell);
}

static bool narrow_once(const Product *product, Range *a) {
    Digits *open = product->search->open;
    for (int place = 0; product->working && place < product->b.length; place++)
        if (product->working[place].product.length && !narrow_by_row(product, place, a))
            return false;
    Range b = range_of(open, product->b), c = range_of(open, product->c);
    Range remainder = range_of(open, product->remainder), exact = {0, INFINITY};
    if (product->remainder.length && !(range_narrow(a, remainder.least + 1, INFINITY) &&
                                       range_narrow(&remainder, 0, a->most - 1)))
        return false;
    if (!range_narrow(&exact, c.least - remainder.most, c.most - remainder.least) ||
        !narrow_times(a, &b, &exact) || !range_shave(*a, open, product->a) ||
        !range_shave(b, open, product->b))
        return false;
    Range by_digits = range_of(open, product->a);
    return range_narrow(a, by_digits.least, by_digits.most);
}

bool product_narrow(Product *product) {
    Range a = range_of(product->search->open, product->a);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Range before = a;
        if (!narrow_once(product, &a))
            return false;
        if (a.least == before.least && a.most == before.most)
            break;
    }
    return true;
}
