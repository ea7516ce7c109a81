#include "tasks/explain/findings.h"

enum { MOST_LISTED_DIGITS = 3 }; /* of a run, and of those that a cell cannot hold */

static bool is_lettered(const Telling *telling, int cell) {
    return telling->before->network->puzzle->cells[cell].kind == CELL_LETTER;
}

static bool is_run_of_digits(const Telling *telling, Digits digits) {
    return digits == digits_between(least_digit(digits), greatest_digit(digits)) &&
           digit_count(digits) + 1 < telling->puzzle->rules.radix;
}

Value digits_in_words(Telling *telling, Digits digits) {
    return is_run_of_digits(telling, digits) && digit_count(digits) > MOST_LISTED_DIGITS
               ? WORDS(telling, MSG_DIGIT_RANGE, as_number(least_digit(digits)),
                       as_number(greatest_digit(digits)))
               : digit_list(telling, digits, MSG_OR);
}

static Value digits_clause(Telling *telling, int cell, Digits digits) {
    const Network *network = telling->before->network;
    Part number = {.cells = network->quantities[network->quantity_of[cell]].cells};

    Digits missing = digits_of_base(network->puzzle->rules.radix) & ~digits;
    if (!is_run_of_digits(telling, digits) && digit_count(missing) <= MOST_LISTED_DIGITS &&
        digit_count(missing) < digit_count(digits) && !is_single(digits))
        return WORDS(telling, MSG_IS_NOT, cell_name(telling, cell),
                     digit_list(telling, missing, MSG_OR));
    Value values = digits_in_words(telling, digits);
    bool is_plain = number.cells.length > 1 && !is_lettered(telling, cell);
    if (is_plain && cell == cell_at(number.cells, 0))
        return WORDS(telling, MSG_ENDS_IN, part_name(telling, number), values);
    if (is_plain && cell == number.cells.first)
        return WORDS(telling, MSG_STARTS_WITH, part_name(telling, number), values);
    return WORDS(telling, MSG_IS, cell_name(telling, cell), values);
}

Value carry_value(Telling *telling, Interval carry) {
    if (carry.least + 1 < carry.most)
        return WORDS(telling, MSG_RANGE, as_number(carry.least), as_number(carry.most));
    Value values = list_of(MSG_OR);
    for (int64_t value = carry.least; value <= carry.most; value++)
        append(telling, &values, as_number(value));
    return values;
}

static Value carry_clause(Telling *telling, int column, Interval carry) {
    if (borrows(telling->constraint))
        return WORDS(telling, carry.most ? MSG_BORROWS : MSG_DOES_NOT_BORROW,
                     column_name(telling, column - 1));
    if (!carry.least && !carry.most)
        return WORDS(telling, MSG_NO_CARRY, column_name(telling, column));
    return WORDS(telling, MSG_CARRY_IS, column_name(telling, column), carry_value(telling, carry));
}

static Value clause_of(Telling *telling, Fact fact) {
    if (fact.kind == FACT_DIGITS)
        return digits_clause(telling, fact.index, fact.digits);
    if (fact.kind == FACT_CARRY)
        return carry_clause(telling, fact.index - telling->constraint->first_carry, fact.bounds);
    Part number = {.cells = telling->before->network->quantities[fact.index].cells};
    /* A limit is on the digits alone, which a step that keeps the points must say. */
    Value name = part_name(telling, number);
    if (places_in(telling, number.cells))
        name = WORDS(telling, MSG_WITHOUT_POINT, name);
    return fact.kind == FACT_LEAST
               ? WORDS(telling, MSG_AT_LEAST, name, as_number(fact.bounds.least))
               : WORDS(telling, MSG_AT_MOST, name, as_number(fact.bounds.most));
}

/* How much of a sentence a value takes up: about one for each word. */
static int weight_of(Value value) {
    enum { WORDS_IN_A_PHRASE = 2 };
    int weight = value.kind == VALUE_PHRASE ? WORDS_IN_A_PHRASE : value.kind != VALUE_FORMULA;
    for (const Value *item = value.items; item && item->kind != VALUE_END; item++)
        weight += weight_of(*item);
    return weight;
}

void say_clauses(Telling *telling, Message first, Value clauses) {
    enum { FULL_SENTENCE = 21 };
    for (int i = 0; i < clauses.number;) {
        const Value *next = clauses.items + i;
        int count = 1, weight = weight_of(*next);
        while (count < 3 && i + count < clauses.number &&
               (weight += weight_of(next[count])) <= FULL_SENTENCE)
            count++;
        SAY(telling, i ? MSG_ALSO : first,
            count == 1   ? next[0]
            : count == 2 ? WORDS(telling, MSG_TWO_CLAUSES, next[0], next[1])
                         : WORDS(telling, MSG_THREE_CLAUSES, next[0], next[1], next[2]));
        i += count;
    }
}

void say_taken(Telling *telling, Digits taken) {
    if (taken & ~telling->taken)
        SAY(telling, MSG_TAKEN, digit_list(telling, taken & ~telling->taken, MSG_AND));
    telling->taken |= taken;
}

void say_ways(Telling *telling, Value ways) {
    enum { WAYS_IN_A_SENTENCE = 2 };
    if (!ways.number) {
        SAY(telling, MSG_NO_WAY);
        return;
    }
    if (ways.number <= WAYS_IN_A_SENTENCE) {
        SAY(telling, ways.number == 1 ? MSG_ONLY_WAY : MSG_ONLY_WAYS, ways);
        return;
    }
    SAY(telling, MSG_COUNTED_WAYS, as_number(ways.number));
    for (int i = 0; i < ways.number; i++)
        SAY(telling, MSG_WAY, ways.items[i]);
}

void say_trials(Telling *telling, Value misfits, Value ways) {
    enum { MOST_WRITTEN = 50, IN_A_SENTENCE = 3 };
    telling->unshown_trials += misfits.number > MOST_WRITTEN ? (int)misfits.number : 0;
    for (int i = 0; misfits.number <= MOST_WRITTEN && i < misfits.number;) {
        Value some = list_of(MSG_AND);
        while (i < misfits.number && some.number < IN_A_SENTENCE)
            append(telling, &some, misfits.items[i++]);
        SAY(telling, MSG_RULE_OUT, some);
    }
    say_ways(telling, ways);
}

void say_product(Telling *telling, const Constraint *times) {
    const Equation *equation = equation_with(telling->before->network, times->z);
    if (times->y.kind != PART_DIGIT && equation->form == FORM_PRODUCT)
        return;
    Value z = part_name(telling, times->z), x = part_name(telling, times->x),
          y = part_name(telling, times->y);
    if (times->rest.cells.length)
        SAY(telling, MSG_IS_PRODUCT_PLUS, z, x, y, part_name(telling, times->rest));
    else
        SAY(telling, MSG_IS_PRODUCT, z, x, y);
}

void say_operation(Telling *telling, const Constraint *sum) {
    const Network *network = telling->before->network;
    const Equation *equation = equation_with(network, sum->addends->part);
    if (borrows(sum) && (equation->working || sum->result || needs_its_number(network, equation)))
        SAY(telling, MSG_TAKE_FROM, part_name(telling, sum->addends[sum->result == 0].part),
            part_name(telling, sum->addends[sum->result].part));
    else if (equation->form == FORM_QUOTIENT)
        SAY(telling, MSG_WRITTEN_AGAIN, part_name(telling, sum->addends[0].part),
            part_name(telling, sum->addends[1].part));
    else if (equation->working)
        SAY(telling, MSG_ADD_THE_ROWS);
    else if (needs_its_number(network, equation))
        SAY(telling, MSG_LOOK_AT_EQUATION, equation_name(telling, equation));
}

void say_cards(Telling *telling) {
    const Puzzle *puzzle = telling->before->network->puzzle;
    Value cards = list_of(MSG_AND);
    for (int digit = 0; digit < puzzle->rules.radix; digit++)
        for (int copy = 0; copy < puzzle->rules.cards.copies[digit]; copy++)
            append(telling, &cards, as_number(digit));
    if (cards.number)
        SAY(telling, MSG_CARD_RULE, cards);
}

void say_shifts(Telling *telling, const Constraint *sum) {
    Value clauses = list_of(MSG_AND);
    for (int i = 0; i < sum->addend_count && !sum->places; i++)
        if (sum->addends[i].shift)
            append(telling, &clauses,
                   WORDS(telling, MSG_COUNTS_TIMES, part_name(telling, sum->addends[i].part),
                         wide_value(telling, wide_power(sum->addends[i].shift), 0)));
    say_clauses(telling, MSG_BY_PLACE, clauses);
}

/* A column says its own carry, but that is too late for another column that is told first. */
static bool is_said_by_column(const Network *network, const Step *step, const Fact *fact) {
    return is_carry_in(network, step, fact) && step->rule != &two_columns_rule;
}

/* The reader sees that much from the cell's own letter. */
static bool repeats_class(const Puzzle *puzzle, Fact fact) {
    if (fact.kind != FACT_DIGITS || puzzle->cells[fact.index].kind != CELL_CLASS)
        return false;
    return fact.digits == puzzle->symbols[puzzle->cells[fact.index].symbol].class_digits;
}

/* Whether the step leaves one of these digits to a cell that it narrows or recalls, though it is
 * taken. */
static bool keeps_taken_digit(const Telling *telling, Digits taken) {
    const Facts *before = telling->before, *after = telling->after;
    for (int cell = 0; taken && cell < before->network->puzzle->cell_count; cell++)
        if ((after->digits[cell] != before->digits[cell] || telling->reads[cell]) &&
            after->digits[cell] & taken & taken_from(before, cell))
            return true;
    return false;
}

/* A step that heeds a taken digit for only some cells must not say that none can have it. */
static void say_taken_premises(Telling *telling, const FactList *premises) {
    const Fact *facts = premises->list.items;
    Digits taken = 0;
    for (int i = 0; i < premises->list.count; i++)
        taken |= facts[i].kind == FACT_TAKEN ? facts[i].digits : 0;
    if (!keeps_taken_digit(telling, taken)) {
        say_taken(telling, taken);
        return;
    }
    for (int i = 0; i < premises->list.count; i++)
        if (facts[i].kind == FACT_TAKEN)
            SAY(telling, MSG_TAKEN_FROM, cell_name(telling, facts[i].index),
                digit_list(telling, facts[i].digits, MSG_OR));
}

void say_premises(Telling *telling, const Step *step, const FactList *premises) {
    const Network *network = telling->before->network;
    Value clauses = list_of(MSG_AND);
    if (telling->constraint->without_points)
        SAY(telling, MSG_LEAVE_OUT_POINTS);
    for (int i = 0; i < premises->list.count; i++) {
        Fact fact = premises->list.items[i];
        if (fact.kind != FACT_TAKEN && !is_said_by_column(network, step, &fact) &&
            !repeats_class(network->puzzle, fact))
            append(telling, &clauses, clause_of(telling, fact));
        if (fact.kind != FACT_CARRY)
            mark_read(telling, fact.kind < FACT_CARRY ? network->quantities[fact.index].cells
                                                      : (Number){fact.index, 1});
    }
    say_clauses(telling, MSG_WE_KNOW, clauses);
    say_taken_premises(telling, premises);
}

typedef bool IsSaid(const Telling *telling, Fact fact, Number cells);

static void drop_findings(Telling *telling, IsSaid *is_said, Number cells) {
    FactList *findings = telling->findings;
    int kept_count = 0;
    for (int i = 0; i < findings->list.count; i++)
        if (!is_said(telling, findings->list.items[i], cells))
            findings->list.items[kept_count++] = findings->list.items[i];
    findings->list.count = kept_count;
}

static bool is_blank_among(const Telling *telling, Fact fact, Number cells) {
    if (fact.kind != FACT_DIGITS || is_lettered(telling, fact.index))
        return false;
    int twin = fact.index; /* a lettered box may stand in several places */
    while (twin < cells.first || twin >= cells.first + cells.length)
        if ((twin = telling->before->network->twin[twin]) == fact.index)
            return false;
    return true;
}

static bool is_cell_among(const Telling *telling, Fact fact, Number cells) {
    const Cell *typed = telling->before->network->puzzle->cells;
    bool found = is_blank_among(telling, fact, cells);
    for (int i = 0; fact.kind == FACT_DIGITS && i < cells.length && !found; i++)
        found = is_same_letter(typed[fact.index], typed[cells.first + i]);
    return found;
}

static bool is_limit_on(const Telling *telling, Fact fact, Number cells) {
    return fact.kind < FACT_CARRY &&
           fact.index == telling->before->network->quantity_of[cells.first];
}

void mark_said(Telling *telling, Number cells, bool letters_too) {
    drop_findings(telling, letters_too ? is_cell_among : is_blank_among, cells);
}

void mark_limits_said(Telling *telling, Part part) {
    drop_findings(telling, is_limit_on, part.cells);
}

/* Several blanks of a number, or its last, are best told by showing the number. */
static bool is_shown_whole(const Telling *telling, Number number) {
    int filled = 0;
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        filled += !is_lettered(telling, cell) && is_single(telling->after->digits[cell]) &&
                  !is_single(telling->before->digits[cell]);
    return filled > 1 || is_known(telling->after, number);
}

static void add_cell_findings(Telling *telling, bool known, Value *clauses) {
    const Network *network = telling->before->network;
    for (int i = 0, last_shown = NONE; i < telling->findings->list.count; i++) {
        Fact fact = telling->findings->list.items[i];
        if (fact.kind != FACT_DIGITS || is_single(fact.digits) != known)
            continue;
        Part number = {.cells = network->quantities[network->quantity_of[fact.index]].cells};
        if (!known || is_lettered(telling, fact.index) || !is_shown_whole(telling, number.cells)) {
            append(telling, clauses, clause_of(telling, fact));
        } else if (last_shown != number.cells.first) {
            last_shown = number.cells.first;
            append(telling, clauses,
                   WORDS(telling, MSG_NUMBER_IS, part_name(telling, number),
                         shown_in(telling, telling->after, number.cells, 0)));
        }
    }
}

void say_conclusion(Telling *telling) {
    if (telling->after->contradiction) {
        SAY(telling, MSG_IMPOSSIBLE);
        return;
    }
    Value clauses = list_of(MSG_AND);
    add_cell_findings(telling, true, &clauses);
    add_cell_findings(telling, false, &clauses);
    for (int i = 0; i < telling->findings->list.count; i++)
        if (telling->findings->list.items[i].kind != FACT_DIGITS)
            append(telling, &clauses, clause_of(telling, telling->findings->list.items[i]));
    say_clauses(telling, telling->has_concluded ? MSG_THAT_MEANS : MSG_SO, clauses);
}
