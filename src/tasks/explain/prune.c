/* Drops steps by trying the explanation without them. Each step is sound by itself, so whatever
 * still gets to the goal is an explanation too.  */
#include "tasks/explain/deduce.h"

#include <string.h>

enum { MOST_PRUNED_STEPS = 2000 };

typedef struct {
    Deducer *deducer;
    Step *steps;
    int count;
    const Facts *start, *goal;
    bool known_only;
} Pruning;

/* Goes on from the facts as they are before the step `from`. */
static bool reaches_goal(const Pruning *pruning, const Facts *before, int from) {
    Deducer *deducer = pruning->deducer;
    Facts *facts = &deducer->replayed;
    facts_copy(facts, before);
    for (int i = from; i < pruning->count && !facts->contradiction; i += pruning->steps[i].span)
        if (!pruning->steps[i].dropped)
            replay_step(deducer, facts, &pruning->steps[i]);
    if (!budget_spend(deducer->budget, 8 * (uint64_t)pruning->count) ||
        pruning->goal->contradiction)
        return facts->contradiction;
    for (int cell = 0; cell < deducer->paper.puzzle->cell_count; cell++) {
        Digits wanted = pruning->goal->digits[cell];
        if (facts->digits[cell] & ~wanted && (is_single(wanted) || !pruning->known_only))
            return false;
    }
    return true;
}

/* These two return how many steps they drop. */
static int drop_backwards(const Pruning *pruning, const int *starts, int count) {
    int dropped = 0;
    for (int i = count - 1; i >= 0 && !pruning->deducer->budget->spent; i--) {
        Step *step = &pruning->steps[starts[i]];
        step->dropped = true;
        step->dropped = reaches_goal(pruning, pruning->start, 0);
        dropped += step->dropped ? step->span : 0;
    }
    return dropped;
}

static int drop_forwards(const Pruning *pruning, const int *starts, int count) {
    Facts *kept = &pruning->deducer->kept;
    int dropped = 0;
    facts_copy(kept, pruning->start);
    for (int i = 0; i < count && !pruning->deducer->budget->spent; i++) {
        Step *step = &pruning->steps[starts[i]];
        step->dropped = reaches_goal(pruning, kept, starts[i] + step->span);
        dropped += step->dropped ? step->span : 0;
        if (!step->dropped && !kept->contradiction)
            replay_step(pruning->deducer, kept, step);
    }
    return dropped;
}

static void swap_choices(Step *steps, const int *starts, int count, bool *dropped) {
    for (int i = 0; i < count; i++) {
        bool other = dropped[i];
        dropped[i] = steps[starts[i]].dropped;
        steps[starts[i]].dropped = other;
    }
}

void prune_steps(Deducer *deducer, int first, const Facts *start, const Facts *goal,
                 bool known_only) {
    if (first == deducer->steps.count)
        return;
    Pruning pruning = {
        deducer,   deducer->steps.items + first, deducer->steps.count - first, start, goal,
        known_only};
    int starts[MOST_PRUNED_STEPS] = {0}, count = 0;
    for (int i = 0; i < pruning.count && count < MOST_PRUNED_STEPS; i += pruning.steps[i].span)
        starts[count++] = i;
    /* Going backwards keeps the easiest steps; going forwards often keeps fewer. */
    int backwards = drop_backwards(&pruning, starts, count);
    if (!backwards)
        return;
    bool set_aside[MOST_PRUNED_STEPS] = {0};
    swap_choices(pruning.steps, starts, count, set_aside);
    if (drop_forwards(&pruning, starts, count) <= backwards)
        swap_choices(pruning.steps, starts, count, set_aside);
    deducer->steps.count = first;
    for (int i = 0, span = 0; i < pruning.count; i += span) {
        span = pruning.steps[i].span;
        if (pruning.steps[i].dropped)
            continue;
        memmove(deducer->steps.items + deducer->steps.count, pruning.steps + i,
                sizeof(Step) * (size_t)span);
        deducer->steps.count += span;
    }
}
