/* Tries k = 0, 1, 2... changes, a slice of the work at a time. The patterns of a level are dealt
 * out by their first change, to as many provers as there are threads. */
#include "tasks/repair/prover.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PROVERS = 8, SYMBOLS = 11 };
/* Until a slice is this long, another thread would cost more than it gives. */
enum { LEAST_STEPS_FOR_THREADS = 1 << 18 };

typedef struct {
    Prover prover;
    bool has_root; /* for this level */
    int in_hand;   /* the first change that it is working on or has found, or NONE */
} Worker;

struct Deepening {
    Arena arena;
    Repair *repair;
    const dpz_options *options;
    int depths, level, worker_count, change_count;
    Change *changes;
    atomic_int next_change;
    atomic_bool has_found; /* so the changes that are not yet dealt out do not matter */
    Worker *workers[MOST_PROVERS];
    Log log;
};

/* False when memory runs out. */
static bool add_worker(Deepening *deepening) {
    const Repair *repair = deepening->repair;
    Arena *arena = &deepening->arena;
    Worker *worker = ARENA_ARRAY(arena, Worker, 1);
    if (!worker)
        return false;
    *worker = (Worker){.in_hand = NONE,
                       .prover = {repair, .size = (int)repair->size,
                                  .root = ARENA_ARRAY(arena, ProofNode, deepening->depths),
                                  .pattern = arena_take(arena, repair->size),
                                  .good = arena_take(arena, repair->size),
                                  .solution = arena_take(arena, repair->size),
                                  .equations = guess_equations(repair->puzzle)}};
    Prover *prover = &worker->prover;
    deepening->workers[deepening->worker_count++] = worker;
    prover->search = search_new(repair->puzzle, &prover->budget);
    if (arena->failed || !prover->search || !LIST_RESERVE(&prover->pool, prover->size))
        return false;
    memo_clear(&prover->cores);
    memcpy(prover->pattern, repair->original, repair->size);
    *prover->root = (ProofNode){.changes = deepening->level, .pool_mark = NONE};
    return true;
}

Deepening *deepening_new(Repair *repair, const dpz_options *options) {
    Arena arena = {0};
    Deepening *deepening = ARENA_ARRAY(&arena, Deepening, 1);
    if (!deepening)
        return NULL;
    *deepening = (Deepening){arena, repair, options,
                             .depths = smaller(repair->cost, MOST_CHOSEN_CHANGES) + 1};
    deepening->changes = ARENA_ARRAY(&deepening->arena, Change, SYMBOLS * repair->size);
    if (deepening->changes && add_worker(deepening))
        return deepening;
    deepening_free(deepening);
    return NULL;
}

void deepening_free(Deepening *deepening) {
    for (int i = 0; deepening && i < deepening->worker_count; i++) {
        Prover *prover = &deepening->workers[i]->prover;
        for (int depth = 0; prover->root && depth < deepening->depths; depth++) {
            free(prover->root[depth].entries.items);
            free(prover->root[depth].by_digit.items);
        }
        search_free(prover->search);
        search_free(prover->general);
        free(prover->pool.items);
        free(prover->cores.entries);
        free(prover->at_root.slots);
    }
    if (deepening)
        arena_free(&deepening->arena);
}

/* A change that the slice cuts short is done again in the next, with what was learned meanwhile. */
static void work(void *job, size_t index) {
    Deepening *deepening = job;
    Worker *worker = deepening->workers[index];
    Prover *prover = &worker->prover;
    if (deepening->log.room && !prover->log)
        start_sharing(prover, &deepening->log);
    if (!worker->has_root)
        open_root(prover);
    worker->has_root |= !prover->budget.spent;
    while (!prover->budget.spent && !prover->has_found) {
        if (worker->in_hand == NONE && !deepening->has_found)
            worker->in_hand = deepening->next_change++;
        if (worker->in_hand != NONE && worker->in_hand < deepening->change_count)
            prove_change(prover, deepening->changes[worker->in_hand]);
        bool is_past_end = worker->in_hand == NONE || worker->in_hand >= deepening->change_count;
        if (is_past_end || (!prover->budget.spent && !prover->has_found))
            worker->in_hand = NONE;
        if (is_past_end)
            return;
    }
    if (prover->has_found)
        deepening->has_found = true;
}

/* Returns the steps that the busiest worker took. */
static uint64_t run_workers(Deepening *deepening, uint64_t steps, Budget *budget) {
    uint64_t most = 0;
    for (int i = 0; i < deepening->worker_count; i++)
        deepening->workers[i]->prover.budget = budget_slice(budget, steps);
    if (deepening->worker_count == 1)
        work(deepening, 0);
    else
        run_parts(deepening->options, work, deepening, (size_t)deepening->worker_count);
    for (int i = 0; i < deepening->worker_count; i++) {
        const Prover *prover = &deepening->workers[i]->prover;
        budget_merge(budget, &prover->budget);
        most = prover->budget.steps > most ? prover->budget.steps : most;
        if (prover->has_found)
            offer_pattern(deepening->repair, prover->good, prover->solution);
    }
    return most;
}

/* Whether the earliest change that is still in hand has given a good pattern. */
static bool has_first_pattern(const Deepening *deepening) {
    const Worker *earliest = NULL;
    for (int i = 0; i < deepening->worker_count; i++) {
        const Worker *worker = deepening->workers[i];
        if ((worker->in_hand != NONE || worker->prover.has_found) &&
            (!earliest || worker->in_hand < earliest->in_hand))
            earliest = worker;
    }
    return earliest && earliest->prover.has_found;
}

static bool is_level_ruled_out(const Deepening *deepening) {
    bool any_has_root = false;
    for (int i = 0; i < deepening->worker_count; i++) {
        if (deepening->workers[i]->in_hand != NONE)
            return false;
        any_has_root |= deepening->workers[i]->has_root;
    }
    return any_has_root && deepening->next_change >= deepening->change_count;
}

static void start_next_level(Deepening *deepening) {
    deepening->repair->lower_bound = ++deepening->level;
    deepening->change_count = list_first_changes(deepening->repair, deepening->changes);
    deepening->next_change = 0;
    for (int i = 0; i < deepening->worker_count; i++) {
        deepening->workers[i]->has_root = false;
        deepen_root(&deepening->workers[i]->prover);
    }
}

bool deepening_advance(Deepening *deepening, uint64_t steps, Budget *budget) {
    int threads = steps < LEAST_STEPS_FOR_THREADS || !deepening->level
                      ? 1
                      : smaller(deepening->options->threads, MOST_PROVERS);
    while (deepening->worker_count < threads)
        if (!add_worker(deepening))
            return budget_fail(budget);
    if (threads > 1 && !deepening->log.room &&
        !log_open(&deepening->log, (int)deepening->repair->size, &deepening->arena))
        return budget_fail(budget);
    for (uint64_t taken = 0; taken < steps && !budget->spent;) {
        taken += run_workers(deepening, steps - taken, budget);
        if (has_first_pattern(deepening))
            return true;
        if (!is_level_ruled_out(deepening))
            break;
        start_next_level(deepening);
    }
    return false;
}

void visit_good_patterns(Repair *repair, PatternVisitor *visit, void *context, Budget *budget) {
    Deepening *deepening = deepening_new(repair, NULL);
    if (!deepening) {
        budget_fail(budget);
        return;
    }
    Prover *prover = &deepening->workers[0]->prover;
    prover->visit = visit;
    prover->context = context;
    prover->root->changes = repair->cost;
    prover->budget = budget_slice(budget, UINT64_MAX);
    deepening->change_count = list_first_changes(repair, deepening->changes);
    work(deepening, 0);
    budget_merge(budget, &prover->budget);
    deepening_free(deepening);
}
