#include "words/words.h"

#include <inttypes.h>
#include <string.h>

#define LABEL_PREFIX "LABEL_"

/* A language that is being added may still lack some. */
const char *words_for(Locale locale, Message message) {
    const char *template = languages[locale.language].templates[message];
    return template && *template ? template : languages[0].templates[message];
}

/* The label of lone-zero is LABEL_LONE_ZERO. */
static bool is_label_of(const char *id, const char *option, size_t length) {
    size_t prefix = strlen(LABEL_PREFIX);
    bool matches = strlen(id) == prefix + length && !strncmp(id, LABEL_PREFIX, prefix);
    for (size_t i = 0; matches && i < length; i++)
        matches = id[prefix + i] == (option[i] == '-' ? '_' : in_capitals(option[i]));
    return matches;
}

void write_option_name(Text *text, Locale locale, const char *name, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (name[i] == '-' && locale.naming == NAMING_PYTHON)
            text_add_char(text, '_');
        else if (name[i] == '-' && locale.naming == NAMING_JAVASCRIPT && i + 1 < length)
            text_add_char(text, in_capitals(name[++i]));
        else
            text_add_char(text, name[i]);
    }
    bool is_reserved =
        is_label_of("LABEL_CLASS", name, length) || is_label_of("LABEL_FROM", name, length);
    if (locale.naming == NAMING_PYTHON && is_reserved)
        text_add_char(text, '_');
}

static void write_option(Text *text, Locale locale, const char *name, size_t length) {
    for (int id = 0; locale.naming == NAMING_LABELS && id < MESSAGE_COUNT; id++) {
        if (is_label_of(message_names[id], name, length)) {
            text_add(text, words_for(locale, (Message)id));
            return;
        }
    }
    bool is_keyword = locale.naming == NAMING_PYTHON || locale.naming == NAMING_JAVASCRIPT;
    text_add(text, is_keyword ? "`" : "--");
    write_option_name(text, locale, name, length);
    text_add(text, is_keyword ? "`" : "");
}

static int count_items(Value value) {
    int count = 0;
    while (value.items && value.items[count].kind != VALUE_END)
        count++;
    return count;
}

/* A template of the form "one|many" is chosen by its first value. */
static const char *start_of_template(Locale locale, Value phrase) {
    const char *template = words_for(locale, phrase.message), *bar = strchr(template, '|');
    return bar && phrase.items && phrase.items[0].number != 1 ? bar + 1 : template;
}

static void write_phrase(Text *text, Locale locale, Value phrase) {
    int count = count_items(phrase);
    for (const char *at = start_of_template(locale, phrase); *at && *at != '|';) {
        size_t length = 1 + strcspn(at + 1, "%|");
        if (at[0] == '%' && at[1] >= '1' && at[1] <= '0' + count) {
            write_value(text, locale, phrase.items[at[1] - '1']);
            length = 2;
        } else if (at[0] == '%' && at[1] == '{' && strchr(at, '}')) {
            length = strcspn(at, "}") + 1;
            write_option(text, locale, at + 2, length - 3);
        } else if (at[0] == '%' && (at[1] == '(' || at[1] == ')')) {
            const char *end =
                at[1] == '(' && locale.naming == NAMING_LABELS ? strstr(at, "%)") : NULL;
            length = end ? (size_t)(end - at) : 2;
        } else {
            text_add_bytes(text, at, length);
        }
        at += length;
    }
}

static void write_items(Text *text, Locale locale, Value list) {
    for (int i = 0, count = count_items(list); i < count; i++) {
        if (i && list.kind == VALUE_FORMULA)
            text_add(text, list.text);
        else if (i)
            text_add(text, words_for(locale, i + 1 == count ? list.message : MSG_COMMA));
        write_value(text, locale, list.items[i]);
    }
}

void write_value(Text *text, Locale locale, Value value) {
    if (value.kind == VALUE_TEXT)
        text_add(text, value.text);
    else if (value.kind == VALUE_NUMBER)
        text_format(text, "%" PRId64, value.number);
    else if (value.kind == VALUE_OPTION)
        write_option(text, locale, value.text, strlen(value.text));
    else if (value.kind == VALUE_PHRASE)
        write_phrase(text, locale, value);
    else
        write_items(text, locale, value);
}

void write_sentence(Text *text, Locale locale, Value sentence) {
    /* A full-width stop has its space built in. */
    if (text->bytes.count && !(text->bytes.items[text->bytes.count - 1] & 0x80))
        text_add_char(text, ' ');
    int start = text->bytes.count;
    write_value(text, locale, sentence);
    if (text->bytes.count > start)
        text->bytes.items[start] = in_capitals(text->bytes.items[start]);
}

/* Whether the tag is this code, or the code and further parts, as zh_CN.UTF-8 is of zh. */
static bool is_tag_of(const char *tag, const char *code) {
    for (; *code; tag++, code++)
        if (in_capitals(*code) != (*tag == '_' ? '-' : in_capitals(*tag)))
            return false;
    return !*tag || strchr("-_.@", *tag);
}

bool choose_language(Locale *locale, const char *tag) {
    static const char *const traditional[] = {"zh-Hant", "zh-TW", "zh-HK", "zh-MO"};
    const char *best = "";
    for (int language = 0; language < language_count; language++) {
        const char *code = languages[language].code;
        if (is_tag_of(tag, code) && strlen(code) > strlen(best)) {
            best = code;
            locale->language = language;
            locale->stands_in = false;
        }
    }
    for (int i = 0; i < COUNT_OF(traditional); i++)
        locale->stands_in |= !strcmp(best, "zh") && is_tag_of(tag, traditional[i]);
    return *best;
}
