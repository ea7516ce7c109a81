/* The kind `shapes`: two or three equations in △, ○ and ☆, which can be solved one after another.
 */
#include "tasks/generate/exercise.h"

#include <string.h>

enum { SHAPE_COUNT = 3, LARGEST_FACTOR = 10 };

/* The left sides that bring in each shape. They are worked out from the left. */
static const char *const openings[] = {"A+A", "A+A+A", "A+A+A+A", "AxA"};
static const char *const seconds[] = {"A+B", "B-A", "A-B", "A+B+B", "A+A+B", "AxB"};
static const char *const thirds[] = {"B+C", "A+B+C", "C-B", "C+C+A", "B-C", "AxC", "BxC"};

/* 0 unless every step stays from 1 to `most`, and each product is a fact. */
static int64_t value_of(const char *side, const int64_t *values, int64_t most) {
    int64_t value = values[*side - 'A'];
    for (side++; *side && value > 0 && value <= most; side += 2) {
        int64_t next = values[side[1] - 'A'];
        if (*side == 'x' && (value > LARGEST_FACTOR || next > LARGEST_FACTOR))
            return 0;
        value = *side == '+' ? value + next : *side == '-' ? value - next : value * next;
    }
    return value > 0 && value <= most ? value : 0;
}

static Expr *build_shape(Builder *builder, char name) {
    build_cell(
        builder, U"△○☆" [name - 'A'], (Origin) { 0 });
    return build_number(builder);
}

static void build_side(Drawing *drawing, const char *side, int64_t value) {
    Builder *builder = &drawing->builder;
    Expr *left = build_shape(builder, *side);
    for (side++; *side; side += 2) {
        drawing->hash = hash_with(drawing->hash, (uint64_t)(*side * side[1]));
        left = build_infix(builder, left,
                           *side == '+'   ? SIGN_PLUS
                           : *side == '-' ? SIGN_MINUS
                                          : SIGN_TIMES,
                           build_shape(builder, side[1]));
    }
    build_equation(builder,
                   build_infix(builder, left, SIGN_EQUALS, build_value(drawing, value, false)));
}

static bool has_only_signs(const char *side, Digits allowed) {
    FOR_EACH_DIGIT(gap, allowed ? FOUR_SIGNS & ~allowed : 0) {
        if (strchr(side, GAP_CHARACTERS[gap]))
            return false;
    }
    return true;
}

void draw_shapes(Drawing *drawing) {
    const Recipe *recipe = drawing->recipe;
    Random *random = drawing->random;
    int count = recipe->has_two_shapes ? 2 : SHAPE_COUNT;
    const char *sides[SHAPE_COUNT];
    sides[0] = openings[random_below(random, COUNT_OF(openings))];
    sides[1] = seconds[random_below(random, COUNT_OF(seconds))];
    sides[2] = thirds[random_below(random, COUNT_OF(thirds))];
    int64_t values[SHAPE_COUNT], results[SHAPE_COUNT];
    for (int i = 0; i < SHAPE_COUNT; i++) {
        bool is_small = random_below(random, 2);
        values[i] = draw_between(random, 2,
                                 is_small ? smaller(LARGEST_FACTOR, recipe->max) : recipe->max / 2);
    }
    if (values[0] == values[1] || values[0] == values[2] || values[1] == values[2])
        return;
    for (int i = 0; i < count; i++)
        if (!(results[i] = value_of(sides[i], values, recipe->max)) || !values[i] ||
            !has_only_signs(sides[i], recipe->signs))
            return;
    start_drawing(drawing, (Rules){.whole.is_on = true});
    for (int i = 0; i < count; i++)
        build_side(drawing, sides[i], results[i]);
}
