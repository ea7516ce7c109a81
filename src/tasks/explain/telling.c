#include "tasks/explain/telling.h"
#include "puzzle/names.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPOKEN_CELLS = 60 }; /* of an equation */

static Value *copy_items(Telling *telling, const Value *items, int count, int room) {
    Value *copy = ARENA_ARRAY(telling->arena, Value, room + 1);
    return copy && count ? memcpy(copy, items, sizeof *copy * (size_t)count) : copy;
}

Value kept(Telling *telling, Value phrase) {
    int count = 0;
    while (phrase.items[count].kind != VALUE_END)
        count++;
    phrase.items = copy_items(telling, phrase.items, count, count);
    return phrase;
}

bool is_same_value(Value one, Value other) {
    if (one.kind != other.kind || one.message != other.message || one.number != other.number ||
        !one.text != !other.text || !one.items != !other.items ||
        (one.text && other.text && strcmp(one.text, other.text) != 0))
        return false;
    for (; one.items && other.items && (one.items->kind || other.items->kind);
         one.items++, other.items++)
        if (!is_same_value(*one.items, *other.items))
            return false;
    return true;
}

void say_once(Telling *telling, Value sentence) {
    for (int i = 0; i < telling->sentences.number; i++)
        if (is_same_value(telling->sentences.items[i], sentence))
            return;
    append(telling, &telling->sentences, sentence);
}

void append(Telling *telling, Value *list, Value item) {
    int count = (int)list->number;
    bool is_full = count != 1 && !(count & (count - 1)); /* the room doubles, from 2 */
    Value *items = is_full ? copy_items(telling, list->items, count, larger(2, 2 * count))
                           : (Value *)list->items;
    if (items) {
        items[list->number++] = item;
        list->items = items;
    }
}

Value operation(Telling *telling, Value left, char sign, Value right) {
    Value formula = formula_of(sign);
    append(telling, &formula, left);
    append(telling, &formula, right);
    return formula;
}

Value worked_product(Telling *telling, int64_t x, int64_t y, int64_t rest) {
    Value product = operation(telling, as_number(x), 'x', as_number(y));
    if (rest)
        product = operation(telling, product, '+', as_number(rest));
    return operation(telling, product, '=', as_number(x * y + rest));
}

Value digit_list(Telling *telling, Digits digits, Message before_last) {
    Value list = list_of(before_last);
    FOR_EACH_DIGIT(digit, digits)
    append(telling, &list, as_number(digit));
    return list;
}

static Value with_cells(Value value, Number cells) {
    value.first_cell = cells.first;
    value.cell_count = cells.length;
    return value;
}

static Value finish_text(Telling *telling, Text *text) {
    return as_text(text_keep(text, telling->arena));
}

Value wide_value(Telling *telling, Wide value, int decimal_places) {
    Text text = {0};
    wide_to_text(value, decimal_places, &text);
    return finish_text(telling, &text);
}

int places_in(const Telling *telling, Number cells) {
    return telling->constraint->without_points
               ? 0
               : decimal_places(telling->before->network->puzzle, cells);
}

static bool is_spelt_in_letters(const Puzzle *puzzle, Number number) {
    bool has_letter = false;
    for (const Cell *cell = puzzle->cells + number.first;
         cell <= puzzle->cells + cell_at(number, 0); cell++) {
        if (is_blank_or_empty_box(*cell) || cell->has_point)
            return false;
        has_letter |= !shows_digit(*cell);
    }
    return has_letter;
}

/* Where the layout gives a number no everyday name, a pupil calls it by its letters. */
static Value number_name(Telling *telling, int cell) {
    const Network *network = telling->before->network;
    const Quantity *quantity = &network->quantities[network->quantity_of[cell]];
    const Equation *equation = &network->puzzle->equations[quantity->equation];
    const Puzzle *puzzle = network->puzzle;
    bool is_nameless =
        puzzle->box_width || equation->form == FORM_GENERAL || needs_its_number(network, equation);
    if (is_nameless && is_spelt_in_letters(puzzle, quantity->cells)) {
        Text text = {0};
        for (int i = 0; i < quantity->cells.length; i++)
            text_add(&text,
                     cell_text(puzzle, NULL, quantity->cells.first + i, (char[CELL_ROOM]){0}));
        return with_cells(finish_text(telling, &text), quantity->cells);
    }
    if (is_box(puzzle, quantity->cells) &&
        count_blanks_in(puzzle, (Number){0, puzzle->cell_count}) == puzzle->box_width)
        return with_cells(WORDS(telling, MSG_THE_BOX), quantity->cells);
    Name name = name_of(equation, cell);
    Value words = WORDS(telling, name.message, as_number(name.ordinal));
    if (needs_its_number(network, equation))
        words = WORDS(telling, MSG_OF_EQUATION, words, equation_name(telling, equation));
    return with_cells(words, quantity->cells);
}

/* "units", or MSG_NONE where there is no everyday word. */
static Message place_name(const Telling *telling, int place) {
    enum { FIRST_NAMED = -3 };
    static const Message names[] = {MSG_THOUSANDTHS, MSG_HUNDREDTHS,    MSG_TENTHS,
                                    MSG_UNITS,       MSG_TENS,          MSG_HUNDREDS,
                                    MSG_THOUSANDS,   MSG_TEN_THOUSANDS, MSG_HUNDRED_THOUSANDS,
                                    MSG_MILLIONS};
    bool is_named = telling->before->network->puzzle->rules.radix == 10 && place >= FIRST_NAMED &&
                    place - FIRST_NAMED < COUNT_OF(names);
    return is_named ? names[place - FIRST_NAMED] : MSG_NONE;
}

Value column_name(Telling *telling, int column) {
    Message place = place_name(telling, column - telling->constraint->places);
    Value name = place ? WORDS(telling, MSG_COLUMN, WORDS(telling, place))
                       : WORDS(telling, MSG_NTH_COLUMN, as_number(column + 1));
    name.number = column;
    return name;
}

Value cell_name(Telling *telling, int cell) {
    const Network *network = telling->before->network;
    Cell typed = network->puzzle->cells[cell];
    Number number = network->quantities[network->quantity_of[cell]].cells;
    int from_right = cell_at(number, 0) - cell;
    Message place = place_name(telling, from_right - decimal_places(network->puzzle, number));
    Value name = typed.kind == CELL_LETTER
                     ? as_text(network->puzzle->symbols[typed.symbol].name.text)
                     : number_name(telling, cell);
    if (typed.kind != CELL_LETTER && number.length > 1)
        name = place ? WORDS(telling, MSG_DIGIT_OF, WORDS(telling, place), name)
                     : WORDS(telling, MSG_NTH_DIGIT_OF, as_number(from_right + 1), name);
    return with_cells(name, (Number){cell, 1});
}

Value part_name(Telling *telling, Part part) {
    if (part.kind == PART_DIGIT)
        return cell_name(telling, part.cells.first);
    if (part.kind == PART_LEFT_OVER)
        return with_cells(WORDS(telling, MSG_LEFT_AFTER, number_name(telling, part.detail)),
                          part.cells);
    Value name = number_name(telling, part.cells.first);
    return part.kind == PART_START ? with_cells(WORDS(telling, MSG_START_OF, name), part.cells)
                                   : name;
}

bool is_empty(const Telling *telling, Number cells) {
    for (int cell = cells.first; cell < cells.first + cells.length; cell++)
        if (!is_blank(telling->puzzle->cells[cell]) || is_single(telling->before->digits[cell]))
            return false;
    return true;
}

void mark_read(Telling *telling, Number cells) {
    memset(telling->reads + cells.first, true, (size_t)cells.length);
}

/* A digit above 9 is written in base 10, as A to F could be the puzzle's own letters. Beside digits
 * in the puzzle's base it needs brackets. A number that is found gets back its decimal point. */
static void write_cells(const Telling *telling, const Facts *facts, Number cells, bool is_alone,
                        Text *text) {
    const Puzzle *puzzle = facts->network->puzzle;
    if (is_box(puzzle, cells) && !is_known(facts, cells)) {
        Cell box = puzzle->cells[cells.first];
        text_add(text, box.symbol == NO_SYMBOL ? "□" : puzzle->symbols[box.symbol].name.text);
        return;
    }
    while (is_box(puzzle, cells) && cells.length > 1 && facts->digits[cells.first] == only(0))
        cells = (Number){cells.first + 1, cells.length - 1};
    for (int cell = cells.first; cell < cells.first + cells.length; cell++) {
        Cell typed = puzzle->cells[cell];
        int digit = least_digit(facts->digits[cell]);
        if (is_single(facts->digits[cell]))
            text_format(text, digit > 9 && !is_alone ? "(%d)" : "%d", digit);
        else
            text_add(text, is_changeable(typed) ? "□" : puzzle->symbols[typed.symbol].name.text);
        if (typed.has_point && cell != cell_at(cells, 0) &&
            (!telling->constraint->without_points || facts == telling->after))
            text_add(text, ".");
    }
}

Value shown_in(Telling *telling, const Facts *facts, Number cells, int zeros) {
    Text text = {0};
    bool is_factor = telling->constraint->kind == CONSTRAINT_TIMES && facts == telling->before;
    write_cells(telling, facts, cells, cells.length == 1 && !is_factor, &text);
    text_repeat(&text, "0", cells.length ? zeros : 1);
    if (facts == telling->before)
        mark_read(telling, cells);
    return with_cells(finish_text(telling, &text), cells);
}

Value shown(Telling *telling, Number cells) {
    return shown_in(telling, telling->before, cells, 0);
}

typedef struct {
    const Telling *telling;
    const Facts *facts;
    int places;
    Text text;
} Writer;

static void write_piece(void *context, Piece piece) {
    Writer *writer = context;
    Number number = piece.number;
    if (writer->places && writer->places < number.length && !piece.is_raised)
        number = (Number){cell_at(number, writer->places - 1), writer->places};
    if (!piece.sign)
        write_cells(writer->telling, writer->facts, number, false, &writer->text);
    else if (piece.sign == SIGN_DIVIDE && writer->telling->puzzle->rules.fractions)
        text_add(&writer->text, "/");
    else
        print_piece(&(Printer){&writer->text, .is_typeset = true}, piece);
}

Value shown_part(Telling *telling, const Facts *facts, const Expr *node, int places) {
    Writer writer = {telling, facts, .places = places};
    visit_pieces(&(Equation){.root = (Expr *)node}, 1, NULL, write_piece, &writer);
    return finish_text(telling, &writer.text);
}

static bool is_too_long_to_say(const Puzzle *puzzle, const Equation *equation) {
    return (puzzle->box_width ? equation->term_count : equation->cells.length) > MOST_SPOKEN_CELLS;
}

static Value shown_statement(Telling *telling, const Facts *facts, const Expr *root) {
    if (!is_property(root->sign))
        return shown_part(telling, facts, root, 0);
    return WORDS(telling, MSG_HAS_PROPERTY, shown_part(telling, facts, root->first, 0),
                 WORDS(telling, property_in_words(root->sign)));
}

Value shown_equation(Telling *telling, const Facts *facts, const Equation *equation) {
    mark_read(telling, equation->cells);
    return with_cells(is_too_long_to_say(telling->puzzle, equation)
                          ? WORDS(telling, MSG_THE_EQUATION)
                          : shown_statement(telling, facts, equation->root),
                      equation->cells);
}

Value equation_name(Telling *telling, const Equation *equation) {
    enum { MOST_NAMING_CELLS = 20 };
    return equation->working ||
                   (!telling->puzzle->box_width && equation->cells.length > MOST_NAMING_CELLS) ||
                   is_too_long_to_say(telling->puzzle, equation)
               ? WORDS(telling, MSG_NTH_EQUATION,
                       as_number(equation - telling->puzzle->equations + 1))
               : with_cells(shown_statement(telling, telling->before, equation->root),
                            equation->cells);
}
