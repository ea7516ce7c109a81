/* Tries each choice of signs. That leaves an ordinary puzzle, for a search of its own. */
#include "search/signs/signs.h"
#include "syntax/variant.h"

enum { STEPS_A_VARIANT = 200 }; /* to make it and its search */

typedef struct {
    Stage *stage;
    const Puzzle *puzzle;
    State state;
    uint64_t count;
} Trial;

static bool is_gap(const Trial *trial, int cell) {
    return trial->puzzle->cells[cell].kind == CELL_SIGN;
}

/* Whether the cell is the first of a number that others are joined to. */
static bool leads_joined_number(const Trial *trial, int cell) {
    const uint8_t *digits = trial->stage->search->digits;
    Number number = number_at(trial->puzzle, cell);
    int after = cell_at(number, 0) + 1;
    return cell == number.first && after < trial->puzzle->cell_count && is_gap(trial, after) &&
           digits[after] == GAP_JOIN &&
           !(cell && is_gap(trial, cell - 1) && digits[cell - 1] == GAP_JOIN);
}

/* A joined number does not start with 0, even where others may. */
static void hand_down_cells(const Trial *trial, Search *inner) {
    const Search *search = trial->stage->search;
    Number cells = trial->stage->cells;
    for (int cell = cells.first, own = 0; cell <= cell_at(cells, 0); cell++) {
        if (is_gap(trial, cell))
            continue;
        const Slot *slot = &search->slots[cell];
        bool leads = trial->puzzle->rules.join && leads_joined_number(trial, cell);
        search_require(inner, own,
                       slot_options(search, slot, trial->state) &
                           (leads ? ANY_BUT_ZERO : ANY_DIGIT));
        inner->slots[own].wish = slot->wish;
        inner->slots[own++].watched = slot->watched;
    }
    share_among_letters(inner);
    inner->exclusive = search->exclusive;
    search_shuffle(inner, search->random);
}

static bool hand_on_solution(void *context, const uint8_t *digits) {
    Trial *trial = context;
    Search *search = trial->stage->search;
    State state = trial->state;
    for (int cell = trial->stage->cells.first; cell <= cell_at(trial->stage->cells, 0); cell++)
        if (!is_gap(trial, cell))
            state = slot_put(search, &search->slots[cell], state, search->digits[cell] = *digits++);
    trial->count = count_add(search, trial->count, stage_continue(trial->stage, state));
    return !search->halted;
}

static void search_variant(Trial *trial, const Puzzle *variant) {
    Search *search = trial->stage->search;
    Search *inner = search->goal ? search_new_for_goal(variant, search->budget, search->goal)
                                 : search_new(variant, search->budget);
    if (inner) {
        hand_down_cells(trial, inner);

        if (search->visit || trial->stage->next)
            search_run(inner, trial->state.slack, hand_on_solution, trial);
        else
            trial->count =
                count_add(search, trial->count, search_run(inner, trial->state.slack, NULL, NULL));
    }
    search->halted |= !inner || !search_finished(inner);
    search_free(inner);
}

static void try_variant(Trial *trial) {
    Stage *stage = trial->stage;
    Search *search = stage->search;
    Puzzle *variant = NULL;
    if (!search_tick(search, STEPS_A_VARIANT + 2 * (uint64_t)stage->cells.length))
        return;
    dpz_status status = make_variant(trial->puzzle, stage->equation,
                                     search->is_one_stage ? trial->puzzle->equation_count : 1,
                                     search->digits, &variant);
    if (variant) {
        Puzzle view = with_question(variant);
        search_variant(trial, &view);
    } else { /* a joined number may be too long */
        search->halted = !(status == DPZ_NO_MEMORY ? budget_fail(search->budget)
                                                   : budget_give_up(search->budget, NUMBER_LIMIT));
    }
    dpz_puzzle_free(variant);
}

static void choose_signs(Trial *trial, int cell) {
    Search *search = trial->stage->search;
    int end = cell_at(trial->stage->cells, 0) + 1;
    while (cell < end && !is_gap(trial, cell))
        cell++;
    if (cell == end) {
        try_variant(trial);
        return;
    }
    for (Digits options = search->slots[cell].allowed; options && !search->halted;) {
        search->digits[cell] = (uint8_t)take_option(search, &(Slot){0}, &options);
        choose_signs(trial, cell + 1);
    }
}

uint64_t run_variants(Stage *stage, const Puzzle *puzzle, State state) {
    Trial trial = {stage, puzzle, state, 0};
    choose_signs(&trial, stage->cells.first);
    return trial.count;
}
