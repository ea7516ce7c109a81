#include "generate/equations.h"
#include "model/working.h"

#include <string.h>

static const Kind kinds[] = {
    {"add", '+', false, {3, 3}},          {"subtract", '-', false, {3, 3}},
    {"multiply", 'x', false, {3, 1}},     {"divide", '/', false, {3, 1}},
    {"long-multiply", 'x', true, {3, 2}}, {"long-divide", '/', true, {4, 2}},
};

const Kind *kind_named(const char *name) {
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (!strcmp(name, kinds[i].name))
            return &kinds[i];
    return NULL;
}

Message fault_in_lengths(const Kind *kind, const int lengths[2]) {
    int first = lengths[0], second = lengths[1];
    if ((kind->sign == '-' || kind->sign == '/') && first < second)
        return MSG_ERROR_FIRST_NUMBER_SHORTER;
    if (kind->has_working && kind->sign == '/' && first == second)
        return MSG_ERROR_DIVIDEND_TOO_SHORT;
    if (kind->has_working && kind->sign == 'x' && second < 2)
        return MSG_ERROR_MULTIPLIER_TOO_SHORT;
    int rows = !kind->has_working  ? 0
               : kind->sign == 'x' ? second * (first + 1)
                                   : 2 * (first - second + 1) * (second + 1);
    if ((kind->sign == 'x' && first + second > MOST_DIGITS) ||
        (kind->sign == '+' && larger(first, second) == MOST_DIGITS) ||
        rows + 2 * (first + second) > MOST_CELLS)
        return MSG_ERROR_RESULT_TOO_LONG;
    return MSG_NONE;
}

/* It never ends in 0 and is never 1. With `least` at 2, no row is empty or a mere copy. */
static Wide draw_number(int length, int least, Random *random) {
    uint8_t digits[MOST_DIGITS];
    for (int i = 0; i < length; i++) {
        int from = larger(least, length == 1 ? 2 : i == 0 || i == length - 1);
        digits[i] = (uint8_t)(from + random_below(random, 10 - from));
    }
    return wide_read(digits, length);
}

static void add_number(Text *text, const char *before, Wide number) {
    text_add(text, before);
    for (int place = wide_length(number) - 1; place >= 0; place--)
        text_add_char(text, (char)('0' + wide_digit(number, place)));
}

static void add_working(Text *text, bool divides, Wide a, Wide b) {
    int length = wide_length(b);
    for (int i = 0; i < length; i++) {
        int place = divides ? length - 1 - i : i, digit = wide_digit(b, place);
        text_add(text, i ? ", " : " [");
        if (digit && divides && i) {
            add_number(text, "", divided_at(a, b, wide_of(0), place));
            text_add(text, ", ");
        }
        if (digit)
            add_number(text, "", wide_multiply(a, wide_of((unsigned)digit)));
        else
            text_add(text, "-");
    }
    text_add(text, "]");
}

bool draw_equation(const Kind *kind, const int lengths[2], Random *random, Text *text) {
    bool has_few_rows = kind->has_working && kind->sign == 'x' && lengths[1] <= 3;
    Wide first = draw_number(lengths[0], 0, random),
         second = draw_number(lengths[1], has_few_rows ? 2 : 0, random), result;
    if (kind->sign == '/') {
        result = wide_divide(&first, second);
        first = wide_multiply(result, second);
        if (wide_length(first) != lengths[0] || !wide_digit(result, 0) ||
            wide_less(result, wide_of(kind->has_working ? 10 : 2)))
            return false;
    } else if (kind->sign == '-') {
        if (!wide_less(second, first))
            return false;
        result = wide_subtract(first, second);
    } else {
        result = kind->sign == '+' ? wide_add(first, second) : wide_multiply(first, second);
    }
    add_number(text, "", first);
    add_number(text, (char[]){' ', kind->sign, ' ', 0}, second);
    if (kind->has_working)
        add_working(text, kind->sign == '/', kind->sign == '/' ? second : first,
                    kind->sign == '/' ? result : second);
    add_number(text, " = ", result);
    return true;
}
