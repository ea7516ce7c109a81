/* Has each step of a path say what it recalls, why it holds and what it finds. */
#include "tasks/explain/story.h"
#include "tasks/explain/findings.h"

typedef struct {
    Story *story;
    dpz_result *result;
    bool *reads; /* by cell */
} Teller;

static void set_cells(Teller *teller, const FactList *findings, const Facts *after,
                      dpz_step *step) {
    const Network *network = after->network;
    bool *found = teller->reads, fills = false; /* it is free until the step is told */
    for (int i = 0; i < findings->list.count; i++) {
        Fact fact = findings->list.items[i];
        fills |= fact.kind == FACT_DIGITS && is_single(fact.digits);
        for (int cell = fact.index; fact.kind == FACT_DIGITS && !found[cell];
             cell = network->twin[cell], step->cell_count++)
            found[cell] = true;
    }
    dpz_cell_digits *cells = result_take(teller->result, sizeof *cells * (size_t)step->cell_count);
    for (int cell = 0, i = 0; cell < network->puzzle->cell_count; found[cell++] = false)
        if (found[cell] && cells)
            cells[i++] = (dpz_cell_digits){cell, after->digits[cell]};
    step->cells = cells;
    step->fill = fills && !step->depth ? fill_of(after, teller->result) : NULL;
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
        step->rule->tell(telling, telling->constraint, step->site);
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

static void swap_steps(Story *story, int one, int other) {
    ToldStep told = story->steps.items[one];
    story->steps.items[one] = story->steps.items[other];
    story->steps.items[other] = told;
}

void add_step(Story *story, dpz_step step, Telling *telling) {
    ToldStep told = {step, telling->constraint, telling->sentences, telling->unshown_trials};
    telling->arena->failed |= !LIST_PUSH(&story->steps, told);
    telling->sentences = list_of(MSG_AND);
}

static void tell_step(void *context, const Step *step, int depth, Argument *argument,
                      const Facts *after) {
    static const char *const names[] = {
        [STEP_CASES] = "cases", [STEP_SUPPOSE] = "suppose", [STEP_SEARCH] = "search"};
    Teller *teller = context;
    Network *network = &teller->story->deducer.network;
    dpz_step told = {step->kind == STEP_RULE ? step->rule->name : names[step->kind],
                     .depth = depth};
    set_cells(teller, &argument->findings, after, &told);
    Telling telling = {
        network->puzzle, &argument->before,   &argument->after, constraint_of(network, step),
        &network->arena, &argument->findings, teller->reads,    .sentences = list_of(MSG_AND)};
    say_premises(&telling, step, &argument->premises);
    tell_reason(&telling, step);
    say_conclusion(&telling);
    set_reads(teller, &told);
    add_step(teller->story, told, &telling);
    /* The story is built backwards, so a step stays behind its own cases. */
    if (network->arena.failed)
        budget_fail(argument->deducer->budget);
    else if (depth)
        swap_steps(teller->story, teller->story->steps.count - 2, teller->story->steps.count - 1);
}

void tell_story(Story *story, const Path *path, dpz_result *result) {
    Network *network = &story->deducer.network;
    Teller teller = {story, result,
                     ARENA_ARRAY(&network->arena, bool, network->puzzle->cell_count)};
    review_path(path, tell_step, &teller);
    for (int i = 0, j = story->steps.count - 1; i < j; i++, j--)
        swap_steps(story, i, j);
}
