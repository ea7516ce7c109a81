/* The pieces that answers are made of. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>

void say(Reply *answer, Value line) {
    write_value(answer->out, command_locale, line);
    text_add_char(answer->out, '\n');
}

Exit deliver_text(Text *text) {
    size_t length = (size_t)text->bytes.count;
    char *whole = text_finish(text);
    if (!whole)
        return complain_of_memory();
    write_text(stdout, whole, length);
    flush_output();
    free(whole);
    return EXIT_DONE;
}

char *draw(Reply *answer, const char *fill, const char *marks, int style) {
    char *text = dpz_draw(answer->puzzle, fill, marks, style);
    answer->out->failed |= !text;
    return text;
}

static void print_indented(Reply *answer, char *text) {
    for (const char *line = text; line && *line;) {
        size_t length = strcspn(line, "\n");
        text_add(answer->out, "    ");
        text_add_bytes(answer->out, line, length);
        text_add_char(answer->out, '\n');
        line += length + (line[length] != 0);
    }
    dpz_free(text);
}

static bool wants_color(void) {
    static _Thread_local int known; /* 1 for yes, -1 for no */
    if (!known) {
        const char *refusal = getenv("NO_COLOR");
        known = !(refusal && *refusal) && takes_escapes(stdout) ? 1 : -1;
    }
    return known > 0;
}

void print_puzzle(Reply *answer, const char *fill, const char *marks) {
    char *text = draw(answer, fill, marks,
                      (answer->in_columns ? DPZ_AS_COLUMNS | DPZ_WITH_NAMES : DPZ_AS_TYPED) |
                          (wants_color() ? DPZ_WITH_COLOR : 0));
    char *letters = draw(answer, fill, NULL, DPZ_AS_LETTERS);
    bool is_tall = text && strstr(text, "--");
    print_indented(answer, text);
    print_indented(answer, letters);
    if (is_tall) /* so that two in columns do not run together */
        text_add_char(answer->out, '\n');
}

void print_note(Reply *answer) {
    const char *note = dpz_result_note(answer->result);
    if (note)
        say(answer, as_text(note));
}

double print_line(Reply *answer, double seconds_used) {
    resume_clock(seconds_used);
    char *line = answer->arguments->given[OPTION_JSON]
                     ? dpz_result_json(answer->puzzle, answer->result, answer->arguments->options)
                     : dpz_draw(answer->puzzle, NULL, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    double seconds = stop_clock();
    answer->out->failed |= !line;
    if (line)
        say(answer, as_text(line));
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
