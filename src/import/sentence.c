/* The equations of a line: each of its fragments that has a relation. */
#include "import/draft.h"
#include "import/numbers.h"
#include "import/words.h"

#include <string.h>

enum { MOST_GLYPHS = 8 * MOST_CELLS }; /* with signs, commas and parentheses */

typedef struct {
    Draft *draft;
    Glyphs text;
    bool has_prose;
} Sentence;

static Glyphs without_first(Glyphs glyphs, int count) {
    claim(glyphs_slice(glyphs, 0, count));
    return glyphs_from(glyphs, count);
}

static Glyphs only_first(Glyphs glyphs, int count) {
    claim(glyphs_from(glyphs, count));
    return glyphs_slice(glyphs, 0, count);
}

/* A mark that no equation can start with. */
static Glyphs without_list_mark(Draft *draft, Glyphs text) {
    if (text.count < 2 || !(text.at[1].spaced || text.at->full_width))
        return text;
    bool is_dash = text.at->kind == GLYPH_MINUS && text.at[1].spaced;
    if (is_dash)
        draft_note(draft, PHRASE(MSG_NOTE_MINUS_AS_LIST_MARK));
    if (!is_dash && !is_one_of(text.at->code, U">・"))
        return text;
    return without_first(text, 1 + numbering_length(glyphs_from(text, 1)));
}

/* Markdown's bold, around an equation whose blanks are of another kind. */
static Glyphs without_emphasis(Glyphs equation) {
    bool is_bold = glyphs_run(equation, 0, GLYPH_STAR) == 2 &&
                   glyphs_count(equation, GLYPH_STAR) == 4 &&
                   glyphs_are(glyphs_from(equation, equation.count - 2), GLYPH_STAR) &&
                   glyphs_have(equation, SURE_BLANKS);
    return is_bold ? only_first(without_first(equation, 2), equation.count - 4) : equation;
}

static Glyphs without_comment(Draft *draft, Glyphs text) {
    for (int at = glyphs_find(text, RELATIONS) + 2; at < text.count; at++) {
        const Glyph *glyph = &text.at[at];
        bool is_set_off =
            glyph->spaced || (glyph[-1].kind != GLYPH_HASH && word_length(text, at + 1));
        if (glyph->kind == GLYPH_HASH && is_set_off && !(glyph[-1].kind & (OPERATORS | RELATIONS)))
            return suppose(draft, HASH_AS_COMMENT) ? only_first(text, at) : text;
    }
    return text;
}

/* "1: 7 x ..." may be numbering or a division, and "* 7 x ** ..." a list item or a spaced blank. */
static bool may_start_with_label(Glyphs line) {
    int mark = line.at->kind == GLYPH_STAR ? 0 : glyphs_find(line, GLYPH_COLON);
    if (!(kind_at(line, mark + 1) & SURE_CELLS) || !line.at[mark + 1].spaced)
        return false;
    Glyphs before = glyphs_slice(line, 0, mark), after = glyphs_from(line, mark + 1);
    for (int at = 1; !mark && at < after.count; at++)
        if (glyphs_run(after, at - 1, MAYBE_CELLS) > 1)
            return true;
    return mark && mark <= 2 && touches_last(line, mark) &&
           !glyphs_have(before, GLYPH_LETTER | SURE_BLANKS | GLYPH_STAR) &&
           glyphs_find(after, OPERATORS | GLYPH_EX) < glyphs_find(after, GLYPH_EQUALS);
}

/* ---- The two ends of an equation ---- */

static int count_blanks(Glyphs equation, bool are_question_marks) {
    bool has_operator = glyphs_have(equation, ANY_OPERATOR | GLYPH_EX | GLYPH_COLON);
    int count = 0;
    for (int i = 0; i < equation.count; i++) {
        const Glyph *glyph = &equation.at[i];
        bool stands_apart =
            glyph->spaced && kind_at(equation, i + 1) & STARTS_OPERAND && glyph[1].spaced;
        if (glyph->kind & SURE_BLANKS ||
            (glyph->kind == GLYPH_STAR && has_operator && !stands_apart))
            count += (glyph->code == '?') == are_question_marks;
    }
    return count;
}

/* A last dot or question mark is punctuation when the blanks are of another kind. */
static bool is_punctuation(const Sentence *sentence, Glyphs rest, const Glyph *mark) {
    Draft *draft = sentence->draft;
    bool has_letters = glyphs_have(rest, GLYPH_LETTER | GLYPH_HASH),
         has_others = count_blanks(rest, false);
    if (mark->code == '?') {
        bool is_alone = !count_blanks(rest, true);
        bool may_lack_signs = glyphs_have(rest, GLYPH_INFIX) || has_mark_between_digits(rest);
        draft->weighs_solutions |=
            sentence->has_prose || (is_alone && has_others) ||
            (may_lack_signs && !glyphs_have(rest, OPERATORS | MAYBE_TIMES | GLYPH_COLON));
        return is_alone && (has_others || (has_letters && sentence->has_prose));
    }
    if (has_others || count_blanks(rest, true))
        return true;
    draft->weighs_solutions |= sentence->has_prose && !has_letters;
    return glyphs_have(rest, GLYPH_DOT) ? sentence->has_prose && may_be_points(rest)
                                        : has_letters || sentence->has_prose;
}

static Glyphs without_last_mark(const Sentence *sentence, Glyphs equation) {
    const Glyph *mark = last_of(equation);
    Glyphs rest = glyphs_slice(equation, 0, equation.count - 1);
    bool goes_on = mark < last_of(sentence->text) &&
                   mark[1].kind & (GLYPH_COMMA | GLYPH_SEMICOLON) &&
                   mark + 1 < last_of(sentence->text);
    if (!is_one_of(mark->code, U".?") || mark->named || goes_on ||
        !(kind_at(rest, rest.count - 1) & ENDS_OPERAND))
        return equation;
    bool is_usually = is_punctuation(sentence, rest, mark);
    bool is_cell = is_usually == (sentence->draft->weighs_solutions &&
                                  suppose(sentence->draft, LAST_MARK_OTHERWISE));
    if (is_cell && mark->code == '?' && !count_blanks(rest, true) &&
        glyphs_have(rest, GLYPH_LETTER | SURE_BLANKS | GLYPH_STAR))
        draft_note(sentence->draft, PHRASE(MSG_NOTE_QUESTION_MARK_AS_BLANK));
    return is_cell ? equation : only_first(equation, rest.count);
}

/* The only ! of an equation may be an exclamation, and after a long number it usually is. */
static Glyphs without_exclamation(const Sentence *sentence, Glyphs equation) {
    Glyphs rest = glyphs_slice(equation, 0, equation.count - 1);
    if (last_of(equation)->sign != SIGN_FACTORIAL ||
        glyphs_count(sentence->text, GLYPH_POSTFIX) > 1)
        return equation;
    bool is_long = touches_last(rest, rest.count - 1) && may_be_cell(last_of(rest)) &&
                   may_be_cell(last_of(rest) - 1);
    bool ends_line = !glyphs_have(
        glyphs_from(sentence->text, (int)(last_of(equation) - sentence->text.at)), RELATIONS);
    sentence->draft->weighs_solutions |= ends_line;
    if (!ends_line || is_long == suppose(sentence->draft, LAST_MARK_OTHERWISE))
        return equation;
    draft_note(sentence->draft, PHRASE(MSG_NOTE_NO_FACTORIAL));
    return only_first(equation, rest.count);
}

/* With no other factorial in sight, "1_!=12" may have meant "not equal". */
static void note_factorial_before_equals(const Sentence *sentence, Glyphs equation) {
    int after = glyphs_find(equation, GLYPH_POSTFIX) + 1;
    if (kind_at(equation, after) == GLYPH_EQUALS && touches_last(equation, after) &&
        glyphs_count(sentence->text, GLYPH_POSTFIX) == 1)
        draft_note(sentence->draft, PHRASE(MSG_NOTE_FACTORIAL_BEFORE_EQUALS));
}

/* Whether a word at one end may be no number: it is the only word, and something sets it apart. */
static bool stands_out_as_word(const Sentence *sentence, Glyphs word, Glyphs rest) {
    return has_words(word) && !is_caseless(word.at) && !has_words(rest) &&
           (is_capitalized(word) || sentence->has_prose ||
            (glyphs_have(rest, SURE_BLANKS) && !glyphs_have(rest, GLYPH_LETTER)) ||
            (glyphs_have(rest, GLYPH_LETTER) &&
             !rest.at[glyphs_find(rest, GLYPH_LETTER)].lower_case));
}

/* Whether it is left out, as in "Easy - 3_ + 4 = 39". */
static bool leaves_word_out(const Sentence *sentence, Glyphs word, Glyphs rest,
                            const Glyph *beside) {
    if (!stands_out_as_word(sentence, word, rest))
        return false;
    if (beside->kind == GLYPH_MINUS && suppose(sentence->draft, DASHED_WORD_AS_REMARK)) {
        draft_leave_out(sentence->draft, MSG_NOTE_UNREAD_TEXT, word);
        return true;
    }
    doubt(sentence->draft, WORD_AS_NUMBER);
    draft_note_about(sentence->draft, MSG_NOTE_REMARK_AS_NUMBER, word);
    return false;
}

static Glyphs without_dashed_words(const Sentence *sentence, Glyphs equation) {
    int end = word_length(equation, 0);
    Glyphs rest = glyphs_from(equation, end);
    if (rest.count > 1 && leaves_word_out(sentence, glyphs_slice(equation, 0, end), rest, rest.at))
        equation = without_first(rest, rest.at[1].spaced || !rest.at->spaced);
    int start = equation.count;
    while (kind_at(equation, start - 1) & LETTERS &&
           (start == equation.count || touches_last(equation, start)))
        start--;
    rest = glyphs_slice(equation, 0, start);
    if (rest.count > 1 &&
        leaves_word_out(sentence, glyphs_from(equation, start), rest, last_of(rest)))
        equation = only_first(rest, rest.count - 1);
    return equation;
}

/* ---- Its glyphs ---- */

static bool has_spaced_entries(Glyphs working) {
    for (int i = 1;
         i < working.count && !(working.at[i].kind & (GLYPH_OPEN_WORKING | GLYPH_CLOSE_WORKING));
         i++)
        if (working.at[i - 1].kind == GLYPH_COMMA && working.at[i].spaced)
            return true;
    return false;
}

/* In a working, commas part thousands only if those between its rows have a space. */
static void gather_equation(Draft *draft, Glyphs equation) {
    bool commas_group = true;
    if (draft->spare.count)
        draft_gather(draft, glyph_implied(equation.at, SIGN_SEMICOLON, 0));
    for (int at = 0; at < equation.count; at++) {
        Glyph *glyph = &equation.at[at];
        if (glyph->kind & (GLYPH_OPEN_WORKING | GLYPH_CLOSE_WORKING))
            commas_group =
                glyph->kind == GLYPH_CLOSE_WORKING || has_spaced_entries(glyphs_from(equation, at));
        if (commas_group && is_thousands_comma(equation, at))
            claim((Glyphs){glyph, 1});
        else
            draft_gather(draft,
                         glyph->kind == GLYPH_COLON ? glyph_as_sign(glyph, SIGN_DIVIDE) : *glyph);
    }
}

static bool has_been_read(const Draft *draft, uint32_t code) {
    const GlyphList *lists[] = {&draft->glyphs, &draft->spare};
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (lists[list]->items[i].code == code)
                return true;
    return false;
}

/* "A + B = ?" asks about letters that are known, if its blank is not one of the puzzle's kind. */
static bool is_question(const Draft *draft, const Question *question) {
    Glyphs asked = question->expression;
    if (!question->is_bare || !glyphs_have(asked, LETTERS | GLYPH_BOX) ||
        has_own_blanks(question) || has_been_read(draft, question->answer_space.at->code))
        return false;
    for (int i = 0; i < asked.count; i++)
        if (asked.at[i].kind & (GLYPH_LETTER | GLYPH_BOX) &&
            !has_been_read(draft, asked.at[i].code))
            return false;
    return true;
}

static dpz_status take_fragment(const Sentence *sentence, Glyphs fragment) {
    Draft *draft = sentence->draft;
    Glyphs braces = glyphs_from(fragment, glyphs_find(fragment, GLYPH_OPEN_RULES));
    Glyphs equation = glyphs_slice(fragment, 0, fragment.count - braces.count);
    Question question =
        draft->glyphs.count || draft->spare.count ? next_question(equation, 0) : (Question){0};
    if (is_question(draft, &question)) {
        keep_question(draft, question);
    } else if (glyphs_have(equation, RELATIONS)) {
        if (may_start_with_label(equation))
            return refuse_at(equation.at, draft->reporter, PHRASE(MSG_ERROR_AMBIGUOUS_LABEL));
        equation = without_emphasis(equation);
        if (!braces.count)
            equation = without_exclamation(sentence, without_last_mark(sentence, equation));
        note_factorial_before_equals(sentence, equation);
        equation = without_dashed_words(sentence, equation);
        gather_equation(draft, equation);
    }
    Glyphs after =
        glyphs_from(sentence->text, (int)(fragment.at - sentence->text.at) + fragment.count);
    if (braces.count && glyphs_have(after, RELATIONS))
        return refuse_at(braces.at, draft->reporter, PHRASE(MSG_ERROR_RULES_NOT_CLOSED));
    return take_braces(draft, braces);
}

static void add_triple(Draft *draft, Glyphs line) {
    Sign sign = SIGN_TIMES;
    for (int i = 0; i < line.count; i++) {
        if (i && line.at[i].spaced) {
            draft_add_sign(draft, sign, &line.at[i]);
            sign = SIGN_EQUALS;
        }
        draft_add(draft, line.at[i]);
    }
}

static dpz_status add_gathered(Draft *draft) {
    Glyphs line = glyphs_of(&draft->spare);
    if (draft->failed)
        return out_of_memory(draft->reporter);
    dpz_status status = take_units(draft, &line);
    if (status != DPZ_OK ||
        (status = refuse_strangers(line, NOT_IN_EQUATIONS, draft->reporter)) != DPZ_OK ||
        (status = resolve_operators(line, draft)) != DPZ_OK)
        return status;
    if (draft->glyphs.count && line.count)
        draft_add_sign(draft, SIGN_SEMICOLON, line.at);
    add_with_fractions(draft, line);
    return DPZ_OK;
}

/* With no prose to explain it, a strange glyph anywhere is a slip, and the cause of all else. */
static dpz_status refuse_slips(Glyphs text, Reporter reporter) {
    Kinds slips = GLYPH_FOREIGN | (glyphs_count(text, GLYPH_UNIT) == 1 ? GLYPH_UNIT : 0);
    int at = glyphs_find(text, slips);
    if (at == text.count || text.at[at].speech != IN_MATHEMATICS || has_phrase(text) ||
        (text.at[at].code != NOT_UTF8 && glyphs_have(text, GLYPH_ARROW)))
        return DPZ_OK;
    for (int i = 0; i < text.count; i++)
        if (text.at[i].speech == IN_PROSE &&
            (is_caseless(&text.at[i]) || is_capitalized(glyphs_from(text, i))))
            return DPZ_OK;
    return refuse_strangers(text, slips, reporter);
}

dpz_status read_sentence(Draft *draft, const Line *line) {
    claim(glyphs_slice(line->glyphs, 0, (int)(line->text.at - line->glyphs.at)));
    claim(glyphs_from(line->glyphs, (int)(line->text.at - line->glyphs.at) + line->text.count));
    if (line->setting.refusal || line->text.count > MOST_GLYPHS)
        return refuse_at(
            line->glyphs.at, draft->reporter,
            PHRASE(line->setting.refusal ? line->setting.refusal : MSG_ERROR_PUZZLE_TOO_LONG,
                   as_number(MOST_CELLS)));
    Sentence sentence = {draft, without_comment(draft, without_list_mark(draft, line->text)),
                         false};
    if (is_contest_triple(sentence.text)) {
        add_triple(draft, sentence.text);
        return DPZ_OK;
    }
    dpz_status status = refuse_slips(sentence.text, draft->reporter);
    for (Glyph *glyph = sentence.text.at; glyph < sentence.text.at + sentence.text.count; glyph++)
        sentence.has_prose |= glyph->speech == IN_PROSE || glyph->speech == IN_QUESTION;
    draft->spare.count = 0;
    FOR_EACH_FRAGMENT(fragment, sentence.text) {
        if (status == DPZ_OK)
            status = take_fragment(&sentence, fragment);
    }
    return status == DPZ_OK ? add_gathered(draft) : status;
}
