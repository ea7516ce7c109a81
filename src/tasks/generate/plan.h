/* A checked request, and what each of its puzzles is to be. The plan does not depend on the seed,
 * so two seeds give two versions of one sheet. */
#ifndef DPZ_PLAN_H
#define DPZ_PLAN_H

#include "tasks/generate/maker.h"

enum { MOST_BLANK_COUNTS = 8 }; /* that are tried for one recipe */

/* A run of puzzles of one recipe, with as many blanks and as long an explanation. */
typedef struct {
    int recipe, level, blanks, steps;
    uint64_t count;
} Target;

typedef struct {
    const dpz_options *options;
    uint64_t count;
    bool is_lesson;
    Message fault;         /* of the last recipe of a lesson that was left out */
    Recipes recipes;       /* none for a pattern */
    LIST(Target) targets;  /* easiest first; none for a plain request */
    uint64_t steps_before; /* that checking took */
} Plan;

/* False if the result was refused or stopped. Either way the plan must be freed. */
bool plan_make(Plan *plan, const dpz_options *options, dpz_result *result);
void plan_free(Plan *plan);

int target_at(const Plan *plan, uint64_t index);

/* For a plain request, the target does not matter. */
Order order_for(const Plan *plan, int target);

#endif
