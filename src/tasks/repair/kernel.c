/* Hands a plain contest shape to the tuned kernel. */
#include "contest/case.h"
#include "model/model.h"
#include "tasks/repair/repair.h"

/* Every puzzle has a base, which is_plain_product looks at. */
static bool has_rules(const Puzzle *puzzle) {
    for (const RuleInfo *rule = rule_table; rule->name; rule++)
        if (rule->offset != offsetof(Rules, radix) && rule_is_given(rule, &puzzle->rules))
            return true;
    return false;
}

/* The puzzle as a contest case, or DPZ_NO_CASE if the contest's rules are not the same for it. */
static dpz_case as_contest_case(const Repair *repair) {
    const Puzzle *puzzle = repair->puzzle;
    if (puzzle->equation_count > 1 ||
        !has_two_numbers(puzzle->equations->root->first, SIGN_TIMES) || has_rules(puzzle) ||
        !is_plain_product(puzzle, puzzle->equations) || repair->answer || repair->size > SLOTS)
        return DPZ_NO_CASE;
    char line[16], *end = line;
    for (int i = 0; i < puzzle->number_count; i++, *end++ = ' ') {
        Number number = puzzle->numbers[i];
        for (int cell = number.first; cell < number.first + number.length; cell++) {
            if (repair->locked[cell] || is_lone_typed_zero(puzzle, number))
                return DPZ_NO_CASE;
            *end++ = "*0123456789"[repair->original[cell]];
        }
    }
    dpz_case pattern = DPZ_NO_CASE;
    contest_parse_line(line, end, false, &pattern, &(const char *){0});
    return pattern;
}

bool repair_by_kernel(Repair *repair, Search *search, Budget *budget) {
    dpz_case answer = as_contest_case(repair);
    if (answer == DPZ_NO_CASE)
        return false;
    dpz_contest *contest = dpz_contest_new();
    if (!contest)
        return budget_fail(budget);
    dpz_contest_solve(contest, &answer, 1);
    dpz_contest_free(contest);
    uint8_t pattern[SLOTS], *cell = pattern;
    for (int slot = SLOTS - 1; slot >= 0; slot--)
        if (slot_symbol(answer, slot) != ' ')
            *cell++ = slot_symbol(answer, slot) == '*' ? HIDDEN
                                                       : showing(slot_symbol(answer, slot) - '0');
    return verify_and_offer(repair, search, pattern, (uint8_t[2 * SLOTS]){0});
}
