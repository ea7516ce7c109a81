/* The command `explain`. */
#include "batch.h"

#include <string.h>

#define DIGITS "0123456789ABCDEF"

enum { MOST_CELLS_REDRAWN = 200 }; /* a larger grid is shown only at the end */

static Exit explain_status(const dpz_result *result) {
    return dpz_result_complete(result) ? verdict_status(result) : EXIT_UNFINISHED;
}

static void print_steps(Answer *answer) {
    const dpz_step *step = NULL;
    const char *fill = NULL;
    int number = 0;
    for (size_t i = 0; (step = dpz_result_step(answer->result, i)); i++) {
        if (step->depth)
            fprintf(answer->out, "%*s- %s\n", 2 + 2 * step->depth, "", step->text);
        else
            fprintf(answer->out, "%2d. %s\n", ++number, step->text);
        fill = step->depth ? fill : step->fill;
        /* The grid comes after a step's cases. */
        const dpz_step *next = dpz_result_step(answer->result, i + 1);
        if (fill && (!next || (!next->depth && strlen(fill) <= MOST_CELLS_REDRAWN)))
            print_puzzle(answer, fill, NULL);
    }
}

static void print_explain(Answer *answer) {
    const dpz_result *result = answer->result;
    answer->in_columns = true;
    print_puzzle(answer, NULL, NULL);
    print_steps(answer);
    fprintf(answer->out, "%s\n", dpz_result_conclusion(result));
    if (!dpz_result_complete(result))
        fprintf(answer->out, "Incomplete (%s).\n", why_stopped(answer->result));
    print_note(answer);
    if (dpz_result_pattern(result))
        print_puzzle(answer, dpz_result_pattern(result), dpz_result_marks(result));
}

static json_t *json_reads(Answer *answer, const dpz_step *step) {
    json_t *cells = json_array();
    for (int i = 0; i < step->read_count; i++)
        append_item(answer, cells, json_integer(step->reads[i]));
    return cells;
}

static json_t *json_cells(Answer *answer, const dpz_step *step) {
    json_t *cells = json_array();
    for (int i = 0; i < step->cell_count; i++) {
        char digits[sizeof DIGITS], *end = digits;
        for (int digit = 0; DIGITS[digit]; digit++)
            if (step->cells[i].digits >> digit & 1)
                *end++ = DIGITS[digit];
        *end = 0;
        append_item(answer, cells,
                    json_pack("{siss}", "cell", step->cells[i].cell, "digits", digits));
    }
    return cells;
}

/* The steps of one depth from *index on, each with the deeper ones inside it. */
static json_t *json_steps(Answer *answer, size_t *index, int depth) {
    json_t *steps = json_array();
    const dpz_step *step = NULL;
    while ((step = dpz_result_step(answer->result, *index)) && step->depth == depth) {
        const dpz_step *next = dpz_result_step(answer->result, ++*index);
        json_t *inner = next && next->depth > depth ? json_steps(answer, index, depth + 1) : NULL;
        append_item(answer, steps,
                    json_pack("{sssssososo*}", "rule", step->rule, "text", step->text, "cells",
                              json_cells(answer, step), "reads", json_reads(answer, step), "steps",
                              inner));
    }
    return steps;
}

static void describe_explain(Answer *answer) {
    const dpz_result *result = answer->result;
    bool has_level = dpz_result_verdict(result) == DPZ_UNIQUE && dpz_result_complete(result);
    set_field(answer, "verdict", json_verdict(answer));
    set_field(answer, "level", has_level ? json_integer(dpz_result_level(result)) : json_null());
    set_field(answer, "solution", json_solution(answer, dpz_result_solution(result, 0)));
    set_field(answer, "steps", json_steps(answer, &(size_t){0}, 0));
    set_field(answer, "open", json_marks(answer));
    set_field(answer, "complete", json_boolean(dpz_result_complete(result)));
}

Exit run_explain(const Arguments *arguments) {
    return run_batch(arguments, &(Batch){.task = dpz_explain,
                                         .status = explain_status,
                                         .print = print_explain,
                                         .describe = describe_explain});
}
