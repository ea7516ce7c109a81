#include "tasks/repair/repair.h"

#include <string.h>

void show_pattern(const Repair *repair, Search *search, const uint8_t *pattern, int end) {
    for (int cell = 0; cell < (int)repair->size; cell++) {
        uint8_t symbol = cell < end ? pattern[cell] : repair->original[cell];
        if (!is_changeable(repair->puzzle->cells[cell]))
            continue;
        if (symbol == HIDDEN)
            search_require(search, cell, repair->when_hidden[cell]);
        else if (cell < end || repair->locked[cell])
            search_require(search, cell, only(symbol - 1));
        else
            search_wish(search, cell, symbol - 1);
    }
}

static bool is_gap(const Repair *repair, int cell) {
    return repair->puzzle->cells[cell].kind == CELL_SIGN;
}

Span earlier_symbols(const Repair *repair, int cell) {
    return is_gap(repair, cell) ? (Span){showing(GAP_PLUS), showing(GAP_DIVIDE)}
                                : (Span){HIDDEN, repair->original[cell] - 1};
}

Span later_symbols(const Repair *repair, int cell) {
    return is_gap(repair, cell) ? (Span){showing(GAP_TIMES), showing(GAP_TIMES)}
                                : (Span){repair->original[cell] + 1, showing(9)};
}

uint8_t symbol_for(const Repair *repair, int cell, int digit) {
    return is_gap(repair, cell) && digit == GAP_JOIN ? HIDDEN : showing(digit);
}

static int rank_of(const Repair *repair, int cell, uint8_t symbol) {
    return is_gap(repair, cell) && symbol == HIDDEN ? 2 * showing(GAP_DIVIDE) + 1 : 2 * symbol;
}

static bool comes_before_best(const Repair *repair, const uint8_t *pattern) {
    for (int cell = 0; cell < (int)repair->size; cell++)
        if (pattern[cell] != repair->best[cell])
            return rank_of(repair, cell, pattern[cell]) < rank_of(repair, cell, repair->best[cell]);
    return false;
}

int cost_of(const Repair *repair, const uint8_t *pattern) {
    int cost = 0;
    for (size_t cell = 0; cell < repair->size; cell++)
        cost += pattern[cell] != repair->original[cell];
    return cost;
}

void offer_pattern(Repair *repair, const uint8_t *pattern, const uint8_t *solution) {
    int cost = cost_of(repair, pattern);
    if (repair->found &&
        (cost != repair->cost ? cost > repair->cost : !comes_before_best(repair, pattern)))
        return;
    repair->found = true;
    repair->cost = cost;
    memcpy(repair->best, pattern, repair->size);
    memcpy(repair->solution, solution, repair->size);
}

bool verify_and_offer(Repair *repair, Search *search, const uint8_t *pattern,
                      uint8_t *two_solutions) {
    show_pattern(repair, search, pattern, (int)repair->size);
    if (search_first(search, 0, 2, two_solutions) != 1 || !search_finished(search) ||
        (repair->answer && memcmp(two_solutions, repair->answer, repair->size) != 0))
        return false;
    offer_pattern(repair, pattern, two_solutions);
    return true;
}
