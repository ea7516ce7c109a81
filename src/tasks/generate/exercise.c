#include "tasks/generate/exercise.h"
#include "search/search.h"
#include "tasks/explain/deduce.h"
#include "tasks/generate/carve.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DRAWS = 80000, MOST_PROOFS = 20000, LEAST_PROOFS = 5, MOST_STEPS = 60000000 };

/* After so many tries, the wish for practice is dropped. */
enum { PROOFS_FOR_PRACTICE = 100 };

int draw_digit(Digits digits, Random *random) {
    for (int skip = random_below(random, digit_count(digits)); skip; skip--)
        digits &= digits - 1;
    return least_digit(digits);
}

Builder *start_drawing(Drawing *drawing, Rules rules) {
    drawing->is_started = true;
    drawing->builder = builder_start(&rules, (Reporter){NULL, drawing->options->locale});
    return &drawing->builder;
}

Expr *build_value(Drawing *drawing, int64_t value, bool is_hidden) {
    char digits[sizeof "-9223372036854775808"];
    int length = snprintf(digits, sizeof digits, "%" PRId64, value);
    drawing->hash = hash_with(drawing->hash, (uint64_t)value);
    return build_spelt(&drawing->builder, is_hidden ? memset(digits, '*', (size_t)length) : digits);
}

const uint8_t *only_solution(Puzzle *puzzle, Budget *budget) {
    uint8_t *found = ARENA_ARRAY(&puzzle->arena, uint8_t, 2 * puzzle->cell_count);
    Search *search = found || budget_fail(budget) ? search_new(puzzle, budget) : NULL;
    bool has_one = search && search_first(search, 0, 2, found) == 1 && search_finished(search);
    search_free(search);
    return has_one ? found : NULL;
}

/* One that is taken is not even built. */
static void draw_calculation(const Order *order, Drawing *drawing) {
    Recipe recipe = drawing->recipe->kind == LETTERS
                        ? calculation_for_letters(drawing->recipe, drawing->random)
                        : *drawing->recipe;
    Calculation calculation;
    if (!draw_numbers_for(&recipe, drawing->random, &calculation))
        return;
    drawing->hash = hash_calculation(&recipe, &calculation);
    if (order->may_repeat || !is_taken(order, &(Made){.calculation_hash = drawing->hash}))
        build_calculation(start_drawing(drawing, (Rules){0}), &recipe, &calculation);
}

static Made draw(const Order *order, Random *random, Budget *budget) {
    Drawing drawing = {order->options, order->recipe, .random = random};
    const Puzzle *pattern = order->options->pattern;
    int kind = order->recipe->kind;
    if (kind == PATTERN) {
        build_copy(start_drawing(&drawing, pattern->rules), pattern, NULL);
        build_copy_of_question(&drawing.builder, pattern);
    } else if (kind < CALCULATIONS || kind == LETTERS) {
        draw_calculation(order, &drawing);
    } else if (is_figure(kind)) {
        draw_figure(&drawing, budget);
    } else {
        (kind == SIGNS ? draw_signs : kind == SHAPES ? draw_shapes : draw_fractions)(&drawing);
    }
    Made made = {.calculation_hash = drawing.hash};
    if (drawing.is_started && builder_finish(&drawing.builder, &made.puzzle) == DPZ_NO_MEMORY)
        budget_fail(budget);
    return made;
}

static void hide_one_number(Puzzle *puzzle, Random *random) {
    Number number = puzzle->numbers[random_below(random, puzzle->number_count)];
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        puzzle->cells[cell].kind = CELL_BLANK;
}

/* The usual blanks are a quarter of the digits at level 1, and at least two fifths above it. */
static Carving carving_for(const Recipe *recipe, int cells, bool wants_practice) {
    Carving carving = {recipe->kind == PATTERN, recipe->level, .blanks = recipe->blanks};
    if (recipe->blanks.most == ALL_BLANKS || (carving.is_pattern && !recipe->blanks.most))
        return (Carving){carving.is_pattern, .level = recipe->level};
    carving.level = larger(recipe->level, 1);
    if (!recipe->blanks.most)
        carving.blanks = carving.level == 1 ? (Span){larger(1, cells / 4), larger(1, cells / 4)}
                                            : (Span){2 * cells / 5, MOST_CELLS};
    carving.wants_practice =
        wants_practice && carving.level == 1 && carving.blanks.most < cells / 2;
    return carving;
}

/* Leaves a solution if it has become a good puzzle. */
static void hide_and_prove(const Recipe *recipe, Made *made, bool wants_practice, Random *random,
                           Budget *budget) {
    if (is_figure(recipe->kind)) {
        made->level = hide_squares(made->puzzle, recipe, random, budget);
        made->solution = made->level ? only_solution(made->puzzle, budget) : NULL;
        return;
    }
    if (kinds[recipe->kind].has & HAS_BLANKS && !recipe->is_fact) {
        Carving carving = carving_for(recipe, made->puzzle->cell_count, wants_practice);
        Carved carved = carve(made->puzzle, &carving, random, budget);
        made->level = carved.level;
        made->solution = carved.level ? carved.solution : NULL;
        if (carved.free_cell != NONE)
            made->free_letter =
                made->puzzle->symbols[made->puzzle->cells[carved.free_cell].symbol].name;
        return;
    }
    if (recipe->kind == LETTERS) {
        Puzzle *calculation = made->puzzle;
        made->puzzle = with_letters(calculation, random, budget);
        dpz_puzzle_free(calculation);
    } else if (recipe->kind < CALCULATIONS) {
        hide_one_number(made->puzzle, random);
    }
    made->solution = made->puzzle ? only_solution(made->puzzle, budget) : NULL;
    if (made->solution && kinds[recipe->kind].has & HAS_LEVEL)
        made->level = grade_puzzle(made->puzzle, budget);
    if (recipe->level ? made->level != recipe->level : made->level >= LEVEL_CASES)
        made->solution = NULL;
}

static void finish_hashes(const Recipe *recipe, Made *made) {
    const Puzzle *puzzle = made->puzzle;
    for (int cell = 0; recipe->kind == PATTERN && cell < puzzle->cell_count; cell++)
        made->calculation_hash = hash_with(made->calculation_hash, made->solution[cell]);
    made->puzzle_hash = made->calculation_hash;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        made->puzzle_hash = hash_with(made->puzzle_hash, shows_digit(puzzle->cells[cell])
                                                             ? puzzle->cells[cell].digit + 1U
                                                             : puzzle->cells[cell].shown);
}

Made make_exercise(const Order *order, Random *random, Budget *budget) {
    uint64_t last_step = budget->steps + (uint64_t)(MOST_STEPS / order->haste);
    Made none = {0};
    int proofs = 0, loose = 0;
    for (int draws = 0;
         draws < MOST_DRAWS / order->haste && proofs < MOST_PROOFS / order->haste &&
         (proofs < LEAST_PROOFS || budget->steps < last_step) && budget_spend(budget, 1);
         draws++) {
        Made made = draw(order, random, budget);
        if (made.puzzle)
            hide_and_prove(order->recipe, &made, proofs++ < PROOFS_FOR_PRACTICE, random, budget);
        if (made.puzzle && made.solution)
            finish_hashes(order->recipe, &made);
        if (made.solution && !is_taken(order, &made) && !budget->spent)
            return made;
        loose += *made.free_letter.text != 0;
        none.free_letter = *made.free_letter.text ? made.free_letter : none.free_letter;
        dpz_puzzle_free(made.puzzle);
    }
    return 2 * loose < proofs ? (Made){0} : none;
}
