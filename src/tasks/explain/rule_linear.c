/* Collects the letters of an equation, or adds and subtracts equations until one is left. */
#include "tasks/explain/linear.h"

#include <stdlib.h>

enum { MOST_EQUATIONS = 6, MOST_COMBINED = 3, MOST_LISTED_PAIRS = 9, MOST_EFFORT = 3 };

static Number cells_of_symbol(const Puzzle *puzzle, int symbol) {
    return (Number){cell_of_symbol(puzzle, symbol),
                    puzzle->symbols[symbol].is_box ? puzzle->box_width : 1};
}

static Fraction value_of_last(const Linear *linear) {
    return worked_out_with((Fraction){linear->total, 1}, SIGN_DIVIDE,
                           (Fraction){linear->weights[next_unknown(linear, 0)], 1});
}

static void solve_for_last(Facts *facts, const Linear *linear) {
    fill_number(facts, cells_of_symbol(facts->network->puzzle, next_unknown(linear, 0)),
                value_of_last(linear));
}

static void tell_last(Telling *telling, const Linear *linear) {
    int symbol = next_unknown(linear, 0);
    Number cells = cells_of_symbol(telling->puzzle, symbol);
    Value value = amount_value(telling, value_of_last(linear)), name = shown(telling, cells);
    Value division = operation(telling, amount_value(telling, (Fraction){linear->total, 1}), '/',
                               amount_value(telling, (Fraction){linear->weights[symbol], 1}));
    SAY(telling, MSG_PART_IS, name,
        linear->weights[symbol] == 1 ? value : operation(telling, division, '=', value));
    if (telling->after->contradiction)
        SAY(telling, MSG_CANNOT_STAND, value, name);
    else
        mark_said(telling, cells, true);
}

/* Goes through the digits of two letters. With a telling, returns those that fit. */
static Value tally_pairs(const Facts *facts, const Linear *linear, Tally *tally, Telling *telling) {
    int one = next_unknown(linear, 0), other = next_unknown(linear, one + 1);
    Value ways = list_of(MSG_AND);
    tally->count = 0;
    tally_cells(tally, cells_of_symbol(facts->network->puzzle, one), 1);
    tally_cells(tally, cells_of_symbol(facts->network->puzzle, other), 1);
    tally_first(tally, facts, 2);
    do {
        int values[MOST_COLLECTED] = {0};
        values[one] = tally->digits[0];
        values[other] = tally->digits[1];
        if (linear->weights[one] * values[one] + linear->weights[other] * values[other] ==
                linear->total &&
            tally_accept(tally, facts) && telling)
            append(telling, &ways,
                   operation(telling, left_side(telling, linear, values), '=',
                             as_number(linear->total)));
    } while (tally_next(tally, facts, 2));
    return ways;
}

static void apply_collect(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    const Puzzle *puzzle = facts->network->puzzle;
    Linear linear;
    Tally tally;
    if (!collect(facts, &puzzle->equations[site], &linear, NULL))
        return;
    if (count_unknowns(&linear) == 1) {
        solve_for_last(facts, &linear);
    } else if (count_unknowns(&linear) == 2 && !puzzle->box_width) {
        tally_pairs(facts, &linear, &tally, NULL);
        if (tally.ways <= MOST_LISTED_PAIRS)
            tally_conclude(&tally, facts);
    }
}

static void tell_collect(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    Linear linear;
    Tally tally;
    say_look_at(telling, &telling->puzzle->equations[site]);
    collect(telling->before, &telling->puzzle->equations[site], &linear, telling);
    if (count_unknowns(&linear) == 1) {
        tell_last(telling, &linear);
        return;
    }
    say_cards(telling);
    Value ways = tally_pairs(telling->before, &linear, &tally, telling);
    SAY(telling, MSG_TRY_DIGITS_FOR, cell_name(telling, tally.cells[0]),
        cell_name(telling, tally.cells[1]));
    telling->unshown_trials += digit_count(telling->before->digits[tally.cells[0]]) / 2;
    say_ways(telling, ways);
}

const Rule collect_rule = {
    "place-value", 2, CONSTRAINT_RULES, count_equations, apply_collect, tell_collect, SITES_PLAIN};

static Linear scaled(const Linear *linear, int64_t times, Telling *telling) {
    Linear product = combined(times, linear, 0, linear);
    if (telling && times != 1)
        SAY(telling, MSG_MULTIPLY_BOTH, linear_value(telling, linear), as_number(times),
            linear_value(telling, &product));
    return product;
}

static bool has_minus(const Linear *linear) {
    for (int i = 0; i < MOST_COLLECTED; i++)
        if (linear->weights[i] < 0)
            return true;
    return false;
}

static Linear without_symbol(const Linear *pivot, const Linear *row, int symbol, Telling *telling) {
    Fraction ratio =
        fraction_reduced((Fraction){llabs(row->weights[symbol]), llabs(pivot->weights[symbol])});
    Linear both[] = {scaled(pivot, ratio.top, telling), scaled(row, ratio.bottom, telling)};
    bool adds = (pivot->weights[symbol] > 0) != (row->weights[symbol] > 0);
    int top = !adds && both[1].total >= both[0].total;
    Linear left = combined(1, &both[top], adds ? 1 : -1, &both[!top]);
    if (telling && !adds && has_minus(&both[!top]))
        say_once(telling, WORDS(telling, MSG_MINUS_OF_MINUS));
    if (telling)
        SAY(telling, adds ? MSG_ADD_EQUATIONS : MSG_SUBTRACT_EQUATIONS,
            linear_value(telling, &both[top]), linear_value(telling, &both[!top]),
            linear_value(telling, &left));
    simplify(&left, telling);
    return left;
}

typedef struct {
    Linear rows[MOST_COMBINED];
    int count;
} EquationSet;

static bool eliminate(const EquationSet *system, Linear *found, Telling *telling);

static bool eliminate_by(const EquationSet *system, int pivot, int symbol, Linear *found,
                         Telling *telling) {
    EquationSet smaller_system = {0};
    for (int i = 0; i < system->count; i++) {
        const Linear *row = &system->rows[i];
        if (i != pivot)
            smaller_system.rows[smaller_system.count++] =
                row->weights[symbol] ? without_symbol(&system->rows[pivot], row, symbol, telling)
                                     : *row;
    }
    return eliminate(&smaller_system, found, telling);
}

/* From 0 to MOST_EFFORT. Multiplying first is more than taking away a minus. */
static int effort_of(const EquationSet *system, const Linear *pivot, int symbol) {
    int effort = 0;
    for (const Linear *row = system->rows; row < system->rows + system->count; row++) {
        if (row == pivot || !row->weights[symbol])
            continue;
        bool subtracts = (row->weights[symbol] > 0) == (pivot->weights[symbol] > 0);
        effort |= (subtracts && (has_minus(row) || has_minus(pivot))) |
                  2 * (llabs(row->weights[symbol]) != llabs(pivot->weights[symbol]));
    }
    return effort;
}

/* Until one row with one letter is left, by the plainest way first. */
static bool eliminate(const EquationSet *system, Linear *found, Telling *telling) {
    *found = system->rows[0];
    if (system->count == 1)
        return count_unknowns(found) == 1;
    for (int effort = 0; effort <= MOST_EFFORT; effort++)
        for (int pivot = 0; pivot < system->count; pivot++)
            for (int symbol = 0; symbol < MOST_COLLECTED; symbol++)
                if (system->rows[pivot].weights[symbol] &&
                    effort_of(system, &system->rows[pivot], symbol) == effort &&
                    eliminate_by(system, pivot, symbol, found, NULL))
                    return eliminate_by(system, pivot, symbol, found, telling);
    return false;
}

/* A site has a bit for each equation. Above those, it says whether there are two or three. */
static int count_systems(const Network *network, const Constraint *constraint) {
    int count = smaller(MOST_EQUATIONS, count_equations(network, constraint));
    return count > 1 ? 2 << count : 0;
}

static bool read_system(const Facts *facts, int site, EquationSet *system, Telling *telling) {
    int count = smaller(MOST_EQUATIONS, count_equations(facts->network, NULL));
    Digits chosen = (Digits)site & digits_between(0, count - 1);
    system->count = 0;
    if (digit_count(chosen) != 2 + (site >> count))
        return false;
    FOR_EACH_DIGIT(i, chosen) {
        Linear *row = &system->rows[system->count++];
        if (!collect(facts, &facts->network->puzzle->equations[i], row, telling) ||
            count_unknowns(row) == 1)
            return false;
    }
    return true;
}

static void apply_system(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    EquationSet system = {0};
    Linear found;
    if (read_system(facts, site, &system, NULL) && eliminate(&system, &found, NULL))
        solve_for_last(facts, &found);
}

static void tell_system(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    EquationSet system = {0};
    Linear found;
    if (read_system(telling->before, site, &system, telling) && eliminate(&system, &found, telling))
        tell_last(telling, &found);
}

const Rule system_rule = {"equations",  2,           CONSTRAINT_RULES, count_systems,
                          apply_system, tell_system, SITES_PLAIN};
