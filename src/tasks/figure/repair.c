/* Repairs a figure. For each number of changes, it takes each set of clues whose loss leaves a
 * solution, adds boxes to the set, and tries what those squares could show instead. */
#include "tasks/figure/figure.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT_BYTES = 1 << 25, LEAST_CEILING = 100 };

typedef struct {
    Draft draft;
    bool *is_changed;
    int64_t ceiling; /* for a new number */
    bool met_ceiling;
    LIST(int64_t) kept; /* the first good clues in order, each followed by its solution */
    int kept_count, room;
} Repairer;

static int64_t *kept_clues(const Repairer *repairer, int index) {
    return repairer->kept.items + (ptrdiff_t)2 * repairer->draft.count * index;
}

/* By the squares before `end`. A box, being NO_VALUE, comes before any number. */
static bool comes_after(const Repairer *repairer, int index, int end) {
    const int64_t *clues = repairer->draft.clues, *other = kept_clues(repairer, index);
    int at = 0;
    while (at < end && clues[at] == other[at])
        at++;
    return at < end && clues[at] > other[at];
}

static bool is_too_late(const Repairer *repairer, int end) {
    return repairer->draft.result->budget.spent || (repairer->kept_count == repairer->room &&
                                                    comes_after(repairer, repairer->room - 1, end));
}

static void keep_clues(Repairer *repairer) {
    Draft *draft = &repairer->draft;
    size_t size = sizeof(int64_t) * (size_t)draft->count;
    repairer->kept_count -= repairer->kept_count == repairer->room;
    repairer->kept.count = 2 * draft->count * repairer->kept_count;
    if (!LIST_RESERVE(&repairer->kept, 2 * draft->count)) {
        budget_fail(&draft->result->budget);
        return;
    }
    int place = repairer->kept_count++;
    for (; place && !comes_after(repairer, place - 1, draft->count); place--)
        memcpy(kept_clues(repairer, place), kept_clues(repairer, place - 1), 2 * size);
    memcpy(kept_clues(repairer, place), draft->clues, size);
    memcpy(kept_clues(repairer, place) + draft->count, draft->solution, size);
}

/* Empty after a conflict. */
static Interval bounds_of_square(Draft *draft, int square) {
    system_load(&draft->system, draft->clues, NONE);
    propagate(&draft->system);
    return draft->system.has_conflict
               ? (Interval){1, 0}
               : bounds_in(&draft->system, draft->system.variable_of[square]);
}

/* The changed squares from `at` on are boxes for now. */
static void try_contents(Repairer *repairer, int at, int left) {
    Draft *draft = &repairer->draft;
    if (!left) {
        if (!is_too_late(repairer, draft->count) && are_good_clues(draft))
            keep_clues(repairer);
        return;
    }
    while (!repairer->is_changed[at])
        at++;
    bool was_box = draft->original[at] == NO_VALUE;
    if (!was_box && !is_too_late(repairer, at + 1))
        try_contents(repairer, at + 1, left - 1);
    Interval bounds =
        is_too_late(repairer, at + 1) ? (Interval){1, 0} : bounds_of_square(draft, at);
    if (was_box && is_fixed(bounds)) /* it would be a change for nothing */
        return;
    for (int64_t number = bounds.least + !bounds.least; number <= bounds.most; number++) {
        draft->clues[at] = number;
        if (is_too_late(repairer, at + 1) || number > repairer->ceiling) {
            repairer->met_ceiling |= !is_too_late(repairer, at + 1);
            break;
        }
        if (number != draft->original[at] && (left == 1 || count_for_clues(draft, 1)))
            try_contents(repairer, at + 1, left - 1);
    }
    draft->clues[at] = NO_VALUE;
}

/* Adds so many more squares to the set, from before `end`: first clues, and then boxes. */
static void choose_squares(Repairer *repairer, int end, int left, int total, bool takes_boxes) {
    Draft *draft = &repairer->draft;
    if (!takes_boxes && count_for_clues(draft, 1))
        choose_squares(repairer, draft->count, left, total, true);
    if (takes_boxes && !left)
        try_contents(repairer, 0, total);
    for (int at = end - 1; at >= 0 && left && !draft->result->budget.spent; at--) {
        if (draft->is_locked[at] || (draft->original[at] == NO_VALUE) != takes_boxes)
            continue;
        repairer->is_changed[at] = true;
        draft->clues[at] = NO_VALUE;
        choose_squares(repairer, at, left - 1, total, takes_boxes);
        draft->clues[at] = draft->original[at];
        repairer->is_changed[at] = false;
    }
}

/* ---- A fair repair, in case the time runs out ---- */

static bool could_be_box(const Draft *draft, int square) {
    Span range = range_on_board(draft->puzzle, square);
    return !draft->is_locked[square] && draft->original[square] >= range.least &&
           draft->original[square] <= range.most;
}

/* With few clues a search can be long, so this one is cut short. */
static bool is_soon_refuted(Draft *draft) {
    enum { FEW_STEPS = 2000 };
    Budget *budget = &draft->result->budget,
           own = budget_slice(budget, FEW_STEPS + 10 * (uint64_t)draft->count);
    draft->system.budget = &own;
    bool is_refuted = !count_for_clues(draft, 1) && !own.spent;
    draft->system.budget = budget;
    budget_merge(budget, &own);
    return is_refuted;
}

/* Keeps each clue that leaves a solution, fills boxes until it is good, and undoes what it can. */
static bool repair_greedily(Draft *draft) {
    for (int at = 0; at < draft->count; at++)
        draft->clues[at] = could_be_box(draft, at) ? NO_VALUE : draft->original[at];
    for (int at = 0; at < draft->count; at++) {
        draft->clues[at] = draft->original[at];
        if (!draft->is_locked[at] && draft->clues[at] != NO_VALUE && is_soon_refuted(draft))
            draft->clues[at] = NO_VALUE;
    }
    if (!count_for_clues(draft, 1))
        return false;
    for (int at = 0; at < draft->count; at++)
        if (!draft->is_locked[at] && draft->solution[at] > 0)
            draft->clues[at] = draft->solution[at];
    if (!are_good_clues(draft))
        return false;
    for (int at = 0; at < draft->count; at++) {
        int64_t changed = draft->clues[at];
        draft->clues[at] = NO_VALUE;
        if (changed == draft->original[at] || !are_good_clues(draft))
            draft->clues[at] = changed;
    }
    return true;
}

static int changes_in(const Draft *draft, const int64_t *clues) {
    int count = 0;
    for (int at = 0; at < draft->count; at++)
        count += clues[at] != draft->original[at];
    return count;
}

/* The repair's clues and then its solution, or NULL. */
static const int64_t *find_fair_repair(Draft *draft) {
    enum { MOST_STEPS = 1 << 22 };
    size_t size = sizeof(int64_t) * (size_t)draft->count;
    int64_t *fair = result_take(draft->result, 2 * size);
    budget_pause_after(&draft->result->budget, MOST_STEPS);
    bool found = fair && repair_greedily(draft);
    budget_pause_after(&draft->result->budget, NO_PAUSE);
    if ((found = found && are_good_clues(draft))) {
        memcpy(fair, draft->clues, size);
        memcpy(fair + draft->count, draft->solution, size);
    }
    memcpy(draft->clues, draft->original, size);
    return found ? fair : NULL;
}

/* ---- The task ---- */

/* With no range, the largest numbers would be "repairs" that only work because no box can be
 * larger. */
static int64_t ceiling_for(const Draft *draft) {
    const Rules *rules = &draft->puzzle->rules;
    int64_t ceiling = rules->whole.range.most || rules->tiles.count ? MOST_WHOLE : LEAST_CEILING;
    for (int at = 0; at < draft->count; at++)
        ceiling = draft->original[at] > ceiling / 2 ? 2 * draft->original[at] : ceiling;
    return ceiling;
}

/* Whether it has no solution even without its clues. */
static bool is_hopeless(Draft *draft) {
    bool is_known = true;
    for (int at = 0; at < draft->count; at++) {
        is_known &=
            draft->is_locked[at] || draft->original[at] == NO_VALUE || could_be_box(draft, at);
        draft->clues[at] = draft->is_locked[at] ? draft->original[at] : NO_VALUE;
    }
    is_known = is_known && !count_for_clues(draft, 1);
    memcpy(draft->clues, draft->original, sizeof(int64_t) * (size_t)draft->count);
    return is_known;
}

/* Returns the best clues that are known, or NULL. */
static const int64_t *find_repairs(Repairer *repairer) {
    enum { FEW_CHANGES = 2 };
    Draft *draft = &repairer->draft;
    dpz_result *result = draft->result;
    const int64_t *fair = NULL;
    int most = 0;
    for (int at = 0; at < draft->count; at++)
        most += !draft->is_locked[at];
    for (; result->lower_bound <= most; result->lower_bound++) {
        if (result->lower_bound == FEW_CHANGES && (fair = find_fair_repair(draft)))
            most = changes_in(draft, fair);
        else if (result->lower_bound == FEW_CHANGES && is_hopeless(draft))
            break;
        choose_squares(repairer, draft->count, result->lower_bound, result->lower_bound, false);
        if (repairer->kept_count || result->budget.spent)
            break;
    }
    result->complete = !result->budget.spent;
    return repairer->kept_count ? kept_clues(repairer, 0) : fair;
}

static void list_kept(Repairer *repairer, const int64_t *best) {
    Draft *draft = &repairer->draft;
    dpz_result *result = draft->result;
    bool has_more = result->lists_repairs && repairer->kept_count == repairer->room;
    result->repairs_complete = result->complete && !has_more;
    for (int i = 0; best && i < larger(1, repairer->kept_count - has_more); i++) {
        const int64_t *clues = i ? kept_clues(repairer, i) : best;
        add_values_as_solution(draft, clues + draft->count);
        if (!result->lists_repairs)
            return;
        if (!LIST_RESERVE(&result->repairs, result->cell_count + 1)) {
            budget_fail(&result->budget);
            return;
        }
        fill_board(draft->puzzle, clues, '*', result->repairs.items + result->repairs.count);
        result->repairs.count += result->cell_count + 1;
    }
}

static void report(Repairer *repairer, const int64_t *best) {
    Draft *draft = &repairer->draft;
    dpz_result *result = draft->result;
    if (best) {
        result->cost = changes_in(draft, best);
        result->lower_bound = smaller(result->lower_bound, result->cost);
        report_clues(draft, best);
        recall_answer(draft, best);
    }
    if (!best && result->complete)
        result_note(result, PHRASE(MSG_NOTE_FIGURE_BEYOND_REPAIR));
    else if (repairer->met_ceiling)
        result_note(result, PHRASE(MSG_NOTE_NUMBERS_TRIED, as_number(repairer->ceiling)));
    list_kept(repairer, best);
}

void repair_figure(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Repairer repairer = {
        .is_changed = result_take(result, sizeof(bool) * (size_t)puzzle->board->square_count)};
    if (draft_open(&repairer.draft, puzzle, result) &&
        draft_take_options(&repairer.draft, options)) {
        uint64_t room = MOST_KEPT_BYTES / (2 * sizeof(int64_t) * (size_t)repairer.draft.count +
                                           (size_t)puzzle->cell_count);
        result->lists_repairs = options->all || options->limit;
        repairer.room =
            !result->lists_repairs
                ? 1
                : 1 + (int)(options->limit && options->limit < room ? options->limit : room);
        repairer.ceiling = ceiling_for(&repairer.draft);
        report(&repairer, find_repairs(&repairer));
    }
    free(repairer.kept.items);
    draft_close(&repairer.draft);
}
