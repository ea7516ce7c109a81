/* Marks that only set text off. */
#include "import/page.h"
#include "import/words.h"

/* An apostrophe, or a slip of the finger. */
static bool is_inside_word(Glyphs line, int at, bool marks_pair_up) {
    return kind_at(line, at - 1) & MAYBE_CELLS && kind_at(line, at + 1) & MAYBE_CELLS &&
           touches_last(line, at) && touches_last(line, at + 1) &&
           (!marks_pair_up || is_one_of(line.at[at].code, U"'’"));
}

/* Stars around words, as in "**Week 3**", are emphasis, and so like quotation marks. */
static void find_emphasis(Glyphs line, int at) {
    enum { LONGEST_EMPHASIS = 100 };
    int stars = glyphs_run(line, at, GLYPH_STAR);
    Glyphs inside = glyphs_slice(line, at + stars, smaller(line.count, at + LONGEST_EMPHASIS));
    if (stars > 3 || !touches_last(line, at + stars) || !is_capitalized(inside))
        return;
    inside.count = glyphs_find(inside, GLYPH_STAR | GLYPH_PLUS | GLYPH_TIMES | GLYPH_EQUALS);
    int close = at + stars + inside.count;
    for (int i = 0;
         i < stars && touches_last(line, close) && glyphs_run(line, close, GLYPH_STAR) == stars - i;
         i++)
        line.at[at + i].kind = line.at[close + stars - 1 - i].kind = GLYPH_QUOTE;
}

static void find_marks(Glyphs line) {
    bool has_letters = glyphs_have(line, GLYPH_LETTER);
    bool marks_pair_up = glyphs_count(line, GLYPH_QUOTE) % 2 == 0;
    for (int i = 0; i < line.count; i++) {
        Glyph *glyph = &line.at[i];
        if (glyph->kind == GLYPH_QUOTE && glyph->code != '*' &&
            is_inside_word(line, i, marks_pair_up))
            glyph->kind = GLYPH_FOREIGN;
        else if (glyph->kind == GLYPH_STAR && !touches_last(line, i) && has_letters)
            find_emphasis(line, i);
        else if (glyph->typed == '\\' && touches_last(line, i + 1) &&
                 glyph[1].kind & (GLYPH_STAR | GLYPH_UNDERSCORE))
            glyph->kind = GLYPH_SPACE; /* Markdown's escape */
    }
}

/* A mark parts words. But a blank outside the dollars of LaTeX is a cell of the number inside. */
static bool is_spaced_after_mark(const Glyph *before, Glyph glyph) {
    bool joins = before && (before->kind | glyph.kind) & SURE_BLANKS &&
                 !((before->kind | glyph.kind) & ~(SURE_BLANKS | GLYPH_DIGIT)) &&
                 !before->quotation != !glyph.quotation;
    return !joins && (glyph.spaced || !(glyph.kind & (GLYPH_COMMA | GLYPH_DOT | GLYPH_COLON) ||
                                        (glyph.code == '?' && !glyph.quotation)));
}

Glyphs without_markup(Glyphs line) {
    find_marks(line);
    if (!glyphs_have(line, GLYPH_QUOTE | GLYPH_SPACE))
        return line;
    int kept = 0;
    Kinds last = 0;
    bool was_spaced = false;
    for (int i = 0, seen = 0; i < line.count; i++) {
        Glyph glyph = line.at[i];
        glyph.quotation = seen % 2 ? (uint8_t)seen : 0;
        if (last == GLYPH_QUOTE)
            glyph.spaced = is_spaced_after_mark(kept ? &line.at[kept - 1] : NULL, glyph);
        else if (last == GLYPH_SPACE)
            glyph.spaced = was_spaced;
        last = glyph.kind;
        was_spaced = glyph.spaced;
        seen += last == GLYPH_QUOTE && glyph.code != '*';
        if (!(last & (GLYPH_QUOTE | GLYPH_SPACE)))
            line.at[kept++] = glyph;
    }
    return glyphs_slice(line, 0, kept);
}
