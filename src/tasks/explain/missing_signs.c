/* Missing signs, by working back from the target. A search finds the solution, and the step shows
 * the way to it. That does not prove that there is no other. */
#include "syntax/variant.h"
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"

/* Says what each part is made of, the whole last. False if one is beyond plain arithmetic. */
static bool say_parts(Telling *telling, const Expr *node) {
    if (node->kind == EXPR_NUMBER || node->sign == SIGN_OPEN || node->sign == SIGN_NEGATIVE)
        return node->kind == EXPR_NUMBER || say_parts(telling, node->first);
    if (node->kind != EXPR_CHAIN || !amount_of(telling->before, node).bottom ||
        !say_parts(telling, node->first))
        return false;
    Fraction value = in_lowest_terms(amount_of(telling->before, node->first));
    for (const Expr *child = node->first->next; child; child = child->next) {
        if (child->sign_before == SIGN_POWER || !say_parts(telling, child))
            return false;
        Fraction next = in_lowest_terms(amount_of(telling->before, child));
        Value made = operation(telling, amount_value(telling, value),
                               *signs[child->sign_before].plain, amount_value(telling, next));
        value = worked_out_with(value, child->sign_before, next);
        SAY(telling, MSG_MADE_AS, amount_value(telling, value), made);
    }
    return true;
}

/* Leaves the sentences empty if the solution cannot be told. */
static void work_back(Telling *telling, Deducer *deducer, const Puzzle *filled, Budget *budget) {
    if (!is_equality(filled->equations) || !deducer_open(deducer, filled, budget))
        return;
    facts_start(&deducer->facts, filled);
    const Expr *root = filled->equations->root;
    Telling parts = {filled, &deducer->facts, .arena = telling->arena};
    if (!say_parts(&parts, root->last) || !say_parts(&parts, root->first) || !parts.sentences.items)
        return;
    SAY(telling, MSG_WORK_BACK,
        amount_value(&parts, in_lowest_terms(amount_of(parts.before, root->last))));
    while (parts.sentences.number--)
        append(telling, &telling->sentences, parts.sentences.items[parts.sentences.number]);
}

static void set_cells(dpz_step *step, const Puzzle *puzzle, const uint8_t *solution,
                      dpz_result *result) {
    dpz_cell_digits *cells = result_take(result, sizeof *cells * (size_t)puzzle->cell_count);
    for (int cell = 0; cells && cell < puzzle->cell_count; cell++)
        if (!shows_digit(puzzle->cells[cell]) && puzzle->cells[cell].kind != CELL_PLACEMENT)
            cells[step->cell_count++] = (dpz_cell_digits){cell, only(solution[cell])};
    step->cells = cells;
}

static void tell_signs(Story *story, const Puzzle *puzzle, const uint8_t *solution,
                       dpz_result *result) {
    Telling telling = {puzzle, .arena = &story->deducer.network.arena,
                       .sentences = list_of(MSG_AND)};
    char *fill = solution ? result_take(result, (size_t)puzzle->cell_count + 1) : NULL;
    for (int cell = 0; fill && cell < puzzle->cell_count; cell++)
        fill[cell] = character_in(puzzle->cells[cell], solution[cell]);
    Puzzle *filled = NULL;
    Deducer deducer = {0};
    if (fill && puzzle->equation_count == 1 && puzzle->rules.radix == 10 &&
        make_filled_variant(puzzle, solution, fill, &filled) == DPZ_NO_MEMORY)
        budget_fail(&result->budget);
    if (filled)
        work_back(&telling, &deducer, filled, &result->budget);
    deducer_close(&deducer);
    dpz_puzzle_free(filled);
    dpz_step step = {telling.sentences.number ? "work-back" : "search", .fill = fill};
    if (!telling.sentences.number)
        SAY(&telling, MSG_SEARCH);
    if (solution && result->verdict == DPZ_UNIQUE)
        set_cells(&step, puzzle, solution, result);
    add_step(story, step, &telling);
}

void find_signs_story(Story *story, const Puzzle *puzzle, dpz_result *result) {
    uint8_t *solution = ARENA_ARRAY(&story->deducer.network.arena, uint8_t, 2 * puzzle->cell_count);
    Search *search = solution ? search_new(puzzle, &result->budget) : NULL;
    int count = search ? search_first(search, 0, 2, solution) : 0;
    result->verdict = verdict_for((uint64_t)count, search && search_finished(search));
    result->complete = result->verdict != DPZ_UNKNOWN;
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, solution);
    if (result->complete)
        tell_signs(story, puzzle, count ? solution : NULL, result);
    if (!search)
        budget_fail(&result->budget);
    search_free(search);
}
