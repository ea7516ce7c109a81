/* Picks the cheapest order of work for a product, by estimating the nodes that each would visit.
 * The choice affects only speed. */
#include "search/product/product.h"

enum { WORTH_SPLITTING = 20000 };

typedef struct {
    const Product *product;
    double doubt; /* how much a wished cell counts as open, from 0 to 1 */
} Estimate;

/* How many digits the cell will branch into. */
static double breadth(const Estimate *estimate, int cell) {
    const Search *search = estimate->product->search;
    int open = digit_count(search->open[cell]);
    return search->slots[cell].wish == ALL_DIGITS ? open : 1 + (open - 1) * estimate->doubt;
}

/* The share of attempts that get past a cell whose digit arithmetic decides. */
static double passing(const Estimate *estimate, Number number, int place) {
    return place < number.length - 1 ? breadth(estimate, cell_at(number, place)) / 10 : 1;
}

/* The nodes for a and the joint columns. Leaves in `survivors` how many digits of b are expected
 * to fit at each place, and in `leaves` how many times the sieve will start. `early` gets the nodes
 * before the two leading digits of a. */
static double cost_from_right(const Estimate *estimate, int sign_before, double *survivors,
                              double *leaves, double *early) {
    const Product *product = estimate->product;
    double nodes = 1, cost = 0;
    for (int place = 0; place < product->b.length; place++)
        survivors[place] = breadth(estimate, cell_at(product->b, place));
    for (int place = 0; place < larger(sign_before, product->a.length); place++) {
        if (place < product->a.length)
            nodes *= breadth(estimate, cell_at(product->a, place));
        if (place < sign_before && place < product->b.length)
            nodes *= greater(survivors[place], 1);
        if (place < sign_before && place < product->remainder.length)
            nodes *= breadth(estimate, cell_at(product->remainder, place));
        cost += nodes;
        *early = place < product->a.length - 2 ? cost : *early;
        if (place < sign_before)
            nodes *= passing(estimate, product->c, place);
        for (int row = 0; product->working && row < product->b.length; row++) {
            double pass = passing(estimate, product->working[row].product, place);
            double before = lesser(survivors[row], 1);
            survivors[row] *= pass;
            if (row < sign_before && row <= place)
                nodes *= pass;
            else if (survivors[row] < 1)
                nodes *= survivors[row] / before;
        }
    }
    *leaves = nodes;
    return cost;
}

/* Below its last test the sieve takes whole intervals, so those levels are free. */
static double cost_from_left(const Estimate *estimate, int sign_before, const double *survivors) {
    const Product *product = estimate->product;
    bool open_remainder = product->remainder.length && !sign_before;
    bool leading = true;
    double nodes = 1, pending = 0, cost = 2;
    for (int level = product->c.length - 1; level >= sign_before; level--) {
        int place = level - (product->c.length - product->b.length);
        bool at_b = place >= sign_before && place < product->b.length;
        double pass = passing(estimate, product->c, level);
        if (at_b)
            nodes *= greater(survivors[place], 1);
        else if (place < 0 && open_remainder)
            nodes *= 10 * passing(estimate, product->remainder, level);
        nodes *= pass;
        /* Known leading digits only bound the first interval. */
        leading = leading && breadth(estimate, cell_at(product->c, level)) == 1;
        pending += leading ? 0 : nodes;
        if (pass < 1 || (at_b && survivors[place] < 9) || (at_b && product->working) ||
            (open_remainder && passing(estimate, product->remainder, level) < 1)) {
            cost += pending;
            pending = 0;
        }
    }
    return cost;
}

typedef struct {
    int sign_before;
    double cost, last_cost; /* in all, and from the two leading digits of a on */
} ProductPlan;

/* Whether this way round has a cheaper plan than `best`, which it then replaces. */
static bool find_cheaper_plan(const Estimate *estimate, ProductPlan *best) {
    const Product *product = estimate->product;
    int rest = larger(product->b.length, product->remainder.length);
    double sieve_weight = product->wide ? 40 : 3, before = best->cost;
    for (int places = 0; places <= rest; places++) {
        /* Once b and the remainder are known, each further digit of a decides one of c. */
        int sign_before = places == rest ? larger(rest, product->a.length) : places;
        if (places && places < rest &&
            (places < product->remainder.length || passing(estimate, product->c, places - 1) == 1))
            continue;
        double survivors[MOST_DIGITS], leaves = 0, early = 0;
        double cost = cost_from_right(estimate, sign_before, survivors, &leaves, &early);
        cost += leaves * sieve_weight * cost_from_left(estimate, sign_before, survivors);
        /* A row's length is tested last, so a digit of b that is chosen early may be doomed for
         * long. */
        double risk = product->working ? 1 + 2.0 * places * places : 1;
        if (risk * cost < best->cost)
            *best = (ProductPlan){sign_before, risk * cost, risk * (cost - early)};
    }
    return best->cost < before;
}

static void swap_factors(Product *product) {
    Number a = product->a;
    product->a = product->b;
    product->b = a;
}

bool product_plan(Product *product, int slack) {
    const Equation *equation = product->stage->equation;
    int wishes = 0;
    for (int i = 0; slack && i < equation->cells.length; i++)
        wishes += product->search->slots[equation->cells.first + i].wish != ALL_DIGITS;
    double share = slack < wishes ? (double)slack / wishes : 1;
    Estimate estimate = {product, share * share};
    ProductPlan plan = {.cost = 1e308};
    find_cheaper_plan(&estimate, &plan);
    if (!product->working && !product->remainder.length) {
        swap_factors(product);
        if (!find_cheaper_plan(&estimate, &plan))
            swap_factors(product);
    }
    product->sign_before = plan.sign_before;
    return plan.last_cost > WORTH_SPLITTING && plan.last_cost > 0.8 * plan.cost;
}
