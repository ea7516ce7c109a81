#include "search/general/batch.h"

enum { LANES_A_STEP = 8, STEPS_A_SIFT = 4 };
enum { CYCLE = 1 << BITS_A_DIGIT }; /* digits are tried round it, from any one */

static int digit_at(const Lanes *lanes, int lane, int level) {
    return (int)(lanes->digits[level / DIGITS_A_WORD][lane] >>
                     BITS_A_DIGIT * (level % DIGITS_A_WORD) &
                 ((1U << BITS_A_DIGIT) - 1));
}

static uint64_t hand_on_lanes(const Batch *batch, const Lanes *lanes) {
    General *general = batch->general;
    Search *search = general->search;
    Number cells = general->formula->cells;
    if (!search->visit && !general->stage->next)
        return (uint64_t)lanes->count;
    uint8_t digits[MOST_BATCH_SLOTS];
    uint64_t count = 0;
    for (int i = 0; i < general->variable_count; i++)
        digits[i] = (uint8_t)least_digit(batch->node->digits[i]);
    for (int lane = 0; lane < lanes->count && search_tick(search, 1); lane++) {
        State state = batch->node->state;
        for (int level = 0; level < batch->level_count; level++) {
            int variable = batch->levels[level].variable;
            digits[variable] = (uint8_t)digit_at(lanes, lane, level);
            state = slot_put(search, &search->slots[general->variables[variable].cell], state,
                             digits[variable]);
        }
        for (int i = 0; i < cells.length && search->visit; i++)
            search->digits[cells.first + i] = digits[general->variable_of[i]];
        count = count_add(search, count, hand_on(general, state));
    }
    return count;
}

/* Gives the lanes from `from` on each digit that they can take, while there is room. Returns the
 * first that is left. */
static int add_digits(const Batch *batch, int index, const Lanes *parents, int from,
                      Lanes *restrict lanes) {
    const Level level = batch->levels[index];
    uint32_t as_letter = level.takes & 1 ? ANY_DIGIT : 0,
             as_card = level.takes >> MOST_BATCH_RADIX ? ANY_DIGIT : 0;
    uint32_t slack = (uint32_t)batch->node->state.slack,
             unit = 1U << BITS_A_DIGIT * (index % DIGITS_A_WORD);
    uint32_t low_unit = index < DIGITS_A_WORD ? unit : 0, high_unit = unit - low_unit;
    int count = 0;
    for (; from < parents->count && count + MOST_BATCH_RADIX <= MOST_LANES; from++) {
        uint32_t used = parents->used[from], low = parents->digits[0][from],
                 high = parents->digits[1][from];
        double difference = parents->difference[from];
        Digits digits = level.digits & ~(used & as_letter) & ~(used >> MOST_BATCH_RADIX & as_card) &
                        (used >> MISSES_SHIFT < slack ? ANY_DIGIT : level.wish);
        for (digits = (digits | digits << CYCLE) >> level.first & (only(CYCLE) - 1); digits;
             digits &= digits - 1, count++) {
            uint32_t digit = ((uint32_t)least_digit(digits) + level.first) % CYCLE;
            lanes->digits[0][count] = low + low_unit * digit;
            lanes->digits[1][count] = high + high_unit * digit;
            lanes->used[count] =
                used + (level.takes << digit) + ((~level.wish >> digit & 1) << MISSES_SHIFT);
            lanes->difference[count] = difference + level.weight * (int)digit;
        }
    }
    lanes->count = count;
    return from;
}

static bool sifts(const Level *level) {
    return level->factor || level->relations || level->modulus || level->range.most < INFINITY;
}

static uint64_t go_on(const Batch *batch, int index, const Lanes *parents) {
    Search *search = batch->general->search;
    if (index == batch->level_count)
        return hand_on_lanes(batch, parents);
    Lanes lanes;
    uint64_t count = 0;
    for (int from = 0; from < parents->count && !search->halted;) {
        from = add_digits(batch, index, parents, from, &lanes);
        const Level *level = &batch->levels[index], *end = batch->levels + batch->level_count;
        do {
            search_tick(search, STEPS_A_SIFT + (uint64_t)lanes.count / LANES_A_STEP);
            if (sifts(level))
                batch->sift(batch, level, &lanes);
        } while (++level < end && level->factor && lanes.count);
        if (lanes.count)
            count = count_add(search, count, go_on(batch, (int)(level - batch->levels), &lanes));
    }
    return count;
}

uint64_t batch_run(Batch *batch) {
    Random *random = batch->general->search->random;
    for (Level *level = batch->levels; random && level < batch->levels + batch->level_count;
         level++)
        level->first = (uint32_t)random_below(random, batch->general->formula->radix);
    Lanes one;
    one.digits[0][0] = one.digits[1][0] = one.used[0] = 0;
    one.difference[0] = 0;
    one.count = 1;
    return go_on(batch, 0, &one);
}
