/* A list of words, as people paste one. */
#ifndef DPZ_WORD_LIST_H
#define DPZ_WORD_LIST_H

#include "tasks/compose/compose.h"

typedef struct {
    int radix, longest; /* a word must suit these */
    Arena *arena;       /* for the strings */
    Reporter reporter;

    LIST(Word) words;
    Text note; /* what was left out and why, one reason to a line */
} WordList;

dpz_status read_words(const char *text, size_t length, WordList *list);
void word_list_free(WordList *list);

#endif
