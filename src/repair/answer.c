/* Reads the solution that the user asks for. */
#include "repair/repair.h"

static bool require_number(Search *search, Number number, const Puzzle *answer, Number given) {
    for (int i = 0; i < number.length && number.length == given.length; i++)
        search_require(search, number.first + i, only(answer->cells[given.first + i].digit));
    return number.length == given.length;
}

/* The answer may leave the working out. False when its layout is another. */
static bool require_answer(const Puzzle *puzzle, Search *search, const Puzzle *answer) {
    const Token *given = answer->tokens, *end = given + answer->token_count;
    for (const Token *token = puzzle->tokens; token < puzzle->tokens + puzzle->token_count;
         token++, given++) {
        if (token->kind == '[' && given < end && given->kind != '[')
            while (token++->kind != ']')
                continue;
        if (given == end || given->kind != token->kind ||
            !require_number(search, token->number, answer, given->number))
            return false;
    }
    return given == end;
}

static bool is_true_equation(const Puzzle *answer, Budget *budget) {
    bool all_digits = true;
    for (int i = 0; i < answer->cell_count; i++)
        all_digits &= answer->cells[i].kind == CELL_DIGIT;
    Search *search = all_digits ? search_new(answer, budget) : NULL;
    bool holds = search && search_first(search, 0, 1, NULL);
    search_free(search);
    return holds;
}

bool take_answer(Repair *repair, Search *search, const char *text, uint8_t *digits,
                 dpz_result *result) {
    Puzzle *answer = NULL;
    dpz_error error;
    dpz_status status = dpz_parse(text, NULL, &answer, &error);
    if (status != DPZ_OK)
        return status == DPZ_NO_MEMORY ? budget_fail(&result->budget)
                                       : result_refuse(result, "in the answer: %s", error.message);
    show_pattern(repair, search, NULL, 0);
    bool holds = is_true_equation(answer, &result->budget),
         fits = require_answer(repair->puzzle, search, answer);
    dpz_puzzle_free(answer);
    if (!result->budget.spent && (!holds || !fits))
        return result_refuse(result,
                             holds ? "the answer does not have the puzzle's layout and lengths"
                                   : "the answer must be a true equation, all in digits");
    bool allowed = search_first(search, (int)repair->size, 1, digits);
    for (size_t i = 0; i < repair->size && allowed; i++)
        allowed = !repair->locked[i] || repair->original[i] == HIDDEN ||
                  repair->original[i] == showing(digits[i]);
    repair->answer = digits;
    result->complete = !allowed && !result->budget.spent;
    if (result->complete)
        result->note = "The answer conflicts with what may not change: the layout, a letter, a "
                       "class, a locked digit, or the rule against writing a lone 0.";
    return allowed;
}
