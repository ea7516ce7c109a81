/* A few solutions are best listed, by the engine that suits the puzzle. Many need a search with a
 * goal, which passes over all that could give no new or better answer. Either way, each answer is
 * worked out exactly from a solution. */
#include "tasks/solve/answers.h"
#include "model/exact.h"
#include "syntax/variant.h"
#include "tasks/solve/advice.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 20000 }; /* some milliseconds */
enum { MOST_SPOKEN = 20, MOST_COUNTED = 100000 };

typedef const Ratio *Answer;

typedef struct {
    const Puzzle *puzzle;
    Puzzle asked; /* with its question */
    Inquiry inquiry;
    dpz_result *result;
    int direction;
    Arena arena;
    Formula question;
    Exact *exact;
    Puzzle *variant;    /* that those two are of, if the question has missing signs */
    uint8_t *digits;    /* of the solution in hand, and then of the question */
    int *sources;       /* by cell of the question: the cell whose digit it has */
    uint8_t *witness;   /* a solution with the best answer */
    LIST(Answer) found; /* rising; with a direction, only the best */
    Range best;         /* times the direction */
    bool wants_ties;    /* the best is known, and its solutions go to the visitor */
    bool has_more;      /* than the inquiry wants */
    bool lacks_value;   /* in some solution */
    bool is_plain;      /* a listing is known to be quick */
    uint64_t left_to_list;
    int64_t least_count; /* of a count that did not finish */
} Answers;

int direction_of(const Puzzle *puzzle) {
    Sign sign = puzzle->question ? puzzle->question->root->sign : SIGN_NONE;
    return (sign == SIGN_LARGEST) - (sign == SIGN_SMALLEST);
}

static bool asks(const Answers *answers, Sign sign) {
    return answers->puzzle->question->root->sign == sign;
}

static bool lower_asked(Answers *answers, const Puzzle *asked, Arena *arena) {
    answers->question = lower_with_question(asked, asked->question, arena);
    answers->exact = arena->failed ? NULL : exact_new(&answers->question, arena);
    return !arena->failed || budget_fail(&answers->result->budget);
}

static bool start(Answers *answers) {
    const Puzzle *puzzle = answers->puzzle, *asked = &answers->asked;
    Arena *arena = &answers->arena;
    answers->digits = ARENA_ARRAY(arena, uint8_t, asked->cell_count);
    answers->witness = ARENA_ARRAY(arena, uint8_t, asked->cell_count);
    answers->sources = ARENA_ARRAY(arena, int, asked->cell_count);
    for (int at = puzzle->cell_count; at < asked->cell_count && !arena->failed; at++) {
        Cell cell = asked->cells[at];
        answers->digits[at] = cell.digit;
        answers->sources[at] = shows_digit(cell) ? at
                                                 : cell_of_symbol(puzzle, cell.symbol) +
                                                       (cell.kind == CELL_BOX ? cell.digit : 0);
    }
    if (arena->failed)
        return budget_fail(&answers->result->budget);
    return equation_has(asked->question, SIGN_MISSING) || lower_asked(answers, asked, arena);
}

/* A question with missing signs is another for each solution. */
static bool lower_variant(Answers *answers, const uint8_t *solution) {
    enum { STEPS_A_VARIANT = 100 };
    const Puzzle *puzzle = answers->puzzle;
    dpz_puzzle_free(answers->variant);
    if (make_variant(puzzle, puzzle->equations, puzzle->equation_count, solution,
                     &answers->variant) != DPZ_OK)
        return budget_fail(&answers->result->budget);
    for (int cell = 0, own = 0; cell < puzzle->cell_count; cell++)
        if (!is_about_signs(puzzle->cells[cell]))
            answers->digits[own++] = solution[cell];
    answers->result->budget.steps += STEPS_A_VARIANT;
    Puzzle asked = with_question(answers->variant);
    return lower_asked(answers, &asked, &answers->variant->arena);
}

/* False if the question has no value in this solution, or one that is too large. */
static bool evaluate(Answers *answers, const uint8_t *solution, Ratio *answer) {
    Budget *budget = &answers->result->budget;
    memcpy(answers->digits, solution, (size_t)answers->puzzle->cell_count);
    for (int at = answers->puzzle->cell_count; at < answers->asked.cell_count; at++)
        answers->digits[at] = answers->digits[answers->sources[at]];
    if (equation_has(answers->asked.question, SIGN_MISSING) && !lower_variant(answers, solution))
        return false;
    budget->steps += exact_cost(answers->exact);
    Truth truth = exact_truth(answers->exact, answers->digits);
    answers->lacks_value |= truth == TRUTH_FALSE;
    if (truth == TRUTH_FALSE)
        return false;
    if (truth == TRUTH_TRUE)
        *answer = exact_answer(answers->exact);
    return (truth == TRUTH_TRUE && ratio_fits(answer)) || budget_give_up(budget, SIZE_LIMIT);
}

/* Where it belongs among those that are found, or NONE if it would add nothing. */
static int place_for(const Answers *answers, const Ratio *answer) {
    int low = 0, high = answers->found.count;
    if (answers->direction && high)
        return answers->direction * ratio_compare(answer, *answers->found.items) >=
                       !answers->wants_ties
                   ? 0
                   : NONE;
    while (low < high) {
        int middle = (low + high) / 2, order = ratio_compare(answer, answers->found.items[middle]);
        if (!order)
            return NONE;
        *(order < 0 ? &high : &low) = middle + (order > 0);
    }
    return low;
}

static Range directed_range(const Answers *answers, Range numerator, Range denominator) {
    Range range = range_of_ratio(numerator, denominator);
    return answers->direction > 0 ? range : (Range){-range.most, -range.least};
}

static void keep_as_best(Answers *answers, const Ratio *answer, const uint8_t *solution) {
    Range numerator = range_of_integer(&answer->numerator),
          denominator = range_of_integer(&answer->denominator);
    answers->best = directed_range(answers, numerator, denominator);
    answers->found.count = 0;
    memcpy(answers->witness, solution, (size_t)answers->puzzle->cell_count);
}

/* False when no more are wanted. */
static bool keep(Answers *answers, const Ratio *answer, const uint8_t *solution) {
    int place = place_for(answers, answer);
    if (place == NONE)
        return true;
    if (answers->direction)
        keep_as_best(answers, answer, solution);
    if ((answers->has_more = answers->found.count == answers->inquiry.most))
        return false;
    Answer kept = ratio_keep(answer, &answers->arena);
    if (!kept || !LIST_RESERVE(&answers->found, 1))
        return budget_fail(&answers->result->budget);
    Answer *at = answers->found.items + place;
    memmove(at + 1, at, sizeof(Answer) * (size_t)(answers->found.count++ - place));
    *at = kept;
    return true;
}

static bool take_solution(void *context, const uint8_t *solution) {
    Answers *answers = context;
    Ratio answer;
    if (!answers->left_to_list--)
        return false;
    if (!evaluate(answers, solution, &answer))
        return !answers->result->budget.limit && !answers->result->budget.failed;
    if (!answers->wants_ties)
        return keep(answers, &answer, solution);
    return place_for(answers, &answer) == NONE ||
           answers->inquiry.visit(answers->inquiry.context, solution);
}

static double worth(void *context, Range numerator, Range denominator) {
    const Answers *answers = context;
    if (is_exact(numerator) && is_exact(denominator) && denominator.least) {
        Limb rooms[2][LIMBS_OF_64_BITS];
        Ratio answer = {integer_of((int64_t)numerator.least, rooms[0]),
                        integer_of((int64_t)denominator.least, rooms[1])};
        if (place_for(answers, &answer) == NONE)
            return NO_WORTH;
    }
    if (!answers->direction)
        return 0;
    double most = directed_range(answers, numerator, denominator).most;
    bool falls_short =
        answers->wants_ties ? most < answers->best.least : most <= answers->best.least;
    return answers->found.count && falls_short ? NO_WORTH : most;
}

static bool take_listed_solutions(Answers *answers) {
    uint8_t *solution = ARENA_ARRAY(&answers->arena, uint8_t, answers->puzzle->cell_count);
    const char *fill = NULL;
    if (!solution)
        return budget_fail(&answers->result->budget);
    answers->left_to_list = UINT64_MAX;
    for (size_t i = 0; (fill = dpz_result_solution(answers->result, i)); i++) {
        for (int cell = 0; fill[cell]; cell++)
            solution[cell] = (uint8_t)digit_in(answers->puzzle->cells[cell], fill[cell]);
        if (!take_solution(answers, solution))
            return false;
    }
    return true;
}

static bool reads_only_blanks(const Answers *answers) {
    bool only_blanks =
        !equation_has(answers->asked.question, SIGN_NUMBER) && !asks_for_own_cells(answers->puzzle);
    for (int at = answers->puzzle->cell_count; at < answers->asked.cell_count; at++)
        only_blanks &= shows_digit(answers->asked.cells[at]);
    return only_blanks;
}

/* Runs a search and frees it. False if it did not finish. */
static bool run(Answers *answers, Search *search, uint64_t most_solutions) {
    if (!search)
        return false;
    answers->left_to_list = most_solutions;
    search_run(search, 0, take_solution, answers);
    bool finished = search_finished(search);
    search_free(search);
    return finished;
}

static bool list(Answers *answers, uint64_t most_solutions) {
    Search *search = search_new(answers->puzzle, &answers->result->budget);
    if (search)
        search_merge_equal_totals(search, reads_only_blanks(answers) && !answers->wants_ties);
    return run(answers, search, most_solutions);
}

static bool may_lack_value(const Puzzle *puzzle, const Expr *node, bool needs_whole) {
    bool is_known = node->kind == EXPR_NUMBER && !node->sign;
    for (int at = node->cells.first; at <= cell_at(node->cells, 0); at++)
        is_known &= shows_digit(puzzle->cells[at]);
    bool is_above_zero = node->kind == EXPR_NUMBER && is_box(puzzle, node->cells) &&
                         !puzzle->board && range_of_boxes(&puzzle->rules).least > 0;
    bool found =
        node->sign == SIGN_FACTORIAL || (node->sign_before == SIGN_MODULO && !is_known) ||
        (node->sign_before == SIGN_DIVIDE && (needs_whole || !(is_known || is_above_zero)));
    for (const Expr *child = node->first; child && !found; child = child->next)
        found = may_lack_value(puzzle, child, needs_whole);
    return found;
}

/* A goal passes over the solutions in which the question has no value. The user must hear of those
 * if they may hide an answer, or if all solutions should have the same one. */
static bool needs_every_solution(const Answers *answers) {
    const Puzzle *puzzle = answers->puzzle;
    const Equation *question = puzzle->question;
    bool needs_whole =
        question->signs & (SIGN_BIT(SIGN_MODULO) | SIGN_BIT(SIGN_DIGITS) | SIGN_BIT(SIGN_POWER));
    return has_odd_power(puzzle, question->root) ||
           (asks(answers, SIGN_FIND) && may_lack_value(puzzle, question->root, needs_whole));
}

static bool go_through_solutions(Answers *answers, bool tries_listing) {
    const Puzzle *puzzle = answers->puzzle;
    Budget *budget = &answers->result->budget;
    if (answers->is_plain || puzzle->rules.brackets || puzzle->rules.any_number ||
        needs_every_solution(answers))
        return list(answers, UINT64_MAX);
    if (tries_listing && list(answers, MOST_LISTED)) {
        answers->is_plain = !reads_only_blanks(answers);
        return true;
    }
    Goal goal = {worth, answers, .has_ranks = answers->direction};
    return !budget->spent && !answers->has_more &&
           run(answers, search_new_for_goal(&answers->asked, budget, &goal), UINT64_MAX);
}

static const char *text_of(const Answers *answers, int index, bool as_decimal) {
    Text text = {0};
    ratio_write(answers->found.items[index], as_decimal, &text);
    return result_keep(answers->result, &text);
}

static Message message_for(const Answers *answers) {
    bool is_proven = answers->result->answers_complete;
    if (answers->least_count)
        return MSG_AT_LEAST_SO_FAR;
    if (!answers->found.count)
        return is_proven ? MSG_NO_ANSWER : MSG_NO_ANSWER_YET;
    if (answers->direction > 0)
        return is_proven ? MSG_LARGEST_ANSWER : MSG_LARGEST_SO_FAR;
    if (answers->direction < 0)
        return is_proven ? MSG_SMALLEST_ANSWER : MSG_SMALLEST_SO_FAR;
    if (answers->has_more || answers->found.count > MOST_SPOKEN)
        return is_proven ? MSG_MANY_ANSWERS : MSG_MORE_ANSWERS;
    return !is_proven                 ? MSG_ANSWERS_SO_FAR
           : answers->found.count > 1 ? MSG_SEVERAL_ANSWERS
                                      : MSG_ONE_ANSWER;
}

static void report(const Answers *answers) {
    dpz_result *result = answers->result;
    int count = answers->found.count;
    Value spoken[MOST_SPOKEN + 1] = {0};
    if (!(result->answers = result_take(result, sizeof(char *) * (size_t)(count + 1))))
        return;
    for (int i = 0; i < count; i++)
        result->answers[i] = text_of(answers, i, false);
    for (int i = 0; i < smaller(count, MOST_SPOKEN); i++)
        spoken[i] = as_text(text_of(answers, i, answers->puzzle->has_decimals));
    if (result->budget.failed)
        return;
    result->answer_count = count;
    Text text = {0};
    Value values = answers->least_count ? as_number(answers->least_count)
                                        : (Value){VALUE_LIST, MSG_AND, .items = spoken};
    write_sentence(&text, result->locale, PHRASE(message_for(answers), values, as_number(count)));
    if (count && answers->puzzle->rules.radix != 10)
        write_sentence(&text, result->locale, PHRASE(MSG_ANSWERS_IN_BASE_10));
    if (answers->lacks_value && has_odd_power(answers->puzzle, answers->puzzle->question->root))
        write_sentence(&text, result->locale, PHRASE(MSG_ANSWERS_MUST_BE_EXACT));
    else if (result->lacks_answer)
        write_sentence(&text, result->locale, PHRASE(MSG_ANSWERS_LACK_VALUE));
    result->reply = result_keep(result, &text);
}

/* Cards, boxes and a question's own blanks have no quicker engine than the goal's. */
static void find_answers(Answers *answers) {
    const Puzzle *puzzle = answers->puzzle;
    dpz_result *result = answers->result;
    bool tries_listing =
        !puzzle->rules.cards.count && !puzzle->box_width && !asks_for_own_cells(puzzle);
    result->answers_complete =
        take_listed_solutions(answers) &&
        (answers->inquiry.has_solutions ||
         (!result->budget.spent && go_through_solutions(answers, tries_listing)));
    result->answers_complete &=
        !answers->lacks_value || !has_odd_power(puzzle, puzzle->question->root);
    result->lacks_answer = answers->lacks_value && asks(answers, SIGN_FIND) &&
                           !has_odd_power(puzzle, puzzle->question->root);
}

/* Puts one answer in the place of all that were found, if it is proven. */
static void settle_on(Answers *answers, const Ratio *answer) {
    answers->found.count = 0;
    answers->has_more = false;
    if (answer && answers->result->answers_complete)
        keep(answers, answer, NULL);
}

static void settle_on_count(Answers *answers, int64_t count) {
    Limb rooms[2][LIMBS_OF_64_BITS];
    answers->least_count = answers->result->answers_complete ? 0 : count;
    settle_on(answers, &(Ratio){integer_of(count, rooms[0]), integer_of(1, rooms[1])});
}

static void settle_on_total(Answers *answers) {
    const Ratio *total = answers->found.count ? *answers->found.items : NULL;
    for (int i = 1; i < answers->found.count && total; i++)
        total = ratio_work_out(total, '+', answers->found.items[i], &answers->arena);
    if (answers->arena.failed)
        budget_fail(&answers->result->budget);
    else if (answers->found.count && !total)
        answers->result->answers_complete = budget_give_up(&answers->result->budget, NUMBER_LIMIT);
    settle_on(answers, total);
}

/* A number that has all the unknowns has as many values as there are solutions. */
static bool counts_solutions(const Answers *answers) {
    const Puzzle *puzzle = answers->puzzle;
    const Expr *asked = puzzle->question->root->first;
    Number number = asked->sign == SIGN_NUMBER ? nth_number(puzzle, asked->ordinal) : asked->cells;
    bool has_all = asks(answers, SIGN_VALUES) && asked->kind == EXPR_NUMBER;
    for (int at = 0; has_all && at < puzzle->cell_count; at++) {
        has_all = shows_digit(puzzle->cells[at]);
        for (int own = number.first; own <= cell_at(number, 0); own++)
            has_all |= own == at || is_same_letter(puzzle->cells[own], puzzle->cells[at]);
    }
    return has_all || asks(answers, SIGN_SOLUTIONS);
}

static void count_all(Answers *answers) {
    Search *search = search_new(answers->puzzle, &answers->result->budget);
    uint64_t count = search ? search_run(search, 0, NULL, NULL) : 0;
    answers->result->answers_complete =
        search && search_finished(search) &&
        is_exact_count(answers->puzzle, count, &answers->result->budget);
    search_free(search);
    settle_on_count(answers, (int64_t)(count < COUNT_CEILING ? count : COUNT_CEILING - 1));
}

static void work_out_answers(Answers *answers) {
    if (counts_solutions(answers)) {
        count_all(answers);
        return;
    }
    if (asks(answers, SIGN_VALUES) || asks(answers, SIGN_TOTAL))
        answers->inquiry.most = MOST_COUNTED;
    find_answers(answers);
    if (answers->direction && answers->found.count &&
        reaches_box_limit(answers->puzzle, answers->witness, &answers->result->budget))
        answers->result->answers_complete = false;
    if (asks(answers, SIGN_VALUES))
        settle_on_count(answers, answers->found.count);
    if (asks(answers, SIGN_TOTAL))
        settle_on_total(answers);
}

/* If time is up, the one that is known must do. */
static bool visit_best_solutions(Answers *answers) {
    dpz_result *result = answers->result;
    bool is_done =
        answers->inquiry.has_solutions && result->count == (uint64_t)answers->found.count;
    if (is_done)
        return true;
    result->solutions.count = 0;
    result->count = 0;
    answers->wants_ties = true;
    if (!answers->found.count)
        return result->answers_complete;
    bool finished = !result->budget.spent && (go_through_solutions(answers, false));
    if (!result->count)
        answers->inquiry.visit(answers->inquiry.context, answers->witness);
    return finished;
}

bool answer_question(const Puzzle *puzzle, Inquiry inquiry, dpz_result *result) {
    Answers answers = {puzzle,
                       with_question(puzzle),
                       inquiry,
                       result,
                       .direction = direction_of(puzzle),
                       .is_plain = inquiry.has_solutions};
    bool saw_all = false;
    if (start(&answers)) {
        work_out_answers(&answers);
        report(&answers);
        saw_all = answers.direction && inquiry.visit && visit_best_solutions(&answers);
    }
    dpz_puzzle_free(answers.variant);
    free(answers.found.items);
    arena_free(&answers.arena);
    return saw_all;
}

typedef struct {
    uint8_t *digits;
    size_t size;
} Witness;

static bool keep_witness(void *context, const uint8_t *digits) {
    const Witness *witness = context;
    memcpy(witness->digits, digits, witness->size);
    return false;
}

bool has_one_answer(const Puzzle *puzzle, const char *wanted, uint8_t *solution,
                    dpz_result *result) {
    dpz_result trial = {.locale = result->locale, .budget = result->budget};
    Witness witness = {solution, (size_t)puzzle->cell_count};
    answer_question(puzzle, (Inquiry){2, .visit = keep_witness, .context = &witness}, &trial);
    if (trial.budget.limit == BOX_LIMIT) /* it is just not good, and others can be tried */
        result->budget.steps = trial.budget.steps;
    else
        result->budget = trial.budget;
    bool is_good = !trial.budget.spent && dpz_result_answer_verdict(&trial) == DPZ_UNIQUE &&
                   (!wanted || !strcmp(wanted, *trial.answers));
    if (is_good && (result->answers = result_take(result, sizeof(char *)))) {
        *result->answers = result_say(result, as_text(*trial.answers));
        result->reply = result_say(result, as_text(trial.reply));
        result->answer_count = result->answers_complete = true;
    }
    arena_free(&trial.arena);
    return is_good && !result->budget.failed;
}
