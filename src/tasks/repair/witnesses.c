/* Where a node's equations should be few, one search with slack lists them all. Where they are
 * many, its list is a sample that grows by counterexample. */
#include "model/bounds.h"
#include "model/model.h"
#include "tasks/repair/prover.h"

#include <string.h>

enum { MOST_POOL_BYTES = 1 << 25, MOST_LISTED = 1 << 19 };
/* A full list pays if it has at most about this many equations for each pattern that it decides. */
enum { EQUATIONS_A_PATTERN = 50 };
/* A guess at their number may be this far too low, in ratio and then in count. */
enum { GUESS_FACTOR = 8, GUESS_MARGIN = 1000 };
/* The steps of fruitless searches that a node bears before it tries for a full list. */
enum { FIRST_PATIENCE = 4000 };
/* A random start may be a very long dead end, so tries are short at first. They grow fast, because
 * one that finds too few has to run to its end. */
enum { FIRST_TRY_STEPS = 4000, TRY_GROWTH = 8, ENDLESS_TRIES = 16 };

/* After each try the general engine has one, with fewer steps, as its steps take longer. It copies
 * all that it knows at each choice, so it is only for small products. */
enum { GENERAL_SHARE = 4, MOST_GENERAL_CELLS = 200 };
enum { MOST_SIZE_STEPS = 1 << 23 };
/* A search plans badly for a set of digits that its last digits rule out, so it gets few tries. */
enum { TRIES_FOR_A_SET = 2 };

static bool add_entry(Prover *prover, ProofNode *node, int offset) {
    const uint8_t *equation = prover->pool.items + offset;
    Entry entry = {offset, (int16_t)next_wrong(prover, equation, node->from), 0};
    for (int cell = entry.next; cell < prover->size; cell = next_wrong(prover, equation, cell + 1))
        entry.wrong++;
    return LIST_PUSH(&node->entries, entry) || budget_fail(&prover->budget);
}

static bool add_to_pool(void *context, const uint8_t *digits) {
    Prover *prover = context;
    if (!LIST_RESERVE(&prover->pool, prover->size))
        return budget_fail(&prover->budget);
    memcpy(prover->pool.items + prover->pool.count, digits, (size_t)prover->size);
    prover->pool.count += prover->size;
    return --prover->room > 0;
}

/* Runs a search that is ready, and puts up to `most` equations in the pool from `start` on. Returns
 * whether there are no others. */
static bool fill_pool(Prover *prover, Search *search, int start, int slack, int most) {
    prover->pool.count = start;
    prover->room = most;
    search_run(search, slack, add_to_pool, prover);
    return search_finished(search);
}

/* The general engine, ready for the same run as the prover's own search, or NULL. */
static Search *second_opinion(Prover *prover) {
    const Puzzle *puzzle = prover->repair->puzzle;
    if (!prover->general && puzzle->equation_count == 1 && prover->size <= MOST_GENERAL_CELLS &&
        is_plain_product(puzzle, puzzle->equations))
        prover->general = search_new_general(puzzle, &prover->budget);
    if (prover->general)
        search_imitate(prover->general, prover->search);
    return prover->general;
}

/* One try, with each engine if need be. Returns whether the equations that it finds are all. */
static bool try_to_draw(Prover *prover, int start, int slack, int most, uint64_t steps) {
    bool is_in_doubt = steps > FIRST_TRY_STEPS && !slack && prover->pool.count == start;
    uint64_t size_steps = steps / 2 < MOST_SIZE_STEPS ? steps / 2 : MOST_SIZE_STEPS;
    search_spend_on_sizes(prover->search, is_in_doubt ? (int)size_steps : 0);
    budget_pause_after(&prover->budget, steps);
    bool has_all = fill_pool(prover, prover->search, start, slack, most);
    search_spend_on_sizes(prover->search, SIZES_BY_PLAN);

    Search *general = has_all || !prover->room || slack ? NULL : second_opinion(prover);
    if (!general || prover->budget.spent)
        return has_all;
    budget_pause_after(&prover->budget, steps / GENERAL_SHARE);
    return fill_pool(prover, general, start, slack, most);
}

/* Puts a random few equations in the pool, and returns whether there are no others. The time that
 * it takes to find too few counts against the nodes down to `last`. */
static bool draw_equations(Prover *prover, int slack, int most, int tries, const ProofNode *last) {
    int start = prover->pool.count;
    uint64_t steps_before = prover->budget.steps;
    bool has_all = false;
    search_shuffle(prover->search, &prover->random);
    for (uint64_t steps = FIRST_TRY_STEPS; tries--; steps *= TRY_GROWTH) {
        has_all = try_to_draw(prover, start, slack, most, steps);
        if (has_all || !prover->room || prover->budget.spent)
            break;
    }
    budget_pause_after(&prover->budget, NO_PAUSE);
    for (ProofNode *above = prover->root; has_all && above <= last; above++)
        above->sparse += prover->budget.steps - steps_before;
    return has_all;
}

static bool is_known(const Prover *prover, const ProofNode *node, int offset) {
    for (int i = 0; i < node->entries.count; i++)
        if (!memcmp(prover->pool.items + node->entries.items[i].equation,
                    prover->pool.items + offset, (size_t)prover->size))
            return true;
    return false;
}

/* The new equations from `start` on serve the nodes above too. */
static void add_witnesses(Prover *prover, ProofNode *node, int start) {
    for (int offset = start; offset < prover->pool.count; offset += prover->size) {
        if (is_known(prover, node, offset))
            continue;
        for (ProofNode *above = prover->root; above <= node; above++)
            add_entry(prover, above, offset);
        share_equation(prover, prover->pool.items + offset);
    }
}

void take_shared_equations(Prover *prover) {
    const uint8_t *equation = NULL;
    while (!prover->root->complete && prover->pool.count < MOST_POOL_BYTES &&
           (equation = next_shared_equation(prover))) {
        int offset = prover->pool.count;
        prover->room = 1;
        add_to_pool(prover, equation);
        if (prover->budget.failed || !add_entry(prover, prover->root, offset))
            return;
    }
}

/* The equations from `start` on are all that the node has. */
static void take_as_complete(Prover *prover, ProofNode *node, int start) {
    node->complete = true;
    node->pool_mark = start;
    node->entries.count = 0;
    for (int offset = start; offset < prover->pool.count && add_entry(prover, node, offset);)
        offset += prover->size;
}

static void try_to_complete(Prover *prover, ProofNode *node, double most) {
    int start = prover->pool.count, limit = smaller(MOST_LISTED, MOST_POOL_BYTES / prover->size);
    show_pattern(prover->repair, prover->search, prover->pattern, node->from);
    search_shuffle(prover->search, NULL);
    bool has_all =
        fill_pool(prover, prover->search, start, node->changes, most < limit ? (int)most : limit);
    node->has_too_many = most >= limit && !prover->room;
    if (has_all)
        take_as_complete(prover, node, start);
    else
        prover->pool.count = start;
}

/* Looks for two equations, and keeps them while there is room. */
static void find_witnesses(Prover *prover, ProofNode *node) {
    int start = prover->pool.count;
    show_pattern(prover->repair, prover->search, prover->pattern, node->from);
    if (draw_equations(prover, node->changes, 2, ENDLESS_TRIES, node))
        take_as_complete(prover, node, start);
    else if (start > MOST_POOL_BYTES)
        prover->pool.count = start;
    else
        add_witnesses(prover, node, start);
    if (node->complete && !node->entries.count && !node->changes)
        learn_core(prover);
}

/* Lists all of a node's equations when there should be few, for the patterns that they decide. */
static void complete_if_cheap(Prover *prover, ProofNode *node) {
    const Repair *repair = prover->repair;
    double exact = prover->equations, ways = 1, within = 1;
    int wishes = 0;
    for (int cell = 0; cell < prover->size; cell++) {
        bool shown = (cell < node->from ? prover->pattern : repair->original)[cell] != HIDDEN;
        exact /= shown ? repair->puzzle->rules.radix : 1;
        wishes += shown && cell >= node->from && !repair->locked[cell];
    }
    for (int wrong = 1; wrong <= smaller(node->changes, wishes); wrong++)
        within += ways *= (repair->puzzle->rules.radix - 1.0) * (wishes - wrong + 1) / wrong;
    double expected = exact * within;
    if (expected < MOST_LISTED / 2.0 &&
        expected < EQUATIONS_A_PATTERN * power_of(10, node->changes) * (1 + wishes))
        try_to_complete(prover, node, GUESS_FACTOR * expected + GUESS_MARGIN);
}

void supply_equations(Prover *prover, ProofNode *node) {
    if (!node->complete && !node->entries.count &&
        holds_core(prover, node->changes ? node->from : prover->size))
        node->complete = true;
    if (!node->complete && node->changes)
        complete_if_cheap(prover, node);
    if (!node->complete && node->entries.count < 2)
        find_witnesses(prover, node);
}

Digits digits_seen_twice(const Prover *prover, const ProofNode *node, int cell, Digits wanted,
                         Digits *once) {
    Digits twice = *once = 0;
    for (int i = 0; i < node->entries.count && wanted & ~twice; i++) {
        Entry entry = node->entries.items[i];
        Digits digit =
            survives(node, entry, cell) ? only(prover->pool.items[entry.equation + cell]) : 0;
        twice |= *once & digit;
        *once |= digit;
    }
    return twice;
}

static Digits digits_in_cores(Prover *prover, int cell, Digits digits) {
    Digits refuted = 0;
    FOR_EACH_DIGIT(digit, digits) {
        prover->pattern[cell] = showing(digit);
        refuted |= holds_core(prover, prover->size) ? only(digit) : 0;
    }
    prover->pattern[cell] = prover->repair->original[cell];
    return refuted;
}

static void learn_digits(Prover *prover, int cell, Digits refuted) {
    FOR_EACH_DIGIT(digit, refuted) {
        prover->pattern[cell] = showing(digit);
        learn_core(prover);
    }
    prover->pattern[cell] = prover->repair->original[cell];
}

Digits supply_last_change(Prover *prover, ProofNode *node, int cell, Digits digits) {
    Digits once = 0, open = digits & ~digits_seen_twice(prover, node, cell, digits, &once);
    Digits refuted = digits_in_cores(prover, cell, open & ~once);
    for (open &= ~refuted;
         !is_single(open) && !prover->budget.spent && prover->pool.count < MOST_POOL_BYTES;) {
        int start = prover->pool.count;
        show_pattern(prover->repair, prover->search, prover->pattern, prover->size);
        search_require(prover->search, cell, open);
        bool has_all =
            draw_equations(prover, 0, digit_count(open & once) + 2, TRIES_FOR_A_SET, node);
        add_witnesses(prover, node, start);
        open &= ~digits_seen_twice(prover, node, cell, open, &once);
        if (has_all && !prover->budget.failed) {
            learn_digits(prover, cell, open & ~once);
            return refuted | open;
        }
        if (prover->room)
            break;
    }
    return refuted;
}

/* Each try gets a share of the steps that were lost, and the next waits until those have grown. */
void reconsider(Prover *prover, ProofNode *node) {
    enum { GROWTH = 4, SHARE = 3 };
    if (node->complete || node->has_too_many || node->sparse < FIRST_PATIENCE ||
        node->sparse < GROWTH * node->borne)
        return;
    node->borne = node->sparse;
    budget_pause_after(&prover->budget, node->sparse / SHARE);
    try_to_complete(prover, node, MOST_LISTED);
    budget_pause_after(&prover->budget, NO_PAUSE);
}

/* A sample stays true with one more change, but a complete list is no longer complete. */
void deepen_root(Prover *prover) {
    ProofNode *root = prover->root;
    if (root->complete)
        root->entries.count = prover->pool.count = 0;
    *root = (ProofNode){0,
                        root->changes + 1,
                        root->entries,
                        root->by_digit,
                        .has_too_many = root->has_too_many,
                        .pool_mark = NONE};
}

/* Every number but one in each equation is free, and the working follows from them. */
double guess_equations(const Puzzle *puzzle) {
    int free_cells = 0;
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        free_cells += equation->a.length
                          ? equation->a.length + equation->b.length + equation->remainder.length
                          : equation->cells.length - longest_number(equation);
    }
    /* A letter that has been seen before is as good as shown. */
    int letter_cells = count_cells_of(puzzle, CELL_LETTER);
    return power_of(puzzle->rules.radix,
                    smaller(300, free_cells - larger(0, letter_cells - puzzle->symbol_count))) /
           4;
}
