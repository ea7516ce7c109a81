/* Sums and differences, as one linear equation that must come to 0.
 *
 * Unknowns are chosen from the left, each within what the later ones can still make up. A letter
 * is one unknown, with the weight of all its cells. What matters of the columns behind is only a
 * small carry, so counts are remembered by it, and sums of any length are counted without listing.
 * Doubles only prune, with a margin; the carry is exact and decides. */
#include "search/engine.h"

#include <stdlib.h>

#define MARGIN 1e-6
enum { HOPELESS_CARRY = 100 * MOST_CELLS };

/* What is chosen so far adds up to carry + tail, in units of `column`. */
typedef struct {
    int column, carry;
    double tail;
} Total;

/* Where the search stands at one unknown. A sum may have thousands, too many to recurse. */
typedef struct {
    Total total;
    State state;
    Digits options;
    uint64_t count;
} Turn;

typedef struct {
    int cell, column;
    int coefficient;    /* in this column */
    double tail;        /* in the lower ones, in units of this one */
    double least, most; /* what the later unknowns can add, in the same units */
    uint64_t live;      /* the letters that matter from here on */
    bool memoize;
    Turn turn;
} Unknown;

typedef struct {
    int constant, letters[10];
    double constant_tail, letter_tails[10];
    uint64_t letters_below;
    int first_term, term_count;
} Column;

typedef struct {
    int cell, sign;
} Term;

typedef struct {
    Stage *stage;
    Column *columns;
    Term *terms; /* every cell, by column */
    Unknown *unknowns;
    int width, unknown_count;
    int letter_cells[10], letter_columns[10]; /* a cell of each letter, and its highest column */
} Sum;

static double magnitude(const Unknown *unknown) {
    double weight = unknown->coefficient + unknown->tail;
    return weight < 0 ? -weight : weight;
}

static void add_letters(Sum *sum, int at) {
    const Column *column = &sum->columns[at];
    int first = sum->unknown_count;
    for (int letter = 0; letter < 10; letter++) {
        if (sum->letter_cells[letter] == NONE || sum->letter_columns[letter] != at)
            continue;
        Unknown unknown = {.cell = sum->letter_cells[letter],
                           .column = at,
                           .coefficient = column->letters[letter],
                           .tail = column->letter_tails[letter]};
        int i = sum->unknown_count++; /* heaviest first */
        for (; i > first && magnitude(&sum->unknowns[i - 1]) < magnitude(&unknown); i--)
            sum->unknowns[i] = sum->unknowns[i - 1];
        sum->unknowns[i] = unknown;
    }
}

static void add_blanks(Sum *sum, int at) {
    Search *search = sum->stage->search;
    Column *column = &sum->columns[at];
    column->constant = 0;
    for (int i = 0; i < column->term_count; i++) {
        Term term = sum->terms[column->first_term + i];
        const Slot *slot = &search->slots[term.cell];
        if (slot->letter != NONE)
            continue;
        if (is_single(slot->allowed) && !slot->watched && slot->wish == ALL_DIGITS) {
            search->digits[term.cell] = (uint8_t)least_digit(slot->allowed);
            column->constant += term.sign * search->digits[term.cell];
        } else {
            sum->unknowns[sum->unknown_count++] =
                (Unknown){.cell = term.cell, .column = at, .coefficient = term.sign};
        }
    }
}

static void bound_unknowns(Sum *sum) {
    double least = 0, most = 0;
    bool blanks_remain = false;
    for (int i = sum->unknown_count - 1, column = 0; i >= 0; i--) {
        Unknown *unknown = &sum->unknowns[i];
        const Slot *slot = &sum->stage->search->slots[unknown->cell];
        for (; column < unknown->column; column++) {
            least /= 10;
            most /= 10;
        }
        blanks_remain |= slot->letter == NONE;
        unknown->least = least - MARGIN;
        unknown->most = most + MARGIN;
        unknown->memoize = blanks_remain && i > 1 && i + 2 < sum->unknown_count;
        /* A letter that an earlier stage chose matters until its turn here. */
        unknown->live = sum->stage != sum->stage->search->stages
                            ? ALL_LETTERS
                            : sum->stage->later_letters | sum->columns[column].letters_below;
        double weight = unknown->coefficient + unknown->tail;
        double low = weight * least_digit(slot->allowed),
               high = weight * greatest_digit(slot->allowed);
        least += weight < 0 ? high : low;
        most += weight < 0 ? low : high;
    }
}

static void prepare(Stage *stage) {
    Sum *sum = stage->engine;
    sum->unknown_count = 0;
    for (int at = sum->width - 1; at >= 0; at--) {
        add_letters(sum, at);
        add_blanks(sum, at);
    }
    for (Column *column = sum->columns + 1; column < sum->columns + sum->width; column++)
        column->constant_tail = (column[-1].constant + column[-1].constant_tail) / 10;
    bound_unknowns(sum);
}

static bool move_right(const Sum *sum, Total *total, int target, State state) {
    while (total->column > target && abs(total->carry) < HOPELESS_CARRY) {
        const Column *column = &sum->columns[--total->column];
        total->carry = 10 * total->carry + column->constant;
        total->tail = column->constant_tail;
        for (int letter = 0; state.letters >> 4 * letter; letter++) {
            int value = letter_value(state, letter);
            if (value > 0 && sum->letter_columns[letter] > total->column) {
                total->carry += value * column->letters[letter];
                total->tail += value * column->letter_tails[letter];
            }
        }
    }
    return total->column == target;
}

static MemoKey key_of(const Unknown *unknown) {
    return memo_key(unknown->cell, unknown->turn.total.carry, unknown->turn.state, unknown->live);
}

/* Starts the turn of an unknown. False when there is nothing to try, and `count` is the outcome. */
static bool start_turn(Sum *sum, Unknown *unknown, Total total, State state, uint64_t *count) {
    Search *search = sum->stage->search;
    bool is_past_last = unknown == sum->unknowns + sum->unknown_count;
    *count = 0;
    if (!search_tick(search, 2) ||
        !move_right(sum, &total, is_past_last ? 0 : unknown->column, state))
        return false;
    if (is_past_last) {
        *count = total.carry ? 0 : stage_continue(sum->stage, state);
        return false;
    }
    unknown->turn =
        (Turn){total, state, slot_options(search, &search->slots[unknown->cell], state), 0};
    return !unknown->memoize || !memo_find(&search->memo, key_of(unknown), count);
}

/* Tries the unknown's digits until one starts the next unknown's turn. */
static bool choose(Sum *sum, Unknown *unknown) {
    Search *search = sum->stage->search;
    const Slot *slot = &search->slots[unknown->cell];
    Turn *turn = &unknown->turn;
    while (turn->options && !search->halted) {
        int digit = take_option(search, slot, &turn->options);
        Total next = {turn->total.column, turn->total.carry + digit * unknown->coefficient,
                      turn->total.tail + digit * unknown->tail};
        double needed = -(next.carry + next.tail);
        if (needed < unknown->least || needed > unknown->most)
            continue;
        search->digits[unknown->cell] = (uint8_t)digit;
        uint64_t count = 0;
        if (start_turn(sum, unknown + 1, next, slot_put(slot, turn->state, digit), &count))
            return true;
        turn->count = count_add(search, turn->count, count);
    }
    return false;
}

static uint64_t run(Stage *stage, State state) {
    Sum *sum = stage->engine;
    Unknown *unknown = sum->unknowns;
    uint64_t count = 0;
    if (!start_turn(sum, unknown, (Total){.column = sum->width}, state, &count))
        return count;
    for (;;) {
        while (choose(sum, unknown))
            unknown++;
        count = unknown->turn.count;
        if (unknown->memoize)
            search_remember(stage->search, key_of(unknown), count);
        if (unknown == sum->unknowns)
            return count;
        unknown--;
        unknown->turn.count = count_add(stage->search, unknown->turn.count, count);
    }
}

static void count_cells(void *context, Number number, int sign) {
    (void)sign;
    Sum *sum = context;
    for (int place = 0; place < number.length; place++)
        sum->columns[place].term_count++;
}

static void file_cells(void *context, Number number, int sign) {
    Sum *sum = context;
    for (int place = 0; place < number.length; place++) {
        Column *column = &sum->columns[place];
        int cell = cell_at(number, place);
        sum->terms[--column->first_term] = (Term){cell, sign};
        int letter = (int)sum->stage->search->slots[cell].letter;
        if (letter != NONE) {
            column->letters[letter] += sign;
            sum->letter_cells[letter] = cell;
        }
    }
}

static void weigh_letters(Sum *sum) {
    for (int at = 1; at < sum->width; at++) {
        Column *column = &sum->columns[at];
        column->letters_below = column[-1].letters_below;
        for (int letter = 0; letter < 10; letter++) {
            column->letter_tails[letter] =
                (column[-1].letters[letter] + column[-1].letter_tails[letter]) / 10;
            column->letters_below |= column[-1].letters[letter] ? UINT64_C(15) << 4 * letter : 0;
            if (column->letters[letter])
                sum->letter_columns[letter] = at;
        }
    }
}

void sum_compile(Stage *stage) {
    Arena *arena = &stage->search->arena;
    const Equation *equation = stage->equation;
    int width = 0;
    for (int i = 0; i < equation->token_count; i++)
        width = larger(width, equation->tokens[i].number.length);
    Sum *sum = ARENA_ARRAY(arena, Sum, 1);
    Column *columns = ARENA_ARRAY(arena, Column, width);
    Term *terms = ARENA_ARRAY(arena, Term, equation->cells.length);
    Unknown *unknowns = ARENA_ARRAY(arena, Unknown, equation->cells.length);
    if (arena->failed)
        return;
    *sum = (Sum){
        .stage = stage, .columns = columns, .terms = terms, .unknowns = unknowns, .width = width};
    for (int letter = 0; letter < 10; letter++)
        sum->letter_cells[letter] = NONE;
    equation_terms(equation, count_cells, sum);
    for (int at = 0, end = 0; at < width; at++)
        columns[at].first_term = end += columns[at].term_count;
    equation_terms(equation, file_cells, sum);
    weigh_letters(sum);
    stage->engine = sum;
    stage->prepare = prepare;
    stage->run = run;
}
