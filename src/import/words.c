#include "import/words.h"

enum { FIRST_CASELESS = 0x590 }; /* Hebrew, after the alphabets that have capitals */

static bool is_letter(Glyphs line, int at) {
    return kind_at(line, at) & LETTERS &&
           (line.at[at].code < FIRST_CASELESS || !is_shape(&line.at[at]));
}

bool is_caseless(const Glyph *glyph) {
    return glyph->kind == GLYPH_LETTER && glyph->code > FIRST_CASELESS && !is_shape(glyph);
}

static bool goes_on_word(Glyphs line, int at) {
    return touches_last(line, at) && is_letter(line, at) && is_letter(line, at - 1) &&
           is_caseless(&line.at[at]) == is_caseless(&line.at[at - 1]);
}

int word_length(Glyphs line, int at) {
    int length = is_letter(line, at);
    while (length && goes_on_word(line, at + length))
        length++;
    return length;
}

bool has_words(Glyphs line) {
    for (int i = 1; i < line.count; i++)
        if ((line.at[i].kind | line.at[i - 1].kind) == GLYPH_LETTER && goes_on_word(line, i) &&
            (line.at[i].lower_case || is_caseless(&line.at[i])))
            return true;
    return false;
}

bool has_phrase(Glyphs line) {
    for (int i = 2; i < line.count; i++)
        if (line.at[i].spaced && goes_on_word(line, i - 1) && goes_on_word(line, i + 1))
            return true;
    return false;
}

bool is_capitalized(Glyphs word) {
    int letters = word_length(word, 0);
    return letters > 1 && !word.at->lower_case && word.at[letters - 1].lower_case;
}

bool has_relation(Glyphs line) {
    bool is_ornament = line.count > 1 && line.at->kind == GLYPH_EQUALS &&
                       (line.at[1].kind | last_of(line)->kind) & GLYPH_EQUALS;
    return !is_ornament &&
           kind_at(line, glyphs_find(line, RELATIONS | GLYPH_OPEN_RULES)) & RELATIONS;
}

bool has_mark_between_digits(Glyphs line) {
    for (int at = 1; at < line.count; at++)
        if ((line.at[at].kind & SURE_BLANKS || is_round(line.at[at].code)) &&
            line.at[at - 1].kind & (GLYPH_DIGIT | GLYPH_CLOSE) &&
            kind_at(line, at + larger(1, glyphs_run(line, at, GLYPH_UNDERSCORE))) &
                (GLYPH_DIGIT | GLYPH_OPEN))
            return true;
    return false;
}

bool has_whole_equation(Glyphs line) {
    int at = glyphs_find(line, RELATIONS | GLYPH_OPEN_RULES);
    return at > 0 && at + 1 < line.count && line.at[at].kind & RELATIONS &&
           !(line.at[at - 1].kind & OPERATORS) &&
           (glyphs_have(line, ANY_OPERATOR | MAYBE_TIMES | GLYPH_COLON | GLYPH_RELATION) ||
            has_mark_between_digits(glyphs_slice(line, 0, at)));
}

bool is_contest_triple(Glyphs line) {
    if (!glyphs_are(line, GLYPH_DIGIT | GLYPH_STAR))
        return false;
    int spaces = 0;
    for (int i = 1; i < line.count; i++)
        spaces += line.at[i].spaced;
    return spaces == 2;
}

const Glyph *find_blank_in_number(Glyphs line) {
    for (int i = 0; i < line.count; i++) {
        if (!(line.at[i].kind & (SURE_BLANKS | GLYPH_STAR)))
            continue;
        bool may_end_question = line.at[i].code == '?' && !(kind_at(line, i + 1) & OPERATORS);
        if ((touches_last(line, i) && line.at[i - 1].kind == GLYPH_DIGIT && !may_end_question) ||
            (touches_last(line, i + 1) && line.at[i + 1].kind == GLYPH_DIGIT))
            return &line.at[i];
    }
    return NULL;
}

/* A dash, a slash or an x counts only with a space on each side, or else the x between digits. */
bool has_arithmetic(Glyphs line) {
    for (int i = 1; i + 1 < line.count; i++) {
        const Glyph *sign = &line.at[i];
        if (!(sign->kind & (OPERATORS | GLYPH_EX)) || !(sign[-1].kind & ENDS_OPERAND) ||
            !(sign[1].kind & STARTS_OPERAND))
            continue;
        if (sign->kind & (GLYPH_PLUS | GLYPH_TIMES) || sign->code == U'÷' ||
            (sign->spaced && sign[1].spaced) ||
            (sign->kind == GLYPH_EX && (sign[-1].kind | sign[1].kind) == GLYPH_DIGIT))
            return true;
    }
    return false;
}

/* Its words are numbers, as in "send + more", and no heading or sentence. */
static bool is_sum_of_words(Glyphs line) {
    if (has_phrase(line) || !has_arithmetic(line))
        return false;
    int length = word_length(line, 0);
    if (is_capitalized(line))
        return kind_at(line, length) & (GLYPH_PLUS | GLYPH_TIMES);
    return !length || !is_caseless(line.at) || kind_at(line, length) & OPERATORS;
}

bool looks_like_puzzle(Glyphs line) {
    if (find_blank_in_number(line))
        return true;
    line = glyphs_from(line, numbering_length(line));
    if (label_length(line) == line.count)
        return false;
    if (has_words(line))
        return is_sum_of_words(line);
    if (has_arithmetic(line) || glyphs_have(line, GLYPH_BOX))
        return true;
    if (!glyphs_have(line, SURE_CELLS | GLYPH_EX))
        return glyphs_have(line, GLYPH_STAR) && glyphs_have(line, OPERATORS);
    bool is_date_or_time =
        glyphs_have(glyphs_from(line, 1), GLYPH_MINUS | GLYPH_DIVIDE | GLYPH_COLON | GLYPH_DOT) &&
        !glyphs_have(line, SURE_BLANKS | GLYPH_STAR);
    return line.at->kind & (GLYPH_PLUS | GLYPH_TIMES) ||
           (!glyphs_have(line, GLYPH_LETTER) && !is_date_or_time);
}
