/* The two lists: every good sum of some words, and every good puzzle with few clues. */
#ifndef DPZ_COMPOSE_H
#define DPZ_COMPOSE_H

#include "tasks/compose/listing.h"

typedef struct {
    const char *text; /* as a canonical line has it */
    const uint32_t *letters;
    int length;
    int64_t value; /* or NONE */
} Word;

typedef struct {
    Listing listing;
    int radix, longest; /* a word must suit these */
    const struct WordTerm *addends, *totals;
    int addend_count, total_count;
    Span terms;
    bool has_values;
} Composer;

/* NULL when memory runs out. It is handed over or freed by listing_finish. */
Composer *composer_new(const dpz_options *options);

/* The words must live in its arena, and all have a value or none. `total` may be NULL. */
dpz_status composer_take_words(Composer *composer, const Word *words, int count, const Word *total,
                               Reporter reporter);

/* discover.c: as dpz_discover. */
dpz_status discover_puzzles(const dpz_options *options, dpz_series **series, Reporter reporter);

#endif
