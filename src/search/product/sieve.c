/* With a known, c decides everything else:
 *   b = c / a,  remainder = c mod a,  the number divided at place j = c mod (a 10^(j+1)) / 10^j.
 * The candidates for c are an arithmetic progression. Each cell that matters is a probe, which
 * cuts it into intervals, coarsest first. What is left is counted without being listed. */
#include "base/wide.h"
#include "search/product/product.h"

enum { NARROW_DIGITS = 18 };
enum { MOST_WIDE_DEPTH = 500 }; /* at some 3 KB a call */

static bool is_free(const Product *product, int cell) {
    return product->free_cells[cell - product->stage->equation->cells.first];
}

/* Whether the cell's digit means nothing to other cells, or to the slack. */
static bool stands_alone(const Search *search, int cell, State state) {
    const Slot *slot = &search->slots[cell];
    if (state.slack && slot->wish != ALL_DIGITS)
        return false;
    if (slot->letter != NONE)
        return letter_value(search, state, slot->letter) >= 0;
    return !slot->watched ||
           (!search->distinct && __builtin_popcount(state.chosen) == search->letter_count);
}

/* A number is kept between its least and greatest value. That settles its leading cells, up to the
 * first with a choice, provided that the choice has no holes. */
static void mark_free_cells(Product *product, Number number, State state) {
    bool leading = true;
    for (int cell = number.first; cell < number.first + number.length; cell++) {
        Digits open = product->search->open[cell];
        bool settled = open == ALL_DIGITS ||
                       (leading && open == digits_between(least_digit(open), greatest_digit(open)));
        product->free_cells[cell - product->stage->equation->cells.first] =
            settled && stands_alone(product->search, cell, state);
        leading = leading && is_single(open);
    }
}

static void add_digit_probe(Product *product, Number number, int place, int cycle, int shift) {
    if (place >= 0 && place < number.length && !is_free(product, cell_at(number, place)))
        product->probes[product->probe_count++] =
            (Probe){PROBE_DIGIT, cell_at(number, place), number, cycle, shift};
}

static void add_window_probe(Product *product, Number number, int cycle, int shift) {
    if (number.length)
        product->probes[product->probe_count++] = (Probe){PROBE_WINDOW, NONE, number, cycle, shift};
}

static bool has_open_remainder(const Product *product) {
    return product->remainder.length && !product->sign_before;
}

/* Lists the probes that cut c at about 10^level. */
static void add_probes(Product *product, int level) {
    int place = level - product->a.length + 1;
    if (level >= product->sign_before)
        add_digit_probe(product, product->c, level, NONE, level);
    if (place >= 0 && place < product->b.length) {
        int cell = cell_at(product->b, place);
        if (place >= product->sign_before && (product->working || !is_free(product, cell)))
            product->probes[product->probe_count++] =
                (Probe){PROBE_B_DIGIT, cell, product->b, NONE, place};
        if (product->working)
            add_window_probe(product, product->working[place].divided, place + 1, place);
    }
    if (place == 0 && has_open_remainder(product))
        add_window_probe(product, product->remainder, 0, 0);
    for (int row = 0; product->working && row < product->b.length; row++)
        add_digit_probe(product, product->working[row].divided, level - row, row + 1, level);
    if (has_open_remainder(product))
        add_digit_probe(product, product->remainder, level, 0, level);
}

/* Takes the row of one digit of b. The lanes have already tested it, unless it is not loose. */
static bool accept_row(const Product *product, int place, int digit, State *state) {
    Number row = product->working[place].product;
    for (int i = 0; i < row.length && !product->loose_rows[place]; i++)
        if (!slot_accept(product->search, cell_at(row, i), state,
                         product->multiples[i].digits[digit]))
            return false;
    return true;
}

static void write_rows(const Product *product) {
    uint8_t *digits = product->search->digits;
    for (int place = 0; product->working && place < product->b.length; place++) {
        Number row = product->working[place].product;
        for (int i = 0; i < row.length; i++)
            digits[cell_at(row, i)] =
                product->multiples[i].digits[digits[cell_at(product->b, place)]];
    }
}

/* When a is 0, so is c, and it says nothing about b. This tries b's digits from `place` on. */
static uint64_t times_zero(Product *product, int place, State state) {
    Search *search = product->search;
    if (place >= product->b.length) {
        int cell = product->c.first;
        search->digits[cell] = 0;
        write_rows(product);
        return product->c.length == 1 &&
                       (product->sign_before || slot_accept(search, cell, &state, 0))
                   ? stage_continue(product->stage, state)
                   : 0;
    }
    int cell = cell_at(product->b, place);
    const Slot *slot = &search->slots[cell];
    Digits options = slot_options(search, slot, state);
    if (!search->visit && !product->working && stands_alone(search, cell, state))
        return count_times((uint64_t)digit_count(options), times_zero(product, place + 1, state));
    uint64_t count = 0;
    while (options && search_tick(search, 1)) {
        int digit = search->digits[cell] = (uint8_t)take_option(search, slot, &options);
        State next = slot_put(search, slot, state, digit);
        if (!product->working || accept_row(product, place, digit, &next))
            count = count_add(search, count, times_zero(product, place + 1, next));
    }
    return count;
}

/* The same operations as base/wide.h, for numbers that fit a machine word. */
static inline uint64_t narrow_of(unsigned small) {
    return small;
}
static inline bool narrow_less(uint64_t a, uint64_t b) {
    return a < b;
}
static inline uint64_t narrow_add(uint64_t a, uint64_t b) {
    return a + b;
}
static inline uint64_t narrow_subtract(uint64_t a, uint64_t b) {
    return a - b;
}
static inline uint64_t narrow_multiply(uint64_t a, uint64_t b) {
    return a * b;
}
static inline uint64_t narrow_clamp(uint64_t number) {
    return number;
}

static inline uint64_t narrow_divide(uint64_t *rest, uint64_t divisor) {
    uint64_t quotient = *rest / divisor; // NOLINT(clang-analyzer-core.DivideZero): a is not 0
    *rest -= quotient * divisor;
    return quotient;
}

static inline int narrow_digit(uint64_t number, int place) {
    while (place--)
        number /= 10;
    return (int)(number % 10);
}

static inline uint64_t narrow_read(const uint8_t *digits, int count) {
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = 10 * number + digits[i];
    return number;
}

static inline void narrow_write(uint64_t number, uint8_t *digits, int count) {
    for (; count--; number /= 10)
        digits[count] = (uint8_t)(number % 10);
}

#define Value uint64_t
#define VALUE(name) narrow_##name
#define STEP_COST 1
#define DEPTH_COST 0
#include "search/product/sieve.inc"

#define Value Wide
#define VALUE(name) wide_##name
#define STEP_COST 10
#define DEPTH_COST 1
#include "search/product/sieve.inc" // NOLINT(readability-duplicate-include)

void sieve_compile(Product *product) {
    Arena *arena = &product->search->arena;
    const Equation *equation = product->stage->equation;
    int most_probes = equation->cells.length + equation->b.length + 1;
    int levels = larger(equation->a.length + equation->b.length, equation->c.length) + 1;
    product->probes = ARENA_ARRAY(arena, Probe, most_probes);
    product->free_cells = ARENA_ARRAY(arena, bool, equation->cells.length);
    product->loose_rows = ARENA_ARRAY(arena, bool, equation->b.length);
    product->wide = levels > NARROW_DIGITS + 1;
    product->sieve =
        product->wide ? (void *)wide_new_sieve(product, levels) : narrow_new_sieve(product, levels);
}

void sieve_prepare(Product *product, State state) {
    mark_free_cells(product, product->b, state);
    mark_free_cells(product, product->c, state);
    mark_free_cells(product, product->remainder, state);
    for (int place = 0; product->working && place < product->b.length; place++) {
        Working working = product->working[place];
        mark_free_cells(product, working.divided, state);
        product->loose_rows[place] = true;
        for (int i = 0; i < working.product.length; i++)
            product->loose_rows[place] &=
                stands_alone(product->search, working.product.first + i, state);
    }
    product->probe_count = 0;
    for (int level = larger(product->c.length, product->a.length + product->b.length) - 1;
         level >= 0; level--)
        add_probes(product, level);
    if (product->wide)
        wide_set_limits(product->sieve);
    else
        narrow_set_limits(product->sieve);
}

uint64_t sieve_run(Product *product, State state, int owed) {
    const uint8_t *digits = product->search->digits;
    for (int place = 0;
         product->working && place < smaller(product->sign_before, product->b.length); place++) {
        owed -= lanes_least_cost(product->lanes[place]);
        if (!accept_row(product, place, digits[cell_at(product->b, place)], &state))
            return 0;
    }
    if (!digits[product->a.first])
        return times_zero(product, product->sign_before, state);
    return product->wide ? wide_start(product->sieve, state, owed)
                         : narrow_start(product->sieve, state, owed);
}
