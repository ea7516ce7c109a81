/* The pieces that answers are made of. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *draw(Answer *answer, const char *fill, const char *marks, int style) {
    char *text = dpz_draw(answer->puzzle, fill, marks, style);
    answer->failed |= !text;
    return text;
}

static void print_indented(Answer *answer, char *text) {
    for (const char *line = text; line && *line;) {
        int length = (int)strcspn(line, "\n");
        fprintf(answer->out, "    %.*s\n", length, line);
        line += length + (line[length] != 0);
    }
    dpz_free(text);
}

static bool wants_color(void) {
    static _Thread_local int known; /* 1 for yes, -1 for no */
    if (!known) {
        const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
        known = isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
                        !(terminal && !strcmp(terminal, "dumb"))
                    ? 1
                    : -1;
    }
    return known > 0;
}

void print_puzzle(Answer *answer, const char *fill, const char *marks) {
    char *text = draw(answer, fill, marks,
                      (answer->in_columns ? DPZ_AS_COLUMNS | DPZ_WITH_NAMES : DPZ_AS_TYPED) |
                          (wants_color() ? DPZ_WITH_COLOR : 0));
    char *letters = draw(answer, fill, NULL, DPZ_AS_LETTERS);
    bool is_tall = text && strstr(text, "--");
    print_indented(answer, text);
    print_indented(answer, letters);
    if (is_tall) /* so that two in columns do not run together */
        fputc('\n', answer->out);
}

void print_note(Answer *answer) {
    const char *note = dpz_result_note(answer->result);
    if (note)
        fprintf(answer->out, "%s\n", note);
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

double print_line(Answer *answer, double seconds_used) {
    resume_clock(seconds_used);
    char *line = answer->arguments->given[OPTION_JSON]
                     ? dpz_result_json(answer->puzzle, answer->result, answer->arguments->options)
                     : dpz_draw(answer->puzzle, NULL, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    double seconds = stop_clock();
    answer->failed |= !line;
    if (line)
        fprintf(answer->out, "%s\n", line);
    dpz_free(line);
    return seconds;
}

Exit verdict_status(const dpz_result *result) {
    dpz_verdict verdict = dpz_result_answer_verdict(result);
    return verdict == DPZ_UNKNOWN ? EXIT_UNFINISHED : verdict == DPZ_UNIQUE ? EXIT_DONE : EXIT_NO;
}

Exit stopped_status(const dpz_result *result) {
    return dpz_result_stopped(result) ? EXIT_UNFINISHED : EXIT_DONE;
}
