/* One number is open, so the operations round it are undone, from the outside in. */
#include "tasks/explain/amounts.h"

#include <stdlib.h>

/* The same code finds the number and tells how: `telling` is NULL for the first. */
typedef struct {
    const Facts *facts;
    Telling *telling;
    Value reason; /* the arithmetic that gave the latest value */
} Undoing;

static const Expr *open_child(const Facts *facts, const Expr *node) {
    const Expr *open = NULL;
    for (const Expr *child = node->first; child; child = child->next) {
        if (is_known(facts, child->cells))
            continue;
        if (open)
            return NULL;
        open = child;
    }
    return open;
}

/* The first is the start, and each of the others is added, or multiplied, or else the inverse. */
typedef struct {
    bool is_sum;
    int count;
    Fraction values[MOST_REARRANGED_NUMBERS];
    bool is_inverse[MOST_REARRANGED_NUMBERS];
} Terms;

static void add_term(Terms *terms, Fraction value, bool is_inverse) {
    terms->values[terms->count] = value;
    terms->is_inverse[terms->count++] = is_inverse;
}

static Sign sign_before(const Terms *terms, int i) {
    return terms->is_sum ? (terms->is_inverse[i] ? SIGN_MINUS : SIGN_PLUS)
                         : (terms->is_inverse[i] ? SIGN_DIVIDE : SIGN_TIMES);
}

/* Over `bottom`, unless that is 0. */
static Value terms_value(Telling *telling, const Terms *terms, int64_t bottom) {
    Value formula = {0};
    for (int i = 0; i < terms->count; i++) {
        Fraction term = terms->values[i];
        Value next = amount_value(
            telling, bottom ? (Fraction){term.top * (bottom / term.bottom), bottom} : term);
        formula = i ? operation(telling, formula, *signs[sign_before(terms, i)].plain, next) : next;
    }
    return formula;
}

/* 0 if they have one already, or if it would be too large to be of help. */
static int64_t common_denominator(const Terms *terms) {
    enum { MOST_PART = 1000000 };
    int64_t common = 1;
    bool differ = false;
    for (const Fraction *term = terms->values; term < terms->values + terms->count; term++) {
        if (common > MOST_PART || term->bottom > MOST_PART || llabs(term->top) > MOST_PART)
            return 0;
        common *= fraction_reduced((Fraction){common, term->bottom}).bottom;
        differ |= term->bottom != terms->values->bottom;
    }
    return differ ? common : 0;
}

/* A sum of fractions keeps its denominator, as at school. */
static Fraction work_out_terms(Undoing *undoing, const Terms *terms) {
    Fraction value = terms->values[0];
    for (int i = 0; i < terms->count; i++) {
        if (!terms->values[i].bottom || (!terms->is_sum && !terms->values[i].top))
            return TOO_LARGE;
        value = i ? worked_out_with(value, sign_before(terms, i), terms->values[i]) : value;
    }
    bool has_fractions = terms->is_sum && !undoing->facts->network->puzzle->has_decimals;
    int64_t common = has_fractions ? common_denominator(terms) : 0,
            bottom = common ? common : terms->values->bottom;
    Fraction top = worked_out_with(value, SIGN_TIMES, (Fraction){bottom, 1});
    Telling *telling = undoing->telling;
    if (telling)
        undoing->reason = terms_value(telling, terms, 0);
    if (telling && common)
        undoing->reason =
            operation(telling, undoing->reason, '=', terms_value(telling, terms, common));
    return has_fractions && top.bottom == 1 ? (Fraction){top.top, bottom} : value;
}

static bool is_inverse(const Expr *child) {
    return child->sign_before == SIGN_MINUS || child->sign_before == SIGN_DIVIDE;
}

/* Leaves the part's working as the reason. A sum of fractions shows their common denominator. */
static Fraction work_out_part(Undoing *undoing, const Expr *node) {
    if (undoing->facts->network->puzzle->rules.fractions &&
        (node->sign == SIGN_PLUS || node->sign == SIGN_MINUS)) {
        Terms terms = {.is_sum = true};
        bool is_plain = true;
        for (const Expr *child = node->first; child; child = child->next) {
            add_term(&terms, amount_of(undoing->facts, child), is_inverse(child));
            is_plain &= !needs_working(undoing->facts->network->puzzle, child);
        }
        if (is_plain)
            return work_out_terms(undoing, &terms);
    }
    bool is_worked = undoing->telling && needs_working(undoing->telling->puzzle, node);
    undoing->reason =
        is_worked ? shown_part(undoing->telling, undoing->facts, node, 0) : (Value){0};
    return amount_of(undoing->facts, node);
}

static Fraction known_amount(Undoing *undoing, const Expr *node) {
    Fraction value = work_out_part(undoing, node);
    if (undoing->telling && undoing->reason.kind)
        SAY(undoing->telling, MSG_ARITHMETIC,
            operation(undoing->telling, undoing->reason, '=',
                      amount_value(undoing->telling, value)));
    undoing->reason = (Value){0};
    return value;
}

static Fraction undo_chain(Undoing *undoing, const Expr *node, const Expr *open, Fraction value) {
    Terms terms = {.is_sum = node->sign == SIGN_PLUS || node->sign == SIGN_MINUS};
    if (!is_inverse(open))
        add_term(&terms, value, false);
    for (const Expr *child = node->first; child; child = child->next) {
        if (child != node->first && !terms.is_sum && child->sign_before != SIGN_TIMES &&
            child->sign_before != SIGN_DIVIDE)
            return TOO_LARGE;
        if (child != open)
            add_term(&terms, known_amount(undoing, child), is_inverse(child) == is_inverse(open));
    }
    if (is_inverse(open))
        add_term(&terms, value, true);
    return work_out_terms(undoing, &terms);
}

/* Only of a number, as anything else might be below 0. */
static Fraction undo_power(Undoing *undoing, const Expr *node, const Expr *open, Fraction value) {
    if (open != node->first || open->kind != EXPR_NUMBER)
        return TOO_LARGE;
    Fraction exponent = amount_of(undoing->facts, node->last), root = whole_root(value, exponent);
    Telling *telling = undoing->telling;
    if (telling)
        SAY(telling, MSG_ARITHMETIC,
            operation(telling,
                      operation(telling, as_number(root.top), '^', as_number(exponent.top)), '=',
                      as_number(value.top)));
    return root;
}

/* "□/12 = 1/4" is seen by writing 1/4 as 3/12. */
static void tell_like_fraction(Undoing *undoing, const Expr *node, Fraction value, int64_t found) {
    Telling *telling = undoing->telling;
    Fraction alike = {amount_of(undoing->facts, node->first).top,
                      amount_of(undoing->facts, node->last).top};
    *(is_known(undoing->facts, node->first->cells) ? &alike.bottom : &alike.top) = found;
    if (alike.bottom != value.bottom)
        SAY(telling, MSG_ARITHMETIC,
            operation(telling, amount_value(telling, value), '=', amount_value(telling, alike)));
    undoing->reason = (Value){0};
}

/* The value of the node's open child, given its own. */
static Fraction undo(Undoing *undoing, const Expr *node, const Expr *open, Fraction value) {
    undoing->reason = (Value){0};
    if (node->sign == SIGN_OPEN || node->sign == SIGN_NEGATIVE)
        return node->sign == SIGN_OPEN ? value : fraction_negated(value);
    if (node->sign == SIGN_ROOT && value.top >= 0)
        return work_out_terms(undoing, &(Terms){false, 2, .values = {value, value}});
    if (node->kind != EXPR_CHAIN || node->sign == SIGN_POWER)
        return has_two_operands(node, SIGN_POWER) ? undo_power(undoing, node, open, value)
                                                  : TOO_LARGE;
    Fraction inner = undo_chain(undoing, node, open, value);
    if (undoing->telling && is_written_fraction(undoing->telling->puzzle, node) &&
        inner.bottom == 1 && inner.top > 0)
        tell_like_fraction(undoing, node, value, inner.top);
    return inner;
}

static void say_value(Undoing *undoing, const Expr *node, Fraction value) {
    Telling *telling = undoing->telling;
    Value amount = amount_value(telling, value);
    if (undoing->reason.kind || node->kind == EXPR_NUMBER)
        SAY(telling, MSG_PART_IS,
            shown_part(telling, undoing->facts, node->sign == SIGN_OPEN ? node->first : node, 0),
            undoing->reason.kind ? operation(telling, undoing->reason, '=', amount) : amount);
}

/* Returns the open number, with its value, or NULL. */
static const Expr *work_back(Undoing *undoing, const Equation *equation, Fraction *value) {
    const Expr *root = equation->root;
    /* The digits of one product or quotient are found without a harder division. */
    bool has_own_rules = (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT) &&
                         !undoing->facts->network->puzzle->box_width;
    const Expr *node = is_equality(equation) && !gives_a_letter(equation) && !has_own_rules
                           ? open_child(undoing->facts, root)
                           : NULL;
    if (!node)
        return NULL;
    const Expr *other = node == root->first ? root->last : root->first;
    *value = (node->kind == EXPR_NUMBER ? work_out_part : known_amount)(undoing, other);
    while (node && node->kind != EXPR_NUMBER && value->bottom) {
        const Expr *open = open_child(undoing->facts, node);
        *value = open ? undo(undoing, node, open, *value) : TOO_LARGE;
        if (undoing->telling && open && open->kind != EXPR_NUMBER)
            say_value(undoing, open, *value);
        node = open;
    }
    if (!node || !value->bottom || node->cells.length > MOST_SIZED_DIGITS)
        return NULL;
    *value = fraction_reduced(*value);
    return node;
}

static void apply(Facts *facts, const Constraint *constraint, int site) {
    (void)constraint;
    Fraction value;
    const Expr *open =
        work_back(&(Undoing){.facts = facts}, &facts->network->puzzle->equations[site], &value);
    if (open)
        fill_number(facts, open->cells, value);
}

static void tell(Telling *telling, const Constraint *constraint, int site) {
    (void)constraint;
    const Equation *equation = &telling->puzzle->equations[site];
    Undoing undoing = {telling->before, .telling = telling};
    Fraction value;
    const Expr *side = open_child(telling->before, equation->root);
    SAY(telling, side && side->kind == EXPR_NUMBER ? MSG_LOOK_AT_EQUATION : MSG_WORK_BACK,
        shown_equation(telling, telling->before, equation));
    const Expr *open = work_back(&undoing, equation, &value);
    if (!open)
        return;
    say_value(&undoing, open, value);
    telling->has_concluded = true;
    if (telling->after->contradiction)
        SAY(telling, MSG_CANNOT_STAND, amount_value(telling, value), shown(telling, open->cells));
    else
        mark_said(telling, open->cells, open->cells.length == 1);
}

const Rule undo_rule = {"undo", 1, CONSTRAINT_RULES, count_equations, apply, tell, SITES_PLAIN};
