/* Arithmetic, last digits and sizes for an equation that is neither a sum nor one product. */
#include "explain/rule.h"

enum { MOST_WAYS = 100, MOST_UNKNOWNS = 8, MOST_SPOKEN_CELLS = 60 };
enum { CHEAP_EVALUATION = 100 }; /* in steps */

/* Tallies the unknown cells in the low `places`, and sets the known ones in `digits`. Returns how
 * many numbers have unknowns there, or NONE when there are too many. */
static int read_unknowns(const Facts *facts, const Equation *equation, int places, Tally *tally,
                         uint8_t *digits) {
    int numbers = 0;
    tally->count = tally->ways = 0;
    for (int i = 0; i < equation->token_count; i++) {
        Number number = equation->tokens[i].number;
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

static void say_equation(Telling *telling, const Equation *equation) {
    if (equation->cells.length > MOST_SPOKEN_CELLS) {
        say(telling, "the equation");
        return;
    }
    for (const Token *token = equation->tokens; token < equation->tokens + equation->token_count;
         token++) {
        const Sign *sign = sign_of(token->kind);
        if (token->kind == TOKEN_NUMBER)
            say(telling, "%V", token->number);
        else
            say(telling, "%s%s%s", sign->space_before ? " " : "", sign->typeset,
                sign->space_after ? " " : "");
    }
}

static void apply_known(Facts *facts, const Tie *tie, int site) {
    (void)site;
    /* Large powers take long to work out. */
    uint64_t cost =
        tie->whole->polynomial ? 1 : 1 + exact_cost(tie->whole->exact) / CHEAP_EVALUATION;
    try_all_ways(facts, tie, MOST_DIGITS, 1, (int)(100 * MOST_WAYS / (cost * cost)));
}

static void tell_known(Telling *telling, const Tie *tie, int site) {
    (void)site;
    say(telling, "we can work out all the rest of ");
    say_equation(telling, tie->whole->equation);
    say_findings(telling);
}

const Rule general_known_rule = {"arithmetic", 1,          TIE_GENERAL, NULL,
                                 apply_known,  tell_known, false};

static int count_places(const Paper *paper, const Tie *tie) {
    (void)paper;
    int places = 0;
    for (int i = 0; tie->whole->polynomial && i < tie->whole->equation->token_count; i++)
        places = larger(places, tie->whole->equation->tokens[i].number.length);
    return places;
}

static void apply_ending(Facts *facts, const Tie *tie, int site) {
    try_all_ways(facts, tie, site + 1, MOST_UNKNOWNS, MOST_WAYS);
}

static void tell_ending(Telling *telling, const Tie *tie, int site) {
    say(telling, "both sides of ");
    say_equation(telling, tie->whole->equation);
    say(telling, site ? " must end in the same %d digits" : " must end in the same digit",
        site + 1);
    say_findings(telling);
}

const Rule general_ending_rule = {"last-digits", 2,           TIE_GENERAL, count_places,
                                  apply_ending,  tell_ending, false};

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
    Digits kept = telling->after->contradiction ? 0 : telling->after->digits[cell];
    say(telling, "if %C were %D, the numbers in ", cell, telling->before->digits[cell] & ~kept);
    say_equation(telling, tie->whole->equation);
    say(telling, " could not fit whatever the rest were");
    if (telling->after->contradiction)
        say(telling, ", and nothing else is left for it");
    else
        say_findings(telling);
}

const Rule general_size_rule = {"size", 2, TIE_GENERAL, count_cells, apply_size, tell_size, false};
