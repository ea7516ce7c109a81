/* The command `explain`. */
#include "batch.h"

#include <string.h>

enum { MOST_CELLS_REDRAWN = 200 }; /* a larger grid is shown only at the end */

static Exit explain_status(const dpz_result *result) {
    return dpz_result_complete(result) ? verdict_status(result) : EXIT_UNFINISHED;
}

static void print_steps(Reply *answer) {
    const dpz_step *step = NULL;
    const char *fill = NULL;
    int number = 0;
    for (size_t i = 0; (step = dpz_result_step(answer->result, i)); i++) {
        if (step->depth)
            text_format(answer->out, "%*s- %s\n", 2 + 2 * step->depth, "", step->text);
        else
            text_format(answer->out, "%2d. %s\n", ++number, step->text);
        fill = step->depth ? fill : step->fill;
        /* The grid comes after a step's cases. */
        const dpz_step *next = dpz_result_step(answer->result, i + 1);
        if (fill && (!next || (!next->depth && strlen(fill) <= MOST_CELLS_REDRAWN)))
            print_puzzle(answer, fill, NULL);
    }
}

static void print_explain(Reply *answer) {
    const dpz_result *result = answer->result;
    answer->in_columns = true;
    print_puzzle(answer, NULL, NULL);
    print_steps(answer);
    say(answer, as_text(dpz_result_conclusion(result)));
    if (!dpz_result_complete(result))
        say(answer, PHRASE(MSG_INCOMPLETE, why_stopped(result)));
    print_note(answer);
    if (dpz_result_pattern(result))
        print_puzzle(answer, dpz_result_pattern(result), dpz_result_marks(result));
}

Exit run_explain(const Arguments *arguments) {
    return run_batch(
        arguments,
        &(PuzzleBatch){.task = dpz_explain, .status = explain_status, .print = print_explain});
}
