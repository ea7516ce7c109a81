/* What `check` says of a figure besides its verdict. */
#include "syntax/printer.h"
#include "tasks/figure/figure.h"

#include <stdlib.h>

static bool is_marked(const Draft *draft, int square) {
    return draft->result->marks[draft->puzzle->board->squares[square].cell] != ' ';
}

static void mark_varying_boxes(Draft *draft, const int64_t *first) {
    const Square *squares = draft->puzzle->board->squares;
    for (int at = 0; at < draft->count && !draft->result->budget.spent; at++) {
        for (int side = 0; side < 2 && squares[at].cell != NONE && draft->clues[at] == NO_VALUE &&
                           !is_marked(draft, at);
             side++) {
            system_load(&draft->system, draft->clues, NONE);
            system_limit(&draft->system, at,
                         side ? (Interval){0, first[at] - 1}
                              : (Interval){first[at] + 1, MOST_WHOLE});
            bool differs = system_first(&draft->system, 1, draft->solution);
            for (int other = 0; differs && other < draft->count; other++)
                if (draft->solution[other] != first[other])
                    result_mark(draft->result, squares[other].cell);
        }
    }
}

/* A clue outside the range of a box could not be put back. */
static void mark_spare_clues(Draft *draft) {
    for (int at = 0; at < draft->count && !draft->result->budget.spent; at++) {
        if (draft->original[at] == NO_VALUE)
            continue;
        draft->clues[at] = NO_VALUE;
        if (count_for_clues(draft, 2) == 1 && !draft->system.halted &&
            draft->solution[at] == draft->original[at])
            result_mark(draft->result, draft->puzzle->board->squares[at].cell);
        draft->clues[at] = draft->original[at];
    }
}

void mark_figure(const Puzzle *puzzle, dpz_result *result) {
    Draft draft;
    bool is_open = draft_open(&draft, puzzle, result);
    if (is_open && result->verdict == DPZ_UNIQUE)
        mark_spare_clues(&draft);
    if (is_open && result->verdict == DPZ_MANY) {
        result_mark(result, NONE);
        const int64_t *first =
            count_for_clues(&draft, 1) ? copy_of_values(&draft, draft.solution) : NULL;
        if (first && result->marks)
            mark_varying_boxes(&draft, first);
    }
    draft_close(&draft);
}

/* Adds the advice if the figure has a solution under other rules. */
static bool try_rules(const Puzzle *near, Message advice, dpz_result *result, Text *note) {
    enum { ADVICE_STEPS = 1 << 20 };
    Budget own = budget_slice(&result->budget, ADVICE_STEPS);
    System system;
    char *fill = result_take(result, (size_t)near->cell_count + 1);
    bool found = system_open(&system, near, NULL, &own) && fill;
    if (found) {
        load_as_played(&system);
        found = system_first(&system, 1, NULL);
    }
    if (found) {
        Text line = {0};
        fill_board(near, system.values, ' ', fill);
        print_equations(near->equations, 1, plain_printer(&(Filling){near, fill}, &line));
        write_sentence(note, result->locale, PHRASE(advice, as_text(text_string(&line))));
        note->failed |= line.failed;
        free(line.bytes.items);
    }
    system_close(&system);
    budget_merge(&result->budget, &(Budget){.steps = own.steps, .failed = own.failed});
    return found;
}

void advise_on_figure(const Puzzle *puzzle, dpz_result *result) {
    Sign kind = puzzle->board->kind;
    Span range = range_of_boxes(&puzzle->rules);
    Puzzle near = *puzzle;
    Rules *rules = &near.rules;
    Text note = {0};
    int tiles = 0;
    for (int at = 0; at < puzzle->board->square_count; at++)
        tiles += !puzzle->board->squares[at].sign && !puzzle->board->squares[at].is_total;
    if (rules->tiles.count && tiles > rules->tiles.count)
        write_sentence(
            &note, result->locale,
            PHRASE(MSG_NOTE_TOO_FEW_TILES, as_number(tiles), as_number(rules->tiles.count)));
    else if (!rules->tiles.count)
        write_sentence(
            &note, result->locale,
            PHRASE(MSG_NOTE_ONLY_WHOLE_TRIED, as_number(range.least), as_number(range.most)));
    rules->left_to_right = true;
    bool is_advised = kind == SIGN_CROSSWORD && !puzzle->rules.left_to_right &&
                      try_rules(&near, MSG_NOTE_SOLVABLE_FROM_LEFT, result, &note);
    rules->left_to_right = puzzle->rules.left_to_right;
    rules->lone_zero = true;
    if (!is_advised && !puzzle->rules.lone_zero)
        is_advised = try_rules(&near, MSG_NOTE_SOLVABLE_WITH_ZERO_BOX, result, &note);
    if (!is_advised && !puzzle->entered)
        write_sentence(&note, result->locale, PHRASE(MSG_NOTE_TRY_REPAIR));
    result->note = result_keep(result, &note);
}
