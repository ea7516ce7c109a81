/* Looks for the story that costs its reader least. The order of the rules decides a story, so each
 * rule in turn is moved to the front, and stays there if the story gets cheaper. */
#include "tasks/explain/story.h"

#include <stdlib.h>
#include <string.h>

/* In about the effort of reading one digit. A trial that is left to the reader costs more than one
 * that is shown, and a search is no reason at all. */
enum {
    STEP_COST = 12,
    PHRASE_COST = 2,
    TABLE_FACT_COST = 2,
    UNSHOWN_TRIAL_COST = 24,
    SEARCH_COST = 2000
};

/* Steps of the budget, past which no further order is tried. They take some 50 ms. */
enum { MOST_STEPS_SPENT = 1000000 };

/* Of a number that is written out, as only its digits other than 0 need any work. */
static int count_working_digits(Value value) {
    int count = 0;
    for (int64_t rest = value.kind == VALUE_NUMBER ? value.number : 0; rest; rest /= 10)
        count += rest % 10 != 0;
    for (const char *at = value.kind == VALUE_TEXT ? value.text : NULL; at && *at; at++)
        count += *at >= '1' && *at <= '9';
    return count;
}

/* A product takes a fact of the times tables for each pair of digits, and a quotient takes more. */
static int cost_of_working(Value formula) {
    if (formula.kind != VALUE_FORMULA || formula.number != 2)
        return 0;
    int facts = count_working_digits(formula.items[0]) * count_working_digits(formula.items[1]);
    return !strcmp(formula.text, formula_of('x').text)   ? TABLE_FACT_COST * facts
           : !strcmp(formula.text, formula_of('/').text) ? 2 * TABLE_FACT_COST * facts
                                                         : 0;
}

static int cost_of_value(Value value) {
    int cost = value.kind == VALUE_PHRASE ? PHRASE_COST : cost_of_working(value);
    for (int64_t rest = value.kind == VALUE_NUMBER ? value.number * 2 + 1 : 0; rest; rest /= 10)
        cost++;
    for (const char *at = value.kind == VALUE_TEXT ? value.text : NULL; at && *at; at++)
        cost += *at != ' ' && (*at & 0xC0) != 0x80;
    for (const Value *item = value.items; item && item->kind != VALUE_END; item++)
        cost += cost_of_value(*item);
    return cost;
}

static int64_t cost_of_steps(const ToldSteps *steps) {
    int64_t cost = 0;
    for (const ToldStep *told = steps->items; told && told < steps->items + steps->count; told++)
        cost += (strcmp(told->step.rule, "search") ? STEP_COST : SEARCH_COST) +
                cost_of_value(told->sentences) + UNSHOWN_TRIAL_COST * told->unshown_trials;
    return cost;
}

bool keep_cheaper(Story *story, ToldSteps earlier) {
    bool is_cheaper =
        !story->deducer.budget->spent && cost_of_steps(&story->steps) < cost_of_steps(&earlier);
    free(is_cheaper ? earlier.items : story->steps.items);
    story->steps = is_cheaper ? story->steps : earlier;
    return is_cheaper;
}

static bool has_use_for(const Network *network, const Rule *rule) {
    for (const Constraint *constraint = network->constraints.items;
         constraint < network->constraints.items + network->constraints.count; constraint++)
        if (constraint->kind == rule->kind && (!rule->sites || rule->sites(network, constraint)))
            return true;
    return false;
}

static bool gets_as_far(const Facts *facts, const Facts *goal) {
    size_t size = sizeof *facts->digits * (size_t)facts->network->puzzle->cell_count;
    return facts->contradiction == goal->contradiction &&
           (goal->contradiction || !memcmp(facts->digits, goal->digits, size));
}

static bool tells_cheaper_story(Story *story, Path *path, RuleList rules, dpz_result *result) {
    /* With more cells than this, cases are too slow to find more than once. */
    enum { LONG_WORKING = 32 };
    Deducer *deducer = &story->deducer;
    const Puzzle *puzzle = deducer->network.puzzle;
    bool tries_cases = path->level >= LEVEL_CASES &&
                       (!puzzle->equations->working || puzzle->cell_count <= LONG_WORKING);
    facts_start(&deducer->facts, puzzle);
    deducer->rules = rules;
    deducer->steps.count = 0;
    deduce(deducer, smaller(path->level + 1, LEVEL_CASES - !tries_cases));
    if (!gets_as_far(&deducer->facts, &path->reached))
        return false;
    facts_start(&deducer->scratch, puzzle);
    prune_steps(deducer, 0, &deducer->scratch, &deducer->facts, path->verdict != DPZ_MANY);
    ToldSteps earlier = story->steps;
    story->steps = (ToldSteps){0};
    tell_story(story, path, result);
    return keep_cheaper(story, earlier);
}

void look_for_cheaper_story(Story *story, Path *path, dpz_result *result) {
    if (path->is_by_columns || path->verdict == DPZ_UNKNOWN)
        return;
    RuleList best = list_rules(FOR_DIGITS), leaders = list_rules(MAY_LEAD);
    uint64_t last_step = result->budget.steps + MOST_STEPS_SPENT;
    tells_cheaper_story(story, path, best, result);
    for (int i = leaders.count - 1;
         i >= 0 && !result->budget.spent && result->budget.steps < last_step; i--) {
        RuleList tried = promote(best, leaders.at[i]);
        if (has_use_for(&story->deducer.network, leaders.at[i]) &&
            tells_cheaper_story(story, path, tried, result))
            best = tried;
    }
}
