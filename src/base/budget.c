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

Budget budget_share(const Budget *whole) {
    bool has_steps = !whole->spent && whole->steps < whole->most_steps;
    return budget_of(has_steps ? whole->most_steps - whole->steps : 0, whole->progress,
                     whole->context);
}

void budget_join(Budget *whole, const Budget *part) {
    whole->steps += part->steps;
    whole->spent |= part->spent;
    whole->failed |= part->failed;
    whole->limit = part->limit ? part->limit : whole->limit;
    schedule_check(whole);
}
