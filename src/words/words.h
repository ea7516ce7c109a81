/* Every sentence for a person is a message id and typed values. The templates are in po/, where %1
 * to %9 stand for the values and %{name} for an option. A form leaves out what stands between %(
 * and %), as it lacks those options. */
#ifndef DPZ_WORDS_H
#define DPZ_WORDS_H

#include "base/text.h"
#include "messages.h"

typedef struct {
    const char *code;
    const char *templates[MESSAGE_COUNT];
} Language;

/* These are compiled from po/. English is the first. */
extern const Language languages[];
extern const int language_count;
extern const char *const message_names[MESSAGE_COUNT];

/* How to speak. Zeroed, it is English for the command line. */
typedef struct {
    int language;
    bool uses_labels; /* an option is named as a form labels it, not by its flag */
} Voice;

typedef enum {
    VALUE_END,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_OPTION, /* `text` is its name */
    VALUE_PHRASE, /* `message`, with `items` as its values */
    VALUE_LIST,   /* `items` with commas, and `message` before the last */
    VALUE_FORMULA /* `items` with the sign `text` between them */
} ValueKind;

typedef struct Value {
    ValueKind kind;
    Message message;
    const char *text;
    int64_t number;
    const struct Value *items;  /* up to a VALUE_END */
    int first_cell, cell_count; /* of the puzzle, if it names or shows some */
} Value;

static inline Value as_text(const char *text) {
    return (Value){VALUE_TEXT, .text = text};
}

static inline Value as_number(int64_t number) {
    return (Value){VALUE_NUMBER, .number = number};
}

static inline Value as_option(const char *name) {
    return (Value){VALUE_OPTION, .text = name};
}

/* PHRASE(MSG_X, values...) lives to the end of the block that it stands in. */
#define PHRASE(...) PHRASE_ENDED(__VA_ARGS__, (Value){VALUE_END, .items = NULL})
#define PHRASE_ENDED(id, ...) ((Value){VALUE_PHRASE, id, .items = (const Value[]){__VA_ARGS__}})

/* A message that has no values. */
const char *words_for(Voice voice, Message message);

void write_value(Text *text, Voice voice, Value value);

/* Likewise, with a capital, and set off from the sentence before it. */
void write_sentence(Text *text, Voice voice, Value sentence);

/* The language of a code such as "ja" or "zh-CN", or -1. */
int find_language(const char *code);

#endif
