/* Solves one equation whose blanks are free of each other, by looking up the values of its parts.
 * See docs/algorithm.md.
 *
 *   terms.c   the equation as a tree of terms, each with its bounds
 *   plan.c    groups the terms of the sum, and decides which get a table
 *   tables.c  the values of a term, each with its number of ways
 *   ways.c    counts or lists the ways in which a term can have a given value */
#ifndef DPZ_LOOKUP_H
#define DPZ_LOOKUP_H

#include "base/fraction.h"
#include "search/engine.h"

enum { MOST_LOOKUP_NUMBERS = 24 }; /* which bounds the depth of every walk */
enum { MOST_ENTRIES = 1100000, MOST_DENSE_WIDTH = 1 << 22 }; /* of one table: 35 MB, or 32 MB */

#define MOST_WHOLE_VALUE 4e18 /* so that a sum of two fits 64 bits */

/* A value, and the `more` whole numbers that follow it. Only a number has any. */
typedef struct {
    Fraction value;
    int64_t more;
} ValueRun;

typedef struct {
    ValueRun run;
    uint64_t ways; /* of each value */
} TableEntry;

typedef struct {
    LIST(TableEntry) entries;
    bool is_built, is_sorted; /* by denominator, in lowest terms, and then by value */
    /* To look one up, it has either the first, or the other two. */
    uint64_t
        *below_value;  /* by value from the term's least, and one more: the ways of those below */
    uint32_t *buckets; /* an index plus one */
    uint8_t *filter;   /* a bit for each of many more buckets */
    uint32_t bucket_mask;
    uint64_t *below_entry; /* once it is sorted, likewise by entry */

    /* The entries that can be taken from a fraction with this denominator. See ways.c. */
    int64_t suited_bottom;
    LIST(Span) suited;
} Table;

typedef struct Term {
    Sign sign; /* between its two parts; SIGN_NONE for a number */
    struct Term *left, *right;
    const Digits
        *digits; /* of a number, highest first; NULL for a constant, or for any of a range */
    Number cells;
    int scale; /* the decimal places that its value is to be read with */
    bool is_whole;
    Range range;
    double most_bottom;
    double spellings, size, runs; /* at most; `size` counts different values */

    bool is_looked_up; /* or else the values of one part are gone through */
    bool goes_by_left;
    Table table;
} Term;

typedef struct {
    Term *term; /* or NULL for none */
    int sign;
} Summand;

/* A sum that is 0. */
typedef struct {
    Summand at[MOST_LOOKUP_NUMBERS + 1];
    int count;
} Summands;

typedef struct {
    Stage *stage;
    Search *search;
    const Puzzle *puzzle;
    const Digits *open; /* by cell */
    int radix;
    Arena arena;
    Term *root;
    double cost; /* in steps */
    Visitor *visit;
    void *context;
} Lookup;

/* Needs the first five fields. False if the equation is not for it. Either way it must be freed. */
bool lookup_plan(Lookup *lookup);
/* Without a visitor it only counts. The solutions are in the digits of the search. */
uint64_t lookup_run(Lookup *lookup, Visitor *visit, void *context);
void lookup_free(Lookup *lookup);

/* terms.c */
bool list_summands(Lookup *lookup, Summands *summands);
/* Works out the bounds and the size. */
void combine_terms(Term *term, Term *left, Sign sign, Term *right);
/* Passes the bounds down too. */
void narrow_term(Term *term, Range range);

static inline bool is_sum(const Term *term) {
    return term->sign == SIGN_PLUS || term->sign == SIGN_MINUS;
}

static inline bool is_plain_fraction(const Term *term) {
    return term->sign == SIGN_DIVIDE && !term->is_whole && term->left->is_whole &&
           term->right->is_whole;
}

static inline bool is_dense(const Term *term) {
    enum { MOST_WIDTH_AN_ENTRY = 32 };
    double width = term->range.most - term->range.least + 1;
    return term->is_whole && width <= lesser(MOST_DENSE_WIDTH, MOST_WIDTH_AN_ENTRY * term->size);
}

/* tables.c. Each is false when the search must stop. */
bool build_table(Lookup *lookup, Term *term);
bool sort_table(Lookup *lookup, Term *term);
/* How many values below `value` the cells of a number can spell. */
int64_t spellings_below(const Lookup *lookup, const Term *number, int64_t value);
enum { FILTER_BITS_A_BUCKET = 32 };

static inline uint32_t hash_of_value(const Term *term, Fraction value) {
    return term->is_whole ? (uint32_t)((uint64_t)value.top * 0x9E3779B97F4A7C15U >> 32)
                          : fraction_hash(value);
}

static inline uint32_t filter_bit(const Table *table, uint32_t hash) {
    return hash & ((table->bucket_mask + 1) * FILTER_BITS_A_BUCKET - 1);
}

/* The value's bucket, or the empty one where it would go. */
static inline uint32_t *bucket_for(const Table *table, uint32_t hash, Fraction value) {
    uint32_t at = hash & table->bucket_mask;
    while (table->buckets[at] &&
           !fractions_equal(table->entries.items[table->buckets[at] - 1].run.value, value))
        at = (at + 1) & table->bucket_mask;
    return &table->buckets[at];
}

#endif
