/* Gives different digits to weighted letters, so that they come to a total. A sum of words is
 * that, once each letter has the weight of all its cells. */
#ifndef DPZ_WEIGHING_H
#define DPZ_WEIGHING_H

#include "base/budget.h"
#include "puzzle/digits.h"

/* The most that a sum may come to, so that no total overflows. */
#define MOST_WEIGHT 1e18

enum { MOST_WEIGHED = 16 }; /* letters, and digits of the base: four bits each fill a word */

typedef struct {
    int64_t weight;
    Digits allowed;
    int name; /* for the caller */
} Weighted;

typedef struct Weighing Weighing;

struct Weighing {
    int count;
    Weighted letters[MOST_WEIGHED]; /* heaviest first */
    uint8_t digits[MOST_WEIGHED];   /* of the way in hand */
    Budget *budget;
    bool (*visit)(const Weighing *weighing); /* returns false to stop */
    void *context;
};

void weighing_add(Weighing *weighing, Weighted letter);

/* Visits each way of making `total` with the digits of `unused`. False if it was stopped. */
bool weighing_run(Weighing *weighing, int64_t total, Digits unused);

#endif
