/* The task count. If it is long and there are threads, it is cut by the digits of a few cells. */
#include "search/search.h"
#include "tasks/options.h"
#include "tasks/solve/advice.h"
#include "tasks/tasks.h"

#include <stdlib.h>

/* Parts cannot share what they remember, so a count that is quick stays whole. */
enum { STEPS_ALONE = 1 << 17, LEAST_PARTS_A_THREAD = 4, MOST_PARTS = 1 << 11, MOST_CUT_CELLS = 11 };

typedef struct {
    Budget budget;
    uint64_t count;
    bool finished;
} PartCounts;

typedef struct {
    const Puzzle *puzzle;
    int cells[MOST_CUT_CELLS], cell_count;
    PartCounts *tallies;
} Cut;

static void count_part(void *job, size_t index) {
    const Cut *cut = job;
    PartCounts *tally = &cut->tallies[index];
    size_t radix = (size_t)cut->puzzle->rules.radix;
    Search *search = budget_check(&tally->budget) ? search_new(cut->puzzle, &tally->budget) : NULL;
    if (!search)
        return;
    for (int i = 0; i < cut->cell_count; i++, index /= radix)
        search_restrict(search, cut->cells[i], only((int)(index % radix)));
    tally->count = search_run(search, 0, NULL, NULL);
    tally->finished = search_finished(search);
    search_free(search);
}

/* Keeps as many of the cells as the threads need, and returns the number of parts. */
static size_t choose_cells(Cut *cut, int threads) {
    size_t parts = 1, radix = (size_t)cut->puzzle->rules.radix;
    int kept = 0;
    for (; kept < cut->cell_count && parts < (size_t)threads * LEAST_PARTS_A_THREAD &&
           parts * radix <= MOST_PARTS;
         kept++)
        parts *= radix;
    cut->cell_count = kept;
    return parts;
}

static PartCounts count_in_parts(Cut cut, const dpz_options *options, Budget *budget) {
    size_t parts = choose_cells(&cut, options->threads);
    PartCounts total = {.finished = true};
    if (!(cut.tallies = calloc(parts, sizeof(PartCounts))))
        return (PartCounts){.finished = budget_fail(budget)};
    for (size_t i = 0; i < parts; i++)
        cut.tallies[i].budget = budget_slice(budget, UINT64_MAX);
    run_parts(options, count_part, &cut, parts);
    for (const PartCounts *part = cut.tallies; part < cut.tallies + parts; part++) {
        budget_merge(budget, &part->budget);
        total.count =
            part->count < COUNT_CEILING - total.count ? total.count + part->count : COUNT_CEILING;
        total.finished &= part->finished;
    }
    free(cut.tallies);
    return total;
}

/* The first run goes on by itself if it cannot be cut. */
typedef struct {
    const Budget *whole;
    Search *search;
    Cut cut;
} FirstRun;

static bool may_go_on_alone(void *context, uint64_t steps) {
    FirstRun *run = context;
    const Budget *whole = run->whole;
    if (steps >= STEPS_ALONE && run->search) {
        run->cut.cell_count = search_first_choices(run->search, run->cut.cells, MOST_CUT_CELLS);
        run->search = NULL;
    }
    return !run->cut.cell_count && (!whole->progress || whole->progress(whole->context, steps));
}

void count_solutions(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Budget *budget = &result->budget;
    PartCounts tally = {budget_slice(budget, UINT64_MAX), .count = 0};
    Search *search = search_new(puzzle, &tally.budget);
    FirstRun run = {budget, search, .cut = {puzzle, .cell_count = 0}};
    /* Each part would get all of a budget of steps, so then there is only one. */
    if (options->threads > 1 && budget->most_steps == UINT64_MAX) {
        tally.budget.progress = may_go_on_alone;
        tally.budget.context = &run;
    }
    tally.count = search ? search_run(search, 0, NULL, NULL) : 0;
    tally.finished = search && search_finished(search);
    search_free(search);
    tally.budget.spent &= !run.cut.cell_count;
    budget_merge(budget, &tally.budget);
    if (run.cut.cell_count && !tally.finished && !budget->spent) {
        PartCounts in_parts = count_in_parts(run.cut, options, budget);
        tally = in_parts.finished || in_parts.count > tally.count ? in_parts : tally;
    }
    result->count = tally.count < COUNT_CEILING ? tally.count : COUNT_CEILING - 1;
    result->complete = tally.finished && is_exact_count(puzzle, tally.count, budget);
    result->verdict = verdict_for(tally.count, tally.finished);
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(puzzle, result);
}
