#include "notation/comments.h"
#include "notation/furniture.h"

#include <string.h>

enum { MOST_TRIES = 4 }; /* besides the whole line and its shortest part */

static dpz_status read_uncommented(Glyphs line, GlyphList *room, Draft *draft, Puzzle **puzzle) {
    if (!holds_puzzle(line))
        return DPZ_END;
    if (line.at->kind == GLYPH_OPEN_RULES)
        return refuse_at(line.at, draft->reporter, PHRASE(MSG_ERROR_RULES_ON_OWN_LINE));
    if (!LIST_RESERVE(room, line.count))
        return out_of_memory(draft->reporter);
    memcpy(room->items, line.at, sizeof(Glyph) * (size_t)line.count);
    draft_clear(draft);
    dpz_status status = read_one_line((Glyphs){room->items, line.count}, draft);
    return status == DPZ_OK ? build_puzzle(draft, puzzle) : status;
}

static bool may_start_comment(Glyphs line, int at) {
    return line.at[at].kind == GLYPH_HASH &&
           (line.at[at].spaced ||
            (line.at[at - 1].kind != GLYPH_HASH && kind_at(line, at + 1) == GLYPH_LETTER));
}

/* A line that starts with # is a comment, unless it is plainly a puzzle with # for its blanks. */
static bool is_comment(Glyphs line) {
    int hashes = glyphs_find(line, ~GLYPH_HASH);
    if (!hashes || (numbering_length(line) && !has_words(line)))
        return false;
    bool has_slip = glyphs_count(line, STRANGERS) == 1 && !has_words(line);
    return hashes == line.count || !(has_equation(line) || has_slip) ||
           glyphs_have(line, SURE_BLANKS | GLYPH_LETTER) || line.at[hashes].kind == GLYPH_STAR ||
           (line.at[hashes].spaced &&
            !(line.at[hashes].kind & (OPERATORS | GLYPH_EX | (has_slip ? STRANGERS : 0))));
}

/* The whole line is tried first, then shorter parts. */
dpz_status read_commented_line(Glyphs line, GlyphList *room, Draft *draft, Puzzle **puzzle) {
    dpz_status whole = read_uncommented(line, room, draft, puzzle);
    dpz_error *error = draft->reporter.error, shorter;
    int first = 1;
    while (first < line.count && !may_start_comment(line, first))
        first++;
    draft->reporter.error = &shorter;
    for (int cut = line.count - 1, tries = 0;
         cut >= first && whole != DPZ_OK && whole != DPZ_NO_MEMORY; cut--) {
        if (!may_start_comment(line, cut) || (++tries > MOST_TRIES && cut > first))
            continue;
        Glyphs part = glyphs_slice(line, 0, cut);
        dpz_status status = read_uncommented(part, room, draft, puzzle);
        bool is_better_reason =
            status == DPZ_BAD_INPUT && has_equation(part) && may_be_cell(last_of(part));
        if (status == DPZ_NO_MEMORY || is_better_reason)
            *error = shorter;
        if (status == DPZ_OK || status == DPZ_NO_MEMORY || is_better_reason)
            whole = status;
        else if (status == DPZ_END && !glyphs_have(part, GLYPH_DIGIT | SURE_BLANKS | GLYPH_STAR))
            whole = DPZ_END; /* a title with a comment */
    }
    draft->reporter.error = error;
    return whole == DPZ_BAD_INPUT && is_comment(line) ? DPZ_END : whole;
}
