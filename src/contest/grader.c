#include "contest/grader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A line ends in LF, CRLF or CR, and each comes as one LF. */
static int next_character(Grader *grader) {
    int byte = grader->next_byte(grader->context);
    if (byte == '\n' && grader->is_after_cr)
        byte = grader->next_byte(grader->context);
    grader->is_after_cr = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

/* Reads one line, cut to fit, without its line end or a byte order mark. */
static bool read_line(Grader *grader) {
    char *line = grader->line;
    size_t length = 0;
    int byte = EOF;
    while (!grader->is_utf16 && (byte = next_character(grader)) != EOF && byte != '\n')
        if (length + 1 < sizeof grader->line)
            line[length++] = (char)(byte >= ' ' || byte == '\t' ? byte : '?');
    line[length] = 0;
    if (grader->lines++ == 0) {
        grader->is_utf16 = !strncmp(line, "\xFF\xFE", 2) || !strncmp(line, "\xFE\xFF", 2);
        if (!strncmp(line, "\xEF\xBB\xBF", 3))
            memmove(line, line + 3, length - 2);
    }
    return !grader->is_utf16 && (length || byte != EOF);
}

static void report_format(Grader *grader, Fault fault, Message evidence) {
    char room[LONGEST_REASON];
    Text why = text_within(room, sizeof room);
    write_value(&why, grader->locale,
                PHRASE(MSG_WRONG_BECAUSE, PHRASE(MSG_WRONG_FORMAT), PHRASE(evidence)));
    fault.why = text_string(&why);
    grader->report(grader->context, &fault);
}

static void report_stray(Grader *grader, uint64_t line_number, Message what) {
    report_format(grader, (Fault){what, .line_number = line_number}, what);
    grader->stray++;
}

/* Moves to the next line with text. Empty lines are wrong, except at the very end. */
static bool peek_answer(Grader *grader) {
    uint64_t next_line = grader->lines + 1;
    if (grader->has_line)
        return true;
    while (!grader->has_line && read_line(grader))
        grader->has_line = grader->line[strspn(grader->line, " \t")] != 0;
    if (grader->has_line && grader->lines > next_line)
        report_stray(grader, next_line, MSG_EVIDENCE_EMPTY_LINE);
    return grader->has_line;
}

/* The N of a line that starts `Case N`, or else 0. */
static uint64_t number_of(const char *line) {
    return strncmp(line, "Case ", 5) != 0 ? 0 : strtoull(line + 5, NULL, 10);
}

static bool passes(Grader *grader, Fault fault) {
    char room[LONGEST_REASON];
    Text why = text_within(room, sizeof room);
    fault.rule = judge_answer(grader->contest, grader->locale, fault.input, fault.case_number,
                              grader->line, &why);
    fault.why = text_string(&why);
    fault.line_number = grader->lines;
    fault.answer = grader->line;
    if (fault.rule)
        grader->report(grader->context, &fault);
    return !fault.rule;
}

void grade_case(Grader *grader, dpz_case input) {
    Fault fault = {MSG_WRONG_FORMAT, .case_number = ++grader->cases, .input = input};
    /* One skipped case must not shift the blame onto all the answers after it. */
    bool is_answered = peek_answer(grader) && number_of(grader->line) <= fault.case_number;
    grader->has_line &= !is_answered;
    if (input == DPZ_NO_CASE)
        return;
    if (!is_answered && !grader->has_ended) {
        grader->has_ended = !grader->has_line;
        report_format(grader, fault,
                      grader->is_utf16    ? MSG_EVIDENCE_UTF16
                      : grader->has_ended ? MSG_EVIDENCE_ENDS
                                          : MSG_EVIDENCE_NO_LINE);
    }
    if (is_answered && passes(grader, fault))
        grader->right++;
    else
        grader->wrong++;
}

void grade_rest(Grader *grader) {
    if (peek_answer(grader))
        report_stray(grader, grader->lines, MSG_EVIDENCE_EXTRA_LINE);
}
