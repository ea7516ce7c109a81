/* A figure as books draw it: a ruled grid, a wall of bricks, or circles and squares on a ring. */
#include "draw/sheet/sketch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In hundredths of a cell. */
enum {
    SQUARE = 112,
    LARGE_SQUARE = 150,
    BRICK = 170,
    FONT = 58,
    SMALL_FONT = 46,
    SPACING = 40,
    SIGN_CIRCLE = 80
};
enum {
    RING_ACROSS = 105,
    RING_DOWN = 182,
    RING_SQUARE = 124
}; /* its steps make an even triangle */

typedef struct {
    int x, y;
} Point;

/* Of one square, and of a step between spots. */
typedef struct {
    int width, height, across, down;
} Measures;

static Measures measures_of(const Picture *picture) {
    const Board *board = picture->puzzle->board;
    if (board->kind == SIGN_ARITHMAGON)
        return (Measures){RING_SQUARE, RING_SQUARE,
                          board->square_count == 6 ? RING_ACROSS : RING_DOWN / 2, RING_DOWN};
    int height = board->kind == SIGN_MAGIC ? LARGE_SQUARE : SQUARE,
        width = board->kind == SIGN_PYRAMID ? BRICK : height;
    return (Measures){width, height, width / 2, height};
}

static Point middle_of(const Board *board, Measures measures, int square) {
    Spot spot = spot_of(board, square);
    return (Point){spot.across * measures.across + measures.width / 2,
                   spot.down * measures.down + measures.height / 2};
}

/* A long number is set smaller. */
static void add_contents(Sketch *sketch, const Picture *picture, int at, Point middle, int width) {
    const Square *square = &picture->puzzle->board->squares[at];
    char room[CELL_ROOM];
    const char *text = square_text(picture, at, true, room);
    bool is_answer = is_filled(picture, square->cell);
    if (square->sign == SIGN_MISSING)
        sketch_mark(sketch, (Mark){MARK_CIRCLE, middle.x, middle.y, .width = SIGN_CIRCLE});
    if (square->sign && (square->sign != SIGN_MISSING || is_answer))
        sketch_sign(sketch, is_answer ? sign_in_gap(picture, square->cell) : square->sign, middle.x,
                    middle.y);
    else if (!square->sign && *text != '*')
        sketch_text(sketch, is_answer ? MARK_ANSWER : MARK_TEXT, middle.x, middle.y,
                    (int)lesser(FONT, (width - SPACING / 2.0) / ems_of(text, strlen(text))), text);
}

/* From the edge of a corner's circle to the edge of a side's square. */
static void add_link(Sketch *sketch, Point corner, Point side) {
    enum { PARTS = 100 };
    int across = side.x - corner.x, down = side.y - corner.y, from = 0, radius = RING_SQUARE / 2;
    while ((across * across + down * down) / PARTS * from * from < radius * radius * PARTS)
        from++;
    int to = PARTS - PARTS * radius / larger(abs(across), abs(down));
    sketch_mark(sketch,
                (Mark){MARK_LINE, corner.x + across * from / PARTS, corner.y + down * from / PARTS,
                       across * (to - from) / PARTS, .height = down * (to - from) / PARTS});
}

static void add_square(Sketch *sketch, const Picture *picture, Measures measures, int at) {
    const Board *board = picture->puzzle->board;
    Point middle = middle_of(board, measures, at);
    if (board->kind == SIGN_ARITHMAGON && at % 2 == 0) {
        sketch_mark(sketch, (Mark){MARK_CIRCLE, middle.x, middle.y, .width = measures.width});
        add_link(sketch, middle, middle_of(board, measures, at + 1));
        add_link(sketch, middle, middle_of(board, measures, (at ? at : board->square_count) - 1));
    } else {
        sketch_mark(sketch, (Mark){board->squares[at].sign ? MARK_SHADE : MARK_FRAME,
                                   middle.x - measures.width / 2, middle.y - measures.height / 2,
                                   measures.width, .height = measures.height});
    }
    add_contents(sketch, picture, at, middle, measures.width);
    sketch->width = larger(sketch->width, middle.x + measures.width / 2);
    sketch->height = larger(sketch->height, middle.y + measures.height / 2);
}

static void add_total(Sketch *sketch, const Picture *picture, int at, Locale locale) {
    const char *words = words_for(locale, MSG_SHEET_TOTAL);
    Point middle = {(int)(SMALL_FONT * ems_of(words, strlen(words))) + SPACING / 2 + BRICK / 2,
                    sketch->height + SPACING / 2 + CELL / 2};
    sketch_text(sketch, MARK_NAME, 0, middle.y, SMALL_FONT, words);
    sketch_mark(sketch, (Mark){MARK_OUTLINE, middle.x - BRICK / 2, middle.y - CELL / 2, BRICK,
                               .height = CELL});
    add_contents(sketch, picture, at, middle, BRICK);
    sketch->width = larger(sketch->width, middle.x + BRICK / 2);
    sketch->height = middle.y + CELL / 2;
}

/* With squares all round it, an empty one would look like a box to fill. */
static void add_block_if_enclosed(Sketch *sketch, const Board *board, const Square *square) {
    bool is_inner = square->row && square->column && square->row + 1 < board->height &&
                    square->column + 1 < board->width;
    if (is_inner && square[-1].sign != SIGN_EMPTY && square[1].sign != SIGN_EMPTY &&
        square[-board->width].sign != SIGN_EMPTY && square[board->width].sign != SIGN_EMPTY)
        sketch_mark(sketch, (Mark){MARK_BLOCK, square->column * SQUARE, square->row * SQUARE,
                                   SQUARE, .height = SQUARE});
}

void sketch_board(Sketch *sketch, const Picture *picture, Locale locale) {
    const Board *board = picture->puzzle->board;
    for (int at = 0; at < board->square_count; at++) {
        if (is_magic_total(board, at) && board->squares[at].cell != NONE)
            add_total(sketch, picture, at, locale);
        else if (board->squares[at].sign == SIGN_EMPTY)
            add_block_if_enclosed(sketch, board, &board->squares[at]);
        else if (!is_magic_total(board, at))
            add_square(sketch, picture, measures_of(picture), at);
    }
}

void sketch_add_tiles(Sketch *sketch, const Puzzle *puzzle) {
    enum { TILE = 76, PITCH = 88, LEAST_ACROSS = 5 };
    const TileRule *tiles = &puzzle->rules.tiles;
    int across = larger(LEAST_ACROSS, (sketch->width + PITCH - TILE) / PITCH);
    for (int i = 0; i < tiles->count; i++) {
        char number[sizeof "-2147483648"];
        int x = i % across * PITCH,
            length = snprintf(number, sizeof number, "%d", tile_number(tiles, i));
        sketch->height += x ? 0 : i ? PITCH : SPACING + TILE;
        sketch_mark(sketch, (Mark){MARK_SHADE, x, sketch->height - TILE, TILE, .height = TILE});
        sketch_text(sketch, MARK_TEXT, x + TILE / 2, sketch->height - TILE / 2,
                    smaller(SMALL_FONT, 3 * TILE / 2 / length), number);
        sketch->width = larger(sketch->width, x + TILE);
    }
}
