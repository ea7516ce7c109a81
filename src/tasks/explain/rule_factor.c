/* A missing factor, found without dividing. Each site is one of the two factors. */
#include "tasks/explain/findings.h"

/* The factor's first open cell, and the greatest digit there that is not too much. */
typedef struct {
    Part factor, other;
    int cell, digit;
    int64_t value, unit; /* of the factor with zeros behind that digit, and of the digit's place */
    int64_t by, rest;
} Estimate;

static int count_factors(const Paper *paper, const Tie *times) {
    return is_sized_product(paper, times) && !paper->puzzle->box_width ? 2 : 0;
}

/* False unless the size of the product leaves only that digit. */
static bool estimate(const Facts *facts, const Tie *times, int site, Estimate *found) {
    Part factor = site ? times->y : times->x, other = site ? times->x : times->y;
    int64_t by = bounds_of(facts, other).least, rest = bounds_of(facts, times->rest).least;
    Bounds product = bounds_of(facts, times->z);
    if (is_known(facts, factor.cells) || !is_known(facts, other.cells) ||
        !is_known(facts, times->rest.cells) || !by || product.most < rest)
        return false;
    int cell = factor.cells.first;
    int64_t start = 0;
    while (is_single(facts->digits[cell]))
        start = 10 * start + least_digit(facts->digits[cell++]);
    int64_t unit = power_of_ten(cell_at(factor.cells, 0) - cell),
            leading = (product.most - rest) / by / unit, least = leading * unit * by + rest;
    *found = (Estimate){factor, other, cell, (int)(leading % 10), leading * unit, unit, by, rest};
    return leading / 10 == start &&
           (unit > 1 ? least <= product.least
                     : least - by < product.least && product.least <= least);
}

static void apply(Facts *facts, const Tie *times, int site) {
    Estimate found;
    if (!estimate(facts, times, site, &found))
        return;
    Wide product = wide_from(found.value * found.by + found.rest);
    narrow_cell(facts, found.cell, only(found.digit));
    if (found.unit == 1 && fits_grid(facts, times->z.cells, product))
        fill_cells(facts, times->z.cells, product);
}

static void tell(Telling *telling, const Tie *times, int site) {
    Estimate found = {0};
    estimate(telling->before, times, site, &found);
    Value by = shown(telling, found.other.cells), product = shown(telling, times->z.cells);
    Value lower = worked_product(telling, found.by, found.value, found.rest);
    say_product(telling, times);
    if (!found.rest)
        SAY(telling, MSG_TIMES_WHAT, by, product);
    if (found.unit == 1)
        SAY(telling, MSG_RIGHT_SIZE, lower);
    else
        SAY(telling, MSG_PRODUCT_LIES_BETWEEN, product, lower,
            worked_product(telling, found.by, found.value + found.unit, found.rest));
    if (!has_digit(telling->before->digits[found.cell], found.digit))
        SAY(telling, MSG_CANNOT_BE, cell_name(telling, found.cell), as_number(found.digit));
}

const Rule times_what_rule = {"times-what", 1, TIE_TIMES, count_factors, apply, tell, SITES_PLAIN};

/* The 101 of CDCD = CD × 101, or 0 unless the product is the other factor's letters over again. */
static int64_t repeating_factor(const Facts *facts, const Tie *times, int site) {
    const Cell *cells = facts->paper->puzzle->cells;
    Number other = (site ? times->x : times->y).cells, product = times->z.cells;
    int64_t factor = 0;
    if (times->rest.cells.length || !other.length || product.length % other.length ||
        has_digit(facts->digits[other.first], 0))
        return 0;
    for (int i = 0; i < product.length; i++) {
        if (!is_same_letter(cells[product.first + i], cells[other.first + i % other.length]))
            return 0;
        factor = 10 * factor + ((i + 1) % other.length == 0);
    }
    return factor;
}

static void apply_repeats(Facts *facts, const Tie *times, int site) {
    int64_t factor = repeating_factor(facts, times, site);
    if (factor)
        fill_cells(facts, (site ? times->y : times->x).cells, wide_from(factor));
}

static void tell_repeats(Telling *telling, const Tie *times, int site) {
    Value factor = as_number(repeating_factor(telling->before, times, site));
    say_product(telling, times);
    SAY(telling, MSG_REPEATS, shown(telling, times->z.cells),
        operation(telling, shown(telling, (site ? times->x : times->y).cells), 'x', factor));
    if (telling->after->contradiction)
        SAY(telling, MSG_DOES_NOT_FIT, factor, shown(telling, (site ? times->y : times->x).cells));
}

const Rule repeats_rule = {"place-value", 2,          TIE_TIMES, count_factors, apply_repeats,
                           tell_repeats,  SITES_PLAIN};
