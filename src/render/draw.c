/* dpz_draw: picks the drawing for a style. */
#include "render/grid.h"

#include <stdlib.h>

enum { STYLE_BITS = 0xFF };

static void write_letters(const Picture *picture, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    for (int symbol = 0; symbol < puzzle->symbol_count; symbol++) {
        for (int i = 0; i < puzzle->cell_count; i++) {
            if (puzzle->cells[i].kind == CELL_LETTER && puzzle->cells[i].symbol == symbol &&
                is_filled(picture, i)) {
                text_format(text, "%s%s=%c", text->bytes.count ? " " : "",
                            puzzle->symbols[symbol].text, picture->fill[i]);
                break;
            }
        }
    }
}

static void draw_grid(const Picture *picture, int style, Text *text) {
    int form = style & STYLE_BITS;
    Grid grid;
    if (!grid_lay_out(picture->puzzle,
                      form != DPZ_AS_LINE && (form != DPZ_AS_TYPED || picture->puzzle->in_columns),
                      &grid)) {
        text->failed = true;
        return;
    }
    draw_text(picture, &grid, style & DPZ_WITH_COLOR, text);
    if (style & DPZ_WITH_RULES)
        write_rules(picture->puzzle, grid.height > 1 || picture->marks ? "\n" : " ", text);
    free(grid.tiles);
}

char *dpz_draw(const dpz_puzzle *puzzle, const char *fill, const char *marks, int style) {
    Picture picture = {puzzle, fill, marks};
    Text text = {0};
    if ((style & STYLE_BITS) == DPZ_AS_LETTERS)
        write_letters(&picture, &text);
    else
        draw_grid(&picture, style, &text);
    return text_finish(&text);
}
