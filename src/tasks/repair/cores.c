/* A core is a set of shown digits that no equation fits, so none fits a pattern that holds it. The
 * cores form a tree, by their digits from left to right, whose branches are kept in a memo. */
#include "tasks/repair/prover.h"

enum { ROOT = 0, WHOLE_CORE = 1 }; /* the other places in the tree count on from these */
enum { MOST_CORE_DIGITS = 8 };     /* a larger core is seldom met again */

static MemoKey branch(uint64_t place, int cell, uint8_t symbol) {
    return (MemoKey){place, (uint64_t)cell, symbol};
}

/* A typed lone 0 is the one digit that a blank in its place could not hold. Showing it is then no
 * narrowing, so cores say nothing about such a pattern. */
static bool only_narrows(const Prover *prover) {
    for (int cell = 0; cell < prover->size; cell++)
        if (prover->pattern[cell] == showing(0) && !prover->repair->locked[cell] &&
            !has_digit(prover->repair->when_hidden[cell], 0))
            return false;
    return true;
}

static bool holds_core_from(Prover *prover, uint64_t place, int from, int end) {
    for (int cell = from; cell < end; cell++) {
        uint64_t next = ROOT;
        if (prover->pattern[cell] != HIDDEN && budget_spend(&prover->budget, 1) &&
            memo_find(&prover->cores, branch(place, cell, prover->pattern[cell]), &next) &&
            (next == WHOLE_CORE || holds_core_from(prover, next, cell + 1, end)))
            return true;
    }
    return false;
}

bool holds_core(Prover *prover, int end) {
    return prover->core_count && holds_core_from(prover, ROOT, 0, end) && only_narrows(prover);
}

void learn_core(Prover *prover) {
    if (!only_narrows(prover))
        return;
    int left = 0;
    for (int cell = 0; cell < prover->size; cell++)
        left += prover->pattern[cell] != HIDDEN;
    uint64_t place = ROOT;
    for (int cell = 0; left && left <= MOST_CORE_DIGITS && place != WHOLE_CORE; cell++) {
        if (prover->pattern[cell] == HIDDEN)
            continue;
        MemoKey key = branch(place, cell, prover->pattern[cell]);
        if (--left && memo_find(&prover->cores, key, &place))
            continue;
        prover->core_count++;
        place = left ? WHOLE_CORE + prover->core_count : WHOLE_CORE;
        if (!memo_store(&prover->cores, key, place))
            budget_fail(&prover->budget);
    }
}
