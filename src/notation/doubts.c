/* Readings that follow the rules, but that a person has more often meant another way. */
#include "notation/draft.h"
#include "notation/furniture.h"
#include "notation/numbers.h"

#include <wchar.h>

enum { MOST_COMPARED_LETTERS = 32 }; /* a puzzle with more has no solution, and says why */

/* The letter of a puzzle that has only one, and no blank or class. */
static Glyph *only_letter(const Draft *draft, Glyphs glyphs) {
    int first = glyphs_find(glyphs, GLYPH_LETTER);
    for (int i = first; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_LETTER && glyphs.at[i].code != glyphs.at[first].code)
            return NULL;
    return first < glyphs.count && !draft->rules.classes.count ? &glyphs.at[first] : NULL;
}

static void doubt_only_letter(Draft *draft, Glyphs glyphs) {
    Glyph *letter = only_letter(draft, glyphs);
    if (!letter)
        return;
    Quotation name = quoted((Glyphs){letter, 1});
    int count = glyphs_count(glyphs, GLYPH_LETTER), at = (int)(letter - glyphs.at);
    if (count > 1 && wcschr(L"X口ロ", (wchar_t)letter->code) && !glyphs_have(glyphs, GLYPH_BLANK))
        draft_note(draft,
                   "%s is read as a letter, the same digit everywhere; if each is a blank, write * "
                   "or use --blank %s",
                   name.text, name.text);
    if (count == 1 && letter->code == 'R' && glyphs_have(glyphs, GLYPH_DIVIDE) &&
        at > glyphs_find(glyphs, GLYPH_EQUALS) + 1 && at + 1 < glyphs.count)
        draft_note(draft, "R is read as a letter; for a remainder, put a space on each side");
}

/* Markdown's marks for bold and italics, around a puzzle of letters. */
static void doubt_emphasis(Draft *draft, Glyphs glyphs) {
    int marks = glyphs_run(glyphs, 0, GLYPH_BLANK);
    if (marks && marks <= 2 && !draft->in_columns && kind_at(glyphs, marks) == GLYPH_LETTER &&
        glyphs_count(glyphs, GLYPH_BLANK) == 2 * marks &&
        glyphs_are(glyphs_from(glyphs, glyphs.count - marks), GLYPH_BLANK))
        draft_note(draft, "the marks at both ends are read as blanks; leave them out if they are "
                          "for emphasis");
}

/* As in "TO + GO = OUT - easy". */
static void doubt_last_word(Draft *draft, Glyphs glyphs) {
    int start = glyphs.count;
    while (start && glyphs.at[start - 1].kind == GLYPH_LETTER)
        start--;
    Glyphs word = glyphs_from(glyphs, start), before = glyphs_slice(glyphs, 0, start);
    if (kind_at(glyphs, start - 1) == GLYPH_MINUS && has_words(word) && !has_words(before))
        draft_note(draft, "'%s' is read as a number; if it is a remark, put # before it",
                   quoted(word).text);
}

static void doubt_case(Draft *draft, Glyphs glyphs) {
    const Glyph *seen[MOST_COMPARED_LETTERS];
    int count = 0;
    for (Glyph *glyph = glyphs.at; glyph < glyphs.at + glyphs.count; glyph++) {
        if (glyph->kind != GLYPH_LETTER)
            continue;
        int i = 0;
        while (i < count && seen[i]->code != glyph->code)
            i++;
        if (i == count && count < MOST_COMPARED_LETTERS) {
            seen[count++] = glyph;
        } else if (i < count && seen[i]->lower_case != glyph->lower_case) {
            draft_note(draft,
                       "upper and lower case %s are read as one letter; if they are two digits, "
                       "use two letters",
                       quoted((Glyphs){glyph, 1}).text);
            return;
        }
    }
}

static void doubt_classes(Draft *draft) {
    for (int i = 0; i < draft->rules.classes.count; i++) {
        Class class = draft->rules.classes.items[i];
        char name[8];
        glyph_text(class.code, name);
        int digit = least_digit(class.digits);
        if (class.code != '*' && is_single(class.digits))
            draft_note(draft,
                       "{%s=%d} makes each %s a blank, so another letter may be %d too; to give a "
                       "letter's value, write '; %s = %d' after the puzzle",
                       name, digit, name, digit, name, digit);
    }
}

static void doubt_question_mark(Draft *draft, Glyphs glyphs) {
    int marks = 0;
    for (int i = 0; i < glyphs.count; i++)
        marks += glyphs.at[i].code == '?';
    if (marks == 1 && last_of(glyphs)->code == '?' &&
        kind_at(glyphs, glyphs.count - 2) & SURE_CELLS &&
        glyphs_count(glyphs, GLYPH_LETTER | GLYPH_BLANK) > 1)
        draft_note(draft, "the last ? is read as a blank; leave it out if it ends a question");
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
        bool is_spaced = last_of(number)->spaced;
        spaced = is_spaced && !spaced.count ? number : spaced;
        has_unspaced |= !is_spaced;
    }
    if (spaced.count && has_unspaced)
        draft_note(draft, "'%s' is read as one number; if a sign is missing, write it",
                   quoted(spaced).text);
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
        draft_note(draft, "** is read as two blanks; for a power, write ^");
    if (subscripts > 2 && subscripts == blanks && glyphs_have(glyphs, GLYPH_LETTER))
        draft_note(
            draft,
            "_ is read as a blank; for a base, write it once after the puzzle, as in {base=7}");
}

static void doubt_base(Draft *draft, Glyphs glyphs) {
    bool all_could_be_digits =
        glyphs_have(glyphs, GLYPH_LETTER) && glyphs_have(glyphs, GLYPH_DIGIT);
    for (int i = 0; i < glyphs.count; i++)
        all_could_be_digits &= glyphs.at[i].kind != GLYPH_LETTER ||
                               digit_of_character(glyphs.at[i].code, draft->rules.radix) >= 0;
    if (all_could_be_digits)
        draft_note(draft, "A to F are read as letters, whose digits are to be found");
    if (draft->follows_word_base && draft->rules.radix == 10)
        draft_note(draft, "the text above names a base, but this is read in base 10; write the "
                          "base after the puzzle, as in {base=7}");
}

static void doubt_lone_condition(Draft *draft, Glyphs glyphs) {
    if (glyphs.count == 3 && glyphs.at->kind == GLYPH_LETTER &&
        last_of(glyphs)->kind == GLYPH_DIGIT)
        draft_note(draft, "this is read as a puzzle of its own; to add it to another, put it on "
                          "that one's line, after ';'");
}

void note_doubts(Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    doubt_only_letter(draft, glyphs);
    doubt_emphasis(draft, glyphs);
    doubt_last_word(draft, glyphs);
    doubt_case(draft, glyphs);
    doubt_classes(draft);
    doubt_question_mark(draft, glyphs);
    doubt_spaces(draft, glyphs);
    doubt_program_signs(draft, glyphs);
    doubt_base(draft, glyphs);
    doubt_lone_condition(draft, glyphs);
}
