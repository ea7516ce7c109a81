/* Which boxes, circles and spaces are missing signs. */
#include "import/draft.h"
#include "import/numbers.h"

static bool is_circle(Glyphs glyphs, int at) {
    return kind_at(glyphs, at) == GLYPH_LETTER && is_round(glyphs.at[at].code);
}

static bool is_unlike_mark(Glyphs equation, int at, Kinds kinds, const Glyph *mark) {
    return kind_at(equation, at) & kinds && equation.at[at].code != mark->code;
}

/* The length of a mark that has an operand on each side, or 0. A line of underscores is one mark.
 * Between a circle and a box, the circle is the sign. */
static int mark_length(Glyphs equation, int at) {
    const Glyph *mark = &equation.at[at];
    if (!is_circle(equation, at) && (!(mark->kind & SURE_BLANKS) || mark->named))
        return 0;
    int length = mark->kind == GLYPH_UNDERSCORE ? glyphs_run(equation, at, GLYPH_UNDERSCORE) : 1;
    Kinds cells = is_circle(equation, at) ? MAYBE_CELLS : CLUES;
    bool is_beside_circle = is_circle(equation, at - 1) || is_circle(equation, at + length);
    return !is_beside_circle &&
                   is_unlike_mark(equation, at - 1, cells | GLYPH_CLOSE | GLYPH_POSTFIX, mark) &&
                   is_unlike_mark(equation, at + length, cells | GLYPH_OPEN | GLYPH_FUNCTION, mark)
               ? length
               : 0;
}

static Glyphs number_around(Glyphs equation, int at) {
    while (kind_at(equation, at - 1) & (MAYBE_CELLS | GLYPH_POINT))
        at--;
    Glyphs rest = glyphs_from(equation, at);
    return glyphs_slice(rest, 0, glyphs_find(rest, ~(MAYBE_CELLS | GLYPH_POINT)));
}

/* Whether one of the marks cannot be a cell: it is beside a parenthesis, or spaces part it from a
 * longer number, or it is a spaced circle in a comparison. */
static bool has_sure_mark(Glyphs equation) {
    for (int at = 0, length = 0; at < equation.count; at += larger(length, 1)) {
        if (!(length = mark_length(equation, at)))
            continue;
        const Glyph *mark = &equation.at[at];
        if (!may_be_cell(mark - 1) || !may_be_cell(mark + length) ||
            (mark->spaced && mark[length].spaced &&
             (misplaced_space(number_around(equation, at)) ||
              (is_circle(equation, at) && glyphs_have(equation, GLYPH_RELATION) &&
               !glyphs_have(equation, ANY_OPERATOR)))))
            return true;
    }
    return false;
}

static bool has_rule_for_signs(const Rules *rules) {
    return rules->signs || rules->join || rules->brackets || rules->any_order;
}

static bool lacks_signs(Glyphs equation) {
    return !glyphs_have(equation, ANY_OPERATOR | GLYPH_RELATION);
}

/* A circle is a letter if it is one anywhere, or if only that makes "1○3 = 123" true. */
static bool has_circle_for_digit(Draft *draft, Glyphs equation) {
    bool has_circle = false;
    for (int at = 0; at < equation.count; at++) {
        if (is_circle(equation, at) && !mark_length(equation, at))
            return true;
        has_circle |= is_circle(equation, at);
    }
    if (!has_circle || 2 * glyphs_find(equation, GLYPH_EQUALS) + 1 != equation.count)
        return false;
    draft->weighs_solutions = true;
    return suppose(draft, CIRCLE_AS_LETTER);
}

static bool has_marks_for_signs(Draft *draft, Glyphs equation) {
    for (int at = 0; at < equation.count; at++)
        if (equation.at[at].sign == SIGN_MISSING)
            return false;
    return has_sure_mark(equation) || has_rule_for_signs(&draft->rules) ||
           (lacks_signs(equation) && !has_circle_for_digit(draft, equation));
}

static bool starts_next_number(Glyphs equation, int at) {
    bool is_group =
        is_zero(&equation.at[at]) && glyphs_run(equation, at, GLYPH_DIGIT) == 3; /* of 1 000 */
    return !is_group && equation.at[at].spaced &&
           kind_at(equation, at - 1) & (SURE_CELLS | GLYPH_STAR | GLYPH_CLOSE) &&
           kind_at(equation, at) & (SURE_CELLS | GLYPH_STAR | GLYPH_OPEN);
}

/* As in "123456789 = 100", where each digit of the left side is a number. */
static bool is_string_of_digits(Glyphs equation) {
    int left = glyphs_run(equation, 0, GLYPH_DIGIT);
    return kind_at(equation, left) == GLYPH_EQUALS &&
           left + 1 + glyphs_run(equation, left + 1, GLYPH_DIGIT) == equation.count;
}

static void gather_gaps(Draft *draft, Glyphs equation) {
    bool takes_marks = has_marks_for_signs(draft, equation),
         takes_spaces = has_rule_for_signs(&draft->rules), follows_mark = false;
    int string =
        takes_spaces && is_string_of_digits(equation) ? glyphs_find(equation, GLYPH_EQUALS) : 0;
    for (int at = 0; at < equation.count;) {
        const Glyph *glyph = &equation.at[at];
        int mark = takes_marks && !follows_mark ? mark_length(equation, at) : 0;
        if (mark || (at && at < string) ||
            (takes_spaces && !follows_mark && starts_next_number(equation, at)))
            draft_gather(draft, glyph_implied(glyph, SIGN_MISSING, 0));
        if (!mark)
            draft_gather(draft, *glyph);
        claim(glyphs_slice(equation, at, at + mark));
        follows_mark = mark;
        at += larger(mark, 1);
    }
}

/* "3 3 8 8 = 24" stays one number, and "10 10 4 4 = 24" is none. */
static dpz_status doubt_spaced_numbers(Draft *draft, Glyphs equation) {
    Glyphs left = number_around(equation, 0);
    if (!lacks_signs(equation) || !has_spaced_cells(left, left.count) ||
        !glyphs_are(left, GLYPH_DIGIT | GLYPH_POINT))
        return DPZ_OK;
    if (misplaced_space(left))
        return refuse_at(&left.at[misplaced_space(left)], draft->reporter,
                         PHRASE(MSG_ERROR_SIGNS_MISSING));
    draft_note_about(draft, MSG_NOTE_SIGNS_MAY_BE_MISSING, left);
    return DPZ_OK;
}

dpz_status find_gaps(Draft *draft) {
    Glyphs line = glyphs_of(&draft->glyphs);
    dpz_status status = DPZ_OK;
    for (int at = 0; at < line.count; at++)
        if (line.at[at].code == EQUALS_OF_HAND)
            draft->rules.any_order = draft->rules.brackets = draft->rules.fractions = true;
    draft->spare.count = 0;
    for (int from = 0, to = 0; from < line.count && status == DPZ_OK; from = to + 1) {
        int start = draft->spare.count;
        to = from + glyphs_find(glyphs_from(line, from), GLYPH_SEMICOLON);
        gather_gaps(draft, glyphs_slice(line, from, to));
        status = doubt_spaced_numbers(draft, glyphs_from(glyphs_of(&draft->spare), start));
        if (to < line.count)
            draft_gather(draft, line.at[to]);
    }
    GlyphList typed = draft->glyphs;
    draft->glyphs = draft->spare;
    draft->spare = typed;
    if (glyphs_count(glyphs_of(&draft->glyphs), GLYPH_INFIX) > glyphs_count(line, GLYPH_INFIX))
        find_points(glyphs_of(&draft->glyphs), draft); /* each number may now have its own */
    return status;
}
