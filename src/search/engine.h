/* What the engines share. Each equation is a stage, run by the engine that suits its form. A stage
 * fills its own cells, and hands each way of doing so to the next stage. */
#ifndef DPZ_ENGINE_H
#define DPZ_ENGINE_H

#include "model/model.h"
#include "search/memo.h"
#include "search/search.h"

#include <assert.h>

typedef struct {
    Digits allowed;
    Digits wish;   /* Search.all when there is none */
    int8_t letter; /* from 0, or NONE */
    bool watched;  /* a blank that a rule relates to other cells */
    bool takes_card;
} Slot;

/* All that one cell's digit can mean for another, besides arithmetic. It is passed by value, so
 * backtracking has nothing to undo: a letter's stale digit is never read. */
typedef struct {
    uint32_t chosen; /* one bit for each letter, whose digit is then in Search.letter_values */
    Digits letter_digits, blank_digits;
    int16_t slack;
} State;

#define ALL_LETTERS UINT32_MAX

/* A key has room for so many letters, in a base up to the same. */
enum { MOST_PACKED = 16 };

typedef struct Stage Stage;

struct Stage {
    Search *search;
    const Equation *equation;
    Number cells;
    Formula formula; /* the product engine needs none */
    Stage *next;
    uint32_t later_letters; /* a bit for each that later stages use */
    bool ends_segment;
    void *engine;
    void (*prepare)(Stage *stage); /* once a run; may be NULL */
    uint64_t (*run)(Stage *stage, State state);
    int (*list_first_choices)(const Stage *stage, int *cells,
                              int most); /* during a run; may be NULL */
};

struct Search {
    Arena arena;
    Budget *budget;
    const Puzzle *puzzle; /* for its layout: search_load may give other cells */
    int cell_count, stage_count, letter_count;
    Digits all;           /* of the base */
    const uint8_t *cards; /* by digit, or NULL */
    bool is_general;      /* see search_new_general */
    int size_steps;       /* see search_spend_on_sizes */
    Stage *stages;
    Slot *slots;
    Digits *by_rules; /* what each cell may hold when it shows nothing */
    Digits *open;     /* what it may hold in this visit to its stage, which narrows it */
    uint8_t *digits;  /* the solution being built */
    uint32_t letter_symbols[MOST_LETTERS];
    uint8_t letter_values[MOST_LETTERS];
    Digits barred[MOST_LETTERS]; /* by conditions that have no stage */
    bool is_wide; /* its letters do not fit a key, so no count is remembered by one */
    bool is_one_stage;
    Digits exclusive, distinct, letters_differ; /* `all` when the rule is on */
    const Goal *goal;
    bool merges_totals;
    Random *random;
    Visitor *visit;
    void *context;
    bool halted;
    Memo memo;
    Memo tails; /* see general/tail.c */
    uint32_t tail_count;
    int wide_depth; /* calls that have wide numbers on the stack */

    /* See stages.c. */
    bool has_cuts;
    Memo beyond_cuts;
    Stage *cut; /* where the search has halted to unwind, or NULL */
    State state_at_cut;
    uint64_t to_pass_over;
};

/* Each sets up stage->engine and the functions. A failure shows in the search's arena. */
void sum_compile(Stage *stage);
void product_compile(Stage *stage);
void general_compile(Stage *stage);
void columnwise_compile(Stage *stage, const Puzzle *puzzle);
void signs_compile(Stage *stage, const Puzzle *puzzle);
void figure_compile(Stage *stage);
void any_number_compile(Stage *stage, const Puzzle *puzzle);

/* normal.c. A failure shows in the arena. */
/* "sqrt(x) = y" as "y ^ 2 = x". Any other equation is returned as it is. */
const Equation *without_root(const Puzzle *puzzle, const Equation *equation, Arena *arena);
/* Whether its decimal points can be ignored. */
bool is_product_of_its_digits(const Puzzle *puzzle, const Equation *equation);
/* Makes a condition on one letter a limit on its digits, if a stage has that letter. */
bool fold_into_letter(Search *search, const Equation *condition, uint32_t letters_elsewhere);

/* What one cell of a letter cannot hold, none can. */
void share_among_letters(Search *search);

/* Sets search->open for the stage's cells. False when one has no digit left. */
bool stage_open(Stage *stage, State state);

/* stages.c: the solutions from this stage on, which must be the first of its segment. */
uint64_t stage_run_segment(Stage *first, State state);
/* The solutions of the stages after this one. */
uint64_t stage_continue(Stage *stage, State state);

static inline int letter_value(const Search *search, State state, int letter) {
    return state.chosen >> letter & 1 ? search->letter_values[letter] : NONE;
}

static inline Digits slot_options(const Search *search, const Slot *slot, State state) {
    Digits options = state.slack ? slot->allowed : slot->allowed & slot->wish;
    if (slot->watched)
        return options & ~(state.letter_digits & search->exclusive) &
               ~(state.blank_digits & search->distinct);
    if (slot->letter == NONE)
        return options;
    int value = letter_value(search, state, slot->letter);
    return options & (value >= 0 ? only(value)
                                 : ~(state.letter_digits & search->letters_differ) &
                                       ~(state.blank_digits & search->exclusive));
}

static inline State slot_put(Search *search, const Slot *slot, State state, int digit) {
    state.slack -= !has_digit(slot->wish, digit);
    if (slot->watched) {
        state.blank_digits |= only(digit);
    } else if (slot->letter != NONE) {
        assert(!(state.chosen >> slot->letter & 1) || search->letter_values[slot->letter] == digit);
        search->letter_values[slot->letter] = (uint8_t)digit;
        state.chosen |= 1U << slot->letter;
        state.letter_digits |= only(digit);
    }
    return state;
}

/* Puts a digit that arithmetic has decided. False when the cell cannot take it. */
static inline bool slot_accept(Search *search, int cell, State *state, int digit) {
    if (!has_digit(slot_options(search, &search->slots[cell], *state), digit))
        return false;
    *state = slot_put(search, &search->slots[cell], *state, digit);
    return true;
}

/* Takes the next digit to try from `options`: the wished one first. */
static inline int take_option(const Search *search, const Slot *slot, Digits *options) {
    Digits pool = *options & slot->wish ? *options & slot->wish : *options;
    if (search->random && !is_single(pool))
        for (int skip = random_below(search->random, digit_count(pool)); skip; skip--)
            pool &= pool - 1;
    int digit = least_digit(pool);
    *options &= ~only(digit);
    return digit;
}

/* Counts work. False when the search must stop. */
static inline bool search_tick(Search *search, uint64_t steps) {
    if (!budget_spend(search->budget, steps))
        search->halted = true;
    return !search->halted;
}

/* A count that reaches the ceiling ends the search: going on could tell no more. */
static inline uint64_t count_add(Search *search, uint64_t a, uint64_t b) {
    if (b < COUNT_CEILING - a)
        return a + b;
    search->halted = true;
    return COUNT_CEILING;
}

static inline uint64_t count_times(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) || product > COUNT_CEILING ? COUNT_CEILING
                                                                             : product;
}

/* A key for "at `position`, with `carry`, and the letters in `live` still to matter". */
static inline MemoKey memo_key(const Search *search, int position, int carry, State state,
                               uint32_t live) {
    uint64_t letters = 0;
    for (live &= search->is_wide ? 0 : state.chosen; live; live &= live - 1)
        letters |= (uint64_t)search->letter_values[__builtin_ctz(live)] << 4 * __builtin_ctz(live);
    return (MemoKey){letters,
                     (uint64_t)position << 48 | (uint64_t)state.slack << 32 | (uint32_t)carry,
                     state.letter_digits << MOST_PACKED | state.blank_digits};
}

/* A listing must visit each solution, so it can only skip what has none. */
static inline void search_remember(Search *search, Memo *memo, MemoKey key, uint64_t count) {
    if (!search->halted && !(search->visit && count) &&
        !(search->is_wide && memo == &search->memo) && !memo_store(memo, key, count))
        search->halted = !budget_fail(search->budget);
}

#endif
