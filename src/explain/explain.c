/* The task explain: finds the shortest path of deductions, has it told, and puts it into words. */
#include "explain/story.h"
#include "search/advice.h"
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

/* With more cells than this, cases are too slow to find more than once. */
enum { LONG_WORKING = 32 };

/* A child starts a sum at the units, even where a carry could be left open. */
enum { MOST_IDLE_COLUMNS = 3 };

typedef struct {
    Deducer *deducer;
    dpz_result *result;
    Facts reached; /* by the steps up to `first` */
    int first;     /* of the stretch of steps in hand, which ends at a search */
} Path;

static bool is_at_end(const Facts *facts) {
    return facts->contradiction || is_solved(facts);
}

static void deduce_further(Path *path) {
    facts_copy(&path->deducer->facts, &path->reached);
    path->result->level = larger(path->result->level, deduce(path->deducer, LEVEL_CASES));
}

static bool has_product(const Paper *paper) {
    for (int i = 0; i < paper->ties.count; i++)
        if (paper->ties.items[i].kind == TIE_TIMES)
            return true;
    return false;
}

/* Takes the steps of other rules in place of those in hand, if they get to the end and save at
 * least so many. */
static void try_other_path(Path *path, const Rule *const *rules, int least_saved) {
    Deducer *deducer = path->deducer;
    int old_end = deducer->steps.count;
    deducer->rules = rules;
    facts_copy(&deducer->facts, &path->reached);
    const Puzzle *puzzle = deducer->paper.puzzle;
    int most_level =
        LEVEL_CASES - (puzzle->equations->working && puzzle->cell_count > LONG_WORKING);
    deduce(deducer, smaller(path->result->level, most_level));
    deducer->rules = grading_rules;
    bool ends = is_at_end(&deducer->facts);
    int in_hand = old_end - path->first;
    bool is_whole = rules == school_rules && !has_product(&deducer->paper) &&
                    !deducer->facts.contradiction &&
                    deducer->steps.count - old_end <= in_hand + MOST_IDLE_COLUMNS;
    if (ends && !is_whole)
        prune_steps(deducer, old_end, &path->reached, &deducer->facts, true);
    int count = deducer->steps.count - old_end;
    bool is_better = ends && (is_whole || count + least_saved <= in_hand);
    if (is_better && count)
        memmove(deducer->steps.items + path->first, deducer->steps.items + old_end,
                sizeof(Step) * (size_t)count);
    deducer->steps.count = is_better ? path->first + count : old_end;
}

static void advance(Path *path) {
    const Steps *steps = &path->deducer->steps;
    for (; path->first < steps->count; path->first += steps->items[path->first].span)
        if (!path->reached.contradiction)
            replay_step(path->deducer, &path->reached, &steps->items[path->first]);
}

static void shorten_and_advance(Path *path, bool known_only) {
    prune_steps(path->deducer, path->first, &path->reached, &path->deducer->facts, known_only);
    bool ends = is_at_end(&path->deducer->facts);
    if (ends)
        try_other_path(path, textbook_rules, 1);
    if (ends && path->result->level >= multiples_rule.level && has_product(&path->deducer->paper))
        try_other_path(path, listing_rules, 1);
    const Puzzle *puzzle = path->deducer->paper.puzzle;
    bool is_mixed = equation_has(puzzle->equations, '+') && equation_has(puzzle->equations, '-');
    if (ends && path->result->level == 1 && !puzzle->equations->working && !is_mixed)
        try_other_path(path, school_rules, 0);
    advance(path);
}

/* The first number that is not known. A divisor or a first factor unlocks the most. */
static Number number_to_search_for(const Facts *facts) {
    const Puzzle *puzzle = facts->paper->puzzle;
    for (int i = 0; i < puzzle->equation_count; i++)
        if (!is_known(facts, puzzle->equations[i].a))
            return puzzle->equations[i].a;
    const Quantity *quantity = facts->paper->quantities;
    while (is_known(facts, quantity->cells))
        quantity++;
    return quantity->cells;
}

static void add_search(Path *path, Number number) {
    Step step = {STEP_SEARCH, .where = number.first, .site = number.length, .span = 1};
    path->result->level = LEVEL_SEARCH;
    if (!LIST_PUSH(&path->deducer->steps, step))
        budget_fail(path->deducer->budget);
    advance(path);
}

static void find_path(Path *path, Search *search, uint8_t *found) {
    dpz_result *result = path->result;
    Deducer *deducer = path->deducer;
    deducer->keeps_steps = true;
    deducer->solution = found;
    facts_start(&path->reached, deducer->paper.puzzle);
    deduce_further(path);
    int count = deducer->facts.contradiction ? 0 : search_first(search, 0, 2, found);
    result->verdict = verdict_for((uint64_t)count, search_finished(search));
    shorten_and_advance(path, result->verdict == DPZ_UNIQUE || result->verdict == DPZ_NONE);
    if (result->verdict == DPZ_NONE && !path->reached.contradiction)
        add_search(path, (Number){0});
    while (result->verdict == DPZ_UNIQUE && !is_solved(&path->reached) && !result->budget.spent) {
        add_search(path, number_to_search_for(&path->reached));
        deduce_further(path);
        shorten_and_advance(path, true);
    }
}

char *fill_of(const Facts *facts, dpz_result *result) {
    char *fill = result_take(result, (size_t)result->cell_count + 1);
    for (int cell = 0; fill && cell < result->cell_count; cell++)
        fill[cell] = (char)(is_single(facts->digits[cell])
                                ? digit_character(least_digit(facts->digits[cell]))
                                : ' ');
    return fill;
}

static void report_outcome(const Path *path, const uint8_t *found) {
    dpz_result *result = path->result;
    if (result->verdict == DPZ_NONE)
        advise_on_no_solution(path->deducer->paper.puzzle, result);
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, found);
    for (int cell = 0; cell < result->cell_count && !is_at_end(&path->reached); cell++)
        if (!is_single(path->reached.digits[cell]))
            result_mark(result, cell);
    result->pattern = result->marks ? fill_of(&path->reached, result) : NULL;
    result->complete = !result->budget.spent;
}

void find_story(Story *story, const Puzzle *puzzle, dpz_result *result) {
    Path path = {&story->deducer, .result = result};
    Paper *paper = &story->deducer.paper;
    Search *search = search_new(puzzle, &result->budget);
    uint8_t *found = result_take(result, 2 * (size_t)puzzle->cell_count);
    if (deducer_open(path.deducer, puzzle, &result->budget))
        path.reached = facts_new(paper, &paper->arena);
    if (paper->arena.failed)
        budget_fail(&result->budget);
    if (!result->budget.failed)
        find_path(&path, search, found);
    if (!result->budget.failed) {
        tell_story(story, result, result->verdict == DPZ_UNIQUE || result->verdict == DPZ_NONE);
        report_outcome(&path, found);
    }
    search_free(search);
}

void story_free(Story *story) {
    free(story->steps.items);
    deducer_close(&story->deducer);
}

int count_main_steps(const Puzzle *puzzle, Budget *budget) {
    dpz_result *result = result_new(NULL, NULL);
    if (!result)
        return budget_fail(budget);
    Story story = {0};
    result->budget = *budget;
    result->cell_count = puzzle->cell_count;
    find_story(&story, puzzle, result);
    *budget = result->budget;
    int count = 0;
    for (int i = 0; i < story.steps.count; i++)
        count += !story.steps.items[i].step.depth;
    story_free(&story);
    dpz_result_free(result);
    return count;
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
    Value sentences[] = {
        PHRASE(endings[result->complete ? result->verdict : DPZ_UNKNOWN], as_number(result->level)),
        {.kind = VALUE_END},
        {.kind = VALUE_END}};
    if (result->marks)
        sentences[1] = (Value){VALUE_PHRASE, .message = MSG_CELLS_STAY_OPEN};
    return in_words(sentences, result);
}

static void explain(const Puzzle *puzzle, const dpz_options *options, dpz_result *result) {
    (void)options;
    Story story = {0};
    find_story(&story, puzzle, result);
    for (int i = 0; i < story.steps.count && !result->budget.failed; i++) {
        dpz_step step = story.steps.items[i].step;
        step.text = in_words(story.steps.items[i].sentences.items, result);
        if (!LIST_PUSH(&result->steps, step))
            budget_fail(&result->budget);
    }
    result->conclusion = conclusion_of(result);
    story_free(&story);
}

dpz_status dpz_explain(const dpz_puzzle *puzzle, const dpz_options *options, dpz_result **result,
                       dpz_error *error) {
    return run_task(TASK_EXPLAIN, explain, puzzle, options, result, error);
}

const char *dpz_result_conclusion(const dpz_result *result) {
    return result->conclusion;
}
