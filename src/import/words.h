/* Telling words and labels from numbers. Letters can be either, so this goes by how they look. */
#ifndef DPZ_IMPORT_WORDS_H
#define DPZ_IMPORT_WORDS_H

#include "import/glyphs.h"

/* words.c */
/* A letter of a script that has no capitals. */
bool is_caseless(const Glyph *glyph);
/* How many letters from `at` on make one word: they touch, and are of one script. */
int word_length(Glyphs line, int at);
/* Whether two letters touch of which the second is small or caseless. */
bool has_words(Glyphs line);
/* Whether one word follows another with only a space between. */
bool has_phrase(Glyphs line);
/* As in "Easy". */
bool is_capitalized(Glyphs word);

/* An '=' or the like, outside braces, that is no ornament as in "=== Week 3 ===". */
bool has_relation(Glyphs line);
/* A box, a circle or the like, which may be a missing sign. */
bool has_mark_between_digits(Glyphs line);
/* A relation with an operand on each side, and an operator or such a mark too. */
bool has_whole_equation(Glyphs line);
bool is_contest_triple(Glyphs line);
/* A blank that touches a digit, or NULL. */
const Glyph *find_blank_in_number(Glyphs line);
/* Whether an operator stands between two operands, in a way that titles and dates do not have. */
bool has_arithmetic(Glyphs line);
/* For a line with no relation: whether to skip it could lose a puzzle, or part of one. */
bool looks_like_puzzle(Glyphs line);

/* labels.c */
/* The length of "1.", "1)", "(1)", "a)", "Q1" or "Puzzle 1:", whatever follows it. */
int label_length(Glyphs line);
/* The same, if a puzzle follows and the label cannot be its first number. Otherwise 0. */
int numbering_length(Glyphs line);
/* Whether an operand would have to come before this. */
bool starts_with_operator(Glyphs line);
/* Where a # starts a comment for sure, or the count. */
int comment_start(Glyphs line);

/* spellings.c: adds the line to the list, with each sign that is spelt out as one glyph. False when
 * memory runs out. */
bool respell(Glyphs line, GlyphList *list);

/* speech.c: tells each glyph whether it is mathematics, prose or punctuation. */
void mark_speech(Glyphs line);
void mark_as(Glyphs glyphs, Speech speech);
/* The first run of mathematics from `from` on. It is empty at the end. */
Glyphs next_fragment(Glyphs line, int from);

#define FOR_EACH_FRAGMENT(fragment, line)                                                          \
    for (Glyphs fragment = next_fragment(line, 0); (fragment).count;                               \
         (fragment) = next_fragment(line, (int)((fragment).at - (line).at) + (fragment).count))

/* They join a condition or an equation to the one before. */
#define JOINING_WORDS U"and|where|with|given that|given|if|且|并且|其中|ただし|かつ"

#endif
