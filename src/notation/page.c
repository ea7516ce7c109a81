#include "notation/page.h"
#include "notation/furniture.h"
#include "notation/latex.h"
#include "notation/report.h"
#include "notation/tables.h"
#include "puzzle/puzzle.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Room for the largest puzzle, a cell to a row, and for what is looked at around it. */
enum { MOST_LINES = MOST_CELLS + 100, MOST_GLYPHS = 1 << 19 };

size_t end_of_line(const Page *page, size_t at) {
    while (at < page->length && page->text[at] != '\n' && page->text[at] != '\r')
        at++;
    return at;
}

size_t start_of_next(const Page *page, size_t end) {
    return end + 1 + (end + 1 < page->length && !memcmp(page->text + end, "\r\n", 2));
}

static Line *add_line(Page *page, Glyphs glyphs) {
    Line *line = malloc(sizeof *line + sizeof(Glyph) * (size_t)glyphs.count);
    if (!line || !LIST_PUSH(&page->window, line)) {
        free(line);
        budget_fail(&page->budget);
        return NULL;
    }
    *line = (Line){.glyphs = {(Glyph *)(line + 1), glyphs.count},
                   .start = page->start,
                   .start_number = page->start_number,
                   .gap = larger(page->gap, page->gap_before_comment - 1),
                   .after_comment = page->gap_before_comment > 0};
    memcpy(line->glyphs.at, glyphs.at, sizeof(Glyph) * (size_t)glyphs.count);
    page->glyph_count += glyphs.count;
    page->gap = page->gap_before_comment = 0;
    return line;
}

static void add_text(Page *page, Glyphs glyphs, bool may_be_row) {
    if (is_table_rule(glyphs))
        return;
    bool is_code_fence = glyphs.count > 2 && glyphs_spell(glyphs_slice(glyphs, 0, 3), "```") &&
                         !glyphs_have(glyphs, GLYPH_EQUALS);
    glyphs = without_cell_separators(without_quotes(glyphs));
    if (!glyphs.count || is_code_fence) {
        page->gap++;
    } else if (is_only_comment(glyphs)) {
        page->gap_before_comment = larger(page->gap_before_comment, page->gap + 1);
        page->gap = 0;
    } else {
        Line *line = add_line(page, glyphs);
        if (line && may_be_row)
            find_roles(line);
    }
}

static void add_latex(void *context, Glyphs glyphs, LatexLine what) {
    Page *page = context;
    page->gap += what == LATEX_FIRST_ROW;
    add_text(page, glyphs, what != LATEX_PROSE || !has_words(glyphs));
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

bool has_at(const Page *page, size_t at, const char *mark) {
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
    if (page->next_end < page->length && page->next_end - page->start <= LONGEST_LINE &&
        !is_abandoned(page))
        while (page->next <= page->next_end)
            decode_line(page);
}

static void read_line(Page *page) {
    page->start = page->next;
    page->start_number = page->lines_read + (page->lines_read < INT_MAX);
    page->source.count = 0;
    if (!decode_line(page)) {
        Line *line = add_line(page, (Glyphs){&(Glyph){.line = page->lines_read, .column = 1}, 1});
        if (line)
            line->refusal = MSG_ERROR_LINE_TOO_LONG;
    } else if (!page->source.count) {
        page->gap++;
    } else if (!is_latex(glyphs_of(&page->source))) {
        add_text(page, glyphs_of(&page->source), true);
    } else {
        if (leaves_table_open(glyphs_of(&page->source)))
            decode_table(page);
        if (!translate_latex(glyphs_of(&page->source), &page->translated, add_latex, page))
            budget_fail(&page->budget);
    }
}

static bool has_more(const Page *page) {
    return page->next < page->length && !page->budget.spent;
}

Line *page_line(Page *page, int at) {
    while (page->first + at >= page->window.count && has_more(page) && at < MOST_LINES &&
           page->glyph_count < MOST_GLYPHS)
        read_line(page);
    if (at >= 0 && page->first + at < page->window.count)
        return page->window.items[page->first + at];
    page->end = (Line){.gap = INT_MAX};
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
    size_t start = line->start;
    for (int number = line->start_number; number < error->line && start < page->length; number++)
        start = start_of_next(page, end_of_line(page, start));
    if (start < page->length)
        quote_line(page->text + start, end_of_line(page, start) - start, error);
}

void page_free(Page *page) {
    page_drop(page, page->window.count);
    free(page->window.items);
    free(page->source.items);
    free(page->translated.items);
}
