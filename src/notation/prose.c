/* Tells a line that is meant as a puzzle from titles and sentences. */
#include "notation/furniture.h"

enum { FIRST_CASELESS = 0x590 }; /* Hebrew, after the alphabets that have capitals */

bool has_words(Glyphs line) {
    for (int i = 1; i < line.count; i++) {
        const Glyph *glyph = &line.at[i];
        if (glyph->kind == GLYPH_LETTER && glyph[-1].kind == GLYPH_LETTER && !glyph->spaced &&
            !is_shape(glyph) && (glyph->lower_case || glyph->code > FIRST_CASELESS))
            return true;
    }
    return false;
}

bool has_caseless_letter(Glyphs line) {
    for (int i = 0; i < line.count; i++)
        if (line.at[i].kind == GLYPH_LETTER && line.at[i].code > FIRST_CASELESS &&
            !is_shape(&line.at[i]))
            return true;
    return false;
}

int count_words(Glyphs line) {
    int words = 0;
    for (int at = 0; at < line.count;) {
        int letters = glyphs_run(line, at, LETTERS);
        words += letters > 1;
        at += larger(letters, 1);
    }
    return words;
}

bool is_word(Glyphs cells) {
    for (int i = 0; i < cells.count; i++)
        if (!(cells.at[i].kind & LETTERS) || is_shape(&cells.at[i]))
            return false;
    return cells.count > 1;
}

bool is_capitalized(Glyphs word) {
    int letters = glyphs_run(word, 0, LETTERS);
    return letters > 1 && !word.at->lower_case && word.at[letters - 1].lower_case;
}

/* "=== Week 3 ===" has equals signs, but is a heading. */
bool has_equation(Glyphs line) {
    bool is_heading = line.count > 1 && line.at->kind == GLYPH_EQUALS &&
                      (line.at[1].kind | last_of(line)->kind) & GLYPH_EQUALS;
    line.count = glyphs_find(line, GLYPH_OPEN_RULES);
    return glyphs_have(line, GLYPH_EQUALS) && !is_heading;
}

bool is_contest_triple(Glyphs line) {
    int spaces = 0;
    for (int i = 1; i < line.count; i++)
        spaces += line.at[i].spaced;
    return spaces == 2 && glyphs_are(line, GLYPH_DIGIT | GLYPH_STAR);
}

/* A sign between two things, in a way that titles and dates do not have. */
static bool is_arithmetic(const Glyph *sign, bool in_words) {
    Kinds beside = sign[-1].kind | sign[1].kind;
    bool between_cells =
        sign[-1].kind & (MAYBE_CELLS | GLYPH_CLOSE) && sign[1].kind & (MAYBE_CELLS | GLYPH_OPEN);
    bool between_digits = beside == GLYPH_DIGIT;
    if (!between_cells || sign->kind == GLYPH_PLUS)
        return between_cells && !(in_words && between_digits);
    bool set_apart = sign->spaced && sign[1].spaced;
    if (in_words)
        return !(beside & LETTERS) && !between_digits &&
               (sign->kind & OPERATORS || (set_apart && sign->kind & MAYBE_TIMES));
    return sign->kind == GLYPH_TIMES || sign->code == L'÷' ||
           (sign->kind & (OPERATORS | GLYPH_EX) && set_apart) ||
           (sign->kind == GLYPH_EX && between_digits);
}

/* "ab - c @ de": a word, a sign and a word, and then a slip for the equals sign. */
static bool has_slip_for_equals(Glyphs line) {
    int slip = glyphs_find(line, STRANGERS), result = slip + 1;
    if (slip < 3 || result >= line.count ||
        result + glyphs_run(line, result, MAYBE_CELLS) < line.count)
        return false;
    int first = glyphs_run(line, 0, MAYBE_CELLS);
    return first && !is_capitalized(line) && first + 1 < slip &&
           (line.at[first].kind & (OPERATORS | GLYPH_COLON) ||
            (line.at[first].kind & MAYBE_TIMES && line.at[first + 1].spaced));
}

/* Among capitals, a blank counts only beside a digit: "NAME: ____" is a heading. */
static bool has_blank_beside_digit(Glyphs line) {
    for (int i = 1; i < line.count; i++) {
        Kinds pair = line.at[i - 1].kind | line.at[i].kind;
        if (!line.at[i].spaced && pair & GLYPH_DIGIT && pair & (SURE_BLANKS | GLYPH_STAR))
            return true;
    }
    return false;
}

bool looks_like_puzzle(Glyphs line) {
    Glyphs unnumbered = glyphs_from(line, numbering_length(line));
    if (has_slip_for_equals(unnumbered))
        return true;
    line = has_words(line) ? line : unnumbered;
    if (!line.count || label_length(line) == line.count)
        return false;
    bool in_words = has_words(line), has_digits = glyphs_have(line, GLYPH_DIGIT);
    for (int i = 1; i + 1 < line.count; i++)
        if ((has_digits || !in_words || line.at[i].kind & (GLYPH_PLUS | GLYPH_TIMES)) &&
            is_arithmetic(&line.at[i], in_words))
            return true;
    if (in_words || !glyphs_have(line, SURE_CELLS | GLYPH_EX))
        return !in_words && glyphs_have(line, GLYPH_STAR) && glyphs_have(line, OPERATORS);
    if (line.at->kind & (GLYPH_PLUS | GLYPH_TIMES) || glyphs_have(line, GLYPH_BOX) ||
        has_blank_beside_digit(line))
        return true;
    /* Bare numbers, but not a date or a time. */
    return !glyphs_have(line, GLYPH_LETTER) &&
           (glyphs_have(line, SURE_BLANKS | GLYPH_STAR) ||
            !glyphs_have(glyphs_from(line, 1),
                         GLYPH_MINUS | GLYPH_DIVIDE | GLYPH_COLON | GLYPH_DOT));
}

bool holds_puzzle(Glyphs line) {
    return has_equation(line) || glyphs_have(line, GLYPH_OPEN_RULES) ||
           is_contest_triple(glyphs_from(line, numbering_length(line))) || looks_like_puzzle(line);
}

bool names_base(Glyphs line) {
    for (int at = 0; at + 4 < line.count; at++)
        if (line.at[at + 4].kind == GLYPH_DIGIT &&
            glyphs_spell(glyphs_slice(line, at, at + 4), "base"))
            return true;
    return false;
}
