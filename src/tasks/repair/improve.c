/* An answer at any time. A walk starts from an equation near the puzzle, shows all of it, hides
 * what can be hidden, and then exchanges clues. Every pattern is checked by a search before it
 * counts. */
#include "tasks/repair/repair.h"

static bool show_in_full(Improver *improver, const uint8_t *equation) {
    Repair *repair = improver->repair;
    for (size_t cell = 0; cell < repair->size; cell++)
        improver->pattern[cell] = repair->locked[cell]
                                      ? repair->original[cell]
                                      : symbol_for(repair, (int)cell, equation[cell]);
    return verify_and_offer(repair, improver->checker, improver->pattern, improver->found);
}

static bool keep_looking(void *improver, const uint8_t *equation) {
    return !show_in_full(improver, equation) && search_finished(((Improver *)improver)->finder);
}

Prospect find_any_repair(Improver *improver) {
    Repair *repair = improver->repair;
    uint64_t equations = 1;
    if (repair->answer) {
        show_in_full(improver, repair->answer);
    } else {
        show_pattern(repair, improver->finder, NULL, 0);
        equations = search_run(improver->finder, (int)repair->size, keep_looking, improver);
    }
    if (repair->found || improver->budget->spent)
        return repair->found ? FOUND_ONE : GAVE_UP;
    return equations ? ALWAYS_AMBIGUOUS : NO_EQUATION;
}

static Number draw_number(Improver *improver) {
    const Puzzle *puzzle = improver->repair->puzzle;
    return puzzle->numbers[random_below(&improver->random, puzzle->number_count)];
}

static bool find_equation(Improver *improver, int slack) {
    budget_pause_after(improver->budget, improver->patience);
    return search_first(improver->finder, slack, 1, improver->equation);
}

/* Equations are rare where a number is as large or as small as the layout allows, so few clues
 * single one out there. This pushes the equation that way, digit by digit from the left. */
static void push_to_edge(Improver *improver, Number number, int slack) {
    enum { NEAR_EDGE_ODDS = 3 }; /* the last digit stops short once in so many steps */
    bool upwards = random_below(&improver->random, 2);
    for (int cell = number.first; cell <= cell_at(number, 0) && !improver->budget->spent; cell++) {
        do {
            show_pattern(improver->repair, improver->finder, NULL, 0);
            for (int before = number.first; before < cell; before++)
                search_restrict(improver->finder, before, only(improver->equation[before]));
            int digit = improver->equation[cell];
            search_restrict(improver->finder, cell,
                            upwards ? digits_between(digit + 1, MOST_RADIX)
                                    : digits_between(0, digit - 1));
        } while ((cell < cell_at(number, 0) || random_below(&improver->random, NEAR_EDGE_ODDS)) &&
                 find_equation(improver, slack));
    }
}

/* The drawn equation keeps as many of the shown digits as it soon can. */
static bool draw_equation(Improver *improver, Number edge) {
    Repair *repair = improver->repair;
    int slack = random_below(&improver->random, 2);
    search_shuffle(improver->finder, &improver->random);
    for (; slack <= repair->cost; slack += 1 + slack / 2) {
        show_pattern(repair, improver->finder, NULL, 0);
        if (find_equation(improver, slack)) {
            push_to_edge(improver, edge, slack);
            return true;
        }
    }
    return false;
}

static void try_hiding(Improver *improver, int cell) {
    uint8_t symbol = improver->pattern[cell];
    if (symbol == HIDDEN || improver->repair->original[cell] != HIDDEN || improver->budget->spent)
        return;
    improver->pattern[cell] = HIDDEN;
    budget_pause_after(improver->budget, improver->patience);
    if (!verify_and_offer(improver->repair, improver->checker, improver->pattern, improver->found))
        improver->pattern[cell] = symbol;
}

/* The leading digits of the number at the edge tell the most, so they go last. */
static void hide_greedily(Improver *improver, Number edge) {
    enum { STRIDE = 10007 }; /* a prime above any size */
    int size = (int)improver->repair->size, start = random_below(&improver->random, size);
    for (int i = 0; i < size; i++) {
        int cell = (start + i * STRIDE) % size;
        if (cell < edge.first || cell > cell_at(edge, 0))
            try_hiding(improver, cell);
    }
    for (int place = 0; place < edge.length; place++)
        try_hiding(improver, cell_at(edge, place));
}

/* Walks differ in their edge, which is mostly a few leading digits, and in how long they search. */
static void start_walk(Improver *improver, uint64_t steps) {
    enum {
        LEAST_PATIENCE = 2000,
        MOST_PATIENCE = 2000000,
        SEARCHES_A_TURN = 32,
        HALVINGS = 4,
        WHOLE_NUMBER_ODDS = 8,
        MOST_ADDED = 3
    };
    const uint8_t *answer = improver->repair->answer;
    Random *random = &improver->random;
    Number edge = draw_number(improver);
    bool builds_up = !answer && random_below(random, WHOLE_NUMBER_ODDS);
    if (builds_up) /* with room for a clue or two more, and a gain */
        edge.length = smaller(
            edge.length, larger(1, improver->repair->cost - 1 - random_below(random, MOST_ADDED)));
    uint64_t patience =
        steps / SEARCHES_A_TURN < MOST_PATIENCE ? steps / SEARCHES_A_TURN : MOST_PATIENCE;
    improver->patience = LEAST_PATIENCE + (patience >> random_below(random, HALVINGS));
    improver->last_added = NONE;
    improver->is_good = true;
    if (!answer && !draw_equation(improver, edge))
        return;
    budget_pause_after(improver->budget, NO_PAUSE);
    if (!show_in_full(improver, answer ? answer : improver->equation))
        return;
    if (!builds_up)
        hide_greedily(improver, edge);
    else if (!build_up(improver, edge))
        return;
    bool is_promising = cost_of(improver->repair, improver->pattern) <= improver->repair->cost + 1;
    improver->moves_left = !answer && is_promising ? MOVES_WITHOUT_GAIN : 0;
}

void improve(Improver *improver, uint64_t steps) {
    Budget *budget = improver->budget;
    for (uint64_t end = budget->steps + steps; budget->steps < end && !budget->spent;) {
        if (improver->moves_left > 0)
            exchange_clue(improver);
        else
            start_walk(improver, steps);
        budget_pause_after(budget, NO_PAUSE);
        budget_spend(budget, improver->repair->size);
    }
}
