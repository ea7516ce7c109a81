/* Adds the question to a puzzle that has been read without it. So one that does not fit can be left
 * out, and never changes the puzzle. */
#include "import/reading.h"
#include "import/words.h"
#include "puzzle/names.h"

#include <stdio.h>

static void gather_sign(Draft *draft, Sign sign, const Glyph *place) {
    draft_gather(draft, glyph_implied(place, sign, 0));
}

/* False if the puzzle has no one number with that role. */
static bool gather_role(Draft *draft, const Puzzle *puzzle, const Question *question) {
    const Equation *equation = puzzle ? only_calculation(puzzle) : NULL;
    const Glyph *place = question->clause.at;
    for (int i = 0; equation && i < equation->number_count; i++) {
        Message role = name_of(equation, equation->numbers[i].first).message;
        role = role == MSG_TOP_NUMBER   ? MSG_FIRST_FACTOR
               : role == MSG_MULTIPLIER ? MSG_SECOND_FACTOR
                                        : role;
        if (role != question->role)
            continue;
        char digits[sizeof "-2147483648"];
        snprintf(digits, sizeof digits, "%d", (int)(equation->numbers - puzzle->numbers) + i + 1);
        gather_sign(draft, SIGN_NUMBER, place);
        gather_sign(draft, SIGN_OPEN, place);
        for (const char *digit = digits; *digit; digit++)
            draft_gather(draft,
                         glyph_retyped(&(Glyph){.line = place->line, .column = place->column},
                                       (uint8_t)*digit));
        gather_sign(draft, SIGN_CLOSE, place);
        return true;
    }
    return false;
}

static bool has_symbol(const Puzzle *puzzle, uint32_t code) {
    for (int i = 0; puzzle && i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].code == code)
            return true;
    return false;
}

static void gather_expression(Draft *draft, const Question *question) {
    Glyphs expression = question->expression;
    for (int at = 0; at < expression.count;) {
        const Glyph *glyph = &expression.at[at];
        Sign name = SIGN_NONE;
        int named = name_length(expression, at, &name),
            separator = question->joiner ? separator_length(expression, at) : 0;
        if (separator || (question->of_digits && at))
            gather_sign(draft, question->joiner, glyph);
        if (named)
            gather_sign(draft, name, glyph);
        else if (!separator)
            draft_gather(draft,
                         glyph->kind == GLYPH_COLON ? glyph_as_sign(glyph, SIGN_DIVIDE) : *glyph);
        at += larger(1, named + separator);
    }
}

/* In "what is it?", I and T are no letters of a puzzle that is typed in capitals. */
static bool has_foreign_word(const Draft *draft) {
    bool has_small_letters = false;
    for (int i = 0; i < draft->glyphs.count; i++)
        has_small_letters |=
            draft->glyphs.items[i].kind == GLYPH_LETTER && draft->glyphs.items[i].lower_case;
    Glyphs asked = glyphs_of(&draft->spare);
    return !has_small_letters && has_words(asked) &&
           asked.at[glyphs_find(asked, GLYPH_LETTER)].lower_case && !has_arithmetic(asked);
}

/* False if it does not suit the puzzle. A lone box means the puzzle's only blank. */
static bool gather_question(Draft *draft, const Puzzle *puzzle, const Question *question) {
    Glyphs expression = question->expression;
    bool is_lone_box = puzzle && expression.count == 1 && expression.at->kind & SURE_BLANKS &&
                       !has_symbol(puzzle, U'□');
    draft->spare.count = 0;
    if (is_lone_box &&
        count_blanks_in(puzzle, (Number){0, puzzle->cell_count}) != larger(puzzle->box_width, 1))
        return false;
    if (question->sums_blanks || is_lone_box)
        gather_sign(draft, SIGN_BLANKS, question->clause.at);
    else if (!expression.count && question->role)
        return gather_role(draft, puzzle, question);
    else
        gather_expression(draft, question);
    return question->is_strict || !has_foreign_word(draft);
}

static void resolve_question_cells(Glyphs asked, const Puzzle *puzzle) {
    bool has_shapes = has_symbol(puzzle, U'□');
    for (int i = 0; !puzzle && i < asked.count; i++)
        has_shapes |= is_shape(&asked.at[i]);
    for (Glyph *glyph = asked.at; glyph < asked.at + asked.count; glyph++)
        resolve_cell(glyph, has_shapes);
}

/* "2A + B" is algebra to most, unless the puzzle has such a number. */
static void doubt_coefficient(Draft *draft, Glyphs asked) {
    for (int at = 1; at < asked.count; at++) {
        Glyphs pair = glyphs_slice(asked, at - 1, at + 1);
        if (pair.at->kind != GLYPH_DIGIT || pair.at[1].kind != GLYPH_LETTER ||
            kind_at(asked, at - 2) & SURE_CELLS || kind_at(asked, at + 1) & SURE_CELLS)
            continue;
        bool is_known = false;
        for (int i = 1; i < draft->glyphs.count; i++)
            is_known |= draft->glyphs.items[i - 1].code == pair.at->code &&
                        draft->glyphs.items[i].code == pair.at[1].code;
        if (!is_known) {
            draft_note_about(draft, MSG_NOTE_COEFFICIENT_AS_DIGIT, pair);
            return;
        }
    }
}

/* `*puzzle` is NULL for a question that stands alone. On a refusal it stays as it was. */
static dpz_status add_question(Draft *draft, const Question *question, Puzzle **puzzle) {
    const Glyph *place = question->clause.at;
    if (!question->is_clear || !gather_question(draft, *puzzle, question))
        return refuse_at(
            place, draft->reporter,
            PHRASE(MSG_ERROR_UNCLEAR_QUESTION, as_text(quoted(question->clause).text)));
    Glyphs asked = glyphs_of(&draft->spare);
    dpz_status status = refuse_strangers(asked, NOT_IN_EQUATIONS, draft->reporter);
    if (status != DPZ_OK || (status = resolve_question_operators(asked, draft)) != DPZ_OK)
        return status;
    resolve_question_cells(asked, *puzzle);
    if (!question->is_strict)
        doubt_coefficient(draft, asked);
    if (*puzzle)
        draft_add_sign(draft, SIGN_SEMICOLON, place);
    draft_add_sign(draft, question->sign, place);
    bool had_fractions = draft->rules.fractions;
    add_with_fractions(draft, asked);
    draft->rules.fractions = had_fractions;
    Puzzle *asking = NULL;
    if ((status = parse_draft(draft, &asking)) == DPZ_OK) {
        dpz_puzzle_free(*puzzle);
        *puzzle = asking;
        claim(question->clause);
    }
    return status;
}

typedef struct {
    Draft *draft;
    Question chosen;
    int strict, clear; /* how many there are */
} Choice;

/* The strict come first. Of several others, none is more the question than the rest. */
static dpz_status consider(Choice *choice, Question question) {
    if (question.is_strict && choice->strict++)
        return refuse_at(question.clause.at, choice->draft->reporter,
                         PHRASE(MSG_ERROR_TWO_QUESTIONS));
    choice->clear += question.is_clear;
    if (question.is_strict || (question.is_clear && !choice->strict))
        choice->chosen = question;
    return DPZ_OK;
}

/* An instruction such as "Find the digits" is only text. */
static void leave_out(Draft *draft, const Question *question) {
    Glyphs clause = question->clause;
    bool is_pointed = (question->is_clear && !has_words(question->expression)) ||
                      question->sign != SIGN_FIND || question->role ||
                      question->answer_space.count || last_of(clause)->code == '?' ||
                      has_arithmetic(clause);
    if (is_pointed)
        draft_leave_out(draft, MSG_NOTE_QUESTION_LEFT_OUT, clause);
}

void keep_question(Draft *draft, Question question) {
    draft->failed |= !LIST_PUSH(&draft->questions, question);
}

dpz_status ask_question(Draft *draft, Puzzle **puzzle) {
    Choice choice = {draft, .strict = 0};
    const Question *first = draft->questions.count ? draft->questions.items : &draft->option,
                   *end = first + draft->questions.count;
    dpz_status status = draft->option.clause.count ? consider(&choice, draft->option) : DPZ_OK;
    for (const Question *question = first; question < end && status == DPZ_OK; question++)
        status = consider(&choice, *question);
    bool is_chosen = status == DPZ_OK && (choice.strict || choice.clear == 1);
    if (is_chosen)
        status = add_question(draft, &choice.chosen, puzzle);
    if (status == DPZ_NO_MEMORY || (status != DPZ_OK && (choice.strict || !*puzzle)))
        return status;
    if (!*puzzle)
        return refuse_at(first->clause.at, draft->reporter, PHRASE(MSG_ERROR_TWO_QUESTIONS));
    for (const Question *question = first; question < end; question++)
        if (!(*puzzle)->question || question->clause.at != choice.chosen.clause.at)
            leave_out(draft, question);
    return DPZ_OK;
}
