/* The equations of a figure, as sums and products of whole numbers that each lie within bounds.
 *
 * A system is made once for a puzzle, and loaded with some clues before each search. Whatever
 * happens after that is recorded, so that a choice can be taken back. */
#ifndef DPZ_SYSTEM_H
#define DPZ_SYSTEM_H

#include "base/interval.h"
#include "model/exact.h"
#include "puzzle/board.h"
#include "search/search.h"

/* No result along the way may be larger, so that the sum of a whole run cannot overflow. */
#define MOST_PARTIAL INT64_C(100000000000000000)

typedef struct {
    Interval bounds;
    int last_use;     /* or NONE */
    int tiles;        /* how many of its value it takes */
    int64_t failures; /* of its constraints, which make it a good one to choose */
    int square;       /* the first that holds it, or NONE for a result along the way */
    bool is_box;      /* that the rule `distinct` is about */
} SquareVariable;

/* A variable in a constraint. */
typedef struct {
    int variable;
    int64_t factor;
    int constraint, earlier_use;
} Use;

/* A constraint's uses times their factors add up to `total`. In a product, the first two make the
 * third. */
typedef struct {
    int first, count;
    int64_t total;
    bool is_product, is_derived, is_queued;
    int next_queued;
} SquareConstraint;

typedef struct {
    int variable;
    Interval before;
} Narrowing;

typedef struct {
    int variables, uses, constraints, changes;
} Moment;

/* Gets the values by square. Returns false to stop the search. */
typedef bool ValueVisitor(void *context, const int64_t *values);

typedef struct {
    const Puzzle *puzzle;
    const Board *board;
    Budget *budget;
    Arena arena;
    LIST(SquareVariable) variables;
    LIST(Use) uses;
    LIST(SquareConstraint) constraints;
    LIST(Narrowing) changes;
    int first_queued, last_queued;
    int *stock;       /* by tile: how many are left, at the first of those with one number */
    int *variable_of; /* by square, or NONE */
    int *first_with;  /* by square: the first with its letter, or itself */
    int only_run;     /* that is loaded, or NONE for all */
    int chosen_count; /* the variables that stand for squares, which come first */
    bool has_conflict;

    /* What follows the figure: see conditions.c. */
    Formula formula;
    Exact *exact;
    int *slots;      /* by slot of the formula: its variable, or NONE */
    int *square_of;  /* by cell: the square whose digit it has, or NONE */
    uint8_t *digits; /* by cell */
    const Goal *goal;
    int numerator, denominator; /* the variables of its answer, or NONE */

    /* Of a search. */
    Random *random; /* for the order of values; NULL for rising */
    int64_t *values;
    ValueVisitor *visit;
    void *context;
    bool halted;
} System;

/* load.c. A lack of memory fails the budget. `goal` is as for search_new_for_goal, or NULL. */
bool system_open(System *system, const Puzzle *puzzle, const Goal *goal, Budget *budget);
void system_close(System *system);
/* `clues` are by square, with NO_VALUE for a box. With a run in place of NONE, only that counts. */
void system_load(System *system, const int64_t *clues, int run);
/* With the puzzle's own clues, and what a player has entered. */
void load_as_played(System *system);
/* Narrows what a square may hold, until the next load. */
void system_limit(System *system, int square, Interval bounds);
/* For a run whose missing signs have all been chosen. */
void post_run(System *system, const Run *run);

/* branch.c: visits the solutions, once for each load, and returns how many. `visit` may be NULL. */
uint64_t system_run(System *system, ValueVisitor *visit, void *context);
/* Looks for up to `most`, and copies the first to `values` unless that is NULL. */
int system_first(System *system, int most, int64_t *values);

/* constraints.c. A conflict, or a spent budget, shows in `has_conflict`. */
int add_variable(System *system, Interval bounds);
void add_use(System *system, int variable, int64_t factor);
/* Each makes a constraint of the uses since the last. */
void post_sum(System *system, int64_t total);
void post_product(System *system, int left, int right, int product);
void narrow(System *system, int index, int64_t least, int64_t most);
void queue_all(System *system);
/* Narrows until nothing changes. False if it broke off, because the bounds only creep. */
bool propagate(System *system);
Moment moment_of(const System *system);
void go_back(System *system, Moment moment);

static inline Interval bounds_in(const System *system, int variable) {
    return system->variables.items[variable].bounds;
}

static inline double magnitude_of(Interval bounds) {
    return (double)(bounds.most > -bounds.least ? bounds.most : -bounds.least);
}

/* eliminate.c: adds what follows from the sums taken together. */
void eliminate(System *system);

/* conditions.c */
void open_conditions(System *system);
/* Adds those relations that fit a system. The others wait for holds_conditions. */
void post_conditions(System *system);
/* Sets `digits` from `values`. */
void spell_values(System *system);
bool holds_conditions(System *system);

#endif
