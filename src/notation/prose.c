/* Tells puzzles from the numbering and the titles around them. */
#include "notation/draft.h"

static int run_of(Glyphs line, int from, const char *kinds) {
    int to = from;
    while (to < line.count && is_one_of(&line.at[to], kinds) && (to == from || !line.at[to].spaced))
        to++;
    return to - from;
}

/* In "1. x 3 = 36" the dot is a blank, because an operator follows it. */
static bool starts_with_operator(Glyphs line) {
    if (is_one_of(line.at, "+-x/=:)"))
        return true;
    if (line.count < 3 || !is_one_of(line.at, "X*") || !line.at[1].spaced ||
        !is_one_of(&line.at[1], "0A.#("))
        return false;
    /* Unless it is the first of spaced cells: "1. * 3 + 4 = 7". */
    return line.at->kind == GLYPH_EX || !glyphs_have(line, "+-x/X");
}

/* The length of "1.", "1)", "(1)", "a)" or "Puzzle 1:", whatever follows. */
static int label_length(Glyphs line) {
    int word = run_of(line, 0, "AX");
    bool has_word = word && (word == 1 ? line.at->code == 'Q'
                                       : line.at[word - 1].lower_case && !line.at->lower_case);
    int at = has_word ? word : line.at->kind == '(';
    int digits = run_of(line, at, "0");
    if (!digits)
        return word == 1 && line.count > 1 && line.at[1].kind == ')' ? 2
               : word > 2 && has_word && word < line.count && line.at[word].kind == ':' &&
                       !line.at[word].spaced
                   ? word + 1
                   : 0;
    const char *closers = line.at->kind == '(' ? ")" : has_word ? ".):" : ".)";
    at += digits;
    return digits <= 6 && at < line.count && !line.at[at].spaced && is_one_of(&line.at[at], closers)
               ? at + 1
               : 0;
}

int numbering_length(Glyphs line) {
    if (line.count < 2)
        return 0;
    if (line.at->kind == GLYPH_BULLET)
        return 1;
    int length = label_length(line);
    if (!length || length == line.count)
        return 0;
    const Glyph *closer = &line.at[length - 1];
    bool set_apart = closer[1].spaced || (closer->full_width && closer->kind != '.');
    return set_apart && !starts_with_operator(glyphs_slice(line, length, line.count)) ? length : 0;
}

int misplaced_space(Glyphs number) {
    bool every_cell = true, thousands = !glyphs_have(number, "AX");
    int first_space = 0;
    for (int i = number.count - 1; i > 0; i--) {
        first_space = number.at[i].spaced ? i : first_space;
        every_cell &= number.at[i].spaced;
        thousands &= number.at[i].spaced == ((number.count - i) % 3 == 0);
    }
    return every_cell || thousands ? 0 : first_space;
}

/* Words in lower case, or in a script without case. */
static bool has_words(Glyphs line) {
    for (int i = 1; i < line.count; i++) {
        const Glyph *glyph = &line.at[i];
        if (glyph->kind == GLYPH_LETTER && glyph[-1].kind == GLYPH_LETTER && !glyph->spaced &&
            !is_shape(glyph) && (glyph->lower_case || glyph->code > 0x590))
            return true;
    }
    return false;
}

/* A sign between two things, in a way that titles and dates do not have. */
static bool is_arithmetic(const Glyph *sign, bool in_words) {
    bool between_cells = (may_be_cell(sign - 1) || sign[-1].kind == ')') &&
                         (may_be_cell(sign + 1) || sign[1].kind == '(');
    bool between_digits = sign[-1].kind == GLYPH_DIGIT && sign[1].kind == GLYPH_DIGIT;
    bool beside_blank = !is_one_of(sign - 1, "AX") && !is_one_of(sign + 1, "AX") && !between_digits;
    if (!between_cells || sign->kind == '+')
        return between_cells && !(in_words && between_digits);
    bool set_apart = sign->spaced && sign[1].spaced;
    if (in_words)
        return beside_blank && (is_one_of(sign, "-x/") || (set_apart && is_one_of(sign, "X*")));
    return sign->kind == 'x' || sign->code == 0xF7 || (is_one_of(sign, "-/X") && set_apart) ||
           (sign->kind == GLYPH_EX && between_digits);
}

bool looks_like_puzzle(Glyphs line) {
    if (!has_words(line))
        line = glyphs_slice(line, numbering_length(line), line.count);
    if (!line.count || label_length(line) == line.count)
        return false;
    bool in_words = has_words(line), has_digits = glyphs_have(line, "0");
    for (int i = 1; i + 1 < line.count; i++)
        if ((has_digits || !in_words || is_one_of(&line.at[i], "+x")) &&
            is_arithmetic(&line.at[i], in_words))
            return true;
    if (in_words || !glyphs_have(line, "0AX?B_"))
        return !in_words && glyphs_have(line, "*") && glyphs_have(line, "+-x/");
    if (is_one_of(line.at, "+x") || glyphs_have(line, "B"))
        return true;
    /* Among capitals, a blank counts only beside a digit: "NAME: ____" is a heading. */
    for (int i = 1; i < line.count; i++)
        if (!line.at[i].spaced && is_one_of(&line.at[i - 1], "0?*_") &&
            is_one_of(&line.at[i], "0?*_") &&
            (line.at[i - 1].kind == GLYPH_DIGIT) != (line.at[i].kind == GLYPH_DIGIT))
            return true;
    /* Bare numbers, but not a date or a time. */
    return !glyphs_have(line, "A") &&
           (glyphs_have(line, "?*_") || !glyphs_have(glyphs_slice(line, 1, line.count), "-/:."));
}
