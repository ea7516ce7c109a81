/* The tasks solve and check. */
#include "search/search.h"
#include "syntax/printer.h"
#include "tasks/figure/figure.h"
#include "tasks/solve/advice.h"
#include "tasks/solve/answers.h"
#include "tasks/tasks.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_LIMIT = 20, MOST_LISTED_BYTES = 1 << 26 };

typedef struct {
    dpz_result *result;
    uint64_t limit;
    bool has_more, is_full;
} SolutionListing;

/* One solution past the limit shows that the list is not complete. */
static bool list_solution(void *context, const uint8_t *digits) {
    SolutionListing *listing = context;
    dpz_result *result = listing->result;
    listing->is_full = result->solutions.count + result->cell_count >= MOST_LISTED_BYTES;
    listing->has_more = result->count == listing->limit || listing->is_full;
    if (listing->has_more || !result_add_solution(result, digits))
        return false;
    result->count++;
    return true;
}

static int in_order(const void *left, const void *right) {
    return strcmp(left, right);
}

static int by_line(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* Fills are in the order of their lines, unless they place parentheses. Then each is sorted behind
 * its line. */
static void sort_solutions(const Puzzle *puzzle, dpz_result *result) {
    size_t size = (size_t)result->cell_count + 1, count = (size_t)result->solutions.count / size;
    if (count > 1 && !puzzle->rules.brackets)
        qsort(result->solutions.items, count, size, in_order);
    if (count <= 1 || !puzzle->rules.brackets)
        return;
    Arena arena = {0};
    const char **lines = ARENA_ARRAY(&arena, const char *, count);
    for (size_t i = 0; i < count && !arena.failed; i++) {
        Filling filling = {puzzle, result->solutions.items + i * size};
        Text line = {0};
        print_equations(puzzle->equations, puzzle->equation_count, plain_printer(&filling, &line));
        text_format(&line, "\n%s", filling.fill);
        lines[i] = text_keep(&line, &arena);
    }
    if (arena.failed)
        budget_fail(&result->budget);
    else
        qsort(lines, count, sizeof *lines, by_line);
    for (size_t i = 0; i < count && !arena.failed; i++)
        memcpy(result->solutions.items + i * size, strchr(lines[i], '\n') + 1, size);
    arena_free(&arena);
}

/* The first listing may be all that a question needs. For a largest or smallest, a second replaces
 * it. */
static void list_solutions(const Puzzle *puzzle, Search *search, uint64_t limit,
                           dpz_result *result) {
    enum { FIRST_LOOK = 20 };
    bool is_replaced = direction_of(puzzle);
    SolutionListing listing = {result, .limit = is_replaced ? FIRST_LOOK : limit};
    bool has_none = !search_run(search, 0, list_solution, &listing),
         finished = search_finished(search);
    if (puzzle->question) {
        listing.limit = limit;
        listing.has_more &= !is_replaced;
        bool saw_all = answer_question(
            puzzle, (Inquiry){MOST_ANSWERS, finished, list_solution, &listing}, result);
        finished = is_replaced ? saw_all : finished;
    }
    sort_solutions(puzzle, result);
    result->complete = finished && !result->budget.spent;
    result->verdict = verdict_for(result->count + listing.has_more, finished);
    if (has_none && finished)
        advise_on_no_solution(puzzle, result);
    if (listing.is_full)
        budget_give_up(&result->budget, MEMORY_LIMIT);
}

void solve_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Search *search = search_new(puzzle, &result->budget);
    if (search)
        list_solutions(puzzle, search,
                       options->limit ? options->limit
                       : options->all ? UINT64_MAX
                                      : USUAL_LIMIT,
                       result);
    search_free(search);
}

/* A box is marked at its first cell, which shows all of it. */
static int marked_cell(const Puzzle *puzzle, int cell) {
    return puzzle->cells[cell].kind == CELL_BOX ? cell - puzzle->cells[cell].digit : cell;
}

static void mark_differences(const Puzzle *puzzle, const uint8_t *one, const uint8_t *other,
                             dpz_result *result) {
    for (int i = 0; i < puzzle->cell_count; i++)
        if (one[i] != other[i] && puzzle->cells[i].kind != CELL_PLACEMENT)
            result_mark(result, marked_cell(puzzle, i));
}

/* `found` holds two solutions. A random order makes each new one differ in many cells. */
static void mark_varying_cells(const Puzzle *puzzle, Search *search, uint8_t *found,
                               dpz_result *result) {
    uint8_t *other = found + puzzle->cell_count;
    Random random = {0};
    result_mark(result, NONE);
    mark_differences(puzzle, found, other, result);
    search_shuffle(search, &random);
    for (int i = 0; i < puzzle->cell_count && !result->budget.spent; i++) {
        if (shows_digit(puzzle->cells[i]) || puzzle->cells[i].kind == CELL_PLACEMENT ||
            result->marks[marked_cell(puzzle, i)] != ' ')
            continue;
        search_load(search, puzzle);
        search_restrict(search, i, ~only(found[i]));
        if (search_first(search, 0, 1, other))
            mark_differences(puzzle, found, other, result);
    }
    search_shuffle(search, NULL);
}

/* Under some rules, hiding a clue changes what the other blanks may hold. So each is really hidden,
 * and the one solution must be the same as before. `found` holds that, and has room for two more.
 */
static void mark_spare_clues(const Puzzle *puzzle, Search *search, uint8_t *found,
                             dpz_result *result) {
    size_t size = (size_t)puzzle->cell_count;
    Puzzle variant = *puzzle;
    if (!(variant.cells = result_take(result, size * sizeof(Cell))))
        return;
    memcpy(variant.cells, puzzle->cells, size * sizeof(Cell));
    for (int i = 0; i < puzzle->cell_count && !result->budget.spent; i++) {
        if (puzzle->cells[i].kind != CELL_DIGIT || would_be_box(puzzle, i) ||
            puzzle->rules.any_number)
            continue;
        variant.cells[i].kind = CELL_BLANK;
        search_load(search, &variant);
        if (search_first(search, 0, 2, found + size) == 1 && search_finished(search) &&
            !memcmp(found, found + size, size))
            result_mark(result, i);
        variant.cells[i].kind = CELL_DIGIT;
    }
}

void check_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    (void)options;
    size_t size = (size_t)puzzle->cell_count;
    uint8_t *found = result_take(result, 3 * size);
    Search *search = found ? search_new(puzzle, &result->budget) : NULL;
    if (!search)
        return;
    result->count = (uint64_t)search_first(search, 0, 2, found);

    for (size_t i = 0; i < result->count; i++)
        result_add_solution(result, found + i * size);
    sort_solutions(puzzle, result);
    result->verdict = verdict_for(result->count, search_finished(search));
    if (puzzle->question)
        answer_question(puzzle, (Inquiry){2, .has_solutions = search_finished(search)}, result);
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(puzzle, result);
    if (puzzle->board)
        mark_figure(puzzle, result);
    else if (result->verdict == DPZ_MANY)
        mark_varying_cells(puzzle, search, found, result);
    else if (result->verdict == DPZ_UNIQUE)
        mark_spare_clues(puzzle, search, found, result);
    result->complete = result->verdict == DPZ_NONE || !result->budget.spent;
    search_free(search);
}
