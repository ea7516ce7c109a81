#include "import/page.h"
#include "import/latex.h"
#include "import/numbers.h"
#include "import/report.h"
#include "import/words.h"
#include "puzzle/puzzle.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Room for the largest puzzle, a cell to a row, and for what is looked at around it. */
enum { MOST_LINES = MOST_CELLS + 100, MOST_GLYPHS = 1 << 19 };

enum { MOST_STRIPS = 1000, MOST_BATCH_GLYPHS = 1 << 16 }; /* far more than any layout has */

static size_t end_of_line(const Page *page, size_t at) {
    while (at < page->length && page->text[at] != '\n' && page->text[at] != '\r')
        at++;
    return at;
}

static size_t start_of_next(const Page *page, size_t end) {
    return end + 1 + (end + 1 < page->length && !memcmp(page->text + end, "\r\n", 2));
}

static void add_line(void *context, Strip strip) {
    Page *page = context;
    Line *line = malloc(sizeof *line + sizeof(Glyph) * (size_t)strip.glyphs.count);
    if (!line || !LIST_PUSH(&page->window, line)) {
        free(line);
        budget_fail(&page->budget);
        return;
    }
    *line = (Line){{(Glyph *)(line + 1), strip.glyphs.count}, .setting = strip.setting};
    line->text = line->body = line->glyphs;
    for (int i = 0; i < line->glyphs.count; i++) {
        line->glyphs.at[i] = strip.glyphs.at[i];
        line->glyphs.at[i].source = &line->glyphs.at[i];
    }
    page->glyph_count += line->glyphs.count;
    if (strip.setting.refusal)
        line->shapes = SHAPE_STATEMENT;
    else
        find_shapes(line);
}

static void flush_batch(Page *page) {
    Glyph *next = page->batch_glyphs.items; /* they may have moved as they grew */
    for (int i = 0; i < page->batch.count; next += page->batch.items[i++].glyphs.count)
        page->batch.items[i].glyphs.at = next;
    Cutter cutter = {
        page->batch.items, page->batch.count, &page->table, &page->joined, add_line, page, false};
    cut_strips(&cutter);
    if (cutter.failed)
        budget_fail(&page->budget);
    page->batch.count = page->batch_glyphs.count = 0;
}

/* No layout goes on past a gap that is wider than the last, or from one equation to another. */
static bool starts_batch(Page *page, Strip *strip) {
    Strip *last = &page->batch.items[page->batch.count - 1];
    last->glyphs =
        glyphs_from(glyphs_of(&page->batch_glyphs), page->batch_glyphs.count - last->glyphs.count);
    if (follow_in_tight_list(last->glyphs, strip->glyphs))
        last->setting.in_tight_list = strip->setting.in_tight_list = true;
    return (page->batch.count > 1 && strip->setting.gap > last->setting.gap) ||
           (has_whole_equation(last->glyphs) && has_whole_equation(strip->glyphs)) ||
           page->batch.count == MOST_STRIPS || page->batch_glyphs.count > MOST_BATCH_GLYPHS;
}

static void add_strip(Page *page, Glyphs glyphs) {
    Strip strip = {glyphs, page->setting};
    strip.setting.gap = larger(strip.setting.gap, page->gap);
    page->setting =
        (Setting){.start = strip.setting.start, .start_number = strip.setting.start_number};
    page->gap = 0;
    if (page->batch.count && starts_batch(page, &strip))
        flush_batch(page);
    if (!LIST_RESERVE(&page->batch_glyphs, glyphs.count) || !LIST_PUSH(&page->batch, strip)) {
        budget_fail(&page->budget);
        return;
    }
    memcpy(page->batch_glyphs.items + page->batch_glyphs.count, glyphs.at,
           sizeof(Glyph) * (size_t)glyphs.count);
    page->batch_glyphs.count += glyphs.count;
}

/* The offset in the text of a glyph of the line in hand. */
static size_t offset_of(const Page *page, int column) {
    size_t at = page->setting.start;
    while (--column > 0 && at < page->length)
        at += utf8_decode(page->text + at, page->length - at, &(uint32_t){0});
    return at;
}

/* A base counts in a heading of Markdown, and in any comment that starts with it. */
static void keep_named_base(Page *page, Glyphs comment) {
    int hashes = glyphs_run(comment, 0, GLYPH_HASH);
    page->respelt.count = 0;
    if (!respell(glyphs_from(comment, hashes), &page->respelt))
        budget_fail(&page->budget);
    Glyphs words = glyphs_of(&page->respelt);
    int at = glyphs_find(words, GLYPH_BASE);
    if (hashes == 1 && kind_at(words, 0) != GLYPH_BASE)
        return;
    page->setting.base = at < words.count ? (int)words.at[at].code : 0;
    page->setting.base_line = comment.at->line;
}

/* The empty lines above and below it count as one gap. */
static void pass_comment(Page *page, Glyphs comment) {
    page->setting.gap = larger(page->setting.gap, page->gap);
    page->setting.after_comment = true;
    page->gap = 0;
    keep_named_base(page, comment);
    if (comment.count > 2 && glyphs_run(comment, 0, GLYPH_HASH) == 2 && comment.at[2].spaced)
        page->setting.heading = (Stretch){offset_of(page, comment.at[2].column),
                                          offset_of(page, last_of(comment)->column + 1)};
}

static void add_text(Page *page, Glyphs glyphs) {
    if (is_table_rule(glyphs))
        return;
    bool is_code_fence = phrase_at(glyphs, 0, U"```") && !glyphs_have(glyphs, GLYPH_EQUALS);
    glyphs = is_code_fence ? (Glyphs){0} : without_cell_separators(without_markup(glyphs));
    page->respelt.count = 0;
    if (!glyphs.count)
        page->gap++;
    else if (respell(glyphs, &page->respelt))
        add_strip(page, glyphs_of(&page->respelt));
    else
        budget_fail(&page->budget);
}

static void add_latex(void *context, Glyphs glyphs, LatexLine what) {
    Page *page = context;
    page->gap += what == LATEX_FIRST_ROW;
    add_text(page, glyphs);
}

/* Adds the next line of the text to `source`. False if it is too long. */
static bool decode_line(Page *page) {
    size_t start = page->next, end = end_of_line(page, start);
    int first = page->source.count;
    page->next = start_of_next(page, end);
    page->lines_read += page->lines_read < INT_MAX;
    budget_spend(&page->budget, 1 + end - start);
    if (end - start > LONGEST_LINE)
        return false;
    if (!glyphs_decode(page->text + start, end - start, page->lines_read, page->named_blanks,
                       &page->source))
        budget_fail(&page->budget);
    if (first && first < page->source.count)
        page->source.items[first].spaced = true;
    return true;
}

static bool has_at(const Page *page, size_t at, const char *mark) {
    return page->length - at >= strlen(mark) && !memcmp(page->text + at, mark, strlen(mark));
}

/* Whether another table begins after an empty line, before this one has ended. */
static bool is_abandoned(const Page *page) {
    bool after_gap = false;
    for (size_t at = page->next; at < page->next_end; at++) {
        after_gap |= has_at(page, at - 1, "\n\n") || has_at(page, at - 1, "\n\r");
        if (has_at(page, at, "\\begin{"))
            return after_gap;
    }
    return false;
}

/* Takes the lines down to the next \end along with this one, if that is near enough. */
static void decode_table(Page *page) {
    if (page->next_end < page->next)
        page->next_end = page->next;
    while (page->next_end < page->length && !has_at(page, page->next_end, "\\end{"))
        page->next_end++;
    if (page->next_end < page->length && page->next_end - page->setting.start <= LONGEST_LINE &&
        !is_abandoned(page))
        while (page->next <= page->next_end)
            decode_line(page);
}

static void read_line(Page *page) {
    page->setting.start = page->next;
    page->setting.start_number = page->lines_read + (page->lines_read < INT_MAX);
    page->source.count = 0;
    if (!decode_line(page)) {
        page->setting.refusal = MSG_ERROR_LINE_TOO_LONG;
        add_strip(page,
                  (Glyphs){&(Glyph){GLYPH_FOREIGN, .line = page->lines_read, .column = 1}, 1});
    } else if (!page->source.count) {
        page->gap++;
    } else if (page->source.items->kind == GLYPH_HASH && !comment_start(glyphs_of(&page->source))) {
        pass_comment(page, glyphs_of(&page->source));
    } else if (!is_latex(glyphs_of(&page->source))) {
        add_text(page, glyphs_of(&page->source));
    } else {
        if (leaves_table_open(glyphs_of(&page->source)))
            decode_table(page);
        if (!translate_latex(glyphs_of(&page->source), &page->translated, add_latex, page))
            budget_fail(&page->budget);
    }
}

static bool has_more(const Page *page) {
    return (page->next < page->length || page->batch.count) && !page->budget.spent;
}

Line *page_line(Page *page, int at) {
    while (page->first + at >= page->window.count && has_more(page) && at < MOST_LINES &&
           page->glyph_count < MOST_GLYPHS)
        (page->next < page->length ? read_line : flush_batch)(page);
    if (at >= 0 && page->first + at < page->window.count)
        return page->window.items[page->first + at];
    page->end = (Line){.setting.gap = INT_MAX};
    return &page->end;
}

bool page_is_full(Page *page, int at) {
    return page_line(page, at) == &page->end && has_more(page);
}

void page_drop(Page *page, int count) {
    for (; count > 0 && page->first < page->window.count; count--) {
        Line *line = page->window.items[page->first++];
        page->glyph_count -= line->glyphs.count;
        free(line);
    }
    if (page->first <= page->window.count / 2)
        return;
    page->window.count -= page->first;
    memmove(page->window.items, page->window.items + page->first,
            sizeof(Line *) * (size_t)page->window.count);
    page->first = 0;
}

void page_quote(const Page *page, const Line *line, dpz_error *error) {
    size_t start = line->setting.start;
    for (int number = line->setting.start_number; number < error->line && start < page->length;
         number++)
        start = start_of_next(page, end_of_line(page, start));
    if (start < page->length)
        quote_line(page->text + start, end_of_line(page, start) - start, error);
}

void page_free(Page *page) {
    page_drop(page, page->window.count);
    free(page->window.items);
    free(page->batch.items);
    GlyphList *lists[] = {&page->source, &page->translated, &page->joined, &page->respelt,
                          &page->batch_glyphs};
    for (int i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]->items);
}
