#include "tasks/generate/recipe.h"
#include "tasks/generate/equations.h"

#include <string.h>

enum { HIGHEST_LEVEL_OF_A_SUM = 2 }; /* of two numbers: columns alone finish any good one */
enum { LARGEST_FACT = 20, LARGEST_TABLE = 12, USUAL_MAX = 100 };
enum { MOST_DIGITS_OF_SIGNS = 18 }; /* so that a result fits 64 bits */
/* Missing signs need the order of operations, and long letter sums need patience. */
enum { FIRST_YEAR_OF_PUZZLERS = 4, FIRST_AGE_OF_PUZZLERS = 9 };

enum {
    HAS_ALL =
        HAS_DIGITS | HAS_DECIMALS | HAS_CARRIES | HAS_BLANKS | HAS_LEVEL | HAS_MAX | HAS_SIGNS,
    HAS_FIGURE = HAS_BLANKS | HAS_LEVEL | HAS_MAX | HAS_SIGNS | HAS_SIZE
};

const Kind kinds[KIND_COUNT + 1] = {
    [ADD] = {"add", HAS_ALL, SIGN_PLUS, false, .usual_digits = {3, 3}},
    [SUBTRACT] = {"subtract", HAS_ALL, SIGN_MINUS, false, .usual_digits = {3, 3}},
    [MULTIPLY] = {"multiply", HAS_ALL | HAS_TABLE, SIGN_TIMES, false, .usual_digits = {3, 1}},
    [DIVIDE] = {"divide", HAS_ALL | HAS_TABLE, SIGN_DIVIDE, false, .usual_digits = {3, 1}},
    [LONG_MULTIPLY] = {"long-multiply", HAS_ALL, SIGN_TIMES, true, .usual_digits = {3, 2}},
    [LONG_DIVIDE] = {"long-divide", HAS_ALL, SIGN_DIVIDE, true, .usual_digits = {4, 2}},
    [SIGNS] = {"signs", .has = HAS_DIGITS | HAS_MAX | HAS_SIGNS},
    [SHAPES] = {"shapes", .has = HAS_MAX | HAS_SIGNS},
    [LETTERS] = {"letters", .has = HAS_DIGITS | HAS_CARRIES | HAS_LEVEL | HAS_MAX | HAS_SIGNS},
    [FRACTIONS] = {"fractions", .has = HAS_BLANKS | HAS_LEVEL | HAS_MAX | HAS_SIGNS},
    /* The message ERROR_BAD_SIZE states these sizes. */
    [CROSSWORD] = {"crossword", HAS_FIGURE, .sizes = {2, 100}},
    [PYRAMID] = {"pyramid", HAS_FIGURE, .sizes = {2, 12}},
    [ARITHMAGON] = {"arithmagon", HAS_FIGURE, .sizes = {3, 8}},
    [MAGIC] = {"magic", HAS_FIGURE, .sizes = {3, 6}},
    [PATTERN] = {"like", .has = HAS_BLANKS | HAS_LEVEL},
};

int kind_named(const char *name, size_t length) {
    int kind = 0;
    while (kind < KIND_COUNT &&
           (strlen(kinds[kind].name) != length || strncmp(name, kinds[kind].name, length) != 0))
        kind++;
    return kind;
}

/* ---- The usual recipes ---- */

/* With only a largest number to go by, the numbers take any size up to it. */
static Recipe recipe_up_to(int kind, int max) {
    Recipe recipe = {kind, {1, 1}, .ranges = {{1, max}, {1, max}}, .level = 1};
    bool is_long = kinds[kind].has_working;
    recipe.is_fact =
        !is_long && max <= (is_sum(&recipe) ? LARGEST_FACT : LARGEST_TABLE * LARGEST_TABLE);
    if (is_sum(&recipe))
        return recipe;
    recipe.ranges[1] =
        is_long ? (Span){LARGEST_TABLE, 99} : (Span){2, recipe.is_fact ? LARGEST_TABLE : 9};
    recipe.ranges[0] =
        recipe.is_fact
            ? recipe.ranges[1]
            : (Span){LARGEST_TABLE, is_division(&recipe) ? max : max / recipe.ranges[1].least};
    return recipe;
}

static Recipe usual_calculation(const dpz_options *options, int kind) {
    if (options->max || options->table.most)
        return recipe_up_to(kind, options->table.most ? LARGEST_FACT : (int)options->max);
    Recipe recipe = {kind,
                     {kinds[kind].usual_digits[0], kinds[kind].usual_digits[1]},
                     .level = 1,
                     .blanks = {ALL_BLANKS, ALL_BLANKS}};
    /* At level 1, hiding all that can be hidden leaves a product little to find out. */
    recipe.level +=
        !is_sum(&recipe) && (!options->blanks.most || options->blanks.most == ALL_BLANKS);
    return recipe;
}

/* An age stands for the year in which most children reach it. A large figure gets room to grow. */
static Recipe usual_figure(const dpz_options *options, int kind) {
    static const struct {
        int max, level, sizes[MAGIC - CROSSWORD + 1];
    } years[] = {{USUAL_MAX, 1, {10, 4, 3, 3}}, {LARGEST_FACT, 1, {4, 3, 3, 3}},
                 {50, 1, {6, 3, 3, 3}},         {USUAL_MAX, 1, {8, 4, 3, 3}},
                 {USUAL_MAX, 1, {10, 4, 3, 3}}, {200, 2, {12, 5, 3, 4}},
                 {500, 2, {14, 5, 3, 4}}};
    enum { FIRST_YEAR_OF_PRODUCTS = 3, MAX_OF_PRODUCTS = 1000 };
    int year =
        options->age ? smaller((int)options->age - LEAST_AGE + 1, MOST_YEAR) : (int)options->year;
    bool multiplies =
        kind != CROSSWORD && options->rules.signs && !has_digit(options->rules.signs, GAP_PLUS);
    Recipe recipe = {kind,
                     .max = multiplies ? MAX_OF_PRODUCTS : years[year].max,
                     .level = years[year].level,
                     .blanks = {ALL_BLANKS, ALL_BLANKS},
                     .size = options->size ? (int)options->size
                             : multiplies  ? 3
                                           : years[year].sizes[kind - CROSSWORD],
                     .signs = year && year < FIRST_YEAR_OF_PRODUCTS
                                  ? only(GAP_PLUS) | only(GAP_MINUS)
                                  : FOUR_SIGNS};
    int size = smaller(recipe.size, kinds[kind].sizes.most);
    recipe.max = larger(recipe.max, kind == PYRAMID ? 4 << (size - 1)
                                    : kind == MAGIC ? size * (size * size + 4) / 2
                                                    : 0);
    return recipe;
}

int usual_recipes(const dpz_options *options, int kind, Recipe recipes[2]) {
    int year = year_of(options);
    bool is_young = year && year < (options->age ? FIRST_AGE_OF_PUZZLERS : FIRST_YEAR_OF_PUZZLERS);
    bool multiplies = !is_young || (kind == SHAPES && year_for(options, MULTIPLY) <= year);
    Recipe usual = {kind, .ranges = {{2, LARGEST_TABLE}, {2, LARGEST_TABLE}},
                    .is_fact = kind == FRACTIONS};
    if (!multiplies || kind == FRACTIONS)
        usual.signs = only(GAP_PLUS) | only(GAP_MINUS);
    if (kind == SIGNS || kind == SHAPES)
        usual.max = year == (options->age ? LEAST_AGE : 1) ? LARGEST_FACT : USUAL_MAX;
    if (kind == LETTERS && is_young)
        usual.max = USUAL_MAX;
    recipes[0] = recipes[1] = kind < CALCULATIONS ? usual_calculation(options, kind)
                              : is_figure(kind)   ? usual_figure(options, kind)
                                                  : usual;
    if (kind == FRACTIONS)
        recipes[0].denominators = ONE_DENOMINATOR;
    recipes[0].has_two_shapes = kind == SHAPES;
    if (kind == LETTERS)
        recipes[0].max = USUAL_MAX;
    return 1 + (memcmp(recipes, recipes + 1, sizeof *recipes) != 0);
}

/* ---- Options ---- */

const char *foreign_option(const Recipe *recipe, const dpz_options *options) {
    const Kind *kind = &kinds[recipe->kind];
    bool allowed = false;
    FOR_EACH_DIGIT(gap, options->rules.signs) {
        allowed |= recipe->kind > CROSSWORD && is_figure(recipe->kind)
                       ? gap == GAP_PLUS || (gap == GAP_TIMES && recipe->kind != MAGIC)
                       : !kind->sign || gap_signs[gap] == kind->sign;
    }
    bool is_table = options->table.most;
    const struct {
        const char *name;
        unsigned needs;
        bool is_given, conflicts;
    } asked[] = {
        {"table", HAS_TABLE, is_table, !recipe->is_fact},
        {"digits", HAS_DIGITS, options->digits.count, is_table},
        {"decimals", HAS_DECIMALS, options->decimals.count, is_table},
        {"carries", HAS_CARRIES,
         options->carries == CARRIES_NONE || options->carries == CARRIES_SOME, false},
        {"blanks", HAS_BLANKS,
         options->blanks.most && (options->blanks.most != ALL_BLANKS || is_table), is_table},
        {"level", HAS_LEVEL, options->levels.most, is_table && options->levels.least > 1},
        {"max", HAS_MAX, options->max, false},
        {"size", HAS_SIZE, options->size, false},
        {"signs", HAS_SIGNS, options->rules.signs, !allowed},
    };
    for (int i = 0; i < COUNT_OF(asked); i++)
        if (asked[i].is_given && (!(kind->has & asked[i].needs) || asked[i].conflicts))
            return asked[i].name;
    return NULL;
}

/* The ranges go, with the limit that went with them. */
static void take_sizes(Recipe *recipe, const dpz_options *options) {
    const Numbers *digits = &options->digits, *decimals = &options->decimals;
    for (int i = 0; i < operand_count(recipe) && recipe->ranges[0].most; i++)
        recipe->lengths[i] =
            length_of(recipe->ranges[i > 0].most) + (!i && recipe->is_fact && is_division(recipe));
    memset(recipe->ranges, 0, sizeof recipe->ranges);
    memset(recipe->seconds, 0, sizeof recipe->seconds);
    recipe->max = recipe->is_fact = 0;
    for (int i = 0; i < MOST_ADDENDS && digits->count; i++) {
        recipe->lengths[i] = i < digits->count ? digits->items[i] : 0;
        recipe->places[i] = 0;
    }
    for (int i = 0; i < operand_count(recipe) && decimals->count; i++) {
        recipe->places[i] = decimals->items[smaller(i, decimals->count - 1)];
        if (!digits->count)
            recipe->lengths[i] = larger(recipe->lengths[i], recipe->places[i] + 1);
    }
    if (!digits->count && recipe->kind == SUBTRACT) /* it must be the larger */
        recipe->lengths[0] =
            larger(recipe->lengths[0], recipe->lengths[1] - recipe->places[1] + recipe->places[0]);
    if (recipe->blanks.most != ALL_BLANKS) /* shorter numbers hold fewer */
        recipe->blanks.least = smaller(recipe->blanks.least, 1);
}

Recipe with_options(Recipe recipe, const dpz_options *options, int level) {
    if (options->digits.count || options->decimals.count)
        take_sizes(&recipe, options);
    if (options->table.most) {
        recipe.ranges[0].least = 2;
        recipe.ranges[1] = options->table;
        memset(recipe.seconds, 0, sizeof recipe.seconds);
    }
    if (options->blanks.most ||
        (level && level != recipe.level && recipe.blanks.most != ALL_BLANKS))
        recipe.blanks = options->blanks;
    recipe.level = level ? level : recipe.level;
    if (recipe.is_fact && (options->blanks.most || level > 1)) {
        recipe.is_fact = false;
        if (is_division(&recipe)) /* the first range was that of the quotient */
            recipe.ranges[0].most *= recipe.ranges[1].most;
    }
    if (options->max)
        recipe.max = recipe.max && recipe.kind < CALCULATIONS
                         ? smaller(recipe.max, (int)options->max)
                         : (int)options->max;
    recipe.carries = options->carries ? options->carries : recipe.carries;
    recipe.signs = options->rules.signs ? options->rules.signs : recipe.signs;
    recipe.has_remainder =
        is_division(&recipe) &&
        (options->remainder || (recipe.has_remainder && !options->decimals.count));
    return recipe;
}

/* ---- Faults ---- */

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
    bool has_lengths = !recipe->ranges[0].most;
    int digits = 0;
    for (int i = 0; has_lengths && i < operand_count(recipe); digits += recipe->lengths[i++])
        if (recipe->places[i] >= recipe->lengths[i])
            return MSG_ERROR_NO_DIGIT_BEFORE_POINT;
    if (recipe->kind == LETTERS &&
        (digits >= MOST_DIGITS || (operand_count(recipe) > 2 && recipe->signs & ~only(GAP_PLUS))))
        return digits < MOST_DIGITS ? MSG_ERROR_ONLY_SUMS_HAVE_MORE_NUMBERS
                                    : MSG_ERROR_RESULT_TOO_LONG;
    if (recipe->size < kinds[recipe->kind].sizes.least ||
        recipe->size > kinds[recipe->kind].sizes.most)
        return MSG_ERROR_BAD_SIZE;
    if (recipe->kind == SIGNS && digits > MOST_DIGITS_OF_SIGNS)
        return MSG_ERROR_DIGITS_OF_SIGNS;
    if (recipe->has_remainder && (recipe->places[0] || recipe->places[1]))
        return MSG_ERROR_REMAINDER_WITH_DECIMALS;
    if (is_division(recipe) && recipe->places[0] < recipe->places[1])
        return MSG_ERROR_DIVISOR_HAS_MORE_PLACES;
    if (is_sum(recipe) && operand_count(recipe) == 2 && recipe->level > HIGHEST_LEVEL_OF_A_SUM)
        return MSG_ERROR_LEVEL_TOO_HIGH_FOR_SUM;
    return has_lengths && recipe->kind < CALCULATIONS ? fault_in_lengths(recipe) : MSG_NONE;
}
