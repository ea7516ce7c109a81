/* The kind `fractions`: a sum or difference of two proper fractions, with one number hidden. */
#include "base/fraction.h"
#include "tasks/generate/lesson.h"

enum { USUAL_MOST_DENOMINATOR = 40, NUMBERS = 6 };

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

/* With one denominator, nothing is reduced, and a numerator is hidden. */
void draw_fractions(Drawing *drawing) {
    const Recipe *recipe = drawing->recipe;
    Random *random = drawing->random;
    bool is_like = recipe->has_one_denominator, adds = random_below(random, 2);
    Fraction left =
        draw_proper(random, draw_between(random, recipe->ranges[0].least, recipe->ranges[0].most));
    Fraction right = draw_proper(
        random, is_like ? left.bottom
                        : draw_between(random, recipe->ranges[1].least, recipe->ranges[1].most));
    Fraction added = adds ? right : fraction_negated(right);
    Fraction result = is_like ? (Fraction){left.top + added.top, left.bottom}
                              : fraction_reduced(fraction_add(left, added));
    int64_t most = recipe->max ? recipe->max : USUAL_MOST_DENOMINATOR;
    bool is_plain = is_like ? left.top != right.top
                            : left.bottom != right.bottom && is_in_lowest_terms(left) &&
                                  is_in_lowest_terms(right);
    if (!is_plain || result.top <= 0 || result.top >= result.bottom || result.bottom > most ||
        left.bottom > most || right.bottom > most)
        return;
    int hidden = random_below(random, NUMBERS);
    hidden -= is_like || hidden == NUMBERS - 1 ? hidden % 2 : 0;
    Builder *builder = start_drawing(drawing, (Rules){.fractions = true});
    drawing->hash = adds;
    Expr *sum = build_fraction(drawing, left, hidden);
    sum = build_infix(builder, sum, adds ? SIGN_PLUS : SIGN_MINUS,
                      build_fraction(drawing, right, hidden - 2));
    build_equation(builder, build_infix(builder, sum, SIGN_EQUALS,
                                        build_fraction(drawing, result, hidden - 4)));
}
