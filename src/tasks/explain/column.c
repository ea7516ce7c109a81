#include "tasks/explain/column.h"

#include <stdlib.h>
#include <string.h>

int cell_in_column(const Addend *addend, int site) {
    int place = site - addend->shift;
    return place >= 0 && place < addend->part.cells.length ? cell_at(addend->part.cells, place)
                                                           : NONE;
}

int place_in_tally(const Facts *facts, const Column *column, int cell) {
    const Cell *cells = facts->paper->puzzle->cells;
    const int *listed = column->tally.cells;
    int i = 0;
    while (i < column->tally.count && cell != listed[i] &&
           !is_same_letter(cells[cell], cells[listed[i]]))
        i++;
    return i;
}

static int add_unknown(const Facts *facts, Column *column, int cell) {
    int i = place_in_tally(facts, column, cell);
    if (i == column->tally.count)
        column->weights[tally_cells(&column->tally, (Number){cell, 1}, 1)] = 0;
    return i;
}

bool read_column(const Facts *facts, const Tie *sum, int site, int most, Column *column) {
    column->sum = sum;
    column->site = site;
    column->tally.count = column->known_total = 0;
    column->uses_taken = false;
    column->pairing = NULL;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        int cell = cell_in_column(addend, site);
        if (cell != NONE && is_single(facts->digits[cell]))
            column->known_total += addend->sign * least_digit(facts->digits[cell]);
        else if (cell != NONE)
            column->weights[add_unknown(facts, column, cell)] += addend->sign;
        if (column->tally.count > most)
            return false;
    }
    column->own_count = column->tally.count;
    return true;
}

bool read_pairing(const Facts *facts, const Tie *sum, int site, Pairing *pairing) {
    const Bounds *carries = facts->carries + sum->first_carry + site;
    Column column;
    if (carries[0].least != carries[0].most || carries[1].least != carries[1].most ||
        !read_column(facts, sum, site, 2, &column) || column.tally.count < 2 ||
        abs(column.weights[0]) != 1 || abs(column.weights[1]) != 1)
        return false;
    int rest = column.known_total +
               (int)(carries[0].least - facts->paper->puzzle->rules.radix * carries[1].least);
    int first = rest * column.weights[0] > 0; /* so that the offset is not negative */
    *pairing = (Pairing){site, column.tally.cells[first], column.tally.cells[!first],
                         -column.weights[0] * column.weights[1], -rest * column.weights[first]};
    const Cell *cells = facts->paper->puzzle->cells;
    return cells[pairing->first].kind == CELL_LETTER &&
           cells[pairing->second].kind == CELL_LETTER && pairing->offset >= 0;
}

void add_pairing(const Facts *facts, Column *column, const Pairing *pairing) {
    column->pairing = pairing;
    column->paired[0] = add_unknown(facts, column, pairing->first);
    column->paired[1] = add_unknown(facts, column, pairing->second);
}

bool pairing_cancels(const Column *column) {
    int first = column->weights[column->paired[0]], second = column->weights[column->paired[1]];
    return first && first * column->pairing->sign + second == 0;
}

static void widen(Bounds *bounds, int64_t value) {
    bounds->least = value < bounds->least ? value : bounds->least;
    bounds->most = value > bounds->most ? value : bounds->most;
}

static bool is_allowed(const Column *column, const Digits *taken) {
    const uint8_t *digits = column->tally.digits;
    for (int i = 0; i < column->tally.count; i++)
        if (has_digit(taken[i], digits[i]))
            return false;
    const Pairing *pairing = column->pairing;
    return !pairing ||
           digits[column->paired[0]] == pairing->sign * digits[column->paired[1]] + pairing->offset;
}

static void try_carries(const Facts *facts, Column *column) {
    Tally *tally = &column->tally;
    const Bounds *carries = facts->carries + column->sum->first_carry + column->site;
    int64_t total = column->known_total;
    for (int i = 0; i < tally->count; i++)
        total += column->weights[i] * tally->digits[i];
    int radix = facts->paper->puzzle->rules.radix;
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
    column->in = column->out = (Bounds){INT64_MAX, INT64_MIN};
    tally_first(tally, facts, tally->count);
    do
        if (is_allowed(column, taken))
            try_carries(facts, column);
    while (tally_next(tally, facts, tally->count));
}

void conclude_column(Facts *facts, const Column *column) {
    tally_conclude(&column->tally, facts);
    if (!facts->contradiction) {
        narrow_carry(facts, column->sum, column->site, column->in);
        narrow_carry(facts, column->sum, column->site + 1, column->out);
    }
}
