/* Branch and bound for a question. Once the cells that it reads are chosen, one solution is enough,
 * and the goal passes over the rest. */
#include "search/general/general.h"

/* A product of blanks is largest where its factors are. To guess its digits would be to factor it.
 */
static void read_factors_instead(const General *general, const Relation *relation, bool *is_read) {
    const Search *search = general->search;
    Number cells = relation->z.cells;
    bool is_free = relation->kind == RELATION_TIMES && cells.length && is_read[relation->z.slot] &&
                   search->goal->has_ranks && !search->cards;
    for (int cell = cells.first; is_free && cell <= cell_at(cells, 0); cell++)
        is_free = search->slots[cell].letter == NONE && !search->slots[cell].watched;
    if (is_free) {
        is_read[relation->z.slot] = false;
        is_read[relation->x.slot] = is_read[relation->y.slot] = true;
    }
}

void weigh_for_question(General *general) {
    const Formula *formula = general->formula;
    bool *is_read = ARENA_ARRAY(&general->search->arena, bool, formula->slot_count);
    for (const Relation *relation = answer_in(formula) + 1;
         is_read && relation-- > formula->relations;)
        if (relation == answer_in(formula) ||
            (is_definition(relation) && is_read[relation->z.slot]))
            for (int i = 0; i < part_count(relation); i++)
                is_read[part_at(relation, i)->slot] = true;
    for (int i = 0; is_read && i < formula->count; i++)
        read_factors_instead(general, &formula->relations[i], is_read);
    for (int slot = 1; is_read && slot < formula->slot_count; slot++) {
        const Numeral *numeral = is_read[slot] ? general->numeral_of[slot] : NULL;
        double unit = 1;
        for (int i = numeral ? numeral->part.cells.length - 1 : NONE; i >= 0; i--) {
            Variable *variable = &general->variables[numeral->variables[i]];
            variable->weight_in_question = greater(variable->weight_in_question, unit);
            unit *= formula->radix;
        }
    }
}

double worth_of(const General *general, const Node *node) {
    const Goal *goal = general->search->goal;
    const Relation *answer = answer_in(general->formula);
    return goal->worth(goal->context, node->ranges[answer->y.slot], node->ranges[answer->x.slot]);
}

int weightiest_variable(const General *general, const Node *node) {
    int best = NONE;
    double highest = 0;
    for (int i = 0; i < node->open_count; i++) {
        if (general->variables[node->open[i]].weight_in_question > highest) {
            best = node->open[i];
            highest = general->variables[best].weight_in_question;
        }
    }
    return best;
}

/* NULL if it has no solution that is worth anything. */
static Node *child_with(General *general, Node *node, int variable, int digit) {
    Node *child = child_of(general, node);
    if (!child)
        return NULL;
    child->digits[variable] = only(digit);
    return bound_node(general, child) ? child : NULL;
}

uint64_t try_best_digits_first(General *general, Node *node, int variable) {
    double worths[MOST_RADIX];
    Digits left = 0;
    FOR_EACH_DIGIT(digit, node->digits[variable]) {
        Node *child = child_with(general, node, variable, digit);
        worths[digit] = child ? worth_of(general, child) : NO_WORTH;
        left |= child ? only(digit) : 0;
    }
    uint64_t count = 0;
    while (left && !general->search->halted) {
        int best = NONE;
        FOR_EACH_DIGIT(digit, left) {
            best = best == NONE || worths[digit] > worths[best] ? digit : best;
        }
        left &= ~only(best);
        Node *child = child_with(general, node, variable, best);
        count = count_add(general->search, count, child ? explore(general, child) : 0);
    }
    return count;
}
