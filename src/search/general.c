/* Any equation that is neither a sum nor a single product.
 *
 * Sizes first narrow the leading digits. Then the cells are chosen column by column from the
 * right, so that the equation holds modulo 10, 100 and so on. From the tens on, that condition is
 * linear in the column's digits, with slopes that only the units decide. */
#include "search/engine.h"
#include "search/expression.h"

typedef struct {
    int cell, place;
    int number; /* the index of its token */
    bool ends_column;
    /* Where the search stands here. An equation may have too many cells to recurse. */
    int total;
    State state;
    Digits options;
} Choice;

typedef struct {
    Stage *stage;
    Expression *expression;
    Choice *choices;
    Digits *open;    /* indexed like the puzzle's cells */
    uint8_t *slopes; /* by token */
} General;

/* Returns whether it dropped a digit. */
static bool shave_leading_cell(General *general, Number number) {
    Digits *open = general->open;
    int cell = number.first;
    while (cell < cell_at(number, 0) && is_single(open[cell]))
        cell++;
    Digits before = open[cell], possible = 0;
    if (is_single(before) ||
        !search_tick(general->stage->search, 10 * expression_cost(general->expression)))
        return false;
    FOR_EACH_DIGIT(digit, before) {
        open[cell] = only(digit);
        possible |= expression_may_hold(general->expression, open) ? only(digit) : 0;
    }
    /* With none possible, one is left so that the check of the whole equation fails. */
    open[cell] = possible ? possible : only(least_digit(before));
    return open[cell] != before;
}

static bool narrow(General *general) {
    const Equation *equation = general->stage->equation;
    for (bool again = true; again;) {
        if (!expression_may_hold(general->expression, general->open))
            return false;
        again = false;
        for (int i = 0; i < equation->token_count; i++)
            if (equation->tokens[i].number.length > 1)
                again |= shave_leading_cell(general, equation->tokens[i].number);
    }
    return true;
}

static int residue(General *general, int place) {
    Search *search = general->stage->search;
    search_tick(search, expression_cost(general->expression));
    return expression_digit(general->expression, search->digits, place);
}

/* Returns the polynomial's digit while the column that starts at `first` holds zeros. */
static int open_column(General *general, const Choice *first) {
    Search *search = general->stage->search;
    const Choice *last = first;
    for (; search->digits[last->cell] = 0, !last->ends_column;)
        last++;
    int base = residue(general, first->place);
    for (const Choice *choice = first; first->place == 1 && choice <= last && !search->halted;
         choice++) {
        search->digits[choice->cell] = 1;
        general->slopes[choice->number] = (uint8_t)((residue(general, 1) + 10 - base) % 10);
        search->digits[choice->cell] = 0;
    }
    return base;
}

static void start_choice(General *general, Choice *choice, int total, State state) {
    Search *search = general->stage->search;
    choice->total = choice->place && choice[-1].ends_column ? open_column(general, choice) : total;
    choice->state = state;
    choice->options =
        slot_options(search, &search->slots[choice->cell], state) & general->open[choice->cell];
}

static uint64_t run(Stage *stage, State state) {
    General *general = stage->engine;
    Search *search = stage->search;
    Choice *choice = general->choices, *last = choice + stage->equation->cells.length - 1;
    if (!stage_open(stage, state) || !narrow(general))
        return 0;
    uint64_t count = 0;
    start_choice(general, choice, 0, state);
    while ((choice->options || choice > general->choices) && search_tick(search, 1)) {
        if (!choice->options) {
            choice--;
            continue;
        }
        const Slot *slot = &search->slots[choice->cell];
        int digit = take_option(search, slot, &choice->options);
        int total = (choice->total + digit * general->slopes[choice->number]) % 10;
        search->digits[choice->cell] = (uint8_t)digit;
        if (choice->ends_column && (choice->place ? total : residue(general, 0)))
            continue;
        state = slot_put(slot, choice->state, digit);
        if (choice < last)
            start_choice(general, ++choice, total, state);
        else if (search_tick(search, expression_cost(general->expression)) &&
                 expression_holds(general->expression, search->digits))
            count = count_add(search, count, stage_continue(stage, state));
    }
    return count;
}

void general_compile(Stage *stage) {
    Arena *arena = &stage->search->arena;
    const Equation *equation = stage->equation;
    General *general = ARENA_ARRAY(arena, General, 1);
    if (!general)
        return;
    *general = (General){.stage = stage,
                         .expression = expression_compile(equation, arena),
                         .choices = ARENA_ARRAY(arena, Choice, equation->cells.length),
                         .open = stage->search->open,
                         .slopes = ARENA_ARRAY(arena, uint8_t, equation->token_count)};
    for (int place = 0, count = 0; !arena->failed && count < equation->cells.length; place++) {
        for (int i = 0; i < equation->token_count; i++)
            if (place < equation->tokens[i].number.length)
                general->choices[count++] =
                    (Choice){.cell = cell_at(equation->tokens[i].number, place), place, i};
        general->choices[count - 1].ends_column = true;
    }
    stage->engine = general;
    stage->run = run;
}
