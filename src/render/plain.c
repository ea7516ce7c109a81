/* A grid as plain text, which reads back as the same puzzle. */
#include "render/grid.h"

#include <string.h>

enum { MOST_COLUMNS = 5 * MOST_DIGITS }; /* of a puzzle in columns */

typedef enum { LAYER_GLYPHS, LAYER_MARKS, LAYER_RULE } Layer;

typedef struct {
    const Picture *picture;
    const Grid *grid;
    bool color;
    int pitch;       /* terminal columns for a cell */
    int spaces_owed; /* written only when something follows, so that no line ends in spaces */
    Text *text;
    bool point_columns[MOST_COLUMNS];
    bool star_is_times; /* for the tile being typed */
} Typist;

static void type(Typist *typist, const char *glyph, int times) {
    text_repeat(typist->text, " ", typist->spaces_owed);
    typist->spaces_owed = 0;
    text_repeat(typist->text, glyph, times);
}

static int glyph_width(const Typist *typist, Tile tile, const char *glyph) {
    const Puzzle *puzzle = typist->picture->puzzle;
    return tile.cell == NONE ? larger(1, (int)strlen(glyph))
           : glyph[1]        ? puzzle->symbols[puzzle->cells[tile.cell].symbol].width
                             : 1;
}

static bool has_point(const Typist *typist, Tile tile) {
    return tile.cell != NONE && typist->picture->puzzle->cells[tile.cell].has_point;
}

static void type_tile(Typist *typist, Tile tile, int before, int after, Layer layer) {
    const Picture *picture = typist->picture;
    char room[2];
    const char *glyph = tile.cell != NONE
                            ? cell_text(picture->puzzle, picture->fill, tile.cell, room)
                        : tile.sign == SIGN_BRACKET ? ")"
                        : tile.sign == SIGN_ZERO    ? "0"
                                                    : sign_of(tile.sign)->plain;
    if (typist->star_is_times && *glyph == '*')
        glyph = "?";
    int width = glyph_width(typist, tile, glyph);
    before += larger(0, typist->pitch - width);
    if (layer == LAYER_RULE && tile.ruled) {
        type(typist, "-", before + width + after);
        return;
    }
    typist->spaces_owed += before;
    if (layer == LAYER_GLYPHS && *glyph) {
        bool colored = typist->color && is_filled(picture, tile.cell);
        type(typist, "\x1B[1;32m", colored);
        type(typist, glyph, 1);
        type(typist, "\x1B[0m", colored);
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

/* On a line with the letter □, a star between two cells would be read back as a sign. */
static bool is_star_times(const Typist *typist, int row, int column) {
    const Grid *grid = typist->grid;
    const Puzzle *puzzle = typist->picture->puzzle;
    if (grid->in_columns || !column || column + 1 == grid->width ||
        grid_at(grid, row, column - 1)->cell == NONE ||
        grid_at(grid, row, column + 1)->cell == NONE)
        return false;
    for (int i = 0; i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].code == L'□')
            return true;
    return false;
}

/* In columns, all rows leave the same room beside a sign or a decimal point, so that they stay in
 * line. A product's points are not in line, so there each row has just the room for its own. */
static void type_row(Typist *typist, int row, Layer layer) {
    const Grid *grid = typist->grid;
    const Puzzle *puzzle = typist->picture->puzzle;
    bool points_in_line = grid->in_columns && puzzle->equations->form != FORM_PRODUCT;
    bool lacks_point = grid->in_columns && !points_in_line && puzzle->has_decimals &&
                       !has_point_in(typist, row, 1, 0, grid->width);
    if (row || layer != LAYER_GLYPHS)
        text_add_char(typist->text, '\n');
    typist->spaces_owed = 0;
    for (int column = 0; column < grid->width; column++) {
        Tile tile = *grid_at(grid, row, column);
        int before = sign_of(tile.sign)->space_before, after = sign_of(tile.sign)->space_after;
        if (grid->in_columns) {
            before = grid_at(grid, 0, column)->sign == 'r';
            after = before + (column == 0 && puzzle->equations->form != FORM_QUOTIENT) +
                    (column == 0 && lacks_point);
        }
        after += points_in_line ? typist->point_columns[column] : has_point(typist, tile);
        typist->star_is_times = is_star_times(typist, row, column);
        type_tile(typist, tile, before, after, layer);
    }
}

/* It is set off as a remark, so that the text still reads back. */
static void type_row_name(Typist *typist, int row) {
    const Grid *grid = typist->grid;
    const Puzzle *puzzle = typist->picture->puzzle;
    bool has_cell = false;
    for (int column = 0; column < grid->width; column++)
        has_cell |= grid_at(grid, row, column)->cell != NONE;
    if (!has_cell)
        return;
    type(typist, "   <- ", 1);
    write_row_name(puzzle, grid, row, puzzle->voice, typist->text);
}

void draw_text(const Picture *picture, const Grid *grid, bool color, Text *text) {
    Typist typist = {picture, grid, color, .text = text};
    for (int column = 0; grid->in_columns && column < grid->width; column++)
        typist.point_columns[column] = has_point_in(&typist, 0, grid->height, column, 1);
    for (int cell = 0; grid->in_columns && cell < picture->puzzle->cell_count; cell++) {
        char room[2];
        if (glyph_width(&typist, (Tile){.cell = cell},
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
        if (picture->has_names && grid->in_columns)
            type_row_name(&typist, row);
        if (marked)
            type_row(&typist, row, LAYER_MARKS);
        if (ruled)
            type_row(&typist, row, LAYER_RULE);
    }
}
