/* A division under its bracket. Where a row ends shows which digit of the quotient it is for. */
#include "import/columns.h"
#include "import/numbers.h"

/* The canonical line has no place for the number that a 0 of the quotient divides. Its cells stand
 * again at the start of the row below its product, so only a clue that is not there is lost. */
static void note_lost_clues(Columns *columns, const Row *divided, const Row *end) {
    Glyphs cells = without_leading_zeros(divided->cells);
    Glyphs again = divided + 2 < end ? without_leading_zeros(divided[2].cells) : (Glyphs){0};
    claim(cells);
    for (int i = 0; i < cells.count; i++) {
        if (cells.at[i].kind & CLUES &&
            (i >= again.count || again.at[i].code != cells.at[i].code)) {
            draft_note(columns->draft,
                       PHRASE(MSG_NOTE_ROW_OF_ZERO_LEFT_OUT, as_text(quoted(cells).text),
                              as_number(cells.at->line)));
            return;
        }
    }
}

/* Row 0 is the first product. Then come pairs: the number being divided, and its product. */
static dpz_status add_division_rows(Columns *columns, Glyphs quotient, int count) {
    Glyphs dividend = columns->bracket.dividend;
    /* With decimals the working may run on past the dividend, but the quotient is above it all. */
    Glyphs ruler = columns->has_points ? quotient : dividend;
    int steps = (count + 1) / 2, next = quotient.count - 1, digits = quotient.count;
    if (columns->has_points && steps < digits)
        digits = without_leading_zeros(quotient).count;
    Sign separator = SIGN_OPEN_WORKING;
    bool has_product = false;
    for (int step = 0; step < steps; step++, separator = SIGN_COMMA) {
        const Row *upper = &columns->working[step ? 2 * step - 1 : 0];
        Glyphs product = columns->working[2 * step].cells, divided = upper->cells;
        int place = steps == digits ? digits - 1 - step : place_under(columns, product, ruler);
        if (place == NONE || place > next || (step == 0 && place != next && !columns->has_points) ||
            (steps < digits && place != place_under(columns, divided, ruler)))
            return refuse_at(last_of(product), columns->draft->reporter,
                             PHRASE(MSG_ERROR_DIVISION_ROW_MISALIGNED));
        bool is_zero_step = !without_leading_zeros(product).count;
        add_missing_rows(columns, &separator, next - place + is_zero_step, product.at);
        next = place - 1;
        if (is_zero_step) {
            note_lost_clues(columns, upper, columns->working + columns->working_count);
            continue;
        }
        if (step && (has_product || !columns->has_points))
            add_number(columns, separator,
                       without_leading_zeros(divided).count ? without_leading_zeros(divided)
                                                            : divided);
        add_number(columns, separator, product);
        has_product = true;
    }
    if (next >= 0 && !is_zero(last_of(quotient)) && count == columns->working_count)
        doubt(columns->draft, DIVISION_STOPS_SHORT);
    add_missing_rows(columns, &separator, next + 1, dividend.at);
    draft_add_sign(columns->draft, SIGN_CLOSE_WORKING, dividend.at);
    return DPZ_OK;
}

/* "r 9" says no more than "9". */
static Glyphs without_remainder_mark(Glyphs cells) {
    bool is_marked = cells.count > 1 && cells.at->code == 'R' && cells.at[1].spaced &&
                     cells.at->lower_case && stands_out(cells, 0);
    claim(glyphs_slice(cells, 0, is_marked));
    return glyphs_from(cells, is_marked);
}

/* The remainder may stand beside the quotient as well as in the last row. Leaves in `remainder`
 * all that the two show. False if they cannot be the same number. */
static bool merge_remainders(Glyphs *remainder, Glyphs last_row) {
    Glyphs beside = without_leading_zeros(*remainder), left = without_leading_zeros(last_row);
    bool is_given = remainder->count > 0;
    *remainder = left;
    if (!is_given || !left.count)
        return !beside.count || (beside.count == 1 && !(beside.at->kind & (CLUES | GLYPH_EX)));
    if (!beside.count) {
        remainder->count = 0;
        return left.count == 1 && !(left.at->kind & (CLUES | GLYPH_EX));
    }
    for (int i = 0; i < left.count && beside.count == left.count; i++) {
        if (!(beside.at[i].kind & CLUES))
            continue;
        if (left.at[i].kind & CLUES && beside.at[i].code != left.at[i].code)
            return false;
        claim(glyphs_slice(left, i, i + 1));
        left.at[i] = beside.at[i];
    }
    return beside.count == left.count;
}

static dpz_status refuse_misplaced_rows(const Columns *columns) {
    for (int i = 0; i < columns->working_count; i++) {
        const Row *row = &columns->working[i];
        if (row->remainder.count)
            return refuse_at(row->remainder.at, columns->draft->reporter,
                             PHRASE(MSG_ERROR_MISPLACED_REMAINDER));
        if (i > 2 * MOST_DIGITS || (row->sign && row->sign->kind != GLYPH_MINUS))
            return refuse_at(row->cells.at, columns->draft->reporter,
                             PHRASE(MSG_ERROR_ROW_NOT_IN_DIVISION));
    }
    return DPZ_OK;
}

dpz_status read_division(Columns *columns) {
    Glyphs quotient =
        columns->result.cells.count ? columns->result.cells : columns->bracket.quotient;
    Glyphs remainder = columns->result.remainder;
    while (quotient.count > 1 && is_zero(quotient.at) && quotient.at[1].kind != GLYPH_POINT &&
           without_leading_zeros(quotient).count)
        quotient = glyphs_from(quotient, 1);
    dpz_status status = refuse_misplaced_rows(columns);
    if (status != DPZ_OK)
        return status;
    int count = columns->working_count;
    if (count && count % 2 == 0 &&
        !merge_remainders(&remainder, without_remainder_mark(columns->working[--count].cells)))
        return refuse_at(columns->result.remainder.at, columns->draft->reporter,
                         PHRASE(MSG_ERROR_REMAINDERS_DIFFER));
    add_number(columns, SIGN_NONE, columns->bracket.dividend);
    add_number(columns, SIGN_DIVIDE, columns->bracket.divisor);
    status = count ? add_division_rows(columns, without_point(columns, quotient), count) : DPZ_OK;
    add_number(columns, SIGN_EQUALS, quotient);
    if (remainder.count)
        add_number(columns, SIGN_REMAINDER, remainder);
    return status;
}
