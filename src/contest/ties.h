/* The scalar half of the kernel: from the cheapest equations to the first pattern. */
#ifndef DPZ_CONTEST_TIES_H
#define DPZ_CONTEST_TIES_H

#include "contest/tables.h"

/* Inlined into each back end, to be compiled with its instructions. */
#define KERNEL_PART static inline __attribute__((always_inline))

enum { GROUP_CASES = 32, GROUP_TIES = 512 };

/* above[k] has a bit for each equation, set when it costs more than k changes. */
typedef struct {
    uint64_t above[MOST_CHANGES][MOST_ROW_WORDS];
} Costs;

typedef struct {
    dpz_case input;
    size_t shown;
    const SetFamily *all_fills; /* the sets that spend the whole cost on blanks */
} Member;

/* A few cases and their cheapest equations. Breaking all their ties in one long loop, with no
 * branch to mispredict, lets the processor overlap the table reads. */
typedef struct {
    Member members[GROUP_CASES];
    unsigned tie_count;
    uint32_t ties[GROUP_TIES + 64 * MOST_ROW_WORDS]; /* member << 16 | equation */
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

/* More than five of the eight rows are set where fewer than three are clear. */
KERNEL_PART void mark_above_five(const uint64_t *const rows[SLOTS], size_t words, uint64_t *above) {
    for (size_t i = 0; i < words; i++) {
        uint64_t one_clear = 0, two_clear = 0, three_clear = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            three_clear |= two_clear & ~rows[slot][i];
            two_clear |= one_clear & ~rows[slot][i];
            one_clear |= ~rows[slot][i];
        }
        above[i] = ~three_clear;
    }
}

typedef uint64_t FamilyVector
    __attribute__((vector_size(sizeof(SetFamily)), may_alias, aligned(8)));

KERNEL_PART size_t first_common_set(const SetFamily *a, const SetFamily *b, const SetFamily *c) {
    uint64_t common[SLOT_SETS / 64];
    *(FamilyVector *)common =
        *(const FamilyVector *)a & *(const FamilyVector *)b & *(const FamilyVector *)c;
    __asm__("" : "+m"(common)); /* reading words from memory beats picking them out of a vector */
    size_t word =
        (size_t)!common[0] + !(common[0] | common[1]) + !(common[0] | common[1] | common[2]);
    return 64 * word + (size_t)__builtin_ctzll(common[word]);
}

/* An equation of least cost offers its first set of shown slots that keeps every agreeing digit,
 * fills just the blanks it paid for, and singles it out. */
KERNEL_PART dpz_case offered_pattern(const ContestTables *tables, size_t index,
                                     const Member *member) {
    dpz_case equation = tables->equations[index];
    size_t wrong = slots_that_differ(equation, member->input) & member->shown;
    size_t set =
        first_common_set(tables->singles_out + index, tables->containing + (member->shown ^ wrong),
                         member->all_fills - __builtin_popcountll(wrong));
    return EACH_BYTE('*') ^ ((equation ^ EACH_BYTE('*')) & tables->bytes_of[set]);
}

/* Adds `first_tie` plus the position of each clear bit in the `nonempty` words. */
KERNEL_PART void add_ties(Group *group, uint32_t first_tie, const uint64_t *words,
                          uint64_t nonempty) {
    unsigned count = group->tie_count;
    for (; nonempty; nonempty &= nonempty - 1) {
        unsigned word = (unsigned)__builtin_ctzll(nonempty);
        uint64_t bits = ~words[word];
        do { /* Two at a time, as most words have no more; a spare one is overwritten. */
            for (int i = 0; i < 2; i++) {
                group->ties[count] =
                    first_tie + 64 * word + (unsigned)__builtin_ctzll(bits | UINT64_C(1) << 63);
                count += bits != 0;
                bits &= bits - 1;
            }
        } while (bits);
    }
    group->tie_count = count;
}

/* Lowers each member's answer to the first pattern that one of its equations offers. */
KERNEL_PART void break_ties(const ContestTables *tables, const Group *group, dpz_case *answers) {
    for (size_t i = 0; i < group->tie_count; i++) {
        size_t member = group->ties[i] >> 16;
        dpz_case offer = offered_pattern(tables, group->ties[i] & 0xFFFF, &group->members[member]);
        answers[member] = offer < answers[member] ? offer : answers[member];
    }
}

#endif
