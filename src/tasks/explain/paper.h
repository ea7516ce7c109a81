/* A puzzle as a person sees it: the model's relations, between the numbers on the paper. */
#ifndef DPZ_PAPER_H
#define DPZ_PAPER_H

#include "model/bounds.h"
#include "model/exact.h"

/* Longer numbers do not fit 64 bits, and are not reasoned about by size. */
enum { MOST_SIZED_DIGITS = 18, MOST_SIZED_HEX_DIGITS = 15, MOST_SIZED_IN_ANY_BASE = 13 };

typedef struct {
    Number cells;
    int equation;
} Quantity;

/* An equation that is no plain sum or product is only reasoned about as a whole. */
typedef struct {
    const Equation *equation;
    Formula formula;
    Exact *exact;
    Range *ranges;
} Whole;

/* What a rule works on: a relation of the model, or one of three things that a person sees too. */
typedef enum {
    TIE_RULES,      /* the puzzle's own rules, for every cell */
    TIE_ZERO,       /* x is a digit of b that has no row */
    TIE_BRING_DOWN, /* digit x of the dividend comes down as y, or is 0 if y is empty */
    TIE_SUM,        /* the addends come to 0; a number alone on its side has the sign -1 */
    TIE_TIMES,      /* x y + rest = z */
    TIE_LESS,       /* x < y */
    TIE_GENERAL
} TieKind;

typedef struct {
    TieKind kind;
    Part x, y, z, rest;
    Addend *addends;
    int addend_count;
    int width, first_carry; /* a sum has a carry into each column, and one out of the last */
    int result;             /* the addend that stands alone, or NONE */
    int first_limit;        /* it has two limits on each of its numbers */
    int places;             /* a sum's columns after the decimal point */
    bool without_points;    /* it holds for the digits of decimals, read as whole numbers */
    bool subtracts;         /* on paper */
    const Whole *whole;
} Tie;

typedef struct Link {
    int tie;
    const struct Link *next;
} Link;

typedef struct {
    Arena arena;
    const Puzzle *puzzle;
    Quantity *quantities;
    int quantity_count, carry_count, limit_count, sized_digits;
    LIST(Tie) ties;
    int *quantity_of;   /* by cell */
    int *twin;          /* by cell: the next cell of its letter, round in a ring */
    const Link **links; /* by quantity: the ties that it is in */
    Digits *by_rules;   /* by cell */
} Paper;

static inline int quantity_of(const Paper *paper, Part part) {
    return paper->quantity_of[part.cells.first];
}

static inline const Equation *equation_with(const Paper *paper, Part part) {
    return &paper->puzzle->equations[paper->quantities[quantity_of(paper, part)].equation];
}

/* Conditions alone are no reason to say which equation a step is about. */
static inline bool needs_its_number(const Paper *paper, const Equation *equation) {
    return paper->puzzle->equation_count > 1 && equation != only_calculation(paper->puzzle);
}

static inline bool takes_card(const Paper *paper, int cell) {
    const Puzzle *puzzle = paper->puzzle;
    return puzzle->rules.cards.count &&
           takes_a_card(puzzle,
                        &puzzle->equations[paper->quantities[paper->quantity_of[cell]].equation],
                        cell);
}

/* For a − b = c, the carries of b + c = a are the borrows. */
static inline bool borrows(const Tie *sum) {
    return sum->subtracts && sum->addend_count <= 3 && sum->result != NONE;
}

/* False when memory runs out. Either way it must be freed. */
bool paper_build(Paper *paper, const Puzzle *puzzle);
void paper_free(Paper *paper);

#endif
