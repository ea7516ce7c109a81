/* A division under its bracket. Where a row ends shows which digit of the quotient it is for. */
#include "read/columns.h"

/* The canonical line has no place for the number that a 0 of the quotient divides. Its cells stand
 * again at the start of the row below its product, so only a clue that is not there would be lost.
 */
static bool check_clues_repeat(Columns *columns, const ColumnRow *divided) {
    const ColumnRow *end = columns->working + columns->working_count;
    Tokens cells = without_leading_zeros(divided->cells);
    Tokens again = divided + 2 < end ? without_leading_zeros(divided[2].cells) : (Tokens){0};
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].kind & CLUES && code_at(again, i) != cells.at[i].code)
            return fail_at(columns->context, &cells.at[i], MSG_ERROR_CLUE_IN_ROW_OF_ZERO);
    return true;
}

/* Row 0 is the first product. Then come pairs: the number being divided, and its product. */
static bool add_working(Columns *columns, Tokens dividend, Tokens quotient, int count) {
    /* With decimals the working may run on past the dividend, but the quotient is above it all. */
    Tokens ruler = columns->has_points ? quotient : dividend;
    int steps = (count + 1) / 2, next = quotient.count - 1, digits = quotient.count;
    if (columns->has_points && steps < digits)
        digits = without_leading_zeros(quotient).count;
    Sign separator = SIGN_OPEN_WORKING;
    bool has_product = false;
    for (int step = 0; step < steps; step++, separator = SIGN_COMMA) {
        const ColumnRow *upper = &columns->working[step ? 2 * step - 1 : 0];
        Tokens product = columns->working[2 * step].cells, divided = upper->cells;
        int place = steps == digits ? digits - 1 - step : place_under(columns, product, ruler);
        if (place == NONE || place > next || (step == 0 && place != next && !columns->has_points) ||
            (steps < digits && place != place_under(columns, divided, ruler)))
            return fail_at(columns->context, last_of(product), MSG_ERROR_DIVISION_ROW_MISALIGNED);
        bool is_zero_step = !without_leading_zeros(product).count;
        add_missing_rows(columns, &separator, next - place + is_zero_step, product.at);
        next = place - 1;
        if (is_zero_step && !check_clues_repeat(columns, upper))
            return false;
        if (is_zero_step)
            continue;
        if (step && (has_product || !columns->has_points))
            add_number(columns, separator,
                       without_leading_zeros(divided).count ? without_leading_zeros(divided)
                                                            : divided);
        add_number(columns, separator, product);
        has_product = true;
    }
    /* Without its last row, a working that stops short may have been cut off. */
    if (next >= 0 && !is_zero(last_of(quotient)) && count == columns->working_count)
        return fail_at(columns->context, columns->working[count - 1].cells.at,
                       MSG_ERROR_DIVISION_ROW_MISSING);
    add_missing_rows(columns, &separator, next + 1, dividend.at);
    add_sign(columns, SIGN_CLOSE_WORKING, dividend.at);
    return true;
}

/* The remainder may stand beside the quotient as well as in the last row. Leaves in `remainder`
 * all that the two show. False if they cannot be the same number. */
static bool merge_remainders(Tokens *remainder, Tokens last_row) {
    Tokens beside = without_leading_zeros(*remainder), left = without_leading_zeros(last_row);
    bool is_given = remainder->count > 0;
    *remainder = left;
    if (!is_given || !left.count)
        return !beside.count || (beside.count == 1 && !(beside.at->kind & CLUES));
    if (!beside.count) {
        remainder->count = 0;
        return left.count == 1 && !(left.at->kind & CLUES);
    }
    for (int i = 0; i < left.count && beside.count == left.count; i++) {
        if (!(beside.at[i].kind & CLUES))
            continue;
        if (left.at[i].kind & CLUES && beside.at[i].code != left.at[i].code)
            return false;
        left.at[i] = beside.at[i];
    }
    return beside.count == left.count;
}

/* "r 9" says no more than "9". */
static Tokens without_remainder_mark(Tokens cells) {
    return rest_of(cells, cells.at->typed == 'r' && space_at(cells, 1) &&
                              count_kind(cells, LETTERS) == 1 && cells.count > 1);
}

bool add_division(Columns *columns, const ColumnRow *bracket) {
    Tokens quotient = columns->result.cells, remainder = columns->result.remainder;
    while (quotient.count > 1 && is_zero(quotient.at) && quotient.at[1].kind != T_DOT &&
           without_leading_zeros(quotient).count)
        quotient = rest_of(quotient, 1);
    int count = columns->working_count;
    for (const ColumnRow *row = columns->working; row < columns->working + count; row++)
        if (row->remainder.count || count > 2 * MOST_DIGITS ||
            (row->sign && row->sign->sign != SIGN_MINUS))
            return fail_at(columns->context, row->cells.at, MSG_ERROR_ROW_NOT_IN_DIVISION);
    if (count && count % 2 == 0 &&
        !merge_remainders(&remainder, without_remainder_mark(columns->working[--count].cells)))
        return fail_at(columns->context, columns->result.remainder.at, MSG_ERROR_REMAINDERS_DIFFER);
    add_number(columns, SIGN_NONE, bracket->cells);
    add_number(columns, SIGN_DIVIDE, bracket->divisor);
    if (count && !add_working(columns, bracket->cells, without_point(columns, quotient), count))
        return false;
    add_number(columns, SIGN_EQUALS, quotient);
    if (remainder.count)
        add_number(columns, SIGN_REMAINDER, remainder);
    return true;
}
