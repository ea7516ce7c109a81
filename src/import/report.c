#include "import/report.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 40 }; /* characters around a caret */

dpz_status refuse_at(const Glyph *glyph, Reporter reporter, Value why) {
    return refuse_in_text(glyph->line, glyph->column, reporter, why);
}

dpz_status refuse_other_encodings(const char *text, size_t length, Reporter reporter) {
    bool is_utf16 = length >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2) ||
                                    !text[0] || !text[1]);
    return is_utf16 ? refuse(reporter, PHRASE(MSG_ERROR_UTF16)) : DPZ_OK;
}

/* Writes a character that is safe to show, and returns its width. */
static int glyph_text(uint32_t code, char text[sizeof(Utf8)]) {
    bool printable = code < NOT_UTF8 && traits_of(code) & TRAIT_PRINTABLE;
    memcpy(text, utf8_encode(printable ? code : '?').text, sizeof(Utf8));
    return printable ? width_of(code) : 1;
}

typedef struct {
    char text[sizeof "U+FFFFFFFF"];
} CodePoint;

static CodePoint code_point(uint32_t code) {
    CodePoint point;
    snprintf(point.text, sizeof point.text, "U+%04X", code);
    return point;
}

dpz_status refuse_strangers(Glyphs glyphs, Kinds strangers, Reporter reporter) {
    int at = glyphs_find(glyphs, strangers);
    if (at == glyphs.count)
        return DPZ_OK;
    const Glyph *glyph = &glyphs.at[at];
    char text[8];
    if (glyph->code == NOT_UTF8)
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_NOT_UTF8));
    if (glyph->code == NEVER_ENDED)
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_LATEX_NEVER_ENDED));
    if (glyph_text(glyph->typed, text) == 0)
        return refuse_at(glyph, reporter,
                         PHRASE(MSG_ERROR_COMBINING_MARK, as_text(code_point(glyph->code).text)));
    if (glyph->kind & LINE_SIGNS)
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_SIGN_IN_COLUMNS, as_text(text)));
    if (glyph->kind & BRACES)
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_STRAY_BRACE));
    if (glyph->code == '\\')
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_LATEX_COMMAND));
    if (glyph->code == '_')
        return refuse_at(glyph, reporter, PHRASE(MSG_ERROR_LATEX_SUBSCRIPT));
    return refuse_at(
        glyph, reporter,
        PHRASE(MSG_ERROR_UNKNOWN_SYMBOL, as_text(text), as_text(code_point(glyph->typed).text)));
}

void quote_line(const char *text, size_t length, dpz_error *error) {
    char *end = error->excerpt;
    int indent = 0, first = larger(1, error->column - SHOWN_BEFORE);
    for (int column = 1; length && column <= error->column + SHOWN_AFTER; column++) {
        uint32_t code = 0;
        size_t used = utf8_decode(text, length, &code);
        text += used;
        length -= used;
        if (column < first || is_invisible(code))
            continue;
        int width = glyph_text(code == '\t' ? ' ' : code, end);
        end += strlen(end);
        indent += column < error->column ? width : 0;
    }
    snprintf(end, sizeof error->excerpt - (size_t)(end - error->excerpt), "\n%*s^", indent, "");
}

Quotation quoted(Glyphs glyphs) {
    Quotation quotation = {""};
    char *end = quotation.text;
    for (int i = 0; i < smaller(glyphs.count, MOST_QUOTED_GLYPHS); i++) {
        if (i && glyphs.at[i].spaced)
            *end++ = ' ';
        glyph_text(glyphs.at[i].typed, end);
        end += strlen(end);
    }
    if (glyphs.count > MOST_QUOTED_GLYPHS)
        memcpy(end, "...", sizeof "...");
    return quotation;
}
