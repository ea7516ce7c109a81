/* The solutions of a puzzle, up to a limit, within a budget. See docs/algorithm.md.
 *
 * A search is compiled once for a layout, and may then run many times with other digits shown. */
#ifndef DPZ_SEARCH_H
#define DPZ_SEARCH_H

#include "base/budget.h"
#include "base/random.h"
#include "model/bounds.h"

#include <math.h>

/* Counts stop here, one past the greatest that is reported as exact. */
#define COUNT_CEILING (UINT64_C(1) << 63)

typedef struct Search Search;

/* Gets one digit for each cell. Returns false to stop the search. */
typedef bool Visitor(void *context, const uint8_t *digits);

/* Returns NULL, and fails the budget, when memory runs out. */
Search *search_new(const Puzzle *puzzle, Budget *budget);
/* Or with the general engine for products too. It is mostly slower, but it starts from the clues
 * wherever they stand, so it is quick on many that take the product engine long. */
Search *search_new_general(const Puzzle *puzzle, Budget *budget);

/* What a search for the answers to a question still wants. */
typedef struct {
    /* How much a solution could be worth whose answer lies within these bounds. Those that are
     * worth NO_WORTH are passed over, and must stay so for the rest of the run. */
    double (*worth)(void *context, Range numerator, Range denominator);
    void *context;
    bool has_ranks; /* worths differ, so the greatest is tried first */
} Goal;

#define NO_WORTH (-(double)INFINITY)

/* For a puzzle from with_question. It chooses the cells that the question reads first. */
Search *search_new_for_goal(const Puzzle *puzzle, Budget *budget, const Goal *goal);
void search_free(Search *search);

/* Takes the cells and rules of a puzzle with the same layout and letters. */
void search_load(Search *search, const Puzzle *puzzle);

/* Limits a cell that is not a letter to `digits`, in place of what it shows. */
void search_require(Search *search, int cell, Digits digits);

/* Likewise, but any other digit will do at the price of one unit of slack. */
void search_wish(Search *search, int cell, int digit);

/* Takes all other digits away from any cell. Only search_load gives them back to a letter. */
void search_restrict(Search *search, int cell, Digits digits);

/* Tries digits in an order drawn from `random`, or in a fixed one for NULL. A sum of letters
 * alone, or a puzzle of very many equations, always has the fixed one. */
void search_shuffle(Search *search, Random *random);

/* Takes the cells and the order of another search of the same puzzle. */
void search_imitate(Search *search, const Search *model);

/* A product that has no solution is often refuted soonest by its leading digits. Each run first
 * spends about so many steps on that. At first, it is left to the plan of the product. */
enum { SIZES_BY_PLAN = -1 };
void search_spend_on_sizes(Search *search, int steps);

/* Lets a listing pass over a solution whose blanks add up to the same as in one that it visits. */
void search_merge_equal_totals(Search *search, bool merges);

/* During a run, lists up to `most` cells that it chooses first anyway, so that a count can be cut
 * by their digits at little cost. Returns how many: none if the parts would each do the same work
 * again. */
int search_first_choices(const Search *search, int *cells, int most);

/* Visits the solutions that miss at most `slack` wishes, and returns how many. With no visitor it
 * only counts them, which can be far quicker. */
uint64_t search_run(Search *search, int slack, Visitor *visit, void *context);

/* Copies up to `most` solutions to `solutions`, unless that is NULL, and returns how many. */
int search_first(Search *search, int slack, int most, uint8_t *solutions);

/* Whether the last run went through everything. */
bool search_finished(const Search *search);

#endif
