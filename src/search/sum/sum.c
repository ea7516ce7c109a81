/* Sums and differences, as one linear equation that must come to 0.
 *
 * Unknowns are chosen from the left, each within what the later ones can still make up. A letter
 * is one unknown, with the weight of all its cells. What matters of the columns behind is only a
 * small carry, so counts are remembered by it, and sums of any length are counted without listing.
 * Doubles only prune, with a margin; the carry is exact and decides. */
#include "model/bounds.h"
#include "search/sum/carrying.h"
#include "search/sum/letter_sum.h"

#include <stdlib.h>

#define MARGIN 1e-6
enum { HOPELESS_CARRY = 100 * MOST_CELLS };
/* Going by carries wins in a large base, if there are many columns with few letters in each. */
enum { LEAST_CARRIED_WIDTH = 12, MOST_CARRIED_ADDENDS = 4 };

/* What is chosen so far adds up to carry + tail, in units of `column`. */
typedef struct {
    int column, carry;
    double tail;
    int of_blanks; /* their digits, without weights */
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
    uint32_t live;      /* the letters that matter from here on */
    bool memoize;
    Turn turn;
} Unknown;

typedef struct {
    int constant, letters[MOST_LETTERS];
    double constant_tail, letter_tails[MOST_LETTERS];
    uint32_t letters_below;
    int first_term, term_count;
} LetterColumn;

typedef struct {
    int cell, sign;
} LetterTerm;

typedef struct {
    Stage *stage;
    LetterColumn *columns;
    LetterTerm *terms; /* every cell, by column */
    Unknown *unknowns;
    int radix, letter_count, width, unknown_count;
    int letter_cells[MOST_LETTERS],
        letter_columns[MOST_LETTERS]; /* a cell of each letter, and its highest column */
    LetterSum letters;                /* empty if their weights are too large */
    bool has_only_letters;            /* among the unknowns of this run */
    int64_t constant;                 /* if so */
    bool is_for_carrying;             /* in that case */
    Carrying *carrying;
} Sum;

static double heaviness(const Unknown *unknown) {
    return size_of(unknown->coefficient + unknown->tail);
}

static void add_letters(Sum *sum, int at) {
    const LetterColumn *column = &sum->columns[at];
    int first = sum->unknown_count;
    for (int letter = 0; letter < sum->letter_count; letter++) {
        if (sum->letter_cells[letter] == NONE || sum->letter_columns[letter] != at)
            continue;
        Unknown unknown = {.cell = sum->letter_cells[letter],
                           .column = at,
                           .coefficient = column->letters[letter],
                           .tail = column->letter_tails[letter]};
        int i = sum->unknown_count++; /* heaviest first */
        for (; i > first && heaviness(&sum->unknowns[i - 1]) < heaviness(&unknown); i--)
            sum->unknowns[i] = sum->unknowns[i - 1];
        sum->unknowns[i] = unknown;
    }
}

static bool is_decided(const Search *search, const Slot *slot) {
    return is_single(slot->allowed) && !slot->watched && slot->wish == search->all;
}

static void add_blanks(Sum *sum, int at) {
    Search *search = sum->stage->search;
    LetterColumn *column = &sum->columns[at];
    column->constant = 0;
    for (int i = 0; i < column->term_count; i++) {
        LetterTerm term = sum->terms[column->first_term + i];
        const Slot *slot = &search->slots[term.cell];
        if (slot->letter != NONE)
            continue;
        if (is_decided(search, slot)) {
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
            least /= sum->radix;
            most /= sum->radix;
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

static void weigh_letters(Sum *sum) {
    for (int at = 1; at < sum->width; at++) {
        LetterColumn *column = &sum->columns[at];
        column->letters_below = column[-1].letters_below;
        for (int letter = 0; letter < sum->letter_count; letter++) {
            column->letter_tails[letter] =
                (column[-1].letters[letter] + column[-1].letter_tails[letter]) / sum->radix;
            column->letters_below |= column[-1].letters[letter] ? 1U << letter : 0;
            if (column->letters[letter])
                sum->letter_columns[letter] = at;
        }
    }
}

static void file_cells(Sum *sum, const Addend *addend) {
    for (int place = 0; place < addend->part.cells.length; place++) {
        LetterColumn *column = &sum->columns[place + addend->shift];
        int cell = cell_at(addend->part.cells, place);
        sum->terms[--column->first_term] = (LetterTerm){cell, addend->sign};
        int letter = (int)sum->stage->search->slots[cell].letter;
        if (letter != NONE) {
            column->letters[letter] += addend->sign;
            sum->letter_cells[letter] = cell;
        }
    }
}

/* A sum of letters alone never needs this. False when memory runs out. */
static bool lay_out_columns(Sum *sum) {
    Arena *arena = &sum->stage->search->arena;
    const Relation *relation = sum->stage->formula.relations;
    const Addend *end = relation->addends + relation->addend_count;
    LetterColumn *columns = ARENA_ARRAY(arena, LetterColumn, sum->width);
    sum->terms = ARENA_ARRAY(arena, LetterTerm, sum->stage->cells.length);
    sum->unknowns = ARENA_ARRAY(arena, Unknown, sum->stage->cells.length);
    if (arena->failed)
        return false;
    sum->columns = columns;
    for (int letter = 0; letter < sum->letter_count; letter++)
        sum->letter_cells[letter] = NONE;
    for (const Addend *addend = relation->addends; addend < end; addend++)
        for (int place = 0; place < addend->part.cells.length; place++)
            columns[place + addend->shift].term_count++;
    for (int at = 0, terms = 0; at < sum->width; at++)
        columns[at].first_term = terms += columns[at].term_count;
    for (const Addend *addend = relation->addends; addend < end; addend++)
        file_cells(sum, addend);
    weigh_letters(sum);
    return true;
}

/* Whether every cell but the letters is decided. If so, it sets their digits. */
static bool has_only_letters(Sum *sum) {
    Search *search = sum->stage->search;
    Number cells = sum->stage->cells;
    for (int cell = cells.first; cell < cells.first + cells.length; cell++) {
        const Slot *slot = &search->slots[cell];
        if (slot->letter == NONE && !is_decided(search, slot))
            return false;
        search->digits[cell] = slot->letter == NONE ? (uint8_t)least_digit(slot->allowed) : 0;
    }
    return true;
}

static int64_t total_of_digits(const Sum *sum) {
    const Relation *relation = sum->stage->formula.relations;
    int64_t total = 0;
    for (const Addend *addend = relation->addends;
         addend < relation->addends + relation->addend_count; addend++) {
        int64_t value = 0;
        for (int cell = addend->part.cells.first; cell <= cell_at(addend->part.cells, 0); cell++)
            value = sum->radix * value + sum->stage->search->digits[cell];
        total += addend->sign * value * (int64_t)power_of(sum->radix, addend->shift);
    }
    return total;
}

static void prepare(Stage *stage) {
    Sum *sum = stage->engine;
    sum->has_only_letters = (sum->letters.count || sum->is_for_carrying) && has_only_letters(sum);
    if (sum->has_only_letters && sum->letters.count)
        sum->constant = total_of_digits(sum);
    else if (sum->has_only_letters &&
             !(sum->carrying = carrying_plan(stage, sum->width, sum->carrying)))
        stage->search->halted = !budget_fail(stage->search->budget);
    if (sum->has_only_letters)
        return;
    if (!sum->columns && !lay_out_columns(sum)) {
        stage->search->halted = !budget_fail(stage->search->budget);
        return;
    }
    sum->unknown_count = 0;
    for (int at = sum->width - 1; at >= 0; at--) {
        add_letters(sum, at);
        add_blanks(sum, at);
    }
    for (LetterColumn *column = sum->columns + 1; column < sum->columns + sum->width; column++)
        column->constant_tail = (column[-1].constant + column[-1].constant_tail) / sum->radix;
    bound_unknowns(sum);
}

static bool move_right(const Sum *sum, Total *total, int target, State state) {
    while (total->column > target && abs(total->carry) < HOPELESS_CARRY) {
        const LetterColumn *column = &sum->columns[--total->column];
        total->carry = sum->radix * total->carry + column->constant;
        total->tail = column->constant_tail;
        for (uint32_t left = state.chosen; left; left &= left - 1) {
            int letter = __builtin_ctz(left), value = sum->stage->search->letter_values[letter];
            if (value > 0 && sum->letter_columns[letter] > total->column) {
                total->carry += value * column->letters[letter];
                total->tail += value * column->letter_tails[letter];
            }
        }
    }
    return total->column == target;
}

static MemoKey key_of(const Sum *sum, const Unknown *unknown) {
    const Search *search = sum->stage->search;
    State state = unknown->turn.state;
    if (search->merges_totals)
        state.slack = (int16_t)unknown->turn.total.of_blanks;
    return memo_key(search, unknown->cell, unknown->turn.total.carry, state, unknown->live);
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
    return !unknown->memoize || !memo_find(&search->memo, key_of(sum, unknown), count);
}

/* Tries the unknown's digits until one starts the next unknown's turn. */
static bool choose(Sum *sum, Unknown *unknown) {
    Search *search = sum->stage->search;
    const Slot *slot = &search->slots[unknown->cell];
    Turn *turn = &unknown->turn;
    while (turn->options && !search->halted) {
        int digit = take_option(search, slot, &turn->options);
        Total next = {turn->total.column, turn->total.carry + digit * unknown->coefficient,
                      turn->total.tail + digit * unknown->tail,
                      turn->total.of_blanks + (slot->letter == NONE ? digit : 0)};
        double needed = -(next.carry + next.tail);
        if (needed < unknown->least || needed > unknown->most)
            continue;
        search->digits[unknown->cell] = (uint8_t)digit;
        uint64_t count = 0;
        if (start_turn(sum, unknown + 1, next, slot_put(search, slot, turn->state, digit), &count))
            return true;
        turn->count = count_add(search, turn->count, count);
    }
    return false;
}

static uint64_t run(Stage *stage, State state) {
    Sum *sum = stage->engine;
    Unknown *unknown = sum->unknowns;
    uint64_t count = 0;
    if (sum->has_only_letters)
        return sum->carrying ? carrying_run(sum->carrying, state)
                             : letter_sum_run(&sum->letters, sum->constant, state);
    if (!start_turn(sum, unknown, (Total){.column = sum->width}, state, &count))
        return count;
    for (;;) {
        while (choose(sum, unknown))
            unknown++;
        count = unknown->turn.count;
        if (unknown->memoize) /* to be passed over is to count for nothing */
            search_remember(stage->search, &stage->search->memo, key_of(sum, unknown),
                            stage->search->merges_totals ? 0 : count);
        if (unknown == sum->unknowns)
            return count;
        unknown--;
        unknown->turn.count = count_add(stage->search, unknown->turn.count, count);
    }
}

static void list_letters(Sum *sum, const Relation *relation) {
    const Search *search = sum->stage->search;
    int64_t weights[MOST_LETTERS] = {0};
    int cells[MOST_LETTERS] = {0}; /* plus one */
    for (const Addend *addend = relation->addends;
         addend < relation->addends + relation->addend_count; addend++) {
        int64_t weight = addend->sign * (int64_t)power_of(sum->radix, addend->shift);
        for (int cell = cell_at(addend->part.cells, 0); cell >= addend->part.cells.first;
             cell--, weight *= sum->radix) {
            int letter = (int)search->slots[cell].letter;
            if (letter != NONE) {
                weights[letter] += weight;
                cells[letter] = cell + 1;
            }
        }
    }
    for (int letter = 0; letter < sum->letter_count; letter++)
        if (cells[letter])
            letter_sum_add(&sum->letters, cells[letter] - 1, weights[letter]);
}

void sum_compile(Stage *stage) {
    Search *search = stage->search;
    const Relation *relation = stage->formula.relations;
    Sum *sum = ARENA_ARRAY(&search->arena, Sum, 1);
    if (!sum)
        return;
    sum->stage = sum->letters.stage = stage;
    sum->radix = stage->formula.radix;
    sum->letter_count = smaller(search->letter_count, MOST_LETTERS);
    int shift = 0;
    for (int i = 0; i < relation->addend_count; i++) {
        sum->width =
            larger(sum->width, relation->addends[i].shift + relation->addends[i].part.cells.length);
        shift = larger(shift, relation->addends[i].shift);
    }
    sum->is_for_carrying = sum->letter_count && sum->radix > 10 &&
                           relation->addend_count <= MOST_CARRIED_ADDENDS &&
                           (search->is_wide || sum->width >= LEAST_CARRIED_WIDTH);
    if (sum->letter_count && !search->is_wide && !sum->is_for_carrying && search->letters_differ &&
        power_of(sum->radix, shift) < EXACT_BELOW &&
        power_of(sum->radix, sum->width) * relation->addend_count < MOST_WEIGHT)
        list_letters(sum, relation);
    stage->engine = sum;
    stage->prepare = prepare;
    stage->run = run;
}
