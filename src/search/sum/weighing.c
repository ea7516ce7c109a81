/* The letters are chosen heaviest first. The most that the later ones can make is their weights in
 * rising order, paired with the unused digits in rising order, and the least is with the digits in
 * falling order. A digit that will be left over is paired with a weight of 0. */
#include "search/sum/weighing.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Choices are made for several partial ways at once, and without a branch: which digits survive is
 * too irregular for a processor to predict. */
enum { WAYS_AT_ONCE = 16, DIGIT_BITS = 4 };

typedef struct {
    int64_t needed; /* from the letters to come */
    uint64_t
        digits; /* four bits each: the unused ones, rising, and then the chosen ones, last first */
} Way;

typedef struct {
    Weighing *weighing;
    int digit_count, depth_reached;
    int64_t weights[MOST_WEIGHED + 1][MOST_WEIGHED]; /* by depth: those still to come, rising */
} Scales;

static int digit_at(uint64_t digits, int at) {
    return (int)(digits >> DIGIT_BITS * at & (MOST_WEIGHED - 1));
}

/* Moves the digit at `at` up to the place `last`. */
static uint64_t with_chosen(uint64_t digits, int at, int last) {
    uint64_t below = (UINT64_C(1) << DIGIT_BITS * at) - 1,
             below_last = (UINT64_C(1) << DIGIT_BITS * last) - 1;
    uint64_t kept = below | ~below_last << DIGIT_BITS;
    return (digits & kept) | (digits >> DIGIT_BITS & below_last & ~below) |
           (uint64_t)digit_at(digits, at) << DIGIT_BITS * last;
}

/* Most sums fail within a few letters, so each depth is prepared when it is first reached. */
static const int64_t *weights_after(Scales *scales, int depth) {
    const int64_t *with = scales->weights[depth];
    int64_t *rest = scales->weights[depth + 1], weight = scales->weighing->letters[depth].weight;
    if (depth == scales->depth_reached) {
        for (int i = 0; i + depth + 1 < scales->digit_count; i++)
            rest[i] = with[i + (with[i] >= weight)];
        scales->depth_reached++;
    }
    return rest;
}

/* Writes the ways that go on from these with each unused digit, up to the place `last`, and returns
 * how many the `later` weights could finish. From one digit to the next, only one pairing changes
 * in each bound. */
static inline __attribute__((always_inline)) int branch(const Way *ways, int count, Weighted letter,
                                                        const int64_t *restrict later, int last,
                                                        Way *restrict next) {
    int kept = 0;
    for (const Way *way = ways; way < ways + count; way++) {
        uint64_t digits = way->digits;
        int64_t least = 0, most = 0;
#pragma GCC unroll 6
        for (int i = 0; i < last; i++) {
            most += later[i] * digit_at(digits, i + 1);
            least += later[last - 1 - i] * digit_at(digits, i + 1);
        }
#pragma GCC unroll 7
        for (int at = 0; at <= last; at++) {
            int digit = digit_at(digits, at);
            int64_t needed = way->needed - letter.weight * digit;
            next[kept] = (Way){needed, with_chosen(digits, at, last)};
            kept +=
                ((uint64_t)(needed - least) <= (uint64_t)(most - least)) & letter.allowed >> digit;
            if (at < last) {
                most -= later[at] * (digit_at(digits, at + 1) - digit);
                least -= later[last - 1 - at] * (digit_at(digits, at + 1) - digit);
            }
        }
    }
    return kept;
}

/* Nearly all the time goes on the last few letters, so each of those has its loops unrolled. */
static int branch_at(Scales *scales, int depth, const Way *ways, int count, Way *next) {
    Weighted letter = scales->weighing->letters[depth];
    const int64_t *later = weights_after(scales, depth);
    int last = scales->digit_count - depth - 1;
#define UNROLLED(places)                                                                           \
    case places:                                                                                   \
        return branch(ways, count, letter, later, places, next)
    switch (last) {
        UNROLLED(1);
        UNROLLED(2);
        UNROLLED(3);
        UNROLLED(4);
        UNROLLED(5);
        UNROLLED(6);
    default:
        return branch(ways, count, letter, later, last, next);
    }
}

static bool visit_all(const Scales *scales, const Way *ways, int count) {
    Weighing *weighing = scales->weighing;
    for (const Way *way = ways; way < ways + count; way++) {
        for (int i = 0; i < weighing->count; i++)
            weighing->digits[i] = (uint8_t)digit_at(way->digits, scales->digit_count - 1 - i);
        if (!way->needed && !(budget_spend(weighing->budget, 1) && weighing->visit(weighing)))
            return false;
    }
    return true;
}

static bool choose(Scales *scales, int depth, const Way *ways, int count) {
    if (depth == scales->weighing->count)
        return visit_all(scales, ways, count);
    Way next[WAYS_AT_ONCE * MOST_WEIGHED];
    int found = branch_at(scales, depth, ways, count, next);
    for (int first = 0; first < found; first += WAYS_AT_ONCE)
        if (!choose(scales, depth + 1, next + first, smaller(found - first, WAYS_AT_ONCE)))
            return false;
    return budget_spend(scales->weighing->budget, 1 + (uint64_t)count / 2);
}

void weighing_add(Weighing *weighing, Weighted letter) {
    int at = weighing->count++;
    for (; at > 0 && llabs(weighing->letters[at - 1].weight) < llabs(letter.weight); at--)
        weighing->letters[at] = weighing->letters[at - 1];
    weighing->letters[at] = letter;
}

bool weighing_run(Weighing *weighing, int64_t total, Digits unused) {
    Scales scales;
    uint64_t digits = 0;
    scales.weighing = weighing;
    scales.digit_count = scales.depth_reached = 0;
    FOR_EACH_DIGIT(digit, unused) {
        digits |= (uint64_t)digit << DIGIT_BITS * scales.digit_count++;
    }
    if (scales.digit_count < weighing->count)
        return true;
    int64_t *rising = memset(scales.weights[0], 0, sizeof scales.weights[0]);
    for (int i = 0, low = 0, high = scales.digit_count; i < weighing->count; i++)
        rising[weighing->letters[i].weight < 0 ? low++ : --high] = weighing->letters[i].weight;
    return choose(&scales, 0, &(Way){total, digits}, 1);
}
