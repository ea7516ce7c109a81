/* The terms of the sum go into three groups. The values of the first two are gone through, and the
 * third must make up the rest. Costs are in about nanoseconds. */
#include "search/general/lookup/lookup.h"

#include <stdlib.h>

enum {
    GROUPS = 3,
    MOST_GROUPED = 6,
    NANOSECONDS_A_STEP = 25,
    MOST_ENTRIES_IN_ALL = 3 * MOST_ENTRIES
};
enum {
    COST_OF_DENSE_PAIR = 2,
    COST_OF_HASHED_PAIR = 40,
    COST_OF_SORTED_ENTRY = 100,
    COST_OF_LOOKUP = 2,
    COST_OF_FRACTION_LOOKUP = 10,
    COST_OF_STEP_BACK = 15,
    COST_OF_REDUCING = 80
};
/* Most pairs of fractions are ruled out by their denominators alone. */
#define SHARE_OF_SUITED_FRACTIONS 0.1

static double cost_of_table(const Term *term) {
    if (term->runs > MOST_ENTRIES)
        return INFINITY;
    if (!term->left)
        return COST_OF_STEP_BACK * term->runs;
    double pairs = term->left->size * term->right->size;
    return cost_of_table(term->left) + cost_of_table(term->right) +
           (is_dense(term) ? COST_OF_DENSE_PAIR * (pairs + term->range.most - term->range.least)
                           : COST_OF_HASHED_PAIR * pairs);
}

/* How a term will be asked. */
typedef struct {
    double times;
    double width;     /* of each goal: more than 1 for a run */
    bool is_in_order; /* of denominators, which need then not be compared anew each time */
} Demand;

static double cost_of_asking(Term *term, Demand demand);

static double cost_of_listing(const Term *term) {
    return cost_of_table(term) +
           (is_dense(term) || !term->left ? 0 : COST_OF_SORTED_ENTRY * term->size);
}

/* Roughly how many multiples of a fraction are tried: a denominator is about the root of its bound.
 */
static double multiples_tried(const Term *bottom) {
    double root = 1;
    while (root * root < bottom->range.most)
        root *= 2;
    return root / 4 + 1;
}

static double cost_of_going_by(Term *term, Demand demand) {
    Term *listed = term->goes_by_left ? term->left : term->right,
         *other = term->goes_by_left ? term->right : term->left;
    bool takes_runs = is_sum(term) && term->is_whole && demand.width == 1;
    double each = takes_runs ? listed->runs : listed->size;
    double times = demand.times * (term->sign == SIGN_DIVIDE ? demand.width : 1);
    double width = takes_runs                  ? listed->size / listed->runs
                   : term->sign == SIGN_DIVIDE ? 1
                                               : demand.width;
    double own = term->is_whole ? COST_OF_STEP_BACK : COST_OF_REDUCING;
    if (is_plain_fraction(term))
        return times * (own + COST_OF_STEP_BACK * multiples_tried(listed));
    if (!is_sum(term))
        own += each * COST_OF_STEP_BACK;
    else if (!term->is_whole && !demand.is_in_order)
        own += COST_OF_REDUCING * lesser(listed->size, listed->most_bottom);
    else if (!term->is_whole && times > 1 && is_plain_fraction(other))
        each *= SHARE_OF_SUITED_FRACTIONS;
    return cost_of_listing(listed) + times * own +
           cost_of_asking(other, (Demand){times * each, .width = width});
}

/* Decides how a term is to answer, if it is asked so often. */
static double cost_of_asking(Term *term, Demand demand) {
    double times = demand.times;
    if (!term->left)
        return times * COST_OF_STEP_BACK;
    double looking_up =
        cost_of_table(term) + times * (term->is_whole ? COST_OF_LOOKUP : COST_OF_FRACTION_LOOKUP);
    term->goes_by_left = term->sign != SIGN_DIVIDE && term->sign != SIGN_POWER &&
                         term->left->size < term->right->size;
    double going_by = cost_of_going_by(term, demand);
    term->is_looked_up = looking_up < going_by;
    return lesser(looking_up, going_by);
}

typedef struct {
    Term *room; /* for the sums */
    int used;
} Grouping;

static Summand add_up(Grouping *grouping, Summand sum, Summand next) {
    if (!sum.term || !next.term)
        return sum.term ? sum : next;
    Term *term = &grouping->room[grouping->used++];
    combine_terms(term, sum.term, sum.sign == next.sign ? SIGN_PLUS : SIGN_MINUS, next.term);
    return (Summand){term, sum.sign};
}

/* `choice` has a digit in base GROUPS for each term. It returns the cost, and leaves the root. */
static double try_grouping(Lookup *lookup, const Summands *summands, int choice, Term *room) {
    Grouping grouping = {room, 0};
    Summand groups[GROUPS] = {{0}};
    for (int i = 0; i < summands->count; i++, choice /= GROUPS)
        groups[choice % GROUPS] = add_up(&grouping, groups[choice % GROUPS], summands->at[i]);
    if (!groups[1].term || !groups[2].term)
        return INFINITY;
    Summand inner = add_up(&grouping, groups[1], groups[2]);
    lookup->root = add_up(&grouping, groups[0], inner).term;
    inner.term->goes_by_left = lookup->root->goes_by_left = true;
    const Term *outer = groups[0].term;
    if (!outer)
        return cost_of_going_by(inner.term, (Demand){1, 1, true});
    double times = lookup->root->is_whole ? outer->runs : outer->size;
    return cost_of_listing(outer) +
           cost_of_going_by(inner.term, (Demand){times, outer->size / times, true});
}

/* Whether 64 bits hold all that is worked out for it, if it is asked for fractions like these. */
static bool fits(const Term *term, double bottom_asked) {
    double size = greater(1, greatest_size(term->range));
    if (!term->left || size >= MOST_WHOLE_VALUE)
        return size < MOST_WHOLE_VALUE;
    double bottom = lesser(bottom_asked, term->most_bottom), most = 0;
    for (const Term *part = term->left; part; part = part == term->left ? term->right : NULL) {
        const Term *other = part == term->left ? term->right : term->left;
        double part_size = greater(1, greatest_size(part->range));
        if (term->is_looked_up || (part == term->left) == term->goes_by_left)
            most = greater(most, bottom * part->most_bottom *
                                     (is_sum(term) ? size + part_size : size * part_size));
        if (!fits(part,
                  is_sum(term) && !term->is_looked_up && (part == term->left) != term->goes_by_left
                      ? bottom * other->most_bottom
                      : part->most_bottom))
            return false;
    }
    return (term->is_whole && term->sign != SIGN_DIVIDE) || most < MOST_WHOLE_VALUE;
}

/* Counting also marks each part of a table as one. */
static double count_entries(Term *term, bool has_table) {
    if (!term->left)
        return has_table ? term->runs : 0;
    has_table = term->is_looked_up |= has_table;
    if (has_table)
        term->goes_by_left = term->sign != SIGN_DIVIDE && term->sign != SIGN_POWER &&
                             term->left->size < term->right->size;
    return (has_table ? term->size : 0) +
           count_entries(term->left, has_table || term->goes_by_left) +
           count_entries(term->right, has_table || !term->goes_by_left);
}

static void sort_summands(Summands *summands) {
    for (int sorted = 1; sorted < summands->count; sorted++) {
        for (Summand *at = summands->at + sorted;
             at > summands->at && at->term->size < at[-1].term->size; at--) {
            Summand moved = *at;
            *at = at[-1];
            at[-1] = moved;
        }
    }
}

/* The smallest are added up until few enough are left to try each grouping. */
static void shorten(Summands *summands, Grouping *grouping) {
    for (sort_summands(summands); summands->count > MOST_GROUPED; sort_summands(summands)) {
        summands->at[0] = add_up(grouping, summands->at[0], summands->at[1]);
        summands->at[1] = summands->at[--summands->count];
    }
}

/* A count must fit 64 bits. A whole number that is a term follows from the others. */
static bool has_too_many_ways(const Summands *summands) {
    double ways = 1, decided = 1;
    for (int i = 0; i < summands->count; i++) {
        ways *= summands->at[i].term->spellings;
        decided =
            greater(decided, summands->at[i].term->left ? 1 : summands->at[i].term->spellings);
    }
    return ways / decided >= (double)COUNT_CEILING;
}

static void forget_decisions(Term *term) {
    term->is_looked_up = false;
    if (term->left) {
        forget_decisions(term->left);
        forget_decisions(term->right);
    }
}

bool lookup_plan(Lookup *lookup) {
    Summands summands = {0};
    Term *room =
        list_summands(lookup, &summands) ? ARENA_ARRAY(&lookup->arena, Term, summands.count) : NULL;
    if (!room || has_too_many_ways(&summands))
        return lookup->arena.failed && budget_fail(lookup->search->budget);
    Grouping first = {room, 0};
    shorten(&summands, &first);
    room += first.used;
    int choices = (int)power_of(GROUPS, summands.count), best = 0;
    double least = INFINITY;
    for (int choice = 0; choice < choices; choice++) {
        double cost = try_grouping(lookup, &summands, choice, room);
        best = cost < least ? choice : best;
        least = lesser(cost, least);
    }
    search_tick(lookup->search, (uint64_t)choices * (uint64_t)summands.count);
    if (least == INFINITY)
        return false;
    for (int i = 0; i < summands.count; i++)
        forget_decisions(summands.at[i].term);
    try_grouping(lookup, &summands, best, room);
    narrow_term(lookup->root, (Range){0, 0});
    lookup->cost = least / NANOSECONDS_A_STEP;
    return count_entries(lookup->root, false) <= MOST_ENTRIES_IN_ALL && fits(lookup->root, 1);
}

static void free_tables(Term *term) {
    if (!term)
        return;
    Table *table = &term->table;
    void *parts[] = {table->entries.items, table->below_value, table->buckets,
                     table->filter,        table->below_entry, table->suited.items};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
    free_tables(term->left);
    free_tables(term->right);
}

void lookup_free(Lookup *lookup) {
    free_tables(lookup->root);
    arena_free(&lookup->arena);
}
