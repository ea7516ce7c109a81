/* Lowers the two or more sides of an equation or a condition, by recursive descent. */
#include "model/lowering.h"

/* (the sum of some addends) / (denominator x radix^scale). Sums stay open for as long as they can,
 * so that a run of + and - becomes one relation. */
typedef struct {
    int first, count; /* on the stack; the value that was made last is on top */
    Part denominator; /* the number 0 stands for none */
    int scale;
} Fraction;

typedef struct {
    Lowering *lowering;
    const Token *token, *end;
    bool as_fractions;
    Addend *stack;
} Descent;

static inline char take(Descent *descent, const char *kinds) {
    while (descent->token < descent->end && *kinds)
        if (*kinds++ == descent->token->kind)
            return descent->token++->kind;
    return 0;
}

static Fraction put(Descent *descent, int at, Part numerator, Part denominator, int scale) {
    descent->stack[at] = (Addend){numerator, 0, 1};
    return (Fraction){at, 1, denominator, scale};
}

static Part numerator_of(Descent *descent, Fraction value) {
    return define_sum(descent->lowering, descent->stack + value.first, value.count);
}

/* Either may be none. */
static Part times(Descent *descent, Part x, Part y) {
    return !x.slot ? y : !y.slot ? x : define(descent->lowering, RELATION_TIMES, x, y);
}

/* With the scale in it. */
static Part denominator_of(Descent *descent, Fraction value) {
    if (!value.scale)
        return value.denominator;
    Part part = value.denominator.slot ? value.denominator : constant_part(descent->lowering, 1);
    return define_sum(descent->lowering, &(Addend){part, value.scale, 1}, 1);
}

/* For what must be a whole number. */
static Part whole(Descent *descent, Fraction value) {
    Part numerator = numerator_of(descent, value), denominator = denominator_of(descent, value);
    return denominator.slot ? define(descent->lowering, RELATION_QUOTIENT, numerator, denominator)
                            : numerator;
}

static void adjust(Descent *descent, Fraction value, int sign, int scale) {
    for (int i = 0; i < value.count && (sign < 0 || scale != value.scale); i++) {
        descent->stack[value.first + i].sign *= sign;
        descent->stack[value.first + i].shift += scale - value.scale;
    }
}

static Fraction add(Descent *descent, Fraction left, Fraction right, int sign) {
    Part denominator = times(descent, left.denominator, right.denominator);
    if (denominator.slot) {
        Part first = times(descent, numerator_of(descent, left), right.denominator);
        Part second = times(descent, numerator_of(descent, right), left.denominator);
        left = put(descent, left.first, first, denominator, left.scale);
        right = put(descent, left.first + 1, second, denominator, right.scale);
    }
    int scale = larger(left.scale, right.scale);
    adjust(descent, left, 1, scale);
    adjust(descent, right, sign, scale);
    return (Fraction){left.first, left.count + right.count, denominator, scale};
}

static Fraction multiply(Descent *descent, Fraction left, Fraction right) {
    Part x = numerator_of(descent, left), y = numerator_of(descent, right);
    Part numerator = times(descent, x, y);
    return put(descent, left.first, numerator, times(descent, left.denominator, right.denominator),
               left.scale + right.scale);
}

static Fraction divide(Descent *descent, Fraction left, Fraction right) {
    Part x = numerator_of(descent, left), y = numerator_of(descent, right);
    if (!descent->as_fractions)
        return put(descent, left.first, define(descent->lowering, RELATION_QUOTIENT, x, y),
                   (Part){0}, 0);
    relate(descent->lowering, (Relation){RELATION_NONZERO, .x = y});
    Part numerator = times(descent, x, denominator_of(descent, right));
    return put(descent, left.first, numerator, times(descent, left.denominator, y), left.scale);
}

static Fraction raise(Descent *descent, Fraction base, Fraction power) {
    Part exponent = whole(descent, power), denominator = denominator_of(descent, base);
    Part numerator =
        define(descent->lowering, RELATION_POWER, numerator_of(descent, base), exponent);
    if (denominator.slot)
        denominator = define(descent->lowering, RELATION_POWER, denominator, exponent);
    return put(descent, base.first, numerator, denominator, 0);
}

static Part root_of(Descent *descent, Part part, int degree) {
    return define(descent->lowering, RELATION_ROOT, part, constant_part(descent->lowering, degree));
}

/* The root of n / d is that of n d, over the size of d. */
static Fraction square_root(Descent *descent, Fraction value) {
    Part denominator = denominator_of(descent, value);
    Part numerator = root_of(descent, times(descent, numerator_of(descent, value), denominator), 2);
    if (denominator.slot)
        denominator = root_of(descent, times(descent, denominator, denominator), 2);
    return put(descent, value.first, numerator, denominator, 0);
}

static Fraction take_operand(Descent *descent, int at);

static Fraction take_power(Descent *descent, int at) {
    Fraction base = take_operand(descent, at);
    return take(descent, "^") ? raise(descent, base, take_power(descent, at + base.count)) : base;
}

static Fraction take_product(Descent *descent, int at) {
    Fraction left = take_power(descent, at);
    for (char sign = 0; (sign = take(descent, "x/%"));) {
        Fraction right = take_power(descent, at + left.count);
        if (sign == '%') {
            Part x = whole(descent, left), y = whole(descent, right);
            left =
                put(descent, at, define(descent->lowering, RELATION_REMAINDER, x, y), (Part){0}, 0);
        } else {
            left = (sign == 'x' ? multiply : divide)(descent, left, right);
        }
    }
    return left;
}

static Fraction take_sum(Descent *descent, int at) {
    Fraction left = take_product(descent, at);
    for (char sign = 0; (sign = take(descent, "+-"));)
        left = add(descent, left, take_product(descent, at + left.count), sign == '+' ? 1 : -1);
    return left;
}

static Fraction take_operand(Descent *descent, int at) {
    const Token *token = descent->token++;
    if (token->kind == TOKEN_NUMBER)
        return put(descent, at, number_part(descent->lowering, token->number), (Part){0},
                   decimal_places(descent->lowering->puzzle, token->number));
    if (token->kind == TOKEN_ROOT)
        return square_root(descent, take_operand(descent, at));
    Fraction inside = take_sum(descent, at);
    descent->token++;
    return inside;
}

static void require_property(Descent *descent, char property, Part number) {
    Lowering *lowering = descent->lowering;
    if (property == TOKEN_PRIME) {
        relate(lowering, (Relation){RELATION_PRIME, .x = number});
    } else if (property == TOKEN_SQUARE || property == TOKEN_CUBE) {
        root_of(descent, number, property == TOKEN_SQUARE ? 2 : 3);
    } else {
        Part two = constant_part(lowering, 2);
        Part parity = property == TOKEN_ODD ? constant_part(lowering, 1) : (Part){0};
        relate(lowering, (Relation){RELATION_REMAINDER, .x = number, .y = two, .z = parity});
    }
}

/* `difference` is the left side less the right. */
static void compare(Descent *descent, char comparison, Fraction difference) {
    Lowering *lowering = descent->lowering;
    if (comparison == '=') {
        require_zero_sum(lowering, descent->stack + difference.first, difference.count);
        return;
    }
    Part numerator = numerator_of(descent, difference);
    if (comparison == TOKEN_UNEQUAL) {
        relate(lowering, (Relation){RELATION_NONZERO, .x = numerator});
        return;
    }
    Part signed_alike = times(descent, numerator, difference.denominator);
    Part limit = comparison == TOKEN_AT_MOST    ? constant_part(lowering, 1)
                 : comparison == TOKEN_AT_LEAST ? constant_part(lowering, -1)
                                                : (Part){0};
    bool is_below = comparison == '<' || comparison == TOKEN_AT_MOST;
    relate(lowering, (Relation){RELATION_LESS, .x = is_below ? signed_alike : limit,
                                .y = is_below ? limit : signed_alike});
}

static bool has_comparison_next(const Descent *descent) {
    return descent->token < descent->end;
}

void lower_expressions(Lowering *lowering, const Equation *equation, bool as_fractions) {
    Descent descent = {lowering, equation->tokens, equation->tokens + equation->token_count,
                       as_fractions,
                       ARENA_ARRAY(lowering->arena, Addend, equation->token_count / 2 + 2)};
    if (!descent.stack)
        return;
    char property = take(&descent, PROPERTY_TOKENS);
    Fraction left = take_sum(&descent, 0);
    if (property)
        require_property(&descent, property, whole(&descent, left));
    while (has_comparison_next(&descent)) {
        char comparison = descent.token++->kind;
        Fraction right = take_sum(&descent, left.count);
        /* In a chain, this side is needed again. */
        Part kept = has_comparison_next(&descent) ? numerator_of(&descent, right) : (Part){0};
        if (kept.slot)
            right = put(&descent, right.first, kept, right.denominator, right.scale);
        compare(&descent, comparison, add(&descent, left, right, -1));
        left = put(&descent, 0, kept, right.denominator, right.scale);
    }
}
