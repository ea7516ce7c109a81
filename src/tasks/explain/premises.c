/* A step is found with all that is known, but is told with only the grid and what it recalls. To
 * learn what it must recall, it is tried again without each fact.  */
#include "tasks/explain/premises.h"

#include <stdlib.h>
#include <string.h>

Argument argument_new(Deducer *deducer) {
    Network *network = &deducer->network;
    Argument argument = {deducer,
                         .involved = ARENA_ARRAY(&network->arena, bool, network->quantity_count)};
    Facts *all[] = {&argument.start, &argument.grid, &argument.before, &argument.after};
    for (int i = 0; i < COUNT_OF(all); i++)
        *all[i] = facts_new(network, &network->arena);
    if (!network->arena.failed)
        facts_start(&argument.start, network->puzzle);
    return argument;
}

void argument_free(Argument *argument) {
    free(argument->findings.list.items);
    free(argument->premises.list.items);
}

static void add(FactList *facts, Fact fact) {
    facts->failed |= !LIST_PUSH(&facts->list, fact);
}

/* Whether the cell stands for itself or its letter, and is in a number that is involved. */
static bool is_involved(const Argument *argument, int cell) {
    const Network *network = &argument->deducer->network;
    if (network->twin[cell] < cell)
        return false;
    int twin = cell;
    while (!argument->involved[network->quantity_of[twin]])
        if ((twin = network->twin[twin]) == cell)
            return false;
    return true;
}

static void list_differences(const Argument *argument, const Constraint *constraint,
                             const Facts *older, const Facts *newer, FactList *facts) {
    const Network *network = older->network;
    facts->list.count = 0;
    for (int i = 0; i < network->quantity_count; i++) {
        Interval limits = newer->limits[i];
        if (argument->involved[i] && limits.least != older->limits[i].least)
            add(facts, (Fact){FACT_LEAST, i, 0, {limits.least, INT64_MAX}});
        if (argument->involved[i] && limits.most != older->limits[i].most)
            add(facts, (Fact){FACT_MOST, i, 0, {0, limits.most}});
    }
    for (int i = constraint->first_carry; i < constraint->first_carry + constraint->width; i++)
        if (!same_interval(older->carries[i], newer->carries[i]))
            add(facts, (Fact){FACT_CARRY, i, 0, newer->carries[i]});
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        if (older->digits[cell] != newer->digits[cell] && is_involved(argument, cell))
            add(facts, (Fact){FACT_DIGITS, cell, .digits = newer->digits[cell]});
}

static void involve_all(Argument *argument) {
    memset(argument->involved, true, (size_t)argument->deducer->network.quantity_count);
}

void list_changes(Argument *argument, const Step *step, const Facts *before, const Facts *after) {
    involve_all(argument);
    list_differences(argument, constraint_of(before->network, step), before, after,
                     &argument->findings);
}

/* The numbers of the step's constraint, and those that it changes. */
static void involve_nearest(Argument *argument, const Constraint *constraint, const Facts *before,
                            const Facts *after) {
    const Network *network = before->network;
    for (int i = 0; i < network->quantity_count; i++) {
        argument->involved[i] = false;
        for (const Link *link = network->links[i]; link; link = link->next)
            argument->involved[i] |= network->constraints.items + link->constraint == constraint;
    }
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        argument->involved[network->quantity_of[cell]] |=
            before->digits[cell] != after->digits[cell];
}

static void list_candidates(Argument *argument, const Constraint *constraint, const Facts *before) {
    const Network *network = before->network;
    Facts *grid = &argument->grid;
    facts_copy(grid, &argument->start);
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        grid->digits[cell] = (is_single(before->digits[cell]) ? before : grid)->digits[cell];
    for (int i = 0; i < network->quantity_count; i++)
        if (argument->involved[i])
            limit_quantity(grid, i, NO_LIMITS);
    FactList *premises = &argument->premises;
    list_differences(argument, constraint, grid, before, premises);
    for (int i = 0, count = premises->list.count; i < count; i++) {
        Fact fact = premises->list.items[i];
        Digits lost = fact.kind == FACT_DIGITS ? grid->digits[fact.index] & ~fact.digits : 0;
        Digits taken = lost ? lost & taken_from(grid, fact.index) : 0;
        if (taken)
            add(premises, (Fact){FACT_TAKEN, fact.index, .digits = taken});
    }
}

static void assume(Facts *facts, const Constraint *constraint, Fact fact) {
    if (fact.kind == FACT_CARRY)
        narrow_carry(facts, constraint, fact.index - constraint->first_carry, fact.bounds);
    else if (fact.kind == FACT_LEAST || fact.kind == FACT_MOST)
        limit_quantity(facts, fact.index, fact.bounds);
    else
        narrow_cell(facts, fact.index, fact.kind == FACT_TAKEN ? ~fact.digits : fact.digits);
}

static bool holds(const Facts *facts, Fact fact) {
    if (fact.kind == FACT_DIGITS)
        return !(facts->digits[fact.index] & ~fact.digits);
    Interval bounds = (fact.kind == FACT_CARRY ? facts->carries : facts->limits)[fact.index];
    return bounds.least >= fact.bounds.least && bounds.most <= fact.bounds.most;
}

typedef struct {
    Argument *argument;
    const Step *step;
    bool contradicts;
} Attempt;

/* Takes the step with the premises other than `count` from `first` on. */
static bool works_without(const Attempt *attempt, int first, int count) {
    Argument *argument = attempt->argument;
    const Constraint *constraint = constraint_of(argument->grid.network, attempt->step);
    facts_copy(&argument->before, &argument->grid);
    for (int i = 0; i < argument->premises.list.count; i++)
        if (i < first || i >= first + count)
            assume(&argument->before, constraint, argument->premises.list.items[i]);
    facts_copy(&argument->after, &argument->before);
    take_step(argument->deducer, &argument->after, attempt->step);
    budget_spend(argument->deducer->budget, rule_cost(constraint) + copy_cost(&argument->grid));
    bool works = argument->after.contradiction == attempt->contradicts;
    for (int i = 0; works && i < argument->findings.list.count; i++)
        works = holds(&argument->after, argument->findings.list.items[i]);
    return works;
}

bool is_carry_in(const Network *network, const Step *step, const Fact *fact) {
    const Constraint *constraint = constraint_of(network, step);
    return fact->kind == FACT_CARRY && step->rule->sites_are == SITES_COLUMNS &&
           fact->index == constraint->first_carry + step->site % constraint->width;
}

/* Most premises are idle, so they are tried by halves. Returns how many of these are left. */
static int drop_idle(const Attempt *attempt, int first, int count) {
    Argument *argument = attempt->argument;
    Fact *facts = argument->premises.list.items + first;
    bool may_go = count && !argument->deducer->budget->spent;
    /* Nobody adds a column without what they know of its carry. */
    for (int i = 0; i < count; i++)
        may_go &= !is_carry_in(argument->grid.network, attempt->step, &facts[i]);
    if (may_go && works_without(attempt, first, count)) {
        argument->premises.list.count -= count;
        memmove(facts, facts + count,
                sizeof *facts * (size_t)(argument->premises.list.count - first));
        return 0;
    }
    if (count < 2 || argument->deducer->budget->spent)
        return count;
    int kept = drop_idle(attempt, first, count / 2);
    return kept + drop_idle(attempt, first + kept, count - count / 2);
}

void find_premises(Argument *argument, const Step *step, const Facts *before, const Facts *after) {
    const Constraint *constraint = constraint_of(before->network, step);
    Attempt attempt = {argument, step, after->contradiction};
    involve_nearest(argument, constraint, before, after);
    list_candidates(argument, constraint, before);
    if (!works_without(&attempt, 0, 0)) {
        involve_all(argument);
        list_candidates(argument, constraint, before);
    }
    if (argument->premises.list.count)
        drop_idle(&attempt, 0, argument->premises.list.count);
    works_without(&attempt, 0, 0);
}
