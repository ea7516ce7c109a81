/* Solves a figure as a person would, a square at a time. The same steps tell and grade it. */
#ifndef DPZ_FIGURE_STEPS_H
#define DPZ_FIGURE_STEPS_H

#include "tasks/figure/figure.h"

enum { MOST_WAYS = 12 }; /* to fill one run, that a person would list */

/* times x n + plus */
typedef struct {
    double times, plus;
    int run; /* that gave it, or NONE */
    bool is_set, is_needed;
} SquareLinear;

typedef struct {
    int64_t *values; /* by square, for one way after another */
    int count;       /* one more than MOST_WAYS if there are too many */
} Ways;

typedef struct {
    System *system;
    const Puzzle *puzzle;
    const Board *board;
    Arena arena;
    int64_t *known, *before_case;
    int known_count;
    int *idle_at,
        *idle_before_case; /* by run: a mark of what was known when it last gave nothing */
    Ways ways, cases;
    SquareLinear *forms; /* by square */
    int *order;          /* the squares that have one, as they got it */
    int most_level, level;
    bool has_failed;
    dpz_result *result; /* NULL while nothing is to be told */
    int depth;
} Reasoner;

void learn(Reasoner *reasoner, int square, int64_t value);

static inline int64_t *way_at(const Reasoner *reasoner, const Ways *ways, int index) {
    return ways->values + (ptrdiff_t)index * reasoner->board->square_count;
}

/* A missing sign is what `values` has for it, if that is known. */
static inline Sign sign_of_member(const Member *member, const int64_t *values) {
    bool is_filled = member->sign == SIGN_MISSING && values[member->sign_square] != NO_VALUE;
    return is_filled ? gap_signs[values[member->sign_square]] : member->sign;
}

/* algebra.c: calls one square n, and follows it round to an equation for n. It takes at most so
 * many runs, and returns false if it finds no such step. */
bool step_by_algebra(Reasoner *reasoner, int most_runs);

/* words.c. The texts last as long as the result. */
const char *name_of_square(Reasoner *reasoner, int square);
const char *name_of_run(Reasoner *reasoner, int run);
/* `values` fill it, where they are known. With `uses_forms`, so do the forms. */
const char *text_of_run(Reasoner *reasoner, int run, const int64_t *values, bool uses_forms);
const char *text_of_form(Reasoner *reasoner, SquareLinear form);
/* The calculation that gives the one open square of a run, or else only its value. */
const char *working_for(Reasoner *reasoner, int run, int square, int64_t value);
/* What limits the ways of a run besides its arithmetic, as "with numbers from 1 to 9". */
const char *text_of_limits(Reasoner *reasoner);
/* As "3 × 4 = 12 or 4 × 3 = 12". */
const char *text_of_ways(Reasoner *reasoner, int run, const Ways *ways);
/* As "row 1, column 3 is 4", for each square that `values` has and that is not yet known. */
const char *text_of_news(Reasoner *reasoner, const int64_t *values);
/* Adds a step that reads a run, or NONE. `values` has what it settles, or is NULL. */
void tell(Reasoner *reasoner, const char *rule, int run, const int64_t *values, Value sentence);

#endif
