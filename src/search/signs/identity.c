/* A hash that two trees share if they are the same function of the numbers.
 *
 * Each number is used once, so a function is a sum of terms or a product of factors in just one
 * way, apart from their order and from signs: (a - b) x (c - d) is (b - a) x (d - c). So each part
 * has a hash for its negative too. With equal numbers, a - a is its own. */
#include "search/signs/signs.h"

typedef struct {
    uint64_t own, negated;
} Identity;

typedef struct {
    uint64_t hash; /* whatever the signs of its factors */
    bool is_negative, is_own_negative;
} FactorList;

static Identity identify(const Tree *tree, bool any_order);

static void add_terms(const Tree *tree, bool any_order, bool is_subtracted, Identity *sum) {
    if (level_of_tree(tree) == LEVEL_OF_SUM) {
        add_terms(tree->left, any_order, is_subtracted, sum);
        add_terms(tree->right, any_order, is_subtracted != (tree->gap == GAP_MINUS), sum);
        return;
    }
    Identity term = identify(tree, any_order);
    sum->own += is_subtracted ? term.negated : term.own;
    sum->negated += is_subtracted ? term.own : term.negated;
}

static void add_factors(const Tree *tree, bool any_order, bool divides, FactorList *product) {
    if (level_of_tree(tree) == LEVEL_OF_PRODUCT) {
        add_factors(tree->left, any_order, divides, product);
        add_factors(tree->right, any_order, divides != (tree->gap == GAP_DIVIDE), product);
        return;
    }
    Identity factor = identify(tree, any_order);
    bool is_negative = factor.own > factor.negated;
    product->hash += hash_with(is_negative ? factor.negated : factor.own, divides);
    product->is_negative ^= is_negative;
    product->is_own_negative |= factor.own == factor.negated;
}

/* In a fixed order, the last number of a joined one tells it from all others in the tree. */
static uint64_t hash_of_number(const Tree *tree, bool any_order) {
    if (!any_order)
        return hash_with(0, (tree->left ? tree->right : tree)->index);
    Fraction value = fraction_reduced(tree->value);
    return hash_with((uint64_t)value.top, (uint64_t)value.bottom);
}

static Identity identify(const Tree *tree, bool any_order) {
    if (level_of_tree(tree) == LEVEL_OF_SUM) {
        Identity sum = {0};
        add_terms(tree, any_order, false, &sum);
        return sum;
    }
    FactorList product = {0};
    if (level_of_tree(tree) == LEVEL_OF_PRODUCT)
        add_factors(tree, any_order, false, &product);
    else
        product.hash = hash_of_number(tree, any_order);
    return (Identity){hash_with(product.hash, product.is_negative && !product.is_own_negative),
                      hash_with(product.hash, !product.is_negative && !product.is_own_negative)};
}

uint64_t identity_of(const Tree *tree, bool any_order) {
    return identify(tree, any_order).own;
}
