/* A puzzle as a person sees it: a network of constraints between the numbers that are written. */
#ifndef DPZ_NETWORK_H
#define DPZ_NETWORK_H

#include "model/bounds.h"
#include "model/exact.h"

/* Longer numbers do not fit 64 bits, and are not reasoned about by size. */
enum { MOST_SIZED_DIGITS = 18, MOST_SIZED_HEX_DIGITS = 15, MOST_SIZED_IN_ANY_BASE = 13 };

typedef struct {
    Number cells;
    int equation;
} Quantity;

/* An equation that is no plain sum or product is only reasoned about as a whole. */
typedef struct {
    const Equation *equation;
    Formula formula;
    Exact *exact;
    Range *ranges;
} Whole;

/* What a rule works on: a relation of the model, or one of three things that a person sees too. */
typedef enum {
    CONSTRAINT_RULES,      /* the puzzle's own rules, for every cell */
    CONSTRAINT_ZERO,       /* x is a digit of b that has no row */
    CONSTRAINT_BRING_DOWN, /* digit x of the dividend comes down as y, or is 0 if y is empty */
    CONSTRAINT_SUM,        /* the addends come to 0; a number alone on its side has the sign -1 */
    CONSTRAINT_TIMES,      /* x y + rest = z */
    CONSTRAINT_LESS,       /* x < y */
    CONSTRAINT_GENERAL
} ConstraintKind;

typedef struct {
    ConstraintKind kind;
    Part x, y, z, rest;
    Addend *addends;
    int addend_count;
    int width, first_carry; /* a sum has a carry into each column, and one out of the last */
    int result;             /* the addend that stands alone, or NONE */
    int first_limit;        /* it has two limits on each of its numbers */
    int places;             /* a sum's columns after the decimal point */
    bool without_points;    /* it holds for the digits of decimals, read as whole numbers */
    bool subtracts;         /* on paper */
    const Whole *whole;
} Constraint;

typedef struct Link {
    int constraint;
    const struct Link *next;
} Link;

typedef struct {
    Arena arena;
    const Puzzle *puzzle;
    Quantity *quantities;
    int quantity_count, carry_count, limit_count, sized_digits;
    LIST(Constraint) constraints;
    int *quantity_of;   /* by cell */
    int *twin;          /* by cell: the next cell of its letter, round in a ring */
    const Link **links; /* by quantity: the constraints that it is in */
    Digits *by_rules;   /* by cell */
} Network;

static inline int quantity_of(const Network *network, Part part) {
    return network->quantity_of[part.cells.first];
}

static inline const Equation *equation_with(const Network *network, Part part) {
    return &network->puzzle->equations[network->quantities[quantity_of(network, part)].equation];
}

/* Conditions alone are no reason to say which equation a step is about. */
static inline bool needs_its_number(const Network *network, const Equation *equation) {
    return network->puzzle->equation_count > 1 && equation != only_calculation(network->puzzle);
}

static inline bool takes_card(const Network *network, int cell) {
    const Puzzle *puzzle = network->puzzle;
    return puzzle->rules.cards.count &&
           takes_a_card(
               puzzle, &puzzle->equations[network->quantities[network->quantity_of[cell]].equation],
               cell);
}

/* For a − b = c, the carries of b + c = a are the borrows. */
static inline bool borrows(const Constraint *sum) {
    return sum->subtracts && sum->addend_count <= 3 && sum->result != NONE;
}

/* False when memory runs out. Either way it must be freed. */
bool network_build(Network *network, const Puzzle *puzzle);
void network_free(Network *network);

#endif
