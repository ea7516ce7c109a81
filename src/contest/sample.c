/* Seeded contest inputs that break weak solutions. */
#include "base/random.h"
#include "contest/solver.h"

typedef enum {
    HALF_BLANK,
    ALL_BLANK,    /* forgets that a x b and b x a differ, or lets a number start with 0 */
    LEADING_ZERO, /* takes a 0 at the start of b or c for the end, or keeps it */
    ALL_DIGITS,   /* only fills blanks */
    ALREADY_GOOD, /* always changes something */
    NEARLY_TRUE,  /* never replaces one digit with another */
    FIVE_CHANGES, /* stops deepening at four */
    MOSTLY_BLANK, /* breaks ties in the wrong order */
    TRAPS
} Trap;

enum { FIRST_OF_A = 7, FIRST_OF_B = 5, FIRST_OF_C = 3 };

static char random_digit(Random *random, int slot) {
    int least = slot == FIRST_OF_A;
    return (char)('0' + least + random_below(random, 10 - least));
}

/* Hides each cell, or else redraws its digit, with the given chances in eight. */
static dpz_case disturb(dpz_case pattern, int hide, int redraw, Random *random) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (slot_symbol(pattern, slot) == ' ')
            continue;
        if (random_below(random, 8) < hide)
            pattern = with_symbol(pattern, slot, '*');
        else if (random_below(random, 8) < redraw)
            pattern = with_symbol(pattern, slot, random_digit(random, slot));
    }
    return pattern;
}

static dpz_case answer_to(const dpz_contest *contest, dpz_case pattern) {
    dpz_contest_solve(contest, &pattern, 1);
    return pattern;
}

static dpz_case needing_five(const dpz_contest *contest, dpz_case equation, Random *random) {
    dpz_case pattern; /* about one draw in a thousand serves */
    do
        pattern = disturb(equation, 0, 8, random);
    while (slot_count(slots_that_differ(pattern, answer_to(contest, pattern))) < MOST_CHANGES);
    return pattern;
}

dpz_case dpz_contest_sample(const dpz_contest *contest, uint64_t seed, uint64_t index) {
    Random random = random_stream(seed, index);
    Trap trap = (Trap)(index % TRAPS);
    /* Shapes turn with the traps and once more each round, so that a short run has them all. */
    int shape_index = (int)((index + index / TRAPS) % SHAPES);
    if (trap == FIVE_CHANGES)
        shape_index |= 6; /* only two long factors ever need five */
    const ShapeTable *shape = &contest->tables->shapes[shape_index];
    dpz_case equation =
        contest->tables
            ->equations[shape->first_equation + random_below(&random, shape->equation_count)];
    switch (trap) {
    case ALL_BLANK:
        return disturb(equation, 8, 0, &random);
    case LEADING_ZERO:
        equation = disturb(equation, 2, 4, &random);
        return with_symbol(equation, random_below(&random, 2) ? FIRST_OF_B : FIRST_OF_C, '0');
    case ALL_DIGITS:
        return disturb(equation, 0, 8, &random);
    case ALREADY_GOOD:
        return answer_to(contest, disturb(equation, 4, 0, &random));
    case NEARLY_TRUE:
        return disturb(equation, 2, 2, &random);
    case FIVE_CHANGES:
        return needing_five(contest, equation, &random);
    case MOSTLY_BLANK:
        return disturb(equation, 6, 8, &random);
    default:
        return disturb(equation, 4, 8, &random);
    }
}
