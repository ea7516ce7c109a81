#include "tasks/solve/advice.h"
#include "search/search.h"

enum { ADVICE_STEPS = 1 << 22 }; /* a tenth of a second, besides what the task itself took */

static bool has_solution(const Puzzle *relaxed, dpz_result *result) {
    Search *search = search_new(relaxed, &result->budget);
    budget_pause_after(&result->budget, result->budget.steps + ADVICE_STEPS);
    bool found = search && search_first(search, 0, 1, NULL);
    budget_pause_after(&result->budget, NO_PAUSE);
    search_free(search);
    return found;
}

typedef struct {
    int letters, cells;
    bool divides, has_odd_power, lone_unknown, longer_unknown, zero_in_front, large_remainder;
} Survey;

/* As far as the shown digits tell. */
static bool has_large_remainder(const Puzzle *puzzle, const Equation *equation) {
    Number rest = equation->remainder, divisor = equation->a;
    if (!rest.length || rest.length != divisor.length)
        return rest.length > divisor.length;
    for (int i = 0; i < rest.length; i++) {
        Cell left = puzzle->cells[rest.first + i], right = puzzle->cells[divisor.first + i];
        if (!shows_digit(left) || !shows_digit(right))
            return false;
        if (left.digit != right.digit)
            return left.digit > right.digit;
    }
    return true;
}

/* A root, or an exponent that need not be a whole number. */
static bool has_odd_power(const Puzzle *puzzle, const Expr *node) {
    bool found = node->sign == SIGN_ROOT ||
                 (node->joint == SIGN_POWER &&
                  (node->kind == EXPR_UNARY || decimal_places(puzzle, node->cells)));
    for (const Expr *child = node->first; child && !found; child = child->next)
        found = has_odd_power(puzzle, child);
    return found;
}

static Survey survey(const Puzzle *puzzle) {
    Survey found = {.letters = count_letters(puzzle)};
    for (int i = 0; i < puzzle->number_count; i++) {
        Number number = puzzle->numbers[i];
        found.zero_in_front |= number.length > 1 && starts_with_typed_zero(puzzle, number);
        for (int cell = number.first; cell < number.first + number.length; cell++)
            if (!shows_digit(puzzle->cells[cell]))
                *(number.length == 1 ? &found.lone_unknown : &found.longer_unknown) = true;
    }
    for (int i = 0; i < puzzle->equation_count; i++) {
        found.cells += puzzle->equations[i].is_condition ? 0 : puzzle->equations[i].cells.length;
        found.divides |= equation_has(&puzzle->equations[i], SIGN_DIVIDE);
        found.has_odd_power |= has_odd_power(puzzle, puzzle->equations[i].root);
        found.large_remainder |= has_large_remainder(puzzle, &puzzle->equations[i]);
    }
    return found;
}

void advise_on_no_solution(const Puzzle *puzzle, dpz_result *result) {
    Survey found = survey(puzzle);
    Puzzle with_zeros = *puzzle, with_fractions = *puzzle;
    with_zeros.rules.lone_zero = with_fractions.rules.fractions = true;
    if (found.letters > puzzle->rules.radix)
        result_note(result, PHRASE(MSG_NOTE_TOO_MANY_LETTERS, as_number(found.letters),
                                   as_number(puzzle->rules.radix)));
    else if (found.large_remainder)
        result_note(result, PHRASE(MSG_NOTE_REMAINDER_TOO_LARGE));
    else if (found.divides && !puzzle->rules.fractions && has_solution(&with_fractions, result))
        result_note(result, PHRASE(MSG_NOTE_SOLVABLE_WITH_FRACTIONS));
    else if (found.lone_unknown && !puzzle->rules.lone_zero && has_solution(&with_zeros, result))
        result_note(result, PHRASE(MSG_NOTE_SOLVABLE_WITH_LONE_ZERO));
    else if (puzzle->rules.cards.count && found.cells > puzzle->rules.cards.count)
        result_note(result, PHRASE(MSG_NOTE_TOO_FEW_CARDS, as_number(found.cells),
                                   as_number(puzzle->rules.cards.count)));
    else if (found.has_odd_power)
        result_note(result, PHRASE(MSG_NOTE_POWERS_MUST_BE_EXACT));
    else if (found.zero_in_front)
        result_note(result, PHRASE(MSG_NOTE_ZERO_IN_FRONT));
    else if (found.lone_unknown && !found.longer_unknown)
        result_note(result, PHRASE(MSG_NOTE_ONE_DIGIT_A_CELL));
}
