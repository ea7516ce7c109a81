/* Makes a puzzle from its parts, which must come in the order of the canonical line. The parser
 * uses it, and so does whatever makes up puzzles of its own.
 *
 * The first fault is remembered and the calls after it do nothing, so only the last needs a check.
 */
#ifndef DPZ_BUILDER_H
#define DPZ_BUILDER_H

#include "puzzle/puzzle.h"

typedef struct {
    Puzzle *puzzle;
    Reporter reporter;
    dpz_status status;
    uint32_t *letters;      /* by cell, until the symbols are sorted */
    int first_cell;         /* of the number in hand */
    int stated_numbers;     /* in the equations so far */
    int stated_gaps;        /* likewise */
    Origin asks_for_blanks; /* where the question does */
    bool names_number;      /* as number(N) does */
    Expr stand_in;          /* what the calls return after a fault */
} Builder;

Builder builder_start(const Rules *rules, Reporter reporter);
/* Records a fault, unless there is an earlier one. */
void builder_refuse(Builder *builder, Origin origin, Value why);
/* Gives the puzzle, or NULL after a fault. */
dpz_status builder_finish(Builder *builder, Puzzle **finished);

/* `code` is a digit, '*' or a letter in upper case; or '.' for a point after the last of those. */
void build_cell(Builder *builder, uint32_t code, Origin origin);
/* The cell of a missing sign. Its right operand comes next, and then build_infix. */
void build_gap(Builder *builder, Origin origin);
/* The cells since the last number. With none, it is a row that a working lacks. */
Expr *build_number(Builder *builder);
/* Both at once, from ASCII. */
Expr *build_spelt(Builder *builder, const char *cells);

/* SIGN_BLANKS, or SIGN_NUMBER with its ordinal. */
Expr *build_name(Builder *builder, Sign name, int ordinal, Origin origin);

Expr *build_infix(Builder *builder, Expr *left, Sign sign, Expr *right);
/* SIGN_OPEN puts it in parentheses. A function brings its own. */
Expr *build_unary(Builder *builder, Sign sign, Expr *operand);
/* Adds an entry to the working of a product or a quotient, and returns the whole. */
Expr *build_row(Builder *builder, Expr *operation, Expr *row);
/* A figure must be the first equation. Its squares follow, row by row, and then its end. */
void build_figure(Builder *builder, Sign kind);
/* With SIGN_NONE it is the cells since the last number, or with SIGN_NEGATIVE their negative. */
void build_square(Builder *builder, Sign sign, bool starts_row, Origin origin);
/* A magic square's total is the cells since the last number, if there are any. */
Expr *build_end_of_figure(Builder *builder);
/* A question must be the last. */
void build_equation(Builder *builder, Expr *root);

/* All the equations of another puzzle, and then its question. `fill` is as in dpz_draw, and may be
 * NULL. */
void build_copy(Builder *builder, const Puzzle *puzzle, const char *fill);
void build_copy_of_question(Builder *builder, const Puzzle *puzzle);
/* Just those. NULL when memory runs out, or it is no puzzle under these rules. */
Puzzle *puzzle_copy(const Puzzle *puzzle, const char *fill, const Rules *rules, bool *failed);

/* boxes.c: under the rule `whole`, widens each lone blank or letter into a box. */
void widen_boxes(Builder *builder);

/* figures.c. The second lists a figure's equations, once its boxes are widened, or refuses it. */
void check_rules_for_figure(Builder *builder);
void settle_board(Builder *builder);

/* any_number.c: refuses a puzzle that the rule `any-number` cannot solve by undoing. */
void check_any_number(Builder *builder);

/* gaps.c: checks and applies the rules for missing signs, once the equations are described. */
void settle_gaps(Builder *builder);

/* equation.c: fills in the rest of an equation from its root, or refuses it. */
void describe_equation(Builder *builder, Equation *equation);
/* Says which letters may be 0 where they stand alone. */
void settle_lone_letters(Puzzle *puzzle);
/* Checks the question against the equations, and takes it out of the counts if it can. */
void settle_question(Builder *builder);

#endif
