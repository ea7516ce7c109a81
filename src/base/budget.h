/* How much work may be done. The library reads no clock: the caller's callback may. */
#ifndef DPZ_BUDGET_H
#define DPZ_BUDGET_H

#include "digitpuzzle/digitpuzzle.h"

/* The library's own limits. */
typedef enum {
    NO_LIMIT,
    MEMORY_LIMIT,
    SIZE_LIMIT,
    DEPTH_LIMIT,
    PARTIAL_RESULT_LIMIT,
    NUMBER_LIMIT,
    BOX_LIMIT,
    EXACTNESS_LIMIT
} Limit;

typedef struct {
    uint64_t steps, next_check;
    uint64_t most_steps;
    uint64_t pause_at; /* a nearer limit for one attempt, after which work may go on */
    dpz_progress *progress;
    void *context;
    bool spent;  /* the steps ran out, the callback cancelled, or one of these two */
    Limit limit; /* that was reached */
    bool failed; /* memory ran out, which ends the work too */
} Budget;

Budget budget_of(uint64_t most_steps, dpz_progress *progress, void *context);
bool budget_check(Budget *budget);

/* A budget for a part of the work, which may run beside others, and its return. If a slice only
 * comes to the end of its own steps, the whole is not spent. */
Budget budget_slice(const Budget *whole, uint64_t steps);
void budget_merge(Budget *whole, const Budget *slice);

/* Counts work. False when it must stop. */
static inline bool budget_spend(Budget *budget, uint64_t steps) {
    budget->steps += steps;
    return budget->steps < budget->next_check || budget_check(budget);
}

/* Records that memory ran out, and returns false. */
static inline bool budget_fail(Budget *budget) {
    budget->failed = budget->spent = true;
    budget->next_check = 0;
    return false;
}

/* Ends the work at one of the library's own limits, and returns false. */
static inline bool budget_give_up(Budget *budget, Limit limit) {
    budget->limit = limit;
    budget->spent = true;
    budget->next_check = 0;
    return false;
}

/* Limits the work from here to `steps`, until the next call. NO_PAUSE lifts the limit. */
#define NO_PAUSE (UINT64_MAX / 2)
void budget_pause_after(Budget *budget, uint64_t steps);

#endif
