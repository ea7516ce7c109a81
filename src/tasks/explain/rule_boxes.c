/* What is special to whole-number boxes: their range, and a side that only grows with one. */
#include "tasks/explain/amounts.h"

static int count_numbers(const Network *network, const Constraint *constraint) {
    (void)constraint;
    return can_be_rearranged(network) ? network->quantity_count : 0;
}

static void apply_range(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    Number box = facts->network->quantities[site].cells;
    Span range = range_of_boxes(&facts->network->puzzle->rules);
    Fraction value = amount_of_number(facts, box);
    if (is_box(facts->network->puzzle, box) && value.bottom &&
        (value.top < range.least || value.top > range.most))
        contradict(facts);
}

static void tell_range(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    Span range = range_of_boxes(&telling->puzzle->rules);
    Number box = telling->before->network->quantities[site].cells;
    bool is_small = amount_of_number(telling->before, box).top < range.least;
    SAY(telling, is_small ? MSG_BOX_AT_LEAST : MSG_BOX_AT_MOST,
        as_number(is_small ? range.least : range.most), shown(telling, box));
}

const Rule box_range_rule = {"rules",     1,          CONSTRAINT_RULES, count_numbers,
                             apply_range, tell_range, SITES_PLAIN};

static bool is_same_box(Cell one, Cell other) {
    return one.kind == CELL_BOX && other.kind == CELL_BOX && one.symbol != NO_SYMBOL &&
           one.symbol == other.symbol;
}

/* Whether it only adds, multiplies and raises one lettered box, which goes to `box`. */
static bool only_grows(const Facts *facts, const Expr *node, Number *box) {
    const Cell *cells = facts->network->puzzle->cells;
    if (is_known(facts, node->cells))
        return amount_of(facts, node).top > 0;
    if (node->kind == EXPR_NUMBER) {
        *box = box->length ? *box : node->cells;
        return is_same_box(cells[box->first], cells[node->cells.first]);
    }
    bool grows = node->kind == EXPR_CHAIN || node->sign == SIGN_OPEN;
    for (const Expr *child = node->first; child && grows; child = child->next)
        grows = (child == node->first || child->sign_before == SIGN_PLUS ||
                 child->sign_before == SIGN_TIMES ||
                 (child->sign_before == SIGN_POWER && is_known(facts, child->cells))) &&
                only_grows(facts, child, box);
    return grows;
}

typedef struct {
    Scratchpad scratchpad;
    const Expr *side;
    Number box;
    int64_t value; /* the first that is not too little */
    bool is_exact;
} Growth;

static Fraction try_value(Growth *growth, int64_t value) {
    const Network *network = growth->scratchpad.facts.network;
    for (int place = 0; place < growth->box.length; place++, value /= 10) {
        int first = cell_at(growth->box, place), cell = first;
        do
            growth->scratchpad.digits[cell] = only((int)(value % 10));
        while ((cell = network->twin[cell]) != first);
    }
    return amount_of(&growth->scratchpad.facts, growth->side);
}

static bool find_growth(const Facts *facts, const Equation *equation, Growth *growth) {
    enum { MOST_GUESSED = 100 };
    const Expr *root = equation->root;
    if (!is_equality(equation))
        return false;
    bool is_left = !is_known(facts, root->first->cells);
    Fraction target = amount_of(facts, is_left ? root->last : root->first);
    growth->side = is_left ? root->first : root->last;
    growth->box = (Number){0};
    if (!target.bottom || !only_grows(facts, growth->side, &growth->box) || !growth->box.length)
        return false;
    scratchpad_from(&growth->scratchpad, facts);
    for (growth->value = 0;
         growth->value <= MOST_GUESSED && growth->value < power_of_ten(growth->box.length);
         growth->value++) {
        Fraction excess = worked_out_with(try_value(growth, growth->value), SIGN_MINUS, target);
        growth->is_exact = !excess.top;
        if (excess.top >= 0)
            return excess.bottom;
    }
    return false;
}

static void apply_growth(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    Growth growth;
    if (!find_growth(facts, &facts->network->puzzle->equations[site], &growth))
        return;
    if (growth.is_exact)
        fill_number(facts, growth.box, (Fraction){growth.value, 1});
    else
        contradict(facts);
}

static void tell_growth(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    const Equation *equation = &telling->puzzle->equations[site];
    Growth growth;
    if (!find_growth(telling->before, equation, &growth))
        return;
    SAY(telling, MSG_LOOK_AT_EQUATION, shown_equation(telling, telling->before, equation));
    SAY(telling, MSG_GROWS, shown(telling, growth.box),
        shown_part(telling, telling->before, growth.side, 0));
    for (int64_t value = growth.value - (growth.value && !growth.is_exact); value <= growth.value;
         value++) {
        try_value(&growth, value);
        SAY(telling,
            growth.is_exact        ? MSG_ARITHMETIC
            : value < growth.value ? MSG_FALLS_SHORT
                                   : MSG_OVERSHOOTS,
            worked_part(telling, &growth.scratchpad.facts, growth.side));
    }
}

const Rule growth_rule = {"try-each",   2,           CONSTRAINT_RULES, count_equations,
                          apply_growth, tell_growth, SITES_PLAIN};
