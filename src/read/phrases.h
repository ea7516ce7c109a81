/* The words of every language, as po/LANGUAGE/phrases.txt has them, and their matcher. */
#ifndef DPZ_PHRASES_H
#define DPZ_PHRASES_H

#include "read/token.h"

enum { MOST_CAPTURES = 6 };

/* The rules that the code asks for by name. */
typedef enum {
    WORDS_CLAUSE,
    WORDS_FILLER,
    WORDS_RESTRICTING,
    WORDS_ASKING,
    WORDS_BASE,
    WORDS_GOING_ON,
    WORDS_OPENING,
    WORDS_CLOSING,
    WORDS_LABEL,
    WORDS_AFTER_LABEL,
    WORDS_BESIDE_DASH,
    WORDS_REMAINDER,
    WORDS_MODULO,
    WORDS_UNIT,
    WORDS_ANSWER_COLUMN,
    WORDS_WORD_COLUMN,
    WORDS_NUMBERING_COLUMN,
    WORDS_LAST_JOINT,
    WORDS_CROSSWORD,
    WORDS_PYRAMID,
    WORDS_ARITHMAGON,
    WORDS_MAGIC,
    WORDS_FINDING,
    WORDS_ADDING,
    WORDS_MULTIPLYING,
    WORDS_SUBTRACTING,
    WORDS_COUNT
} Words;

/* Where a run of tokens that starts at `at` ends, or NONE if it is not of this kind. */
typedef int Terminal(Tokens text, int at);

/* A step of a pattern: one word, or else a rule. Brackets make a rule without a name. */
typedef struct Element {
    const uint32_t *word;
    struct Production *rule;
    int capture; /* the N of its $N, or 0 */
    bool is_optional;
    struct Element *next;
} Element;

typedef struct Pattern {
    Element *first;
    const char *meaning; /* what follows its arrow, or "" */
    uint64_t starts;     /* the bits of all that it can start with, so that most are never tried */
    struct Pattern *next;
} Pattern;

typedef struct Production {
    const char *name;
    size_t name_length;
    Terminal *terminal;
    Pattern *first, *last;
    struct Production *next; /* that has a name */
} Production;

enum { TERMINAL_BIT = 1 };

static inline uint64_t bit_of(uint32_t code) {
    return UINT64_C(2) << code % 61;
}

/* Zero it to begin. It is compiled when it is first needed, as many texts have no words. */
typedef struct {
    Arena arena;
    Production *named;
    const Production *by_words[WORDS_COUNT];
} Phrasebook;

/* phrasebook.c. NULL when memory runs out. */
const Production *production_for(Phrasebook *book, Words words);

/* One way in which a rule matches. */
typedef struct Match {
    const char *meaning; /* NULL for a terminal, which means its own tokens */
    int from, to;
    const struct Match *captures[MOST_CAPTURES + 1];
    struct Match *next; /* with the same start, and another end */
} Match;

/* Matches rules against one text, and remembers the results. Set the first three fields. */
typedef struct {
    Phrasebook *book;
    Arena *arena;
    Tokens text;
    struct MatchPlace *places;
    int depth;
    int steps_left;
} Matcher;

/* matcher.c */
/* One match for each end that is possible. Of two with one end, the earlier pattern counts. */
const Match *match_phrases(Matcher *matcher, Words words, int at);
/* The length of the longest of these words at `at`, or 0. They must be a plain list. */
int match_words(Phrasebook *book, Words words, Tokens text, int at);
/* NULL if there is none of this name. */
Terminal *terminal_named(const char *name, size_t length);
/* Where "= ?" or a last "=" starts in a formula that leaves room for an answer, or NONE. */
int answer_space(Tokens formula);

#endif
