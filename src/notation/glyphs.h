/* Text as glyphs: what each character may mean, and where it stands. */
#ifndef DPZ_GLYPHS_H
#define DPZ_GLYPHS_H

#include "base/text.h"

/* Besides these, a glyph's kind is its plain character: + - x / = ( ) [ ] , ; { } r
 * and, until they are resolved, * # . : _ | */
enum {
    GLYPH_DIGIT = '0',
    GLYPH_LETTER = 'A',
    GLYPH_BLANK = '?',
    GLYPH_EX = 'X',      /* a letter, or times */
    GLYPH_BOX = 'B',     /* a blank, or a letter beside other shapes */
    GLYPH_STROKE = '~',  /* only ever part of a ruled line */
    GLYPH_BULLET = 'o',  /* only ever numbering */
    GLYPH_INVALID = '%', /* not UTF-8 */
    GLYPH_UNKNOWN = '!'
};

typedef struct {
    uint32_t code; /* without its case and its full width */
    char kind;
    bool spaced; /* space comes before it */
    bool lower_case;
    bool named;              /* as a blank, by the user */
    bool full_width;         /* wide in every font */
    bool on_full_width_line; /* it, or something before it, is */
    int line, column;
    int right[2]; /* its right edge, when glyphs of ambiguous width are narrow and wide */
} Glyph;

typedef LIST(Glyph) GlyphList;

/* A run of glyphs. */
typedef struct {
    Glyph *at;
    int count;
} Glyphs;

/* These three need a UTF-8 locale in use. The first is false when memory runs out. */
bool glyphs_decode(const char *text, size_t length, int line, Glyphs named_blanks, GlyphList *list);
int glyph_text(uint32_t code, char text[8]); /* returns its width */
/* Shows the line with a caret under error->column. */
void quote_line(const char *text, size_t length, dpz_error *error);

bool is_one_of(const Glyph *glyph, const char *kinds);
/* Whatever may turn out to be a cell. */
bool may_be_cell(const Glyph *glyph);
bool is_shape(const Glyph *glyph);
/* The index of the first glyph of these kinds, or the count. */
int glyphs_find(Glyphs glyphs, const char *kinds);
/* Whether the glyphs spell this lower-case ASCII word, in any case. */
bool glyphs_spell(Glyphs glyphs, const char *word);

static inline bool glyphs_have(Glyphs glyphs, const char *kinds) {
    return glyphs_find(glyphs, kinds) < glyphs.count;
}

static inline Glyphs glyphs_slice(Glyphs glyphs, int from, int to) {
    return (Glyphs){glyphs.at + from, to - from};
}

static inline Glyphs glyphs_of(const GlyphList *list) {
    return (Glyphs){list->items, list->count};
}

/* Fills `error` with the glyph's place, and returns DPZ_BAD_INPUT. */
PRINTF_LIKE(3) dpz_status refuse_at(const Glyph *glyph, dpz_error *error, const char *format, ...);

/* Refuses the first glyph that can mean nothing in a puzzle. */
dpz_status refuse_strangers(Glyphs glyphs, dpz_error *error);

#endif
