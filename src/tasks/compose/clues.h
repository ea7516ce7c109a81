/* Finds the good puzzles of one layout whose clues are of the sort that is asked for. */
#ifndef DPZ_CLUES_H
#define DPZ_CLUES_H

#include "search/search.h"
#include "tasks/compose/listing.h"

/* Some equations that fit a pattern, as offsets into the pool. */
typedef struct {
    LIST(int) offsets;
    bool is_complete;
} Fits;

typedef struct {
    const dpz_options *options;
    Finds *finds;
    uint64_t layout_index;
    Puzzle *layout;
    Search *search;
    int size;           /* in cells */
    Digits *pattern;    /* what each cell may hold */
    LIST(uint8_t) pool; /* of equations, a digit for each cell */
    bool has_stopped;
} Hunt;

/* A hunt starts with an opening, from 0 up to the count for its sort. */
uint64_t count_openings(const dpz_options *options, int most_cells);
void hunt_for_clues(Hunt *hunt, uint64_t opening);

#endif
