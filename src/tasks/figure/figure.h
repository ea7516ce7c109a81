/* The tasks on a figure. They work a square at a time, where those on other puzzles take a digit.
 */
#ifndef DPZ_FIGURE_H
#define DPZ_FIGURE_H

#include "search/figure/system.h"
#include "tasks/options.h"
#include "tasks/result.h"

/* A figure whose clues can be changed, and then judged. The arrays are by square. */
typedef struct {
    const Puzzle *puzzle;
    dpz_result *result;
    System system;
    int count; /* of squares */
    int64_t *original, *clues, *solution;
    bool *is_locked;
    const char *kept_answer; /* that a question must still have, or NULL */
    Puzzle variant;
} Draft;

/* draft.c. Either way it must be closed. */
bool draft_open(Draft *draft, const Puzzle *puzzle, dpz_result *result);
void draft_close(Draft *draft);
/* Sets `is_locked` for `repair` and `minimize`, or refuses the options. */
bool draft_take_options(Draft *draft, const dpz_options *options);
/* Up to `most`. The first goes to `solution`. */
int count_for_clues(Draft *draft, int most);
/* Whether the clues leave one solution, or one answer to a question. */
bool are_good_clues(Draft *draft);
int64_t *copy_of_values(Draft *draft, const int64_t *values);
/* The result's pattern and its marks, for good clues. */
void report_clues(Draft *draft, const int64_t *clues);
/* Makes the result's answer the one of these clues, and not of the last that were good. */
void recall_answer(Draft *draft, const int64_t *clues);
void add_values_as_solution(Draft *draft, const int64_t *values);

/* check.c: the boxes that vary or the clues that are spare, by the result's verdict. */
void mark_figure(const Puzzle *puzzle, dpz_result *result);
void advise_on_figure(const Puzzle *puzzle, dpz_result *result);

TaskBody repair_figure, minimize_figure;

/* deduce.c */
void explain_figure(const Puzzle *puzzle, dpz_result *result);
/* The level at which these clues can be finished, or 0 if that is above `most`. Unless that is the
 * highest, a level proves that there is no second solution. */
int grade_figure(System *system, const int64_t *clues, int most);

#endif
