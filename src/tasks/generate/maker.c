#include "tasks/generate/maker.h"
#include "syntax/printer.h"
#include "tasks/explain/frozen.h"
#include "tasks/generate/carve.h"
#include "tasks/generate/equations.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ATTEMPTS = 20000, LEAST_ATTEMPTS = 5, MOST_STEPS = 60000000 };

/* After so many tries, a wish is dropped: for practice, and for just the right explanation. */
enum { CARVINGS_FOR_PRACTICE = 100, MOST_NEAR_MISSES = 200 };

/* NULL if it has grown past a limit, or the budget has failed. */
static Puzzle *puzzle_of(const Recipe *recipe, const Calculation *calculation, Voice voice,
                         Budget *budget) {
    Builder builder = builder_start(&(Rules){0}, (Reporter){NULL, voice});
    Puzzle *puzzle = NULL;
    build_calculation(&builder, recipe, calculation);
    if (builder_finish(&builder, &puzzle) == DPZ_NO_MEMORY)
        budget_fail(budget);
    return puzzle;
}

int usual_cell_count(const Recipe *recipe, Budget *budget) {
    Calculation calculation;
    Random random = {0};
    Puzzle *puzzle = NULL;
    for (int i = 0; i < MOST_ATTEMPTS && !puzzle && !budget->failed; i++)
        if (draw_to_recipe(recipe, &random, &calculation))
            puzzle = puzzle_of(recipe, &calculation, (Voice){0}, budget);
    int cells = puzzle ? puzzle->cell_count : 0;
    dpz_puzzle_free(puzzle);
    return cells;
}

static Made draw(const Order *order, Random *random, dpz_result *result) {
    Calculation calculation;
    Made made = {0};
    if (!order->recipe) {
        const Puzzle *pattern = order->options->pattern;
        if (!(made.puzzle = puzzle_copy(pattern, NULL, &pattern->rules, &(bool){0})))
            budget_fail(&result->budget);
        return made;
    }
    if (!(order->blanks.most ? draw_to_recipe : draw_plainly)(order->recipe, random, &calculation))
        return made;
    made.hash = hash_calculation(order->recipe, &calculation);
    if (order->taken && set_has(order->taken, made.hash))
        return made;
    made.puzzle = puzzle_of(order->recipe, &calculation, order->options->voice, &result->budget);
    return made;
}

static void hash_piece(void *hash, Piece piece) {
    *(uint64_t *)hash = hash_with(*(uint64_t *)hash, (uint64_t)piece.number.length);
}

static uint64_t hash_puzzle(const Puzzle *puzzle) {
    enum { HASH_OF_BLANK = 16 }; /* any number but a digit would do, but seeds depend on this one */
    uint64_t hash = 0;
    visit_pieces(puzzle->equations, puzzle->equation_count, NULL, hash_piece, &hash);
    for (int i = 0; i < puzzle->cell_count; i++)
        hash =
            hash_with(hash, shows_digit(puzzle->cells[i]) ? puzzle->cells[i].digit : HASH_OF_BLANK);
    return hash;
}

/* Returns whether it came out well enough to keep. */
static bool finish(const Order *order, Made *made, Carved carved, Budget *budget) {
    if (!carved.level)
        return false;
    made->level = carved.level;
    made->solution = carved.solution;
    made->blanks = count_cells_of(made->puzzle, CELL_BLANK);
    if (!order->recipe || !order->blanks.most) {
        made->hash = hash_puzzle(made->puzzle);
        return true;
    }
    made->steps = count_main_steps(made->puzzle, budget);
    int most_steps = order->recipe->most_steps;
    return !budget->spent && (!most_steps || made->steps <= most_steps);
}

static int miss_of(const Order *order, const Made *made) {
    return !made->puzzle ? INT_MAX : order->steps ? abs(made->steps - order->steps) : 0;
}

static bool has_patience(const Order *order, int attempts, uint64_t steps) {
    return attempts < MOST_ATTEMPTS / order->patience &&
           (attempts < LEAST_ATTEMPTS || steps <= (uint64_t)(MOST_STEPS / order->patience));
}

Made make_puzzle(const Order *order, Random *random, dpz_result *result) {
    Budget *budget = &result->budget;
    Carving carving = {!order->recipe,
                       order->recipe ? order->recipe->level : order->options->levels.least,
                       .blanks = order->blanks};
    /* The seeds of a plain request depend on counting the steps that checked its pattern too. */
    uint64_t first_step = order->blanks.most ? budget->steps : 0;
    Made best = {0};
    int attempts = 0, carvings = 0, near_misses = 0, loose = 0;
    for (; miss_of(order, &best) && near_misses < MOST_NEAR_MISSES && !budget->spent &&
           has_patience(order, attempts, budget->steps - first_step);
         attempts++) {
        Made made = draw(order, random, result);
        if (!made.puzzle)
            continue;
        carving.wants_practice = order->blanks.most && carving.level == 1 &&
                                 (best.puzzle || carvings++ < CARVINGS_FOR_PRACTICE);
        Carved carved = carve(made.puzzle, &carving, random, budget);
        if (carved.free_cell != NONE) {
            strcpy(best.free_letter,
                   cell_text(made.puzzle, NULL, carved.free_cell, (char[CELL_ROOM]){0}));
            loose++;
        }
        near_misses += best.puzzle != NULL;
        bool is_better =
            finish(order, &made, carved, budget) && miss_of(order, &made) < miss_of(order, &best);
        dpz_puzzle_free(is_better ? best.puzzle : made.puzzle);
        best = is_better ? made : best;
    }
    if (budget->spent) {
        dpz_puzzle_free(best.puzzle);
        best.puzzle = NULL;
    }
    if (2 * loose < attempts)
        *best.free_letter = 0;
    best.attempts = attempts;
    return best;
}
