/* Repairs a puzzle so that its question has one answer. Two solutions no longer refute a pattern,
 * so this goes through the patterns in order, and passes over only those with no solution. */
#include "tasks/repair/repair.h"
#include "tasks/solve/answers.h"

#include <string.h>

typedef struct {
    Repair *repair;
    Search *search;
    dpz_result *result;
    Puzzle variant;
    char *signs; /* those that are filled, as if a player had entered them */
    uint8_t *pattern, *solution;
    PatternVisitor *visit;
    void *context;
} QuestionWalk;

static bool start_walk(QuestionWalk *walk) {
    const Puzzle *puzzle = walk->repair->puzzle;
    size_t size = walk->repair->size,
           cells = sizeof(Cell) * (size_t)with_question(puzzle).cell_count;
    walk->variant = *puzzle;
    walk->variant.cells = result_take(walk->result, cells);
    walk->variant.entered = walk->signs = result_take(walk->result, size + 1);
    walk->variant.entered_count = puzzle->cell_count;
    walk->pattern = result_take(walk->result, size);
    walk->solution = result_take(walk->result, size);
    if (walk->result->budget.failed)
        return false;
    memcpy(walk->variant.cells, puzzle->cells, cells);
    memcpy(walk->pattern, walk->repair->original, size);
    return true;
}

static bool has_solution(QuestionWalk *walk, int end, int slack) {
    show_pattern(walk->repair, walk->search, walk->pattern, end);
    return search_first(walk->search, slack, 1, walk->solution);
}

static bool is_good(QuestionWalk *walk) {
    const Repair *repair = walk->repair;
    if (!has_solution(walk, (int)repair->size, 0))
        return false;
    for (size_t i = 0; i < repair->size; i++) {
        Cell *cell = &walk->variant.cells[i];
        uint8_t symbol = walk->pattern[i];
        walk->signs[i] =
            (char)(cell->kind == CELL_SIGN && symbol ? GAP_CHARACTERS[symbol - 1] : ' ');
        if (cell->kind == CELL_DIGIT || cell->kind == CELL_BLANK) {
            cell->kind = symbol == HIDDEN ? CELL_BLANK : CELL_DIGIT;
            cell->digit = symbol == HIDDEN ? 0 : (uint8_t)(symbol - 1);
        }
    }
    bool lacks_blanks = equation_has(walk->variant.question, SIGN_BLANKS) &&
                        !count_blanks_in(&walk->variant, (Number){0, (int)repair->size});
    return (!lacks_blanks || !walk->variant.symbol_count) &&
           has_one_answer(&walk->variant, repair->kept_answer, walk->solution, walk->result);
}

static bool go_on(QuestionWalk *walk, int from, int changes);

static bool change_cell(QuestionWalk *walk, int cell, Span symbols, int changes) {
    const Repair *repair = walk->repair;
    bool goes_on = true;
    for (int symbol = symbols.least; symbol <= symbols.most && goes_on && !repair->locked[cell];
         symbol++) {
        bool is_allowed = symbol == HIDDEN ? !repair->must_show[cell]
                          : repair->clues  ? symbol == repair->clues[cell]
                                           : has_digit(repair->when_hidden[cell], symbol - 1);
        walk->pattern[cell] = (uint8_t)symbol;
        goes_on = !is_allowed || go_on(walk, cell + 1, changes - 1);
    }
    walk->pattern[cell] = repair->original[cell];
    return goes_on;
}

/* Makes exactly so many more changes, from this cell on. False when the walk is to stop. */
static bool go_on(QuestionWalk *walk, int from, int changes) {
    const Repair *repair = walk->repair;
    int last = (int)repair->size - changes;
    bool goes_on = budget_spend(&walk->result->budget, repair->size);
    if (!changes)
        return goes_on &&
               (!is_good(walk) || walk->visit(walk->context, walk->pattern, walk->solution));
    if (!goes_on || !has_solution(walk, from, changes))
        return goes_on;
    for (int cell = from; cell <= last && goes_on; cell++)
        goes_on = change_cell(walk, cell, earlier_symbols(repair, cell), changes);
    for (int cell = last; cell >= from && goes_on; cell--)
        goes_on = change_cell(walk, cell, later_symbols(repair, cell), changes);
    return goes_on;
}

static bool take_pattern(void *repair, const uint8_t *pattern, const uint8_t *solution) {
    offer_pattern(repair, pattern, solution);
    return false;
}

/* Undoes the changes that it can, so that there is a fair pattern if the time runs out. */
static void start_from(QuestionWalk *walk, const uint8_t *pattern) {
    Repair *repair = walk->repair;
    memcpy(walk->pattern, pattern, repair->size);
    repair->found = false;
    if (is_good(walk))
        offer_pattern(repair, walk->pattern, walk->solution);
    for (size_t cell = 0; cell < repair->size && repair->found; cell++) {
        uint8_t changed = walk->pattern[cell];
        walk->pattern[cell] = repair->original[cell];
        if (changed != walk->pattern[cell] && is_good(walk))
            offer_pattern(repair, walk->pattern, walk->solution);
        else
            walk->pattern[cell] = changed;
    }
    memcpy(walk->pattern, repair->original, repair->size);
}

bool repair_for_question(Repair *repair, Search *search, const uint8_t *start, dpz_result *result) {
    QuestionWalk walk = {repair, search, result, .visit = take_pattern, .context = repair};
    int most = 0;
    if (!start_walk(&walk))
        return false;
    if (start)
        start_from(&walk, start);
    for (size_t cell = 0; cell < repair->size; cell++)
        most += !repair->locked[cell];
    while (repair->lower_bound <= most && go_on(&walk, 0, repair->lower_bound) &&
           !result->budget.spent)
        if (++repair->lower_bound > MOST_CHOSEN_CHANGES)
            budget_give_up(&result->budget, DEPTH_LIMIT);
    return !result->budget.spent;
}

void visit_patterns_for_question(Repair *repair, PatternVisitor *visit, void *context,
                                 dpz_result *result) {
    dpz_result best = *result;
    QuestionWalk walk = {repair, search_new(repair->puzzle, &result->budget), result,
                         .visit = visit, .context = context};
    if (walk.search && start_walk(&walk))
        go_on(&walk, 0, repair->cost);
    search_free(walk.search);
    result->answers = best.answers;
    result->reply = best.reply;
}
