/* One puzzle of a lesson. It counts attempts and not steps, so a faster search leaves seeds alone.
 */
#include "search/search.h"
#include "tasks/explain/deduce.h"
#include "tasks/generate/carve.h"

#include "tasks/generate/lesson.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DRAWS = 40000, MOST_PROOFS = 2000 };
/* Up to so many puzzles, no calculation comes twice. Past that, it may with other blanks. */
enum { MOST_ON_A_SHEET = 100 };

int draw_digit(Digits digits, Random *random) {
    for (int skip = random_below(random, digit_count(digits)); skip; skip--)
        digits &= digits - 1;
    return least_digit(digits);
}

Builder *start_drawing(Drawing *drawing, Rules rules) {
    drawing->is_started = true;
    drawing->builder = builder_start(&rules, (Reporter){NULL, drawing->options->voice});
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

/* Letters take a sum or a product by turns, unless the lengths say which. */
static Recipe recipe_for_letters(const Drawing *drawing) {
    const Numbers *digits = &drawing->options->digits;
    bool multiplies = digits->count
                          ? digits->count == 2 && digits->items[1] == 1 && !drawing->recipe->signs
                          : !drawing->recipe->signs && !random_below(drawing->random, 3);
    int max = drawing->recipe->max, most = max ? length_of(max - 1) : 3;
    int first = smaller(most, 2 + random_below(drawing->random, 2));
    Recipe recipe = {multiplies ? MULTIPLY : ADD, {first, multiplies ? 1 : first}, .max = max};
    for (int i = 0; i < digits->count; i++)
        recipe.lengths[i] = digits->items[i];
    return recipe;
}

static void draw_calculation(Drawing *drawing) {
    Recipe recipe =
        drawing->recipe->kind == LETTERS ? recipe_for_letters(drawing) : *drawing->recipe;
    Calculation calculation;
    if (!draw_for_lesson(&recipe, drawing->random, &calculation))
        return;
    drawing->hash = hash_calculation(&recipe, &calculation);
    build_calculation(start_drawing(drawing, (Rules){0}), &recipe, &calculation);
}

static Made draw(const Order *order, Random *random, Budget *budget) {
    Drawing drawing = {order->options, order->recipe, random, .budget = budget};
    int kind = order->recipe->kind;
    (kind == SIGNS       ? draw_signs
     : kind == SHAPES    ? draw_shapes
     : kind == FRACTIONS ? draw_fractions
                         : draw_calculation)(&drawing);
    Made made = {.hash = hash_with(drawing.hash, kind >= KIND_COUNT ? (uint64_t)kind : 0)};
    if (drawing.is_started && builder_finish(&drawing.builder, &made.puzzle) == DPZ_NO_MEMORY)
        budget_fail(budget);
    return made;
}

static void hide_one_number(Puzzle *puzzle, Random *random) {
    Number number = puzzle->numbers[random_below(random, puzzle->number_count)];
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        puzzle->cells[cell].kind = CELL_BLANK;
}

static void carve_exercise(const Order *order, Made *made, Random *random, Budget *budget) {
    int level = order->recipe->level, cells = made->puzzle->cell_count;
    Span blanks = order->blanks.most ? order->blanks : order->recipe->blanks;
    if (!blanks.most)
        blanks = level == 1 ? (Span){larger(1, cells / 4), larger(1, cells / 4)}
                            : (Span){2 * cells / 5, MOST_CELLS};
    Carved carved = carve(
        made->puzzle,
        &(Carving){false, level, blanks, .wants_practice = level == 1 && blanks.most < cells / 2},
        random, budget);
    made->solution = carved.level ? carved.solution : NULL;
    made->level = carved.level;
}

static void put_letters(const Order *order, Made *made, Random *random, Budget *budget) {
    Puzzle *calculation = made->puzzle;
    Span levels = order->options->levels.most ? order->options->levels : (Span){1, LEVEL_CASES - 1};
    made->puzzle = with_letters(calculation, random, budget);
    dpz_puzzle_free(calculation);
    made->level = made->puzzle ? grade_puzzle(made->puzzle, budget) : 0;
    if (made->puzzle && made->level >= levels.least && made->level <= levels.most)
        made->solution = only_solution(made->puzzle, budget);
}

/* Leaves a solution if it has become a good puzzle. Steps are about digits, so signs and shapes
 * have no level. */
static void finish(const Order *order, Made *made, Random *random, Budget *budget) {
    int kind = order->recipe->kind;
    if (kind == LETTERS)
        put_letters(order, made, random, budget);
    else if (kind < KIND_COUNT && !order->recipe->is_fact)
        carve_exercise(order, made, random, budget);
    else if ((made->solution = only_solution(made->puzzle, budget)) && kind != SIGNS &&
             kind != SHAPES)
        made->level = grade_puzzle(made->puzzle, budget);
}

static uint64_t with_blanks(uint64_t hash, const Puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        hash =
            hash_with(hash, shows_digit(puzzle->cells[cell]) ? puzzle->cells[cell].digit + 1U : 0);
    return hash;
}

static bool is_taken(const Order *order, const Made *made) {
    return order->taken && set_has(order->taken, made->hash);
}

Made make_exercise(const Order *order, Random *random, Budget *budget) {
    bool may_repeat = order->options->count > MOST_ON_A_SHEET;
    bool is_carved = order->recipe->kind < KIND_COUNT && !order->recipe->is_fact;
    for (int draws = 0, proofs = 0;
         draws < MOST_DRAWS / order->patience && proofs < MOST_PROOFS / order->patience &&
         budget_spend(budget, 1);
         draws++) {
        Made made = draw(order, random, budget);
        if (made.puzzle && order->recipe->is_fact)
            hide_one_number(made.puzzle, random);
        if (made.puzzle && may_repeat && !is_carved)
            made.hash = with_blanks(made.hash, made.puzzle);
        if (made.puzzle && !is_taken(order, &made)) {
            finish(order, &made, random, budget);
            proofs++;
        }
        if (made.solution && may_repeat && is_carved)
            made.hash = with_blanks(made.hash, made.puzzle);
        if (made.solution && !is_taken(order, &made) && !budget->spent)
            return made;
        dpz_puzzle_free(made.puzzle);
    }
    return (Made){0};
}
