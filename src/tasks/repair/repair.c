/* The tasks repair and minimize: set the problem up, pick the method, and report. */
#include "tasks/repair/repair.h"
#include "tasks/options.h"
#include "tasks/solve/answers.h"
#include "tasks/tasks.h"

#include <string.h>

/* The exact method and the improver take turns, so that a good answer is at hand whenever the
 * caller stops. The first turn settles most puzzles. */
enum { FIRST_SLICE = 1 << 16 };

/* With the best pattern this far from the lower bound, a proof in time is unlikely. */
enum { WIDE_MARGIN = 3 };

typedef struct {
    Repair repair;
    dpz_result *result;
    const dpz_options *options;
    Improver improver;
} Job;

static bool lock_numbers(Job *job, const dpz_options *options) {
    const Puzzle *puzzle = job->repair.puzzle;
    for (int lock = 0; lock < options->locks.count; lock++) {
        Number number = nth_number(puzzle, options->locks.items[lock]);
        if (!number.length)
            return result_refuse(job->result, PHRASE(MSG_ERROR_NO_NUMBER_TO_LOCK,
                                                     as_number(options->locks.items[lock]),
                                                     as_number(puzzle->number_count)));
        memset(job->repair.locked + number.first, true, (size_t)number.length);
    }
    return true;
}

/* A blank of a condition takes a card, and would give it back if it were filled. */
static void read_cells(Repair *repair, bool reveal_only) {
    const Puzzle *puzzle = repair->puzzle;
    puzzle_allowed_digits(puzzle, repair->when_hidden);
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        for (int i = equation->cells.first; i <= cell_at(equation->cells, 0); i++) {
            Cell cell = puzzle->cells[i];
            repair->original[i] = cell.kind == CELL_DIGIT ? showing(cell.digit) : HIDDEN;
            repair->locked[i] =
                !is_changeable(cell) || puzzle->rules.any_number ||
                (reveal_only && cell.kind == CELL_DIGIT) ||
                (cell.kind == CELL_SIGN ? puzzle->rules.brackets
                                        : equation->is_condition && puzzle->rules.cards.count);
            repair->must_show[i] = cell.kind == CELL_DIGIT && would_be_box(puzzle, i);
        }
    }
    for (int i = 0;
         i < puzzle->number_count && !puzzle->rules.lone_zero && !puzzle->rules.leading_zeros; i++)
        if (puzzle->numbers[i].length == 1 &&
            puzzle->cells[puzzle->numbers[i].first].kind == CELL_DIGIT)
            repair->when_hidden[puzzle->numbers[i].first] &= ANY_BUT_ZERO;
}

static bool open_job(Job *job, const Puzzle *puzzle, const dpz_options *options,
                     dpz_result *result) {
    size_t size = (size_t)puzzle->cell_count;
    *job = (Job){.result = result, .options = options};
    job->repair = (Repair){puzzle,
                           size,
                           .original = result_take(result, size),
                           .locked = result_take(result, size * sizeof(bool)),
                           .must_show = result_take(result, size * sizeof(bool)),
                           .when_hidden = result_take(result, size * sizeof(Digits)),
                           .aims_at_answer = puzzle->question && !options->wanted,
                           .best = result_take(result, size),
                           .solution = result_take(result, size)};
    job->improver = (Improver){&job->repair,
                               search_new(puzzle, &result->budget),
                               search_new(puzzle, &result->budget),
                               &result->budget,
                               .pattern = result_take(result, size),
                               .equation = result_take(result, size),
                               .found = result_take(result, 2 * size),
                               .counts = result_take(result, 10 * size * sizeof(int))};
    if (result->budget.failed)
        return false;
    read_cells(&job->repair, options->reveal_only);
    if (puzzle->rules.exclusive || puzzle->rules.distinct || puzzle->rules.blank_digits ||
        (puzzle->rules.from && puzzle->rules.from != digits_of_base(puzzle->rules.radix)))
        return result_refuse(result, PHRASE(MSG_ERROR_REPAIR_UNDER_RULES));
    if (puzzle->rules.radix > 10)
        return result_refuse(result, PHRASE(MSG_ERROR_REPAIR_ABOVE_BASE_10));
    if (puzzle->rules.any_order)
        return result_refuse(result, PHRASE(MSG_ERROR_REPAIR_IN_ANY_ORDER));
    if (puzzle->gap_count && options->wanted)
        return result_refuse(result, PHRASE(MSG_ERROR_ANSWER_WITH_SIGNS));
    if (puzzle->rules.any_number &&
        (options->wanted || search_first(job->improver.checker, 0, 2, NULL) != 1))
        return result->budget.spent ? false
                                    : result_refuse(result, PHRASE(MSG_ERROR_REPAIR_ANY_NUMBER));
    return lock_numbers(job, options);
}

static void close_job(Job *job) {
    const Repair *repair = &job->repair;
    dpz_result *result = job->result;
    search_free(job->improver.finder);
    search_free(job->improver.checker);
    if (!repair->found || !(result->pattern = result_take(result, repair->size + 1)))
        return;
    for (int i = 0; i < (int)repair->size; i++) {
        Cell cell = repair->puzzle->cells[i];
        if (repair->best[i] != (cell.kind == CELL_DIGIT ? showing(cell.digit) : HIDDEN))
            result_mark(result, i);
    }
    write_pattern(repair, repair->best, result->pattern);
    result_add_solution(result, repair->solution);
    result->lower_bound = result->cost + (result->complete ? repair->cost : repair->lower_bound);
    result->cost += repair->cost;
}

static int margin_of(const Repair *repair) {
    return smaller(repair->cost - repair->lower_bound, WIDE_MARGIN);
}

static void give_improver_a_turn(Job *job, uint64_t slice) {
    static const uint64_t sixteenths[WIDE_MARGIN + 1] = {0, 1, 4, 16};
    improve(&job->improver, slice / 16 * sixteenths[margin_of(&job->repair)]);
}

/* Work that a turn cuts short is done again, so turns grow fast. But while much is to be hoped of
 * the improver, its next turn must not be far off. */
static uint64_t next_slice(const Repair *repair, uint64_t slice) {
    return margin_of(repair) < WIDE_MARGIN ? 3 * slice : slice + slice / 2;
}

/* The direct methods start afresh each time, so their slices grow fast. False if none is for this
 * puzzle. */
static bool solve_directly(Job *job) {
    enum { GROWTH = 8 };
    Repair *repair = &job->repair;
    Budget *budget = &job->result->budget, slice_budget = {0};
    Search *search = search_new(repair->puzzle, &slice_budget);
    bool applies = search || budget_fail(budget);
    for (uint64_t slice = GROWTH * FIRST_SLICE; applies && !job->result->complete && !budget->spent;
         slice *= GROWTH) {
        int lower_bound = repair->lower_bound;
        slice_budget = budget_slice(budget, slice);
        job->result->complete = repair_sum(repair, search, &slice_budget) ||
                                (repair->answer && repair_to_answer(repair, search, &slice_budget));
        repair->lower_bound = larger(repair->lower_bound, lower_bound);
        applies = job->result->complete || slice_budget.spent;
        budget_merge(budget, &slice_budget);
        if (applies && !job->result->complete)
            give_improver_a_turn(job, slice);
    }
    search_free(search);
    return applies;
}

static void solve_exactly(Job *job) {
    Budget *budget = &job->result->budget;
    job->result->complete = false;
    if (solve_directly(job) || budget->spent)
        return;
    Deepening *deepening = deepening_new(&job->repair, job->options);
    if (!deepening)
        budget_fail(budget);
    for (uint64_t slice = FIRST_SLICE; !budget->spent; slice = next_slice(&job->repair, slice)) {
        if ((job->result->complete = deepening_advance(deepening, slice, budget)))
            break;
        give_improver_a_turn(job, slice);
    }
    deepening_free(deepening);
}

static void repair_job(Job *job, bool may_use_kernel) {
    dpz_result *result = job->result;
    Prospect prospect = find_any_repair(&job->improver);
    if (prospect == NO_EQUATION)
        result_note(result, PHRASE(MSG_NOTE_NO_EQUATION_FITS));
    if (prospect == ALWAYS_AMBIGUOUS)
        result_note(result, PHRASE(count_letters(job->repair.puzzle) ? MSG_NOTE_TRY_HINTS
                                                                     : MSG_NOTE_ALWAYS_AMBIGUOUS));
    result->complete =
        result->note || (prospect == FOUND_ONE && may_use_kernel &&
                         repair_by_kernel(&job->repair, job->improver.checker, &result->budget));
    if (prospect == FOUND_ONE && !result->complete)
        solve_exactly(job);
}

/* A pattern with one solution mostly has one answer too, so a short look for one gives a start. */
static void repair_to_one_answer(Job *job) {
    enum { STEPS_FOR_A_START = 1 << 18 };
    Repair *repair = &job->repair;
    dpz_result *result = job->result;
    budget_pause_after(&result->budget, STEPS_FOR_A_START);
    find_any_repair(&job->improver);
    budget_pause_after(&result->budget, NO_PAUSE);
    if (repair->found && repair->cost)
        improve(&job->improver, STEPS_FOR_A_START);
    result->complete = repair_for_question(repair, job->improver.checker,
                                           repair->found ? repair->best : NULL, result);
    if (result->complete && !repair->found)
        result_note(result, PHRASE(count_letters(repair->puzzle) ? MSG_NOTE_TRY_HINTS
                                                                 : MSG_NOTE_NEVER_ONE_ANSWER));
}

void repair_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    if (options->hints) {
        repair_by_hints(puzzle, options, result);
        return;
    }
    Job job;
    bool is_open = open_job(&job, puzzle, options, result);
    if (is_open && job.repair.aims_at_answer)
        repair_to_one_answer(&job);
    else if (is_open &&
             (!options->wanted || take_answer(&job.repair, job.improver.finder, options->wanted,
                                              job.improver.equation, result)))
        repair_job(&job, !options->avoids_kernel);
    close_job(&job);
    if ((options->all || options->limit) && !result->refused && !result->budget.failed)
        list_repairs(&job.repair, options->limit ? options->limit : UINT64_MAX, result);
}

/* Hides every clue that may be hidden, so that the cost of a pattern is the clues that it shows. */
static void minimize_job(Job *job) {
    Repair *repair = &job->repair;
    Improver *improver = &job->improver;
    memcpy(improver->pattern, repair->original, repair->size);
    repair->answer = memcpy(improver->equation, improver->found, repair->size);
    for (size_t i = 0; i < repair->size; i++) {
        bool is_clue = repair->original[i] != HIDDEN;
        repair->locked[i] |= !is_clue || repair->must_show[i] ||
                             !has_digit(repair->when_hidden[i], repair->answer[i]);
        job->result->cost += is_clue && repair->locked[i];
        repair->original[i] = repair->locked[i] ? repair->original[i] : HIDDEN;
    }
    if (!repair->aims_at_answer) {
        offer_pattern(repair, improver->pattern, repair->answer);
        solve_exactly(job);
        return;
    }
    /* The sum of the blanks is bound to change when more are hidden. */
    repair->clues = improver->pattern;
    repair->kept_answer =
        equation_has(repair->puzzle->question, SIGN_BLANKS) ? NULL : *job->result->answers;
    job->result->complete =
        repair_for_question(repair, improver->checker, repair->clues, job->result);
}

void minimize_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Job job;
    if (open_job(&job, puzzle, options, result)) {
        int count = search_first(job.improver.checker, 0, 2, job.improver.found);
        result->verdict = verdict_for((uint64_t)count, search_finished(job.improver.checker));
        bool asks = count && puzzle->question;
        bool is_good = asks ? has_one_answer(puzzle, NULL, job.improver.found, result)
                            : result->verdict == DPZ_UNIQUE;
        result->complete = !result->budget.spent;
        if (is_good)
            minimize_job(&job);
        else if (result->complete)
            result_note(result, PHRASE(asks    ? MSG_NOTE_MINIMIZE_MANY_ANSWERS
                                       : count ? MSG_NOTE_MINIMIZE_MANY_SOLUTIONS
                                               : MSG_NOTE_MINIMIZE_NO_SOLUTION));
    }
    close_job(&job);
}
