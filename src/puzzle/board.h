/* A figure is a puzzle whose equations share whole numbers. Its board has the squares, and the runs
 * of squares that are those equations.
 *
 * Every number of a board is a box of BOARD_DIGITS cells, shown or not. So one fill can hold a
 * solution, or a repair that puts a long number for a short one. */
#ifndef DPZ_BOARD_H
#define DPZ_BOARD_H

#include "puzzle/puzzle.h"

/* The messages ERROR_FIGURE_TOO_LARGE and ERROR_BAD_SQUARE state these. */
enum { MOST_SQUARES_ACROSS = 50, MOST_BOARD_NUMBERS = 1000, BOARD_DIGITS = 9 };

typedef struct {
    Sign sign; /* SIGN_NONE for a number */
    int row, column;
    int cell; /* the first of a number, that of a missing sign, or NONE */
    Origin origin;
    bool is_negative;
    bool is_total; /* it needs no tile */
} Square;

/* A number of a run, with the sign before it. Both are squares; the second may be NONE. */
typedef struct {
    int square, sign_square;
    Sign sign;
} Member;

/* One equation. It is named by a message, with a row and a column that count from 1. */
typedef struct {
    Member *members;
    int count;
    Message name;
    int row, column;
} Run;

struct Board {
    Sign kind;       /* from SIGN_CROSSWORD to SIGN_MAGIC */
    Square *squares; /* row by row; a magic square's total comes last, stated or not */
    Run *runs;
    int square_count, run_count;
    int width, height;
};

static inline bool is_figure_kind(Sign sign) {
    return sign >= SIGN_CROSSWORD && sign <= SIGN_MAGIC;
}

/* A number or a missing sign. The value of the second is a Gap. */
static inline bool has_value(const Square *square) {
    return square->sign == SIGN_NONE || square->sign == SIGN_MISSING;
}

static inline bool is_magic_total(const Board *board, int square) {
    return board->kind == SIGN_MAGIC && square == board->square_count - 1;
}

/* In an array of values by square, one that is not known. */
#define NO_VALUE INT64_MIN

/* The number that a square shows, or NO_VALUE. */
int64_t clue_in(const Puzzle *puzzle, int square);
/* What a fill has there. It may be NULL. */
int64_t value_in_fill(const Puzzle *puzzle, const char *fill, int square);
/* Of its numbers that are shown, or else of its empty boxes. */
int count_squares(const Puzzle *puzzle, bool are_shown);
/* The letter of a square, or NO_SYMBOL. */
int symbol_in(const Puzzle *puzzle, int square);
/* What a box may hold. */
Span range_on_board(const Puzzle *puzzle, int square);

/* Writes a square's value into the digits of its cells. */
void spell_square(const Square *square, int64_t value, uint8_t *digits);
/* Likewise into a fill, for all the squares. One with NO_VALUE gets `open`. */
void fill_board(const Puzzle *puzzle, const int64_t *values, char open, char *fill);
/* Makes the cells of a square show a number, or be a box for NO_VALUE. */
void show_in_square(const Square *square, int64_t value, Cell *cells);

#endif
