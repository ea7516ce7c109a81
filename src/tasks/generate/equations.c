#include "tasks/generate/equations.h"
#include "model/working.h"

int64_t draw_between(Random *random, int64_t least, int64_t most) {
    return least > most ? 0 : least + (int64_t)(random_next(random) % (uint64_t)(most - least + 1));
}

int64_t draw_in_range(const Recipe *recipe, int index, Random *random) {
    int listed = 0;
    while (index && listed < MOST_LISTED_OPERANDS && recipe->seconds[listed])
        listed++;
    Span range = recipe->ranges[index > 0];
    return listed ? recipe->seconds[random_below(random, listed)]
                  : draw_between(random, range.least, range.most);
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

/* ---- The numbers before the = sign. For a division, the first is its quotient for now. ---- */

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

/* Long numbers would never be free of carries by chance, so each column is tried by itself. */
static void draw_addends(const Recipe *recipe, Random *random, Wide *operands) {
    enum { MOST_TRIES_AT_A_COLUMN = 200 };
    Addends digits = {{0}};
    int columns = 0, tries = recipe->carries == CARRIES_NONE ? MOST_TRIES_AT_A_COLUMN : 1;
    for (int i = 0; i < operand_count(recipe); i++)
        columns =
            larger(columns, recipe->lengths[i] - recipe->places[i] + places_of_result(recipe));
    for (int column = 0; column < columns; column++)
        for (int left = tries; left && draw_column(recipe, column, digits, random);)
            left--;
    for (int i = 0; i < operand_count(recipe); i++)
        operands[i] = wide_read(digits[i], recipe->lengths[i]);
}

/* With `least` at 2, no row is empty or a mere copy. Only small digits multiply without a carry. */
static Wide draw_factor(const Recipe *recipe, int length, int least, Random *random) {
    uint8_t digits[MOST_DIGITS];
    bool is_small = recipe->carries == CARRIES_NONE;
    int most = is_small ? 2 + random_below(random, 8) : 9;
    for (int i = 0; i < length; i++) {
        int from = larger(smaller(least, 2 - is_small), i == 0 || i == length - 1);
        digits[i] = (uint8_t)(from + random_below(random, most + 1 - from));
    }
    return wide_read(digits, length);
}

static void draw_factors(const Recipe *recipe, Random *random, Wide *operands) {
    int first = recipe->lengths[0], second = recipe->lengths[1];
    operands[0] = draw_factor(
        recipe, is_division(recipe) ? larger(1, first - second + random_below(random, 2)) : first,
        0, random);
    operands[1] =
        draw_factor(recipe, second, recipe->kind == LONG_MULTIPLY && second <= 3 ? 2 : 0, random);
}

static bool draw_in_ranges(const Recipe *recipe, Random *random, Wide *operands) {
    enum { ONE_IS_KEPT_ONCE_IN = 4 };
    for (int i = 0; i < operand_count(recipe); i++) {
        int64_t number = draw_in_range(recipe, i, random);
        /* Within a small limit a 1 fits most often, and teaches least. */
        if (!number || (number == 1 && random_below(random, ONE_IS_KEPT_ONCE_IN)))
            return false;
        operands[i] = wide_from(number);
    }
    if (is_division(recipe) && !recipe->is_fact)
        operands[0] = wide_divide(operands, operands[1]);
    return true;
}

/* ---- Working out ---- */

static bool is_as_asked(const Recipe *recipe, bool carries) {
    return recipe->carries != (carries ? CARRIES_NONE : CARRIES_SOME);
}

/* Doubles are worth learning as facts, but in columns each column would say the same. */
static bool work_out_sum(const Recipe *recipe, Calculation *calculation) {
    const Wide *operands = calculation->operands;
    Wide *result = &calculation->result;
    int totals[2 * MOST_DIGITS] = {0};
    bool carries = false;
    for (int i = 0; i < operand_count(recipe); i++) {
        Wide term =
            wide_multiply(operands[i], wide_power(places_of_result(recipe) - recipe->places[i]));
        bool takes_away = i && recipe->kind == SUBTRACT;
        if (takes_away && !wide_less(term, *result))
            return false;
        *result = takes_away ? wide_subtract(*result, term) : wide_add(*result, term);
        for (int place = wide_length(term) - 1; place >= 0; place--) {
            totals[place] += takes_away ? -wide_digit(term, place) : wide_digit(term, place);
            carries |= totals[place] < 0 || totals[place] > 9;
        }
    }
    return is_as_asked(recipe, carries) &&
           (recipe->is_fact || wide_less(operands[0], operands[1]) ||
            wide_less(operands[1], operands[0]));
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

/* Multiplying by 10 is a fact, but no exercise in columns. */
static bool is_dull_factor(const Recipe *recipe, Wide factor) {
    return wide_less(factor, wide_of(2)) || (!recipe->is_fact && !wide_digit(factor, 0));
}

static bool work_out_product(const Recipe *recipe, Random *random, Calculation *calculation) {
    Wide a = calculation->operands[0], b = calculation->operands[1],
         *rest = &calculation->remainder;
    bool copies_a_row =
        recipe->kind == LONG_MULTIPLY && wide_digit(b, 0) == 1 && recipe->carries != CARRIES_NONE;
    if (is_dull_factor(recipe, a) || is_dull_factor(recipe, b) || copies_a_row ||
        (recipe->kind == LONG_DIVIDE && wide_length(a) == 1))
        return false;
    if (recipe->has_remainder) {
        *rest = draw_factor(recipe, smaller(wide_length(b) + 1, MOST_DIGITS), 0, random);
        wide_divide(rest, b);
    }
    Wide product = wide_add(wide_multiply(a, b), *rest);
    calculation->operands[0] = is_division(recipe) ? product : a;
    calculation->result = is_division(recipe) ? a : product;
    return recipe->has_remainder == wide_less(wide_of(0), *rest) &&
           is_as_asked(recipe, product_carries(a, b, *rest));
}

/* A decimal neither ends in 0 nor starts with it. */
static bool suits(const Recipe *recipe, Wide number, int places) {
    return (!places || (wide_digit(number, 0) && wide_length(number) > places)) &&
           (!recipe->max ||
            !wide_less(wide_multiply(wide_of((unsigned)recipe->max), wide_power(places)), number));
}

static bool has_its_size(const Recipe *recipe, Wide first) {
    if (!recipe->ranges[0].most)
        return wide_length(first) == recipe->lengths[0];
    return recipe->is_fact || (wide_clamp(first) >= (uint64_t)recipe->ranges[0].least &&
                               wide_clamp(first) <= (uint64_t)recipe->ranges[0].most);
}

bool draw_numbers_for(const Recipe *recipe, Random *random, Calculation *calculation) {
    Wide *operands = calculation->operands;
    calculation->result = calculation->remainder = wide_of(0);
    if (!recipe->ranges[0].most)
        (is_sum(recipe) ? draw_addends : draw_factors)(recipe, random, operands);
    else if (!draw_in_ranges(recipe, random, operands))
        return false;
    if (!(is_sum(recipe) ? work_out_sum(recipe, calculation)
                         : work_out_product(recipe, random, calculation)))
        return false;
    /* The rows of a working have no points. */
    bool fits = has_its_size(recipe, operands[0]) &&
                suits(recipe, calculation->result, places_of_result(recipe)) &&
                (!kinds[recipe->kind].has_working ||
                 suits(recipe, is_division(recipe) ? operands[0] : calculation->result, 0));
    for (int i = 0; i < operand_count(recipe); i++)
        fits &= suits(recipe, operands[i], recipe->places[i]);
    return fits;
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
    Wide remainder = calculation->remainder;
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
        for (int place = 0; place < wide_length(calculation->operands[i]); place++)
            hash = hash_with(hash, (uint64_t)wide_digit(calculation->operands[i], place));
        total += hash;
    }
    return total;
}
