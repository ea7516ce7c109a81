/* The tree of patterns. Each node has a list of equations that could solve a pattern below it.
 *
 * If the list is complete, it decides the whole subtree: only patterns that some equation fits are
 * visited, and one that just one fits is good. If it is a sample, two of its equations still
 * dismiss a pattern, and any other pattern is put to the search. */
#include "tasks/repair/prover.h"

#include <string.h>

int next_wrong(const Prover *prover, const uint8_t *equation, int from) {
    const uint8_t *original = prover->repair->original;
    while (from < prover->size &&
           (original[from] == HIDDEN || original[from] == showing(equation[from])))
        from++;
    return from;
}

static bool explore(Prover *prover, ProofNode *node);

static bool enter_child(Prover *prover, ProofNode *node, int cell, int symbol, const Entry *entries,
                        int count, bool complete) {
    if ((complete && !count) || (node->changes == 1 && count > 1) || prover->budget.spent)
        return false;
    if (node - prover->root == MOST_CHOSEN_CHANGES)
        return budget_give_up(&prover->budget, DEPTH_LIMIT);
    ProofNode *child = node + 1;
    *child = (ProofNode){cell + 1,        node->changes - 1, child->entries,
                         child->by_digit, complete,          .pool_mark = NONE};
    child->entries.count = 0;
    if (!LIST_RESERVE(&child->entries, count))
        return budget_fail(&prover->budget);
    for (int i = 0; i < count; i++) {
        Entry entry = entries[i];
        if (entry.next == cell) {
            entry.next = (int16_t)next_wrong(prover, prover->pool.items + entry.equation, cell + 1);
            entry.wrong--;
        }
        child->entries.items[child->entries.count++] = entry;
    }
    prover->pattern[cell] = (uint8_t)symbol;
    bool found = explore(prover, child);
    prover->pattern[cell] = prover->repair->original[cell];
    return found;
}

/* Fills node->by_digit with the survivors. Those with the digit d lie from starts[d] on. */
static bool sort_survivors(Prover *prover, ProofNode *node, int cell, int starts[11],
                           bool *any_wrong) {
    const uint8_t *column = prover->pool.items + cell;
    const Entry *first = node->entries.items;
    int count = node->entries.count;
    memset(starts, 0, 11 * sizeof *starts);
    for (int i = 0; i < count; i++) {
        *any_wrong |= first[i].next == cell;
        if (survives(node, first[i], cell))
            starts[column[first[i].equation]]++;
    }
    for (int digit = 0; digit < 10; digit++)
        starts[digit + 1] += starts[digit];
    if (!LIST_RESERVE(&node->by_digit, starts[10] + 1))
        return budget_fail(&prover->budget);
    for (int i = 0; i < count && starts[10]; i++)
        if (survives(node, first[i], cell))
            node->by_digit.items[--starts[column[first[i].equation]]] = first[i];
    return budget_spend(&prover->budget, 2 + (uint64_t)count / 4);
}

/* Hiding a digit that every equation agrees with cannot help. */
static bool hide_cell(Prover *prover, ProofNode *node, int cell) {
    int starts[11];
    bool any_wrong = false;
    if (!sort_survivors(prover, node, cell, starts, &any_wrong) || (node->complete && !any_wrong))
        return false;
    int first = starts[has_digit(prover->repair->when_hidden[cell], 0) ? 0 : 1];
    return enter_child(prover, node, cell, HIDDEN, node->by_digit.items + first, starts[10] - first,
                       node->complete);
}

static bool write_digits(Prover *prover, ProofNode *node, int cell, Digits digits) {
    Digits once = 0, complete = node->complete ? digits : 0;
    if (node->changes == 1 && !node->complete) {
        complete = supply_last_change(prover, node, cell, digits);
        digits &= ~digits_seen_twice(prover, node, cell, digits, &once);
    }
    int starts[11];
    if (!budget_spend(&prover->budget, 8) || !digits ||
        !sort_survivors(prover, node, cell, starts, &(bool){false}))
        return false;
    FOR_EACH_DIGIT(digit, digits) {
        if (enter_child(prover, node, cell, showing(digit), node->by_digit.items + starts[digit],
                        starts[digit + 1] - starts[digit], has_digit(complete, digit)))
            return true;
    }
    return false;
}

static bool change_cell(Prover *prover, ProofNode *node, int cell, Span symbols) {
    int least = symbols.least, most = symbols.most;
    if (least > most || prover->repair->locked[cell] || prover->budget.spent)
        return false;
    reconsider(prover, node);
    return (least == HIDDEN && !prover->repair->must_show[cell] && hide_cell(prover, node, cell)) ||
           write_digits(prover, node, cell,
                        prover->repair->when_hidden[cell] & digits_between(least - 1, most - 1));
}

/* Room must be left for the other changes. With a complete list, a change past every equation's
 * first disagreement would leave them all out. */
static int last_cell_to_change(const Prover *prover, const ProofNode *node) {
    int last = prover->size - node->changes, reach = node->complete ? NONE : last;
    for (int i = 0; i < node->entries.count && reach < last; i++)
        reach = larger(reach, node->entries.items[i].next);
    return smaller(last, reach);
}

/* In pattern order, lowering an early cell comes first, and raising an early cell comes last. */
static bool try_changes(Prover *prover, ProofNode *node) {
    int last = last_cell_to_change(prover, node);
    for (int cell = node->from; cell <= last; cell++)
        if (change_cell(prover, node, cell, earlier_symbols(prover->repair, cell)))
            return true;
    for (int cell = last; cell >= node->from; cell--)
        if (change_cell(prover, node, cell, later_symbols(prover->repair, cell)))
            return true;
    return false;
}

/* For a node that has its equations. */
static bool decide(Prover *prover, ProofNode *node) {
    if (prover->budget.spent)
        return false;
    if (node->changes)
        return try_changes(prover, node);
    if (!node->complete || node->entries.count != 1)
        return false;
    memcpy(prover->good, prover->pattern, (size_t)prover->size);
    memcpy(prover->solution, prover->pool.items + node->entries.items->equation,
           (size_t)prover->size);
    return prover->has_found =
               !prover->visit || !prover->visit(prover->context, prover->good, prover->solution);
}

static bool explore(Prover *prover, ProofNode *node) {
    supply_equations(prover, node);
    bool found = decide(prover, node);
    if (node->pool_mark != NONE)
        prover->pool.count = node->pool_mark;
    return found;
}

void open_root(Prover *prover) {
    supply_equations(prover, prover->root);
    if (!prover->root->changes)
        decide(prover, prover->root);
}

void prove_change(Prover *prover, Change change) {
    take_shared_equations(prover);
    if (change.cell <= last_cell_to_change(prover, prover->root))
        change_cell(prover, prover->root, change.cell, (Span){change.symbol, change.symbol});
}

static int add_changes(const Repair *repair, int cell, Span symbols, Change *changes) {
    int count = 0;
    for (int symbol = symbols.least; !repair->locked[cell] && symbol <= symbols.most; symbol++)
        changes[count++] = (Change){cell, symbol};
    return count;
}

int list_first_changes(const Repair *repair, Change *changes) {
    int count = 0, size = (int)repair->size;
    for (int cell = 0; cell < size; cell++)
        count += add_changes(repair, cell, earlier_symbols(repair, cell), changes + count);
    for (int cell = size - 1; cell >= 0; cell--)
        count += add_changes(repair, cell, later_symbols(repair, cell), changes + count);
    return count;
}
