/* Walks a text and hands out its puzzles. */
#include "api/options.h"
#include "model/exact.h"
#include "notation/columns.h"
#include "notation/comments.h"
#include "notation/furniture.h"
#include "notation/headings.h"
#include "notation/locale.h"

#include <stdlib.h>
#include <string.h>

struct dpz_reader {
    locale_t locale;
    GlyphList named_blanks;
    Rules rules;
    Page page;
    Headings headings;
    int loose;
    bool after_triple;
    GlyphList glyphs; /* room to work in */
    Draft draft;
};

static bool has_bad_bytes(Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].code == NOT_UTF8)
            return true;
    return false;
}

static dpz_status read_options(dpz_reader *reader, const dpz_options *options, Reporter reporter) {
    const char *blanks = text_string(&options->blank_marks),
               *classes = text_string(&options->classes);
    if (!LIST_RESERVE(&reader->glyphs, 1) ||
        !glyphs_decode(blanks, strlen(blanks), 0, (Glyphs){0}, &reader->named_blanks) ||
        !glyphs_decode(classes, strlen(classes), 0, glyphs_of(&reader->named_blanks),
                       &reader->glyphs))
        return out_of_memory(reporter);
    if (glyphs_have(glyphs_of(&reader->named_blanks), GLYPH_DIGIT | GLYPH_EQUALS) ||
        has_bad_bytes(glyphs_of(&reader->named_blanks)) || reader->named_blanks.count > MOST_DIGITS)
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_BLANK));
    reader->rules = (Rules){.lone_zero = options->lone_zero,
                            .exclusive = options->exclusive,
                            .distinct = options->distinct,
                            .fractions = options->fractions,
                            .radix = (int)options->base};
    dpz_status status = read_rules(glyphs_of(&reader->glyphs), &reader->rules, reporter);
    const char *cards = text_string(&options->cards);
    reader->glyphs.count = 0;
    if (status == DPZ_OK && *cards)
        status = glyphs_decode(cards, strlen(cards), 0, (Glyphs){0}, &reader->glyphs)
                     ? read_cards(glyphs_of(&reader->glyphs), &reader->rules, reporter)
                     : out_of_memory(reporter);
    reporter.error->column = 0;
    return status;
}

static dpz_status start_reading(dpz_reader *reader, const char *text, size_t length,
                                const dpz_options *options, Reporter reporter) {
    bool is_plain =
        is_ascii(options->blank_marks.bytes.items, (size_t)options->blank_marks.bytes.count) &&
        is_ascii(options->classes.bytes.items, (size_t)options->classes.bytes.count) &&
        is_ascii(options->cards.bytes.items, (size_t)options->cards.bytes.count);
    dpz_status status = locale_for(text, length, is_plain, &reader->locale, reporter);
    if (status != DPZ_OK)
        return status;
    locale_t callers = uselocale(reader->locale);
    status = read_options(reader, options, reporter);
    uselocale(callers);
    reader->page = (Page){.text = text,
                          .length = length,
                          .named_blanks = glyphs_of(&reader->named_blanks),
                          .budget = budget_from(NULL)};
    reader->draft.options = &reader->rules;
    reader->draft.reporter.voice = reporter.voice;
    return status;
}

dpz_status dpz_reader_new(const char *text, size_t length, const dpz_options *options,
                          dpz_reader **reader, dpz_error *error) {
    Reporter reporter = reporter_for(options, error ? error : &(dpz_error){0});
    if (!(*reader = calloc(1, sizeof **reader)))
        return out_of_memory(reporter);
    dpz_status status =
        start_reading(*reader, text, length, options_or_defaults(options), reporter);
    if (status != DPZ_OK) {
        dpz_reader_free(*reader);
        *reader = NULL;
    }
    return status;
}

void dpz_reader_free(dpz_reader *reader) {
    if (!reader)
        return;
    if (reader->locale)
        freelocale(reader->locale);
    free(reader->named_blanks.items);
    free(reader->rules.classes.items);
    page_free(&reader->page);
    free(reader->glyphs.items);
    draft_free(&reader->draft);
    free(reader);
}

void dpz_reader_on_progress(dpz_reader *reader, dpz_progress *progress, void *context) {
    reader->page.budget.progress = progress;
    reader->page.budget.context = context;
}

static bool is_text(const Line *line) {
    return line->glyphs.count && !holds_puzzle(line->glyphs) && !line->refusal &&
           !(line->roles & (MAY_BE_RULED | MAY_BE_BRACKET));
}

/* Text straight below a puzzle may say more about it, unless it heads the next. */
static Glyphs text_below(Page *page, int at) {
    const Line *line = page_line(page, at), *next = page_line(page, at + 1);
    bool is_furniture = line->roles & MAY_BE_LABEL || label_length(line->glyphs) ||
                        kind_at(line->glyphs, 0) == GLYPH_HASH;
    bool heads_next = !next->gap && (next->roles || !is_text(next));
    return !line->gap && is_text(line) && !is_furniture && !heads_next ? line->glyphs : (Glyphs){0};
}

static dpz_status read_line(dpz_reader *reader, Glyphs line, Puzzle **puzzle) {
    if (reader->after_triple && glyphs_spell(line, "0"))
        return DPZ_END; /* the end mark of contest input */
    dpz_status status = read_commented_line(line, &reader->glyphs, &reader->draft, puzzle);
    if (status != DPZ_END)
        reader->after_triple = !has_equation(line);
    return status;
}

static dpz_status read_block(dpz_reader *reader, Block block, Puzzle **puzzle) {
    Page *page = &reader->page;
    Draft *draft = &reader->draft;
    if (block.kind == BLOCK_TEXT)
        return DPZ_END;
    draft->text_below = text_below(page, block.end);
    if (block.kind == BLOCK_LINE)
        return may_be(page, 0, MAY_BE_RULED)
                   ? DPZ_END
                   : read_line(reader, page_line(page, 0)->glyphs, puzzle);
    draft_clear(draft);
    dpz_status status = read_columns(page, block, draft);
    return status == DPZ_OK ? build_puzzle(draft, puzzle) : status;
}

/* With no letter, blank or {fractions} beside them, dots are decimal points only if that is true.
 */
static bool keeps_its_points(const Puzzle *puzzle, Budget *budget) {
    for (int i = 0; i < puzzle->cell_count; i++)
        if (!shows_digit(puzzle->cells[i]) || puzzle->fractions)
            return true;
    Arena arena = {0};
    Formula formula = lower_equations(puzzle, puzzle->equations, puzzle->equation_count, &arena);
    Exact *exact = exact_new(&formula, &arena);
    uint8_t *digits = ARENA_ARRAY(&arena, uint8_t, puzzle->cell_count);
    for (int i = 0; digits && i < puzzle->cell_count; i++)
        digits[i] = puzzle->cells[i].digit;
    bool is_true = arena.failed ? budget_fail(budget) : exact_truth(exact, digits) == TRUTH_TRUE;
    arena_free(&arena);
    return is_true;
}

/* Dots that may be decimal points are tried as those first, and then as blanks. */
static dpz_status read_either_way(dpz_reader *reader, Block block, Puzzle **puzzle) {
    Draft *draft = &reader->draft;
    draft->dots_are_blanks = draft->has_tried_points = false;
    dpz_status status = read_block(reader, block, puzzle);
    if (!draft->has_tried_points || status == DPZ_NO_MEMORY ||
        (*puzzle && (!(*puzzle)->has_decimals || keeps_its_points(*puzzle, &reader->page.budget))))
        return status;
    dpz_error as_points = *draft->reporter.error;
    dpz_puzzle_free(*puzzle);
    *puzzle = NULL;
    draft->dots_are_blanks = true;
    dpz_status as_blanks = read_block(reader, block, puzzle);
    if (as_blanks == DPZ_BAD_INPUT && status == DPZ_BAD_INPUT)
        *draft->reporter.error = as_points;
    return as_blanks;
}

static int first_line_number(Page *page, Block block) {
    int at = 0;
    while (block.kind == BLOCK_OPERATION && page_line(page, at)->part == PART_HEADING)
        at++;
    return page_line(page, at)->glyphs.at->line;
}

static dpz_status read_next(dpz_reader *reader, Puzzle **puzzle, dpz_error *error) {
    Page *page = &reader->page;
    Block block = next_block(page, &reader->loose);
    dpz_status status = read_either_way(reader, block, puzzle);
    reader->draft.follows_word_base =
        status == DPZ_END && names_base(page_line(page, block.end - 1)->glyphs);
    if (*puzzle)
        (*puzzle)->line = first_line_number(page, block);
    if (status != DPZ_END)
        headings_pass(&reader->headings, page, first_line_number(page, block),
                      page_line(page, block.end - 1)->start_number);
    if (*puzzle && !headings_give(&reader->headings, page, *puzzle))
        budget_fail(&page->budget);
    if (status == DPZ_BAD_INPUT && !error->line) {
        error->line = first_line_number(page, block);
        error->column = 1;
    }
    if (status == DPZ_BAD_INPUT)
        page_quote(page, page_line(page, 0), error);
    drop_block(page, block, status == DPZ_BAD_INPUT, &reader->loose);
    return status;
}

dpz_status dpz_reader_next(dpz_reader *reader, dpz_puzzle **puzzle, dpz_error *error) {
    Page *page = &reader->page;
    reader->draft.reporter.error = error = error ? error : &(dpz_error){0};
    *puzzle = NULL;
    locale_t callers = uselocale(reader->locale);
    dpz_status status = DPZ_END;
    while (status == DPZ_END && page_line(page, 0)->glyphs.count && !page->budget.spent)
        status = read_next(reader, puzzle, error);
    uselocale(callers);
    if (!page->budget.spent)
        return status;
    /* What was in hand may have been cut short. */
    dpz_puzzle_free(*puzzle);
    *puzzle = NULL;
    status = page->budget.failed ? out_of_memory(reader->draft.reporter) : DPZ_END;
    page->budget.failed = false;
    return status;
}

dpz_status dpz_parse(const char *text, const dpz_options *options, dpz_puzzle **puzzle,
                     dpz_error *error) {
    dpz_reader *reader = NULL;
    dpz_puzzle *second = NULL;
    Reporter reporter = reporter_for(options, error);
    *puzzle = NULL;
    dpz_status status = dpz_reader_new(text, strlen(text), options, &reader, error);
    if (status == DPZ_OK && (status = dpz_reader_next(reader, puzzle, error)) == DPZ_END)
        status = refuse(reporter, PHRASE(MSG_ERROR_NO_PUZZLE));
    if (status == DPZ_OK)
        status = dpz_reader_next(reader, &second, error);
    if (second)
        status = refuse_in_text(second->line, 1, reporter, PHRASE(MSG_ERROR_SECOND_PUZZLE));
    if (status != DPZ_END) {
        dpz_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    dpz_puzzle_free(second);
    dpz_reader_free(reader);
    return status == DPZ_END ? DPZ_OK : status;
}
