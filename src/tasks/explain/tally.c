#include "tasks/explain/facts.h"

int tally_cells(Tally *tally, Number number, int places) {
    int first = tally->count;
    for (int place = 0; place < smaller(places, number.length); place++) {
        tally->cells[tally->count] = cell_at(number, place);
        tally->seen[tally->count++] = 0;
    }
    tally->ways = 0;
    return first;
}

/* The earlier cell with the same letter, or else `index` itself. */
static int leader_of(const Tally *tally, const Facts *facts, int index) {
    const Cell *cells = facts->network->puzzle->cells;
    Cell cell = cells[tally->cells[index]];
    for (int i = 0; cell.kind == CELL_LETTER && i < index; i++)
        if (is_same_letter(cell, cells[tally->cells[i]]))
            return i;
    return index;
}

int tally_choices(const Tally *tally, const Facts *facts, int count, int most) {
    int choices = 1;
    for (int i = 0; i < count && choices <= most; i++)
        if (!is_single(facts->digits[tally->cells[i]]) && leader_of(tally, facts, i) == i)
            choices *= digit_count(facts->digits[tally->cells[i]]);
    return smaller(choices, most + 1);
}

void tally_first(Tally *tally, const Facts *facts, int count) {
    for (int i = 0; i < count; i++)
        tally->digits[i] = (uint8_t)least_digit(facts->digits[tally->cells[i]]);
}

bool tally_next(Tally *tally, const Facts *facts, int count) {
    bool moved = false;
    for (int i = 0; i < count; i++) {
        Digits open = facts->digits[tally->cells[i]],
               later = open & digits_between(tally->digits[i] + 1, MOST_RADIX);
        int leader = is_single(open) ? i : leader_of(tally, facts, i);
        if (leader != i) {
            tally->digits[i] = tally->digits[leader];
        } else if (!moved) {
            moved = later != 0;
            tally->digits[i] = (uint8_t)least_digit(moved ? later : open);
        }
    }
    return moved;
}

/* Whether there are cards enough for the different cells of the way. */
static bool has_cards(const Tally *tally, const Network *network, int count) {
    int used[MOST_RADIX] = {0};
    for (int i = 0; i < count; i++)
        if (takes_card(network, tally->cells[i]) &&
            ++used[tally->digits[i]] > network->puzzle->rules.cards.copies[tally->digits[i]])
            return false;
    return true;
}

/* Whether the letter at `at` agrees with those before it. */
static bool fits_earlier_letters(const Tally *tally, const Puzzle *puzzle, int at) {
    Cell cell = puzzle->cells[tally->cells[at]];
    for (int i = 0; cell.kind == CELL_LETTER && i < at; i++) {
        Cell other = puzzle->cells[tally->cells[i]];
        bool is_equal = tally->digits[i] == tally->digits[at];
        if (is_same_letter(cell, other)
                ? !is_equal
                : other.kind == CELL_LETTER && is_equal && !puzzle->rules.equal_letters)
            return false;
    }
    return true;
}

bool tally_allows(const Tally *tally, const Facts *facts, int count) {
    for (int i = 0; i < count; i++)
        if (!has_digit(facts->digits[tally->cells[i]], tally->digits[i]) ||
            !fits_earlier_letters(tally, facts->network->puzzle, i))
            return false;
    return !facts->network->puzzle->rules.cards.count || has_cards(tally, facts->network, count);
}

bool tally_accept(Tally *tally, const Facts *facts) {
    if (!tally_allows(tally, facts, tally->count))
        return false;
    for (int i = 0; i < tally->count; i++)
        tally->seen[i] |= only(tally->digits[i]);
    tally->ways++;
    return true;
}

void tally_conclude(const Tally *tally, Facts *facts) {
    if (!tally->ways)
        contradict(facts);
    for (int i = 0; i < tally->count; i++)
        narrow_cell(facts, tally->cells[i], tally->seen[i]);
}
