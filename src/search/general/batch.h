/* Finishes a node by trying all that is left of it, hundreds of assignments at a time. That prunes
 * less than narrowing does, but an assignment costs a hundredth as much.
 *
 * Variables are taken from the right, a *level* each. One equation leads. With the digits that are
 * still unknown taken as 0, its two sides must agree in as many last places as are known. A digit
 * that is only added to it is then read off their difference, and not tried.
 *
 *   batch_plan.c  orders the variables, proves that doubles are exact, and estimates the work
 *   batch.c       adds a digit to each assignment, and hands the solutions on
 *   lanes.c       works the formula out for all of them, on the widest vectors that there are */
#ifndef DPZ_BATCH_H
#define DPZ_BATCH_H

#include "search/general/general.h"

enum { MOST_LANES = 384, MOST_LEVELS = 16, MOST_BATCH_SLOTS = 64, MOST_BATCH_RADIX = 12 };
enum { BITS_A_DIGIT = 4, DIGITS_A_WORD = 8, MISSES_SHIFT = 2 * MOST_BATCH_RADIX };

/* An assignment in each lane. */
typedef struct {
    uint32_t digits[2][MOST_LANES]; /* by level */
    uint32_t used[MOST_LANES]; /* a bit for each letter's digit, one for each card, and a count of
                                  missed wishes */
    double difference[MOST_LANES]; /* of the leading equation */
    int count;
} Lanes;

typedef struct {
    int variable;
    Digits digits, wish;
    uint32_t first; /* digit to try */
    uint32_t takes; /* of `used`, for the digit 0 */
    double weight;  /* in the difference, if it is only added to it; or 0 */
    /* If it is read off: the difference over `unit`, times `factor`, ends in its digit. */
    double unit, factor;

    /* What follows it. */
    uint64_t relations; /* a bit for each to work out */
    bool renews_difference;
    double modulus; /* that must divide the difference, or 0 */
    Range range;    /* that must hold it */
} Level;

/* What does not depend on the node. The sets have a bit for each variable or relation. */
typedef struct {
    uint64_t reads;   /* variables, by way of other relations too */
    uint64_t sources; /* itself, and the relations that it needs */
    bool defines, is_test;
} RelationFacts;

typedef struct {
    int place;        /* the lowest that it affects in the leading equation */
    double weight;    /* as in Level */
    bool comes_first; /* the leading equation says nothing until it is known */
} VariableFacts;

typedef struct Batch Batch;
typedef void Sifter(const Batch *batch, const Level *level, Lanes *lanes);

struct Batch {
    General *general;
    int leader; /* a relation, or NONE */
    RelationFacts relations[MOST_BATCH_SLOTS];
    VariableFacts variables[MOST_BATCH_SLOTS];
    int order[MOST_BATCH_SLOTS];
    Sifter *sift;

    /* For the node in hand. */
    const Node *node;
    Level levels[MOST_LEVELS];
    int level_count;
    int level_of[MOST_BATCH_SLOTS]; /* by variable, or NONE */
    double known[MOST_BATCH_SLOTS]; /* by slot: a number without its open digits */
};

/* batch_plan.c. NULL if the formula has what lanes cannot work out. */
Batch *batch_new(General *general);
/* False if doubles might not be exact, or it would take more than so many assignments. */
bool batch_plan(Batch *batch, const Node *node, double most_work);

/* batch.c: returns the count of solutions, after a plan. */
uint64_t batch_run(Batch *batch);

/* lanes.c: those that this processor can run, the fastest first. Each reads off the level's digit
 * if it can be, and then drops the lanes that fail. */
enum { MOST_SIFTERS = 3 };
int list_sifters(Sifter *sifters[MOST_SIFTERS]);

#endif
