/* A long list of puzzles, as a series. Its work is cut into numbered parts, each of which finds its
 * own puzzles. Threads take runs of parts, and the finds come out in the order of the parts. */
#ifndef DPZ_LISTING_H
#define DPZ_LISTING_H

#include "puzzle/puzzle.h"
#include "tasks/options.h"
#include "tasks/series.h"

typedef struct Listing Listing;

/* A good puzzle, in the few bytes that it can wait in. Its list gives the first three a meaning. */
typedef struct {
    uint64_t key;
    const void *detail;
    size_t detail_size;
    const char *solution;
    int level;
} Find;

/* What one run of parts has found. */
typedef struct {
    const Listing *listing;
    Budget budget;
    Text found; /* each Find, and then its detail and its solution */
    uint64_t count;
} Finds;

struct Listing {
    dpz_series base;
    const dpz_options *options;
    Arena arena; /* holds the listing too */
    uint64_t part_count;
    void (*work)(const Listing *listing, uint64_t part, Finds *finds);
    Puzzle *(*build)(const Listing *listing, const Find *find); /* NULL when memory runs out */

    Budget budget;
    Finds *runs;
    size_t run_count, run_in_hand, offset_in_hand;
    uint64_t first_part, next_part, parts_a_run, given;
    bool has_ended;
};

/* Makes a struct of `size` bytes that starts with a Listing. Set its parts and functions. */
Listing *listing_new(size_t size, const dpz_options *options);

/* Hands the listing over as a series if `status` is DPZ_OK and no memory ran out, or else frees it.
 */
dpz_status listing_finish(Listing *listing, dpz_status status, dpz_series **series,
                          Reporter reporter);

/* Takes a good puzzle, unless its level is not wanted. False when the work must stop. */
bool finds_add(Finds *finds, Find find);

#endif
