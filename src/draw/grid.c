#include "draw/grid.h"
#include "puzzle/names.h"
#include "syntax/printer.h"

#include <stdlib.h>

/* Each layout runs twice: once with no tiles, to find its size, and once to fill them in.
 * Places count leftwards from the units, so that it need not know its width. */
typedef struct {
    Grid *grid;
    const Puzzle *puzzle;
    const char *fill;
    int row, place; /* the second is of the last piece on a line */
    int leftmost, rightmost;
    bool writes_zeros;
} Pen;

static Tile *tile_at(Pen *pen, int place, Tile *spare) {
    pen->leftmost = larger(pen->leftmost, place);
    pen->rightmost = smaller(pen->rightmost, place);
    return pen->grid->tiles ? grid_at(pen->grid, pen->row, pen->leftmost - place) : spare;
}

static void put_sign(Pen *pen, int place, Sign sign) {
    tile_at(pen, place, &(Tile){0})->sign = sign;
}

static void put_number(Pen *pen, int place, Number number) {
    for (int i = 0; i < number.length; i++)
        tile_at(pen, place + i, &(Tile){0})->cell = cell_at(number, i);
}

static void put_rule(Pen *pen, int from, int past) {
    for (int place = from; place < past; place++)
        tile_at(pen, place, &(Tile){0})->ruled = true;
}

static void put_piece(void *context, Piece piece) {
    Pen *pen = context;
    if (starts_question(piece.sign))
        return;
    bool is_a_box = is_box(pen->puzzle, piece.number);
    if (is_a_box)
        piece.number.length = 1;
    int width = larger(piece.number.length, 1);
    pen->place -= width;
    if (piece.sign)
        put_sign(pen, pen->place, piece.sign);
    put_number(pen, pen->place, piece.number);
    tile_at(pen, pen->place, &(Tile){0})->is_box = is_a_box;
    for (int i = 0; i < width; i++)
        tile_at(pen, pen->place + i, &(Tile){0})->raised = piece.is_raised;
}

/* In a sum the decimal points stand in line. In a product the last digits do. */
static int place_of(const Puzzle *puzzle, Number number) {
    return puzzle->equations->form == FORM_SUM ? -decimal_places(puzzle, number) : 0;
}

static void lay_out_operation(Pen *pen, const Puzzle *puzzle) {
    const Equation *equation = puzzle->equations;
    const Expr *left = equation->root->first;
    const Expr *operand = (equation->working ? left->first : left)->first;
    Number result = equation->root->last->cells;
    int width = 0, right = 0;
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        width = larger(width, place_of(puzzle, number) + number.length);
        right = smaller(right, place_of(puzzle, number));
    }
    for (int place = 0; equation->working && place < equation->b.length; place++)
        width = larger(width, place + equation->working[place].product.length);
    put_number(pen, place_of(puzzle, operand->cells), operand->cells);
    while ((operand = operand->next)) {
        pen->row++;
        put_sign(pen, width, operand->sign_before);
        put_number(pen, place_of(puzzle, operand->cells), operand->cells);
    }
    put_rule(pen, right, width + 1);
    for (int place = 0; equation->working && place < equation->b.length; place++) {
        pen->row += equation->working[place].product.length > 0;
        put_number(pen, place, equation->working[place].product);
        for (int zero = 0; pen->writes_zeros && zero < place; zero++)
            if (equation->working[place].product.length)
                put_sign(pen, zero, SIGN_ZERO);
    }
    put_rule(pen, right, width + 1);
    pen->row++;
    put_number(pen, place_of(puzzle, result) + (equation->working ? equation->zeros : 0), result);
}

static void lay_out_division(Pen *pen, const Equation *equation) {
    int width = equation->c.length + equation->zeros;
    put_number(pen, 0, equation->b);
    if (!equation->working && equation->remainder.length) {
        put_sign(pen, -1, SIGN_REMAINDER);
        put_number(pen, -1 - equation->remainder.length, equation->remainder);
    }
    put_rule(pen, smaller(equation->zeros, 0), width + 1);
    pen->row++;
    put_number(pen, equation->zeros, equation->c);
    put_sign(pen, width, SIGN_BRACKET);
    put_number(pen, width + 1, equation->a);
    if (!equation->working)
        return;
    for (int place = equation->b.length - 1; place >= 0; place--) {
        Working step = equation->working[place];
        if (!step.product.length)
            continue;
        pen->row += step.divided.length > 0;
        put_number(pen, place, step.divided);
        pen->row++;
        put_number(pen, place, step.product);
        int top = step.divided.length ? place + step.divided.length : width;
        put_rule(pen, place, larger(top, place + step.product.length));
    }
    pen->row++;
    put_number(pen, 0, equation->remainder);
    if (!equation->remainder.length)
        put_sign(pen, 0, SIGN_ZERO);
}

static bool has_columns(const Puzzle *puzzle) {
    const Equation *equation = puzzle->equations;
    if (puzzle->equation_count > 1 || puzzle->box_width || equation->form == FORM_GENERAL ||
        equation->root->first->kind == EXPR_NUMBER || equation_has(equation, SIGN_OPEN))
        return false;
    if (equation->working && !puzzle->has_decimals &&
        (!equation->working[equation->b.length - 1].product.length ||
         equation->c.length < equation->b.length))
        return false;
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        /* In a division or a working, zeros in front are read as mere padding. */
        if (starts_with_typed_zero(puzzle, number) &&
            (equation->working || (equation->form == FORM_QUOTIENT && number.length > 1)))
            return false;
    }
    return equation->form == FORM_QUOTIENT
               ? equation->b.length <= equation->c.length + equation->zeros
               : equation->root->last->kind == EXPR_NUMBER;
}

bool columns_read_back(const Puzzle *puzzle) {
    const Equation *equation = puzzle->equations;
    /* Wide letters space the cells out, and then "3. 1 4" looks like a numbered row. */
    for (int i = 0; puzzle->has_decimals && i < puzzle->symbol_count; i++)
        if (puzzle->symbols[i].width > 1)
            return false;
    if (!puzzle->has_decimals || equation->form == FORM_SUM)
        return true;
    if (equation->form == FORM_QUOTIENT &&
        (decimal_places(puzzle, equation->a) || equation->zeros < 0 || equation->remainder.length))
        return false;
    /* A row for each digit needs no indentation to be placed. */
    bool has_every_row = equation->form == FORM_QUOTIENT || !equation->zeros;
    for (int place = 0; equation->working && place < equation->b.length; place++) {
        Number row = equation->working[place].product;
        has_every_row &=
            row.length && (equation->form == FORM_QUOTIENT || row.length <= equation->a.length + 1);
    }
    return !equation->working || has_every_row;
}

static void lay_out(Pen *pen, const Puzzle *puzzle) {
    pen->row = 0;
    pen->place = 1;
    if (!pen->grid->in_columns)
        visit_pieces(puzzle->equations, puzzle->equation_count, pen->fill, put_piece, pen);
    else if (puzzle->equations->form == FORM_QUOTIENT)
        lay_out_division(pen, puzzle->equations);
    else
        lay_out_operation(pen, puzzle);
}

bool grid_lay_out(const Puzzle *puzzle, const char *fill, Arrangement wanted, Grid *grid) {
    *grid = (Grid){.in_columns = wanted != ON_A_LINE && has_columns(puzzle)};
    Pen pen = {grid, puzzle, fill, .writes_zeros = wanted == IN_COLUMNS_WITH_ZEROS};
    lay_out(&pen, puzzle);
    grid->width = pen.leftmost - pen.rightmost + 1;
    grid->height = pen.row + 1;
    if (!(grid->tiles = calloc((size_t)grid->width * (size_t)grid->height, sizeof(Tile))))
        return false;
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->tiles[i].cell = NONE;
    lay_out(&pen, puzzle);
    return true;
}

void write_row_name(const Puzzle *puzzle, const Grid *grid, int row, Locale locale, Text *text) {
    for (int column = 0, written = 0; grid->in_columns && column < grid->width; column++) {
        const Tile *tile = grid_at(grid, row, column);
        if (tile->cell == NONE || (column && tile[-1].cell != NONE))
            continue;
        Name name = name_of(puzzle->equations, tile->cell);
        text_add(text, written++ ? words_for(locale, MSG_COMMA) : "");
        write_value(text, locale, PHRASE(name.message, as_number(name.ordinal)));
    }
}

bool is_bracket_column(const Grid *grid, int column) {
    bool is_bracket = grid->height > 1 && grid_at(grid, 1, column)->sign == SIGN_BRACKET;
    for (int row = 0; is_bracket && row < grid->height; row++)
        is_bracket = grid_at(grid, row, column)->cell == NONE;
    return is_bracket;
}

bool is_narrow_sign(Sign sign) {
    return sign && signs[sign].fixity == PUNCTUATION && sign != SIGN_NO_ROW;
}

bool is_word_sign(Sign sign) {
    return sign == SIGN_MODULO || sign == SIGN_DIGITS || is_property(sign) ||
           signs[sign].fixity == NAME;
}
