/* Hides as many numbers of a figure as it can. Each is first hidden and then shown, so the first
 * clues that are found are fair, and of the fewest the first in order. */
#include "tasks/figure/figure.h"

#include <string.h>

typedef struct {
    Draft draft;
    int64_t *best, *solution;
} Minimizer;

static bool can_hide(Draft *draft, int square) {
    Span range = range_on_board(draft->puzzle, square);
    bool fits = draft->original[square] >= range.least && draft->original[square] <= range.most;
    draft->clues[square] = NO_VALUE;
    return fits && are_good_clues(draft);
}

/* The clues are good, and all from `at` on are shown. `shown` counts those that stay so. */
static void hide_from(Minimizer *minimizer, int at, int shown) {
    Draft *draft = &minimizer->draft;
    dpz_result *result = draft->result;
    for (; at < draft->count && shown < result->cost && !result->budget.spent; at++) {
        if (draft->is_locked[at] || draft->original[at] == NO_VALUE)
            continue;
        if (can_hide(draft, at))
            hide_from(minimizer, at + 1, shown);
        draft->clues[at] = draft->original[at];
        shown++;
    }
    if (at < draft->count || shown >= result->cost)
        return;
    result->cost = shown;
    memcpy(minimizer->best, draft->clues, sizeof(int64_t) * (size_t)draft->count);
}

static void minimize(Minimizer *minimizer) {
    Draft *draft = &minimizer->draft;
    dpz_result *result = draft->result;
    if (draft->puzzle->question && !equation_has(draft->puzzle->question, SIGN_BLANKS))
        draft->kept_answer = *result->answers;
    for (int at = 0; at < draft->count; at++) {
        if (draft->original[at] == NO_VALUE)
            continue;
        bool is_needed = draft->is_locked[at] || (!can_hide(draft, at) && !result->budget.spent);
        draft->clues[at] = draft->original[at];
        if (draft->puzzle->question)
            show_in_square(&draft->puzzle->board->squares[at], draft->original[at],
                           draft->variant.cells);
        draft->is_locked[at] = is_needed;
        result->lower_bound += is_needed;
        result->cost++;
    }
    hide_from(minimizer, 0, result->lower_bound);
    result->complete = !result->budget.spent;
    result->lower_bound = result->complete ? result->cost : result->lower_bound;
    report_clues(draft, minimizer->best);
    recall_answer(draft, minimizer->best);
    add_values_as_solution(draft, minimizer->solution);
}

void minimize_figure(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Minimizer minimizer;
    Draft *draft = &minimizer.draft;
    if (draft_open(draft, puzzle, result) && draft_take_options(draft, options)) {
        int count = count_for_clues(draft, 2);
        result->verdict = verdict_for((uint64_t)count, !result->budget.spent);
        bool is_good = are_good_clues(draft);
        minimizer.best = copy_of_values(draft, draft->clues);
        minimizer.solution = copy_of_values(draft, draft->solution);
        result->complete = !result->budget.spent;
        if (is_good && result->complete)
            minimize(&minimizer);
        else if (result->complete)
            result_note(result, PHRASE(!count             ? MSG_NOTE_MINIMIZE_NO_SOLUTION
                                       : puzzle->question ? MSG_NOTE_MINIMIZE_MANY_ANSWERS
                                                          : MSG_NOTE_MINIMIZE_MANY_SOLUTIONS));
    }
    draft_close(draft);
}
