/* A puzzle's equations, lowered to small relations between whole numbers. The general engine,
 * the bounds and the exact check work on these alone. Methods that need the equation's own shape,
 * such as the lookup, missing signs and worked steps, read its tree too.
 *
 * A decimal is its digits and a scale, a fraction is cross-multiplied, and a chain is several
 * relations over the same cells. */
#ifndef DPZ_MODEL_H
#define DPZ_MODEL_H

#include "puzzle/puzzle.h"

typedef enum {
    PART_WHOLE, /* a number of the puzzle */
    PART_BOX,   /* likewise, within Formula.box_range */
    PART_TOP,   /* of the fraction that a box spells under `any-number` */
    PART_BOTTOM,
    PART_DIGIT,
    PART_START,     /* its first digits */
    PART_LEFT_OVER, /* the same, seen as what a subtraction leaves */
    PART_CONSTANT,
    PART_AUXILIARY /* has no cells: the first relation with it as `z` gives its value */
} PartKind;

/* A whole number in a relation. One that is zeroed is the number 0. */
typedef struct {
    Number cells;
    PartKind kind;
    int slot;   /* where a formula's users keep its value; 0 is for the number 0 */
    int detail; /* a constant's value, or the first cell of the row that leaves a PART_LEFT_OVER */
} Part;

/* sign x part x radix^shift */
typedef struct {
    Part part;
    int shift, sign;
} Addend;

typedef enum {
    RELATION_SUM,       /* z = the sum of the addends */
    RELATION_TIMES,     /* z = x y + rest */
    RELATION_QUOTIENT,  /* z = x / y, exactly */
    RELATION_REMAINDER, /* z = x mod y, where y > 0 */
    RELATION_POWER,     /* z = x^y, where y >= 0 */
    RELATION_ROOT,      /* z^y = x, where z >= 0 and y is a constant */
    RELATION_FACTORIAL, /* z = x!, where x >= 0 */
    RELATION_DIGITS,    /* z = the sum of the digits of x */
    RELATION_SAME,      /* z = x: a digit that is brought down, or that is 0 */
    RELATION_LESS,      /* x < y */
    RELATION_NONZERO,   /* x */
    RELATION_PRIME      /* x */
} RelationKind;

typedef struct {
    RelationKind kind;
    Part x, y, z, rest;
    Addend *addends;
    int addend_count;
} Relation;

/* Relations in an order in which each auxiliary number is given before it is used. */
typedef struct {
    Relation *relations;
    int count, slot_count;
    int radix;
    Number cells;
    Span box_range;
} Formula;

/* The functions below take their memory from the arena, in which a failure shows. */

/* For `count` equations that follow each other. A question among them limits nothing. */
Formula lower_equations(const Puzzle *puzzle, const Equation *first, int count, Arena *arena);

/* The same, for equations that end in the question. The last relation then has its value as y / x,
 * and a solution for which it has none is ruled out. */
Formula lower_with_question(const Puzzle *puzzle, const Equation *first, Arena *arena);

/* Likewise for the value of one part of an equation. */
Formula lower_node_alone(const Puzzle *puzzle, const Expr *node, Arena *arena);

static inline const Relation *answer_in(const Formula *formula) {
    return &formula->relations[formula->count - 1];
}

/* For one equation in base 10 with only + - x / and whole numbers: its divisions are multiplied
 * out, so that its last relation says that a polynomial in its numbers is 0. */
bool has_polynomial(const Puzzle *puzzle, const Equation *equation);
Formula lower_to_polynomial(const Puzzle *puzzle, const Equation *equation, Arena *arena);

/* Whether it says only that some numbers of the puzzle add up to 0. */
static inline bool is_plain_sum(const Formula *formula) {
    return formula->count == 1 && formula->relations->kind == RELATION_SUM;
}

/* Whether it is a x b + remainder = c in whole numbers of base 10 that do not start with 0, with or
 * without its working. */
bool is_plain_product(const Puzzle *puzzle, const Equation *equation);

static inline bool is_definition(const Relation *relation) {
    return relation->z.kind == PART_AUXILIARY;
}

/* The parts of a relation, by an index below part_count. */
static inline int part_count(const Relation *relation) {
    return 4 + relation->addend_count;
}

static inline const Part *part_at(const Relation *relation, int index) {
    const Part *const named[] = {&relation->x, &relation->y, &relation->z, &relation->rest};
    return index < 4 ? named[index] : &relation->addends[index - 4].part;
}

#endif
