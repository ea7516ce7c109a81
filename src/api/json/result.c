/* A result as JSON: the one list of the fields that the command and the packages give. */
#include "tasks/result.h"
#include "api/json/writer.h"
#include "puzzle/board.h"
#include "tasks/explain/deduce.h"
#include "tasks/options.h"
#include "tasks/tasks.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Text json;
    const Puzzle *puzzle;
    const dpz_result *result;
    const dpz_options *options;
} Report;

static void write_filled(Report *report, const char *name, const char *fill, int style) {
    if (fill)
        json_drawing(&report->json, name,
                     report->result->puzzle ? report->result->puzzle : report->puzzle, fill, style);
    else
        json_string(&report->json, name, NULL);
}

static void write_solution(Report *report) {
    write_filled(report, "solution", dpz_result_solution(report->result, 0), DPZ_AS_LINE);
}

static void write_solutions(Report *report) {
    const char *fill = NULL;
    json_open(&report->json, "solutions", '[');
    for (size_t i = 0; (fill = dpz_result_solution(report->result, i)); i++)
        write_filled(report, NULL, fill, DPZ_AS_LINE);
    json_close(&report->json, ']');
}

static void write_marks(Report *report, const char *name) {
    const char *marks = report->result->marks;
    json_open(&report->json, name, '[');
    for (int cell = 0; marks && marks[cell]; cell++)
        if (marks[cell] != ' ')
            json_number(&report->json, NULL, cell);
    json_close(&report->json, ']');
}

static void write_verdict(Report *report, const char *name, dpz_verdict verdict) {
    static const char *const names[] = {[DPZ_UNKNOWN] = "unknown",
                                        [DPZ_NONE] = "none",
                                        [DPZ_UNIQUE] = "unique",
                                        [DPZ_MANY] = "many"};
    json_string(&report->json, name, names[verdict]);
}

/* Most readers of JSON round a number past 2^53, so the count is a string too. */
static void write_count(Report *report) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, report->result->count);
    json_number(&report->json, "count", (int64_t)report->result->count);
    json_string(&report->json, "exact_count", digits);
    json_boolean(&report->json, "complete", report->result->complete);
}

static void write_answers(Report *report) {
    const dpz_result *result = report->result;
    if (!result->answers)
        return;
    json_open(&report->json, "answers", '[');
    for (int i = 0; i < result->answer_count; i++)
        json_string(&report->json, NULL, result->answers[i]);
    json_close(&report->json, ']');
    json_boolean(&report->json, "answers_complete", result->answers_complete);
    write_verdict(report, "answer_verdict", dpz_result_answer_verdict(result));
}

/* A fraction, a decimal or a very long number stays exact as a string. */
static void write_letter_value(Report *report, int symbol, const char *value) {
    enum { MOST_EXACT_DIGITS = 15 };
    const Puzzle *puzzle = report->puzzle;
    const char *name = puzzle->symbols[symbol].name.text;
    if (puzzle->rules.any_number && (strpbrk(value, "./") || strlen(value) > MOST_EXACT_DIGITS))
        json_string(&report->json, name, value);
    else
        json_number(&report->json, name, strtoll(value, NULL, puzzle->rules.radix));
}

static void write_letter_values(Report *report) {
    const Puzzle *puzzle = report->puzzle;
    const char *fill = NULL;
    json_open(&report->json, "letters", '[');
    for (size_t i = 0; (fill = dpz_result_solution(report->result, i)); i++) {
        json_open(&report->json, NULL, '{');
        for (int symbol = 0; symbol < puzzle->symbol_count; symbol++) {
            int cell = cell_of_symbol(puzzle, symbol);
            if (cell != NONE)
                write_letter_value(report, symbol,
                                   cell_text(puzzle, fill, cell, (char[CELL_ROOM]){0}));
        }
        json_close(&report->json, '}');
    }
    json_close(&report->json, ']');
}

static void write_solve(Report *report) {
    write_solutions(report);
    write_letter_values(report);
    write_count(report);
}

static void write_check(Report *report) {
    dpz_verdict verdict = report->result->verdict;
    write_verdict(report, "verdict", report->result->verdict);
    write_solutions(report);
    if (verdict == DPZ_UNIQUE || verdict == DPZ_MANY)
        write_marks(report, verdict == DPZ_UNIQUE ? "spare" : "loose");
    json_boolean(&report->json, "complete", report->result->complete);
}

static void write_repairs(Report *report) {
    const char *fill = NULL;
    json_open(&report->json, "repairs", '[');
    for (size_t i = 0; (fill = dpz_result_repair(report->result, i)); i++)
        write_filled(report, NULL, fill, DPZ_AS_LINE | DPZ_WITH_RULES);
    json_close(&report->json, ']');
    json_boolean(&report->json, "complete", report->result->repairs_complete);
}

static void write_change(Report *report) {
    const dpz_result *result = report->result;
    bool is_repair = result->task == TASK_REPAIR, found = result->pattern;
    write_filled(report, is_repair ? "repaired" : "minimized", result->pattern,
                 DPZ_AS_LINE | DPZ_WITH_RULES);
    json_number_or_null(&report->json, is_repair ? "changes" : "clues", result->cost, found);
    write_solution(report);
    json_boolean(&report->json, "proven", result->complete);
    json_number_or_null(&report->json, "lower_bound", result->lower_bound,
                        found || !result->complete);
    if (result->lists_repairs)
        write_repairs(report);
}

static void write_step(Text *json, const Puzzle *puzzle, const dpz_step *step) {
    json_string(json, "rule", step->rule);
    json_string(json, "text", step->text);
    json_open(json, "cells", '[');
    for (int i = 0; i < step->cell_count; i++) {
        char digits[MOST_RADIX + 1] = "", *end = digits;
        FOR_EACH_DIGIT(digit, (Digits)step->cells[i].digits) {
            *end++ = character_in(puzzle->cells[step->cells[i].cell], digit);
        }
        json_open(json, NULL, '{');
        json_number(json, "cell", step->cells[i].cell);
        json_string(json, "digits", digits);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "reads", '[');
    for (int i = 0; i < step->read_count; i++)
        json_number(json, NULL, step->reads[i]);
    json_close(json, ']');
}

/* The steps of one depth from *index on, each with the deeper ones inside it. */
static void write_steps(Report *report, size_t *index, int depth) {
    const dpz_step *step = NULL;
    json_open(&report->json, "steps", '[');
    while ((step = dpz_result_step(report->result, *index)) && step->depth == depth) {
        const dpz_step *next = dpz_result_step(report->result, ++*index);
        json_open(&report->json, NULL, '{');
        write_step(&report->json, report->puzzle, step);
        if (next && next->depth > depth)
            write_steps(report, index, depth + 1);
        json_close(&report->json, '}');
    }
    json_close(&report->json, ']');
}

static void write_explain(Report *report) {
    const dpz_result *result = report->result;
    write_verdict(report, "verdict", report->result->verdict);
    json_number_or_null(&report->json, "level", result->level,
                        result->verdict == DPZ_UNIQUE && result->complete && result->level);
    write_solution(report);
    write_steps(report, &(size_t){0}, 0);
    write_marks(report, "open");
    json_boolean(&report->json, "complete", result->complete);
}

static void write_generated(Report *report) {
    dpz_result *explained = NULL;
    report->json.failed |= run_task(TASK_EXPLAIN, explain_puzzle, report->puzzle, report->options,
                                    &explained, NULL) == DPZ_NO_MEMORY;
    bool is_explained = explained && explained->complete;
    int steps = 0;
    for (int i = 0; is_explained && i < explained->steps.count; i++)
        steps += !explained->steps.items[i].depth;
    dpz_result_free(explained);
    write_solution(report);
    json_number(&report->json, "clues", report->result->cost);
    json_number_or_null(&report->json, "level", report->result->level, report->result->level);
    json_number(&report->json, "blanks",
                count_cells_of(report->puzzle, CELL_BLANK) + count_squares(report->puzzle, false));
    json_number_or_null(&report->json, "steps", steps, is_explained);
    if (report->puzzle->comment)
        json_string(&report->json, "comment", report->puzzle->comment);
}

static void write_listed(Report *report) {
    Budget budget = budget_from(report->options);
    int level = report->result->level || !budget_check(&budget)
                    ? report->result->level
                    : grade_puzzle(report->puzzle, &budget);
    report->json.failed |= budget.failed;
    write_solution(report);
    json_number(&report->json, "clues", report->result->cost);
    json_number_or_null(&report->json, "level", level, level);
}

/* What there is to say about the reading, and then about the result. */
static void write_notes(Report *report) {
    const char *reading = report->puzzle->note, *result = report->result->note;
    Text notes = {0};
    text_format(&notes, "%s%s%s", reading ? reading : "", reading && result ? "\n" : "",
                result ? result : "");
    if (reading || result)
        json_string(&report->json, "note", text_string(&notes));
    report->json.failed |= notes.failed;
    free(notes.bytes.items);
}

char *dpz_result_json(const dpz_puzzle *puzzle, const dpz_result *result,
                      const dpz_options *options) {
    static void (*const writers[])(Report *) = {
        [TASK_GENERATE] = write_generated, [TASK_LIST] = write_listed,
        [TASK_SOLVE] = write_solve,        [TASK_COUNT] = write_count,
        [TASK_CHECK] = write_check,        [TASK_REPAIR] = write_change,
        [TASK_MINIMIZE] = write_change,    [TASK_EXPLAIN] = write_explain};
    Report report = {.puzzle = puzzle, .result = result, .options = options};
    json_open(&report.json, NULL, '{');
    json_drawing(&report.json, "puzzle", puzzle, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    write_answers(&report);
    writers[result->task](&report);
    write_notes(&report);
    json_close(&report.json, '}');
    return text_finish(&report.json);
}
