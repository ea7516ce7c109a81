/* A puzzle on one line. */
#include "notation/draft.h"

#include <string.h>

bool is_contest_triple(Glyphs line) {
    int spaces = 0;
    for (int i = 0; i < line.count; i++) {
        if (!is_one_of(&line.at[i], "0*"))
            return false;
        spaces += i && line.at[i].spaced;
    }
    return spaces == 2;
}

static dpz_status read_triple(Glyphs line, Draft *draft) {
    const char *signs = "x=";
    for (int i = 0; i < line.count; i++) {
        Glyph sign = line.at[i];
        sign.kind = *signs;
        if (i && sign.spaced && signs++ && !LIST_PUSH(&draft->glyphs, sign))
            return out_of_memory(draft->error);
        if (!LIST_PUSH(&draft->glyphs, line.at[i]))
            return out_of_memory(draft->error);
    }
    return DPZ_OK;
}

static bool has_other_spaced_cells(Glyphs line, int at) {
    for (int i = 1; i < line.count; i++)
        if (i != at && i != at + 1 && line.at[i].spaced && is_one_of(&line.at[i], "0A?B_") &&
            is_one_of(&line.at[i - 1], "0A?B_"))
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

int remainder_mark_length(Glyphs line, int at) {
    static const char *const words[] = {"remainder", "rem.", "rem", "rest", "r.", "r"};
    const Glyph *mark = &line.at[at];
    int run = 0;
    while (run <= MOST_DIGITS && at + run < line.count && mark[run].kind == mark->kind &&
           (!run || !mark[run].spaced))
        run++;
    if (mark->kind == 'r' || (mark->kind == 'x' && run >= 3) ||
        (mark->kind == '.' && run >= 3 && at + run < line.count &&
         ((mark->spaced && mark[run].spaced) || glyphs_have(line, "?B_*"))))
        return run;
    if (mark->code == 0x4F59 || (mark->code == 0x3042 && run == 3)) /* 余, 余り and あまり */
        return run <= 3 && at + run < line.count ? run : 0;
    for (int i = 0; mark->code == 'R' && i < COUNT_OF(words); i++) {
        int length = (int)strlen(words[i]);
        if (at + length >= line.count ||
            !glyphs_spell(glyphs_slice(line, at, at + length), words[i]))
            continue;
        bool is_word = mark->spaced && mark[length].spaced;
        bool among_spaced_cells = length == 1 && has_other_spaced_cells(line, at);
        bool stands_alone = length == 1 && stands_out(line, at);
        if (is_word ? !among_spaced_cells || stands_alone
                    : (mark->spaced && mark[length].kind != GLYPH_LETTER) ||
                          (stands_alone && mark->lower_case))
            return length;
    }
    return 0;
}

bool is_thousands_comma(Glyphs line, int at) {
    int cells = 0;
    while (at + cells + 1 < line.count && cells < 4 && may_be_cell(&line.at[at + cells + 1]) &&
           !line.at[at + cells + 1].spaced)
        cells++;
    /* A star or an x straight after the three may be a sign. */
    bool then_sign = cells == 4 && is_one_of(&line.at[at + 4], "*X") && at + 5 < line.count &&
                     may_be_cell(&line.at[at + 5]);
    return line.at[at].kind == ',' && at > 0 && may_be_cell(&line.at[at - 1]) &&
           !line.at[at].spaced && (cells == 3 || then_sign);
}

static bool has_spaced_entries(Glyphs working) {
    for (int i = 1; i < working.count && working.at[i].kind != ']'; i++)
        if (working.at[i - 1].kind == ',' && working.at[i].spaced)
            return true;
    return false;
}

typedef struct {
    bool divides, after_equals, in_working, commas_group;
} Place;

/* Decides what the glyph at `at` is, and returns how many glyphs it takes. Its kind becomes 0 when
 * it means nothing. */
static int read_glyph(Glyphs line, int at, Place *place, Glyph *glyph) {
    *glyph = line.at[at];
    if (place->divides && place->after_equals && may_be_cell(&line.at[at - 1])) {
        int length = remainder_mark_length(line, at);
        if (length) {
            glyph->kind = 'r';
            place->divides = false;
            return length;
        }
    }
    if (glyph->kind == ':')
        glyph->kind = '/';
    if (glyph->kind == ',' && place->commas_group && is_thousands_comma(line, at))
        glyph->kind = 0;
    else if (glyph->kind == ',' && place->after_equals && at + 1 < line.count &&
             line.at[at + 1].spaced)
        glyph->kind = ';';
    if (glyph->kind == ';')
        *place = (Place){.commas_group = true};
    if (glyph->kind == '[' || glyph->kind == ']') {
        bool opens = glyph->kind == '[' && !place->in_working;
        place->commas_group = !opens || has_spaced_entries(glyphs_slice(line, at, line.count));
        place->in_working = glyph->kind == '[';
    }
    place->divides |= glyph->kind == '/';
    place->after_equals |= glyph->kind == '=';
    return glyph->kind == '=' && at + 1 < line.count && line.at[at + 1].kind == '=' ? 2 : 1;
}

/* "1: 7 x ..." may be numbering or a division, and "* 7 x ** ..." a list item or a spaced blank. */
static bool may_start_with_label(Glyphs line) {
    int mark = line.at->kind == '*' ? 0 : glyphs_find(line, ":");
    if (mark + 2 >= line.count || !line.at[mark + 1].spaced ||
        !is_one_of(&line.at[mark + 1], "0A?B_"))
        return false;
    Glyphs before = glyphs_slice(line, 0, mark), after = glyphs_slice(line, mark + 1, line.count);
    if (mark)
        return mark <= 2 && !line.at[mark].spaced && !glyphs_have(before, "A?B_*") &&
               glyphs_find(after, "+-x/X") < glyphs_find(after, "=");
    for (int i = 1; i < after.count; i++)
        if (!after.at[i].spaced && may_be_cell(&after.at[i]) && may_be_cell(&after.at[i - 1]))
            return true;
    return false;
}

dpz_status read_one_line(Glyphs line, Draft *draft) {
    line = glyphs_slice(line, numbering_length(line), line.count);
    while (line.count > 1 && is_one_of(&line.at[line.count - 1], ",;"))
        line.count--;
    const Glyph *start = line.at;
    dpz_status status = take_rules(&line, draft);
    if (status != DPZ_OK || (status = refuse_strangers(line, draft->error)) != DPZ_OK)
        return status;
    if (is_contest_triple(line))
        return read_triple(line, draft);
    if (!glyphs_have(line, "="))
        return refuse_at(line.count ? &line.at[line.count - 1] : start, draft->error,
                         "this looks like a puzzle, but has no '=' and is not part of a sum in "
                         "columns; write it as in '7 x ** = 8*', or start a title with #");
    if (may_start_with_label(line))
        return refuse_at(start, draft->error,
                         "ambiguous: this may be a label or part of the puzzle; number puzzles as "
                         "in '1)', or close the gap");
    if (line.count > 4 * MOST_CELLS)
        return refuse_at(start, draft->error, "too long; a puzzle has at most %d cells",
                         MOST_CELLS);
    Place place = {.commas_group = true};
    for (int at = 0; at < line.count;) {
        Glyph glyph;
        at += read_glyph(line, at, &place, &glyph);
        if (glyph.kind && !LIST_PUSH(&draft->glyphs, glyph))
            return out_of_memory(draft->error);
    }
    return resolve_operators(glyphs_of(&draft->glyphs), draft);
}
