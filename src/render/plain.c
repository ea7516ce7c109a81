/* A grid as plain text, which reads back as the same puzzle. */
#include "render/grid.h"

#include <string.h>

typedef enum { LAYER_GLYPHS, LAYER_MARKS, LAYER_RULE } Layer;

typedef struct {
    const Picture *picture;
    const Grid *grid;
    bool color;
    int pitch;       /* terminal columns for a cell */
    int spaces_owed; /* written only when something follows, so that no line ends in spaces */
    Text *text;
} Typist;

static void type(Typist *typist, const char *glyph, int times) {
    text_repeat(typist->text, " ", typist->spaces_owed);
    typist->spaces_owed = 0;
    text_repeat(typist->text, glyph, times);
}

static int glyph_width(const Typist *typist, Tile tile, const char *glyph) {
    const Puzzle *puzzle = typist->picture->puzzle;
    return glyph[1] ? puzzle->symbols[puzzle->cells[tile.cell].symbol].width : 1;
}

static void type_tile(Typist *typist, Tile tile, int before, int after, Layer layer) {
    const Picture *picture = typist->picture;
    char room[2] = {(char)(tile.sign == SIGN_BRACKET   ? ')'
                           : tile.sign == TOKEN_NO_ROW ? '-'
                                                       : tile.sign),
                    0};
    const char *glyph =
        tile.cell == NONE ? room : cell_text(picture->puzzle, picture->fill, tile.cell, room);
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
    typist->spaces_owed += after;
}

/* In columns, all rows leave the same room beside a sign, so that they stay in line. */
static void type_row(Typist *typist, int row, Layer layer) {
    const Grid *grid = typist->grid;
    if (row || layer != LAYER_GLYPHS)
        text_add_char(typist->text, '\n');
    typist->spaces_owed = 0;
    for (int column = 0; column < grid->width; column++) {
        Tile tile = *grid_at(grid, row, column);
        int before = 0, after = 0;
        if (grid->in_columns) {
            before = grid_at(grid, 0, column)->sign == 'r';
            after = before ||
                    (column == 0 && typist->picture->puzzle->equations->form != FORM_QUOTIENT);
        } else if (tile.sign) {
            before = strchr("+-x/=r[", tile.sign) != NULL;
            after = strchr("+-x/=r,;", tile.sign) != NULL;
        }
        type_tile(typist, tile, before, after, layer);
    }
}

void draw_text(const Picture *picture, const Grid *grid, bool color, Text *text) {
    Typist typist = {picture, grid, color, 0, 0, text};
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
        if (marked)
            type_row(&typist, row, LAYER_MARKS);
        if (ruled)
            type_row(&typist, row, LAYER_RULE);
    }
}
