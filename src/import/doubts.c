/* Readings that follow the rules, but that a person has more often meant another way. */
#include "import/draft.h"
#include "import/numbers.h"
#include "import/words.h"

enum { MOST_COMPARED_LETTERS = 32 }; /* a puzzle with more has no solution, and says why */

/* The letter of a puzzle that has only one, and no blank or class. */
static Glyph *only_letter(const Draft *draft, Glyphs glyphs) {
    int first = glyphs_find(glyphs, GLYPH_LETTER);
    for (int i = first; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_LETTER && glyphs.at[i].code != glyphs.at[first].code)
            return NULL;
    return first < glyphs.count && !draft->rules.class_count ? &glyphs.at[first] : NULL;
}

static void doubt_only_letter(Draft *draft, Glyphs glyphs) {
    Glyph *letter = only_letter(draft, glyphs);
    if (!letter)
        return;
    Quotation name = quoted((Glyphs){letter, 1});
    int count = glyphs_count(glyphs, GLYPH_LETTER), at = (int)(letter - glyphs.at);
    if (count > 1 && is_one_of(letter->code, U"X口ロ") && !glyphs_have(glyphs, GLYPH_BLANK))
        draft_note(draft, PHRASE(MSG_NOTE_BLANK_AS_LETTER, as_text(name.text)));
    if (count == 1 && letter->lower_case && is_one_of(letter->code, U"XYN") &&
        kind_at(glyphs, at - 1) == GLYPH_DIGIT && !glyphs_have(glyphs, GLYPH_BLANK))
        draft_note(draft, PHRASE(MSG_NOTE_ALGEBRA_AS_DIGIT, as_text(name.text)));
    if (count == 1 && letter->code == 'R' && glyphs_have(glyphs, GLYPH_DIVIDE) &&
        at > glyphs_find(glyphs, GLYPH_EQUALS) + 1 && at + 1 < glyphs.count)
        draft_note(draft, PHRASE(MSG_NOTE_R_AS_LETTER));
}

/* Markdown's marks for bold and italics, around a puzzle of letters. */
static void doubt_emphasis(Draft *draft, Glyphs glyphs) {
    int marks = glyphs_run(glyphs, 0, GLYPH_BLANK);
    if (marks && marks <= 2 && !draft->in_columns && kind_at(glyphs, marks) == GLYPH_LETTER &&
        glyphs_count(glyphs, GLYPH_BLANK) == 2 * marks &&
        glyphs_are(glyphs_from(glyphs, glyphs.count - marks), GLYPH_BLANK))
        draft_note(draft, PHRASE(MSG_NOTE_EMPHASIS_AS_BLANKS));
}

static bool is_time_of_day(Glyphs glyphs, int at) {
    return glyphs.at[at].code == ':' && touches_last(glyphs, at) &&
           kind_at(glyphs, at - 1) & SURE_CELLS && touches_last(glyphs, at + 1) &&
           glyphs_run(glyphs, at + 1, SURE_CELLS) == 2;
}

static void doubt_times_of_day(Draft *draft, Glyphs glyphs) {
    int times = 0;
    for (int i = 0; i < glyphs.count; i++)
        times += is_time_of_day(glyphs, i);
    if (times > 1 && glyphs_have(glyphs, GLYPH_PLUS | GLYPH_MINUS))
        draft_note(draft, PHRASE(MSG_NOTE_TIMES_AS_DIVISIONS));
}

static void doubt_case(Draft *draft, Glyphs glyphs) {
    const Glyph *seen[MOST_COMPARED_LETTERS];
    int count = 0;
    for (Glyph *glyph = glyphs.at; glyph && glyph < glyphs.at + glyphs.count; glyph++) {
        if (glyph->kind != GLYPH_LETTER)
            continue;
        int i = 0;
        while (i < count && seen[i]->code != glyph->code)
            i++;
        if (i == count && count < MOST_COMPARED_LETTERS) {
            seen[count++] = glyph;
        } else if (i < count && seen[i]->lower_case != glyph->lower_case) {
            draft_note(draft,
                       PHRASE(MSG_NOTE_CASE_IGNORED, as_text(quoted((Glyphs){glyph, 1}).text)));
            return;
        }
    }
}

static void doubt_classes(Draft *draft) {
    for (int i = 0; i < draft->rules.class_count; i++) {
        Class class = draft->rules.classes[i];
        if (is_single(class.digits) && class.digits & ALL_DIGITS)
            draft_note(draft,
                       PHRASE(MSG_NOTE_CLASS_OF_ONE_DIGIT, as_text(utf8_encode(class.code).text),
                              as_number(least_digit(class.digits))));
    }
}

/* One number with spaces in it, among others that have none, may be two numbers. */
static void doubt_spaces(Draft *draft, Glyphs glyphs) {
    Glyphs spaced = {0};
    bool has_unspaced = false;
    for (int from = 0, to = 0; from < glyphs.count; from = to + 1) {
        to = from + glyphs_find(glyphs_from(glyphs, from), ~SURE_CELLS);
        Glyphs number = glyphs_slice(glyphs, from, to);
        if (number.count < 2 || misplaced_space(number))
            continue;
        bool is_spaced =
            last_of(number)->spaced || (!from && number.count > 3 && last_of(number)[-2].spaced);
        spaced = is_spaced && !spaced.count ? number : spaced;
        has_unspaced |= !is_spaced;
    }
    if (spaced.count && has_unspaced && glyphs_have(glyphs, ANY_OPERATOR | GLYPH_RELATION))
        draft_note(draft, PHRASE(MSG_NOTE_SPACED_NUMBER, as_text(quoted(spaced).text)));
}

/* What follows a pair of stars, or one underscore, in "A**2" and in "AB_7". */
static void doubt_program_signs(Draft *draft, Glyphs glyphs) {
    int powers = 0, subscripts = 0;
    for (int i = 1; i < glyphs.count; i++) {
        const Glyph *glyph = &glyphs.at[i];
        if (glyph->kind != GLYPH_DIGIT || kind_at(glyphs, i + 1) & SURE_CELLS)
            continue;
        powers += i > 2 && glyph[-1].code == '*' && glyph[-2].code == '*' &&
                  glyph[-3].kind == GLYPH_LETTER;
        subscripts += glyph[-1].code == '_' && glyph->code == last_of(glyphs)->code;
    }
    int blanks = glyphs_count(glyphs, GLYPH_BLANK);
    if (powers && 2 * powers == blanks && !draft->in_columns)
        draft_note(draft, PHRASE(MSG_NOTE_POWER_AS_BLANKS));
    if (subscripts > 2 && subscripts == blanks && glyphs_have(glyphs, GLYPH_LETTER))
        draft_note(draft, PHRASE(MSG_NOTE_SUBSCRIPT_AS_BLANK));
}

/* A small letter or an ideograph beside a digit, among blanks, may be a unit or a word. */
static void doubt_words_among_digits(Draft *draft, Glyphs glyphs) {
    bool has_blanks = glyphs_have(glyphs, GLYPH_BLANK);
    for (int i = 0; i < glyphs.count; i++) {
        const Glyph *glyph = &glyphs.at[i];
        bool may_be_word =
            glyph->kind == GLYPH_LETTER && (is_caseless(glyph) || unit_length(glyphs, i) > 1);
        if (may_be_word && ((has_blanks && kind_at(glyphs, i - 1) & (GLYPH_DIGIT | GLYPH_BLANK) &&
                             glyphs_have(glyphs, GLYPH_DIGIT)) ||
                            is_one_of(glyph->code, U"的则"))) {
            draft_note_about(draft, MSG_NOTE_WORD_AS_LETTERS,
                             glyphs_slice(glyphs, i, i + word_length(glyphs, i)));
            return;
        }
    }
}

/* "1.□5 x 4 = 140" may be numbered, and "3·5 + 1·2" may have British decimal points. */
static void doubt_points(Draft *draft, Glyphs glyphs) {
    int digits = glyphs_run(glyphs, 0, GLYPH_DIGIT), raised = 0;
    if (digits && kind_at(glyphs, digits) == GLYPH_POINT &&
        kind_at(glyphs, digits + 1) == GLYPH_BLANK && glyphs_count(glyphs, GLYPH_POINT) == 1 &&
        !draft->in_columns && glyphs.at[digits + 1].typed != '*')
        draft_note_about(draft, MSG_NOTE_NUMBERING_AS_DIGITS, glyphs_slice(glyphs, 0, digits + 1));
    for (int i = 0; i < glyphs.count; i++)
        raised += glyphs.at[i].code == U'·' && touches_last(glyphs, i);
    if (raised > 1 && glyphs_have(glyphs, GLYPH_PLUS | GLYPH_MINUS) &&
        !glyphs_have(glyphs, GLYPH_LETTER))
        draft_note(draft, PHRASE(MSG_NOTE_RAISED_DOT_AS_TIMES));
}

static void doubt_base(Draft *draft, Glyphs glyphs) {
    bool all_could_be_digits =
        glyphs_have(glyphs, GLYPH_LETTER) && glyphs_have(glyphs, GLYPH_DIGIT);
    for (int i = 0; i < glyphs.count; i++)
        all_could_be_digits &=
            glyphs.at[i].kind != GLYPH_LETTER ||
            digit_of_character(glyphs.at[i].code, larger(draft->rules.radix, 10)) >= 0;
    if (all_could_be_digits)
        draft_note(draft, PHRASE(MSG_NOTE_HEX_DIGITS_AS_LETTERS,
                                 as_text((char[]){digit_character(draft->rules.radix - 1), 0})));
}

static void doubt_lone_condition(Draft *draft, Glyphs glyphs) {
    if (glyphs.count == 3 && glyphs.at->kind == GLYPH_LETTER &&
        last_of(glyphs)->kind == GLYPH_DIGIT)
        draft_note(draft, PHRASE(MSG_NOTE_CONDITION_AS_PUZZLE));
}

void note_doubts(Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    doubt_only_letter(draft, glyphs);
    doubt_emphasis(draft, glyphs);
    doubt_times_of_day(draft, glyphs);
    doubt_case(draft, glyphs);
    doubt_classes(draft);
    doubt_spaces(draft, glyphs);
    doubt_program_signs(draft, glyphs);
    doubt_words_among_digits(draft, glyphs);
    doubt_points(draft, glyphs);
    doubt_base(draft, glyphs);
    doubt_lone_condition(draft, glyphs);
}
