/* The last digits of a product depend only on the last digits of its factors. */
#include "explain/rule.h"

enum { MOST_WAYS_FOR_UNITS = 100, MOST_WAYS = 10, MOST_SPOKEN_WAYS = 4 };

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
        if (digit_count(facts->digits[ending.first + i]) <= (ending.length == 1 ? 5 : 1))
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

static void tell_ending(Telling *telling, const Tie *times, int places) {
    Endings endings;
    read_endings(telling->before, times, places, MOST_WAYS_FOR_UNITS, &endings);
    try_all_ways(telling->before, &endings, NULL, 0);
    int ways = endings.tally.ways;
    bool had_choice = tally_choices(&endings.tally, telling->before, endings.z, 1) > 1;
    say_premises(telling, times, places);
    if (!ways) {
        say(telling, ", which is impossible: %N times %N cannot end that way", times->x, times->y);
        return;
    }
    say_findings(telling);
    if (telling->after->contradiction || ways > MOST_SPOKEN_WAYS) {
        say(telling,
            telling->after->contradiction ? "" : ": no other last digits multiply that way");
        return;
    }
    say(telling, had_choice ? ": only " : ": ");
    try_all_ways(telling->before, &endings, telling, ways);
    Number ending = ending_of(times->z, places);
    say(telling, is_known(telling->after, ending) ? " end%s in %W" : " fit%s", ways == 1 ? "s" : "",
        ending);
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
