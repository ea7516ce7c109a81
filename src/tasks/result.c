#include "tasks/result.h"
#include "tasks/options.h"

#include <stdlib.h>
#include <string.h>

dpz_result *result_new(const dpz_options *options, dpz_error *error) {
    dpz_result *result = malloc(sizeof *result);
    if (result)
        *result = (dpz_result){.budget = budget_from(options),
                               .locale = options_or_defaults(options)->locale,
                               .error = error};
    return result;
}

dpz_status result_finish(dpz_result **result, Reporter reporter) {
    dpz_status status = !*result || (*result)->budget.failed ? out_of_memory(reporter)
                        : (*result)->refused                 ? DPZ_BAD_INPUT
                                                             : DPZ_OK;
    if (status != DPZ_OK) {
        dpz_result_free(*result);
        *result = NULL;
    }
    return status;
}

static bool enter_digits(Puzzle *puzzle, const Text *entered, dpz_result *result) {
    bool takes_digits =
        result->task == TASK_SOLVE || result->task == TASK_COUNT || result->task == TASK_EXPLAIN;
    if (!entered->bytes.count || !takes_digits)
        return true;
    puzzle->entered = text_string(entered);
    puzzle->entered_count = entered->bytes.count;
    bool fits = entered->bytes.count == puzzle->cell_count &&
                strspn(puzzle->entered, "0123456789ABCDEFGHIJKLMNOP *@." GAP_CHARACTERS) ==
                    (size_t)puzzle->cell_count;
    return fits ||
           result_refuse(result, PHRASE(MSG_ERROR_BAD_ENTERED, as_number(puzzle->cell_count)));
}

dpz_status run_task(Task task, TaskBody *body, const Puzzle *puzzle, const dpz_options *options,
                    dpz_result **result, dpz_error *error) {
    Puzzle played = *puzzle;
    options = options_or_defaults(options);
    if ((*result = result_new(options, error))) {
        (*result)->task = task;
        (*result)->cell_count = puzzle->cell_count;
        (*result)->cells = puzzle->cells;
        if (asks_for_own_cells(puzzle) && task != TASK_SOLVE && task != TASK_COUNT &&
            task != TASK_CHECK && task != TASK_EXPLAIN)
            result_refuse(*result, PHRASE(MSG_ERROR_OWN_CELLS_IN_QUESTION));
        else if (enter_digits(&played, &options->entered, *result))
            body(&played, options, *result);
        if ((*result)->budget.limit == EXACTNESS_LIMIT && !(*result)->count)
            result_refuse(*result, PHRASE(MSG_STOPPED_AT_INEXACT_ROOT));
    }
    return result_finish(result, reporter_for(options, error));
}

bool result_refuse(dpz_result *result, Value why) {
    refuse((Reporter){result->error, result->locale}, why);
    result->refused = true;
    return false;
}

void dpz_result_free(dpz_result *result) {
    if (!result)
        return;
    dpz_puzzle_free(result->puzzle);
    arena_free(&result->arena);
    free(result->solutions.items);
    free(result->repairs.items);
    free(result->steps.items);
    free(result);
}

void *result_take(dpz_result *result, size_t size) {
    void *memory = arena_take(&result->arena, size);
    if (!memory)
        budget_fail(&result->budget);
    return memory;
}

const char *result_keep(dpz_result *result, Text *text) {
    const char *kept = text_keep(text, &result->arena);
    if (result->arena.failed)
        budget_fail(&result->budget);
    return kept;
}

const char *result_say(dpz_result *result, Value words) {
    Text text = {0};
    write_value(&text, result->locale, words);
    return result_keep(result, &text);
}

void result_note(dpz_result *result, Value note) {
    result->note = result_say(result, note);
}

bool result_add_solution(dpz_result *result, const uint8_t *digits) {
    if (!LIST_RESERVE(&result->solutions, result->cell_count + 1))
        return budget_fail(&result->budget);
    char *fill = result->solutions.items + result->solutions.count;
    for (int i = 0; i < result->cell_count; i++)
        fill[i] =
            result->cells ? character_in(result->cells[i], digits[i]) : digit_character(digits[i]);
    fill[result->cell_count] = 0;
    result->solutions.count += result->cell_count + 1;
    return true;
}

void result_mark(dpz_result *result, int cell) {
    if (!result->marks && (result->marks = result_take(result, (size_t)result->cell_count + 1)))
        memset(result->marks, ' ', (size_t)result->cell_count);
    if (result->marks && cell != NONE)
        result->marks[cell] = '^';
}

dpz_verdict verdict_for(uint64_t count, bool finished) {
    return count > 1 ? DPZ_MANY : !finished ? DPZ_UNKNOWN : count ? DPZ_UNIQUE : DPZ_NONE;
}

bool dpz_result_complete(const dpz_result *result) {
    return result->complete;
}

bool dpz_result_stopped(const dpz_result *result) {
    return result->budget.spent &&
           (!result->complete || result->lists_repairs > result->repairs_complete);
}

static const Message limit_messages[] = {[MEMORY_LIMIT] = MSG_STOPPED_AT_MEMORY_LIMIT,
                                         [SIZE_LIMIT] = MSG_STOPPED_AT_SIZE_LIMIT,
                                         [DEPTH_LIMIT] = MSG_STOPPED_AT_DEPTH_LIMIT,
                                         [PARTIAL_RESULT_LIMIT] = MSG_STOPPED_AT_PARTIAL_RESULT,
                                         [NUMBER_LIMIT] = MSG_STOPPED_AT_LONG_NUMBER,
                                         [BOX_LIMIT] = MSG_STOPPED_AT_LARGEST_BOX,
                                         [EXACTNESS_LIMIT] = MSG_STOPPED_AT_INEXACT_ROOT};

const char *dpz_result_limit(const dpz_result *result) {
    Limit limit = result->budget.limit;
    return dpz_result_stopped(result) && limit ? words_for(result->locale, limit_messages[limit])
                                               : NULL;
}

dpz_verdict dpz_result_verdict(const dpz_result *result) {
    return result->verdict;
}

uint64_t dpz_result_count(const dpz_result *result) {
    return result->count;
}

const char *dpz_result_solution(const dpz_result *result, size_t index) {
    size_t size = (size_t)result->cell_count + 1;
    return index < (size_t)result->solutions.count / size ? result->solutions.items + index * size
                                                          : NULL;
}

const char *dpz_result_answer(const dpz_result *result, size_t index) {
    return index < (size_t)result->answer_count ? result->answers[index] : NULL;
}

bool dpz_result_answers_complete(const dpz_result *result) {
    return result->answers_complete;
}

const char *dpz_result_reply(const dpz_result *result) {
    return result->reply;
}

dpz_verdict dpz_result_answer_verdict(const dpz_result *result) {
    if (!result->answers)
        return result->verdict;
    if (result->answer_count && result->lacks_answer)
        return DPZ_MANY;
    return verdict_for((uint64_t)result->answer_count, result->answers_complete);
}

char *dpz_result_warning(const dpz_result *result) {
    static const Message warnings[] = {[DPZ_UNKNOWN] = MSG_WARN_UNPROVEN,
                                       [DPZ_NONE] = MSG_WARN_NO_SOLUTION,
                                       [DPZ_MANY] = MSG_WARN_MANY_SOLUTIONS};
    dpz_verdict verdict = dpz_result_answer_verdict(result);
    bool blames_question = result->reply && verdict != DPZ_UNKNOWN && result->verdict != DPZ_NONE;
    Message why = result->budget.limit   ? limit_messages[result->budget.limit]
                  : result->budget.spent ? MSG_STOPPED_BY_CLOCK
                                         : MSG_WARN_ANSWERS_LEFT;
    Text text = {0};
    if (verdict != DPZ_UNIQUE)
        write_value(&text, result->locale,
                    PHRASE(blames_question ? MSG_WARN_QUESTION : warnings[verdict], PHRASE(why)));
    return text_finish(&text);
}

const char *dpz_result_marks(const dpz_result *result) {
    return result->marks;
}

const char *dpz_result_note(const dpz_result *result) {
    return result->note;
}

const char *dpz_result_pattern(const dpz_result *result) {
    return result->pattern;
}

const char *dpz_result_repair(const dpz_result *result, size_t index) {
    size_t size = (size_t)result->cell_count + 1;
    return index < (size_t)result->repairs.count / size ? result->repairs.items + index * size
                                                        : NULL;
}

bool dpz_result_repairs_complete(const dpz_result *result) {
    return result->repairs_complete;
}

const dpz_puzzle *dpz_result_puzzle(const dpz_result *result) {
    return result->puzzle;
}

int dpz_result_cost(const dpz_result *result) {
    return result->cost;
}

int dpz_result_lower_bound(const dpz_result *result) {
    return result->lower_bound;
}

const dpz_step *dpz_result_step(const dpz_result *result, size_t index) {
    return index < (size_t)result->steps.count ? &result->steps.items[index] : NULL;
}

int dpz_result_level(const dpz_result *result) {
    return result->level;
}
