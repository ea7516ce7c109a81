/* A grid as markup, which the web page styles and turns into inputs. */
#include "draw/grid.h"

#include <string.h>

void write_markup_text(Text *text, const char *string) {
    for (; *string; string++) {
        if (strchr("<>&\"'", *string))
            text_format(text, "&#%d;", *string);
        else
            text_add_char(text, (char)((unsigned char)*string < ' ' ? ' ' : *string));
    }
}

static void add_sign(Sign sign, Voice voice, Text *text) {
    if (sign == SIGN_BRACKET)
        text_format(text,
                    "<svg viewBox=\"0 0 10 30\" preserveAspectRatio=\"none\" role=\"img\" "
                    "aria-label=\"%s\"><path d=\"M0 0Q12 15 0 29\"/></svg>",
                    words_for(voice, MSG_BRACKET_READS));
    else
        write_markup_text(text, signs[sign].typeset);
}

static void add_cell(const Picture *picture, int cell, Text *text) {
    char room[CELL_ROOM];
    Cell typed = picture->puzzle->cells[cell];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    bool is_filled_in = is_filled(picture, cell),
         is_digit = is_filled_in || (*shown >= '0' && *shown <= '9');
    text_format(text, "<span class=\"%s%s%s%s\" data-cell=\"%d\">",
                is_digit && !is_filled_in ? "digit" : "box", is_filled_in ? " filled" : "",
                is_marked(picture, cell) ? " marked" : "",
                typed.kind == CELL_CONSTANT ? " fixed"
                : typed.kind == CELL_SIGN   ? " sign"
                                            : "",
                cell);
    if (typed.kind == CELL_LETTER || typed.kind == CELL_CLASS ||
        (typed.kind == CELL_BOX && typed.symbol != NO_SYMBOL)) {
        text_add(text, "<i>");
        write_markup_text(text, picture->puzzle->symbols[typed.symbol].name.text);
        text_add(text, "</i>");
    }
    text_add(text, !is_digit                 ? ""
                   : typed.kind == CELL_SIGN ? signs[sign_in_gap(picture, cell)].typeset
                                             : shown);
    text_add(text, typed.has_point ? "</span><u>.</u>" : "</span>");
}

static void add_tile(const Picture *picture, const Grid *grid, Tile tile, int column, Text *text) {
    bool is_narrow = grid->in_columns ? is_bracket_column(grid, column) : is_narrow_sign(tile.sign);
    /* A line may wrap between numbers, but not inside one. */
    text_add(text, !grid->in_columns && has_space_after(tile.sign) && !is_narrow && !tile.raised
                       ? "</div><div>"
                       : "");
    text_format(text, "<b class=\"%s%s%s%s\">", tile.ruled ? "ruled" : "",
                is_narrow ? " narrow" : "",
                !tile.raised ? ""
                : tile.sign  ? " unseen"
                             : " raised",
                is_word_sign(tile.sign) ? " word" : "");
    if (tile.cell != NONE)
        add_cell(picture, tile.cell, text);
    else
        add_sign(tile.sign, picture->puzzle->voice, text);
    text_add(text, !grid->in_columns && (tile.sign == SIGN_COMMA || tile.sign == SIGN_SEMICOLON)
                       ? "</b></div><div>"
                       : "</b>");
}

void draw_html(const Picture *picture, const Grid *grid, Text *text) {
    text_format(text, "<div class=\"grid %s\">", grid->in_columns ? "columns" : "line");
    for (int row = 0; row < grid->height; row++) {
        text_add(text, "<div>");
        for (int column = 0; column < grid->width; column++)
            add_tile(picture, grid, *grid_at(grid, row, column), column, text);
        if (picture->has_names && grid->in_columns) {
            text_add(text, "<em>");
            write_row_name(picture->puzzle, grid, row, picture->puzzle->voice, text);
            text_add(text, "</em>");
        }
        text_add(text, "</div>");
    }
    text_add(text, "</div>");
}
