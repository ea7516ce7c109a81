/* Single values of a solution. */
#include "syntax/printer.h"

#include <string.h>

static char *value_of(const Puzzle *puzzle, const char *fill, Number cells) {
    Text text = {0};
    Filling filling = {puzzle, fill};
    if (!fill || strlen(fill) < (size_t)puzzle->cell_count || !cells.length)
        return NULL;
    plain_printer(&filling, &text).write_number(&filling, cells, &text);
    return text_finish(&text);
}

char *dpz_number_value(const dpz_puzzle *puzzle, const char *fill, int number) {
    return value_of(puzzle, fill, nth_number(puzzle, number));
}

/* A letter may stand before a decimal point, which is no part of its value. */
static char *without_point(char *value) {
    char *last = value ? value + strlen(value) - 1 : NULL;
    if (last && *last == '.')
        *last = 0;
    return value;
}

char *dpz_letter_value(const dpz_puzzle *puzzle, const char *fill, const char *letter) {
    for (int symbol = 0; symbol < puzzle->symbol_count; symbol++) {
        int cell = cell_of_symbol(puzzle, symbol);
        if (cell != NONE && !strcmp(puzzle->symbols[symbol].name.text, letter))
            return without_point(value_of(puzzle, fill, (Number){cell, 1}));
    }
    return NULL;
}
