/* The equations that one thread finds serve the others too. They pass through a log that only
 * grows, so no lock is needed. */
#include "tasks/repair/prover.h"

#include <string.h>

enum { MOST_LOG_BYTES = 1 << 22 };

bool log_open(Log *log, int equation_size, Arena *arena) {
    log->room = MOST_LOG_BYTES / equation_size;
    log->equations = arena_take(arena, MOST_LOG_BYTES);
    log->is_written = ARENA_ARRAY(arena, atomic_bool, log->room);
    return !arena->failed;
}

/* False if it may have been there before. */
static bool note_at_root(Prover *prover, const uint8_t *equation) {
    uint64_t hash = 0;
    for (int cell = 0; cell < prover->size; cell++)
        hash = hash * 31 + equation[cell];
    hash = hash_with(0, hash);
    return !set_has(&prover->at_root, hash) &&
           (set_add(&prover->at_root, hash) || budget_fail(&prover->budget));
}

void share_equation(Prover *prover, const uint8_t *equation) {
    Log *log = prover->log;
    if (!log || !note_at_root(prover, equation) || log->count >= log->room)
        return;
    int index = log->count++;
    if (index < log->room) {
        memcpy(log->equations + (size_t)index * (size_t)prover->size, equation,
               (size_t)prover->size);
        log->is_written[index] = true;
    }
}

void start_sharing(Prover *prover, Log *log) {
    prover->log = log;
    for (int i = 0; i < prover->root->entries.count; i++)
        share_equation(prover, prover->pool.items + prover->root->entries.items[i].equation);
}

const uint8_t *next_shared_equation(Prover *prover) {
    const Log *log = prover->log;
    while (log && prover->read_of_log < log->room && log->is_written[prover->read_of_log]) {
        const uint8_t *equation =
            log->equations + (size_t)prover->read_of_log++ * (size_t)prover->size;
        if (note_at_root(prover, equation))
            return equation;
    }
    return NULL;
}
