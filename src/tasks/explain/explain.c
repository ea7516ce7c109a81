/* The task explain: finds the shortest path of deductions, has it told, and puts it into words. */
#include "tasks/explain/story.h"
#include "tasks/solve/advice.h"
#include "tasks/solve/answers.h"
#include "tasks/tasks.h"

#include <stdlib.h>

/* Easiest first. These are the explanations' own, so a change here moves no seed and no level. */
static const Rule *const textbook_rules[] = {
    &zero_rule,           &given_rule,          &known_product_rule,
    &known_sum_rule,      &general_known_rule,  &bring_down_rule,
    &column_rule,         &known_ending_rule,   &trial_rule,
    &free_digits_rule,    &taken_rule,          &ending_rule,
    &two_columns_rule,    &product_size_rule,   &sum_size_rule,
    &remainder_size_rule, &general_ending_rule, &general_size_rule,
    &compare_rule,        &multiples_rule,      NULL};

char *fill_of(const Facts *facts, dpz_result *result) {
    char *fill = result_take(result, (size_t)result->cell_count + 1);
    for (int cell = 0; fill && cell < result->cell_count; cell++)
        fill[cell] = (char)(is_single(facts->digits[cell])
                                ? digit_character(least_digit(facts->digits[cell]))
                                : ' ');
    return fill;
}

static void report_outcome(const Path *path, dpz_result *result) {
    result->level = path->level;
    result->verdict = path->verdict;
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(path->deducer->paper.puzzle, result);
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, path->deducer->solution);
    for (int cell = 0; cell < result->cell_count && !is_at_end(&path->reached); cell++)
        if (!is_single(path->reached.digits[cell]))
            result_mark(result, cell);
    result->pattern = result->marks ? fill_of(&path->reached, result) : NULL;
    result->complete = !result->budget.spent;
}

void find_story(Story *story, const Puzzle *puzzle, dpz_result *result) {
    Path path = {&story->deducer, .short_cuts = textbook_rules};
    Search *search = search_new(puzzle, &result->budget);
    if (find_path(&path, puzzle, search, &result->budget)) {
        tell_story(story, &path, result);
        report_outcome(&path, result);
    }
    search_free(search);
}

void story_free(Story *story) {
    free(story->steps.items);
    deducer_close(&story->deducer);
}

static const char *in_words(const Value *sentences, dpz_result *result) {
    Text text = {0};
    for (; sentences->kind != VALUE_END; sentences++)
        write_sentence(&text, result->voice, *sentences);
    return result_keep(result, &text);
}

static const char *conclusion_of(dpz_result *result) {
    static const Message endings[] = {[DPZ_UNKNOWN] = MSG_ENDS_EARLY,
                                      [DPZ_NONE] = MSG_ENDS_WITH_NONE,
                                      [DPZ_UNIQUE] = MSG_ENDS_WITH_ONE,
                                      [DPZ_MANY] = MSG_ENDS_WITH_MANY};
    Value sentences[4] = {PHRASE(endings[result->complete ? result->verdict : DPZ_UNKNOWN],
                                 as_number(result->level))},
          *next = sentences + 1;
    if (result->reply)
        *next++ = as_text(result->reply);
    if (result->marks)
        *next = (Value){VALUE_PHRASE, .message = MSG_CELLS_STAY_OPEN};
    return in_words(sentences, result);
}

void explain_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    (void)options;
    if (puzzle->box_width || puzzle->gap_count) {
        result_refuse(
            result, PHRASE(puzzle->gap_count ? MSG_ERROR_EXPLAIN_SIGNS : MSG_ERROR_EXPLAIN_BOXES));
        return;
    }
    Story story = {0};
    find_story(&story, puzzle, result);
    if (puzzle->question && !result->budget.failed)
        answer_question(puzzle,
                        (Inquiry){2, .has_solutions = result->verdict == DPZ_UNIQUE ||
                                                      result->verdict == DPZ_NONE},
                        result);
    for (int i = 0; i < story.steps.count && !result->budget.failed; i++) {
        dpz_step step = story.steps.items[i].step;
        step.text = in_words(story.steps.items[i].sentences.items, result);
        if (!LIST_PUSH(&result->steps, step))
            budget_fail(&result->budget);
    }
    result->conclusion = conclusion_of(result);
    story_free(&story);
}

const char *dpz_result_conclusion(const dpz_result *result) {
    return result->conclusion;
}
