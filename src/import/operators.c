/* A star may be a blank or "times", and an x may be a letter or "times". */
#include "import/draft.h"

#define OPENS (GLYPH_OPEN | GLYPH_FUNCTION)
#define CLOSES (GLYPH_CLOSE | GLYPH_POSTFIX)

/* A star or an x with an operand on each side. */
static bool is_candidate(Glyphs line, int i) {
    return line.at[i].kind & MAYBE_TIMES && kind_at(line, i - 1) & ENDS_OPERAND &&
           (kind_at(line, i + 1) & STARTS_OPERAND ||
            (line.at[i].spaced && is_negative(line, i + 1)));
}

static void take_for_times(Glyph *glyph) {
    *glyph = glyph_as_sign(glyph, SIGN_TIMES);
}

static bool stands_apart(Glyphs line, int i) {
    return is_candidate(line, i) && line.at[i].spaced && line.at[i + 1].spaced;
}

typedef struct {
    int all, candidates;
    int first; /* of the candidates */
    bool touching;
} Census;

static Census census(Glyphs line, Kinds kind) {
    Census found = {0};
    for (int i = line.count - 1; i >= 0; i--) {
        if (line.at[i].kind != kind)
            continue;
        found.all++;
        found.touching |= i && line.at[i - 1].kind == kind;
        if (is_candidate(line, i)) {
            found.candidates++;
            found.first = i;
        }
    }
    return found;
}

static bool all_could_be_signs(Census found) {
    return found.all && found.all == found.candidates && !found.touching;
}

static void make_times(Glyphs line, Kinds kind) {
    for (int i = 0; i < line.count; i++)
        if (line.at[i].kind == kind && is_candidate(line, i))
            take_for_times(&line.at[i]);
}

static dpz_status ambiguous(const Glyph *glyph, Draft *draft) {
    return refuse_at(
        glyph, draft->reporter,
        PHRASE(glyph->kind == GLYPH_STAR ? MSG_ERROR_AMBIGUOUS_STAR : MSG_ERROR_AMBIGUOUS_X));
}

/* With a space after every cell, a star or an x no longer stands out. That is the reading when
 * the glyphs cannot be taking turns as operand and sign, or would then use both kinds of sign. */
static bool spaces_every_cell(Glyphs line, const Glyph **doubtful) {
    bool turns_fail = false, by_star = false, by_x = false;
    for (int i = 0, in_run = 0; i < line.count; i++) {
        const Glyph *glyph = &line.at[i];
        in_run = may_be_cell(glyph) ? in_run + 1 : 0;
        if (in_run > 1 && !glyph->spaced)
            return false;
        if (in_run && in_run % 2 == 0) {
            turns_fail |= !is_candidate(line, i);
            by_star |= glyph->kind == GLYPH_STAR;
            by_x |= glyph->kind == GLYPH_EX;
            if (glyph->kind == GLYPH_STAR && i + 1 < line.count &&
                (glyph[-1].kind == GLYPH_STAR || glyph[1].kind == GLYPH_STAR))
                *doubtful = glyph;
        }
    }
    return turns_fail || (by_star && by_x) || (*doubtful && glyphs_have(line, ANY_OPERATOR));
}

static void resolve_by_place(Glyphs line, bool spaced_cells) {
    for (int i = 0; i < line.count; i++)
        if (is_candidate(line, i) && (line.at[i - 1].kind & CLOSES || line.at[i + 1].kind & OPENS ||
                                      (!spaced_cells && stands_apart(line, i))))
            take_for_times(&line.at[i]);
}

static dpz_status resolve_exes(Glyphs line, Draft *draft) {
    Census exes = census(line, GLYPH_EX);
    if (!exes.candidates || line.at[exes.first].named)
        return DPZ_OK;
    const Glyph *first = &line.at[exes.first];
    bool capitals = false, small_letters = false;
    for (int i = 0; i < line.count; i++)
        if (line.at[i].kind == GLYPH_LETTER)
            *(line.at[i].lower_case ? &small_letters : &capitals) = true;
    if (capitals && !small_letters) { /* a small x stands out, unless it is also used as a cell */
        bool is_cell = false;
        for (int i = 0; i < line.count; i++)
            is_cell |=
                line.at[i].kind == GLYPH_EX && line.at[i].lower_case && !is_candidate(line, i);
        for (int i = 0; i < line.count && !is_cell; i++)
            if (line.at[i].kind == GLYPH_EX && line.at[i].lower_case && is_candidate(line, i))
                take_for_times(&line.at[i]);
    }
    if (capitals || small_letters || !all_could_be_signs(exes))
        return DPZ_OK;
    if (!glyphs_have(line, ANY_OPERATOR) || stands_apart(line, exes.first) ||
        (first->lower_case && glyphs_have(line, SURE_BLANKS | WEAK_BLANKS | GLYPH_STAR)))
        make_times(line, GLYPH_EX);
    else if (first->lower_case)
        return ambiguous(first, draft);
    return DPZ_OK;
}

/* An equation with blanks needs an operator, so one of its stars or x's must be it. */
static dpz_status find_missing_sign(Glyphs equation, Draft *draft) {
    Census stars = census(equation, GLYPH_STAR), exes = census(equation, GLYPH_EX);
    if (exes.candidates && equation.at[exes.first].named)
        exes.candidates = 0;
    Census chosen = stars.candidates && (stars.all == 1 || !exes.candidates) ? stars : exes;
    if (chosen.candidates > 1)
        return ambiguous(&equation.at[chosen.first], draft);
    if (!chosen.candidates)
        return DPZ_OK;
    if (chosen.all > 1 && equation.at[chosen.first].kind == GLYPH_STAR)
        draft_note(draft, PHRASE(MSG_NOTE_STAR_AS_TIMES));
    take_for_times(&equation.at[chosen.first]);
    return DPZ_OK;
}

static dpz_status find_missing_signs(Glyphs line, Draft *draft) {
    dpz_status status = DPZ_OK;
    for (int from = 0, to = 0; from < line.count && status == DPZ_OK; from = to + 1) {
        to = from + glyphs_find(glyphs_slice(line, from, line.count), GLYPH_SEMICOLON);
        if (!glyphs_have(glyphs_slice(line, from, to), ANY_OPERATOR | GLYPH_RELATION))
            status = find_missing_sign(glyphs_slice(line, from, to), draft);
    }
    return status;
}

/* Whether a star that touches its operands has already been taken for times. */
static bool has_tight_star_sign(Glyphs line) {
    for (int i = 0; i < line.count; i++)
        if (line.at[i].kind == GLYPH_TIMES && line.at[i].code == '*' && !line.at[i].spaced)
            return true;
    return false;
}

dpz_status resolve_operators(Glyphs line, Draft *draft) {
    find_points(line, draft);
    const Glyph *doubtful = NULL;
    bool spaced_cells = spaces_every_cell(line, &doubtful);
    resolve_by_place(line, spaced_cells);
    dpz_status status = resolve_exes(line, draft);
    if (status != DPZ_OK)
        return status;
    Census stars = census(line, GLYPH_STAR);
    bool other_blanks = glyphs_have(line, SURE_BLANKS | GLYPH_HASH);
    for (int i = 0; i < line.count; i++)
        other_blanks |= line.at[i].kind == GLYPH_EX && line.at[i].named;
    if (all_could_be_signs(stars) && other_blanks)
        make_times(line, GLYPH_STAR);
    else if (all_could_be_signs(stars) && has_tight_star_sign(line))
        return ambiguous(&line.at[stars.first], draft);
    status = find_missing_signs(line, draft);
    stars = census(line, GLYPH_STAR);
    if (all_could_be_signs(stars) && glyphs_have(line, GLYPH_LETTER))
        draft_note(draft, PHRASE(MSG_NOTE_STAR_AS_BLANK));
    else if (spaced_cells && doubtful && doubtful->kind == GLYPH_STAR)
        draft_note(draft, PHRASE(MSG_NOTE_SPACED_STARS_AS_BLANKS));
    return status;
}

/* A question needs no operator, and has no dots for blanks. Among its letters a star is times. */
dpz_status resolve_question_operators(Glyphs asked, Draft *draft) {
    for (int i = 0; i < asked.count; i++)
        asked.at[i].kind = asked.at[i].kind == GLYPH_DOT ? GLYPH_POINT : asked.at[i].kind;
    resolve_by_place(asked, false);
    if (all_could_be_signs(census(asked, GLYPH_STAR)) &&
        glyphs_have(asked, GLYPH_LETTER | GLYPH_NAME | SURE_BLANKS))
        make_times(asked, GLYPH_STAR);
    return resolve_exes(asked, draft);
}
