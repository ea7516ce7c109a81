#include "puzzle/puzzle.h"

#include <string.h>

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

const char *dpz_puzzle_comment(const dpz_puzzle *puzzle) {
    return puzzle->comment;
}

int digit_in(Cell cell, char character) {
    for (int mark = 0; cell.kind == CELL_BOX && NUMBER_MARKS[mark]; mark++)
        if (NUMBER_MARKS[mark] == character)
            return MOST_RADIX + mark;
    if (cell.kind != CELL_SIGN)
        return digit_of_character((uint8_t)character, MOST_RADIX);
    for (int gap = 0; gap < GAP_COUNT; gap++)
        if (GAP_CHARACTERS[gap] == character)
            return gap;
    return NONE;
}

bool starts_with_typed_zero(const Puzzle *puzzle, Number number) {
    Cell cell = puzzle->cells[number.first];
    return number.length && shows_digit(cell) && cell.digit == 0 && !cell.has_point;
}

bool is_lone_typed_zero(const Puzzle *puzzle, Number number) {
    return number.length == 1 && starts_with_typed_zero(puzzle, number);
}

int decimal_places(const Puzzle *puzzle, Number cells) {
    for (int place = 1; puzzle->has_decimals && place < cells.length; place++)
        if (puzzle->cells[cell_at(cells, place)].has_point)
            return place;
    return 0;
}

bool may_start_with_zero(const Puzzle *puzzle, const Equation *equation, Number number) {
    Cell first = puzzle->cells[number.first];
    bool is_asked = equation == puzzle->question, is_letter = first.kind == CELL_LETTER;
    /* A question may rearrange the letters of equations. Alone, it has to make proper numbers. */
    if (puzzle->rules.leading_zeros || is_box(puzzle, number) ||
        (is_asked && !is_blank(first) && !(is_letter && equation == puzzle->equations)))
        return true;
    if (number.length > 1)
        return first.has_point;
    return puzzle->rules.lone_zero || equation->is_condition ||
           is_lone_typed_zero(puzzle, number) ||
           (is_letter && puzzle->symbols[first.symbol].may_be_lone_zero);
}

bool divides_exactly(const Puzzle *puzzle, const Equation *equation) {
    return !puzzle->rules.fractions && !puzzle->has_decimal_equation && !puzzle->rules.any_number &&
           !(equation->signs & INEQUALITIES);
}

Puzzle with_question(const Puzzle *puzzle) {
    Puzzle view = *puzzle;
    if (puzzle->question && !asks_for_own_cells(puzzle)) {
        view.equation_count++;
        view.number_count += puzzle->question->number_count;
        view.cell_count += puzzle->question->cells.length;
    }
    return view;
}

bool would_be_box(const Puzzle *puzzle, int cell) {
    for (const Equation *equation = puzzle->equations;
         makes_boxes(&puzzle->rules) && equation < puzzle->equations + puzzle->equation_count;
         equation++)
        for (int i = 0; !equation->working && i < equation->number_count; i++)
            if (equation->numbers[i].first == cell)
                return equation->numbers[i].length == 1;
    return false;
}

/* A condition's letters have had their cards in the calculation. */
bool takes_a_card(const Puzzle *puzzle, const Equation *equation, int cell) {
    return puzzle->rules.cards.count && !is_about_signs(puzzle->cells[cell]) &&
           (!equation->is_condition || is_blank(puzzle->cells[cell]) ||
            (puzzle->cells[cell].kind == CELL_LETTER && puzzle->equations == puzzle->question));
}

const Equation *only_calculation(const Puzzle *puzzle) {
    const Equation *found = NULL;
    for (int i = 0; i < puzzle->equation_count; i++) {
        if (puzzle->equations[i].is_condition)
            continue;
        if (found)
            return NULL;
        found = &puzzle->equations[i];
    }
    return found;
}

Number nth_number(const Puzzle *puzzle, int n) {
    return n >= 1 && n <= puzzle->number_count ? puzzle->numbers[n - 1] : (Number){0};
}

Number number_at(const Puzzle *puzzle, int cell) {
    int low = 0;
    for (int high = puzzle->number_count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(puzzle->numbers[middle].first <= cell ? &low : &high) = middle;
    }
    return puzzle->numbers[low];
}

static void allow_by_kind(const Puzzle *puzzle, Digits *allowed) {
    Digits all = digits_of_base(puzzle->rules.radix), for_blanks = all;
    for (int i = 0; i < puzzle->cell_count && puzzle->rules.exclusive; i++)
        if (puzzle->cells[i].kind == CELL_DIGIT)
            for_blanks &= ~only(puzzle->cells[i].digit);
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = puzzle->cells[i];
        if (cell.kind == CELL_CLASS)
            allowed[i] = for_blanks & puzzle->symbols[cell.symbol].class_digits;
        else if (cell.kind == CELL_BLANK)
            allowed[i] =
                for_blanks & (puzzle->rules.blank_digits ? puzzle->rules.blank_digits : all);
        else
            allowed[i] = all;
        if (puzzle->rules.from && !shows_digit(cell))
            allowed[i] &= puzzle->rules.from;
        if (is_about_signs(cell))
            allowed[i] = cell.kind == CELL_SIGN ? choices_of_gap(puzzle, i) : ANY_DIGIT;
        allowed[i] &= entered_digits(puzzle, i);
    }
}

void puzzle_allowed_digits(const Puzzle *puzzle, Digits *allowed) {
    allow_by_kind(puzzle, allowed);
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++) {
        for (int i = 0; i < equation->number_count; i++) {
            Number number = equation->numbers[i];
            if (!may_start_with_zero(puzzle, equation, number))
                allowed[number.first] &= ANY_BUT_ZERO;
        }
        if (equation->form == FORM_QUOTIENT && equation->a.length == 1)
            allowed[equation->a.first] &= ANY_BUT_ZERO;
        for (int place = 0; equation->working && place < equation->b.length; place++)
            allowed[cell_at(equation->b, place)] &=
                equation->working[place].product.length ? ANY_BUT_ZERO : only(0);
    }
}

int count_blanks_in(const Puzzle *puzzle, Number cells) {
    int count = 0;
    for (int cell = cells.first; cell < cells.first + cells.length; cell++)
        count += is_blank_or_empty_box(puzzle->cells[cell]);
    return count;
}

int count_cells_of(const Puzzle *puzzle, CellKind kind) {
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += puzzle->cells[cell].kind == kind;
    return count;
}

int count_letters(const Puzzle *puzzle) {
    int count = 0;
    for (int i = 0; i < puzzle->symbol_count; i++)
        count += !puzzle->symbols[i].class_digits && !puzzle->symbols[i].is_box;
    return count;
}

int longest_number(const Equation *equation) {
    int longest = 0;
    for (int i = 0; i < equation->number_count; i++)
        longest = larger(longest, equation->numbers[i].length);
    return longest;
}

static const char *box_text(const Puzzle *puzzle, const char *fill, int cell,
                            char room[CELL_ROOM]) {
    Cell typed = puzzle->cells[cell];
    int width = puzzle->box_width, zeros = 0;
    if (typed.digit)
        return "";
    bool is_filled = fill;
    for (int i = 0; is_filled && i < width; i++)
        is_filled = digit_in(typed, fill[cell + i]) >= 0;
    if (!is_filled && (!typed.shown || (fill && fill[cell] == '*')))
        return typed.symbol == NO_SYMBOL ? "*" : puzzle->symbols[typed.symbol].name.text;
    for (int i = 0; i < width; i++)
        room[i] = (char)(is_filled ? fill[cell + i]
                                   : character_in(typed, puzzle->cells[cell + i].shown - 1));

    room[width] = 0;
    while (zeros + 1 < width && room[zeros] == '0' && room[zeros + 1] != '.')
        zeros++;
    return memmove(room, room + zeros, (size_t)(width - zeros) + 1);
}

const char *cell_text(const Puzzle *puzzle, const char *fill, int cell, char room[CELL_ROOM]) {
    Cell typed = puzzle->cells[cell];
    fill = cell < puzzle->cell_count ? fill : NULL;
    room[1] = 0;
    if (typed.kind == CELL_BOX)
        return box_text(puzzle, fill, cell, room);
    if (is_about_signs(typed)) {
        int gap = fill ? digit_in(typed, fill[cell]) : NONE;
        return typed.kind == CELL_PLACEMENT
                   ? ""
                   : signs[gap == NONE ? SIGN_MISSING : gap_signs[gap]].plain;
    }
    if (fill && fill[cell] != ' ')
        room[0] = fill[cell];
    else if (is_changeable(typed) || shows_digit(typed))
        room[0] = (char)(shows_digit(typed) ? '0' + typed.digit : '*');
    else
        return puzzle->symbols[typed.symbol].name.text;
    return room;
}

int cell_of_symbol(const Puzzle *puzzle, int symbol) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        Cell typed = puzzle->cells[cell];
        if ((typed.kind == CELL_LETTER || typed.kind == CELL_BOX) && typed.symbol == symbol)
            return cell;
    }
    return NONE;
}

int dpz_puzzle_cell_count(const dpz_puzzle *puzzle) {
    return puzzle->cell_count;
}

bool has_odd_power(const Puzzle *puzzle, const Expr *node) {
    bool found = node->sign == SIGN_ROOT ||
                 (node->sign_before == SIGN_POWER &&
                  (node->kind == EXPR_UNARY || decimal_places(puzzle, node->cells)));
    for (const Expr *child = node->first; child && !found; child = child->next)
        found = has_odd_power(puzzle, child);
    return found;
}
