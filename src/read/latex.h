/* The LaTeX commands and environments that are known, by name. */
#ifndef DPZ_LATEX_H
#define DPZ_LATEX_H

#include "read/read.h"

enum { LONGEST_NAME = 20 };

typedef enum {
    WRITE,   /* the character in `value` */
    SKIP,    /* this many arguments; any others are read as if the command were not there */
    SPACE,   /* as wide as this many digits */
    PHANTOM, /* space as wide as its argument */
    FRAME,   /* around nothing, it is a blank */
    WORDS,   /* its argument is no mathematics */
    OVERLINE,
    FRACTION,
    DELIMITER, /* as \left is, which may be followed by "." for none */
    MATH,      /* starts if `value` is 1, and otherwise ends */
    RULE,      /* a ruled line, with this many arguments */
    NEW_ROW,
    BEGIN,
    END
} Action;

typedef struct {
    const char *names; /* each with a space on both sides */
    Action action;
    uint32_t value;
} LatexCommand;

#define TABLES_WITH_COLUMNS " array tabular alignat alignedat "
#define TABLES                                                                                     \
    TABLES_WITH_COLUMNS "matrix aligned align eqnarray gathered gather split cases dcases rcases "
#define FORMULA_ENVIRONMENTS TABLES "equation displaymath math "

/* A name between spaces, to be looked for in a list of names. */
typedef struct {
    char text[LONGEST_NAME + 3];
    int length; /* in tokens */
} LatexName;

static inline uint32_t typed_at(Tokens tokens, int at) {
    return token_at(tokens, at)->is_named ? 0 : token_at(tokens, at)->typed;
}

static inline bool is_ascii_letter(uint32_t code) {
    return (code | ' ') >= 'a' && (code | ' ') <= 'z';
}

/* A run of letters, or one other character. A backslash before a space has the name " ". */
LatexName name_at(Tokens source, int at);

/* NULL if it is not known. */
const LatexCommand *command_named(LatexName name);

#endif
