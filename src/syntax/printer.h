/* A tree as the pieces of its canonical line, and those as text. */
#ifndef DPZ_PRINTER_H
#define DPZ_PRINTER_H

#include "puzzle/puzzle.h"

/* A sign, or else a number. A missing sign has its cell for a number too. */
typedef struct {
    Sign sign;
    Number number;
    int ordinal;    /* of a SIGN_NUMBER */
    bool is_square; /* of a figure, which has no spaces of its own */
    bool is_raised; /* an exponent that is one number, or its sign, where a page can raise it */
} Piece;

typedef void PieceVisitor(void *context, Piece piece);

/* `fill` may be NULL. Under `join` and `brackets`, it decides which pieces there are. */
void visit_pieces(const Equation *equations, int count, const char *fill, PieceVisitor *visit,
                  void *context);

/* The numbers are the caller's to write, as it may fill them in or colour them. */
typedef struct {
    Text *text;
    bool is_typeset; /* with × for x, and so on */
    bool asks;       /* it writes the word that starts a question */
    void (*write_number)(void *context, Number number, Text *text);
    void *context;
    const char *fill; /* as for visit_pieces */
} Printer;

void print_piece(void *context, Piece piece);
void print_equations(const Equation *equations, int count, Printer printer);

typedef struct {
    const Puzzle *puzzle;
    const char *fill;
} Filling;

/* With the fill, if there is one, and nothing else. */
Printer plain_printer(Filling *filling, Text *text);

/* Adds `before` and the rules in braces, if there are any. `fill` may be NULL. */
void print_rules(const Puzzle *puzzle, const char *fill, const char *before, Text *text);

#endif
