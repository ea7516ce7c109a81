/* Puts a column into words, with carrying or borrowing as at school. */
#include "tasks/explain/column.h"

enum { MOST_SPOKEN_ADDENDS = 13, MOST_SPOKEN_WAYS = 4 };

static int radix_of(const Telling *telling) {
    return telling->before->network->puzzle->rules.radix;
}

/* The cells on one side of the column, of which there are at most twice the addends. NONE stands
 * for an addend that has none there, and for a letter that has cancelled. */
static int cell_on_side(const Telling *telling, const Column *column, int sign, int index) {
    const Addend *addend = &column->sum->addends[index % column->sum->addend_count];
    int site = index < column->sum->addend_count ? column->site : column->other;
    int cell = site != NONE && addend->sign == sign ? cell_in_column(addend, site) : NONE;
    return cell == NONE || is_single(telling->before->digits[cell]) ||
                   place_in_tally(telling->before, column, cell) < column->tally.count
               ? cell
               : NONE;
}

static void add_side(Telling *telling, const Column *column, int sign, Value *formula) {
    for (int i = 0; i < 2 * column->sum->addend_count; i++) {
        int cell = cell_on_side(telling, column, sign, i);
        if (cell != NONE)
            append(telling, formula, shown(telling, (Number){cell, 1}));
    }
}

static Value or_zero(Value formula) {
    return formula.number ? formula : as_number(0);
}

/* The three numbers of a subtraction. */
typedef enum { TOP, TAKEN, LEFT } Role;

static int cell_of(const Constraint *sum, int site, Role role) {
    int index = role == TOP        ? sum->result
                : role == TAKEN    ? sum->result == 0
                : sum->result == 2 ? 1
                                   : 2;
    return index < sum->addend_count ? cell_in_column(&sum->addends[index], site) : NONE;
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
    Value formula = formula_of('+');
    int64_t total = column->ways[way].in;
    for (int i = 0; i < 2 * column->sum->addend_count; i++) {
        int cell = cell_on_side(telling, column, 1, i);
        total += digit_in_way(telling, column, way, cell);
        if (cell != NONE)
            append(telling, &formula, as_number(digit_in_way(telling, column, way, cell)));
    }
    if (column->ways[way].in || formula.number == 1)
        append(telling, &formula, as_number(column->ways[way].in));
    return operation(telling, or_zero(formula), '=', as_number(total));
}

static Value ways_of(Telling *telling, const Column *column) {
    Value ways = list_of(MSG_AND);
    for (int way = 0; way < column->tally.ways; way++)
        append(telling, &ways,
               (borrows(column->sum) && column->other == NONE ? subtraction_way : addition_way)(
                   telling, column, way));
    return ways;
}

/* How small and how large the digits above the line, and the carry, can make the column. */
static Interval reach_of(const Telling *telling, const Column *column, bool heeds_letters) {
    const Facts *facts = telling->before;
    Column above = {.tally.count = 0};
    for (int i = 0; i < column->sum->addend_count; i++)
        if (cell_on_side(telling, column, 1, i) != NONE)
            add_to_column(facts, cell_on_side(telling, column, 1, i), 1, &above);
    Tally *tally = &above.tally;
    Interval reach = {INT64_MAX, INT64_MIN};
    tally_first(tally, facts, tally->count);
    do {
        int total = above.known_total;
        bool is_allowed = tally_allows(tally, facts, tally->count);
        for (int i = 0; i < tally->count; i++) {
            total += above.weights[i] * tally->digits[i];
            is_allowed &=
                !has_digit(telling->taken & taken_from(facts, tally->cells[i]), tally->digits[i]);
        }
        if (is_allowed || !heeds_letters)
            widen(&reach, total);
    } while (tally_next(tally, facts, tally->count));
    return (Interval){reach.least + column->carries[0].least, reach.most + column->carries[0].most};
}

static int cell_below(const Column *column) {
    const Constraint *sum = column->sum;
    return borrows(sum)          ? cell_of(sum, column->site, LEFT)
           : sum->result == NONE ? NONE
                                 : cell_in_column(&sum->addends[sum->result], column->site);
}

static bool ends_in_blank(const Telling *telling, const Column *column) {
    return cell_below(column) != NONE && is_empty(telling, (Number){cell_below(column), 1});
}

static bool needs_only_working(const Telling *telling, const Column *column) {
    return cell_below(column) != NONE && column->tally.count == ends_in_blank(telling, column) &&
           column->tally.ways == 1 && is_fixed(column->carries[0]) && column->other == NONE;
}

static void say_addition(Telling *telling, const Column *column) {
    const Constraint *sum = column->sum;
    const Interval *carries = column->carries;
    Value top = formula_of('+'), bottom = formula_of('+'),
          name = column_name(telling, column->site);
    add_side(telling, column, 1, &top);
    if (top.number > MOST_SPOKEN_ADDENDS) {
        top = formula_of('+');
        append(telling, &top, WORDS(telling, MSG_ALL_THE_DIGITS));
    }
    if (carries[0].least || carries[0].most)
        append(telling, &top, WORDS(telling, MSG_CARRIED, carry_value(telling, carries[0])));
    if (is_fixed(carries[1]) && carries[1].least && column->other == NONE)
        append(telling, &bottom, as_number(radix_of(telling) * carries[1].least));
    add_side(telling, column, -1, &bottom);
    Message message =
        !is_fixed(carries[1]) ? (sum->result == NONE ? MSG_COLUMN_ENDS_LIKE : MSG_COLUMN_ENDS_IN)
        : top.number == 1 && sum->addend_count <= MOST_SPOKEN_ADDENDS ? MSG_COLUMN_HAS_ONLY
                                                                      : MSG_COLUMN_MAKES;
    if (column->other != NONE)
        SAY(telling, MSG_THAT_LEAVES, or_zero(top), or_zero(bottom));
    else if (needs_only_working(telling, column))
        SAY(telling, MSG_COLUMN_HAS, name,
            top.number < 2
                ? or_zero(top)
                : operation(telling, top, '=', as_number(reach_of(telling, column, false).least)));
    else if (ends_in_blank(telling, column))
        SAY(telling, MSG_COLUMN_HAS, name, or_zero(top));
    else
        SAY(telling, message, name, or_zero(top), or_zero(bottom));
}

static Value shown_or_zero(Telling *telling, int cell) {
    return cell == NONE ? as_number(0) : shown(telling, (Number){cell, 1});
}

static void say_subtraction(Telling *telling, const Column *column) {
    const Constraint *sum = column->sum;
    const Interval *carries = column->carries;
    int site = column->site;
    Value formula = formula_of('-'), top = shown_or_zero(telling, cell_of(sum, site, TOP));
    append(telling, &formula,
           carries[1].least ? operation(telling, as_number(radix_of(telling)), '+', top) : top);
    if (carries[0].least)
        append(telling, &formula, as_number(1));
    if (cell_of(sum, site, TAKEN) != NONE)
        append(telling, &formula, shown_or_zero(telling, cell_of(sum, site, TAKEN)));
    if (needs_only_working(telling, column))
        formula = subtraction_way(telling, column, 0);
    if (needs_only_working(telling, column) || ends_in_blank(telling, column))
        SAY(telling, carries[0].least ? MSG_LENT_AND_HAS : MSG_COLUMN_HAS,
            column_name(telling, site), formula);
    else
        SAY(telling, carries[0].least ? MSG_COLUMN_HAS_LENT : MSG_COLUMN_LEAVES,
            column_name(telling, site), formula, shown_or_zero(telling, cell_of(sum, site, LEFT)));
    if (!is_fixed(carries[0]))
        SAY(telling, MSG_MAY_HAVE_LENT);
}

static void say_column(Telling *telling, int site) {
    Column column;
    read_column(telling->before, telling->constraint, site, MOST_UNKNOWNS, &column);
    column.tally.ways = 0;
    if (column.tally.count <= 1)
        weigh_column(telling->before, &column);
    (borrows(telling->constraint) ? say_subtraction : say_addition)(telling, &column);
}

/* Whether the step's findings follow from no more than that the column's sum is within `reach`. */
static bool is_shown_by_size(const Telling *telling, const Column *column, Interval reach) {
    int radix = radix_of(telling),
        below = cell_in_column(&column->sum->addends[column->sum->result], column->site);
    Interval made = {INT64_MAX, INT64_MIN}, plain = reach_of(telling, column, false),
             in = column->carries[0];
    Digits endings = 0;
    for (int64_t total = reach.least; total <= reach.most; total++)
        if (has_digit(below == NONE ? only(0) : telling->before->digits[below],
                      (int)(total % radix)) &&
            total / radix >= column->carries[1].least && total / radix <= column->carries[1].most) {
            widen(&made, total);
            endings |= only((int)(total % radix));
        }
    /* Each term can be so much above its least, and so much below its most. */
    int up = (int)(made.most - plain.least), down = (int)(plain.most - made.least);
    for (int i = 0; i < telling->findings->list.count; i++) {
        Fact fact = telling->findings->list.items[i];
        Interval found = fact.index == column->sum->first_carry + column->site
                             ? (Interval){larger((int)in.least, (int)in.most - down),
                                          smaller((int)in.most, (int)in.least + up)}
                             : (Interval){made.least / radix, made.most / radix};
        if (fact.kind == FACT_CARRY &&
            (found.least < fact.bounds.least || found.most > fact.bounds.most))
            return false;
        if (fact.kind != FACT_DIGITS)
            continue;
        Digits open = telling->before->digits[fact.index];
        int weight = column->weights[place_in_tally(telling->before, column, fact.index)];
        open &= weight > 0 ? digits_between(larger(0, greatest_digit(open) - down / weight),
                                            least_digit(open) + up / weight)
                           : endings;
        if (open & ~fact.digits)
            return false;
    }
    return true;
}

/* What a person would notice in a column that has too many ways to list. */
static void say_pattern(Telling *telling, const Column *column) {
    const Cell *cells = telling->puzzle->cells;
    const int *unknowns = column->tally.cells, *weights = column->weights;
    int letters = 0, count = column->tally.count;
    for (int i = 0; i < count; i++) {
        letters += cells[unknowns[i]].kind == CELL_LETTER && !telling->puzzle->rules.equal_letters;
        if (!weights[i])
            SAY(telling, MSG_ON_BOTH_SIDES, cell_name(telling, unknowns[i]));
        else if (weights[i] == 2 && radix_of(telling) % 2 == 0 && count <= 2)
            SAY(telling, MSG_DOUBLE_IS_EVEN, cell_name(telling, unknowns[i]));
    }
    bool two_make_a_third = count == 3 && letters == 3 && weights[0] == 1 && weights[1] == 1 &&
                            weights[2] == -1 && !column->known_total && !column->carries[0].least &&
                            !column->carries[0].most;
    for (int i = 0; i < 2 && two_make_a_third; i++)
        if (has_digit(telling->before->digits[unknowns[i]] & ~column->tally.seen[i], 0))
            SAY(telling, MSG_ZERO_WOULD_REPEAT, cell_name(telling, unknowns[i]),
                cell_name(telling, unknowns[!i]), cell_name(telling, unknowns[2]));
    if (count == 2 && letters == 2 && weights[0] == -weights[1])
        SAY(telling, MSG_DIFFERENT_DIGITS, cell_name(telling, unknowns[0]),
            cell_name(telling, unknowns[1]));
}

/* False if the sizes are not reason enough. */
static bool say_size(Telling *telling, const Column *column) {
    for (int heeds_letters = 0; heeds_letters < 2 && column->sum->result != NONE; heeds_letters++) {
        Interval reach = reach_of(telling, column, heeds_letters);
        if (!is_shown_by_size(telling, column, reach) ||
            (heeds_letters && (borrows(column->sum) || telling->puzzle->rules.cards.count)))
            continue;
        if (!borrows(column->sum))
            SAY(telling, heeds_letters ? MSG_DISTINCT_SUM_LIES_BETWEEN : MSG_SUM_LIES_BETWEEN,
                as_number(reach.least), as_number(reach.most));
        else if (!is_fixed(column->carries[1]) && is_fixed(column->out))
            SAY(telling, column->out.least ? MSG_TOP_TOO_SMALL : MSG_BORROWING_TOO_MUCH,
                as_number(radix_of(telling)));
        else
            SAY(telling, MSG_TRY_THE_DIGITS);
        return true;
    }
    return false;
}

static void say_trial_is_needed(Telling *telling, const Column *column) {
    int said = (int)telling->sentences.number;
    say_pattern(telling, column);
    telling->unshown_trials += telling->sentences.number > said ? 2 : MOST_SHOWN_TRIALS;
    SAY(telling, telling->puzzle->rules.cards.count ? MSG_TRY_THE_CARDS : MSG_TRY_EVERY_DIGIT);
}

static void say_why(Telling *telling, const Column *column) {
    const Constraint *sum = column->sum;
    int ways = column->tally.ways, terms = column->carries[0].least || column->carries[0].most;
    for (int i = 0; i < sum->addend_count; i++)
        terms += cell_on_side(telling, column, 1, i) != NONE;
    Interval reach = reach_of(telling, column, false);
    bool can_list = sum->result != NONE && sum->addend_count <= MOST_SPOKEN_ADDENDS;
    bool has_few_ways = !ways || (can_list && ways <= MOST_SPOKEN_WAYS);
    bool is_plain = !borrows(sum) && is_fixed(reach);
    if (needs_only_working(telling, column) ||
        (terms < 2 && !borrows(sum) && is_fixed(column->carries[1])))
        return;
    if (!ways && is_plain)
        SAY(telling, MSG_BUT_IT_MAKES, as_number(reach.least));
    else if (can_list && is_plain)
        SAY(telling, MSG_WORKING, ways_of(telling, column).items[0]);
    else if (!has_few_ways && say_size(telling, column))
        telling->unshown_trials++;
    else if (has_few_ways || (can_list && ways <= MOST_LISTED_WAYS))
        say_ways(telling, ways_of(telling, column));
    else
        say_trial_is_needed(telling, column);
}

/* That no number starts with 0 is easy to forget. It is said if the column depends on it. */
static void say_first_digits(Telling *telling, const Column *column) {
    const Facts *facts = telling->before;
    for (int i = 0; i < column->tally.count; i++) {
        int cell = column->tally.cells[i];
        if (facts->digits[cell] != (digits_of_base(radix_of(telling)) & ANY_BUT_ZERO))
            continue;
        Column with_zero = *column;
        facts->digits[cell] |= only(0);
        weigh_column(facts, &with_zero);
        facts->digits[cell] &= ANY_BUT_ZERO;
        if (with_zero.tally.ways != column->tally.ways &&
            (column->tally.ways <= MOST_SPOKEN_WAYS || column->tally.count == 1))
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

static void say_cancelled_letters(Telling *telling, const Column *column) {
    Column own;
    Value letters = list_of(MSG_AND);
    read_column(telling->before, column->sum, column->site, MOST_UNKNOWNS, &own);
    for (int i = 0; i < own.tally.count; i++)
        if (place_in_tally(telling->before, column, own.tally.cells[i]) == column->tally.count)
            append(telling, &letters, cell_name(telling, own.tally.cells[i]));
    SAY(telling, MSG_ADD_COLUMNS, letters);
}

void tell_column(Telling *telling, const Column *column) {
    const Constraint *sum = column->sum;
    bool is_pair = column->other != NONE;
    say_cards(telling);
    say_operation(telling, sum);
    if (sum->subtracts && !borrows(sum))
        SAY(telling, MSG_MOVE_THE_MINUS);
    if (is_pair)
        say_column(telling, column->other);
    say_column(telling, column->site);
    if (is_pair && borrows(sum))
        SAY(telling, MSG_MOVE_THE_MINUS);
    if (is_pair) {
        say_cancelled_letters(telling, column);
        say_addition(telling, column);
    }
    say_first_digits(telling, column);
    if (column->uses_taken)
        say_taken_digits(telling, column);
    if (is_pair)
        say_ways(telling, ways_of(telling, column));
    else
        say_why(telling, column);
    if (radix_of(telling) != 10 && !is_fixed(column->carries[1]) && !borrows(sum))
        SAY(telling, MSG_CARRY_IS_WORTH, as_number(radix_of(telling)));
}
