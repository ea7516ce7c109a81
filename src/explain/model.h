/* A puzzle as a person sees it: numbers with names, tied by small relations. */
#ifndef DPZ_MODEL_H
#define DPZ_MODEL_H

#include "puzzle/puzzle.h"
#include "search/expression.h"

enum { MOST_SIZED_DIGITS = 18 }; /* longer numbers are not reasoned about by size */

typedef struct {
    Number cells;
    const char *name; /* or NULL for "the Nth `noun`" */
    const char *noun;
    int ordinal, equation;
} Quantity;

/* A number, its first digits, or one digit of it. It may be empty, and then it is 0. */
typedef struct {
    Number cells;
    int quantity;
    enum { PART_WHOLE, PART_DIGIT, PART_START, PART_LEFT_OVER } kind;
    int after_row; /* the quantity whose subtraction leaves a PART_LEFT_OVER */
} Part;

typedef struct {
    Part part;
    int shift, sign;
} Addend;

typedef enum {
    RELATION_RULES,      /* the puzzle's own rules, for every cell */
    RELATION_ZERO,       /* x is a digit of b that has no row */
    RELATION_BRING_DOWN, /* digit x of the dividend comes down as y, or is 0 if y is empty */
    RELATION_SUM,        /* the addends come to 0; a number alone on its side has the sign -1 */
    RELATION_TIMES,      /* x y + rest = z */
    RELATION_LESS,       /* x < y */
    RELATION_ROWS,       /* the digits x and y give the rows z and rest */
    RELATION_GENERAL,
    RELATION_KINDS
} RelationKind;

typedef struct {
    RelationKind kind;
    Part x, y, z, rest;
    Addend *addends;
    int addend_count;
    int width, first_carry; /* a sum has a carry into each column, and one out of the last */
    int result;             /* the addend that stands alone, or NONE */
    int first_limit;        /* it has two limits on each of its numbers */
    bool subtracts;         /* on paper */
    const Equation *equation;
    Expression *expression;
} Relation;

typedef struct Link {
    int relation;
    const struct Link *next;
} Link;

typedef struct {
    Arena arena;
    const Puzzle *puzzle;
    Quantity *quantities;
    int quantity_count, carry_count, limit_count;
    LIST(Relation) relations;
    int *quantity_of;   /* by cell */
    int *twin;          /* by cell: the next cell of its letter, round in a ring */
    const Link **links; /* by quantity: the relations that it is in */
    Digits *by_rules;   /* by cell */
} Model;

/* False when memory runs out. Either way it must be freed. */
bool model_build(Model *model, const Puzzle *puzzle);
void model_free(Model *model);

#endif
