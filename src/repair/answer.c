/* Reads the solution that the user asks for. */
#include "api/options.h"
#include "repair/repair.h"

static bool require_number(const Puzzle *puzzle, Search *search, Number number,
                           const Puzzle *answer, Number given) {
    bool is_alike = number.length == given.length &&
                    decimal_places(puzzle, number) == decimal_places(answer, given);
    for (int i = 0; i < number.length && is_alike; i++)
        search_require(search, number.first + i, only(answer->cells[given.first + i].digit));
    return is_alike;
}

/* The answer may leave the working out. */
static bool require_equation(const Puzzle *puzzle, Search *search, const Equation *equation,
                             const Puzzle *answer, const Equation *stated) {
    const Token *given = stated->tokens, *end = given + stated->token_count;
    for (const Token *token = equation->tokens; token < equation->tokens + equation->token_count;
         token++, given++) {
        if (token->kind == '[' && given < end && given->kind != '[')
            while (token++->kind != ']')
                continue;
        if (given == end || given->kind != token->kind ||
            !require_number(puzzle, search, token->number, answer, given->number))
            return false;
    }
    return given == end;
}

/* The answer may leave the conditions out. False when its layout is another. */
static bool require_answer(const Puzzle *puzzle, Search *search, const Puzzle *answer) {
    bool has_conditions = answer->equation_count == puzzle->equation_count;
    int stated = 0;
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        if (equation->is_condition)
            stated += has_conditions;
        else if (stated == answer->equation_count ||
                 !require_equation(puzzle, search, equation, answer, &answer->equations[stated++]))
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

bool take_answer(Repair *repair, Search *search, const char *text, uint8_t *digits,
                 dpz_result *result) {
    Puzzle *answer = NULL;
    dpz_error error;
    dpz_options reading = defaults_in(result->voice);
    reading.base = (uint64_t)repair->puzzle->radix;
    reading.fractions = repair->puzzle->fractions;
    dpz_status status = dpz_parse(text, &reading, &answer, &error);
    if (status != DPZ_OK)
        return status == DPZ_NO_MEMORY
                   ? budget_fail(&result->budget)
                   : result_refuse(result, PHRASE(MSG_ERROR_IN_ANSWER, as_text(error.message)));
    show_pattern(repair, search, NULL, 0);
    bool holds = is_true_equation(answer, &result->budget),
         fits = require_answer(repair->puzzle, search, answer);
    dpz_puzzle_free(answer);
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
