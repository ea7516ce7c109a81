/* Turns a lesson into recipes, and shares the puzzles among them. */
#include "tasks/generate/lesson.h"

#include <string.h>

enum { LARGEST_FACT = 20, LARGEST_TABLE = 12, USUAL_MAX = 100, TRIAL_PATIENCE = 4 };
/* Missing signs need the order of operations, and long letter sums need patience. */
enum { FIRST_YEAR_OF_PUZZLERS = 4 };

/* A bit for each, and the bit LESSON_KINDS for a name that is none. */
static unsigned named_kinds(const dpz_options *options) {
    unsigned named = 0;
    for (const char *name = text_string(&options->kind); *(name += strspn(name, ", "));
         name += strcspn(name, ", "))
        named |= 1U << find_kind(name, strcspn(name, ", "));
    return named;
}

bool is_lesson(const dpz_options *options) {
    return options->year || options->curriculum || options->max ||
           named_kinds(options) & ((1U << LESSON_KINDS) - (1U << KIND_COUNT));
}

/* The last year up to the one asked for that has the kind, or else the first after it, or 0. */
static int year_for(const dpz_options *options, int kind) {
    int year = 0, asked = (int)options->year;
    YearRow row;
    for (int i = 0; read_year_row(i, &row); i++)
        if (row.curriculum == options->curriculum && row.recipe.kind == kind &&
            (!year || (row.year <= asked ? year > asked || row.year > year : row.year < year)))
            year = row.year;
    return year;
}

void warn_of_new_kinds(const dpz_options *options, Text *notes) {
    for (const char *name = text_string(&options->kind);
         options->year && *(name += strspn(name, ", ")); name += strcspn(name, ", ")) {
        int kind = find_kind(name, strcspn(name, ", ")), year = year_for(options, kind);
        if (year <= (int)options->year && (year || kind >= KIND_COUNT))
            continue;
        text_add(notes, notes->bytes.count ? "\n" : "");
        write_value(notes, options->voice,
                    PHRASE(year ? MSG_NOTE_KIND_COMES_LATER : MSG_NOTE_KIND_NOT_IN_CURRICULUM,
                           as_text(name_of_kind(kind)), as_number((int64_t)options->year),
                           as_number(year)));
    }
}

/* With only a largest number to go by, the numbers take any size up to it. */
static Recipe recipe_up_to(int kind, int max) {
    Sign sign = kinds[kind].sign;
    bool is_sum = sign == SIGN_PLUS || sign == SIGN_MINUS, is_long = kinds[kind].has_working;
    Recipe recipe = {kind,
                     {1, 1},
                     .level = 1,
                     .ranges = {{1, max}, {1, max}},
                     .is_fact = !is_long &&
                                max <= (is_sum ? LARGEST_FACT : LARGEST_TABLE * LARGEST_TABLE)};
    if (is_sum)
        return recipe;
    recipe.ranges[1] =
        is_long ? (Span){LARGEST_TABLE, 99} : (Span){2, recipe.is_fact ? LARGEST_TABLE : 9};
    recipe.ranges[0] =
        recipe.is_fact
            ? recipe.ranges[1]
            : (Span){LARGEST_TABLE, sign == SIGN_DIVIDE ? max : max / recipe.ranges[1].least};
    return recipe;
}

static Recipe usual_recipe(const dpz_options *options, int kind) {
    if (kind < KIND_COUNT && options->max)
        return recipe_up_to(kind, (int)options->max);
    if (kind < KIND_COUNT)
        return (Recipe){
            kind, {kinds[kind].usual_digits[0], kinds[kind].usual_digits[1]}, .level = 1};
    bool is_young = options->year && options->year < FIRST_YEAR_OF_PUZZLERS;
    bool multiplies =
        !is_young || (kind == SHAPES && year_for(options, MULTIPLY) <= (int)options->year);
    Recipe recipe = {kind, .level = 1, .ranges = {{2, LARGEST_TABLE}, {2, LARGEST_TABLE}},
                     .signs = options->rules.signs};
    if (!recipe.signs && !multiplies)
        recipe.signs = only(GAP_PLUS) | only(GAP_MINUS);
    if ((kind == SIGNS && !options->digits.count) || kind == SHAPES)
        recipe.max = options->year == 1 ? LARGEST_FACT : USUAL_MAX;
    if (kind == LETTERS && is_young && !options->digits.count)
        recipe.max = USUAL_MAX;
    return recipe;
}

/* What is given takes the place of what the year would pick. */
static Recipe as_asked(Recipe recipe, const dpz_options *options) {
    bool is_resized = options->digits.count || options->decimals.count;
    if (recipe.kind < KIND_COUNT && is_resized && recipe.ranges[0].most) {
        for (int i = 0; i < 2; i++)
            recipe.lengths[i] =
                length_of(recipe.ranges[i].most) + (!i && recipe.is_fact && recipe.kind == DIVIDE);
        recipe = (Recipe){recipe.kind,
                          {recipe.lengths[0], recipe.lengths[1]},
                          recipe.level,
                          recipe.blanks,
                          .carries = recipe.carries,
                          .has_remainder = recipe.has_remainder};
    }
    if (recipe.kind < KIND_COUNT)
        recipe = with_options(recipe, options, options->levels.least);
    recipe.is_fact &= !options->blanks.most && options->levels.least <= 1;
    if (options->max)
        recipe.max = recipe.max && options->year && recipe.kind < KIND_COUNT
                         ? smaller(recipe.max, (int)options->max)
                         : (int)options->max;
    return recipe;
}

static bool add_recipe(Plan *plan, Recipe usual, dpz_result *result) {
    Recipe recipe = as_asked(usual, plan->options);
    Order trial = {plan->options, &recipe, .patience = TRIAL_PATIENCE};
    Message fault =
        recipe.kind < KIND_COUNT && !recipe.ranges[0].most ? fault_in(&recipe) : MSG_NONE;
    Made made = fault ? (Made){0} : make_exercise(&trial, &(Random){0}, &result->budget);
    dpz_puzzle_free(made.puzzle);
    plan->fault = fault ? fault : plan->fault;
    return made.puzzle && (LIST_PUSH(&plan->recipes, recipe) || budget_fail(&result->budget));
}

/* Returns a bit for each kind that got one. */
static unsigned add_rows(Plan *plan, unsigned named, dpz_result *result) {
    const dpz_options *options = plan->options;
    unsigned added = 0;
    int years[LESSON_KINDS];
    for (int kind = 0; kind < LESSON_KINDS; kind++)
        years[kind] = !named ? (int)options->year : named >> kind & 1 ? year_for(options, kind) : 0;
    YearRow row;
    for (int i = 0; options->year && read_year_row(i, &row); i++) {
        if (!row.is_sound)
            return result_refuse(result, PHRASE(MSG_ERROR_BAD_CURRICULUM_ROW, as_text(row.text)));
        int kind = row.recipe.kind;
        if (row.curriculum != options->curriculum || row.year != years[kind])
            continue;
        /* A year's kind stays on the sheet if its sizes are all above the largest number. */
        if (add_recipe(plan, row.recipe, result) ||
            (options->max && !(added >> kind & 1) &&
             add_recipe(plan, usual_recipe(options, kind), result)))
            added |= 1U << kind;
    }
    for (const AgeRow *age = age_rows; options->age && age->age; age++)
        if (age->age == (int)options->age && (!named || named >> age->recipe.kind & 1))
            added |= (unsigned)add_recipe(plan, age->recipe, result) << age->recipe.kind;
    return added;
}

static bool add_usual_recipes(Plan *plan, int kind, dpz_result *result) {
    Recipe usual = usual_recipe(plan->options, kind), easier = usual;
    easier.has_one_denominator = easier.has_two_shapes = true;
    easier.max = kind == LETTERS ? USUAL_MAX : usual.max;
    bool has_easier = (kind == FRACTIONS || kind == SHAPES ||
                       (kind == LETTERS && !usual.max && !plan->options->digits.count)) &&
                      add_recipe(plan, easier, result);
    return add_recipe(plan, usual, result) || has_easier;
}

/* It names only those that were given. */
static bool refuse_lesson(const Plan *plan, dpz_result *result) {
    const dpz_options *options = plan->options;
    const struct {
        const char *name;
        bool is_given;
    } limits[] = {{"max", options->max},
                  {"digits", options->digits.count},
                  {"decimals", options->decimals.count},
                  {"blanks", options->blanks.most},
                  {"level", options->levels.most},
                  {"carries", options->carries},
                  {"remainder", options->remainder},
                  {"signs", options->rules.signs},
                  {"year", options->year},
                  {"age", options->age}};
    Value given[COUNT_OF(limits) + 1] = {0};
    for (int i = 0, count = 0; i < COUNT_OF(limits); i++)
        if (limits[i].is_given)
            given[count++] = as_option(limits[i].name);
    return result_refuse(result, plan->fault ? PHRASE(plan->fault)
                                             : PHRASE(MSG_ERROR_LESSON_NOT_FOUND,
                                                      (Value){VALUE_LIST, MSG_OR, .items = given}));
}

static Message fault_in_request(const dpz_options *options, unsigned named) {
    bool has_calculation = !named || named & ((1U << KIND_COUNT) - 1);
    int digits = 0;
    for (int i = 0; i < options->digits.count; i++)
        digits += options->digits.items[i];
    if (named >> LESSON_KINDS ||
        (!named && !options->year && !options->age && !options->curriculum))
        return MSG_ERROR_NO_KIND;
    if (!options->year != !options->curriculum || (options->year && options->age))
        return MSG_ERROR_YEAR_NEEDS_CURRICULUM;
    if (options->pattern)
        return MSG_ERROR_PATTERN_WITH_LESSON;
    if (options->digits.count == 1 || options->digits.count > MOST_ADDENDS)
        return MSG_ERROR_NOT_TWO_LENGTHS;
    if (named >> SIGNS & 1 && digits > MOST_DIGITS_OF_SIGNS)
        return MSG_ERROR_DIGITS_OF_SIGNS;
    bool is_shaped = options->blanks.most || options->carries || options->remainder ||
                     options->decimals.count || (options->levels.most && !(named >> LETTERS & 1)) ||
                     (options->digits.count && !(named & (1U << SIGNS | 1U << LETTERS)));
    return is_shaped && !has_calculation ? MSG_ERROR_OPTION_NOT_FOR_KIND : MSG_NONE;
}

/* Each recipe has an equal share, in which the blanks grow. */
static bool share_out(Plan *plan) {
    uint64_t recipes = (uint64_t)plan->recipes.count;
    for (uint64_t i = 0; i < recipes; i++) {
        Span blanks = plan->recipes.items[i].blanks;
        uint64_t share = ((i + 1) * plan->count + recipes - 1) / recipes -
                         (i * plan->count + recipes - 1) / recipes;
        uint64_t steps = (uint64_t)smaller(blanks.most - blanks.least, MOST_BLANK_COUNTS) + 1;
        for (uint64_t step = 0; step < steps; step++) {
            Target target = {(int)i, .blanks = blanks.least + (int)step,
                             .count = ((step + 1) * share + steps - 1) / steps -
                                      (step * share + steps - 1) / steps};
            if (!LIST_PUSH(&plan->targets, target))
                return false;
        }
    }
    return true;
}

bool plan_lesson(Plan *plan, dpz_result *result) {
    unsigned named = named_kinds(plan->options);
    Message fault = fault_in_request(plan->options, named);
    if (fault)
        return result_refuse(result, PHRASE(fault, as_number(fault == MSG_ERROR_DIGITS_OF_SIGNS
                                                                 ? MOST_DIGITS_OF_SIGNS
                                                                 : MOST_ADDENDS)));
    unsigned added = add_rows(plan, named, result);
    for (int kind = 0; kind < LESSON_KINDS && !result->refused; kind++)
        if ((named & ~added) >> kind & 1)
            added |= (unsigned)add_usual_recipes(plan, kind, result) << kind;
    if (result->refused || result->budget.spent)
        return false;
    if (!added || named & ~added)
        return refuse_lesson(plan, result);
    return share_out(plan) || budget_fail(&result->budget);
}
