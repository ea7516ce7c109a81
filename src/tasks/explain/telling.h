/* The values that the sentences of a step are made of. They last as long as the network. */
#ifndef DPZ_TELLING_H
#define DPZ_TELLING_H

#include "base/wide.h"
#include "tasks/explain/facts.h"

typedef struct {
    const Puzzle *puzzle;
    /* Only the grid and what the step has recalled, and what follows from that. */
    const Facts *before, *after;
    const Constraint *constraint;
    Arena *arena;
    struct FactList *findings; /* that are still to be said */
    bool *reads;               /* by cell */
    Value sentences;
    Digits taken;       /* those that the step has named */
    int unshown_trials; /* which the reader must do, to follow it */
    bool has_concluded; /* it has had its "So" */
} Telling;

/* A phrase, and a whole sentence, from a message id and its values. */
#define WORDS(telling, ...) kept(telling, PHRASE(__VA_ARGS__))
#define SAY(telling, ...) append(telling, &(telling)->sentences, WORDS(telling, __VA_ARGS__))

Value kept(Telling *telling, Value phrase);
bool is_same_value(Value one, Value other);
/* Unless the step has said just that. */
void say_once(Telling *telling, Value sentence);

/* Lists and formulas start empty, and count their items in `number`. */
static inline Value list_of(Message before_last) {
    return (Value){VALUE_LIST, .message = before_last};
}

static inline Value formula_of(char sign) {
    return (Value){VALUE_FORMULA, .text = sign == '+'   ? " + "
                                          : sign == '-' ? " − "
                                          : sign == 'x' ? " × "
                                          : sign == '/' ? " ÷ "
                                          : sign == '^' ? " ^ "
                                                        : " = "};
}

void append(Telling *telling, Value *list, Value item);
/* The sign is one of + - x / ^ = */
Value operation(Telling *telling, Value left, char sign, Value right);

/* "3 × 4 + 1 = 13", without a rest of 0. */
Value worked_product(Telling *telling, int64_t x, int64_t y, int64_t rest);

/* "2, 3 or 7", with MSG_OR. */
Value digit_list(Telling *telling, Digits digits, Message before_last);
Value wide_value(Telling *telling, Wide value, int decimal_places);

Value part_name(Telling *telling, Part part);
Value cell_name(Telling *telling, int cell);
/* Of the step's sum or product, from the right. */
Value column_name(Telling *telling, int column);

/* Cells as the grid has them before the step, which reads them. No cells are a 0. */
Value shown(Telling *telling, Number cells);
/* Likewise in any facts, and with so many zeros behind. */
Value shown_in(Telling *telling, const Facts *facts, Number cells, int zeros);
Value shown_equation(Telling *telling, const Facts *facts, const Equation *equation);
/* Of each number only the last `places`, unless that is 0. It reads nothing. */
Value shown_part(Telling *telling, const Facts *facts, const Expr *node, int places);
/* As it stands, or by its number if it is long. */
Value equation_name(Telling *telling, const Equation *equation);
/* Whether the grid shows only □ there, which asks nothing of a column or an ending. */
bool is_empty(const Telling *telling, Number cells);
void mark_read(Telling *telling, Number cells);
/* The decimal places that the step speaks of. */
int places_in(const Telling *telling, Number cells);

#endif
