/* The tasks repair and minimize: set the problem up, pick the method, and report. */
#include "repair/repair.h"
#include "api/options.h"

#include <string.h>

enum { LEAST_IMPROVING_STEPS = 1 << 16, IMPROVING_SHARE = 6 };

/* The exact method runs on its own budget. That budget's callback charges the caller's, and gives a
 * share of the time to the improver, so that a good answer is at hand whenever the caller stops. */
typedef struct {
    Repair repair;
    dpz_result *result;
    Improver improver;
    Search *search;
    Budget exact;
    uint64_t charged;
} Job;

static bool share_time(void *context, uint64_t exact_steps) {
    Job *job = context;
    Budget *callers = &job->result->budget;
    budget_spend(callers, exact_steps - job->charged);
    job->charged = exact_steps;
    uint64_t improving = callers->steps - exact_steps, deserved = exact_steps / IMPROVING_SHARE;
    while (job->repair.cost > job->repair.lower_bound && callers->steps - exact_steps < deserved &&
           !callers->spent)
        improve(&job->improver, improving / 8 + LEAST_IMPROVING_STEPS);
    return !callers->spent;
}

static bool lock_numbers(Job *job, const dpz_options *options) {
    const Puzzle *puzzle = job->repair.puzzle;
    for (int lock = 0; lock < options->locks.count; lock++) {
        Number number = nth_number(puzzle, options->locks.items[lock]);
        int count = 0;
        for (int i = 0; i < puzzle->token_count && !number.length; i++)
            count += puzzle->tokens[i].kind == TOKEN_NUMBER;
        if (!number.length)
            return result_refuse(job->result,
                                 PHRASE(MSG_ERROR_NO_NUMBER_TO_LOCK,
                                        as_number(options->locks.items[lock]), as_number(count)));
        memset(job->repair.locked + number.first, true, (size_t)number.length);
    }
    return true;
}

static void read_cells(Repair *repair, bool reveal_only) {
    const Puzzle *puzzle = repair->puzzle;
    puzzle_allowed_digits(puzzle, repair->when_hidden);
    for (int i = 0; i < puzzle->token_count && !puzzle->lone_zero; i++)
        if (puzzle->tokens[i].number.length == 1 &&
            is_changeable(puzzle->cells[puzzle->tokens[i].number.first]))
            repair->when_hidden[puzzle->tokens[i].number.first] &= ANY_BUT_ZERO;
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = puzzle->cells[i];
        repair->original[i] = cell.kind == CELL_DIGIT ? showing(cell.digit) : HIDDEN;
        repair->locked[i] = !is_changeable(cell) || (reveal_only && cell.kind == CELL_DIGIT);
    }
}

static bool open_job(Job *job, const Puzzle *puzzle, const dpz_options *options,
                     dpz_result *result) {
    size_t size = (size_t)puzzle->cell_count;
    *job = (Job){.result = result,
                 .exact = {.most_steps = UINT64_MAX,
                           .pause_at = NO_PAUSE,
                           .progress = share_time,
                           .context = job}};
    job->repair = (Repair){puzzle,
                           size,
                           .original = result_take(result, size),
                           .locked = result_take(result, size * sizeof(bool)),
                           .when_hidden = result_take(result, size * sizeof(Digits)),
                           .best = result_take(result, size),
                           .solution = result_take(result, size)};
    job->improver = (Improver){&job->repair,
                               search_new(puzzle, &result->budget),
                               search_new(puzzle, &result->budget),
                               &result->budget,
                               .pattern = result_take(result, size),
                               .equation = result_take(result, size),
                               .found = result_take(result, 2 * size)};
    job->search = search_new(puzzle, &job->exact);
    if (job->exact.failed || result->budget.failed)
        return false;
    read_cells(&job->repair, options->reveal_only);
    if (puzzle->exclusive || puzzle->distinct || puzzle->blank_digits)
        return result_refuse(result, PHRASE(MSG_ERROR_REPAIR_UNDER_RULES));
    if (puzzle->radix > 10)
        return result_refuse(result, PHRASE(MSG_ERROR_REPAIR_ABOVE_BASE_10));
    return lock_numbers(job, options);
}

static void close_job(Job *job) {
    const Repair *repair = &job->repair;
    dpz_result *result = job->result;
    search_free(job->improver.finder);
    search_free(job->improver.checker);
    search_free(job->search);
    result->budget.spent |= job->exact.spent;
    if (job->exact.limit)
        budget_give_up(&result->budget, job->exact.limit);
    if (job->exact.failed)
        budget_fail(&result->budget);
    if (!repair->found || !(result->pattern = result_take(result, repair->size + 1)))
        return;
    for (int i = 0; i < (int)repair->size; i++) {
        Cell cell = repair->puzzle->cells[i];
        result->pattern[i] = " *0123456789"[is_changeable(cell) ? repair->best[i] + 1 : 0];
        if (repair->best[i] != (cell.kind == CELL_DIGIT ? showing(cell.digit) : HIDDEN))
            result_mark(result, i);
    }
    result_add_solution(result, repair->solution);
    result->lower_bound = result->cost + (result->complete ? repair->cost : repair->lower_bound);
    result->cost += repair->cost;
}

static void solve_exactly(Job *job) {
    Repair *repair = &job->repair;
    job->result->complete =
        repair_sum(repair, job->search, &job->exact) ||
        (repair->answer ? repair_to_answer : repair_by_deepening)(repair, job->search, &job->exact);
}

static bool has_letters(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->symbol_count; i++)
        if (!puzzle->symbols[i].class_digits)
            return true;
    return false;
}

static void repair_job(Job *job, bool may_use_kernel) {
    dpz_result *result = job->result;
    Prospect prospect = find_any_repair(&job->improver);
    if (prospect == NO_EQUATION)
        result_note(result, PHRASE(MSG_NOTE_NO_EQUATION_FITS));
    if (prospect == ALWAYS_AMBIGUOUS)
        result_note(result, PHRASE(has_letters(job->repair.puzzle) ? MSG_NOTE_TRY_HINTS
                                                                   : MSG_NOTE_ALWAYS_AMBIGUOUS));
    result->complete =
        result->note || (prospect == FOUND_ONE && may_use_kernel &&
                         repair_by_kernel(&job->repair, job->improver.checker, &result->budget));
    if (prospect == FOUND_ONE && !result->complete)
        solve_exactly(job);
}

static void run_repair(const Puzzle *puzzle, const dpz_options *options, dpz_result *result,
                       bool may_use_kernel) {
    Job job;
    if (open_job(&job, puzzle, options, result) &&
        (!options->answer.bytes.count ||
         take_answer(&job.repair, job.improver.finder, text_string(&options->answer),
                     job.improver.equation, result)))
        repair_job(&job, may_use_kernel);
    close_job(&job);
}

static void repair_any_way(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    if (options->hints)
        repair_by_hints(puzzle, options, result);
    else
        run_repair(puzzle, options, result, true);
}

static void repair_by_search(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    run_repair(puzzle, options, result, false);
}

/* Hides every clue that may be hidden, so that the cost of a pattern is the clues that it shows. */
static void minimize_job(Job *job) {
    Repair *repair = &job->repair;
    Improver *improver = &job->improver;
    memcpy(improver->pattern, repair->original, repair->size);
    repair->answer = memcpy(improver->equation, improver->found, repair->size);
    for (size_t i = 0; i < repair->size; i++) {
        bool is_clue = repair->original[i] != HIDDEN;
        repair->locked[i] |= !is_clue || !has_digit(repair->when_hidden[i], repair->answer[i]);
        job->result->cost += is_clue && repair->locked[i];
        repair->original[i] = repair->locked[i] ? repair->original[i] : HIDDEN;
    }
    offer_pattern(repair, improver->pattern, repair->answer);
    solve_exactly(job);
}

static void minimize(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Job job;
    if (open_job(&job, puzzle, options, result)) {
        int count = search_first(job.improver.checker, 0, 2, job.improver.found);
        result->verdict = verdict_for((uint64_t)count, search_finished(job.improver.checker));
        result->complete = result->verdict != DPZ_UNKNOWN;
        if (result->verdict == DPZ_UNIQUE)
            minimize_job(&job);
        else if (result->complete)
            result_note(result, PHRASE(count ? MSG_NOTE_MINIMIZE_MANY_SOLUTIONS
                                             : MSG_NOTE_MINIMIZE_NO_SOLUTION));
    }
    close_job(&job);
}

dpz_status dpz_repair(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                      dpz_error *error) {
    return run_task(TASK_REPAIR, repair_any_way, puzzle, options, result, error);
}

dpz_status repair_without_kernel(const dpz_puzzle *puzzle, const dpz_options *options,
                                 dpz_result **result, dpz_error *error) {
    return run_task(TASK_REPAIR, repair_by_search, puzzle, options, result, error);
}

dpz_status dpz_minimize(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                        dpz_error *error) {
    return run_task(TASK_MINIMIZE, minimize, puzzle, options, result, error);
}
