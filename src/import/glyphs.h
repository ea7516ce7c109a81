/* Text as glyphs: what each character may mean, and where it stands. */
#ifndef DPZ_GLYPHS_H
#define DPZ_GLYPHS_H

#include "base/text.h"
#include "base/utf8.h"
#include "puzzle/signs.h"

/* A glyph has one kind. Each kind is a bit, so that a class of them is their union. */
typedef uint64_t Kinds;
#define KIND(bit) ((Kinds)1 << (bit))

#define GLYPH_DIGIT KIND(0)
#define GLYPH_LETTER KIND(1)
#define GLYPH_BLANK KIND(2)
/* What these mean depends on the rest of the puzzle. */
#define GLYPH_EX KIND(3)         /* a letter, or times */
#define GLYPH_STAR KIND(4)       /* a blank, or times */
#define GLYPH_BOX KIND(5)        /* a blank, or a letter beside other shapes */
#define GLYPH_HASH KIND(6)       /* a blank, or a comment */
#define GLYPH_DOT KIND(7)        /* a blank, or punctuation */
#define GLYPH_UNDERSCORE KIND(8) /* a blank, or part of a ruled line */
#define GLYPH_COLON KIND(9)      /* division, or the end of a label */

#define GLYPH_PLUS KIND(10)
#define GLYPH_MINUS KIND(11)
#define GLYPH_TIMES KIND(12)
#define GLYPH_DIVIDE KIND(13)
#define GLYPH_EQUALS KIND(14)
#define GLYPH_REMAINDER KIND(15)
#define GLYPH_OPEN KIND(16)
#define GLYPH_CLOSE KIND(17)
#define GLYPH_OPEN_WORKING KIND(18)
#define GLYPH_CLOSE_WORKING KIND(19)
#define GLYPH_OPEN_RULES KIND(20)
#define GLYPH_CLOSE_RULES KIND(21)
#define GLYPH_COMMA KIND(22)
#define GLYPH_SEMICOLON KIND(23)

/* These belong to a layout or to prose, and never to an equation. */
#define GLYPH_BAR KIND(24)    /* the bracket of a division */
#define GLYPH_STROKE KIND(25) /* part of a ruled line */
#define GLYPH_BULLET KIND(26)
#define GLYPH_ARROW KIND(27)
#define GLYPH_QUOTE KIND(28)
#define GLYPH_FULL_STOP KIND(29)
#define GLYPH_SPACE KIND(30)
#define GLYPH_FOREIGN KIND(31)

/* These are only for a puzzle on one line. The first four are the other signs, by their fixity. */
#define GLYPH_INFIX KIND(32)
#define GLYPH_POSTFIX KIND(33)
#define GLYPH_FUNCTION KIND(34)
#define GLYPH_RELATION KIND(35)    /* a comparison or a property */
#define GLYPH_SUPERSCRIPT KIND(36) /* its code is its digit */
#define GLYPH_VULGAR KIND(37)      /* a fraction in one character */
#define GLYPH_POINT KIND(38)       /* a dot, once it is known to be a decimal point */
#define GLYPH_UNIT KIND(39)        /* a currency or a degree */
#define GLYPH_BASE KIND(40)        /* the words that name one; its code is the radix */
#define GLYPH_NAME KIND(41)        /* in a question, a word that stands for a number */

#define LETTERS (GLYPH_LETTER | GLYPH_EX)
/* Blanks that can be nothing else. Beside one of them a star is times, and a hash a comment. */
#define SURE_BLANKS (GLYPH_BLANK | GLYPH_BOX | GLYPH_UNDERSCORE)
#define WEAK_BLANKS (GLYPH_HASH | GLYPH_DOT)
#define MAYBE_TIMES (GLYPH_STAR | GLYPH_EX)
#define SURE_CELLS (GLYPH_DIGIT | GLYPH_LETTER | SURE_BLANKS)
#define MAYBE_CELLS (SURE_CELLS | MAYBE_TIMES | WEAK_BLANKS)
/* The cells that say something about their digit. */
#define CLUES (GLYPH_DIGIT | GLYPH_LETTER)
#define OPERATORS (GLYPH_PLUS | GLYPH_MINUS | GLYPH_TIMES | GLYPH_DIVIDE)
#define BRACES (GLYPH_OPEN_RULES | GLYPH_CLOSE_RULES)
#define DIVISION_BRACKETS (GLYPH_CLOSE | GLYPH_BAR)
#define RULE_STROKES (GLYPH_MINUS | GLYPH_EQUALS | GLYPH_STROKE)
#define ANY_OPERATOR (OPERATORS | GLYPH_INFIX | GLYPH_POSTFIX | GLYPH_FUNCTION)
#define RELATIONS (GLYPH_EQUALS | GLYPH_RELATION)
#define STARTS_OPERAND                                                                             \
    (MAYBE_CELLS | GLYPH_OPEN | GLYPH_FUNCTION | GLYPH_VULGAR | GLYPH_UNIT | GLYPH_NAME)
#define ENDS_OPERAND                                                                               \
    (MAYBE_CELLS | GLYPH_CLOSE | GLYPH_POSTFIX | GLYPH_SUPERSCRIPT | GLYPH_VULGAR | GLYPH_UNIT |   \
     GLYPH_NAME)
/* What no row of a puzzle has, and what no equation has. */
#define LINE_SIGNS                                                                                 \
    (GLYPH_INFIX | GLYPH_POSTFIX | GLYPH_FUNCTION | GLYPH_RELATION | GLYPH_SUPERSCRIPT |           \
     GLYPH_VULGAR)
#define STRANGERS                                                                                  \
    (GLYPH_FOREIGN | GLYPH_BULLET | GLYPH_ARROW | GLYPH_FULL_STOP | GLYPH_UNIT | GLYPH_BASE |      \
     LINE_SIGNS)
#define NOT_IN_EQUATIONS ((STRANGERS & ~LINE_SIGNS) | GLYPH_BAR | GLYPH_STROKE | BRACES)

/* Codes for what is no character: a LaTeX \begin with no \end, the bar of a fraction, and the
 * parentheses that a typeset exponent or fraction only implies; and the = that the words of a hand
 * do. */
enum { NEVER_ENDED = NOT_UTF8 + 1, FRACTION_BAR, IMPLIED_GROUP, IMPLIED_FRACTION, EQUALS_OF_HAND };

/* What a glyph is to the sentence that it stands in. */
typedef enum { IN_MATHEMATICS, IN_PROSE, IN_PUNCTUATION, IN_QUESTION } Speech;

/* What a reading has made of a glyph. A fate that is forgotten shows as FATE_UNREAD in a note. */
typedef enum {
    FATE_UNREAD,
    FATE_NAMED, /* left out, and a note says so */
    FATE_READ   /* part of the puzzle, or furniture */
} Fate;

typedef struct Glyph {
    Kinds kind;
    struct Glyph *source; /* on the page, if this is or copies a glyph there; it keeps the fate */
    uint32_t typed;
    uint32_t code; /* without its case and its full width */
    int line, column;
    int right[2]; /* its right edge, when glyphs of ambiguous width are narrow and wide */
    uint8_t sign, speech, fate;
    bool spaced, far_apart; /* space comes before it; more than one, or a tab */
    uint8_t tabs;           /* before it, up to 2, which leaves a cell of a table empty */
    uint8_t quotation;      /* which of its line's it is in, or 0 */
    bool lower_case;
    bool named;              /* as a blank, by the user */
    bool full_width;         /* wide in every font */
    bool on_full_width_line; /* it, or something before it, is */
} Glyph;

typedef LIST(Glyph) GlyphList;

/* A run of glyphs. */
typedef struct {
    Glyph *at;
    int count;
} Glyphs;

/* Adds one line's glyphs to the list. False when memory runs out. */
bool glyphs_decode(const char *text, size_t length, int line, Glyphs named_blanks, GlyphList *list);
/* What `typed` would be, in the place of `glyph`. */
Glyph glyph_retyped(const Glyph *glyph, uint32_t typed);
/* Likewise. It keeps its look, for messages. */
Glyph glyph_as_sign(const Glyph *glyph, Sign sign);
/* The same for a sign that is only implied, with one of the codes above. */
Glyph glyph_implied(const Glyph *place, Sign sign, uint32_t code);

bool is_invisible(uint32_t code);
bool is_shape(const Glyph *glyph);
bool is_one_of(uint32_t code, const uint32_t *characters);
/* The index of the first glyph of these kinds, or the count. */
int glyphs_find(Glyphs glyphs, Kinds kinds);
int glyphs_count(Glyphs glyphs, Kinds kinds);
/* How many glyphs of these kinds follow each other from `from` on, with no space. */
int glyphs_run(Glyphs glyphs, int from, Kinds kinds);
/* The length of the first of the `phrases`, which | parts and which have no capitals, that stands
 * at `at` in any case, or 0. Latin words must stand whole. */
int phrase_at(Glyphs glyphs, int at, const uint32_t *phrases);

static inline bool glyphs_spell(Glyphs glyphs, const uint32_t *phrases) {
    return glyphs.count && phrase_at(glyphs, 0, phrases) == glyphs.count;
}

static inline bool may_be_cell(const Glyph *glyph) {
    return glyph->kind & MAYBE_CELLS;
}

static inline bool is_zero(const Glyph *glyph) {
    return glyph->kind == GLYPH_DIGIT && glyph->code == '0';
}

static inline bool glyphs_have(Glyphs glyphs, Kinds kinds) {
    return glyphs_find(glyphs, kinds) < glyphs.count;
}

static inline bool glyphs_are(Glyphs glyphs, Kinds kinds) {
    return !glyphs_have(glyphs, ~kinds);
}

/* The kind at an index, or none outside the run. */
static inline Kinds kind_at(Glyphs glyphs, int index) {
    return index >= 0 && index < glyphs.count ? glyphs.at[index].kind : 0;
}

static inline Sign sign_at(Glyphs glyphs, int index) {
    return kind_at(glyphs, index) ? glyphs.at[index].sign : SIGN_NONE;
}

/* Whether there is a glyph at the index, with no space before it. */
static inline bool touches_last(Glyphs glyphs, int index) {
    return index > 0 && index < glyphs.count && !glyphs.at[index].spaced;
}

/* A minus with a space before it and none after it. */
static inline bool is_negative(Glyphs glyphs, int index) {
    return kind_at(glyphs, index) == GLYPH_MINUS && glyphs.at[index].spaced &&
           touches_last(glyphs, index + 1);
}

static inline Glyphs glyphs_slice(Glyphs glyphs, int from, int to) {
    return (Glyphs){from ? glyphs.at + from : glyphs.at, to - from}; /* it may be NULL */
}

static inline Glyphs glyphs_from(Glyphs glyphs, int from) {
    return glyphs_slice(glyphs, from, glyphs.count);
}

static inline Glyphs glyphs_of(const GlyphList *list) {
    return (Glyphs){list->items, list->count};
}

static inline Glyph *last_of(Glyphs glyphs) {
    return &glyphs.at[glyphs.count - 1];
}

#endif
