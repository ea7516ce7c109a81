/* Makes a letter puzzle good by giving the fewest letters' values. Sets of one, two and more hints
 * are tried by letter and by rising value, so the first that works is the answer. */
#include "puzzle/builder.h"
#include "tasks/repair/repair.h"
#include "tasks/solve/answers.h"

#include <string.h>

typedef struct {
    Puzzle puzzle; /* in which the hints are entered */
    char *hints;
    dpz_result *result;
    Search *search;
    uint8_t *solutions; /* room for two */
    int letter_count;
    Number letters[MOST_LETTERS]; /* where each first stands, in their order; a box has several
                                     cells */
} Hinter;

/* Of solutions, or with a question of answers. */
static dpz_verdict judge(Hinter *hinter) {
    search_load(hinter->search, &hinter->puzzle);
    int count = search_first(hinter->search, 0, 2, hinter->solutions);
    if (count && hinter->puzzle.question)
        count = 2 - has_one_answer(&hinter->puzzle, NULL, hinter->solutions, hinter->result);
    return verdict_for((uint64_t)count, !hinter->result->budget.spent);
}

static bool add_hints(Hinter *hinter, int from, int more);

/* Gives the letter's value a digit at a time, so that only those of some solution are tried. */
static bool add_hint(Hinter *hinter, int letter, int place, int more) {
    Number cells = hinter->letters[letter];
    if (place == cells.length)
        return add_hints(hinter, letter + 1, more - 1);
    for (int digit = 0; digit < hinter->puzzle.rules.radix && !hinter->result->budget.spent;
         digit++) {
        hinter->hints[cells.first + place] = digit_character(digit);
        if ((place + 1 == cells.length || judge(hinter) != DPZ_NONE) &&
            add_hint(hinter, letter, place + 1, more))
            return true;
    }
    hinter->hints[cells.first + place] = ' ';
    return false;
}

/* Adds up to `more` hints, from the letter `from` on, and keeps them if they make the puzzle good.
 */
static bool add_hints(Hinter *hinter, int from, int more) {
    dpz_verdict verdict = judge(hinter);
    for (int letter = from; verdict == DPZ_MANY && more && letter + more <= hinter->letter_count;
         letter++)
        if (add_hint(hinter, letter, 0, more))
            return true;
    return verdict == DPZ_UNIQUE;
}

static void drop_spare_hints(Hinter *hinter) {
    for (const Number *letter = hinter->letters; letter < hinter->letters + hinter->letter_count;
         letter++) {
        char value[CELL_ROOM], *hint = hinter->hints + letter->first;
        memcpy(value, hint, (size_t)letter->length);
        memset(hint, ' ', (size_t)letter->length);
        if (*value != ' ' && judge(hinter) != DPZ_UNIQUE)
            memcpy(hint, value, (size_t)letter->length);
    }
}

static void list_letters(Hinter *hinter) {
    const Puzzle *puzzle = &hinter->puzzle;
    for (int symbol = 0; symbol < puzzle->symbol_count && hinter->letter_count < MOST_LETTERS;
         symbol++) {
        int cell = cell_of_symbol(puzzle, symbol);
        if (cell != NONE)
            hinter->letters[hinter->letter_count++] =
                (Number){cell, puzzle->symbols[symbol].is_box ? puzzle->box_width : 1};
    }
}

static Puzzle *with_conditions(const Hinter *hinter, const char *hints) {
    const Puzzle *puzzle = &hinter->puzzle;
    dpz_error error;
    Builder builder = builder_start(&puzzle->rules, (Reporter){&error, puzzle->locale});
    build_copy(&builder, puzzle, NULL);
    for (const Number *letter = hinter->letters; letter < hinter->letters + hinter->letter_count;
         letter++) {
        if (hints[letter->first] == ' ')
            continue;
        build_cell(&builder, puzzle->symbols[puzzle->cells[letter->first].symbol].code,
                   (Origin){0});
        Expr *name = build_number(&builder);
        Expr *value =
            build_spelt(&builder, cell_text(puzzle, hints, letter->first, (char[CELL_ROOM]){0}));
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
static void report_hints(const Hinter *hinter, const char *hints, const uint8_t *solution) {
    dpz_result *result = hinter->result;
    const Puzzle *hinted = result->puzzle = with_conditions(hinter, hints);
    if (!hinted)
        return;
    result->cell_count = hinted->cell_count;
    result->cells = hinted->cells;
    result->cost = hinted->equation_count - hinter->puzzle.equation_count;
    uint8_t *digits = result_take(result, (size_t)result->cell_count);
    if (!digits || !(result->pattern = result_take(result, (size_t)result->cell_count + 1)))
        return;
    memset(result->pattern, ' ', (size_t)result->cell_count);
    memcpy(digits, solution, (size_t)hinter->puzzle.cell_count);
    for (int at = hinter->puzzle.cell_count; at < hinted->cell_count; at++) {
        Cell cell = hinted->cells[at];
        digits[at] = shows_digit(cell) ? cell.digit
                                       : solution[cell_of_symbol(hinted, cell.symbol) + cell.digit];
        if (shows_digit(cell))
            result_mark(result, at);
    }
    result_add_solution(result, digits);
}

/* Hints that are known to work are found first, so that there is an answer if the time runs out. */
static void find_hints(Hinter *hinter, char *best, uint8_t *solution) {
    dpz_result *result = hinter->result;
    size_t size = (size_t)hinter->puzzle.cell_count;
    for (int most = hinter->letter_count; !result->budget.spent && !result->complete;
         most = result->lower_bound) {
        bool is_first_try = !*best;
        memset(hinter->hints, ' ', size);
        if (add_hints(hinter, 0, most)) {
            memcpy(solution, hinter->solutions, size);
            result->complete = !is_first_try;
            drop_spare_hints(hinter);
            memcpy(best, hinter->hints, size);
        } else if (!result->budget.spent && is_first_try) {
            result->complete = true;
            result_note(result, PHRASE(judge(hinter) == DPZ_NONE ? MSG_NOTE_HINTS_CANNOT_ADD
                                                                 : MSG_NOTE_HINTS_NOT_ENOUGH));
        } else if (!result->budget.spent) {
            result->lower_bound++;
        }
    }
    if (*best)
        report_hints(hinter, best, solution);
}

void repair_by_hints(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    if (options->answer.bytes.count || options->locks.count || options->reveal_only ||
        options->all || options->limit || puzzle->rules.radix > 10) {
        result_refuse(result, PHRASE(puzzle->rules.radix > 10 ? MSG_ERROR_REPAIR_ABOVE_BASE_10
                                                              : MSG_ERROR_HINTS_ALONE));
        return;
    }
    size_t size = (size_t)puzzle->cell_count;
    Hinter hinter = {*puzzle, result_take(result, size), result,
                     .solutions = result_take(result, 3 * size)};
    char *best = result_take(result, size);
    hinter.search = search_new(&hinter.puzzle, &result->budget);
    hinter.puzzle.entered = hinter.hints;
    hinter.puzzle.entered_count = puzzle->cell_count;
    list_letters(&hinter);
    if (!result->budget.failed)
        find_hints(&hinter, best, hinter.solutions + 2 * size);
    search_free(hinter.search);
}
