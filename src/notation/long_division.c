/* A division under its bracket. Where a row ends shows which digit of the quotient it is for. */
#include "notation/columns.h"

typedef struct {
    Glyphs dividend, quotient;
    Glyphs rows[2 * MOST_DIGITS + 1];
    int count;
} Division;

/* Row 0 is the first product. Then come pairs: the number being divided, and its product. */
static dpz_status add_division_rows(Columns *columns, const Division *division) {
    int steps = (division->count + 1) / 2, next = division->quotient.count - 1;
    char separator = '[';
    for (int step = 0; step < steps; step++, separator = ',') {
        Glyphs product = division->rows[2 * step],
               divided = division->rows[step ? 2 * step - 1 : 0];
        int place = steps == division->quotient.count
                        ? next
                        : place_under(columns, product, division->dividend);
        if (place == NONE || place > next || (step == 0 && place != next) ||
            (steps < division->quotient.count &&
             place != place_under(columns, divided, division->dividend)))
            return refuse_at(last_of(product), columns->draft->error,
                             "this row does not line up; indent each row of the working to end "
                             "under the dividend digit that was last brought down");
        bool is_zero_step = !without_leading_zeros(product).count;
        add_missing_rows(columns, &separator, next - place + is_zero_step, product.at);
        next = place - 1;
        if (is_zero_step)
            continue;
        if (step)
            add_number(columns, separator,
                       without_leading_zeros(divided).count ? without_leading_zeros(divided)
                                                            : divided);
        add_number(columns, separator, product);
    }
    add_missing_rows(columns, &separator, next + 1, division->dividend.at);
    add_sign(columns, ']', division->dividend.at);
    return DPZ_OK;
}

dpz_status read_division(Columns *columns, const Row *rows, int count) {
    const Row *bracket = rows;
    while (!bracket->divisor.count)
        bracket++;
    Division division = {.dividend = bracket->cells,
                         .quotient = bracket == rows ? bracket->quotient : rows->cells};
    if (!division.quotient.count)
        return refuse_at(bracket->cells.at, columns->draft->error,
                         "the quotient is missing; write it on the row above the dividend");
    if (without_leading_zeros(division.quotient).count)
        division.quotient = without_leading_zeros(division.quotient);
    for (const Row *row = bracket + 1; row < rows + count; row++) {
        if (division.count == COUNT_OF(division.rows) ||
            (row->sign && !row->ruled && row->sign->kind != '-'))
            return refuse_at(
                row->cells.at, columns->draft->error,
                "this row does not belong to the division; leave an empty line between puzzles");
        if (!row->ruled)
            division.rows[division.count++] = row->cells;
    }
    Glyphs remainder = rows->remainder;
    if (division.count && division.count % 2 == 0) {
        Glyphs left = without_leading_zeros(division.rows[--division.count]);
        if (remainder.count && remainder.count != larger(left.count, 1))
            return refuse_at(remainder.at, columns->draft->error,
                             "this remainder differs from the last row; write it once");
        for (int i = 0; i < left.count && remainder.count; i++) {
            if (is_one_of(&remainder.at[i], "0A") && is_one_of(&left.at[i], "0A") &&
                remainder.at[i].code != left.at[i].code)
                return refuse_at(remainder.at, columns->draft->error,
                                 "this remainder differs from the last row; write it once");
            if (is_one_of(&remainder.at[i], "0A"))
                left.at[i] = remainder.at[i];
        }
        remainder = left;
    }
    add_number(columns, 0, division.dividend);
    add_number(columns, '/', bracket->divisor);
    dpz_status status = division.count ? add_division_rows(columns, &division) : DPZ_OK;
    add_number(columns, '=', division.quotient);
    if (remainder.count)
        add_number(columns, 'r', remainder);
    return status;
}
