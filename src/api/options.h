/* The options, as the rest of the library sees them. */
#ifndef DPZ_OPTIONS_H
#define DPZ_OPTIONS_H

#include "base/budget.h"
#include "words/errors.h"

struct dpz_options {
    uint64_t most_steps;
    dpz_progress *progress;
    void *context;
    Voice voice;

    /* reading */
    Text classes; /* as they would stand in braces */
    Text blanks, cards;
    uint64_t base;
    bool lone_zero, exclusive, distinct, fractions;

    /* solve */
    uint64_t limit, largest, smallest;

    /* repair and minimize */
    bool reveal_only;
    Text answer;
    LIST(int) locks;

    /* generate */
    Text kind, like;
    LIST(int) digits;
    uint64_t level, seed;

    /* sheet */
    Text title;
    bool latex, worked;
};

const dpz_options *options_or_defaults(const dpz_options *options);

/* The defaults, in another voice. They need no freeing. */
dpz_options defaults_in(Voice voice);

Reporter reporter_for(const dpz_options *options, dpz_error *error);

Budget budget_from(const dpz_options *options);

#endif
