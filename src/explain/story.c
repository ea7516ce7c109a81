/* Tells the steps from the last to the first. That way a step knows which of its findings the later
 * ones recall, and can leave the others unsaid. */
#include "explain/story.h"
#include "explain/findings.h"

#include <stdlib.h>
#include <string.h>

/* A word of the facts, as it was before a step. */
typedef struct {
    int step, offset;
    uint64_t old;
} Change;

/* Steps that follow each other: the main ones, or those of one case. */
typedef struct {
    Facts before, after; /* the step in hand */
    LIST(Change) journal;
    LIST(Step *) taken;
    bool *needed; /* by slot_of: the facts that a later step recalls */
} Thread;

typedef struct {
    Story *story;
    dpz_result *result;
    Argument argument;
    Thread threads[2];
    bool *reads; /* by cell */
} Teller;

static int slot_of(const Paper *paper, Fact fact) {
    int quantities = paper->quantity_count;
    const int starts[] = {[FACT_LEAST] = 0,
                          [FACT_MOST] = quantities,
                          [FACT_CARRY] = 2 * quantities,
                          [FACT_DIGITS] = 2 * quantities + paper->carry_count};
    return starts[fact.kind] + fact.index;
}

static int slot_count(const Paper *paper) {
    return slot_of(paper, (Fact){FACT_DIGITS, .index = paper->puzzle->cell_count});
}

/* Takes the steps on thread->after, and notes how to undo each. */
static void go_forward(Teller *teller, Thread *thread, Step *step, const Step *end) {
    Deducer *deducer = &teller->story->deducer;
    Facts *before = &thread->before, *after = &thread->after;
    thread->journal.count = thread->taken.count = 0;
    for (; step < end && !after->contradiction; step += step->kind == STEP_CASES ? step->span : 1) {
        facts_copy(before, after);
        if (step->kind == STEP_CASES)
            step->site = failing_cases(deducer, after, step);
        take_step(deducer, after, step);
        bool fits = LIST_PUSH(&thread->taken, step);
        for (int at = 0; at < (int)after->size; at += sizeof(uint64_t)) {
            Change change = {.step = thread->taken.count - 1, .offset = at};
            memcpy(&change.old, (char *)before->bounds + at, sizeof change.old);
            if (memcmp(&change.old, (char *)after->bounds + at, sizeof change.old) != 0)
                fits &= LIST_PUSH(&thread->journal, change);
        }
        if (!fits)
            budget_fail(deducer->budget);
    }
}

/* Sets thread->before from thread->after. */
static Step *step_back(Thread *thread) {
    Step *step = thread->taken.items[--thread->taken.count];
    facts_copy(&thread->before, &thread->after);
    thread->before.contradiction = false;
    while (thread->journal.count &&
           thread->journal.items[thread->journal.count - 1].step == thread->taken.count) {
        Change change = thread->journal.items[--thread->journal.count];
        memcpy((char *)thread->before.bounds + change.offset, &change.old, sizeof change.old);
    }
    return step;
}

/* A cell that is filled in always counts. Returns whether the step is worth telling. */
static bool keep_needed_findings(Argument *argument, Thread *thread) {
    FactList *findings = &argument->findings;
    int kept = 0;
    for (int i = 0; i < findings->list.count && !thread->after.contradiction; i++) {
        Fact fact = findings->list.items[i];
        bool *needed = &thread->needed[slot_of(thread->after.paper, fact)];
        if (*needed || (fact.kind == FACT_DIGITS && is_single(fact.digits)))
            findings->list.items[kept++] = fact;
        *needed = false;
    }
    findings->list.count = kept;
    return kept || thread->after.contradiction;
}

static void set_cells(Teller *teller, const Thread *thread, dpz_step *step) {
    const Paper *paper = thread->after.paper;
    const FactList *findings = &teller->argument.findings;
    bool *found = teller->reads, fills = false; /* it is free until the step is told */
    for (int i = 0; i < findings->list.count; i++) {
        Fact fact = findings->list.items[i];
        fills |= fact.kind == FACT_DIGITS && is_single(fact.digits);
        for (int cell = fact.index; fact.kind == FACT_DIGITS && !found[cell];
             cell = paper->twin[cell], step->cell_count++)
            found[cell] = true;
    }
    dpz_cell_digits *cells = result_take(teller->result, sizeof *cells * (size_t)step->cell_count);
    for (int cell = 0, i = 0; cell < paper->puzzle->cell_count; found[cell++] = false)
        if (found[cell] && cells)
            cells[i++] = (dpz_cell_digits){cell, thread->after.digits[cell]};
    step->cells = cells;
    step->fill = fills && !step->depth ? fill_of(&thread->after, teller->result) : NULL;
}

static void set_reads(Teller *teller, dpz_step *step) {
    int cell_count = teller->result->cell_count;
    for (int cell = 0; cell < cell_count; cell++)
        step->read_count += teller->reads[cell];
    int *reads = result_take(teller->result, sizeof *reads * (size_t)step->read_count);
    for (int cell = 0, i = 0; cell < cell_count; teller->reads[cell++] = false)
        if (teller->reads[cell] && reads)
            reads[i++] = cell;
    step->reads = reads;
}

static void tell_reason(Telling *telling, const Step *step) {
    Digits open = telling->before->digits[step->kind == STEP_RULE ? 0 : step->where];
    if (step->kind == STEP_RULE) {
        step->rule->tell(telling, telling->tie, step->site);
    } else if (step->kind == STEP_SEARCH) {
        SAY(telling, MSG_SEARCH);
    } else if (step->kind == STEP_SUPPOSE) {
        SAY(telling, MSG_SUPPOSE, cell_name(telling, step->where), as_number(step->site));
        mark_said(telling, (Number){step->where, 1}, true);
    } else {
        SAY(telling, MSG_CASES, cell_name(telling, step->where));
        SAY(telling, MSG_CASES_FAIL, digit_list(telling, open & (Digits)step->site, MSG_OR));
        mark_read(telling, (Number){step->where, 1});
    }
}

static ToldStep tell_step(Teller *teller, Thread *thread, const Step *step) {
    static const char *const names[] = {
        [STEP_CASES] = "cases", [STEP_SUPPOSE] = "suppose", [STEP_SEARCH] = "search"};
    Argument *argument = &teller->argument;
    Paper *paper = &teller->story->deducer.paper;
    ToldStep told = {{step->kind == STEP_RULE ? step->rule->name : names[step->kind],
                      .depth = thread == teller->threads    ? 0
                               : step->kind == STEP_SUPPOSE ? 1
                                                            : 2},
                     .tie = tie_of(paper, step)};
    find_premises(argument, step, &thread->before, &thread->after);
    for (int i = 0; i < argument->premises.list.count; i++)
        if (argument->premises.list.items[i].kind != FACT_TAKEN)
            thread->needed[slot_of(paper, argument->premises.list.items[i])] = true;
    set_cells(teller, thread, &told.step);
    Telling telling = {&argument->before,
                       &argument->after,
                       told.tie,
                       &paper->arena,
                       &argument->findings,
                       teller->reads,
                       .sentences = list_of(MSG_AND)};
    say_premises(&telling, step, &argument->premises);
    tell_reason(&telling, step);
    say_conclusion(&telling);
    set_reads(teller, &told.step);
    told.sentences = telling.sentences;
    return told;
}

static void go_back(Teller *teller, Thread *thread);

static void tell_cases(Teller *teller, Step *cases) {
    Thread *outer = &teller->threads[0], *inner = &teller->threads[1];
    Step *supposes[MOST_RADIX];
    int count = 0;
    for (Step *suppose = cases + 1; suppose < cases + cases->span; suppose += suppose->span)
        if (has_digit(outer->before.digits[cases->where] & (Digits)cases->site, suppose->site))
            supposes[count++] = suppose;
    while (count--) {
        facts_copy(&inner->after, &outer->before);
        go_forward(teller, inner, supposes[count], supposes[count] + supposes[count]->span);
        go_back(teller, inner);
        for (int slot = 0; slot < slot_count(outer->before.paper); inner->needed[slot++] = false)
            outer->needed[slot] |= inner->needed[slot];
    }
}

static void go_back(Teller *teller, Thread *thread) {
    Argument *argument = &teller->argument;
    Budget *budget = &teller->result->budget;
    for (; thread->taken.count && !budget->failed; facts_copy(&thread->after, &thread->before)) {
        Step *step = step_back(thread);
        list_changes(argument, step, &thread->before, &thread->after);
        if (!keep_needed_findings(argument, thread))
            continue;
        ToldStep told = tell_step(teller, thread, step);
        if (step->kind == STEP_CASES)
            tell_cases(teller, step);
        if (!LIST_PUSH(&teller->story->steps, told) || thread->after.paper->arena.failed)
            budget_fail(budget);
    }
    if (argument->findings.failed || argument->premises.failed)
        budget_fail(budget);
}

static void tell_main_thread(Teller *teller, bool known_only) {
    Story *story = teller->story;
    Thread *thread = teller->threads;
    const Paper *paper = &story->deducer.paper;
    const Steps *steps = &story->deducer.steps;
    facts_copy(&thread->after, &teller->argument.start);
    go_forward(teller, thread, steps->items, steps->items + steps->count);
    for (int cell = 0; cell < paper->puzzle->cell_count && !known_only; cell++)
        thread->needed[slot_of(paper, (Fact){FACT_DIGITS, .index = cell})] = true;
    go_back(teller, thread);
    for (int i = 0, j = story->steps.count - 1; i < j; i++, j--) {
        ToldStep first = story->steps.items[i];
        story->steps.items[i] = story->steps.items[j];
        story->steps.items[j] = first;
    }
}

void tell_story(Story *story, dpz_result *result, bool known_only) {
    Paper *paper = &story->deducer.paper;
    Teller teller = {story, result, argument_new(&story->deducer),
                     .reads = ARENA_ARRAY(&paper->arena, bool, paper->puzzle->cell_count)};
    for (int i = 0; i < COUNT_OF(teller.threads); i++)
        teller.threads[i] =
            (Thread){facts_new(paper, &paper->arena), facts_new(paper, &paper->arena),
                     .needed = ARENA_ARRAY(&paper->arena, bool, slot_count(paper))};
    if (paper->arena.failed)
        budget_fail(&result->budget);
    else if (story->deducer.steps.count)
        tell_main_thread(&teller, known_only);
    for (int i = 0; i < COUNT_OF(teller.threads); i++) {
        free(teller.threads[i].journal.items);
        free(teller.threads[i].taken.items);
    }
    argument_free(&teller.argument);
}
