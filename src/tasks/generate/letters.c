/* The kind `letters`: each digit of a calculation becomes a letter, unless the puzzle then has more
 * solutions. */
#include "tasks/generate/exercise.h"

enum { FEWEST_LETTERS = 2 };

/* The calculation is a sum or a product by turns, unless the signs or the lengths say which. */
Recipe calculation_for_letters(const Recipe *recipe, Random *random) {
    static const int calculations[] = {
        [GAP_PLUS] = ADD, [GAP_MINUS] = SUBTRACT, [GAP_DIVIDE] = DIVIDE, [GAP_TIMES] = MULTIPLY};
    Recipe calculation = *recipe;
    int count = operand_count(recipe);
    bool multiplies = count ? count == 2 && recipe->lengths[1] == 1 : !random_below(random, 3);
    calculation.kind = recipe->signs ? calculations[draw_digit(recipe->signs, random)]
                       : multiplies  ? MULTIPLY
                                     : ADD;
    if (!count) {
        calculation.lengths[0] =
            smaller(recipe->max ? length_of(recipe->max - 1) : 3, 2 + random_below(random, 2));
        calculation.lengths[1] = is_sum(&calculation) ? calculation.lengths[0] : 1;
    }
    calculation.ranges[0].most = 0;
    return calculation;
}

/* The letters are in the order in which they first come. */
static Puzzle *with_digits_as_letters(const Puzzle *calculation, Digits digits, char *fill,
                                      Budget *budget) {
    char names[10] = {0}, next = 'A';
    for (int cell = 0; cell < calculation->cell_count; cell++) {
        int digit = calculation->cells[cell].digit;
        if (has_digit(digits, digit) && !names[digit])
            names[digit] = next++;
        fill[cell] = (char)(names[digit] ? names[digit] : ' ');
    }
    bool failed = false;
    Puzzle *puzzle = puzzle_copy(calculation, fill, &calculation->rules, &failed);
    if (failed)
        budget_fail(budget);
    return puzzle;
}

Puzzle *with_letters(const Puzzle *calculation, Random *random, Budget *budget) {
    char fill[2 * MOST_DIGITS];
    Digits left = 0, lettered = 0;
    Puzzle *best = NULL;
    for (int cell = 0; cell < calculation->cell_count; cell++)
        left |= only(calculation->cells[cell].digit);
    while (left && !budget->spent) {
        Digits next = only(draw_digit(left, random));
        Puzzle *puzzle = with_digits_as_letters(calculation, lettered | next, fill, budget);
        bool is_good = puzzle && only_solution(puzzle, budget);
        dpz_puzzle_free(is_good ? best : puzzle);
        best = is_good ? puzzle : best;
        lettered |= is_good ? next : 0;
        left &= ~next;
    }
    /* A puzzle counts as one of letters if most cells are letters, and so one of them comes again.
     */
    int cells = best ? count_cells_of(best, CELL_LETTER) : 0;
    if (digit_count(lettered) >= FEWEST_LETTERS && cells > digit_count(lettered) &&
        2 * cells > calculation->cell_count)
        return best;
    dpz_puzzle_free(best);
    return NULL;
}
