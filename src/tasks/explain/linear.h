/* An equation with its letters collected: by place value, AB + BA = 143 is 11 A + 11 B = 143. */
#ifndef DPZ_LINEAR_H
#define DPZ_LINEAR_H

#include "tasks/explain/amounts.h"

enum { MOST_COLLECTED = 10 }; /* letters and lettered boxes */

/* The weights times their symbols come to `total`. */
typedef struct {
    int64_t weights[MOST_COLLECTED], total;
} Linear;

/* Adds `factor` times the node to the left side. False if it is not linear in its letters, has an
 * open blank, or grows large. */
bool add_to_linear(const Facts *facts, const Expr *node, int64_t factor, Linear *linear);

Linear combined(int64_t times, const Linear *one, int64_t other_times, const Linear *other);
int count_unknowns(const Linear *linear);
/* The first from `symbol` on that has a weight, or MOST_COLLECTED. */
int next_unknown(const Linear *linear, int symbol);

/* Collecting and simplifying say what they do, unless `telling` is NULL. */
bool collect(const Facts *facts, const Equation *equation, Linear *linear, Telling *telling);
/* Divides by what the weights and the total share, if several letters are left. */
void simplify(Linear *linear, Telling *telling);

/* The left side, with `values` by symbol in place of the letters unless that is NULL. */
Value left_side(Telling *telling, const Linear *linear, const int *values);
Value linear_value(Telling *telling, const Linear *linear);
void say_look_at(Telling *telling, const Equation *equation);
/* "AB is 10 × A + B", for each such number. */
void say_place_values(Telling *telling, const Facts *facts, const Equation *equation);

#endif
