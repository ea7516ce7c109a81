/* A sum whose only unknowns are letters, as a stage. weighing.c does the search. */
#include "search/sum/letter_sum.h"

typedef struct {
    Stage *stage;
    State state;
    uint64_t count;
} Visit;

static bool go_on(const Weighing *weighing) {
    Visit *visit = weighing->context;
    Search *search = visit->stage->search;
    State state = visit->state;
    for (int i = 0; i < weighing->count; i++)
        state =
            slot_put(search, &search->slots[weighing->letters[i].name], state, weighing->digits[i]);
    visit->count = count_add(search, visit->count, stage_continue(visit->stage, state));
    return !search->halted;
}

void letter_sum_add(LetterSum *sum, int cell, int64_t weight) {
    sum->cells[sum->count] = cell;
    sum->weights[sum->count++] = weight;
}

uint64_t letter_sum_run(const LetterSum *sum, int64_t constant, State state) {
    Search *search = sum->stage->search;
    Visit visit = {sum->stage, state, 0};
    Weighing weighing = {.budget = search->budget, .visit = go_on, .context = &visit};
    for (int i = 0; i < sum->count; i++) {
        const Slot *slot = &search->slots[sum->cells[i]];
        int value = letter_value(search, state, slot->letter);
        if (value < 0)
            weighing_add(&weighing, (Weighted){sum->weights[i], slot_options(search, slot, state),
                                               sum->cells[i]});
        else if (!has_digit(slot->allowed, value))
            return 0;
        constant += larger(value, 0) * sum->weights[i];
    }
    search->halted |= !weighing_run(&weighing, -constant, search->all & ~state.letter_digits);
    return visit.count;
}
