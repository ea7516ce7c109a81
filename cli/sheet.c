/* The command `sheet`. */
#include "batch.h"

#include <stdlib.h>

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

static const char *warn_unless_good(const dpz_result *result) {
    static const char *const warnings[] = {
        [DPZ_UNKNOWN] = "warning: the time ran out before this puzzle was proven good",
        [DPZ_NONE] = "warning: this puzzle is not good: it has no solution; see 'digitpuzzle "
                     "check' and 'digitpuzzle repair'",
        [DPZ_MANY] = "warning: this puzzle is not good: it has more than one solution; see "
                     "'digitpuzzle repair'"};
    dpz_verdict verdict = dpz_result_answer_verdict(result);
    if (dpz_result_reply(result) && verdict != DPZ_UNIQUE && verdict != DPZ_UNKNOWN &&
        dpz_result_verdict(result) != DPZ_NONE)
        return "warning: this problem is not good: its question does not have exactly one answer";
    return warnings[verdict];
}

static Exit write_sheet(const Collection *collection, const dpz_options *options) {
    char *text =
        dpz_sheet((const dpz_puzzle *const *)collection->puzzles,
                  (const dpz_result *const *)collection->results, collection->count, options);
    if (!text)
        return complain("out of memory");
    fputs(text, stdout);
    dpz_free(text);
    return collection->left_out
               ? complain("a sheet holds at most %d puzzles; the last %zu are left out",
                          MOST_PUZZLES, collection->left_out)
               : EXIT_DONE;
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
        return complain("out of memory");
    dpz_options_set(arguments->options, "limit", "1", NULL);
    Exit status = run_batch(
        arguments, &(Batch){.task = arguments->given[OPTION_STEPS] ? explain_or_solve : dpz_solve,
                            .status = stopped_status,
                            .warning = warn_unless_good,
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
