/* A product that is known is factored, and only its divisors are tried. */

#include "search/product/product.h"

enum { STEPS_TO_FACTOR = 400, RHO_TRIES_A_STEP = 3 };
/* With fewer values of a factor, the last digits rule them out sooner. */
#define FEWEST_VALUES_WORTH_FACTORING 5000.0

typedef struct {
    Product *product;
    State state;
    ProductSolver *solve;
    Factored whole;
    uint64_t count;
} Division;

static double spellings(const Search *search, Number number) {
    double ways = 1;
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        ways *= digit_count(search->open[cell]);
    return ways;
}

bool is_worth_factoring(const Product *product, Factored *whole) {
    const Search *search = product->search;
    const Equation *equation = product->stage->equation;
    *whole = 0;
    for (int cell = equation->c.first; cell <= cell_at(equation->c, 0); cell++) {
        if (!is_single(search->open[cell]) || equation->c.length > MOST_FACTORED_DIGITS)
            return false;
        *whole = 10 * *whole + (unsigned)least_digit(search->open[cell]);
    }
    return *whole && !equation->remainder.length && !equation->working &&
           lesser(spellings(search, equation->a), spellings(search, equation->b)) >=
               FEWEST_VALUES_WORTH_FACTORING;
}

static bool put_value(Search *search, Number number, Factored value) {
    for (int place = 0; place < number.length; place++, value /= 10)
        if (!(search->open[cell_at(number, place)] &= only((int)(value % 10))))
            return false;
    return !value;
}

static bool try_divisor(void *context, Factored divisor) {
    Division *division = context;
    Product *product = division->product;
    Search *search = product->search;
    const Equation *equation = product->stage->equation;
    if (search_tick(search, 2) && stage_open(product->stage, division->state) &&
        put_value(search, equation->a, divisor) &&
        put_value(search, equation->b, division->whole / divisor))
        division->count =
            count_add(search, division->count, division->solve(product, division->state, 0));
    return !search->halted;
}

uint64_t try_divisors_of(Product *product, State state, Factored whole, ProductSolver *solve) {
    Division division = {product, state, solve, whole, 0};
    Factors factors = factors_of(whole);
    search_tick(product->search, STEPS_TO_FACTOR + factors.work / RHO_TRIES_A_STEP);
    visit_divisors(&factors, try_divisor, &division);
    return division.count;
}
