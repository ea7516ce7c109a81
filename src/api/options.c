#include "api/options.h"
#include "base/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 10000 }; /* in a puzzle */
enum { MOST_QUOTED_BYTES = 40 };

static const dpz_options defaults = {.most_steps = UINT64_MAX, .limit = 20};

const dpz_options *options_or_defaults(const dpz_options *options) {
    return options ? options : &defaults;
}

dpz_options defaults_in(Voice voice) {
    dpz_options options = defaults;
    options.voice = voice;
    return options;
}

Reporter reporter_for(const dpz_options *options, dpz_error *error) {
    return (Reporter){error, options_or_defaults(options)->voice};
}

Budget budget_from(const dpz_options *options) {
    options = options_or_defaults(options);
    return budget_of(options->most_steps, options->progress, options->context);
}

dpz_options *dpz_options_new(void) {
    dpz_options *options = malloc(sizeof *options);
    if (options)
        *options = defaults;
    return options;
}

void dpz_options_free(dpz_options *options) {
    if (!options)
        return;
    Text *texts[] = {&options->classes, &options->blanks, &options->cards, &options->answer,
                     &options->kind,    &options->like,   &options->title};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]->bytes.items);
    free(options->locks.items);
    free(options->digits.items);
    free(options);
}

void dpz_options_on_progress(dpz_options *options, dpz_progress *progress, void *context) {
    options->progress = progress;
    options->context = context;
}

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

static dpz_status add_numbers(dpz_options *options, Setting setting, bool are_locks) {
    int most = are_locks ? MOST_NUMBERS : 100;
    for (const char *rest = setting.value;; rest++) {
        uint64_t number = 0;
        rest = read_number(rest, 1, (uint64_t)most, &number);
        if (!rest || (*rest && *rest != ','))
            return refuse(setting.reporter,
                          PHRASE(MSG_ERROR_OPTION_TAKES_NUMBERS, as_option(setting.name),
                                 as_number(most), as_text(start_of(setting.value).text)));
        if (are_locks ? !LIST_PUSH(&options->locks, (int)number)
                      : !LIST_PUSH(&options->digits, (int)number))
            return out_of_memory(setting.reporter);
        if (!*rest)
            return DPZ_OK;
    }
}

static dpz_status set_choice(Setting setting, const char *off, const char *on, bool *field) {
    if (strcmp(setting.value, off) != 0 && strcmp(setting.value, on) != 0)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_OPTION_TAKES_CHOICE, as_option(setting.name), as_text(off),
                             as_text(on), as_text(start_of(setting.value).text)));
    *field = !strcmp(setting.value, on);
    return DPZ_OK;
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

static dpz_status set_language(Setting setting, Voice *voice) {
    int language = find_language(setting.value);
    if (language < 0)
        return refuse_language(setting);
    voice->language = language;
    return DPZ_OK;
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

dpz_status dpz_options_set(dpz_options *options, const char *name, const char *value,
                           dpz_error *error) {
    Setting setting = {name, value ? value : "on", reporter_for(options, error)};
    const struct {
        const char *name;
        bool *flag;
        Text *text;
        const char *separator;
        uint64_t *number, least, most;
    } fields[] = {
        {"lone-zero", .flag = &options->lone_zero},
        {"exclusive", .flag = &options->exclusive},
        {"distinct", .flag = &options->distinct},
        {"fractions", .flag = &options->fractions},
        {"reveal-only", .flag = &options->reveal_only},
        {"steps", .flag = &options->worked},
        {"class", .text = &options->classes, .separator = ","},
        {"blank", .text = &options->blanks, .separator = ""},
        {"cards", .text = &options->cards},
        {"answer", .text = &options->answer},
        {"kind", .text = &options->kind},
        {"like", .text = &options->like},
        {"title", .text = &options->title},
        {"budget", .number = &options->most_steps, .least = 1, .most = UINT64_MAX},
        {"limit", .number = &options->limit, .least = 1, .most = UINT64_MAX},
        {"base", .number = &options->base, .least = 2, .most = 16},
        {"largest", .number = &options->largest, .least = 1, .most = MOST_NUMBERS},
        {"smallest", .number = &options->smallest, .least = 1, .most = MOST_NUMBERS},
        {"level", .number = &options->level, .least = 1, .most = 5},
        {"seed", .number = &options->seed, .least = 0, .most = UINT64_MAX},
    };
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(name, fields[i].name) != 0)
            continue;
        if (fields[i].flag)
            return set_choice(setting, "off", "on", fields[i].flag);
        if (!*setting.value && fields[i].text != &options->title)
            return refuse(setting.reporter, PHRASE(MSG_ERROR_OPTION_NEEDS_VALUE, as_option(name)));
        return fields[i].text
                   ? set_text(setting, fields[i].separator, fields[i].text)
                   : set_number(setting, fields[i].least, fields[i].most, fields[i].number);
    }
    if (!strcmp(name, "format"))
        return set_choice(setting, "html", "latex", &options->latex);
    if (!strcmp(name, "option-names"))
        return set_choice(setting, "flags", "labels", &options->voice.uses_labels);
    if (!strcmp(name, "lang"))
        return set_language(setting, &options->voice);
    if (!strcmp(name, "lock"))
        return add_numbers(options, setting, true);
    if (strcmp(name, "digits") != 0)
        return refuse(setting.reporter,
                      PHRASE(MSG_ERROR_UNKNOWN_OPTION, as_text(start_of(name).text)));
    options->digits.count = 0;
    return add_numbers(options, setting, false);
}
