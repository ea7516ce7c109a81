/* Turns the rows of a puzzle in columns into a draft. Indentation matters only in the working,
 * where it shows which digits of the multiplier or quotient are 0. */
#include "notation/columns.h"

const Glyph *last_of(Glyphs cells) {
    return &cells.at[cells.count - 1];
}

void add_sign(Columns *columns, char kind, const Glyph *place) {
    Glyph sign = {.kind = kind, .line = place->line, .column = place->column};
    columns->failed |= !LIST_PUSH(&columns->draft->glyphs, sign);
}

void add_number(Columns *columns, char sign, Glyphs cells) {
    if (sign)
        add_sign(columns, sign, cells.at);
    for (int i = 0; i < cells.count; i++) {
        cells.at[i].spaced = false;
        columns->failed |= !LIST_PUSH(&columns->draft->glyphs, cells.at[i]);
    }
}

void add_missing_rows(Columns *columns, char *separator, int count, const Glyph *place) {
    for (; count > 0; count--, *separator = ',') {
        add_sign(columns, *separator, place);
        add_sign(columns, '-', place);
    }
}

bool is_zero(const Glyph *cell) {
    return cell->kind == GLYPH_DIGIT && cell->code == '0';
}

Glyphs without_leading_zeros(Glyphs cells) {
    while (cells.count && is_zero(cells.at))
        cells = glyphs_slice(cells, 1, cells.count);
    return cells;
}

int place_under(const Columns *columns, Glyphs number, Glyphs ruler) {
    for (int place = 0; place < ruler.count; place++)
        if (ruler.at[ruler.count - 1 - place].right[columns->wide] ==
            last_of(number)->right[columns->wide])
            return place;
    return NONE;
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
    bool sticks_out =
        place_under(columns, word, next) != 0 || (!has_letters && word.count > next.count + 1);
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
        bool leads = (rows[at].sign && rows[at].sign < rows[at].cells.at) || is_one_of(sign, "*X");
        return (char)(leads ? 0 : sign->kind);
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
    int partials = larger(0, count - operands - 3);
    add_number(columns, 0, rows->cells);
    for (int i = 1; i < operands; i++) {
        char sign = sign_before(rows, operands, i);
        if (!sign && !partials)
            return refuse_at(
                rows[i].cells.at, error,
                "this row needs one sign, + - x or /; put all signs before their rows");
        add_number(columns, (char)(sign ? sign : 'x'), rows[i].cells);
    }
    dpz_status status = partials
                            ? add_partials(columns, rows->cells, last->cells, rows + operands + 1,
                                           partials, rows[count - 1].cells)
                            : DPZ_OK;
    add_number(columns, '=', rows[count - 1].cells);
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
