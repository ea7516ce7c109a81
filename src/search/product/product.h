/* The engine for a x b + remainder = c, with or without its working. It has these parts:
 *   divisors.c  factors c, if it is known
 *   bounds.c  narrows the leading digits by size
 *   plan.c    decides how much of b to choose together with a
 *   product.c         chooses a from the right, and prunes by last digits and by rows
 *   sieve.c           with a known, finds the rest from the left, a whole interval at a time */
#ifndef DPZ_PRODUCT_H
#define DPZ_PRODUCT_H

#include "base/primes.h"
#include "search/engine.h"

/* The digits that one digit of b may be, judged by its row so far: six sets of ten bits. Set i
 * holds the digits that miss at most i wishes, and the last holds all that are possible. */
typedef uint64_t DigitLanes;
#define EVERY_LANE(digits) ((digits)*UINT64_C(0x4010040100401))
#define LAST_LANE ((DigitLanes)ALL_DIGITS << 50)

static inline int lanes_least_cost(DigitLanes lanes) {
    return __builtin_ctzll(lanes) / 10;
}

static inline Digits lanes_within(DigitLanes lanes, int slack) {
    return (Digits)(lanes >> 10 * smaller(slack, 5) & ALL_DIGITS);
}

/* One cell to choose from the right. */
typedef struct {
    enum { MOVE_A, MOVE_B, MOVE_REMAINDER, MOVE_TOP_CARRY } kind;
    int cell, place;
    bool ends_column; /* c's digit follows from it */
    int first_check, check_count;
} Move;

/* A cell of a row that says something about its digit of b. */
typedef struct {
    int row;
    Digits allowed, wish;
    DigitLanes saved;
} RowCheck;

/* One test of the sieve on c. It looks at c, or at c modulo a x 10^cycle, in units of 10^shift. */
typedef struct {
    enum { PROBE_DIGIT, PROBE_B_DIGIT, PROBE_WINDOW } kind;
    int cell;      /* of a digit */
    Number number; /* of a window, which keeps it between its least and greatest value */
    int cycle, shift;
} Probe;

/* One place of a x 1 to a x 9. */
typedef struct {
    uint8_t digits[10], carries[10];
} Multiples;

typedef struct {
    Stage *stage;
    Search *search;
    Number a, b, c, remainder; /* a and b change places when that is quicker */
    Number first_factor;       /* `a`, as the first plan of a run had it */
    const Working *working;
    bool starts_from_left, impossible;
    Digits *saved_open; /* the equation's open digits, for each level of splitting */
    Digits *size_room;  /* likewise for product_sizes_fit, once that has run */

    int sign_before; /* b, the remainder and c are chosen along with a in this many places */
    Move *moves;
    int move_count;
    const Move *scouting_to; /* if set, the moves only find out whether they can get this far */
    RowCheck *checks;
    DigitLanes *lanes;    /* by place of b */
    Multiples *multiples; /* by place of a, and one more for the top carry */
    int *carries;         /* into each joint column */

    Probe *probes;
    int probe_count;
    bool *free_cells; /* from the equation's first: nothing but arithmetic decides them */
    bool *loose_rows; /* by place of b: its lanes say all that there is to say */
    bool wide;
    void *sieve;
} Product;

/* False when no solution is possible. */
bool product_narrow(Product *product);
/* The same, after a short search through the leading digits. It narrows nothing. */
bool product_sizes_fit(Product *product);
/* Returns whether the work is large, and lies at its far end. Then nothing is lost by trying a's
 * leading digit first, and narrowing again for each. */
bool product_plan(Product *product, int slack);

typedef uint64_t ProductSolver(Product *product, State state, int splits);
/* `whole` gets the value of c. */
bool is_worth_factoring(const Product *product, Factored *whole);
/* Calls `solve` with the open digits cut down to each pair of factors. */
uint64_t try_divisors_of(Product *product, State state, Factored whole, ProductSolver *solve);

void sieve_compile(Product *product);
void sieve_prepare(Product *product, State state);
/* Counts on from a known a. `owed` is the slack that the rows will take at least. */
uint64_t sieve_run(Product *product, State state, int owed);

#endif
