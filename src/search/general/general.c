/* Cells that are tied to others, by a letter, a rule or a wish, are chosen first, the most telling
 * one each time. */
#include "search/general/batch.h"

#include <string.h>

enum { MOST_DEPTH = 1000, MOST_NODE_BYTES = 1 << 25 };

Node *child_of(General *general, Node *node) {
    Search *search = general->search;
    if (search->budget->steps >= general->next_review && !review_tail(general))
        return NULL;
    if (!node->child) {
        if (general->depth >= MOST_DEPTH ||
            (size_t)general->depth * general->node_bytes > MOST_NODE_BYTES)
            budget_give_up(search->budget, DEPTH_LIMIT);
        else if (!(node->child = new_node(general)))
            budget_fail(search->budget);
        search->halted |= !node->child;
        if (!node->child)
            return NULL;
        general->depth++;
    }
    Node *child = node->child;
    child->open_count = node->open_count;
    child->is_small = node->is_small;
    child->has_chosen_result = node->has_chosen_result;
    child->state = node->state;
    memcpy(child->cards, node->cards, sizeof node->cards);
    memcpy(child->ranges, node->ranges, general->node_bytes);
    return child;
}

uint64_t finish_node(General *general, Node *node) {
    return is_solution(general, node) ? hand_on(general, node->state) : 0;
}

/* Narrowing has short cuts for plain blanks, so a batch must be small to beat it there. A search at
 * random cannot use most of them, though the lookup still does better on fractions. */
bool finish_by_batch(General *general, const Node *node, bool is_tied, uint64_t *count) {
    enum { MOST_TIED_WORK = 3000000, MOST_RANDOM_WORK = 300000, MOST_PLAIN_WORK = 3000 };
    Search *search = general->search;
    if (!general->batch || !node->open_count || node->has_chosen_result)
        return false;
    bool lacks_short_cuts = search->random && !equation_has(general->stage->equation, SIGN_DIVIDE);
    search->budget->steps += (uint64_t)node->open_count;
    if (!batch_plan(general->batch, node,
                    is_tied            ? MOST_TIED_WORK
                    : lacks_short_cuts ? MOST_RANDOM_WORK
                                       : MOST_PLAIN_WORK))
        return false;
    *count = batch_run(general->batch);
    return true;
}

uint64_t try_digits(General *general, Node *node, int variable, const Tail *tail,
                    const Numeral *numeral) {
    Search *search = general->search;
    const Slot *slot = &search->slots[general->variables[variable].cell];
    uint64_t count = 0;
    Node *child = NULL;
    for (Digits options = node->digits[variable];
         options && !search->halted && (child = child_of(general, node));) {
        child->digits[variable] = only(take_option(search, slot, &options));
        if (bound_node(general, child))
            count = count_add(search, count,
                              tail ? explore_tail(general, child, tail, numeral)
                                   : explore(general, child));
    }
    return count;
}

static bool is_tied(const General *general, const Node *node, const Variable *variable) {
    const Slot *slot = &general->search->slots[variable->cell];
    return slot->letter != NONE || slot->watched || variable->cards ||
           (node->state.slack && slot->wish != general->search->all);
}

/* The one that tells most for its number of digits, among those that are tied or are not. */
static int best_variable(const General *general, const Node *node, bool tied) {
    int best = NONE;
    float best_cost = 0;
    for (int i = 0; i < node->open_count; i++) {
        const Variable *variable = &general->variables[node->open[i]];
        float cost = (float)digit_count(node->digits[node->open[i]]) / variable->urgency;
        if (is_tied(general, node, variable) == tied && (best == NONE || cost < best_cost)) {
            best = node->open[i];
            best_cost = cost;
        }
    }
    return best;
}

/* Whether the letters that are left stand only in outcomes, and have more ways than the blanks. */
static bool blanks_decide_letters(const General *general, const Node *node) {
    double letter_ways = 1, blank_ways = 1;
    for (int i = 0; i < node->open_count; i++) {
        const Variable *variable = &general->variables[node->open[i]];
        bool tied = is_tied(general, node, variable);
        if (tied && (variable->is_input || general->search->slots[variable->cell].letter == NONE))
            return false;
        *(tied ? &letter_ways : &blank_ways) *= digit_count(node->digits[node->open[i]]);
    }
    return blank_ways > 1 && blank_ways < letter_ways;
}

uint64_t explore(General *general, Node *node) {
    const Goal *goal = general->search->goal;
    uint64_t count = 0;
    if (!narrow_node(general, node) || solve_two_boxes(general, node, &count))
        return count;
    int best = goal ? weightiest_variable(general, node) : NONE;
    if (best != NONE && goal->has_ranks)
        return try_best_digits_first(general, node, best);
    if (best == NONE)
        best = best_variable(general, node, !blanks_decide_letters(general, node));
    if (best == NONE && general->has_box)
        best = highest_unsure_place(general, node);
    if (best == NONE)
        return node->open_count ? search_or_look_up(general, node) : finish_node(general, node);
    return finish_by_batch(general, node, true, &count)
               ? count
               : try_digits(general, node, best, NULL, NULL);
}

/* The search through plain blanks shares what it learns, and so is never cut. */
int list_general_choices(const Stage *stage, int *cells, int most) {
    const General *general = stage->engine;
    int open[general->variable_count], count = 0;
    Node copy = *general->root, *root = &copy;
    copy.open = memcpy(open, copy.open, sizeof open);
    for (int best;
         count < most &&
         (best = best_variable(general, root, !blanks_decide_letters(general, root))) != NONE;) {
        cells[count++] = general->variables[best].cell;
        for (int i = 0; i < root->open_count; i++)
            if (root->open[i] == best)
                root->open[i] = root->open[--root->open_count];
    }
    return count;
}

/* Bounds close in on simultaneous equations one unit at a time, and a box has a billion. */
static bool solve_root(General *general) {
    Narrowing narrowing = {general, general->root, general->has_box || general->search->goal};
    while (narrowing.changed) {
        narrowing.changed = false;
        if (!narrow_node(general, general->root) || !solve_linear_relations(&narrowing) ||
            !bound_node(general, general->root))
            return false;
    }
    return true;
}

uint64_t general_run(Stage *stage, State state) {
    General *general = stage->engine;
    Search *search = stage->search;
    Node *root = general->root;
    if (!stage_open(stage, state))
        return 0;
    root->state = state;
    root->open_count = general->variable_count;
    for (int i = 0; i < general->variable_count; i++) {
        root->open[i] = i;
        root->digits[i] = search->open[general->variables[i].cell];
    }
    if (search->cards)
        memcpy(root->cards, search->cards, sizeof root->cards);
    bounds_start(general->formula, search->open, root->ranges);
    if (!bound_node(general, root) || !solve_root(general))
        return 0;
    root->is_small = is_small(general, root);
    return explore(general, root);
}
