/* The grading of a whole contest output. */
#include "api/json/writer.h"
#include "contest/case.h"
#include "contest/grader.h"
#include "tasks/options.h"

#include <stdio.h>

typedef struct {
    const char *rest; /* of the output */
    Text json;
} Grading;

static int next_byte(void *context) {
    Grading *grading = context;
    return *grading->rest ? (unsigned char)*grading->rest++ : EOF;
}

static void add_fault(void *context, const Fault *fault) {
    Text *json = &((Grading *)context)->json;
    char input[DPZ_CASE_ROOM];
    json_open(json, NULL, '{');
    json_number_or_null(json, "case", (int64_t)fault->case_number, fault->case_number);
    json_string(json, "input", fault->case_number ? contest_text(fault->input, input) : NULL);
    json_number_or_null(json, "line", (int64_t)fault->line_number, fault->line_number);
    json_string(json, "why", fault->why);
    json_close(json, '}');
}

char *dpz_grades_json(const dpz_contest *contest, const dpz_case *inputs, size_t count,
                      const char *output, const dpz_options *options) {
    Grading grading = {.rest = output};
    Grader grader = {contest, options_or_defaults(options)->locale, next_byte, add_fault,
                     .context = &grading};
    json_open(&grading.json, NULL, '{');
    json_open(&grading.json, "faults", '[');
    for (size_t i = 0; i < count; i++)
        grade_case(&grader, inputs[i]);
    grade_rest(&grader);
    json_close(&grading.json, ']');
    json_number(&grading.json, "right", (int64_t)grader.right);
    json_number(&grading.json, "wrong", (int64_t)grader.wrong);
    json_close(&grading.json, '}');
    return text_finish(&grading.json);
}
