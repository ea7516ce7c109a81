#include "import/line.h"
#include "import/asking.h"
#include "import/numbers.h"
#include "import/words.h"
#include "puzzle/puzzle.h"

enum { LONGEST_ROW = 4 * MOST_DIGITS }; /* in glyphs; a longer line gets no second look */

/* The index of the first glyph that cannot be part of a number, or the count. */
static int first_misfit(Glyphs cells) {
    int at = 0;
    while (at < cells.count && (may_be_cell(&cells.at[at]) || is_thousands_comma(cells, at)))
        at++;
    return at;
}

static bool is_number(Glyphs cells) {
    return cells.count && first_misfit(cells) == cells.count && !misplaced_space(cells);
}

static bool is_whole(Row row) {
    return is_number(row.cells) && (!row.remainder.count || is_number(row.remainder));
}

static bool split_remainder(Glyphs glyphs, Row *row) {
    /* "x R15" is a sign and a number, where "x R 15" is a quotient and its remainder. */
    if (glyphs.at->kind == GLYPH_EX && touches_last(glyphs, 2) && glyphs.at[1].typed == 'R')
        return false;
    for (int i = 1; i < smaller(glyphs.count, MOST_DIGITS + 2) && may_be_cell(&glyphs.at[i - 1]);
         i++) {
        const Glyph *glyph = &glyphs.at[i];
        bool may_be_mark =
            glyph->spaced || !(glyph->kind & (GLYPH_LETTER | GLYPH_DOT)) ||
            (glyph->full_width && glyph[-1].kind != GLYPH_LETTER && i + 2 < glyphs.count);
        int mark = may_be_mark ? remainder_mark_length(glyphs, i, false) : 0;
        if (mark &&
            (mark > 1 || !is_number(glyphs) || (glyph->lower_case && stands_out(glyphs, i)))) {
            *row = (Row){.cells = glyphs_slice(glyphs, 0, i),
                         .remainder = glyphs_from(glyphs, i + mark)};
            return true;
        }
    }
    return false;
}

/* A star or an x is a sign here only if it cannot be a cell. */
static int leading_sign_length(Glyphs glyphs) {
    if (glyphs.count < 2)
        return 0;
    if (glyphs.at->kind & OPERATORS)
        return glyphs.count > 2 && glyphs.at[1].kind == GLYPH_CLOSE ? 2 : 1;
    bool stands_off = misplaced_space(glyphs) || glyphs.at[1].tabs > 1 ||
                      (glyphs.at[1].far_apart && !last_of(glyphs)->spaced);
    return glyphs.at->kind == GLYPH_EQUALS ||
           (glyphs.at->kind & MAYBE_TIMES && glyphs.at[1].spaced && stands_off);
}

/* A currency before the number, or a unit that cannot be its last cells. */
static void split_unit(Row *row) {
    Glyphs cells = row->cells;
    if (cells.count < 2 || is_number(cells))
        return;
    int at = cells.count - 1;
    while (touches_last(cells, at) && cells.at[at].kind != GLYPH_UNIT)
        at--;
    if (cells.at->kind == GLYPH_UNIT) {
        row->unit = glyphs_slice(cells, 0, 1);
        row->cells = glyphs_from(cells, 1);
    } else if (at && unit_length(cells, at) == cells.count - at) {
        row->unit = glyphs_from(cells, at);
        row->cells.count = at;
    }
}

static Row split_row(Glyphs glyphs) {
    Row row = {0};
    glyphs.count -= glyphs.count > 1 && last_of(glyphs)->kind == GLYPH_EQUALS;
    if (split_remainder(glyphs, &row))
        return row;
    int sign = leading_sign_length(glyphs);
    row.sign_trails = !sign && glyphs.count > 1 && last_of(glyphs)->kind & OPERATORS;
    row.sign = sign ? glyphs.at : row.sign_trails ? last_of(glyphs) : NULL;
    row.cells = glyphs_slice(glyphs, sign, glyphs.count - row.sign_trails);
    split_unit(&row);
    return row;
}

/* "1. 4 5" is a whole row of spaced cells, and "1. 45" a numbered one. */
static Row split_numbered_row(Glyphs glyphs) {
    Row row = split_row(glyphs);
    int label = numbering_length(glyphs);
    if (!label || (is_whole(row) && (glyphs.count == label + 1 || last_of(glyphs)->spaced) &&
                   !glyphs.at[label].far_apart))
        return row;
    row = split_row(glyphs_from(glyphs, label));
    row.numbered = true;
    return row;
}

static bool split_bracket(Glyphs glyphs, Bracket *bracket) {
    int at = glyphs_find(glyphs, DIVISION_BRACKETS), end = glyphs_find(glyphs, GLYPH_OPEN);
    if (at >= end)
        return false;
    *bracket = (Bracket){glyphs_slice(glyphs, 0, at), glyphs_slice(glyphs, at + 1, end),
                         glyphs_from(glyphs, smaller(end + 1, glyphs.count))};
    return is_number(bracket->divisor) && is_number(bracket->dividend) &&
           (!bracket->quotient.count || is_number(bracket->quotient));
}

/* divisor / dividend \ quotient */
static bool is_dutch_division(Glyphs line) {
    int slash = first_misfit(line);
    if (!slash || kind_at(line, slash) != GLYPH_DIVIDE)
        return false;
    Glyphs rest = glyphs_from(line, slash + 1);
    int backslash = first_misfit(rest);
    return backslash < rest.count && rest.at[backslash].code == '\\' &&
           is_number(glyphs_from(rest, backslash + 1));
}

/* A ruled line may start with a sign or a corner. */
static bool is_ruled(Glyphs glyphs, Kinds slips) {
    bool has_corner = glyphs.count > 2 && glyphs.at->kind & (GLYPH_PLUS | GLYPH_BAR);
    return glyphs_have(glyphs, RULE_STROKES) &&
           glyphs_are(glyphs_from(glyphs, has_corner), RULE_STROKES | slips);
}

/* Numbering, perhaps with stars for the difficulty. */
static bool is_label(Glyphs glyphs) {
    int at = glyphs.at->kind == GLYPH_BULLET ? 1 : label_length(glyphs);
    while (at < glyphs.count && is_one_of(glyphs.at[at].code, U"★☆"))
        at++;
    return at == glyphs.count;
}

static unsigned whole_shapes(Line *line) {
    Glyphs body = line->body;
    if (!body.count || is_ruled(body, 0))
        return body.count ? SHAPE_RULED : SHAPE_BRACES;
    line->row = split_numbered_row(body);
    bool is_bracket = split_bracket(body, &line->bracket) ||
                      split_bracket(glyphs_from(body, numbering_length(body)), &line->bracket);
    return (is_whole(line->row) ? SHAPE_ROW : 0) | (is_bracket ? SHAPE_BRACKET : 0) |
           (glyphs_are(body, GLYPH_UNDERSCORE) ? SHAPE_RULED : 0) |
           (is_label(body) ? SHAPE_LABEL : 0);
}

/* Where a remark starts, as in "25  <- tens", "25 (tens)" or "25   tens"; or the count. */
static int remark_start(Glyphs body) {
    for (int at = numbering_length(body) + 1; at < body.count; at++) {
        const Glyph *glyph = &body.at[at];
        Glyphs rest = glyphs_from(body, at);
        bool follows_sign =
            glyph[-1].kind & (OPERATORS | STRANGERS) || (at == 1 && glyph[-1].kind & MAYBE_TIMES);
        bool is_aside =
            glyph->kind == GLYPH_OPEN && glyphs_find(rest, GLYPH_CLOSE) == rest.count - 1;
        bool is_far_word =
            glyph->far_apart && has_words(glyphs_slice(rest, 0, word_length(rest, 0)));
        if ((glyph->spaced || glyph->full_width) &&
            (glyph->kind == GLYPH_ARROW || (!follows_sign && (is_aside || is_far_word))))
            return at;
    }
    return body.count;
}

/* What is neither an equation nor a sentence may be part of a puzzle, with a slip in it. */
static unsigned damaged_shapes(const Line *line) {
    Glyphs body = line->body;
    bool is_slip_for_number = body.count == 2 && body.at[1].spaced; /* as in "- @" */
    bool is_mostly_strokes = 2 * glyphs_count(body, RULE_STROKES) > body.count + 1;
    if ((is_ruled(body, STRANGERS) && !is_slip_for_number) ||
        (is_mostly_strokes && !glyphs_have(body, GLYPH_EQUALS | LETTERS)))
        return SHAPE_RULED | SHAPE_DAMAGED;
    bool is_sentence =
        has_phrase(body) || (last_of(body)->kind == GLYPH_FULL_STOP && has_words(body));
    if (has_relation(line->row.cells) || glyphs_have(body, GLYPH_BASE) ||
        (is_sentence && !looks_like_puzzle(body)))
        return 0;
    return SHAPE_ROW | SHAPE_DAMAGED;
}

static unsigned stacking_shapes(Line *line) {
    unsigned shapes = whole_shapes(line);
    if (shapes || line->body.count > LONGEST_ROW)
        return shapes;
    line->remark = glyphs_from(line->body, remark_start(line->body));
    line->body.count -= line->remark.count;
    if (line->remark.count && (shapes = whole_shapes(line)))
        return shapes;
    line->row.numbered = false; /* "2) 1&4" may as well be a division */
    return damaged_shapes(line);
}

/* With small words it is a heading such as "easy < hard". */
static bool states_something(Glyphs text) {
    if (!has_relation(text))
        return false;
    return glyphs_have(text, GLYPH_EQUALS | GLYPH_DIGIT | SURE_BLANKS | GLYPH_STAR) ||
           glyphs_count(text, LETTERS) < text.count - glyphs_count(text, GLYPH_RELATION) ||
           !has_words(text) || has_phrase(text);
}

/* "求学" is as likely a row, but "求AB的值" is not. */
static bool may_be_row(const Line *line, const Question *question) {
    Glyphs asked = question->expression;
    return line->shapes & STACKS && !(line->shapes & SHAPE_DAMAGED) &&
           question->clause.count - asked.count <= 2 && (!asked.count || is_caseless(asked.at));
}

static bool has_loose_mathematics(Glyphs text) {
    FOR_EACH_FRAGMENT(fragment, text) {
        if (find_blank_in_number(fragment) || has_arithmetic(fragment))
            return true;
    }
    return false;
}

/* A line whose only relations are in its questions states nothing. */
static void find_questions(Line *line) {
    bool was_prose = !(line->shapes & STACKS), is_clear = false, has_blanks = false;
    int relations = glyphs_count(line->body, RELATIONS);
    FOR_EACH_QUESTION(question, line->text) {
        if (question.is_bare || may_be_row(line, &question) ||
            !(was_prose || question.is_clear || question.answer_space.count))
            continue;
        if (!was_prose && !line->has_question)
            mark_speech(line->text);
        mark_as(question.clause, IN_QUESTION);
        if (question.clause.at > line->text.at && question.clause.at[-1].kind == GLYPH_COMMA)
            question.clause.at[-1].speech = IN_PUNCTUATION;
        line->has_question = true;
        is_clear |= question.is_clear || question.answer_space.count;
        has_blanks |= question.is_clear && has_own_blanks(&question);
        relations -= glyphs_count(question.clause, RELATIONS);
    }
    if (is_clear && relations <= 0 && (has_blanks || !has_loose_mathematics(line->text)))
        line->shapes = has_blanks ? SHAPE_STATEMENT : SHAPE_QUESTION;
}

void find_shapes(Line *line) {
    Glyphs text = glyphs_slice(line->glyphs, 0, larger(comment_start(line->glyphs), 1));
    line->text = glyphs_from(text, numbering_length(text));
    line->braces = glyphs_from(text, glyphs_find(text, GLYPH_OPEN_RULES));
    line->body = glyphs_slice(text, 0, text.count - line->braces.count);
    if (is_dutch_division(text))
        line->setting.refusal = MSG_ERROR_DUTCH_DIVISION;
    if (!has_whole_equation(line->body) ||
        has_relation(line->body) != states_something(line->body) || is_ruled(line->body, STRANGERS))
        line->shapes = is_dutch_division(text) ? SHAPE_BRACKET : stacking_shapes(line);
    /* A row of three spaced cells looks like a line of the contest, but is indented. */
    if (is_contest_triple(line->text))
        line->shapes = line->shapes & SHAPE_DAMAGED
                           ? SHAPE_STATEMENT
                           : line->shapes | (text.at->spaced ? 0 : SHAPE_STATEMENT);
    if (!line->shapes && states_something(text))
        line->shapes = SHAPE_STATEMENT;
    if (!(line->shapes & STACKS))
        mark_speech(line->text);
    find_questions(line);
}

bool has_slip(const Line *line) {
    return line->shapes & STACKS && glyphs_have(line->body, GLYPH_FOREIGN | GLYPH_UNIT) &&
           !is_capitalized(line->body);
}

const Glyph *find_slip(const Line *line) {
    Glyphs body = line->body, cells = line->row.cells;
    if (glyphs_have(body, STRANGERS))
        return &body.at[glyphs_find(body, STRANGERS)];
    if (line->shapes & SHAPE_RULED)
        return &body.at[glyphs_find(body, ~RULE_STROKES)];
    cells = is_number(cells) ? line->row.remainder : cells;
    int misfit = first_misfit(cells);
    return cells.count ? &cells.at[misfit < cells.count ? misfit : misplaced_space(cells)]
                       : body.at;
}

Kinds sign_of_row(const Line *line) {
    const Row *row = &line->row;
    if (!(line->shapes & SHAPE_ROW))
        return 0;
    if (row->sign)
        return row->sign->kind & MAYBE_TIMES ? GLYPH_TIMES : row->sign->kind;
    const Glyph *first = row->cells.at;
    bool is_times = row->cells.count > 1 && first->kind == GLYPH_EX && !first->named &&
                    first[1].spaced &&
                    (first->lower_case || row->cells.count == 2 || first[1].far_apart);
    return is_times ? GLYPH_TIMES : 0;
}

bool end_alike(Glyphs one, Glyphs other) {
    if (!one.count || !other.count)
        return false;
    int wide = last_of(one)->on_full_width_line || last_of(other)->on_full_width_line;
    return last_of(one)->right[wide] == last_of(other)->right[wide];
}

bool start_alike(Glyphs one, Glyphs other) {
    return one.count && other.count && one.at->column == other.at->column &&
           one.at->line != other.at->line;
}

bool ends_under(Glyphs number, Glyphs ruler) {
    while (ruler.count && !end_alike(number, ruler))
        ruler.count--;
    return ruler.count > 0;
}

static bool has_caseless_letter(Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++)
        if (is_caseless(&glyphs.at[i]))
            return true;
    return false;
}

bool is_unlike(const Line *line, Glyphs model) {
    Glyphs cells = line->row.cells;
    bool is_in_line = ends_under(cells, model) || ends_under(model, cells);
    if (line->shapes & SHAPE_LABEL)
        return !(line->shapes & SHAPE_ROW) || !ends_under(cells, model) || line->row.numbered;
    if (!(line->shapes & SHAPE_ROW) || (sign_of_row(line) && !(line->shapes & SHAPE_DAMAGED)))
        return false;
    if (is_capitalized(cells) || (is_capitalized(line->body) && has_words(cells)))
        return !is_capitalized(model);
    if (glyphs_have(line->body, GLYPH_FOREIGN | GLYPH_UNIT)) /* it is more likely a slip */
        return has_words(cells) && !is_in_line && cells.count > model.count + 2;
    if (line->shapes & SHAPE_DAMAGED)
        return !looks_like_puzzle(line->body) && (has_words(cells) || !end_alike(cells, model));
    if (has_words(cells) && has_caseless_letter(cells) && !has_caseless_letter(model))
        return !cells.at->spaced || !is_in_line;
    if (cells.count < 2 || word_length(cells, 0) < cells.count)
        return false;
    int letter = glyphs_find(model, GLYPH_LETTER);
    if (letter < model.count)
        return model.at[letter].lower_case != last_of(cells)->lower_case &&
               !end_alike(cells, model);
    return cells.count > 2 && !is_in_line && !start_alike(cells, model);
}
