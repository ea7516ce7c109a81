/* The commands `compose` and `discover`. */
#include "batch.h"
#include "sources.h"

#include <stdlib.h>

static Exit report_end(const dpz_result *stopped, int64_t written) {
    if (stopped)
        complain(PHRASE(MSG_REMARK_LIST_STOPPED, as_number(written), why_stopped(stopped)));
    else if (!written)
        complain(PHRASE(MSG_REMARK_LIST_EMPTY));
    return stopped ? EXIT_UNFINISHED : written ? EXIT_DONE : EXIT_NO;
}

/* The time limit is for finding and grading the puzzles, however slowly they are read. */
static Exit print_list(const Arguments *arguments, dpz_series *list) {
    double seconds = 0;
    for (int64_t written = 0;; written++) {
        Text line = {0};
        Reply answer = {.arguments = arguments, .out = &line};
        dpz_error error;
        watch_list(list);
        resume_clock(seconds);
        dpz_status status = dpz_series_next(list, &answer.puzzle, &answer.result, &error);
        seconds = stop_clock();
        watch_list(NULL);
        bool has_ended = !answer.puzzle;
        if (answer.puzzle)
            seconds = print_line(&answer, seconds);
        Exit ending = status != DPZ_OK && status != DPZ_END ? complain(as_text(error.message))
                      : has_ended                           ? report_end(answer.result, written)
                                                            : deliver_text(&line);
        dpz_puzzle_free(answer.puzzle);
        dpz_result_free(answer.result);
        if (has_ended || ending != EXIT_DONE)
            return ending;
    }
}

static bool prepare(const Arguments *arguments) {
    watch_tasks(arguments);
    lend_threads(arguments, PARTS_SHARE_A_CLOCK);
    return !arguments->given[OPTION_COUNT] || pass_number(arguments, "count", arguments->count);
}

static Exit print_and_free(const Arguments *arguments, dpz_series *list, const dpz_error *error) {
    if (!list)
        return complain(as_text(error->message));
    print_notes(PROGRAM_NAME, dpz_series_note(list));
    Exit status = print_list(arguments, list);
    dpz_series_free(list);
    return status;
}

/* All the files and arguments, as one text. It is NULL if memory runs out. */
static char *concatenate_sources(const Sources *sources, size_t *length) {
    Text whole_text = {0};
    for (int i = 0; i < sources->count; i++) {
        text_add_bytes(&whole_text, sources->list[i].text, sources->list[i].length);
        text_add_char(&whole_text, '\n');
    }
    *length = (size_t)whole_text.bytes.count;
    return text_finish(&whole_text);
}

Exit run_compose(const Arguments *arguments) {
    Sources sources;
    sources_open(&sources, arguments);
    size_t length = 0;
    char *words = concatenate_sources(&sources, &length);
    Exit status = words ? sources.status : complain_of_memory();
    sources_close(&sources);
    dpz_series *list = NULL;
    dpz_error error;
    if (status == EXIT_DONE && prepare(arguments))
        dpz_compose(words, length, arguments->options, &list, &error);
    else
        status = EXIT_BAD;
    free(words);
    return status == EXIT_DONE ? print_and_free(arguments, list, &error) : status;
}

Exit run_discover(const Arguments *arguments) {
    if (!prepare(arguments) || !pass_kind(arguments))
        return EXIT_BAD;
    dpz_series *list = NULL;
    dpz_error error;
    dpz_discover(arguments->options, &list, &error);
    return print_and_free(arguments, list, &error);
}
