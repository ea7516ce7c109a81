/* Gauss-Jordan elimination, in whole numbers, over the relations that are linear at a node. It
 * finds each number that they fix, as "A - B = 5; B - C = 3" fixes A - C while it leaves A open. */
#include "base/arithmetic.h"
#include "search/general/general.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINEAR_SLOTS = 400 }; /* the work grows with its cube */

/* Each row says that its entries, times the numbers in their slots, add up to 0. The entry for slot
 * 0 is a constant. A row whose entries would overflow is dropped. */
typedef struct {
    General *general;
    Range *ranges;
    int64_t *entries;
    int width, height;
} Matrix;

static int64_t *row_at(const Matrix *matrix, int index) {
    return matrix->entries + (ptrdiff_t)index * matrix->width;
}

static bool add_product(int64_t *sum, int64_t a, int64_t b) {
    return !__builtin_mul_overflow(a, b, &a) && !__builtin_add_overflow(*sum, a, sum) &&
           *sum != INT64_MIN;
}

/* Numbers that are spelt by the same variables are one. */
static int column_of(const General *general, int slot) {
    const Numeral *own = general->numeral_of[slot];
    for (const Numeral *other = general->numerals; own && other < own; other++)
        if (other->part.cells.length == own->part.cells.length &&
            !memcmp(other->variables, own->variables, sizeof(int) * (size_t)own->part.cells.length))
            return other->part.slot;
    return slot;
}

static bool add_term(const Matrix *matrix, int64_t *row, double factor, Part part) {
    Range range = matrix->ranges[part.slot];
    return size_of(factor) < EXACT_BELOW &&
           (is_exact(range)
                ? add_product(row, (int64_t)factor, (int64_t)range.least)
                : add_product(row + column_of(matrix->general, part.slot), (int64_t)factor, 1));
}

/* False unless one factor is known. */
static bool add_term_times(const Matrix *matrix, int64_t *row, int sign, Part x, Part y) {
    Range first = matrix->ranges[x.slot], second = matrix->ranges[y.slot];
    return is_exact(first) ? add_term(matrix, row, sign * first.least, y)
                           : is_exact(second) && add_term(matrix, row, sign * second.least, x);
}

/* False if it is not linear. */
static bool write_row(const Matrix *matrix, const Relation *relation, int64_t *row) {
    bool fits = true;
    memset(row, 0, sizeof *row * (size_t)matrix->width);
    switch (relation->kind) {
    case RELATION_SUM:
        for (const Addend *addend = relation->addends;
             addend < relation->addends + relation->addend_count; addend++)
            fits &=
                add_term(matrix, row,
                         addend->sign * power_of(matrix->general->formula->radix, addend->shift),
                         addend->part);
        return fits && add_term(matrix, row, -1, relation->z);
    case RELATION_TIMES:
        return add_term_times(matrix, row, 1, relation->x, relation->y) &&
               add_term(matrix, row, 1, relation->rest) && add_term(matrix, row, -1, relation->z);
    case RELATION_QUOTIENT:
        return add_term_times(matrix, row, 1, relation->y, relation->z) &&
               add_term(matrix, row, -1, relation->x);
    case RELATION_SAME:
        return add_term(matrix, row, 1, relation->x) && add_term(matrix, row, -1, relation->z);
    default:
        return false;
    }
}

/* Takes it to lowest terms. False if no whole numbers satisfy it. */
static bool reduce(const Matrix *matrix, int64_t *row) {
    int64_t factor = 0;
    for (int i = 1; i < matrix->width; i++)
        factor = common_factor(factor, row[i]);
    if (factor ? row[0] % factor : row[0])
        return false;
    for (int i = 0; factor > 1 && i < matrix->width; i++)
        row[i] /= factor;
    return true;
}

/* Clears one entry of `row` with a multiple of `pivot`. */
static void eliminate(const Matrix *matrix, int64_t *row, const int64_t *pivot, int column) {
    int64_t times = -row[column];
    bool fits = true;
    for (int i = 0; i < matrix->width; i++) {
        int64_t entry = 0;
        fits &= add_product(&entry, row[i], pivot[column]) && add_product(&entry, pivot[i], times);
        row[i] = entry;
    }
    if (!fits)
        memset(row, 0, sizeof *row * (size_t)matrix->width);
}

/* The first one from this slot on that the row has, or its width. */
static int next_unknown(const Matrix *matrix, const int64_t *row, int slot) {
    while (slot < matrix->width && !row[slot])
        slot++;
    return slot;
}

static bool eliminate_all(const Matrix *matrix) {
    for (int i = 0; i < matrix->height; i++) {
        int64_t *pivot = row_at(matrix, i);
        int column = next_unknown(matrix, pivot, 1);
        if (!reduce(matrix, pivot))
            return false;
        for (int other = 0; column < matrix->width && other < matrix->height; other++) {
            int64_t *row = row_at(matrix, other);
            if (other == i || !row[column])
                continue;
            eliminate(matrix, row, pivot, column);
            if (!search_tick(matrix->general->search, (uint64_t)matrix->width / 4) ||
                !reduce(matrix, row))
                return false;
        }
    }
    return true;
}

/* In lowest terms, the only unknown of a row has the entry 1 or -1. */
static bool fix_numbers(const Matrix *matrix, Narrowing *narrowing) {
    for (int i = 0; i < matrix->height; i++) {
        const int64_t *row = row_at(matrix, i);
        int slot = next_unknown(matrix, row, 1);
        if (slot == matrix->width || next_unknown(matrix, row, slot + 1) < matrix->width ||
            size_of((double)row[0]) >= EXACT_BELOW)
            continue;
        double value = (double)(-row[0] * row[slot]);
        Range *range = &matrix->ranges[slot];
        if (value < range->least || value > range->most)
            return false;
        narrowing->changed |= !is_exact(*range);
        *range = (Range){value, value};
    }
    return true;
}

bool solve_linear_relations(Narrowing *narrowing) {
    General *general = narrowing->general;
    const Formula *formula = general->formula;
    if (larger(formula->slot_count, formula->count) > MOST_LINEAR_SLOTS)
        return true;
    Matrix matrix = {general, narrowing->node->ranges,
                     malloc(sizeof(int64_t) * (size_t)(formula->slot_count * formula->count)),
                     .width = formula->slot_count};
    if (!matrix.entries) {
        general->search->halted = true;
        return budget_fail(general->search->budget);
    }
    for (int i = 0; i < formula->count; i++)
        matrix.height += write_row(&matrix, &formula->relations[i], row_at(&matrix, matrix.height));
    bool may_hold = eliminate_all(&matrix) && fix_numbers(&matrix, narrowing);
    free(matrix.entries);
    return may_hold;
}
