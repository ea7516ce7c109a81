/* One column of a sum, and the ways to fill it. */
#ifndef DPZ_COLUMN_H
#define DPZ_COLUMN_H

#include "tasks/explain/findings.h"

enum { MOST_UNKNOWNS = 12, MOST_LISTED_WAYS = 6 };

/* A column may also be two that are added together, without the letters that then cancel. */
typedef struct {
    const Constraint *sum;
    int site, other; /* the other column, or NONE */
    Tally tally;     /* the unknown digits, a letter once */
    int weights[MOST_UNKNOWNS + 1];
    int known_total;
    Interval carries[2]; /* in and out, as far as they are known */
    bool uses_taken;     /* the digits that other cells have are left out */
    /* Found by weigh_column. */
    Interval in, out;
    struct {
        uint8_t digits[MOST_UNKNOWNS + 1];
        int64_t in, out;
    } ways[MOST_LISTED_WAYS];
} Column;

/* Or NONE. */
int cell_in_column(const Addend *addend, int site);
void add_to_column(const Facts *facts, int cell, int sign, Column *column);
/* False when there are more than `most` unknowns. */
bool read_column(const Facts *facts, const Constraint *sum, int site, int most, Column *column);
/* Adds another column to it. False unless two letters cancel. */
bool add_column(const Facts *facts, int other, Column *column);
/* Where the cell or its letter is in the tally, or else the tally's count. */
int place_in_tally(const Facts *facts, const Column *column, int cell);
/* Tries every way to fill it. */
void weigh_column(const Facts *facts, Column *column);
void conclude_column(Facts *facts, const Column *column);

/* column_words.c: for a column that was weighed on the facts before the step. */
void tell_column(Telling *telling, const Column *column);

#endif
