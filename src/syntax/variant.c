#include "syntax/variant.h"
#include "syntax/parser.h"
#include "syntax/printer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Puzzle *puzzle;
    const uint8_t *digits; /* or NULL, to make gaps of blanks */
    const char *fill;      /* for every cell, or NULL */
    int new_gaps;
    LIST(Lexeme) lexemes;
    bool failed;
} Retyper;

static void add_lexeme(Retyper *retyper, Sign sign, uint32_t code) {
    retyper->failed |= !LIST_PUSH(&retyper->lexemes, ((Lexeme){sign, .code = code}));
}

static void add_cells(Retyper *retyper, const char *text) {
    for (uint32_t code = 0; *text;) {
        text += utf8_decode(text, strlen(text), &code);
        add_lexeme(retyper, SIGN_NONE, code);
    }
}

static bool may_be_gap(const Puzzle *puzzle, Number number, int at) {
    const Cell *cell = &puzzle->cells[at];
    bool is_shape = cell->kind == CELL_LETTER && puzzle->symbols[cell->symbol].code >= U'■';
    return (cell->kind == CELL_BLANK || is_shape) && at > number.first && at < cell_at(number, 0) &&
           shows_digit(cell[-1]) && shows_digit(cell[1]);
}

static void add_piece(void *context, Piece piece) {
    Retyper *retyper = context;
    char room[CELL_ROOM];
    Sign sign = piece.sign == SIGN_MISSING && retyper->digits
                    ? gap_signs[retyper->digits[piece.number.first]]
                : piece.sign == SIGN_NEGATIVE || piece.sign == SIGN_NO_ROW ? SIGN_MINUS
                                                                           : piece.sign;
    if (sign)
        add_lexeme(retyper, sign, 0);
    if (piece.ordinal) {
        snprintf(room, sizeof room, "%d", piece.ordinal);
        add_lexeme(retyper, SIGN_OPEN, 0);
        add_cells(retyper, room);
        add_lexeme(retyper, SIGN_CLOSE, 0);
    }
    for (int cell = piece.number.first; !piece.sign && cell <= cell_at(piece.number, 0); cell++) {
        bool is_gap = !retyper->digits && may_be_gap(retyper->puzzle, piece.number, cell);
        retyper->new_gaps += is_gap;
        if (is_gap)
            add_lexeme(retyper, SIGN_MISSING, 0);
        else
            add_cells(retyper, cell_text(retyper->puzzle, retyper->fill, cell, room));
        add_cells(retyper, retyper->puzzle->cells[cell].has_point ? "." : "");
    }
}

static dpz_status retype(Retyper *retyper, const Equation *first, int count, const Rules *rules,
                         Puzzle **variant) {
    *variant = NULL;
    visit_pieces(first, count, retyper->fill, add_piece, retyper);
    dpz_status status = retyper->failed ? DPZ_NO_MEMORY : DPZ_OK;
    if (status == DPZ_OK && (retyper->digits || retyper->new_gaps))
        status = parse_puzzle(retyper->lexemes.items, retyper->lexemes.count, rules, (Reporter){0},
                              variant);
    free(retyper->lexemes.items);
    return status;
}

dpz_status read_blanks_as_gaps(const Puzzle *puzzle, Puzzle **variant) {
    return retype(&(Retyper){.puzzle = puzzle}, puzzle->equations, puzzle->equation_count,
                  &puzzle->rules, variant);
}

dpz_status make_filled_variant(const Puzzle *puzzle, const uint8_t *digits, const char *fill,
                               Puzzle **variant) {
    return retype(&(Retyper){puzzle, digits, .fill = fill}, puzzle->equations, 1,
                  &(Rules){.radix = 10, .fractions = true}, variant);
}

/* What the other equations decide must stay as it is without them. Which digits `exclusive` leaves
 * is for the caller to say. */
dpz_status make_variant(const Puzzle *puzzle, const Equation *first, int count,
                        const uint8_t *digits, Puzzle **variant) {
    Rules rules = puzzle->rules;
    rules.fractions |= puzzle->has_decimal_equation;
    rules.whole.is_on = puzzle->box_width > 0;
    rules.exclusive = false;
    dpz_status status = retype(&(Retyper){puzzle, .digits = digits}, first, count, &rules, variant);
    for (int i = 0, own = 0; *variant && own < (*variant)->symbol_count; i++)
        if (puzzle->symbols[i].code == (*variant)->symbols[own].code)
            (*variant)->symbols[own++].may_be_lone_zero = puzzle->symbols[i].may_be_lone_zero;
    return status;
}
