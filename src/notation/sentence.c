/* Takes a puzzle on one line out of the words around it, and names them in a note. */
#include "notation/draft.h"
#include "notation/furniture.h"
#include "notation/numbers.h"

/* A number in the first column of a spreadsheet, with the whole puzzle in the second. */
static int row_number_length(Glyphs line) {
    int digits = glyphs_run(line, 0, GLYPH_DIGIT);
    if (!digits || !(kind_at(line, digits) & MAYBE_CELLS) || !line.at[digits].tabs)
        return 0;
    for (int i = digits + 1; i < line.count; i++)
        if (line.at[i].tabs)
            return 0;
    return digits;
}

/* Words that lead up to the puzzle, as in "Find the digits: ...". With one word of letters before
 * more letters, the colon may be a division. */
static int lead_in_length(Glyphs line) {
    int colon = glyphs_find(line, GLYPH_COLON | GLYPH_EQUALS | GLYPH_PLUS);
    if (kind_at(line, colon) != GLYPH_COLON || colon + 1 == line.count || line.at[colon].spaced)
        return 0;
    Glyphs before = glyphs_slice(line, 0, colon), after = glyphs_from(line, colon + 1);
    bool is_phrase = count_words(before) > 1 && misplaced_space(before) &&
                     !glyphs_have(before, OPERATORS & ~GLYPH_MINUS);
    bool is_unlike = !glyphs_have(after, GLYPH_LETTER) && glyphs_have(after, OPERATORS | GLYPH_EX);
    bool is_sentence = has_words(before) && !looks_like_puzzle(before) && (is_phrase || is_unlike);
    return is_sentence ? colon + 1 : 0;
}

/* The same with no colon, as in "Solve SEND + MORE = MONEY": no other word has small letters. */
static int instruction_length(Glyphs line) {
    int at = 0;
    while (has_words(glyphs_slice(line, at, at + glyphs_run(line, at, LETTERS))) &&
           !has_caseless_letter(glyphs_slice(line, at, at + 2)))
        at += glyphs_run(line, at, LETTERS);
    Glyphs rest = glyphs_from(line, at);
    return at && rest.count && may_be_cell(rest.at) && rest.at->spaced && !has_words(rest) &&
                   glyphs_have(glyphs_from(rest, 1), OPERATORS | GLYPH_EX) &&
                   glyphs_run(rest, 0, MAYBE_TIMES) != glyphs_run(rest, 0, MAYBE_CELLS)
               ? at
               : 0;
}

/* A mark that no equation can start with. */
static int list_mark_length(Glyphs line, Draft *draft) {
    if (line.count < 2 || !(line.at[1].spaced || line.at->full_width))
        return 0;
    if (line.at->kind == GLYPH_MINUS && line.at[1].spaced)
        draft_note(draft, PHRASE(MSG_NOTE_MINUS_AS_LIST_MARK));
    return (line.at->kind == GLYPH_MINUS && line.at[1].spaced) || line.at->code == '>' ||
           line.at->code == L'・';
}

/* Takes the parentheses off a remainder, as in "17 / 5 = 3 (r 2)". */
static Glyphs with_plain_remainder(Glyphs line) {
    int equals = glyphs_find(line, GLYPH_EQUALS);
    int open = equals + glyphs_find(glyphs_from(line, equals), GLYPH_OPEN);
    if (open + 3 >= line.count || last_of(line)->kind != GLYPH_CLOSE ||
        !may_be_cell(&line.at[open - 1]) || line.at[open - 1].kind == GLYPH_EX ||
        !glyphs_have(line, GLYPH_DIVIDE | GLYPH_COLON))
        return line;
    Glyphs inside = glyphs_slice(line, open + 1, line.count - 1);
    bool was_spaced = inside.at->spaced;
    inside.at->spaced = true;
    int mark = remainder_mark_length(inside, 0, false);
    inside.at->spaced = was_spaced;
    if (!mark || !glyphs_are(glyphs_from(inside, mark), MAYBE_CELLS))
        return line;
    line.at[open].kind = GLYPH_REMAINDER;
    for (int i = mark; i < inside.count; i++)
        line.at[++open] = inside.at[i];
    return glyphs_slice(line, 0, open + 1);
}

static int end_of_quotation(Glyphs line, int from) {
    int to = from;
    while (to < line.count && line.at[to].quotation == line.at[from].quotation)
        to++;
    return to;
}

static bool is_quoted_equation(Glyphs part) {
    int equals = glyphs_find(part, GLYPH_EQUALS);
    return part.at->quotation && equals > 0 && equals + 1 < part.count;
}

Glyphs without_sentence(Glyphs line, Draft *draft) {
    bool has_prose = false, has_quoted_equation = false;
    for (int from = 0, to = 0; from < line.count; from = to) {
        Glyphs part = glyphs_slice(line, from, to = end_of_quotation(line, from));
        has_quoted_equation |= is_quoted_equation(part);
        has_prose |= !part.at->quotation && glyphs_have(part, GLYPH_LETTER);
        if (!part.at->quotation && glyphs_have(part, GLYPH_EQUALS))
            return line;
    }
    if (!has_prose || !has_quoted_equation)
        return line;
    int kept = 0, unread = 0;
    for (int from = 0, to = 0; from < line.count; from = to) {
        Glyphs part = glyphs_slice(line, from, to = end_of_quotation(line, from));
        if (!is_quoted_equation(part))
            continue;
        if (!glyphs_spell(glyphs_slice(line, unread, from), "and"))
            draft_note_unread(draft, glyphs_slice(line, unread, from));
        /* Something always parts two quotations, unless they touch. */
        if (kept && kept < from)
            line.at[kept++].kind = GLYPH_SEMICOLON;
        for (int i = from; i < to; i++)
            line.at[kept++] = line.at[i];
        unread = to;
    }
    draft_note_unread(draft, glyphs_from(line, unread));
    return glyphs_slice(line, 0, kept);
}

static Glyphs without_last(Glyphs line, Kinds kinds) {
    while (line.count > 1 && last_of(line)->kind & kinds)
        line.count--;
    return line;
}

Glyphs without_furniture(Glyphs line, Draft *draft) {
    line = glyphs_from(line, list_mark_length(line, draft));
    line = glyphs_from(line, larger(numbering_length(line), row_number_length(line)));
    line = with_plain_remainder(line);
    int lead_in = larger(lead_in_length(line), instruction_length(line)),
        remark = remark_start(line, false);
    if (remark < glyphs_find(line, GLYPH_EQUALS) && glyphs_have(line, GLYPH_EQUALS))
        remark = line.count;
    lead_in = lead_in < remark ? lead_in : 0;
    draft_note_unread(draft, glyphs_slice(line, 0, lead_in));
    draft_note_unread(draft, glyphs_from(line, remark));
    if (line.at[remark - 1].code == '!' && remark > 1)
        draft_note(draft, PHRASE(MSG_NOTE_NO_FACTORIAL));
    return without_last(glyphs_slice(line, lead_in, remark),
                        GLYPH_COMMA | GLYPH_SEMICOLON | GLYPH_FULL_STOP);
}
