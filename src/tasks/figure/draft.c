#include "tasks/figure/figure.h"
#include "tasks/solve/answers.h"

#include <string.h>

int64_t *copy_of_values(Draft *draft, const int64_t *values) {
    size_t size = sizeof *values * (size_t)draft->count;
    int64_t *copy = result_take(draft->result, size);
    return copy && values ? memcpy(copy, values, size) : copy;
}

bool draft_open(Draft *draft, const Puzzle *puzzle, dpz_result *result) {
    size_t cells = sizeof(Cell) * (size_t)with_question(puzzle).cell_count;
    *draft = (Draft){puzzle, result, .count = puzzle->board->square_count, .variant = *puzzle};
    draft->original = copy_of_values(draft, NULL);
    for (int at = 0; draft->original && at < draft->count; at++)
        draft->original[at] = clue_in(puzzle, at);
    draft->clues = copy_of_values(draft, draft->original);
    draft->solution = copy_of_values(draft, NULL);
    draft->is_locked = result_take(result, sizeof(bool) * (size_t)draft->count);
    if (puzzle->question && (draft->variant.cells = result_take(result, cells)))
        memcpy(draft->variant.cells, puzzle->cells, cells);
    return system_open(&draft->system, puzzle, NULL, &result->budget) && !result->budget.failed;
}

void draft_close(Draft *draft) {
    system_close(&draft->system);
}

bool draft_take_options(Draft *draft, const dpz_options *options) {
    const Puzzle *puzzle = draft->puzzle;
    if (puzzle->rules.distinct)
        return result_refuse(draft->result, PHRASE(MSG_ERROR_REPAIR_DISTINCT_FIGURE));
    if (options->hints || options->answer.bytes.count)
        return result_refuse(draft->result, PHRASE(MSG_ERROR_OPTION_NOT_FOR_FIGURE,
                                                   as_option(options->hints ? "hints" : "answer")));
    int numbers = 0;
    for (int at = 0; at < draft->count; at++) {
        const Square *square = &puzzle->board->squares[at];
        bool is_number = !square->sign && square->cell != NONE;
        numbers += is_number;
        draft->is_locked[at] = !is_number || symbol_in(puzzle, at) != NO_SYMBOL ||
                               (options->reveal_only && draft->original[at] != NO_VALUE);
        for (int i = 0; i < options->locks.count; i++)
            draft->is_locked[at] |= options->locks.items[i] == numbers;
    }
    for (int i = 0; i < options->locks.count; i++)
        if (options->locks.items[i] > numbers)
            return result_refuse(draft->result,
                                 PHRASE(MSG_ERROR_NO_NUMBER_TO_LOCK,
                                        as_number(options->locks.items[i]), as_number(numbers)));
    return true;
}

int count_for_clues(Draft *draft, int most) {
    system_load(&draft->system, draft->clues, NONE);
    return system_first(&draft->system, most, draft->solution);
}

bool are_good_clues(Draft *draft) {
    const Puzzle *puzzle = draft->puzzle;
    int count = count_for_clues(draft, puzzle->question ? 1 : 2);
    if (count != 1 || !puzzle->question)
        return count == 1 && !draft->system.halted;
    for (int at = 0; at < draft->count; at++)
        if (!draft->is_locked[at])
            show_in_square(&puzzle->board->squares[at], draft->clues[at], draft->variant.cells);
    uint8_t digits[MOST_CELLS];
    char fill[MOST_CELLS];
    if (!has_one_answer(&draft->variant, draft->kept_answer, digits, draft->result))
        return false;
    for (int cell = 0; direction_of(puzzle) && cell < puzzle->cell_count; cell++)
        fill[cell] = character_in(puzzle->cells[cell], digits[cell]);
    for (int at = 0; direction_of(puzzle) && at < draft->count; at++)
        draft->solution[at] = value_in_fill(puzzle, fill, at);
    return true;
}

void add_values_as_solution(Draft *draft, const int64_t *values) {
    memcpy(draft->system.values, values, sizeof *values * (size_t)draft->count);
    spell_values(&draft->system);
    result_add_solution(draft->result, draft->system.digits);
}

void report_clues(Draft *draft, const int64_t *clues) {
    dpz_result *result = draft->result;
    if (!(result->pattern = result_take(result, (size_t)result->cell_count + 1)))
        return;
    fill_board(draft->puzzle, clues, '*', result->pattern);
    for (int at = 0; at < draft->count; at++)
        if (clues[at] != draft->original[at])
            result_mark(result, draft->puzzle->board->squares[at].cell);
}

void recall_answer(Draft *draft, const int64_t *clues) {
    draft->result->answers = NULL;
    draft->result->reply = NULL;
    memcpy(draft->clues, clues, sizeof *clues * (size_t)draft->count);
    if (draft->puzzle->question)
        are_good_clues(draft);
}
