/* The public tasks. Some options hold a text, which is read here, since no task reads any. */
#include "tasks/tasks.h"
#include "api/option_table.h"
#include "base/set.h"
#include "read/word_list.h"
#include "search/sum/weighing.h"
#include "tasks/figure/figure.h"
#include "tasks/generate/generate.h"

#include <stdlib.h>
#include <string.h>

/* The name of a rule that the options give and the puzzle lacks, or NULL. */
static const char *missing_rule(const Puzzle *puzzle, const dpz_options *options) {
    if (!options->rules_hash || options->rules_hash == puzzle->rules_hash)
        return NULL;
    Rules given = options->rules;
    given.radix = given.radix ? given.radix : puzzle->rules.radix;
    given.signs = puzzle->gap_count ? given.signs : 0;
    given.whole.range = given.whole.is_on && !given.whole.range.most ? puzzle->rules.whole.range
                                                                     : given.whole.range;
    rules_settle(&given, (Reporter){0});
    for (const RuleInfo *rule = rule_table; rule->name; rule++)
        if (rule_is_given(rule, &given) &&
            memcmp((const char *)&given + rule->offset, (const char *)&puzzle->rules + rule->offset,
                   rule->size) != 0)
            return rule->name;
    return options->classes.bytes.count && !puzzle->rules.class_count && !puzzle->rules.blank_digits
               ? "class"
               : NULL;
}

/* A rule may change a puzzle's cells, so it cannot be added once they are read. A question can. */
static dpz_status run_as_asked(Task task, TaskBody *body, const Puzzle *puzzle,
                               const dpz_options *options, dpz_result **result, dpz_error *error) {
    options = options_or_defaults(options);
    Reporter reporter = reporter_for(options, error);
    const char *rule = missing_rule(puzzle, options);
    *result = NULL;
    if (rule)
        return refuse(reporter, PHRASE(MSG_ERROR_RULE_NOT_READ, as_option(rule)));
    if (!options->question.bytes.count ||
        hash_text(0, text_string(&options->question)) == puzzle->question_hash)
        return run_task(task, body, puzzle, options, result, error);
    char *line = dpz_draw(puzzle, NULL, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    Puzzle *asked = NULL;
    dpz_status status =
        line ? dpz_parse(line,
                         &(dpz_options){.locale = options->locale, .question = options->question},
                         &asked, error)
             : out_of_memory(reporter);
    if (asked)
        status = asked->cell_count == puzzle->cell_count
                     ? run_task(task, body, asked, options, result, error)
                     : refuse(reporter,
                              PHRASE(MSG_ERROR_RULE_NOT_READ, as_option(options->question_option)));
    dpz_puzzle_free(asked);
    dpz_free(line);
    return status;
}

/* What makes puzzles has no use for most rules. */
static dpz_status refuse_other_rules(const char *task, const dpz_options *options,
                                     dpz_error *error) {
    options = options_or_defaults(options);
    for (const RuleInfo *rule = rule_table; rule->name && !options->like.bytes.count; rule++)
        if (rule_is_given(rule, &options->rules) && !(tasks_taking(rule) & task_named(task)))
            return refuse(
                reporter_for(options, error),
                PHRASE(MSG_ERROR_OPTION_NOT_FOR_TASK, as_option(rule->name), as_text(task)));
    return DPZ_OK;
}

dpz_status dpz_solve(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_as_asked(TASK_SOLVE, solve_puzzle, puzzle, options, result, error);
}

dpz_status dpz_count(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_as_asked(TASK_COUNT, count_solutions, puzzle, options, result, error);
}

dpz_status dpz_check(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                     dpz_error *error) {
    return run_as_asked(TASK_CHECK, check_puzzle, puzzle, options, result, error);
}

dpz_status dpz_minimize(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                        dpz_error *error) {
    return run_as_asked(TASK_MINIMIZE, puzzle->board ? minimize_figure : minimize_puzzle, puzzle,
                        options, result, error);
}

dpz_status dpz_explain(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                       dpz_error *error) {
    return run_as_asked(TASK_EXPLAIN, explain_puzzle, puzzle, options, result, error);
}

dpz_status dpz_key(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                   dpz_error *error) {
    dpz_options request = *options_or_defaults(options);
    request.limit = 1;
    /* A puzzle that has no steps still has an answer. */
    dpz_status status =
        request.worked ? dpz_explain(puzzle, &request, result, error) : DPZ_BAD_INPUT;
    return status == DPZ_BAD_INPUT ? dpz_solve(puzzle, &request, result, error) : status;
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
    dpz_options reading = {.locale = request.locale,
                           .rules = {.radix = puzzle->rules.radix,
                                     .fractions = puzzle->rules.fractions,
                                     .leading_zeros = puzzle->rules.leading_zeros}};
    Puzzle *answer = NULL;
    *result = NULL;
    dpz_status status = read_option(&request.answer, &reading, MSG_ERROR_IN_ANSWER, &answer, error);
    request.wanted = answer;
    if (status == DPZ_OK)
        status = run_as_asked(TASK_REPAIR, puzzle->board ? repair_figure : repair_puzzle, puzzle,
                              &request, result, error);
    dpz_puzzle_free(answer);
    return status;
}

/* Clues are carved out digit by digit, and graded by the steps about digits. */
static dpz_status read_pattern(const dpz_options *options, Puzzle **pattern, dpz_error *error) {
    dpz_options reading = *options;
    reading.keeps_digits = true;
    dpz_status status = refuse_other_rules("generate", options, error);
    if (status == DPZ_OK)
        status = read_option(&options->like, &reading, MSG_ERROR_IN_PATTERN, pattern, error);
    if (!*pattern || !(makes_boxes(&(*pattern)->rules) || asks_for_own_cells(*pattern)))
        return status;
    Message why = (*pattern)->board                 ? MSG_ERROR_FIGURE_AS_PATTERN
                  : makes_boxes(&(*pattern)->rules) ? MSG_ERROR_GENERATE_BOXES
                                                    : MSG_ERROR_OWN_CELLS_IN_QUESTION;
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
    Text request = {0};
    write_request(options, pattern, &request);
    *series = status == DPZ_OK ? generate_series(options, pattern, &request) : NULL;
    free(request.bytes.items);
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
    if (refuse_other_rules("compose", options, error) != DPZ_OK)
        return DPZ_BAD_INPUT;
    if (options_or_defaults(options)->rules.radix > MOST_WEIGHED)
        return refuse(reporter, PHRASE(MSG_ERROR_COMPOSE_BASE, as_number(MOST_WEIGHED)));
    Composer *composer = composer_new(options_or_defaults(options));
    dpz_status status = composer ? give_words(composer, words, length, reporter) : DPZ_NO_MEMORY;
    return listing_finish((Listing *)composer, status, series, reporter);
}

dpz_status dpz_discover(const dpz_options *options, dpz_series **series, dpz_error *error) {
    *series = NULL;
    if (refuse_other_rules("discover", options, error) != DPZ_OK)
        return DPZ_BAD_INPUT;
    return discover_puzzles(options_or_defaults(options), series, reporter_for(options, error));
}
