/* One puzzle of a recipe: its numbers are drawn, some are hidden, and it is proven good. */
#ifndef DPZ_EXERCISE_H
#define DPZ_EXERCISE_H

#include "base/set.h"
#include "tasks/generate/equations.h"

typedef struct {
    const dpz_options *options;
    const Recipe *recipe;
    int haste;            /* 1 to give up late, or more to give up so many times sooner */
    const HashSet *taken; /* hashes to pass over, or NULL */
    bool may_repeat;      /* a calculation, with other blanks */
} Order;

typedef struct {
    Puzzle *puzzle; /* NULL when none turned up */
    const uint8_t *solution;
    int level;
    uint64_t calculation_hash, puzzle_hash;
    Utf8 free_letter; /* of a pattern, if most tries could not pin it down */
} Made;

/* Making an exercise gives up after a count of tries and steps, so that a seed does the same
 * everywhere. */
Made make_exercise(const Order *order, Random *random, Budget *budget);

static inline bool is_taken(const Order *order, const Made *made) {
    return order->taken &&
           set_has(order->taken, order->may_repeat ? made->puzzle_hash : made->calculation_hash);
}

/* One try at a puzzle. It leaves none in the builder if this draw is no good. */
typedef struct {
    const dpz_options *options;
    const Recipe *recipe;
    Random *random;
    Builder builder;
    bool is_started;
    uint64_t hash; /* of its numbers */
} Drawing;

int draw_digit(Digits digits, Random *random);
Builder *start_drawing(Drawing *drawing, Rules rules);
/* With `is_hidden`, each digit is a blank. */
Expr *build_value(Drawing *drawing, int64_t value, bool is_hidden);

/* signs.c, shapes.c and fractions.c */
void draw_signs(Drawing *drawing);
void draw_shapes(Drawing *drawing);
void draw_fractions(Drawing *drawing);

/* crossword.c and figures.c. The third leaves a level if the figure has become a good puzzle. */
void draw_crossword(Drawing *drawing);
void draw_figure(Drawing *drawing, Budget *budget);
int hide_squares(Puzzle *puzzle, const Recipe *recipe, Random *random, Budget *budget);
void build_number_square(Drawing *drawing, int64_t value, bool starts_row);

/* letters.c: picks a calculation, and then turns its digits into letters. The second is NULL if
 * too few can be. */
Recipe calculation_for_letters(const Recipe *recipe, Random *random);
Puzzle *with_letters(const Puzzle *calculation, Random *random, Budget *budget);

/* The one solution, in the puzzle's own memory, or NULL if it is not good. */
const uint8_t *only_solution(Puzzle *puzzle, Budget *budget);

#endif
