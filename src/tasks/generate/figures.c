/* The kinds that are figures. Each is drawn with all its numbers, which are then hidden one by one
 * while a pupil of the level could still finish it. */
#include "base/arithmetic.h"
#include "tasks/figure/figure.h"
#include "tasks/generate/exercise.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_DRAWN = 100, LARGEST_FACTOR = 12 };

static void build_digits(Drawing *drawing, int64_t value) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    for (const char *digit = digits; *digit; digit++)
        build_cell(&drawing->builder, (uint8_t)*digit, (Origin){0});
    drawing->hash = hash_with(drawing->hash, (uint64_t)value);
}

void build_number_square(Drawing *drawing, int64_t value, bool starts_row) {
    build_digits(drawing, value);
    build_square(&drawing->builder, SIGN_NONE, starts_row, (Origin){0});
}

/* ---- Pyramids and arithmagons ---- */

static bool multiplies(const Recipe *recipe) {
    return !has_digit(recipe->signs, GAP_PLUS);
}

/* The result is past `max` if it would overflow. */
static int64_t combined(const Recipe *recipe, int64_t a, int64_t b) {
    return a > recipe->max || b > recipe->max ? INT64_MAX : multiplies(recipe) ? a * b : a + b;
}

/* One of so many equal numbers that would just make `max`, or a little more. */
static int draw_base(const Drawing *drawing, int parts) {
    const Recipe *recipe = drawing->recipe;
    int factor = 2;
    while (factor < LARGEST_FACTOR && whole_power(factor, parts) < recipe->max)
        factor++;
    return multiplies(recipe)
               ? 2 + random_below(drawing->random, factor - 1)
               : 1 + random_below(drawing->random,
                                  larger(recipe->max / parts + recipe->max / parts / 2, 1));
}

static void draw_pyramid(Drawing *drawing) {
    const Recipe *recipe = drawing->recipe;
    int64_t bricks[MOST_DRAWN] = {0};
    int rows = recipe->size, count = rows * (rows + 1) / 2;
    for (int row = rows - 1, at = count - 1; row >= 0; row--)
        for (int column = row; column >= 0; column--, at--)
            bricks[at] = row == rows - 1
                             ? draw_base(drawing, 1 << row)
                             : combined(recipe, bricks[at + row + 1], bricks[at + row + 2]);
    if (*bricks > recipe->max)
        return;
    build_figure(start_drawing(drawing, (Rules){.products = multiplies(recipe)}), SIGN_PYRAMID);
    for (int row = 0, at = 0; row < rows; row++)
        for (int column = 0; column <= row; column++)
            build_number_square(drawing, bricks[at++], !column);
}

/* Equal corners would make it look like a trick. */
static void draw_arithmagon(Drawing *drawing) {
    const Recipe *recipe = drawing->recipe;
    int64_t corners[MOST_DRAWN] = {0};
    for (int i = 0; i < recipe->size; i++)
        corners[i] = draw_base(drawing, 2);
    corners[recipe->size] = *corners;
    for (int i = 0; i < recipe->size; i++)
        if (corners[i] == corners[i + 1] ||
            combined(recipe, corners[i], corners[i + 1]) > recipe->max)
            return;
    build_figure(start_drawing(drawing, (Rules){.products = multiplies(recipe)}), SIGN_ARITHMAGON);
    for (int i = 0; i < recipe->size; i++) {
        build_number_square(drawing, corners[i], !i);
        build_number_square(drawing, combined(recipe, corners[i], corners[i + 1]), false);
    }
}

/* ---- Magic squares ---- */

/* One of the numbers from 1 on, by a short search in a random order. */
static bool find_magic_square(int side, Random *random, Budget *budget, int64_t *values) {
    enum { MOST_STEPS = 200000 };
    Builder builder = builder_start(&(Rules){.tiles = {side * side, true, {1}}}, (Reporter){0});
    Puzzle *empty = NULL;
    build_figure(&builder, SIGN_MAGIC);
    for (int at = 0; at < side * side; at++) {
        build_cell(&builder, '*', (Origin){0});
        build_square(&builder, SIGN_NONE, at % side == 0, (Origin){0});
    }
    build_equation(&builder, build_end_of_figure(&builder));
    if (builder_finish(&builder, &empty) != DPZ_OK)
        return budget_fail(budget);
    Budget own = budget_slice(budget, MOST_STEPS);
    System system;
    bool found = system_open(&system, empty, NULL, &own);
    if (found) {
        system.random = random;
        load_as_played(&system);
        found = system_first(&system, 1, values);
    }
    system_close(&system);
    dpz_puzzle_free(empty);
    budget_merge(budget, &own);
    return found;
}

/* The square's numbers rise in equal steps. Level 1 states the total, and the others give the
 * tiles. */
static void draw_magic(Drawing *drawing, Budget *budget) {
    enum { MOST_STEP = 5 };
    const Recipe *recipe = drawing->recipe;
    int side = recipe->size, count = side * side,
        step = 1 + random_below(drawing->random, MOST_STEP);
    int room = recipe->level == 1 ? (recipe->max - step * side * (count - 1) / 2) / side
                                  : recipe->max - step * (count - 1);
    int tiles[MOST_DRAWN];
    int64_t values[MOST_DRAWN];
    if (room < 1 || !find_magic_square(side, drawing->random, budget, values))
        return;
    int least = 1 + random_below(drawing->random, room);
    Rules rules = {0};
    for (int at = 0; at < count; at++)
        values[at] = tiles[at] = least + step * (int)(values[at] - 1);
    if (recipe->level > 1)
        make_tiles(tiles, count, &rules.tiles);
    build_figure(start_drawing(drawing, rules), SIGN_MAGIC);
    for (int at = 0; at < count; at++)
        build_number_square(drawing, values[at], at % side == 0);
    if (recipe->level == 1)
        build_digits(drawing, side * least + step * side * (count - 1) / 2);
}

void draw_figure(Drawing *drawing, Budget *budget) {
    const Recipe *recipe = drawing->recipe;
    if (recipe->kind == CROSSWORD)
        draw_crossword(drawing);
    else if (recipe->kind == MAGIC)
        draw_magic(drawing, budget);
    else
        (recipe->kind == PYRAMID ? draw_pyramid : draw_arithmagon)(drawing);
    if (drawing->is_started)
        build_equation(&drawing->builder, build_end_of_figure(&drawing->builder));
}

/* ---- Hiding ---- */

static bool can_be_finished(System *system, const int64_t *clues, int level) {
    enum { SEARCH_LEVEL = 5 };
    if (level > 1) {
        system_load(system, clues, NONE);
        if (system_first(system, 2, NULL) != 1)
            return false;
    }
    return level == SEARCH_LEVEL || grade_figure(system, clues, level);
}

/* Returns how many it has hidden. */
static int hide_in_turn(System *system, const Recipe *recipe, Random *random, int64_t *clues,
                        int *order) {
    const Board *board = system->board;
    int count = 0, hidden = 0;
    for (int at = 0; at < board->square_count; at++) {
        clues[at] = clue_in(system->puzzle, at);
        if (clues[at] == NO_VALUE || is_magic_total(board, at))
            continue;
        int place = random_below(random, count + 1);
        order[count++] = order[place];
        order[place] = at;
    }
    for (int i = 0; i < count && hidden < recipe->blanks.most; i++) {
        int64_t clue = clues[order[i]];
        clues[order[i]] = NO_VALUE;
        if (can_be_finished(system, clues, recipe->level))
            hidden++;
        else
            clues[order[i]] = clue;
    }
    return hidden;
}

/* The hiding allows for a 0 in a box, so that no puzzle is good only because there may be none. */
int hide_squares(Puzzle *puzzle, const Recipe *recipe, Random *random, Budget *budget) {
    const Board *board = puzzle->board;
    int64_t *clues = ARENA_ARRAY(&puzzle->arena, int64_t, board->square_count);
    int *order = ARENA_ARRAY(&puzzle->arena, int, board->square_count), level = 0;
    System system;
    if (system_open(&system, puzzle, NULL, budget) &&
        (!puzzle->arena.failed || budget_fail(budget))) {
        puzzle->rules.lone_zero = true;
        int hidden = hide_in_turn(&system, recipe, random, clues, order);
        puzzle->rules.lone_zero = false;
        if (recipe->blanks.most == ALL_BLANKS || hidden == recipe->blanks.most)
            level = grade_figure(&system, clues, recipe->level);
    }
    for (int at = 0; level && at < board->square_count; at++)
        if (board->squares[at].cell != NONE)
            show_in_square(&board->squares[at], clues[at], puzzle->cells);
    system_close(&system);
    return level == recipe->level ? level : 0;
}
