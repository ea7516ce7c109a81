#include "contest/tables.h"

#include <stdio.h>
#include <string.h>

static void set_bit(uint64_t *words, uint32_t bit) {
    words[bit / 64] |= UINT64_C(1) << bit % 64;
}

static bool families_meet(const SetFamily *a, const SetFamily *b, const SetFamily *c) {
    uint64_t common = 0;
    for (int i = 0; i < SLOT_SETS / 64; i++)
        common |= a->words[i] & b->words[i] & c->words[i];
    return common != 0;
}

static void build_families(ContestTables *tables) {
    for (unsigned set = 0; set < SLOT_SETS; set++) {
        for (unsigned other = 0; other < SLOT_SETS; other++) {
            int added = slot_count(other & ~set);
            if ((other & set) == set)
                set_bit(tables->containing[set].words, other);
            if (added <= MOST_CHANGES)
                set_bit(tables->adding[set][added].words, other);
        }
        for (int slot = 0; slot < SLOTS; slot++)
            tables->bytes_of[set] |= (uint64_t)(set >> slot & 1) * 0xFF << 8 * slot;
    }
}

static uint32_t list_equations(int shape, dpz_case *equations) {
    uint32_t count = 0;
    for (int a = shape & 4 ? 10 : 1; a < (shape & 4 ? 100 : 10); a++) {
        for (int b = shape & 2 ? 10 : 1; b < (shape & 2 ? 100 : 10); b++) {
            char text[3][12];
            snprintf(text[0], sizeof text[0], "%d", a);
            snprintf(text[1], sizeof text[1], "%d", b);
            snprintf(text[2], sizeof text[2], "%d", a * b);
            dpz_case equation = contest_pack(text[0], text[1], text[2]);
            if (shape_of(equation) == shape)
                equations[count++] = equation;
        }
    }
    return count;
}

/* Hashes the equations by what `mask` shows of them. Those that meet no twin are singled out. */
static void mark_singled_out(const dpz_case *equations, uint32_t count, unsigned set, uint64_t mask,
                             SetFamily *families) {
    enum { HASH_BITS = 14, BUCKETS = 1 << HASH_BITS };
    uint16_t owner[BUCKETS] = {0}; /* an equation's index plus one */
    for (uint32_t i = 0; i < count; i++) {
        uint64_t seen = equations[i] & mask;
        uint64_t bucket = seen * UINT64_C(0x9E3779B97F4A7C15) >> (64 - HASH_BITS);
        while (owner[bucket] && (equations[owner[bucket] - 1] & mask) != seen)
            bucket = (bucket + 1) % BUCKETS;
        if (owner[bucket]) {
            families[owner[bucket] - 1].words[set / 64] &= ~(UINT64_C(1) << set % 64);
        } else {
            owner[bucket] = (uint16_t)(i + 1);
            set_bit(families[i].words, set);
        }
    }
}

static uint64_t *row_of(ContestTables *tables, const ShapeTable *shape, int row) {
    return tables->rows + shape->first_word + (size_t)row * shape->row_words;
}

/* Rows start full, so that the bits past the last equation are always the dearest. */
static void waive_change(ContestTables *tables, const ShapeTable *shape, int row, uint32_t index) {
    row_of(tables, shape, row)[index / 64] &= ~(UINT64_C(1) << index % 64);
}

static void add_digit_rows(ContestTables *tables, const ShapeTable *shape) {
    memset(row_of(tables, shape, 0), 0xFF, sizeof(uint64_t) * 10 * SLOTS * shape->row_words);
    for (uint32_t i = 0; i < shape->equation_count; i++) {
        dpz_case equation = tables->equations[shape->first_equation + i];
        for (int slot = 0; slot < SLOTS; slot++) /* a space counts as the digit 0 */
            waive_change(tables, shape, 10 * slot + (slot_symbol(equation, slot) & 0x0F), i);
    }
}

static void add_fill_rows(ContestTables *tables, const ShapeTable *shape, unsigned shown,
                          int first_row) {
    int blanks = SLOTS - slot_count(shown);
    memset(row_of(tables, shape, first_row), 0xFF,
           sizeof(uint64_t) * (size_t)blanks * shape->row_words);
    for (uint32_t i = 0; i < shape->equation_count; i++) {
        const SetFamily *singles_out = &tables->singles_out[shape->first_equation + i];
        int fills = 0;
        while (fills <= MOST_CHANGES && !families_meet(singles_out, &tables->containing[shown],
                                                       &tables->adding[shown][fills]))
            fills++;
        for (; fills < blanks; fills++)
            waive_change(tables, shape, first_row + fills, i);
    }
}

/* Many fill rows are alike, and sharing them spares the cache. Returns the row to use. */
static int keep_row(ContestTables *tables, const ShapeTable *shape, int row, int *kept) {
    size_t size = sizeof(uint64_t) * shape->row_words;
    for (int twin = 10 * SLOTS; twin < *kept; twin++)
        if (!memcmp(row_of(tables, shape, twin), row_of(tables, shape, row), size))
            return twin;
    memmove(row_of(tables, shape, *kept), row_of(tables, shape, row), size);
    return (*kept)++;
}

/* Returns the number of rows. */
static uint32_t build_shape(ContestTables *tables, ShapeTable *shape) {
    const dpz_case *equations = tables->equations + shape->first_equation;
    unsigned padding = ~slots_that_differ(equations[0], EACH_BYTE(' ')) & 0xFF;
    for (unsigned set = padding; set < SLOT_SETS; set = (set + 1) | padding)
        mark_singled_out(equations, shape->equation_count, set, tables->bytes_of[set],
                         tables->singles_out + shape->first_equation);
    add_digit_rows(tables, shape);
    int rows = 10 * SLOTS;
    for (unsigned set = padding; set < SLOT_SETS; set = (set + 1) | padding) {
        int fill_row = rows;
        add_fill_rows(tables, shape, set, fill_row);
        for (int slot = 0; slot < SLOTS; slot++)
            shape->row_bases[set][slot] =
                (uint16_t)(set >> slot & 1
                               ? 10 * slot
                               : keep_row(tables, shape, fill_row++, &rows) - ('*' & 0x0F));
    }
    return (uint32_t)rows;
}

void contest_build_tables(ContestTables *tables) {
    build_families(tables);
    uint32_t equations = 0;
    uint32_t words = 0;
    for (int i = 0; i < SHAPES; i++) {
        ShapeTable *shape = &tables->shapes[i];
        shape->first_equation = equations;
        shape->equation_count = list_equations(i, tables->equations + equations);
        shape->first_word = words;
        shape->row_words = (shape->equation_count / (64 * LINE_WORDS) + 1) * LINE_WORDS;
        equations += shape->equation_count;
        words += build_shape(tables, shape) * shape->row_words;
    }
}
