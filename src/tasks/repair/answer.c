/* Matches the solution that the user asks for to the puzzle. */
#include "tasks/repair/repair.h"

static bool require_number(const Puzzle *puzzle, Search *search, Number number,
                           const Puzzle *answer, Number given) {
    bool is_alike =
        (is_box(puzzle, number) ? number.length >= given.length : number.length == given.length) &&
        decimal_places(puzzle, number) == decimal_places(answer, given);
    for (int place = 0; place < number.length && is_alike; place++)
        search_require(search, cell_at(number, place),
                       only(place < given.length ? answer->cells[cell_at(given, place)].digit : 0));
    return is_alike;
}

/* The answer may leave the working out. */
static bool require_node(const Puzzle *puzzle, Search *search, const Expr *node,
                         const Puzzle *answer, const Expr *given) {
    if (node->kind == EXPR_WORKING && given->kind != EXPR_WORKING)
        node = node->first;
    if (node->kind != given->kind || node->sign != given->sign)
        return false;
    if (node->kind == EXPR_NUMBER)
        return require_number(puzzle, search, node->cells, answer, given->cells);
    for (node = node->first, given = given->first; node && given;
         node = node->next, given = given->next)
        if (node->sign_before != given->sign_before ||
            !require_node(puzzle, search, node, answer, given))
            return false;
    return !node && !given;
}

/* The answer may leave the conditions out. False when its layout is another. */
static bool require_answer(const Puzzle *puzzle, Search *search, const Puzzle *answer) {
    bool has_conditions = answer->equation_count == puzzle->equation_count;
    int stated = 0;
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        bool has_blanks = count_blanks_in(puzzle, equation->cells) > 0;
        if (equation->is_condition && !(has_conditions && has_blanks))
            stated += has_conditions;
        else if (stated == answer->equation_count ||
                 !require_node(puzzle, search, equation->root, answer,
                               answer->equations[stated++].root))
            return false;
    }
    return stated == answer->equation_count;
}

static bool is_true_equation(const Puzzle *answer, Budget *budget) {
    bool all_digits = true;
    for (int i = 0; i < answer->cell_count; i++)
        all_digits &= shows_digit(answer->cells[i]);
    Search *search = all_digits ? search_new(answer, budget) : NULL;
    bool holds = search && search_first(search, 0, 1, NULL);
    search_free(search);
    return holds;
}

bool take_answer(Repair *repair, Search *search, const Puzzle *answer, uint8_t *digits,
                 dpz_result *result) {
    show_pattern(repair, search, NULL, 0);
    bool holds = is_true_equation(answer, &result->budget),
         fits = require_answer(repair->puzzle, search, answer);
    if (!result->budget.spent && (!holds || !fits))
        return result_refuse(result,
                             PHRASE(holds ? MSG_ERROR_ANSWER_LAYOUT : MSG_ERROR_ANSWER_NOT_TRUE));
    bool allowed = search_first(search, (int)repair->size, 1, digits);
    for (size_t i = 0; i < repair->size && allowed; i++)
        allowed = !repair->locked[i] || repair->original[i] == HIDDEN ||
                  repair->original[i] == showing(digits[i]);
    repair->answer = digits;
    result->complete = !allowed && !result->budget.spent;
    if (result->complete)
        result_note(result, PHRASE(MSG_NOTE_ANSWER_CONFLICTS));
    return allowed;
}
