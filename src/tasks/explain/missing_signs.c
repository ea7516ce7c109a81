/* Missing signs, by working back from the target. A search finds the solution, and the steps show
 * the tries that lead to it. They do not prove that there is no other. */
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"

#include <stdlib.h>

enum { MOST_OPERANDS = 20 };

/* The row as the solution has it, with joined numbers as one. */
typedef struct {
    Story *story;
    Telling telling;
    Fraction numbers[MOST_OPERANDS], values[MOST_OPERANDS];
    Sign signs[MOST_OPERANDS]; /* before each value */
    int starts[MOST_OPERANDS]; /* the first of the numbers in each value */
    int count, number_count;
    Digits choices;
} Row;

static Fraction shown_number(const Puzzle *puzzle, const Expr *node) {
    enum { MOST_ROW_DIGITS = 9 };
    Fraction value = {0, node->kind == EXPR_NUMBER && node->cells.length <= MOST_ROW_DIGITS};
    for (int i = 0; value.bottom && i < node->cells.length; i++) {
        Cell cell = puzzle->cells[node->cells.first + i];
        value = (Fraction){10 * value.top + cell.digit, shows_digit(cell) && !cell.has_point};
    }
    return value;
}

/* False unless it is whole numbers with only missing signs between them. */
static bool read_row(Row *row, const Expr *side, const uint8_t *solution) {
    const Puzzle *puzzle = row->telling.puzzle;
    for (const Expr *child = side->first; child; child = child->next) {
        Fraction number = shown_number(puzzle, child);
        int gap = child == side->first ? GAP_PLUS : solution[child->cells.first - 1];
        if (row->number_count == MOST_OPERANDS || !number.bottom ||
            (child != side->first && child->joint != SIGN_MISSING))
            return false;
        if (gap == GAP_JOIN) {
            number = fraction_add(
                number, fraction_multiply(row->values[--row->count],
                                          (Fraction){power_of_ten(child->cells.length), 1}));
        } else {
            row->signs[row->count] = gap_signs[gap];
            row->starts[row->count] = row->number_count;
        }
        row->numbers[row->number_count++] = shown_number(puzzle, child);
        row->values[row->count++] = number;
    }
    return side->kind == EXPR_CHAIN;
}

static bool starts_term(const Row *row, int at) {
    return row->signs[at] == SIGN_PLUS || row->signs[at] == SIGN_MINUS;
}

static Fraction amount_between(const Row *row, int first, int end) {
    int start = end - 1;
    while (start > first && !starts_term(row, start))
        start--;
    Fraction term = row->values[start];
    for (int i = start + 1; i < end; i++)
        term = worked_out_with(term, row->signs[i], row->values[i]);
    return start == first
               ? term
               : worked_out_with(amount_between(row, first, start), row->signs[start], term);
}

static Value formula_between(Row *row, int first, int end) {
    Value last = amount_value(&row->telling, row->values[end - 1]);
    return end - 1 == first ? last
                            : operation(&row->telling, formula_between(row, first, end - 1),
                                        *signs[row->signs[end - 1]].plain, last);
}

static Value open_row(Row *row, int number_count) {
    Value formula = {VALUE_FORMULA, .text = " ○ "};
    for (int i = 0; i < number_count; i++)
        append(&row->telling, &formula, amount_value(&row->telling, row->numbers[i]));
    return formula;
}

static void end_step(Row *row, const char *rule, const char *fill) {
    ToldStep told = {{rule, .fill = fill}, .sentences = row->telling.sentences};
    row->telling.arena->failed |= !LIST_PUSH(&row->story->steps, told);
    row->telling.sentences = list_of(MSG_AND);
}

/* Tries `sign` and the values from `first` to `end` as the end of the row. */
static Fraction try_end(Row *row, Sign sign, int first, int end, Fraction target) {
    static const Sign inverses[] = {[SIGN_PLUS] = SIGN_MINUS,
                                    [SIGN_MINUS] = SIGN_PLUS,
                                    [SIGN_TIMES] = SIGN_DIVIDE,
                                    [SIGN_DIVIDE] = SIGN_TIMES};
    Telling *telling = &row->telling;
    Value tail = formula_between(row, first, end);
    Fraction rest = worked_out_with(target, inverses[sign], amount_between(row, first, end));
    Value working =
        operation(telling, amount_value(telling, target), *signs[inverses[sign]].plain, tail);
    SAY(telling, sign == SIGN_PLUS || sign == SIGN_MINUS ? MSG_TRY_LAST_TERM : MSG_TRY_LAST_FACTOR,
        as_text(signs[sign].typeset), tail, open_row(row, row->starts[first]),
        operation(telling, working, '=', amount_value(telling, rest)));
    return rest;
}

/* With two numbers before the last, a child sees at once that adding or taking it fails. */
static void tell_failing_ends(Row *row, Fraction target) {
    for (Gap gap = GAP_PLUS; gap <= GAP_MINUS && row->signs[2] != gap_signs[gap]; gap++) {
        bool works = !has_digit(row->choices, gap);
        FOR_EACH_DIGIT(first, row->choices) {
            Fraction start = worked_out_with(row->values[0], gap_signs[first], row->values[1]);
            works |=
                fractions_equal(target, worked_out_with(start, gap_signs[gap], row->values[2]));
        }
        if (!works) {
            try_end(row, gap_signs[gap], 2, 3, target);
            SAY(&row->telling, MSG_NO_SIGN_GIVES_IT);
        }
    }
}

static void work_back(Row *row, Fraction target, const char *fill) {
    int end = row->count;
    while (end > 2) {
        int first = end - 1;
        while (first && !starts_term(row, first))
            first--;
        if (!first && !row->values[end - 1].top)
            break;
        first = first ? first : end - 1;
        if (end == 3 && !row->telling.puzzle->rules.join)
            tell_failing_ends(row, target);
        target = try_end(row, row->signs[first], first, end, target);
        end_step(row, "work-back", NULL);
        end = first;
    }
    Value start = formula_between(row, 0, end);
    SAY(&row->telling, MSG_THAT_WORKS,
        end == 1 ? start
                 : operation(&row->telling, start, '=', amount_value(&row->telling, target)));
    end_step(row, "work-back", fill);
}

static bool is_small_row(const Row *row) {
    enum { MOST_PART = 1000000000 };
    for (int first = 0; first < row->count; first++)
        for (int end = first + 1; end <= row->count; end++) {
            Fraction part = amount_between(row, first, end);
            if (!part.bottom || part.bottom > MOST_PART || llabs(part.top) > MOST_PART)
                return false;
        }
    return true;
}

static bool tell_row(Row *row, const uint8_t *solution, const char *fill) {
    const Puzzle *puzzle = row->telling.puzzle;
    const Expr *root = puzzle->equations->root;
    if (puzzle->equation_count > 1 || !is_equality(puzzle->equations) || puzzle->rules.brackets ||
        puzzle->rules.radix != 10)
        return false;
    bool is_left = root->first->kind == EXPR_CHAIN;
    Fraction target = shown_number(puzzle, is_left ? root->last : root->first);
    if (!target.bottom || !read_row(row, is_left ? root->first : root->last, solution) ||
        !is_small_row(row))
        return false;
    work_back(row, target, fill);
    return true;
}

static void set_cells(dpz_step *last, const Puzzle *puzzle, const uint8_t *solution,
                      dpz_result *result) {
    dpz_cell_digits *cells = result_take(result, sizeof *cells * (size_t)puzzle->cell_count);
    for (int cell = 0; cells && cell < puzzle->cell_count && result->verdict == DPZ_UNIQUE; cell++)
        if (!shows_digit(puzzle->cells[cell]) && puzzle->cells[cell].kind != CELL_SEAT)
            cells[last->cell_count++] = (dpz_cell_digits){cell, only(solution[cell])};
    last->cells = cells;
}

void find_signs_story(Story *story, const Puzzle *puzzle, dpz_result *result) {
    Arena *arena = &story->deducer.paper.arena;
    Row row = {story,
               {puzzle, .arena = arena, .sentences = list_of(MSG_AND)},
               .choices = signs_of(&puzzle->rules)};
    uint8_t *solution = ARENA_ARRAY(arena, uint8_t, 2 * puzzle->cell_count);
    char *fill = result_take(result, (size_t)puzzle->cell_count + 1);
    Search *search = solution && fill ? search_new(puzzle, &result->budget) : NULL;
    int count = search ? search_first(search, 0, 2, solution) : 0;
    result->verdict = verdict_for((uint64_t)count, search && search_finished(search));
    result->complete = result->verdict != DPZ_UNKNOWN;
    for (int cell = 0; count && cell < puzzle->cell_count; cell++)
        fill[cell] = character_in(puzzle->cells[cell], solution[cell]);
    if (result->verdict == DPZ_UNIQUE)
        result_add_solution(result, solution);
    if (result->complete && (!count || !tell_row(&row, solution, fill))) {
        SAY(&row.telling, MSG_SEARCH);
        end_step(&row, "search", count ? fill : NULL);
    }
    if (count && story->steps.count)
        set_cells(&story->steps.items[story->steps.count - 1].step, puzzle, solution, result);
    if (!search || arena->failed)
        budget_fail(&result->budget);
    search_free(search);
}
