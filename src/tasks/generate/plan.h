/* A checked request, and what each puzzle of a sheet is to be. The plan does not depend on the
 * seed, so two seeds give two versions of one sheet. */
#ifndef DPZ_PLAN_H
#define DPZ_PLAN_H

#include "tasks/generate/recipe.h"

/* A run of puzzles of one recipe. */
typedef struct {
    Recipe recipe;
    uint64_t count;
} Share;

typedef struct {
    const dpz_options *options;
    uint64_t count;     /* on one sheet */
    LIST(Share) shares; /* easiest first */
} Plan;

/* False if the result was refused or stopped. Either way its shares must be freed. */
bool plan_make(Plan *plan, const dpz_options *options, dpz_result *result);

int share_at(const Plan *plan, uint64_t index);

/* For a request that gave no puzzle. It names the options that could be changed. */
bool refuse_request(const dpz_options *options, dpz_result *result);

/* Adds a line for each kind that is named, and that the year has not met. */
void warn_of_new_kinds(const dpz_options *options, Text *notes);

#endif
