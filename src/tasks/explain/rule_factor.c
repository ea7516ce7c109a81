/* A missing factor, found without dividing. Each site is one of the two factors. */
#include "tasks/explain/findings.h"

enum { LAST_TIMES_TABLE = 12 };

/* The factor's cells up to its first open one, with the most there that is not too much. */
typedef struct {
    Part other;
    Number start;
    int64_t value,
        unit; /* of the factor with zeros behind its start, and of the start's last place */
    int64_t by, rest;
} FactorStart;

static int count_factors(const Network *network, const Constraint *times) {
    return is_sized_product(network, times) && !network->puzzle->box_width ? 2 : 0;
}

/* False unless the size of the product leaves only that. */
static bool estimate(const Facts *facts, const Constraint *times, int site, FactorStart *found) {
    Part factor = site ? times->y : times->x, other = site ? times->x : times->y;
    int64_t by = bounds_of(facts, other).least, rest = bounds_of(facts, times->rest).least;
    Interval product = bounds_of(facts, times->z);
    if (is_known(facts, factor.cells) || !is_known(facts, other.cells) ||
        !is_known(facts, times->rest.cells) || !by || product.most < rest)
        return false;
    int64_t most = (product.most - rest) / by;
    Number start = {factor.cells.first, most <= LAST_TIMES_TABLE ? factor.cells.length : 1};
    while (is_known(facts, start))
        start.length++;
    int64_t unit = power_of_ten(factor.cells.length - start.length),
            least = most / unit * unit * by + rest;
    *found = (FactorStart){other, start, most / unit * unit, unit, by, rest};
    return fits_grid(facts, start, wide_from(most / unit)) &&
           (unit > 1 ? least <= product.least
                     : least - by < product.least && product.least <= least);
}

static void apply(Facts *facts, const Constraint *times, int site) {
    FactorStart found;
    if (!estimate(facts, times, site, &found))
        return;
    Wide product = wide_from(found.value * found.by + found.rest);
    fill_cells(facts, found.start, wide_from(found.value / found.unit));
    if (found.unit == 1 && fits_grid(facts, times->z.cells, product))
        fill_cells(facts, times->z.cells, product);
}

static void tell(Telling *telling, const Constraint *times, int site) {
    FactorStart found;
    if (!estimate(telling->before, times, site, &found))
        return;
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
    int cell = cell_at(found.start, 0), digit = (int)(found.value / found.unit % 10);
    if (!has_digit(telling->before->digits[cell], digit))
        SAY(telling, MSG_CANNOT_BE, cell_name(telling, cell), as_number(digit));
}

const Rule times_what_rule = {"times-what", 1,    CONSTRAINT_TIMES, count_factors,
                              apply,        tell, SITES_PLAIN};

/* The 101 of CDCD = CD × 101, or 0 unless the product is the other factor's letters over again. */
static int64_t repeating_factor(const Facts *facts, const Constraint *times, int site) {
    const Cell *cells = facts->network->puzzle->cells;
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

static void apply_repeats(Facts *facts, const Constraint *times, int site) {
    int64_t factor = repeating_factor(facts, times, site);
    if (factor)
        fill_cells(facts, (site ? times->y : times->x).cells, wide_from(factor));
}

static void tell_repeats(Telling *telling, const Constraint *times, int site) {
    Value factor = as_number(repeating_factor(telling->before, times, site));
    say_product(telling, times);
    SAY(telling, MSG_REPEATS, shown(telling, times->z.cells),
        operation(telling, shown(telling, (site ? times->x : times->y).cells), 'x', factor));
    if (telling->after->contradiction)
        SAY(telling, MSG_DOES_NOT_FIT, factor, shown(telling, (site ? times->y : times->x).cells));
}

const Rule repeats_rule = {
    "place-value", 2, CONSTRAINT_TIMES, count_factors, apply_repeats, tell_repeats, SITES_PLAIN};
