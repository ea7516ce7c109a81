/* Telling the user about a place in their text. */
#ifndef DPZ_REPORT_H
#define DPZ_REPORT_H

#include "import/glyphs.h"
#include "words/errors.h"

/* Reports an error at the glyph's place, and returns DPZ_BAD_INPUT. */
dpz_status refuse_at(const Glyph *glyph, Reporter reporter, Value why);

/* Refuses the first glyph of these kinds, as one that can mean nothing there. */
dpz_status refuse_strangers(Glyphs glyphs, Kinds strangers, Reporter reporter);

/* Shows the line with a caret under error->column. */
void quote_line(const char *text, size_t length, dpz_error *error);

/* Refuses a text that is plainly not UTF-8. */
dpz_status refuse_other_encodings(const char *text, size_t length, Reporter reporter);

enum { MOST_QUOTED_GLYPHS = 40 };

/* Some glyphs as they were typed, cut short if they are many. */
typedef struct {
    char text[8 * MOST_QUOTED_GLYPHS];
} Quotation;

Quotation quoted(Glyphs glyphs);

#endif
