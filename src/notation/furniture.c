#include "notation/furniture.h"

#include <wchar.h>

enum { MOST_LABEL_DIGITS = 6 };

#define LABEL_WORDS L"第問问例题題"

/* In "1. x 3 = 36" the dot is a blank, because an operator follows it. */
static bool starts_with_operator(Glyphs line) {
    if (line.at->kind & (OPERATORS | LINE_SIGNS | GLYPH_EQUALS | GLYPH_COLON | GLYPH_CLOSE) &&
        !(line.at->kind & (GLYPH_ROOT | GLYPH_VULGAR)))
        return true;
    Kinds operands = GLYPH_OPEN | (line.at->kind == GLYPH_EX ? MAYBE_CELLS : CLUES | WEAK_BLANKS);
    if (line.count < 3 || !(line.at->kind & MAYBE_TIMES) || !line.at[1].spaced ||
        !(line.at[1].kind & operands))
        return false;
    /* Unless it is the first of spaced cells: "1. * 3 + 4 = 7". */
    return line.at->kind == GLYPH_EX || !glyphs_have(line, OPERATORS | GLYPH_EX);
}

/* How many glyphs from `at` on are as in 第1題 or 問題1. */
static int label_word_length(Glyphs line, int at) {
    int length = 0;
    while (length < 2 && kind_at(line, at + length) == GLYPH_LETTER &&
           wcschr(LABEL_WORDS, (wchar_t)line.at[at + length].code))
        length++;
    return length;
}

static bool closes_label(Glyphs line, int at, Kinds closers) {
    return at < line.count && !line.at[at].spaced &&
           (line.at[at].kind & closers || (closers & GLYPH_DOT && line.at[at].typed == L'、'));
}

static bool is_roman(Glyphs letters) {
    for (int i = 0; i < letters.count; i++)
        if (!wcschr(L"ivx", (wchar_t)letters.at[i].typed))
            return false;
    return true;
}

/* "a)", "(b)", "iv." or "Example:". */
static int lettered_label_length(Glyphs line) {
    int open = kind_at(line, 0) == GLYPH_OPEN, letters = glyphs_run(line, open, LETTERS);
    Glyphs word = glyphs_slice(line, open, open + letters);
    Kinds closers = letters == 1 || is_roman(word) ? GLYPH_CLOSE | (open ? 0 : GLYPH_DOT)
                    : letters > 2 && is_capitalized(word) && !open ? GLYPH_COLON
                                                                   : 0;
    return letters && !is_shape(word.at) && closes_label(line, open + letters, closers)
               ? open + letters + 1
               : 0;
}

/* What may stand before a label's number: "Q", "Puzzle", "No.", "問", or "#" if it is no blank. */
static int label_prefix_length(Glyphs line) {
    int letters = glyphs_run(line, 0, LETTERS);
    if (kind_at(line, 0) == GLYPH_HASH)
        return glyphs_have(line, GLYPH_LETTER | SURE_BLANKS) && kind_at(line, 1) == GLYPH_DIGIT &&
               !line.at[1].spaced;
    if (letters == 1 ? line.at->code == 'Q' : is_capitalized(glyphs_slice(line, 0, letters)))
        return letters + (letters == 2 && kind_at(line, letters) == GLYPH_DOT);
    return label_word_length(line, 0);
}

int label_length(Glyphs line) {
    int prefix = label_prefix_length(line), open = kind_at(line, 0) == GLYPH_OPEN;
    int digits = glyphs_run(line, prefix + open, GLYPH_DIGIT), at = prefix + open + digits;
    if (!digits || digits > MOST_LABEL_DIGITS)
        return digits ? 0 : lettered_label_length(line);
    at += prefix ? label_word_length(line, at) : 0;
    if (closes_label(line, at, GLYPH_CLOSE | (open ? 0 : GLYPH_DOT) | (prefix ? GLYPH_COLON : 0)))
        return at + 1;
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
    if (line.at->kind == GLYPH_BULLET)
        return 1;
    int length = label_length(line);
    return length && length < line.count && is_set_apart(line, length) &&
                   !starts_with_operator(glyphs_from(line, length))
               ? length
               : 0;
}

/* An apostrophe, or a slip of the finger. */
static bool is_inside_word(Glyphs line, int at, bool marks_pair_up) {
    return kind_at(line, at - 1) & MAYBE_CELLS && kind_at(line, at + 1) & MAYBE_CELLS &&
           !line.at[at].spaced && !line.at[at + 1].spaced &&
           (!marks_pair_up || line.at[at].code == '\'' || line.at[at].code == L'’');
}

Glyphs without_quotes(Glyphs line) {
    int marks = glyphs_count(line, GLYPH_QUOTE), kept = 0;
    if (!marks)
        return line;
    for (int i = 0; i < line.count; i++)
        if (line.at[i].kind == GLYPH_QUOTE && is_inside_word(line, i, marks % 2 == 0))
            line.at[i].kind = GLYPH_FOREIGN;
    bool after_mark = false;
    for (int i = 0, seen = 0; i < line.count; i++) {
        Glyph glyph = line.at[i];
        glyph.spaced |= after_mark && !(glyph.kind & (GLYPH_COMMA | GLYPH_DOT));
        glyph.quotation = seen % 2 ? (uint8_t)seen : 0;
        after_mark = glyph.kind == GLYPH_QUOTE;
        seen += after_mark;
        if (!after_mark)
            line.at[kept++] = glyph;
    }
    return glyphs_slice(line, 0, kept);
}

/* A # starts a comment when words follow it, or when the row has another kind of blank. */
int row_comment_start(Glyphs row) {
    int at = 0;
    while (at < row.count && (row.at[at].kind != GLYPH_HASH || (at && !row.at[at].spaced)))
        at++;
    Glyphs rest = glyphs_from(row, at);
    int hashes = glyphs_run(rest, 0, GLYPH_HASH);
    bool has_word = false;
    for (int i = hashes; i < rest.count; i++)
        has_word |= rest.at[i].lower_case || (rest.at[i].kind == GLYPH_LETTER &&
                                              rest.at[hashes].spaced && !rest.at[i].spaced);
    return has_word || (rest.count && glyphs_have(row, SURE_BLANKS)) ? at : row.count;
}

/* A line with an equation may be a puzzle whose blanks are #, unless a word comes first. */
bool is_only_comment(Glyphs line) {
    int hashes = glyphs_run(line, 0, GLYPH_HASH);
    if (!hashes || row_comment_start(line) != 0 || (numbering_length(line) && has_equation(line)))
        return false;
    bool word_first = glyphs_run(line, hashes, LETTERS) > 1 && line.at[hashes].spaced;
    return word_first || !(glyphs_have(line, GLYPH_EQUALS) || glyphs_have(line, GLYPH_FOREIGN));
}

static bool starts_with_pointer(Glyphs text) {
    if (text.count < 2)
        return false;
    bool is_pair = !text.at[1].spaced && text.count > 2;
    return text.at->kind == GLYPH_ARROW ||
           (is_pair && text.at->code == '<' && text.at[1].kind == GLYPH_MINUS) ||
           (is_pair && text.at->code == '/' && text.at[1].code == '/' && has_words(text));
}

static bool is_aside(Glyphs text, bool is_row) {
    return text.at->kind == GLYPH_OPEN && glyphs_find(text, GLYPH_CLOSE) == text.count - 1 &&
           (is_row ||
            (has_words(text) && !glyphs_have(text, GLYPH_EQUALS | OPERATORS | LINE_SIGNS)));
}

int remark_start(Glyphs line, bool is_row) {
    bool has_cell = false, seen_parenthesis = false;
    for (int i = 1; i < line.count; i++) {
        const Glyph *glyph = &line.at[i];
        Glyphs rest = glyphs_from(line, i);
        /* A star or an x that stands alone may be a sign, which something must follow. */
        bool after_sign = glyph[-1].kind & (OPERATORS | GLYPH_COLON) ||
                          (glyph[-1].kind & MAYBE_TIMES && (i == 1 || glyph[-1].spaced));
        has_cell |= !after_sign && !(glyph[-1].kind & STRANGERS);
        if (!glyph->spaced && !glyph->full_width)
            continue;
        if (starts_with_pointer(rest))
            return i;
        if (is_row ? has_cell : !after_sign && may_be_cell(glyph - 1)) {
            if (!seen_parenthesis && is_aside(rest, is_row))
                return i;
            seen_parenthesis |= glyph->kind == GLYPH_OPEN;
        }
        if (is_row && has_cell && glyph->far_apart &&
            has_words(glyphs_slice(rest, 0, glyphs_run(rest, 0, LETTERS))))
            return i;
    }
    return line.count;
}
