/* Turns the rows of a puzzle in columns into a draft. Indentation matters only in the working,
 * where it shows which digits of the multiplier or quotient are 0. */
#include "notation/rows.h"

typedef struct {
    Draft *draft;
    int wide; /* whether glyphs of ambiguous width take two columns */
    bool failed;
} Columns;

static const Glyph *last_of(Glyphs cells) {
    return &cells.at[cells.count - 1];
}

static void add_sign(Columns *columns, char kind, const Glyph *place) {
    Glyph sign = {.kind = kind, .line = place->line, .column = place->column};
    columns->failed |= !LIST_PUSH(&columns->draft->glyphs, sign);
}

/* `sign` goes before it, unless it is 0. */
static void add_number(Columns *columns, char sign, Glyphs cells) {
    if (sign)
        add_sign(columns, sign, cells.at);
    for (int i = 0; i < cells.count; i++) {
        cells.at[i].spaced = false;
        columns->failed |= !LIST_PUSH(&columns->draft->glyphs, cells.at[i]);
    }
}

static void add_missing_rows(Columns *columns, char *separator, int count, const Glyph *place) {
    for (; count > 0; count--, *separator = ',') {
        add_sign(columns, *separator, place);
        add_sign(columns, '-', place);
    }
}

static bool is_zero(const Glyph *cell) {
    return cell->kind == GLYPH_DIGIT && cell->code == '0';
}

static Glyphs without_leading_zeros(Glyphs cells) {
    while (cells.count && is_zero(cells.at))
        cells = glyphs_slice(cells, 1, cells.count);
    return cells;
}

/* The place of the cell of `ruler` that the number ends under, or NONE. */
static int place_under(const Columns *columns, Glyphs number, Glyphs ruler) {
    for (int place = 0; place < ruler.count; place++)
        if (ruler.at[ruler.count - 1 - place].right[columns->wide] ==
            last_of(number)->right[columns->wide])
            return place;
    return NONE;
}

typedef struct {
    Glyphs top, multiplier;
    Row *rows;
    int count;
    int places[MOST_DIGITS], padding[MOST_DIGITS];
} Partials;

static bool may_be_padded(const Partials *partials, Glyphs row, int padding) {
    int extra = row.count - padding - partials->top.count;
    for (int i = larger(0, row.count - padding); i < row.count; i++)
        if (is_one_of(&row.at[i], "0A") && !is_zero(&row.at[i]))
            return false;
    return padding < row.count && (extra == 0 || extra == 1 || !without_leading_zeros(row).count);
}

/* Counts, up to two, the ways to give the rows from `row` on the places from `place` on, when all
 * are padded out to the units. `ways` remembers the counts, plus one. */
static int count_padded_readings(Partials *partials, int row, int place,
                                 uint8_t ways[][MOST_DIGITS + 1]) {
    int width = partials->multiplier.count;
    if (place == width)
        return row == partials->count;
    if (ways[row][place])
        return ways[row][place] - 1;
    const Glyph *digit = &partials->multiplier.at[width - 1 - place];
    int count = 0;
    if (place + 1 < width && (digit->kind != GLYPH_DIGIT || is_zero(digit)))
        count = count_padded_readings(partials, row, place + 1, ways);
    if (row < partials->count && may_be_padded(partials, partials->rows[row].cells, place) &&
        (!is_zero(digit) || !without_leading_zeros(partials->rows[row].cells).count)) {
        int taking = count_padded_readings(partials, row + 1, place + 1, ways);
        if (taking)
            partials->places[row] = partials->padding[row] = place;
        count += taking;
    }
    ways[row][place] = (uint8_t)(1 + smaller(count, 2));
    return smaller(count, 2);
}

static bool place_by_indentation(const Columns *columns, Partials *partials, Glyphs result) {
    for (int i = 0; i < partials->count; i++) {
        partials->places[i] = place_under(columns, partials->rows[i].cells, result);
        if (partials->places[i] <= (i ? partials->places[i - 1] : NONE))
            return false;
    }
    return partials->places[partials->count - 1] == partials->multiplier.count - 1;
}

/* One row for each digit, or for each that is not shown as 0. A row that is too long is padded. */
static bool place_by_count(Partials *partials) {
    int width = partials->multiplier.count, row = 0;
    for (int place = 0; place < width; place++) {
        if (partials->count < width && is_zero(&partials->multiplier.at[width - 1 - place]))
            continue;
        if (row == partials->count)
            return false;
        Glyphs cells = partials->rows[row].cells;
        bool too_long = cells.count > partials->top.count + 1;
        partials->padding[row] = too_long && may_be_padded(partials, cells, place) ? place : 0;
        partials->places[row++] = place;
    }
    return row == partials->count;
}

static bool place_partials(const Columns *columns, Partials *partials, Glyphs result) {
    if (partials->count > partials->multiplier.count || partials->multiplier.count > MOST_DIGITS)
        return false;
    if (place_by_indentation(columns, partials, result))
        return true;
    bool flush_right = true;
    for (int i = 0; i < partials->count; i++)
        flush_right &= place_under(columns, partials->rows[i].cells, result) == 0;
    uint8_t ways[MOST_DIGITS + 1][MOST_DIGITS + 1] = {{0}};
    int readings = flush_right ? count_padded_readings(partials, 0, 0, ways) : 0;
    return readings ? readings == 1 : place_by_count(partials);
}

static dpz_status add_partials(Columns *columns, Partials *partials, Glyphs result) {
    if (!place_partials(columns, partials, result))
        return refuse_at(partials->rows->cells.at, columns->draft->error,
                         "cannot match %d rows to the multiplier's %d digits; indent each row to "
                         "end under its digit, and write a row of zeros for a 0",
                         partials->count, partials->multiplier.count);
    char separator = '[';
    for (int i = 0, place = 0; i < partials->count;
         place = partials->places[i++] + 1, separator = ',') {
        Glyphs cells = partials->rows[i].cells;
        add_missing_rows(columns, &separator, partials->places[i] - place, cells.at);
        add_number(columns, separator, glyphs_slice(cells, 0, cells.count - partials->padding[i]));
    }
    add_sign(columns, ']', result.at);
    return DPZ_OK;
}

static bool is_word(Glyphs cells) {
    for (int i = 0; i < cells.count; i++)
        if (!is_one_of(&cells.at[i], "AX") || is_shape(&cells.at[i]))
            return false;
    return cells.count > 1;
}

/* A word just above the operands is a title if it is unlike them. */
static bool has_title(const Columns *columns, const Row *rows, int operands) {
    if (operands < 3 || rows->sign || rows[1].sign || !is_word(rows->cells))
        return false;
    Glyphs word = rows->cells, next = rows[1].cells;
    bool has_letters = false, lined_up = true;
    for (int i = 1; i < operands; i++) {
        has_letters |= glyphs_have(rows[i].cells, "A");
        lined_up &= place_under(columns, rows[i].cells, next) == 0;
    }
    const Glyph *sign = rows[operands - 1].sign;
    bool sticks_out = place_under(columns, word, next) != 0;
    return (sign && sign->kind != '+') || last_of(word)->lower_case != last_of(next)->lower_case ||
           (sticks_out && (lined_up || !has_letters));
}

/* Whether the first cell of the last operand is really the sign for times. */
static bool starts_with_times(const Columns *columns, const Row *rows, int count, Glyphs cells) {
    if (cells.count < 2 || !is_one_of(cells.at, "*X"))
        return false;
    if (cells.at->kind == GLYPH_EX && !cells.at->named)
        return true;
    bool other_blanks = false;
    for (int i = 0; i < count; i++)
        other_blanks |= !rows[i].ruled && glyphs_have(rows[i].cells, "?B_#.");
    Glyphs top = rows->cells;
    int pitch = top.count > 1 ? top.at[1].right[columns->wide] - top.at[0].right[columns->wide] : 1;
    return (other_blanks && cells.at->kind == '*') ||
           (cells.at[1].spaced &&
            cells.at[1].right[columns->wide] - cells.at[0].right[columns->wide] > pitch);
}

/* The sign between operand `at` and the one before. One that is left out is the nearest below. */
static char sign_before(const Row *rows, int operands, int at) {
    if (rows->sign && rows->sign > rows->cells.at) { /* signs follow their rows */
        const Glyph *sign = rows[at - 1].sign ? rows[at - 1].sign : rows->sign;
        return sign->kind;
    }
    for (int i = at; i < operands; i++)
        if (rows[i].sign)
            return (char)(is_one_of(rows[i].sign, "*X") ? 'x' : rows[i].sign->kind);
    for (int i = at; i >= 0; i--)
        if (rows[i].sign)
            return rows[i].sign->kind == '+' ? '+' : 0;
    return operands > 2 ? '+' : 0;
}

static dpz_status read_operation(Columns *columns, Row *rows, int count) {
    dpz_error *error = columns->draft->error;
    int operands = 0;
    while (!rows[operands].ruled)
        operands++;
    if (has_title(columns, rows, operands)) {
        columns->draft->note = "the word above the columns is read as a title";
        return read_operation(columns, rows + 1, count - 1);
    }
    while (rows[count - 1].ruled && count > operands + 1)
        count--;
    Row *last = &rows[operands - 1];
    if (operands < 2 || count == operands + 1)
        return refuse_at(
            last->cells.at, error,
            "a puzzle in columns has two or more rows, a ruled line, and the result below it");
    if (rows->sign && rows->sign < rows->cells.at && rows->sign->kind != '+')
        return refuse_at(rows->sign, error,
                         "the first row cannot have a sign; put it on the row below");
    if (operands == 2 && !last->sign && !rows->sign &&
        starts_with_times(columns, rows, count, last->cells)) {
        last->sign = last->cells.at;
        last->cells = glyphs_slice(last->cells, 1, last->cells.count);
    }
    Partials partials = {
        rows->cells, last->cells, rows + operands + 1, larger(0, count - operands - 3), {0}, {0}};
    add_number(columns, 0, rows->cells);
    for (int i = 1; i < operands; i++) {
        char sign = sign_before(rows, operands, i);
        if (!sign && !partials.count)
            return refuse_at(rows[i].cells.at, error,
                             "this row needs a sign before it: + - x or /");
        add_number(columns, (char)(sign ? sign : 'x'), rows[i].cells);
    }
    dpz_status status =
        partials.count ? add_partials(columns, &partials, rows[count - 1].cells) : DPZ_OK;
    add_number(columns, '=', rows[count - 1].cells);
    return status;
}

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

static dpz_status read_division(Columns *columns, const Row *rows, int count) {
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

static bool has_full_width(Glyphs cells) {
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].on_full_width_line)
            return true;
    return false;
}

dpz_status read_columns(Row *rows, int count, bool divides, Draft *draft) {
    Columns columns = {.draft = draft};
    draft->in_columns = true;
    for (int i = 0; i < count; i++) {
        columns.wide |= has_full_width(rows[i].cells);
        if (rows[i].remainder.count && (i || !divides))
            return refuse_at(rows[i].remainder.at, draft->error,
                             "a remainder only follows the quotient of a long division");
    }
    dpz_status status =
        divides ? read_division(&columns, rows, count) : read_operation(&columns, rows, count);
    return columns.failed ? out_of_memory(draft->error) : status;
}
