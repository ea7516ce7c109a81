/* An equation of + - x / whose numbers are long or many.
 *
 * Sizes first narrow the leading digits. Then the cells are chosen column by column from the
 * right, so that the equation holds modulo 10, 100 and so on. From the tens on, that condition is
 * linear in the column's digits, with slopes that only the units decide. */
#include "model/bounds.h"
#include "model/exact.h"
#include "search/engine.h"

typedef struct {
    int cell, place;
    int number; /* its index in the equation */
    bool ends_column;
    /* Where the search stands here. An equation may have too many cells to recurse. */
    int total;
    State state;
    Digits options;
} Choice;

typedef struct {
    Stage *stage;
    Formula multiplied_out;
    Exact *exact, *polynomial;
    Range *ranges;
    uint64_t cost; /* of working either out */
    Choice *choices;
    Digits *open;    /* indexed like the puzzle's cells */
    uint8_t *slopes; /* by number */
} Columnwise;

/* Returns whether it dropped a digit. */
static bool shave_leading_cell(Columnwise *engine, Number number) {
    Digits *open = engine->open;
    int cell = number.first;
    while (cell < cell_at(number, 0) && is_single(open[cell]))
        cell++;
    Digits before = open[cell], possible = 0;
    if (is_single(before) || !search_tick(engine->stage->search, 10 * engine->cost))
        return false;
    FOR_EACH_DIGIT(digit, before) {
        open[cell] = only(digit);
        possible |=
            formula_may_hold(&engine->stage->formula, open, engine->ranges) ? only(digit) : 0;
    }
    /* With none possible, one is left so that the check of the whole equation fails. */
    open[cell] = possible ? possible : only(least_digit(before));
    return open[cell] != before;
}

static bool narrow(Columnwise *engine) {
    const Equation *equation = engine->stage->equation;
    for (bool again = true; again;) {
        if (!formula_may_hold(&engine->stage->formula, engine->open, engine->ranges))
            return false;
        again = false;
        for (int i = 0; i < equation->number_count; i++)
            if (equation->numbers[i].length > 1)
                again |= shave_leading_cell(engine, equation->numbers[i]);
    }
    return true;
}

static int residue(Columnwise *engine, int place) {
    Search *search = engine->stage->search;
    search_tick(search, engine->cost);
    return exact_digit(engine->polynomial, search->digits, place);
}

/* Returns the polynomial's digit while the column that starts at `first` holds zeros. */
static int open_column(Columnwise *engine, const Choice *first) {
    Search *search = engine->stage->search;
    const Choice *last = first;
    for (; search->digits[last->cell] = 0, !last->ends_column;)
        last++;
    int base = residue(engine, first->place);
    for (const Choice *choice = first; first->place == 1 && choice <= last && !search->halted;
         choice++) {
        search->digits[choice->cell] = 1;
        engine->slopes[choice->number] = (uint8_t)((residue(engine, 1) + 10 - base) % 10);
        search->digits[choice->cell] = 0;
    }
    return base;
}

static void start_choice(Columnwise *engine, Choice *choice, int total, State state) {
    Search *search = engine->stage->search;
    choice->total = choice->place && choice[-1].ends_column ? open_column(engine, choice) : total;
    choice->state = state;
    choice->options =
        slot_options(search, &search->slots[choice->cell], state) & engine->open[choice->cell];
}

static uint64_t run(Stage *stage, State state) {
    Columnwise *engine = stage->engine;
    Search *search = stage->search;
    Choice *choice = engine->choices, *last = choice + stage->equation->cells.length - 1;
    if (!stage_open(stage, state) || !narrow(engine))
        return 0;
    uint64_t count = 0;
    start_choice(engine, choice, 0, state);
    for (;;) {
        while (!choice->options && choice > engine->choices)
            choice--;
        if (!choice->options || !search_tick(search, 1))
            return count;
        const Slot *slot = &search->slots[choice->cell];
        int digit = take_option(search, slot, &choice->options);
        int total = (choice->total + digit * engine->slopes[choice->number]) % 10;
        search->digits[choice->cell] = (uint8_t)digit;
        if (choice->ends_column && (choice->place ? total : residue(engine, 0)))
            continue;
        state = slot_put(search, slot, choice->state, digit);
        if (choice < last)
            start_choice(engine, ++choice, total, state);
        else if (search_tick(search, engine->cost) &&
                 exact_truth(engine->exact, search->digits) == TRUTH_TRUE)
            count = count_add(search, count, stage_continue(stage, state));
    }
}

void columnwise_compile(Stage *stage, const Puzzle *puzzle) {
    Arena *arena = &stage->search->arena;
    const Equation *equation = stage->equation;
    Columnwise *engine = ARENA_ARRAY(arena, Columnwise, 1);
    if (!engine)
        return;
    *engine = (Columnwise){.stage = stage,
                           .multiplied_out = lower_to_polynomial(puzzle, equation, arena),
                           .exact = exact_new(&stage->formula, arena),
                           .ranges = ARENA_ARRAY(arena, Range, stage->formula.slot_count),
                           .cost = evaluation_cost(equation),
                           .choices = ARENA_ARRAY(arena, Choice, equation->cells.length),
                           .open = stage->search->open,
                           .slopes = ARENA_ARRAY(arena, uint8_t, equation->number_count)};
    engine->polynomial = exact_new(&engine->multiplied_out, arena);
    for (int place = 0, count = 0; !arena->failed && count < equation->cells.length; place++) {
        for (int i = 0; i < equation->number_count; i++)
            if (place < equation->numbers[i].length)
                engine->choices[count++] =
                    (Choice){.cell = cell_at(equation->numbers[i], place), place, i};
        engine->choices[count - 1].ends_column = true;
    }
    stage->engine = engine;
    stage->run = run;
}
