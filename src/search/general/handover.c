/* The search through the plain blanks is often quick, and a lookup of their values never is. So the
 * search goes first, until it has taken a share of what the lookup would. */
#include "search/general/general.h"
#include "search/general/lookup/lookup.h"

#include <stdlib.h>

enum { FIRST_PATIENCE = 2000, SHARE_OF_LOOKUP = 16 };
enum { CELLS_IN_KEY = 24, BITS_A_CELL = 5 }; /* two words of a key hold so many */

struct Handover {
    General *general;
    Node *node;
    Lookup lookup;
    bool is_planned, is_due;
    Memo listed; /* the solutions that the search has handed on */
    uint64_t count;
};

static MemoKey key_of_solution(const Handover *handover) {
    const General *general = handover->general;
    uint64_t words[2] = {0, 0};
    for (int i = 0; i < handover->node->open_count; i++)
        words[i % 2] = words[i % 2] << BITS_A_CELL |
                       general->search->digits[general->variables[handover->node->open[i]].cell];
    return (MemoKey){words[0], words[1], 0};
}

static bool plan_lookup(Handover *handover) {
    General *general = handover->general;
    Search *search = general->search;
    Number cells = general->formula->cells;
    Digits *open = ARENA_ARRAY(&handover->lookup.arena, Digits, cell_at(cells, 0) + 1);
    if (!open)
        return budget_fail(search->budget);
    for (int i = 0; i < cells.length; i++)
        open[cells.first + i] = handover->node->digits[general->variable_of[i]];
    handover->lookup = (Lookup){general->stage,          search,
                                search->puzzle,          open,
                                general->formula->radix, .arena = handover->lookup.arena};
    return lookup_plan(&handover->lookup);
}

bool review_tail(General *general) {
    Handover *handover = general->handover;
    uint64_t steps = general->search->budget->steps;
    handover->is_due = handover->is_planned;
    general->next_review = UINT64_MAX;
    if (!handover->is_due && (handover->is_planned = plan_lookup(handover)))
        general->next_review =
            steps + (uint64_t)lesser(handover->lookup.cost / SHARE_OF_LOOKUP, (double)NO_PAUSE / 2);
    handover->is_due &= !general->search->halted;
    general->search->halted |= handover->is_due || general->search->budget->failed;
    return !general->search->halted;
}

uint64_t hand_on(General *general, State state) {
    Handover *handover = general->handover;
    Search *search = general->search;
    uint64_t count = stage_continue(general->stage, state);
    if (!handover || !search->visit || general->next_review == UINT64_MAX)
        return count;
    handover->count = count_add(search, handover->count, count);
    if (memo_is_full(&handover->listed))
        general->next_review = UINT64_MAX;
    else if (!memo_store(&handover->listed, key_of_solution(handover), 1))
        search->halted = !budget_fail(search->budget);
    return count;
}

static bool hand_on_if_new(void *context, const uint8_t *digits) {
    (void)digits;
    Handover *handover = context;
    Search *search = handover->general->search;
    if (!memo_find(&handover->listed, key_of_solution(handover), &(uint64_t){0}))
        handover->count =
            count_add(search, handover->count,
                      stage_continue(handover->general->stage, handover->node->state));
    return !search->halted;
}

static uint64_t run_lookup(Handover *handover, uint64_t count_so_far) {
    Search *search = handover->general->search;
    search->halted = false;
    uint64_t ways = lookup_run(&handover->lookup, search->visit ? hand_on_if_new : NULL, handover);
    if (search->visit)
        return handover->count;
    if (!ways || (search->halted && handover->general->stage->next))
        return search->halted ? count_so_far : 0;
    uint64_t count =
        count_times(ways, stage_continue(handover->general->stage, handover->node->state));
    return count > count_so_far ? count : count_so_far;
}

uint64_t search_or_look_up(General *general, Node *node) {
    Search *search = general->search;
    if (search->is_one_stage || search->has_cuts || node->open_count > CELLS_IN_KEY)
        return start_tail(general, node);
    Handover handover = {general, node, .count = 0};
    memo_clear(&handover.listed);
    general->handover = &handover;
    general->next_review = search->budget->steps + FIRST_PATIENCE;
    uint64_t count = start_tail(general, node);
    general->handover = NULL;
    general->next_review = UINT64_MAX;
    if (handover.is_due && !search->budget->spent)
        count = run_lookup(&handover, count);
    lookup_free(&handover.lookup);
    free(handover.listed.entries);
    return count;
}
