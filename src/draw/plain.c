/* A puzzle as plain text, which reads back as the same puzzle. */
#include "draw/grid.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 5 * MOST_DIGITS }; /* of a puzzle in columns */

typedef enum { LAYER_GLYPHS, LAYER_MARKS, LAYER_RULE } TextLayer;

typedef struct {
    const Picture *picture;
    const Grid *grid;
    bool color;
    int pitch;       /* terminal columns for a cell */
    int spaces_owed; /* written only when something follows, so that no line ends in spaces */
    Text *text;
    bool point_columns[MOST_COLUMNS];
} Typist;

void write_cell(const Picture *picture, int cell, const char *glyph, bool color, Text *text) {
    bool colored = color && is_filled(picture, cell);
    text_add(text, colored ? "\x1B[1;32m" : "");
    text_add(text, glyph);
    text_add(text, colored ? "\x1B[0m" : "");
}

static int cell_width(const Puzzle *puzzle, int cell, const char *glyph) {
    if ((unsigned char)*glyph < 0x80)
        return (int)strlen(glyph);
    return glyph[1] ? puzzle->symbols[puzzle->cells[cell].symbol].width : 1;
}

typedef struct {
    const Picture *picture;
    bool color;
    Text marks;
    int unseen; /* the bytes of the text so far that take no column of the line */
} Liner;

static void write_number(void *context, Number number, Text *text) {
    Liner *liner = context;
    const Picture *picture = liner->picture;
    for (int cell = number.first; cell < number.first + number.length; cell++) {
        char room[CELL_ROOM];
        const char *glyph = cell_text(picture->puzzle, picture->fill, cell, room);
        int start = text->bytes.count, width = cell_width(picture->puzzle, cell, glyph);
        if (is_marked(picture, cell)) {
            text_repeat(&liner->marks, " ", start - liner->unseen - liner->marks.bytes.count);
            text_repeat(&liner->marks, "^", width);
        }
        write_cell(picture, cell, glyph, liner->color, text);
        liner->unseen += text->bytes.count - start - width;
        text_repeat(text, ".", picture->puzzle->cells[cell].has_point);
    }
}

void draw_line(const Picture *picture, bool color, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    Liner liner = {picture, color, .unseen = text->bytes.count};
    int count =
        picture->has_question ? with_question(puzzle).equation_count : puzzle->equation_count;
    print_equations(puzzle->equations, count,
                    (Printer){text, .asks = picture->has_question, .write_number = write_number,
                              .context = &liner, .fill = picture->fill});
    if (liner.marks.bytes.count)
        text_format(text, "\n%s", text_string(&liner.marks));
    text->failed |= liner.marks.failed;
    free(liner.marks.bytes.items);
}

static void type(Typist *typist, const char *glyph, int times) {
    text_repeat(typist->text, " ", typist->spaces_owed);
    typist->spaces_owed = 0;
    text_repeat(typist->text, glyph, times);
}

static bool has_point(const Typist *typist, Tile tile) {
    return tile.cell != NONE && typist->picture->puzzle->cells[tile.cell].has_point;
}

static void type_tile(Typist *typist, Tile tile, int before, int after, TextLayer layer) {
    const Picture *picture = typist->picture;
    char room[CELL_ROOM];
    const char *glyph = tile.cell == NONE
                            ? signs[tile.sign].plain
                            : cell_text(picture->puzzle, picture->fill, tile.cell, room);
    int width = tile.cell == NONE ? 1 : cell_width(picture->puzzle, tile.cell, glyph);
    before += larger(0, typist->pitch - width);
    if (layer == LAYER_RULE && tile.ruled) {
        type(typist, "-", before + width + after);
        return;
    }
    typist->spaces_owed += before;
    if (layer == LAYER_GLYPHS && *glyph) {
        type(typist, "", 0);
        write_cell(picture, tile.cell, glyph, typist->color, typist->text);
    } else if (layer == LAYER_MARKS && is_marked(picture, tile.cell)) {
        type(typist, "^", width);
    } else {
        typist->spaces_owed += width;
    }
    if (layer == LAYER_GLYPHS && has_point(typist, tile)) {
        type(typist, ".", 1);
        after--;
    }
    typist->spaces_owed += after;
}

static bool has_point_in(const Typist *typist, int first_row, int rows, int first_column,
                         int columns) {
    bool found = false;
    for (int i = 0; typist->picture->puzzle->has_decimals && i < rows * columns; i++)
        found |= has_point(
            typist, *grid_at(typist->grid, first_row + i / columns, first_column + i % columns));
    return found;
}

/* In columns, all rows leave the same room beside a sign or a decimal point, so that they stay in
 * line. A product's points are not in line, so there each row has just the room for its own. */
static void type_row(Typist *typist, int row, TextLayer layer) {
    const Grid *grid = typist->grid;
    const Puzzle *puzzle = typist->picture->puzzle;
    bool points_in_line = puzzle->equations->form != FORM_PRODUCT;
    bool lacks_point =
        !points_in_line && puzzle->has_decimals && !has_point_in(typist, row, 1, 0, grid->width);
    if (row || layer != LAYER_GLYPHS)
        text_add_char(typist->text, '\n');
    typist->spaces_owed = 0;
    for (int column = 0; column < grid->width; column++) {
        Tile tile = *grid_at(grid, row, column);
        int before = grid_at(grid, 0, column)->sign == SIGN_REMAINDER;
        int after = before + (column == 0 && puzzle->equations->form != FORM_QUOTIENT) +
                    (column == 0 && lacks_point);
        after += points_in_line ? typist->point_columns[column] : has_point(typist, tile);
        type_tile(typist, tile, before, after, layer);
    }
}

/* A row's name is set off as a remark, so that the text still reads back. */
static void type_row_name(Typist *typist, int row) {
    const Grid *grid = typist->grid;
    const Puzzle *puzzle = typist->picture->puzzle;
    bool has_cell = false;
    for (int column = 0; column < grid->width; column++)
        has_cell |= grid_at(grid, row, column)->cell != NONE;
    if (!has_cell)
        return;
    type(typist, "   <- ", 1);
    write_row_name(puzzle, grid, row, puzzle->locale, typist->text);
}

void draw_columns(const Picture *picture, const Grid *grid, bool color, Text *text) {
    Typist typist = {picture, grid, color, .text = text};
    for (int column = 0; column < grid->width; column++)
        typist.point_columns[column] = has_point_in(&typist, 0, grid->height, column, 1);
    for (int cell = 0; cell < picture->puzzle->cell_count; cell++) {
        char room[CELL_ROOM];
        if (cell_width(picture->puzzle, cell,
                       cell_text(picture->puzzle, picture->fill, cell, room)) > 1)
            typist.pitch = 3; /* wide letters line up with digits only when all cells are spaced */
    }
    for (int row = 0; row < grid->height; row++) {
        bool marked = false, ruled = false;
        for (int column = 0; column < grid->width; column++) {
            marked |= is_marked(picture, grid_at(grid, row, column)->cell);
            ruled |= grid_at(grid, row, column)->ruled;
        }
        type_row(&typist, row, LAYER_GLYPHS);
        if (picture->has_names)
            type_row_name(&typist, row);
        if (marked)
            type_row(&typist, row, LAYER_MARKS);
        if (ruled)
            type_row(&typist, row, LAYER_RULE);
    }
    if (picture->has_question) {
        Printer printer = plain_printer(&(Filling){picture->puzzle, NULL}, text);
        printer.asks = true;
        text_add_char(text, '\n');
        print_equations(picture->puzzle->question, 1, printer);
    }
}
