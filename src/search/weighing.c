/* The letters are chosen heaviest first. What the later ones can still make up is bounded by
 * pairing their weights with the digits that are not yet used, the greatest digit with the greatest
 * weight. */
#include "search/weighing.h"

/* The most that the letters from `at` on come to, for a `direction` of 1, or the least for -1. */
static int64_t extreme(const Weighing *weighing, int at, unsigned unused, int direction) {
    int64_t total = 0;
    for (const Weighted *letter = weighing->letters + at;
         letter < weighing->letters + weighing->count; letter++) {
        int digit = letter->weight * direction > 0 ? greatest_digit((Digits)unused)
                                                   : least_digit((Digits)unused);
        total += letter->weight * digit;
        unused ^= 1U << digit;
    }
    return total;
}

static bool choose(Weighing *weighing, int at, int64_t needed, unsigned unused) {
    if (at == weighing->count)
        return needed || weighing->visit(weighing);
    Weighted letter = weighing->letters[at];
    int64_t least = extreme(weighing, at + 1, unused, -1),
            most = extreme(weighing, at + 1, unused, 1);
    FOR_EACH_DIGIT(digit, letter.allowed & (int)unused) {
        int64_t rest = needed - letter.weight * digit;
        if (rest < least || rest > most)
            continue;
        weighing->digits[at] = (uint8_t)digit;
        if (!budget_spend(weighing->budget, 2) ||
            !choose(weighing, at + 1, rest, unused ^ 1U << digit))
            return false;
    }
    return true;
}

static int64_t size_of(int64_t weight) {
    return weight < 0 ? -weight : weight;
}

void weighing_add(Weighing *weighing, Weighted letter) {
    int at = weighing->count++;
    for (; at > 0 && size_of(weighing->letters[at - 1].weight) < size_of(letter.weight); at--)
        weighing->letters[at] = weighing->letters[at - 1];
    weighing->letters[at] = letter;
}

bool weighing_run(Weighing *weighing, int64_t total, Digits unused) {
    return digit_count(unused) < weighing->count || choose(weighing, 0, total, unused);
}
