/* An equation has few ways left to fill one side, so each is worked out, and shown. */
#include "tasks/explain/amounts.h"

/* The tally has the cells that are chosen, and then those of a side that is one number. */
typedef struct {
    Tally tally;
    int chosen;
    const Expr *worked, *outcome;
    Scratchpad scratchpad;
    Value misfits, ways;
} Trials;

static bool list_cells(const Facts *facts, const Equation *equation, Trials *trials) {
    const Expr *root = equation->root;
    if (!can_be_rearranged(facts->network) || !is_equality(equation) ||
        equation->cells.length > MOST_DIGITS)
        return false;
    trials->outcome = root->first->kind == EXPR_NUMBER ? root->first : root->last;
    trials->worked = trials->outcome == root->first ? root->last : root->first;
    trials->tally.count = 0;
    tally_cells(&trials->tally, trials->worked->cells, MOST_DIGITS);
    trials->chosen = tally_cells(&trials->tally, trials->outcome->cells, MOST_DIGITS);
    if (trials->outcome->kind != EXPR_NUMBER)
        trials->chosen = trials->tally.count;
    return trials->worked->kind != EXPR_NUMBER &&
           trials->outcome->cells.length <= MOST_SIZED_DIGITS &&
           tally_choices(&trials->tally, facts, trials->chosen, MOST_SHOWN_TRIALS) <=
               MOST_SHOWN_TRIALS;
}

static bool spell_outcome(Trials *trials, Fraction value) {
    const Facts *filled = &trials->scratchpad.facts;
    if (trials->outcome->kind != EXPR_NUMBER)
        return fractions_equal(value, amount_of(filled, trials->outcome));
    int places = decimal_places(filled->network->puzzle, trials->outcome->cells);
    value = worked_out_with(value, SIGN_TIMES, (Fraction){power_of_ten(places), 1});
    if (value.bottom != 1 || value.top < 0)
        return false;
    for (int i = trials->chosen; i < trials->tally.count; i++, value.top /= 10)
        trials->tally.digits[i] = (uint8_t)(value.top % 10);
    return !value.top;
}

static Value trial_value(Telling *telling, const Trials *trials) {
    Value trial = worked_part(telling, &trials->scratchpad.facts, trials->worked);
    return trials->outcome->kind == EXPR_NUMBER
               ? trial
               : WORDS(telling, MSG_AGAINST, trial,
                       worked_part(telling, &trials->scratchpad.facts, trials->outcome));
}

/* False if one of them cannot be worked out by hand. */
static bool try_all(const Facts *facts, Trials *trials, Telling *telling) {
    Tally *tally = &trials->tally;
    const Facts *filled = &trials->scratchpad.facts;
    scratchpad_from(&trials->scratchpad, facts);
    trials->misfits = trials->ways = list_of(MSG_AND);
    tally_first(tally, facts, trials->chosen);
    do {
        for (int i = 0; i < trials->chosen; i++)
            trials->scratchpad.digits[tally->cells[i]] = only(tally->digits[i]);
        if (!tally_allows(tally, facts, trials->chosen))
            continue;
        Fraction value = amount_of(filled, trials->worked);
        if (!value.bottom ||
            (trials->outcome->kind != EXPR_NUMBER && !amount_of(filled, trials->outcome).bottom))
            return false;
        bool fits = spell_outcome(trials, value) && tally_accept(tally, facts);
        if (telling)
            append(telling, fits ? &trials->ways : &trials->misfits, trial_value(telling, trials));
    } while (tally_next(tally, facts, trials->chosen));
    return true;
}

/* A division that must be exact would need words of its own. */
static bool has_only_plain_steps(const Puzzle *puzzle, const Equation *equation) {
    return !equation_has(equation, SIGN_DIVIDE) || !divides_exactly(puzzle, equation);
}

static void apply(Facts *facts, const Constraint *constraint, int site) {
    (void)site;
    Trials trials;
    if (has_only_plain_steps(facts->network->puzzle, constraint->whole->equation) &&
        list_cells(facts, constraint->whole->equation, &trials) && try_all(facts, &trials, NULL))
        tally_conclude(&trials.tally, facts);
}

static void tell(Telling *telling, const Constraint *constraint, int site) {
    (void)site;
    Trials trials;
    if (!list_cells(telling->before, constraint->whole->equation, &trials))
        return;
    try_all(telling->before, &trials, telling);
    say_cards(telling);
    SAY(telling, MSG_TRY_WHAT_IS_LEFT,
        shown_equation(telling, telling->before, constraint->whole->equation));
    say_trials(telling, trials.misfits, trials.ways);
}

const Rule try_all_rule = {"try-each", 3, CONSTRAINT_GENERAL, NULL, apply, tell, SITES_PLAIN};
