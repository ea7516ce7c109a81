/* Arithmetic and sizes for an equation that is neither a sum nor one product. */
#include "tasks/explain/amounts.h"

enum { MOST_WAYS = 100, MOST_UNKNOWNS = 8 };
enum { CHEAP_EVALUATION = 100 }; /* in steps */

/* Tallies the unknown cells, and sets the known ones in `digits`. False unless they are few, and
 * all in one number. */
static bool read_unknowns(const Facts *facts, const Equation *equation, Tally *tally,
                          uint8_t *digits) {
    int numbers = 0;
    tally->count = tally->ways = 0;
    for (const Number *number = equation->numbers;
         number < equation->numbers + equation->number_count; number++) {
        numbers += !is_known(facts, *number);
        for (int cell = cell_at(*number, 0); cell >= number->first; cell--) {
            digits[cell] = (uint8_t)least_digit(facts->digits[cell]);
            if (!is_single(facts->digits[cell]) &&
                tally_cells(tally, (Number){cell, 1}, 1) == MOST_UNKNOWNS)
                return false;
        }
    }
    return numbers <= 1;
}

static void apply_known(Facts *facts, const Constraint *constraint, int site) {
    (void)site;
    /* Large powers take long to work out. */
    uint64_t cost = 1 + exact_cost(constraint->whole->exact) / CHEAP_EVALUATION;
    int most_ways = (int)(100 * MOST_WAYS / (cost * cost));
    uint8_t digits[MOST_CELLS];
    Tally tally;
    if (!read_unknowns(facts, constraint->whole->equation, &tally, digits) ||
        tally_choices(&tally, facts, tally.count, most_ways) > most_ways)
        return;
    tally_first(&tally, facts, tally.count);
    do {
        for (int i = 0; i < tally.count; i++)
            digits[tally.cells[i]] = tally.digits[i];
        if (exact_truth(constraint->whole->exact, digits) != TRUTH_FALSE)
            tally_accept(&tally, facts);
    } while (tally_next(&tally, facts, tally.count));
    tally_conclude(&tally, facts);
}

/* The step gives only the outcome, so the reader has each way to try. */
static void leave_trials_to_reader(Telling *telling, const Constraint *constraint) {
    Tally tally;
    read_unknowns(telling->before, constraint->whole->equation, &tally, (uint8_t[MOST_CELLS]){0});
    telling->unshown_trials += tally_choices(&tally, telling->before, tally.count, MOST_WAYS) - 1;
}

static void tell_known(Telling *telling, const Constraint *constraint, int site) {
    (void)site;
    const Equation *equation = constraint->whole->equation;
    Value open = shown_equation(telling, telling->before, equation);
    SAY(telling, is_known(telling->before, equation->cells) ? MSG_CHECK_WHOLE : MSG_SOLVE_WHOLE,
        open);
    leave_trials_to_reader(telling, constraint);
    say_cards(telling);
    if (telling->after->contradiction && !is_known(telling->before, equation->cells))
        SAY(telling, MSG_NO_WAY);
    else if (!telling->after->contradiction && is_known(telling->after, equation->cells) &&
             open.kind == VALUE_TEXT)
        SAY(telling, MSG_ONLY_WAY, shown_equation(telling, telling->after, equation));
}

const Rule general_known_rule = {"arithmetic", 1,          CONSTRAINT_GENERAL, NULL,
                                 apply_known,  tell_known, SITES_PLAIN};

static int count_hints(const Network *network, const Constraint *constraint) {
    (void)network;
    return gives_a_letter(constraint->whole->equation);
}

static void tell_hint(Telling *telling, const Constraint *constraint, int site) {
    const Equation *equation = constraint->whole->equation;
    if (telling->after->contradiction) {
        tell_known(telling, constraint, site);
        return;
    }
    SAY(telling, MSG_GIVEN_LETTER, shown_equation(telling, telling->before, equation));
    mark_said(telling, equation->cells, true);
}

const Rule hint_rule = {"arithmetic", 1,         CONSTRAINT_GENERAL, count_hints,
                        apply_known,  tell_hint, SITES_PLAIN};

static int count_cells(const Network *network, const Constraint *constraint) {
    (void)network;
    return constraint->whole->equation->cells.length;
}

/* Only the first open cell of a number is tried: the later ones hardly affect its size. */
static void apply_size(Facts *facts, const Constraint *constraint, int site) {
    const Network *network = facts->network;
    int cell = constraint->whole->equation->cells.first + site,
        first = network->quantities[network->quantity_of[cell]].cells.first;
    Digits open = facts->digits[cell], possible = 0;
    if (is_single(open) || !is_known(facts, (Number){first, cell - first}))
        return;
    FOR_EACH_DIGIT(digit, open) {
        facts->digits[cell] = only(digit);
        possible |=
            formula_may_hold(&constraint->whole->formula, facts->digits, constraint->whole->ranges)
                ? only(digit)
                : 0;
    }
    facts->digits[cell] = open;
    narrow_cell(facts, cell, possible);
}

static void tell_size(Telling *telling, const Constraint *constraint, int site) {
    int cell = constraint->whole->equation->cells.first + site;
    Digits left = telling->after->contradiction ? 0 : telling->after->digits[cell];
    const Equation *equation = constraint->whole->equation;
    /* The bounds of a condition such as "prime" know more than sizes. */
    SAY(telling, equation->is_condition ? MSG_LOOK_AT_CONDITION : MSG_WEIGH_WHOLE,
        shown_equation(telling, telling->before, equation));
    Digits wrong = telling->before->digits[cell] & ~left;
    if (say_wrong_sizes(telling, equation, cell, wrong))
        return;
    SAY(telling, equation->is_condition ? MSG_BREAKS_CONDITION : MSG_WRONG_SIZE,
        cell_name(telling, cell), digit_list(telling, wrong, MSG_OR));
    telling->unshown_trials += digit_count(wrong);
}

const Rule general_size_rule = {"size",     2,         CONSTRAINT_GENERAL, count_cells,
                                apply_size, tell_size, SITES_PLAIN};
