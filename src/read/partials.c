/* Matches the rows of a long multiplication to the digits of its multiplier. */
#include "read/columns.h"

typedef struct {
    Tokens top, multiplier;
    ColumnRow *rows;
    int count;
    int places[MOST_DIGITS], padding[MOST_DIGITS];
} Partials;

static bool may_be_padded(const Partials *partials, Tokens row, int padding) {
    int extra = row.count - padding - partials->top.count;
    for (int i = larger(0, row.count - padding); i < row.count; i++)
        if (row.at[i].kind & CLUES && !is_zero(&row.at[i]))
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
    const Token *digit = &partials->multiplier.at[width - 1 - place];
    int count = 0;
    if (place + 1 < width && (digit->kind != T_DIGIT || is_zero(digit)))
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

static bool place_by_indentation(const Columns *columns, Partials *partials, Tokens result) {
    for (int i = 0; i < partials->count; i++) {
        partials->places[i] = place_under(columns, partials->rows[i].cells, result);
        if (partials->places[i] <= (i ? partials->places[i - 1] : NONE))
            return false;
    }
    /* A blank before the point may be a 0, and so have no row. */
    int unused = partials->multiplier.count - 1 - partials->places[partials->count - 1];
    return !unused ||
           (unused == 1 && columns->has_points && partials->multiplier.at->kind != T_DIGIT);
}

/* One row for each digit, or for each that is not shown as 0. A row that is too long is padded. */
static bool place_by_count(Partials *partials) {
    int width = partials->multiplier.count, row = 0;
    for (int place = 0; place < width; place++) {
        if (partials->count < width && is_zero(&partials->multiplier.at[width - 1 - place]))
            continue;
        if (row == partials->count)
            return false;
        Tokens cells = partials->rows[row].cells;
        bool too_long = cells.count > partials->top.count + 1;
        partials->padding[row] = too_long && may_be_padded(partials, cells, place) ? place : 0;
        partials->places[row++] = place;
    }
    return row == partials->count;
}

static void reverse_rows(Partials *partials) {
    for (ColumnRow *top = partials->rows, *bottom = top + partials->count - 1; top < bottom;
         top++, bottom--) {
        ColumnRow row = *top;
        *top = *bottom;
        *bottom = row;
    }
}

/* Whether each row both starts and ends further right than the one above. */
static bool steps_right(const Columns *columns, const Partials *partials) {
    for (const ColumnRow *row = partials->rows + 1; row < partials->rows + partials->count; row++)
        if (last_of(row->cells)->right[columns->is_wide] <=
                last_of(row[-1].cells)->right[columns->is_wide] ||
            row->cells.at->right[columns->is_wide] <= row[-1].cells.at->right[columns->is_wide])
            return false;
    return true;
}

/* Counts, up to two, the readings that the layout shows when the first row is for the units. */
static int count_readings(const Columns *columns, Partials *partials) {
    Tokens result = columns->result.cells;
    bool flush_right = true;
    for (int i = 0; i < partials->count; i++)
        flush_right &= place_under(columns, partials->rows[i].cells, result) == 0;
    /* People let a decimal point take a column of the working, or not, so it is no ruler. */
    if (columns->has_points && !flush_right && partials->count == partials->multiplier.count &&
        !steps_right(columns, partials))
        return place_by_count(partials);
    if (place_by_indentation(columns, partials, result))
        return 1;
    uint8_t ways[MOST_DIGITS + 1][MOST_DIGITS + 1] = {{0}};
    return flush_right ? count_padded_readings(partials, 0, 0, ways) : 0;
}

/* Leaves the rows in order from the units, which some schools write last. If their indentation
 * tells nothing, they are in that order already. */
static bool place_partials(const Columns *columns, Partials *partials) {
    if (partials->count > partials->multiplier.count || partials->multiplier.count > MOST_DIGITS)
        return false;
    for (int turn = 0; turn < 2; turn++, reverse_rows(partials)) {
        int readings = count_readings(columns, partials);
        if (readings)
            return readings == 1;
    }
    if (steps_right(columns, partials))
        reverse_rows(partials);
    return place_by_count(partials);
}

bool add_partials(Columns *columns) {
    Tokens multiplier = without_point(columns, columns->operands[columns->operand_count - 1].cells);
    bool lacks_rows = columns->has_points && without_leading_zeros(multiplier).count &&
                      columns->working_count < multiplier.count;
    Partials partials = {.top = significant_digits(columns, columns->operands->cells),
                         .multiplier = lacks_rows ? without_leading_zeros(multiplier) : multiplier,
                         .rows = columns->working,
                         .count = columns->working_count};
    const Token *start = partials.rows->cells.at;
    if (!place_partials(columns, &partials))
        return fail_at(columns->context, start, MSG_ERROR_PARTIALS_UNMATCHED);
    Sign separator = SIGN_OPEN_WORKING;
    for (int i = 0, place = 0; i < partials.count;
         place = partials.places[i++] + 1, separator = SIGN_COMMA) {
        Tokens cells = partials.rows[i].cells;
        add_missing_rows(columns, &separator, partials.places[i] - place, cells.at);
        add_number(columns, separator, slice(cells, 0, cells.count - partials.padding[i]));
    }
    add_missing_rows(columns, &separator,
                     multiplier.count - 1 - partials.places[partials.count - 1], start);
    add_sign(columns, SIGN_CLOSE_WORKING, columns->result.cells.at);
    return true;
}
