/* The engine for missing signs. See docs/algorithm.md.
 *
 *   signs.c     the stage. It fills in either the digits first, or the signs
 *   row.c       the first way: with every number known, an equation is a row
 *   families.c  the trees that can be built on each part of a row
 *   trees.c     those of them that make the equation true
 *   identity.c  which trees are the same function of the numbers
 *   variants.c  the second way: with every sign known, another engine does the rest */
#ifndef DPZ_SEARCH_SIGNS_H
#define DPZ_SEARCH_SIGNS_H

#include "base/fraction.h"
#include "search/engine.h"

enum { MOST_ROW_NUMBERS = MOST_GAPS + 2 };

/* The '=' is one of the gaps, with the least depth. */
typedef struct {
    int count, equals;
    struct {
        Number cells;
        bool is_negative;
        Fraction value;
        int64_t scale; /* what joining it on multiplies the number before it by */
        bool may_lead; /* a joined number */

        /* The gap after it. */
        int gap_cell;   /* or NONE if its sign is shown */
        Digits choices; /* a bit for each Gap */
        int depth;      /* in parentheses */
    } at[MOST_ROW_NUMBERS];
    bool is_exact, brackets, any_order;
} Row;

/* A leaf has no children. */
typedef struct Tree {
    Fraction value;
    const struct Tree *left, *right;
    struct Tree *next, *next_in_bucket; /* in its family's table */
    uint8_t gap;                        /* a Gap */
    uint8_t index;                      /* of a leaf, in the row */
    uint8_t pairs;                      /* of parentheses that it needs where it stands */
} Tree;

typedef enum { LEVEL_OF_SUM, LEVEL_OF_PRODUCT, LEVEL_OF_JOIN, LEVEL_OF_LEAF } TreeLevel;

static inline TreeLevel level_of_gap(Gap gap) {
    return gap <= GAP_MINUS ? LEVEL_OF_SUM : gap <= GAP_TIMES ? LEVEL_OF_PRODUCT : LEVEL_OF_JOIN;
}

static inline TreeLevel level_of_tree(const Tree *tree) {
    return tree->left ? level_of_gap(tree->gap) : LEVEL_OF_LEAF;
}

/* One way to split a family's numbers. */
typedef struct {
    struct Family *left, *right;
    uint8_t gap, pairs;
} Split;

/* The trees on some numbers of a row that may stand in some place. */
typedef struct Family {
    Split *splits; /* none for a leaf */
    int split_count;
    int index;    /* of a leaf, in the row */
    uint32_t key; /* its own */
    double size;  /* at most */

    /* trees.c lists them, when that is needed or has become cheaper than not to. */
    double spent;
    Tree *first, **buckets;
    uint32_t count, bucket_mask;
} Family;

/* row.c */
/* All but the values and the choices. False if the equation has more than a row can. */
bool row_lay_out(Row *row, const Puzzle *puzzle, const Equation *equation);
/* Takes the values from the digits of the search. A decimal may not be 0. */
typedef enum { ROW_IS_READ, ROW_HAS_ZERO_DECIMAL, ROW_TOO_LARGE } RowReading;
RowReading row_read(Row *row, const Puzzle *puzzle, const uint8_t *digits);
/* Writes the missing signs of a whole equation's tree, and its placement if it has any. */
void row_write(const Row *row, const Equation *equation, const Tree *tree, uint8_t *digits);

/* families.c: the left side minus the right. A failure shows in the arena. */
Family *family_of_equation(const Row *row, Arena *arena);

/* trees.c: `take` returns how many solutions a tree leads to. Without it, each counts as one. */
typedef uint64_t TreeTaker(void *context, const Tree *tree);
typedef struct {
    Search *search;
    const Row *row;
    int most_pairs;
    TreeTaker *take;
    void *context;
    bool has_overflowed; /* so some may be missing */
} TreeQuest;

uint64_t find_trees(TreeQuest *quest);

/* identity.c */
uint64_t identity_of(const Tree *tree, bool any_order);

/* variants.c */
uint64_t run_variants(Stage *stage, const Puzzle *puzzle, State state);

#endif
