/* Spellings of one puzzle should take one time, so some are rewritten before an engine is chosen.
 */
#include "model/exact.h"
#include "search/engine.h"

/* A root is worked out exactly for each way to fill its cells. That beats narrowing the square only
 * if the ways are few, and the square may pass 64 bits. */
static bool is_better_as_root(const Puzzle *puzzle, const Expr *radical, const Expr *number) {
    enum { MOST_DIGITS_SQUARED = 9, FEW_OPEN_CELLS = 5 };
    int open = 0;
    for (int cell = radical->cells.first; cell <= cell_at(radical->cells, 0); cell++)
        open += !shows_digit(puzzle->cells[cell]);
    return number->cells.length > MOST_DIGITS_SQUARED && open <= FEW_OPEN_CELLS;
}

const Equation *without_root(const Puzzle *puzzle, const Equation *equation, Arena *arena) {
    const Expr *root = equation->root;
    const Expr *radical = root->first->sign == SIGN_ROOT ? root->first : root->last,
               *number = radical == root->first ? root->last : root->first;
    if (!has_two_operands(root, SIGN_EQUALS) || radical->sign != SIGN_ROOT ||
        number->kind != EXPR_NUMBER || is_better_as_root(puzzle, radical, number))
        return equation;
    Equation *squared = ARENA_ARRAY(arena, Equation, 1);
    Expr *nodes = ARENA_ARRAY(arena, Expr, 5);
    if (arena->failed)
        return equation;
    Expr *sides = nodes, *power = nodes + 1, *base = nodes + 2, *two = nodes + 3,
         *square = nodes + 4;
    *sides = (Expr){EXPR_CHAIN, SIGN_EQUALS, .cells = root->cells, .first = power, .last = square};
    *power = (Expr){EXPR_CHAIN, SIGN_POWER, .first = base, .last = two, .next = square};
    *base = (Expr){EXPR_NUMBER, .cells = number->cells, .next = two};
    *two = (Expr){EXPR_NUMBER, .sign_before = SIGN_POWER, .constant = 2};
    *square =
        (Expr){EXPR_UNARY, SIGN_OPEN, SIGN_EQUALS, .first = radical->first, .last = radical->first};
    *squared = *equation;
    squared->root = sides;
    squared->signs |= SIGN_BIT(SIGN_POWER);
    squared->number_count++;
    return squared;
}

bool is_product_of_its_digits(const Puzzle *puzzle, const Equation *equation) {
    bool may_start_with_zero = puzzle->rules.leading_zeros;
    for (int i = 0; i < equation->number_count; i++)
        may_start_with_zero |= puzzle->cells[equation->numbers[i].first].has_point;
    return (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT) &&
           puzzle->rules.radix == 10 && !equation->zeros && !equation->working &&
           !equation->remainder.length && !may_start_with_zero;
}

/* The one letter that it has besides digits, or NONE. */
static int only_letter_of(const Search *search, const Equation *equation) {
    int letter = NONE;
    for (int cell = equation->cells.first; cell <= cell_at(equation->cells, 0); cell++) {
        if (search->puzzle->cells[cell].kind == CELL_CONSTANT)
            continue;
        if (search->slots[cell].letter == NONE ||
            (letter != NONE && letter != search->slots[cell].letter))
            return NONE;
        letter = (int)search->slots[cell].letter;
    }
    return letter;
}

bool fold_into_letter(Search *search, const Equation *condition, uint32_t letters_elsewhere) {
    int letter = condition->is_condition ? only_letter_of(search, condition) : NONE;
    if (letter == NONE || !(letters_elsewhere >> letter & 1))
        return false;
    Formula formula = lower_equations(search->puzzle, condition, 1, &search->arena);
    Exact *exact = search->arena.failed ? NULL : exact_new(&formula, &search->arena);
    Digits barred = 0;
    FOR_EACH_DIGIT(digit, search->arena.failed ? 0 : search->all) {
        for (int cell = condition->cells.first; cell <= cell_at(condition->cells, 0); cell++)
            search->digits[cell] = search->slots[cell].letter == NONE
                                       ? search->puzzle->cells[cell].digit
                                       : (uint8_t)digit;
        Truth truth = exact_truth(exact, search->digits);
        if (truth == TRUTH_UNKNOWN)
            return false;
        barred |= truth == TRUTH_FALSE ? only(digit) : 0;
    }
    search->barred[letter] |= barred;
    return true;
}
