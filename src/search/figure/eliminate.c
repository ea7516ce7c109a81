/* Gauss-Jordan elimination on the sums of a system. Interval alone would never see that
 * a + b = 11, b + c = 16 and c + a = 13 leave one way.
 *
 * The rows that come out only repeat what is known, so one that grows too large is dropped. */
#include "base/arithmetic.h"
#include "search/figure/system.h"

#include <string.h>

/* A column for each variable that is not fixed, and a last one for the total. */
typedef struct {
    System *system;
    int *column_of, *variable_in;
    int64_t *cells;
    bool *is_new; /* by row */
    int width, height;
} SquareMatrix;

static int64_t *row_at(const SquareMatrix *matrix, int row) {
    return matrix->cells + (size_t)row * (size_t)(matrix->width + 1);
}

static void add_term(SquareMatrix *matrix, int64_t *row, int variable, int64_t factor) {
    if (matrix->column_of[variable] == NONE)
        row[matrix->width] -= factor * bounds_in(matrix->system, variable).least;
    else
        row[matrix->column_of[variable]] += factor;
}

/* A product is a sum once one factor is fixed. */
static void add_row(SquareMatrix *matrix, const SquareConstraint *constraint) {
    const System *system = matrix->system;
    const Use *uses = system->uses.items + constraint->first;
    int open = 0, fixed_factor = NONE;
    for (int i = 0; i < constraint->count; i++) {
        open += matrix->column_of[uses[i].variable] != NONE;
        fixed_factor = i < 2 && matrix->column_of[uses[i].variable] == NONE ? i : fixed_factor;
    }
    if (!open || (constraint->is_product && (fixed_factor == NONE || open < 2)))
        return;
    int64_t *row = row_at(matrix, matrix->height++);
    row[matrix->width] = constraint->total;
    for (int i = 0; i < constraint->count && !constraint->is_product; i++)
        add_term(matrix, row, uses[i].variable, uses[i].factor);
    if (constraint->is_product) {
        add_term(matrix, row, uses[1 - fixed_factor].variable,
                 bounds_in(system, uses[fixed_factor].variable).least);
        add_term(matrix, row, uses[2].variable, -1);
    }
}

/* A total that the common factor does not divide is a conflict. */
static void reduce(SquareMatrix *matrix, int64_t *row) {
    int64_t factor = 0;
    for (int i = 0; i < matrix->width && factor != 1; i++)
        factor = row[i] ? common_factor(factor, row[i]) : factor;
    matrix->system->has_conflict |=
        (factor ? row[matrix->width] % factor : row[matrix->width]) != 0;
    for (int i = 0; i <= matrix->width && factor > 1; i++)
        row[i] /= factor;
}

static void clear_column(SquareMatrix *matrix, int64_t *row, const int64_t *pivot, int column) {
    int64_t own = row[column], scaled = 0, taken = 0;
    for (int i = 0; i <= matrix->width; i++) {
        if (__builtin_mul_overflow(row[i], pivot[column], &scaled) ||
            __builtin_mul_overflow(pivot[i], own, &taken) ||
            __builtin_sub_overflow(scaled, taken, &row[i]) || row[i] == INT64_MIN) {
            memset(row, 0, sizeof *row * (size_t)(matrix->width + 1));
            return;
        }
    }
    reduce(matrix, row);
}

/* The one with the smallest factor, so that what is left over is divisible where it must be. */
static int pivot_in(const SquareMatrix *matrix, const int64_t *row) {
    int best = NONE;
    for (int i = 0; i < matrix->width; i++)
        if (row[i] && (best == NONE || llabs(row[i]) <= llabs(row[best])))
            best = i;
    return best;
}

static void post_row(SquareMatrix *matrix, const int64_t *row) {
    enum { MOST_TERMS_OF_THAT_SIZE = 20 };
    System *system = matrix->system;
    double size = (double)llabs(row[matrix->width]);
    for (int i = 0; i < matrix->width; i++)
        size += (double)llabs(row[i]) * magnitude_of(bounds_in(system, matrix->variable_in[i]));
    if (size > MOST_TERMS_OF_THAT_SIZE * (double)MOST_PARTIAL || pivot_in(matrix, row) == NONE)
        return;
    for (int i = 0; i < matrix->width; i++)
        if (row[i])
            add_use(system, matrix->variable_in[i], row[i]);
    post_sum(system, row[matrix->width]);
    if (!system->budget->failed)
        system->constraints.items[system->constraints.count - 1].is_derived = true;
}

static void solve_matrix(SquareMatrix *matrix) {
    System *system = matrix->system;
    for (int i = 0; i < matrix->height && !system->has_conflict; i++) {
        int64_t *pivot = row_at(matrix, i);
        reduce(matrix, pivot);
        int column = pivot_in(matrix, pivot), cleared = 1;
        for (int other = 0; other < matrix->height && column != NONE; other++) {
            if (other == i || !row_at(matrix, other)[column])
                continue;
            clear_column(matrix, row_at(matrix, other), pivot, column);
            cleared += matrix->is_new[other] = true;
        }
        system->has_conflict |=
            !budget_spend(system->budget, (uint64_t)cleared * (uint64_t)matrix->width / 8);
    }
    for (int i = 0; i < matrix->height && !system->has_conflict; i++)
        if (matrix->is_new[i])
            post_row(matrix, row_at(matrix, i));
}

void eliminate(System *system) {
    Arena arena = {0};
    int count = system->variables.count, rows = 0;
    SquareMatrix matrix = {system, ARENA_ARRAY(&arena, int, count),
                           .variable_in = ARENA_ARRAY(&arena, int, count)};
    for (int i = 0; i < count && !arena.failed; i++) {
        matrix.variable_in[matrix.width] = i;
        matrix.column_of[i] = is_fixed(bounds_in(system, i)) ? NONE : matrix.width++;
    }
    for (int i = 0; i < system->constraints.count; i++)
        rows += !system->constraints.items[i].is_derived;
    matrix.cells = ARENA_ARRAY(&arena, int64_t, rows * (matrix.width + 1));
    matrix.is_new = ARENA_ARRAY(&arena, bool, rows);
    for (int i = 0; i < system->constraints.count && !arena.failed; i++)
        if (!system->constraints.items[i].is_derived)
            add_row(&matrix, &system->constraints.items[i]);
    if (arena.failed)
        system->has_conflict = !budget_fail(system->budget);
    else
        solve_matrix(&matrix);
    arena_free(&arena);
}
