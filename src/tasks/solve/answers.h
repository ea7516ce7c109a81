/* The answers to a puzzle's question. */
#ifndef DPZ_ANSWERS_H
#define DPZ_ANSWERS_H

#include "search/search.h"
#include "tasks/result.h"

enum { MOST_ANSWERS = 10000 };

typedef struct {
    int most;           /* of the answers */
    bool has_solutions; /* the result holds all of them already */
    /* For a largest or smallest, the solutions that reach it go here, unless it is NULL. */
    Visitor *visit;
    void *context;
} Inquiry;

/* +1 for a largest, -1 for a smallest, and otherwise 0. */
int direction_of(const Puzzle *puzzle);

/* Puts the answers into the result. Returns whether `visit` saw all that were meant for it. */
bool answer_question(const Puzzle *puzzle, Inquiry inquiry, dpz_result *result);

/* Whether the question has exactly one answer, which must be `wanted` unless that is NULL. Only
 * then does the result get it. For a largest or smallest, `solution` gets one that reaches it. */
bool has_one_answer(const Puzzle *puzzle, const char *wanted, uint8_t *solution,
                    dpz_result *result);

#endif
