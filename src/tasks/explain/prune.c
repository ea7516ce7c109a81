/* Drops steps by trying the explanation without them. Each step is sound by itself, so whatever
 * still gets to the goal is an explanation too.  */
#include "tasks/explain/deduce.h"

#include <string.h>

enum { MOST_PRUNED_STEPS = 2000 };

static bool reaches_goal(Deducer *deducer, int first, const Facts *start, const Facts *goal,
                         bool known_only) {
    const Steps *steps = &deducer->steps;
    Facts *facts = &deducer->replayed;
    facts_copy(facts, start);
    for (int i = first; i < steps->count && !facts->contradiction; i += steps->items[i].span)
        if (!steps->items[i].dropped)
            replay_step(deducer, facts, &steps->items[i]);
    if (!budget_spend(deducer->budget, 8 * (uint64_t)(steps->count - first)) || goal->contradiction)
        return facts->contradiction && goal->contradiction;
    for (int cell = 0; cell < deducer->network.puzzle->cell_count; cell++) {
        Digits wanted = goal->digits[cell];
        if (facts->digits[cell] & ~wanted && (is_single(wanted) || !known_only))
            return false;
    }
    return !facts->contradiction;
}

void prune_steps(Deducer *deducer, int first, const Facts *start, const Facts *goal,
                 bool known_only) {
    Step *steps = deducer->steps.items;
    int starts[MOST_PRUNED_STEPS], count = 0, end = deducer->steps.count;
    for (int i = first; i < end && count < MOST_PRUNED_STEPS; i += steps[i].span)
        starts[count++] = i;
    /* Going backwards keeps the easiest steps. */
    while (count-- && !deducer->budget->spent) {
        steps[starts[count]].dropped = true;
        steps[starts[count]].dropped = reaches_goal(deducer, first, start, goal, known_only);
    }
    deducer->steps.count = first;
    for (int i = first, span = 0; i < end; i += span) {
        span = steps[i].span;
        if (steps[i].dropped)
            continue;
        memmove(steps + deducer->steps.count, steps + i, sizeof(Step) * (size_t)span);
        deducer->steps.count += span;
    }
}
