/* Puts a column into words, with carrying or borrowing as at school. */
#include "explain/column.h"

enum { MOST_SPOKEN_CELLS = 8 };

static int say_side(Telling *telling, const Tie *sum, int site, int sign) {
    int said = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = cell_in_column(addend, site);
        if (cell != NONE && addend->sign == sign && said++ < MOST_SPOKEN_CELLS)
            say(telling, "%s%V", said > 1 ? " + " : "", (Number){cell, 1});
    }
    say(telling, said > MOST_SPOKEN_CELLS ? " + ..." : "");
    return said;
}

static void say_carry(Telling *telling, Bounds carry) {
    say(telling,
        carry.least == carry.most       ? "%l"
        : carry.least + 1 == carry.most ? "%l or %l"
                                        : "%l to %l",
        carry.least, carry.most);
}

static bool same_bounds(Bounds a, Bounds b) {
    return a.least == b.least && a.most == b.most;
}

static void say_addition(Telling *telling, const Tie *sum, int site) {
    const Bounds *carries = telling->before->carries + sum->first_carry + site;
    if (sum->subtracts && sum->result != NONE)
        say(telling, "adding back up to %N, in %K, ", sum->addends[sum->result].part, site);
    else
        say(telling,
            sum->subtracts ? "with each minus moved to the other side, in %K, "
            : sum->addends[sum->addend_count > 2].shift ? "adding the rows, in %K, "
                                                        : "in %K, ",
            site);
    int digits = say_side(telling, sum, site, 1);
    bool has_carry = carries[0].least || carries[0].most;
    if (has_carry) {
        say(telling, digits ? " + a carry of " : "a carry of ");
        say_carry(telling, carries[0]);
    } else if (!digits) {
        say(telling, "0");
    }
    bool out_known = carries[1].least == carries[1].most;
    say(telling, digits < 2 && !has_carry && out_known ? " must equal "
                 : out_known                           ? " makes "
                 : sum->result == NONE                 ? " ends like "
                                                       : " ends in ");
    if (out_known && carries[1].least)
        say(telling, "%l + ", 10 * carries[1].least);
    say(telling, say_side(telling, sum, site, -1) ? "" : "0");
}

/* For a − b = c the carries of b + c = a are the borrows. */
static bool borrows(const Tie *sum) {
    return sum->subtracts && sum->addend_count <= 3 && sum->result != NONE;
}

static Number digit_in_column(const Addend *addend, int site) {
    int cell = addend ? cell_in_column(addend, site) : NONE;
    return cell == NONE ? (Number){0} : (Number){cell, 1};
}

static void say_subtraction(Telling *telling, const Tie *sum, int site) {
    const Puzzle *puzzle = telling->before->paper->puzzle;
    const Addend *top = &sum->addends[sum->result], *taken = &sum->addends[sum->result == 0],
                 *left = sum->addend_count < 3 ? NULL : &sum->addends[sum->result == 2 ? 1 : 2];
    const Bounds *before = telling->before->carries + sum->first_carry + site,
                 *after = telling->after->carries + sum->first_carry + site;
    if (puzzle->equation_count > 1 || puzzle->equations->working || sum->result)
        say(telling, "take %N from %N. ", taken->part, top->part);
    say(telling, "in %K, %s%V", site, before[1].least ? "the borrowed 10 + " : "",
        digit_in_column(top, site));
    say(telling, " − %V", digit_in_column(taken, site));
    say(telling, before[0].least ? " − the 1 that was lent" : "");
    say(telling, " leaves %V", digit_in_column(left, site));
    if (before[0].least != before[0].most)
        say(telling, ", perhaps after lending 1");
    if (!before[1].least && after[1].most)
        say(telling, after[1].least ? ". That needs a borrowed 10" : ". It may borrow 10");
}

static bool is_filled(const Facts *facts, const Column *column) {
    for (int i = 0; i < column->own_count; i++)
        if (!is_single(facts->digits[column->tally.cells[i]]))
            return false;
    return true;
}

/* That a filled column carries nothing goes without saying. */
static void say_carries_found(Telling *telling, const Column *column, bool said) {
    int first = column->sum->first_carry + column->site;
    const Bounds *before = telling->before->carries + first,
                 *after = telling->after->carries + first;
    for (int out = 0; out < 2; out++) {
        if (same_bounds(before[out], after[out]) ||
            (borrows(column->sum) && out && after[out].least) ||
            (said && out && !after[out].least && !after[out].most &&
             is_filled(telling->after, column)))
            continue;
        say(telling, said ? ". " : ". So ");
        said = true;
        if (borrows(column->sum)) {
            say(telling, after[out].most ? "%K borrows 10" : "%K does not borrow",
                column->site + out - 1);
        } else if (!after[out].most && !after[out].least) {
            say(telling, "nothing is carried into %K", column->site + out);
        } else {
            say(telling, "the carry into %K is ", column->site + out);
            say_carry(telling, after[out]);
        }
    }
}

/* Names the digits that are taken, if the outcome depends on them. */
static void say_taken(Telling *telling, const Column *column) {
    Column unaided = *column;
    unaided.uses_taken = false;
    weigh_column(telling->before, &unaided);
    bool is_listed = column->pairing && !pairing_cancels(column);
    bool matters =
        is_listed || !same_bounds(unaided.in, column->in) || !same_bounds(unaided.out, column->out);
    Digits taken = 0;
    for (int i = 0; i < column->tally.count; i++) {
        int cell = column->tally.cells[i];
        matters |= unaided.tally.seen[i] != column->tally.seen[i];
        taken |= taken_from(telling->before, cell) & telling->before->digits[cell];
    }
    int index = 0;
    FOR_EACH_DIGIT(digit, matters ? taken : 0)
    say(telling, "%s%d", index++ ? joiner(index - 1, digit_count(taken), " and ") : ". ", digit);
    say(telling, !index ? "" : index > 1 ? " are taken" : " is taken");
}

static void say_ways(Telling *telling, const Column *paired) {
    Column column = *paired;
    column.pairing = NULL;
    column.tally.count = column.own_count;
    weigh_column(telling->before, &column);
    if (!column.tally.ways)
        return;
    for (int i = 0; i < column.own_count; i++)
        say(telling, "%s%C", i ? ", " : ". Then ", column.tally.cells[i]);
    for (int way = 0; way < column.tally.ways; way++) {
        say(telling, "%s", way ? joiner(way, column.tally.ways, " or ") : " can be ");
        for (int i = 0; i < column.own_count; i++)
            say(telling, i ? ", %d" : "(%d", column.ways[way][i]);
        say(telling, ")");
    }
}

static void say_pairing(Telling *telling, const Column *column) {
    const Pairing *pairing = column->pairing;
    if (!pairing_cancels(column))
        say_ways(telling, column);
    say(telling, ". %K says that ", pairing->site);
    if (pairing->sign > 0)
        say(telling, "%C = %C + %d", pairing->first, pairing->second, pairing->offset);
    else
        say(telling, "%C + %C = %d", pairing->first, pairing->second, pairing->offset);
    if (pairing_cancels(column))
        say(telling, ". Put that in, and %C and %C drop out", pairing->first, pairing->second);
    else
        say(telling, ", and each letter needs a digit of its own");
}

/* The rules that the outcome rests on, where a reader may not think of them. */
static void say_reminders(Telling *telling, const Column *column) {
    const Facts *facts = telling->before;
    const Cell *cells = facts->paper->puzzle->cells;
    const int *unknowns = column->tally.cells, *weights = column->weights;
    if (column->known_total || facts->carries[column->sum->first_carry + column->site].least)
        return;
    if (column->own_count == 1 && weights[0] == -1 && !has_digit(facts->digits[unknowns[0]], 0))
        say(telling, ". %C cannot be 0", unknowns[0]);
    if (column->own_count == 2 && weights[0] == -weights[1] &&
        cells[unknowns[0]].kind == CELL_LETTER && cells[unknowns[1]].kind == CELL_LETTER)
        say(telling, ". %C and %C are different digits", unknowns[0], unknowns[1]);
}

void tell_column(Telling *telling, const Column *column) {
    if (borrows(column->sum))
        say_subtraction(telling, column->sum, column->site);
    else
        say_addition(telling, column->sum, column->site);
    say_reminders(telling, column);
    if (column->uses_taken)
        say_taken(telling, column);
    if (column->pairing)
        say_pairing(telling, column);
    bool said = say_findings(telling);
    if (!telling->after->contradiction)
        say_carries_found(telling, column, said);
}
