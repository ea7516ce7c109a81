#include "tasks/explain/deduce.h"

#include <stdlib.h>
#include <string.h>

/* Cases are tried on the cells with the fewest digits left, and a little past the first success. */
enum { MOST_CELLS_TRIED = 80, CELLS_AFTER_SUCCESS = 6 };

/* Moving one limit again and again, with no cell to show for it, is trial in disguise. */
enum { MOST_MOVES_OF_A_LIMIT = 2 };

bool deducer_open(Deducer *deducer, const Puzzle *puzzle, Budget *budget) {
    *deducer = (Deducer){.budget = budget, .rules = list_rules(FOR_DIGITS)};
    if (!network_build(&deducer->network, puzzle))
        return budget_fail(budget);
    Facts *all[] = {&deducer->facts, &deducer->supposed, &deducer->scratch, &deducer->replayed};
    for (int i = 0; i < COUNT_OF(all); i++)
        *all[i] = facts_new(&deducer->network, &deducer->network.arena);
    deducer->moves = ARENA_ARRAY(&deducer->network.arena, uint8_t, deducer->network.limit_count);
    return !deducer->network.arena.failed || budget_fail(budget);
}

void deducer_close(Deducer *deducer) {
    free(deducer->steps.items);
    network_free(&deducer->network);
}

bool is_solved(const Facts *facts) {
    return !facts->contradiction &&
           is_known(facts, (Number){0, facts->network->puzzle->cell_count});
}

static void record(Deducer *deducer, Step step) {
    if (deducer->keeps_steps && !LIST_PUSH(&deducer->steps, step))
        budget_fail(deducer->budget);
}

uint64_t rule_cost(const Constraint *constraint) {
    return 4 + (uint64_t)constraint->addend_count +
           (constraint->whole ? 20 * evaluation_cost(constraint->whole->equation) : 0);
}

static bool try_rule(Deducer *deducer, Facts *facts, const Rule *rule, int index) {
    const Constraint *constraint = &deducer->network.constraints.items[index];
    int sites = rule->sites ? rule->sites(&deducer->network, constraint) : 1;
    uint64_t cost = rule_cost(constraint);
    facts->changed = false;
    for (int site = 0; site < sites && budget_spend(deducer->budget, cost); site++) {
        uint8_t *moves = rule->sites_are == SITES_LIMITS
                             ? &deducer->moves[constraint->first_limit + site]
                             : &(uint8_t){0};
        if (*moves == MOST_MOVES_OF_A_LIMIT) {
            deducer->held_back = true;
            continue;
        }
        rule->apply(facts, constraint, site);
        if (facts->changed) {
            ++*moves;
            record(deducer, (Step){STEP_RULE, rule, index, site, 1, false});
            return true;
        }
    }
    return false;
}

/* Returns the level of the step, or 0. */
static int take_easiest_step(Deducer *deducer, Facts *facts, int most_level) {
    const Rule *const *rules = deducer->rules.at;
    for (int i = 0; i < deducer->rules.count; i++) {
        for (int index = 0;
             rules[i]->level <= most_level && index < deducer->network.constraints.count; index++) {
            if (deducer->network.constraints.items[index].kind != rules[i]->kind ||
                facts->quiet[index] >> i & 1)
                continue;
            if (try_rule(deducer, facts, rules[i], index))
                return rules[i]->level;
            facts->quiet[index] |= 1U << i;
        }
    }
    return 0;
}

static void release_limits(Deducer *deducer, Facts *facts) {
    memset(deducer->moves, 0, (size_t)deducer->network.limit_count);
    if (deducer->held_back)
        memset(facts->quiet, 0, sizeof *facts->quiet * (size_t)deducer->network.constraints.count);
    facts->settled_cell = deducer->held_back = false;
}

static int apply_rules(Deducer *deducer, Facts *facts, int most_level) {
    int highest = 0;
    facts->settled_cell = deducer->held_back = true; /* every run starts afresh */
    for (int level = 1; level && !facts->contradiction && !deducer->budget->spent;
         highest = larger(highest, level)) {
        if (facts->settled_cell)
            release_limits(deducer, facts);
        level = take_easiest_step(deducer, facts, most_level);
        budget_spend(deducer->budget, (uint64_t)deducer->network.constraints.count / 4);
    }
    return highest;
}

static bool leads_to_contradiction(Deducer *deducer, int cell, int digit) {
    facts_copy(&deducer->supposed, &deducer->facts);
    narrow_cell(&deducer->supposed, cell, only(digit));
    apply_rules(deducer, &deducer->supposed, LEVEL_CASES - 1);
    return deducer->supposed.contradiction;
}

/* The cell whose cases leave the smallest share of its digits, or NONE. */
static int choose_cell(Deducer *deducer, Digits *ruled_out) {
    const Digits *digits = deducer->facts.digits;
    int best = NONE, radix = deducer->network.puzzle->rules.radix, best_left = radix,
        allowance = MOST_CELLS_TRIED;
    for (int size = 2; size <= radix; size++) {
        for (int cell = 0; cell < deducer->network.puzzle->cell_count && allowance && best_left > 1;
             cell++) {
            if (digit_count(digits[cell]) != size || deducer->network.twin[cell] < cell)
                continue;
            Digits failing = 0;
            FOR_EACH_DIGIT(digit, digits[cell])
            failing |= leads_to_contradiction(deducer, cell, digit) ? only(digit) : 0;
            allowance = smaller(allowance - 1, failing ? CELLS_AFTER_SUCCESS : allowance);
            if (failing && size - digit_count(failing) < best_left) {
                best = cell;
                best_left = size - digit_count(failing);
                *ruled_out = failing;
            }
        }
    }
    return best;
}

bool rule_out(Deducer *deducer, int cell, Digits digits) {
    int cases = deducer->steps.count;
    record(deducer, (Step){.kind = STEP_CASES, .where = cell});
    FOR_EACH_DIGIT(digit, deducer->keeps_steps ? digits : 0) {
        int suppose = deducer->steps.count;
        record(deducer, (Step){.kind = STEP_SUPPOSE, .where = cell, .site = digit});
        if (!leads_to_contradiction(deducer, cell, digit) || deducer->budget->spent) {
            deducer->steps.count = cases;
            return false;
        }
        facts_copy(&deducer->scratch, &deducer->facts);
        narrow_cell(&deducer->scratch, cell, only(digit));
        prune_steps(deducer, suppose + 1, &deducer->scratch, &deducer->supposed, false);
        deducer->steps.items[suppose].span = deducer->steps.count - suppose;
        deducer->steps.items[cases].span = deducer->steps.count - cases;
    }
    narrow_cell(&deducer->facts, cell, ~digits);
    return true;
}

static bool try_cases(Deducer *deducer) {
    bool keeps_steps = deducer->keeps_steps;
    Digits ruled_out = 0;
    deducer->keeps_steps = false;
    int cell = choose_cell(deducer, &ruled_out);
    deducer->keeps_steps = keeps_steps;
    return cell != NONE && !deducer->budget->spent && rule_out(deducer, cell, ruled_out);
}

int deduce(Deducer *deducer, int most_level) {
    int level = apply_rules(deducer, &deducer->facts, most_level);
    while (most_level >= LEVEL_CASES && !deducer->facts.contradiction && try_cases(deducer)) {
        apply_rules(deducer, &deducer->facts, most_level);
        level = LEVEL_CASES;
    }
    return larger(level, 1);
}

int deduce_by_levels(Deducer *deducer, int most_level) {
    int level = 0;
    do
        deduce(deducer, ++level);
    while (level < most_level && !is_at_end(&deducer->facts) && !deducer->budget->spent);
    return level;
}

void take_step(const Deducer *deducer, Facts *facts, const Step *step) {
    if (step->kind == STEP_RULE)
        step->rule->apply(facts, constraint_of(&deducer->network, step), step->site);
    else if (step->kind != STEP_SEARCH)
        narrow_cell(facts, step->where,
                    step->kind == STEP_CASES ? ~(Digits)step->site : only(step->site));
    else if (!step->site)
        contradict(facts);
    else
        for (int cell = step->where; cell < step->where + step->site; cell++)
            narrow_cell(facts, cell, only(deducer->solution[cell]));
}

Digits failing_cases(Deducer *deducer, const Facts *facts, const Step *cases) {
    Digits failing = 0;
    Facts *supposed = &deducer->supposed;
    for (const Step *suppose = cases + 1; suppose < cases + cases->span; suppose += suppose->span) {
        facts_copy(supposed, facts);
        for (int i = 0; i < suppose->span && !supposed->contradiction; i++)
            take_step(deducer, supposed, suppose + i);
        failing |= supposed->contradiction ? only(suppose->site) : 0;
    }
    return failing;
}

void replay_step(Deducer *deducer, Facts *facts, const Step *step) {
    if (step->kind == STEP_CASES)
        narrow_cell(facts, step->where, ~failing_cases(deducer, facts, step));
    else
        take_step(deducer, facts, step);
}

int grade_puzzle(const Puzzle *puzzle, Budget *budget) {
    Deducer deducer;
    int level = 0;
    if (deducer_open(&deducer, puzzle, budget)) {
        facts_start(&deducer.facts, puzzle);
        level = deduce_by_levels(&deducer, LEVEL_CASES);
        level = is_solved(&deducer.facts) ? level : LEVEL_SEARCH;
    }
    deducer_close(&deducer);
    return budget->spent ? 0 : level;
}
