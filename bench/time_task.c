/* time_task TASK [REPEAT_SECONDS]: runs a task on each line of standard input, with the default
 * time limit. Prints the mean seconds of the task alone, whether it was complete, and what it
 * found. */
#include "digitpuzzle/digitpuzzle.h"
#include "stopwatch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool in_time(void *started, uint64_t steps) {
    (void)steps;
    return seconds_now() - *(double *)started < 10;
}

static bool time_task(dpz_task *task, const char *text, double repeat_seconds) {
    double first = 0, started = 0;
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    dpz_options *options = dpz_options_new();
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
        printf("%.9f %d %" PRIu64 "\n", (started - first) / runs, dpz_result_complete(result),
               dpz_result_count(result));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
    return works;
}

int main(int argc, char **argv) {
    static char line[1 << 16];
    if (argc < 2)
        return 2;
    dpz_task *task = !strcmp(argv[1], "count") ? dpz_count : dpz_solve;
    while (fgets(line, sizeof line, stdin))
        if (!time_task(task, line, argc > 2 ? strtod(argv[2], NULL) : 0))
            return 1;
    return 0;
}
