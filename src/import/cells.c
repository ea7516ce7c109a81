/* Some glyphs are cells of one kind or another, depending on what else the puzzle has. */
#include "import/draft.h"

static dpz_status refuse_weak_blank(Glyphs glyphs, int at, Draft *draft) {
    const Glyph *glyph = &glyphs.at[at];
    if (glyph->kind == GLYPH_HASH)
        return refuse_at(glyph, draft->reporter, PHRASE(MSG_ERROR_HASH_AMONG_BLANKS));
    if (kind_at(glyphs, at + 1) & (GLYPH_DIGIT | GLYPH_BLANK))
        return refuse_at(glyph, draft->reporter, PHRASE(MSG_ERROR_POINT_OR_NUMBERING));
    return refuse_at(glyph, draft->reporter, PHRASE(MSG_ERROR_DOT_AMONG_BLANKS));
}

/* Turkish pairs i with İ and ı with I. Either of its own letters shows that a puzzle is in it. */
static void keep_dotted_i_apart(Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    bool is_turkish = false;
    for (int i = 0; i < glyphs.count; i++)
        is_turkish |= glyphs.at[i].typed == U'ı' || glyphs.at[i].typed == U'İ';
    for (int i = 0; is_turkish && i < glyphs.count; i++)
        if (glyphs.at[i].typed == 'i')
            glyphs.at[i].code = U'İ';
}

void resolve_cell(Glyph *glyph, bool has_shapes) {
    if (glyph->kind == GLYPH_BOX && has_shapes) {
        glyph->kind = GLYPH_LETTER;
        glyph->code = U'□';
    } else if (glyph->kind == GLYPH_EX) {
        glyph->kind = glyph->named ? GLYPH_BLANK : GLYPH_LETTER;
    } else if (glyph->kind & (SURE_BLANKS | GLYPH_STAR)) {
        glyph->kind = GLYPH_BLANK;
    }
}

static void resolve_sure_cells(Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    bool has_shapes = false;
    for (int i = 0; i < glyphs.count; i++)
        has_shapes |= is_shape(&glyphs.at[i]);
    if (has_shapes && glyphs_have(glyphs, GLYPH_BOX))
        draft_note(draft, PHRASE(MSG_NOTE_BOX_AS_LETTER));
    for (int i = 0; i < glyphs.count; i++)
        resolve_cell(&glyphs.at[i], has_shapes);
}

/* A dot where a decimal point or a full stop would be. */
static bool could_be_punctuation(Glyphs glyphs, int at) {
    return glyphs.at[at].kind == GLYPH_DOT && kind_at(glyphs, at - 1) & CLUES &&
           (glyphs_count(glyphs, GLYPH_DOT) == 1 ||
            (glyphs.at[at - 1].kind | kind_at(glyphs, at + 1)) == GLYPH_DIGIT);
}

static bool is_between_cells(Glyphs glyphs, int at, bool x_is_cell) {
    for (int i = at - 1; i <= at + 1; i += 2)
        if (!(kind_at(glyphs, i) & MAYBE_CELLS & ~GLYPH_DOT) ||
            (glyphs.at[i].kind == GLYPH_EX && glyphs.at[i].lower_case && !x_is_cell))
            return false;
    return glyphs.at[at].spaced == glyphs.at[at + 1].spaced;
}

bool may_be_points(Glyphs glyphs) {
    /* An x is a cell only among other letters, or as a capital. */
    bool x_is_cell = glyphs_have(glyphs, GLYPH_LETTER);
    bool has_point = false;
    for (int i = 0; i < glyphs.count; i++) {
        if (glyphs.at[i].kind == GLYPH_DOT &&
            (has_point || !is_between_cells(glyphs, i, x_is_cell)))
            return false;
        /* A star or an x may part two numbers. If it does not, the grammar will say so. */
        has_point = glyphs.at[i].kind == GLYPH_DOT ||
                    (has_point && glyphs.at[i].kind & MAYBE_CELLS & ~MAYBE_TIMES);
    }
    return true;
}

void find_points(Glyphs glyphs, Draft *draft) {
    if (!glyphs_have(glyphs, GLYPH_DOT) || !may_be_points(glyphs) || suppose(draft, DOTS_AS_BLANKS))
        return;
    for (int i = 0; i < glyphs.count; i++)
        glyphs.at[i].kind = glyphs.at[i].kind == GLYPH_DOT ? GLYPH_POINT : glyphs.at[i].kind;
}

dpz_status resolve_cells(Draft *draft) {
    keep_dotted_i_apart(draft);
    resolve_sure_cells(draft);
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    int weak = glyphs_find(glyphs, WEAK_BLANKS);
    if (weak < glyphs.count && glyphs_have(glyphs, GLYPH_BLANK))
        return refuse_weak_blank(glyphs, weak, draft);
    bool in_doubt = false;
    for (int i = weak; i < glyphs.count; i++) {
        if (glyphs.at[i].kind & WEAK_BLANKS && glyphs.at[i].kind != glyphs.at[weak].kind)
            return refuse_weak_blank(glyphs, i, draft);
        in_doubt |= could_be_punctuation(glyphs, i);
    }
    if (in_doubt || draft->guesses & DOUBT_BIT(DOTS_AS_BLANKS))
        draft_note(draft, PHRASE(MSG_NOTE_DOT_AS_BLANK));
    for (int i = weak; i < glyphs.count; i++)
        glyphs.at[i].kind = glyphs.at[i].kind & WEAK_BLANKS ? GLYPH_BLANK : glyphs.at[i].kind;
    return DPZ_OK;
}
