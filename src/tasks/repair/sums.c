/* Repairs a sum without letters, of any length, by dynamic programming.
 *
 * Going through the cells column by column from the right, all that matters of the pattern so far
 * is which running totals it allows in one way, and which in more. Patterns that agree on that have
 * the same futures, so only the cheapest and first of them is kept. */
#include "model/model.h"
#include "tasks/repair/repair.h"

#include <stdlib.h>
#include <string.h>

/* A total is kept as a bit. Subtracting d is adding 9 - d, and carries are raised by the number of
 * terms, so that no position is negative. */
enum { MOST_TERMS = 11, MOST_LAYER_BYTES = 1 << 25 };

typedef struct {
    uint64_t once[2], twice[2]; /* at least so often */
} Totals;

typedef struct {
    Totals totals;
    int cost;
} Prefix;

typedef struct {
    LIST(Prefix) prefixes;
    LIST(uint8_t) patterns; /* one for each prefix */
} Layer;

typedef struct {
    Repair *repair;
    Budget *budget;
    Number terms[MOST_TERMS];
    int signs[MOST_TERMS], term_count;
    Layer layer, next;
    LIST(int) buckets; /* an index into `next`, plus one */
    uint8_t *pattern;
    bool too_large;
} Program;

static uint64_t shifted(const uint64_t bits[2], int word, int by) {
    return bits[word] << by | (word && by ? bits[0] >> (64 - by) : 0);
}

static Totals add_cell(const Totals *before, Digits digits, int sign) {
    Totals after = {0};
    FOR_EACH_DIGIT(digit, digits) {
        for (int word = 0; word < 2; word++) {
            int by = sign > 0 ? digit : 9 - digit;
            uint64_t once = shifted(before->once, word, by);
            after.twice[word] |= shifted(before->twice, word, by) | (after.once[word] & once);
            after.once[word] |= once;
        }
    }
    return after;
}

/* Keeps the totals that end in 0, as carries. `raised` is the bit of a total of 0. */
static Totals carry_out(const Totals *totals, int raised, int terms) {
    Totals carries = {0};
    for (int bit = raised % 10; bit < 128; bit += 10) {
        int carry = (bit - raised) / 10 + terms;
        carries.once[0] |= (totals->once[bit / 64] >> bit % 64 & 1) << carry;
        carries.twice[0] |= (totals->twice[bit / 64] >> bit % 64 & 1) << carry;
    }
    return carries;
}

static int *bucket_for(Program *program, const Totals *totals) {
    uint64_t hash = 0;
    for (int word = 0; word < 2; word++)
        hash = ((hash ^ totals->once[word]) * 0x9E3779B97F4A7C15U ^ totals->twice[word]) *
               0xBF58476D1CE4E5B9U;
    for (uint64_t at = (hash >> 32) * (uint64_t)program->buckets.count >> 32;;
         at = (at + 1) % (uint64_t)program->buckets.count) {
        int *bucket = &program->buckets.items[at];
        if (!*bucket ||
            !memcmp(&program->next.prefixes.items[*bucket - 1].totals, totals, sizeof *totals))
            return bucket;
    }
}

/* Keeps program->pattern in the next layer, unless a better one has the same totals. */
static void keep(Program *program, Prefix prefix) {
    Layer *next = &program->next;
    int size = (int)program->repair->size, *bucket = bucket_for(program, &prefix.totals);
    if (!*bucket) {
        program->too_large |=
            next->patterns.count + next->prefixes.count * sizeof prefix > MOST_LAYER_BYTES;
        if (!LIST_RESERVE(&next->patterns, size) ||
            !LIST_PUSH(&next->prefixes, ((Prefix){.cost = INT32_MAX}))) {
            budget_fail(program->budget);
            return;
        }
        next->patterns.count += size;
        *bucket = next->prefixes.count;
    }
    Prefix *kept = &next->prefixes.items[*bucket - 1];
    uint8_t *pattern = next->patterns.items + (*bucket - 1) * size;
    if (prefix.cost != kept->cost ? prefix.cost < kept->cost
                                  : memcmp(program->pattern, pattern, (size_t)size) < 0) {
        *kept = prefix;
        memcpy(pattern, program->pattern, (size_t)size);
    }
}

/* The digits that the cell may hold when it has this symbol. None if it may not have it. */
static Digits digits_under(const Repair *repair, const Digits *by_rules, int cell, int symbol) {
    if (symbol != repair->original[cell] && repair->locked[cell])
        return 0;
    if (symbol == HIDDEN)
        return repair->when_hidden[cell];
    return repair->answer && symbol != showing(repair->answer[cell])
               ? 0
               : by_rules[cell] & only(symbol - 1);
}

static bool start_layer(Program *program) {
    int buckets = 16 * program->layer.prefixes.count + 16;
    program->next.prefixes.count = program->next.patterns.count = program->buckets.count = 0;
    if (!LIST_RESERVE(&program->buckets, buckets))
        return budget_fail(program->budget);
    memset(program->buckets.items, 0, sizeof(int) * (size_t)(program->buckets.count = buckets));
    return true;
}

static void finish_layer(Program *program) {
    Layer spare = program->layer;
    program->layer = program->next;
    program->next = spare;
}

/* `raised` is NONE unless the cell ends its column. */
static bool take_cell(Program *program, const Digits *by_rules, int cell, int sign, int raised) {
    const Repair *repair = program->repair;
    if (!start_layer(program))
        return false;
    for (int i = 0; i < program->layer.prefixes.count; i++) {
        const Prefix *before = &program->layer.prefixes.items[i];
        memcpy(program->pattern, program->layer.patterns.items + i * repair->size, repair->size);
        for (int symbol = HIDDEN; symbol <= showing(9); symbol++) {
            Prefix after = {
                add_cell(&before->totals, digits_under(repair, by_rules, cell, symbol), sign),
                before->cost + (symbol != repair->original[cell])};
            if (raised != NONE)
                after.totals = carry_out(&after.totals, raised, program->term_count);
            program->pattern[cell] = (uint8_t)symbol;
            /* A good pattern must allow some total in just one way. */
            if (after.cost <= repair->cost &&
                memcmp(after.totals.once, after.totals.twice, sizeof after.totals.once) != 0)
                keep(program, after);
        }
        if (!budget_spend(program->budget, 16 + repair->size / 8) || program->too_large)
            return false;
    }
    finish_layer(program);
    return true;
}

static bool take_columns(Program *program, const Digits *by_rules) {
    if (!start_layer(program))
        return false;
    keep(program, (Prefix){.totals.once = {UINT64_C(1) << program->term_count}});
    finish_layer(program);
    for (int place = 0; place < MOST_DIGITS; place++) {
        int raised = program->term_count, last = NONE;
        for (int i = 0; i < program->term_count; i++) {
            last = place < program->terms[i].length ? i : last;
            raised += place < program->terms[i].length && program->signs[i] < 0 ? 9 : 0;
        }
        for (int i = 0; i <= last; i++)
            if (place < program->terms[i].length &&
                !take_cell(program, by_rules, cell_at(program->terms[i], place), program->signs[i],
                           i == last ? raised : NONE))
                return false;
    }
    return true;
}

/* The best pattern that ends with no carry in exactly one way. */
static const uint8_t *best_pattern(const Program *program) {
    size_t size = program->repair->size;
    const uint8_t *best = NULL;
    for (int i = 0, least = INT32_MAX; i < program->layer.prefixes.count; i++) {
        const Prefix *prefix = &program->layer.prefixes.items[i];
        const uint8_t *pattern = program->layer.patterns.items + i * size;
        if ((prefix->totals.once[0] & ~prefix->totals.twice[0]) >> program->term_count & 1 &&
            (!best ||
             (prefix->cost != least ? prefix->cost < least : memcmp(pattern, best, size) < 0))) {
            best = pattern;
            least = prefix->cost;
        }
    }
    return best;
}

/* False unless the puzzle is one sum that this method takes. */
static bool take_terms(Program *program, Arena *arena) {
    const Puzzle *puzzle = program->repair->puzzle;
    if (puzzle->equation_count > 1 || puzzle->equations->form != FORM_SUM ||
        puzzle->rules.radix != 10 || puzzle->rules.cards.count || puzzle->has_decimals ||
        puzzle->rules.whole.is_on)
        return false;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->cells[cell].kind == CELL_LETTER)
            return false;
    const Relation *sum = lower_equations(puzzle, puzzle->equations, 1, arena).relations;
    if (arena->failed || sum->addend_count > MOST_TERMS)
        return false;
    for (; program->term_count < sum->addend_count; program->term_count++) {
        program->terms[program->term_count] = sum->addends[program->term_count].part.cells;
        program->signs[program->term_count] = sum->addends[program->term_count].sign;
    }
    return true;
}

bool repair_sum(Repair *repair, Search *search, Budget *budget) {
    const Puzzle *puzzle = repair->puzzle;
    Program program = {.repair = repair, .budget = budget};
    Arena arena = {0};
    if (!take_terms(&program, &arena)) {
        if (arena.failed)
            budget_fail(budget);
        arena_free(&arena);
        return false;
    }
    Digits *by_rules = ARENA_ARRAY(&arena, Digits, repair->size);
    uint8_t *found = arena_take(&arena, 2 * repair->size);
    program.pattern = arena_take(&arena, repair->size);
    bool solved = !arena.failed || budget_fail(budget);
    if (solved)
        puzzle_allowed_digits(puzzle, by_rules);
    const uint8_t *best =
        solved && take_columns(&program, by_rules) ? best_pattern(&program) : NULL;
    solved = best && verify_and_offer(repair, search, best, found);
    void *lists[] = {program.layer.prefixes.items, program.layer.patterns.items,
                     program.next.prefixes.items, program.next.patterns.items,
                     program.buckets.items};
    for (int i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    arena_free(&arena);
    return solved;
}
