#include "import/hands.h"

enum { FEWEST_IN_HAND = 3 }; /* "make 10 with 2 numbers" is a title */

#define NOUNS U"the numbers|the digits|the cards|numbers|digits|cards|数字"

/* The words before the first of the two parts, between them, and after the second. */
static const struct {
    const uint32_t *before, *between, *after;
    bool has_target_first;
} forms[] = {
    {U"make|get|reach|obtain", U"from|with|using|out of", NULL, true},
    {U"use|using|with|from|combine", U"to make|to get|to reach|to obtain|make|get", NULL, false},
    {U"用", U"算出|计算出|计算|算|凑成|凑出|凑|得到", U"点", false},
    {NULL, U"を1回ずつ使って|を使って|をつかって|で",
     U"を作ってください|を作りましょう|をつくりましょう|を作りなさい|を作ろう|を作れ|を作る|"
     U"をつくりなさい|をつくろう|をつくれ|をつくる",
     false},
};

int plain_number_length(Glyphs line, int at) {
    int whole = glyphs_run(line, at, GLYPH_DIGIT);
    bool has_point = whole && kind_at(line, at + whole) == GLYPH_DOT &&
                     touches_last(line, at + whole) && touches_last(line, at + whole + 1) &&
                     kind_at(line, at + whole + 1) == GLYPH_DIGIT;
    return whole + (has_point ? 1 + glyphs_run(line, at + whole + 1, GLYPH_DIGIT) : 0);
}

static int skip(Glyphs line, int at, const uint32_t *phrases) {
    return at + (phrases ? phrase_at(line, at, phrases) : 0);
}

/* Empty if it has too few numbers. */
static Glyphs list_at(Glyphs line, int at) {
    int first = skip(line, at, NOUNS), end = first, count = 0;
    for (int next = first, length; (length = plain_number_length(line, next)); count++) {
        end = next + length;
        next = skip(line, end + (kind_at(line, end) == GLYPH_COMMA), U"and|和|と");
    }
    return glyphs_slice(line, first, count < FEWEST_IN_HAND ? first : end);
}

/* Moves `*at` past it. */
static Glyphs take_part(Glyphs line, int *at, bool is_target) {
    Glyphs part = is_target ? glyphs_slice(line, *at, *at + plain_number_length(line, *at))
                            : list_at(line, *at);
    *at = (int)(part.at - line.at) + part.count;
    return part;
}

static Hand match_form(Glyphs line, int start, int form) {
    bool has_target_first = forms[form].has_target_first;
    int at = skip(line, start, forms[form].before);
    if (forms[form].before && at == start)
        return (Hand){0};
    Glyphs first = take_part(line, &at, has_target_first);
    int middle = skip(line, at, U"这四个数字|这四个数|四个数");
    middle += kind_at(line, middle) == GLYPH_COMMA;
    if (!first.count || (at = skip(line, middle, forms[form].between)) == middle)
        return (Hand){0};
    at += kind_at(line, at) == GLYPH_COMMA;
    Glyphs second = take_part(line, &at, !has_target_first);
    int end = skip(line, at, forms[form].after);
    bool goes_on =
        kind_at(line, at) & (ANY_OPERATOR | GLYPH_DIGIT) ||
        (kind_at(line, at) == GLYPH_COMMA && kind_at(line, at + 1) & (GLYPH_DIGIT | GLYPH_MINUS));
    if (!second.count || goes_on || (!forms[form].before && end == at))
        return (Hand){0};
    end += end + 1 == line.count && is_one_of(line.at[end].code, U".?!。");
    return (Hand){end - start, has_target_first ? second : first,
                  has_target_first ? first : second};
}

Hand hand_at(Glyphs line, int at) {
    Hand hand = {0};
    bool is_inside_list =
        kind_at(line, at - 1) == GLYPH_DIGIT ||
        (kind_at(line, at - 1) & (GLYPH_COMMA | GLYPH_DOT) &&
         kind_at(line, at - 2) == GLYPH_DIGIT && kind_at(line, at) == GLYPH_DIGIT);
    for (int form = 0; form < COUNT_OF(forms) && !hand.length && !is_inside_list; form++)
        hand = match_form(line, at, form);
    return hand;
}
