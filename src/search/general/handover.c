/* The search through the plain blanks is often quick, and a join of their values never is. So the
 * search goes first, until it has taken a share of what the join would. */
#include "search/general/general.h"
#include "search/join/join.h"

#include <stdlib.h>

enum { FIRST_PATIENCE = 2000, SHARE_OF_JOIN = 16 };
enum { CELLS_IN_KEY = 24, BITS_A_CELL = 5 }; /* two words of a key hold so many */

struct Handover {
    General *general;
    Node *node;
    Join join;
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

static bool plan_join(Handover *handover) {
    General *general = handover->general;
    Search *search = general->search;
    Number cells = general->formula->cells;
    Digits *open = ARENA_ARRAY(&handover->join.arena, Digits, cell_at(cells, 0) + 1);
    if (!open)
        return budget_fail(search->budget);
    for (int i = 0; i < cells.length; i++)
        open[cells.first + i] = handover->node->digits[general->variable_of[i]];
    handover->join = (Join){general->stage,          search,
                            search->puzzle,          open,
                            general->formula->radix, .arena = handover->join.arena};
    return join_plan(&handover->join);
}

bool review_tail(General *general) {
    Handover *handover = general->handover;
    uint64_t steps = general->search->budget->steps;
    handover->is_due = handover->is_planned;
    general->next_review = UINT64_MAX;
    if (!handover->is_due && (handover->is_planned = plan_join(handover)))
        general->next_review =
            steps + (uint64_t)lesser(handover->join.cost / SHARE_OF_JOIN, (double)NO_PAUSE / 2);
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

static uint64_t run_join(Handover *handover, uint64_t count_so_far) {
    Search *search = handover->general->search;
    search->halted = false;
    uint64_t ways = join_run(&handover->join, search->visit ? hand_on_if_new : NULL, handover);
    if (search->visit)
        return handover->count;
    if (!ways || (search->halted && handover->general->stage->next))
        return search->halted ? count_so_far : 0;
    uint64_t count =
        count_times(ways, stage_continue(handover->general->stage, handover->node->state));
    return count > count_so_far ? count : count_so_far;
}

uint64_t search_or_join(General *general, Node *node) {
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
        count = run_join(&handover, count);
    join_free(&handover.join);
    free(handover.listed.entries);
    return count;
}
