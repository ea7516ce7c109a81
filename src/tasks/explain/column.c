#include "tasks/explain/column.h"

#include <string.h>

int cell_in_column(const Addend *addend, int site) {
    int place = site - addend->shift;
    return place >= 0 && place < addend->part.cells.length ? cell_at(addend->part.cells, place)
                                                           : NONE;
}

int place_in_tally(const Facts *facts, const Column *column, int cell) {
    const Cell *cells = facts->network->puzzle->cells;
    const int *listed = column->tally.cells;
    int i = 0;
    while (i < column->tally.count && cell != listed[i] &&
           !is_same_letter(cells[cell], cells[listed[i]]))
        i++;
    return i;
}

void add_to_column(const Facts *facts, int cell, int sign, Column *column) {
    if (is_single(facts->digits[cell])) {
        column->known_total += sign * least_digit(facts->digits[cell]);
        return;
    }
    int at = place_in_tally(facts, column, cell);
    if (at == column->tally.count)
        column->weights[tally_cells(&column->tally, (Number){cell, 1}, 1)] = 0;
    column->weights[at] += sign;
}

static bool add_cells(const Facts *facts, int site, int most, Column *column) {
    const Constraint *sum = column->sum;
    for (int i = 0; i < 2; i++) {
        column->carries[i].least += facts->carries[sum->first_carry + site + i].least;
        column->carries[i].most += facts->carries[sum->first_carry + site + i].most;
    }
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = cell_in_column(addend, site);
        if (cell != NONE)
            add_to_column(facts, cell, addend->sign, column);
        if (column->tally.count > most)
            return false;
    }
    return true;
}

bool read_column(const Facts *facts, const Constraint *sum, int site, int most, Column *column) {
    column->sum = sum;
    column->site = site;
    column->other = NONE;
    column->tally.count = column->known_total = 0;
    column->carries[0] = column->carries[1] = (Interval){0, 0};
    column->uses_taken = false;
    return add_cells(facts, site, most, column);
}

bool add_column(const Facts *facts, int other, Column *column) {
    Tally *tally = &column->tally;
    column->other = other;
    int own_count = tally->count, cancelled = 0;
    if (!add_cells(facts, other, MOST_UNKNOWNS, column))
        return false;
    column->carries[1] = NO_LIMITS; /* only the last digit of the two is looked at */
    int count = tally->count;
    tally->count = 0;
    for (int i = 0; i < count; i++) {
        if (!column->weights[i] && i < own_count) {
            cancelled++;
            continue;
        }
        tally->cells[tally->count] = tally->cells[i];
        column->weights[tally->count++] = column->weights[i];
    }
    return cancelled >= 2;
}

static bool is_allowed(const Column *column, const Digits *taken) {
    const uint8_t *digits = column->tally.digits;
    for (int i = 0; i < column->tally.count; i++)
        if (has_digit(taken[i], digits[i]))
            return false;
    return true;
}

static void try_carries(const Facts *facts, Column *column) {
    Tally *tally = &column->tally;
    const Interval *carries = column->carries;
    int64_t total = column->known_total;
    for (int i = 0; i < tally->count; i++)
        total += column->weights[i] * tally->digits[i];
    int radix = facts->network->puzzle->rules.radix;
    int64_t carry = carries[0].least + ((-total - carries[0].least) % radix + radix) % radix;
    for (; carry <= carries[0].most; carry += radix) {
        int64_t next = (total + carry) / radix;
        if (next < carries[1].least || next > carries[1].most || !tally_accept(tally, facts))
            continue;
        widen(&column->in, carry);
        widen(&column->out, next);
        if (tally->ways > MOST_LISTED_WAYS)
            continue;
        memcpy(column->ways[tally->ways - 1].digits, tally->digits, (size_t)tally->count);
        column->ways[tally->ways - 1].in = carry;
        column->ways[tally->ways - 1].out = next;
    }
}

void weigh_column(const Facts *facts, Column *column) {
    Tally *tally = &column->tally;
    Digits taken[COUNT_OF(column->weights)] = {0};
    for (int i = 0; i < tally->count; i++) {
        taken[i] = column->uses_taken ? taken_from(facts, tally->cells[i]) : 0;
        tally->seen[i] = 0;
    }
    tally->ways = 0;
    column->in = column->out = (Interval){INT64_MAX, INT64_MIN};
    tally_first(tally, facts, tally->count);
    do
        if (is_allowed(column, taken))
            try_carries(facts, column);
    while (tally_next(tally, facts, tally->count));
}

void conclude_column(Facts *facts, const Column *column) {
    const Constraint *sum = column->sum;
    Interval other =
        column->other == NONE ? (Interval){0, 0} : facts->carries[sum->first_carry + column->other];
    tally_conclude(&column->tally, facts);
    if (facts->contradiction)
        return;
    narrow_carry(facts, sum, column->site,
                 (Interval){column->in.least - other.most, column->in.most - other.least});
    if (column->other == NONE)
        narrow_carry(facts, sum, column->site + 1, column->out);
}
