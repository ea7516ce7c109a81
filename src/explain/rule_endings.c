/* The last digits of a product depend only on the last digits of its factors. */
#include "explain/rule.h"

enum { MOST_WAYS_FOR_UNITS = 100, MOST_WAYS = 10, MOST_SPOKEN_WAYS = 4, MOST_SPOKEN_DIGITS = 8 };

/* Where each number's digits start in the tally. */
typedef struct {
    Tally tally;
    int y, rest, z;
} Endings;

static int count_places(const Paper *paper, const Tie *times) {
    (void)paper;
    return times->z.cells.length;
}

static bool read_endings(const Facts *facts, const Tie *times, int places, int most,
                         Endings *endings) {
    Tally *tally = &endings->tally;
    tally->count = 0;
    tally_cells(tally, times->x.cells, places);
    endings->y = tally_cells(tally, times->y.cells, places);
    endings->rest = tally_cells(tally, times->rest.cells, places);
    endings->z = tally_cells(tally, times->z.cells, places);
    return tally_choices(tally, facts, endings->z, most) <= most;
}

static void multiply(Endings *endings) {
    uint8_t *digits = endings->tally.digits;
    int y_count = endings->rest - endings->y, total = 0;
    for (int place = 0; endings->z + place < endings->tally.count; place++, total /= 10) {
        total += endings->rest + place < endings->z ? digits[endings->rest + place] : 0;
        for (int i = larger(0, place - y_count + 1); i <= place && i < endings->y; i++)
            total += digits[i] * digits[endings->y + place - i];
        digits[endings->z + place] = (uint8_t)(total % 10);
    }
}

static void say_digits_from(Telling *telling, const char *before, const Tally *tally, int from,
                            int to) {
    say(telling, "%s", from < to ? before : "");
    for (int i = to - 1; i >= from; i--)
        say(telling, "%d", tally->digits[i]);
}

/* With a telling, names each way that fits, out of `ways`. */
static void try_all_ways(const Facts *facts, Endings *endings, Telling *telling, int ways) {
    Tally *tally = &endings->tally;
    tally->ways = 0;
    tally_first(tally, facts, endings->z);
    do {
        multiply(endings);
        if (!tally_accept(tally, facts) || !telling)
            continue;
        say_digits_from(telling, joiner(tally->ways - 1, ways, " and "), tally, 0, endings->y);
        say_digits_from(telling, " × ", tally, endings->y, endings->rest);
        say_digits_from(telling, " + ", tally, endings->rest, endings->z);
    } while (tally_next(tally, facts, endings->z));
}

static void apply_within(Facts *facts, const Tie *times, int places, int most) {
    Endings endings;
    if (read_endings(facts, times, places, most, &endings)) {
        try_all_ways(facts, &endings, NULL, 0);
        tally_conclude(&endings.tally, facts);
    }
}

/* The longest known ending first, as it says the most. */
static void apply_known(Facts *facts, const Tie *times, int site) {
    apply_within(facts, times, times->z.cells.length - site, 1);
}

static void apply_open(Facts *facts, const Tie *times, int site) {
    /* An ending as long as the whole product would be divisibility, which is another rule. */
    if (site == 0 || site + 1 < times->z.cells.length)
        apply_within(facts, times, site + 1, site ? MOST_WAYS : MOST_WAYS_FOR_UNITS);
}

static Number ending_of(Part part, int places) {
    int length = smaller(places, part.cells.length);
    return (Number){cell_at(part.cells, length - 1), length};
}

static bool says_something(const Facts *facts, Number ending) {
    for (int i = 0; i < ending.length; i++)
        if (digit_count(facts->digits[ending.first + i]) <=
            (ending.length == 1 ? MOST_SPOKEN_DIGITS : 1))
            return true;
    return false;
}

static void say_premises(Telling *telling, const Tie *times, int places) {
    const Part all[] = {times->z, times->x, times->y, times->rest};
    Part parts[COUNT_OF(all)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++)
        if (says_something(telling->before, ending_of(all[i], places)))
            parts[count++] = all[i];
    for (int i = 0; i < count; i++) {
        Number ending = ending_of(parts[i], places);
        say(telling, "%s%N %s ", joiner(i, count, " and "), parts[i],
            ending.length == parts[i].cells.length ? "is" : "ends in");
        if (ending.length == 1)
            say(telling, "%D", telling->before->digits[ending.first]);
        else
            say(telling, "%V", ending);
    }
    if (!count)
        say(telling, "%N times %N must end like %N", times->x, times->y, times->z);
}

/* An ending such as □6 does not show that the box has lost some of its digits. */
static void say_candidates(Telling *telling, Number ending) {
    const Cell *cells = telling->before->paper->puzzle->cells;
    for (int cell = ending.first; ending.length > 1 && cell <= cell_at(ending, 0); cell++) {
        bool is_repeated = false;
        for (int earlier = ending.first; earlier < cell; earlier++)
            is_repeated |= is_same_letter(cells[cell], cells[earlier]);
        Digits open = telling->before->digits[cell];
        if (!is_single(open) && (open | only(0)) != digits_of_base(10) && !is_repeated)
            say(telling, "%C is %D. ", cell, open);
    }
}

/* Whether it is a known digit times a number whose last digits are known, but for one at most. */
static bool is_short_multiplication(const Facts *facts, Part top, Part digit, int places) {
    return digit.cells.length == 1 && is_known(facts, digit.cells) && places > 1 &&
           top.cells.length > 1 &&
           is_known(facts, ending_of(top, smaller(places - 1, top.cells.length)));
}

/* As at school: from the right, with carries. The columns that are done give only their carry. */
static void tell_short_multiplication(Telling *telling, Part top, Part digit, Part product,
                                      int places) {
    const Digits *before = telling->before->digits;
    int factor = least_digit(before[digit.cells.first]), carry = 0;
    bool has_begun = false;
    for (int place = 0; place < places; place++) {
        Number below = {cell_at(product.cells, place), 1};
        Number above = {cell_at(top.cells, place), place < top.cells.length};
        int total = (above.length ? least_digit(before[above.first]) * factor : 0) + carry;
        bool is_last = place + 1 == places;
        if (!has_begun && (is_last || !is_known(telling->before, below))) {
            say(telling, "multiply %N, %V, by %d. ", top, top.cells, factor);
            if (place && carry)
                say(telling, "%V × %d carries %d into %K. ", ending_of(top, place), factor, carry,
                    place);
            has_begun = true;
        }
        if (has_begun && !above.length) {
            say(telling, "%K gets just the carry, %d", place, carry);
        } else if (has_begun) {
            say(telling, "in %K, %V × %d", place, above, factor);
            say(telling, carry ? " + %d" : "", carry);
            if (!is_known(telling->before, above))
                say(telling, " ends in %V", below);
            else
                say(telling, total > 9 && !is_last ? " = %d: write %d, carry %d" : " = %d", total,
                    total % 10, total / 10);
        }
        say(telling, has_begun && !is_last ? ". " : "");
        carry = total / 10;
    }
    say_findings(telling);
}

static void tell_ending(Telling *telling, const Tie *times, int places) {
    Endings endings;
    read_endings(telling->before, times, places, MOST_WAYS_FOR_UNITS, &endings);
    try_all_ways(telling->before, &endings, NULL, 0);
    int ways = endings.tally.ways;
    bool had_choice = tally_choices(&endings.tally, telling->before, endings.z, 1) > 1;
    const Part parts[] = {times->x, times->y, times->rest, times->z};
    for (int i = 0; i < COUNT_OF(parts); i++)
        say_candidates(telling, ending_of(parts[i], places));
    for (int turn = 0; turn < 2 && ways && !times->rest.cells.length; turn++) {
        Part top = turn ? times->y : times->x, digit = turn ? times->x : times->y;
        if (is_short_multiplication(telling->before, top, digit, places)) {
            tell_short_multiplication(telling, top, digit, times->z, places);
            return;
        }
    }
    say_premises(telling, times, places);
    if (!ways) {
        say(telling, ". That is impossible: %N times %N cannot end that way", times->x, times->y);
        return;
    }
    if (ways > MOST_SPOKEN_WAYS) {
        say(telling, ". Try the last digits that are possible");
    } else {
        say(telling, had_choice ? ". Only " : ". ");
        try_all_ways(telling->before, &endings, telling, ways);
        Number ending = ending_of(times->z, places);
        bool is_shown = !telling->after->contradiction && is_known(telling->after, ending);
        say(telling, is_shown ? " end%s in %W" : " fit%s", ways == 1 ? "s" : "", ending);
    }
    say_findings(telling);
}

static void tell_known(Telling *telling, const Tie *times, int site) {
    tell_ending(telling, times, times->z.cells.length - site);
}

static void tell_open(Telling *telling, const Tie *times, int site) {
    tell_ending(telling, times, site + 1);
}

const Rule known_ending_rule = {"column",    1,          TIE_TIMES, count_places,
                                apply_known, tell_known, false};
const Rule ending_rule = {"last-digits", 2, TIE_TIMES, count_places, apply_open, tell_open, false};
