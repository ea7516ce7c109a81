/* dpz_draw: picks the drawing for a style. */
#include "draw/grid.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

enum { STYLE_BITS = 0xFF };

static void draw_grid(const Picture *picture, int style, Text *text) {
    int form = style & STYLE_BITS;
    const Puzzle *puzzle = picture->puzzle;
    bool wants_columns = form != DPZ_AS_LINE && (form != DPZ_AS_TYPED || puzzle->in_columns);
    bool is_board = puzzle->board && form != DPZ_AS_LINE;
    Grid grid = {0};
    if (form == DPZ_AS_HTML)
        draw_html(picture, text);
    else if (is_board)
        draw_board(picture, style & DPZ_WITH_COLOR, text);
    else if (wants_columns && columns_read_back(puzzle) &&
             !grid_lay_out(puzzle, picture->fill, IN_COLUMNS, &grid))
        text->failed = true;
    else if (grid.in_columns)
        draw_columns(picture, &grid, style & DPZ_WITH_COLOR, text);
    else
        draw_line(picture, style & DPZ_WITH_COLOR, text);
    if (style & DPZ_WITH_RULES && form != DPZ_AS_HTML)
        print_rules(puzzle, picture->fill,
                    is_board || grid.in_columns || picture->marks ? "\n" : " ", text);
    free(grid.tiles);
}

/* A copy with a character for each cell, if the caller's string is too short. */
static const char *padded(const char *string, int cell_count, Arena *arena) {
    size_t length = string ? strlen(string) : 0;
    if (!string || length >= (size_t)cell_count)
        return string;
    char *copy = arena_take(arena, (size_t)cell_count + 1);
    for (size_t i = 0; copy && i < (size_t)cell_count; i++)
        copy[i] = (char)(i < length ? string[i] : ' ');
    return copy;
}

char *dpz_draw(const dpz_puzzle *puzzle, const char *fill, const char *marks, int style) {
    Arena arena = {0};
    Picture picture = {puzzle, padded(fill, puzzle->cell_count, &arena),
                       padded(marks, puzzle->cell_count, &arena), style & DPZ_WITH_NAMES,
                       .has_question = puzzle->question && (!fill || style & DPZ_WITH_RULES)};
    Text text = {.failed = arena.failed};
    if ((style & STYLE_BITS) == DPZ_AS_LETTERS)
        write_letters(&picture, &text);
    else if ((style & STYLE_BITS) == DPZ_AS_RULES)
        write_rules_in_words(puzzle, puzzle->locale, NULL, NULL, &text);
    else
        draw_grid(&picture, style, &text);
    if ((style & STYLE_BITS) == DPZ_AS_RULES && puzzle->question)
        write_question_in_words(puzzle, puzzle->locale, &text);
    arena_free(&arena);
    return text_finish(&text);
}
