/* Clues are placed from left to right. While many equations fit the pattern, the search is asked
 * about it. Once they are few they are listed, and that list decides all that lies below. */
#include "tasks/compose/clues.h"

#include <stdlib.h>
#include <string.h>

/* A list pays when it serves many patterns, as it does while two or more clues are to come. */
enum { LONG_LIST = 1 << 15, SHORT_LIST = 24 };
/* For `only`, an opening says which of the first so many cells hold the digit. */
enum { OPENING_CELLS = 3 };

/* By digit: whether one equation has it in a cell, and whether two do. */
typedef struct {
    Digits once, twice;
    int first[10]; /* the offset of that one */
} Census;

typedef struct {
    Hunt *hunt;
    Fits *fits;
    int room;
} FitGathering;

static bool out_of_room(Hunt *hunt) {
    hunt->has_stopped = true;
    return budget_fail(&hunt->finds->budget);
}

static bool may_go_on(Hunt *hunt, uint64_t steps) {
    hunt->has_stopped |= !budget_spend(&hunt->finds->budget, steps);
    return !hunt->has_stopped;
}

static void narrow(Hunt *hunt, int cell, Digits digits) {
    hunt->pattern[cell] = digits;
    search_require(hunt->search, cell, digits);
}

static bool gather(void *context, const uint8_t *digits) {
    FitGathering *gathering = context;
    Hunt *hunt = gathering->hunt;
    if (!LIST_RESERVE(&hunt->pool, hunt->size) ||
        !LIST_PUSH(&gathering->fits->offsets, hunt->pool.count))
        return out_of_room(hunt);
    memcpy(hunt->pool.items + hunt->pool.count, digits, (size_t)hunt->size);
    hunt->pool.count += hunt->size;
    return --gathering->room > 0;
}

static Fits list_fits(Hunt *hunt, int most) {
    Fits fits = {0};
    search_run(hunt->search, 0, gather, &(FitGathering){hunt, &fits, most});
    fits.is_complete = search_finished(hunt->search);
    return fits;
}

/* The fits of a complete list that the pattern still allows in `cell`, or else a new list. */
static Fits fits_below(Hunt *hunt, const Fits *above, int cell, int most) {
    if (!above->is_complete)
        return list_fits(hunt, most);
    Fits fits = {.is_complete = true};
    for (int i = 0; i < above->offsets.count; i++) {
        int offset = above->offsets.items[i];
        if (has_digit(hunt->pattern[cell], hunt->pool.items[offset + cell]) &&
            !LIST_PUSH(&fits.offsets, offset))
            out_of_room(hunt);
    }
    may_go_on(hunt, 1 + (uint64_t)above->offsets.count / 16);
    return fits;
}

/* Whether hiding any one clue before `last` would let a second equation in. */
static bool needs_each_clue(Hunt *hunt, int last) {
    bool is_needed = true;
    for (int cell = 0; cell < last && is_needed; cell++) {
        Digits clue = hunt->pattern[cell];
        if (!is_single(clue))
            continue;
        narrow(hunt, cell, ALL_DIGITS);
        is_needed = search_first(hunt->search, 0, 2, NULL) == 2;
        narrow(hunt, cell, clue);
    }
    return is_needed;
}

/* The pattern has this equation alone. With `only`, its cells that are still open follow from it.
 */
static void report(Hunt *hunt, int offset) {
    const uint8_t *digits = hunt->pool.items + offset;
    uint64_t theme_digit = hunt->options->only;
    char shown[hunt->size + 1], solution[hunt->size + 1];
    for (int cell = 0; cell < hunt->size; cell++) {
        solution[cell] = digit_character(digits[cell]);
        shown[cell] =
            (char)(is_single(hunt->pattern[cell]) || digits[cell] == theme_digit ? solution[cell]
                                                                                 : '*');
    }
    shown[hunt->size] = solution[hunt->size] = 0;
    hunt->has_stopped |=
        !may_go_on(hunt, 40) ||
        !finds_add(hunt->finds, (Find){hunt->layout_index, shown, sizeof shown, solution, 0});
}

/* ---- So many clues, or clues that spell a theme ---- */

static int clues_in_all(const dpz_options *options) {
    return options->clues == NOT_GIVEN ? options->theme.bytes.count : (int)options->clues;
}

static Digits digits_for_clue(const dpz_options *options, int placed) {
    return options->clues == NOT_GIVEN ? only(options->theme.bytes.items[placed] - '0')
                                       : ALL_DIGITS;
}

/* The equations that a pattern must have to be worth another clue. One is too few if all are to be
 * needed. */
static int least_fits(const dpz_options *options) {
    return options->clues == NOT_GIVEN ? 1 : 2;
}

/* Takes in the equations of a list, for the cells from `from` on. An equation may come again. */
static void take_census(Hunt *hunt, const Fits *fits, int from, Census *census) {
    for (int i = 0; i < fits->offsets.count; i++) {
        int offset = fits->offsets.items[i];
        const uint8_t *digits = hunt->pool.items + offset;
        for (int cell = from; cell < hunt->size; cell++) {
            Census *counts = &census[cell];
            int digit = digits[cell];
            if (!has_digit(counts->once, digit))
                counts->first[digit] = offset;
            else if (!has_digit(counts->twice, digit) &&
                     memcmp(hunt->pool.items + counts->first[digit], digits, (size_t)hunt->size) !=
                         0)
                counts->twice |= only(digit);
            counts->once |= only(digit);
        }
    }
    may_go_on(hunt, 1 + (uint64_t)fits->offsets.count * (uint64_t)(hunt->size - from) / 16);
}

/* Searches until each wanted digit of a cell has two equations, or all that it has. What turns up
 * counts for the later cells too, so most of those need no search. */
static void complete_census(Hunt *hunt, int cell, Digits wanted, Census *census) {
    enum { SAMPLE = 3 };
    for (bool is_complete = false;
         !is_complete && wanted & ~census[cell].twice && !hunt->has_stopped;) {
        Digits open = wanted & ~census[cell].twice;
        narrow(hunt, cell, open);
        Fits fits = list_fits(hunt, digit_count(open & census[cell].once) + SAMPLE);
        take_census(hunt, &fits, cell, census);
        is_complete = fits.is_complete;
        free(fits.offsets.items);
    }
    narrow(hunt, cell, ALL_DIGITS);
}

static void place_last_clue(Hunt *hunt, const Fits *fits, int from, Digits wanted) {
    Census *census = calloc((size_t)hunt->size, sizeof *census);
    if (!census) {
        out_of_room(hunt);
        return;
    }
    take_census(hunt, fits, from, census);
    for (int cell = from; cell < hunt->size && !hunt->has_stopped; cell++) {
        if (!fits->is_complete)
            complete_census(hunt, cell, wanted, census);
        FOR_EACH_DIGIT(digit, wanted & census[cell].once & ~census[cell].twice) {
            narrow(hunt, cell, only(digit));
            if (!hunt->has_stopped &&
                (hunt->options->clues == NOT_GIVEN || needs_each_clue(hunt, cell)))
                report(hunt, census[cell].first[digit]);
            narrow(hunt, cell, ALL_DIGITS);
        }
    }
    free(census);
}

static void place_clues(Hunt *hunt, const Fits *fits, int from, int placed);

/* `placed` counts this clue too. */
static void place_clue(Hunt *hunt, const Fits *above, int cell, int digit, int placed) {
    int pool_mark = hunt->pool.count;
    narrow(hunt, cell, only(digit));
    Fits fits = fits_below(hunt, above, cell,
                           clues_in_all(hunt->options) - placed > 1 ? LONG_LIST : SHORT_LIST);
    bool is_idle = hunt->options->clues != NOT_GIVEN && above->is_complete &&
                   fits.offsets.count == above->offsets.count;
    if (!is_idle)
        place_clues(hunt, &fits, cell + 1, placed);
    narrow(hunt, cell, ALL_DIGITS);
    free(fits.offsets.items);
    hunt->pool.count = pool_mark;
}

static void place_clues(Hunt *hunt, const Fits *fits, int from, int placed) {
    int left = clues_in_all(hunt->options) - placed;
    if (!may_go_on(hunt, 1) || fits->offsets.count < least_fits(hunt->options))
        return;
    Digits wanted = digits_for_clue(hunt->options, placed);
    if (left == 1) {
        place_last_clue(hunt, fits, from, wanted);
        return;
    }
    for (int cell = from; cell + left <= hunt->size && !hunt->has_stopped; cell++)
        FOR_EACH_DIGIT(digit, wanted) {
            place_clue(hunt, fits, cell, digit, placed + 1);
        }
}

/* ---- One digit, shown wherever it stands ---- */

static void decide_cells(Hunt *hunt, const Fits *fits, int cell);

static void decide_cell(Hunt *hunt, const Fits *above, int cell, Digits digits) {
    enum { LIST_FOR_A_DIGIT = 1 << 7 };
    int pool_mark = hunt->pool.count;
    narrow(hunt, cell, digits);
    Fits fits = fits_below(hunt, above, cell, LIST_FOR_A_DIGIT);
    decide_cells(hunt, &fits, cell + 1);
    narrow(hunt, cell, ALL_DIGITS);
    free(fits.offsets.items);
    hunt->pool.count = pool_mark;
}

static void decide_cells(Hunt *hunt, const Fits *fits, int cell) {
    Digits shown = only((int)hunt->options->only);
    if (!may_go_on(hunt, 1))
        return;
    if (fits->offsets.count == 1)
        report(hunt, fits->offsets.items[0]);
    if (fits->offsets.count > 1 && cell < hunt->size) {
        decide_cell(hunt, fits, cell, ALL_DIGITS & ~shown);
        decide_cell(hunt, fits, cell, shown);
    }
}

static void open_with_digit(Hunt *hunt, uint64_t opening) {
    Digits shown = only((int)hunt->options->only), either[] = {ALL_DIGITS & ~shown, shown};
    for (int cell = 0; cell < OPENING_CELLS - 1; cell++)
        narrow(hunt, cell, either[opening >> (OPENING_CELLS - 1 - cell) & 1]);
    decide_cell(hunt, &(Fits){0}, OPENING_CELLS - 1, either[opening & 1]);
}

/* With two clues or more, an opening is the first. */
uint64_t count_openings(const dpz_options *options, int most_cells) {
    if (options->only != NOT_GIVEN)
        return 1 << OPENING_CELLS;
    return clues_in_all(options) < 2
               ? 1
               : (uint64_t)most_cells * (uint64_t)digit_count(digits_for_clue(options, 0));
}

void hunt_for_clues(Hunt *hunt, uint64_t opening) {
    const dpz_options *options = hunt->options;
    if (options->only != NOT_GIVEN) {
        open_with_digit(hunt, opening);
    } else if (clues_in_all(options) >= 2) {
        Digits digits = digits_for_clue(options, 0);
        int cell = (int)opening / digit_count(digits),
            digit = least_digit(digits) + (int)opening % digit_count(digits);
        if (cell < hunt->size)
            place_clue(hunt, &(Fits){0}, cell, digit, 1);
    } else {
        Fits fits = list_fits(hunt, SHORT_LIST);
        if (clues_in_all(options))
            place_clues(hunt, &fits, 0, 0);
        else if (fits.offsets.count == 1)
            report(hunt, fits.offsets.items[0]);
        free(fits.offsets.items);
    }
}
