/* What the puzzle's rules and layout say directly. */
#include "explain/findings.h"

/* A digit of b with no row has its own rule, which gives the reason. */
static void apply_given(Facts *facts, const Tie *tie, int site) {
    (void)tie, (void)site;
    const Paper *paper = facts->paper;
    for (int cell = 0; cell < paper->puzzle->cell_count; cell++)
        if (paper->by_rules[cell] != only(0) || paper->puzzle->cells[cell].kind == CELL_CLASS ||
            paper->puzzle->blank_digits)
            narrow_cell(facts, cell, paper->by_rules[cell]);
}

/* The rules themselves say what is left to the cells that stay open. */
static void tell_given(Telling *telling, const Tie *tie, int site) {
    (void)tie, (void)site;
    const Puzzle *puzzle = telling->before->paper->puzzle;
    SAY(telling, MSG_BY_THE_RULES);
    for (int i = 0; i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].class_digits)
            SAY(telling, MSG_CLASS_RULE, as_text(puzzle->symbols[i].text),
                digit_list(telling, puzzle->symbols[i].class_digits, MSG_OR));
    if (puzzle->blank_digits)
        SAY(telling, MSG_BOX_RULE, digit_list(telling, puzzle->blank_digits, MSG_OR));
    if (puzzle->exclusive)
        SAY(telling, MSG_EXCLUSIVE_RULE);
    say_cards(telling);
    if (puzzle->equations->working)
        SAY(telling, MSG_ROW_RULE);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!is_single(telling->after->digits[cell]) &&
            telling->after->digits[cell] ==
                (telling->before->paper->by_rules[cell] & digits_of_base(puzzle->radix)))
            mark_said(telling, (Number){cell, 1}, true);
}

const Rule given_rule = {"rules", 1, TIE_RULES, NULL, apply_given, tell_given, SITES_PLAIN};

static int count_cells(const Paper *paper, const Tie *tie) {
    (void)tie;
    const Puzzle *puzzle = paper->puzzle;
    return puzzle->symbol_count || puzzle->distinct || puzzle->card_count ? puzzle->cell_count : 0;
}

static void apply_taken(Facts *facts, const Tie *tie, int cell) {
    (void)tie;
    const Puzzle *puzzle = facts->paper->puzzle;
    /* A letter's ring runs backwards from its first cell, and that one stands for all. */
    bool is_first = puzzle->cells[cell].kind == CELL_LETTER && facts->paper->twin[cell] >= cell;
    if (is_first || (is_blank(puzzle->cells[cell]) &&
                     (puzzle->distinct || puzzle->exclusive || puzzle->card_count)))
        narrow_cell(facts, cell, ~taken_from(facts, cell));
}

static void tell_taken(Telling *telling, const Tie *tie, int cell) {
    (void)tie;
    say_taken(telling, taken_from(telling->before, cell) & telling->before->digits[cell]);
    mark_read(telling, (Number){cell, 1});
    if (telling->after->contradiction)
        SAY(telling, MSG_NOTHING_LEFT, cell_name(telling, cell));
}

const Rule taken_rule = {"taken", 1, TIE_RULES, count_cells, apply_taken, tell_taken, SITES_PLAIN};

static void apply_zero(Facts *facts, const Tie *tie, int site) {
    (void)site;
    narrow_cell(facts, tie->x.cells.first, only(0));
}

static void tell_zero(Telling *telling, const Tie *tie, int site) {
    (void)site;
    SAY(telling, MSG_NO_ROW, part_name(telling, tie->x));
    mark_read(telling, tie->x.cells);
    mark_said(telling, tie->x.cells, true);
}

const Rule zero_rule = {"no-row", 1, TIE_ZERO, NULL, apply_zero, tell_zero, SITES_PLAIN};

static Digits digits_or_zero(const Facts *facts, Part digit) {
    return digit.cells.length ? facts->digits[digit.cells.first] : only(0);
}

static void apply_bring_down(Facts *facts, const Tie *tie, int site) {
    (void)site;
    if (tie->x.cells.length)
        narrow_cell(facts, tie->x.cells.first, digits_or_zero(facts, tie->y));
    if (tie->y.cells.length)
        narrow_cell(facts, tie->y.cells.first, digits_or_zero(facts, tie->x));
}

static void tell_bring_down(Telling *telling, const Tie *tie, int site) {
    (void)site;
    mark_read(telling, tie->x.cells);
    mark_read(telling, tie->y.cells);
    if (!tie->x.cells.length)
        SAY(telling, MSG_ZERO_BROUGHT_DOWN, part_name(telling, tie->y));
    else if (!tie->y.cells.length)
        SAY(telling, MSG_BROUGHT_DOWN_UNSEEN, part_name(telling, tie->x));
    else
        SAY(telling, MSG_BROUGHT_DOWN, part_name(telling, tie->x), part_name(telling, tie->y));
}

const Rule bring_down_rule = {"bring-down",    1,          TIE_BRING_DOWN, NULL, apply_bring_down,
                              tell_bring_down, SITES_PLAIN};
