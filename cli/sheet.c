/* The command `sheet`. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PUZZLES = 10000 };

typedef struct {
    dpz_puzzle *puzzles[MOST_PUZZLES];
    dpz_result *results[MOST_PUZZLES];
    size_t count, left_out;
} SheetInput;

static bool collect(void *context, dpz_puzzle *puzzle, dpz_result *result) {
    SheetInput *collection = context;
    if (collection->count == MOST_PUZZLES) {
        collection->left_out++;
        return false;
    }
    collection->puzzles[collection->count] = puzzle;
    collection->results[collection->count++] = result;
    return true;
}

static void warn_unless_good(const char *place, const dpz_result *result) {
    char *warning = dpz_result_warning(result);
    if (warning && *warning)
        complain_at(place, PHRASE(MSG_REMARK_WARNING, as_text(warning)));
    dpz_free(warning);
}

static Exit key_status(const dpz_result *result) {
    return worse(verdict_status(result), stopped_status(result));
}

static Exit write_sheet(const SheetInput *collection, const dpz_options *options) {
    char *text = dpz_sheet(collection->puzzles, collection->results, collection->count, options);
    if (!text)
        return complain_of_memory();
    write_text(stdout, text, strlen(text));
    dpz_free(text);
    if (!collection->left_out)
        return EXIT_DONE;
    return complain(PHRASE(MSG_REMARK_SHEET_FULL, as_number(MOST_PUZZLES),
                           as_number((int64_t)collection->left_out)));
}

Exit run_sheet(const Arguments *arguments) {
    SheetInput *collection = calloc(1, sizeof *collection);
    if (!collection)
        return complain_of_memory();

    Exit status = run_batch(arguments, &(PuzzleBatch){.task = dpz_key,
                                                      .status = key_status,
                                                      .warn = warn_unless_good,
                                                      .keep = collect,
                                                      .context = collection});
    if (collection->count)
        status = worse(status, write_sheet(collection, arguments->options));
    for (size_t i = 0; i < collection->count; i++) {
        dpz_puzzle_free(collection->puzzles[i]);
        dpz_result_free(collection->results[i]);
    }
    free(collection);
    return status;
}
