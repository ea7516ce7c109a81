#include "base/budget.h"

enum { STEPS_BETWEEN_CALLS = 1 << 15 }; /* about a millisecond */

static void schedule_check(Budget *budget) {
    uint64_t next = budget->steps + STEPS_BETWEEN_CALLS - budget->steps % STEPS_BETWEEN_CALLS;
    next = next < budget->most_steps ? next : budget->most_steps;
    next = next < budget->pause_at ? next : budget->pause_at;
    budget->next_check = budget->spent ? 0 : next;
}

Budget budget_of(uint64_t most_steps, dpz_progress *progress, void *context) {
    Budget budget = {
        .most_steps = most_steps, .pause_at = NO_PAUSE, .progress = progress, .context = context};
    schedule_check(&budget);
    return budget;
}

bool budget_check(Budget *budget) {
    budget->spent = budget->spent || budget->steps >= budget->most_steps ||
                    (budget->progress && !budget->progress(budget->context, budget->steps));
    schedule_check(budget);
    return !budget->spent && budget->steps < budget->pause_at;
}

void budget_pause_after(Budget *budget, uint64_t steps) {
    budget->pause_at = budget->steps + steps;
    if (budget->pause_at < budget->next_check)
        budget->next_check = budget->pause_at;
}

Budget budget_slice(const Budget *whole, uint64_t steps) {
    uint64_t left =
        !whole->spent && whole->steps < whole->most_steps ? whole->most_steps - whole->steps : 0;
    return budget_of(steps < left ? steps : left, whole->progress, whole->context);
}

void budget_merge(Budget *whole, const Budget *slice) {
    whole->steps += slice->steps;
    whole->failed |= slice->failed;
    whole->limit = slice->limit ? slice->limit : whole->limit;
    whole->spent |=
        slice->failed || slice->limit ||
        (slice->spent && (slice->steps < slice->most_steps || whole->steps >= whole->most_steps));
    schedule_check(whole);
}
