/* dpz_generate: checks the request, and carves equations until one comes out at the level.
 * All limits count steps and not seconds, so a seed gives the same puzzle everywhere. */
#include "api/options.h"
#include "generate/carve.h"
#include "generate/equations.h"
#include "search/search.h"

#include <stdlib.h>

enum { MOST_ATTEMPTS = 20000, LEAST_ATTEMPTS = 5, MOST_STEPS = 60000000 };

typedef struct {
    const dpz_options *options;
    const Kind *kind;
    int lengths[2], level;
    dpz_result *result;
} Request;

static bool has_theme(const Request *request) {
    return request->options->like.bytes.count > 0;
}

static Puzzle *parse(Request *request, const char *text) {
    Puzzle *puzzle = NULL;
    dpz_error error;
    dpz_options plain = defaults_in(request->options->voice);
    dpz_status status =
        dpz_parse(text, has_theme(request) ? request->options : &plain, &puzzle, &error);
    if (status == DPZ_NO_MEMORY)
        budget_fail(&request->result->budget);
    else if (status != DPZ_OK)
        result_refuse(request->result, PHRASE(MSG_ERROR_IN_PATTERN, as_text(error.message)));
    return puzzle;
}

static bool check_theme(Request *request) {
    dpz_result *result = request->result;
    Puzzle *theme = parse(request, text_string(&request->options->like));
    Search *search = theme ? search_new_steady(theme, &result->budget) : NULL;
    bool is_kind = !request->kind, fits = search && search_first(search, 0, 1, NULL);
    for (int i = 0; theme && i < theme->token_count && !is_kind; i++)
        is_kind = theme->tokens[i].kind == request->kind->sign &&
                  request->kind->has_working == (theme->equations->working != NULL);
    if (theme && theme->radix > 10)
        result_refuse(result, PHRASE(MSG_ERROR_PATTERN_ABOVE_BASE_10));
    search_free(search);
    dpz_puzzle_free(theme);
    if (result->refused || result->budget.spent)
        return false;
    if (!is_kind || request->options->digits.count)
        return result_refuse(
            result, PHRASE(is_kind ? MSG_ERROR_PATTERN_WITH_DIGITS : MSG_ERROR_PATTERN_WITH_KIND));
    return fits || result_refuse(result, PHRASE(MSG_ERROR_PATTERN_IMPOSSIBLE));
}

static bool check_request(Request *request) {
    const dpz_options *options = request->options;
    dpz_result *result = request->result;
    request->kind = kind_named(text_string(&options->kind));
    request->level = options->levels.least;
    if (!request->kind && (options->kind.bytes.count || !has_theme(request)))
        return result_refuse(result, PHRASE(MSG_ERROR_NO_KIND));
    if (has_theme(request))
        return check_theme(request);
    if (options->digits.count && options->digits.count != 2)
        return result_refuse(result, PHRASE(MSG_ERROR_NOT_TWO_LENGTHS));
    for (int i = 0; i < 2; i++)
        request->lengths[i] =
            options->digits.count ? options->digits.items[i] : request->kind->usual_digits[i];
    bool is_sum = request->kind->sign == '+' || request->kind->sign == '-';
    request->level = request->level ? request->level : is_sum ? 1 : 2;
    if (is_sum && request->level > 2)
        return result_refuse(result, PHRASE(MSG_ERROR_LEVEL_TOO_HIGH_FOR_SUM));
    Message fault = fault_in_lengths(request->kind, request->lengths);
    return !fault || result_refuse(result, PHRASE(fault));
}

static Puzzle *attempt(Request *request, Random *random) {
    Text text = {0};
    Puzzle *puzzle = NULL;
    if (has_theme(request))
        puzzle = parse(request, text_string(&request->options->like));
    else if (draw_equation(request->kind, request->lengths, random, &text) &&
             (!text.failed || budget_fail(&request->result->budget)))
        puzzle = parse(request, text_string(&text));
    free(text.bytes.items);
    if (puzzle && carve(puzzle, !has_theme(request), request->level, random, request->result))
        return puzzle;
    dpz_puzzle_free(puzzle);
    return NULL;
}

static Puzzle *generate(Request *request, uint64_t index) {
    dpz_result *result = request->result;
    Random random = random_stream(request->options->seed, index);
    Puzzle *puzzle = NULL;
    for (int attempts = 0; !puzzle && !result->budget.spent; attempts++) {
        if (attempts == MOST_ATTEMPTS ||
            (attempts >= LEAST_ATTEMPTS && result->budget.steps > MOST_STEPS)) {
            result_refuse(result, PHRASE(has_theme(request) ? MSG_ERROR_LEVEL_NOT_FOUND_FOR_PATTERN
                                                            : MSG_ERROR_LEVEL_NOT_FOUND,
                                         as_number(attempts)));
            break;
        }
        puzzle = attempt(request, &random);
    }
    result->complete = puzzle != NULL;
    result->verdict = puzzle ? DPZ_UNIQUE : DPZ_UNKNOWN;
    return puzzle;
}

dpz_status dpz_generate(const dpz_options *options, uint64_t index, dpz_puzzle **puzzle,
                        dpz_result **result, dpz_error *error) {
    Request request = {options_or_defaults(options),
                       .result = *result = result_new(options, error)};
    *puzzle = *result && check_request(&request) ? generate(&request, index) : NULL;
    return result_finish(result, reporter_for(options, error));
}
