/* What is known so far: the digits that each cell may hold, and bounds on numbers and carries. */
#ifndef DPZ_FACTS_H
#define DPZ_FACTS_H

#include "base/arithmetic.h"
#include "base/interval.h"
#include "base/wide.h"
#include "tasks/explain/network.h"

#define NO_LIMITS ((Interval){0, INT64_MAX})

typedef struct {
    const Network *network;
    Interval *bounds; /* by quantity; the arrays are one block, which starts here */
    Interval *limits; /* likewise: as a step set them, before they were fitted to the digits */
    Interval *carries;
    uint32_t *quiet; /* by constraint: the rules that have nothing to add, one bit each */
    Digits *digits;  /* by cell; never empty */
    size_t size;     /* of the block, a multiple of 8 */
    bool contradiction;
    bool changed, settled_cell; /* since the caller last cleared them */
} Facts;

/* A failure shows in the arena. */
Facts facts_new(const Network *network, Arena *arena);
/* Only the digits shown, and that no number starts with 0. */
void facts_start(Facts *facts, const Puzzle *puzzle);
void facts_copy(Facts *to, const Facts *from);
/* In steps of the budget.  */
uint64_t copy_cost(const Facts *facts);

void narrow_cell(Facts *facts, int cell, Digits digits);
void narrow_part(Facts *facts, Part part, Interval bounds);
void limit_quantity(Facts *facts, int quantity, Interval limits);
void narrow_carry(Facts *facts, const Constraint *sum, int column, Interval bounds);
void fill_cells(Facts *facts, Number cells, Wide value);
void contradict(Facts *facts);

bool is_known(const Facts *facts, Number cells);
/* Only by what the grid shows, so that the reader can see it. */
bool fits_grid(const Facts *facts, Number cells, Wide value);
/* The digits of the known cells that this one must differ from, and the cards that are used up. */
Digits taken_from(const Facts *facts, int cell);
bool is_sized(const Network *network, Part part);
/* Whether x y + rest = z can be worked out in 64 bits. */
bool is_sized_product(const Network *network, const Constraint *times);
Interval bounds_of(const Facts *facts, Part part); /* which must be sized */
/* The nearest value from `value` on, upwards for 1 or downwards for -1, that the cells can spell.
 * Returns -1 when there is none. */
int64_t nearest_fit(const Facts *facts, Number cells, int64_t value, int direction);

/* Gathers which digits some cells take over all the ways that a rule tries. */
enum { MOST_TALLIED = 4 * MOST_DIGITS };

typedef struct {
    int count, ways;
    int cells[MOST_TALLIED];
    uint8_t digits[MOST_TALLIED]; /* of the way being tried */
    Digits seen[MOST_TALLIED];
} Tally;

/* Adds the low `places` of a number, units first, and returns where they start. */
int tally_cells(Tally *tally, Number number, int places);
/* How many ways there are to fill the first `count` cells; at most `most` + 1. */
int tally_choices(const Tally *tally, const Facts *facts, int count, int most);
/* Sets the first `count` digits to the first way, or the next. False after the last. */
void tally_first(Tally *tally, const Facts *facts, int count);
bool tally_next(Tally *tally, const Facts *facts, int count);
/* Whether the first `count` of `digits` suit their cells, and the rules for letters and cards. */
bool tally_allows(const Tally *tally, const Facts *facts, int count);
/* Counts the way in `digits`, if the cells and the rules for letters allow it. */
bool tally_accept(Tally *tally, const Facts *facts);
void tally_conclude(const Tally *tally, Facts *facts);

#endif
