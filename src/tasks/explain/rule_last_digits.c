/* The last digits of sums, products and powers depend only on the last digits of their numbers. */
#include "tasks/explain/amounts.h"

enum { MOST_PLACES = 2, MOST_CHOICES_OF_UNITS = 100 };

typedef struct {
    const Expr *root;
    int places;
    Tally tally;
    Scratchpad scratchpad;
    Value misfits, ways; /* for a telling */
} SideEndings;

static int count_places(const Network *network, const Constraint *constraint) {
    return can_be_rearranged(network) && !network->puzzle->has_decimals &&
                   is_equality(constraint->whole->equation)
               ? MOST_PLACES
               : 0;
}

/* Tallies the last digits, and clears the others. False if it does more than add, multiply and
 * raise to a known power. */
static bool keep_endings(const Expr *node, SideEndings *endings) {
    for (int place = endings->places; node->kind == EXPR_NUMBER && place < node->cells.length;
         place++)
        endings->scratchpad.digits[cell_at(node->cells, place)] = only(0);
    if (node->kind == EXPR_NUMBER)
        tally_cells(&endings->tally, node->cells, endings->places);
    bool is_plain = node->kind != EXPR_UNARY || node->sign == SIGN_OPEN;
    for (const Expr *child = node->first; child && is_plain; child = child->next)
        is_plain =
            child->sign_before == SIGN_POWER
                ? child->kind == EXPR_NUMBER && is_known(&endings->scratchpad.facts, child->cells)
                : (child == node->first || child->sign_before == SIGN_PLUS ||
                   child->sign_before == SIGN_TIMES || child->sign_before == SIGN_EQUALS) &&
                      keep_endings(child, endings);
    return is_plain;
}

static Value worked_side(Telling *telling, const SideEndings *endings, const Expr *side) {
    const Facts *filled = &endings->scratchpad.facts;
    return operation(telling, shown_part(telling, filled, side, endings->places), '=',
                     amount_value(telling, amount_of(filled, side)));
}

/* A side that is one number needs no working. */
static Value worked_way(Telling *telling, const SideEndings *endings) {
    const Expr *left = endings->root->first, *right = endings->root->last;
    if (left->kind == EXPR_NUMBER || right->kind == EXPR_NUMBER)
        return worked_side(telling, endings, left->kind == EXPR_NUMBER ? right : left);
    return WORDS(telling, MSG_AGAINST, worked_side(telling, endings, left),
                 worked_side(telling, endings, right));
}

static bool find_ways(const Facts *facts, SideEndings *endings, Telling *telling) {
    Tally *tally = &endings->tally;
    tally->count = 0;
    scratchpad_from(&endings->scratchpad, facts);
    int most = endings->places == 1 ? MOST_CHOICES_OF_UNITS : MOST_SHOWN_TRIALS;
    if (!keep_endings(endings->root, endings) ||
        tally_choices(tally, facts, tally->count, most) > most)
        return false;
    tally_first(tally, facts, tally->count);
    do {
        for (int i = 0; i < tally->count; i++)
            endings->scratchpad.digits[tally->cells[i]] = only(tally->digits[i]);
        Fraction difference =
            worked_out_with(amount_of(&endings->scratchpad.facts, endings->root->first), SIGN_MINUS,
                            amount_of(&endings->scratchpad.facts, endings->root->last));
        if (!difference.bottom)
            return false;
        bool fits =
            difference.top % power_of_ten(endings->places) == 0 && tally_accept(tally, facts);
        /* The times tables do the trials for the units. */
        if (telling && (fits || (endings->places > 1 && tally_allows(tally, facts, tally->count))))
            append(telling, fits ? &endings->ways : &endings->misfits,
                   worked_way(telling, endings));
    } while (tally_next(tally, facts, tally->count));
    return tally->ways <= MOST_SHOWN_TRIALS;
}

static void apply(Facts *facts, const Constraint *constraint, int site) {
    SideEndings endings;
    endings.root = constraint->whole->equation->root;
    endings.places = site + 1;
    if (find_ways(facts, &endings, NULL))
        tally_conclude(&endings.tally, facts);
}

static void tell(Telling *telling, const Constraint *constraint, int site) {
    const Facts *facts = telling->before;
    SideEndings endings = {constraint->whole->equation->root, .places = site + 1};
    endings.misfits = endings.ways = list_of(MSG_AND);
    find_ways(facts, &endings, telling);
    say_cards(telling);
    SAY(telling, site ? MSG_SIDES_END_ALIKE : MSG_SIDES_END_IN_ONE_DIGIT,
        shown_equation(telling, facts, constraint->whole->equation), as_number(site + 1));
    SAY(telling, MSG_MUST_END_LIKE, shown_part(telling, facts, endings.root->first, site + 1),
        shown_part(telling, facts, endings.root->last, site + 1));
    say_trials(telling, endings.misfits, endings.ways);
    telling->unshown_trials +=
        tally_choices(&endings.tally, facts, endings.tally.count, MOST_CHOICES_OF_UNITS) /
        MOST_SHOWN_TRIALS;
}

const Rule last_digits_rule = {"last-digits", 2,    CONSTRAINT_GENERAL, count_places,
                               apply,         tell, SITES_PLAIN};
