/* time_task TASK [REPEAT_SECONDS]: runs a task on each line of standard input, with the default
 * time limit. Prints the mean seconds of the task alone, whether it was complete, and what it
 * found. */
#include "search/search.h"
#include "stopwatch.h"
#include "tasks/options.h"
#include "tasks/result.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool in_time(void *started, uint64_t steps) {
    (void)steps;
    return seconds_now() - *(double *)started < 10;
}

/* The textbook repair: try every pattern one change away, then two, and count the solutions of
 * each with the library's own search. */
typedef struct {
    const dpz_puzzle *puzzle;
    Search *search;
    Budget budget;
} Textbook;

static void show(Textbook *textbook, int cell, int digit) {
    search_require(textbook->search, cell, digit < 0 ? ALL_DIGITS : only(digit));
}

static bool change(Textbook *textbook, int cell, int changes) {
    if (!changes)
        return search_first(textbook->search, 0, 2, NULL) == 1 && search_finished(textbook->search);
    if (textbook->puzzle->cell_count - cell < changes || textbook->budget.spent)
        return false;
    Cell typed = textbook->puzzle->cells[cell];
    int original = typed.kind == CELL_DIGIT ? typed.digit : -1;
    for (int digit = -1; digit <= 9; digit++) {
        show(textbook, cell, digit);
        if (change(textbook, cell + 1, changes - (digit != original)))
            return true;
    }
    show(textbook, cell, original);
    return false;
}

static void repair_by_textbook(const Puzzle *puzzle, const dpz_options *options,
                               dpz_result *result) {
    Textbook textbook = {puzzle, .budget = budget_from(options)};
    textbook.search = search_new(puzzle, &textbook.budget);
    while (textbook.search && !textbook.budget.spent &&
           !(result->complete = change(&textbook, 0, result->cost)))
        result->cost++;
    search_free(textbook.search);
}

static dpz_status textbook_task(const dpz_puzzle *puzzle, const dpz_options *options,
                                dpz_result **result, dpz_error *error) {
    return run_task(TASK_REPAIR, repair_by_textbook, puzzle, options, result, error);
}

static bool time_task(dpz_task *task, const char *text, double repeat_seconds) {
    double first = 0, started = 0;
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    dpz_options *options = dpz_options_new();
    if (task == dpz_solve)
        dpz_options_set(options, "limit", "1000000", NULL);
    dpz_options_on_progress(options, in_time, &started);
    bool works = dpz_parse(text, NULL, &puzzle, NULL) == DPZ_OK;
    int runs = 0;
    for (first = started = seconds_now(); works && (!runs || started - first < repeat_seconds);
         runs++) {
        dpz_result_free(result);
        works = task(puzzle, options, &result, NULL) == DPZ_OK;
        started = seconds_now();
    }
    if (works)
        printf("%.9f %d %" PRIu64 " %d %d\n", (started - first) / runs, dpz_result_complete(result),
               dpz_result_count(result), dpz_result_cost(result), dpz_result_lower_bound(result));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
    return works;
}

int main(int argc, char **argv) {
    static char line[1 << 16];

    const struct {
        const char *name;
        dpz_task *task;
    } tasks[] = {{"solve", dpz_solve},       {"check", dpz_check},     {"count", dpz_count},
                 {"repair", dpz_repair},     {"explain", dpz_explain}, {"minimize", dpz_minimize},
                 {"textbook", textbook_task}};
    dpz_task *task = NULL;
    for (int i = 0; i < COUNT_OF(tasks) && argc > 1; i++)
        task = strcmp(argv[1], tasks[i].name) != 0 ? task : tasks[i].task;
    if (!task)
        return 2;
    while (fgets(line, sizeof line, stdin))
        if (!time_task(task, line, argc > 2 ? strtod(argv[2], NULL) : 0))
            return 1;
    return 0;
}
