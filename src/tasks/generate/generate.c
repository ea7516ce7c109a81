/* One puzzle of a seed, and the series: its puzzles in order, with none twice. */
#include "tasks/generate/generate.h"
#include "tasks/generate/lesson.h"
#include "tasks/series.h"

#include <stdlib.h>

enum { MOST_REPEATS_IN_A_ROW = 300, MOST_AHEAD_A_THREAD = 32, RETRY_PATIENCE = 8 };

/* A plain request is given up after so many indices without a puzzle: sooner if it never gave one.
 */
enum { MOST_FIRST_FAILURES = 3, MOST_FAILURES_IN_A_ROW = 10 };

typedef struct {
    dpz_status status;
    dpz_error error;
    dpz_result *result;
    Puzzle *puzzle;
    uint64_t hash;
} Outcome;

typedef struct {
    dpz_series base;
    dpz_options options; /* a view of the caller's, with the pattern */
    Puzzle *pattern;
    Text note;
    Plan plan;
    bool is_planned, has_ended;
    uint64_t given;
    HashSet seen;
    bool *is_used_up; /* by target */
    int redraws;      /* of the planned puzzle in hand */

    /* First draws, made side by side. More are made at once as the request proves to work. */
    Outcome *ahead;
    size_t ahead_count, ahead_taken;
    uint64_t first_ahead;
} Series;

static void refuse_order(const Order *order, const Made *made, dpz_result *result) {
    if (*made->free_letter)
        result_refuse(result, PHRASE(MSG_ERROR_PATTERN_LEAVES_FREE, as_text(made->free_letter)));
    else
        result_refuse(result, PHRASE(order->recipe ? MSG_ERROR_LEVEL_NOT_FOUND
                                                   : MSG_ERROR_LEVEL_NOT_FOUND_FOR_PATTERN,
                                     as_number(made->attempts)));
}

static void fill_result(const Made *made, dpz_result *result) {
    result->complete = true;
    result->verdict = DPZ_UNIQUE;
    result->level = made->level;
    result->cell_count = made->puzzle->cell_count;
    result->cells = made->puzzle->cells;
    result->cost = count_cells_of(made->puzzle, CELL_DIGIT);
    result_add_solution(result, made->solution);
}

static void fill_order(const Plan *plan, const Order *order, uint64_t stream, Outcome *outcome) {
    Random random = random_stream(plan->options->seed, stream);
    dpz_result *result = outcome->result = result_new(plan->options, &outcome->error);
    Made made = {0};
    if (result) {
        result->budget.steps = plan->steps_before;
        made = plan->is_lesson ? make_exercise(order, &random, &result->budget)
                               : make_puzzle(order, &random, result);
        if (made.puzzle)
            fill_result(&made, result);
        else if (!result->budget.spent)
            refuse_order(order, &made, result);
    }
    outcome->status = result_finish(&outcome->result, reporter_for(plan->options, &outcome->error));
    outcome->hash = made.hash;
    outcome->puzzle = outcome->status == DPZ_OK ? made.puzzle : NULL;
    if (!outcome->puzzle)
        dpz_puzzle_free(made.puzzle);
}

static dpz_status hand_over(const Outcome *outcome, dpz_puzzle **puzzle, dpz_result **result,
                            dpz_error *error) {
    *puzzle = outcome->puzzle;
    *result = outcome->result;
    if (outcome->status != DPZ_OK && error)
        *error = outcome->error;
    return outcome->status;
}

/* Without a plan, the outcome says why. */
static bool try_to_plan(Plan *plan, const dpz_options *options, Outcome *outcome) {
    *outcome = (Outcome){0};
    outcome->result = result_new(options, &outcome->error);
    if (outcome->result && plan_make(plan, options, outcome->result)) {
        dpz_result_free(outcome->result);
        return true;
    }
    outcome->status = result_finish(&outcome->result, reporter_for(options, &outcome->error));
    plan_free(plan);
    *plan = (Plan){.options = options};
    return false;
}

dpz_status generate_puzzle(const dpz_options *options, uint64_t index, dpz_puzzle **puzzle,
                           dpz_result **result, dpz_error *error) {
    Plan plan = {0};
    Outcome outcome;
    if (try_to_plan(&plan, options, &outcome)) {
        Order order = order_for(&plan, target_at(&plan, index));
        fill_order(&plan, &order, index, &outcome);
    }
    plan_free(&plan);
    return hand_over(&outcome, puzzle, result, error);
}

static void discard(Outcome *outcome) {
    dpz_puzzle_free(outcome->puzzle);
    dpz_result_free(outcome->result);
    *outcome = (Outcome){0};
}

static void free_series(dpz_series *base) {
    Series *series = (Series *)base;
    while (series->ahead_taken < series->ahead_count)
        discard(&series->ahead[series->ahead_taken++]);
    plan_free(&series->plan);
    dpz_puzzle_free(series->pattern);
    free(series->seen.slots);
    free(series->note.bytes.items);
    free(series->is_used_up);
    free(series->ahead);
    free(series);
}

static void draw_ahead(void *job, size_t offset) {
    Series *series = job;
    uint64_t index = series->first_ahead + offset;
    Order order = order_for(&series->plan, target_at(&series->plan, index));
    fill_order(&series->plan, &order, index, &series->ahead[offset]);
}

static Outcome take_first_draw(Series *series) {
    const dpz_options *options = series->plan.options;
    if (series->ahead_taken == series->ahead_count) {
        uint64_t each =
            options->threads == 1 ? 1 : 1 + series->given / (uint64_t)options->threads / 4;
        uint64_t count =
            (uint64_t)options->threads * (each < MOST_AHEAD_A_THREAD ? each : MOST_AHEAD_A_THREAD);
        uint64_t left = series->plan.count - series->given;
        series->first_ahead += series->ahead_count;
        series->ahead_count = (size_t)(count < left ? count : left);
        series->ahead_taken = 0;
        run_parts(options, draw_ahead, series, series->ahead_count);
    }
    return series->ahead[series->ahead_taken++];
}

static bool is_repeat(const Series *series, const Outcome *outcome) {
    return outcome->puzzle && set_has(&series->seen, outcome->hash);
}

static Outcome too_few(const Series *series) {
    Outcome outcome = {0};
    outcome.status = refuse(
        reporter_for(series->plan.options, &outcome.error),
        PHRASE(series->plan.is_lesson ? MSG_ERROR_TOO_FEW_EXERCISES : MSG_ERROR_TOO_FEW_PUZZLES,
               as_number((int64_t)series->given)));
    return outcome;
}

/* An index that gives a repeat, or nothing, is passed over. */
static Outcome next_plain(Series *series) {
    int most_failures = series->given ? MOST_FAILURES_IN_A_ROW : MOST_FIRST_FAILURES;
    for (int repeats = 0, failures = 0; repeats < MOST_REPEATS_IN_A_ROW;) {
        Outcome outcome = take_first_draw(series);
        failures = outcome.status == DPZ_BAD_INPUT ? failures + 1 : 0;
        if (!is_repeat(series, &outcome) && (!failures || failures == most_failures))
            return outcome;
        repeats += !failures;
        discard(&outcome);
    }
    return too_few(series);
}

/* The one that is planned, or else the next harder or easier one with calculations left. */
static int open_target(const Series *series) {
    int planned = target_at(&series->plan, series->given), count = series->plan.targets.count;
    for (int i = 0; i < count; i++) {
        int target = planned + i < count ? planned + i : count - 1 - i;
        if (!series->is_used_up[target])
            return target;
    }
    return NONE;
}

/* Each index has its place in the plan, so a repeat is drawn again. */
static Outcome next_planned(Series *series) {
    enum { INDEX_BITS = 32 };
    Outcome outcome =
        series->redraws ? (Outcome){.status = DPZ_BAD_INPUT} : take_first_draw(series);
    while (outcome.status == DPZ_BAD_INPUT || is_repeat(series, &outcome)) {
        int target = open_target(series);
        discard(&outcome);
        if (target == NONE)
            return too_few(series);
        Order order = order_for(&series->plan, target);
        order.taken = &series->seen;
        order.patience = RETRY_PATIENCE;
        fill_order(&series->plan, &order,
                   series->given + ((uint64_t)++series->redraws << INDEX_BITS), &outcome);
        series->is_used_up[target] = outcome.status == DPZ_BAD_INPUT;
    }
    series->redraws = outcome.puzzle ? 0 : series->redraws + 1;
    return outcome;
}

static Outcome next_outcome(Series *series) {
    Plan *plan = &series->plan;
    Outcome outcome = {0};
    if (!series->is_planned && !(series->is_planned = try_to_plan(plan, plan->options, &outcome)))
        return outcome;
    if (!series->is_used_up)
        series->is_used_up = calloc((size_t)plan->targets.count + 1, sizeof(bool));
    outcome = (Outcome){0};
    if (series->is_used_up)
        outcome = plan->targets.count ? next_planned(series) : next_plain(series);
    if (!series->is_used_up || (outcome.puzzle && !set_add(&series->seen, outcome.hash))) {
        discard(&outcome);
        outcome.status = out_of_memory(reporter_for(plan->options, &outcome.error));
    }
    return outcome;
}

static dpz_status next_in_series(dpz_series *base, dpz_puzzle **puzzle, dpz_result **result,
                                 dpz_error *error) {
    Series *series = (Series *)base;
    if (series->has_ended)
        return hand_over(&(Outcome){.status = DPZ_END}, puzzle, result, NULL);
    Outcome outcome = next_outcome(series);
    series->given += outcome.puzzle != NULL;
    if (series->given)
        base->progress = (double)series->given / (double)series->plan.count;
    series->has_ended =
        outcome.status != DPZ_OK || (outcome.puzzle && series->given == series->plan.count);
    return hand_over(&outcome, puzzle, result, error);
}

dpz_series *generate_series(const dpz_options *options, Puzzle *pattern) {
    Outcome *ahead = calloc((size_t)options->threads * MOST_AHEAD_A_THREAD, sizeof *ahead);
    Series *series = ahead ? malloc(sizeof *series) : NULL;
    if (!series) {
        free(ahead);
        dpz_puzzle_free(pattern);
        return NULL;
    }
    *series = (Series){{.next = next_in_series, .free = free_series},
                       *options,
                       pattern,
                       .plan.options = &series->options,
                       .ahead = ahead};
    series->options.pattern = pattern;
    warn_of_new_kinds(options, &series->note);
    series->base.note = series->note.bytes.count ? text_string(&series->note) : NULL;
    if (!series->note.failed)
        return &series->base;
    free_series(&series->base);
    return NULL;
}
