#include "generate/carve.h"
#include "explain/deduce.h"
#include "search/search.h"

/* A search that takes longer than this proves nothing, and the deductions have to. */
enum { SEARCH_STEPS = 300000, SMALL_PUZZLE = 20 };

typedef struct {
    Puzzle *puzzle;
    Budget *budget;
    Search *search;
    Deducer deducer;
    int *order; /* the cells that may be hidden, shuffled */
    int count;
    uint8_t *solution;
} Carver;

static dpz_verdict judge(Carver *carver, uint64_t steps) {
    search_load(carver->search, carver->puzzle);
    budget_pause_after(carver->budget, steps);
    int count = search_first(carver->search, 0, 2, carver->solution);
    budget_pause_after(carver->budget, NO_PAUSE);
    return verdict_for((uint64_t)count, search_finished(carver->search));
}

/* The level that finishes the puzzle, or 0 if those up to `most` do not. */
static int rate(Carver *carver, int most) {
    facts_start(&carver->deducer.facts, carver->puzzle);
    int level = deduce(&carver->deducer, smaller(most, LEVEL_CASES));
    return is_solved(&carver->deducer.facts) ? level : most == LEVEL_SEARCH ? LEVEL_SEARCH : 0;
}

/* A hidden cell keeps its digit, so that it can be shown again. Returns whether every clue that
 * stays is proven to be needed. */
static bool hide_by_search(Carver *carver) {
    bool all_needed = true;
    for (int i = 0; i < carver->count && all_needed; i++) {
        Cell *cell = &carver->puzzle->cells[carver->order[i]];
        cell->kind = CELL_BLANK;
        dpz_verdict verdict = judge(carver, SEARCH_STEPS);
        cell->kind = verdict == DPZ_UNIQUE ? CELL_BLANK : CELL_DIGIT;
        all_needed = verdict != DPZ_UNKNOWN;
    }
    return all_needed;
}

/* Shows cells that the deductions leave open, until they leave none. */
static bool ease(Carver *carver, int level) {
    for (int i = carver->count - 1; i >= 0; i--) {
        if (is_single(carver->deducer.facts.digits[carver->order[i]]))
            continue;
        carver->puzzle->cells[carver->order[i]].kind = CELL_DIGIT;
        if (rate(carver, level))
            return true;
    }
    return false;
}

static void hide_by_deduction(Carver *carver, int level) {
    for (int i = 0; i < carver->count && !carver->budget->spent; i++) {
        Cell *cell = &carver->puzzle->cells[carver->order[i]];
        if (cell->kind == CELL_BLANK)
            continue;
        cell->kind = CELL_BLANK;
        if (judge(carver, SEARCH_STEPS / 100) == DPZ_MANY || !rate(carver, level))
            cell->kind = CELL_DIGIT;
    }
}

/* A puzzle whose first two numbers are all there is only an exercise. */
static bool hides_an_operand(const Puzzle *puzzle) {
    for (int i = 0, numbers = 0; i < puzzle->token_count && numbers < 2; i++) {
        Number number = puzzle->tokens[i].number;
        numbers += number.length > 0;
        for (int cell = number.first; cell < number.first + number.length; cell++)
            if (!shows_digit(puzzle->cells[cell]))
                return true;
    }
    return false;
}

static bool is_trivial(const Carver *carver, Number factor) {
    bool is_power_of_ten = factor.length && carver->solution[factor.first] <= 1, is_chosen = false;
    for (int i = 0; i < factor.length; i++) {
        is_power_of_ten &= i == 0 || !carver->solution[factor.first + i];
        is_chosen |= carver->puzzle->cells[factor.first + i].kind != CELL_DIGIT;
    }
    return is_power_of_ten && is_chosen;
}

/* Fills the blanks of a theme with some solution of it. */
static bool fill_theme(Carver *carver, Random *random) {
    Puzzle *puzzle = carver->puzzle;
    search_shuffle(carver->search, random);
    bool found = search_first(carver->search, 0, 1, carver->solution);
    search_shuffle(carver->search, NULL);
    if (!found || is_trivial(carver, puzzle->equations->a) ||
        is_trivial(carver, puzzle->equations->b))
        return false;
    for (int i = 0; i < carver->count; i++) {
        puzzle->cells[carver->order[i]].kind = CELL_DIGIT;
        puzzle->cells[carver->order[i]].digit = carver->solution[carver->order[i]];
    }
    return judge(carver, NO_PAUSE) == DPZ_UNIQUE;
}

static void shuffle_cells(Carver *carver, bool is_finished, Random *random) {
    for (int cell = 0; cell < carver->puzzle->cell_count; cell++) {
        if (!is_finished && carver->puzzle->cells[cell].kind != CELL_BLANK)
            continue;
        int at = random_below(random, carver->count + 1);
        carver->order[carver->count++] = carver->order[at];
        carver->order[at] = cell;
    }
}

/* Returns the level that came out, or 0. */
static int carve_to_level(Carver *carver, int level) {
    int most = level ? level : LEVEL_SEARCH;
    bool all_needed = hide_by_search(carver);
    int reached = rate(carver, most);
    if ((reached && all_needed) || most == LEVEL_SEARCH)
        return all_needed || !level ? reached : 0;
    /* Easing a small puzzle mostly drops it below the higher levels; a new draw is the better bet.
     */
    if (!reached &&
        ((level >= 3 && all_needed && carver->count <= SMALL_PUZZLE) || !ease(carver, most)))
        return 0;
    hide_by_deduction(carver, most);
    return rate(carver, most);
}

static bool carve_and_prove(Carver *carver, int level, dpz_result *result) {
    const Puzzle *puzzle = carver->puzzle;
    int reached = carve_to_level(carver, level);
    if (!reached || (level && reached != level) || !hides_an_operand(puzzle) ||
        judge(carver, 100 * SEARCH_STEPS) != DPZ_UNIQUE || carver->budget->spent)
        return false;
    result->level = reached;
    result->cell_count = puzzle->cell_count;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        result->cost += puzzle->cells[cell].kind == CELL_DIGIT;
    return result_add_solution(result, carver->solution);
}

bool carve(Puzzle *puzzle, bool is_finished, int level, Random *random, dpz_result *result) {
    Carver carver = {puzzle, &result->budget, search_new_steady(puzzle, &result->budget),
                     .count = 0};
    bool done = deducer_open(&carver.deducer, puzzle, carver.budget) && carver.search;
    carver.order = ARENA_ARRAY(&carver.deducer.paper.arena, int, puzzle->cell_count);
    carver.solution = ARENA_ARRAY(&carver.deducer.paper.arena, uint8_t, 2 * puzzle->cell_count);
    if (done && (!carver.deducer.paper.arena.failed || budget_fail(carver.budget))) {
        shuffle_cells(&carver, is_finished, random);
        done =
            (is_finished || fill_theme(&carver, random)) && carve_and_prove(&carver, level, result);
    }
    deducer_close(&carver.deducer);
    search_free(carver.search);
    return done && !carver.budget->failed;
}
