/* The last digits of a product depend only on the last digits of its factors. */
#include "tasks/explain/findings.h"

enum { MOST_WAYS_FOR_UNITS = 100, MOST_WAYS = 10, MOST_SPOKEN_WAYS = 10 };

/* Where each number's digits start in the tally. */
typedef struct {
    Tally tally;
    int y, rest, z;
    Value misfits; /* for a telling */
} Endings;

static int count_places(const Network *network, const Constraint *times) {
    (void)network;
    return times->z.cells.length;
}

static bool read_endings(const Facts *facts, const Constraint *times, int places, int most,
                         Endings *endings) {
    Tally *tally = &endings->tally;
    tally->count = 0;
    tally_cells(tally, times->x.cells, places);
    endings->y = tally_cells(tally, times->y.cells, places);
    endings->rest = tally_cells(tally, times->rest.cells, places);
    endings->z = tally_cells(tally, times->z.cells, places);
    return tally_choices(tally, facts, endings->z, most) <= most;
}

static void multiply(Endings *endings, int radix) {
    uint8_t *digits = endings->tally.digits;
    int y_count = endings->rest - endings->y, total = 0;
    for (int place = 0; endings->z + place < endings->tally.count; place++, total /= radix) {
        total += endings->rest + place < endings->z ? digits[endings->rest + place] : 0;
        for (int i = larger(0, place - y_count + 1); i <= place && i < endings->y; i++)
            total += digits[i] * digits[endings->y + place - i];
        digits[endings->z + place] = (uint8_t)(total % radix);
    }
}

/* In base 10, whatever the puzzle's. */
static Wide value_between(const Tally *tally, int from, int to, int radix) {
    Wide value = wide_of(0);
    for (int i = to - 1; i >= from; i--)
        value = wide_add(wide_multiply(value, wide_of((unsigned)radix)), wide_of(tally->digits[i]));
    return value;
}

/* The way in the tally, worked out. */
static Value worked_way(Telling *telling, const Endings *endings) {
    int radix = telling->before->network->puzzle->rules.radix;
    Wide x = value_between(&endings->tally, 0, endings->y, radix),
         y = value_between(&endings->tally, endings->y, endings->rest, radix),
         rest = value_between(&endings->tally, endings->rest, endings->z, radix);
    Value product = operation(telling, wide_value(telling, x, 0), 'x', wide_value(telling, y, 0));
    if (rest.length)
        product = operation(telling, product, '+', wide_value(telling, rest, 0));
    return operation(telling, product, '=',
                     wide_value(telling, wide_add(wide_multiply(x, y), rest), 0));
}

/* With a telling, returns the ways that fit. */
static Value try_all_ways(const Facts *facts, Endings *endings, Telling *telling) {
    Tally *tally = &endings->tally;
    Value ways = list_of(MSG_AND);
    endings->misfits = ways;
    tally_first(tally, facts, endings->z);
    do {
        multiply(endings, facts->network->puzzle->rules.radix);
        bool fits = tally_accept(tally, facts);
        /* Two single digits are known from the times tables. */
        if (telling && (fits || (endings->rest > 2 && tally_allows(tally, facts, endings->z))))
            append(telling, fits ? &ways : &endings->misfits, worked_way(telling, endings));
    } while (tally_next(tally, facts, endings->z));
    return ways;
}

static void apply_within(Facts *facts, const Constraint *times, int places, int most) {
    Endings endings;
    if (read_endings(facts, times, places, most, &endings)) {
        try_all_ways(facts, &endings, NULL);
        tally_conclude(&endings.tally, facts);
    }
}

/* The longest known ending first, as it says the most. */
static void apply_known(Facts *facts, const Constraint *times, int site) {
    apply_within(facts, times, times->z.cells.length - site, 1);
}

static void apply_open(Facts *facts, const Constraint *times, int site) {
    /* An ending as long as the whole product would be divisibility, which is another rule. */
    if (site == 0 || site + 1 < times->z.cells.length)
        apply_within(facts, times, site + 1, site ? MOST_WAYS : MOST_WAYS_FOR_UNITS);
}

static Number ending_of(Part part, int places) {
    int length = smaller(places, part.cells.length);
    return (Number){cell_at(part.cells, length - 1), length};
}

/* Whether it is a known digit times a number whose last digits are known, but for one at most. */
static bool is_short_multiplication(const Facts *facts, Part top, Part digit, int places) {
    return digit.cells.length == 1 && is_known(facts, digit.cells) && places > 1 &&
           top.cells.length > 1 && facts->network->puzzle->rules.radix == 10 &&
           is_known(facts, ending_of(top, smaller(places - 1, top.cells.length)));
}

static void say_ways_or_method(Telling *telling, Value ways) {
    if (ways.number <= MOST_SPOKEN_WAYS) {
        say_ways(telling, ways);
        return;
    }
    SAY(telling, MSG_USE_TIMES_TABLES);
    telling->unshown_trials += (int)ways.number;
}

/* The last column of a short multiplication, whose top digit is open. */
static void tell_open_column(Telling *telling, Number above, int factor, int carry, Number below,
                             Digits fitting, int place) {
    Value product = operation(telling, shown(telling, above), 'x', as_number(factor));
    if (carry)
        product = operation(telling, product, '+', as_number(carry));
    SAY(telling, is_empty(telling, below) ? MSG_COLUMN_HAS : MSG_COLUMN_ENDS_IN,
        column_name(telling, place), product, shown(telling, below));
    Value ways = list_of(MSG_AND);
    FOR_EACH_DIGIT(digit, fitting)
    append(telling, &ways, worked_product(telling, digit, factor, carry));
    say_ways_or_method(telling, ways);
}

/* As at school: from the right, with carries. The columns that are done give only their carry.
 * `fitting` has the digits that the top number can have in the last of the places. */
static void tell_short_multiplication(Telling *telling, Part top, Part digit, int places,
                                      Digits fitting) {
    const Digits *before = telling->before->digits;
    Number product = telling->constraint->z.cells;
    int factor = least_digit(before[digit.cells.first]), carry = 0, begun = 0;
    while (begun + 1 < places && is_single(before[cell_at(product, begun)]))
        begun++;
    SAY(telling, MSG_MULTIPLY_BY, shown(telling, top.cells), shown(telling, digit.cells));
    for (int place = 0; place < places; place++) {
        Number above = {cell_at(top.cells, place), place < top.cells.length};
        int over = above.length ? least_digit(before[above.first]) : 0,
            total = over * factor + carry;
        if (place && place == begun && carry)
            SAY(telling, MSG_CARRIES_INTO, shown(telling, ending_of(top, place)), as_number(factor),
                as_number(carry), column_name(telling, place));
        if (!is_known(telling->before, above))
            tell_open_column(telling, above, factor, carry, (Number){cell_at(product, place), 1},
                             fitting, place);
        else if (place >= begun)
            SAY(telling, total > 9 && place + 1 < places ? MSG_WRITE_AND_CARRY : MSG_COLUMN_GIVES,
                column_name(telling, place), worked_product(telling, over, factor, carry),
                as_number(total % 10), as_number(total / 10));
        carry = total / 10;
    }
}

static void say_ending_needed(Telling *telling, const Constraint *times, int places,
                              bool is_plain) {
    Value product = operation(telling, shown(telling, ending_of(times->x, places)), 'x',
                              shown(telling, ending_of(times->y, places)));
    if (times->rest.cells.length)
        product = operation(telling, product, '+', shown(telling, ending_of(times->rest, places)));
    SAY(telling, places > 1 ? MSG_LAST_DIGITS : MSG_LAST_DIGIT, as_number(places));
    if (!is_plain && !is_empty(telling, ending_of(times->z, places)))
        SAY(telling, MSG_MUST_END_IN, product, shown(telling, ending_of(times->z, places)));
    if (telling->before->network->puzzle->rules.radix != 10)
        SAY(telling, MSG_WORKED_IN_BASE_TEN,
            as_number(telling->before->network->puzzle->rules.radix));
}

static void tell_ending(Telling *telling, const Constraint *times, int places) {
    Endings endings;
    read_endings(telling->before, times, places, MOST_WAYS_FOR_UNITS, &endings);
    Value ways = try_all_ways(telling->before, &endings, telling);
    say_cards(telling);
    say_product(telling, times);
    for (int turn = 0; turn < 2 && ways.number && !times->rest.cells.length; turn++) {
        Part top = turn ? times->y : times->x, digit = turn ? times->x : times->y;
        int last = (turn ? endings.y : 0) + smaller(places, top.cells.length) - 1;
        if (is_short_multiplication(telling->before, top, digit, places)) {
            tell_short_multiplication(telling, top, digit, places, endings.tally.seen[last]);
            return;
        }
    }
    bool has_choice = tally_choices(&endings.tally, telling->before, endings.z, 1) > 1;
    say_ending_needed(telling, times, places, !has_choice && ways.number);
    if (has_choice && endings.misfits.number)
        say_trials(telling, endings.misfits, ways);
    else if (has_choice)
        say_ways_or_method(telling, ways);
    else
        SAY(telling, ways.number ? MSG_WORKING : MSG_BUT_WORKING, worked_way(telling, &endings));
}

static void tell_known(Telling *telling, const Constraint *times, int site) {
    tell_ending(telling, times, times->z.cells.length - site);
}

static void tell_open(Telling *telling, const Constraint *times, int site) {
    tell_ending(telling, times, site + 1);
}

const Rule known_ending_rule = {"column",    1,          CONSTRAINT_TIMES, count_places,
                                apply_known, tell_known, SITES_PLAIN};
const Rule ending_rule = {"last-digits", 2,         CONSTRAINT_TIMES, count_places,
                          apply_open,    tell_open, SITES_PLAIN};
