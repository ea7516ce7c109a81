/* Finds a short path of deductions, and then goes back over it to see what each step needs. */
#include "tasks/explain/path.h"
#include "tasks/result.h"

#include <stdlib.h>
#include <string.h>

/* The digits that are left to open cells matter only in a puzzle that may have several solutions.
 */
static bool wants_known_only(const Path *path) {
    return path->verdict == DPZ_UNIQUE || path->verdict == DPZ_NONE;
}

/* A box is found whole or not at all, so cases are no use for it. */
static void deduce_further(Path *path) {
    Deducer *deducer = path->deducer;
    bool has_boxes = deducer->network.puzzle->box_width;
    facts_copy(&deducer->facts, &path->reached);
    deducer->rules = list_rules(has_boxes ? FOR_BOXES : FOR_DIGITS);
    path->level = larger(path->level, has_boxes ? deduce(deducer, LEVEL_CASES - 1)
                                                : deduce_by_levels(deducer, LEVEL_CASES));
}

static void advance(Path *path) {
    const Steps *steps = &path->deducer->steps;
    for (; path->first < steps->count; path->first += steps->items[path->first].span)
        if (!path->reached.contradiction)
            replay_step(path->deducer, &path->reached, &steps->items[path->first]);
}

/* The first number that is not known. A divisor or a first factor unlocks the most. */
static Number number_to_search_for(const Facts *facts) {
    const Puzzle *puzzle = facts->network->puzzle;
    for (int i = 0; i < puzzle->equation_count; i++)
        if (!is_known(facts, puzzle->equations[i].a))
            return puzzle->equations[i].a;
    const Quantity *quantity = facts->network->quantities;
    while (is_known(facts, quantity->cells))
        quantity++;
    return quantity->cells;
}

static void add_search(Path *path, Number number) {
    Step step = {STEP_SEARCH, .where = number.first, .site = number.length, .span = 1};
    path->level = LEVEL_SEARCH;
    if (!LIST_PUSH(&path->deducer->steps, step))
        budget_fail(path->deducer->budget);
    advance(path);
}

/* A school sum is done column by column, unless it is short enough to be worked out as it stands.
 */
static bool follow_columns(Path *path) {
    enum { MOST_MENTAL_DIGITS = 2 };
    Deducer *deducer = path->deducer;
    const Network *network = &deducer->network;
    const Constraint *sum = &network->constraints.items[network->constraints.count - 1];
    const Equation *equation = network->puzzle->equations;
    if (network->puzzle->equation_count > 1 || sum->kind != CONSTRAINT_SUM || equation->working ||
        network->puzzle->box_width || equation->form == FORM_QUOTIENT ||
        (sum->subtracts && !borrows(sum)))
        return false;
    Number answer = equation->numbers[equation->number_count - 1];
    bool is_forward = is_known(&path->reached, (Number){0, answer.first});
    if (sum->width == 1 || (sum->width <= MOST_MENTAL_DIGITS && is_forward))
        return false;
    facts_copy(&deducer->facts, &path->reached);
    deducer->rules = (RuleList){{&column_rule}, 1};
    path->level = deduce(deducer, 1);
    deducer->steps.count *= is_solved(&deducer->facts);
    return deducer->steps.count;
}

static void follow_to_end(Path *path, Search *search) {
    Deducer *deducer = path->deducer;
    deducer->keeps_steps = true;
    facts_start(&path->reached, deducer->network.puzzle);
    if (!(path->is_by_columns = follow_columns(path)))
        deduce_further(path);
    int count = deducer->facts.contradiction ? 0 : search_first(search, 0, 2, deducer->solution);
    path->verdict = verdict_for((uint64_t)count, search_finished(search));
    if (!path->is_by_columns)
        prune_steps(deducer, 0, &path->reached, &deducer->facts, wants_known_only(path));
    advance(path);
    if (path->verdict == DPZ_NONE && !path->reached.contradiction)
        add_search(path, (Number){0});
    while (path->verdict == DPZ_UNIQUE && !is_at_end(&path->reached) && !deducer->budget->spent) {
        add_search(path, number_to_search_for(&path->reached));
        deduce_further(path);
        prune_steps(deducer, path->first, &path->reached, &deducer->facts, true);
        advance(path);
    }
}

bool find_path(Path *path, const Puzzle *puzzle, Search *search, Budget *budget) {
    Network *network = &path->deducer->network;
    if (!deducer_open(path->deducer, puzzle, budget))
        return false;
    path->reached = facts_new(network, &network->arena);
    path->deducer->solution = ARENA_ARRAY(&network->arena, uint8_t, 2 * puzzle->cell_count);
    if (network->arena.failed || !search)
        return budget_fail(budget);
    follow_to_end(path, search);
    return !budget->failed;
}

/* A word of the facts, as it was before a step. */
typedef struct {
    int step, offset;
    uint64_t old;
} Overwrite;

/* Steps that follow each other: the main ones, or those of one case. */
typedef struct {
    Facts before, after; /* the step in hand */
    LIST(Overwrite) journal;
    LIST(Step *) taken;
    bool *needed; /* by slot_of: the facts that a later step recalls */
} Thread;

typedef struct {
    Argument argument;
    Thread threads[2];
    StepVisitor *visit;
    void *context;
} Review;

static int slot_of(const Network *network, Fact fact) {
    int quantities = network->quantity_count;
    const int starts[] = {[FACT_LEAST] = 0,
                          [FACT_MOST] = quantities,
                          [FACT_CARRY] = 2 * quantities,
                          [FACT_DIGITS] = 2 * quantities + network->carry_count};
    return starts[fact.kind] + fact.index;
}

static int slot_count(const Network *network) {
    return slot_of(network, (Fact){FACT_DIGITS, .index = network->puzzle->cell_count});
}

/* Takes the steps on thread->after, and notes how to undo each. */
static void go_forward(Deducer *deducer, Thread *thread, Step *step, const Step *end) {
    Facts *before = &thread->before, *after = &thread->after;
    thread->journal.count = thread->taken.count = 0;
    for (; step < end && !after->contradiction; step += step->kind == STEP_CASES ? step->span : 1) {
        facts_copy(before, after);
        if (step->kind == STEP_CASES)
            step->site = failing_cases(deducer, after, step);
        take_step(deducer, after, step);
        bool fits = LIST_PUSH(&thread->taken, step);
        for (int at = 0; at < (int)after->size; at += sizeof(uint64_t)) {
            Overwrite change = {.step = thread->taken.count - 1, .offset = at};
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
        Overwrite change = thread->journal.items[--thread->journal.count];
        memcpy((char *)thread->before.bounds + change.offset, &change.old, sizeof change.old);
    }
    return step;
}

/* A cell that is filled in always counts. Returns whether the step is worth keeping. */
static bool keep_needed_findings(Argument *argument, Thread *thread) {
    FactList *findings = &argument->findings;
    int kept = 0;
    for (int i = 0; i < findings->list.count && !thread->after.contradiction; i++) {
        Fact fact = findings->list.items[i];
        bool *needed = &thread->needed[slot_of(thread->after.network, fact)];
        if (*needed || (fact.kind == FACT_DIGITS && is_single(fact.digits)))
            findings->list.items[kept++] = fact;
        *needed = false;
    }
    findings->list.count = kept;
    return kept || thread->after.contradiction;
}

static void mark_premises_needed(const Argument *argument, Thread *thread) {
    for (int i = 0; i < argument->premises.list.count; i++)
        if (argument->premises.list.items[i].kind != FACT_TAKEN)
            thread->needed[slot_of(thread->after.network, argument->premises.list.items[i])] = true;
}

static void go_back(Review *review, Thread *thread);

static void review_cases(Review *review, Step *cases) {
    Thread *outer = &review->threads[0], *inner = &review->threads[1];
    Step *supposes[MOST_RADIX];
    int count = 0;
    for (Step *suppose = cases + 1; suppose < cases + cases->span; suppose += suppose->span)
        if (has_digit(outer->before.digits[cases->where] & (Digits)cases->site, suppose->site))
            supposes[count++] = suppose;
    while (count--) {
        facts_copy(&inner->after, &outer->before);
        go_forward(review->argument.deducer, inner, supposes[count],
                   supposes[count] + supposes[count]->span);
        go_back(review, inner);
        for (int slot = 0; slot < slot_count(outer->before.network); inner->needed[slot++] = false)
            outer->needed[slot] |= inner->needed[slot];
    }
}

static void go_back(Review *review, Thread *thread) {
    Argument *argument = &review->argument;
    Budget *budget = argument->deducer->budget;
    for (; thread->taken.count && !budget->failed; facts_copy(&thread->after, &thread->before)) {
        Step *step = step_back(thread);
        list_changes(argument, step, &thread->before, &thread->after);
        if (!keep_needed_findings(argument, thread))
            continue;
        find_premises(argument, step, &thread->before, &thread->after);
        mark_premises_needed(argument, thread);
        int depth = thread == review->threads ? 0 : step->kind == STEP_SUPPOSE ? 1 : 2;
        review->visit(review->context, step, depth, argument, &thread->after);
        if (step->kind == STEP_CASES)
            review_cases(review, step);
    }
    if (argument->findings.failed || argument->premises.failed)
        budget_fail(budget);
}

static void review_main_thread(Review *review, const Path *path) {
    Thread *thread = review->threads;
    const Network *network = &path->deducer->network;
    const Steps *steps = &path->deducer->steps;
    facts_copy(&thread->after, &review->argument.start);
    go_forward(path->deducer, thread, steps->items, steps->items + steps->count);
    for (int cell = 0; cell < network->puzzle->cell_count && !wants_known_only(path); cell++)
        thread->needed[slot_of(network, (Fact){FACT_DIGITS, .index = cell})] = true;
    go_back(review, thread);
}

void review_path(const Path *path, StepVisitor *visit, void *context) {
    Network *network = &path->deducer->network;
    Review review = {argument_new(path->deducer), .visit = visit, .context = context};
    for (int i = 0; i < COUNT_OF(review.threads); i++)
        review.threads[i] =
            (Thread){facts_new(network, &network->arena), facts_new(network, &network->arena),
                     .needed = ARENA_ARRAY(&network->arena, bool, slot_count(network))};
    if (network->arena.failed)
        budget_fail(path->deducer->budget);
    else if (path->deducer->steps.count)
        review_main_thread(&review, path);
    for (int i = 0; i < COUNT_OF(review.threads); i++) {
        free(review.threads[i].journal.items);
        free(review.threads[i].taken.items);
    }
    argument_free(&review.argument);
}
