/* What follows a figure: conditions on its letters, and its question. Each solution is checked
 * against them exactly. Their sums, products and comparisons narrow the search too. */
#include "base/arithmetic.h"
#include "search/figure/system.h"

#include <string.h>

enum { NOT_POSTED = -2 };

static void find_squares_of_cells(System *system) {
    const Puzzle *puzzle = system->puzzle;
    memset(system->square_of, NONE, sizeof(int) * (size_t)puzzle->cell_count);
    for (int at = 0; at < system->board->square_count; at++)
        if (system->board->squares[at].cell != NONE)
            system->square_of[system->board->squares[at].cell] = at;
    for (int cell = puzzle->equations->cells.length; cell < puzzle->cell_count; cell++) {
        Cell own = puzzle->cells[cell];
        system->digits[cell] = own.digit;
        if (own.kind == CELL_BOX && !own.digit)
            system->square_of[cell] = system->square_of[cell_of_symbol(puzzle, own.symbol)];
    }
}

void open_conditions(System *system) {
    const Puzzle *puzzle = system->puzzle;
    Arena *arena = &system->arena;
    int count = puzzle->equation_count - 1 - (system->goal != NULL);
    system->square_of = ARENA_ARRAY(arena, int, puzzle->cell_count);
    system->digits = ARENA_ARRAY(arena, uint8_t, puzzle->cell_count);
    Formula *conditions = count ? ARENA_ARRAY(arena, Formula, 1) : NULL;
    if (conditions)
        system->formula = *conditions =
            lower_equations(puzzle, puzzle->equations + 1, count, arena);
    if (conditions && !arena->failed)
        system->exact = exact_new(conditions, arena);
    if (system->goal)
        system->formula = lower_with_question(puzzle, puzzle->equations + 1, arena);
    system->slots = ARENA_ARRAY(arena, int, system->formula.slot_count);
    if (!arena->failed)
        find_squares_of_cells(system);
}

void spell_values(System *system) {
    for (int cell = 0; cell < system->puzzle->cell_count; cell++) {
        int square = system->square_of[cell];
        if (square != NONE)
            spell_square(&system->board->squares[square], system->values[square],
                         system->digits + cell);
    }
    system->budget->steps += (uint64_t)system->board->square_count;
}

bool holds_conditions(System *system) {
    spell_values(system);
    system->budget->steps += exact_cost(system->exact);
    Truth truth = exact_truth(system->exact, system->digits);
    if (truth == TRUTH_UNKNOWN)
        system->halted = !budget_give_up(system->budget, SIZE_LIMIT);
    return truth == TRUTH_TRUE;
}

/* NONE for a result whose relation was not posted, or a number that is too long. */
static int variable_for(System *system, Part part) {
    enum { MOST_CONSTANT_DIGITS = 17 };
    if (part.kind == PART_AUXILIARY)
        return system->slots[part.slot];
    if (part.kind == PART_BOX)
        return system->variable_of[system->square_of[part.cells.first]];
    if ((part.kind != PART_WHOLE && part.kind != PART_CONSTANT) ||
        part.cells.length > MOST_CONSTANT_DIGITS)
        return NONE;
    int64_t value = part.kind == PART_CONSTANT ? part.detail : 0;
    for (int i = 0; i < part.cells.length; i++)
        value = 10 * value + system->digits[part.cells.first + i];
    return add_variable(system, (Interval){value, value});
}

static int result_within(System *system, double size) {
    int64_t most = size < (double)MOST_PARTIAL / 2 ? 2 * (int64_t)size : NONE;
    return most == NONE ? NONE : add_variable(system, (Interval){-most, most});
}

static int posted_product(System *system, int left, int right) {
    int product = left == NONE || right == NONE
                      ? NONE
                      : result_within(system, magnitude_of(bounds_in(system, left)) *
                                                  magnitude_of(bounds_in(system, right)));
    if (product != NONE)
        post_product(system, left, right, product);
    return product;
}

static int posted_sum(System *system, const Use *terms, int count) {
    double size = 0;
    for (int i = 0; i < count; i++) {
        if (terms[i].variable == NONE)
            return NONE;
        size += (double)llabs(terms[i].factor) *
                greater(1, magnitude_of(bounds_in(system, terms[i].variable)));
    }
    int sum = result_within(system, size);
    for (int i = 0; i < count && sum != NONE; i++)
        add_use(system, terms[i].variable, terms[i].factor);
    if (sum != NONE) {
        add_use(system, sum, -1);
        post_sum(system, 0);
    }
    return sum;
}

static int posted_difference(System *system, int left, int right) {
    return posted_sum(system, (Use[]){{left, .factor = 1}, {right, .factor = -1}}, 2);
}

/* What the relation makes its `z`, or NONE. */
static int posted_value(System *system, const Relation *relation) {
    if (relation->kind == RELATION_SAME)
        return variable_for(system, relation->x);
    if (relation->kind == RELATION_TIMES) {
        int left = variable_for(system, relation->x), right = variable_for(system, relation->y);
        int product = posted_product(system, left, right),
            rest = variable_for(system, relation->rest);
        return posted_sum(system, (Use[]){{product, .factor = 1}, {rest, .factor = 1}}, 2);
    }
    if (relation->kind != RELATION_SUM || relation->addend_count > MOST_BOARD_NUMBERS)
        return NONE;
    Use terms[MOST_BOARD_NUMBERS];
    for (int i = 0; i < relation->addend_count; i++) {
        Addend addend = relation->addends[i];
        terms[i] = (Use){variable_for(system, addend.part),
                         .factor = addend.sign * power_of_ten(addend.shift)};
    }
    return posted_sum(system, terms, relation->addend_count);
}

static void post_relation(System *system, const Relation *relation) {
    bool compares = relation->kind == RELATION_LESS;
    int value = compares ? variable_for(system, relation->x) : posted_value(system, relation);
    if (!compares && is_definition(relation) && system->slots[relation->z.slot] == NOT_POSTED) {
        system->slots[relation->z.slot] = value;
        return;
    }
    int difference = posted_difference(system, value,
                                       variable_for(system, compares ? relation->y : relation->z));
    if (difference != NONE)
        narrow(system, difference, compares ? -MOST_PARTIAL : 0, compares ? -1 : 0);
}

void post_conditions(System *system) {
    const Formula *formula = &system->formula;
    for (int slot = 0; slot < formula->slot_count; slot++)
        system->slots[slot] = NOT_POSTED;
    for (int i = 0; i < formula->count; i++)
        post_relation(system, &formula->relations[i]);
    if (!system->goal)
        return;
    system->denominator = variable_for(system, answer_in(formula)->x);
    system->numerator =
        system->denominator == NONE ? NONE : variable_for(system, answer_in(formula)->y);
}
