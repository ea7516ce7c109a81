/* Matches the rows of a long multiplication to the digits of its multiplier. */
#include "notation/columns.h"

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

dpz_status add_partials(Columns *columns, Glyphs top, Glyphs multiplier, Row *rows, int count,
                        Glyphs result) {
    Partials *partials = &(Partials){top, multiplier, rows, count, {0}, {0}};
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
