/* Lowers a product or a quotient, and its working. The working is that of the digits alone. */
#include "model/working.h"
#include "model/lowering.h"

/* Without its last `dropped` digits. */
static Part start_of(Number number, int dropped) {
    return (Part){{number.first, larger(0, number.length - dropped)},
                  dropped ? PART_START : PART_WHOLE,
                  0,
                  0};
}

static Part digit_part(Lowering *lowering, Number number, int place) {
    return place < 0 || place >= number.length
               ? (Part){0}
               : with_slot(lowering, (Part){{cell_at(number, place), 1}, PART_DIGIT, 0, 0});
}

DivisionStep division_step(const Equation *equation, int place) {
    const Working *working = equation->working;
    int next = place - 1, dropped = place - equation->zeros;
    while (next >= 0 && !working[next].product.length)
        next--;
    DivisionStep step = {.row.cells = working[place].product,
                         .later = next >= 0 ? working[next].divided : equation->remainder,
                         .next = larger(next, 0)};
    bool is_written = working[place].divided.length;
    step.divided = is_written ? start_of(working[place].divided, 0)
                              : start_of(equation->c, larger(dropped, 0));
    step.zeros = is_written ? 0 : larger(-dropped, 0);
    step.left = start_of(step.later, place - step.next);
    if (step.left.kind != PART_WHOLE || !step.later.length)
        step.left = (Part){step.left.cells, PART_LEFT_OVER, 0, step.row.cells.first};
    return step;
}

Wide divided_at(Wide divisor, Wide quotient, Wide remainder, int place) {
    wide_divide(&quotient, wide_power(place + 1));
    Wide still_to_divide = wide_add(wide_multiply(divisor, quotient), remainder);
    return wide_divide(&still_to_divide, wide_power(place));
}

static void lower_division_step(Lowering *lowering, const Equation *equation, int place, Part a,
                                Part row) {
    DivisionStep step = division_step(equation, place);
    Part left = with_slot(lowering, step.left);
    Addend addends[] = {
        {row, 0, 1}, {left, 0, 1}, {with_slot(lowering, step.divided), step.zeros, -1}};
    require_zero_sum(lowering, addends, COUNT_OF(addends));
    relate(lowering, (Relation){RELATION_LESS, .x = left, .y = a});
    for (int down = smaller(place, equation->c.length + equation->zeros) - 1; down >= step.next;
         down--) {
        Part above = digit_part(lowering, equation->c, down - equation->zeros);
        Part below = digit_part(lowering, step.later, down - step.next);
        if (above.slot || below.slot)
            relate(lowering, (Relation){RELATION_SAME, .x = below, .z = above});
    }
}

/* A number that is divided below a 0 at the front of the quotient is the start of the dividend. */
static void lower_first_divided(Lowering *lowering, const Equation *equation, int place) {
    int dropped = place - equation->zeros;
    Addend addends[] = {
        {whole_part(lowering, equation->working[place].divided), 0, 1},
        {with_slot(lowering, start_of(equation->c, larger(dropped, 0))), larger(-dropped, 0), -1}};
    require_zero_sum(lowering, addends, COUNT_OF(addends));
}

static void lower_working(Lowering *lowering, const Equation *equation, Part a, Part c) {
    bool divides = equation->form == FORM_QUOTIENT;
    Addend rows[MOST_DIGITS + 1];
    int count = 0;
    for (int i = 0; i < equation->b.length; i++) {
        int place = divides ? equation->b.length - 1 - i : i;
        Part digit = digit_part(lowering, equation->b, place);
        Part row = whole_part(lowering, equation->working[place].product);
        if (!row.slot) {
            relate(lowering, (Relation){RELATION_SAME, .z = digit});
            continue;
        }
        relate(lowering, (Relation){RELATION_TIMES, .x = a, .y = digit, .z = row});
        if (!count && equation->working[place].divided.length)
            lower_first_divided(lowering, equation, place);
        if (divides)
            lower_division_step(lowering, equation, place, a, row);
        rows[count++] = (Addend){row, place + larger(-equation->zeros, 0), 1};
    }
    rows[count++] = (Addend){c, larger(equation->zeros, 0), -1};
    if (!divides)
        require_zero_sum(lowering, rows, count);
}

/* a b + rest = c and rest < a, where each has its own decimal places, and the rest is counted in
 * the last place of b. */
static void lower_scaled(Lowering *lowering, const Equation *equation, Part a, Part b, Part c,
                         Part rest) {
    const Puzzle *puzzle = lowering->puzzle;
    int c_scale = decimal_places(puzzle, equation->c), product_scale = c_scale + equation->zeros;
    int rest_scale = decimal_places(puzzle, equation->remainder);
    int scale = larger(larger(c_scale, product_scale), rest_scale);
    Addend addends[] = {{define(lowering, RELATION_TIMES, a, b), scale - product_scale, 1},
                        {c, scale - c_scale, -1},
                        {rest, scale - rest_scale, 1}};
    require_zero_sum(lowering, addends, rest.slot ? 3 : 2);
    if (!rest.slot)
        return;
    Part limit = define_sum(lowering, &(Addend){a, addends->shift, 1}, 1);
    relate(lowering,
           (Relation){RELATION_LESS, .x = define_sum(lowering, addends + 2, 1), .y = limit});
}

void lower_product(Lowering *lowering, const Equation *equation) {
    Part a = number_part(lowering, equation->a), b = number_part(lowering, equation->b);
    Part c = number_part(lowering, equation->c), rest = number_part(lowering, equation->remainder);
    if (equation->working)
        lower_working(lowering, equation, a, c);
    const Puzzle *puzzle = lowering->puzzle;
    if (equation->form == FORM_QUOTIENT &&
        (equation->a.length > 1 || is_box(puzzle, equation->a)) &&
        !puzzle->cells[equation->a.first].has_point &&
        may_start_with_zero(puzzle, equation, equation->a))
        relate(lowering, (Relation){RELATION_NONZERO, .x = a});
    if (equation->zeros || (rest.slot && decimal_places(puzzle, equation->remainder) !=
                                             decimal_places(puzzle, equation->c))) {
        lower_scaled(lowering, equation, a, b, c, rest);
        return;
    }
    relate(lowering, (Relation){RELATION_TIMES, .x = a, .y = b, .z = c, .rest = rest});
    if (rest.slot)
        relate(lowering, (Relation){RELATION_LESS, .x = rest, .y = a});
}
