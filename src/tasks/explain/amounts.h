/* Parts of an equation as a pupil works with them: small exact numbers, and their text. */
#ifndef DPZ_AMOUNTS_H
#define DPZ_AMOUNTS_H

#include "base/fraction.h"
#include "tasks/explain/findings.h"

/* Nobody rearranges more by hand. The cells include the question's. */
enum { MOST_REARRANGED_NUMBERS = 40, MOST_REARRANGED_CELLS = 512 };

bool can_be_rearranged(const Network *network);

/* The sites of a rule that is tried on each equation. */
int count_equations(const Network *network, const Constraint *constraint);

/* Facts whose digits may be changed freely, to work something out or to show it. */
typedef struct {
    Facts facts;
    Digits digits[MOST_REARRANGED_CELLS];
} Scratchpad;

/* The question's letters are filled in as the puzzle's are. */
void scratchpad_from(Scratchpad *scratchpad, const Facts *facts);

/* TOO_LARGE also stands for a value that is open, or that there is none. A fraction that the puzzle
 * shows is not reduced. */
Fraction amount_of(const Facts *facts, const Expr *node);
Fraction amount_of_number(const Facts *facts, Number number);
Fraction in_lowest_terms(Fraction value);
Fraction whole_root(Fraction value, Fraction exponent);
/* For SIGN_PLUS, SIGN_MINUS, SIGN_TIMES and SIGN_DIVIDE. */
Fraction worked_out_with(Fraction left, Sign sign, Fraction right);

/* "3/8" under the rule `fractions`, in which the sign is no division. */
bool is_written_fraction(const Puzzle *puzzle, const Expr *node);
static inline bool needs_working(const Puzzle *puzzle, const Expr *node) {
    return node->kind != EXPR_NUMBER && !is_written_fraction(puzzle, node);
}

bool is_equality(const Equation *equation);

/* Contradicts the facts if the cells cannot spell it. */
void fill_number(Facts *facts, Number number, Fraction value);

Value amount_value(Telling *telling, Fraction value);
/* "3 × 4 = 12", or only "12" for a number. */
Value worked_part(Telling *telling, const Facts *facts, const Expr *node);

/* size_words.c: shows the sizes that the sides would have, if the cell held a wrong digit. False if
 * no short calculation shows it. */
bool say_wrong_sizes(Telling *telling, const Equation *equation, int cell, Digits wrong);

#endif
