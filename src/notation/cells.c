/* Some glyphs are cells of one kind or another, depending on what else the puzzle has. */
#include "notation/draft.h"

enum { BOX = 0x25A1 };

static dpz_status refuse_weak_blank(Glyphs glyphs, int at, Draft *draft) {
    const Glyph *glyph = &glyphs.at[at];
    if (glyph->kind == '#')
        return refuse_at(glyph, draft->error,
                         "# is a blank only where there is no other kind of blank; use one kind, "
                         "or put a space before a comment");
    if (at + 1 < glyphs.count && is_one_of(glyph + 1, "0?"))
        return refuse_at(
            glyph, draft->error,
            "a decimal point is not supported; scale the numbers so that they are whole");
    return refuse_at(glyph, draft->error,
                     "a dot is a blank only where there is no other kind of blank; use one kind");
}

dpz_status resolve_cells(Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    bool has_shapes = false;
    for (int i = 0; i < glyphs.count; i++)
        has_shapes |= is_shape(&glyphs.at[i]);
    for (Glyph *glyph = glyphs.at; glyph < glyphs.at + glyphs.count; glyph++) {
        if (glyph->kind == GLYPH_BOX && has_shapes) {
            glyph->kind = GLYPH_LETTER;
            glyph->code = BOX;
            draft->note = "beside other shapes □ is read as a letter, the same digit everywhere; "
                          "write * for a blank";
        } else if (is_one_of(glyph, "B*_") || (glyph->kind == GLYPH_EX && glyph->named)) {
            glyph->kind = GLYPH_BLANK;
        } else if (glyph->kind == GLYPH_EX) {
            glyph->kind = GLYPH_LETTER;
        }
    }
    bool has_blanks = glyphs_have(glyphs, "?");
    if (has_blanks && glyphs.at[glyphs.count - 1].kind == '.' && !draft->in_columns)
        glyphs.count = --draft->glyphs.count; /* a full stop */
    int weak = glyphs_find(glyphs, "#.");
    if (weak < glyphs.count && has_blanks)
        return refuse_weak_blank(glyphs, weak, draft);
    for (int i = weak; i < glyphs.count; i++) {
        Glyph *glyph = &glyphs.at[i];
        if (!is_one_of(glyph, "#."))
            continue;
        if (glyph->code != glyphs.at[weak].code)
            return refuse_weak_blank(glyphs, i, draft);
        if (glyph->kind == '.' && i &&
            (i + 1 == glyphs.count ? glyph[-1].kind == GLYPH_LETTER
                                   : glyph[-1].kind == GLYPH_DIGIT && glyph[1].kind == GLYPH_DIGIT))
            draft->note = "a dot is read as a blank here, since the puzzle has no other kind";
        glyph->kind = GLYPH_BLANK;
    }
    return DPZ_OK;
}
