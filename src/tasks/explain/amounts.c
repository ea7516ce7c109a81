#include "tasks/explain/amounts.h"

#include <inttypes.h>

enum { MOST_EXPONENT = 62, MOST_DECIMAL_PLACES = 9 };

bool can_be_rearranged(const Network *network) {
    Puzzle whole = with_question(network->puzzle);
    return whole.rules.radix == 10 && whole.number_count <= MOST_REARRANGED_NUMBERS &&
           whole.cell_count <= MOST_REARRANGED_CELLS;
}

int count_equations(const Network *network, const Constraint *constraint) {
    (void)constraint;
    return can_be_rearranged(network)
               ? network->puzzle->equation_count - asks_for_own_cells(network->puzzle)
               : 0;
}

void scratchpad_from(Scratchpad *scratchpad, const Facts *facts) {
    const Puzzle *puzzle = facts->network->puzzle;
    scratchpad->facts = *facts;
    scratchpad->facts.digits =
        memcpy(scratchpad->digits, facts->digits, sizeof(Digits) * (size_t)puzzle->cell_count);
    for (int cell = puzzle->cell_count, end = with_question(puzzle).cell_count; cell < end;
         cell++) {
        Cell typed = puzzle->cells[cell];
        int first = shows_digit(typed) ? NONE : cell_of_symbol(puzzle, typed.symbol);
        scratchpad->digits[cell] = shows_digit(typed) ? only(typed.digit)
                                   : first == NONE    ? ANY_DIGIT
                                                      : facts->digits[first + typed.digit];
    }
}

Fraction in_lowest_terms(Fraction value) {
    return value.bottom ? fraction_reduced(value) : value;
}

Fraction worked_out_with(Fraction left, Sign sign, Fraction right) {
    if (sign == SIGN_PLUS || sign == SIGN_MINUS)
        return in_lowest_terms(
            fraction_add(left, sign == SIGN_PLUS ? right : fraction_negated(right)));
    if (sign == SIGN_DIVIDE && !right.top)
        return TOO_LARGE;
    return in_lowest_terms(
        fraction_multiply(left, sign == SIGN_TIMES ? right : fraction_inverted(right)));
}

Fraction amount_of_number(const Facts *facts, Number number) {
    if (!number.length || number.length > MOST_SIZED_DIGITS || !is_known(facts, number))
        return TOO_LARGE;
    int64_t value = 0;
    for (int cell = number.first; cell <= cell_at(number, 0); cell++)
        value = 10 * value + least_digit(facts->digits[cell]);
    return fraction_reduced(
        (Fraction){value, power_of_ten(decimal_places(facts->network->puzzle, number))});
}

static bool is_count(Fraction value) {
    return value.bottom == 1 && value.top >= 0 && value.top <= MOST_EXPONENT;
}

static Fraction power_of_amount(Fraction base, Fraction exponent) {
    Fraction power = base.bottom && is_count(exponent) ? (Fraction){1, 1} : TOO_LARGE;
    for (int64_t i = 0; power.bottom && i < exponent.top; i++)
        power = worked_out_with(power, SIGN_TIMES, base);
    return power;
}

Fraction whole_root(Fraction value, Fraction exponent) {
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 62; bit; bit /= 2) {
        Fraction power = power_of_amount((Fraction){root + bit, 1}, exponent);
        root += power.bottom && power.top <= value.top ? bit : 0;
    }
    Fraction power = power_of_amount((Fraction){root, 1}, exponent);
    return exponent.top && value.bottom == 1 && power.bottom && power.top == value.top
               ? (Fraction){root, 1}
               : TOO_LARGE;
}

static Fraction amount_of_unary(Sign sign, Fraction value) {
    if (sign == SIGN_OPEN || sign == SIGN_NEGATIVE)
        return sign == SIGN_OPEN ? value : fraction_negated(value);
    if (sign == SIGN_ROOT)
        return whole_root(value, (Fraction){2, 1});
    Fraction factorial = sign == SIGN_FACTORIAL && is_count(value) ? (Fraction){1, 1} : TOO_LARGE;
    for (int64_t i = 2; factorial.bottom && i <= value.top; i++)
        factorial = fraction_multiply(factorial, (Fraction){i, 1});
    return factorial;
}

bool is_written_fraction(const Puzzle *puzzle, const Expr *node) {
    return puzzle->rules.fractions && has_two_numbers(node, SIGN_DIVIDE) &&
           !decimal_places(puzzle, node->cells);
}

bool is_equality(const Equation *equation) {
    return has_two_operands(equation->root, SIGN_EQUALS) && !equation->working &&
           !equation_has(equation, SIGN_REMAINDER);
}

Fraction amount_of(const Facts *facts, const Expr *node) {
    if (node->kind == EXPR_NUMBER)
        return amount_of_number(facts, node->cells);
    Fraction value = amount_of(facts, node->first);
    if (node->kind == EXPR_UNARY)
        return amount_of_unary(node->sign, value);
    if (has_two_operands(node, SIGN_POWER))
        return power_of_amount(value, amount_of(facts, node->last));
    if (is_written_fraction(facts->network->puzzle, node))
        return value.bottom ? (Fraction){value.top, amount_of(facts, node->last).top} : TOO_LARGE;
    for (const Expr *child = node->first->next; child && value.bottom; child = child->next) {
        Sign sign = child->sign_before;
        Fraction next = amount_of(facts, child);
        bool is_basic =
            sign == SIGN_PLUS || sign == SIGN_MINUS || sign == SIGN_TIMES || sign == SIGN_DIVIDE;
        value = is_basic && next.bottom ? worked_out_with(value, sign, next) : TOO_LARGE;
    }
    return value;
}

void fill_number(Facts *facts, Number number, Fraction value) {
    int places = decimal_places(facts->network->puzzle, number);
    value = worked_out_with(value, SIGN_TIMES, (Fraction){power_of_ten(places), 1});
    if (value.bottom != 1 || value.top < 0)
        contradict(facts);
    else
        fill_cells(facts, number, wide_from(value.top));
}

/* A decimal in a puzzle of decimals, if it ends. */
static void write_amount(const Puzzle *puzzle, Fraction value, Text *text) {
    for (int places = 0; places <= (puzzle->has_decimals ? MOST_DECIMAL_PLACES : 0); places++) {
        Fraction digits = fraction_multiply(value, (Fraction){power_of_ten(places), 1});
        if (value.bottom && digits.bottom && power_of_ten(places) % value.bottom == 0) {
            wide_to_text(wide_from(digits.top / digits.bottom), places, text);
            return;
        }
    }
    text_format(text, "%" PRId64 "/%" PRId64, value.top, value.bottom);
}

Value amount_value(Telling *telling, Fraction value) {
    Text text = {0};
    text_repeat(&text, "(−", value.top < 0);
    write_amount(telling->puzzle, value.top < 0 ? fraction_negated(value) : value, &text);
    text_repeat(&text, ")", value.top < 0);
    return as_text(text_keep(&text, telling->arena));
}

Value worked_part(Telling *telling, const Facts *facts, const Expr *node) {
    Value part = shown_part(telling, facts, node, 0);
    return !needs_working(telling->puzzle, node)
               ? part
               : operation(telling, part, '=', amount_value(telling, amount_of(facts, node)));
}
