/* The public tasks. Some options hold a text, which is read here, since no task reads any. */
#include "tasks/tasks.h"
#include "read/word_list.h"
#include "search/sum/weighing.h"
#include "tasks/generate/generate.h"

dpz_status dpz_solve(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_task(TASK_SOLVE, solve_puzzle, puzzle, options, result, error);
}

dpz_status dpz_count(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_task(TASK_COUNT, count_solutions, puzzle, options, result, error);
}

dpz_status dpz_check(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_task(TASK_CHECK, check_puzzle, puzzle, options, result, error);
}

dpz_status dpz_minimize(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                        dpz_error *error) {
    return run_task(TASK_MINIMIZE, minimize_puzzle, puzzle, options, result, error);
}

dpz_status dpz_explain(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                       dpz_error *error) {
    return run_task(TASK_EXPLAIN, explain_puzzle, puzzle, options, result, error);
}

/* The puzzle is NULL if the option is not given. An error is `wrapped` in one that names it. */
static dpz_status read_option(const Text *text, const dpz_options *reading, Message wrapped,
                              Puzzle **puzzle, dpz_error *error) {
    dpz_error cause;
    *puzzle = NULL;
    dpz_status status =
        text->bytes.count ? dpz_parse(text_string(text), reading, puzzle, &cause) : DPZ_OK;
    if (status == DPZ_BAD_INPUT)
        return refuse(reporter_for(reading, error), PHRASE(wrapped, as_text(cause.message)));
    return status == DPZ_OK ? status : out_of_memory(reporter_for(reading, error));
}

dpz_status dpz_repair(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                      dpz_error *error) {
    dpz_options request = *options_or_defaults(options);
    dpz_options reading = {.voice = request.voice,
                           .rules = {.radix = puzzle->rules.radix,
                                     .fractions = puzzle->rules.fractions,
                                     .leading_zeros = puzzle->rules.leading_zeros}};
    Puzzle *answer = NULL;
    *result = NULL;
    dpz_status status = read_option(&request.answer, &reading, MSG_ERROR_IN_ANSWER, &answer, error);
    request.wanted = answer;
    if (status == DPZ_OK)
        status = run_task(TASK_REPAIR, repair_puzzle, puzzle, &request, result, error);
    dpz_puzzle_free(answer);
    return status;
}

/* Clues are carved out digit by digit, and graded by the steps about digits. */
static dpz_status read_pattern(const dpz_options *options, Puzzle **pattern, dpz_error *error) {
    dpz_options reading = *options;
    reading.keeps_digits = true;
    dpz_status status = read_option(&options->like, &reading, MSG_ERROR_IN_PATTERN, pattern, error);
    if (!*pattern || !((*pattern)->rules.whole.is_on || asks_for_own_cells(*pattern)))
        return status;
    Message why =
        (*pattern)->rules.whole.is_on ? MSG_ERROR_GENERATE_BOXES : MSG_ERROR_OWN_CELLS_IN_QUESTION;
    dpz_puzzle_free(*pattern);
    *pattern = NULL;
    return refuse(reporter_for(options, error), PHRASE(why));
}

dpz_status dpz_generate(const dpz_options *options, uint64_t index, dpz_puzzle **puzzle,
                        dpz_result **result, dpz_error *error) {
    dpz_options request = *options_or_defaults(options);
    Puzzle *pattern = *puzzle = NULL;
    *result = NULL;
    dpz_status status = read_pattern(&request, &pattern, error);
    request.pattern = pattern;
    if (status == DPZ_OK)
        status = generate_puzzle(&request, index, puzzle, result, error);
    dpz_puzzle_free(pattern);
    return status;
}

dpz_status dpz_series_new(const dpz_options *options, dpz_series **series, dpz_error *error) {
    Puzzle *pattern = NULL;
    options = options_or_defaults(options);
    dpz_status status = read_pattern(options, &pattern, error);
    *series = status == DPZ_OK ? generate_series(options, pattern) : NULL;
    return status == DPZ_OK && !*series ? out_of_memory(reporter_for(options, error)) : status;
}

static dpz_status give_words(Composer *composer, const char *text, size_t length,
                             Reporter reporter) {
    Listing *listing = &composer->listing;
    const Text *given = &listing->options->total;
    WordList list = {composer->radix, composer->longest, &listing->arena, .reporter = reporter},
             total = list;
    dpz_status status = read_words(text, length, &list);
    if (status == DPZ_OK && given->bytes.count &&
        (status = read_words(text_string(given), (size_t)given->bytes.count, &total)) == DPZ_OK &&
        (total.words.count != 1 || total.note.bytes.count))
        status = refuse(
            reporter, PHRASE(MSG_ERROR_BAD_TOTAL, as_number(list.longest), as_number(list.radix)));
    if (status == DPZ_OK)
        status = composer_take_words(composer, list.words.items, list.words.count,
                                     total.words.items, reporter);
    listing->base.note = list.note.bytes.count ? text_keep(&list.note, &listing->arena) : NULL;
    word_list_free(&list);
    word_list_free(&total);
    return status;
}

dpz_status dpz_compose(const char *words, size_t length, const dpz_options *options,
                       dpz_series **series, dpz_error *error) {
    Reporter reporter = reporter_for(options, error);
    *series = NULL;
    if (options_or_defaults(options)->rules.radix > MOST_WEIGHED)
        return refuse(reporter, PHRASE(MSG_ERROR_COMPOSE_BASE, as_number(MOST_WEIGHED)));
    Composer *composer = composer_new(options_or_defaults(options));
    dpz_status status = composer ? give_words(composer, words, length, reporter) : DPZ_NO_MEMORY;
    return listing_finish((Listing *)composer, status, series, reporter);
}

dpz_status dpz_discover(const dpz_options *options, dpz_series **series, dpz_error *error) {
    return discover_puzzles(options_or_defaults(options), series, reporter_for(options, error));
}
