/* Two rows are multiples of the same number, so they compare as their digits of b do. */
#include "explain/rule.h"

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

static void order(Facts *facts, int greater, int lesser) {
    narrow_cell(facts, greater, digits_between(least_digit(facts->digits[lesser]) + 1, 9));
    narrow_cell(facts, lesser, digits_between(0, greatest_digit(facts->digits[greater]) - 1));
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
        narrow_cell(facts, x, is_single(digits[y]) ? ~digits[y] : ALL_DIGITS);
        narrow_cell(facts, y, is_single(digits[x]) ? ~digits[x] : ALL_DIGITS);
    }
    bool same = site == SAME && is_single(digits[x]) && digits[x] == digits[y] &&
                row.length == other.length;
    for (int i = 0; same && i < row.length; i++) {
        narrow_cell(facts, row.first + i, digits[other.first + i]);
        narrow_cell(facts, other.first + i, digits[row.first + i]);
    }
}

static void tell(Telling *telling, const Tie *rows, int site) {
    bool first = site == FIRST_LARGER;
    if (site == SAME)
        say(telling, "%N and %N both come from the digit %V and must be the same", rows->z,
            rows->rest, rows->x.cells);
    else if (site == DIFFERENT)
        say(telling, "%N and %N differ in %K and must come from different digits", rows->z,
            rows->rest, clash(telling->before, rows->z.cells, rows->rest.cells));
    else
        say(telling, "%N is larger than %N and must come from a larger digit",
            first ? rows->z : rows->rest, first ? rows->rest : rows->z);
    say_findings(telling);
}

const Rule compare_rule = {"compare-rows", 3, TIE_ROWS, count_sites, apply, tell, false};
