/* An index picks the length of the result, and then the working of each digit in turn. */
#include "tasks/compose/layouts.h"
#include "puzzle/builder.h"

/* A digit times a number has its length or one more. Below the first row of a division, a product
 * is taken from a number that may be longer by one. */
typedef struct {
    bool has_rows;
    int divided, product; /* the digits that each has more than the number */
} Shape;

static const Shape shapes[] = {{true, 0, 0}, {true, 1, 1}, {false, 0, 0}, {true, 1, 0}};
enum { LEADING_SHAPES = 2, MULTIPLYING_SHAPES = 3, DIVIDING_SHAPES = 4 };

static Span result_lengths(Size size) {
    int longer = larger(size.first, size.second), difference = size.first - size.second;
    switch (kinds[size.kind].sign) {
    case SIGN_PLUS:
        return (Span){longer, longer + 1};
    case SIGN_MINUS:
        return (Span){1, size.first};
    case SIGN_TIMES:
        return (Span){size.first + size.second - 1, size.first + size.second};
    default:
        return (Span){larger(difference, 1), difference + 1};
    }
}

static int count_worked_digits(Size size, int result) {
    return size.kind == LONG_MULTIPLY ? size.second : size.kind == LONG_DIVIDE ? result : 0;
}

/* For the entry of the working at `at`, from the top. */
static uint64_t count_shapes(Size size, int at) {
    if (size.kind == LONG_MULTIPLY)
        return at == size.second - 1 ? LEADING_SHAPES : MULTIPLYING_SHAPES;
    return at ? DIVIDING_SHAPES : LEADING_SHAPES;
}

static uint64_t count_workings(Size size, int result) {
    uint64_t count = 1;
    for (int at = 0; at < count_worked_digits(size, result); at++)
        count *= count_shapes(size, at);
    return count;
}

uint64_t count_layouts(Size size) {
    uint64_t count = 0;
    for (int result = result_lengths(size).least; result <= result_lengths(size).most; result++)
        count += count_workings(size, result);
    return count;
}

static Expr *build_blanks(Builder *builder, int length) {
    while (length--)
        build_cell(builder, '*', (Origin){0});
    return build_number(builder);
}

static Expr *build_working(Builder *builder, Expr *operation, Size size, int result,
                           uint64_t index) {
    int multiplied = size.kind == LONG_MULTIPLY ? size.first : size.second;
    for (int at = 0; at < count_worked_digits(size, result); index /= count_shapes(size, at++)) {
        Shape shape = shapes[index % count_shapes(size, at)];
        if (shape.has_rows && at && size.kind == LONG_DIVIDE)
            operation =
                build_row(builder, operation, build_blanks(builder, multiplied + shape.divided));
        operation =
            build_row(builder, operation,
                      build_blanks(builder, shape.has_rows ? multiplied + shape.product : 0));
    }
    return operation;
}

Puzzle *new_layout(Size size, uint64_t index, Locale locale) {
    int result = result_lengths(size).least;
    while (index >= count_workings(size, result))
        index -= count_workings(size, result++);
    Builder builder = builder_start(&(Rules){0}, (Reporter){NULL, locale});
    Expr *left = build_blanks(&builder, size.first);
    left = build_infix(&builder, left, kinds[size.kind].sign, build_blanks(&builder, size.second));
    left = build_working(&builder, left, size, result, index);
    build_equation(&builder,
                   build_infix(&builder, left, SIGN_EQUALS, build_blanks(&builder, result)));
    Puzzle *layout = NULL;
    builder_finish(&builder, &layout);
    return layout;
}

int most_cells(Size size) {
    int result = result_lengths(size).most;
    int per_digit = size.kind == LONG_MULTIPLY ? size.first + 1 : 2 * (size.second + 1);
    return size.first + size.second + result + per_digit * count_worked_digits(size, result);
}
