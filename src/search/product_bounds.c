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
    Digits *open = product->search->open;
    int next = place - 1;
    while (next >= 0 && !product->working[next].product.length)
        next--;
    Range divided = place == product->b.length - 1
                        ? head_of(open, product->c, place)
                        : range_of(open, product->working[place].divided);
    Range left = next >= 0 ? head_of(open, product->working[next].divided, place - next)
                           : head_of(open, product->remainder, place);
    return range_narrow(a, left.least + 1, INFINITY) && range_narrow(&left, 0, a->most - 1) &&
           range_narrow(row, divided.least - left.most, divided.most - left.least) &&
           (place == product->b.length - 1 ||
            range_shave((Range){row->least + left.least, row->most + left.most}, open,
                        product->working[place].divided));
}

/* What a row of a long multiplication must be, given the product and the other rows. */
static bool narrow_by_addition(const Product *product, int place, Range all_rows, Range *row) {
    Range c = range_of(product->search->open, product->c);
    double unit = power_of_ten(place);
    /* Past 12 digits the subtraction could lose more than the rounding allows for. */
    return product->c.length > 12 ||
           range_narrow(row, (c.least - all_rows.most) / unit + row->most - 1e-3,
                        (c.most - all_rows.least) / unit + row->least + 1e-3);
}

static bool narrow_by_row(const Product *product, int place, Range all_rows, Range *a) {
    Digits *open = product->search->open;
    Number digit_cell = {cell_at(product->b, place), 1}, cells = product->working[place].product;
    Range digit = range_of(open, digit_cell), row = range_of(open, cells);
    bool fits = product->stage->equation->form == FORM_QUOTIENT
                    ? narrow_by_subtraction(product, place, a, &row)
                    : narrow_by_addition(product, place, all_rows, &row);
    return fits && narrow_times(a, &digit, &row) && range_shave(digit, open, digit_cell) &&
           range_shave(row, open, cells);
}

static bool narrow_by_rows(const Product *product, Range *a) {
    Range all_rows = {0, 0};
    for (int place = product->b.length - 1; place >= 0; place--) {
        Range row = range_of(product->search->open, product->working[place].product);
        all_rows = (Range){10 * all_rows.least + row.least, 10 * all_rows.most + row.most};
    }
    for (int place = 0; place < product->b.length; place++)
        if (product->working[place].product.length && !narrow_by_row(product, place, all_rows, a))
            return false;
    return true;
}

static bool narrow_once(const Product *product, Range *a) {
    Digits *open = product->search->open;
    if (product->working && !narrow_by_rows(product, a))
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
    if (!range_shave((Range){exact.least + remainder.least, exact.most + remainder.most}, open,
                     product->c))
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
