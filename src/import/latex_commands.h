/* The LaTeX commands and environments that are known, by name. */
#ifndef DPZ_LATEX_COMMANDS_H
#define DPZ_LATEX_COMMANDS_H

#include "import/glyphs.h"

enum { LONGEST_NAME = 20 };

typedef enum {
    WRITE,   /* the character in `value` */
    SKIP,    /* this many arguments; any others are read as if the command were not there */
    SPACE,   /* as wide as this many digits */
    PHANTOM, /* space as wide as its argument */
    FRAME,   /* around nothing, it is a blank */
    WORDS,   /* its spaces count */
    RULE,    /* a ruled line, with this many arguments */
    FRACTION,
    ENCLOSE,
    NEW_ROW,
    BEGIN,
    END
} Action;

typedef struct {
    const char *names; /* each with a space on both sides */
    Action action;
    uint32_t value;
} Command;

#define TABLES_WITH_COLUMNS " array tabular alignat alignedat "
#define TABLES TABLES_WITH_COLUMNS "matrix aligned align eqnarray gathered gather split cases "

/* A name between spaces, to be looked for in a list of names. */
typedef struct {
    char text[LONGEST_NAME + 3];
    int length; /* in glyphs */
} Name;

static inline uint32_t typed_at(Glyphs glyphs, int at) {
    return at >= 0 && at < glyphs.count && !glyphs.at[at].named ? glyphs.at[at].typed : 0;
}

static inline bool is_ascii_letter(uint32_t code) {
    return (code | ' ') >= 'a' && (code | ' ') <= 'z';
}

/* A run of letters, or one other character. A backslash before a space has the name " ". */
Name name_at(Glyphs source, int at);

/* NULL if it is not known. */
const Command *command_named(Name name);

#endif
