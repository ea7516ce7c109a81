/* From a request to recipes, and from those to shares. */
#include "tasks/generate/plan.h"
#include "search/search.h"
#include "tasks/generate/exercise.h"

#include <string.h>

enum { MOST_BLANK_COUNTS = 8 }; /* that one recipe is spread over */
enum { TRIAL_HASTE = 8 };

typedef struct {
    Plan *plan;
    dpz_result *result;
    bool is_alone; /* there can be only one recipe, so a trial would just come before its failure */
    unsigned made; /* a bit for each kind that has a share */
    Message faults[KIND_COUNT + 1];      /* by kind, of a recipe that was left out */
    const char *foreign[KIND_COUNT + 1]; /* or an option that it could not honour */
} Planner;

/* A bit for each, and the bit KIND_COUNT for a name that is none. */
static unsigned named_kinds(const dpz_options *options) {
    unsigned named = 0;
    for (const char *name = text_string(&options->kind); *(name += strspn(name, ", "));
         name += strcspn(name, ", "))
        named |= 1U << kind_named(name, strcspn(name, ", "));
    return named || !options->table.most ? named : 1U << MULTIPLY | 1U << DIVIDE;
}

void warn_of_new_kinds(const dpz_options *options, Text *notes) {
    for (int kind = 0; kind < KIND_COUNT && options->year && options->curriculum; kind++) {
        int year = named_kinds(options) >> kind & 1 ? year_for(options, kind) : NONE;
        if (year <= (int)options->year && (year || kind >= CALCULATIONS))
            continue;
        text_add(notes, notes->bytes.count ? "\n" : "");
        write_value(notes, options->locale,
                    PHRASE(year ? MSG_NOTE_KIND_COMES_LATER : MSG_NOTE_KIND_NOT_IN_CURRICULUM,
                           as_text(kinds[kind].name), as_number((int64_t)options->year),
                           as_number(year)));
    }
}

/* ---- Recipes ---- */

/* A trial has a seed of its own. */
static bool can_be_made(const Planner *planner, const Recipe *recipe) {
    Order trial = {planner->plan->options, recipe, .haste = TRIAL_HASTE};
    Made made = planner->is_alone ? (Made){0}
                                  : make_exercise(&trial, &(Random){0}, &planner->result->budget);
    dpz_puzzle_free(made.puzzle);
    return planner->is_alone || made.puzzle;
}

static bool is_planned(const Plan *plan, const Recipe *recipe) {
    for (int i = 0; i < plan->shares.count; i++)
        if (!memcmp(&plan->shares.items[i].recipe, recipe, sizeof *recipe))
            return true;
    return false;
}

/* There is a share for each number of blanks that can be had. Until they are dealt, the first has
 * the number of them all as its count. */
static void add_shares(Planner *planner, Recipe recipe) {
    Plan *plan = planner->plan;
    Span blanks = recipe.blanks;
    int first = plan->shares.count, most = smaller(blanks.most, blanks.least + MOST_BLANK_COUNTS);
    for (int count = blanks.least; count <= most; count++) {
        recipe.blanks = (Span){count, count};
        if (is_planned(plan, &recipe) || !can_be_made(planner, &recipe))
            continue;
        if (!LIST_PUSH(&plan->shares, ((Share){.recipe = recipe}))) {
            budget_fail(&planner->result->budget);
            return;
        }
        plan->shares.items[first].count++;
        planner->made |= 1U << recipe.kind;
    }
}

static void add_recipe(Planner *planner, Recipe usual, int level) {
    const dpz_options *options = planner->plan->options;
    const char *foreign = foreign_option(&usual, options);
    Recipe recipe = with_options(usual, options, level);
    Message fault = foreign ? MSG_NONE : fault_in(&recipe);
    planner->foreign[usual.kind] = foreign;
    planner->faults[usual.kind] = fault;
    if (!foreign && !fault)
        add_shares(planner, recipe);
}

static void add_usual_recipes(Planner *planner, int kind, int level) {
    Recipe recipes[2];
    for (int i = 0, count = usual_recipes(planner->plan->options, kind, recipes); i < count; i++)
        add_recipe(planner, recipes[i], level);
}

/* Returns a bit for each kind that the table has for the year. */
static unsigned add_rows(Planner *planner, unsigned named, int level) {
    const dpz_options *options = planner->plan->options;
    unsigned listed = 0;
    int years[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++)
        years[kind] = !named ? year_of(options) : named >> kind & 1 ? year_for(options, kind) : 0;
    YearRow row;
    for (int i = 0; read_year_row(i, &row); i++) {
        if (!row.is_sound)
            return result_refuse(planner->result,
                                 PHRASE(MSG_ERROR_BAD_CURRICULUM_ROW, as_text(row.text)));
        if (row.curriculum == options->curriculum && row.year == years[row.recipe.kind]) {
            listed |= 1U << row.recipe.kind;
            add_recipe(planner, row.recipe, level);
        }
    }
    return listed;
}

/* A year's kind stays on the sheet if its sizes are all above the largest number. */
static void add_level(Planner *planner, unsigned named, int level) {
    const dpz_options *options = planner->plan->options;
    unsigned before = planner->made;
    planner->made = 0;
    unsigned listed = year_of(options) ? add_rows(planner, named, level) : 0;
    unsigned usual =
        options->max || options->table.most ? (named | listed) & ~planner->made : named & ~listed;
    for (int kind = 0; kind <= PATTERN && !planner->result->refused; kind++)
        if (usual >> kind & 1)
            add_usual_recipes(planner, kind, level);
    planner->made |= before;
}

/* ---- Checks ---- */

static bool check_pattern(const dpz_options *options, unsigned named, dpz_result *result) {
    const Puzzle *pattern = options->pattern;
    const Kind *kind = named ? &kinds[__builtin_ctz(named)] : NULL;
    bool is_kind = !kind;
    for (int i = 0; i < pattern->equation_count && !is_kind && is_single(named); i++)
        is_kind = equation_has(&pattern->equations[i], kind->sign) &&
                  kind->has_working == (pattern->equations->working != NULL);
    if (year_of(options) || options->remainder)
        return result_refuse(result, PHRASE(MSG_ERROR_OPTIONS_CONFLICT, as_option("like"),
                                            as_option(options->age    ? "age"
                                                      : options->year ? "year"
                                                                      : "remainder")));
    Message fault = pattern->gap_count                 ? MSG_ERROR_PATTERN_WITH_SIGNS
                    : pattern->rules.radix > 10        ? MSG_ERROR_PATTERN_ABOVE_BASE_10
                    : !is_kind && !options->table.most ? MSG_ERROR_PATTERN_WITH_KIND
                                                       : MSG_NONE;
    Search *search = fault ? NULL : search_new(pattern, &result->budget);
    if (search && !search_first(search, 0, 1, NULL) && search_finished(search))
        fault = MSG_ERROR_PATTERN_IMPOSSIBLE;
    search_free(search);
    return !fault || result_refuse(result, PHRASE(fault));
}

static bool check_request(const dpz_options *options, unsigned named, dpz_result *result) {
    if (named >> KIND_COUNT ||
        (!named && !year_of(options) && !options->curriculum && !options->pattern))
        return result_refuse(result, PHRASE(MSG_ERROR_NO_KIND));
    if (!options->year != !options->curriculum || (options->year && options->age))
        return result_refuse(result, PHRASE(MSG_ERROR_YEAR_NEEDS_CURRICULUM));
    if (options->digits.count == 1 || options->digits.count > MOST_ADDENDS)
        return result_refuse(result, PHRASE(MSG_ERROR_NOT_TWO_LENGTHS, as_number(MOST_ADDENDS)));
    return !options->pattern || check_pattern(options, named, result);
}

bool refuse_request(const dpz_options *options, dpz_result *result) {
    const struct {
        const char *name;
        bool is_given;
    } limits[] = {{"max", options->max},
                  {"size", options->size},
                  {"digits", options->digits.count},
                  {"decimals", options->decimals.count},
                  {"blanks", options->blanks.most},
                  {"level", options->levels.most},
                  {"carries", options->carries},
                  {"remainder", options->remainder},
                  {"signs", options->rules.signs},
                  {"table", options->table.most},
                  {"like", options->pattern},
                  {"year", options->year},
                  {"age", options->age}};
    Value given[COUNT_OF(limits) + 1] = {0};
    for (int i = 0, count = 0; i < COUNT_OF(limits); i++)
        if (limits[i].is_given)
            given[count++] = as_option(limits[i].name);
    return result_refuse(
        result, PHRASE(MSG_ERROR_NONE_TURNED_UP, (Value){VALUE_LIST, MSG_OR, .items = given}));
}

/* A kind that was named is never left out. */
static bool refuse_kind(const Planner *planner, int kind) {
    const dpz_options *options = planner->plan->options;
    dpz_result *result = planner->result;
    const char *foreign = planner->foreign[kind];
    if (planner->faults[kind])
        return result_refuse(result, PHRASE(planner->faults[kind]));
    if (!foreign)
        return refuse_request(options, result);
    if (kind == PATTERN || (options->table.most && kinds[kind].has & HAS_TABLE))
        return result_refuse(result, PHRASE(MSG_ERROR_OPTIONS_CONFLICT,
                                            as_option(kind == PATTERN ? "like" : "table"),
                                            as_option(foreign)));
    return result_refuse(result, PHRASE(MSG_ERROR_OPTION_NOT_FOR_KIND, as_option(foreign),
                                        as_text(kinds[kind].name)));
}

/* ---- Shares ---- */

/* The part `index` of so many that `total` is cut into. The earlier parts get what is left over. */
static uint64_t portion(uint64_t total, uint64_t index, uint64_t parts) {
    return ((index + 1) * total + parts - 1) / parts - (index * total + parts - 1) / parts;
}

/* Each recipe has an equal part, which its numbers of blanks share. */
static void deal(Plan *plan) {
    uint64_t recipes = 0;
    for (int i = 0; i < plan->shares.count; i++)
        recipes += plan->shares.items[i].count > 0;
    Share *share = plan->shares.items;
    for (uint64_t i = 0; i < recipes; i++)
        for (uint64_t step = 0, steps = share->count; step < steps; step++)
            share++->count = portion(portion(plan->count, i, recipes), step, steps);
}

/* A kind whose parts all came to nothing takes a puzzle from one that has several. */
static void include_each_kind(Plan *plan) {
    Share *shares = plan->shares.items, *end = shares + plan->shares.count;
    uint64_t totals[KIND_COUNT + 1] = {0};
    for (const Share *share = shares; share < end; share++)
        totals[share->recipe.kind] += share->count;
    for (Share *share = shares; share < end; share++) {
        for (Share *giver = shares; giver < end && !totals[share->recipe.kind]; giver++) {
            if (!giver->count || totals[giver->recipe.kind] < 2)
                continue;
            giver->count--;
            totals[giver->recipe.kind]--;
            share->count = totals[share->recipe.kind] = 1;
        }
    }
}

bool plan_make(Plan *plan, const dpz_options *options, dpz_result *result) {
    *plan = (Plan){options, .count = options->count ? options->count : 1};
    unsigned named = named_kinds(options);
    if (!check_request(options, named, result))
        return false;
    named = options->pattern ? 1U << PATTERN : named;
    Planner planner = {plan, result,
                       .is_alone =
                           is_single(named) && (named < 1U << CALCULATIONS || options->pattern) &&
                           !year_of(options) && options->levels.least == options->levels.most &&
                           options->blanks.least == options->blanks.most};
    for (int level = options->levels.least; level <= options->levels.most && !result->refused;
         level++)
        add_level(&planner, named, level);
    if (result->refused || result->budget.spent)
        return false;
    if (named & ~planner.made)
        return refuse_kind(&planner, __builtin_ctz(named & ~planner.made));
    if (!planner.made)
        return refuse_request(options, result);
    if (options->remainder && !(planner.made & (1U << DIVIDE | 1U << LONG_DIVIDE)))
        return result_refuse(result, PHRASE(MSG_ERROR_REMAINDER_WITHOUT_DIVISION));
    deal(plan);
    if (named)
        include_each_kind(plan);
    return true;
}

int share_at(const Plan *plan, uint64_t index) {
    int share = 0;
    for (index %= plan->count; index >= plan->shares.items[share].count;)
        index -= plan->shares.items[share++].count;
    return share;
}
