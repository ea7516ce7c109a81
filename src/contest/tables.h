/* What the kernel knows about the true equations. See docs/algorithm.md. */
#ifndef DPZ_CONTEST_TABLES_H
#define DPZ_CONTEST_TABLES_H

#include "contest/case.h"

enum {
    ALL_EQUATIONS = 99 * 99,
    LINE_WORDS = 8,       /* rows are whole cache lines, which suits every vector width */
    MOST_ROW_WORDS = 104, /* the 6,610 equations of the shape 2,2,4 */
    ALL_ROW_WORDS = 56000 /* 54,664 are kept; the rest is room for those being made */
};

/* One bit for each of the 256 sets of slots. */
typedef struct {
    uint64_t words[SLOT_SETS / 64];
} SetFamily;

/* A row has one bit for each equation of a shape, set when that equation pays a change.
 * Row 10 * slot + digit: the equation has another digit there.
 * The row of a set's ith blank: with that set shown, it needs more than i blanks filled.
 * A slot's row is its base plus the low four bits of its character. */
typedef struct {
    uint32_t first_equation, equation_count;
    uint32_t first_word, row_words;
    uint16_t row_bases[SLOT_SETS][SLOTS];
} ShapeTable;

/* Holds no pointers, so that the build can compute it and embed its bytes. */
typedef struct {
    uint64_t rows[ALL_ROW_WORDS];
    SetFamily singles_out[ALL_EQUATIONS];          /* sets of slots that no other equation fits */
    SetFamily containing[SLOT_SETS];               /* the supersets of a set */
    SetFamily adding[SLOT_SETS][MOST_CHANGES + 1]; /* sets with so many slots outside a set */
    uint64_t bytes_of[SLOT_SETS];                  /* a set as a mask over a dpz_case */
    dpz_case equations[ALL_EQUATIONS];             /* by shape, then in pattern order */
    ShapeTable shapes[SHAPES];
} ContestTables;

typedef union {
    uint64_t words[sizeof(ContestTables) / sizeof(uint64_t)];
    ContestTables tables;
} EmbeddedTables;

/* `tables` must be zeroed. */
void contest_build_tables(ContestTables *tables);

#endif
