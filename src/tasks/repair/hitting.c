/* With the solution known, the shown cells must be a hitting set: every rival equation has to
 * differ from the solution in one of them. Rivals are found by counterexample: a set that hits all
 * the known ones is put to the search, which either confirms it or gives another rival. */
#include "tasks/repair/repair.h"

#include <stdlib.h>
#include <string.h>

enum { NEAR_RIVALS = 400, NEAR_RIVAL_STEPS = 200000, MOST_RIVAL_WORDS = 1 << 22 };

typedef LIST(int) Indices;

typedef struct {
    Repair *repair;
    Search *search;
    Budget *budget;
    int words;             /* in a set of cells */
    LIST(uint64_t) rivals; /* for each, the set of cells where it differs */
    Indices *unhit;        /* by depth: the rivals that the shown cells do not yet hit */
    uint64_t *open;        /* by depth: the blanks that may still be filled */
    uint64_t *branches;    /* by depth */
    uint8_t *pattern, *witness, *found;
} Hitting;

static bool has_cell(const uint64_t *set, int cell) {
    return set[cell / 64] >> cell % 64 & 1;
}

static void flip_cell(uint64_t *set, int cell) {
    set[cell / 64] ^= UINT64_C(1) << cell % 64;
}

static const uint64_t *rival_at(const Hitting *hitting, int index) {
    return hitting->rivals.items + (size_t)index * (size_t)hitting->words;
}

/* Returns its index, or NONE for the solution itself. */
static int add_rival(Hitting *hitting, const uint8_t *digits) {
    const Repair *repair = hitting->repair;
    if (!memcmp(digits, repair->answer, repair->size))
        return NONE;
    if (hitting->rivals.count > MOST_RIVAL_WORDS) {
        budget_give_up(hitting->budget, MEMORY_LIMIT);
        return NONE;
    }
    if (!LIST_RESERVE(&hitting->rivals, hitting->words)) {
        budget_fail(hitting->budget);
        return NONE;
    }
    uint64_t *set = memset(hitting->rivals.items + hitting->rivals.count, 0,
                           sizeof *set * (size_t)hitting->words);
    for (int cell = 0; cell < (int)repair->size; cell++)
        if (digits[cell] != repair->answer[cell])
            flip_cell(set, cell);
    hitting->rivals.count += hitting->words;
    return hitting->rivals.count / hitting->words - 1;
}

static bool add_near_rival(void *context, const uint8_t *digits) {
    Hitting *hitting = context;
    add_rival(hitting, digits);
    return hitting->rivals.count < NEAR_RIVALS * hitting->words && !hitting->budget->spent;
}

/* Rivals that differ in few cells leave few ways to hit them, so they are worth seeking out. */
static void gather_near_rivals(Hitting *hitting) {
    const Repair *repair = hitting->repair;
    show_pattern(repair, hitting->search, hitting->pattern, (int)repair->size);
    for (int cell = 0; cell < (int)repair->size; cell++)
        if (!repair->locked[cell] && repair->original[cell] == HIDDEN)
            search_wish(hitting->search, cell, repair->answer[cell]);
    budget_pause_after(hitting->budget, NEAR_RIVAL_STEPS);
    for (int slack = 2; slack <= (int)repair->size; slack++) {
        search_run(hitting->search, slack, add_near_rival, hitting);
        if (!search_finished(hitting->search))
            break;
    }
    budget_pause_after(hitting->budget, NO_PAUSE);
}

/* Whether the pattern is good. If not, the rival joins the list of every depth so far. */
static bool confirm(Hitting *hitting, int depth) {
    Repair *repair = hitting->repair;
    if (verify_and_offer(repair, hitting->search, hitting->pattern, hitting->found)) {
        memcpy(hitting->witness, hitting->pattern, repair->size);
        return true;
    }
    for (int i = 0; i < 2 && !hitting->budget->spent; i++) {
        int rival = add_rival(hitting, hitting->found + i * repair->size);
        for (int above = 0; above <= depth && rival != NONE; above++)
            if (!LIST_PUSH(&hitting->unhit[above], rival))
                return budget_fail(hitting->budget);
    }
    return false;
}

/* The cells to try: with one fill left, those that hit every rival; otherwise those of the rival
 * that leaves the least choice. */
static void choose_branches(const Hitting *hitting, int depth, int fills, uint64_t *branches) {
    const Indices *unhit = &hitting->unhit[depth];
    const uint64_t *open = hitting->open + depth * hitting->words;
    int fewest = MOST_CELLS + 1;
    memcpy(branches, open, sizeof *open * (size_t)hitting->words);
    for (int i = 0; i < unhit->count && fewest; i++) {
        const uint64_t *rival = rival_at(hitting, unhit->items[i]),
                       *within = fills == 1 ? branches : open;
        int choices = 0;
        for (int word = 0; word < hitting->words; word++)
            choices += __builtin_popcountll(rival[word] & within[word]);
        for (int word = 0; word < hitting->words && choices < fewest; word++)
            branches[word] = rival[word] & within[word];
        fewest = smaller(fewest, choices);
    }
}

static bool keep_unhit(Hitting *hitting, int depth, int cell) {
    const Indices *above = &hitting->unhit[depth];
    Indices *below = &hitting->unhit[depth + 1];
    below->count = 0;
    if (!LIST_RESERVE(below, above->count))
        return budget_fail(hitting->budget);
    for (int i = 0; i < above->count; i++)
        if (!has_cell(rival_at(hitting, above->items[i]), cell))
            below->items[below->count++] = above->items[i];
    return budget_spend(hitting->budget, 1 + (uint64_t)above->count * (uint64_t)hitting->words / 8);
}

/* Whether at most `fills` more of the open blanks make the pattern good. */
static bool can_hit(Hitting *hitting, int depth, int fills) {
    if (!hitting->unhit[depth].count && confirm(hitting, depth))
        return true;
    if (!fills)
        return false;
    if (depth == MOST_CHOSEN_CHANGES)
        return budget_give_up(hitting->budget, DEPTH_LIMIT);
    uint64_t *open = hitting->open + depth * hitting->words,
             *branches = hitting->branches + depth * hitting->words;
    choose_branches(hitting, depth, fills, branches);
    bool hit = false;
    for (int cell = (int)hitting->repair->size - 1; cell >= 0 && !hit && !hitting->budget->spent;
         cell--) {
        if (!has_cell(branches, cell) || !keep_unhit(hitting, depth, cell))
            continue;
        flip_cell(open, cell); /* the later branches are those without it */
        memcpy(open + hitting->words, open, sizeof *open * (size_t)hitting->words);
        hitting->pattern[cell] = showing(hitting->repair->answer[cell]);
        hit = can_hit(hitting, depth + 1, fills - 1);
        hitting->pattern[cell] = HIDDEN;
    }
    return hit;
}

/* The same from the top, with the blanks from `first` on open. */
static bool can_complete(Hitting *hitting, int first, int fills) {
    const Repair *repair = hitting->repair;
    uint64_t *shown = memset(hitting->branches, 0, sizeof *shown * (size_t)hitting->words);
    memset(hitting->open, 0, sizeof *shown * (size_t)hitting->words);
    for (int cell = 0; cell < (int)repair->size; cell++) {
        if (hitting->pattern[cell] != HIDDEN)
            flip_cell(shown, cell);
        else if (cell >= first && !repair->locked[cell])
            flip_cell(hitting->open, cell);
    }
    hitting->unhit->count = 0;
    for (int rival = 0; rival * hitting->words < hitting->rivals.count; rival++) {
        uint64_t hits = 0;
        for (int word = 0; word < hitting->words; word++)
            hits |= rival_at(hitting, rival)[word] & shown[word];
        if (!hits && !LIST_PUSH(hitting->unhit, rival))
            return budget_fail(hitting->budget);
    }
    return budget_spend(hitting->budget, 1 + (uint64_t)hitting->rivals.count / 8) &&
           can_hit(hitting, 0, fills);
}

/* A wrong digit costs one change whether it is hidden or corrected, so correcting is free. */
static void solve(Hitting *hitting) {
    Repair *repair = hitting->repair;
    int wrong = 0, fills = 0;
    for (size_t cell = 0; cell < repair->size; cell++) {
        hitting->pattern[cell] =
            repair->original[cell] == HIDDEN ? HIDDEN : showing(repair->answer[cell]);
        wrong += hitting->pattern[cell] != repair->original[cell];
    }
    repair->lower_bound = wrong;
    gather_near_rivals(hitting);
    while (!can_complete(hitting, 0, fills) && !hitting->budget->spent)
        repair->lower_bound = wrong + ++fills;
    /* The tie-break: from the left, hide each cell that some set of this size can do without. */
    for (int cell = 0; cell < (int)repair->size && !hitting->budget->spent; cell++) {
        uint8_t shown = showing(repair->answer[cell]);
        if (repair->locked[cell] || repair->must_show[cell] || repair->original[cell] == shown)
            continue;
        hitting->pattern[cell] = HIDDEN;
        if (hitting->witness[cell] == HIDDEN || can_complete(hitting, cell + 1, fills))
            continue;
        hitting->pattern[cell] = shown;
        fills -= repair->original[cell] == HIDDEN;
    }
}

bool repair_to_answer(Repair *repair, Search *search, Budget *budget) {
    Arena arena = {0};
    int words = (int)(repair->size + 63) / 64,
        depths = smaller(repair->cost, MOST_CHOSEN_CHANGES) + 2;
    Hitting hitting = {repair,
                       search,
                       budget,
                       words,
                       .unhit = ARENA_ARRAY(&arena, Indices, depths),
                       .open = ARENA_ARRAY(&arena, uint64_t, depths * words),
                       .branches = ARENA_ARRAY(&arena, uint64_t, depths * words),
                       .pattern = arena_take(&arena, repair->size),
                       .witness = arena_take(&arena, repair->size),
                       .found = arena_take(&arena, 2 * repair->size)};
    if (arena.failed)
        budget_fail(budget);
    else
        solve(&hitting);
    for (int depth = 0; hitting.unhit && depth < depths; depth++)
        free(hitting.unhit[depth].items);
    free(hitting.rivals.items);
    arena_free(&arena);
    return !budget->spent;
}
