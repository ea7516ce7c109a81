/* Draws a crossword of equations like a + b = c. It grows from the first, and each new one crosses
 * as many as it can, as near the middle as it can. */
#include "tasks/generate/exercise.h"

#include <stdlib.h>

/* A place has a number, and the signs to its right and below it. */
enum { PLACES = 25, MIDDLE = PLACES / 2, MOST_EQUATIONS = 100, LARGEST_FACTOR = 12 };

typedef struct {
    int number;    /* or 0 */
    Sign after[2]; /* across and down */
    bool is_used[2];
} BoardPlace;

typedef struct {
    int row, column;
    bool goes_down;
    int numbers[3]; /* 0 where none is yet */
    int gap;
} Crossing;

typedef struct {
    const Recipe *recipe;
    Random *random;
    BoardPlace places[PLACES][PLACES];
    Crossing entries[MOST_EQUATIONS];
    int count, uses[GAP_JOIN];
    Span rows, columns;
} Crossword;

static BoardPlace *place_in(Crossword *crossword, const Crossing *entry, int index) {
    return &crossword->places[entry->row + index * entry->goes_down]
                             [entry->column + index * !entry->goes_down];
}

/* ---- Numbers ---- */

/* Each is a + b = c or a x b = c, which a subtraction or a division reads backwards. */
static bool draw_fact(const Crossword *crossword, bool multiplies, int *a, int *b, int *c) {
    int max = crossword->recipe->max, least = 1 + multiplies;
    int most = multiplies ? larger(LARGEST_FACTOR, smaller(max / LARGEST_FACTOR, 99))
               : *c       ? *c
                          : max - max / 3;
    if (!*a && !(*b && *c))
        *a = least + random_below(crossword->random, most - least + 1);
    if (!*b && !*c)
        *b = least +
             random_below(crossword->random, (multiplies ? LARGEST_FACTOR : most) - least + 1);
    *a = *a ? *a : multiplies ? *c / *b : *c - *b;
    *b = *b ? *b : multiplies ? *c / *a : *c - *a;
    int64_t result = multiplies ? (int64_t)*a * *b : (int64_t)*a + *b;
    bool is_fact = !multiplies || (smaller(*a, *b) <= LARGEST_FACTOR && larger(*a, *b) <= most);
    bool holds = smaller(*a, *b) >= least && is_fact && result <= max && (!*c || *c == result);
    *c = holds ? (int)result : 0;
    return holds;
}

static bool is_repeated(const Crossword *crossword, const Crossing *entry) {
    for (const Crossing *other = crossword->entries; other < crossword->entries + crossword->count;
         other++)
        if (other->gap == entry->gap && other->numbers[2] == entry->numbers[2] &&
            (other->numbers[0] == entry->numbers[0] || other->numbers[0] == entry->numbers[1]))
            return true;
    return false;
}

/* The signs that have been used least are tried first. */
static bool draw_numbers(const Crossword *crossword, Crossing *entry) {
    enum { TRIES = 48, TRIES_A_USE = 12 };
    int fewest = MOST_EQUATIONS;
    FOR_EACH_DIGIT(gap, crossword->recipe->signs) {
        fewest = smaller(fewest, crossword->uses[gap]);
    }
    for (int i = 0; i < TRIES; i++) {
        Crossing drawn = *entry;
        drawn.gap = draw_digit(crossword->recipe->signs, crossword->random);
        bool is_backwards = drawn.gap == GAP_MINUS || drawn.gap == GAP_DIVIDE;
        int *first = drawn.numbers, *last = drawn.numbers + 2;
        if (crossword->uses[drawn.gap] - fewest <=
                i / TRIES_A_USE + crossword->count / TRIES_A_USE &&
            draw_fact(crossword, drawn.gap == GAP_TIMES || drawn.gap == GAP_DIVIDE,
                      is_backwards ? last : first, first + 1, is_backwards ? first : last) &&
            !is_repeated(crossword, &drawn)) {
            *entry = drawn;
            return true;
        }
    }
    return false;
}

/* ---- Places ---- */

/* How much is to be said for an entry through a number of an earlier one, or NONE if it cannot go
 * there. */
static int propose(Crossword *crossword, Crossing *entry) {
    enum { WORTH_OF_A_CROSSING = 3, WORTH_OF_ANY = 4 * PLACES };
    const Crossing *earlier =
        &crossword->entries[random_below(crossword->random, crossword->count)];
    int along = random_below(crossword->random, 3), before = random_below(crossword->random, 3);
    bool goes_down = !earlier->goes_down;
    *entry = (Crossing){earlier->row + (goes_down ? -before : along),
                        earlier->column + (goes_down ? along : -before), .goes_down = goes_down};
    int last_row = entry->row + 2 * goes_down, last_column = entry->column + 2 * !goes_down,
        worth = WORTH_OF_ANY;
    if (smaller(entry->row, entry->column) < 0 || larger(last_row, last_column) >= PLACES)
        return NONE;
    for (int i = 0; i < 3; i++) {
        if (place_in(crossword, entry, i)->is_used[goes_down])
            return NONE;
        entry->numbers[i] = place_in(crossword, entry, i)->number;
        worth += entry->numbers[i] ? WORTH_OF_A_CROSSING : 0;
    }
    int height =
            larger(crossword->rows.most, last_row) - smaller(crossword->rows.least, entry->row),
        width = larger(crossword->columns.most, last_column) -
                smaller(crossword->columns.least, entry->column);
    return worth - height - width - larger(height, width);
}

static void add_entry(Crossword *crossword, Crossing entry) {
    for (int i = 0; i < 3; i++) {
        BoardPlace *place = place_in(crossword, &entry, i);
        place->number = entry.numbers[i];
        place->is_used[entry.goes_down] = true;
        place->after[entry.goes_down] = i == 0   ? gap_signs[entry.gap]
                                        : i == 1 ? SIGN_EQUALS
                                                 : SIGN_NONE;
    }
    crossword->rows = (Span){smaller(crossword->rows.least, entry.row),
                             larger(crossword->rows.most, entry.row + 2 * entry.goes_down)};
    crossword->columns =
        (Span){smaller(crossword->columns.least, entry.column),
               larger(crossword->columns.most, entry.column + 2 * !entry.goes_down)};
    crossword->uses[entry.gap]++;
    crossword->entries[crossword->count++] = entry;
}

static bool grow(Crossword *crossword) {
    enum { PROPOSALS_AN_ENTRY = 20 };
    Crossing best = {0}, entry;
    int most_worth = NONE;
    for (int i = 0; i < PROPOSALS_AN_ENTRY * crossword->count; i++) {
        int worth = propose(crossword, &entry);
        if (worth > most_worth && draw_numbers(crossword, &entry)) {
            best = entry;
            most_worth = worth;
        }
    }
    if (most_worth != NONE)
        add_entry(crossword, best);
    return most_worth != NONE;
}

static void build_squares(Drawing *drawing, const Crossword *crossword) {
    build_figure(start_drawing(drawing, (Rules){0}), SIGN_CROSSWORD);
    for (int row = 2 * crossword->rows.least; row <= 2 * crossword->rows.most; row++) {
        for (int column = 2 * crossword->columns.least; column <= 2 * crossword->columns.most;
             column++) {
            const BoardPlace *place = &crossword->places[row / 2][column / 2];
            Sign sign = row % 2 == column % 2 ? SIGN_NONE : place->after[row % 2];
            bool starts_row = column == 2 * crossword->columns.least;
            if (row % 2 == 0 && column % 2 == 0 && place->number)
                build_number_square(drawing, place->number, starts_row);
            else
                build_square(&drawing->builder, sign ? sign : SIGN_EMPTY, starts_row, (Origin){0});
        }
    }
}

void draw_crossword(Drawing *drawing) {
    Crossword crossword = {drawing->recipe, drawing->random, .rows = {MIDDLE, MIDDLE},
                           .columns = {MIDDLE, MIDDLE}};
    Crossing first = {MIDDLE, .column = MIDDLE};
    if (!draw_numbers(&crossword, &first))
        return;
    add_entry(&crossword, first);
    while (crossword.count < drawing->recipe->size)
        if (!grow(&crossword))
            return;
    build_squares(drawing, &crossword);
}
