/* Questions as people put them. A clause is understood only if all of it is in one table. */
#ifndef DPZ_ASKING_H
#define DPZ_ASKING_H

#include "import/glyphs.h"
#include "words/words.h"

typedef struct {
    Glyphs clause; /* empty if there is none */
    bool is_clear;
    bool is_strict; /* it is written as the canonical line has it, so a fault in it is an error */
    Glyphs answer_space; /* the blank of "A + B = ?" */
    bool is_bare;        /* only the rest of the puzzle can tell it from an equation */
    Sign sign;           /* SIGN_FIND, SIGN_LARGEST or SIGN_SMALLEST */

    /* It asks for one of these three. */
    Glyphs expression;
    bool sums_blanks;
    Message role; /* of a number, as name_of gives it */

    Sign joiner;    /* for an expression that is a list, as in "the sum of A and B" */
    bool of_digits; /* it joins the digits of one number */
} Question;

/* The first from `from` on. */
Question next_question(Glyphs text, int from);

#define FOR_EACH_QUESTION(question, text)                                                          \
    for (Question question = next_question(text, 0); (question).clause.count;                      \
         (question) = next_question(text, (int)((question).clause.at - (text).at) +                \
                                              (question).clause.count))

/* The whole of a text that starts with "find". It is not clear if anything is left over. */
Question option_question(Glyphs text);

/* The length of what parts two items of a list, or 0. */
int separator_length(Glyphs text, int at);

/* The length of "blanks", or of "number" before a parenthesis, whose sign is left in `name`; or 0.
 */
int name_length(Glyphs text, int at, Sign *name);

/* Whether its expression has blanks to fill. A lone box means the one in the puzzle. */
bool has_own_blanks(const Question *question);

#endif
