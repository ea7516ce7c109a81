#include "puzzle/puzzle.h"

void dpz_puzzle_free(dpz_puzzle *puzzle) {
    if (puzzle)
        arena_free(&puzzle->arena);
}

int dpz_puzzle_line(const dpz_puzzle *puzzle) {
    return puzzle->line;
}

const char *dpz_puzzle_note(const dpz_puzzle *puzzle) {
    return puzzle->note;
}

bool starts_with_typed_zero(const Puzzle *puzzle, Number number) {
    Cell cell = puzzle->cells[number.first];
    return number.length && cell.kind == CELL_DIGIT && cell.digit == 0;
}

bool is_lone_typed_zero(const Puzzle *puzzle, Number number) {
    return number.length == 1 && starts_with_typed_zero(puzzle, number);
}

static void allow_by_kind(const Puzzle *puzzle, Digits *allowed) {
    Digits for_blanks = ALL_DIGITS;
    for (int i = 0; i < puzzle->cell_count && puzzle->exclusive; i++)
        if (puzzle->cells[i].kind == CELL_DIGIT)
            for_blanks &= ~only(puzzle->cells[i].digit);
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = puzzle->cells[i];
        if (cell.kind == CELL_CLASS)
            allowed[i] = for_blanks & puzzle->symbols[cell.symbol].class_digits;
        else if (cell.kind == CELL_BLANK)
            allowed[i] = for_blanks & (puzzle->blank_digits ? puzzle->blank_digits : ALL_DIGITS);
        else
            allowed[i] = ALL_DIGITS;
    }
}

void puzzle_allowed_digits(const Puzzle *puzzle, Digits *allowed) {
    allow_by_kind(puzzle, allowed);
    for (int i = 0; i < puzzle->token_count; i++) {
        Number number = puzzle->tokens[i].number;
        if (number.length > 1 ||
            (number.length && !puzzle->lone_zero && !is_lone_typed_zero(puzzle, number)))
            allowed[number.first] &= NONZERO_DIGITS;
    }
    for (int i = 0; i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        if (equation->form == FORM_QUOTIENT)
            allowed[equation->a.first] &= NONZERO_DIGITS;
        for (int place = 0; equation->working && place < equation->b.length; place++)
            allowed[cell_at(equation->b, place)] &=
                equation->working[place].product.length ? NONZERO_DIGITS : only(0);
    }
}

void equation_terms(const Equation *equation, void (*term)(void *context, Number number, int sign),
                    void *context) {
    int group_signs[MOST_NESTING + 1] = {1};
    int depth = 0, sign = 1;
    for (int i = 0; i < equation->token_count; i++) {
        Token token = equation->tokens[i];
        if (token.kind == TOKEN_NUMBER)
            term(context, token.number, sign);
        else if (token.kind == '(')
            group_signs[++depth] = sign;
        else if (token.kind == ')')
            depth--;
        else if (token.kind == '=')
            sign = group_signs[0] = -1;
        else
            sign = token.kind == '-' ? -group_signs[depth] : group_signs[depth];
    }
}

const char *cell_text(const Puzzle *puzzle, const char *fill, int cell, char room[2]) {
    Cell typed = puzzle->cells[cell];
    room[1] = 0;
    if (fill && fill[cell] != ' ')
        room[0] = fill[cell];
    else if (is_changeable(typed))
        room[0] = (char)(typed.kind == CELL_DIGIT ? '0' + typed.digit : '*');
    else
        return puzzle->symbols[typed.symbol].text;
    return room;
}
