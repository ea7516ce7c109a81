/* A grid as markup, which the web page styles and turns into inputs. */
#include "draw/grid.h"

#include <stdlib.h>
#include <string.h>

void write_markup_text(Text *text, const char *string) {
    for (; *string; string++) {
        if (strchr("<>&\"'", *string))
            text_format(text, "&#%d;", *string);
        else
            text_add_char(text, (char)((unsigned char)*string < ' ' ? ' ' : *string));
    }
}

static void add_sign(Sign sign, Locale locale, Text *text) {
    if (sign == SIGN_BRACKET)
        text_format(text,
                    "<svg viewBox=\"0 0 10 30\" preserveAspectRatio=\"none\" role=\"img\" "
                    "aria-label=\"%s\"><path d=\"M0 0Q12 15 0 29\"/></svg>",
                    words_for(locale, MSG_BRACKET_READS));
    else
        write_markup_text(text, signs[sign].typeset);
}

static void add_cell(const Picture *picture, int cell, Text *text) {
    char room[CELL_ROOM];
    Cell typed = picture->puzzle->cells[cell];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    bool is_filled_in = is_filled(picture, cell),
         is_digit = is_filled_in || (*shown >= '0' && *shown <= '9') || *shown == '-';
    text_format(text, "<span class=\"%s%s%s%s\" data-cell=\"%d\">",
                is_digit && !is_filled_in ? "digit" : "box", is_filled_in ? " filled" : "",
                is_marked(picture, cell) ? " marked" : "",
                typed.kind == CELL_CONSTANT ? " fixed"
                : typed.kind == CELL_SIGN   ? " sign"
                : typed.kind == CELL_BOX    ? " whole"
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

/* The tags that open or close a stacked fraction, around the tile at a column. */
static const char *tags_before(const Grid *grid, int column) {
    Tier tier = grid->tiles[column].tier, last = column ? grid->tiles[column - 1].tier : TIER_NONE;
    return tier == TIER_TOP && last != TIER_TOP ? "<div class=\"fraction\"><div>"
           : tier == TIER_BAR                   ? "</div><div>"
                                                : "";
}

static const char *tags_after(const Grid *grid, int column) {
    bool is_last = column + 1 == grid->width || grid->tiles[column + 1].tier != TIER_BOTTOM;
    return grid->tiles[column].tier == TIER_BOTTOM && is_last ? "</div></div>" : "";
}

static void add_tile(const Picture *picture, const Grid *grid, Tile tile, int column, Text *text) {
    bool is_narrow = grid->in_columns ? is_bracket_column(grid, column) : is_narrow_sign(tile.sign);
    bool is_unseen = tile.tier == TIER_BAR || (tile.raised && tile.sign);
    /* A line may wrap between numbers, but not inside one. */
    text_add(text, !grid->in_columns && has_space_after(tile.sign) && !is_narrow && !is_unseen
                       ? "</div><div>"
                       : "");
    text_add(text, tile.tier ? tags_before(grid, column) : "");
    text_format(text, "<b class=\"%s%s%s%s\">", tile.ruled ? "ruled" : "",
                is_narrow ? " narrow" : "",
                is_unseen     ? " unseen"
                : tile.raised ? " raised"
                              : "",
                tile.words && grid->in_columns          ? " small"
                : tile.words || is_word_sign(tile.sign) ? " word"
                                                        : "");
    if (tile.cell != NONE)
        add_cell(picture, tile.cell, text);
    else if (tile.words)
        write_markup_text(text, words_for(picture->puzzle->locale, tile.words));
    else
        add_sign(tile.sign, picture->puzzle->locale, text);
    text_add(text, !grid->in_columns && tile.sign == SIGN_COMMA ? "</b></div><div>" : "</b>");
    text_add(text, tile.tier ? tags_after(grid, column) : "");
}

static void add_rows(const Picture *picture, const Puzzle *part, const Grid *grid, Text *text) {
    for (int row = 0; row < grid->height; row++) {
        text_add(text, "<div>");
        for (int column = 0; column < grid->width; column++)
            add_tile(picture, grid, *grid_at(grid, row, column), column, text);
        if (picture->has_names && grid->in_columns) {
            text_add(text, "<em>");
            write_row_name(part, grid, row, part->locale, text);
            text_add(text, "</em>");
        }
        text_add(text, "</div>");
    }
}

/* Each square has its spot as two properties, by which the page places it. */
static void add_board(const Picture *picture, Text *text) {
    const Board *board = picture->puzzle->board;
    text_format(text, "<div class=\"grid figure %s\"><div>", signs[board->kind].plain);
    for (int at = 0; at < board->square_count; at++) {
        const Square *square = &board->squares[at];
        if (square->sign == SIGN_EMPTY || (!square->sign && square->cell == NONE))
            continue;
        text_format(text, "<b class=\"%s\" style=\"--x:%d;--y:%d\">",
                    is_magic_total(board, at)                       ? "total"
                    : board->kind == SIGN_ARITHMAGON && at % 2 == 0 ? "corner"
                                                                    : "square",
                    spot_of(board, at).across, spot_of(board, at).down);
        if (square->cell != NONE)
            add_cell(picture, square->cell, text);
        else
            add_sign(square->sign, picture->puzzle->locale, text);
        text_add(text, "</b>");
    }
    text_add(text, "</div>");
}

/* Each equation after the first is one more row of its grid. */
void draw_html(const Picture *picture, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    if (puzzle->board)
        add_board(picture, text);
    for (int i = puzzle->board != NULL; i < puzzle->equation_count && !text->failed; i++) {
        Puzzle part = part_of(puzzle, i);
        Grid grid;
        text->failed |= !lay_out_as_in_books(
            &part, picture->fill, only_calculation(puzzle) ? IN_COLUMNS : ON_A_LINE, &grid);
        text_format(text, "<div class=\"%s\">",
                    i                 ? "line next"
                    : grid.in_columns ? "grid columns"
                                      : "grid line");
        if (!text->failed)
            add_rows(picture, &part, &grid, text);
        text_add(text, i ? "</div>" : "");
        free(grid.tiles);
    }
    text_add(text, "</div>");
}
