/* The steps under `any-number`, which are the inversions that solved it. */
#include "model/undo.h"
#include "syntax/printer.h"
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"

#include <string.h>

static void write_with_box(void *context, Number number, Text *text) {
    const Puzzle *puzzle = ((const Filling *)context)->puzzle;
    if (is_blank_or_empty_box(puzzle->cells[number.first]))
        text_add(text, "□");
    else
        plain_printer(context, text).write_number(context, number, text);
}

static const char *text_of_node(const Puzzle *puzzle, const Expr *node, dpz_result *result) {
    Text text = {0};
    while (node->sign == SIGN_OPEN)
        node = node->first;
    print_equations(&(Equation){.root = (Expr *)node}, 1,
                    (Printer){&text, .is_typeset = true, .write_number = write_with_box,
                              .context = &(Filling){puzzle, NULL}});
    return result_keep(result, &text);
}

static const char *text_of_amount(const Puzzle *puzzle, const Ratio *value, dpz_result *result) {
    Text text = {0};
    if (value)
        ratio_write(value, puzzle->has_decimals, &text);
    return result_keep(result, &text);
}

static const char *sentence_for(const Puzzle *puzzle, Inversion step, dpz_result *result) {
    const char *part = text_of_node(puzzle, step.node, result),
               *value = text_of_amount(puzzle, step.value, result),
               *left = step.other_side ? text_of_node(puzzle, step.other_side, result)
                                       : text_of_amount(puzzle, step.left, result),
               *right = text_of_amount(puzzle, step.right, result);
    if (result->budget.failed)
        return NULL;
    Text text = {0};
    if (step.sign == SIGN_EQUALS)
        text_format(&text, "%s × %s = %s", left, part, value);
    else if (step.sign == SIGN_ROOT)
        text_format(&text, strpbrk(value, "-/") ? "(%s) ^ %s = %s" : "%s ^ %s = %s", value, right,
                    left);
    else if (step.sign)
        text_format(&text, *right == '-' ? "%s %s (%s) = %s" : "%s %s %s = %s", left,
                    signs[step.sign].typeset, right, value);
    else
        text_format(&text, "%s = %s", left, value);
    Value worked = as_text(result_keep(result, &text));
    if (result->budget.failed)
        return NULL;
    return result_say(result, step.sign == SIGN_EQUALS ? PHRASE(MSG_UNDONE_COLLECTED, worked)
                              : step.sign == SIGN_ROOT
                                  ? PHRASE(MSG_UNDONE_ROOT, as_text(part), as_text(value), worked)
                                  : PHRASE(MSG_UNDONE_PART, as_text(part), worked));
}

/* Parentheses change nothing, and neither does a side that is only a number. */
static bool needs_telling(const Undone *undone, int index) {
    Inversion step = undone->steps.items[index];
    const Expr *side = step.other_side;
    while (side && side->sign == SIGN_NEGATIVE)
        side = side->first;
    return step.sign ||
           (side && (undone->steps.count == 1 ||
                     (side->kind != EXPR_NUMBER && !is_written_fraction(undone->puzzle, side))));
}

static void settle_box(const Puzzle *puzzle, dpz_step *step, dpz_result *result) {
    dpz_cell_digits *cells = result_take(result, sizeof *cells * (size_t)puzzle->cell_count);
    step->fill = dpz_result_solution(result, 0);
    step->cells = cells;
    for (int at = 0; cells && step->fill && at < puzzle->cell_count; at++)
        if (puzzle->cells[at].kind == CELL_BOX)
            cells[step->cell_count++] =
                (dpz_cell_digits){at, only(digit_in(puzzle->cells[at], step->fill[at]))};
}

void tell_inversions(const Puzzle *puzzle, dpz_result *result) {
    Undone undone = {puzzle, .budget = &result->budget};
    undo_equation(&undone);
    for (int i = 0; i < undone.steps.count && !result->budget.failed; i++) {
        if (!needs_telling(&undone, i))
            continue;
        dpz_step told = {"undo", .text = sentence_for(puzzle, undone.steps.items[i], result)};
        if (undone.steps.items[i].node->kind == EXPR_NUMBER &&
            undone.steps.items[i].sign != SIGN_EQUALS && result->verdict == DPZ_UNIQUE)
            settle_box(puzzle, &told, result);
        if (!LIST_PUSH(&result->steps, told))
            budget_fail(&result->budget);
    }
    undone_free(&undone);
}
