/* The task explain: deduce, drop what is not needed, and go through the rest again in words. */
#include "explain/deduce.h"
#include "search/advice.h"
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Deducer deducer;
    dpz_result *result;
    Facts told; /* what the steps so far have shown */
    Facts before, supposed, supposed_before;
    Text text;
    const char *fill;
} Narrator;

static char *keep_string(Narrator *narrator, const char *string) {
    char *copy = result_take(narrator->result, strlen(string) + 1);
    return copy ? strcpy(copy, string) : NULL;
}

static void update_fill(Narrator *narrator, const Facts *facts) {
    char *fill = result_take(narrator->result, (size_t)narrator->result->cell_count + 1);
    for (int cell = 0; fill && cell < narrator->result->cell_count; cell++)
        fill[cell] = (char)(is_single(facts->digits[cell])
                                ? digit_character(least_digit(facts->digits[cell]))
                                : ' ');
    narrator->fill = fill;
}

/* The letters of a puzzle are capitals already. */
static void capitalize_sentences(char *text) {
    for (char *at = text; *at; at++)
        if ((at == text || (at > text + 1 && at[-2] == '.' && at[-1] == ' ')) && *at >= 'a' &&
            *at <= 'z')
            *at += 'A' - 'a';
}

/* Makes a step of the words so far. A contradiction has no cells: any digits would be wrong. */
static void finish_step(Narrator *narrator, const Telling *telling, const char *rule, int depth) {
    dpz_result *result = narrator->result;
    text_add(&narrator->text, ".");
    char *text = keep_string(narrator, text_string(&narrator->text));
    if (text)
        capitalize_sentences(text);
    int changed = 0;
    bool fills = false;
    const Digits *before = telling->before->digits, *after = telling->after->digits;
    for (int cell = 0; cell < result->cell_count && !telling->after->contradiction; cell++) {
        changed += before[cell] != after[cell];
        fills |= before[cell] != after[cell] && is_single(after[cell]);
    }
    dpz_cell_digits *cells = result_take(result, sizeof *cells * (size_t)changed);
    for (int cell = 0, i = 0; cells && i < changed; cell++)
        if (before[cell] != after[cell])
            cells[i++] = (dpz_cell_digits){cell, after[cell]};
    if (fills && !depth)
        update_fill(narrator, telling->after);
    dpz_step step = {rule, text, depth, fills && !depth ? narrator->fill : NULL, cells, changed};
    if (narrator->text.failed || !LIST_PUSH(&result->steps, step))
        budget_fail(&result->budget);
    narrator->text.bytes.count = 0;
}

static void tell_rule(Narrator *narrator, Facts *facts, Facts *before, const Step *step,
                      int depth) {
    Telling telling = {before, facts, &narrator->text};
    facts_copy(before, facts);
    if (facts->contradiction || !replay_step(&narrator->deducer, facts, step))
        return;
    step->rule->tell(&telling, &narrator->deducer.paper.ties.items[step->where], step->site);
    finish_step(narrator, &telling, step->rule->name, depth);
}

static void tell_supposition(Narrator *narrator, const Step *suppose) {
    Telling telling = {&narrator->before, &narrator->supposed, &narrator->text};
    facts_copy(&narrator->supposed, &narrator->before);
    narrow_cell(&narrator->supposed, suppose->where, only(suppose->site));
    say(&telling, "suppose that it is %D", only(suppose->site));
    say(&telling,
        narrator->supposed.contradiction ? ". That is impossible with the sizes found so far" : "");
    finish_step(narrator, &telling, "suppose", 1);
    for (int i = 1; i < suppose->span; i++)
        tell_rule(narrator, &narrator->supposed, &narrator->supposed_before, suppose + i, 2);
}

static void tell_cases(Narrator *narrator, const Step *step) {
    Telling telling = {&narrator->before, &narrator->told, &narrator->text};
    facts_copy(&narrator->before, &narrator->told);
    if (narrator->told.contradiction || !replay_step(&narrator->deducer, &narrator->told, step))
        return;
    Digits tried = narrator->before.digits[step->where];
    Digits failing =
        tried & (narrator->told.contradiction ? ALL_DIGITS : ~narrator->told.digits[step->where]);
    say(&telling, "try the cases for %C, which is %D. ", step->where, tried);
    if (narrator->told.contradiction) {
        say(&telling, "None of them works");
    } else {
        say(&telling, "It cannot be %D, as shown below", failing);
        say_findings(&telling);
    }
    finish_step(narrator, &telling, "cases", 0);
    for (const Step *suppose = step + 1; suppose < step + step->span; suppose += suppose->span)
        if (has_digit(failing, suppose->site))
            tell_supposition(narrator, suppose);
}

static void deduce_from_told(Narrator *narrator) {
    Deducer *deducer = &narrator->deducer;
    facts_copy(&deducer->facts, &narrator->told);
    deducer->steps.count = 0;
    narrator->result->level = larger(narrator->result->level, deduce(deducer, LEVEL_CASES));
}

static bool is_at_end(const Facts *facts) {
    return facts->contradiction || is_solved(facts);
}

/* Takes the textbook's path in place of the graded one, if it gets to the end in fewer steps. */
static void try_textbook_path(Narrator *narrator) {
    Deducer *deducer = &narrator->deducer;
    Steps graded = deducer->steps;
    deducer->steps = (Steps){0};
    deducer->rules = textbook_rules;
    facts_copy(&deducer->facts, &narrator->told);
    /* The short cuts add little to the cases of long working, which are slow to find. */
    int most_level = LEVEL_CASES - (deducer->paper.puzzle->equations->working != NULL);
    deduce(deducer, smaller(narrator->result->level, most_level));
    deducer->rules = grading_rules;
    bool ends = is_at_end(&deducer->facts);
    if (ends)
        prune_steps(deducer, 0, &narrator->told, &deducer->facts, true);
    bool is_better = ends && deducer->steps.count < graded.count;
    free(is_better ? graded.items : deducer->steps.items);
    if (!is_better)
        deducer->steps = graded;
}

static void tell_steps(Narrator *narrator, bool known_only) {
    Deducer *deducer = &narrator->deducer;
    prune_steps(deducer, 0, &narrator->told, &deducer->facts, known_only);
    if (is_at_end(&deducer->facts))
        try_textbook_path(narrator);
    for (int i = 0; i < deducer->steps.count && !deducer->budget->failed;
         i += deducer->steps.items[i].span) {
        const Step *step = &deducer->steps.items[i];
        if (step->kind == STEP_RULE)
            tell_rule(narrator, &narrator->told, &narrator->before, step, 0);
        else
            tell_cases(narrator, step);
    }
}

/* The first number that is not known. A divisor or a first factor unlocks the most. */
static Number number_to_search_for(const Facts *facts) {
    const Puzzle *puzzle = facts->paper->puzzle;
    for (int i = 0; i < puzzle->equation_count; i++)
        if (!is_known(facts, puzzle->equations[i].a))
            return puzzle->equations[i].a;
    const Quantity *quantity = facts->paper->quantities;
    while (is_known(facts, quantity->cells))
        quantity++;
    return quantity->cells;
}

/* With no solution, the search shows the contradiction. */
static void tell_search(Narrator *narrator, const uint8_t *solution) {
    Telling telling = {&narrator->before, &narrator->told, &narrator->text};
    facts_copy(&narrator->before, &narrator->told);
    narrator->result->level = LEVEL_SEARCH;
    say(&telling, "by search: no deduction is left, but trying every possibility shows that ");
    if (solution) {
        Number number = number_to_search_for(&narrator->told);
        for (int cell = number.first; cell < number.first + number.length; cell++)
            narrow_cell(&narrator->told, cell, only(solution[cell]));
        say_known(&telling, "");
    } else {
        contradict(&narrator->told);
        say(&telling, "none of them works");
    }
    finish_step(narrator, &telling, "search", 0);
}

static void report_open_cells(Narrator *narrator) {
    for (int cell = 0; cell < narrator->result->cell_count; cell++)
        if (!is_single(narrator->told.digits[cell]))
            result_mark(narrator->result, cell);
    update_fill(narrator, &narrator->told);
    narrator->result->pattern = (char *)narrator->fill;
}

static void narrate(Narrator *narrator, Search *search, uint8_t *found) {
    dpz_result *result = narrator->result;
    facts_start(&narrator->told, narrator->deducer.paper.puzzle);
    deduce_from_told(narrator);
    int count = narrator->deducer.facts.contradiction ? 0 : search_first(search, 0, 2, found);
    result->verdict = verdict_for((uint64_t)count, search_finished(search));
    tell_steps(narrator, result->verdict == DPZ_UNIQUE || result->verdict == DPZ_NONE);
    if (result->verdict == DPZ_NONE && !narrator->told.contradiction)
        tell_search(narrator, NULL);
    while (result->verdict == DPZ_UNIQUE && !is_solved(&narrator->told) && !result->budget.spent) {
        tell_search(narrator, found);
        deduce_from_told(narrator);
        tell_steps(narrator, true);
    }
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(narrator->deducer.paper.puzzle, result);
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, found);
    if (!narrator->told.contradiction && !is_solved(&narrator->told))
        report_open_cells(narrator);
    result->complete = !result->budget.spent;
}

static void explain(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    (void)options;
    Narrator narrator = {.result = result};
    Search *search = search_new(puzzle, &result->budget);
    uint8_t *found = result_take(result, 2 * (size_t)puzzle->cell_count);
    if (deducer_open(&narrator.deducer, puzzle, &result->budget)) {
        Paper *paper = &narrator.deducer.paper;
        Facts *all[] = {&narrator.told, &narrator.before, &narrator.supposed,
                        &narrator.supposed_before};
        for (int i = 0; i < COUNT_OF(all); i++)
            *all[i] = facts_new(paper, &paper->arena);
        narrator.deducer.keeps_steps = true;
        if (paper->arena.failed)
            budget_fail(&result->budget);
    }
    if (!result->budget.failed)
        narrate(&narrator, search, found);
    free(narrator.text.bytes.items);
    deducer_close(&narrator.deducer);
    search_free(search);
}

dpz_status dpz_explain(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                       dpz_error *error) {
    return run_task(explain, puzzle, options, result, error);
}
