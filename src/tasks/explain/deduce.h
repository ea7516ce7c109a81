/* Applies the rules, easiest first, and keeps the steps.  */
#ifndef DPZ_DEDUCE_H
#define DPZ_DEDUCE_H

#include "base/budget.h"
#include "tasks/explain/rule.h"

enum { LEVEL_CASES = 4, LEVEL_SEARCH = 5 };

/* A STEP_CASES is followed by a STEP_SUPPOSE for each digit that it rules out, and each of those by
 * the STEP_RULEs that lead to a contradiction. A STEP_SEARCH fills `site` cells from the
 * solution, or with none finds a contradiction. */
typedef struct {
    enum { STEP_RULE, STEP_CASES, STEP_SUPPOSE, STEP_SEARCH } kind;
    const Rule *rule;
    int where; /* the constraint, or the cell */
    int site;  /* or the digit that is supposed, or the digits that the cases rule out */
    int span;  /* the steps that it takes up, itself included */
    bool dropped;
} Step;

typedef LIST(Step) Steps;

typedef struct {
    RuleList rules;
    Network network;
    Budget *budget;
    Facts facts;
    Facts supposed, scratch, replayed;
    uint8_t *moves; /* of each limit, since a cell was last settled */
    bool held_back; /* some limit was not moved, on that account */
    bool keeps_steps;
    Steps steps;
    uint8_t *solution; /* for a STEP_SEARCH, with room for a second */
} Deducer;

/* Fails the budget when memory runs out. Either way it must be freed. */
bool deducer_open(Deducer *deducer, const Puzzle *puzzle, Budget *budget);
void deducer_close(Deducer *deducer);

/* Goes on from deducer->facts with the rules up to `most_level`, until they have nothing to add.
 * Returns the highest level that it needed. */
int deduce(Deducer *deducer, int most_level);

/* Likewise, but it takes a harder rule only when the easier ones are of no use. So it returns the
 * lowest level that gets as far. */
int deduce_by_levels(Deducer *deducer, int most_level);

/* Takes the digits from the cell, with a case for each. Where steps are kept, it is false unless
 * each case ends in a contradiction. */
bool rule_out(Deducer *deducer, int cell, Digits digits);

/* The level of a good puzzle, or 0 if the budget runs out. */
int grade_puzzle(const Puzzle *puzzle, Budget *budget);

bool is_solved(const Facts *facts);

static inline bool is_at_end(const Facts *facts) {
    return facts->contradiction || is_solved(facts);
}

/* Any step but a STEP_RULE has the constraint of the puzzle's rules. */
static inline const Constraint *constraint_of(const Network *network, const Step *step) {
    return &network->constraints.items[step->kind == STEP_RULE ? step->where : 0];
}

/* In steps of the budget, for one try. */
uint64_t rule_cost(const Constraint *constraint);

/* The digits whose cases still end in a contradiction from these facts. */
Digits failing_cases(Deducer *deducer, const Facts *facts, const Step *cases);
/* Narrows the facts by a step. Cases are taken on trust. */
void take_step(const Deducer *deducer, Facts *facts, const Step *step);

/* Does one step again, on facts that may be weaker. */
void replay_step(Deducer *deducer, Facts *facts, const Step *step);

/* prune.c: drops the steps from `first` on that are not needed to get from `start` to `goal`: to
 * its contradiction, or else to its digits. With `known_only`, just the cells that it knows count.
 */
void prune_steps(Deducer *deducer, int first, const Facts *start, const Facts *goal,
                 bool known_only);

#endif
