/* dpz_sheet: sizes the cards, and deals them into rows. */
#include "draw/sheet/sheet.h"

#include "tasks/tasks.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The side of a cell. A child needs room to write. */
#define WRITING_CELL 8.5
#define READING_CELL 5.2
#define BODY_FONT 3.9      /* 11 points */
#define MOST_SHRINKING 0.6 /* to fit the columns that were asked for */

/* A sketch this tall fits on a Letter page below the sheet's heading and a section's. */
enum { TALLEST_SKETCH = 175 };
enum { MOST_TABLE = 12, MOST_FACT = 20, MOST_MENTAL_SUM = 100 };
/* Of Letter paper, which is the shorter, and of what stands on it. */
enum {
    PAGE_HEIGHT = 248,
    A4_HEIGHT = 265,
    HEADING_HEIGHT = 28,
    SECTION_HEIGHT = 9,
    NUMBER_HEIGHT = 6
};
enum { USUAL_ACROSS = 4, ACROSS_IN_KEY = 6, LEAST_BESIDE = 70 };

typedef struct {
    const dpz_options *options;
    const Format *format;
    const dpz_puzzle *const *puzzles;
    const dpz_result *const *results;
    size_t count;
    Document document;
    bool is_key;       /* the part in hand */
    Text shared_rules; /* which stand once, at the top */
    double scale;      /* of the cells, to save a page */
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
    Locale locale = sheet->options->locale;
    if (sheet->is_key) {
        const dpz_result *result = sheet->results[index];
        if (result->reply) {
            write_question_in_words(picture->puzzle, locale, caption);
            write_sentence(caption, locale, as_text(result->reply));
        }
        bool shows_one_way = result->verdict == DPZ_MANY && result->reply;
        if (result->verdict != DPZ_UNIQUE && (picture->fill || !shows_one_way))
            write_sentence(caption, locale,
                           PHRASE(shows_one_way ? MSG_SHEET_ONE_WAY : remarks[result->verdict]));
        text_add(caption, caption->bytes.count ? " " : "");
        write_letters(picture, caption);
    } else {
        write_rules_in_words(picture->puzzle, locale, NULL, text_string(&sheet->shared_rules),
                             caption);
    }
}

static double sketch_width(const Card *card) {
    return card->sketch.width * card->cell / CELL;
}

static int value_in(const Puzzle *puzzle, const char *solution, Number number) {
    int value = 0;
    for (int cell = number.first; cell <= cell_at(number, 0) && value <= MOST_MENTAL_SUM; cell++)
        value =
            value * puzzle->rules.radix + digit_of_character((uint8_t)solution[cell], MOST_RADIX);
    return value;
}

/* What a pupil does in the head: the times tables, a sum within 20, or one digit within 100. */
static bool is_number_fact(const Puzzle *puzzle, const char *solution) {
    const Equation *equation = only_calculation(puzzle);
    if (!solution || !equation || puzzle->board || equation->working || puzzle->has_decimals ||
        puzzle->in_columns)
        return false;
    if (equation->a.length)
        return larger(value_in(puzzle, solution, equation->a),
                      value_in(puzzle, solution, equation->b)) <= MOST_TABLE;
    int most = 0;
    for (int i = 0; i < equation->number_count; i++)
        most = larger(most, value_in(puzzle, solution, equation->numbers[i]));
    bool adds_a_digit = equation->number_count == 3 &&
                        (equation->numbers[0].length == 1 || equation->numbers[1].length == 1);
    return most <= (adds_a_digit ? MOST_MENTAL_SUM : MOST_FACT);
}

/* A working needs its columns. */
static Arrangement arrangement_of(const Sheet *sheet, size_t index) {
    const dpz_options *options = sheet->options;
    const Puzzle *puzzle = sheet->puzzles[index];
    const Equation *calculation = only_calculation(puzzle);
    bool is_on_line =
        options->layout == LAYOUT_AUTO
            ? is_number_fact(puzzle, dpz_result_solution(sheet->results[index], 0))
            : options->layout == LAYOUT_LINE && !(calculation && calculation->working);
    bool has_zeros = options->zeros ? options->zeros == WANTED
                                    : puzzle->curriculum == ENGLAND || puzzle->curriculum == US;
    return is_on_line ? ON_A_LINE : has_zeros ? IN_COLUMNS_WITH_ZEROS : IN_COLUMNS;
}

/* The card is as wide as it needs, with cells of the usual size if the page allows. */
static Card make_card(Sheet *sheet, size_t index) {
    const dpz_options *options = sheet->options;
    Picture picture = {sheet->puzzles[index],
                       sheet->is_key ? dpz_result_solution(sheet->results[index], 0) : NULL,
                       .has_names = sheet->is_key && options->worked};
    Card card = {index + 1, picture.puzzle,
                 .cell = sheet->is_key ? READING_CELL : WRITING_CELL * sheet->scale};
    double room = CELL * (PAGE_WIDTH - GUTTER);
    /* A very long line is set smaller, so that it fills the page and does not become a strip. */
    while (!picture.puzzle->board &&
           picture.puzzle->cell_count * card.cell * card.cell > PAGE_WIDTH * TALLEST_SKETCH)
        card.cell *= MOST_SHRINKING;
    sketch_draw(&card.sketch, &picture, arrangement_of(sheet, index), (int)(room / card.cell),
                options->locale);
    if (!sheet->is_key) {
        sketch_add_cards(&card.sketch, picture.puzzle);
        sketch_add_tiles(&card.sketch, picture.puzzle);
    }
    if (!sheet->is_key && !picture.puzzle->question)
        sketch_add_letter_outlines(&card.sketch, picture.puzzle);
    if (!sheet->is_key && picture.puzzle->question)
        sketch_add_question(&card.sketch, picture.puzzle, options->locale);
    card.cell = lesser(card.cell, room / larger(card.sketch.width, 1));
    card.cell = lesser(card.cell, (double)CELL * TALLEST_SKETCH / larger(card.sketch.height, 1));
    card.width = sketch_width(&card) + GUTTER;
    write_caption(sheet, index, &picture, &card.caption);
    sheet->document.body.failed |= card.sketch.texts.failed || card.caption.failed;
    return card;
}

static void free_card(Card *card) {
    sketch_free(&card->sketch);
    free(card->caption.bytes.items);
}

/* With a cell to spare, since two puzzles would read as one with only a gutter between them. */
static double spaced_width(const Card *card) {
    return sketch_width(card) + card->cell;
}

/* How many such cards fit side by side. */
static int most_across(const Sheet *sheet, const Card *card) {
    int asked = (int)sheet->options->columns;
    double width = spaced_width(card) * (asked ? MOST_SHRINKING : 1);
    return smaller(asked           ? asked
                   : sheet->is_key ? ACROSS_IN_KEY
                                   : USUAL_ACROSS,
                   larger(1, (int)(PAGE_WIDTH / (width + GUTTER))));
}

/* Rows line up if they have the count that three cards in four allow. */
static int usual_across(Sheet *sheet) {
    size_t fitting[MOST_ACROSS + 1] = {0}, fit = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Card card = make_card(sheet, i);
        fitting[most_across(sheet, &card)]++;
        free_card(&card);
    }
    int across = MOST_ACROSS;
    while (across > 1 && 4 * (fit += fitting[across]) < 3 * sheet->count)
        across--;
    return across;
}

static double height_of_words(const char *words, double font, double width) {
    return *words ? font * SMALL_LINE / SMALL_FONT *
                        (1 + (int)(font * ems_of(words, strlen(words)) / width))
                  : 0;
}

/* The rows of one part, as they are written or only measured. */
typedef struct {
    bool is_written;
    Card cards[MOST_ACROSS];
    int count, across, pages;
    double height; /* that is taken on the last page */
} Rows;

static void flush_row(Sheet *sheet, Rows *rows) {
    double height = 0;
    for (Card *card = rows->cards; card < rows->cards + rows->count; card++) {
        card->width = (double)PAGE_WIDTH / rows->across;
        card->cell *= lesser(1, (card->width - GUTTER) /
                                    (rows->across > 1 ? spaced_width(card) : sketch_width(card)));
        height = greater(height, NUMBER_HEIGHT + card->sketch.height * card->cell / CELL +
                                     height_of_words(text_string(&card->caption), SMALL_FONT,
                                                     card->width - GUTTER));
    }
    height += rows->count && rows->cards->puzzle->heading ? SECTION_HEIGHT : 0;
    bool overflows =
        rows->height + height > (sheet->document.paper == PAPER_A4 ? A4_HEIGHT : PAGE_HEIGHT);
    rows->pages += rows->count && overflows;
    rows->height = !rows->count ? rows->height : (overflows ? 0 : rows->height) + height + GUTTER;
    if (rows->count && rows->is_written && !sheet->document.body.failed)
        sheet->format->row(&sheet->document, rows->cards, rows->count);
    while (rows->count)
        free_card(&rows->cards[--rows->count]);
}

static void add_section(Sheet *sheet, size_t index) {
    if (sheet->puzzles[index]->heading)
        sheet->format->section(&sheet->document, sheet->puzzles[index]->heading);
}

/* Returns about how many pages they take, below a heading of this height. */
static int add_rows(Sheet *sheet, double heading_height, bool is_written) {
    int usual = sheet->options->columns ? MOST_ACROSS : usual_across(sheet);
    Rows rows = {is_written, .pages = 1, .height = heading_height};
    for (size_t i = 0; i < sheet->count; i++) {
        Card card = make_card(sheet, i);
        int across = smaller(usual, most_across(sheet, &card));
        rows.across = rows.count == across ? across : rows.across; /* to line up with the next */
        if (rows.count >= smaller(across, rows.across) || card.puzzle->heading)
            flush_row(sheet, &rows);
        if (is_written)
            add_section(sheet, i);
        rows.across = rows.count ? smaller(across, rows.across) : across;
        rows.cards[rows.count++] = card;
    }
    flush_row(sheet, &rows);
    return rows.pages;
}

/* The cells of a short sheet shrink a little, if that saves a page. */
static void choose_scale(Sheet *sheet, double heading_height) {
    enum { MOST_PAGES_TRIED = 3, MOST_PUZZLES_TRIED = 200 };
    static const double scales[] = {1, 0.92, 0.84, 0.77};
    int fewest = MOST_PAGES_TRIED + 1;
    double best = 1;
    for (int i = 0; i < COUNT_OF(scales) && fewest > 1 && sheet->count <= MOST_PUZZLES_TRIED; i++) {
        sheet->scale = scales[i];
        int pages = add_rows(sheet, heading_height, false);
        best = pages < fewest ? scales[i] : best;
        fewest = smaller(fewest, pages);
    }
    sheet->scale = best;
}

/* As many as it takes to reach the foot of the sketch. */
static int count_steps_beside(const Worked *worked) {
    const Card *card = &worked->card;
    double room = PAGE_WIDTH - card->width - STEP_INDENT;
    double height = card->sketch.height * card->cell / CELL + SMALL_LINE;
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
        SheetParagraph fresh = {.number = step->depth ? 0 : ++number};
        bool starts_paragraph = !i || step->depth < 2;
        if (starts_paragraph && !LIST_PUSH(&worked->steps, fresh)) {
            body->failed = true;
            return;
        }
        Text *text = &worked->steps.items[worked->steps.count - 1].text;
        write_sentence(text, sheet->options->locale, as_text(step->text));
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

static void find_shared_rules(Sheet *sheet) {
    for (size_t i = 0; i < sheet->count && (!i || sheet->shared_rules.bytes.count); i++) {
        Text fewer = {0};
        write_rules_in_words(sheet->puzzles[i], sheet->options->locale,
                             i ? text_string(&sheet->shared_rules) : NULL, NULL, &fewer);
        free_text(sheet, &sheet->shared_rules);
        sheet->shared_rules = fewer;
    }
    /* The rule for decimals is true of any puzzle, so one that needs it is enough. */
    const char *zero_point = words_for(sheet->options->locale, MSG_RULE_DECIMALS);
    for (size_t i = 0; i < sheet->count; i++)
        if (has_lone_digit_before_point(sheet->puzzles[i]) &&
            !strstr(text_string(&sheet->shared_rules), zero_point))
            write_sentence(&sheet->shared_rules, sheet->options->locale, as_text(zero_point));
}

/* What the puzzles of a sheet have, between them. */
typedef struct {
    bool blanks, letters, boxes, gaps;
    bool hidden_first_digits; /* that may not be 0 */
    bool zero_exceptions;
} Contents;

static Contents contents_of(const Sheet *sheet) {
    Contents found = {.blanks = !sheet->count};
    for (size_t i = 0; i < sheet->count; i++) {
        const Puzzle *puzzle = sheet->puzzles[i];
        found.blanks |= count_cells_of(puzzle, CELL_BLANK) + count_cells_of(puzzle, CELL_CLASS) > 0;
        found.letters |= count_letters(puzzle) > 0;
        found.boxes |= puzzle->box_width > 0;
        found.gaps |= puzzle->gap_count > 0;
        found.zero_exceptions |= puzzle->rules.lone_zero || puzzle->rules.leading_zeros ||
                                 has_lone_digit_before_point(puzzle);
        for (const Number *number = puzzle->numbers;
             number < puzzle->numbers + puzzle->number_count; number++)
            found.hidden_first_digits |= !puzzle->rules.leading_zeros && !is_box(puzzle, *number) &&
                                         !shows_digit(puzzle->cells[number->first]);
    }
    return found;
}

static void write_instructions(const Sheet *sheet, Text *text) {
    Locale locale = sheet->options->locale;
    Contents has = contents_of(sheet);
    const char *own = text_string(&sheet->options->instructions);
    /* The rules follow, so the teacher's own words must end as a sentence. */
    if (*own)
        text_format(text, isalnum((unsigned char)own[strlen(own) - 1]) ? "%s." : "%s", own);
    else
        write_sentence(text, locale,
                       PHRASE(has.boxes     ? MSG_SHEET_TASK_WITH_BOXES
                              : has.blanks  ? MSG_SHEET_TASK
                              : has.letters ? MSG_SHEET_TASK_WITH_LETTERS
                                            : MSG_SHEET_TASK_WITH_SIGNS));
    if (has.hidden_first_digits)
        write_sentence(
            text, locale,
            PHRASE(has.zero_exceptions ? MSG_SHEET_FEW_LEADING_ZEROS : MSG_SHEET_NO_LEADING_ZERO));
    if (sheet->shared_rules.bytes.count)
        write_sentence(text, locale, as_text(text_string(&sheet->shared_rules)));
}

static Message usual_title(const Sheet *sheet) {
    Contents has = contents_of(sheet);
    return has.blanks || has.letters ? MSG_SHEET_TITLE
           : has.boxes               ? MSG_SHEET_TITLE_OF_NUMBERS
           : has.gaps                ? MSG_SHEET_TITLE_OF_SIGNS
                                     : MSG_SHEET_TITLE;
}

/* `number` is that of the sheet among several, or 0. */
static void add_part(Sheet *sheet, bool is_key, int number) {
    Text title = {0}, instructions = {0};
    Value numbered = PHRASE(MSG_SHEET_NUMBERED, as_text(sheet->document.title), as_number(number));
    Value name = number ? numbered : as_text(sheet->document.title);
    bool starts_page = sheet->document.body.bytes.count;
    sheet->is_key = is_key;
    write_value(&title, sheet->options->locale, is_key ? PHRASE(MSG_SHEET_KEY, name) : name);
    if (!is_key)
        write_instructions(sheet, &instructions);
    sheet->format->heading(&sheet->document,
                           &(Heading){text_string(&title), text_string(&instructions), is_key,
                                      starts_page,
                                      .has_name = !is_key && !sheet->options->has_no_name});
    if (!is_key && sheet->options->format != FORMAT_SVG)
        choose_scale(sheet, HEADING_HEIGHT +
                                height_of_words(text_string(&instructions), BODY_FONT, PAGE_WIDTH));
    free_text(sheet, &title);
    free_text(sheet, &instructions);
    if (is_key && sheet->options->worked)
        add_worked_key(sheet);
    else
        add_rows(sheet, 0, true);
}

/* Adds the puzzles or the key of each sheet in turn. */
static void add_parts(Sheet *all, bool is_key) {
    int number = 0;
    for (size_t first = 0, end = 0; first < all->count || !number; first = end) {
        for (end = first + (first < all->count);
             end < all->count && !all->puzzles[end]->opens_sheet;)
            end++;
        Sheet sheet = *all;
        sheet.puzzles = first ? all->puzzles + first : all->puzzles;
        sheet.results = first ? all->results + first : all->results;
        sheet.count = end - first;
        find_shared_rules(&sheet);
        number++;
        add_part(&sheet, is_key, sheet.count < all->count ? number : 0);
        free_text(&sheet, &sheet.shared_rules);
        all->document = sheet.document;
    }
}

static int paper_for(const Sheet *sheet) {
    int curriculum = sheet->count ? sheet->puzzles[0]->curriculum : NO_CURRICULUM;
    return sheet->options->paper || !curriculum ? sheet->options->paper
           : curriculum == US                   ? PAPER_LETTER
                                                : PAPER_A4;
}

char *dpz_sheet(const dpz_puzzle *const *puzzles, const dpz_result *const *results, size_t count,
                const dpz_options *options) {
    static const Format *const formats[] = {
        [FORMAT_HTML] = &html_format, [FORMAT_LATEX] = &latex_format, [FORMAT_SVG] = &svg_format};
    options = options_or_defaults(options);
    bool has_title = options->title.bytes.count;
    Sheet sheet = {options, formats[options->format], puzzles, results, count, .scale = 1};
    sheet.document = (Document){options->locale,
                                has_title ? text_string(&options->title)
                                          : words_for(options->locale, usual_title(&sheet)),
                                has_title || options->instructions.bytes.count,
                                .has_one_puzzle = count == 1, .paper = paper_for(&sheet)};
    /* A picture has no next page to keep the answers on. */
    int parts = options->parts                                      ? options->parts
                : options->format == FORMAT_SVG && !options->worked ? PARTS_PUZZLES
                                                                    : PARTS_BOTH;
    if (parts != PARTS_KEY)
        add_parts(&sheet, false);
    if (parts != PARTS_PUZZLES)
        add_parts(&sheet, true);
    Text file = {.failed = sheet.document.body.failed};
    sheet.format->finish(&sheet.document, &file);
    free(sheet.document.body.bytes.items);
    return text_finish(&file);
}
