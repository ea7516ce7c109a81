/* A lesson is a request with a school year, a largest number, or a kind that is no calculation. Its
 * numbers come from ranges, and it goes through its recipes in order. */
#ifndef DPZ_LESSON_H
#define DPZ_LESSON_H

#include "tasks/generate/equations.h"
#include "tasks/generate/plan.h"

enum { MOST_LISTED_OPERAND = 31 };
enum { MOST_DIGITS_OF_SIGNS = 18 }; /* so that a result fits 64 bits */

/* curricula.c */
typedef struct {
    const char *text;
    bool is_sound;
    int curriculum, year;
    Recipe recipe;
} YearRow;

/* False past the last. */
bool read_year_row(int index, YearRow *row);

/* lesson.c */
bool is_lesson(const dpz_options *options);
/* False if the result was refused or stopped. */
bool plan_lesson(Plan *plan, dpz_result *result);
/* Adds a line for each kind that is named, and that the year has not met. */
void warn_of_new_kinds(const dpz_options *options, Text *notes);

/* exercise.c */
Made make_exercise(const Order *order, Random *random, Budget *budget);

/* One try at a puzzle. It leaves none in the builder if this draw is no good. */
typedef struct {
    const dpz_options *options;
    const Recipe *recipe;
    Random *random;
    Budget *budget;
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

/* letters.c: turns the digits of a finished calculation into letters. NULL if too few can be. */
Puzzle *with_letters(const Puzzle *calculation, Random *random, Budget *budget);

/* The one solution, in the puzzle's own memory, or NULL if it is not good. */
const uint8_t *only_solution(Puzzle *puzzle, Budget *budget);

#endif
