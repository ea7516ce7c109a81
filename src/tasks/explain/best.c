/* The way to a largest or smallest number: from its first digit on, each better digit is shown to
 * fail, and then the best that is left is taken. */
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"
#include "tasks/solve/answers.h"

#include <stdlib.h>

static Number asked_number(const Puzzle *puzzle) {
    const Expr *asked = puzzle->question->root->first;
    return asked->kind != EXPR_NUMBER   ? (Number){0}
           : asked->sign == SIGN_NUMBER ? nth_number(puzzle, asked->ordinal)
                                        : asked->cells;
}

/* Of the asked number, as a cell of the equations; or NONE. */
static int first_open_cell(const Facts *facts) {
    const Puzzle *puzzle = facts->network->puzzle;
    Number asked = asked_number(puzzle);
    for (int at = asked.first; at < asked.first + asked.length; at++) {
        int cell = at < puzzle->cell_count ? at
                   : puzzle->cells[at].kind == CELL_LETTER
                       ? cell_of_symbol(puzzle, puzzle->cells[at].symbol)
                       : NONE;
        if (cell != NONE && !is_single(facts->digits[cell]))
            return cell;
    }
    return NONE;
}

static void apply(Facts *facts, const Constraint *constraint, int direction) {
    (void)constraint;
    int cell = first_open_cell(facts);
    if (cell != NONE)
        narrow_cell(facts, cell,
                    only((direction > 0 ? greatest_digit : least_digit)(facts->digits[cell])));
}

static void tell(Telling *telling, const Constraint *constraint, int direction) {
    (void)constraint;

    SAY(telling, direction > 0 ? MSG_TAKE_LARGEST : MSG_TAKE_SMALLEST,

        cell_name(telling, first_open_cell(telling->before)));
}

/* Taking the best digit loses solutions, so it is not in the table. */
static const Rule best_digit_rule = {"best-digit", 1,    CONSTRAINT_RULES, NULL,
                                     apply,        tell, SITES_PLAIN};

/* Deduces up to `level` between the choices. False if some better digit does not visibly fail. */
static bool follow_to_best(Deducer *deducer, int level) {
    Facts *facts = &deducer->facts;
    int direction = direction_of(facts->network->puzzle);
    deducer->rules = list_rules(FOR_DIGITS);
    deducer->steps.count = 0;
    facts_start(facts, facts->network->puzzle);
    deduce(deducer, level);
    for (int cell; (cell = first_open_cell(facts)) != NONE; deduce(deducer, level)) {
        int best = deducer->solution[cell];
        Digits better = facts->digits[cell] & ~(direction > 0 ? digits_between(0, best)
                                                              : digits_between(best, MOST_RADIX));
        if (deducer->budget->spent || (better && !rule_out(deducer, cell, better)))
            return false;
        if (!better && !LIST_PUSH(&deducer->steps,
                                  ((Step){STEP_RULE, &best_digit_rule, 0, direction, 1, false})))
            return budget_fail(deducer->budget);
        if (!better)
            apply(facts, NULL, direction);
    }
    return true;
}

static void tell_best_digits(Story *story, int level, dpz_result *result) {
    Deducer *deducer = &story->deducer;
    const Puzzle *puzzle = deducer->network.puzzle;
    if (!follow_to_best(deducer, level))
        return;
    /* Only the asked number's digits need a reason. */
    Facts *goal = &deducer->facts;
    facts_start(goal, puzzle);
    for (int cell; (cell = first_open_cell(goal)) != NONE;)
        narrow_cell(goal, cell, only(deducer->solution[cell]));
    facts_start(&deducer->scratch, puzzle);
    prune_steps(deducer, 0, &deducer->scratch, goal, true);
    ToldSteps earlier = story->steps;
    story->steps = (ToldSteps){0};
    tell_story(story, &(Path){deducer, .verdict = DPZ_UNIQUE}, result);
    if (earlier.count)
        keep_cheaper(story, earlier);
}

void tell_best(Story *story, dpz_result *result) {
    Deducer *deducer = &story->deducer;
    const Puzzle *puzzle = deducer->network.puzzle;
    if (puzzle->entered || !has_one_answer(puzzle, NULL, deducer->solution, result))
        return;
    free(story->steps.items);
    story->steps = (ToldSteps){0};
    bool has_digits =
        asked_number(puzzle).length && !puzzle->box_width && !asks_for_own_cells(puzzle);
    for (int level = 1;
         has_digits && level <= LEVEL_CASES && !(level == LEVEL_CASES && story->steps.count);
         level++)
        tell_best_digits(story, level, result);
    Facts *solved = &deducer->facts;
    facts_start(solved, puzzle);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        solved->digits[cell] = only(deducer->solution[cell]);
    Telling telling = {puzzle,
                       solved,
                       solved,
                       deducer->network.constraints.items,
                       &deducer->network.arena,
                       .reads = (bool[MOST_REARRANGED_CELLS]){0},
                       .sentences = list_of(MSG_AND)};
    bool is_argued = story->steps.count || (asks_for_own_cells(puzzle) && say_best_cards(&telling));
    if (!is_argued)
        SAY(&telling, MSG_SEARCH);
    if (!asks_for_own_cells(puzzle))
        SAY(&telling, MSG_CAN_BE_DONE, shown_equation(&telling, solved, puzzle->equations));
    add_step(story, (dpz_step){is_argued ? "answer" : "search", .fill = fill_of(solved, result)},
             &telling);
    story->is_direct = true;
}
