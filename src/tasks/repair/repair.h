/* The first good puzzle at the fewest changes. See docs/algorithm.md.
 *
 * Minimizing is the same problem: hide every clue, allow only those back, and fix the answer. */
#ifndef DPZ_REPAIR_H
#define DPZ_REPAIR_H

#include "search/search.h"
#include "tasks/options.h"
#include "tasks/result.h"

/* A pattern has a byte for each cell: HIDDEN, or a digit plus one. So memcmp gives their order, but
 * for a missing sign: @ comes between / and x. */
enum { HIDDEN = 0 };

/* The exact methods recurse once for each change that they choose, and give up past this many. */
enum { MOST_CHOSEN_CHANGES = 500 };

static inline uint8_t showing(int digit) {
    return (uint8_t)(digit + 1);
}

typedef struct {
    const Puzzle *puzzle;
    size_t size;       /* of a pattern */
    uint8_t *original; /* letters and class cells are hidden and locked */
    bool *locked;
    bool *must_show;       /* a digit that may change, but would be a box if it were hidden */
    Digits *when_hidden;   /* what a cell may hold as a blank, and so what a change may write */
    const uint8_t *answer; /* the solution that is asked for, or NULL */

    /* With a question, the aim is one answer. These two are for minimizing, and may be NULL. */
    bool aims_at_answer;
    const uint8_t *clues; /* the pattern whose digits may be shown */
    const char *kept_answer;

    /* The best good pattern so far. */
    bool found;
    uint8_t *best, *solution;
    int cost;
    int lower_bound;
} Repair;

/* The exact methods. Each finds the answer, or returns false: it is not for this puzzle, or the
 * search's budget ran out. They raise the lower bound as they go. */
typedef bool Method(Repair *repair, Search *search, Budget *budget);
Method repair_by_kernel; /* kernel.c */
Method repair_sum;       /* sums.c */
Method repair_to_answer; /* hitting.c */

/* deepen.c: the exact method for any puzzle. It can be run a slice at a time. */
typedef struct Deepening Deepening;
/* Needs a good pattern to be known. NULL when memory runs out. */
Deepening *deepening_new(Repair *repair, const dpz_options *options);
/* Takes about so many steps on each thread, and returns whether the best pattern is now proven. */
bool deepening_advance(Deepening *deepening, uint64_t steps, Budget *budget);
void deepening_free(Deepening *deepening);

/* Goes through those at the cost of the best, in order, until the visitor returns false. */
typedef bool PatternVisitor(void *context, const uint8_t *pattern, const uint8_t *solution);
void visit_good_patterns(Repair *repair, PatternVisitor *visit, void *context, Budget *budget);

/* question.c: in place of all the methods. `start` is a pattern that may be good, or NULL. The
 * result gets the answer. Returns whether it has finished. */
bool repair_for_question(Repair *repair, Search *search, const uint8_t *start, dpz_result *result);
void visit_patterns_for_question(Repair *repair, PatternVisitor *visit, void *context,
                                 dpz_result *result);

/* all.c */
void write_pattern(const Repair *repair, const uint8_t *pattern, char *fill);
/* For a result that has the best. */
void list_repairs(Repair *repair, uint64_t limit, dpz_result *result);

/* answer.c: sets repair->answer, in `digits`. When it returns false, the result says why. */
bool take_answer(Repair *repair, Search *search, const Puzzle *answer, uint8_t *digits,
                 dpz_result *result);

/* improve.c: good patterns that may not be the best. */
typedef struct {
    Repair *repair;
    Search *finder, *checker;
    Budget *budget;
    uint8_t *pattern, *equation, *found;
    Random random;

    /* The walk in hand: see exchange.c. Its pattern may have several solutions. */
    bool is_good;
    int moves_left;
    int last_added;    /* a cell */
    uint64_t patience; /* the steps that one of its searches may take */
    int *counts;       /* by cell and digit */
} Improver;

typedef enum { FOUND_ONE, NO_EQUATION, ALWAYS_AMBIGUOUS, GAVE_UP } Prospect;

/* Finds some good pattern, or proves that there is none. */
Prospect find_any_repair(Improver *improver);
/* Tries for a better one, in about this many steps. */
void improve(Improver *improver, uint64_t steps);

/* exchange.c */
enum { MOVES_WITHOUT_GAIN = 12 }; /* many short walks did better than a few long ones */
/* One move of the walk. */
void exchange_clue(Improver *improver);
/* Hides all the pattern's fills but those at the `edge`, and then fills the fewest that it soon
 * can. If the equations are too many for that, it returns false.
 */
bool build_up(Improver *improver, Number edge);

/* patterns.c */
/* Makes the search find the solutions of `pattern`, which it takes up to the cell `end`. From there
 * on the original's digits are wishes, unless they are locked. */
void show_pattern(const Repair *repair, Search *search, const uint8_t *pattern, int end);
/* The symbols that a change may put in a cell, and that come before the original, or after it. */
Span earlier_symbols(const Repair *repair, int cell);
Span later_symbols(const Repair *repair, int cell);
/* What a pattern has for a digit that it would show. Nothing is joined by a repair. */
uint8_t symbol_for(const Repair *repair, int cell, int digit);
int cost_of(const Repair *repair, const uint8_t *pattern);
/* Keeps a pattern that is known to be good, if it beats the best so far. */
void offer_pattern(Repair *repair, const uint8_t *pattern, const uint8_t *solution);
/* The same, when its solution has to be found. False if the search does not confirm it. */
bool verify_and_offer(Repair *repair, Search *search, const uint8_t *pattern,
                      uint8_t *two_solutions);

/* hints.c: a repair that changes no cell, and adds conditions. */
TaskBody repair_by_hints;

#endif
