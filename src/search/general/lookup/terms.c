#include "search/general/lookup/lookup.h"

/* Rounds outwards by what a calculation with numbers of this size may have lost. */
static Range widened(Range range, double size) {
    return (Range){range.least - size * WIDENING, range.most + size * WIDENING};
}

static Range range_of_sum(Range a, Sign sign, Range b) {
    Range sum = range_plus(a, sign == SIGN_PLUS ? b : range_negated(b));
    return widened(sum, greatest_size(a) + greatest_size(b));
}

static Range range_of_product(Range a, Range b) {
    Range product = range_times(a, b);
    return (Range){widened(product, size_of(product.least)).least,
                   widened(product, size_of(product.most)).most};
}

/* Of numbers above 0. */
static Range inverted(Range range) {
    return (Range){1 / range.most, 1 / range.least};
}

/* Of whole numbers that are not below 0. Past what a term may be, it need only stay so. */
static double power_up_to_limit(double base, double exponent) {
    double power = exponent && !base ? 0 : 1;
    for (; base > 1 && exponent-- > 0 && power < MOST_WHOLE_VALUE * MOST_WHOLE_VALUE;)
        power *= base;
    return power;
}

static Range range_of_power(Range base, Range exponent) {
    Range power = {power_up_to_limit(base.least, base.least ? exponent.least : exponent.most),
                   greater(1, power_up_to_limit(base.most, exponent.most))};
    return range_of_product(power, (Range){1, 1});
}

static void limit_term(Term *term, Range range) {
    range = (Range){greater(range.least, term->range.least), lesser(range.most, term->range.most)};
    term->range =
        term->is_whole ? (Range){-round_down(-range.least), round_down(range.most)} : range;
    if (term->is_whole)
        term->size = greater(1, lesser(term->size, term->range.most - term->range.least + 1));
    term->runs = lesser(term->runs, term->size);
}

void combine_terms(Term *term, Term *left, Sign sign, Term *right) {
    bool is_whole = left->is_whole && right->is_whole && sign != SIGN_DIVIDE;
    double bottom =
        sign == SIGN_DIVIDE ? right->range.most * right->most_bottom : right->most_bottom;
    *term = (Term){sign,
                   left,
                   right,
                   .scale = left->scale + (sign == SIGN_TIMES    ? right->scale
                                           : sign == SIGN_DIVIDE ? -right->scale
                                                                 : 0),
                   .is_whole = is_whole,
                   .range = {-INFINITY, INFINITY},
                   .most_bottom = left->most_bottom * bottom,
                   .spellings = left->spellings * right->spellings,
                   .size = left->size * right->size,
                   .runs = INFINITY};
    limit_term(term, sign == SIGN_POWER    ? range_of_power(left->range, right->range)
                     : sign == SIGN_TIMES  ? range_of_product(left->range, right->range)
                     : sign == SIGN_DIVIDE ? range_of_product(left->range, inverted(right->range))
                                           : range_of_sum(left->range, sign, right->range));
}

void narrow_term(Term *term, Range range) {
    Term *left = term->left, *right = term->right;
    limit_term(term, range);
    range = term->range;
    if (term->sign == SIGN_PLUS || term->sign == SIGN_MINUS) {
        bool adds = term->sign == SIGN_PLUS;
        narrow_term(left, range_of_sum(range, adds ? SIGN_MINUS : SIGN_PLUS, right->range));
        narrow_term(right, adds ? range_of_sum(range, SIGN_MINUS, left->range)
                                : range_of_sum(left->range, SIGN_MINUS, range));
    } else if (term->sign == SIGN_TIMES && left->range.least > 0 && right->range.least > 0) {
        narrow_term(left, range_of_product(range, inverted(right->range)));
        narrow_term(right, range_of_product(range, inverted(left->range)));
    }
    if (left) {
        term->size = lesser(term->size, left->size * right->size);
        term->runs = term->size;
    }
}

static Term *new_constant(Lookup *lookup, double value) {
    Term *term = ARENA_ARRAY(&lookup->arena, Term, 1);
    if (term)
        *term = (Term){.is_whole = true,
                       .range = {value, value},
                       .most_bottom = 1,
                       .spellings = 1,
                       .size = 1,
                       .runs = 1};
    return term;
}

static bool has_holes(Digits digits) {
    return digits != digits_between(least_digit(digits), greatest_digit(digits));
}

/* A number's runs are as long as the cells at its end allow. */
static Term *new_number(Lookup *lookup, Number cells) {
    Term *term = new_constant(lookup, 0);
    if (!term || power_of(lookup->radix, cells.length) >= EXACT_BELOW)
        return NULL;
    term->digits = lookup->open + cells.first;
    term->cells = cells;
    term->scale = decimal_places(lookup->puzzle, cells);
    term->range = range_of(lookup->open, cells, lookup->radix);
    term->range.least = greater(term->range.least, lookup->puzzle->cells[cells.first].has_point);
    bool is_in_run = true;
    for (int i = cells.length - 1; i >= 0; i--) {
        Digits digits = term->digits[i];
        term->size = term->spellings *= digit_count(digits);
        term->runs *= is_in_run && !has_holes(digits) ? 1 : digit_count(digits);
        is_in_run &= digits == lookup->search->all;
    }
    return term;
}

static Term *new_term(Lookup *lookup, Term *left, Sign sign, Term *right);

/* Decimals are worked with as their digits, so that they stay whole numbers. */
static Term *rescaled(Lookup *lookup, Term *term, int scale) {
    if (!term || term->scale == scale)
        return term;
    Term *unit = new_constant(lookup, power_of(lookup->radix, scale - term->scale));
    if (!unit || unit->range.most >= EXACT_BELOW)
        return NULL;
    unit->scale = scale - term->scale;
    return new_term(lookup, term, SIGN_TIMES, unit);
}

/* NULL for what it cannot do: it goes back from a result to one part, which must be easy. */
static Term *new_term(Lookup *lookup, Term *left, Sign sign, Term *right) {
    if (left && right && signs[sign].precedence == BINDS_TERMS) {
        int scale = larger(left->scale, right->scale);
        left = rescaled(lookup, left, scale);
        right = rescaled(lookup, right, scale);
    }
    if (!left || !right)
        return NULL;
    bool are_whole = left->is_whole && right->is_whole;
    bool is_easy = sign == SIGN_POWER ? are_whole && left->range.least >= 0 &&
                                            right->range.least >= 0 && !left->scale && !right->scale
                   : sign == SIGN_DIVIDE ? right->range.least > 0
                   : sign == SIGN_TIMES
                       ? are_whole || (left->range.least > 0 && right->range.least > 0)
                       : sign == SIGN_PLUS || sign == SIGN_MINUS;
    Term *term = is_easy ? ARENA_ARRAY(&lookup->arena, Term, 1) : NULL;
    if (term)
        combine_terms(term, left, sign, right);
    return term;
}

static Term *exact_if_it_must_be(const Lookup *lookup, Term *term) {
    if (term && divides_exactly(lookup->puzzle, lookup->stage->equation)) {
        term->is_whole = true;
        term->most_bottom = 1;
        limit_term(term, term->range);
    }
    return term;
}

static Term *term_of(Lookup *lookup, const Expr *node) {
    if (node->kind == EXPR_NUMBER)
        return node->constant ? new_constant(lookup, node->constant)
                              : new_number(lookup, node->cells);
    Term *term = node->kind == EXPR_WORKING ? NULL : term_of(lookup, node->first);
    if (node->kind == EXPR_UNARY && node->sign != SIGN_OPEN)
        return node->sign == SIGN_NEGATIVE
                   ? new_term(lookup, new_constant(lookup, 0), SIGN_MINUS, term)
                   : NULL;
    for (const Expr *child = node->first->next; child && term; child = child->next)
        term = exact_if_it_must_be(
            lookup, new_term(lookup, term, child->sign_before, term_of(lookup, child)));
    return term;
}

static bool add_summands(Lookup *lookup, Summands *summands, const Expr *node, int sign) {
    if (node->sign == SIGN_OPEN || node->sign == SIGN_NEGATIVE)
        return add_summands(lookup, summands, node->first, node->sign == SIGN_OPEN ? sign : -sign);
    if (node->kind == EXPR_CHAIN && signs[node->sign].precedence == BINDS_TERMS) {
        for (const Expr *child = node->first; child; child = child->next)
            if (!add_summands(lookup, summands, child,
                              child->sign_before == SIGN_MINUS ? -sign : sign))
                return false;
        return true;
    }

    summands->at[summands->count].sign = sign;
    return (summands->at[summands->count++].term = term_of(lookup, node)) != NULL;
}

/* Each is what the others leave. */
static void narrow_summands(const Summands *summands) {
    for (int i = 0; i < summands->count; i++) {
        Range rest = {0, 0};
        for (int other = 0; other < summands->count; other++)
            if (other != i)
                rest = range_of_sum(
                    rest, summands->at[other].sign == summands->at[i].sign ? SIGN_MINUS : SIGN_PLUS,
                    summands->at[other].term->range);
        narrow_term(summands->at[i].term, rest);
    }
}

/* Between whole numbers, a < b says that a and some number from 1 up add up to b. */
static bool add_difference(Lookup *lookup, Summands *summands, Sign comparison) {
    Term *difference = new_constant(lookup, comparison == SIGN_LESS || comparison == SIGN_GREATER);
    for (int i = 0; difference && i < summands->count; i++) {
        if (!summands->at[i].term->is_whole)
            return false;
        difference->range.most += greatest_size(summands->at[i].term->range);
    }
    if (!difference || difference->range.most >= EXACT_BELOW)
        return false;
    difference->size = difference->spellings = difference->range.most + 1;
    summands->at[summands->count++] =
        (Summand){difference, comparison == SIGN_LESS || comparison == SIGN_AT_MOST ? 1 : -1};
    return true;
}

bool list_summands(Lookup *lookup, Summands *summands) {
    const Equation *equation = lookup->stage->equation;
    const Expr *root = equation->root;
    if (!has_two_operands(root, root->sign) || root->sign == SIGN_UNEQUAL ||
        equation->number_count > MOST_LOOKUP_NUMBERS ||
        !add_summands(lookup, summands, root->first, 1) ||
        !add_summands(lookup, summands, root->last, -1))
        return false;
    int scale = 0;
    for (int i = 0; i < summands->count; i++)
        scale = larger(scale, summands->at[i].term->scale);
    for (int i = 0; i < summands->count; i++)
        if (!(summands->at[i].term = rescaled(lookup, summands->at[i].term, scale)))
            return false;
    if (root->sign != SIGN_EQUALS && !add_difference(lookup, summands, root->sign))
        return false;
    narrow_summands(summands);
    return true;
}
