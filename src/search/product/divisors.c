/* A product that is known is factored, and only its divisors are tried. */
#include "base/primes.h"
#include "search/product/product.h"

enum { STEPS_TO_FACTOR = 400, RHO_TRIES_A_STEP = 3 };
/* With fewer values of a factor, the last digits rule them out sooner. */
#define FEWEST_VALUES_WORTH_FACTORING 5000.0

typedef struct {
    Product *product;
    State state;
    ProductSolver *solve;
    uint64_t whole;
    Factors factors;
} Division;

static double spellings(const Search *search, Number number) {
    double ways = 1;
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        ways *= digit_count(search->open[cell]);
    return ways;
}

bool is_worth_factoring(const Product *product, uint64_t *whole) {
    const Search *search = product->search;
    const Equation *equation = product->stage->equation;
    *whole = 0;
    for (int cell = equation->c.first; cell <= cell_at(equation->c, 0); cell++)
        if (!is_single(search->open[cell]) || __builtin_mul_overflow(*whole, 10, whole) ||
            __builtin_add_overflow(*whole, least_digit(search->open[cell]), whole))
            return false;
    return *whole && !equation->remainder.length && !equation->working &&
           lesser(spellings(search, equation->a), spellings(search, equation->b)) >=
               FEWEST_VALUES_WORTH_FACTORING;
}

static bool put_value(Search *search, Number number, uint64_t value) {
    for (int place = 0; place < number.length; place++, value /= 10)
        if (!(search->open[cell_at(number, place)] &= only((int)(value % 10))))
            return false;
    return !value;
}

/* `divisor` has its share of the primes before `index`. */
static uint64_t try_multiples(const Division *division, int index, uint64_t divisor) {
    Product *product = division->product;
    Search *search = product->search;
    const Equation *equation = product->stage->equation;
    if (index == division->factors.count)
        return search_tick(search, 2) && stage_open(product->stage, division->state) &&
                       put_value(search, equation->a, divisor) &&
                       put_value(search, equation->b, division->whole / divisor)
                   ? division->solve(product, division->state, 0)
                   : 0;
    uint64_t count = 0;
    for (int power = 0; power <= division->factors.powers[index] && !search->halted;
         power++, divisor *= division->factors.primes[index])
        count = count_add(search, count, try_multiples(division, index + 1, divisor));
    return count;
}

uint64_t try_divisors_of(Product *product, State state, uint64_t whole, ProductSolver *solve) {
    Division division = {product, state, solve, whole, factors_of(whole)};
    search_tick(product->search, STEPS_TO_FACTOR + division.factors.work / RHO_TRIES_A_STEP);
    return try_multiples(&division, 0, 1);
}
