/* Narrows a product's leading digits by how large and small its numbers can be. */
#include "model/bounds.h"
#include "model/working.h"
#include "search/product/product.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_ROUNDS = 4 };
enum { SIZE_SPLITS = 8, LEAST_SIZE_TRIES = 300 };

/* A clue says something about size only among the first few digits of its number. */
enum { TELLING_PLACES = 3 };

static Range decimal_range(const Digits *open, Number number) {
    return range_of(open, number, 10);
}

static bool shave(Range range, Digits *open, Number number) {
    return range_shave(range, open, number, 10);
}

/* z = x y, where none is negative. */
static bool narrow_times(Range *x, Range *y, Range *z) {
    return range_narrow(z, x->least * y->least, x->most * y->most) &&
           (y->most == 0 ||
            range_narrow(x, z->least / y->most, y->least ? z->most / y->least : INFINITY)) &&
           (x->most == 0 ||
            range_narrow(y, z->least / x->most, x->least ? z->most / x->least : INFINITY));
}

/* A row of a long division is what is divided, less what is left for the next step. */
static bool narrow_by_subtraction(const Product *product, int place, Range *a, Range *row) {
    Digits *open = product->search->open;
    DivisionStep step = division_step(product->stage->equation, place);
    Range divided = decimal_range(open, step.divided.cells),
          left = decimal_range(open, step.left.cells);
    return range_narrow(a, left.least + 1, INFINITY) && range_narrow(&left, 0, a->most - 1) &&
           range_narrow(row, divided.least - left.most, divided.most - left.least) &&
           shave((Range){row->least + left.least, row->most + left.most}, open,
                 product->working[place].divided);
}

/* What a row of a long multiplication must be, given the product and the other rows. */
static bool narrow_by_addition(const Product *product, int place, Range all_rows, Range *row) {
    Range c = decimal_range(product->search->open, product->c);
    double unit = power_of(10, place);
    /* Past 12 digits the subtraction could lose more than the rounding allows for. */
    return product->c.length > 12 ||
           range_narrow(row, (c.least - all_rows.most) / unit + row->most - 1e-3,
                        (c.most - all_rows.least) / unit + row->least + 1e-3);
}

static bool narrow_by_row(const Product *product, int place, Range all_rows, Range *a) {
    Digits *open = product->search->open;
    Number digit_cell = {cell_at(product->b, place), 1}, cells = product->working[place].product;
    Range digit = decimal_range(open, digit_cell), row = decimal_range(open, cells);
    bool fits = product->stage->equation->form == FORM_QUOTIENT
                    ? narrow_by_subtraction(product, place, a, &row)
                    : narrow_by_addition(product, place, all_rows, &row);
    return fits && narrow_times(a, &digit, &row) && shave(digit, open, digit_cell) &&
           shave(row, open, cells);
}

static bool narrow_by_rows(const Product *product, Range *a) {
    Range all_rows = {0, 0};
    for (int place = product->b.length - 1; place >= 0; place--) {
        Range row = decimal_range(product->search->open, product->working[place].product);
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
    Range b = decimal_range(open, product->b), c = decimal_range(open, product->c);
    Range remainder = decimal_range(open, product->remainder), exact = {0, INFINITY};
    if (product->remainder.length && !(range_narrow(a, remainder.least + 1, INFINITY) &&
                                       range_narrow(&remainder, 0, a->most - 1)))
        return false;
    if (!range_narrow(&exact, c.least - remainder.most, c.most - remainder.least) ||
        !narrow_times(a, &b, &exact) || !shave(*a, open, product->a) || !shave(b, open, product->b))
        return false;
    if (!shave((Range){exact.least + remainder.least, exact.most + remainder.most}, open,
               product->c))
        return false;
    Range by_digits = decimal_range(open, product->a);
    return range_narrow(a, by_digits.least, by_digits.most);
}

bool product_narrow(Product *product) {
    Range a = decimal_range(product->search->open, product->a);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Range before = a;
        if (!narrow_once(product, &a))
            return false;
        if (a.least == before.least && a.most == before.most)
            break;
    }
    return true;
}

/* A clue behind open cells bounds its number once those are settled. Returns the first of them, for
 * the clue that has the fewest ways before it, or NONE. */
static int cell_before_clue(const Product *product) {
    const Digits *open = product->search->open;
    const Equation *equation = product->stage->equation;
    int best = NONE, fewest = INT_MAX;
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        if (product->working && number.first == product->b.first) /* each digit has its own row */
            continue;
        int first = NONE, ways = 1, end = number.first + smaller(number.length, TELLING_PLACES);
        for (int cell = number.first; cell < end && ways < fewest; cell++) {
            if (first != NONE && (open[cell] | only(0)) != ALL_DIGITS) {
                best = first;
                fewest = ways;
            }
            first = first == NONE && !is_single(open[cell]) ? cell : first;
            ways *= digit_count(open[cell]);
        }
    }
    return best;
}

/* An open digit of b whose row has begun to be settled, or NONE. */
static int digit_of_settled_row(const Product *product) {
    const Digits *open = product->search->open;
    for (int place = product->b.length - 1; product->working && place >= 0; place--) {
        Number row = product->working[place].product;
        int cell = cell_at(product->b, place);
        if (row.length && is_single(open[row.first]) && !is_single(open[cell]))
            return cell;
    }
    return NONE;
}

/* From whichever factor has fewer digits settled, or NONE. */
static int first_open_in_factors(const Product *product) {
    const Digits *open = product->search->open;
    for (int i = 0; i < larger(product->a.length, product->b.length); i++) {
        if (i < product->a.length && !is_single(open[product->a.first + i]))
            return product->a.first + i;
        if (i < product->b.length && !is_single(open[product->b.first + i]))
            return product->b.first + i;
    }
    return NONE;
}

static int cell_to_settle(const Product *product) {
    int cell = cell_before_clue(product);
    cell = cell != NONE ? cell : digit_of_settled_row(product);
    return cell != NONE ? cell : first_open_in_factors(product);
}

static bool sizes_fit_within(Product *product, Digits *saved, int depth, int *tries) {
    Search *search = product->search;
    Number cells = product->stage->cells;
    size_t size = sizeof(Digits) * (size_t)cells.length;
    int cell = cell_to_settle(product);
    if (cell == NONE || depth == SIZE_SPLITS || *tries <= 0)
        return true;
    memcpy(saved, search->open + cells.first, size);
    bool fits = false;
    for (Digits options = search->open[cell]; options && !fits; options &= options - 1, --*tries) {
        search->open[cell] = only(least_digit(options));
        fits = !search_tick(search, 2 * (uint64_t)cells.length) ||
               (product_narrow(product) &&
                sizes_fit_within(product, saved + cells.length, depth + 1, tries));
        memcpy(search->open + cells.first, saved, size);
    }
    return fits;
}

bool product_sizes_fit(Product *product) {
    Search *search = product->search;
    int tries = larger(LEAST_SIZE_TRIES, search->size_steps / (2 * product->stage->cells.length));
    if (!product->size_room)
        product->size_room =
            ARENA_ARRAY(&search->arena, Digits, SIZE_SPLITS * product->stage->cells.length);
    if (!product->size_room)
        search->halted = !budget_fail(search->budget);
    return !product->size_room || sizes_fit_within(product, product->size_room, 0, &tries);
}
