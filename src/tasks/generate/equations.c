#include "tasks/generate/equations.h"
#include "model/working.h"

/* It never ends in 0 and is never 1. With `least` at 2, no row is empty or a mere copy. */
static Wide draw_number(int length, int least, int most, Random *random) {
    uint8_t digits[MOST_DIGITS];
    for (int i = 0; i < length; i++) {
        int from = larger(least, length == 1 ? 2 : i == 0 || i == length - 1);
        digits[i] = (uint8_t)(from + random_below(random, most + 1 - from));
    }
    return wide_read(digits, length);
}

static int least_digit_of_second(const Recipe *recipe) {
    return recipe->kind == LONG_MULTIPLY && recipe->lengths[1] <= 3 ? 2 : 0;
}

static bool is_good_quotient(const Recipe *recipe, const Calculation *calculation) {
    return wide_length(calculation->operands[0]) == recipe->lengths[0] &&
           wide_digit(calculation->result, 0) &&
           !wide_less(calculation->result, wide_of(recipe->kind == LONG_DIVIDE ? 10 : 2));
}

bool draw_plainly(const Recipe *recipe, Random *random, Calculation *calculation) {
    Wide *first = &calculation->operands[0], *second = first + 1, *result = &calculation->result;
    Sign sign = kinds[recipe->kind].sign;
    *first = draw_number(recipe->lengths[0], 0, 9, random);
    *second = draw_number(recipe->lengths[1], least_digit_of_second(recipe), 9, random);
    if (sign == SIGN_DIVIDE) {
        *result = wide_divide(first, *second);
        *first = wide_multiply(*result, *second);
        return is_good_quotient(recipe, calculation);
    }
    if (sign == SIGN_MINUS && !wide_less(*second, *first))
        return false;
    *result = sign == SIGN_MINUS  ? wide_subtract(*first, *second)
              : sign == SIGN_PLUS ? wide_add(*first, *second)
                                  : wide_multiply(*first, *second);
    return true;
}

static int places_of_result(const Recipe *recipe) {
    const int *places = recipe->places;
    int most = 0;
    for (int i = 0; i < operand_count(recipe); i++)
        most = larger(most, places[i]);
    return is_sum(recipe)                           ? most
           : kinds[recipe->kind].sign == SIGN_TIMES ? places[0] + places[1]
                                                    : places[0] - places[1];
}

typedef uint8_t Addends[MOST_ADDENDS][MOST_DIGITS];

/* Columns count from the right. Returns whether this one alone carries or borrows. */
static bool draw_column(const Recipe *recipe, int column, Addends digits, Random *random) {
    int total = 0, places = places_of_result(recipe);
    for (int i = 0; i < operand_count(recipe); i++) {
        int place = column - (places - recipe->places[i]), at = recipe->lengths[i] - 1 - place;
        if (place < 0 || at < 0)
            continue;
        int least = at == 0 || (place == 0 && recipe->places[i]);
        digits[i][at] = (uint8_t)(least + random_below(random, 10 - least));
        total += i && recipe->kind == SUBTRACT ? -digits[i][at] : digits[i][at];
    }
    return total < 0 || total > 9;
}

static bool draw_sum(const Recipe *recipe, Random *random, Calculation *calculation) {
    enum { MOST_TRIES_AT_A_COLUMN = 200 };
    Addends digits = {{0}};
    int places = places_of_result(recipe), columns = 0;
    for (int i = 0; i < operand_count(recipe); i++)
        columns = larger(columns, recipe->lengths[i] - recipe->places[i] + places);
    bool carries = false, must_not = recipe->carries == CARRIES_NONE;
    for (int column = 0; column < columns; column++) {
        bool here = draw_column(recipe, column, digits, random);
        for (int tries = 0; here && must_not && tries < MOST_TRIES_AT_A_COLUMN; tries++)
            here = draw_column(recipe, column, digits, random);
        carries |= here;
    }
    Wide *result = &calculation->result;
    *result = wide_of(0);
    for (int i = 0; i < operand_count(recipe); i++) {
        calculation->operands[i] = wide_read(digits[i], recipe->lengths[i]);
        Wide term = wide_multiply(calculation->operands[i], wide_power(places - recipe->places[i]));
        bool takes_away = i && recipe->kind == SUBTRACT;
        if (takes_away && !wide_less(term, *result))
            return false;
        *result = takes_away ? wide_subtract(*result, term) : wide_add(*result, term);
    }
    return (carries ? !must_not : recipe->carries != CARRIES_SOME) &&
           (!recipe->keeps_length || wide_length(*result) <= columns);
}

/* Whether a x b + rest carries, within a row or when the rows are added. A division borrows, or
 * carries a remainder on, when the product that checks it does. */
static bool product_carries(Wide a, Wide b, Wide rest) {
    int a_length = wide_length(a), b_length = wide_length(b);
    for (int column = 0; column < a_length + b_length; column++) {
        int total = wide_digit(rest, column);
        for (int i = larger(0, column - b_length + 1); i <= column && i < a_length; i++)
            total += wide_digit(a, i) * wide_digit(b, column - i);
        if (total > 9)
            return true;
    }
    return false;
}

/* Only small digits multiply without a carry. */
static Wide draw_factor(const Recipe *recipe, int length, int least, Random *random) {
    if (recipe->carries != CARRIES_NONE)
        return draw_number(length, least, 9, random);
    return draw_number(length, smaller(least, 1), 2 + random_below(random, 8), random);
}

static bool draw_product(const Recipe *recipe, Random *random, Calculation *calculation) {
    bool divides = kinds[recipe->kind].sign == SIGN_DIVIDE;
    int length = recipe->lengths[0];
    length = divides ? larger(1, length - recipe->lengths[1] + random_below(random, 2)) : length;
    Wide a = draw_factor(recipe, length, 0, random), rest = wide_of(0);
    Wide b = draw_factor(recipe, recipe->lengths[1], least_digit_of_second(recipe), random);
    if (recipe->has_remainder) {
        rest = draw_number(smaller(recipe->lengths[1] + 1, MOST_DIGITS), 0, 9, random);
        wide_divide(&rest, b);
    }
    Wide product = wide_add(wide_multiply(a, b), rest);
    calculation->operands[0] = divides ? product : a;
    calculation->operands[1] = b;
    calculation->result = divides ? a : product;
    calculation->remainder = rest;
    if ((recipe->has_remainder && !wide_less(wide_of(0), rest)) ||
        (divides && (!is_good_quotient(recipe, calculation) ||
                     (recipe->places[0] && !wide_digit(product, 0)))))
        return false;
    return recipe->carries != (product_carries(a, b, rest) ? CARRIES_NONE : CARRIES_SOME);
}

bool draw_to_recipe(const Recipe *recipe, Random *random, Calculation *calculation) {
    int places = places_of_result(recipe);
    return (is_sum(recipe) ? draw_sum : draw_product)(recipe, random, calculation) &&
           (!places ||
            (wide_length(calculation->result) > places && wide_digit(calculation->result, 0)));
}

/* ---- For a lesson ---- */

int64_t draw_between(Random *random, int64_t least, int64_t most) {
    return least > most ? 0 : least + (int64_t)(random_next(random) % (uint64_t)(most - least + 1));
}

static bool sum_carries(int64_t a, int64_t b, bool subtracts) {
    for (; a && b; a /= 10, b /= 10)
        if (subtracts ? a % 10 < b % 10 : a % 10 + b % 10 > 9)
            return true;
    return false;
}

/* Multiplying by 10 is a fact, but no exercise in columns. Nor is a row that is 0 or a mere copy.
 */
static bool is_dull_factor(const Recipe *recipe, int64_t factor, bool is_second) {
    if (recipe->is_fact)
        return factor < 2;
    return factor < 2 || factor % 10 == 0 ||
           (is_second && recipe->kind == LONG_MULTIPLY &&
            (factor % 10 < 2 || factor / 10 % 10 == 0));
}

/* `a` and `b` are the two numbers before the = sign, with their points in line if they are added.
 */
static bool work_out_in_ranges(const Recipe *recipe, int64_t a, int64_t b, Random *random,
                               Calculation *calculation) {
    int64_t rest = 0, result = 0;
    bool carries = false;
    if (is_sum(recipe)) {
        int64_t left = a * power_of_ten(recipe->places[1] - recipe->places[0]),
                right = b * power_of_ten(recipe->places[0] - recipe->places[1]);
        result = recipe->kind == ADD ? left + right : left - right;
        carries = sum_carries(left, right, recipe->kind == SUBTRACT);
    } else {
        bool divides = kinds[recipe->kind].sign == SIGN_DIVIDE;
        int64_t factor = divides && !recipe->is_fact ? a / b : a;
        rest = recipe->has_remainder ? draw_between(random, 1, b - 1) : 0;
        if (is_dull_factor(recipe, factor, false) || is_dull_factor(recipe, b, true) ||
            (recipe->kind == LONG_DIVIDE && factor < 10))
            return false;
        a = divides ? factor * b + rest : a;
        result = divides ? factor : a * b;
        carries = product_carries(wide_from(factor), wide_from(b), wide_from(rest));
    }
    *calculation = (Calculation){
        {wide_from(a), wide_from(b)}, wide_from(result > 0 ? result : 0), wide_from(rest)};
    return result > 0 && recipe->carries != (carries ? CARRIES_NONE : CARRIES_SOME) &&
           (recipe->is_fact || (a >= recipe->ranges[0].least && a <= recipe->ranges[0].most));
}

static bool draw_in_ranges(Recipe *recipe, Random *random, Calculation *calculation) {
    enum { ONE_IS_KEPT_ONCE_IN = 4 };
    int64_t a = draw_between(random, recipe->ranges[0].least, recipe->ranges[0].most);
    int64_t b = draw_between(random, recipe->ranges[1].least, recipe->ranges[1].most);
    /* Within a small limit a 1 fits most often, and teaches least. */
    bool skips_one = (a == 1 || b == 1) && random_below(random, ONE_IS_KEPT_ONCE_IN);
    if (!a || !b || skips_one || (recipe->seconds && !(recipe->seconds >> b & 1)) ||
        !work_out_in_ranges(recipe, a, b, random, calculation))
        return false;
    for (int i = 0; i < 2; i++)
        recipe->lengths[i] = wide_length(calculation->operands[i]);
    return true;
}

/* A decimal neither ends in 0 nor starts with it. */
static bool suits_lesson(const Recipe *recipe, Wide number, int places) {
    return (!places || (wide_digit(number, 0) && wide_length(number) > places)) &&
           (!recipe->max ||
            !wide_less(wide_multiply(wide_of((unsigned)recipe->max), wide_power(places)), number));
}

bool draw_for_lesson(Recipe *recipe, Random *random, Calculation *calculation) {
    if (!(recipe->ranges[0].most ? draw_in_ranges(recipe, random, calculation)
                                 : draw_to_recipe(recipe, random, calculation)))
        return false;
    const Wide *operands = calculation->operands;
    bool suits = suits_lesson(recipe, calculation->result, places_of_result(recipe));
    for (int i = 0; i < operand_count(recipe); i++)
        suits &= suits_lesson(recipe, operands[i], recipe->places[i]);
    /* Doubles are worth learning as facts, but in columns each column would say the same. */
    return suits && (!is_sum(recipe) || (recipe->is_fact && recipe->kind == ADD) ||
                     wide_less(operands[0], operands[1]) || wide_less(operands[1], operands[0]));
}

/* ---- As a puzzle ---- */

static Expr *build_wide(Builder *builder, Wide number, int places) {
    char room[2 * MOST_DIGITS + sizeof "0."];
    Text text = text_within(room, sizeof room);
    wide_to_text(number, places, &text);
    return build_spelt(builder, room);
}

/* Of a x b, or of the division that it checks. `remainder` is NULL for a product. */
static Expr *build_working(Builder *builder, Expr *operation, Wide a, Wide b,
                           const Wide *remainder) {
    int length = wide_length(b);
    for (int i = 0; i < length; i++) {
        int place = remainder ? length - 1 - i : i, digit = wide_digit(b, place);
        if (digit && remainder && i)
            operation = build_row(builder, operation,
                                  build_wide(builder, divided_at(a, b, *remainder, place), 0));
        operation =
            build_row(builder, operation,
                      digit ? build_wide(builder, wide_multiply(a, wide_of((unsigned)digit)), 0)
                            : build_number(builder));
    }
    return operation;
}

void build_calculation(Builder *builder, const Recipe *recipe, const Calculation *calculation) {
    const Wide *operands = calculation->operands;
    Wide remainder = recipe->has_remainder ? calculation->remainder : wide_of(0);
    Expr *left = build_wide(builder, operands[0], recipe->places[0]);
    for (int i = 1; i < operand_count(recipe); i++)
        left = build_infix(builder, left, kinds[recipe->kind].sign,
                           build_wide(builder, operands[i], recipe->places[i]));
    if (recipe->kind == LONG_MULTIPLY)
        left = build_working(builder, left, operands[0], operands[1], NULL);
    if (recipe->kind == LONG_DIVIDE)
        left = build_working(builder, left, operands[1], calculation->result, &remainder);
    Expr *right = build_wide(builder, calculation->result, places_of_result(recipe));
    if (recipe->has_remainder)
        right = build_infix(builder, right, SIGN_REMAINDER, build_wide(builder, remainder, 0));
    build_equation(builder, build_infix(builder, left, SIGN_EQUALS, right));
}

uint64_t hash_calculation(const Recipe *recipe, const Calculation *calculation) {
    Sign sign = kinds[recipe->kind].sign;
    uint64_t total = 0;
    for (int i = 0; i < operand_count(recipe); i++) {
        uint64_t hash =
            hash_with((uint64_t)sign, sign == SIGN_PLUS || sign == SIGN_TIMES ? 0 : (uint64_t)i);
        hash = hash_with(hash, (uint64_t)recipe->places[i]);
        for (int place = 0; place < recipe->lengths[i]; place++)
            hash = hash_with(hash, (uint64_t)wide_digit(calculation->operands[i], place));
        total += hash;
    }
    return total;
}
