#include "render/sheet.h"
#include "api/options.h"

#include <stdlib.h>

#define WRITING_CELL 8.5 /* millimetres: room for a child's handwriting */
#define READING_CELL 5.5
#define GUTTER 4.0
enum { MOST_ACROSS = 4 };

typedef struct {
    const Format *format;
    const dpz_puzzle *const *puzzles;
    const dpz_result *const *results;
    size_t count;
    bool with_steps;
    Text text;
} Sheet;

/* Columns shrink to fit the page. A line is wrapped instead. */
static double cell_size(const Grid *grid, double wanted) {
    double across = (PAGE_WIDTH - GUTTER) / grid->width,
           down = (double)PAGE_HEIGHT / (grid->height + 2);
    if (!grid->in_columns)
        down = across = grid->width > 400 ? 3 : wanted;
    return wanted < across && wanted < down ? wanted : across < down ? across : down;
}

static int cards_across(const Grid *grid, double cell) {
    return larger(1, smaller(MOST_ACROSS, (int)(PAGE_WIDTH / (grid->width * cell + GUTTER))));
}

/* Cards line up when they are equally wide, so all but the very wide ones take the widest's size.
 */
static int usual_across(Sheet *sheet, double cell) {
    int across = MOST_ACROSS;
    for (size_t i = 0; i < sheet->count; i++) {
        Grid grid;
        sheet->text.failed |= !grid_lay_out(sheet->puzzles[i], true, &grid);
        across =
            cards_across(&grid, cell) > 1 ? smaller(across, cards_across(&grid, cell)) : across;
        free(grid.tiles);
    }
    return across;
}

static void write_answer_caption(const Picture *picture, const dpz_result *result, Text *caption) {
    static const char *const remarks[] = {[DPZ_UNKNOWN] =
                                              "Not proven to have exactly one solution. ",
                                          [DPZ_NONE] = "This puzzle has no solution. ",
                                          [DPZ_UNIQUE] = "",
                                          [DPZ_MANY] = "This puzzle has more than one solution. "};
    text_add(caption, remarks[dpz_result_verdict(result)]);
    write_letters(picture, caption);
}

static void add_card(Sheet *sheet, size_t index, bool is_key, int across) {
    Grid grid;
    Text caption = {0};
    Picture picture = {sheet->puzzles[index],
                       is_key ? dpz_result_solution(sheet->results[index], 0) : NULL, NULL};
    if (is_key)
        write_answer_caption(&picture, sheet->results[index], &caption);
    else
        write_rules_in_words(picture.puzzle, &caption);
    if (grid_lay_out(picture.puzzle, true, &grid)) {
        double cell = cell_size(&grid, is_key ? READING_CELL : WRITING_CELL);
        double width = (double)PAGE_WIDTH / smaller(across, cards_across(&grid, cell));
        sheet->format->card(&sheet->text,
                            &(Card){index + 1, picture, &grid, cell, width, text_string(&caption)});
    }
    sheet->text.failed |= caption.failed || !grid.tiles;
    free(caption.bytes.items);
    free(grid.tiles);
}

static void add_steps(Sheet *sheet, size_t index) {
    const dpz_step *step = NULL;
    int number = 0;
    for (size_t i = 0; (step = dpz_result_step(sheet->results[index], i)); i++)
        sheet->format->step(&sheet->text, sheet->puzzles[index], step, step->depth ? 0 : ++number);
    text_add(&sheet->text, sheet->format->after_steps);
}

static void add_part(Sheet *sheet, const char *title, bool is_key) {
    bool any_lone_zero = false;
    for (size_t i = 0; i < sheet->count; i++)
        any_lone_zero |= sheet->puzzles[i]->lone_zero;
    sheet->format->heading(&sheet->text, title,
                           any_lone_zero
                               ? "Write one digit in each box so that the calculation is right. No "
                                 "number starts with 0, unless its puzzle says so."
                               : "Write one digit in each box so that the calculation is right. No "
                                 "number starts with 0.",
                           is_key);
    bool with_steps = is_key && sheet->with_steps;
    int across = with_steps ? 1 : usual_across(sheet, is_key ? READING_CELL : WRITING_CELL);
    for (size_t i = 0; i < sheet->count; i++) {
        add_card(sheet, i, is_key, across);
        if (with_steps)
            add_steps(sheet, i);
    }
}

char *dpz_sheet(const dpz_puzzle *const *puzzles, const dpz_result *const *results, size_t count,
                const dpz_options *options) {
    options = options_or_defaults(options);
    Sheet sheet = {options->latex ? &latex_format : &html_format, puzzles, results, count,
                   .with_steps = options->worked};
    const char *title =
        options->title.bytes.count ? text_string(&options->title) : "Missing digits";
    sheet.format->open(&sheet.text, title);
    add_part(&sheet, title, false);
    add_part(&sheet, title, true);
    text_add(&sheet.text, sheet.format->close);
    return text_finish(&sheet.text);
}
