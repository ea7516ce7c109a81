#include "api/option_table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 10000,
    MOST_PUZZLES = 100000,
    MOST_SHEETS = 1000,
    MOST_TABLE = 100,
    MOST_SIZE = 100
};

/* In the order of their names. READ only reads or draws puzzles. */
enum {
    READ = 1,
    SOLVE = 1 << 1,
    COUNT = 1 << 2,
    CHECK = 1 << 3,
    REPAIR = 1 << 4,
    MINIMIZE = 1 << 5,
    EXPLAIN = 1 << 6,
    SHEET = 1 << 7,
    GENERATE = 1 << 8,
    COMPOSE = 1 << 9,
    DISCOVER = 1 << 10,
    GRADE = 1 << 11,
    READERS = GENERATE - 1,
    LISTS = GENERATE | COMPOSE | DISCOVER,
    ALL = READERS | LISTS | GRADE
};

static const char *const task_names[] = {"read",     "solve",    "count",    "check",
                                         "repair",   "minimize", "explain",  "sheet",
                                         "generate", "compose",  "discover", "grade"};

#define FIELD(kind, field) .type = TAKES_##kind, .offset = offsetof(dpz_options, field)
#define WITHIN(from, to) .least = (from), .most = (to)

static const OptionInfo option_table[] = {
    {"task", ALL, "TASK", NULL, FIELD(TASK, task)},
    {"lang", ALL, "LANGUAGE", NULL, FIELD(LANGUAGE, locale)},
    {"option-names", ALL, "STYLE", NULL, FIELD(CHOICE, locale.naming),
     .choices = {"flags", "labels", "python", "javascript"}},
    {"budget", ALL, "STEPS", NULL, FIELD(NUMBER, most_steps), WITHIN(1, UINT64_MAX)},

    {"limit", SOLVE | REPAIR, "N", "list at most N (default: 20 solutions, or one repair)",
     FIELD(NUMBER, limit), WITHIN(1, UINT64_MAX)},
    {"all", SOLVE | REPAIR, NULL, "list all solutions, or all the best repairs", FIELD(FLAG, all)},
    {"entered", SOLVE | COUNT | EXPLAIN, "FILL", NULL, FIELD(TEXT, entered), .may_be_empty = true},
    {"reveal-only", REPAIR, NULL, "only fill blanks", FIELD(FLAG, reveal_only)},
    {"hints", REPAIR, NULL, "change no cell, but give the values of the fewest letters",
     FIELD(FLAG, hints)},
    {"answer", REPAIR, "EQUATION", "make this the one solution", FIELD(TEXT, answer)},
    {"lock", REPAIR | MINIMIZE, "N,...", "leave the Nth numbers, counted from 1, as they are",
     FIELD(NUMBERS, locks), WITHIN(1, MOST_NUMBERS), .separator = ","},

    {"kind", GENERATE | DISCOVER, "KIND", NULL, FIELD(TEXT, kind)},
    {"count", LISTS, "N", NULL, FIELD(NUMBER, count), WITHIN(1, MOST_PUZZLES)},
    {"seed", GENERATE, "S", NULL, FIELD(NUMBER, seed), WITHIN(0, UINT64_MAX)},
    {"curriculum", GENERATE, "COUNTRY", "england, us, japan or china; it goes with --year",
     FIELD(CHOICE, curriculum), .choices = {NULL, CURRICULUM_NAMES}},
    {"year", GENERATE, "N", "the school year, from 1 to 6; picks whatever else is not given",
     FIELD(NUMBER, year), WITHIN(1, MOST_YEAR)},
    {"age", GENERATE, "N", "from 6 to 13; likewise, but by no curriculum", FIELD(NUMBER, age),
     WITHIN(LEAST_AGE, MOST_AGE)},
    {"table", GENERATE, "N", "a times table and its divisions, or a range such as 6-8",
     FIELD(SPAN, table), WITHIN(2, MOST_TABLE)},
    {"sheets", GENERATE, "N", "so many sheets of --count puzzles, alike in difficulty",
     FIELD(NUMBER, sheets), WITHIN(1, MOST_SHEETS)},
    {"digits", GENERATE | DISCOVER, "A,B",
     "the lengths of the first two numbers, or of all addends", FIELD(NUMBERS, digits),
     WITHIN(1, MOST_DIGITS)},
    {"max", GENERATE, "N", "no number of the solution is above N", FIELD(NUMBER, max),
     WITHIN(1, MOST_WHOLE)},
    {"size", GENERATE, "N", "a figure's equations, rows, corners or side", FIELD(NUMBER, size),
     WITHIN(2, MOST_SIZE)},
    {"level", LISTS, "L", "from 1 (plain arithmetic) to 5 (search), or a range such as 1-3",
     FIELD(SPAN, levels), WITHIN(1, 5)},
    {"blanks", GENERATE, "N", "so many blanks, a range such as 1-3, or all", FIELD(SPAN, blanks),
     WITHIN(1, MOST_CELLS), .choices = {"all"}},
    {"carries", GENERATE, "WHICH", "none, some (at least one carry or borrow) or any",
     FIELD(CHOICE, carries), .choices = {NULL, "none", "some", "any"}},
    {"remainder", GENERATE, NULL, "divisions leave a remainder", FIELD(FLAG, remainder)},
    {"decimals", GENERATE, "A,B", "how many of each number's digits follow its point",
     FIELD(NUMBERS, decimals), WITHIN(0, MOST_DIGITS - 1)},
    {"like", GENERATE, "PATTERN", "keep this layout and its shown digits", FIELD(TEXT, like)},

    {"terms", COMPOSE, "N", "so many addends (default: 2), or a range such as 2-4",
     FIELD(SPAN, terms), WITHIN(2, MOST_WORDS_ADDED)},
    {"total", COMPOSE, "WORD", "only sums with this total", FIELD(TEXT, total)},
    {"repeat", COMPOSE, NULL, "a word may be added more than once", FIELD(FLAG, repeat)},
    {"clues", DISCOVER, "N", "exactly N digits are shown, and each is needed", FIELD(NUMBER, clues),
     WITHIN(0, MOST_CLUES)},
    {"only", DISCOVER, "D", "every digit D is shown, and no other", FIELD(NUMBER, only),
     WITHIN(0, 9)},
    {"theme", DISCOVER, "DIGITS", "the shown digits spell this, as in 2027", FIELD(TEXT, theme)},

    {"format", SHEET, "FORMAT", "html (the default), latex or svg", FIELD(CHOICE, format),
     .choices = {"html", "latex", "svg"}},
    {"title", SHEET, "TEXT", "the heading of the sheet", FIELD(TEXT, title), .may_be_empty = true},
    {"instructions", SHEET, "TEXT", "your own words at the top", FIELD(TEXT, instructions),
     .may_be_empty = true},
    {"no-name", SHEET, NULL, "no lines for a name and a date", FIELD(FLAG, has_no_name)},
    {"steps", SHEET, NULL, "add worked steps to the answer key", FIELD(FLAG, worked)},
    {"part", SHEET, "PART", "puzzles, key or both (default: both; for svg, puzzles)",
     FIELD(CHOICE, parts), .choices = {NULL, "puzzles", "key", "both"}},
    {"columns", SHEET, "N", "so many puzzles side by side, from 1 to 8", FIELD(NUMBER, columns),
     WITHIN(1, MOST_ACROSS)},
    {"zeros", SHEET, NULL,
     "write placeholder zeros in long multiplication (default: by the country)",
     FIELD(CHOICE, zeros), .choices = {NULL, "on", "off"}},
    {"no-zeros", SHEET, NULL, "write none", FIELD(CHOICE, zeros), .choices = {NULL, "off", "on"}},
    {"layout", SHEET, "LAYOUT", "line, columns or auto (the default: number facts on a line)",
     FIELD(CHOICE, layout), .choices = {"auto", "line", "columns"}},
    {"paper", SHEET, "SIZE", "a4 or letter (default: by the country, or a4 for latex)",
     FIELD(CHOICE, paper), .choices = {NULL, "a4", "letter"}},

    {"find", READERS, "QUESTION",
     "ask for a value, as in 'A + B', 'largest ABC', 'blanks' or 'count'",
     FIELD(QUESTION, question), .may_be_empty = true},
    {"largest", READERS, "N", "short for --find 'largest number(N)'", FIELD(QUESTION, question),
     WITHIN(1, MOST_NUMBERS)},
    {"smallest", READERS, "N", "short for --find 'smallest number(N)'", FIELD(QUESTION, question),
     WITHIN(1, MOST_NUMBERS)},
    {"skip-text", READERS, NULL, "leave out words that are not understood, with a note",
     FIELD(FLAG, skips_text)},
    {"blank", READERS, "CHAR", "read CHAR as a blank too", FIELD(TEXT, blank_marks),
     .separator = ""},
    {"class", READERS, "S=DIGITS", "each S is a blank with one of DIGITS, 'odd' or 'even'",
     FIELD(TEXT, classes), .separator = ","},
};

const OptionInfo *option_named(const char *name) {
    for (int i = 0; i < COUNT_OF(option_table); i++)
        if (!strcmp(option_table[i].name, name))
            return &option_table[i];
    return NULL;
}

unsigned task_named(const char *name) {
    for (int i = 0; i < COUNT_OF(task_names); i++)
        if (!strcmp(task_names[i], name))
            return 1U << i;
    return 0;
}

const char *name_of_task(unsigned task) {
    return task_names[__builtin_ctz(task)];
}

unsigned tasks_taking(const RuleInfo *rule) {
    return READERS | (strcmp(rule->name, "signs") ? 0 : GENERATE) |
           (strcmp(rule->name, "base") ? 0 : COMPOSE);
}

bool dpz_option_at(size_t index, const char *task, const char **name, const char **value,
                   const char **help) {
    unsigned wanted = task_named(task);
    for (const OptionInfo *option = option_table; option < option_table + COUNT_OF(option_table);
         option++) {
        *name = option->name;
        *value = option->value;
        *help = option->help;
        if (option->tasks & wanted && !index--)
            return true;
    }
    for (int i = 0; dpz_rule_at((size_t)i, NULL, name, value, help); i++)
        if (tasks_taking(&rule_table[i]) & wanted && !index--)
            return true;
    return false;
}

bool dpz_rule_at(size_t index, const dpz_options *options, const char **name, const char **value,
                 const char **help) {
    const RuleInfo *rule = rule_table;
    while (rule->name && index--)
        rule++;
    *name = rule->name;
    *value = rule->value;
    *help = words_for(options_or_defaults(options)->locale, rule->help);
    return rule->name != NULL;
}

static void write_setting(const OptionInfo *option, const void *field, Text *text) {
    const Span *span = field;
    const Numbers *numbers = field;
    if (option->type == TAKES_CHOICE && *(const int *)field)
        text_add(text, option->choices[*(const int *)field]);
    if (option->type == TAKES_NUMBER && (*(const uint64_t *)field || !option->least))
        text_format(text, "%" PRIu64, *(const uint64_t *)field);
    if (option->type == TAKES_SPAN && (uint64_t)span->most > option->most)
        text_add(text, *option->choices);
    else if (option->type == TAKES_SPAN && span->most)
        text_format(text, span->least < span->most ? "%d-%d" : "%d", span->least, span->most);
    for (int i = 0; option->type == TAKES_NUMBERS && i < numbers->count; i++)
        text_format(text, i ? ",%d" : "%d", numbers->items[i]);
}

void write_request(const dpz_options *options, const Puzzle *pattern, Text *text) {
    char room[2 * MOST_DIGITS];
    text_add(text, REQUEST_COMMENT);
    text_repeat(text, " ", options->kind.bytes.count > 0);
    for (const char *kind = text_string(&options->kind); *kind; kind++)
        text_add_char(text, (char)(*kind == ' ' ? ',' : *kind));
    for (const OptionInfo *option = option_table; option < option_table + COUNT_OF(option_table);
         option++) {
        const char *field = (const char *)options + option->offset;
        Text value = text_within(room, sizeof room);
        if (!(option->tasks & GENERATE) || option->tasks == ALL)
            continue;
        write_setting(option, field, &value);
        if (value.bytes.count || (option->type == TAKES_FLAG && *field))
            text_format(text, " --%s%s%s", option->name, value.bytes.count ? " " : "",
                        text_string(&value));
    }
    text_add(text, options->rules.signs ? " --signs=" : "");
    FOR_EACH_DIGIT(gap, options->rules.signs) {
        text_add_char(text, GAP_CHARACTERS[gap]);
    }
    char *line = pattern ? dpz_draw(pattern, NULL, NULL, DPZ_AS_LINE | DPZ_WITH_RULES) : NULL;
    if (line)
        text_format(text, " --like '%s'", line);
    text->failed |= pattern && !line;
    dpz_free(line);
}

void dpz_options_free(dpz_options *options) {
    for (const OptionInfo *option = option_table;
         options && option < option_table + COUNT_OF(option_table); option++) {
        void *field = (char *)options + option->offset;
        if (option->type == TAKES_TEXT || (option->type == TAKES_QUESTION && !option->most))
            free(((Text *)field)->bytes.items);
        if (option->type == TAKES_NUMBERS)
            free(((Numbers *)field)->items);
    }
    free(options);
}
