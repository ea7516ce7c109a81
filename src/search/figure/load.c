/* Lowers a board with its clues to a system. */
#include "search/figure/system.h"

#include <stdlib.h>
#include <string.h>

static const Interval any_partial = {-MOST_PARTIAL, MOST_PARTIAL};

bool system_open(System *system, const Puzzle *puzzle, const Goal *goal, Budget *budget) {
    const Board *board = puzzle->board;
    *system = (System){puzzle, board, budget, .first_queued = NONE, .goal = goal};
    Arena *arena = &system->arena;
    int *by_symbol = ARENA_ARRAY(arena, int, puzzle->symbol_count);
    system->stock = ARENA_ARRAY(arena, int, puzzle->rules.tiles.count);
    system->variable_of = ARENA_ARRAY(arena, int, board->square_count);
    system->first_with = ARENA_ARRAY(arena, int, board->square_count);
    system->values = ARENA_ARRAY(arena, int64_t, board->square_count);
    if (arena->failed || !LIST_RESERVE(&system->variables, board->square_count))
        return budget_fail(budget);
    for (int at = 0; at < board->square_count; at++) {
        int symbol = symbol_in(puzzle, at);
        if (symbol != NO_SYMBOL && !by_symbol[symbol])
            by_symbol[symbol] = 1 + at;
        system->first_with[at] = symbol == NO_SYMBOL ? at : by_symbol[symbol] - 1;
    }
    for (int i = 0, first = 0; i < puzzle->rules.tiles.count; i++) {
        first = tile_number(&puzzle->rules.tiles, i) == tile_number(&puzzle->rules.tiles, first)
                    ? first
                    : i;
        system->stock[first]++;
    }
    open_conditions(system);
    return !arena->failed || budget_fail(budget);
}

void system_close(System *system) {
    free(system->variables.items);
    free(system->uses.items);
    free(system->constraints.items);
    free(system->changes.items);
    arena_free(&system->arena);
}

/* ---- Runs ---- */

/* The terms of the side in hand, after those of the side before it. */
typedef struct {
    Use terms[MOST_SQUARES_ACROSS + 1];
    int side, count;
} Sides;

static void post_terms(System *system, const Sides *sides, int from) {
    for (int i = from; i < sides->count; i++)
        add_use(system, sides->terms[i].variable,
                i < sides->side ? -sides->terms[i].factor : sides->terms[i].factor);
    post_sum(system, 0);
}

/* Under `left-to-right`, all that comes before a product is its first factor. */
static void gather_side(System *system, Sides *sides) {
    int sum = add_variable(system, any_partial);
    add_use(system, sum, -1);
    post_terms(system, sides, sides->side);
    sides->terms[sides->side] = (Use){sum, .factor = 1};
    sides->count = sides->side + 1;
}

static void multiply_last(System *system, Sides *sides, Sign sign, int operand) {
    if (system->puzzle->rules.left_to_right && sides->count > sides->side + 1)
        gather_side(system, sides);
    int *last = &sides->terms[sides->count - 1].variable,
        result = add_variable(system, any_partial);
    if (sign == SIGN_DIVIDE && bounds_in(system, operand).least >= 0)
        narrow(system, operand, 1, MOST_PARTIAL);
    if (sign == SIGN_DIVIDE)
        post_product(system, result, operand, *last);
    else
        post_product(system, *last, operand, result);
    *last = result;
}

static void end_side(System *system, Sides *sides) {
    if (sides->side)
        post_terms(system, sides, 0);
    sides->count -= sides->side;
    memmove(sides->terms, sides->terms + sides->side, sizeof(Use) * (size_t)sides->count);
    sides->side = sides->count;
}

void post_run(System *system, const Run *run) {
    Sides sides;
    sides.side = sides.count = 0;
    for (const Member *member = run->members; member < run->members + run->count; member++) {
        int operand = system->variable_of[member->square];
        Sign sign =
            member->sign == SIGN_MISSING
                ? gap_signs[bounds_in(system, system->variable_of[member->sign_square]).least]
                : member->sign;
        if (sign == SIGN_EQUALS)
            end_side(system, &sides);
        if (sides.count && (sign == SIGN_TIMES || sign == SIGN_DIVIDE))
            multiply_last(system, &sides, sign, operand);
        else
            sides.terms[sides.count++] = (Use){operand, .factor = sign == SIGN_MINUS ? -1 : 1};
    }
    end_side(system, &sides);
}

/* ---- Squares ---- */

static void add_square(System *system, int at) {
    int *variable = &system->variable_of[system->first_with[at]];
    if (*variable == NONE) {
        *variable = add_variable(system, any_partial);
        system->variables.items[*variable].square = system->first_with[at];
    }
    system->variable_of[at] = *variable;
}

static void add_run(System *system, const Run *run) {
    for (const Member *member = run->members; member < run->members + run->count; member++) {
        if (member->sign == SIGN_MISSING)
            add_square(system, member->sign_square);
        add_square(system, member->square);
    }
}

static void bound_square(System *system, int at, int64_t clue) {
    const Puzzle *puzzle = system->puzzle;
    const Square *square = &system->board->squares[at];
    int variable = system->variable_of[at];
    if (clue != NO_VALUE)
        narrow(system, variable, clue, clue);
    else if (square->sign)
        narrow(system, variable, 0, GAP_JOIN - 1);
    else if (square->cell != NONE)
        narrow(system, variable, range_on_board(puzzle, at).least, range_on_board(puzzle, at).most);
}

/* If a magic square needs every tile, they add up to so many totals as it has rows. */
static void post_sum_of_tiles(System *system) {
    const TileRule *tiles = &system->puzzle->rules.tiles;
    int total = system->board->square_count - 1;
    int64_t sum = 0;
    if (system->board->kind != SIGN_MAGIC || tiles->count != total)
        return;
    for (int i = 0; i < tiles->count; i++)
        sum += tile_number(tiles, i);
    system->has_conflict |= sum % system->board->height != 0;
    narrow(system, system->variable_of[total], sum / system->board->height,
           sum / system->board->height);
}

/* The rules `tiles` and `distinct` tie a run to the known squares outside it. */
static void add_squares(System *system, const int64_t *clues, const Run *first, const Run *end) {
    const Rules *rules = &system->puzzle->rules;
    const Board *board = system->board;
    int tiles = 0, boxes = 0;
    for (const Run *run = first; run < end; run++)
        add_run(system, run);
    for (int at = 0; at < board->square_count && (rules->tiles.count || rules->distinct); at++) {
        const Square *square = &board->squares[at];
        if (square->sign || (system->variable_of[at] == NONE && clues[at] == NO_VALUE))
            continue;
        add_square(system, at);
        SquareVariable *variable = &system->variables.items[system->variable_of[at]];
        bool is_box = rules->distinct && !is_magic_total(board, at) &&
                      (clues[at] == NO_VALUE || !system->puzzle->cells[square->cell].shown);
        tiles += rules->tiles.count && !square->is_total;
        variable->tiles += rules->tiles.count && !square->is_total;
        boxes += is_box && !variable->is_box;
        variable->is_box |= is_box;
    }
    Span range = range_on_board(system->puzzle, 0);
    system->chosen_count = system->variables.count;
    system->has_conflict |= tiles > rules->tiles.count || boxes > range.most - range.least + 1;
}

void system_load(System *system, const int64_t *clues, int run) {
    const Board *board = system->board;
    const Run *first = board->runs + (run == NONE ? 0 : run),
              *end = run == NONE ? first + board->run_count : first + 1;
    go_back(system, (Moment){0});
    system->only_run = run;
    system->numerator = system->denominator = NONE;
    memset(system->variable_of, NONE, sizeof(int) * (size_t)board->square_count);
    add_squares(system, clues, first, end);
    system->budget->steps += (uint64_t)board->square_count / 4;
    /* Clues come first, since they take their tiles. */
    for (int boxes = 0; boxes < 2; boxes++)
        for (int at = 0; at < board->square_count; at++)
            if (system->variable_of[at] != NONE && (clues[at] == NO_VALUE) == boxes)
                bound_square(system, at, clues[at]);
    if (run == NONE)
        post_sum_of_tiles(system);
    for (; first < end && !system->has_conflict; first++) {
        bool is_known = true;
        for (int i = 0; i < first->count; i++)
            is_known &= first->members[i].sign != SIGN_MISSING;
        if (is_known)
            post_run(system, first);
    }
}

void system_limit(System *system, int square, Interval bounds) {
    narrow(system, system->variable_of[square], bounds.least, bounds.most);
}

void load_as_played(System *system) {
    const Puzzle *puzzle = system->puzzle;
    for (int at = 0; at < system->board->square_count; at++)
        system->values[at] = clue_in(puzzle, at);
    system_load(system, system->values, NONE);
    for (int at = 0; at < system->board->square_count; at++) {
        int64_t entered = value_in_fill(puzzle, puzzle->entered, at);
        if (entered != NO_VALUE)
            system_limit(system, at, (Interval){entered, entered});
    }
}
