/* Where the squares of a figure stand, and the figure as plain text. */
#include "draw/grid.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

bool changes_number(const Picture *picture, int cell) {
    const Cell *cells = picture->puzzle->cells;
    int first = cell - cells[cell].digit;
    for (int at = first; at < first + BOARD_DIGITS; at++)
        if (digit_in(cells[at], picture->fill[at]) != cells[at].shown - 1)
            return true;
    return false;
}

/* A ring is three rows: a triangle, a square, and so on, clockwise from the top. */
static Spot spot_in_ring(int count, int square) {
    int top = count / 4 * 2 - 1, bottom = count - 2 - top, indent = bottom - top;
    if (square < top)
        return (Spot){indent + 2 * square, 0};
    if (square == top || square == count - 1)
        return (Spot){square == top ? 2 * (bottom - 1) - indent / 2 : indent / 2, 1};
    return (Spot){2 * (count - 2 - square), 2};
}

Spot spot_of(const Board *board, int square) {
    const Square *own = &board->squares[square];
    if (board->kind == SIGN_ARITHMAGON)
        return spot_in_ring(board->square_count, square);
    return (Spot){2 * own->column +
                      (board->kind == SIGN_PYRAMID ? board->height - 1 - own->row : 0),
                  own->row};
}

const char *square_text(const Picture *picture, int square, bool is_typeset, char room[CELL_ROOM]) {
    const Square *own = &picture->puzzle->board->squares[square];
    if (own->cell != NONE)
        return cell_text(picture->puzzle, picture->fill, own->cell, room);
    return is_typeset || own->sign == SIGN_EMPTY ? signs[own->sign].typeset
                                                 : signs[own->sign].plain;
}

static int width_of_square(const Picture *picture, int square) {
    const char *text = square_text(picture, square, false, (char[CELL_ROOM]){0});
    return *text & 0x80 ? picture->puzzle->symbols[symbol_in(picture->puzzle, square)].width
                        : (int)strlen(text);
}

/* The square at a spot or after it in its row, or NONE. */
static int next_square(const Board *board, Spot from) {
    int next = NONE;
    for (int at = 0; at < board->square_count - (board->kind == SIGN_MAGIC); at++) {
        Spot spot = spot_of(board, at);
        if (spot.down == from.down && spot.across >= from.across &&
            board->squares[at].sign != SIGN_EMPTY &&
            (next == NONE || spot.across < spot_of(board, next).across))
            next = at;
    }
    return next;
}

typedef struct {
    const Picture *picture;
    bool color;
    int width; /* of the widest number */
    Text *text;
} BoardTypist;

/* The terminal column after a square. A crossword's signs need less room than its numbers. */
static int right_edge(const BoardTypist *typist, int square) {
    const Board *board = typist->picture->puzzle->board;
    int across = spot_of(board, square).across, width = typist->width;
    if (board->kind == SIGN_CROSSWORD)
        return across / 4 * (width + 3) + width + across % 4;
    return across * (board->kind == SIGN_ARITHMAGON ? width + 1 : (width + 3) / 2) + width;
}

/* Returns whether any of it is marked. */
static bool type_row(const BoardTypist *typist, int row, bool types_marks) {
    const Picture *picture = typist->picture;
    const Board *board = picture->puzzle->board;
    bool has_marks = false;
    text_repeat(typist->text, "\n", row || types_marks);
    for (int at = next_square(board, (Spot){0, row}), typed = 0; at != NONE;
         at = next_square(board, (Spot){spot_of(board, at).across + 1, row})) {
        int cell = board->squares[at].cell, width = width_of_square(picture, at);
        has_marks |= is_marked(picture, cell);
        if (types_marks && !is_marked(picture, cell))
            continue;
        text_repeat(typist->text, " ", right_edge(typist, at) - width - typed);
        typed = right_edge(typist, at);
        if (types_marks)
            text_repeat(typist->text, "^", width);
        else
            write_cell(picture, cell, square_text(picture, at, false, (char[CELL_ROOM]){0}),
                       typist->color, typist->text);
    }
    return has_marks;
}

void draw_board(const Picture *picture, bool color, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    const Board *board = puzzle->board;
    BoardTypist typist = {picture, color, .text = text};
    int last = board->square_count - 1,
        total = is_magic_total(board, last) ? board->squares[last].cell : NONE;
    for (int at = 0; at <= last - is_magic_total(board, last); at++)
        typist.width = larger(typist.width, width_of_square(picture, at));
    for (int row = 0; row < (board->kind == SIGN_ARITHMAGON ? 3 : board->height); row++)
        if (type_row(&typist, row, false))
            type_row(&typist, row, true);
    if (total != NONE)
        text_format(text, "\n= %s%s", square_text(picture, last, false, (char[CELL_ROOM]){0}),
                    is_marked(picture, total) ? "\n  ^" : "");
    Printer printer = plain_printer(&(Filling){puzzle, NULL}, text);
    printer.asks = true;
    for (int i = 1; i < puzzle->equation_count + picture->has_question; i++) {
        text_add(text, "\n");
        print_equations(puzzle->equations + i, 1, printer);
    }
}
