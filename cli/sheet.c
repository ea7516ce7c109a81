/* The command `sheet`. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PUZZLES = 10000 };

typedef struct {
    dpz_puzzle *puzzles[MOST_PUZZLES];
    dpz_result *results[MOST_PUZZLES];
    size_t count, left_out;
} Collection;

static bool collect(void *context, dpz_puzzle *puzzle, dpz_result *result) {
    Collection *collection = context;
    if (collection->count == MOST_PUZZLES) {
        collection->left_out++;
        return false;
    }
    collection->puzzles[collection->count] = puzzle;
    collection->results[collection->count++] = result;
    return true;
}

static void warn_unless_good(const char *place, const dpz_result *result) {
    static const Message warnings[] = {[DPZ_UNKNOWN] = MSG_WARN_UNPROVEN,
                                       [DPZ_NONE] = MSG_WARN_NO_SOLUTION,
                                       [DPZ_MANY] = MSG_WARN_MANY_SOLUTIONS};
    dpz_verdict verdict = dpz_result_answer_verdict(result);
    bool blames_question = dpz_result_reply(result) && verdict != DPZ_UNKNOWN &&
                           dpz_result_verdict(result) != DPZ_NONE;
    if (verdict != DPZ_UNIQUE)
        complain_at(place, PHRASE(blames_question ? MSG_WARN_QUESTION : warnings[verdict]));
}

static Exit write_sheet(const Collection *collection, const dpz_options *options) {
    char *text =
        dpz_sheet((const dpz_puzzle *const *)collection->puzzles,
                  (const dpz_result *const *)collection->results, collection->count, options);
    if (!text)
        return complain_of_memory();
    write_text(stdout, text, strlen(text));
    dpz_free(text);
    if (!collection->left_out)
        return EXIT_DONE;
    return complain(PHRASE(MSG_REMARK_SHEET_FULL, as_number(MOST_PUZZLES),
                           as_number((int64_t)collection->left_out)));
}

/* A puzzle that has no steps still has an answer for the key. */
static dpz_status explain_or_solve(const dpz_puzzle *puzzle, const dpz_options *options,
                                   dpz_result **result, dpz_error *error) {
    dpz_status status = dpz_explain(puzzle, options, result, error);
    return status == DPZ_BAD_INPUT ? dpz_solve(puzzle, options, result, error) : status;
}

Exit run_sheet(const Arguments *arguments) {
    Collection *collection = calloc(1, sizeof *collection);
    if (!collection)
        return complain_of_memory();
    dpz_options_set(arguments->options, "limit", "1", NULL);
    Exit status = run_batch(
        arguments, &(Batch){.task = arguments->given[OPTION_STEPS] ? explain_or_solve : dpz_solve,
                            .status = stopped_status,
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
