#include "import/numbers.h"
#include "import/words.h"
#include "puzzle/puzzle.h"

int unit_length(Glyphs line, int at) {
    const uint32_t *units = U"mm|cm|km|mg|kg|ml|min|ft|lb|oz|m|g|l|p|s|h|c|千克|千米|厘米|毫米|"
                            U"分米|元|角|分|円|米|克|个|個|人|本|枚|只|张|岁|度";
    if (kind_at(line, at) == GLYPH_UNIT)
        return 1;
    bool may_be_unit =
        kind_at(line, at) == GLYPH_LETTER && (line.at[at].lower_case || is_caseless(&line.at[at]));
    return may_be_unit ? phrase_at(glyphs_from(line, at), 0, units) : 0;
}

int misplaced_space(Glyphs number) {
    bool every_cell = true, thousands = !glyphs_have(number, LETTERS);
    int first_space = 0, point = glyphs_find(number, GLYPH_POINT);
    for (int i = number.count - 1; i > 0; i--) {
        if ((number.at[i].kind | number.at[i - 1].kind) & GLYPH_POINT)
            continue;
        first_space = number.at[i].spaced ? i : first_space;
        every_cell &= number.at[i].spaced;
        thousands &= number.at[i].spaced == (i < point && (point - i) % 3 == 0);
    }
    return every_cell || thousands ? 0 : first_space;
}

bool is_thousands_comma(Glyphs line, int at) {
    if (line.at[at].kind != GLYPH_COMMA || !(kind_at(line, at - 1) & MAYBE_CELLS) ||
        line.at[at].spaced || at + 1 == line.count || line.at[at + 1].spaced)
        return false;
    int cells = glyphs_run(glyphs_slice(line, 0, smaller(line.count, at + 5)), at + 1, MAYBE_CELLS);
    /* A star or an x straight after the three may be a sign, and a dot a point. */
    return cells == 3 || (cells == 4 && line.at[at + 4].kind & (MAYBE_TIMES | GLYPH_DOT) &&
                          kind_at(line, at + 5) & MAYBE_CELLS);
}

bool has_spaced_cells(Glyphs line, int except) {
    for (int i = 1; i < line.count; i++)
        if (i != except && i != except + 1 && line.at[i].spaced && line.at[i].kind & SURE_CELLS &&
            line.at[i - 1].kind & SURE_CELLS)
            return true;
    return false;
}

bool stands_out(Glyphs line, int at) {
    for (int i = 0; i < line.count; i++)
        if (i != at && line.at[i].kind == GLYPH_LETTER &&
            (line.at[i].lower_case || !line.at[at].lower_case))
            return false;
    return true;
}

int ideographic_mark_length(Glyphs rest) {
    int length = phrase_at(rest, 0, U"余り|余数|余|餘|あまり|残り|のこり");
    return length < rest.count ? length : 0;
}

/* The mark may touch the cells on either side, as in "7r2". */
static int latin_mark_length(Glyphs line, int at, bool spaced_cells) {
    Glyphs rest = glyphs_from(line, at);
    int length = larger(phrase_at(rest, 0, U"remainder|reste|rem.|rem|rest|r."), 1);
    if (length == rest.count)
        return 0;
    const Glyph *mark = rest.at, *next = mark + length;
    bool is_only_letter = length == 1 && stands_out(line, at);
    if (mark->spaced && next->spaced)
        return length > 1 || is_only_letter || !(spaced_cells || has_spaced_cells(line, at))
                   ? length
                   : 0;
    return (mark->spaced && next->kind != GLYPH_LETTER) || (is_only_letter && mark->lower_case)
               ? length
               : 0;
}

int remainder_mark_length(Glyphs line, int at, bool spaced_cells) {
    const Glyph *mark = &line.at[at];
    if (mark->kind == GLYPH_LETTER)
        return mark->code == 'R' ? latin_mark_length(line, at, spaced_cells)
                                 : ideographic_mark_length(glyphs_from(line, at));
    if (!(mark->kind & (GLYPH_REMAINDER | GLYPH_TIMES | GLYPH_DOT)))
        return 0;
    int run =
        glyphs_run(glyphs_slice(line, 0, smaller(line.count, at + MOST_DIGITS)), at, mark->kind);
    bool is_ellipsis =
        mark->kind == GLYPH_REMAINDER || (mark->kind == GLYPH_TIMES && run >= 3) ||
        (run >= 3 && at + run < line.count &&
         ((mark->spaced && mark[run].spaced) || glyphs_have(line, SURE_BLANKS | GLYPH_STAR)));
    return is_ellipsis ? run : 0;
}

/* Or NONE. */
static int tight_list_number(Glyphs line) {
    int digits = glyphs_run(line, 0, GLYPH_DIGIT), number = 0;
    if (!digits || digits > 3 || !(kind_at(line, digits) & (GLYPH_DOT | GLYPH_COMMA)) ||
        !touches_last(line, digits + 1) || glyphs_count(line, line.at[digits].kind) > 1)
        return NONE;
    for (int i = 0; i < digits; i++)
        number = 10 * number + (int)line.at[i].code - '0';
    return number;
}

bool follow_in_tight_list(Glyphs first, Glyphs second) {
    return tight_list_number(first) > 0 &&
           tight_list_number(second) == tight_list_number(first) + 1;
}
