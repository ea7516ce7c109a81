/* Why a puzzle has no solution, and what it would have under a near reading. */
#include "tasks/solve/advice.h"
#include "puzzle/builder.h"
#include "search/search.h"
#include "syntax/printer.h"
#include "syntax/variant.h"
#include "tasks/figure/figure.h"

#include <stdlib.h>

enum { ADVICE_STEPS = 1 << 22 }; /* a tenth of a second for each reading */

typedef struct {
    int letters, cards;
    bool divides, has_odd_power, lone_unknown, longer_unknown, unknown_in_front, zero_in_front,
        large_remainder;
} Survey;

/* As far as the shown digits tell. */
static bool has_large_remainder(const Puzzle *puzzle, const Equation *equation) {
    Number rest = equation->remainder, divisor = equation->a;
    if (!rest.length || rest.length != divisor.length)
        return rest.length > divisor.length;
    for (int i = 0; i < rest.length; i++) {
        Cell left = puzzle->cells[rest.first + i], right = puzzle->cells[divisor.first + i];
        if (!shows_digit(left) || !shows_digit(right))
            return false;
        if (left.digit != right.digit)
            return left.digit > right.digit;
    }
    return true;
}

static Survey survey(const Puzzle *puzzle) {
    Survey found = {.letters = count_letters(puzzle)};
    for (int i = 0; i < puzzle->number_count; i++) {
        Number number = puzzle->numbers[i];
        found.zero_in_front |= number.length > 1 && starts_with_typed_zero(puzzle, number);
        found.unknown_in_front |= number.length > 1 && !is_box(puzzle, number) &&
                                  !shows_digit(puzzle->cells[number.first]);
        for (int cell = number.first; cell < number.first + number.length; cell++)
            if (!shows_digit(puzzle->cells[cell]))
                *(number.length == 1 || is_box(puzzle, number) ? &found.lone_unknown
                                                               : &found.longer_unknown) = true;
    }
    for (int i = 0; i < puzzle->equation_count; i++) {
        Number cells = puzzle->equations[i].cells;
        for (int cell = cells.first; cell < cells.first + cells.length; cell++)
            found.cards += takes_a_card(puzzle, &puzzle->equations[i], cell);
        found.divides |= equation_has(&puzzle->equations[i], SIGN_DIVIDE);
        found.has_odd_power |= has_odd_power(puzzle, puzzle->equations[i].root);
        found.large_remainder |= has_large_remainder(puzzle, &puzzle->equations[i]);
    }
    return found;
}

/* Adds the advice if the near reading has a solution, and frees that. */
static bool try_reading(Puzzle *near, Message advice, dpz_result *result, Text *note) {
    char *fill = result_take(result, (size_t)near->cell_count);
    Budget own = budget_slice(&result->budget, ADVICE_STEPS);
    Search *search = fill ? search_new(near, &own) : NULL;
    bool found = search && search_first(search, 0, 1, (uint8_t *)fill);
    if (own.limit) /* it takes nothing from the verdict */
        own = (Budget){.steps = own.steps, .failed = own.failed};
    budget_merge(&result->budget, &own);
    if (found) {
        Text line = {0};
        for (int cell = 0; cell < near->cell_count; cell++)
            fill[cell] = character_in(near->cells[cell], fill[cell]);
        print_equations(near->equations, near->equation_count,
                        plain_printer(&(Filling){near, fill}, &line));
        write_sentence(note, result->locale, PHRASE(advice, as_text(text_string(&line))));
        note->failed |= line.failed;
        free(line.bytes.items);
    }
    search_free(search);
    dpz_puzzle_free(near);
    return found;
}

static bool try_rule(const Puzzle *puzzle, const char *name, Message advice, dpz_result *result,
                     Text *note) {
    Rules rules = puzzle->rules;
    if (rule_is_given(rule_named(name), &rules))
        return false;
    rule_give(rule_named(name), "", &rules, (Reporter){0});
    rules.whole.is_on &= !rules.any_number;
    bool failed = false;
    Puzzle *near = puzzle_copy(puzzle, NULL, &rules, &failed);
    if (!near)
        return failed && budget_fail(&result->budget);
    near->entered = puzzle->entered;
    near->entered_count = puzzle->entered_count;
    return try_reading(near, advice, result, note);
}

static void try_blanks_as_gaps(const Puzzle *puzzle, dpz_result *result, Text *note) {
    Puzzle *near = NULL;
    if (read_blanks_as_gaps(puzzle, &near) == DPZ_NO_MEMORY)
        budget_fail(&result->budget);
    if (near)
        try_reading(near, MSG_NOTE_SOLVABLE_WITH_GAPS, result, note);
}

/* The nearest comes first. Boxes have other cells than the digits that were entered. */
static void try_near_readings(const Puzzle *puzzle, Survey found, dpz_result *result, Text *note) {
    const struct {
        const char *rule;
        Message advice;
        bool may_help;
    } readings[] = {
        {"fractions", MSG_NOTE_SOLVABLE_WITH_FRACTIONS, found.divides || puzzle->gap_count},
        {"brackets", MSG_NOTE_SOLVABLE_WITH_BRACKETS, puzzle->gap_count},
        {"join", MSG_NOTE_SOLVABLE_WITH_JOIN, puzzle->gap_count && !puzzle->rules.any_order},
        {"lone-zero", MSG_NOTE_SOLVABLE_WITH_LONE_ZERO, found.lone_unknown},
        {"equal-letters", MSG_NOTE_SOLVABLE_WITH_EQUAL_LETTERS, found.letters > 1},
        {"whole", MSG_NOTE_SOLVABLE_WITH_WHOLE, found.lone_unknown && !puzzle->entered},
        {"any-number", MSG_NOTE_SOLVABLE_WITH_ANY_NUMBER,
         found.lone_unknown && !puzzle->entered && !puzzle->rules.whole.range.most},
        {"leading-zeros", MSG_NOTE_SOLVABLE_WITH_LEADING_ZEROS,
         found.unknown_in_front || found.zero_in_front}};
    for (int i = 0; i < COUNT_OF(readings) && !result->budget.spent; i++)
        if (readings[i].may_help &&
            try_rule(puzzle, readings[i].rule, readings[i].advice, result, note))
            return;
    if (!puzzle->in_columns && !puzzle->entered && !result->budget.spent)
        try_blanks_as_gaps(puzzle, result, note);
}

/* One that rules out every solution by itself, if there is one. */
static void write_certain_cause(const Puzzle *puzzle, Survey found, Locale locale, Text *note) {
    const Rules *rules = &puzzle->rules;
    if (found.letters > rules->radix && !rules->equal_letters)
        write_sentence(
            note, locale,
            PHRASE(MSG_NOTE_TOO_MANY_LETTERS, as_number(found.letters), as_number(rules->radix)));
    else if (found.large_remainder)
        write_sentence(note, locale, PHRASE(MSG_NOTE_REMAINDER_TOO_LARGE));
    else if (found.cards > rules->cards.count)
        write_sentence(
            note, locale,
            PHRASE(MSG_NOTE_TOO_FEW_CARDS, as_number(found.cards), as_number(rules->cards.count)));
    else if (found.zero_in_front && !rules->leading_zeros)
        write_sentence(note, locale, PHRASE(MSG_NOTE_ZERO_IN_FRONT));
}

void advise_on_no_solution(const Puzzle *puzzle, dpz_result *result) {
    if (puzzle->board) {
        advise_on_figure(puzzle, result);
        return;
    }
    Survey found = survey(puzzle);
    Text note = {0};
    write_certain_cause(puzzle, found, result->locale, &note);
    Span range = range_of_boxes(&puzzle->rules);
    if (found.lone_unknown && !found.longer_unknown && !puzzle->rules.any_number &&
        !note.bytes.count)
        write_sentence(
            &note, result->locale,
            PHRASE(puzzle->box_width ? MSG_NOTE_ONLY_WHOLE_TRIED : MSG_NOTE_ONLY_DIGITS_TRIED,
                   as_number(range.least), as_number(range.most)));
    int said = note.bytes.count;
    if (!puzzle->rules.any_number)
        try_near_readings(puzzle, found, result, &note);
    if (found.has_odd_power && note.bytes.count == said)
        write_sentence(&note, result->locale, PHRASE(MSG_NOTE_POWERS_MUST_BE_EXACT));
    if (note.bytes.count || note.failed)
        result->note = result_keep(result, &note);
}

/* A puzzle that shows numbers nearly as long as a box is expected to fill one. */
static bool has_open_boxes(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        for (const Number *number = equation->numbers;
             number < equation->numbers + equation->number_count; number++)
            if (!is_box(puzzle, *number) && number->length >= puzzle->box_width - 1)
                return false;
    }
    return puzzle->box_width && !puzzle->rules.whole.range.most && !puzzle->rules.any_number &&
           !puzzle->rules.tiles.count;
}

bool reaches_box_limit(const Puzzle *puzzle, const uint8_t *solution, Budget *budget) {
    bool reaches = false, is_open = has_open_boxes(puzzle);
    int half = puzzle->rules.radix / 2;
    Search *search = is_open && !solution ? search_new(puzzle, budget) : NULL;
    for (int cell = 0; is_open && cell < puzzle->cell_count && !reaches; cell++) {
        if (puzzle->cells[cell].kind != CELL_BOX || puzzle->cells[cell].digit)
            continue;
        if (search) {
            search_load(search, puzzle);
            search_restrict(search, cell, ~(only(half) - 1));
        }
        reaches = search ? search_first(search, 0, 1, NULL) : solution && solution[cell] >= half;
    }
    search_free(search);
    return reaches && !budget_give_up(budget, BOX_LIMIT);
}

bool is_exact_count(const Puzzle *puzzle, uint64_t count, Budget *budget) {
    return count < COUNT_CEILING && !(count > 1 && reaches_box_limit(puzzle, NULL, budget));
}
