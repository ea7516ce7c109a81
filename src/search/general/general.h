/* The engine for any formula. It has these parts:
 *   general.c  chooses the digits of letters and other tied cells
 *   tail.c     chooses the plain blanks that are left, with short cuts
 * handover.c hands them to the lookup instead, if they take long
 *   batch.h    tries all that is left of a small node at once
 *   boxes.c    solves for two whole-number boxes, and tries the small values of more first
 *   goal.c     chooses those that a question reads, before all others
 *   narrow.c   narrows the rest after each choice, by size
 *   endings.c  and by last digits
 *   linear.c   solves simultaneous equations before the first choice
 *   exact.c    decides what doubles cannot
 *   compile.c  finds the variables, and the order in which to try them */
#ifndef DPZ_GENERAL_H
#define DPZ_GENERAL_H

#include "model/bounds.h"
#include "model/exact.h"
#include "search/engine.h"

enum { MOST_MEMO_SLOTS = 64 };

/* The last digits of a number, as far as they are known. */
typedef struct {
    uint32_t value; /* modulo General.modulus */
    int places;
} Ending;

/* All that is known at one node of the search. A child starts as a copy of its parent. */
typedef struct Node {
    struct Node *child; /* its room is kept for the next */
    Range *ranges;      /* by slot */
    Digits *digits;     /* by variable; what a cell shows has one too */
    int *open;          /* the variables that are not yet put into `state` */
    int open_count;
    bool is_small;          /* once that was found, here or above */
    bool has_chosen_result; /* here or above, so that its digits do not say all about it */
    State state;
    uint8_t cards[MOST_RADIX]; /* that are left */
} Node;

/* A letter, or any other cell. */
typedef struct {
    int cell;
    int cards;                 /* that it takes */
    bool is_input;             /* some outcome is worked out from it */
    float urgency;             /* how much is learnt from its digit */
    double weight_in_question; /* its greatest place value in the question, or 0 */
} Variable;

/* A number of the puzzle, or some of its cells. */
typedef struct {
    Part part;
    const int *variables; /* of its cells, highest first */
    double unit;          /* of its first cell */
    bool is_long;         /* too long for doubles */
    bool is_term;         /* it is simply added or subtracted, in an equation */
} Numeral;

typedef struct {
    Stage *stage;
    Search *search;
    const Formula *formula;
    Exact *exact; /* made when doubles first fail to decide */

    Variable *variables;
    int *variable_of; /* from the formula's first cell */
    Numeral *numerals;
    const Numeral **numeral_of; /* by slot, or NULL */
    int variable_count, numeral_count;
    /* By relation, a bit for each slot. NULL if they are too many, or some share cells. */
    uint64_t *slots_of;
    bool has_long_numeral, has_box;

    uint32_t powers[32], modulus; /* of the radix */
    int ending_places;
    Ending *endings;       /* by slot */
    double *multiples;     /* by slot: a number that it must divide, or 0 */
    int64_t *fingerprints; /* by slot */
    bool *known;           /* by slot */

    struct Batch *batch;       /* NULL if the formula does not suit one */
    struct Handover *handover; /* during a tail */
    uint64_t next_review;      /* of the tail, in steps of the budget */

    Node *root;
    size_t node_bytes;
    int depth;
} General;

typedef struct {
    General *general;
    Node *node;
    bool changed; /* some variable has come down to one digit */
} Narrowing;

static inline bool restrict_variable(Narrowing *narrowing, int variable, Digits digits) {
    Digits *now = &narrowing->node->digits[variable];
    narrowing->changed |= !is_single(*now) && is_single(*now & digits);
    return (*now &= digits) != 0;
}

bool pass_endings(Narrowing *narrowing);
bool solve_for_long_numeral(Narrowing *narrowing);

/* False when the linear relations have no solution in whole numbers. Sets `changed` if they fix a
 * number. */
bool solve_linear_relations(Narrowing *narrowing);

/* Bounding and narrowing follow each other after a choice. The first updates the bounds, and the
 * second then narrows the digits. False when the node has no solution, or the search has halted. */
bool bound_node(General *general, Node *node);
bool narrow_node(General *general, Node *node);

/* Whether doubles are exact for every value that is left. Then a pass forward over known numbers
 * gives each auxiliary one its value, and proves or refutes each relation. */
bool is_small(const General *general, const Node *node);

/* For a node with no open variable. Writes its digits to the search. */
bool is_solution(General *general, Node *node);

/* NULL when memory runs out. */
Node *new_node(General *general);

/* The search through the plain blanks that are left at one node. */
typedef struct {
    uint32_t id;
    uint64_t known; /* slots, at that node */
} Tail;

/* general.c. Each of the rest returns a count of solutions. */
/* NULL when the search has had to halt. */
Node *child_of(General *general, Node *node);
uint64_t general_run(Stage *stage, State state);
int list_general_choices(const Stage *stage, int *cells, int most);
/* Goes on with `tail` and the rest of `numeral`, unless they are NULL. */
uint64_t try_digits(General *general, Node *node, int variable, const Tail *tail,
                    const Numeral *numeral);
uint64_t finish_node(General *general, Node *node);
/* False if narrowing promises to be quicker. */
bool finish_by_batch(General *general, const Node *node, bool is_tied, uint64_t *count);
uint64_t explore(General *general, Node *node);

/* goal.c */
void weigh_for_question(General *general);
double worth_of(const General *general, const Node *node);
/* The open one with the greatest weight in the question, or NONE if the question reads none. */
int weightiest_variable(const General *general, const Node *node);
uint64_t try_best_digits_first(General *general, Node *node, int variable);

/* handover.c */
typedef struct Handover Handover;
uint64_t search_or_look_up(General *general, Node *node);
/* False if the tail must stop. */
bool review_tail(General *general);
/* For a solution whose digits are written, if the search lists them. */
uint64_t hand_on(General *general, State state);

/* boxes.c */
/* False if it does not apply. */
bool solve_two_boxes(General *general, Node *node, uint64_t *count);
/* The highest cell of any box that could be 0, while that keeps all the boxes short; or NONE. */
int highest_unsure_place(const General *general, const Node *node);

/* tail.c */
/* Gives a slot its value, and bounds the node. */
bool try_value(General *general, Node *child, int slot, uint64_t value);
/* Whether every value within its bounds can be spelt by its cells. */
bool is_solid(const General *general, const Node *node, const Numeral *numeral);
uint64_t start_tail(General *general, Node *node);
uint64_t explore_tail(General *general, Node *node, const Tail *tail, const Numeral *numeral);

#endif
