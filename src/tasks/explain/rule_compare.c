/* Two rows are multiples of the same number, so they compare as their digits of b do. */
#include "tasks/explain/findings.h"

enum { FIRST_LARGER, SECOND_LARGER, DIFFERENT, SAME, SITES };

static int count_sites(const Paper *paper, const Tie *rows) {
    (void)paper, (void)rows;
    return SITES;
}

static bool is_larger(const Facts *facts, Part row, Part other) {
    if (row.cells.length != other.cells.length || !is_sized(facts->paper, row))
        return row.cells.length > other.cells.length;
    return bounds_of(facts, row).least > bounds_of(facts, other).most;
}

/* A place where the rows cannot agree, or NONE. */
static int clash(const Facts *facts, Number row, Number other) {
    for (int place = 0; place < smaller(row.length, other.length); place++)
        if (!(facts->digits[cell_at(row, place)] & facts->digits[cell_at(other, place)]))
            return place;
    return NONE;
}

static void order(Facts *facts, int high, int low) {
    narrow_cell(facts, high, digits_between(least_digit(facts->digits[low]) + 1, MOST_RADIX));
    narrow_cell(facts, low, digits_between(0, greatest_digit(facts->digits[high]) - 1));
}

static void apply(Facts *facts, const Tie *rows, int site) {
    int x = rows->x.cells.first, y = rows->y.cells.first;
    Number row = rows->z.cells, other = rows->rest.cells;
    Digits *digits = facts->digits;
    if (site == FIRST_LARGER && is_larger(facts, rows->z, rows->rest))
        order(facts, x, y);
    if (site == SECOND_LARGER && is_larger(facts, rows->rest, rows->z))
        order(facts, y, x);
    if (site == DIFFERENT && clash(facts, row, other) != NONE) {
        narrow_cell(facts, x, is_single(digits[y]) ? ~digits[y] : ANY_DIGIT);
        narrow_cell(facts, y, is_single(digits[x]) ? ~digits[x] : ANY_DIGIT);
    }
    bool same = site == SAME && is_single(digits[x]) && digits[x] == digits[y] &&
                row.length == other.length;
    for (int i = 0; same && i < row.length; i++) {
        narrow_cell(facts, row.first + i, digits[other.first + i]);
        narrow_cell(facts, other.first + i, digits[row.first + i]);
    }
}

static void tell(Telling *telling, const Tie *rows, int site) {
    bool swaps = site == SECOND_LARGER;
    Part row = swaps ? rows->rest : rows->z, other = swaps ? rows->z : rows->rest;
    Part digit = swaps ? rows->y : rows->x, other_digit = swaps ? rows->x : rows->y;
    SAY(telling, MSG_ROW_COMES_FROM, part_name(telling, row), shown(telling, row.cells),
        part_name(telling, digit));
    SAY(telling, MSG_ROW_COMES_FROM, part_name(telling, other), shown(telling, other.cells),
        part_name(telling, other_digit));
    mark_read(telling, digit.cells);
    mark_read(telling, other_digit.cells);
    if (site == SAME)
        SAY(telling, MSG_ROWS_SAME, shown(telling, digit.cells));
    else if (site == DIFFERENT)
        SAY(telling, MSG_ROWS_DIFFER,
            column_name(telling, clash(telling->before, row.cells, other.cells)));
    else
        SAY(telling, MSG_ROW_LARGER, part_name(telling, row));
}

const Rule compare_rule = {"compare-rows", 3, TIE_ROWS, count_sites, apply, tell, SITES_PLAIN};
