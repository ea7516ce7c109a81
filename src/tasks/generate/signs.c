/* The kind `signs`: a calculation whose signs are all missing. */
#include "tasks/generate/exercise.h"

/* Without the option `digits`. A pupil can do these in the head. */
enum { USUAL_NUMBERS = 3, USUAL_MOST_NUMBER = 20, USUAL_MOST_FACTOR = 12 };
/* The signs are kept while numbers are sought for them, or else divisions would be rare. */
enum { DRAWS_FOR_SAME_SIGNS = 50 };

typedef struct {
    int count;
    int64_t numbers[MOST_ADDENDS], result;
    Gap gaps[MOST_ADDENDS]; /* before each number */
} Drawn;

/* False unless each step gives a whole number from 1 to `most`, and no factor or divisor is 1. */
static bool work_out(Drawn *drawn, int64_t most) {
    drawn->result = 0;
    for (int at = 0; at < drawn->count;) {
        int64_t sign = drawn->gaps[at] == GAP_MINUS ? -1 : 1, term = drawn->numbers[at++];
        for (; at < drawn->count && drawn->gaps[at] > GAP_MINUS; at++) {
            int64_t number = drawn->numbers[at];
            if (term == 1 || number == 1 || (drawn->gaps[at] == GAP_DIVIDE && term % number))
                return false;
            term = drawn->gaps[at] == GAP_TIMES ? term * number : term / number;
            if (term > most || term == 1)
                return false;
        }
        drawn->result += sign * term;
        if (drawn->result < 1 || drawn->result > most)
            return false;
    }
    return true;
}

static bool draw_numbers(const Drawing *drawing, Drawn *drawn) {
    const int *lengths = drawing->recipe->lengths;
    int64_t max = drawing->recipe->max ? drawing->recipe->max : INT64_MAX;
    for (int i = 0; i < drawn->count; i++) {
        bool is_factor = drawn->gaps[i] == GAP_TIMES ||
                         (i + 1 < drawn->count && drawn->gaps[i + 1] == GAP_TIMES);
        int64_t least = *lengths ? power_of_ten(lengths[i] - 1) : 1,
                most = *lengths    ? 10 * least - 1
                       : is_factor ? USUAL_MOST_FACTOR
                                   : USUAL_MOST_NUMBER;
        if (!(drawn->numbers[i] = draw_between(drawing->random, least, most < max ? most : max)) ||
            (i && drawn->numbers[i] == drawn->numbers[i - 1]))
            return false;
    }
    return work_out(drawn, max);
}

void draw_signs(Drawing *drawing) {
    Rules rules = {.signs = drawing->recipe->signs};
    Drawn drawn = {.count =
                       *drawing->recipe->lengths ? operand_count(drawing->recipe) : USUAL_NUMBERS};
    Digits used = 0;
    for (int i = 1; i < drawn.count; i++)
        used |= only(drawn.gaps[i] = (Gap)draw_digit(signs_of(&rules), drawing->random));
    /* A row of pluses is the first thing that anyone tries. */
    if (used == only(GAP_PLUS) && signs_of(&rules) != used && drawn.count > 2)
        return;

    for (int draws = 0; !draw_numbers(drawing, &drawn);)
        if (++draws == DRAWS_FOR_SAME_SIGNS)
            return;
    Builder *builder = start_drawing(drawing, rules);
    Expr *row = build_value(drawing, *drawn.numbers, false);
    for (int i = 1; i < drawn.count; i++) {
        build_gap(builder, (Origin){0});
        row =
            build_infix(builder, row, SIGN_MISSING, build_value(drawing, drawn.numbers[i], false));
    }
    build_equation(
        builder, build_infix(builder, row, SIGN_EQUALS, build_value(drawing, drawn.result, false)));
}
