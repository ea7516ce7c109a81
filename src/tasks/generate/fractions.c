/* The kind `fractions`: one operation on two proper fractions. */
#include "base/fraction.h"
#include "tasks/generate/exercise.h"

enum { USUAL_MOST_DENOMINATOR = 40, OPERAND_NUMBERS = 4, RESULT_IS_HIDDEN_ONCE_IN = 8 };

static Fraction draw_proper(Random *random, int64_t bottom) {
    return (Fraction){draw_between(random, 1, bottom - 1), bottom};
}

static bool is_in_lowest_terms(Fraction value) {
    return value.top && fraction_reduced(value).top == value.top;
}

static Expr *build_fraction(Drawing *drawing, Fraction value, int hidden) {
    Expr *top = build_value(drawing, value.top, hidden == 0);
    return build_infix(&drawing->builder, top, SIGN_DIVIDE,
                       build_value(drawing, value.bottom, hidden == 1));
}

static Fraction work_out(Fraction left, Gap gap, Fraction right) {
    if (gap == GAP_PLUS || gap == GAP_MINUS)
        return fraction_add(left, gap == GAP_PLUS ? right : fraction_negated(right));
    return fraction_multiply(left, gap == GAP_TIMES ? right : fraction_inverted(right));
}

static bool suits_denominators(const Recipe *recipe, Fraction left, Fraction right) {
    if (recipe->denominators == ONE_DENOMINATOR)
        return left.top != right.top;
    bool are_related = !(left.bottom % right.bottom) || !(right.bottom % left.bottom);
    return left.bottom != right.bottom && is_in_lowest_terms(left) && is_in_lowest_terms(right) &&
           (are_related || recipe->denominators == UNLIKE_DENOMINATORS);
}

/* The index of a number, or NONE. With one denominator it is a numerator. */
static int number_to_hide(const Recipe *recipe, Random *random) {
    int hidden = random_below(random, RESULT_IS_HIDDEN_ONCE_IN)
                     ? random_below(random, OPERAND_NUMBERS)
                     : OPERAND_NUMBERS;
    return !recipe->is_fact                          ? NONE
           : recipe->denominators == ONE_DENOMINATOR ? hidden - hidden % 2
                                                     : hidden;
}

/* A sum with one denominator is not reduced. */
void draw_fractions(Drawing *drawing) {
    const Recipe *recipe = drawing->recipe;
    Random *random = drawing->random;
    Gap gap = (Gap)draw_digit(recipe->signs, random);
    bool is_like = recipe->denominators == ONE_DENOMINATOR;
    Fraction right = draw_proper(random, draw_in_range(recipe, 1, random));
    Fraction left = draw_proper(random, is_like ? right.bottom : draw_in_range(recipe, 0, random));
    if (!left.top || !right.top || !suits_denominators(recipe, left, right) ||
        (is_like && gap > GAP_MINUS))
        return;
    Fraction result =
        is_like ? (Fraction){left.top + (gap == GAP_PLUS ? right.top : -right.top), left.bottom}
                : fraction_reduced(work_out(left, gap, right));
    int64_t most =
        recipe->max ? recipe->max : larger(USUAL_MOST_DENOMINATOR, recipe->ranges[1].most);
    if (result.top <= 0 || result.top >= result.bottom || result.bottom > most ||
        left.bottom > most || right.bottom > most)
        return;
    int hidden = number_to_hide(recipe, random);
    Builder *builder = start_drawing(drawing, (Rules){.fractions = true});
    drawing->hash = gap;
    Expr *first = build_fraction(drawing, left, hidden),
         *second = build_fraction(drawing, right, hidden - 2);
    if (gap > GAP_MINUS) /* or it would join the chain */
        second = build_unary(builder, SIGN_OPEN, second);
    Expr *operation = build_infix(builder, first, gap_signs[gap], second);
    build_equation(builder, build_infix(builder, operation, SIGN_EQUALS,
                                        build_fraction(drawing, result, hidden - OPERAND_NUMBERS)));
}
