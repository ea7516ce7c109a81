#include "words/words.h"

#include <inttypes.h>
#include <string.h>

#define LABEL_PREFIX "LABEL_"

/* A language that is being added may still lack some. */
const char *words_for(Voice voice, Message message) {
    const char *template = languages[voice.language].templates[message];
    return template && *template ? template : languages[0].templates[message];
}

/* That of lone-zero is LABEL_LONE_ZERO. */
static bool is_label_of(const char *id, const char *option, size_t length) {
    size_t prefix = strlen(LABEL_PREFIX);
    bool matches = strlen(id) == prefix + length && !strncmp(id, LABEL_PREFIX, prefix);
    for (size_t i = 0; matches && i < length; i++)
        matches = id[prefix + i] == (option[i] == '-' ? '_' : in_capitals(option[i]));
    return matches;
}

static void write_option(Text *text, Voice voice, const char *name, size_t length) {
    for (int id = 0; voice.uses_labels && id < MESSAGE_COUNT; id++) {
        if (is_label_of(message_names[id], name, length)) {
            text_add(text, words_for(voice, (Message)id));
            return;
        }
    }
    text_add(text, "--");
    text_add_bytes(text, name, length);
}

static int count_items(Value value) {
    int count = 0;
    while (value.items && value.items[count].kind != VALUE_END)
        count++;
    return count;
}

static void write_phrase(Text *text, Voice voice, Value phrase) {
    int count = count_items(phrase);
    for (const char *at = words_for(voice, phrase.message); *at;) {
        size_t length = 1 + strcspn(at + 1, "%");
        if (at[0] == '%' && at[1] >= '1' && at[1] <= '0' + count) {
            write_value(text, voice, phrase.items[at[1] - '1']);
            length = 2;
        } else if (at[0] == '%' && at[1] == '{' && strchr(at, '}')) {
            length = strcspn(at, "}") + 1;
            write_option(text, voice, at + 2, length - 3);
        } else if (at[0] == '%' && (at[1] == '(' || at[1] == ')')) {
            const char *end = at[1] == '(' && voice.uses_labels ? strstr(at, "%)") : NULL;
            length = end ? (size_t)(end - at) : 2;
        } else {
            text_add_bytes(text, at, length);
        }
        at += length;
    }
}

static void write_items(Text *text, Voice voice, Value list) {
    for (int i = 0, count = count_items(list); i < count; i++) {
        if (i && list.kind == VALUE_FORMULA)
            text_add(text, list.text);
        else if (i)
            text_add(text, words_for(voice, i + 1 == count ? list.message : MSG_COMMA));
        write_value(text, voice, list.items[i]);
    }
}

void write_value(Text *text, Voice voice, Value value) {
    if (value.kind == VALUE_TEXT)
        text_add(text, value.text);
    else if (value.kind == VALUE_NUMBER)
        text_format(text, "%" PRId64, value.number);
    else if (value.kind == VALUE_OPTION)
        write_option(text, voice, value.text, strlen(value.text));
    else if (value.kind == VALUE_PHRASE)
        write_phrase(text, voice, value);
    else
        write_items(text, voice, value);
}

void write_sentence(Text *text, Voice voice, Value sentence) {
    /* A full-width stop has its space built in. */
    if (text->bytes.count && !(text->bytes.items[text->bytes.count - 1] & 0x80))
        text_add_char(text, ' ');
    int start = text->bytes.count;
    write_value(text, voice, sentence);
    if (text->bytes.count > start)
        text->bytes.items[start] = in_capitals(text->bytes.items[start]);
}

int find_language(const char *code) {
    size_t length = strcspn(code, "-_");
    for (int language = 0; language < language_count; language++) {
        const char *known = languages[language].code;
        bool matches = strlen(known) == length;
        for (size_t i = 0; matches && i < length; i++)
            matches = in_capitals(known[i]) == in_capitals(code[i]);
        if (matches)
            return language;
    }
    return -1;
}
