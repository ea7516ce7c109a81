#include "tasks/generate/plan.h"
#include "search/search.h"
#include "tasks/generate/lesson.h"

#include <stdlib.h>
#include <string.h>

/* A few trial puzzles, from a seed of their own, show what a recipe can give. */
enum { TRIALS = 7, TRIAL_PATIENCE = 10 };

static bool check_pattern(const dpz_options *options, dpz_result *result) {
    unsigned named = 0;
    if (needs_plan(options))
        return result_refuse(result, PHRASE(MSG_ERROR_PATTERN_WITH_PLAN));
    const Puzzle *theme = read_kinds(options, &named, result) ? options->pattern : NULL;
    Search *search = theme ? search_new_steady(theme, &result->budget) : NULL;
    const Kind *kind = named ? &kinds[__builtin_ctz(named)] : NULL;
    bool is_kind = !kind, fits = search && search_first(search, 0, 1, NULL);
    for (int i = 0; theme && i < theme->equation_count && !is_kind; i++)
        is_kind = equation_has(&theme->equations[i], kind->sign) &&
                  kind->has_working == (theme->equations->working != NULL);
    if (theme && theme->rules.radix > 10)
        result_refuse(result, PHRASE(MSG_ERROR_PATTERN_ABOVE_BASE_10));
    search_free(search);
    if (result->refused || result->budget.spent)
        return false;
    if (!is_kind || options->digits.count)
        return result_refuse(
            result, PHRASE(is_kind ? MSG_ERROR_PATTERN_WITH_DIGITS : MSG_ERROR_PATTERN_WITH_KIND));
    return fits || result_refuse(result, PHRASE(MSG_ERROR_PATTERN_IMPOSSIBLE));
}

static int compare_ints(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static int median(int *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    return count ? values[count / 2] : 0;
}

/* The middling trial. It has no blanks if none turned up. */
static Target try_out(const Plan *plan, int recipe, Span blanks, dpz_result *result) {
    Order order = {plan->options, &plan->recipes.items[recipe], blanks, .patience = TRIAL_PATIENCE};
    int blank_counts[TRIALS], steps[TRIALS], count = 0;
    Random random = {0};
    for (; count < TRIALS; count++) {
        Made made = make_puzzle(&order, &random, result);
        if (!made.puzzle)
            break;
        blank_counts[count] = made.blanks;
        steps[count] = made.steps;
        dpz_puzzle_free(made.puzzle);
    }
    return (Target){recipe, order.recipe->level, median(blank_counts, count),
                    .steps = median(steps, count)};
}

/* A quarter of the digits at level 1. Higher levels need more, and at least two fifths. */
static Span usual_blanks(const Plan *plan, int recipe, int cells, dpz_result *result) {
    int least = plan->recipes.items[recipe].level == 1 ? larger(1, cells / 4) : 2 * cells / 5;
    int blanks = try_out(plan, recipe, (Span){least, MOST_CELLS}, result).blanks;
    blanks = blanks ? blanks : try_out(plan, recipe, (Span){1, MOST_CELLS}, result).blanks;
    return (Span){larger(blanks, 1), blanks};
}

/* Returns false if no calculation at all fits the recipe. */
static bool add_targets(Plan *plan, int recipe, dpz_result *result) {
    int cells = usual_cell_count(&plan->recipes.items[recipe], &result->budget);
    Span blanks = plan->recipes.items[recipe].blanks;
    if (!cells)
        return false;
    blanks = blanks.most ? blanks : usual_blanks(plan, recipe, cells, result);
    int most = smaller(blanks.most, larger(cells, blanks.least));
    int stride = 1 + larger(0, most - blanks.least) / MOST_BLANK_COUNTS;
    for (int count = blanks.least, before = plan->targets.count; count <= most; count += stride) {
        Target target = try_out(plan, recipe, (Span){count, count}, result);
        if (!target.blanks && plan->targets.count > before)
            break;
        if (target.blanks && !LIST_PUSH(&plan->targets, target))
            return budget_fail(&result->budget);
    }
    return true;
}

static int count_targets_of(const Plan *plan, int kind) {
    int count = 0;
    for (int i = 0; i < plan->targets.count; i++)
        count += plan->recipes.items[plan->targets.items[i].recipe].kind == kind;
    return count;
}

/* A level that a kind cannot reach is left out, but a kind that was named is not. */
static bool find_targets(Plan *plan, dpz_result *result) {
    const Recipes *recipes = &plan->recipes;
    bool has_calculation[KIND_COUNT] = {0};
    for (int i = 0; i < recipes->count && !result->budget.spent; i++)
        has_calculation[recipes->items[i].kind] |= add_targets(plan, i, result);
    for (int i = 0; i < recipes->count && !result->budget.spent; i++) {
        int kind = recipes->items[i].kind;
        bool was_named = plan->options->kind.bytes.count;
        if (was_named ? !count_targets_of(plan, kind) : !plan->targets.count)
            return result_refuse(
                result, PHRASE(!has_calculation[kind]       ? MSG_ERROR_NO_SUCH_CALCULATION
                               : plan->options->blanks.most ? MSG_ERROR_BLANKS_NOT_FOUND
                                                            : MSG_ERROR_LEVEL_NOT_FOUND_FOR_KIND,
                               as_text(kinds[kind].name)));
    }
    return !result->budget.spent;
}

/* Deals the puzzles round the kinds, and each kind's share round its targets. */
static void deal(Plan *plan) {
    int kind_count = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        kind_count += count_targets_of(plan, kind) > 0;
    uint64_t left = plan->count;
    for (int kind = 0; kind < KIND_COUNT && kind_count; kind++) {
        int targets = count_targets_of(plan, kind);
        uint64_t share = targets ? (left + (uint64_t)kind_count - 1) / (uint64_t)kind_count : 0;
        left -= share;
        kind_count -= targets > 0;
        for (int i = 0, nth = 0; i < plan->targets.count && targets; i++) {
            Target *target = &plan->targets.items[i];
            if (plan->recipes.items[target->recipe].kind != kind)
                continue;
            uint64_t before = (share * (uint64_t)nth++ + (uint64_t)targets / 2) / (uint64_t)targets;
            target->count =
                (share * (uint64_t)nth + (uint64_t)targets / 2) / (uint64_t)targets - before;
        }
    }
}

static int compare_work(const void *one, const void *other) {
    const Target *a = one, *b = other;
    const int differences[] = {a->steps - b->steps, a->level - b->level, a->blanks - b->blanks};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return a->recipe - b->recipe;
}

bool plan_make(Plan *plan, const dpz_options *options, dpz_result *result) {
    *plan = (Plan){options, .count = options->count ? options->count : 1};
    if ((plan->is_lesson = is_lesson(options)))
        return plan_lesson(plan, result);
    if (options->pattern && options->pattern->gap_count)
        return result_refuse(result, PHRASE(MSG_ERROR_PATTERN_WITH_SIGNS));
    if (options->pattern) {
        bool is_good = check_pattern(options, result);
        plan->steps_before = result->budget.steps;
        return is_good;
    }
    if (!list_recipes(options, &plan->recipes, result))
        return false;
    if (!needs_plan(options))
        return true;
    if (!find_targets(plan, result))
        return false;
    deal(plan);
    qsort(plan->targets.items, (size_t)plan->targets.count, sizeof(Target), compare_work);
    return true;
}

void plan_free(Plan *plan) {
    free(plan->recipes.items);
    free(plan->targets.items);
}

int target_at(const Plan *plan, uint64_t index) {
    int target = 0;
    for (index %= plan->count;
         target < plan->targets.count && index >= plan->targets.items[target].count;)
        index -= plan->targets.items[target++].count;
    return target;
}

Order order_for(const Plan *plan, int target) {
    Order order = {plan->options, plan->recipes.items, .patience = 1};
    if (plan->targets.count) {
        Target wanted = plan->targets.items[target];
        order.recipe += wanted.recipe;
        order.blanks = (Span){wanted.blanks, wanted.blanks};
        order.steps = wanted.steps;
    }
    return order;
}
