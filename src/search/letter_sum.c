/* A sum whose only unknowns are letters: each has one weight, and they are chosen heaviest first.
 * What the later ones can still make up is bounded by pairing their weights with the digits that
 * are not yet used, the greatest digit with the greatest weight. */
#include "search/letter_sum.h"

/* The most that `weights` come to with different digits of `unused`, for 1, or the least for -1. */
static int64_t extreme(const int64_t *weights, int count, unsigned unused, int direction) {
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        int digit = weights[i] * direction > 0 ? greatest_digit((Digits)unused)
                                               : least_digit((Digits)unused);
        total += weights[i] * digit;
        unused ^= 1U << digit;
    }
    return total;
}

/* The letters from `at` on must come to `needed`. */
static uint64_t choose(const LetterSum *sum, int at, int64_t needed, State state) {
    Search *search = sum->stage->search;
    if (at == sum->count)
        return needed ? 0 : stage_continue(sum->stage, state);
    const Slot *slot = &search->slots[sum->cells[at]];
    int64_t weight = sum->weights[at];
    unsigned unused = search->all & ~state.letter_digits;
    int64_t least = extreme(sum->weights + at + 1, sum->count - at - 1, unused, -1);
    int64_t most = extreme(sum->weights + at + 1, sum->count - at - 1, unused, 1);
    Digits options = 0;
    FOR_EACH_DIGIT(digit, slot_options(search, slot, state)) {
        int64_t rest = needed - weight * digit;
        options |= (Digits)((rest >= least && rest <= most) << digit);
    }
    uint64_t count = 0;
    while (options && search_tick(search, 2)) {
        int digit = take_option(search, slot, &options);
        count =
            count_add(search, count,
                      choose(sum, at + 1, needed - weight * digit, slot_put(slot, state, digit)));
    }
    return count;
}

static int64_t size_of(int64_t weight) {
    return weight < 0 ? -weight : weight;
}

void letter_sum_add(LetterSum *sum, int cell, int64_t weight) {
    int at = sum->count++;
    for (; at > 0 && size_of(sum->weights[at - 1]) < size_of(weight); at--) {
        sum->weights[at] = sum->weights[at - 1];
        sum->cells[at] = sum->cells[at - 1];
    }
    sum->weights[at] = weight;
    sum->cells[at] = cell;
}

uint64_t letter_sum_run(const LetterSum *sum, int64_t constant, State state) {
    LetterSum open = {.stage = sum->stage};
    for (int i = 0; i < sum->count; i++) {
        const Slot *slot = &sum->stage->search->slots[sum->cells[i]];
        int value = letter_value(state, slot->letter);
        if (value < 0)
            letter_sum_add(&open, sum->cells[i], sum->weights[i]);
        else if (!has_digit(slot->allowed, value))
            return 0;
        constant += larger(value, 0) * sum->weights[i];
    }
    return choose(&open, 0, -constant, state);
}
