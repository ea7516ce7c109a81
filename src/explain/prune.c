/* Drops steps by trying the explanation without them. Each step is sound by itself, so whatever
 * still gets to the goal is an explanation too. */
#include "explain/deduce.h"

#include <string.h>

enum { MOST_PRUNED_STEPS = 2000 };

typedef struct {
    Deducer *deducer;
    Step *steps;
    int count;
    const Facts *start, *goal;
    bool known_only;
} Pruning;

static bool reaches_goal(const Pruning *pruning) {
    Deducer *deducer = pruning->deducer;
    Facts *facts = &deducer->replayed;
    facts_copy(facts, pruning->start);
    for (int i = 0; i < pruning->count && !facts->contradiction; i += pruning->steps[i].span)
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

/* Returns how many steps are left. */
static int drop_in_turn(const Pruning *pruning, const int *starts, int count, bool backwards) {
    int left = pruning->count;
    for (int i = 0; i < count; i++)
        pruning->steps[starts[i]].dropped = false;
    for (int i = 0; i < count && !pruning->deducer->budget->spent; i++) {
        Step *step = &pruning->steps[starts[backwards ? count - 1 - i : i]];
        step->dropped = true;
        step->dropped = reaches_goal(pruning);
        left -= step->dropped ? step->span : 0;
    }
    return left;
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
    int backwards = drop_in_turn(&pruning, starts, count, true);
    if (drop_in_turn(&pruning, starts, count, false) >= backwards)
        drop_in_turn(&pruning, starts, count, true);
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
