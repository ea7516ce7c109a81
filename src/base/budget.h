/* How much work may be done. The library reads no clock: the caller's callback may. */
#ifndef DPZ_BUDGET_H
#define DPZ_BUDGET_H

#include "digitpuzzle/digitpuzzle.h"

typedef struct {
    uint64_t steps, next_check;
    uint64_t most_steps;
    uint64_t pause_at; /* a nearer limit for one attempt, after which work may go on */
    dpz_progress *progress;
    void *context;
    bool spent;        /* the steps ran out, the callback cancelled, or one of these two */
    const char *limit; /* the library's own that was reached, as dpz_result_limit words it */
    bool failed;       /* memory ran out, which ends the work too */
} Budget;

Budget budget_from(const dpz_options *options);
bool budget_check(Budget *budget);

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

#define MEMORY_LIMIT "its memory limit was reached"
#define SIZE_LIMIT "a power or a prime is past the size that can be checked"
#define DEPTH_LIMIT "its depth limit was reached"

/* Ends the work at one of those limits, and returns false. */
static inline bool budget_give_up(Budget *budget, const char *limit) {
    budget->limit = limit;
    budget->spent = true;
    budget->next_check = 0;
    return false;
}

/* Limits the work from here to `steps`, until the next call. NO_PAUSE lifts the limit. */
#define NO_PAUSE (UINT64_MAX / 2)
void budget_pause_after(Budget *budget, uint64_t steps);

#endif
