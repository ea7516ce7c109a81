/* Compiles the lines of phrases.txt, whose English file explains their form. */
#include "read/phrases.h"

#include <assert.h>
#include <string.h>

static const char *const lines[] = {
#include "phrases.inc"
};

#define ARROW "->"
#define ENDS_OF_WORDS " ()[]|<>"

typedef struct {
    Phrasebook *book;
    const char *next, *end;
    int captures; /* in the line so far */
} Compiler;

/* A production is made when it is first named, which may be before its first line. */
static Production *production_named(Phrasebook *book, const char *name, size_t length) {
    for (Production *rule = book->named; rule; rule = rule->next)
        if (rule->name_length == length && *rule->name == *name &&
            !memcmp(rule->name, name, length))
            return rule;
    Production *rule = ARENA_ARRAY(&book->arena, Production, 1);
    if (!rule)
        return NULL;
    *rule = (Production){name, length, terminal_named(name, length), .next = book->named};
    return book->named = rule;
}

static const uint32_t *word_of(Phrasebook *book, const char *text, size_t length) {
    uint32_t *word = ARENA_ARRAY(&book->arena, uint32_t, length + 1);
    for (size_t at = 0, count = 0; word && at < length; count++) {
        at += utf8_decode(text + at, length - at, &word[count]);
        word[count] = upper_case_of(plain_form(word[count]));
    }
    return word;
}

static void compile_choices(Compiler *compiler, Production *rule, const char *meaning);

/* element = "(" choices ")" | "[" choices "]" | "<" name ">" | NAME | word */
static void compile_element(Compiler *compiler, Element *element) {
    Phrasebook *book = compiler->book;
    char first = *compiler->next;
    compiler->next += first == '(' || first == '[' || first == '<';
    size_t length = strcspn(compiler->next, ENDS_OF_WORDS);
    if (first == '(' || first == '[') {
        element->rule = ARENA_ARRAY(&book->arena, Production, 1);
        element->is_optional = first == '[';
        compile_choices(compiler, element->rule, "");
        length = 1;
    } else if (first == '<' || (first >= 'A' && first <= 'Z')) {
        element->rule = production_named(book, compiler->next, length);
        element->capture = first == '<' ? ++compiler->captures : 0;
        length += first == '<';
    } else {
        element->word = word_of(book, compiler->next, length);
    }
    assert(length && compiler->captures <= MOST_CAPTURES);
    compiler->next += length;
}

/* choices = element+ ("|" element+)* */
static void compile_choices(Compiler *compiler, Production *rule, const char *meaning) {
    Arena *arena = &compiler->book->arena;
    for (Element **link = NULL; !arena->failed;) {
        compiler->next += strspn(compiler->next, " ");
        if (compiler->next >= compiler->end || *compiler->next == ')' || *compiler->next == ']')
            return;
        if (link && *compiler->next != '|') {
            if ((*link = ARENA_ARRAY(arena, Element, 1))) {
                compile_element(compiler, *link);
                link = &(*link)->next;
            }
            continue;
        }
        Pattern *pattern = ARENA_ARRAY(arena, Pattern, 1);
        if (!pattern)
            return;
        compiler->next += *compiler->next == '|';
        pattern->meaning = meaning;
        rule->last = *(rule->last ? &rule->last->next : &rule->first) = pattern;
        link = &pattern->first;
    }
}

/* line = name choices ("->" meaning)? */
static void compile_line(Phrasebook *book, const char *line) {
    size_t length = strcspn(line, " ");
    const char *arrow = strstr(line, ARROW);
    Compiler compiler = {book, line + length, arrow ? arrow : line + strlen(line), 0};
    compile_choices(&compiler, production_named(book, line, length),
                    arrow ? arrow + strlen(ARROW) : "");
}

/* ---- What each pattern can start with ---- */

static uint64_t starts_of(const Element *element);

static uint64_t starts_of_rule(const Production *rule) {
    uint64_t starts = rule->terminal ? TERMINAL_BIT : 0;
    for (Pattern *pattern = rule->first; pattern; pattern = pattern->next) {
        pattern->starts = pattern->starts ? pattern->starts : starts_of(pattern->first);
        starts |= pattern->starts;
    }
    return starts;
}

static uint64_t starts_of(const Element *element) {
    if (!element)
        return UINT64_MAX;
    uint64_t starts = element->word ? bit_of(*element->word) : starts_of_rule(element->rule);
    return starts | (element->is_optional ? starts_of(element->next) : 0);
}

const Production *production_for(Phrasebook *book, Words words) {
    static const char *const names[WORDS_COUNT] = {"clause",
                                                   "FILLER",
                                                   "restricts",
                                                   "asks",
                                                   "base",
                                                   "GOING-ON",
                                                   "OPENING",
                                                   "CLOSING",
                                                   "LABEL",
                                                   "AFTER-LABEL",
                                                   "BESIDE-DASH",
                                                   "REMAINDER",
                                                   "MODULO",
                                                   "UNIT",
                                                   "ANSWER-COLUMN",
                                                   "WORD-COLUMN",
                                                   "NUMBERING-COLUMN",
                                                   "LAST-JOINT",
                                                   "CROSSWORD",
                                                   "PYRAMID",
                                                   "ARITHMAGON",
                                                   "MAGIC",
                                                   "FINDING",
                                                   "ADDING",
                                                   "MULTIPLYING",
                                                   "SUBTRACTING"};
    if (!book->named && !book->arena.failed) {
        for (int i = 0; i < COUNT_OF(lines); i++)
            compile_line(book, lines[i]);
        for (int i = 0; i < WORDS_COUNT; i++)
            book->by_words[i] = production_named(book, names[i], strlen(names[i]));
        for (const Production *rule = book->named; rule && !book->arena.failed; rule = rule->next)
            starts_of_rule(rule);
    }
    return book->arena.failed ? NULL : book->by_words[words];
}
