/* The command `grade`: walks a contest input and someone's output side by side. */
#include "case_stream.h"
#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ANSWER = 200 };

enum { MOST_SORTS = 16, LONGEST_SORT = 64 };

/* How often one sort of fault has come up. Its name is the message up to its colon. */
typedef struct {
    char name[LONGEST_SORT];
    uint64_t count;
} Sort;

typedef struct {
    FILE *file;
    uint64_t line_number;
    bool has_line; /* `line` is read, and not yet matched with a case */
    char line[LONGEST_ANSWER];
    uint64_t right, wrong, stray;
    Sort sorts[MOST_SORTS];
} Answers;

/* Counts a fault, and says whether it is among the first of its sort. */
static bool is_worth_showing(Answers *answers, const char *why) {
    size_t length = strcspn(why, ":");
    Sort *sort = answers->sorts;
    while (sort->count && sort + 1 < answers->sorts + MOST_SORTS &&
           (strncmp(sort->name, why, length) != 0 || sort->name[length]))
        sort++;
    snprintf(sort->name, sizeof sort->name, "%.*s", (int)length, why);
    return ++sort->count <= MOST_REPORTED_FAULTS;
}

static void sum_up(const Answers *answers) {
    for (const Sort *sort = answers->sorts; sort < answers->sorts + MOST_SORTS; sort++)
        if (sort->count > MOST_REPORTED_FAULTS)
            printf("%" PRIu64 " more like those: %s\n", sort->count - MOST_REPORTED_FAULTS,
                   sort->name);
    printf("%" PRIu64 " right, %" PRIu64 " wrong\n", answers->right, answers->wrong);
}

/* Reads one line, cut to fit, without its line end or a byte order mark. */
static bool read_line(Answers *answers) {
    size_t length = 0;
    int byte = 0;
    while ((byte = getc(answers->file)) != EOF && byte != '\n')
        if (length + 1 < sizeof answers->line)
            answers->line[length++] = (char)(byte >= ' ' || byte == '\r' ? byte : '?');
    length -= length && answers->line[length - 1] == '\r';
    answers->line[length] = 0;
    if (answers->line_number++ == 0 && !strncmp(answers->line, "\xEF\xBB\xBF", 3))
        memmove(answers->line, answers->line + 3, length - 2);
    return length || byte != EOF;
}

static void report_stray(Answers *answers, uint64_t line_number, const char *what) {
    if (is_worth_showing(answers, what))
        printf("output line %" PRIu64 ": wrong format: %s\n", line_number, what);
    answers->stray++;
}

/* Moves to the next line with text. Empty lines are wrong, except at the very end. */
static bool peek_answer(Answers *answers) {
    uint64_t next_line = answers->line_number + 1;
    if (answers->has_line)
        return true;
    while (!answers->has_line && read_line(answers))
        answers->has_line = answers->line[strspn(answers->line, " ")] != 0;
    if (answers->has_line && answers->line_number > next_line)
        report_stray(answers, next_line, "an empty line between answers");
    return answers->has_line;
}

/* The N of a line that starts `Case N`, or else `usual`. */
static uint64_t number_of(const char *line, uint64_t usual) {
    uint64_t number = strncmp(line, "Case ", 5) != 0 ? 0 : strtoull(line + 5, NULL, 10);
    return number ? number : usual;
}

static void grade_case(const dpz_contest *contest, dpz_case input, uint64_t number,
                       Answers *answers) {
    /* One skipped case must not shift the blame onto all the answers after it. */
    bool answered = peek_answer(answers) && number_of(answers->line, number) <= number;
    answers->has_line &= !answered;
    if (input == DPZ_NO_CASE)
        return;
    char why[400] = "wrong format: the output has no line with this case number";
    if (answered && dpz_contest_grade(contest, input, number, answers->line, why, sizeof why)) {
        answers->right++;
        return;
    }
    char text[DPZ_CASE_ROOM];
    int length = (int)dpz_contest_write(&input, 1, number, text) - 1;
    if (is_worth_showing(answers, why))
        printf("%.*s\n    %s\n", length, text, why);
    answers->wrong++;
}

static Exit grade_all(const dpz_contest *contest, CaseStream *inputs, Answers *answers) {
    dpz_case input = DPZ_NO_CASE;
    for (uint64_t number = 1; case_stream_read(inputs, &input, 1); number++)
        grade_case(contest, input, number, answers);
    if (peek_answer(answers))
        report_stray(answers, answers->line_number, "more lines than the input has cases");
    sum_up(answers);
    if (inputs->failed)
        return EXIT_BAD;
    return answers->wrong || answers->stray ? EXIT_NO : EXIT_DONE;
}

Exit run_grade(const Arguments *arguments) {
    char **paths = arguments->operands;
    if (!strcmp(paths[0], "-") && !strcmp(paths[1], "-"))
        return complain("only one of INPUT and OUTPUT can be standard input");
    dpz_contest *contest = dpz_contest_new();
    if (!contest)
        return complain("out of memory");
    FILE *input = open_input(paths[0]);
    Answers answers = {.file = open_input(paths[1])};
    Exit status = EXIT_BAD;
    if (input && answers.file) {
        CaseStream inputs = {.descriptor = fileno(input), .name = input_name(paths[0])};
        status = grade_all(contest, &inputs, &answers);
        if (ferror(answers.file))
            status = complain("%s: %s", input_name(paths[1]), strerror(errno));
    }
    close_input(input);
    close_input(answers.file);
    dpz_contest_free(contest);
    return status;
}
