/* The part of the sum engine for letters alone, with weights that fit a machine word. */
#ifndef DPZ_LETTER_SUM_H
#define DPZ_LETTER_SUM_H

#include "search/engine.h"
#include "search/sum/weighing.h"

/* Zero it and set the stage, then add the letters. */
typedef struct {
    Stage *stage;
    int count;
    int cells[MOST_WEIGHED]; /* one of each letter */
    int64_t weights[MOST_WEIGHED];
} LetterSum;

void letter_sum_add(LetterSum *sum, int cell, int64_t weight);

/* Counts on from each way in which the letters and `constant` come to 0. */
uint64_t letter_sum_run(const LetterSum *sum, int64_t constant, State state);

#endif
