#include "notation/report.h"

#include <stdio.h>
#include <string.h>

enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 40 }; /* characters around a caret */

dpz_status refuse_at(const Glyph *glyph, dpz_error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe_error(error, glyph->line, glyph->column, format, values);
    va_end(values);
    return DPZ_BAD_INPUT;
}

dpz_status refuse_strangers(Glyphs glyphs, Kinds strangers, dpz_error *error) {
    int at = glyphs_find(glyphs, strangers);
    if (at == glyphs.count)
        return DPZ_OK;
    const Glyph *glyph = &glyphs.at[at];
    char text[8];
    if (glyph->code == NOT_UTF8)
        return refuse_at(glyph, error, "this is not UTF-8 text; save the file as UTF-8");
    if (glyph->code == NEVER_ENDED)
        return refuse_at(glyph, error, "this \\begin has no \\end; add one after the last row");
    if (glyph_text(glyph->typed, text) == 0)
        return refuse_at(glyph, error,
                         "a combining mark (U+%04X) cannot be part of a cell; use a letter that is "
                         "one character",
                         glyph->code);
    if (glyph->kind & LINE_SIGNS)
        return refuse_at(
            glyph, error,
            "'%s' cannot stand in columns; correct it, or write the puzzle on one line", text);
    if (glyph->kind & BRACES)
        return refuse_at(glyph, error, "rules in braces go once, after the puzzle, as in {P=2357}");
    if (glyph->code == '\\')
        return refuse_at(glyph, error,
                         "this is not a LaTeX command that a puzzle can use; write \\times, \\div, "
                         "\\square or plain characters");
    if (glyph->code == '_')
        return refuse_at(glyph, error,
                         "in LaTeX, _ starts a subscript; write \\square for a blank");
    return refuse_at(glyph, error,
                     "unknown symbol '%s' (U+%04X); correct it, or if it is a blank, write * or "
                     "name it with --blank",
                     text, glyph->typed);
}

void quote_line(const char *text, size_t length, dpz_error *error) {
    char *end = error->excerpt;
    int indent = 0, first = larger(1, error->column - SHOWN_BEFORE);
    for (int column = 1; length && column <= error->column + SHOWN_AFTER; column++) {
        uint32_t code = 0;
        size_t used = decode_character(text, length, &code);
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
