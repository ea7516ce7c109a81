/* One puzzle of a seed, and the series: its sheets in order, with no calculation twice while others
 * are left. */
#include "tasks/generate/generate.h"
#include "puzzle/board.h"
#include "tasks/generate/exercise.h"
#include "tasks/generate/plan.h"
#include "tasks/series.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_AHEAD_A_THREAD = 32, HASTE_AFTER_A_REPEAT = 8 };

typedef struct {
    dpz_status status;
    dpz_error error;
    dpz_result *result;
    Made made;
} Outcome;

typedef struct {
    dpz_series base;
    dpz_options options; /* a view of the caller's, with the pattern */
    Puzzle *pattern;
    Text note, request;
    Plan plan;
    bool has_ended;
    uint64_t given, total;
    int redraws; /* of the puzzle in hand */

    HashSet taken;
    LIST(uint64_t) on_sheet; /* the hashes of the sheet in hand */
    bool has_earlier;        /* sheets, among those that are taken */
    bool may_repeat;
    bool *is_used_up; /* by share */

    /* First draws, made side by side. More are made at once as the request proves to work. */
    Outcome *ahead;
    size_t ahead_count, ahead_taken;
} Series;

static void fill_result(const Made *made, dpz_result *result) {
    result->complete = true;
    result->verdict = DPZ_UNIQUE;
    result->level = made->level;
    result->cell_count = made->puzzle->cell_count;
    result->cells = made->puzzle->cells;
    result->cost = count_cells_of(made->puzzle, CELL_DIGIT) + count_squares(made->puzzle, true);
    result_add_solution(result, made->solution);
}

static void discard(Outcome *outcome) {
    dpz_puzzle_free(outcome->made.puzzle);
    dpz_result_free(outcome->result);
    outcome->made.puzzle = NULL;
    outcome->result = NULL;
}

static void fill_order(const Order *order, uint64_t stream, Outcome *outcome) {
    const dpz_options *options = order->options;
    Random random = random_stream(options->seed, stream);
    dpz_result *result = outcome->result = result_new(options, &outcome->error);
    Made *made = &outcome->made;
    *made = result ? make_exercise(order, &random, &result->budget) : (Made){0};
    if (made->puzzle) {
        made->puzzle->curriculum = options->curriculum;
        fill_result(made, result);
    } else if (*made->free_letter.text && !result->budget.spent) {
        result_refuse(result,
                      PHRASE(MSG_ERROR_PATTERN_LEAVES_FREE, as_text(made->free_letter.text)));
    } else if (result && !result->budget.spent) {
        refuse_request(options, result);
    }
    outcome->status = result_finish(&outcome->result, reporter_for(options, &outcome->error));
    if (outcome->status != DPZ_OK)
        discard(outcome);
}

static void draw_planned(const Plan *plan, uint64_t index, Outcome *outcome) {
    fill_order(
        &(Order){plan->options, &plan->shares.items[share_at(plan, index)].recipe, .haste = 1},
        index, outcome);
}

static dpz_status hand_over(const Outcome *outcome, dpz_puzzle **puzzle, dpz_result **result,
                            dpz_error *error) {
    *puzzle = outcome->made.puzzle;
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
        discard(outcome);
        return true;
    }
    outcome->status = result_finish(&outcome->result, reporter_for(options, &outcome->error));
    free(plan->shares.items);
    *plan = (Plan){0};
    return false;
}

dpz_status generate_puzzle(const dpz_options *options, uint64_t index, dpz_puzzle **puzzle,
                           dpz_result **result, dpz_error *error) {
    Plan plan = {0};
    Outcome outcome;
    if (try_to_plan(&plan, options, &outcome))
        draw_planned(&plan, index, &outcome);
    free(plan.shares.items);
    return hand_over(&outcome, puzzle, result, error);
}

/* ---- The series ---- */

static void free_series(dpz_series *base) {
    Series *series = (Series *)base;
    while (series->ahead_taken < series->ahead_count)
        discard(&series->ahead[series->ahead_taken++]);
    dpz_puzzle_free(series->pattern);
    free(series->plan.shares.items);
    free(series->taken.slots);
    free(series->on_sheet.items);
    free(series->note.bytes.items);
    free(series->request.bytes.items);
    free(series->is_used_up);
    free(series->ahead);
    free(series);
}

static void draw_ahead(void *job, size_t offset) {
    Series *series = job;
    draw_planned(&series->plan, series->given + offset, &series->ahead[offset]);
}

static Outcome take_first_draw(Series *series) {
    uint64_t threads = (uint64_t)series->options.threads, left = series->total - series->given;
    if (series->ahead_taken == series->ahead_count) {
        uint64_t each = threads == 1 ? 1 : 1 + series->given / threads / 4;
        uint64_t count = threads * (each < MOST_AHEAD_A_THREAD ? each : MOST_AHEAD_A_THREAD);
        series->ahead_count = (size_t)(count < left ? count : left);
        series->ahead_taken = 0;
        run_parts(&series->options, draw_ahead, series, series->ahead_count);
    }
    return series->ahead[series->ahead_taken++];
}

/* The one that is planned, or else the next harder or easier one with puzzles left. */
static int open_share(const Series *series) {
    int planned = share_at(&series->plan, series->given), count = series->plan.shares.count;
    for (int i = 0; i < count; i++) {
        int share = planned + i < count ? planned + i : count - 1 - i;
        if (!series->is_used_up[share])
            return share;
    }
    return NONE;
}

static void forget_earlier_sheets(Series *series) {
    if (series->taken.slots)
        memset(series->taken.slots, 0, sizeof *series->taken.slots * series->taken.capacity);
    series->taken.count = 0;
    for (int i = 0; i < series->on_sheet.count; i++)
        set_add(&series->taken, series->on_sheet.items[i]); /* which has room, as it had them */
    series->has_earlier = series->may_repeat = false;
    memset(series->is_used_up, 0, (size_t)series->plan.shares.count);
}

/* When all are used up, those of earlier sheets may come again, and then this sheet's own with
 * other blanks. False when nothing is left. */
static bool allow_more(Series *series) {
    if (series->may_repeat)
        return false;
    bool had_earlier = series->has_earlier;
    forget_earlier_sheets(series);
    series->may_repeat = !had_earlier;
    return true;
}

static Outcome next_puzzle(Series *series) {
    enum { INDEX_BITS = 32 };
    Outcome outcome =
        series->redraws ? (Outcome){.status = DPZ_BAD_INPUT} : take_first_draw(series);
    Order order = {&series->options, .haste = outcome.made.puzzle ? HASTE_AFTER_A_REPEAT : 1,
                   .taken = &series->taken, .may_repeat = series->may_repeat};
    bool is_hopeless = !series->given && !series->redraws && series->plan.shares.count == 1;
    while (outcome.made.puzzle ? is_taken(&order, &outcome.made)
                               : outcome.status == DPZ_BAD_INPUT && !is_hopeless) {
        discard(&outcome);
        if (open_share(series) == NONE && !allow_more(series)) {
            outcome.status =
                refuse(reporter_for(&series->options, &outcome.error),
                       PHRASE(MSG_ERROR_TOO_FEW_PUZZLES,
                              as_number((int64_t)(series->given % series->plan.count))));
            break;
        }
        int share = open_share(series);
        order.recipe = &series->plan.shares.items[share].recipe;
        order.may_repeat = series->may_repeat;
        fill_order(&order, series->given + ((uint64_t)++series->redraws << INDEX_BITS), &outcome);
        series->is_used_up[share] = outcome.status == DPZ_BAD_INPUT;
    }
    series->redraws = outcome.made.puzzle ? 0 : series->redraws + 1;
    return outcome;
}

/* The first puzzle carries the request, and the first of each sheet says so. */
static bool keep(Series *series, const Made *made) {
    uint64_t sheets = series->total / series->plan.count;
    Text comment = {0};
    if (!series->given)
        text_add(&comment, text_string(&series->request));
    if (sheets > 1 && !series->on_sheet.count)
        text_format(&comment, "%s" SHEET_COMMENT "%" PRIu64 " of %" PRIu64,
                    series->given ? "" : "\n", 1 + series->given / series->plan.count, sheets);
    if (comment.bytes.count || comment.failed)
        made->puzzle->comment = text_keep(&comment, &made->puzzle->arena);
    made->puzzle->opens_sheet = sheets > 1 && !series->on_sheet.count;
    uint64_t hashes[] = {made->calculation_hash, made->puzzle_hash};
    for (int i = 0; i < COUNT_OF(hashes); i++)
        if (!set_add(&series->taken, hashes[i]) || !LIST_PUSH(&series->on_sheet, hashes[i]))
            return false;
    if (++series->given % series->plan.count == 0) {
        series->on_sheet.count = 0;
        series->has_earlier = true;
        if (series->may_repeat)
            forget_earlier_sheets(series);
    }
    return !made->puzzle->arena.failed;
}

static Outcome next_outcome(Series *series) {
    Outcome outcome = {0};
    if (!series->plan.shares.count && !try_to_plan(&series->plan, &series->options, &outcome))
        return outcome;
    series->total = series->plan.count * (series->options.sheets ? series->options.sheets : 1);
    if (!series->is_used_up)
        series->is_used_up = calloc((size_t)series->plan.shares.count, sizeof(bool));
    if (series->is_used_up)
        outcome = next_puzzle(series);
    if (!series->is_used_up || (outcome.made.puzzle && !keep(series, &outcome.made))) {
        discard(&outcome);
        outcome.status = out_of_memory(reporter_for(&series->options, &outcome.error));
    }
    series->base.progress = (double)series->given / (double)series->total;
    return outcome;
}

static dpz_status next_in_series(dpz_series *base, dpz_puzzle **puzzle, dpz_result **result,
                                 dpz_error *error) {
    Series *series = (Series *)base;
    if (series->has_ended)
        return DPZ_END;
    Outcome outcome = next_outcome(series);
    series->has_ended =
        outcome.status != DPZ_OK || (outcome.made.puzzle && series->given == series->total);
    return hand_over(&outcome, puzzle, result, error);
}

dpz_series *generate_series(const dpz_options *options, Puzzle *pattern, const Text *request) {
    Outcome *ahead = calloc((size_t)options->threads * MOST_AHEAD_A_THREAD, sizeof *ahead);
    Series *series = ahead ? malloc(sizeof *series) : NULL;
    if (!series) {
        free(ahead);
        dpz_puzzle_free(pattern);
        return NULL;
    }
    *series =
        (Series){{.next = next_in_series, .free = free_series}, *options, pattern, .ahead = ahead};
    series->options.pattern = pattern;
    text_add(&series->request, text_string(request));
    warn_of_new_kinds(options, &series->note);
    series->base.note = series->note.bytes.count ? text_string(&series->note) : NULL;
    if (!series->note.failed && !series->request.failed && !request->failed)
        return &series->base;
    free_series(&series->base);
    return NULL;
}
