/* The command `generate`. */
#include "batch.h"

enum { MOST_TIMEOUTS_IN_A_ROW = 3 };

/* One slow puzzle is passed over. The exit status then tells that the seed may not repeat. */
static Exit print_series(const Arguments *arguments, dpz_series *series) {
    Exit status = EXIT_DONE;
    int written = 0;
    for (int timeouts = 0; timeouts < (written ? MOST_TIMEOUTS_IN_A_ROW : 2);) {
        Text line = {0};
        Reply answer = {.arguments = arguments, .out = &line};
        dpz_error error;
        start_clock();
        dpz_status outcome = dpz_series_next(series, &answer.puzzle, &answer.result, &error);
        double seconds = stop_clock();
        if (outcome != DPZ_OK)
            return outcome == DPZ_END ? status : worse(status, complain(as_text(error.message)));
        if (!written && !timeouts) /* only now is the request known to be good */
            report_fresh_seed(arguments);
        if (answer.puzzle && dpz_puzzle_comment(answer.puzzle) && !arguments->given[OPTION_JSON])
            say(&answer, as_text(dpz_puzzle_comment(answer.puzzle)));
        if (answer.puzzle)
            print_line(&answer, seconds);
        Exit writing = deliver_text(&line);
        written += answer.puzzle != NULL;
        timeouts = answer.puzzle ? 0 : timeouts + 1;
        if (!answer.puzzle || interrupted()) {
            complain(
                PHRASE(MSG_REMARK_SERIES_STOPPED, as_number(written), why_stopped(answer.result)));
            status = EXIT_UNFINISHED;
        }
        dpz_puzzle_free(answer.puzzle);
        dpz_result_free(answer.result);
        if (writing != EXIT_DONE || interrupted())
            return writing != EXIT_DONE ? writing : status;
    }
    return status;
}

Exit run_generate(const Arguments *arguments) {
    uint64_t wanted = arguments->given[OPTION_COUNT] ? arguments->count : 1;
    if (!pass_number(arguments, "count", wanted) ||
        !pass_number(arguments, "seed", arguments->seed) || !pass_kind(arguments))
        return EXIT_BAD;
    watch_tasks(arguments);
    lend_threads(arguments, EACH_PART_HAS_A_CLOCK);
    dpz_series *series = NULL;
    dpz_error error;
    dpz_series_new(arguments->options, &series, &error);
    print_notes(PROGRAM_NAME, series ? dpz_series_note(series) : NULL);
    Exit status = series ? print_series(arguments, series) : complain(as_text(error.message));
    dpz_series_free(series);
    return status;
}
