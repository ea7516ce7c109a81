#include "tasks/generate/recipe.h"

#include <stdlib.h>
#include <string.h>

enum { HIGHEST_LEVEL_OF_A_SUM = 2 }; /* of two numbers: columns alone finish any good one */

const Kind kinds[KIND_COUNT] = {
    [ADD] = {"add", SIGN_PLUS, false, {3, 3}},
    [SUBTRACT] = {"subtract", SIGN_MINUS, false, {3, 3}},
    [MULTIPLY] = {"multiply", SIGN_TIMES, false, {3, 1}},
    [DIVIDE] = {"divide", SIGN_DIVIDE, false, {3, 1}},
    [LONG_MULTIPLY] = {"long-multiply", SIGN_TIMES, true, {3, 2}},
    [LONG_DIVIDE] = {"long-divide", SIGN_DIVIDE, true, {4, 2}},
};

bool needs_plan(const dpz_options *options) {
    return options->age || options->blanks.most || options->carries || options->remainder ||
           options->decimals.count || options->digits.count > 2 ||
           options->levels.least < options->levels.most || strchr(text_string(&options->kind), ',');
}

const char *name_of_kind(int kind) {
    static const char *const others[] = {"signs", "shapes", "letters", "fractions"};
    return kind < KIND_COUNT ? kinds[kind].name : others[kind - KIND_COUNT];
}

int find_kind(const char *name, size_t length) {
    int kind = 0;
    while (kind < LESSON_KINDS &&
           (strlen(name_of_kind(kind)) != length || strncmp(name, name_of_kind(kind), length) != 0))
        kind++;
    return kind;
}

bool read_kinds(const dpz_options *options, unsigned *named, dpz_result *result) {
    *named = 0;
    for (const char *name = text_string(&options->kind); *(name += strspn(name, ", "));) {
        size_t length = strcspn(name, ", ");
        int kind = find_kind(name, length);
        if (kind >= KIND_COUNT)
            return result_refuse(result, PHRASE(MSG_ERROR_NO_KIND));
        *named |= 1U << kind;
        name += length;
    }
    return true;
}

Message fault_in_lengths(const Recipe *recipe) {
    const Kind *kind = &kinds[recipe->kind];
    int first = recipe->lengths[0], second = recipe->lengths[1], longest = 0, most_places = 0;
    for (int i = 0; i < operand_count(recipe); i++) {
        longest = larger(longest, recipe->lengths[i] - recipe->places[i]);
        most_places = larger(most_places, recipe->places[i]);
    }
    if (operand_count(recipe) > 2 && recipe->kind != ADD)
        return MSG_ERROR_ONLY_SUMS_HAVE_MORE_NUMBERS;
    if ((kind->sign == SIGN_MINUS && first - recipe->places[0] < second - recipe->places[1]) ||
        (kind->sign == SIGN_DIVIDE && first < second))
        return MSG_ERROR_FIRST_NUMBER_SHORTER;
    if (recipe->kind == LONG_DIVIDE && first == second)
        return MSG_ERROR_DIVIDEND_TOO_SHORT;
    if (recipe->kind == LONG_MULTIPLY && second < 2)
        return MSG_ERROR_MULTIPLIER_TOO_SHORT;
    int rows = !kind->has_working         ? 0
               : kind->sign == SIGN_TIMES ? second * (first + 1)
                                          : 2 * (first - second + 1) * (second + 1);
    if ((kind->sign == SIGN_TIMES && first + second > MOST_DIGITS) ||
        (is_sum(recipe) && longest + most_places + (kind->sign == SIGN_PLUS) > MOST_DIGITS) ||
        rows + 2 * (first + second) > MOST_CELLS)
        return MSG_ERROR_RESULT_TOO_LONG;
    return MSG_NONE;
}

Message fault_in(const Recipe *recipe) {
    for (int i = 0; i < operand_count(recipe); i++)
        if (recipe->places[i] >= recipe->lengths[i])
            return MSG_ERROR_NO_DIGIT_BEFORE_POINT;
    if (recipe->has_remainder && (recipe->places[0] || recipe->places[1]))
        return MSG_ERROR_REMAINDER_WITH_DECIMALS;
    if (kinds[recipe->kind].sign == SIGN_DIVIDE && recipe->places[0] < recipe->places[1])
        return MSG_ERROR_DIVISOR_HAS_MORE_PLACES;
    if (is_sum(recipe) && operand_count(recipe) == 2 && recipe->level > HIGHEST_LEVEL_OF_A_SUM)
        return MSG_ERROR_LEVEL_TOO_HIGH_FOR_SUM;
    return fault_in_lengths(recipe);
}

static void take_sizes(Recipe *recipe, const dpz_options *options) {
    const Numbers *digits = &options->digits, *decimals = &options->decimals;
    for (int i = 0; i < MOST_ADDENDS && digits->count; i++) {
        recipe->lengths[i] = i < digits->count ? digits->items[i] : 0;
        recipe->places[i] = 0;
    }
    for (int i = 0; i < operand_count(recipe) && decimals->count; i++) {
        recipe->places[i] = decimals->items[smaller(i, decimals->count - 1)];
        if (!digits->count)
            recipe->lengths[i] = larger(recipe->lengths[i], recipe->places[i] + 1);
    }
    if (!digits->count && decimals->count && recipe->kind == SUBTRACT) /* it must be the larger */
        recipe->lengths[0] =
            larger(recipe->lengths[0], recipe->lengths[1] - recipe->places[1] + recipe->places[0]);
}

Recipe with_options(Recipe recipe, const dpz_options *options, int level) {
    take_sizes(&recipe, options);
    if (options->blanks.most || (level && level != recipe.level))
        recipe.blanks = options->blanks;
    else if (options->digits.count && recipe.blanks.most) /* shorter numbers hold fewer */
        recipe.blanks.least = 1;
    recipe.level = level ? level : recipe.level;
    recipe.carries = options->carries ? options->carries : recipe.carries;
    recipe.has_remainder =
        kinds[recipe.kind].sign == SIGN_DIVIDE &&
        (options->remainder || (recipe.has_remainder && !options->decimals.count));
    recipe.keeps_length &= recipe.carries != CARRIES_SOME || recipe.lengths[0] > 1;
    return recipe;
}

typedef struct {
    const dpz_options *options;
    Recipes *recipes;
    dpz_result *result;
    Message fault; /* of the last recipe that was left out */
} Lister;

/* Adds one for each level that can work. Returns whether any can. */
static bool add_levels(Lister *lister, Recipe usual) {
    Recipes *recipes = lister->recipes;
    bool any = false;
    for (int level = lister->options->levels.most; level >= lister->options->levels.least;
         level--) {
        Recipe recipe = with_options(usual, lister->options, level);
        Message fault = fault_in(&recipe);
        bool is_new = !fault;
        for (int i = 0; i < recipes->count; i++)
            is_new &= memcmp(&recipes->items[i], &recipe, sizeof recipe) != 0;
        if (is_new && !LIST_PUSH(recipes, recipe))
            budget_fail(&lister->result->budget);
        lister->fault = fault ? fault : lister->fault;
        any |= !fault;
    }
    return any;
}

/* The age nearest to the one asked for that has this kind. */
static int nearest_age(int kind, int age) {
    int nearest = 0;
    for (const AgeRow *row = age_rows; row->age; row++)
        if (row->recipe.kind == kind && (!nearest || abs(row->age - age) < abs(nearest - age)))
            nearest = row->age;
    return nearest;
}

static bool add_age_rows(Lister *lister, int age, unsigned wanted_kinds) {
    bool any = false;
    const dpz_options *options = lister->options;
    bool is_changed = options->levels.most || options->blanks.most || options->digits.count;
    for (const AgeRow *row = age_rows; row->age; row++) {
        Recipe recipe = row->recipe;
        recipe.most_steps = is_changed ? 0 : most_steps_at(age);
        if (row->age == age && wanted_kinds >> recipe.kind & 1)
            any |= add_levels(lister, recipe);
    }
    return any;
}

static bool add_kind(Lister *lister, int kind) {
    const dpz_options *options = lister->options;
    if (options->age)
        return add_age_rows(lister, nearest_age(kind, (int)options->age), 1U << kind);
    Recipe usual = {kind, {kinds[kind].usual_digits[0], kinds[kind].usual_digits[1]}, .level = 1};
    usual.level += !needs_plan(options) && !is_sum(&usual);
    return add_levels(lister, usual);
}

bool list_recipes(const dpz_options *options, Recipes *recipes, dpz_result *result) {
    Lister lister = {options, recipes, result, MSG_ERROR_NO_KIND};
    unsigned named = 0;
    if (!read_kinds(options, &named, result))
        return false;
    if (options->digits.count == 1 || options->digits.count > MOST_ADDENDS)
        return result_refuse(result, PHRASE(MSG_ERROR_NOT_TWO_LENGTHS, as_number(MOST_ADDENDS)));
    bool works = named || add_age_rows(&lister, (int)options->age, ~0U), divides = false;
    for (int kind = 0; kind < KIND_COUNT && works; kind++)
        works = !(named >> kind & 1) || add_kind(&lister, kind);
    for (int i = 0; i < recipes->count; i++)
        divides |= recipes->items[i].has_remainder;
    if (result->budget.failed)
        return false;
    if (!works)
        return result_refuse(result, PHRASE(lister.fault));
    return divides || !options->remainder ||
           result_refuse(result, PHRASE(MSG_ERROR_REMAINDER_WITHOUT_DIVISION));
}
