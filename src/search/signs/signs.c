/* The stage of an equation with missing signs. */
#include "search/signs/signs.h"
#include "base/set.h"

#include <stdlib.h>

enum { MOST_IDENTITIES = 1 << 21 }; /* 32 MB */
enum { STEPS_A_ROW = 100, STEPS_AN_IDENTITY = 10 };
/* So many take about a second. They are exact whatever the size of the numbers. */
enum { FEW_VARIANTS = 1 << 17 };

typedef struct {
    Stage *stage;
    const Puzzle *puzzle;
    Row row;
    bool has_row;
    bool has_overflowed;

    /* For the digits in hand. */
    State state;
    HashSet seen;
} SignStage;

static bool holds_digit(const SignStage *engine, int cell) {
    return !is_about_signs(engine->puzzle->cells[cell]);
}

/* Brackets are tried with all the signs of the rules, so that a solution always looks the same. */
static bool is_allowed(const SignStage *engine) {
    const Search *search = engine->stage->search;
    Number cells = engine->stage->cells;
    for (int cell = cells.first; cell <= cell_at(cells, 0); cell++)
        if (!has_digit(search->slots[cell].allowed, search->digits[cell]))
            return false;
    return true;
}

static bool is_new(SignStage *engine, const Tree *equation) {
    Search *search = engine->stage->search;
    uint64_t identity =
        identity_of(engine->row.equals ? equation->left : equation->right, engine->row.any_order);
    search->budget->steps += STEPS_AN_IDENTITY;
    if (set_has(&engine->seen, identity))
        return false;
    if (engine->seen.count == MOST_IDENTITIES)
        search->halted = !budget_give_up(search->budget, MEMORY_LIMIT);
    else if (!set_add(&engine->seen, identity))
        search->halted = !budget_fail(search->budget);
    return !search->halted;
}

static uint64_t take_tree(void *context, const Tree *tree) {
    SignStage *engine = context;
    Stage *stage = engine->stage;
    if (engine->row.brackets && !is_new(engine, tree))
        return 0;
    row_write(&engine->row, stage->equation, tree, stage->search->digits);
    return is_allowed(engine) ? stage_continue(stage, engine->state) : 0;
}

/* A listing allows one more pair of parentheses each time round. So each solution is first met with
 * the fewest, and the simplest come first. */
static uint64_t run_row(SignStage *engine, State state) {
    Search *search = engine->stage->search;
    Row *row = &engine->row;
    bool takes_each = search->visit || row->brackets;
    int most_pairs = row->brackets ? row->count - 3 : 0;
    TreeQuest quest = {search, row, search->visit ? 0 : most_pairs, takes_each ? take_tree : NULL,
                       .context = engine};
    uint64_t count = 0;
    engine->state = state;
    engine->seen = (HashSet){0};
    for (; quest.most_pairs <= most_pairs && search_tick(search, STEPS_A_ROW); quest.most_pairs++)
        count = count_add(search, count, find_trees(&quest));
    free(engine->seen.slots);
    engine->has_overflowed |= quest.has_overflowed;
    if (takes_each || !count || (search->halted && engine->stage->next))
        return takes_each ? count : 0;
    return count_times(count, stage_continue(engine->stage, state));
}

static uint64_t choose_digits(SignStage *engine, int cell, State state) {
    Search *search = engine->stage->search;
    int end = cell_at(engine->stage->cells, 0) + 1;
    while (cell < end && !holds_digit(engine, cell))
        cell++;
    if (cell == end) {
        RowReading reading = row_read(&engine->row, engine->puzzle, search->digits);
        engine->has_overflowed |= reading == ROW_TOO_LARGE;
        return reading == ROW_IS_READ ? run_row(engine, state) : 0;
    }
    const Slot *slot = &search->slots[cell];
    uint64_t count = 0;
    for (Digits options = slot_options(search, slot, state); options && search_tick(search, 1);) {
        int digit = search->digits[cell] = (uint8_t)take_option(search, slot, &options);
        count = count_add(search, count,
                          choose_digits(engine, cell + 1, slot_put(search, slot, state, digit)));
    }
    return count;
}

/* Whichever has the fewer ways comes first. */
static bool takes_digits_first(const SignStage *engine, State state) {
    const Search *search = engine->stage->search;
    Number cells = engine->stage->cells;
    double ways_of_signs = 1, ways_of_digits = 1, ways_of_misses = 1, misses = 1, size = 1;
    uint32_t letters = 0;
    for (int cell = cells.first; cell <= cell_at(cells, 0); cell++) {
        const Slot *slot = &search->slots[cell];
        int options = digit_count(holds_digit(engine, cell) ? slot_options(search, slot, state)
                                                            : slot->allowed);
        size *= holds_digit(engine, cell) ? engine->puzzle->rules.radix : 1;
        if (!holds_digit(engine, cell))
            ways_of_signs *= options;
        else if (slot->wish != search->all)
            misses += options;
        else if (slot->letter == NONE || !(letters >> slot->letter & 1))
            ways_of_digits *= options;
        letters |= slot->letter == NONE ? 0 : 1U << slot->letter;
    }
    for (int missed = 1; missed <= state.slack && ways_of_misses <= ways_of_signs; missed++)
        ways_of_misses *= greater(1, misses / missed);
    bool may_overflow = size >= (double)INT64_MAX;
    return ways_of_digits * ways_of_misses <= ways_of_signs &&
           !(may_overflow && ways_of_signs <= FEW_VARIANTS);
}

static uint64_t run_signs(Stage *stage, State state) {
    SignStage *engine = stage->engine;
    Search *search = stage->search;
    Row *row = &engine->row;
    if (!engine->puzzle->rules.brackets && !(engine->has_row && takes_digits_first(engine, state)))
        return run_variants(stage, engine->puzzle, state);
    for (int i = 0; i < row->count; i++) {
        int cell = row->at[i].gap_cell;
        if (cell != NONE)
            row->at[i].choices =
                row->brackets ? choices_of_gap(engine->puzzle, cell) : search->slots[cell].allowed;
    }
    engine->has_overflowed = !engine->has_row;
    uint64_t count = engine->has_row ? choose_digits(engine, stage->cells.first, state) : 0;
    if (engine->has_overflowed && !search->halted)
        search->halted = !budget_give_up(search->budget, PARTIAL_RESULT_LIMIT);
    return count;
}

void signs_compile(Stage *stage, const Puzzle *puzzle) {
    SignStage *engine = stage->engine = ARENA_ARRAY(&stage->search->arena, SignStage, 1);
    if (!engine)
        return;
    engine->stage = stage;
    engine->puzzle = puzzle;
    engine->has_row =
        !stage->search->is_one_stage && row_lay_out(&engine->row, puzzle, stage->equation);
    stage->run = run_signs;
}
