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

static json_t *json_line(Answer *answer, const char *fill, int style) {
    char *line = draw(answer, fill, NULL, style);
    json_t *string = json_string(line);
    dpz_free(line);
    return string;
}

json_t *json_solution(Answer *answer, const char *fill) {
    return fill ? json_line(answer, fill, DPZ_AS_LINE) : json_null();
}

json_t *json_puzzle(Answer *answer, const char *fill) {
    return json_line(answer, fill, DPZ_AS_LINE | DPZ_WITH_RULES);
}

void print_line(Answer *answer, void (*describe)(Answer *answer)) {
    json_t *line = json_puzzle(answer, NULL);
    answer->failed |= !line;
    if (line && answer->arguments->given[OPTION_JSON]) {
        answer->json = json_object();
        set_field(answer, "puzzle", json_incref(line));
        describe(answer);
        if (!answer->failed)
            json_dumpf(answer->json, stdout, 0);
        json_decref(answer->json);
    } else if (line) {
        fputs(json_string_value(line), stdout);
    }
    json_decref(line);
    fputc('\n', stdout);
    flush_output();
}

void set_field(Answer *answer, const char *name, json_t *value) {
    answer->failed |= json_object_set_new(answer->json, name, value) != 0;
}

void append_item(Answer *answer, json_t *array, json_t *value) {
    answer->failed |= json_array_append_new(array, value) != 0;
}

json_t *json_marks(Answer *answer) {
    json_t *cells = json_array();
    const char *marks = dpz_result_marks(answer->result);
    for (int i = 0; marks && marks[i]; i++)
        if (marks[i] != ' ')
            append_item(answer, cells, json_integer(i));
    return cells;
}

json_t *json_verdict(const Answer *answer) {
    static const char *const names[] = {[DPZ_UNKNOWN] = "unknown",
                                        [DPZ_NONE] = "none",
                                        [DPZ_UNIQUE] = "unique",
                                        [DPZ_MANY] = "many"};
    return json_string(names[dpz_result_verdict(answer->result)]);
}

Exit verdict_status(const dpz_result *result) {
    dpz_verdict verdict = dpz_result_verdict(result);
    return verdict == DPZ_UNKNOWN ? EXIT_UNFINISHED : verdict == DPZ_UNIQUE ? EXIT_DONE : EXIT_NO;
}

Exit stopped_status(const dpz_result *result) {
    return dpz_result_stopped(result) ? EXIT_UNFINISHED : EXIT_DONE;
}
