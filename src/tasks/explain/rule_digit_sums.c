/* The tests for 9, 11 and 3, on a number that is a multiple of one of them. */
#include "tasks/explain/amounts.h"

enum { MOST_CHOICES = 10 };
static const int moduli[] = {9, 11, 3};

typedef struct {
    Number multiple;
    int64_t factor;
    int modulus;
    Tally tally;
} Test;

static int count_tests(const Network *network, const Constraint *constraint) {
    return network->puzzle->has_decimals ? 0
                                         : COUNT_OF(moduli) * count_equations(network, constraint);
}

static bool has_factor(const Facts *facts, Number multiple, Number factor, Test *test) {
    test->multiple = multiple;
    test->factor = amount_of_number(facts, factor).top;
    return test->factor && test->factor % test->modulus == 0;
}

/* In a product, an exact quotient, or a condition such as 4□32 % 9 = 0. */
static bool find_multiple(const Facts *facts, const Equation *equation, Test *test) {
    const Expr *left = equation->root->first;
    if (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT)
        return !equation->remainder.length && (has_factor(facts, equation->c, equation->a, test) ||
                                               has_factor(facts, equation->c, equation->b, test));
    Fraction rest = is_equality(equation) ? amount_of(facts, equation->root->last) : TOO_LARGE;
    return rest.bottom && !rest.top && has_two_numbers(left, SIGN_MODULO) &&
           has_factor(facts, left->first->cells, left->last->cells, test);
}

/* For 11 the signs alternate, from a plus at the units. */
static bool is_taken_away(const Test *test, int place) {
    return test->modulus == 11 && place % 2;
}

/* With the digits of the tally, or else as the grid has them. */
static Value digit_sum(Telling *telling, const Test *test, bool is_tallied) {
    Value sides[] = {formula_of('+'), formula_of('+')};
    for (int place = test->multiple.length - 1; place >= 0; place--)
        append(telling, &sides[is_taken_away(test, place)],
               is_tallied ? as_number(test->tally.digits[place])
                          : shown(telling, (Number){cell_at(test->multiple, place), 1}));
    return sides[1].number ? operation(telling, WORDS(telling, MSG_BRACKETS, sides[0]), '-',
                                       WORDS(telling, MSG_BRACKETS, sides[1]))
                           : sides[0];
}

static bool run_test(const Facts *facts, int site, Test *test, Telling *telling, Value *ways) {
    Tally *tally = &test->tally;
    test->modulus = moduli[site % COUNT_OF(moduli)];
    tally->count = 0;
    if (!find_multiple(facts, &facts->network->puzzle->equations[site / COUNT_OF(moduli)], test) ||
        test->multiple.length < 3)
        return false;
    tally_cells(tally, test->multiple, MOST_DIGITS);
    if (tally_choices(tally, facts, tally->count, MOST_CHOICES) > MOST_CHOICES)
        return false;
    tally_first(tally, facts, tally->count);
    do {
        int sum = 0;
        for (int place = 0; place < tally->count; place++)
            sum += is_taken_away(test, place) ? -tally->digits[place] : tally->digits[place];
        if (sum % test->modulus == 0 && tally_accept(tally, facts) && telling)
            append(telling, ways,
                   operation(telling, digit_sum(telling, test, true), '=',
                             amount_value(telling, (Fraction){sum, 1})));
    } while (tally_next(tally, facts, tally->count));
    return true;
}

static void apply(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    Test test;
    if (run_test(facts, site, &test, NULL, NULL))
        tally_conclude(&test.tally, facts);
}

static void tell(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    Test test;
    Value ways = list_of(MSG_AND);
    if (!run_test(telling->before, site, &test, telling, &ways))
        return;
    say_cards(telling);
    SAY(telling, test.factor == test.modulus ? MSG_IS_MULTIPLE : MSG_IS_MULTIPLE_BY_FACTOR,
        shown(telling, test.multiple), as_number(test.factor), as_number(test.modulus));
    SAY(telling, test.modulus == 11 ? MSG_TEST_FOR_ELEVEN : MSG_TEST_BY_DIGIT_SUM,
        digit_sum(telling, &test, false), as_number(test.modulus));
    say_ways(telling, ways);
}

const Rule digit_sum_rule = {"digit-sum", 3,    CONSTRAINT_RULES, count_tests,
                             apply,       tell, SITES_PLAIN};
