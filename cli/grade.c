/* The command `grade`. */
#include "case_stream.h"
#include "cli.h"
#include "contest/case.h"
#include "contest/grader.h"

#include <errno.h>
#include <string.h>

typedef struct {
    FILE *answers;
    int64_t faults[MESSAGE_COUNT]; /* by the rule that they break */
} GradeCounts;

static int next_byte(void *context) {
    return getc(((GradeCounts *)context)->answers);
}

static void print_fault(void *context, const Fault *fault) {
    GradeCounts *grading = context;
    if (++grading->faults[fault->rule] > MOST_REPORTED_FAULTS)
        return;
    if (!fault->case_number) {
        print_value(stdout, PHRASE(MSG_GRADE_AT_LINE, as_number((int64_t)fault->line_number),
                                   as_text(fault->why)));
        return;
    }
    char input[DPZ_CASE_ROOM];
    print_value(stdout, PHRASE(MSG_GRADE_INPUT, as_number((int64_t)fault->case_number),
                               as_text(contest_text(fault->input, input))));
    if (fault->answer)
        print_value(stdout, PHRASE(MSG_GRADE_OUTPUT, as_text(fault->answer)));
    write_text(stdout, "    ", 4);
    print_value(stdout, as_text(fault->why));
}

static Exit grade_all(const dpz_contest *contest, CaseStream *inputs, FILE *answers) {
    GradeCounts grading = {.answers = answers};
    Grader grader = {contest, command_locale, next_byte, print_fault, .context = &grading};
    for (dpz_case input = DPZ_NO_CASE; case_stream_read(inputs, &input, 1);)
        grade_case(&grader, input);
    grade_rest(&grader);
    for (Message rule = 0; rule < MESSAGE_COUNT; rule++)
        if (grading.faults[rule] > MOST_REPORTED_FAULTS)
            print_value(stdout, PHRASE(MSG_GRADE_MORE,
                                       as_number(grading.faults[rule] - MOST_REPORTED_FAULTS),
                                       PHRASE(rule)));
    print_value(stdout, PHRASE(MSG_GRADE_TOTAL, as_number((int64_t)grader.right),
                               as_number((int64_t)grader.wrong)));
    if (inputs->failed)
        return EXIT_BAD;
    return grader.wrong || grader.stray ? EXIT_NO : EXIT_DONE;
}

Exit run_grade(const Arguments *arguments) {
    char **paths = arguments->operands;
    if (!strcmp(paths[0], "-") && !strcmp(paths[1], "-"))
        return complain(PHRASE(MSG_USAGE_TWO_STANDARD_INPUTS));
    dpz_contest *contest = dpz_contest_new();
    if (!contest)
        return complain_of_memory();
    FILE *input = open_input(paths[0]);
    FILE *answers = open_input(paths[1]);
    Exit status = EXIT_BAD;
    if (input && answers) {
        CaseStream inputs = {
            .descriptor = fileno(input), .name = input_name(paths[0]), .report = print_error};
        status = grade_all(contest, &inputs, answers);
        if (ferror(answers))
            status = complain(
                PHRASE(MSG_REMARK_AT, as_text(input_name(paths[1])), as_text(strerror(errno))));
    }
    close_input(input);
    close_input(answers);
    dpz_contest_free(contest);
    return status;
}
