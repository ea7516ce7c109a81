/* A list of words, as people paste one. */
#ifndef DPZ_WORD_LIST_H
#define DPZ_WORD_LIST_H

#include "puzzle/puzzle.h"
#include "words/errors.h"

typedef struct {
    const char *text; /* as a canonical line has it */
    const uint32_t *letters;
    int length;
    int64_t value; /* or NONE */
} Word;

typedef struct {
    int radix, longest; /* a word must suit these */
    Arena *arena;       /* for the strings */
    Reporter reporter;

    LIST(Word) words; /* free these two at the end */
    Text note;        /* what was left out and why, one reason to a line */
    bool has_values;
} WordList;

dpz_status read_words(const char *text, size_t length, WordList *list);

#endif
