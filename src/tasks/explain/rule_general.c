/* Arithmetic, last digits and sizes for an equation that is neither a sum nor one product. */
#include "tasks/explain/amounts.h"

enum { MOST_WAYS = 100, MOST_UNKNOWNS = 8 };
enum { CHEAP_EVALUATION = 100 }; /* in steps */

/* Tallies the unknown cells in the low `places`, and sets the known ones in `digits`. Returns how
 * many numbers have unknowns there, or NONE when there are too many. */
static int read_unknowns(const Facts *facts, const Equation *equation, int places, Tally *tally,
                         uint8_t *digits) {
    int numbers = 0;
    tally->count = tally->ways = 0;
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        int before = tally->count;
        for (int place = 0; place < smaller(places, number.length); place++) {
            int cell = cell_at(number, place);
            digits[cell] = (uint8_t)least_digit(facts->digits[cell]);
            if (!is_single(facts->digits[cell]) &&
                tally_cells(tally, (Number){cell, 1}, 1) == MOST_UNKNOWNS)
                return NONE;
        }
        numbers += tally->count > before;
    }
    return numbers;
}

/* With all the places, the equation must hold. With fewer, its last digits must. */
static void try_all_ways(Facts *facts, const Tie *tie, int places, int most_numbers,
                         int most_ways) {
    uint8_t digits[MOST_CELLS];
    Tally tally;
    int numbers = read_unknowns(facts, tie->whole->equation, places, &tally, digits);
    if (numbers == NONE || numbers > most_numbers ||
        tally_choices(&tally, facts, tally.count, most_ways) > most_ways)
        return;
    tally_first(&tally, facts, tally.count);
    do {
        for (int i = 0; i < tally.count; i++)
            digits[tally.cells[i]] = tally.digits[i];
        bool fits = places < MOST_DIGITS || exact_truth(tie->whole->exact, digits) != TRUTH_FALSE;
        for (int place = 0; place < places && places < MOST_DIGITS && fits; place++)
            fits = !exact_digit(tie->whole->polynomial, digits, place);
        if (fits)
            tally_accept(&tally, facts);
    } while (tally_next(&tally, facts, tally.count));
    tally_conclude(&tally, facts);
}

/* These steps give only the outcome, so the reader has each way to try. */
static void leave_trials_to_reader(Telling *telling, const Tie *tie, int places) {
    Tally tally;
    read_unknowns(telling->before, tie->whole->equation, places, &tally, (uint8_t[MOST_CELLS]){0});
    telling->unshown_trials += tally_choices(&tally, telling->before, tally.count, MOST_WAYS) - 1;
}

static void apply_known(Facts *facts, const Tie *tie, int site) {
    (void)site;
    /* Large powers take long to work out. */
    uint64_t cost =
        tie->whole->polynomial ? 1 : 1 + exact_cost(tie->whole->exact) / CHEAP_EVALUATION;
    try_all_ways(facts, tie, MOST_DIGITS, 1, (int)(100 * MOST_WAYS / (cost * cost)));
}

/* Such as "O = 7". */
static bool gives_a_letter(const Equation *equation) {
    return equation->is_condition && equation->cells.length == 2 &&
           joins_two_numbers(equation->root, SIGN_EQUALS);
}

static void tell_known(Telling *telling, const Tie *tie, int site) {
    (void)site;
    const Equation *equation = tie->whole->equation;
    Value open = shown_equation(telling, telling->before, equation);
    if (gives_a_letter(equation) && !telling->after->contradiction) {
        SAY(telling, MSG_GIVEN_LETTER, open);
        mark_said(telling, equation->cells, true);
        return;
    }
    SAY(telling, is_known(telling->before, equation->cells) ? MSG_CHECK_WHOLE : MSG_SOLVE_WHOLE,
        open);
    leave_trials_to_reader(telling, tie, MOST_DIGITS);
    say_cards(telling);
    if (telling->after->contradiction && !is_known(telling->before, equation->cells))
        SAY(telling, MSG_NO_WAY);
    else if (!telling->after->contradiction && is_known(telling->after, equation->cells) &&
             open.kind == VALUE_TEXT)
        SAY(telling, MSG_ONLY_WAY, shown_equation(telling, telling->after, equation));
}

const Rule general_known_rule = {"arithmetic", 1,          TIE_GENERAL, NULL,
                                 apply_known,  tell_known, SITES_PLAIN};

static int count_places(const Paper *paper, const Tie *tie) {
    (void)paper;
    return tie->whole->polynomial ? longest_number(tie->whole->equation) : 0;
}

static void apply_ending(Facts *facts, const Tie *tie, int site) {
    try_all_ways(facts, tie, site + 1, MOST_UNKNOWNS, MOST_WAYS);
}

static void tell_ending(Telling *telling, const Tie *tie, int site) {
    leave_trials_to_reader(telling, tie, site + 1);
    say_cards(telling);
    if (equation_has(tie->whole->equation, SIGN_DIVIDE))
        SAY(telling, MSG_MULTIPLY_OUT);
    SAY(telling, site ? MSG_SIDES_END_ALIKE : MSG_SIDES_END_IN_ONE_DIGIT,
        shown_equation(telling, telling->before, tie->whole->equation), as_number(site + 1));
}

const Rule general_ending_rule = {"last-digits", 2,           TIE_GENERAL, count_places,
                                  apply_ending,  tell_ending, SITES_PLAIN};

static int count_cells(const Paper *paper, const Tie *tie) {
    (void)paper;
    return tie->whole->equation->cells.length;
}

/* Only the first open cell of a number is tried: the later ones hardly affect its size. */
static void apply_size(Facts *facts, const Tie *tie, int site) {
    const Paper *paper = facts->paper;
    int cell = tie->whole->equation->cells.first + site,
        first = paper->quantities[paper->quantity_of[cell]].cells.first;
    Digits open = facts->digits[cell], possible = 0;
    if (is_single(open) || !is_known(facts, (Number){first, cell - first}))
        return;
    FOR_EACH_DIGIT(digit, open) {
        facts->digits[cell] = only(digit);
        possible |= formula_may_hold(&tie->whole->formula, facts->digits, tie->whole->ranges)
                        ? only(digit)
                        : 0;
    }
    facts->digits[cell] = open;
    narrow_cell(facts, cell, possible);
}

static void tell_size(Telling *telling, const Tie *tie, int site) {
    int cell = tie->whole->equation->cells.first + site;
    Digits left = telling->after->contradiction ? 0 : telling->after->digits[cell];
    const Equation *equation = tie->whole->equation;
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

const Rule general_size_rule = {"size",     2,         TIE_GENERAL, count_cells,
                                apply_size, tell_size, SITES_PLAIN};
