/* An answer at any time: take an equation near the puzzle, show all of it, and hide what can be
 * hidden. Every pattern is checked by a search before it counts. */
#include "repair/repair.h"

static bool show_in_full(Improver *improver, const uint8_t *equation) {
    Repair *repair = improver->repair;
    for (size_t cell = 0; cell < repair->size; cell++)
        improver->pattern[cell] =
            repair->locked[cell] ? repair->original[cell] : showing(equation[cell]);
    return verify_and_offer(repair, improver->checker, improver->pattern, improver->found);
}

static bool keep_looking(void *improver, const uint8_t *equation) {
    return !show_in_full(improver, equation) && search_finished(((Improver *)improver)->finder);
}

Prospect find_any_repair(Improver *improver) {
    Repair *repair = improver->repair;
    uint64_t equations = 1;
    if (repair->answer) {
        show_in_full(improver, repair->answer);
    } else {
        show_pattern(repair, improver->finder, NULL, 0);
        equations = search_run(improver->finder, (int)repair->size, keep_looking, improver);
    }
    if (repair->found || improver->budget->spent)
        return repair->found ? FOUND_ONE : GAVE_UP;
    return equations ? ALWAYS_AMBIGUOUS : NO_EQUATION;
}

/* The first attempt aims for nines: few equations lie near the largest, so few clues single it out.
 */
static bool draw_equation(Improver *improver) {
    Repair *repair = improver->repair;
    bool aims_high = improver->attempts++ == 0;
    int slack = aims_high ? (int)repair->size : random_below(&improver->random, repair->cost + 1);
    show_pattern(repair, improver->finder, NULL, 0);
    for (int cell = 0; aims_high && cell < (int)repair->size; cell++)
        if (!repair->locked[cell] && repair->original[cell] == HIDDEN)
            search_wish(improver->finder, cell, 9);
    search_shuffle(improver->finder, &improver->random);
    return search_first(improver->finder, slack, 1, improver->equation);
}

void improve(Improver *improver, uint64_t steps) {
    Repair *repair = improver->repair;
    int size = (int)repair->size;
    budget_pause_after(improver->budget, steps);
    bool has_equation = repair->answer || draw_equation(improver);
    has_equation = has_equation &&
                   show_in_full(improver, repair->answer ? repair->answer : improver->equation);
    /* Leading digits tell the most, so the first attempt hides from the right. */
    int start =
        improver->attempts > 1 || repair->answer ? random_below(&improver->random, size) : 0;
    int stride = start ? 10007 : size - 1; /* a prime above any size */
    for (int i = 1; has_equation && i <= size && !improver->budget->spent; i++) {
        int cell = (start + i * stride) % size;
        uint8_t symbol = improver->pattern[cell];
        if (symbol == HIDDEN || repair->original[cell] != HIDDEN)
            continue;
        improver->pattern[cell] = HIDDEN;
        budget_pause_after(improver->budget, 4 * steps / repair->size + 8 * repair->size);
        if (!verify_and_offer(repair, improver->checker, improver->pattern, improver->found))
            improver->pattern[cell] = symbol;
    }
    budget_pause_after(improver->budget, NO_PAUSE);
}
