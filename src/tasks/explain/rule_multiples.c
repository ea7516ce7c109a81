/* Divisibility: the multiples that fit of a factor with few values left, or the factors of a known
 * product. */
#include "tasks/explain/findings.h"

enum { MOST_WAYS = 6, MOST_FACTORS = 6 };
enum { BY_X, BY_Y, BY_FACTORS, SITES };

/* How much a person will go through: a few factors at length, or a few more briefly. */
enum { FEW_FACTORS = 4, TRIES_FOR_FEW = 100, TRIES_FOR_MORE = 24, TRIES_BY_PRIMES = 1000 };

typedef struct {
    int most_tries; /* 0 leaves it to the number of factors */
    Tally tally;
    int64_t xs[MOST_WAYS + 1], ys[MOST_WAYS + 1];
    int64_t values[MOST_FACTORS], rest; /* of the number that has few */
    int value_count, tries;
} FittingMultiples;

static int count_sites(const Network *network, const Constraint *times) {
    return is_sized_product(network, times) ? SITES : 0;
}

static bool spell(const Facts *facts, Part part, int64_t value, uint8_t **digits) {
    Interval bounds = bounds_of(facts, part);
    bool within = value >= bounds.least && value <= bounds.most;
    for (int i = 0; i < part.cells.length; i++, value /= 10)
        *(*digits)++ = (uint8_t)(value % 10);
    return within;
}

static void try_pair(const Facts *facts, const Constraint *times, int64_t x, int64_t y,
                     FittingMultiples *found) {
    uint8_t *digits = found->tally.digits;
    found->xs[found->tally.ways] = x;
    found->ys[found->tally.ways] = y;
    if (spell(facts, times->x, x, &digits) && spell(facts, times->y, y, &digits) &&
        spell(facts, times->z, x * y + found->rest, &digits))
        tally_accept(&found->tally, facts);
}

static bool does_y_vary(const Facts *facts, const Constraint *times, int site) {
    return site == BY_X || (site == BY_FACTORS &&
                            bounds_of(facts, times->y).most <= bounds_of(facts, times->x).most);
}

/* Goes through one factor, with the other one or the product `known`. False when that is too much
 * for a person. */
static bool try_values(const Facts *facts, const Constraint *times, int site, int64_t known,
                       FittingMultiples *found) {
    bool y_varies = does_y_vary(facts, times, site);
    Part varied = y_varies ? times->y : times->x;
    Interval range = bounds_of(facts, varied);
    for (int64_t value = range.least; value >= 0 && value <= range.most;) {
        if (known <= 0 || found->tries++ == found->most_tries || found->tally.ways > MOST_WAYS)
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

static bool find_multiples(const Facts *facts, const Constraint *times, int site,
                           FittingMultiples *found) {
    Part fixed = site == BY_X ? times->x : site == BY_Y ? times->y : times->z;
    Interval range = bounds_of(facts, fixed);
    found->value_count = 0;
    for (int64_t value = range.least; value >= 0 && value <= range.most;
         value = nearest_fit(facts, fixed.cells, value + 1, 1)) {
        if (found->value_count == (site == BY_FACTORS ? 1 : MOST_FACTORS))
            return false;
        found->values[found->value_count++] = value;
    }
    if (!found->most_tries)
        found->most_tries = found->value_count <= FEW_FACTORS ? TRIES_FOR_FEW : TRIES_FOR_MORE;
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

static void apply_with(int most_tries, Facts *facts, const Constraint *times, int site) {
    FittingMultiples found;
    found.most_tries = most_tries;
    if (find_multiples(facts, times, site, &found))
        tally_conclude(&found.tally, facts);
}

static void apply(Facts *facts, const Constraint *times, int site) {
    apply_with(0, facts, times, site);
}

static void apply_by_primes(Facts *facts, const Constraint *times, int site) {
    (void)site;
    apply_with(TRIES_BY_PRIMES, facts, times, BY_FACTORS);
}

/* What the reader must work out in vain: each value of the varied factor that divides the product,
 * or that gives one of the right size. */
static void list_trials(Telling *telling, int site, int64_t known, const FittingMultiples *found,
                        Value *trials) {
    int64_t rest = found->rest;
    const Facts *facts = telling->before;
    const Constraint *times = telling->constraint;
    bool y_varies = does_y_vary(facts, times, site);
    Part varied = y_varies ? times->y : times->x;
    Interval range = bounds_of(facts, varied), product = bounds_of(facts, times->z);
    int64_t least = site == BY_FACTORS ? 1 : (product.least - rest + known - 1) / known,
            most = site == BY_FACTORS ? known : (product.most - rest) / known;
    for (int64_t value =
             nearest_fit(facts, varied.cells, least > range.least ? least : range.least, 1);
         value >= 0 && value <= most && value <= range.most && trials->number < TRIES_FOR_FEW;
         value = nearest_fit(facts, varied.cells, value + 1, 1)) {
        int64_t other = site == BY_FACTORS ? known / value : known;
        int64_t x = y_varies ? other : value, y = y_varies ? value : other;
        bool is_misfit = site != BY_FACTORS || known % value == 0;
        for (int way = 0; way < found->tally.ways; way++)
            is_misfit &= found->xs[way] != x || found->ys[way] != y;
        if (is_misfit)
            append(telling, trials, worked_product(telling, x, y, rest));
    }
}

/* The factors of one digit are found without them. */
static void say_primes(Telling *telling, int64_t product) {
    enum { MOST_TRIED_PRIME = 1000 };
    Value primes = formula_of('x');
    int64_t rest = product;
    for (int64_t prime = 2; prime <= MOST_TRIED_PRIME && prime * prime <= rest; prime++)
        for (; rest % prime == 0; rest /= prime)
            append(telling, &primes, as_number(prime));
    if (rest > 1)
        append(telling, &primes, as_number(rest));
    if (primes.number > 1 && rest <= MOST_TRIED_PRIME * MOST_TRIED_PRIME)
        SAY(telling, MSG_PRIME_FACTORS, operation(telling, as_number(product), '=', primes));
    else
        telling->unshown_trials += MOST_SHOWN_TRIALS;
}

/* A step that sees all of the puzzle can say which cards are left. */
static void say_cards_left(Telling *telling, const Tally *tally) {
    const Puzzle *puzzle = telling->puzzle;
    Value cards = list_of(MSG_AND);
    for (int digit = 0; digit < 10 && tally->count == puzzle->cell_count; digit++) {
        int copies = puzzle->rules.cards.copies[digit];
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            copies -= telling->before->digits[cell] == only(digit);
        while (copies-- > 0)
            append(telling, &cards, as_number(digit));
    }
    if (cards.number && cards.number < puzzle->rules.cards.count)
        SAY(telling, MSG_CARDS_LEFT, cards);
    else
        say_cards(telling);
}

static void tell(Telling *telling, const Constraint *times, int site) {
    FittingMultiples found = {.most_tries = TRIES_BY_PRIMES};
    find_multiples(telling->before, times, site, &found);
    Value pattern =
        operation(telling, shown(telling, times->x.cells), 'x', shown(telling, times->y.cells));
    if (found.rest)
        pattern = operation(telling, pattern, '+', shown(telling, times->rest.cells));
    say_cards_left(telling, &found.tally);
    say_product(telling, times);
    SAY(telling, MSG_WE_NEED, operation(telling, pattern, '=', shown(telling, times->z.cells)));
    Value factors = list_of(MSG_AND), trials = factors, ways = factors;
    Part varied = does_y_vary(telling->before, times, site) ? times->y : times->x;
    for (int i = 0; i < found.value_count; i++) {
        int64_t known = found.values[i] - (site == BY_FACTORS ? found.rest : 0);
        append(telling, &factors, as_number(known));
        if (known > 0)
            list_trials(telling, site, known, &found, &trials);
    }
    if (site == BY_FACTORS && varied.cells.length > 1)
        say_primes(telling, found.values[0] - found.rest);
    if (site == BY_FACTORS)
        SAY(telling, MSG_TRY_FACTORS, as_number(found.values[0] - found.rest),
            shown(telling, varied.cells));
    else
        SAY(telling, MSG_TRY_MULTIPLES, factors, shown(telling, varied.cells),
            as_number(bounds_of(telling->before, times->z).least),
            as_number(bounds_of(telling->before, times->z).most));
    for (int i = 0; i < found.tally.ways; i++)
        append(telling, &ways, worked_product(telling, found.xs[i], found.ys[i], found.rest));
    say_trials(telling, trials, ways);
}

static int count_one_site(const Network *network, const Constraint *times) {
    return is_sized_product(network, times);
}

static void tell_by_primes(Telling *telling, const Constraint *times, int site) {
    (void)site;
    tell(telling, times, BY_FACTORS);
}

const Rule factors_rule = {
    "multiples", 3, CONSTRAINT_TIMES, count_one_site, apply_by_primes, tell_by_primes, SITES_PLAIN};
const Rule multiples_rule = {"multiples", 3,    CONSTRAINT_TIMES, count_sites,
                             apply,       tell, SITES_PLAIN};
