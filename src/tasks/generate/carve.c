#include "tasks/generate/carve.h"
#include "search/search.h"
#include "tasks/explain/deduce.h"
#include "tasks/result.h"

/* A search that takes longer than this proves nothing, and the deductions have to. */
enum { SEARCH_STEPS = 300000, SMALL_PUZZLE = 20 };

typedef struct {
    Puzzle *puzzle;
    Budget *budget;
    Search *search;
    Deducer deducer;
    int *order; /* the cells that may be hidden, shuffled */
    int count;
    uint8_t *solution; /* with room for a second */
    int free_cell;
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
    int level = deduce_by_levels(&carver->deducer, smaller(most, LEVEL_CASES));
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

static Number operands_of(const Puzzle *puzzle) {
    const Expr *left = puzzle->equations->root->first;
    return (left->kind == EXPR_WORKING ? left->first : left)->cells;
}

/* A puzzle whose operands are all there is only an exercise. */
static bool hides_an_operand(const Puzzle *puzzle) {
    int cell = 0;
    while (cell < operands_of(puzzle).length && shows_digit(puzzle->cells[cell]))
        cell++;
    return cell < operands_of(puzzle).length;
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
    dpz_verdict verdict = judge(carver, NO_PAUSE);
    for (int cell = puzzle->cell_count - 1; cell >= 0 && verdict == DPZ_MANY; cell--)
        if (carver->solution[cell] != carver->solution[puzzle->cell_count + cell])
            carver->free_cell = cell;
    return verdict == DPZ_UNIQUE;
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

static int count_hidden(const Carver *carver) {
    int hidden = 0;
    for (int i = 0; i < carver->count; i++)
        hidden += carver->puzzle->cells[carver->order[i]].kind == CELL_BLANK;
    return hidden;
}

/* The level of the puzzle if it is good and no harder than `most`, or else 0. */
static int rate_if_good(Carver *carver, int most) {
    bool may_be_good = most < LEVEL_CASES || judge(carver, SEARCH_STEPS) == DPZ_UNIQUE;
    return may_be_good ? rate(carver, most) : 0;
}

/* Where blanks must differ from shown digits or from each other, hiding one clue can make another
 * spare that was needed before. */
static int hide_until_settled(Carver *carver, int level, int reached) {
    for (int before = NONE; before != count_hidden(carver) && !carver->budget->spent;) {
        before = count_hidden(carver);
        for (int i = 0; i < carver->count; i++) {
            Cell *cell = &carver->puzzle->cells[carver->order[i]];
            if (cell->kind == CELL_BLANK)
                continue;
            cell->kind = CELL_BLANK;
            int rating = judge(carver, SEARCH_STEPS) == DPZ_UNIQUE
                             ? rate(carver, level ? level : LEVEL_SEARCH)
                             : 0;
            cell->kind = rating && (!level || rating == level) ? CELL_BLANK : CELL_DIGIT;
            reached = cell->kind == CELL_BLANK ? rating : reached;
        }
    }
    return reached;
}

static int hide_all(Carver *carver, int level) {
    const Puzzle *puzzle = carver->puzzle;
    int reached = carve_to_level(carver, level);
    if (reached && (puzzle->rules.exclusive || puzzle->rules.distinct))
        reached = hide_until_settled(carver, level, reached);
    return reached;
}

/* Hides until there are enough blanks and the level is reached, and then shows again any too many
 * that the level can do without. */
static int hide_some(Carver *carver, int level, Span blanks) {
    Cell *cells = carver->puzzle->cells;
    int hidden = 0, reached = 0;
    for (int i = 0; i < carver->count && (hidden < blanks.least || reached < level); i++) {
        cells[carver->order[i]].kind = CELL_BLANK;
        int rating = rate_if_good(carver, level);
        cells[carver->order[i]].kind = rating ? CELL_BLANK : CELL_DIGIT;
        reached = rating ? rating : reached;
        hidden += rating > 0;
    }
    for (int i = 0; i < carver->count && hidden > blanks.least && reached == level; i++) {
        if (cells[carver->order[i]].kind != CELL_BLANK)
            continue;
        cells[carver->order[i]].kind = CELL_DIGIT;
        if (rate(carver, level) == level)
            hidden--;
        else
            cells[carver->order[i]].kind = CELL_BLANK;
    }
    return hidden >= blanks.least && hidden <= blanks.most ? reached : 0;
}

/* A whole hidden operand is found by the inverse operation. With blanks on both sides of the line,
 * the operation itself has to be done. */
static bool gives_practice(const Puzzle *puzzle) {
    int above = 0, below = 0;
    for (const Number *number = puzzle->numbers; number < puzzle->numbers + puzzle->number_count;
         number++) {
        int hidden = 0;
        for (int i = 0; i < number->length; i++)
            hidden += puzzle->cells[number->first + i].kind == CELL_BLANK;
        bool is_operand = number->first < operands_of(puzzle).length;
        if (is_operand && hidden > 1 && hidden == number->length)
            return false;
        *(is_operand ? &above : &below) += hidden;
    }
    return above + below == 1 || below;
}

static int carve_and_prove(Carver *carver, const Carving *carving) {
    int level = carving->level;
    int reached =
        carving->blanks.most ? hide_some(carver, level, carving->blanks) : hide_all(carver, level);
    bool is_good = reached && (!level || reached == level) &&
                   (carving->is_pattern || hides_an_operand(carver->puzzle)) &&
                   (!carving->wants_practice || gives_practice(carver->puzzle)) &&
                   judge(carver, 100 * SEARCH_STEPS) == DPZ_UNIQUE && !carver->budget->spent;
    return is_good ? reached : 0;
}

Carved carve(Puzzle *puzzle, const Carving *carving, Random *random, Budget *budget) {
    Carver carver = {puzzle, budget, search_new(puzzle, budget), .free_cell = NONE};
    bool is_ready = deducer_open(&carver.deducer, puzzle, budget) && carver.search;
    carver.order = ARENA_ARRAY(&carver.deducer.network.arena, int, puzzle->cell_count);
    carver.solution = ARENA_ARRAY(&puzzle->arena, uint8_t, 2 * puzzle->cell_count);
    int level = 0;
    if (is_ready && ((carver.order && carver.solution) || budget_fail(budget))) {
        shuffle_cells(&carver, !carving->is_pattern, random);
        if (!carving->is_pattern || fill_theme(&carver, random))
            level = carve_and_prove(&carver, carving);
    }
    deducer_close(&carver.deducer);
    search_free(carver.search);
    return (Carved){budget->failed ? 0 : level, carver.solution, carver.free_cell};
}
