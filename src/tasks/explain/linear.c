#include "tasks/explain/linear.h"

#include <inttypes.h>
#include <stdlib.h>

/* Two rounds of cross-multiplying keep within 64 bits, and nobody would do more by hand. */
enum { MOST_WEIGHT = 20000, MOST_TOTAL = 1000000000 };

static bool is_small(const Linear *linear) {
    for (int i = 0; i < MOST_COLLECTED; i++)
        if (llabs(linear->weights[i]) > MOST_WEIGHT)
            return false;
    return llabs(linear->total) <= MOST_TOTAL;
}

static bool add_number(const Facts *facts, Number number, int64_t factor, Linear *linear) {
    const Puzzle *puzzle = facts->network->puzzle;
    int places = is_box(puzzle, number) ? 1 : number.length;
    for (int place = 0; place < places; place++, factor *= 10) {
        Digits digits = facts->digits[cell_at(number, place)];
        Cell cell = puzzle->cells[cell_at(number, place)];
        if (llabs(factor) > MOST_TOTAL)
            return false;
        if (is_single(digits) && cell.kind != CELL_BOX)
            linear->total -= factor * least_digit(digits);
        else if (is_blank(cell) || cell.symbol >= MOST_COLLECTED)
            return false;
        else
            linear->weights[cell.symbol] += factor;
    }
    return number.length && !decimal_places(puzzle, number) && is_small(linear);
}

static bool add_product(const Facts *facts, const Expr *node, int64_t factor, Linear *linear) {
    const Expr *open = NULL;
    for (const Expr *child = node->first; child; child = child->next) {
        Fraction value = in_lowest_terms(amount_of(facts, child));
        bool is_factor = value.bottom == 1 && llabs(value.top) <= MOST_WEIGHT;
        if ((child != node->first && child->sign_before != SIGN_TIMES) || (open && !is_factor) ||
            llabs(factor *= is_factor ? value.top : 1) > MOST_WEIGHT)
            return false;
        open = is_factor ? open : child;
    }
    return open && add_to_linear(facts, open, factor, linear);
}

bool add_to_linear(const Facts *facts, const Expr *node, int64_t factor, Linear *linear) {
    Fraction value = in_lowest_terms(amount_of(facts, node));
    if (value.bottom) {
        bool fits = value.bottom == 1 && llabs(value.top) <= MOST_TOTAL;
        linear->total -= fits ? factor * value.top : 0;
        return fits && is_small(linear);
    }
    if (node->kind == EXPR_NUMBER)
        return add_number(facts, node->cells, factor, linear);
    if (node->kind == EXPR_UNARY)
        return (node->sign == SIGN_OPEN || node->sign == SIGN_NEGATIVE) &&
               add_to_linear(facts, node->first, node->sign == SIGN_OPEN ? factor : -factor,
                             linear);
    if (node->sign != SIGN_PLUS && node->sign != SIGN_MINUS)
        return add_product(facts, node, factor, linear);
    for (const Expr *child = node->first; child; child = child->next)
        if (!add_to_linear(facts, child, child->sign_before == SIGN_MINUS ? -factor : factor,
                           linear))
            return false;
    return true;
}

Linear combined(int64_t times, const Linear *one, int64_t other_times, const Linear *other) {
    Linear sum = {.total = times * one->total + other_times * other->total};
    for (int i = 0; i < MOST_COLLECTED; i++)
        sum.weights[i] = times * one->weights[i] + other_times * other->weights[i];
    return sum;
}

int next_unknown(const Linear *linear, int symbol) {
    while (symbol < MOST_COLLECTED && !linear->weights[symbol])
        symbol++;
    return symbol;
}

int count_unknowns(const Linear *linear) {
    int count = 0;
    for (int i = 0; i < MOST_COLLECTED; i++)
        count += linear->weights[i] != 0;
    return count;
}

static void write_term(Text *text, int64_t weight, const char *name, int value) {
    if (text->bytes.count || weight < 0)
        text_add(text, weight > 0 ? " + " : text->bytes.count ? " − " : "0 − ");
    if (llabs(weight) != 1)
        text_format(text, "%" PRId64 " × ", weight < 0 ? -weight : weight);
    if (name)
        text_add(text, name);
    else
        text_format(text, "%d", value);
}

/* What is added comes first. The letters of one number go by their places. */
static Value terms_of(Telling *telling, const Linear *linear, const int *values, bool by_place) {
    Text text = {0};
    for (Linear left = *linear; count_unknowns(&left);) {
        int next = next_unknown(&left, 0);
        for (int i = next; i < MOST_COLLECTED; i++)
            if (left.weights[i] > 0 &&
                (by_place ? left.weights[i] > left.weights[next] : left.weights[next] < 0))
                next = i;
        write_term(&text, left.weights[next],
                   values ? NULL : telling->puzzle->symbols[next].name.text,
                   values ? values[next] : 0);
        left.weights[next] = 0;
    }
    text_repeat(&text, "0", !text.bytes.count);
    return as_text(text_keep(&text, telling->arena));
}

Value left_side(Telling *telling, const Linear *linear, const int *values) {
    return terms_of(telling, linear, values, false);
}

Value linear_value(Telling *telling, const Linear *linear) {
    return operation(telling, left_side(telling, linear, NULL), '=',
                     amount_value(telling, (Fraction){linear->total, 1}));
}

void say_place_values(Telling *telling, const Facts *facts, const Equation *equation) {
    for (const Number *number = equation->numbers;
         number < equation->numbers + equation->number_count; number++) {
        Linear worth = {0};
        if (number->length == 1 || is_box(telling->puzzle, *number) || is_known(facts, *number) ||
            !add_number(facts, *number, 1, &worth))
            continue;
        Value sum = terms_of(telling, &worth, NULL, true);
        say_once(telling,
                 WORDS(telling, MSG_PLACE_VALUE,
                       shown_part(telling, facts, &(Expr){EXPR_NUMBER, .cells = *number}, 0),
                       worth.total ? operation(telling, sum, '+', as_number(-worth.total)) : sum));
    }
}

void simplify(Linear *linear, Telling *telling) {
    int64_t factor = linear->total;
    for (int i = 0; i < MOST_COLLECTED; i++)
        factor = common_factor(factor, linear->weights[i]);
    if (factor < 2 || count_unknowns(linear) < 2)
        return;
    for (int i = 0; i < MOST_COLLECTED; i++)
        linear->weights[i] /= factor;
    linear->total /= factor;
    if (telling)
        SAY(telling, MSG_DIVIDE_BOTH, as_number(factor), linear_value(telling, linear));
}

/* Whether it is as collecting would write it, but for the order. */
static bool is_collected(const Facts *facts, const Equation *equation, const Linear *linear) {
    int open = 0, numbers = 1;
    for (int i = 0; i < MOST_COLLECTED; i++)
        numbers += (linear->weights[i] != 0) + (llabs(linear->weights[i]) > 1);
    for (const Number *number = equation->numbers;
         number < equation->numbers + equation->number_count; number++)
        open += is_known(facts, *number)                  ? 0
                : is_box(facts->network->puzzle, *number) ? 1
                                                          : number->length;
    const Expr *right = equation->root->last;
    return open == count_unknowns(linear) && numbers == equation->number_count &&
           right->kind == EXPR_NUMBER && is_known(facts, right->cells);
}

void say_look_at(Telling *telling, const Equation *equation) {
    say_once(telling, WORDS(telling, MSG_LOOK_AT_EQUATION,
                            shown_equation(telling, telling->before, equation)));
}

bool collect(const Facts *facts, const Equation *equation, Linear *linear, Telling *telling) {
    *linear = (Linear){0};
    if (!is_equality(equation) || !add_to_linear(facts, equation->root->first, 1, linear) ||
        !add_to_linear(facts, equation->root->last, -1, linear) || !count_unknowns(linear))
        return false;
    bool has_positive = false;
    for (int i = 0; i < MOST_COLLECTED; i++)
        has_positive |= linear->weights[i] > 0;
    if (linear->total < 0 || (!linear->total && !has_positive))
        *linear = combined(-1, linear, 0, linear);
    Linear simpler = *linear;
    simplify(&simpler, NULL);
    if (telling)
        mark_read(telling, equation->cells);
    if (telling && memcmp(&simpler, linear, sizeof simpler) != 0)
        say_look_at(telling, equation);
    if (telling && !is_collected(facts, equation, linear)) {
        say_look_at(telling, equation);
        say_place_values(telling, facts, equation);
        SAY(telling, MSG_COLLECT, linear_value(telling, linear));
    }
    simplify(linear, telling);
    return true;
}
