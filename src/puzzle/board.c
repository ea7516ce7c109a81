/* The values of a board's squares, as cells, digits and fills have them. */
#include "puzzle/board.h"

#include <stdlib.h>
#include <string.h>

static int64_t with_digit(int64_t value, int digit, int *sign) {
    *sign = digit == MINUS_MARK ? -1 : *sign;
    return digit == MINUS_MARK ? value : 10 * value + digit;
}

int64_t clue_in(const Puzzle *puzzle, int square) {
    int first = puzzle->board->squares[square].cell, sign = 1;
    if (first == NONE || !puzzle->cells[first].shown)
        return NO_VALUE;
    int64_t value = 0;
    for (int i = 0; i < BOARD_DIGITS; i++)
        value = with_digit(value, puzzle->cells[first + i].shown - 1, &sign);
    return sign * value;
}

int64_t value_in_fill(const Puzzle *puzzle, const char *fill, int square) {
    const Square *own = &puzzle->board->squares[square];
    if (!fill || own->cell == NONE)
        return NO_VALUE;
    int64_t value = 0;
    int sign = 1;
    for (int cell = own->cell; cell < own->cell + (own->sign ? 1 : BOARD_DIGITS); cell++) {
        int digit = digit_in(puzzle->cells[cell], fill[cell]);
        if (digit < 0 || (digit > 9 && digit != MINUS_MARK))
            return NO_VALUE;
        value = with_digit(value, digit, &sign);
    }
    return sign * value;
}

int count_squares(const Puzzle *puzzle, bool are_shown) {
    int count = 0;
    for (int cell = 0; puzzle->board && cell < puzzle->cell_count; cell++)
        count +=
            are_shown ? puzzle->cells[cell].shown > 0 : is_blank_or_empty_box(puzzle->cells[cell]);
    return count / BOARD_DIGITS;
}

int symbol_in(const Puzzle *puzzle, int square) {
    const Square *own = &puzzle->board->squares[square];
    return own->sign || own->cell == NONE ? NO_SYMBOL : puzzle->cells[own->cell].symbol;
}

/* A tile of 0 needs no rule to allow it. */
Span range_on_board(const Puzzle *puzzle, int square) {
    const Rules *rules = &puzzle->rules;
    if (is_magic_total(puzzle->board, square))
        return (Span){0, MOST_WHOLE};
    Span range = range_of_boxes(rules);
    if (rules->tiles.count && !rules->whole.range.most && !puzzle->board->squares[square].is_total)
        range.least = 0;
    return range;
}

void spell_square(const Square *square, int64_t value, uint8_t *digits) {
    if (square->sign) {
        *digits = (uint8_t)value;
        return;
    }
    int place = BOARD_DIGITS;
    memset(digits, 0, BOARD_DIGITS);
    for (int64_t rest = llabs(value); rest; rest /= 10)
        digits[--place] = (uint8_t)(rest % 10);
    if (value < 0)
        digits[place - 1] = MINUS_MARK;
}

void fill_board(const Puzzle *puzzle, const int64_t *values, char open, char *fill) {
    const Board *board = puzzle->board;
    memset(fill, ' ', (size_t)puzzle->cell_count);
    fill[puzzle->cell_count] = 0;
    for (int i = 0; i < board->square_count; i++) {
        const Square *square = &board->squares[i];
        uint8_t digits[BOARD_DIGITS];
        if (square->cell == NONE)
            continue;
        if (values[i] != NO_VALUE)
            spell_square(square, values[i], digits);
        else if (square->sign || symbol_in(puzzle, i) != NO_SYMBOL)
            continue;
        for (int place = 0; place < (square->sign ? 1 : BOARD_DIGITS); place++)
            fill[square->cell + place] =
                (char)(values[i] == NO_VALUE
                           ? open
                           : character_in(puzzle->cells[square->cell], digits[place]));
    }
}

void show_in_square(const Square *square, int64_t value, Cell *cells) {
    uint8_t digits[BOARD_DIGITS] = {0};
    spell_square(square, value == NO_VALUE ? 0 : value, digits);
    for (int place = 0; place < BOARD_DIGITS; place++)
        cells[square->cell + place] =
            (Cell){CELL_BOX, (uint8_t)place, NO_SYMBOL,
                   .shown = (uint8_t)(value == NO_VALUE ? 0 : digits[place] + 1)};
}
