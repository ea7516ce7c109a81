/* Every sentence for a person is a message id and typed values. The templates are in po/, and
 * docs/languages.md says how they are written. */
#ifndef DPZ_WORDS_H
#define DPZ_WORDS_H

#include "base/text.h"
#include "messages.h"

typedef struct {
    const char *code;
    const char *templates[MESSAGE_COUNT];
} Language;

/* The tables are generated from po/. English is the first. */
extern const Language languages[];
extern const int language_count;
extern const char *const message_names[MESSAGE_COUNT];

/* How a sentence names an option: --lone-zero, as a form labels it, lone_zero or loneZero. */
enum { NAMING_FLAGS, NAMING_LABELS, NAMING_PYTHON, NAMING_JAVASCRIPT };

/* How to speak. Zeroed, it is English for the command line. */
typedef struct {
    int language;
    int naming;
    bool stands_in; /* for Traditional Chinese, which po/ lacks */
} Locale;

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
const char *words_for(Locale locale, Message message);

void write_value(Text *text, Locale locale, Value value);

/* Likewise, with a capital, and set off from the sentence before it. */
void write_sentence(Text *text, Locale locale, Value sentence);

/* The name as a program spells it, with nothing around it. */
void write_option_name(Text *text, Locale locale, const char *name, size_t length);

/* Takes a tag such as "ja", "pt_BR" or "zh-CN". False if po/ has no such language. */
bool choose_language(Locale *locale, const char *tag);

#endif
