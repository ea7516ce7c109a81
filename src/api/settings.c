/* dpz_options_set: reads an option's value, as the command line spells it. */
#include "base/utf8.h"
#include "read/reader.h"
#include "tasks/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 10000 }; /* in a puzzle */
enum { MOST_PUZZLES = 100000 };
enum { MOST_QUOTED_BYTES = 40, MOST_CHOICES = 5 };

typedef struct {
    const char *name, *value;
    Reporter reporter;
} Setting;

typedef struct {
    char text[MOST_QUOTED_BYTES + 1];
} Snippet;

/* Cut short, so that it leaves room for the rest of an error. */
static Snippet start_of(const char *text) {
    Snippet start = {""};
    memcpy(start.text, text, (size_t)whole_characters(text, MOST_QUOTED_BYTES));
    return start;
}

/* It may be too large for as_number. */
static Snippet in_digits(uint64_t number) {
    Snippet digits;
    snprintf(digits.text, sizeof digits.text, "%" PRIu64, number);
    return digits;
}

/* Returns the text after the number, or NULL. */
static const char *read_number(const char *text, uint64_t least, uint64_t most, uint64_t *number) {
    char *end = NULL;
    text += strspn(text, " ");
    errno = 0;
    *number = strtoull(text, &end, 10);
    bool fits = *text >= '0' && *text <= '9' && !errno && *number >= least && *number <= most;
    return fits ? end + strspn(end, " ") : NULL;
}

static dpz_status set_number(Setting setting, uint64_t least, uint64_t most, uint64_t *field) {
    uint64_t number = 0;
    const char *rest = read_number(setting.value, least, most, &number);
    if (!rest || *rest)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_OPTION_TAKES_NUMBER, as_option(setting.name),
                             as_text(in_digits(least).text), as_text(in_digits(most).text),
                             as_text(start_of(setting.value).text)));
    *field = number;
    return DPZ_OK;
}

static dpz_status set_span(Setting setting, uint64_t least, uint64_t most, Span *field) {
    uint64_t from = 0, to = 0;
    const char *rest = read_number(setting.value, least, most, &from);
    if (rest && *rest == '-')
        rest = read_number(rest + 1, from, most, &to);
    if (!rest || *rest)
        return refuse(setting.reporter, PHRASE(MSG_ERROR_OPTION_TAKES_SPAN, as_option(setting.name),
                                               as_number((int64_t)least), as_number((int64_t)most),
                                               as_text(start_of(setting.value).text)));
    *field = (Span){(int)from, (int)(to ? to : from)};
    return DPZ_OK;
}

static dpz_status add_numbers(Setting setting, uint64_t least, uint64_t most, Numbers *field) {
    for (const char *rest = setting.value;; rest++) {
        uint64_t number = 0;
        rest = read_number(rest, least, most, &number);
        if (!rest || (*rest && *rest != ','))
            return refuse(setting.reporter,
                          PHRASE(MSG_ERROR_OPTION_TAKES_NUMBERS, as_option(setting.name),
                                 as_number((int64_t)least), as_number((int64_t)most),
                                 as_text(start_of(setting.value).text)));
        if (!LIST_PUSH(field, (int)number))
            return out_of_memory(setting.reporter);
        if (!*rest)
            return DPZ_OK;
    }
}

/* The field becomes the index of the value among the choices, some of which may be NULL. */
static dpz_status set_choice(Setting setting, const char *const choices[MOST_CHOICES], int *field) {
    Value known[MOST_CHOICES + 1] = {0};
    for (int i = 0, count = 0; i < MOST_CHOICES; i++) {
        if (choices[i] && !strcmp(setting.value, choices[i])) {
            *field = i;
            return DPZ_OK;
        }
        if (choices[i])
            known[count++] = as_text(choices[i]);
    }
    Value list = {VALUE_LIST, MSG_OR, .items = known};
    return refuse(setting.reporter, PHRASE(MSG_ERROR_OPTION_TAKES_CHOICE, as_option(setting.name),
                                           list, as_text(start_of(setting.value).text)));
}

static dpz_status set_flag(Setting setting, bool *field) {
    static const char *const choices[MOST_CHOICES] = {"off", "on"};
    int choice = *field;
    dpz_status status = set_choice(setting, choices, &choice);
    *field = choice;
    return status;
}

static dpz_status refuse_language(Setting setting) {
    Value codes[language_count + 1];
    for (int i = 0; i < language_count; i++)
        codes[i] = as_text(languages[i].code);
    codes[language_count] = (Value){.kind = VALUE_END};
    Value known = {VALUE_LIST, MSG_OR, .items = codes};
    return refuse(setting.reporter,
                  PHRASE(MSG_ERROR_UNKNOWN_LANGUAGE, known, as_text(start_of(setting.value).text)));
}

static dpz_status refuse_name(Setting setting) {
    Snippet name = start_of(setting.name), spelled;
    Text text = text_within(spelled.text, sizeof spelled.text);
    write_option_name(&text, setting.reporter.voice, name.text, strlen(name.text));
    return refuse(setting.reporter, PHRASE(MSG_ERROR_UNKNOWN_OPTION, as_text(text_string(&text))));
}

/* With a separator, the value joins the earlier ones. Without, it replaces them. */
static dpz_status set_text(Setting setting, const char *separator, Text *field) {
    if (separator)
        text_add(field, separator);
    else
        field->bytes.count = 0;
    text_add(field, setting.value);
    return field->failed ? out_of_memory(setting.reporter) : DPZ_OK;
}

static dpz_status set_rule(Setting setting, const RuleInfo *rule, Rules *rules) {
    Rules changed = *rules;
    bool is_on = true, is_flag = !rule->value ||
                                 (rule_may_stand_alone(rule) &&
                                  (!strcmp(setting.value, "on") || !strcmp(setting.value, "off")));
    rule_clear(rule, &changed);
    dpz_status status = is_flag ? set_flag(setting, &is_on) : DPZ_OK;
    if (status == DPZ_OK && is_on)
        status = read_rule_option(rule, is_flag ? "" : setting.value, &changed, setting.reporter);
    if (status == DPZ_OK)
        *rules = changed;
    return status;
}

/* Whether XML allows each of its characters. */
static bool is_printable(const char *text) {
    for (uint32_t code = 0; *text;) {
        text += utf8_decode(text, strlen(text), &code);
        if (!is_xml_character(code))
            return false;
    }
    return true;
}

/* An option, and which one of the fields it sets. */
typedef struct {
    const char *name;
    bool *flag;
    int *choice;
    const char *choices[MOST_CHOICES];
    Text *text;
    const char *separator; /* for values that add up */
    uint64_t *number;
    Span *span;
    Numbers *numbers;
    uint64_t least, most;
    bool may_be_empty;
} Field;

static dpz_status set_field(Setting setting, const Field *field) {
    if (field->flag)
        return set_flag(setting, field->flag);
    if (field->choice)
        return set_choice(setting, field->choices, field->choice);
    if (!*setting.value && !field->may_be_empty)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_OPTION_NEEDS_VALUE, as_option(setting.name)));
    if (field->text)
        return set_text(setting, field->separator, field->text);
    if (field->number)
        return set_number(setting, field->least, field->most, field->number);
    if (field->span)
        return set_span(setting, field->least, field->most, field->span);
    if (!field->numbers)
        return DPZ_OK;
    if (!field->separator)
        field->numbers->count = 0;
    return add_numbers(setting, field->least, field->most, field->numbers);
}

dpz_status dpz_options_set(dpz_options *options, const char *name, const char *value,
                           dpz_error *error) {
    Setting setting = {name, value ? value : "on", reporter_for(options, error)};
    const Field fields[] = {
        {"option-names", .choice = &options->voice.naming,
         .choices = {"flags", "labels", "python", "javascript"}},
        {"budget", .number = &options->most_steps, .least = 1, .most = UINT64_MAX},

        {"blank", .text = &options->blank_marks, .separator = ""},
        {"find", .text = &options->question, .may_be_empty = true},
        {"skip-text", .flag = &options->skips_text},
        {"class", .text = &options->classes, .separator = ","},

        {"limit", .number = &options->limit, .least = 1, .most = UINT64_MAX},
        {"largest", .number = &options->largest, .least = 1, .most = MOST_NUMBERS},
        {"smallest", .number = &options->smallest, .least = 1, .most = MOST_NUMBERS},
        {"entered", .text = &options->entered, .may_be_empty = true},

        {"reveal-only", .flag = &options->reveal_only},
        {"hints", .flag = &options->hints},
        {"all", .flag = &options->all},
        {"answer", .text = &options->answer},
        {"lock", .numbers = &options->locks, .separator = ",", .least = 1, .most = MOST_NUMBERS},

        {"kind", .text = &options->kind},
        {"like", .text = &options->like},
        {"digits", .numbers = &options->digits, .least = 1, .most = MOST_DIGITS},
        {"decimals", .numbers = &options->decimals, .least = 0, .most = MOST_DIGITS - 1},
        {"level", .span = &options->levels, .least = 1, .most = 5},
        {"blanks", .span = &options->blanks, .least = 1, .most = MOST_CELLS},
        {"carries", .choice = &options->carries, .choices = {NULL, "none", "some", "any"}},
        {"remainder", .flag = &options->remainder},
        {"age", .number = &options->age, .least = LEAST_AGE, .most = MOST_AGE},
        {"curriculum", .choice = &options->curriculum,
         .choices = {NULL, curriculum_names[1], curriculum_names[2], curriculum_names[3],
                     curriculum_names[4]}},
        {"year", .number = &options->year, .least = 1, .most = MOST_YEAR},
        {"max", .number = &options->max, .least = 1, .most = MOST_WHOLE},
        {"count", .number = &options->count, .least = 1, .most = MOST_PUZZLES},
        {"seed", .number = &options->seed, .least = 0, .most = UINT64_MAX},

        {"terms", .span = &options->terms, .least = 2, .most = MOST_WORDS_ADDED},
        {"total", .text = &options->total},
        {"repeat", .flag = &options->repeat},
        {"clues", .number = &options->clues, .least = 0, .most = MOST_CLUES},
        {"only", .number = &options->only, .least = 0, .most = 9},
        {"theme", .text = &options->theme},

        {"format", .choice = &options->format, .choices = {"html", "latex", "svg"}},
        {"part", .choice = &options->parts, .choices = {NULL, "puzzles", "key", "both"}},
        {"layout", .choice = &options->layout, .choices = {"auto", "line", "columns"}},
        {"paper", .choice = &options->paper, .choices = {NULL, "a4", "letter"}},
        {"title", .text = &options->title, .may_be_empty = true},
        {"columns", .number = &options->columns, .least = 1, .most = MOST_ACROSS},
        {"steps", .flag = &options->worked},
        {"zeros", .flag = &options->zeros},
    };
    if (!strcmp(name, "title") && !is_printable(setting.value))
        return refuse(setting.reporter, PHRASE(MSG_ERROR_BAD_TITLE));
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!strcmp(name, fields[i].name))
            return set_field(setting, &fields[i]);
    if (rule_named(name))
        return set_rule(setting, rule_named(name), &options->rules);
    if (!strcmp(name, "lang"))
        return choose_language(&options->voice, setting.value) ? DPZ_OK : refuse_language(setting);
    return refuse_name(setting);
}

bool dpz_rule_at(size_t index, const dpz_options *options, const char **name, const char **value,
                 const char **help) {
    const RuleInfo *rule = rule_table;
    while (rule->name && index--)
        rule++;
    *name = rule->name;
    *value = rule->value;
    *help = words_for(options_or_defaults(options)->voice, rule->help);
    return rule->name != NULL;
}
