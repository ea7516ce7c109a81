/* dpz_sheet: sizes the cards, and deals them into rows. */
#include "draw/sheet/sheet.h"
#include "tasks/options.h"
#include "tasks/tasks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The side of a cell. A child needs room to write; to fit a column it may shrink, but only so far.
 */
#define WRITING_CELL 8.5
#define READING_CELL 5.5
#define USUAL_SHRINKING 0.86
#define MOST_SHRINKING 0.6

/* A figure this tall fits on a Letter page below the sheet's heading and a section's. */
enum { TALLEST_FIGURE = 175 };
enum { USUAL_ACROSS = 4, ACROSS_IN_KEY = 6, LEAST_BESIDE = 70 };

typedef struct {
    const dpz_options *options;
    const Format *format;
    const dpz_puzzle *const *puzzles;
    const dpz_result *const *results;
    size_t count;
    Document document;
    bool is_key;       /* the part in hand */
    bool shares_rules; /* so that they stand once, at the top */
} Sheet;

Decimal decimal(double number) {
    Decimal written;
    long thousandths = (long)(number * 1000);
    snprintf(written.text, sizeof written.text, "%ld.%03ld", thousandths / 1000,
             thousandths % 1000);
    return written;
}

static void free_text(Sheet *sheet, Text *text) {
    sheet->document.body.failed |= text->failed;
    free(text->bytes.items);
}

static void write_caption(const Sheet *sheet, size_t index, const Picture *picture, Text *caption) {
    static const Message remarks[] = {[DPZ_UNKNOWN] = MSG_SHEET_NOT_PROVEN,
                                      [DPZ_NONE] = MSG_SHEET_NO_SOLUTION,
                                      [DPZ_MANY] = MSG_SHEET_MANY_SOLUTIONS};
    Voice voice = sheet->options->voice;
    if (sheet->is_key) {
        const dpz_result *result = sheet->results[index];
        if (result->reply) {
            write_question_in_words(picture->puzzle, voice, caption);
            write_sentence(caption, voice, as_text(result->reply));
        }
        if (result->verdict != DPZ_UNIQUE)
            write_sentence(caption, voice,
                           PHRASE(result->verdict == DPZ_MANY && result->reply
                                      ? MSG_SHEET_ONE_WAY
                                      : remarks[result->verdict]));
        text_add(caption, caption->bytes.count ? " " : "");
        write_letters(picture, caption);
    } else if (!sheet->shares_rules) {
        write_rules_in_words(picture->puzzle, voice, caption);
    }
}

static double figure_width(const Card *card) {
    return card->figure.width * card->cell / CELL;
}

/* The card is as wide as it needs, with cells of the usual size if the page allows. */
static Card make_card(Sheet *sheet, size_t index) {
    const dpz_options *options = sheet->options;
    Picture picture = {sheet->puzzles[index],
                       sheet->is_key ? dpz_result_solution(sheet->results[index], 0) : NULL,
                       .has_names = sheet->is_key && options->worked};
    Card card = {index + 1, picture.puzzle, .cell = sheet->is_key ? READING_CELL : WRITING_CELL};
    double room = CELL * (PAGE_WIDTH - GUTTER);
    /* A very long line is set smaller, so that it fills the page and does not become a strip. */
    while (picture.puzzle->cell_count * card.cell * card.cell > PAGE_WIDTH * TALLEST_FIGURE)
        card.cell *= MOST_SHRINKING;
    figure_draw(&card.figure, &picture, options->zeros ? IN_COLUMNS_WITH_ZEROS : IN_COLUMNS,
                (int)(room / card.cell), options->voice);
    if (!sheet->is_key && !picture.puzzle->question)
        figure_add_letter_boxes(&card.figure, picture.puzzle);
    if (!sheet->is_key && picture.puzzle->question)
        figure_add_question(&card.figure, picture.puzzle, options->voice);
    card.cell = lesser(card.cell, room / larger(card.figure.width, 1));
    card.cell = lesser(card.cell, (double)CELL * TALLEST_FIGURE / larger(card.figure.height, 1));
    card.width = figure_width(&card) + GUTTER;
    write_caption(sheet, index, &picture, &card.caption);
    sheet->document.body.failed |= card.figure.texts.failed || card.caption.failed;
    return card;
}

static void free_card(Card *card) {
    figure_free(&card->figure);
    free(card->caption.bytes.items);
}

/* The most columns that three cards in four fit into. The wider ones take more than one. */
static int usual_across(Sheet *sheet) {
    int most = sheet->is_key ? ACROSS_IN_KEY : USUAL_ACROSS;
    size_t fitting[MOST_ACROSS + 1] = {0}, fit = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Card card = make_card(sheet, i);
        fitting[smaller(most,
                        (int)(PAGE_WIDTH / (figure_width(&card) * USUAL_SHRINKING + GUTTER)))]++;
        free_card(&card);
    }
    for (int across = most; across > 1; across--)
        if (4 * (fit += fitting[across]) >= 3 * sheet->count)
            return across;
    return 1;
}

/* Returns how many columns the card takes. It shrinks more for a count that was asked for. */
static int fit_to_columns(Card *card, int across, bool was_asked) {
    double column = (double)PAGE_WIDTH / across, wanted = figure_width(card);
    int taken = 1;
    while (taken < across &&
           taken * column - GUTTER < wanted * (was_asked ? MOST_SHRINKING : USUAL_SHRINKING))
        taken++;
    card->width = taken * column;
    card->cell *= lesser(1, (card->width - GUTTER) / wanted);
    return taken;
}

static void flush_row(Sheet *sheet, Card *row, int *count) {
    if (*count && !sheet->document.body.failed)
        sheet->format->row(&sheet->document, row, *count);
    while (*count)
        free_card(&row[--*count]);
}

static void add_section(Sheet *sheet, size_t index) {
    if (sheet->puzzles[index]->heading)
        sheet->format->section(&sheet->document, sheet->puzzles[index]->heading);
}

static void add_rows(Sheet *sheet) {
    int asked = (int)sheet->options->columns, across = asked ? asked : usual_across(sheet);
    Card row[MOST_ACROSS];
    int count = 0, used = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Card card = make_card(sheet, i);
        int taken = fit_to_columns(&card, across, asked);
        if (used + taken > across || card.puzzle->heading) {
            flush_row(sheet, row, &count);
            used = 0;
        }
        add_section(sheet, i);
        row[count++] = card;
        used += taken;
    }
    flush_row(sheet, row, &count);
}

/* As many as it takes to reach the foot of the figure. */
static int count_steps_beside(const Worked *worked) {
    const Card *card = &worked->card;
    double room = PAGE_WIDTH - card->width - STEP_INDENT;
    double height = card->figure.height * card->cell / CELL + SMALL_LINE;
    int count = 0;
    for (; count < worked->steps.count && height > 0 && room > LEAST_BESIDE; count++) {
        const char *text = text_string(&worked->steps.items[count].text);
        height -= SMALL_LINE * (1 + (int)(SMALL_FONT * ems_of(text, strlen(text)) / room));
    }
    return count;
}

static void list_paragraphs(Sheet *sheet, const dpz_result *explained, Worked *worked) {
    Text *body = &sheet->document.body;
    const dpz_step *step = NULL;
    int number = 0;
    for (size_t i = 0; (step = dpz_result_step(explained, i)) && !body->failed; i++) {
        Paragraph fresh = {.number = step->depth ? 0 : ++number};
        bool starts_paragraph = !i || step->depth < 2;
        if (starts_paragraph && !LIST_PUSH(&worked->steps, fresh)) {
            body->failed = true;
            return;
        }
        Text *text = &worked->steps.items[worked->steps.count - 1].text;
        write_sentence(text, sheet->options->voice, as_text(step->text));
        body->failed |= text->failed;
    }
}

static void add_worked(Sheet *sheet, size_t index, const dpz_result *explained) {
    Worked worked = {.card = make_card(sheet, index)};
    worked.card.width = larger((int)worked.card.width + 1, PAGE_WIDTH / USUAL_ACROSS);
    list_paragraphs(sheet, explained, &worked);
    worked.beside = count_steps_beside(&worked);
    add_section(sheet, index);
    if (!sheet->document.body.failed)
        sheet->format->worked(&sheet->document, &worked);
    for (int i = 0; i < worked.steps.count; i++)
        free(worked.steps.items[i].text.bytes.items);
    free(worked.steps.items);
    free_card(&worked.card);
}

static void add_worked_key(Sheet *sheet) {
    for (size_t i = 0; i < sheet->count && !sheet->document.body.failed; i++) {
        dpz_result *own = NULL;
        /* One that cannot be explained has its answer alone. */
        if (!dpz_result_conclusion(sheet->results[i]) &&
            run_task(TASK_EXPLAIN, explain_puzzle, sheet->puzzles[i], sheet->options, &own, NULL) ==
                DPZ_NO_MEMORY)
            sheet->document.body.failed = true;
        else
            add_worked(sheet, i, own ? own : sheet->results[i]);
        dpz_result_free(own);
    }
}

static void write_instructions(Sheet *sheet, Text *text) {
    Voice voice = sheet->options->voice;
    Text first = {0};
    bool any_leading_zero = false, all_leading_zeros = true, any_box = false,
         only_signs = sheet->count > 0;
    sheet->shares_rules = sheet->count > 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Text rules = {0};
        write_rules_in_words(sheet->puzzles[i], voice, i ? &rules : &first);
        sheet->shares_rules &= !i || !strcmp(text_string(&first), text_string(&rules));
        const Puzzle *puzzle = sheet->puzzles[i];
        any_leading_zero |= puzzle->rules.lone_zero || puzzle->rules.leading_zeros ||
                            has_lone_digit_before_point(puzzle);
        all_leading_zeros &= puzzle->rules.leading_zeros;
        any_box |= puzzle->box_width > 0;
        only_signs &= puzzle->gap_count && !puzzle->symbol_count &&
                      !count_cells_of(puzzle, CELL_BLANK) && !puzzle->box_width;
        free_text(sheet, &rules);
    }
    write_sentence(text, voice,
                   PHRASE(only_signs ? MSG_SHEET_TASK_WITH_SIGNS
                          : any_box  ? MSG_SHEET_TASK_WITH_BOXES
                                     : MSG_SHEET_TASK));
    if (!(all_leading_zeros || only_signs) || !sheet->count)
        write_sentence(text, voice,
                       PHRASE(any_leading_zero && !sheet->shares_rules
                                  ? MSG_SHEET_FEW_LEADING_ZEROS
                                  : MSG_SHEET_NO_LEADING_ZERO));
    if (sheet->shares_rules && first.bytes.count)
        write_sentence(text, voice, as_text(text_string(&first)));
    free_text(sheet, &first);
}

static void add_part(Sheet *sheet, bool is_key, bool starts_page) {
    Text title = {0}, instructions = {0};
    Value name = as_text(sheet->document.title);
    sheet->is_key = is_key;
    write_value(&title, sheet->options->voice, is_key ? PHRASE(MSG_SHEET_KEY, name) : name);
    if (!is_key)
        write_instructions(sheet, &instructions);
    sheet->format->heading(
        &sheet->document,
        &(Heading){text_string(&title), text_string(&instructions), is_key, starts_page});
    free_text(sheet, &title);
    free_text(sheet, &instructions);
    if (is_key && sheet->options->worked)
        add_worked_key(sheet);
    else
        add_rows(sheet);
}

char *dpz_sheet(const dpz_puzzle *const *puzzles, const dpz_result *const *results, size_t count,
                const dpz_options *options) {
    static const Format *const formats[] = {
        [FORMAT_HTML] = &html_format, [FORMAT_LATEX] = &latex_format, [FORMAT_SVG] = &svg_format};
    options = options_or_defaults(options);
    bool has_title = options->title.bytes.count;
    const char *title =
        has_title ? text_string(&options->title) : words_for(options->voice, MSG_SHEET_TITLE);
    Sheet sheet = {
        options, formats[options->format],
        puzzles, results,
        count,   .document = {options->voice, title, has_title, .has_one_puzzle = count == 1}};
    /* A picture has no next page to keep the answers on. */
    int parts = options->parts                                      ? options->parts
                : options->format == FORMAT_SVG && !options->worked ? PARTS_PUZZLES
                                                                    : PARTS_BOTH;
    if (parts != PARTS_KEY)
        add_part(&sheet, false, false);
    if (parts != PARTS_PUZZLES)
        add_part(&sheet, true, parts == PARTS_BOTH);
    Text file = {.failed = sheet.document.body.failed};
    sheet.format->finish(&sheet.document, &file);
    free(sheet.document.body.bytes.items);
    return text_finish(&file);
}
