/* Text as glyphs: what each character may mean, and where it stands. */
#ifndef DPZ_GLYPHS_H
#define DPZ_GLYPHS_H

#include "base/text.h"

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

/* These are only for a puzzle on one line. */
#define GLYPH_POWER KIND(32)
#define GLYPH_SUPERSCRIPT KIND(33) /* its code is its digit */
#define GLYPH_ROOT KIND(34)
#define GLYPH_MODULO KIND(35)
#define GLYPH_COMPARISON KIND(36) /* its code is one of < > ≤ ≥ ≠ */
#define GLYPH_PROPERTY KIND(37)   /* its code is its token */
#define GLYPH_VULGAR KIND(38)     /* a fraction in one character */
#define GLYPH_POINT KIND(39)      /* a dot, once it is known to be a decimal point */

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
/* What no row of a puzzle has, and what no equation has. */
#define LINE_SIGNS                                                                                 \
    (GLYPH_POWER | GLYPH_SUPERSCRIPT | GLYPH_ROOT | GLYPH_MODULO | GLYPH_COMPARISON | GLYPH_VULGAR)
#define STRANGERS (GLYPH_FOREIGN | GLYPH_BULLET | GLYPH_ARROW | GLYPH_FULL_STOP | LINE_SIGNS)
#define NOT_IN_EQUATIONS ((STRANGERS & ~LINE_SIGNS) | GLYPH_BAR | GLYPH_STROKE)

/* Codes past Unicode's last, for a bad byte and for a LaTeX \begin with no \end. */
enum { NOT_UTF8 = 0x110000, NEVER_ENDED };
/* Likewise for the bar of a fraction, and the parentheses that LaTeX's groups only imply. */
enum { FRACTION_BAR = NEVER_ENDED + 1, IMPLIED_GROUP, IMPLIED_FRACTION };

typedef struct {
    Kinds kind;
    uint32_t typed;
    uint32_t code; /* without its case and its full width */
    int line, column;
    int right[2];           /* its right edge, when glyphs of ambiguous width are narrow and wide */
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

/* These need a UTF-8 locale in use. */
/* Reads one character, and returns how many bytes it took. */
size_t decode_character(const char *text, size_t length, uint32_t *code);
/* Adds one line's glyphs to the list. False when memory runs out. */
bool glyphs_decode(const char *text, size_t length, int line, Glyphs named_blanks, GlyphList *list);
/* What `typed` would be, in the place of `glyph`. */
Glyph glyph_retyped(const Glyph *glyph, uint32_t typed);
int glyph_text(uint32_t code, char text[8]); /* returns its width */

bool is_invisible(uint32_t code);
bool is_shape(const Glyph *glyph);
/* The index of the first glyph of these kinds, or the count. */
int glyphs_find(Glyphs glyphs, Kinds kinds);
int glyphs_count(Glyphs glyphs, Kinds kinds);
/* How many glyphs of these kinds follow each other from `from` on, with no space. */
int glyphs_run(Glyphs glyphs, int from, Kinds kinds);
/* Whether the glyphs spell this lower-case ASCII word, in any case. */
bool glyphs_spell(Glyphs glyphs, const char *word);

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
