/* For libFuzzer: any text is read without a fault, and each puzzle in it prints and reads back. */
#include "digitpuzzle/digitpuzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CANONICAL = DPZ_AS_LINE | DPZ_WITH_RULES };
/* The tasks take far longer than reading does, so only some inputs get them. */
enum { SIZES_FOR_EACH_TRY = 8 };

static void require_round_trip(const dpz_puzzle *puzzle, int style) {
    char *line = dpz_draw(puzzle, NULL, NULL, CANONICAL);
    char *text = dpz_draw(puzzle, NULL, NULL, style | DPZ_WITH_RULES);
    dpz_puzzle *again = NULL;
    dpz_error error = {0};
    char *second = dpz_parse(text, NULL, &again, &error) == DPZ_OK
                       ? dpz_draw(again, NULL, NULL, CANONICAL)
                       : NULL;
    if (!second || strcmp(line, second) != 0) {
        fprintf(stderr, "%s\nprinted as\n%s\nread back as\n%s\n", line, text,
                second ? second : error.message);
        abort();
    }
    dpz_free(line);
    dpz_free(text);
    dpz_free(second);
    dpz_puzzle_free(again);
}

static void try_tasks(const dpz_puzzle *puzzle, const dpz_options *options) {
    dpz_task *const tasks[] = {dpz_count, dpz_check, dpz_repair, dpz_minimize, dpz_explain};
    for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
        dpz_result *result = NULL;
        tasks[i](puzzle, options, &result, NULL);
        dpz_result_free(result);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dpz_options *options = dpz_options_new();
    dpz_options_set(options, "budget", "1000", NULL);
    dpz_reader *reader = NULL;
    dpz_puzzle *puzzle = NULL;
    dpz_reader_new((const char *)data, size, options, &reader, NULL);
    while (reader && dpz_reader_next(reader, &puzzle, NULL) != DPZ_END) {
        if (!puzzle)
            continue;
        require_round_trip(puzzle, DPZ_AS_LINE);
        require_round_trip(puzzle, DPZ_AS_COLUMNS);
        if (size % SIZES_FOR_EACH_TRY == 0)
            try_tasks(puzzle, options);
        dpz_puzzle_free(puzzle);
    }
    dpz_reader_free(reader);
    dpz_options_free(options);
    return 0;
}
