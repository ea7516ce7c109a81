/* The numbering before a puzzle, and the comment after it. */
#include "import/numbers.h"
#include "import/words.h"

enum { MOST_LABEL_DIGITS = 6 };

#define COUNTING_WORDS                                                                                    \
    U"puzzle|problem|question|exercise|example|task|part|level|week|no.|问题|問題|例题|例題|第|" \
    U"問|问|例|题|題"

bool starts_with_operator(Glyphs line) {
    if (is_negative(line, 0))
        return false;
    if (line.at->kind & (OPERATORS | GLYPH_INFIX | GLYPH_POSTFIX | GLYPH_SUPERSCRIPT |
                         GLYPH_EQUALS | GLYPH_COLON | GLYPH_CLOSE) ||
        (line.at->kind == GLYPH_RELATION && !is_property(line.at->sign)))
        return true;
    if (line.count < 3 || !(line.at->kind & MAYBE_TIMES) || !line.at[1].spaced)
        return false;
    if (line.at->kind == GLYPH_EX)
        return line.at[1].kind & (MAYBE_CELLS | GLYPH_OPEN);
    /* With another operator, a star is the first of spaced cells: "* 3 + 4 = 7". */
    return line.at[1].kind & (CLUES | WEAK_BLANKS | GLYPH_OPEN) &&
           !glyphs_have(line, OPERATORS | GLYPH_EX);
}

static bool closes_label(Glyphs line, int at, Kinds closers) {
    return touches_last(line, at) &&
           (line.at[at].kind & closers || (closers & GLYPH_DOT && line.at[at].typed == U'、'));
}

static bool is_roman(Glyphs letters) {
    for (int i = 0; i < letters.count; i++)
        if (!is_one_of(letters.at[i].typed, U"ivx"))
            return false;
    return true;
}

/* "a)", "(b)" or "iv.". */
static int lettered_label_length(Glyphs line) {
    int open = kind_at(line, 0) == GLYPH_OPEN, end = open + word_length(line, open);
    bool is_label = end > open && (end == open + 1 || is_roman(glyphs_slice(line, open, end)));
    return is_label && closes_label(line, end, GLYPH_CLOSE | (open ? 0 : GLYPH_DOT)) ? end + 1 : 0;
}

/* What may stand before a label's number: "Q", "Sheet", "No.", "問", or "#" if it is no blank. */
static int prefix_length(Glyphs line) {
    int letters = word_length(line, 0);
    if (kind_at(line, 0) == GLYPH_HASH)
        return glyphs_have(line, GLYPH_LETTER | SURE_BLANKS) && touches_last(line, 1);
    if (letters == 1 ? line.at->code == 'Q' : is_capitalized(line))
        return letters + (letters == 2 && kind_at(line, letters) == GLYPH_DOT);
    return letters ? phrase_at(line, 0, COUNTING_WORDS) : 0;
}

int label_length(Glyphs line) {
    int prefix = prefix_length(line), open = kind_at(line, 0) == GLYPH_OPEN;
    int digits = glyphs_run(line, prefix + open, GLYPH_DIGIT), at = prefix + open + digits;
    if (!digits || digits > MOST_LABEL_DIGITS)
        return digits ? 0 : lettered_label_length(line);
    at += prefix ? phrase_at(line, at, U"問|问|题|題") : 0;
    if (closes_label(line, at, GLYPH_CLOSE | (open ? 0 : GLYPH_DOT) | (prefix ? GLYPH_COLON : 0)))
        return at + 1;
    bool has_no_other_letter = prefix && glyphs_have(line, SURE_BLANKS) &&
                               !glyphs_have(glyphs_from(line, at), GLYPH_LETTER);
    if (phrase_at(line, 0, COUNTING_WORDS) ||
        (has_no_other_letter && line.at->code == 'Q')) /* as in "Puzzle 3 - " */
        return at +
               (kind_at(line, at) & (GLYPH_MINUS | GLYPH_COLON) && !touches_last(line, at + 1));
    return prefix && (!line.at[prefix].spaced || line.at[prefix - 1].kind == GLYPH_DOT) ? at : 0;
}

/* With nothing to close it, "Q1" is a number if what follows may be a sign, as x, r and * may. */
static bool is_set_apart(Glyphs line, int length) {
    const Glyph *last = &line.at[length - 1];
    int run = glyphs_run(line, length, MAYBE_CELLS);
    if (last->kind & CLUES)
        return last[1].spaced && (run > 1 || (run && !(last[1].kind & (LETTERS | GLYPH_STAR))));
    return last[1].spaced || (last->full_width && last->kind != GLYPH_DOT);
}

int numbering_length(Glyphs line) {
    if (line.count < 2)
        return 0;
    bool is_kana_label = line.at->code >= U'ア' && line.at->code <= U'コ' && line.at[1].spaced &&
                         glyphs_count(line, GLYPH_LETTER) == 1;
    if (line.at->kind == GLYPH_BULLET ||
        (is_kana_label && !starts_with_operator(glyphs_from(line, 1))))
        return 1;
    int length = label_length(line);
    return length && length < line.count && is_set_apart(line, length) &&
                   !starts_with_operator(glyphs_from(line, length))
               ? length
               : 0;
}

/* Whether a line that starts with # could be a row or an equation whose blanks are those. */
static bool may_have_hash_blanks(Glyphs line, Glyphs rest) {
    if (numbering_length(line))
        return has_relation(line);
    if (glyphs_have(line, SURE_BLANKS) || (has_words(line) && !has_relation(line)))
        return false;
    if (!rest.count || !rest.at->spaced)
        return kind_at(rest, 0) != GLYPH_STAR && !has_phrase(line);
    if (has_relation(line) || glyphs_have(line, GLYPH_FOREIGN))
        return rest.at->kind & (OPERATORS | GLYPH_HASH | GLYPH_FOREIGN) || phrase_at(rest, 0, U"x");
    return glyphs_are(line, MAYBE_CELLS) ? !misplaced_space(line)
                                         : glyphs_are(line, MAYBE_CELLS | DIVISION_BRACKETS);
}

int comment_start(Glyphs line) {
    int at = 0;
    while (at < line.count && (line.at[at].kind != GLYPH_HASH || touches_last(line, at)))
        at++;
    Glyphs rest = glyphs_from(line, at + glyphs_run(line, at, GLYPH_HASH));
    if (at == line.count || (!at && !may_have_hash_blanks(line, rest)))
        return at;
    for (at += !at; at < line.count; at++) {
        rest = glyphs_from(line, at + glyphs_run(line, at, GLYPH_HASH));
        if (line.at[at].kind != GLYPH_HASH || !line.at[at].spaced)
            continue;
        bool has_word =
            word_length(rest, 0) > 1 &&
            (rest.at->spaced || (has_words(rest) && !has_words(glyphs_slice(line, 0, at))));
        if (has_word || glyphs_have(glyphs_slice(line, 0, at), SURE_BLANKS))
            break;
        at = line.count - rest.count - 1;
    }
    return at;
}
