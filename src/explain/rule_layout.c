/* What the puzzle's rules and layout say directly. */
#include "explain/rule.h"

/* A digit of b with no row has its own rule, which gives the reason. */
static void apply_given(Facts *facts, const Tie *tie, int site) {
    (void)tie, (void)site;
    const Paper *paper = facts->paper;
    for (int cell = 0; cell < paper->puzzle->cell_count; cell++)
        if (paper->by_rules[cell] != only(0) || paper->puzzle->cells[cell].kind == CELL_CLASS ||
            paper->puzzle->blank_digits)
            narrow_cell(facts, cell, paper->by_rules[cell]);
}

static void tell_given(Telling *telling, const Tie *tie, int site) {
    (void)tie, (void)site;
    const Puzzle *puzzle = telling->before->paper->puzzle;
    say(telling, "by the rules, no number starts with 0");
    for (int i = 0; i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].class_digits)
            say(telling, "; each %s is %D", puzzle->symbols[i].text,
                puzzle->symbols[i].class_digits);
    if (puzzle->blank_digits)
        say(telling, "; each blank is %D", puzzle->blank_digits);
    if (puzzle->exclusive)
        say(telling, "; no blank has a digit that is shown");
    if (puzzle->equations->working)
        say(telling, "; a digit has a row exactly when it is not 0");
    if (telling->after->contradiction)
        say(telling, ". This puzzle cannot keep to that");
    else
        say_known(telling, ". So ");
}

const Rule given_rule = {"rules", 1, TIE_RULES, NULL, apply_given, tell_given, false};

static int count_cells(const Paper *paper, const Tie *tie) {
    (void)tie;
    return paper->puzzle->symbol_count || paper->puzzle->distinct ? paper->puzzle->cell_count : 0;
}

static void apply_taken(Facts *facts, const Tie *tie, int cell) {
    (void)tie;
    const Puzzle *puzzle = facts->paper->puzzle;
    /* A letter's ring runs backwards from its first cell, and that one stands for all. */
    bool is_first = puzzle->cells[cell].kind == CELL_LETTER && facts->paper->twin[cell] >= cell;
    if (is_first || (is_blank(puzzle->cells[cell]) && (puzzle->distinct || puzzle->exclusive)))
        narrow_cell(facts, cell, ~taken_from(facts, cell));
}

static void tell_taken(Telling *telling, const Tie *tie, int cell) {
    (void)tie;
    const Puzzle *puzzle = telling->before->paper->puzzle;
    Digits taken = taken_from(telling->before, cell) & telling->before->digits[cell];
    bool by_letters = !puzzle->exclusive && puzzle->cells[cell].kind == CELL_LETTER;
    say(telling, "%C cannot be %D, which %s", cell, taken,
        is_single(taken) ? (by_letters ? "another letter has" : "another cell has")
                         : (by_letters ? "other letters have" : "other cells have"));
    if (telling->after->contradiction)
        say(telling, ", and nothing else is left for it");
    else if (digit_count(telling->after->digits[cell]) <= 4)
        say_findings(telling);
}

const Rule taken_rule = {"taken", 1, TIE_RULES, count_cells, apply_taken, tell_taken, false};

static void apply_zero(Facts *facts, const Tie *tie, int site) {
    (void)site;
    narrow_cell(facts, tie->x.cells.first, only(0));
}

static void tell_zero(Telling *telling, const Tie *tie, int site) {
    (void)site;
    say(telling, "%N has no row in the working, so it is 0", tie->x);
    if (telling->after->contradiction)
        say_findings(telling);
}

const Rule zero_rule = {"no-row", 1, TIE_ZERO, NULL, apply_zero, tell_zero, false};

static void apply_bring_down(Facts *facts, const Tie *tie, int site) {
    (void)site;
    int above = tie->x.cells.first, below = tie->y.cells.first;
    narrow_cell(facts, above, tie->y.cells.length ? facts->digits[below] : only(0));
    if (tie->y.cells.length)
        narrow_cell(facts, below, facts->digits[above]);
}

static void tell_bring_down(Telling *telling, const Tie *tie, int site) {
    (void)site;
    if (tie->y.cells.length)
        say(telling, "%N is brought down as %N", tie->x, tie->y);
    else
        say(telling, "%N is brought down, but nothing shows below", tie->x);
    if (telling->after->contradiction)
        say_findings(telling);
    else
        say(telling, tie->y.cells.length ? ", so both are %D" : ", so it is %D",
            telling->after->digits[tie->x.cells.first]);
}

const Rule bring_down_rule = {"bring-down",    1,    TIE_BRING_DOWN, NULL, apply_bring_down,
                              tell_bring_down, false};
