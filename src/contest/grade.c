/* Says which rule a wrong contest answer breaks. */
#include "base/utf8.h"
#include "contest/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_QUOTED_BYTES = 60 };

/* Finds up to two solutions, and writes them as equations. */
static int first_solutions(const ContestTables *tables, dpz_case pattern, char found[2][64]) {
    const ShapeTable *shape = &tables->shapes[shape_of(pattern)];
    int count = 0;
    for (uint32_t i = 0; i < shape->equation_count && count < 2; i++) {
        dpz_case equation = tables->equations[shape->first_equation + i];
        if (slots_that_differ(equation, pattern) & shown_slots(pattern))
            continue;
        char text[DPZ_CASE_ROOM], a[3], b[3], c[5];
        sscanf(contest_text(equation, text), "%2s %2s %4s", a, b, c);
        snprintf(found[count++], sizeof *found, "%s x %s = %s", a, b, c);
    }
    return count;
}

/* The pattern after the colon, or DPZ_NO_CASE. */
static dpz_case pattern_in(const char *line) {
    const char *colon = strchr(line, ':');
    const char *why = NULL;
    dpz_case pattern = DPZ_NO_CASE;
    contest_parse_line(colon ? colon + 1 : line, line + strlen(line), false, &pattern, &why);
    return pattern;
}

static void name_broken_rule(const ContestTables *tables, dpz_case input, dpz_case given,
                             dpz_case right, char *why, size_t size) {
    char text[DPZ_CASE_ROOM], found[2][64];
    int solutions = first_solutions(tables, given, found);
    int changes = slot_count(slots_that_differ(given, input));
    int needed = slot_count(slots_that_differ(right, input));
    contest_text(given, text);
    if (solutions == 0)
        snprintf(why, size, "no solution: no product fits '%s' (no number starts with 0)", text);
    else if (solutions == 2)
        snprintf(why, size, "two solutions: %s and %s both fit '%s'", found[0], found[1], text);
    else if (changes > needed)
        snprintf(why, size, "more changes than needed: '%s' makes %d, and %d will do", text,
                 changes, needed);
    else
        snprintf(why, size,
                 "not the first: '%s' has one solution and the fewest changes (%d), but another "
                 "such pattern comes before it ('*' sorts before '0')",
                 text, changes);
}

bool dpz_contest_grade(const dpz_contest *contest, dpz_case input, uint64_t number,
                       const char *line, char *why, size_t why_size) {
    dpz_case right = input;
    dpz_contest_solve(contest, &right, 1);
    char wanted[DPZ_CASE_ROOM], rule[256];
    wanted[dpz_contest_write(&right, 1, number, wanted) - 1] = 0;
    if (!strcmp(line, wanted))
        return true;

    dpz_case given = pattern_in(line);
    int shown = whole_characters(line, MOST_QUOTED_BYTES);
    if (given == DPZ_NO_CASE)
        snprintf(rule, sizeof rule,
                 "wrong format or lengths: '%.*s' is no pattern 'a b c' that "
                 "a product could have",
                 shown, line);
    else if (shape_of(given) != shape_of(input))
        snprintf(rule, sizeof rule,
                 "wrong lengths: each number of '%.*s' must be as long as in "
                 "the input",
                 shown, line);
    else if (given == right)
        snprintf(rule, sizeof rule,
                 "wrong format: the pattern in '%.*s' is right, but the "
                 "heading, case number or spacing is not",
                 shown, line);
    else
        name_broken_rule(contest->tables, input, given, right, rule, sizeof rule);
    snprintf(why, why_size, "%s; expected '%s'", rule, wanted);
    return false;
}
