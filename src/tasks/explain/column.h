/* One column of a sum, and the ways to fill it. */
#ifndef DPZ_COLUMN_H
#define DPZ_COLUMN_H

#include "tasks/explain/findings.h"

enum { MOST_UNKNOWNS = 12, MOST_LISTED_WAYS = 6 };

/* What another column says of two letters: first = sign × second + offset. */
typedef struct {
    int site, first, second, sign, offset;
} Pairing;

typedef struct {
    const Tie *sum;
    int site;
    Tally tally; /* the unknown digits, a letter once */
    int weights[MOST_UNKNOWNS + 2];
    int known_total;
    int own_count;   /* the tally may go on with the letters of the pairing */
    bool uses_taken; /* the digits that other cells have are left out */
    const Pairing *pairing;
    int paired[2]; /* where its letters are in the tally */
    /* Found by weigh_column. */
    Bounds in, out;
    struct {
        uint8_t digits[MOST_UNKNOWNS + 2];
        int64_t in, out;
    } ways[MOST_LISTED_WAYS];
} Column;

/* Or NONE. */
int cell_in_column(const Addend *addend, int site);
/* False when there are more than `most` unknowns. */
bool read_column(const Facts *facts, const Tie *sum, int site, int most, Column *column);
/* Where the cell or its letter is in the tally, or else the tally's count. */
int place_in_tally(const Facts *facts, const Column *column, int cell);
/* Whether the column ties two letters exactly. */
bool read_pairing(const Facts *facts, const Tie *sum, int site, Pairing *pairing);
void add_pairing(const Facts *facts, Column *column, const Pairing *pairing);
/* Whether the paired letters drop out of the column when one is put for the other. */
bool pairing_cancels(const Column *column);
/* Tries every way to fill it. */
void weigh_column(const Facts *facts, Column *column);
void conclude_column(Facts *facts, const Column *column);

/* column_words.c: for a column that was weighed on the facts before the step. */
void tell_column(Telling *telling, const Column *column);

#endif
