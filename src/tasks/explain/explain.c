/* The task explain: finds the shortest path of deductions, has it told, and puts it into words. */
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"
#include "tasks/figure/figure.h"
#include "tasks/solve/advice.h"
#include "tasks/solve/answers.h"
#include "tasks/tasks.h"

#include <stdlib.h>

char *fill_of(const Facts *facts, dpz_result *result) {
    char *fill = result_take(result, (size_t)result->cell_count + 1);
    for (int cell = 0; fill && cell < result->cell_count; cell++)
        fill[cell] = (char)(is_single(facts->digits[cell])
                                ? digit_character(least_digit(facts->digits[cell]))
                                : ' ');
    return fill;
}

static void report_outcome(const Path *path, dpz_result *result) {
    result->level = path->deducer->network.puzzle->box_width ? 0 : path->level;
    result->verdict = path->verdict;
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(path->deducer->network.puzzle, result);
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, path->deducer->solution);
    for (int cell = 0; cell < result->cell_count && !is_at_end(&path->reached); cell++)
        if (!is_single(path->reached.digits[cell]))
            result_mark(result, cell);
    result->pattern = result->marks ? fill_of(&path->reached, result) : NULL;
    result->complete = !result->budget.spent;
}

void find_story(Story *story, const Puzzle *puzzle, dpz_result *result) {
    if (puzzle->gap_count) {
        find_signs_story(story, puzzle, result);
    } else {
        Path path = {.deducer = &story->deducer};
        Search *search = search_new(puzzle, &result->budget);
        if (find_path(&path, puzzle, search, &result->budget)) {
            tell_story(story, &path, result);
            report_outcome(&path, result);
            if (!puzzle->box_width)
                look_for_cheaper_story(story, &path, result);
        }
        search_free(search);
    }
    if (!puzzle->question || result->budget.failed)
        return;
    answer_question(
        puzzle,
        (Inquiry){2, .has_solutions = result->verdict == DPZ_UNIQUE || result->verdict == DPZ_NONE},
        result);
    if (puzzle->gap_count || result->budget.spent || result->answer_count != 1 ||
        !result->answers_complete || !can_be_rearranged(&story->deducer.network))
        return;
    if (direction_of(puzzle) && result->verdict == DPZ_MANY)
        tell_best(story, result);
    else if (puzzle->question->root->sign == SIGN_FIND && !asks_for_own_cells(puzzle))
        tell_answer(story, result->verdict);
    if (story->is_direct)
        result->marks = result->pattern = NULL;
}

void story_free(Story *story) {
    free(story->steps.items);
    deducer_close(&story->deducer);
}

static const char *in_words(const Value *sentences, dpz_result *result) {
    Text text = {0};
    for (; sentences && sentences->kind != VALUE_END; sentences++)
        write_sentence(&text, result->locale, *sentences);
    return result_keep(result, &text);
}

static Message ending_of(const Puzzle *puzzle, const dpz_result *result) {
    static const Message endings[] = {[DPZ_UNKNOWN] = MSG_ENDS_EARLY,
                                      [DPZ_NONE] = MSG_ENDS_WITH_NONE,
                                      [DPZ_UNIQUE] = MSG_ENDS_WITH_ONE,
                                      [DPZ_MANY] = MSG_ENDS_WITH_MANY};
    if (result->complete && result->verdict == DPZ_UNIQUE && !result->level)
        return puzzle->gap_count ? MSG_ENDS_WITH_ONE_BY_SEARCH : MSG_ENDS_WITH_ONE_UNGRADED;
    if (result->complete && result->verdict == DPZ_MANY &&
        dpz_result_answer_verdict(result) == DPZ_UNIQUE &&
        puzzle->question->root->sign == SIGN_FIND)
        return MSG_ENDS_WITH_ONE_ANSWER;
    return endings[result->complete ? result->verdict : DPZ_UNKNOWN];
}

static const char *conclusion_of(const Story *story, const Puzzle *puzzle, dpz_result *result) {
    Value sentences[4] = {PHRASE(ending_of(puzzle, result), as_number(result->level))},
          *next = sentences + !story->is_direct;
    if (result->reply)
        *next++ = as_text(result->reply);
    if (result->marks)
        *next = (Value){VALUE_PHRASE, .message = MSG_CELLS_STAY_OPEN};
    return in_words(sentences, result);
}

void explain_puzzle(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    Story story = {0};
    if (!result->locale.language && (puzzle->curriculum == ENGLAND || puzzle->curriculum == US))
        choose_language(&result->locale, puzzle->curriculum == US ? "en-US" : "en-GB");
    if (puzzle->rules.any_number) {
        check_puzzle(puzzle, options, result);
        result->marks = NULL;
        tell_inversions(puzzle, result);
    } else if (puzzle->board) {
        explain_figure(puzzle, result);
    } else {
        find_story(&story, puzzle, result);
    }
    for (int i = 0;
         i < story.steps.count && !result->budget.failed && !story.deducer.network.arena.failed;
         i++) {
        dpz_step step = story.steps.items[i].step;
        step.text = in_words(brief_sentences(&story, puzzle, i).items, result);
        if (!LIST_PUSH(&result->steps, step))
            budget_fail(&result->budget);
    }
    if (story.deducer.network.arena.failed)
        budget_fail(&result->budget);
    result->conclusion = conclusion_of(&story, puzzle, result);
    story_free(&story);
}

const char *dpz_result_conclusion(const dpz_result *result) {
    return result->conclusion;
}
