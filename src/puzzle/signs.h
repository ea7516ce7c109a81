/* The operators and the punctuation of the canonical line. The parser, the printer, the reader
 * and every drawing take what they know of a sign from its row in one table. */
#ifndef DPZ_SIGNS_H
#define DPZ_SIGNS_H

#include "base/unicode.h"
#include "words/words.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SIGN_NONE,
    SIGN_PLUS,
    SIGN_MINUS,
    SIGN_NEGATIVE,
    SIGN_MISSING,
    SIGN_TIMES,
    SIGN_DIVIDE,
    SIGN_MODULO,
    SIGN_POWER,
    SIGN_ROOT,
    SIGN_DIGITS,
    SIGN_FACTORIAL,
    SIGN_REMAINDER,
    SIGN_EQUALS,
    SIGN_LESS,
    SIGN_GREATER,
    SIGN_AT_MOST,
    SIGN_AT_LEAST,
    SIGN_UNEQUAL,
    SIGN_PRIME,
    SIGN_SQUARE,
    SIGN_CUBE,
    SIGN_ODD,
    SIGN_EVEN,
    /* Only a question has these. */
    SIGN_FIND,
    SIGN_LARGEST,
    SIGN_SMALLEST,
    SIGN_TOTAL,
    SIGN_VALUES,    /* how many an expression has */
    SIGN_SOLUTIONS, /* how many there are; its operand is an empty number */
    SIGN_BLANKS,
    SIGN_NUMBER,
    SIGN_OPEN,
    SIGN_CLOSE,
    SIGN_OPEN_WORKING,
    SIGN_CLOSE_WORKING,
    SIGN_NO_ROW,
    SIGN_COMMA,
    SIGN_SEMICOLON,
    /* Only columns have these: the bracket of a division, and a 0 that is no cell. */
    SIGN_BRACKET,
    SIGN_ZERO,
    /* Only a figure has these. */
    SIGN_CROSSWORD,
    SIGN_PYRAMID,
    SIGN_ARITHMAGON,
    SIGN_MAGIC,
    SIGN_EMPTY,
    SIGN_NEXT_SQUARE,
    SIGN_NEXT_ROW,
    SIGN_COUNT
} Sign;

typedef uint64_t Signs;
#define SIGN_BIT(sign) ((Signs)1 << (sign))
#define INEQUALITIES (SIGN_BIT(SIGN_UNEQUAL + 1) - SIGN_BIT(SIGN_LESS))

/* A function has its operand in parentheses. A name stands for a number. */
typedef enum { PUNCTUATION, INFIX, PREFIX, POSTFIX, FUNCTION, NAME } Fixity;

/* The loosest first. */
typedef enum {
    BINDS_SIDES,
    BINDS_REMAINDER,
    BINDS_TERMS,
    BINDS_FACTORS,
    BINDS_POWER,
    BINDS_TIGHTEST
} Precedence;

typedef struct {
    Fixity fixity;
    Precedence precedence;
    const char *plain, *typeset, *latex;
    const uint32_t *glyphs; /* each of which people type for it; or NULL */
    bool makes_condition;
} SignInfo;

extern const SignInfo signs[SIGN_COUNT];

static inline bool starts_question(Sign sign) {
    return signs[sign].fixity == PREFIX && signs[sign].precedence == BINDS_SIDES;
}

static inline bool has_space_before(Sign sign) {
    return signs[sign].fixity == INFIX || sign == SIGN_OPEN_WORKING;
}

static inline bool has_space_after(Sign sign) {
    return signs[sign].fixity == INFIX || sign == SIGN_COMMA || sign == SIGN_SEMICOLON ||
           (starts_question(sign) && sign != SIGN_SOLUTIONS);
}

/* A shape is a letter, or a box where it stands alone. Beside one, so is □. */
static inline bool is_shape(uint32_t code) {
    return code >= U'■' && is_one_of(code, U"○◯〇●◎△▲▽▼☆★◇◆♡♥♤♠♧♣♢♦");
}

/* A circle, which is a letter, or else a missing sign. */
static inline bool is_round(uint32_t code) {
    return code == U'○' || code == U'◯' || code == U'〇';
}

/* Such as "prime": it makes a statement of one side. */
static inline bool is_property(Sign sign) {
    return signs[sign].fixity == FUNCTION && signs[sign].precedence == BINDS_SIDES;
}

/* Such as "is prime". */
static inline Message property_in_words(Sign property) {
    static const Message words[] = {MSG_IS_PRIME, MSG_IS_SQUARE, MSG_IS_CUBE, MSG_IS_ODD,
                                    MSG_IS_EVEN};
    return words[property - SIGN_PRIME];
}

#endif
