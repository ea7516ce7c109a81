/* Random true equations that look as if a person had picked them. */
#ifndef DPZ_EQUATIONS_H
#define DPZ_EQUATIONS_H

#include "base/random.h"
#include "words/words.h"

typedef struct {
    const char *name;
    char sign;
    bool has_working;
    int usual_digits[2];
} Kind;

/* NULL when there is none of that name. */
const Kind *kind_named(const char *name);

/* What to change when no equation has first numbers of these lengths, or else MSG_NONE. */
Message fault_in_lengths(const Kind *kind, const int lengths[2]);

/* Adds a canonical line to `text`. False when this draw is no good. */
bool draw_equation(const Kind *kind, const int lengths[2], Random *random, Text *text);

#endif
