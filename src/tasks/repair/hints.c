/* Makes a letter puzzle good by giving the fewest letters' values. Sets of one, two and more hints
 * are tried in the order of their canonical lines, so the first that works is the answer. */
#include "puzzle/builder.h"
#include "tasks/repair/repair.h"
#include <string.h>

typedef struct {
    int count;
    int8_t digits[MOST_LETTERS]; /* by letter, or NONE */
} Hints;

typedef struct {
    const Puzzle *puzzle;
    dpz_result *result;
    Search *search;
    int letter_count;
    int cells[MOST_LETTERS]; /* one of each letter, in their order */
    Hints hints;
} Hinter;

/* 0, 1, or 2 for more. */
static int count_with_hints(Hinter *hinter, uint8_t *two_solutions) {
    search_load(hinter->search, hinter->puzzle);
    for (int letter = 0; letter < hinter->letter_count; letter++)
        if (hinter->hints.digits[letter] != NONE)
            search_restrict(hinter->search, hinter->cells[letter],
                            only(hinter->hints.digits[letter]));
    int count = search_first(hinter->search, 0, 2, two_solutions);
    return hinter->result->budget.spent ? 0 : count;
}

/* Adds up to `more` hints, from the letter `from` on, and keeps them if they make the puzzle good.
 */
static bool add_hints(Hinter *hinter, int from, int more) {
    int count = count_with_hints(hinter, NULL);
    if (count < 2 || !more)
        return count == 1;
    for (int letter = from; letter + more <= hinter->letter_count; letter++) {
        for (int digit = 0; digit < hinter->puzzle->rules.radix && !hinter->result->budget.spent;
             digit++) {
            hinter->hints.digits[letter] = (int8_t)digit;
            if (add_hints(hinter, letter + 1, more - 1))
                return true;
        }
        hinter->hints.digits[letter] = NONE;
    }
    return false;
}

/* Returns the hints that are left, and clears the hinter's. */
static Hints without_spare_hints(Hinter *hinter) {
    hinter->hints.count = 0;
    for (int letter = 0; letter < hinter->letter_count; letter++) {
        int8_t digit = hinter->hints.digits[letter];
        hinter->hints.digits[letter] = NONE;
        if (digit != NONE && count_with_hints(hinter, NULL) != 1) {
            hinter->hints.digits[letter] = digit;
            hinter->hints.count++;
        }
    }
    Hints kept = hinter->hints;
    memset(hinter->hints.digits, NONE, sizeof hinter->hints.digits);
    return kept;
}

static void list_letters(Hinter *hinter) {
    const Puzzle *puzzle = hinter->puzzle;
    for (int symbol = 0; symbol < puzzle->symbol_count && hinter->letter_count < MOST_LETTERS;
         symbol++) {
        int cell = cell_of_symbol(puzzle, symbol);
        if (cell != NONE && !puzzle->symbols[symbol].is_box)
            hinter->cells[hinter->letter_count++] = cell;
    }
}

static Puzzle *with_conditions(const Hinter *hinter, Hints hints) {
    const Puzzle *puzzle = hinter->puzzle;
    dpz_error error;
    Builder builder = builder_start(&puzzle->rules, (Reporter){&error, puzzle->voice});
    build_copy(&builder, puzzle, NULL);
    for (int letter = 0; letter < hinter->letter_count; letter++) {
        if (hints.digits[letter] == NONE)
            continue;
        build_cell(&builder, puzzle->symbols[puzzle->cells[hinter->cells[letter]].symbol].code,
                   (Origin){0});
        Expr *name = build_number(&builder);
        Expr *value = build_spelt(&builder, (char[]){digit_character(hints.digits[letter]), 0});
        build_equation(&builder, build_infix(&builder, name, SIGN_EQUALS, value));
    }
    build_copy_of_question(&builder, puzzle);
    Puzzle *hinted = NULL;
    dpz_status status = builder_finish(&builder, &hinted);
    if (status == DPZ_BAD_INPUT) /* it has grown past a limit */
        result_refuse(hinter->result, as_text(error.message));
    else if (status != DPZ_OK)
        budget_fail(&hinter->result->budget);
    return hinted;
}

/* `solution` is of the puzzle as it was given, whose cells come first. */
static void report_hints(const Hinter *hinter, Hints hints, const uint8_t *solution) {
    dpz_result *result = hinter->result;
    if (!(result->puzzle = with_conditions(hinter, hints)))
        return;
    int old_count = result->cell_count;
    result->cell_count = result->puzzle->cell_count;
    result->cells = result->puzzle->cells;
    uint8_t *digits = result_take(result, (size_t)result->cell_count);
    if (!digits || !(result->pattern = result_take(result, (size_t)result->cell_count + 1)))
        return;
    memset(result->pattern, ' ', (size_t)result->cell_count);
    memcpy(digits, solution, (size_t)old_count);
    for (int letter = 0, cell = old_count; letter < hinter->letter_count; letter++) {
        if (hints.digits[letter] == NONE)
            continue;
        digits[cell] = digits[cell + 1] = (uint8_t)hints.digits[letter];
        result_mark(result, cell + 1);
        cell += 2;
    }
    result_add_solution(result, digits);
    result->cost = hints.count;
}

/* Hints that are known to work are found first, so that there is an answer if the time runs out. */
static void find_hints(Hinter *hinter, uint8_t *solution, uint8_t *two_solutions) {
    dpz_result *result = hinter->result;
    Hints best = {NONE, .digits = {0}};
    for (int most = hinter->letter_count; !result->budget.spent && !result->complete;
         most = result->lower_bound) {
        bool is_first_try = best.count == NONE;
        if (add_hints(hinter, 0, most) && count_with_hints(hinter, two_solutions) == 1) {
            memcpy(solution, two_solutions, (size_t)result->cell_count);
            result->complete = !is_first_try;
            best = without_spare_hints(hinter);
        } else if (!result->budget.spent && is_first_try) {
            result->complete = true;
            result_note(result, PHRASE(count_with_hints(hinter, NULL) ? MSG_NOTE_HINTS_NOT_ENOUGH
                                                                      : MSG_NOTE_HINTS_CANNOT_ADD));
        } else if (!result->budget.spent) {
            result->lower_bound++;
        }
    }
    if (best.count != NONE)
        report_hints(hinter, best, solution);
}

void repair_by_hints(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    if (options->answer.bytes.count || options->locks.count || options->reveal_only ||
        options->all || puzzle->rules.radix > 10) {
        result_refuse(result, PHRASE(puzzle->rules.radix > 10 ? MSG_ERROR_REPAIR_ABOVE_BASE_10
                                                              : MSG_ERROR_HINTS_ALONE));
        return;
    }
    Hinter hinter = {puzzle, result, .search = search_new(puzzle, &result->budget)};
    uint8_t *solutions = result_take(result, 3 * (size_t)puzzle->cell_count);
    memset(hinter.hints.digits, NONE, sizeof hinter.hints.digits);
    list_letters(&hinter);
    if (hinter.search && solutions)
        find_hints(&hinter, solutions, solutions + puzzle->cell_count);
    search_free(hinter.search);
}
