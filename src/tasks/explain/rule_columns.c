/* One column of a sum, with its carries. With one unknown digit that is plain arithmetic. With
 * more, it is a matter of how large or small the column can be. */
#include "tasks/explain/column.h"

enum { MOST_WAYS = 1000, MOST_PAIRED_WIDTH = 12 };

static int count_columns(const Paper *paper, const Tie *sum) {
    (void)paper;
    return sum->width;
}

static bool read_open_column(const Facts *facts, const Tie *sum, int site, Column *column) {
    return read_column(facts, sum, site, MOST_UNKNOWNS, column) &&
           tally_choices(&column->tally, facts, column->tally.count, MOST_WAYS) <= MOST_WAYS;
}

static void apply_column(Facts *facts, const Tie *sum, int site) {
    Column column;
    if (read_column(facts, sum, site, 1, &column)) {
        weigh_column(facts, &column);
        conclude_column(facts, &column);
    }
}

static void tell_plain_column(Telling *telling, const Tie *sum, int site) {
    Column column;
    read_column(telling->before, sum, site, MOST_UNKNOWNS, &column);
    weigh_column(telling->before, &column);
    tell_column(telling, &column);
}

const Rule column_rule = {"column",     1, TIE_SUM, count_columns, apply_column, tell_plain_column,
                          SITES_COLUMNS};
static bool weigh_with_free_digits(const Facts *facts, const Tie *sum, int site, Column *column) {
    if (!read_open_column(facts, sum, site, column))
        return false;
    column->uses_taken = true;
    weigh_column(facts, column);
    return true;
}

static void apply_free_digits(Facts *facts, const Tie *sum, int site) {
    Column column;
    if (weigh_with_free_digits(facts, sum, site, &column))
        conclude_column(facts, &column);
}

static void tell_free_digits(Telling *telling, const Tie *sum, int site) {
    Column column;
    if (weigh_with_free_digits(telling->before, sum, site, &column))
        tell_column(telling, &column);
}

const Rule open_column_rule = {
    "column-size", 2, TIE_SUM, count_columns, apply_free_digits, tell_free_digits, SITES_COLUMNS};

static int count_column_pairs(const Paper *paper, const Tie *sum) {
    return paper->puzzle->symbol_count && sum->width <= MOST_PAIRED_WIDTH ? sum->width * sum->width
                                                                          : 0;
}

/* A reader can follow when the two letters cancel, or when the column has few ways to begin with.
 */
static bool weigh_with_pairing(const Facts *facts, const Tie *sum, int site, Column *column,
                               Pairing *pairing) {
    int own = site % sum->width, other = site / sum->width;
    if (own == other || !read_pairing(facts, sum, other, pairing) ||
        !weigh_with_free_digits(facts, sum, own, column))
        return false;
    int ways = column->tally.ways;
    add_pairing(facts, column, pairing);
    if (column->tally.count == column->own_count + 2 ||
        (ways > MOST_LISTED_WAYS && !pairing_cancels(column)))
        return false;
    weigh_column(facts, column);
    return true;
}

static void apply_two_columns(Facts *facts, const Tie *sum, int site) {
    Column column;
    Pairing pairing;
    if (weigh_with_pairing(facts, sum, site, &column, &pairing))
        conclude_column(facts, &column);
}

static void tell_two_columns(Telling *telling, const Tie *sum, int site) {
    Column column;
    Pairing pairing;
    if (weigh_with_pairing(telling->before, sum, site, &column, &pairing))
        tell_column(telling, &column);
}

const Rule two_columns_rule = {
    "two-columns", 3, TIE_SUM, count_column_pairs, apply_two_columns, tell_two_columns,
    SITES_COLUMNS};
