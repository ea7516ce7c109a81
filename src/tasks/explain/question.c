/* The way to a question's answer: from the solution, or without solving where that is shorter. */
#include "tasks/explain/linear.h"
#include "tasks/explain/story.h"

#include <stdlib.h>

static void add_answer_step(Story *story, Telling *telling) {
    add_step(story, (dpz_step){.rule = "answer"}, telling);
}

/* The question as a multiple of the row and a rest, if it is one. */
static bool say_multiple(Telling *telling, const Facts *facts, const Linear *row) {
    const Equation *question = telling->puzzle->question;
    Linear asked = {0};
    int first = next_unknown(row, 0);
    if (first == MOST_COLLECTED || !add_to_linear(facts, question->root->first, 1, &asked))
        return false;
    int64_t times = asked.weights[first] / row->weights[first];
    Linear rest = combined(1, &asked, -times, row);
    if (count_unknowns(&rest) || times < 1)
        return false;
    say_place_values(telling, facts, question);
    Value sides[] = {left_side(telling, row, NULL), as_number(row->total)};
    for (int i = 0; i < 2; i++) {
        if (times > 1)
            sides[i] = operation(telling, as_number(times), 'x',
                                 i ? sides[i] : WORDS(telling, MSG_BRACKETS, sides[i]));
        if (asked.total)
            sides[i] = operation(telling, sides[i], asked.total < 0 ? '+' : '-',
                                 as_number(asked.total < 0 ? -asked.total : asked.total));
    }
    Value answer = amount_value(telling, (Fraction){-rest.total, 1});
    if (times > 1 || asked.total)
        answer = operation(telling, operation(telling, sides[0], '=', sides[1]), '=', answer);
    Value name = shown_part(telling, facts, question->root->first, 0);
    if (!is_same_value(name, sides[0]) || times > 1 || asked.total)
        SAY(telling, MSG_PART_IS, name, answer);
    return true;
}

/* From one equation, or from all of them added up. */
static bool tell_by_collecting(Story *story, Telling *telling, const Facts *facts) {
    const Puzzle *puzzle = telling->puzzle;
    for (int chosen = 0; chosen <= puzzle->equation_count; chosen++) {
        bool takes_all = chosen == puzzle->equation_count, is_linear = true;
        Linear sum = {0}, row;
        telling->sentences = list_of(MSG_AND);
        if (!takes_all)
            say_look_at(telling, &puzzle->equations[chosen]);
        for (int i = 0; i < puzzle->equation_count && is_linear; i++)
            if ((takes_all || i == chosen) &&
                (is_linear = collect(facts, &puzzle->equations[i], &row, telling)))
                sum = combined(1, &sum, 1, &row);
        if (takes_all && is_linear) {
            SAY(telling, MSG_ADD_ALL_EQUATIONS, linear_value(telling, &sum));
            simplify(&sum, telling);
        }
        if (is_linear && say_multiple(telling, facts, &sum)) {
            add_answer_step(story, telling);
            return true;
        }
    }
    return false;
}

static int longest_addend(const Constraint *sum) {
    int longest = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++)
        longest = larger(longest, addend->sign > 0 ? addend->part.cells.length : 0);
    return longest;
}

/* Returns what the column's blanks add up to and moves the carry on, or NONE if that is open. */
static int tell_blanks_of_column(Telling *telling, int column, int *carry) {
    const Constraint *sum = telling->constraint;
    const Facts *facts = telling->before;
    Number total = sum->addends[sum->result].part.cells;
    Value formula = formula_of('+');
    int shown_sum = *carry, least = 0, most = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        if (addend->sign < 0 || column >= addend->part.cells.length)
            continue;
        Number cell = {cell_at(addend->part.cells, column), 1};
        append(telling, &formula, shown(telling, cell));
        *(is_known(facts, cell) ? &shown_sum : &least) += least_digit(facts->digits[cell.first]);
        most += is_known(facts, cell) ? 0 : greatest_digit(facts->digits[cell.first]);
    }
    if (*carry)
        append(telling, &formula,
               WORDS(telling, MSG_CARRIED, carry_value(telling, (Interval){*carry, *carry})));
    bool is_last = column == longest_addend(sum) - 1;
    Number below = {is_last ? total.first : cell_at(total, column),
                    is_last ? total.length - column : 1};
    int wanted = (int)amount_of_number(facts, below).top, blanks = wanted - shown_sum;
    while (!is_last && blanks < least)
        blanks += 10;
    if (blanks < least || blanks > most || (!is_last && blanks + 10 <= most))
        return NONE;
    *carry = (shown_sum + blanks) / 10;
    SAY(telling, is_last ? MSG_COLUMN_MAKES : MSG_COLUMN_ENDS_IN, column_name(telling, column),
        formula, shown(telling, below));
    if (most)
        SAY(telling, is_last ? MSG_BOXES_MAKE : MSG_BOXES_CAN_ONLY_MAKE, as_number(blanks),
            as_number(least), as_number(most));
    if (!is_last)
        SAY(telling, MSG_NOTE_THAT,
            WORDS(telling, *carry ? MSG_CARRY_IS : MSG_NO_CARRY, column_name(telling, column + 1),
                  carry_value(telling, (Interval){*carry, *carry})));
    return blanks;
}

/* In a sum whose total is shown, the carries may settle what the blanks of each column make. */
static bool tell_by_carries(Story *story, Telling *telling) {
    const Network *network = telling->before->network;
    const Puzzle *puzzle = network->puzzle;
    const Constraint *sum = telling->constraint =
        &network->constraints.items[network->constraints.count - 1];
    if (puzzle->equation_count > 1 || sum->kind != CONSTRAINT_SUM || sum->subtracts ||
        sum->places || sum->result == NONE || puzzle->symbol_count || puzzle->box_width)
        return false;
    Number total = sum->addends[sum->result].part.cells;
    Value parts = formula_of('+');
    int carry = 0, all = 0, width = longest_addend(sum);
    if (!amount_of_number(telling->before, total).bottom || total.length < width ||
        total.length > width + 2)
        return false;
    for (int column = 0; column < width; column++) {
        int blanks = tell_blanks_of_column(telling, column, &carry);
        if (blanks == NONE)
            return false;
        all += blanks;
        append(telling, &parts, as_number(blanks));
        add_answer_step(story, telling);
    }
    SAY(telling, MSG_ALL_BOXES_MAKE, operation(telling, parts, '=', as_number(all)));
    add_answer_step(story, telling);
    return true;
}

static void tell_from_solution(Story *story, Telling *telling, Scratchpad *scratchpad) {
    const Puzzle *puzzle = telling->puzzle;
    const Expr *asked = puzzle->question->root->first;
    Value open = shown_part(telling, &scratchpad->facts, asked, 0), blanks = formula_of('+');
    Facts solved = scratchpad->facts;
    int all = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        scratchpad->digits[cell] = only(story->deducer.solution[cell]);
        all += is_blank(puzzle->cells[cell]) ? story->deducer.solution[cell] : 0;
        if (is_blank(puzzle->cells[cell]))
            append(telling, &blanks, as_number(story->deducer.solution[cell]));
    }
    Scratchpad filled;
    scratchpad_from(&filled, &solved);
    if (asked->sign == SIGN_BLANKS && blanks.number > 1 && !puzzle->box_width)
        SAY(telling, MSG_ALL_BOXES_MAKE, operation(telling, blanks, '=', as_number(all)));
    else if (asked->kind != EXPR_NUMBER && amount_of(&filled.facts, asked).bottom)
        SAY(telling, MSG_PART_IS, open, worked_part(telling, &filled.facts, asked));
    if (telling->sentences.number)
        add_answer_step(story, telling);
}

void tell_answer(Story *story, dpz_verdict verdict) {
    Network *network = &story->deducer.network;
    const Puzzle *puzzle = network->puzzle;

    Scratchpad start;
    bool reads[MOST_REARRANGED_CELLS];
    facts_start(&story->deducer.facts, puzzle);
    scratchpad_from(&start, &story->deducer.facts);
    Telling telling = {puzzle,
                       &start.facts,
                       &start.facts,
                       network->constraints.items,
                       &network->arena,
                       .reads = reads,
                       .sentences = list_of(MSG_AND)};
    if (verdict == DPZ_UNIQUE)
        tell_from_solution(story, &telling, &start);
    scratchpad_from(&start, &story->deducer.facts);
    ToldSteps solving = story->steps;
    story->steps = (ToldSteps){0};
    bool is_direct = !puzzle->entered && (puzzle->question->root->first->sign == SIGN_BLANKS
                                              ? tell_by_carries(story, &telling)
                                              : tell_by_collecting(story, &telling, &start.facts));
    if (is_direct && verdict == DPZ_UNIQUE) {
        story->is_direct = keep_cheaper(story, solving);
        return;
    }
    free(is_direct ? solving.items : story->steps.items);
    story->steps = is_direct ? story->steps : solving;
    story->is_direct = is_direct || !solving.count;
    if (story->steps.count)
        return;
    telling.sentences = list_of(MSG_AND);
    SAY(&telling, MSG_SEARCH);
    add_step(story, (dpz_step){.rule = "search"}, &telling);
}
