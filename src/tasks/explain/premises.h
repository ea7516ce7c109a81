/* Single facts, and which of them a step rests on. */
#ifndef DPZ_PREMISES_H
#define DPZ_PREMISES_H

#include "tasks/explain/deduce.h"

/* A step does without the earlier kinds first: digits are easier to use than a limit, and what is
 * taken can be seen on the grid. */
typedef enum { FACT_LEAST, FACT_MOST, FACT_CARRY, FACT_DIGITS, FACT_TAKEN } FactKind;

typedef struct Fact {
    FactKind kind;
    int index;     /* of the quantity, the carry or the cell; a letter goes by its first cell */
    Digits digits; /* that the cell may hold, or that are taken from it */
    Interval bounds;
} Fact;

typedef struct FactList {
    LIST(Fact) list;
    bool failed;
} FactList;

/* One step, cut down to what it needs. */
typedef struct {
    Deducer *deducer;
    Facts start; /* what the puzzle itself shows */
    Facts grid;  /* that, and the cells that are filled in before the step */
    bool *involved;
    FactList findings; /* the caller's: what the step must still show */
    FactList premises;
    Facts before, after; /* the grid with the premises, and what the step makes of that */
} Argument;

/* A failure shows in the network's arena. */
Argument argument_new(Deducer *deducer);
void argument_free(Argument *argument);

/* Lists as the findings all that differs between the two. */
void list_changes(Argument *argument, const Step *step, const Facts *before, const Facts *after);

/* Picks from `before` so few premises that none can be dropped, unless the budget is spent. */
void find_premises(Argument *argument, const Step *step, const Facts *before, const Facts *after);

/* Whether it is the carry into the column of a step that adds one. */
bool is_carry_in(const Network *network, const Step *step, const Fact *fact);

#endif
