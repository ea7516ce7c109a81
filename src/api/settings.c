/* dpz_options_set: reads an option's value, as the command line spells it. */
#include "api/option_table.h"
#include "base/set.h"
#include "base/utf8.h"
#include "read/reader.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_QUOTED_BYTES = 40 };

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

/* The number may be too large for as_number. */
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
    write_option_name(&text, setting.reporter.locale, name.text, strlen(name.text));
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

static dpz_status set_question(Setting setting, const OptionInfo *option, dpz_options *options) {
    char asked[sizeof "smallest number(18446744073709551615)"];
    uint64_t ordinal = 0;
    dpz_status status =
        option->most ? set_number(setting, option->least, option->most, &ordinal) : DPZ_OK;
    if (status != DPZ_OK)
        return status;
    if (options->question.bytes.count && options->question_option != option->name)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_OPTIONS_CONFLICT, as_option(options->question_option),
                             as_option(option->name)));
    snprintf(asked, sizeof asked, "%s number(%" PRIu64 ")", option->name, ordinal);
    setting.value = ordinal ? asked : setting.value;
    options->question_option = option->name;
    return set_text(setting, NULL, &options->question);
}

static dpz_status set_option(Setting setting, const OptionInfo *option, dpz_options *options) {
    void *field = (char *)options + option->offset;
    if (!*setting.value && !option->may_be_empty)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_OPTION_NEEDS_VALUE, as_option(setting.name)));
    switch (option->type) {
    case TAKES_FLAG:
        return set_flag(setting, field);
    case TAKES_CHOICE:
        return set_choice(setting, option->choices, field);
    case TAKES_TEXT:
        if (option->tasks == task_named("sheet") && !is_printable(setting.value))
            return refuse(setting.reporter, PHRASE(MSG_ERROR_UNPRINTABLE, as_option(setting.name)));
        return set_text(setting, option->separator, field);
    case TAKES_NUMBER:
        return set_number(setting, option->least, option->most, field);
    case TAKES_SPAN:
        if (*option->choices && !strcmp(setting.value, *option->choices)) {
            *(Span *)field = (Span){(int)option->most + 1, (int)option->most + 1};
            return DPZ_OK;
        }
        return set_span(setting, option->least, option->most, field);
    case TAKES_NUMBERS:
        if (!option->separator)
            ((Numbers *)field)->count = 0;
        return add_numbers(setting, option->least, option->most, field);
    case TAKES_LANGUAGE:
        return choose_language(field, setting.value) ? DPZ_OK : refuse_language(setting);
    case TAKES_TASK:
        options->task = task_named(setting.value);
        return options->task
                   ? DPZ_OK
                   : refuse(setting.reporter,
                            PHRASE(MSG_ERROR_UNKNOWN_TASK, as_text(start_of(setting.value).text)));
    default:
        return set_question(setting, option, options);
    }
}

/* An option about a part that the sheet will not have could only be ignored. */
static dpz_status refuse_idle_option(const dpz_options *options, Reporter reporter) {
    const struct {
        const char *name, *other;
        bool is_idle;
    } pairs[] = {
        {"steps", "part", options->worked && options->parts == PARTS_PUZZLES},
        {"instructions", "part", options->instructions.bytes.count && options->parts == PARTS_KEY},
        {"paper", "format", options->paper && options->format == FORMAT_SVG}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (pairs[i].is_idle)
            return refuse(reporter, PHRASE(MSG_ERROR_OPTION_HAS_NO_EFFECT, as_option(pairs[i].name),
                                           as_option(pairs[i].other)));
    return DPZ_OK;
}

dpz_status dpz_options_set(dpz_options *options, const char *name, const char *value,
                           dpz_error *error) {
    Setting setting = {name, value ? value : "on", reporter_for(options, error)};
    const OptionInfo *option = option_named(name);
    const RuleInfo *rule = rule_named(name);
    if (!option && !rule)
        return refuse_name(setting);
    if (options->task && !(options->task & (option ? option->tasks : tasks_taking(rule))))
        return refuse(setting.reporter, PHRASE(MSG_ERROR_OPTION_NOT_FOR_TASK, as_option(name),
                                               as_text(name_of_task(options->task))));
    if (rule || !strcmp(name, "class"))
        options->rules_hash = hash_text(hash_text(options->rules_hash, name), setting.value);
    dpz_status status =
        option ? set_option(setting, option, options) : set_rule(setting, rule, &options->rules);
    return status == DPZ_OK ? refuse_idle_option(options, setting.reporter) : status;
}
