/* Hands each solution of one stage on to the next, in bounded depth.
 *
 * Stages nest: each calls the next from the bottom of its own recursion. So a long chain is cut
 * into segments. At a cut the search unwinds, the rest is searched from the top of the stack, and
 * the segment then runs again, now knowing what lies beyond that state. */
#include "search/engine.h"

static uint64_t report_solution(Search *search, State state) {
    if (!search->visit)
        return 1;
    for (int i = 0; search->letter_count && i < search->cell_count; i++)
        if (search->slots[i].letter != NONE)
            search->digits[i] = (uint8_t)letter_value(search, state, search->slots[i].letter);
    search->budget->steps += (uint64_t)search->cell_count / 8;
    if (!search->visit(search->context, search->digits))
        search->halted = true;
    return 1;
}

static MemoKey key_after(const Stage *stage, State state) {
    return memo_key(stage->search, MOST_CELLS + (int)(stage - stage->search->stages), 0, state,
                    stage->later_letters);
}

/* A listing has to go past the cut once for each solution of the segment. It passes over those
 * that earlier runs have taken there, which come in the same order every time. */
static uint64_t reach_cut(Stage *stage, State state) {
    Search *search = stage->search;
    uint64_t count = 0;
    if (memo_find(&search->beyond_cuts, key_after(stage, state), &count))
        return count;
    if (search->to_pass_over) {
        search->to_pass_over--;
        return 1;
    }
    search->cut = stage;
    search->state_at_cut = state;
    search->halted = true;
    return 0;
}

uint64_t stage_continue(Stage *stage, State state) {
    Search *search = stage->search;
    if (!stage->next)
        return report_solution(search, state);
    if (stage->ends_segment)
        return reach_cut(stage, state);
    MemoKey key = key_after(stage, state);
    uint64_t count = 0;
    if (!memo_find(&search->memo, key, &count)) {
        count = stage->next->run(stage->next, state);
        search_remember(search, &search->memo, key, count);
    }
    return count;
}

/* Forgetting what lies beyond a cut would change which solutions are passed over. */
static void remember_beyond(Search *search, MemoKey key, uint64_t count) {
    if (memo_is_full(&search->beyond_cuts))
        search->halted = !budget_give_up(search->budget, MEMORY_LIMIT);
    else if (!memo_store(&search->beyond_cuts, key, count))
        search->halted = !budget_fail(search->budget);
}

uint64_t stage_run_segment(Stage *first, State state) {
    Search *search = first->search;
    for (uint64_t taken = 0, beyond = 0;;) {
        search->to_pass_over = taken;
        search->cut = NULL;
        uint64_t count = first->run(first, state);
        Stage *cut = search->cut;
        if (!cut)
            return search->visit && taken ? beyond : count;
        search->halted = false;
        MemoKey key = key_after(cut, search->state_at_cut);
        uint64_t found = stage_run_segment(cut->next, search->state_at_cut);
        beyond = count_add(search, beyond, found);
        if (search->visit && found)
            taken++;
        else if (!search->halted)
            remember_beyond(search, key, found);
        if (search->halted)
            return beyond;
    }
}
