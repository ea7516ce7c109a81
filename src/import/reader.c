/* Each line is a statement, part of a stack, or text. Text waits at the top of the window for the
 * puzzle that accounts for it. */
#include "import/reader.h"
#include "import/braces.h"
#include "import/reading.h"
#include "import/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES_OF_TEXT = 12
};                              /* on each side of a puzzle; what is further off is not about it */
enum { LONGEST_HEADING = 400 }; /* in bytes */

struct dpz_reader {
    GlyphList named_blanks, question;
    Rules rules;
    Page page;
    Draft draft;
    int above; /* the lines of text at the top of the window */
    int loose; /* the lines after those that are known to be in no stack */
    bool after_triple, after_puzzle;
    bool has_named_language;
    Glyph base;      /* that the last heading named, if its kind is not 0 */
    Stretch heading; /* that no puzzle has taken yet */
};

static dpz_status read_options(dpz_reader *reader, ReadingOptions options, Reporter reporter) {
    GlyphList *classes = &reader->draft.spare;
    if (!glyphs_decode(options.blanks, strlen(options.blanks), 0, (Glyphs){0},
                       &reader->named_blanks) ||
        !glyphs_decode(options.classes, strlen(options.classes), 0,
                       glyphs_of(&reader->named_blanks), classes))
        return out_of_memory(reporter);
    Glyphs blanks = glyphs_of(&reader->named_blanks);
    bool is_bad = glyphs_have(blanks, GLYPH_DIGIT | GLYPH_EQUALS) || blanks.count > MOST_DIGITS;
    for (int i = 0; i < blanks.count; i++)
        is_bad |= blanks.at[i].code == NOT_UTF8;
    reader->rules = *options.rules;
    return is_bad ? refuse(reporter, PHRASE(MSG_ERROR_BAD_BLANK))
                  : read_rules(glyphs_of(classes), &reader->rules, reporter);
}

/* It has no place in the text. */
static dpz_status read_question(dpz_reader *reader, const char *asked, Reporter reporter) {
    GlyphList *typed = &reader->draft.spare;
    Text text = {0};
    text_format(&text, "find %s", asked);
    typed->count = 0;
    bool is_read = !text.failed &&
                   glyphs_decode(text.bytes.items, (size_t)text.bytes.count, 0,
                                 glyphs_of(&reader->named_blanks), typed) &&
                   respell(glyphs_of(typed), &reader->question);
    free(text.bytes.items);
    if (!is_read)
        return out_of_memory(reporter);
    reader->draft.option = option_question(glyphs_of(&reader->question));
    return reader->draft.option.is_clear
               ? DPZ_OK
               : refuse(reporter, PHRASE(MSG_ERROR_UNCLEAR_QUESTION,
                                         as_text(quoted(glyphs_of(&reader->question)).text)));
}

dpz_status reader_new(const char *text, size_t length, ReadingOptions options, dpz_reader **made,
                      Reporter reporter) {
    dpz_reader *reader = *made = calloc(1, sizeof *reader);
    if (!reader)
        return out_of_memory(reporter);
    dpz_status status = refuse_other_encodings(text, length, reporter);
    if (status != DPZ_OK || (status = read_options(reader, options, reporter)) != DPZ_OK ||
        (*options.question &&
         (status = read_question(reader, options.question, reporter)) != DPZ_OK)) {
        dpz_reader_free(reader);
        *made = NULL;
        return status;
    }
    reader->page = (Page){text, length, glyphs_of(&reader->named_blanks),
                          .budget = budget_of(UINT64_MAX, NULL, NULL)};
    reader->draft.options = &reader->rules;
    reader->draft.reporter.voice = reporter.voice;
    return DPZ_OK;
}

void dpz_reader_free(dpz_reader *reader) {
    if (!reader)
        return;
    free(reader->named_blanks.items);
    free(reader->question.items);
    page_free(&reader->page);
    draft_free(&reader->draft);
    free(reader);
}

void dpz_reader_on_progress(dpz_reader *reader, dpz_progress *progress, void *context) {
    reader->page.budget.progress = progress;
    reader->page.budget.context = context;
}

/* ---- The text around a puzzle ---- */

static bool is_text(const Line *line) {
    return line->glyphs.count && !(line->shapes & ~(SHAPE_ROW | SHAPE_DAMAGED | SHAPE_LABEL)) &&
           !looks_like_puzzle(line->text) && (!sign_of_row(line) || line->shapes != SHAPE_ROW);
}

/* As "A > B" and "O = 7" are. */
static bool is_condition_on_letters(Glyphs statement) {
    statement.count -= is_one_of(last_of(statement)->code, U".?");
    bool gives_value =
        kind_at(statement, 1) == GLYPH_EQUALS && glyphs_are(glyphs_from(statement, 2), GLYPH_DIGIT);
    bool is_condition = false, has_gap = false;
    for (int i = 0; i < statement.count; i++) {
        is_condition |= signs[statement.at[i].sign].makes_condition;
        has_gap |= statement.at[i].sign == SIGN_MISSING;
    }
    return (gives_value || is_condition) && !has_gap &&
           !glyphs_have(statement, SURE_BLANKS | GLYPH_STAR);
}

/* Whether it has only such conditions, or starts with "and" or the like.
 */
static bool only_adds_to_puzzle(const Line *line) {
    if (line->shapes != SHAPE_STATEMENT || line->setting.refusal ||
        line->text.at != line->glyphs.at || !glyphs_have(line->text, LETTERS))
        return false;
    if (line->text.at->speech == IN_PROSE &&
        phrase_at(line->text, 0, U"and|where|且|并且|其中|ただし|かつ"))
        return true;
    FOR_EACH_FRAGMENT(fragment, line->text) {
        if (has_relation(fragment) && !is_condition_on_letters(fragment) &&
            !next_question(fragment, 0).is_bare)
            return false;
    }
    return true;
}

static bool has_letter(Page *page, int first, int end, uint32_t code) {
    for (int at = first; at < end; at++) {
        Glyphs text = page_line(page, at)->text;
        for (int i = 0; i < text.count; i++)
            if (text.at[i].code == code && text.at[i].speech == IN_MATHEMATICS)
                return true;
    }
    return false;
}

/* Whether a line adds to the puzzle on the lines from `first` up to `end`. */
static bool adds_to(Page *page, const Line *line, int first, int end) {
    enum { LONGEST_CONDITION = 200 };
    if (line->text.count > LONGEST_CONDITION || !only_adds_to_puzzle(line) ||
        only_adds_to_puzzle(page_line(page, first)))
        return false;
    Question question = next_question(line->text, 0);
    if (question.is_bare &&
        (has_own_blanks(&question) || has_letter(page, first, end, question.answer_space.at->code)))
        return false;
    int shared = 0, others = 0;
    for (const Glyph *glyph = line->text.at; glyph < line->text.at + line->text.count; glyph++)
        if (glyph->kind == GLYPH_LETTER && glyph->speech == IN_MATHEMATICS)
            ++*(has_letter(page, first, end, glyph->code) ? &shared : &others);
    return shared && (!others || line->text.at->speech == IN_PROSE);
}

/* Roughly where the puzzle right below a line ends. */
static int end_of_next(Page *page, int at) {
    int end = at + 1 + (page_line(page, at + 1)->shapes == SHAPE_STATEMENT);
    while (end < at + MOST_LINES_OF_TEXT && page_line(page, end)->shapes & STACKS)
        end++;
    return end;
}

/* "If A > B, solve:" leads up to the puzzle below it. */
static bool leads_up(Page *page, int at) {
    const Line *line = page_line(page, at);
    if (line->text.at->speech != IN_PROSE && last_of(line->text)->speech == IN_MATHEMATICS)
        return false;
    return adds_to(page, line, at + 1, end_of_next(page, at));
}

static bool asks_about(Page *page, const Line *line, int first, int end) {
    Question question = next_question(line->text, 0);
    Glyphs asked = question.expression;
    bool is_about = end > first && line->shapes == SHAPE_QUESTION;
    for (int at = first; at < end; at++)
        is_about &= !page_line(page, at)->has_question || !question.is_strict;
    for (int i = 0; is_about && question.is_strict && i < asked.count; i++)
        is_about = asked.at[i].kind != GLYPH_LETTER || asked.at[i].lower_case ||
                   has_letter(page, first, end, asked.at[i].code);
    return is_about;
}

/* A question between two puzzles belongs to the nearer one, and else to the one above. */
static bool asks_ahead(Page *page, int at) {
    const Line *line = page_line(page, at), *next = page_line(page, at + 1);
    return next->glyphs.count && !(next->shapes & SHAPE_BRACES) &&
           (line->setting.gap > next->setting.gap || line->setting.after_comment ||
            label_length(line->glyphs) || last_of(line->text)->kind == GLYPH_COLON);
}

/* Conditions and rules below a puzzle are part of it. So is text that touches it and heads nothing,
 * and text that nothing follows. */
static int bottom_of(Page *page, int first, int end) {
    int bottom = end;
    bool touches = true;
    for (int at = end; at < end + MOST_LINES_OF_TEXT; at++) {
        const Line *line = page_line(page, at);
        touches &=
            !line->setting.gap && !line->setting.after_comment && !label_length(line->glyphs);
        if ((touches && line->shapes == SHAPE_BRACES) ||
            (asks_about(page, line, first, end) && !asks_ahead(page, at)) ||
            (!label_length(line->glyphs) && adds_to(page, line, first, end) && !leads_up(page, at)))
            bottom = at + 1;
        else if (!is_text(line) || glyphs_have(line->text, GLYPH_BASE) > touches)
            break;
        const Line *next = page_line(page, at + 1);
        bool heads_next =
            next->glyphs.count && (!next->setting.gap || last_of(line->text)->kind == GLYPH_COLON ||
                                   line->shapes & SHAPE_ROW);
        if (!next->glyphs.count || (touches && !heads_next))
            bottom = at + 1;
    }
    return bottom;
}

static void keep_heading(dpz_reader *reader, const Line *line) {
    if (line->setting.heading.end)
        reader->heading = line->setting.heading;
    if (line->setting.base_line)
        reader->base =
            (Glyph){line->setting.base ? GLYPH_BASE : 0, .code = (uint32_t)line->setting.base,
                    .line = line->setting.base_line, .column = 1};
    reader->after_puzzle &= !line->setting.base_line;
}

/* A base holds for the puzzles below it, up to the next heading. */
static void pass_text(dpz_reader *reader, int end) {
    for (; reader->above<end; reader->above++, reader->loose -= reader->loose> 0) {
        const Line *line = page_line(&reader->page, reader->above);
        int base = glyphs_find(line->text, GLYPH_BASE);
        keep_heading(reader, line);
        if (base < line->text.count)
            reader->base = line->text.at[base];
        else if (line->shapes & (SHAPE_LABEL | SHAPE_RULED) || !has_words(line->text))
            continue;
        else if (reader->after_puzzle)
            reader->base.kind = 0;
        reader->after_puzzle = false;
    }
    page_drop(&reader->page, reader->above - MOST_LINES_OF_TEXT);
    reader->above = smaller(reader->above, MOST_LINES_OF_TEXT);
}

/* ---- One puzzle ---- */

static void give_heading(dpz_reader *reader, Puzzle *puzzle) {
    Stretch bytes = reader->heading;
    Text text = {0};
    for (size_t at = bytes.start; at < bytes.end && text.bytes.count < LONGEST_HEADING;) {
        uint32_t code = 0;
        at += utf8_decode(reader->page.text + at, bytes.end - at, &code);
        text_add(&text, utf8_encode(is_xml_character(code) ? code : '?').text);
    }
    puzzle->heading = bytes.end ? text_keep(&text, &puzzle->arena) : NULL;
    reader->heading = (Stretch){0};
}

/* Options have no notes of their own, so the first puzzle carries this one. */
static void name_language(dpz_reader *reader, Puzzle *puzzle) {
    if (!puzzle->voice.stands_in || reader->has_named_language)
        return;
    Text note = {0};
    write_value(&note, puzzle->voice, PHRASE(MSG_NOTE_SIMPLIFIED_CHINESE));
    if (puzzle->note)
        text_format(&note, "\n%s", puzzle->note);
    puzzle->note = text_keep(&note, &puzzle->arena);
    reader->has_named_language = true;
}

static void refuse_line(dpz_reader *reader, const Line *line, Message why, Reading *reading) {
    Reporter reporter = {&reading->error, reader->draft.reporter.voice};
    reading->status = has_slip(line) ? refuse_strangers(line->body, STRANGERS, reporter)
                                     : refuse_at(line->glyphs.at, reporter, PHRASE(why));
}

/* Rows that touch but have no anchor are text, or what is left of a puzzle. */
static Region loose_region(dpz_reader *reader, Reading *reading) {
    Page *page = &reader->page;
    int first = reader->above, end = end_of_loose_rows(page, first, first + reader->loose);
    int culprit = find_mathematical_line(page, first, end);
    const Line *line = page_line(page, first);
    bool ends_contest = reader->after_triple && glyphs_spell(line->glyphs, U"0");
    bool is_statement =
        line->shapes & SHAPE_STATEMENT ? !leads_up(page, first)
        : line->shapes == SHAPE_QUESTION
            ? next_question(line->text, 0).is_strict &&
                  !asks_about(page, line, first + 1, end_of_next(page, first))
        : line->shapes ? culprit < end
                       : looks_like_puzzle(line->text) || glyphs_have(line->text, GLYPH_OPEN_RULES);
    reading->status = is_statement && !ends_contest ? DPZ_OK : DPZ_END;
    for (int at = end - 1; at >= first; at--)
        culprit = has_slip(page_line(page, at)) ? at : culprit;
    if (reading->status == DPZ_OK && end > first + 1)
        refuse_line(reader, page_line(page, culprit), MSG_ERROR_LOOSE_ROWS, reading);
    return (Region){0, first, ends_contest ? first + 1 : end, .in_columns = false};
}

/* Leaves DPZ_OK in the reading if the region has a puzzle, which may have been read already. */
static Region next_region(dpz_reader *reader, Reading *reading) {
    Page *page = &reader->page;
    int first = reader->above;
    if (reader->loose || !(page_line(page, first)->shapes & STACKS))
        return loose_region(reader, reading);
    Stack stack = find_stack(&reader->draft, page, first, reading);
    if ((reader->loose = stack.first - first))
        return loose_region(reader, reading);
    if (stack.is_endless)
        refuse_line(reader, page_line(page, first), MSG_ERROR_TOO_MANY_ROWS, reading);
    return (Region){0, first, stack.end, stack.is_endless ? NONE : 0, .in_columns = true};
}

/* Read without their top, the rows of a stack that did not fit would be another puzzle. */
static void drop_region(dpz_reader *reader, Region region, bool is_endless) {
    Page *page = &reader->page;
    int spacing = page_line(page, region.end - 2)->setting.gap;
    page_drop(page, region.bottom);
    while (is_endless && page_line(page, 0)->shapes & STACKS &&
           page_line(page, 0)->setting.gap <= spacing)
        page_drop(page, 1);
    reader->loose = larger(0, reader->loose - (region.bottom - region.first));
    reader->above = 0;
    reader->after_puzzle = true;
}

static void read_next(dpz_reader *reader, Reading *reading) {
    Page *page = &reader->page;
    Region region = next_region(reader, reading);
    bool is_endless = region.bottom == NONE;
    if (reading->status == DPZ_END) {
        pass_text(reader, region.end);
        return;
    }
    region.bottom = is_endless ? region.end : bottom_of(page, region.first, region.end);
    for (int at = region.first; at < region.end; at++)
        keep_heading(reader, page_line(page, at));
    region.base = reader->base.kind ? &reader->base : NULL;
    bool has_context = region.first || region.bottom > region.end || region.base;
    if (reading->status == DPZ_OK && (!reading->puzzle || has_context)) {
        dpz_puzzle_free(reading->puzzle);
        read_region(&reader->draft, page, region, reading);
    }
    const Line *first = page_line(page, region.first);
    reader->after_triple = is_contest_triple(first->text);
    if (reading->puzzle) {
        reading->puzzle->line = INT32_MAX;
        for (int cell = 0; cell < reading->puzzle->cell_count; cell++)
            reading->puzzle->line =
                smaller(reading->puzzle->line, reading->puzzle->origins[cell].line);
        give_heading(reader, reading->puzzle);
        name_language(reader, reading->puzzle);
        if (reading->puzzle->arena.failed)
            budget_fail(&reader->page.budget);
    } else if (reading->status == DPZ_BAD_INPUT) {
        if (!reading->error.line || reading->error.line < page_line(page, 0)->setting.start_number)
            reading->error.line = first->glyphs.at->line, reading->error.column = 1;
        page_quote(page, page_line(page, 0), &reading->error);
    }
    drop_region(reader, region, is_endless);
}

dpz_status dpz_reader_next(dpz_reader *reader, dpz_puzzle **puzzle, dpz_error *error) {
    Page *page = &reader->page;
    Reading reading = {.status = DPZ_END};
    while (reading.status == DPZ_END && page_line(page, reader->above)->glyphs.count &&
           !page->budget.spent)
        read_next(reader, &reading);
    if (reading.status == DPZ_NO_MEMORY || reader->draft.failed)
        budget_fail(&page->budget);
    *puzzle = page->budget.spent ? NULL : reading.puzzle;
    if (reading.status == DPZ_BAD_INPUT && error)
        *error = reading.error;
    if (!page->budget.spent)
        return reading.status;
    /* What was in hand may have been cut short. */
    dpz_puzzle_free(reading.puzzle);
    bool failed = page->budget.failed;
    page->budget.failed = reader->draft.failed = false;
    return failed ? out_of_memory((Reporter){error, reader->draft.reporter.voice}) : DPZ_END;
}
