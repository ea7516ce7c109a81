#include "notation/numbers.h"
#include "puzzle/puzzle.h"

#include <string.h>
#include <wchar.h>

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
    static const wchar_t *const words[] = {L"余り",   L"余数", L"余",    L"餘",
                                           L"あまり", L"残り", L"のこり"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        int length = 0;
        while (length < rest.count && rest.at[length].code == (uint32_t)words[i][length])
            length++;
        if (!words[i][length] && length < rest.count)
            return length;
    }
    return 0;
}

static int latin_mark_length(Glyphs line, int at, bool spaced_cells) {
    static const char *const words[] = {"remainder", "reste", "rem.", "rem", "rest", "r.", "r"};
    const Glyph *mark = &line.at[at];
    for (int i = 0; i < COUNT_OF(words); i++) {
        int length = (int)strlen(words[i]);
        if (at + length >= line.count || (length > 1 && mark[1].spaced) ||
            !glyphs_spell(glyphs_slice(line, at, at + length), words[i]))
            continue;
        bool is_word = mark->spaced && mark[length].spaced;
        bool stands_alone = length == 1 && stands_out(line, at);
        if (is_word ? length > 1 || stands_alone || !(spaced_cells || has_spaced_cells(line, at))
                    : (mark->spaced && mark[length].kind != GLYPH_LETTER) ||
                          (stands_alone && mark->lower_case))
            return length;
    }
    return 0;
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
