/* One column of a sum, with its carries. With one unknown digit that is plain arithmetic. With
 * more, it is a matter of how large or small the column can be. */
#include "tasks/explain/column.h"

enum { MOST_WAYS = 1000, MOST_PAIRED_WIDTH = 12 };

static int count_columns(const Network *network, const Constraint *sum) {
    (void)network;
    return sum->width;
}

static void apply_column(Facts *facts, const Constraint *sum, int site) {
    Column column;
    if (read_column(facts, sum, site, 1, &column)) {
        weigh_column(facts, &column);
        conclude_column(facts, &column);
    }
}

static void tell_plain_column(Telling *telling, const Constraint *sum, int site) {
    Column column;
    read_column(telling->before, sum, site, MOST_UNKNOWNS, &column);
    weigh_column(telling->before, &column);
    tell_column(telling, &column);
}

const Rule column_rule = {
    "column", 1, CONSTRAINT_SUM, count_columns, apply_column, tell_plain_column, SITES_COLUMNS};

/* A site past the sum's width names a second column too. */
static bool weigh_open(const Facts *facts, const Constraint *sum, int site, Column *column) {
    int own = site % sum->width, other = site / sum->width - 1;
    if (own == other || !read_column(facts, sum, own, MOST_UNKNOWNS, column) ||
        (other != NONE && !add_column(facts, other, column)) ||
        tally_choices(&column->tally, facts, column->tally.count, MOST_WAYS) > MOST_WAYS)
        return false;
    column->uses_taken = true;
    weigh_column(facts, column);
    return other == NONE || column->tally.ways <= MOST_LISTED_WAYS;
}

static void apply_open(Facts *facts, const Constraint *sum, int site) {
    Column column;
    if (weigh_open(facts, sum, site, &column))
        conclude_column(facts, &column);
}

static void tell_open(Telling *telling, const Constraint *sum, int site) {
    Column column;
    if (weigh_open(telling->before, sum, site, &column))
        tell_column(telling, &column);
}

const Rule open_column_rule = {"column-size", 2,         CONSTRAINT_SUM, count_columns,
                               apply_open,    tell_open, SITES_COLUMNS};

static int count_column_pairs(const Network *network, const Constraint *sum) {
    bool may_pair =
        network->puzzle->symbol_count && sum->width <= MOST_PAIRED_WIDTH && sum->result != NONE;
    return may_pair ? sum->width * sum->width : 0;
}

static void apply_pair(Facts *facts, const Constraint *sum, int site) {
    apply_open(facts, sum, sum->width + site);
}

static void tell_pair(Telling *telling, const Constraint *sum, int site) {
    tell_open(telling, sum, sum->width + site);
}

const Rule two_columns_rule = {"two-columns", 3,         CONSTRAINT_SUM, count_column_pairs,
                               apply_pair,    tell_pair, SITES_COLUMNS};
