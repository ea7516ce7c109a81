/* How a contest pattern is packed.
 *
 * A dpz_case is the eight characters "aabbcccc", each number padded on the right with spaces and
 * the first character in the top byte. Patterns of one shape therefore compare as integers.
 * A set of slots is a byte whose bit i stands for byte i of the case, so sets are in pattern order
 * too: hidden before shown, first cell first. Padding counts as shown, and always agrees. */
#ifndef DPZ_CONTEST_CASE_H
#define DPZ_CONTEST_CASE_H

#include "digitpuzzle/contest.h"

enum { SLOTS = 8, SLOT_SETS = 256, SHAPES = 8, MOST_CHANGES = 5 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline unsigned slots_with_top_bit(uint64_t bytes) {
    return (unsigned)((bytes & EACH_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56);
}

/* For ASCII bytes. */
static inline unsigned slots_that_differ(uint64_t left, uint64_t right) {
    return slots_with_top_bit((left ^ right) + EACH_BYTE(0x7F));
}

static inline unsigned shown_slots(dpz_case pattern) {
    return slots_that_differ(pattern, EACH_BYTE('*'));
}

static inline int slot_count(unsigned slots) {
    slots -= slots >> 1 & 0x55;
    slots = (slots & 0x33) + (slots >> 2 & 0x33);
    return (int)((slots + (slots >> 4)) & 0x0F);
}

static inline char slot_symbol(dpz_case pattern, int slot) {
    return (char)(pattern >> 8 * slot & 0xFF);
}

static inline dpz_case with_symbol(dpz_case pattern, int slot, char symbol) {
    return pattern ^ (uint64_t)(slot_symbol(pattern, slot) ^ symbol) << 8 * slot;
}

/* The shape's index: a long `a`, a long `b`, and a `c` as long as both together, one bit each. */
static inline int shape_of(dpz_case pattern) {
    unsigned used = slots_that_differ(pattern, EACH_BYTE(' '));
    return (int)((used >> 4 & 4) | (used >> 3 & 2)) | (~slot_count(used) & 1);
}

/* Packs three numbers, given as text that fits. */
dpz_case contest_pack(const char *a, const char *b, const char *c);

/* Writes `a b c` and a NUL, and returns `text`. */
const char *contest_text(dpz_case pattern, char text[DPZ_CASE_ROOM]);

/* Reads one line without its line end. An answer, unlike an input, may start with 0. */
dpz_line contest_parse_line(const char *text, const char *end, bool is_input, dpz_case *pattern,
                            const char **why);

#endif
