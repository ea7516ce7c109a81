/* Divisibility: the multiples that fit of a factor with few values left, or the factors of a known
 * product. */
#include "tasks/explain/findings.h"

enum { MOST_WAYS = 6, MOST_FACTORS = 6 };
enum { BY_X, BY_Y, BY_FACTORS, SITES };

/* How much a person will go through: a few factors at length, or a few more briefly.
 */
typedef struct {
    int factors, tries;
} Patience;
static const Patience few_factors = {4, 100}, many_factors = {MOST_FACTORS, 24};

typedef struct {
    Patience patience;
    Tally tally;
    int64_t xs[MOST_WAYS + 1], ys[MOST_WAYS + 1];
    int64_t values[MOST_FACTORS], rest; /* of the number that has few */
    int value_count, tries;
} Multiples;

static int count_sites(const Paper *paper, const Tie *times) {
    return is_sized_product(paper, times) ? SITES : 0;
}

static bool spell(const Facts *facts, Part part, int64_t value, uint8_t **digits) {
    Bounds bounds = bounds_of(facts, part);
    bool within = value >= bounds.least && value <= bounds.most;
    for (int i = 0; i < part.cells.length; i++, value /= 10)
        *(*digits)++ = (uint8_t)(value % 10);
    return within;
}

static void try_pair(const Facts *facts, const Tie *times, int64_t x, int64_t y, Multiples *found) {
    uint8_t *digits = found->tally.digits;
    found->xs[found->tally.ways] = x;
    found->ys[found->tally.ways] = y;
    if (spell(facts, times->x, x, &digits) && spell(facts, times->y, y, &digits) &&
        spell(facts, times->z, x * y + found->rest, &digits))
        tally_accept(&found->tally, facts);
}

/* Goes through one factor, with the other one or the product `known`. False when that is too much
 * for a person. */
static bool try_values(const Facts *facts, const Tie *times, int site, int64_t known,
                       Multiples *found) {
    bool y_varies = site == BY_X || (site == BY_FACTORS && bounds_of(facts, times->y).most <=
                                                               bounds_of(facts, times->x).most);
    Part varied = y_varies ? times->y : times->x;
    Bounds range = bounds_of(facts, varied);
    for (int64_t value = range.least; value >= 0 && value <= range.most;) {
        if (known <= 0 || found->tries++ == found->patience.tries || found->tally.ways > MOST_WAYS)
            return false;
        int64_t other = site != BY_FACTORS            ? known
                        : value && known % value == 0 ? known / value
                                                      : 0,
                next = value + 1;
        if (other)
            try_pair(facts, times, y_varies ? other : value, y_varies ? value : other, found);
        if (site != BY_FACTORS) { /* skip to where the product can next fit */
            int64_t product = nearest_fit(facts, times->z.cells, known * next + found->rest, 1);
            next = product < 0 ? INT64_MAX : (product - found->rest + known - 1) / known;
        }
        value = nearest_fit(facts, varied.cells, next, 1);
    }
    return found->tally.ways <= MOST_WAYS;
}

static bool find_multiples(const Facts *facts, const Tie *times, int site, Multiples *found) {
    Part fixed = site == BY_X ? times->x : site == BY_Y ? times->y : times->z;
    Bounds range = bounds_of(facts, fixed);
    found->value_count = 0;
    for (int64_t value = range.least; value >= 0 && value <= range.most;
         value = nearest_fit(facts, fixed.cells, value + 1, 1)) {
        if (found->value_count == (site == BY_FACTORS ? 1 : found->patience.factors))
            return false;
        found->values[found->value_count++] = value;
    }
    found->rest = bounds_of(facts, times->rest).least;
    found->tally.count = found->tries = 0;
    tally_cells(&found->tally, times->x.cells, MOST_DIGITS);
    tally_cells(&found->tally, times->y.cells, MOST_DIGITS);
    tally_cells(&found->tally, times->z.cells, MOST_DIGITS);
    bool applies = is_known(facts, times->rest.cells);
    for (int i = 0; i < found->value_count && applies; i++)
        applies = try_values(facts, times, site,
                             found->values[i] - (site == BY_FACTORS ? found->rest : 0), found);
    return applies;
}

static void apply_with(Patience patience, Facts *facts, const Tie *times, int site) {
    Multiples found;
    found.patience = patience;
    if (find_multiples(facts, times, site, &found))
        tally_conclude(&found.tally, facts);
}

static void apply(Facts *facts, const Tie *times, int site) {
    apply_with(few_factors, facts, times, site);
}

static void apply_to_many(Facts *facts, const Tie *times, int site) {
    apply_with(many_factors, facts, times, site);
}

static void tell(Telling *telling, const Tie *times, int site) {
    Multiples found = {.patience = {many_factors.factors, few_factors.tries}};
    find_multiples(telling->before, times, site, &found);
    Value pattern =
        operation(telling, shown(telling, times->x.cells), 'x', shown(telling, times->y.cells));
    if (found.rest)
        pattern = operation(telling, pattern, '+', shown(telling, times->rest.cells));
    say_cards(telling);
    say_product(telling, times);
    SAY(telling, MSG_WE_NEED, operation(telling, pattern, '=', shown(telling, times->z.cells)));
    if (site == BY_FACTORS) {
        SAY(telling, MSG_TRY_FACTORS, as_number(found.values[0] - found.rest));
    } else {
        Value factors = list_of(MSG_AND);
        for (int i = 0; i < found.value_count; i++)
            append(telling, &factors, as_number(found.values[i]));
        SAY(telling, MSG_TRY_MULTIPLES, factors);
    }
    Value ways = list_of(MSG_AND);
    for (int i = 0; i < found.tally.ways; i++)
        append(telling, &ways, worked_product(telling, found.xs[i], found.ys[i], found.rest));
    if (ways.number)
        say_ways(telling, ways);
    else
        SAY(telling, MSG_NO_WAY);
}

const Rule multiples_rule = {"multiples", 3, TIE_TIMES, count_sites, apply, tell, SITES_PLAIN};
const Rule many_multiples_rule = {"multiples",   3,    TIE_TIMES,  count_sites,
                                  apply_to_many, tell, SITES_PLAIN};
