/* Goes through the patterns k changes away, in order, for k = 0, 1, 2...
 *
 * Each node of that tree has a list of equations that could solve a pattern below it. Where such
 * equations are few, one search with slack lists them all, and the list alone decides the whole
 * subtree: only patterns that some equation fits are ever visited. Where they are many, the list is
 * a sample that grows by counterexample, and two of its equations dismiss a pattern with no search.
 */
#include "model/bounds.h"
#include "repair/repair.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_POOL_BYTES = 1 << 26,
    MOST_LISTED = 1 << 19,
    FIRST_PATIENCE = 4000,
    SHORT_TRIES = 6,
    SHORT_TRY_STEPS = 4000
};

typedef struct {
    int equation;        /* its offset in the pool */
    int16_t next, wrong; /* the next cell where it disagrees with the original, and how many do */
} Entry;

typedef LIST(Entry) Entries;

/* The pattern is settled before `from`, and exactly `changes` more are to be made. */
typedef struct {
    int from, changes;
    Entries entries, by_digit;
    bool complete;
    int pool_mark;             /* where its complete list starts in the pool, or NONE */
    uint64_t sparse, patience; /* steps of searches below that found under two; how many it bears */
} Node;

typedef struct {
    Repair *repair;
    Search *search;
    Budget *budget;
    int size;
    Node *root;
    LIST(uint8_t) pool;
    int room; /* for more equations in the current listing */
    uint8_t *pattern;
    double equations; /* roughly how many the layout has */
    Random random;
} Deepening;

static int next_wrong(const Deepening *deepening, const uint8_t *equation, int from) {
    const uint8_t *original = deepening->repair->original;
    while (from < deepening->size &&
           (original[from] == HIDDEN || original[from] == showing(equation[from])))
        from++;
    return from;
}

static bool add_entry(Deepening *deepening, Node *node, int offset) {
    const uint8_t *equation = deepening->pool.items + offset;
    Entry entry = {offset, (int16_t)next_wrong(deepening, equation, node->from), 0};
    for (int cell = entry.next; cell < deepening->size;
         cell = next_wrong(deepening, equation, cell + 1))
        entry.wrong++;
    return LIST_PUSH(&node->entries, entry) || budget_fail(deepening->budget);
}

static bool add_to_pool(void *context, const uint8_t *digits) {
    Deepening *deepening = context;
    if (!LIST_RESERVE(&deepening->pool, deepening->size))
        return budget_fail(deepening->budget);
    memcpy(deepening->pool.items + deepening->pool.count, digits, (size_t)deepening->size);
    deepening->pool.count += deepening->size;
    return --deepening->room > 0;
}

/* Puts up to `most` of the node's equations at the end of the pool. If that is all of them, they
 * become its list. Returns where they start. */
static int list_equations(Deepening *deepening, Node *node, double most) {
    int start = deepening->pool.count,
        limit = smaller(MOST_LISTED, MOST_POOL_BYTES / 2 / deepening->size);
    deepening->room = most < limit ? (int)most : limit;
    show_pattern(deepening->repair, deepening->search, deepening->pattern, node->from);
    search_shuffle(deepening->search, most == 2 ? &deepening->random : NULL);
    search_run(deepening->search, node->changes, add_to_pool, deepening);
    if (search_finished(deepening->search)) {
        node->complete = true;
        node->pool_mark = start;
        node->entries.count = 0;
        for (int offset = start;
             offset < deepening->pool.count && add_entry(deepening, node, offset);)
            offset += deepening->size;
    }
    return start;
}

static void try_to_complete(Deepening *deepening, Node *node, double most) {
    int start = list_equations(deepening, node, most);
    if (!node->complete)
        deepening->pool.count = start;
}

/* Looks for two equations. New ones also serve the nodes above, while there is room. */
static void find_witnesses(Deepening *deepening, Node *node) {
    int known = node->entries.count ? node->entries.items->equation : NONE;
    uint64_t steps_before = deepening->budget->steps;
    int start = deepening->pool.count;
    /* A random start may be a long dead end, so a few short tries come before the full one. */
    for (int tries = 0; deepening->pool.count < start + 2 * deepening->size && !node->complete &&
                        !deepening->budget->spent;
         tries++) {
        deepening->pool.count = start;
        budget_pause_after(deepening->budget,
                           tries < SHORT_TRIES ? (uint64_t)SHORT_TRY_STEPS << tries / 2 : NO_PAUSE);
        list_equations(deepening, node, 2);
    }
    budget_pause_after(deepening->budget, NO_PAUSE);
    for (Node *above = deepening->root; node->complete && above < node; above++)
        above->sparse += deepening->budget->steps - steps_before;
    if (node->complete)
        return;
    if (start > MOST_POOL_BYTES)
        deepening->pool.count = start;
    for (int offset = start; offset < deepening->pool.count; offset += deepening->size) {
        if (known != NONE && !memcmp(deepening->pool.items + known, deepening->pool.items + offset,
                                     (size_t)deepening->size))
            continue;
        for (Node *above = deepening->root; above <= node; above++)
            add_entry(deepening, above, offset);
    }
}

/* Lists all of a node's equations when there should be few, for the patterns that they decide. */
static void complete_if_cheap(Deepening *deepening, Node *node) {
    const Repair *repair = deepening->repair;
    double exact = deepening->equations, ways = 1, within = 1;
    int wishes = 0;
    for (int cell = 0; cell < deepening->size; cell++) {
        bool shown = (cell < node->from ? deepening->pattern : repair->original)[cell] != HIDDEN;
        exact /= shown ? repair->puzzle->radix : 1;
        wishes += shown && cell >= node->from && !repair->locked[cell];
    }
    for (int wrong = 1; wrong <= smaller(node->changes, wishes); wrong++)
        within += ways *= (repair->puzzle->radix - 1.0) * (wishes - wrong + 1) / wrong;
    double expected = exact * within;
    if (expected < MOST_LISTED / 2.0 && expected < 50 * power_of(10, node->changes) * (1 + wishes))
        try_to_complete(deepening, node, 8 * expected + 1000);
}

static bool explore(Deepening *deepening, Node *node);

static bool enter_child(Deepening *deepening, Node *node, int cell, int symbol,
                        const Entry *entries, int count) {
    if ((node->complete && !count) || (node->changes == 1 && count > 1) || deepening->budget->spent)
        return false;
    if (node - deepening->root == MOST_CHOSEN_CHANGES)
        return budget_give_up(deepening->budget, DEPTH_LIMIT);
    Node *child = node + 1;
    *child =
        (Node){cell + 1, node->changes - 1, child->entries, child->by_digit, node->complete, NONE,
               0,        FIRST_PATIENCE};
    child->entries.count = 0;
    if (!LIST_RESERVE(&child->entries, count))
        return budget_fail(deepening->budget);
    for (int i = 0; i < count; i++) {
        Entry entry = entries[i];
        if (entry.next == cell) {
            entry.next =
                (int16_t)next_wrong(deepening, deepening->pool.items + entry.equation, cell + 1);
            entry.wrong--;
        }
        child->entries.items[child->entries.count++] = entry;
    }
    deepening->pattern[cell] = (uint8_t)symbol;
    bool found = explore(deepening, child);
    deepening->pattern[cell] = deepening->repair->original[cell];
    return found;
}

/* Whether the equation still fits when the node's next change is at `cell`. */
static bool survives(const Node *node, Entry entry, int cell) {
    return entry.next == cell || (entry.next > cell && entry.wrong < node->changes);
}

/* Fills node->by_digit with the survivors. Those with the digit d lie from starts[d] on. */
static bool sort_survivors(Deepening *deepening, Node *node, int cell, int starts[11],
                           bool *any_wrong) {
    const uint8_t *column = deepening->pool.items + cell;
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
        return budget_fail(deepening->budget);
    for (int i = 0; i < count && starts[10]; i++)
        if (survives(node, first[i], cell))
            node->by_digit.items[--starts[column[first[i].equation]]] = first[i];
    return budget_spend(deepening->budget, 2 + (uint64_t)count / 4);
}

/* Tries the symbols from `least` to `most` at `cell`. */
static bool change_cell(Deepening *deepening, Node *node, int cell, int least, int most) {
    if (least > most || deepening->repair->locked[cell] || deepening->budget->spent)
        return false;
    /* Many dead ends suggest that the equations here are fewer than was guessed. */
    if (!node->complete && node->sparse >= node->patience) {
        node->patience = 4 * node->sparse;
        budget_pause_after(deepening->budget, node->sparse / 3);
        try_to_complete(deepening, node, MOST_LISTED);
        budget_pause_after(deepening->budget, NO_PAUSE);
    }
    int starts[11];
    bool any_wrong = false;
    Digits writable = deepening->repair->when_hidden[cell];
    if (!sort_survivors(deepening, node, cell, starts, &any_wrong))
        return false;
    /* Hiding a digit that every equation agrees with cannot help. */
    if (least == HIDDEN && (any_wrong || !node->complete)) {
        int first = starts[has_digit(writable, 0) ? 0 : 1], known = node->entries.count;
        if (enter_child(deepening, node, cell, HIDDEN, node->by_digit.items + first,
                        starts[10] - first))
            return true;
        if (node->entries.count != known &&
            !sort_survivors(deepening, node, cell, starts, &any_wrong))
            return false;
    }
    FOR_EACH_DIGIT(digit, writable & digits_between(least - 1, most - 1))
    if (enter_child(deepening, node, cell, showing(digit), node->by_digit.items + starts[digit],
                    starts[digit + 1] - starts[digit]))
        return true;
    return false;
}

/* In pattern order, lowering an early cell comes first, and raising an early cell comes last. */
static bool try_changes(Deepening *deepening, Node *node) {
    const uint8_t *original = deepening->repair->original;
    int last = deepening->size - node->changes;
    if (node->complete) {
        int reach = NONE;
        for (int i = 0; i < node->entries.count; i++)
            reach = larger(reach, node->entries.items[i].next);
        last = smaller(last, reach);
    }
    for (int cell = node->from; cell <= last; cell++)
        if (change_cell(deepening, node, cell, HIDDEN, original[cell] - 1))
            return true;
    for (int cell = last; cell >= node->from; cell--)
        if (change_cell(deepening, node, cell, original[cell] + 1, showing(9)))
            return true;
    return false;
}

static bool explore(Deepening *deepening, Node *node) {
    if (!node->complete && node->changes)
        complete_if_cheap(deepening, node);
    if (!node->complete && node->entries.count < 2)
        find_witnesses(deepening, node);
    bool found =
        !deepening->budget->spent &&
        (node->changes ? try_changes(deepening, node) : node->complete && node->entries.count == 1);
    if (found && !node->changes)
        offer_pattern(deepening->repair, deepening->pattern,
                      deepening->pool.items + node->entries.items->equation);
    if (node->pool_mark != NONE)
        deepening->pool.count = node->pool_mark;
    return found;
}

/* Every number but one in each equation is free, and the working follows from them. */
static double guess_equations(const Puzzle *puzzle) {
    int free_cells = 0;
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        int longest = 0;
        for (int i = 0; i < equation->token_count; i++)
            longest = larger(longest, equation->tokens[i].number.length);
        free_cells += equation->a.length
                          ? equation->a.length + equation->b.length + equation->remainder.length
                          : equation->cells.length - longest;
    }
    /* A letter that has been seen before is as good as shown. */
    int letter_cells = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        letter_cells += puzzle->cells[cell].kind == CELL_LETTER;
    return power_of(puzzle->radix,
                    smaller(300, free_cells - larger(0, letter_cells - puzzle->symbol_count))) /
           4;
}

bool repair_by_deepening(Repair *repair, Search *search, Budget *budget) {
    int depths = repair->cost + 1;
    Deepening deepening = {repair,
                           search,
                           budget,
                           (int)repair->size,
                           .root = calloc((size_t)depths, sizeof(Node)),
                           .pattern = malloc(repair->size),
                           .equations = guess_equations(repair->puzzle)};
    bool ready =
        (deepening.root && deepening.pattern && LIST_RESERVE(&deepening.pool, deepening.size)) ||
        budget_fail(budget);
    bool found = false;
    for (int changes = 0; ready && !found && !budget->spent && changes < depths; changes++) {
        Node *root = deepening.root;
        *root = (Node){0, changes, root->entries, root->by_digit, false, NONE, 0, FIRST_PATIENCE};
        root->entries.count = deepening.pool.count = 0;
        repair->lower_bound = changes;
        memcpy(deepening.pattern, repair->original, repair->size);
        found = explore(&deepening, root);
    }
    for (int depth = 0; deepening.root && depth < depths; depth++) {
        free(deepening.root[depth].entries.items);
        free(deepening.root[depth].by_digit.items);
    }
    free(deepening.root);
    free(deepening.pattern);
    free(deepening.pool.items);
    return found;
}
