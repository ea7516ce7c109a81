/* A puzzle on one line. */
#include "notation/draft.h"
#include "notation/furniture.h"
#include "notation/numbers.h"
#include "notation/shapes.h"

enum { MOST_GLYPHS = 4 * MOST_CELLS }; /* with signs, commas and parentheses */

#define ENDS_NUMBER (MAYBE_CELLS | GLYPH_CLOSE)

static void read_triple(Glyphs line, Draft *draft) {
    Kinds sign = GLYPH_TIMES;
    for (int i = 0; i < line.count; i++) {
        if (i && line.at[i].spaced) {
            draft_add_sign(draft, sign, &line.at[i]);
            sign = GLYPH_EQUALS;
        }
        draft_add(draft, line.at[i]);
    }
}

static bool has_spaced_entries(Glyphs working) {
    for (int i = 1; i < working.count && working.at[i].kind != GLYPH_CLOSE_WORKING; i++)
        if (working.at[i - 1].kind == GLYPH_COMMA && working.at[i].spaced)
            return true;
    return false;
}

/* The length of "and" or "where" between two equations, or 0. In "A x AND" it is a number, and so
 * it is beside any other operator. */
static int joining_word_length(Glyphs line, int at) {
    const Glyph *word = &line.at[at];
    int length = word->spaced ? glyphs_run(line, at, LETTERS) : 0;
    Glyphs letters = glyphs_slice(line, at, at + length);
    if (!(glyphs_spell(letters, "and") || glyphs_spell(letters, "where")) ||
        !(kind_at(line, at + length) & (MAYBE_CELLS | GLYPH_OPEN | GLYPH_PROPERTY | GLYPH_ROOT)) ||
        !word[length].spaced)
        return 0;
    bool after_times =
        word[-1].kind & MAYBE_TIMES && word[-1].spaced && kind_at(line, at - 2) & ENDS_NUMBER;
    bool is_first_factor =
        word[-1].kind & (GLYPH_COMMA | GLYPH_SEMICOLON) && word[length].kind & MAYBE_TIMES;
    return !after_times && !is_first_factor &&
                   word[-1].kind & (ENDS_NUMBER | GLYPH_COMMA | GLYPH_SEMICOLON)
               ? length
               : 0;
}

/* How many glyphs from `at` on part the equation before them from another. */
static int separator_length(Glyphs line, int at) {
    const Glyph *glyph = &line.at[at];
    if (at + 1 == line.count)
        return 0;
    bool is_comma = glyph->kind == GLYPH_COMMA &&
                    (glyph[1].spaced || (glyph->full_width && !is_thousands_comma(line, at)));
    if (is_comma || glyph->kind == GLYPH_SEMICOLON)
        return 1 + joining_word_length(line, at + 1);
    return glyph->code == '&' && glyph[1].code == '&' && !glyph->named
               ? 2
               : joining_word_length(line, at);
}

/* Makes each separator one semicolon. */
static Glyphs with_plain_separators(Glyphs line) {
    int kept = 0;
    bool after_equals = false;
    for (int at = 0; at < line.count;) {
        int length = after_equals ? separator_length(line, at) : 0;
        Glyph glyph = line.at[at];
        glyph.kind = length ? GLYPH_SEMICOLON : glyph.kind;
        after_equals = glyph.kind & (GLYPH_EQUALS | GLYPH_COMPARISON | GLYPH_PROPERTY) ||
                       (after_equals && glyph.kind != GLYPH_SEMICOLON);
        line.at[kept++] = glyph;
        at += larger(length, 1);
    }
    return glyphs_slice(line, 0, kept);
}

/* Whether the line spaces its cells. A quotient says nothing, as a remainder may follow it. */
static bool spaces_its_cells(Glyphs line) {
    for (int from = 0, to = 0; from < line.count; from = to + 1) {
        to = from + glyphs_find(glyphs_from(line, from), GLYPH_SEMICOLON);
        Glyphs equation = glyphs_slice(line, from, to);
        if (glyphs_have(equation, GLYPH_DIVIDE | GLYPH_COLON))
            equation.count = glyphs_find(equation, GLYPH_EQUALS);
        if (has_spaced_cells(equation, equation.count))
            return true;
    }
    return false;
}

typedef struct {
    bool divides, after_equals, in_working, commas_group, spaced_cells;
} Place;

/* Decides what the glyph at `at` is, and returns how many glyphs it takes. Its kind becomes 0 when
 * it means nothing. */
static int read_glyph(Glyphs equation, int at, Place *place, Glyph *glyph) {
    *glyph = equation.at[at];
    if (place->divides && place->after_equals && may_be_cell(&equation.at[at - 1])) {
        int length = remainder_mark_length(equation, at, place->spaced_cells);
        if (length) {
            glyph->kind = GLYPH_REMAINDER;
            place->divides = false;
            return length;
        }
    }
    if (glyph->kind == GLYPH_COLON)
        glyph->kind = GLYPH_DIVIDE;
    if (place->commas_group && is_thousands_comma(equation, at))
        glyph->kind = 0;
    if (glyph->kind & (GLYPH_OPEN_WORKING | GLYPH_CLOSE_WORKING)) {
        bool opens = glyph->kind == GLYPH_OPEN_WORKING && !place->in_working;
        place->commas_group = !opens || has_spaced_entries(glyphs_from(equation, at));
        place->in_working = glyph->kind == GLYPH_OPEN_WORKING;
    }
    place->divides |= glyph->kind == GLYPH_DIVIDE;
    place->after_equals |= glyph->kind == GLYPH_EQUALS;
    return glyph->kind == GLYPH_EQUALS && kind_at(equation, at + 1) == GLYPH_EQUALS ? 2 : 1;
}

static void read_equations(Glyphs line, Draft *draft) {
    bool spaced_cells = spaces_its_cells(line);
    for (int from = 0, to = 0; from < line.count; from = to + 1) {
        to = from + glyphs_find(glyphs_from(line, from), GLYPH_SEMICOLON);
        Glyphs equation = glyphs_slice(line, from, to);
        Place place = {.commas_group = true, .spaced_cells = spaced_cells};
        for (int at = 0; at < equation.count;) {
            Glyph glyph;
            at += read_glyph(equation, at, &place, &glyph);
            if (glyph.kind)
                draft_add(draft, glyph);
        }
        if (to < line.count)
            draft_add(draft, line.at[to]);
    }
}

static bool has_touching_cells(Glyphs line) {
    for (int i = 1; i < line.count; i++)
        if (!line.at[i].spaced && may_be_cell(&line.at[i]) && may_be_cell(&line.at[i - 1]))
            return true;
    return false;
}

/* "1: 7 x ..." may be numbering or a division, and "* 7 x ** ..." a list item or a spaced blank. */
static bool may_start_with_label(Glyphs line) {
    int mark = line.at->kind == GLYPH_STAR ? 0 : glyphs_find(line, GLYPH_COLON);
    if (mark + 2 >= line.count || !line.at[mark + 1].spaced ||
        !(line.at[mark + 1].kind & SURE_CELLS))
        return false;
    Glyphs before = glyphs_slice(line, 0, mark), after = glyphs_from(line, mark + 1);
    if (!mark)
        return has_touching_cells(after);
    return mark <= 2 && !line.at[mark].spaced &&
           !glyphs_have(before, GLYPH_LETTER | SURE_BLANKS | GLYPH_STAR) &&
           glyphs_find(after, OPERATORS | GLYPH_EX) < glyphs_find(after, GLYPH_EQUALS);
}

/* Where a wide gap parts a whole equation from another, or 0. */
static int second_puzzle_start(Glyphs line) {
    int at = glyphs_find(line, GLYPH_EQUALS) + 2;
    while (at < line.count && line.at[at].kind != GLYPH_SEMICOLON &&
           !(line.at[at].far_apart && line.at[at - 1].kind & SURE_CELLS &&
             line.at[at].kind & (SURE_CELLS | GLYPH_OPEN) && !line.at[at].tabs))
        at++;
    if (at >= line.count || line.at[at].kind == GLYPH_SEMICOLON)
        return 0;
    Glyphs rest = glyphs_from(line, at);
    return glyphs_find(rest, GLYPH_EQUALS) < glyphs_find(rest, GLYPH_SEMICOLON) ? at : 0;
}

dpz_status read_one_line(Glyphs line, Draft *draft) {
    const Glyph start = *line.at;
    if (line.count > 2 * MOST_GLYPHS)
        return refuse_at(&start, draft->reporter,
                         PHRASE(MSG_ERROR_PUZZLE_TOO_LONG, as_number(MOST_CELLS)));
    dpz_status status = take_base(&line, draft);
    line = without_furniture(line, draft);
    Glyphs rules = glyphs_from(line, glyphs_find(line, GLYPH_OPEN_RULES));
    line.count -= rules.count;
    if (status != DPZ_OK || (status = take_base(&line, draft)) != DPZ_OK)
        return status;
    line = without_sentence(line, draft);
    if (!is_contest_triple(line))
        line = with_plain_separators(respelt(line, draft));
    if (draft->failed)
        return out_of_memory(draft->reporter);
    status = refuse_strangers(line, NOT_IN_EQUATIONS, draft->reporter);
    if (status != DPZ_OK ||
        (status = refuse_strangers(rules, STRANGERS & ~LINE_SIGNS, draft->reporter)) != DPZ_OK ||
        (status = refuse_strangers(line, BRACES, draft->reporter)) != DPZ_OK ||
        (status = take_rules(&rules, draft)) != DPZ_OK)
        return status;
    if (is_contest_triple(line)) {
        read_triple(line, draft);
        return DPZ_OK;
    }
    if (!glyphs_have(line, GLYPH_EQUALS | GLYPH_COMPARISON))
        return refuse_at(line.count ? last_of(line) : &start, draft->reporter,
                         PHRASE(MSG_ERROR_NOT_AN_EQUATION));
    if (second_puzzle_start(line))
        return refuse_at(&line.at[second_puzzle_start(line)], draft->reporter,
                         PHRASE(MSG_ERROR_SIDE_BY_SIDE));
    if (may_start_with_label(line))
        return refuse_at(line.at, draft->reporter, PHRASE(MSG_ERROR_AMBIGUOUS_LABEL));
    read_equations(line, draft);
    status = draft->failed ? out_of_memory(draft->reporter)
                           : resolve_operators(glyphs_of(&draft->glyphs), draft);
    group_fractions(draft);
    return status;
}
