/* "3_ cm + 2_ cm = 61 cm". Small letters are cells too, so a unit must be told from those. */
#include "import/draft.h"
#include "import/numbers.h"
#include "import/words.h"

/* A currency, or the letters that end a number: a well-known unit, or a word set off by a space. */
static Glyphs unit_at(Glyphs line, int at) {
    int length = unit_length(line, at);
    if (line.at[at].kind == GLYPH_UNIT)
        return glyphs_slice(line, at, at + 1);
    Glyphs word = glyphs_slice(line, at, at + word_length(line, at));
    if (line.at[at].spaced && word.count > 2 && has_words(word))
        length = word.count;
    bool follows_number = kind_at(line, at - 1) & (GLYPH_DIGIT | SURE_BLANKS | GLYPH_STAR) ||
                          (kind_at(line, at - 1) == GLYPH_LETTER && line.at[at].spaced &&
                           !line.at[at - 1].lower_case);
    bool ends_number = !(kind_at(line, at + length) & MAYBE_CELLS) ||
                       (line.at[at + length].kind & MAYBE_TIMES && line.at[at + length].spaced);
    return glyphs_slice(line, at, follows_number && ends_number ? at + length : at);
}

static bool are_alike(Glyphs one, Glyphs other) {
    for (int i = 0; i < one.count && one.count == other.count; i++)
        if (one.at[i].code != other.at[i].code)
            return false;
    return one.count == other.count;
}

typedef struct {
    Glyphs first, other; /* one that differs from the first */
    int count;
    bool has_unknowns, has_such_letters; /* besides the units */
} Units;

static Units find_units(Glyphs line) {
    Units units = {0};
    for (int at = 0; at < line.count; at++) {
        const Glyph *glyph = &line.at[at];
        Glyphs unit = glyph->kind & (GLYPH_LETTER | GLYPH_UNIT) ? unit_at(line, at) : (Glyphs){0};
        if (!unit.count) {
            units.has_unknowns |= (glyph->kind & (SURE_BLANKS | GLYPH_STAR | GLYPH_LETTER)) != 0;
            units.has_such_letters |=
                glyph->kind == GLYPH_LETTER && (glyph->lower_case || is_caseless(glyph));
            continue;
        }
        units.first = units.count++ ? units.first : unit;
        units.other = are_alike(unit, units.first) ? units.other : unit;
        at += unit.count - 1;
    }
    return units;
}

/* "1m x 3 = 4m" is a puzzle of one letter, and so is "3_m + 2_ = 615". */
static bool are_units(const Units *units) {
    const Glyph *first = units->first.at;
    if (!units->count || first->kind == GLYPH_UNIT)
        return units->count > 1;
    bool is_word = first->spaced && units->first.count > 1;
    return !units->has_such_letters && (is_word || (units->has_unknowns && units->count > 1));
}

dpz_status take_units(Draft *draft, Glyphs *line) {
    Units units = find_units(*line);
    if (!are_units(&units))
        return DPZ_OK;
    bool may_be_letters = units.first.count == 1 && units.other.count == 1 &&
                          (units.first.at->kind | units.other.at->kind) == GLYPH_LETTER &&
                          !units.first.at->spaced && !is_caseless(units.first.at);
    if (units.other.count)
        return may_be_letters
                   ? DPZ_OK
                   : refuse_at(units.other.at, draft->reporter,
                               PHRASE(MSG_ERROR_TWO_UNITS, as_text(quoted(units.first).text),
                                      as_text(quoted(units.other).text)));
    draft_note_about(draft, MSG_NOTE_UNIT_LEFT_OUT, units.first);
    int kept = 0;
    for (int at = 0; at < line->count;) {
        Glyphs unit = unit_at(*line, at);
        claim(unit);
        at += unit.count;
        if (unit.count && at < line->count)
            line->at[at].spaced |= unit.at->kind == GLYPH_UNIT && unit.at->spaced;
        if (!unit.count)
            line->at[kept++] = line->at[at++];
    }
    line->count = kept;
    return DPZ_OK;
}
