/* The command `generate`. */
#include "batch.h"

#include <inttypes.h>

enum { MOST_PUZZLES = 100000, MOST_TIMEOUTS_IN_A_ROW = 3 };

static json_t *json_blanks(Answer *answer) {
    char *text = dpz_draw(answer->puzzle, NULL, NULL, DPZ_AS_LINE);
    int blanks = 0;
    for (const char *at = text; at && *at; at++)
        blanks += *at == '*';
    answer->failed |= !text;
    dpz_free(text);
    return json_integer(blanks);
}

static json_t *json_step_count(const Answer *answer) {
    dpz_result *explained = NULL;
    const dpz_step *step = NULL;
    int count = 0;
    start_clock();
    dpz_explain(answer->puzzle, answer->arguments->options, &explained, NULL);
    stop_clock();
    for (size_t i = 0; explained && (step = dpz_result_step(explained, i)); i++)
        count += !step->depth;
    json_t *json = explained && dpz_result_complete(explained) ? json_integer(count) : json_null();
    dpz_result_free(explained);
    return json;
}

static void describe_puzzle(Answer *answer) {
    set_field(answer, "solution", json_solution(answer, dpz_result_solution(answer->result, 0)));
    set_field(answer, "clues", json_integer(dpz_result_cost(answer->result)));
    set_field(answer, "level", json_integer(dpz_result_level(answer->result)));
    set_field(answer, "blanks", json_blanks(answer));
    set_field(answer, "steps", json_step_count(answer));
}

/* One slow puzzle is passed over. The exit status then tells that the seed may not repeat. */
static Exit print_series(const Arguments *arguments, dpz_series *series) {
    Exit status = EXIT_DONE;
    uint64_t written = 0;
    for (int timeouts = 0; timeouts < (written ? MOST_TIMEOUTS_IN_A_ROW : 2);) {
        Answer answer = {.arguments = arguments};
        dpz_error error;
        start_clock();
        dpz_status outcome = dpz_series_next(series, &answer.puzzle, &answer.result, &error);
        stop_clock();
        if (outcome != DPZ_OK)
            return outcome == DPZ_END ? status : worse(status, complain("%s", error.message));
        if (answer.puzzle)
            print_line(&answer, describe_puzzle);
        written += answer.puzzle != NULL;
        timeouts = answer.puzzle ? 0 : timeouts + 1;
        if (!answer.puzzle || interrupted()) {
            complain("%s after %" PRIu64
                     " of the puzzles; raise --time-limit, or lower --digits or --level",
                     why_stopped(answer.result), written);
            status = EXIT_UNFINISHED;
        }
        dpz_puzzle_free(answer.puzzle);
        dpz_result_free(answer.result);
        if (answer.failed || interrupted())
            return answer.failed ? complain("out of memory") : status;
    }
    return status;
}

Exit run_generate(const Arguments *arguments) {
    uint64_t wanted = arguments->given[OPTION_COUNT] ? arguments->count : 1;
    if (wanted < 1 || wanted > MOST_PUZZLES)
        return complain("--count takes a number from 1 to %d here", MOST_PUZZLES);
    if (!pass_number(arguments, "count", wanted) ||
        !pass_number(arguments, "seed", choose_seed(arguments)) || !pass_kind(arguments))
        return EXIT_BAD;
    watch_tasks(arguments);
    lend_threads(arguments, EACH_PART_HAS_A_CLOCK);
    dpz_series *series = NULL;
    Exit status = dpz_series_new(arguments->options, &series, NULL) == DPZ_OK
                      ? print_series(arguments, series)
                      : complain("out of memory");
    dpz_series_free(series);
    return status;
}
