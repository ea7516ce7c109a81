/* Puts a column into words, with carrying or borrowing as at school. */
#include "tasks/explain/column.h"

enum { MOST_SPOKEN_ADDENDS = 13, MOST_SPOKEN_WAYS = 4 };

static int radix_of(const Telling *telling) {
    return telling->before->paper->puzzle->rules.radix;
}

static const Bounds *carries_at(const Facts *facts, const Tie *sum, int site) {
    return facts->carries + sum->first_carry + site;
}

static bool is_fixed(Bounds bounds) {
    return bounds.least == bounds.most;
}

/* Adds the digits on one side of the column to a formula. With a pairing, its first letter is
 * replaced by the offset and its second is left out: that is what cancelling them comes to. */
static void add_side(Telling *telling, Value *formula, int site, int sign, const Pairing *pairing) {
    const Tie *sum = telling->tie;
    const Cell *cells = telling->before->paper->puzzle->cells;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = addend->sign == sign ? cell_in_column(addend, site) : NONE;
        if (cell == NONE || (pairing && is_same_letter(cells[cell], cells[pairing->second])))
            continue;
        append(telling, formula,
               pairing && is_same_letter(cells[cell], cells[pairing->first])
                   ? as_number(pairing->offset)
                   : shown(telling, (Number){cell, 1}));
    }
}

static Value or_zero(Value formula) {
    return formula.number ? formula : as_number(0);
}

static void say_addition(Telling *telling, int site, const Pairing *pairing) {
    const Tie *sum = telling->tie;
    const Bounds *carries = carries_at(telling->before, sum, site);
    Value top = formula_of('+'), bottom = formula_of('+');
    add_side(telling, &top, site, 1, pairing);
    if (top.number > MOST_SPOKEN_ADDENDS) {
        top = formula_of('+');
        append(telling, &top, WORDS(telling, MSG_ALL_THE_DIGITS));
    }
    if (carries[0].least || carries[0].most)
        append(telling, &top, WORDS(telling, MSG_CARRIED, carry_value(telling, carries[0])));
    if (is_fixed(carries[1]) && carries[1].least)
        append(telling, &bottom, as_number(radix_of(telling) * carries[1].least));
    add_side(telling, &bottom, site, -1, pairing);
    Message message =
        pairing                 ? MSG_THAT_LEAVES
        : !is_fixed(carries[1]) ? (sum->result == NONE ? MSG_COLUMN_ENDS_LIKE : MSG_COLUMN_ENDS_IN)
        : top.number == 1 && sum->addend_count <= MOST_SPOKEN_ADDENDS ? MSG_COLUMN_HAS_ONLY
                                                                      : MSG_COLUMN_MAKES;
    SAY(telling, message, column_name(telling, site), or_zero(top), or_zero(bottom));
}

/* The three numbers of a subtraction. */
typedef enum { TOP, TAKEN, LEFT } Role;

static int cell_of(const Tie *sum, int site, Role role) {
    int index = role == TOP        ? sum->result
                : role == TAKEN    ? sum->result == 0
                : sum->result == 2 ? 1
                                   : 2;
    return index < sum->addend_count ? cell_in_column(&sum->addends[index], site) : NONE;
}

static Value shown_or_zero(Telling *telling, int cell) {
    return cell == NONE ? as_number(0) : shown(telling, (Number){cell, 1});
}

static void say_subtraction(Telling *telling, int site) {
    const Tie *sum = telling->tie;
    const Bounds *carries = carries_at(telling->before, sum, site);
    Value formula = formula_of('-'), top = shown_or_zero(telling, cell_of(sum, site, TOP));
    append(telling, &formula,
           carries[1].least ? operation(telling, as_number(radix_of(telling)), '+', top) : top);
    if (carries[0].least)
        append(telling, &formula, as_number(1));
    if (cell_of(sum, site, TAKEN) != NONE)
        append(telling, &formula, shown_or_zero(telling, cell_of(sum, site, TAKEN)));
    SAY(telling, carries[0].least ? MSG_COLUMN_HAS_LENT : MSG_COLUMN_LEAVES,
        column_name(telling, site), formula, shown_or_zero(telling, cell_of(sum, site, LEFT)));
    if (!is_fixed(carries[0]))
        SAY(telling, MSG_MAY_HAVE_LENT);
}

static void say_column(Telling *telling, int site) {
    if (borrows(telling->tie))
        say_subtraction(telling, site);
    else
        say_addition(telling, site, NULL);
}

static int digit_in_way(const Telling *telling, const Column *column, int way, int cell) {
    if (cell == NONE)
        return 0;
    Digits open = telling->before->digits[cell];
    return is_single(open)
               ? least_digit(open)
               : column->ways[way].digits[place_in_tally(telling->before, column, cell)];
}

static Value subtraction_way(Telling *telling, const Column *column, int way) {
    int digits[LEFT + 1], borrowed = radix_of(telling) * (int)column->ways[way].out;
    for (Role role = TOP; role <= LEFT; role++)
        digits[role] = digit_in_way(telling, column, way, cell_of(column->sum, column->site, role));
    Value formula = formula_of('-');
    append(telling, &formula, as_number(borrowed + digits[TOP]));
    if (column->ways[way].in)
        append(telling, &formula, as_number(1));
    if (formula.number == 1 || cell_of(column->sum, column->site, TAKEN) != NONE)
        append(telling, &formula, as_number(digits[TAKEN]));
    Value worked = operation(telling, formula, '=', as_number(digits[LEFT]));
    return borrowed ? WORDS(telling, MSG_BORROWING, worked, as_number(borrowed)) : worked;
}

static Value addition_way(Telling *telling, const Column *column, int way) {
    const Tie *sum = column->sum;
    Value formula = formula_of('+');
    int64_t total = column->ways[way].in;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = addend->sign > 0 ? cell_in_column(addend, column->site) : NONE;
        total += digit_in_way(telling, column, way, cell);
        if (cell != NONE)
            append(telling, &formula, as_number(digit_in_way(telling, column, way, cell)));
    }
    if (column->ways[way].in)
        append(telling, &formula, as_number(column->ways[way].in));
    return operation(telling, or_zero(formula), '=', as_number(total));
}

static Value ways_of(Telling *telling, const Column *column) {
    Value ways = list_of(MSG_AND);
    for (int way = 0; way < column->tally.ways; way++)
        append(telling, &ways,
               (borrows(column->sum) ? subtraction_way : addition_way)(telling, column, way));
    return ways;
}

/* How small and how large the digits above the line, and the carry, can make the column. */
static Bounds reach_of(const Facts *facts, const Column *column, int *terms) {
    const Tie *sum = column->sum;
    Bounds reach = *carries_at(facts, sum, column->site);
    *terms = reach.least || reach.most;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = addend->sign > 0 ? cell_in_column(addend, column->site) : NONE;
        *terms += cell != NONE;
        reach.least += cell == NONE ? 0 : least_digit(facts->digits[cell]);
        reach.most += cell == NONE ? 0 : greatest_digit(facts->digits[cell]);
    }
    return reach;
}

/* Two letters that make a third, with nothing else. */
static bool is_plain_letter_sum(const Telling *telling, const Column *column) {
    Bounds carry = *carries_at(telling->before, column->sum, column->site);
    bool is_plain = column->own_count == 3 && !column->known_total && !carry.most && !carry.least &&
                    !telling->puzzle->rules.equal_letters;
    for (int i = 0; i < 3 && is_plain; i++)
        is_plain = column->weights[i] == (i < 2 ? 1 : -1) &&
                   telling->puzzle->cells[column->tally.cells[i]].kind == CELL_LETTER;
    return is_plain;
}

/* Whether a digit is lost from the middle of a cell's, which size cannot explain. */
static bool leaves_gaps(const Telling *telling, const Column *column) {
    for (int i = 0; i < column->own_count; i++) {
        Digits seen = column->tally.seen[i];
        if (seen != (telling->before->digits[column->tally.cells[i]] &
                     digits_between(least_digit(seen), greatest_digit(seen))))
            return true;
    }
    return false;
}

/* What a person would notice in a column that has too many ways to list. False if nothing. */
static bool say_pattern(Telling *telling, const Column *column) {
    const Cell *cells = telling->before->paper->puzzle->cells;
    const int *unknowns = column->tally.cells, *weights = column->weights;
    int said = (int)telling->sentences.number;
    for (int i = 0; i < column->own_count; i++) {
        if (!weights[i])
            SAY(telling, MSG_ON_BOTH_SIDES, cell_name(telling, unknowns[i]));
        else if (weights[i] == 2 && radix_of(telling) % 2 == 0 && column->own_count <= 2)
            SAY(telling, MSG_DOUBLE_IS_EVEN, cell_name(telling, unknowns[i]));
    }
    for (int i = 0; i < 2 && is_plain_letter_sum(telling, column); i++)
        if (has_digit(telling->before->digits[unknowns[i]] & ~column->tally.seen[i], 0))
            SAY(telling, MSG_ZERO_WOULD_REPEAT, cell_name(telling, unknowns[i]),
                cell_name(telling, unknowns[!i]), cell_name(telling, unknowns[2]));
    if (column->own_count == 2 && weights[0] == -weights[1] &&
        !telling->before->paper->puzzle->rules.equal_letters &&
        cells[unknowns[0]].kind == CELL_LETTER && cells[unknowns[1]].kind == CELL_LETTER)
        SAY(telling, MSG_DIFFERENT_DIGITS, cell_name(telling, unknowns[0]),
            cell_name(telling, unknowns[1]));
    return telling->sentences.number > said;
}

static void say_size(Telling *telling, const Column *column, Bounds reach) {
    const Bounds *carries = carries_at(telling->before, column->sum, column->site);
    telling->unshown_trials += leaves_gaps(telling, column) ? MOST_SHOWN_TRIALS : 1;
    if (telling->before->paper->puzzle->rules.cards.count)
        SAY(telling, MSG_TRY_THE_CARDS);
    else if (leaves_gaps(telling, column))
        SAY(telling, MSG_TRY_EVERY_DIGIT);
    else if (!borrows(column->sum))
        SAY(telling, MSG_SUM_LIES_BETWEEN, as_number(reach.least), as_number(reach.most));
    else if (!is_fixed(carries[1]) && is_fixed(column->out))
        SAY(telling, column->out.least ? MSG_TOP_TOO_SMALL : MSG_BORROWING_TOO_MUCH,
            as_number(radix_of(telling)));
    else
        SAY(telling, MSG_TRY_THE_DIGITS);
}

static void say_why(Telling *telling, const Column *column) {
    const Tie *sum = column->sum;
    int terms = 0, ways = column->tally.ways;
    Bounds reach = reach_of(telling->before, column, &terms);
    bool is_copy =
        terms < 2 && !borrows(sum) && is_fixed(carries_at(telling->before, sum, column->site)[1]);
    bool can_list = sum->result != NONE && sum->addend_count <= MOST_SPOKEN_ADDENDS;
    if (is_copy)
        return;
    if (!ways && is_fixed(reach) && !borrows(sum))
        SAY(telling, MSG_BUT_IT_MAKES, as_number(reach.least));
    else if (!ways)
        SAY(telling, MSG_NO_WAY);
    else if (can_list && is_fixed(reach) && !borrows(sum))
        SAY(telling, MSG_WORKING, addition_way(telling, column, 0));
    else if (can_list && ways <= MOST_SPOKEN_WAYS)
        say_ways(telling, ways_of(telling, column));
    else if (!say_pattern(telling, column))
        say_size(telling, column, reach);
}

/* That no number starts with 0 is easy to forget. It is said if the column depends on it. */
static void say_first_digits(Telling *telling, const Column *column) {
    const Facts *facts = telling->before;
    for (int i = 0; i < column->own_count; i++) {
        int cell = column->tally.cells[i];
        if (facts->digits[cell] != (digits_of_base(radix_of(telling)) & ANY_BUT_ZERO))
            continue;
        Column with_zero = *column;
        facts->digits[cell] |= only(0);
        weigh_column(facts, &with_zero);
        facts->digits[cell] &= ANY_BUT_ZERO;
        if (with_zero.tally.ways != column->tally.ways &&
            (column->tally.ways <= MOST_SPOKEN_WAYS || column->own_count == 1))
            SAY(telling, MSG_NOT_ZERO, cell_name(telling, cell));
    }
}

/* Names the digits that are taken, if the column depends on them. */
static void say_taken_digits(Telling *telling, const Column *column) {
    Column unaided = *column;
    unaided.uses_taken = false;
    weigh_column(telling->before, &unaided);
    Digits taken = 0;
    for (int i = 0; i < column->tally.count; i++)
        taken |= taken_from(telling->before, column->tally.cells[i]) & unaided.tally.seen[i];
    say_taken(telling, taken);
}

static Value pairing_value(Telling *telling, const Pairing *pairing) {
    Value first = cell_name(telling, pairing->first), second = cell_name(telling, pairing->second);
    Value offset = as_number(pairing->offset);
    return pairing->sign > 0
               ? operation(telling, first, '=', operation(telling, second, '+', offset))
               : operation(telling, operation(telling, first, '+', second), '=', offset);
}

static void tell_paired_column(Telling *telling, const Column *column) {
    const Pairing *pairing = column->pairing;
    say_column(telling, pairing->site);
    SAY(telling, MSG_THAT_GIVES, pairing_value(telling, pairing));
    say_column(telling, column->site);
    if (pairing_cancels(column)) {
        SAY(telling, MSG_DROP_OUT, pairing_value(telling, pairing),
            cell_name(telling, pairing->first), cell_name(telling, pairing->second));
        if (!borrows(column->sum) &&
            is_fixed(carries_at(telling->before, column->sum, column->site)[1]))
            say_addition(telling, column->site, pairing);
        say_taken_digits(telling, column);
        return;
    }
    Column alone = *column;
    alone.pairing = NULL;
    alone.tally.count = alone.own_count;
    weigh_column(telling->before, &alone);
    say_taken_digits(telling, &alone);
    if (alone.tally.ways && column->sum->result != NONE)
        say_ways(telling, ways_of(telling, &alone));
    say_taken_digits(telling, column);
    SAY(telling, MSG_KEEP_THE_WAYS, pairing_value(telling, pairing));
}

void tell_column(Telling *telling, const Column *column) {
    const Tie *sum = column->sum;
    say_cards(telling);
    say_operation(telling, sum);
    if (sum->subtracts && !borrows(sum))
        SAY(telling, MSG_MOVE_THE_MINUS);
    if (column->pairing) {
        tell_paired_column(telling, column);
        return;
    }
    say_column(telling, column->site);
    say_first_digits(telling, column);
    if (column->uses_taken)
        say_taken_digits(telling, column);
    say_why(telling, column);
    if (radix_of(telling) != 10 && !is_fixed(carries_at(telling->before, sum, column->site)[1]) &&
        !borrows(sum))
        SAY(telling, MSG_CARRY_IS_WORTH, as_number(radix_of(telling)));
}
