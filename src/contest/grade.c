/* Says which rule a wrong contest answer breaks. */
#include "base/utf8.h"
#include "contest/grader.h"
#include "contest/solver.h"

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

typedef struct {
    Locale locale;
    const char *wanted;
    Text *why;
} Ruling;

static Message rule_against(Ruling ruling, Message rule, Value evidence) {
    write_value(ruling.why, ruling.locale,
                PHRASE(MSG_WRONG_AND_EXPECTED, PHRASE(MSG_WRONG_BECAUSE, PHRASE(rule), evidence),
                       as_text(ruling.wanted)));
    return rule;
}

static Message judge_pattern(const ContestTables *tables, dpz_case input, dpz_case given,
                             dpz_case right, Ruling ruling) {
    char text[DPZ_CASE_ROOM], found[2][64];
    int solutions = first_solutions(tables, given, found);
    Value pattern = as_text(contest_text(given, text));
    Value changes = as_number(slot_count(slots_that_differ(given, input)));
    Value needed = as_number(slot_count(slots_that_differ(right, input)));
    if (solutions == 0)
        return rule_against(ruling, MSG_WRONG_NO_SOLUTION,
                            PHRASE(MSG_EVIDENCE_NO_SOLUTION, pattern));
    if (solutions == 2)
        return rule_against(
            ruling, MSG_WRONG_TWO_SOLUTIONS,
            PHRASE(MSG_EVIDENCE_TWO_SOLUTIONS, pattern, as_text(found[0]), as_text(found[1])));
    if (changes.number > needed.number)
        return rule_against(ruling, MSG_WRONG_CHANGES,
                            PHRASE(MSG_EVIDENCE_CHANGES, pattern, changes, needed));
    return rule_against(ruling, MSG_WRONG_ORDER, PHRASE(MSG_EVIDENCE_ORDER, pattern, changes));
}

static Message fault_of_format(const char *line, const char *wanted) {
    bool starts_right = !strncmp(line, wanted, strlen(wanted));
    return starts_right ? MSG_EVIDENCE_SPACE_AT_END : MSG_EVIDENCE_HEADING;
}

Message judge_answer(const dpz_contest *contest, Locale locale, dpz_case input, uint64_t number,
                     const char *line, Text *why) {
    dpz_case right = input;
    dpz_contest_solve(contest, &right, 1);
    char wanted[DPZ_CASE_ROOM], start[MOST_QUOTED_BYTES + 1] = "";
    wanted[dpz_contest_write(&right, 1, number, wanted) - 1] = 0;
    if (!strcmp(line, wanted))
        return MSG_NONE;

    Ruling ruling = {locale, wanted, why};
    dpz_case given = pattern_in(line);
    memcpy(start, line, (size_t)whole_characters(line, MOST_QUOTED_BYTES));
    if (given == DPZ_NO_CASE)
        return rule_against(ruling, MSG_WRONG_PATTERN,
                            PHRASE(MSG_EVIDENCE_PATTERN, as_text(start)));
    if (shape_of(given) != shape_of(input))
        return rule_against(ruling, MSG_WRONG_LENGTHS,
                            PHRASE(MSG_EVIDENCE_LENGTHS, as_text(start)));
    if (given == right)
        return rule_against(ruling, MSG_WRONG_FORMAT,
                            PHRASE(fault_of_format(line, wanted), as_text(start)));
    return judge_pattern(contest->tables, input, given, right, ruling);
}

bool dpz_contest_grade(const dpz_contest *contest, dpz_case input, uint64_t number,
                       const char *line, char *why, size_t why_size) {
    char room[LONGEST_REASON];
    Text reason = text_within(room, sizeof room);
    if (!judge_answer(contest, (Locale){0}, input, number, line, &reason))
        return true;
    snprintf(why, why_size, "%s", text_string(&reason));
    return false;
}
