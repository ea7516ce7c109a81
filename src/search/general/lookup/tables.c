#include "search/general/lookup/lookup.h"

#include <assert.h>
#include <stdlib.h>

enum { DENSE_PAIRS_A_STEP = 12, FIRST_BUCKETS = 64, STEPS_A_SORTED_ENTRY = 4 };

static bool run_out(Lookup *lookup) {
    lookup->search->halted = true;
    return budget_fail(lookup->search->budget);
}

int64_t spellings_below(const Lookup *lookup, const Term *number, int64_t value) {
    int64_t below = 0, all = 1;
    for (int i = number->cells.length - 1; i >= 0; i--, value /= lookup->radix) {
        Digits digits = number->digits[i];
        int digit = (int)(value % lookup->radix);
        below =
            (has_digit(digits, digit) ? below : 0) + all * digit_count(digits & (only(digit) - 1));
        all *= digit_count(digits);
    }
    return value ? all : below;
}

static bool add_run(Table *table, int64_t least, int64_t most) {
    assert(table->entries.items || (!table->entries.capacity && !table->entries.count));
    ValueRun *last =
        table->entries.count ? &table->entries.items[table->entries.count - 1].run : NULL;
    if (!last || last->value.top + last->more + 1 != least)
        return LIST_PUSH(&table->entries, ((TableEntry){{{least, 1}, most - least}, 1}));
    last->more += most - least + 1;
    return true;
}

/* Adds the runs from `start` on, among the next `count`, which differ in the cells from `cell` on.
 */
static bool add_runs(Lookup *lookup, Term *number, int cell, int64_t start, int64_t count) {
    int64_t least = (int64_t)greater((double)start, number->range.least),
            most = (int64_t)lesser((double)(start + count - 1), number->range.most);
    bool is_solid = true;
    for (int i = cell; i < number->cells.length; i++)
        is_solid &= number->digits[i] == lookup->search->all;
    if (least > most || is_solid)
        return least > most || add_run(&number->table, least, most) || run_out(lookup);
    count /= lookup->radix;
    FOR_EACH_DIGIT(digit, number->digits[cell]) {
        if (!search_tick(lookup->search, 1) ||
            !add_runs(lookup, number, cell + 1, start + digit * count, count))
            return false;
    }
    return true;
}

/* False if there is no such value within its bounds. */
static inline bool work_out(const Term *term, Fraction left, Fraction right, Fraction *value) {
    if (term->sign == SIGN_POWER)
        *value = (Fraction){whole_power(left.top, right.top), 1};
    else if (term->sign == SIGN_DIVIDE && term->is_whole)
        *value = left.top % right.top ? TOO_LARGE : (Fraction){left.top / right.top, 1};
    else if (term->sign == SIGN_DIVIDE || term->sign == SIGN_TIMES)
        *value =
            fraction_multiply(left, term->sign == SIGN_TIMES ? right : fraction_inverted(right));
    else
        *value = fraction_add(left, term->sign == SIGN_PLUS ? right : fraction_negated(right));
    double top = (double)value->top, bottom = (double)value->bottom;
    return value->bottom && top >= term->range.least * bottom && top <= term->range.most * bottom;
}

static bool add_buckets(Term *term, uint32_t count) {
    Table *table = &term->table;
    free(table->buckets);
    table->bucket_mask = count - 1;
    if (!(table->buckets = calloc(count, sizeof *table->buckets)))
        return false;
    for (int i = 0; i < table->entries.count; i++) {
        uint32_t at = hash_of_value(term, table->entries.items[i].run.value) & table->bucket_mask;
        while (table->buckets[at])
            at = (at + 1) & table->bucket_mask;
        table->buckets[at] = (uint32_t)i + 1;
    }
    return true;
}

static bool add_hashed(Term *term, Fraction value, uint64_t ways) {
    Table *table = &term->table;
    if (2 * (uint32_t)table->entries.count > table->bucket_mask &&
        !add_buckets(term, 4 * (table->bucket_mask + 1)))
        return false;
    uint32_t *bucket = bucket_for(table, hash_of_value(term, value), value);
    if (!*bucket && !LIST_PUSH(&table->entries, ((TableEntry){{value, 0}, 0})))
        return false;
    *bucket = *bucket ? *bucket : (uint32_t)table->entries.count;
    table->entries.items[*bucket - 1].ways += ways;
    return true;
}

/* One value of the left part with each of the right. Until the table is finished, `below_value` has
 * the ways of each value itself. */
static bool add_row(Lookup *lookup, Term *term, Fraction left, uint64_t ways) {
    const Table *right = &term->right->table;
    uint64_t *dense = term->table.below_value;
    int64_t least = (int64_t)term->range.least;
    for (const TableEntry *entry = right->entries.items;
         entry && entry < right->entries.items + right->entries.count; entry++) {
        Fraction each = entry->run.value, value;
        for (int64_t last = each.top + entry->run.more; each.top <= last; each.top++) {
            if (!work_out(term, left, each, &value))
                continue;
            if (dense)
                dense[value.top - least] += ways * entry->ways;
            else if (!add_hashed(term, value, ways * entry->ways))
                return run_out(lookup);
        }
    }
    double pairs = term->right->size;
    return search_tick(lookup->search, 1 + (uint64_t)(dense ? pairs / DENSE_PAIRS_A_STEP : pairs));
}

static size_t width_of_term(const Term *term) {
    return (size_t)greater(0, term->range.most - term->range.least + 1);
}

static bool finish_dense(Term *term) {
    Table *table = &term->table;
    uint64_t below = 0;
    for (size_t at = 0, width = width_of_term(term); at <= width; at++) {
        uint64_t ways = table->below_value[at];
        ValueRun run = {{(int64_t)term->range.least + (int64_t)at, 1}, 0};
        table->below_value[at] = below;
        below += ways;
        if (ways && !LIST_PUSH(&table->entries, ((TableEntry){run, ways})))
            return false;
    }
    return table->is_sorted = true;
}

static bool finish_hashed(Term *term) {
    Table *table = &term->table;
    if (!(table->filter = calloc(table->bucket_mask + 1, FILTER_BITS_A_BUCKET / 8)))
        return false;
    for (int i = 0; i < table->entries.count; i++) {
        uint32_t bit = filter_bit(table, hash_of_value(term, table->entries.items[i].run.value));
        table->filter[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return true;
}

static bool fill_table(Lookup *lookup, Term *term) {
    Table *table = &term->table;
    if (!term->left) {
        table->is_sorted = true;
        if (term->range.least > term->range.most)
            return true;
        return term->digits
                   ? add_runs(lookup, term, 0, 0,
                              (int64_t)power_of(lookup->radix, term->cells.length))
                   : add_run(table, (int64_t)term->range.least, (int64_t)term->range.most) ||
                         run_out(lookup);
    }
    if (!build_table(lookup, term->left) || !build_table(lookup, term->right))
        return false;
    if (is_dense(term) ? !(table->below_value = calloc(width_of_term(term) + 1, sizeof(uint64_t)))
                       : !add_buckets(term, FIRST_BUCKETS))
        return run_out(lookup);
    const Table *left = &term->left->table;
    for (const TableEntry *entry = left->entries.items;
         entry && entry < left->entries.items + left->entries.count; entry++) {
        Fraction each = entry->run.value;
        for (int64_t last = each.top + entry->run.more; each.top <= last; each.top++)
            if (!add_row(lookup, term, each, entry->ways))
                return false;
    }
    if (!(table->below_value ? finish_dense(term) : finish_hashed(term)))
        return run_out(lookup);
    term->size = term->runs = table->entries.count;
    return true;
}

/* One that a halt has cut short is never used, or built again. */
bool build_table(Lookup *lookup, Term *term) {
    if (!term->table.is_built && !lookup->search->halted)
        term->table.is_built = fill_table(lookup, term);
    return term->table.is_built;
}

static int in_order(const void *left, const void *right) {
    Fraction a = ((const TableEntry *)left)->run.value, b = ((const TableEntry *)right)->run.value;
    return a.bottom != b.bottom ? (a.bottom > b.bottom) - (a.bottom < b.bottom)
                                : (a.top > b.top) - (a.top < b.top);
}

bool sort_table(Lookup *lookup, Term *term) {
    Table *table = &term->table;
    if (!build_table(lookup, term) || table->is_sorted)
        return !lookup->search->halted;
    size_t count = (size_t)table->entries.count;
    for (size_t i = 0; i < count && !term->is_whole; i++)
        table->entries.items[i].run.value = fraction_reduced(table->entries.items[i].run.value);
    if (count)
        qsort(table->entries.items, count, sizeof(TableEntry), in_order);
    if (!add_buckets(term, table->bucket_mask + 1) ||
        !(table->below_entry = calloc(count + 1, sizeof(uint64_t))))
        return run_out(lookup);
    for (size_t i = 0; i < count; i++)
        table->below_entry[i + 1] = table->below_entry[i] + table->entries.items[i].ways;
    table->is_sorted = true;
    return search_tick(lookup->search, STEPS_A_SORTED_ENTRY * count);
}
