/* The squares of a figure as they were typed. figures.c finds them, and squares.c places them. */
#ifndef DPZ_SQUARES_H
#define DPZ_SQUARES_H

#include "puzzle/board.h"
#include "read/read.h"

typedef struct {
    Tokens tokens; /* a box has its first alone */
    Sign sign;     /* as for build_square */
    int row, column;
    int left, right; /* its edges in the text */
} TypedSquare;

typedef struct {
    Context *context;
    Sign kind;
    TypedSquare *squares; /* row by row */
    int count, height, field_count;
    bool has_fields; /* so each square has its column already */
    bool has_bars;   /* as in Markdown, where no field is padding */
} TypedFigure;

static inline bool is_typed_number(const TypedSquare *square) {
    return square->sign == SIGN_NONE || square->sign == SIGN_NEGATIVE;
}

/* Each of these leaves any fault in the context. */
/* Adds the squares of a row or a field. Returns false at a token that belongs in none. */
bool add_squares(TypedFigure *figure, Tokens tokens, int column);
/* Makes a sign of a mark that could be a number too, as x and * could. */
void read_as_sign(TypedSquare *square);
/* Puts an = before the result that ends the last row, or above each of the results that it is. */
void add_equals_across(TypedFigure *figure, int first);
void add_equals_down(TypedFigure *figure, int first);
/* For rows as people type them. */
void place_squares(TypedFigure *figure);
/* The figure as the parser wants it, up to its closing bracket. */
Tokens tokens_of_figure(const TypedFigure *figure, Token first);

#endif
