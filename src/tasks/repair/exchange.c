/* Improves a pattern by exchanging the blanks that it fills. A move hides one, lists the equations
 * that then fit, and shows the digit that the fewest of them have. Once just one is left, a fill is
 * hidden for good. So the walk drifts to where equations are rare, and changes its solution as it
 * goes. */
#include "tasks/repair/repair.h"

#include <limits.h>
#include <string.h>

/* Shares of the walk's patience: for a count, and for a list when it builds up or exchanges. */
#define SHARE_TO_COUNT 0.25
#define SHARE_TO_BUILD 2.0
#define SHARE_TO_EXCHANGE 0.25

/* A move that lets in too many equations counts as so many more, as the next may well do too. */
enum { MOVES_LOST = 3 };

static bool count_digits(void *context, const uint8_t *digits) {
    Improver *improver = context;
    for (size_t cell = 0; cell < improver->repair->size; cell++)
        if (!improver->repair->locked[cell])
            improver->counts[10 * cell + digits[cell]]++;
    return budget_spend(improver->budget, improver->repair->size / 8);
}

/* Returns how many equations fit the pattern, or NONE if they would take too long to list. A count
 * often shows that at once. With one equation there is nothing to tally. */
static int take_tally(Improver *improver, double share) {
    size_t size = improver->repair->size;
    size_t steps_each = 4 + size / 4; /* an estimate, to find one equation and tally its cells */
    show_pattern(improver->repair, improver->checker, improver->pattern, (int)size);
    budget_pause_after(improver->budget, (uint64_t)(SHARE_TO_COUNT * (double)improver->patience));
    uint64_t count = search_run(improver->checker, 0, NULL, NULL);
    if (!search_finished(improver->checker) ||
        count > (uint64_t)(share * (double)improver->patience) / steps_each)
        return NONE;
    memset(improver->counts, 0, 10 * size * sizeof *improver->counts);
    budget_pause_after(improver->budget, NO_PAUSE);
    if (count > 1)
        search_run(improver->checker, 0, count_digits, improver);
    return search_finished(improver->checker) ? (int)count : NONE;
}

static bool is_fill(const Improver *improver, int cell) {
    return improver->pattern[cell] != HIDDEN && improver->repair->original[cell] == HIDDEN;
}

/* Any but the one that was added last, or NONE. */
static int draw_fill(Improver *improver) {
    int drawn = NONE;
    for (int cell = 0, seen = 0; cell < (int)improver->repair->size; cell++)
        if (is_fill(improver, cell) && cell != improver->last_added &&
            !random_below(&improver->random, ++seen))
            drawn = cell;
    return drawn;
}

/* Shows the rarest digit of any blank, by the last tally, and returns its count or INT_MAX. Among
 * equals it draws one, but not the digit `avoided` of the counts. */
static int show_rarest(Improver *improver, int avoided) {
    const Repair *repair = improver->repair;
    int least = avoided == NONE ? INT_MAX : improver->counts[avoided], ties = 0, chosen = avoided;
    for (int at = 0; at < 10 * (int)repair->size; at++) {
        int count = improver->counts[at], cell = at / 10;
        if (!count || count > least || at == avoided || improver->pattern[cell] != HIDDEN ||
            repair->locked[cell] || repair->original[cell] != HIDDEN ||
            symbol_for(repair, cell, at % 10) == HIDDEN)
            continue;
        ties = count < least ? 1 : ties + 1;
        least = count;
        chosen = random_below(&improver->random, ties) ? chosen : at;
    }
    if (chosen != NONE) {
        improver->last_added = chosen / 10;
        improver->pattern[chosen / 10] = showing(chosen % 10);
    }
    return least;
}

static bool confirm(Improver *improver) {
    budget_pause_after(improver->budget, NO_PAUSE);
    return verify_and_offer(improver->repair, improver->checker, improver->pattern,
                            improver->found);
}

void exchange_clue(Improver *improver) {
    int cell = draw_fill(improver);
    improver->moves_left = cell == NONE ? 0 : improver->moves_left - 1;
    if (cell == NONE)
        return;
    uint8_t symbol = improver->pattern[cell];
    improver->pattern[cell] = HIDDEN;
    int count = take_tally(improver, SHARE_TO_EXCHANGE);
    if (count == NONE) {
        improver->moves_left -= MOVES_LOST;
        improver->pattern[cell] = symbol;
        return;
    }
    if (count > 1 && !improver->is_good)
        count = show_rarest(improver, 10 * cell + symbol - 1);
    if ((improver->is_good = count == 1 && confirm(improver)))
        improver->moves_left = MOVES_WITHOUT_GAIN;
}

bool build_up(Improver *improver, Number edge) {
    const Repair *repair = improver->repair;
    for (int cell = 0; cell < (int)repair->size; cell++)
        if (is_fill(improver, cell) && (cell < edge.first || cell > cell_at(edge, 0)))
            improver->pattern[cell] = HIDDEN;
    int count = take_tally(improver, SHARE_TO_BUILD);
    while (count > 1) {
        int fewer = show_rarest(improver, NONE);
        count = fewer < count ? take_tally(improver, SHARE_TO_BUILD) : NONE;
    }
    return count == 1 && confirm(improver);
}
