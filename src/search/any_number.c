/* The engine for the rule `any-number`. It checks what undoing the equation gives. */
#include "model/exact.h"
#include "model/undo.h"
#include "search/engine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t try_value(Stage *stage, Undone *undone, const char *text, State state) {
    Search *search = stage->search;
    if (!spell_in_boxes(undone, text) ||
        !search_tick(search, exact_cost(stage->engine) + MOST_DIGITS))
        return 0;
    Truth truth = exact_truth(stage->engine, undone->digits);
    if (truth == TRUTH_UNKNOWN)
        budget_give_up(search->budget, SIZE_LIMIT);
    memcpy(search->digits, undone->digits, (size_t)search->cell_count);
    return truth == TRUTH_TRUE ? stage_continue(stage, state) : 0;
}

/* Whole numbers stand for them all: 0, 1, -1, 2 and so on. A count is known as soon as one fits an
 * equation with no conditions. Under conditions they might never fit, so the search gives up. */
static uint64_t try_all_values(Stage *stage, Undone *undone, State state) {
    enum { MOST_MISSES = 1000 };
    Search *search = stage->search;
    bool has_conditions = search->puzzle->equation_count > 1;
    uint64_t count = 0;
    for (int64_t value = 0, misses = 0;
         misses < MOST_MISSES && !search->halted && !search->budget->spent;
         value = value > 0 ? -value : 1 - value) {
        char text[sizeof "-9223372036854775808"];
        snprintf(text, sizeof text, "%" PRId64, value);
        uint64_t fits = try_value(stage, undone, text, state);
        if (fits && !search->visit && !has_conditions)
            return count_add(search, 0, COUNT_CEILING);
        count += fits;
        misses = fits ? 0 : misses + 1;
    }
    if (!search->halted && !search->budget->spent &&
        (has_conditions || has_odd_power(search->puzzle, stage->equation->root)))
        budget_give_up(search->budget, EXACTNESS_LIMIT);
    return count;
}

/* What a player has entered is tried as it is spelt: 4.8 is as right as 24/5. NULL if it is empty.
 */
static const char *entered_value(const Puzzle *puzzle, char room[CELL_ROOM]) {
    int cell = 0;
    while (puzzle->cells[cell].kind != CELL_BOX)
        cell++;
    const char *text = cell_text(puzzle, puzzle->entered, cell, room);
    return text == room ? text : NULL;
}

static bool is_number(const char *text) {
    static const char digits[] = "0123456789";
    text += *text == '-';
    const char *mark = text + strspn(text, digits);
    size_t more = *mark ? strspn(mark + 1, digits) : 0;
    return mark > text &&
           (!*mark || (more && !mark[1 + more] &&
                       (*mark == '.' || (*mark == '/' && strspn(mark + 1, "0") < more))));
}

static uint64_t run(Stage *stage, State state) {
    Search *search = stage->search;
    Undone undone = {search->puzzle, .budget = search->budget};
    char room[CELL_ROOM + 1];
    const char *entered = entered_value(search->puzzle, room);
    uint64_t count = 0;
    undo_equation(&undone);
    if (entered && !search->budget->spent)
        count = is_number(entered) ? try_value(stage, &undone, entered, state) : 0;
    else if (undone.fits_all && !search->budget->spent)
        count = try_all_values(stage, &undone, state);
    for (int i = 0; !entered && !undone.fits_all && i < undone.found.count && !search->halted;
         i++) {
        Text text = text_within(room, sizeof room);
        ratio_write(undone.found.items[i], search->puzzle->has_decimals, &text);
        count += try_value(stage, &undone, room, state);
    }
    search->halted |= search->budget->spent;
    undone_free(&undone);
    return count;
}

void any_number_compile(Stage *stage, const Puzzle *puzzle) {
    Arena *arena = &stage->search->arena;
    stage->formula = lower_equations(puzzle, puzzle->equations, puzzle->equation_count, arena);
    stage->engine = arena->failed ? NULL : exact_new(&stage->formula, arena);
    stage->run = run;
}
