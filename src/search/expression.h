/* Evaluates any equation of + - x / and parentheses. */
#ifndef DPZ_EXPRESSION_H
#define DPZ_EXPRESSION_H

#include "search/range.h"

typedef struct Expression Expression;

/* A failure shows in the arena. */
Expression *expression_compile(const Equation *equation, Arena *arena);

/* What one evaluation costs, in steps of a budget. */
uint64_t expression_cost(const Expression *expression);

/* Whether the equation is true, with every division exact. */
bool expression_holds(Expression *expression, const uint8_t *digits);

/* With its divisions multiplied out, the equation says that a polynomial is 0. This is the digit
 * worth 10^place of that polynomial, in ten's complement. Higher cells do not affect it. */
int expression_digit(Expression *expression, const uint8_t *digits, int place);

/* Whether the sizes of the two sides can meet, when each cell may hold its `open` digits. */
bool expression_may_hold(Expression *expression, const Digits *open);

#endif
