/* What the puzzle's rules and layout say directly. */
#include "tasks/explain/findings.h"

/* A digit of b with no row has its own rule, unless a class limits it too. */
static bool is_left_to_zero_rule(const Network *network, int cell) {
    return network->by_rules[cell] == only(0) && network->puzzle->cells[cell].kind != CELL_CLASS &&
           !network->puzzle->rules.blank_digits && !network->puzzle->rules.from;
}

static void apply_given(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint, (void)site;
    const Network *network = facts->network;
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        if (!is_left_to_zero_rule(network, cell))
            narrow_cell(facts, cell, network->by_rules[cell]);
}

static void say_no_row(Telling *telling, Number digit) {
    SAY(telling, MSG_NO_ROW, cell_name(telling, digit.first));
    mark_read(telling, digit);
    mark_said(telling, digit, true);
}

static void say_row_rules(Telling *telling) {
    const Network *network = telling->before->network;
    bool has_rows = false;
    for (int i = 0; i < network->puzzle->equation_count; i++)
        has_rows |= network->puzzle->equations[i].working != NULL;
    if (has_rows)
        SAY(telling, MSG_ROW_RULE);
    for (const Constraint *constraint = network->constraints.items;
         constraint < network->constraints.items + network->constraints.count; constraint++)
        if (constraint->kind == CONSTRAINT_ZERO &&
            !is_left_to_zero_rule(network, constraint->x.cells.first) &&
            telling->before->digits[constraint->x.cells.first] != only(0))
            say_no_row(telling, constraint->x.cells);
}

/* The rules about 0 go without saying, unless the grid still has a 0 that they rule out. */
static void say_zero_rules(Telling *telling) {
    const Facts *facts = telling->before;
    const Puzzle *puzzle = facts->network->puzzle;
    bool in_front = false, as_divisor = false;
    for (int i = 0; i < facts->network->quantity_count; i++) {
        Number number = facts->network->quantities[i].cells;
        const Equation *equation = &puzzle->equations[facts->network->quantities[i].equation];
        if (!has_digit(facts->digits[number.first], 0))
            continue;
        in_front |= !may_start_with_zero(puzzle, equation, number);
        as_divisor |= equation->form == FORM_QUOTIENT && number.first == equation->a.first &&
                      number.length == 1;
    }
    if (in_front)
        SAY(telling, MSG_FIRST_DIGIT_RULE);
    if (as_divisor)
        SAY(telling, MSG_DIVISOR_RULE);
}

/* The rules themselves say what is left to the cells that stay open. */
static void tell_given(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint, (void)site;
    const Puzzle *puzzle = telling->before->network->puzzle;
    SAY(telling, MSG_BY_THE_RULES);
    for (int i = 0; i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].class_digits)
            SAY(telling, MSG_CLASS_RULE, as_text(puzzle->symbols[i].name.text),
                digit_list(telling, puzzle->symbols[i].class_digits, MSG_OR));
    if (puzzle->rules.blank_digits)
        SAY(telling, MSG_BOX_RULE, digit_list(telling, puzzle->rules.blank_digits, MSG_OR));
    if (puzzle->rules.from)
        SAY(telling, MSG_FROM_RULE, digit_list(telling, puzzle->rules.from, MSG_OR));
    if (puzzle->rules.exclusive)
        SAY(telling, count_letters(puzzle) ? MSG_EXCLUSIVE_RULE_WITH_LETTERS : MSG_EXCLUSIVE_RULE);
    say_cards(telling);
    say_row_rules(telling);
    say_zero_rules(telling);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!is_single(telling->after->digits[cell]) &&
            telling->after->digits[cell] ==
                (telling->before->network->by_rules[cell] & digits_of_base(puzzle->rules.radix)))
            mark_said(telling, (Number){cell, 1}, true);
}

const Rule given_rule = {"rules", 1, CONSTRAINT_RULES, NULL, apply_given, tell_given, SITES_PLAIN};

static int count_cells(const Network *network, const Constraint *constraint) {
    (void)constraint;
    const Puzzle *puzzle = network->puzzle;
    return puzzle->symbol_count || puzzle->rules.distinct || puzzle->rules.cards.count
               ? puzzle->cell_count
               : 0;
}

static void apply_taken(Facts *facts, const Constraint *constraint, int cell) {
    (void)constraint;
    const Puzzle *puzzle = facts->network->puzzle;
    /* A letter's ring runs backwards from its first cell, and that one stands for all. */
    bool is_first = puzzle->cells[cell].kind == CELL_LETTER && facts->network->twin[cell] >= cell;
    if (is_first ||
        (is_blank(puzzle->cells[cell]) &&
         (puzzle->rules.distinct || puzzle->rules.exclusive || puzzle->rules.cards.count)))
        narrow_cell(facts, cell, ~taken_from(facts, cell));
}

static void tell_taken(Telling *telling, const Constraint *constraint, int cell) {
    (void)constraint;
    say_taken(telling, taken_from(telling->before, cell) & telling->before->digits[cell]);
    mark_read(telling, (Number){cell, 1});
    if (telling->after->contradiction)
        SAY(telling, MSG_NOTHING_LEFT, cell_name(telling, cell));
}

const Rule taken_rule = {"taken",     1,          CONSTRAINT_RULES, count_cells,
                         apply_taken, tell_taken, SITES_PLAIN};

static void apply_zero(Facts *facts, const Constraint *constraint, int site) {
    (void)site;
    narrow_cell(facts, constraint->x.cells.first, only(0));
}

static void tell_zero(Telling *telling, const Constraint *constraint, int site) {
    (void)site;
    say_no_row(telling, constraint->x.cells);
}

const Rule zero_rule = {"no-row", 1, CONSTRAINT_ZERO, NULL, apply_zero, tell_zero, SITES_PLAIN};

static Digits digits_or_zero(const Facts *facts, Part digit) {
    return digit.cells.length ? facts->digits[digit.cells.first] : only(0);
}

static void apply_bring_down(Facts *facts, const Constraint *constraint, int site) {
    (void)site;
    if (constraint->x.cells.length)
        narrow_cell(facts, constraint->x.cells.first, digits_or_zero(facts, constraint->y));
    if (constraint->y.cells.length)
        narrow_cell(facts, constraint->y.cells.first, digits_or_zero(facts, constraint->x));
}

static void tell_bring_down(Telling *telling, const Constraint *constraint, int site) {
    (void)site;
    mark_read(telling, constraint->x.cells);
    mark_read(telling, constraint->y.cells);
    if (!constraint->x.cells.length)
        SAY(telling, MSG_ZERO_BROUGHT_DOWN, part_name(telling, constraint->y));
    else if (!constraint->y.cells.length)
        SAY(telling, MSG_BROUGHT_DOWN_UNSEEN, part_name(telling, constraint->x));
    else
        SAY(telling, MSG_BROUGHT_DOWN, part_name(telling, constraint->x),
            part_name(telling, constraint->y));
}

const Rule bring_down_rule = {
    "bring-down", 1, CONSTRAINT_BRING_DOWN, NULL, apply_bring_down, tell_bring_down, SITES_PLAIN};
