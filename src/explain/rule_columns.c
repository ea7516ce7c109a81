/* One column of a sum, with its carries. With one unknown digit that is plain arithmetic. With
 * more, it is a matter of how large or small the column can be. */
#include "explain/rule.h"

enum { MOST_WAYS = 1000, MOST_UNKNOWNS = 12, MOST_SPOKEN_CELLS = 8 };

typedef struct {
    Tally tally; /* the unknown digits, a letter once */
    int weights[MOST_UNKNOWNS];
    int known_total;
} Column;

static int cell_in_column(const Addend *addend, int column) {
    int place = column - addend->shift;
    return place >= 0 && place < addend->part.cells.length ? cell_at(addend->part.cells, place)
                                                           : NONE;
}

/* False when there are more than `most` unknowns. */
static bool read_column(const Facts *facts, const Tie *sum, int site, int most, Column *column) {
    const Cell *cells = facts->paper->puzzle->cells;
    column->tally.count = column->tally.ways = column->known_total = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = cell_in_column(addend, site), i = 0;
        if (cell == NONE || is_single(facts->digits[cell])) {
            column->known_total +=
                cell == NONE ? 0 : addend->sign * least_digit(facts->digits[cell]);
            continue;
        }
        const int *listed = column->tally.cells;
        while (i < column->tally.count && !is_same_letter(cells[cell], cells[listed[i]]))
            i++;
        if (i == most)
            return false;
        if (i == column->tally.count)
            column->weights[tally_cells(&column->tally, (Number){cell, 1}, 1)] = 0;
        column->weights[i] += addend->sign;
    }
    return true;
}

static void widen(Bounds *bounds, int64_t value) {
    bounds->least = value < bounds->least ? value : bounds->least;
    bounds->most = value > bounds->most ? value : bounds->most;
}

static void try_all_ways(Facts *facts, const Tie *sum, int site, Column *column) {
    Tally *tally = &column->tally;
    const Bounds *carries = facts->carries + sum->first_carry + site;
    Bounds in = {INT64_MAX, INT64_MIN}, out = in;
    tally_first(tally, facts, tally->count);
    do {
        int64_t total = column->known_total;
        for (int i = 0; i < tally->count; i++)
            total += column->weights[i] * tally->digits[i];
        int64_t carry = carries[0].least + ((-total - carries[0].least) % 10 + 10) % 10;
        for (; carry <= carries[0].most; carry += 10) {
            int64_t next = (total + carry) / 10;
            if (next >= carries[1].least && next <= carries[1].most && tally_accept(tally, facts)) {
                widen(&in, carry);
                widen(&out, next);
            }
        }
    } while (tally_next(tally, facts, tally->count));
    tally_conclude(tally, facts);
    if (!facts->contradiction) {
        narrow_carry(facts, sum, site, in);
        narrow_carry(facts, sum, site + 1, out);
    }
}

static int count_columns(const Paper *paper, const Tie *sum) {
    (void)paper;
    return sum->width;
}

static void apply_column(Facts *facts, const Tie *sum, int site) {
    Column column;
    if (read_column(facts, sum, site, 1, &column))
        try_all_ways(facts, sum, site, &column);
}

static void apply_open_column(Facts *facts, const Tie *sum, int site) {
    Column column;
    if (read_column(facts, sum, site, MOST_UNKNOWNS, &column) &&
        tally_choices(&column.tally, facts, column.tally.count, MOST_WAYS) <= MOST_WAYS)
        try_all_ways(facts, sum, site, &column);
}

static int say_side(Telling *telling, const Tie *sum, int site, int sign) {
    int said = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = cell_in_column(addend, site);
        if (cell != NONE && addend->sign == sign && said++ < MOST_SPOKEN_CELLS)
            say(telling, "%s%V", said > 1 ? " + " : "", (Number){cell, 1});
    }
    say(telling, said > MOST_SPOKEN_CELLS ? " + ..." : "");
    return said;
}

static void say_carry(Telling *telling, Bounds carry) {
    say(telling,
        carry.least == carry.most       ? "%l"
        : carry.least + 1 == carry.most ? "%l or %l"
                                        : "%l to %l",
        carry.least, carry.most);
}

static bool same_bounds(Bounds a, Bounds b) {
    return a.least == b.least && a.most == b.most;
}

static void say_column(Telling *telling, const Tie *sum, int site) {
    const Bounds *carries = telling->before->carries + sum->first_carry + site;
    if (sum->subtracts && sum->result != NONE)
        say(telling, "adding back up to %N, in %K, ", sum->addends[sum->result].part, site);
    else
        say(telling,
            sum->subtracts ? "with each minus moved to the other side, in %K, "
            : sum->addends[sum->addend_count > 2].shift ? "adding the rows, in %K, "
                                                        : "in %K, ",
            site);
    int digits = say_side(telling, sum, site, 1);
    bool has_carry = carries[0].least || carries[0].most;
    if (has_carry) {
        say(telling, digits ? " + a carry of " : "a carry of ");
        say_carry(telling, carries[0]);
    } else if (!digits) {
        say(telling, "0");
    }
    bool out_known = carries[1].least == carries[1].most;
    say(telling, digits < 2 && !has_carry && out_known ? " must equal "
                 : out_known                           ? " makes "
                 : sum->result == NONE                 ? " ends like "
                                                       : " ends in ");
    if (out_known && carries[1].least)
        say(telling, "%l + ", 10 * carries[1].least);
    say(telling, say_side(telling, sum, site, -1) ? "" : "0");
}

static void tell_column(Telling *telling, const Tie *sum, int site) {
    const Bounds *before = telling->before->carries + sum->first_carry + site;
    const Bounds *after = telling->after->carries + sum->first_carry + site;
    say_column(telling, sum, site);
    bool said = say_findings(telling);
    for (int out = 0; out < 2 && !telling->after->contradiction; out++) {
        if (same_bounds(before[out], after[out]))
            continue;
        say(telling, "%sthe carry %s is ", said ? ", and " : ", so ", out ? "out" : "in");
        say_carry(telling, after[out]);
        said = true;
    }
}

const Rule column_rule = {"column", 1, TIE_SUM, count_columns, apply_column, tell_column, false};
const Rule open_column_rule = {"column-size",     2,           TIE_SUM, count_columns,
                               apply_open_column, tell_column, false};
