/* What the parts of the lowering share. */
#ifndef DPZ_LOWERING_H
#define DPZ_LOWERING_H

#include "model/model.h"

typedef struct {
    const Puzzle *puzzle;
    Arena *arena;
    Formula formula;
    Part *boxes; /* each letter has one */
    int box_count;
} Lowering;

/* formula.c */
/* Gives a part its slot. */
Part with_slot(Lowering *lowering, Part part);
Part whole_part(Lowering *lowering, Number number);
Part constant_part(Lowering *lowering, int value);
void relate(Lowering *lowering, Relation relation);
/* Both add a relation whose `z` is a new auxiliary number, and return that. */
Part define(Lowering *lowering, RelationKind kind, Part x, Part y);
Part define_sum(Lowering *lowering, const Addend *addends, int count);
void require_zero_sum(Lowering *lowering, const Addend *addends, int count);
/* A number with a decimal point, whose first cell may be 0, is not 0 as a whole. The boxes of one
 * letter are one part. */
Part number_part(Lowering *lowering, Number number);

/* expressions.c. With `as_fractions`, a division need not be exact. */
void lower_expressions(Lowering *lowering, const Equation *equation, bool as_fractions);

/* As for lower_with_question. */
void lower_value(Lowering *lowering, const Expr *node);

/* working.c: for a product or a quotient. */
void lower_product(Lowering *lowering, const Equation *equation);

#endif
