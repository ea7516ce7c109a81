/* The task count. If it is long and there are threads, it is cut by the digits of a few cells. */
#include "search/search.h"
#include "tasks/options.h"
#include "tasks/solve/advice.h"
#include "tasks/tasks.h"

#include <stdlib.h>

/* Parts cannot share what they remember, so a count that is quick stays whole. */
enum { STEPS_ALONE = 1 << 22, LEAST_PARTS_A_THREAD = 8, MOST_PARTS = 1 << 11, MOST_CUT_CELLS = 11 };

typedef struct {
    Budget budget;
    uint64_t count;
    bool finished;
} Tally;

typedef struct {
    const Puzzle *puzzle;
    int cells[MOST_CUT_CELLS], cell_count;
    Tally *tallies;
} Cut;

static void count_part(void *job, size_t index) {
    const Cut *cut = job;
    Tally *tally = &cut->tallies[index];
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

/* A product goes through its shorter factor, a division through its divisor, and each from the
 * right. Anything else starts with the leading digits. */
static int cell_in_turn(const Puzzle *puzzle, int turn) {
    const Equation *equation = puzzle->equations;
    bool swaps = equation->form == FORM_PRODUCT && !equation->working &&
                 equation->b.length < equation->a.length;
    Number factor = swaps ? equation->b : equation->a;
    return turn < factor.length ? cell_at(factor, turn) : turn - factor.length;
}

/* Returns the number of parts. */
static size_t choose_cells(Cut *cut, int threads) {
    const Puzzle *puzzle = cut->puzzle;
    size_t parts = 1, radix = (size_t)puzzle->rules.radix;
    for (int turn = 0;
         turn < puzzle->cell_count && parts < (size_t)threads * LEAST_PARTS_A_THREAD &&
         parts * radix <= MOST_PARTS;
         turn++) {
        int cell = cell_in_turn(puzzle, turn);
        bool is_new = !shows_digit(puzzle->cells[cell]);
        for (int i = 0; i < cut->cell_count; i++)
            is_new &= cut->cells[i] != cell &&
                      !is_same_letter(puzzle->cells[cut->cells[i]], puzzle->cells[cell]);
        if (is_new)
            cut->cells[cut->cell_count++] = cell;
        parts *= is_new ? radix : 1;
    }
    return parts;
}

static Tally count_in_parts(const Puzzle *puzzle, const dpz_options *options, Budget *budget) {
    Cut cut = {puzzle, .cell_count = 0};
    size_t parts = choose_cells(&cut, options->threads);
    Tally total = {.finished = true};
    if (!(cut.tallies = calloc(parts, sizeof(Tally))))
        return (Tally){.finished = budget_fail(budget)};
    for (size_t i = 0; i < parts; i++)
        cut.tallies[i].budget = budget_slice(budget, UINT64_MAX);
    run_parts(options, count_part, &cut, parts);
    for (const Tally *part = cut.tallies; part < cut.tallies + parts; part++) {
        budget_join(budget, &part->budget);
        total.count =
            part->count < COUNT_CEILING - total.count ? total.count + part->count : COUNT_CEILING;
        total.finished &= part->finished;
    }
    free(cut.tallies);
    return total;
}

void count_solutions(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Budget *budget = &result->budget;
    /* Each part would get all of a budget of steps, so then there is only one. Missing signs are
     * not cut: each part would list the same trees. */
    bool may_cut = options->threads > 1 && !puzzle->gap_count && budget->most_steps == UINT64_MAX;
    Tally tally = {budget_slice(budget, may_cut ? STEPS_ALONE : UINT64_MAX), .count = 0};
    Search *search = search_new(puzzle, &tally.budget);
    tally.count = search ? search_run(search, 0, NULL, NULL) : 0;
    tally.finished = search && search_finished(search);
    search_free(search);
    budget_join(budget, &tally.budget);
    if (tally.budget.spent && !budget->spent) {
        Tally in_parts = count_in_parts(puzzle, options, budget);
        tally = in_parts.finished || in_parts.count > tally.count ? in_parts : tally;
    }
    result->count = tally.count < COUNT_CEILING ? tally.count : COUNT_CEILING - 1;
    result->complete = tally.finished && tally.count < COUNT_CEILING;
    result->verdict = verdict_for(tally.count, tally.finished);
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(puzzle, result);
}
