/* What the back ends of the kernel share: the costs of the equations, and the cheapest of them. */
#ifndef DPZ_CONTEST_TIES_H
#define DPZ_CONTEST_TIES_H

#include "contest/tables.h"

/* Inlined into each back end, to be compiled with its instructions. */
#define KERNEL_PART static inline __attribute__((always_inline))

enum { GROUP_CASES = 64, GROUP_WORDS = 384 };

/* above[k] has a bit for each equation, set when it costs more than k changes. */
typedef struct {
    uint64_t above[MOST_CHANGES][MOST_ROW_WORDS];
} Costs;

typedef struct {
    dpz_case input, *answer;
    size_t shown;
    const SetFamily *all_fills; /* the sets that spend the whole cost on blanks */
} TiedPattern;

/* Some cases and their cheapest equations, 64 to a word. Breaking all their ties in long loops,
 * with no branch to mispredict, lets the processor overlap the table reads. */
typedef struct {
    TiedPattern members[GROUP_CASES];
    size_t word_count;
    uint64_t ties[GROUP_WORDS + MOST_ROW_WORDS + LINE_WORDS];
    uint64_t firsts[GROUP_WORDS + MOST_ROW_WORDS +
                    LINE_WORDS]; /* member << 16 | the word's first equation */
} Group;

/* One row for each slot. Their sum, bit by bit, is the cost of each equation. */
KERNEL_PART void pick_rows(const ContestTables *tables, const ShapeTable *shape, dpz_case input,
                           const uint64_t *rows[SLOTS]) {
    const uint64_t *first = tables->rows + shape->first_word;
    const uint16_t *row_bases = shape->row_bases[shown_slots(input)];
#pragma GCC unroll 8
    for (int slot = 0; slot < SLOTS; slot++)
        rows[slot] = first + (row_bases[slot] + (input >> 8 * slot & 0x0F)) * shape->row_words;
}

typedef uint64_t FamilyVector
    __attribute__((vector_size(sizeof(SetFamily)), may_alias, aligned(8)));

#endif
