/* A puzzle's rules in words, and its letters' values. */
#include "draw/grid.h"

static Value digit_in_words(int digit) {
    static const char letters[MOST_RADIX - 10][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                                     "I", "J", "K", "L", "M", "N", "O", "P"};
    return digit < 10 ? as_number(digit) : as_text(letters[digit - 10]);
}

/* `room` is zeroed, and holds the items of the result. */
static Value class_in_words(const Puzzle *puzzle, Digits digits, Value room[MOST_RADIX + 1]) {
    Digits all = digits_of_base(puzzle->rules.radix);
    if (digits == (ODD_DIGITS & all) || digits == (EVEN_DIGITS & all))
        return (Value){VALUE_PHRASE,
                       .message = digits & ODD_DIGITS ? MSG_RULE_ODD_DIGIT : MSG_RULE_EVEN_DIGIT};
    int count = 0;
    FOR_EACH_DIGIT(digit, digits)
    room[count++] = digit_in_words(digit);
    return (Value){VALUE_LIST, MSG_OR, .items = room};
}

bool has_lone_digit_before_point(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->number_count; i++)
        if (puzzle->cells[puzzle->numbers[i].first].has_point)
            return true;
    return false;
}

static void write_numbers_in_words(const Puzzle *puzzle, Voice voice, Text *text) {
    Value cards[MOST_CARDS + 1] = {0}, list = {VALUE_LIST, MSG_AND, .items = cards};
    for (int digit = 0, count = 0; digit < puzzle->rules.radix; digit++)
        for (int copy = 0; copy < puzzle->rules.cards.copies[digit]; copy++)
            cards[count++] = digit_in_words(digit);
    if (puzzle->rules.radix != 10)
        write_sentence(text, voice, PHRASE(MSG_RULE_BASE, as_number(puzzle->rules.radix)));
    if (puzzle->rules.cards.count)
        write_sentence(text, voice, PHRASE(MSG_RULE_CARDS, list));
    if (puzzle->rules.fractions)
        write_sentence(text, voice, PHRASE(MSG_RULE_FRACTIONS));
    if (has_lone_digit_before_point(puzzle))
        write_sentence(text, voice, PHRASE(MSG_RULE_DECIMALS));
}

static void write_classes_in_words(const Puzzle *puzzle, Voice voice, Text *text) {
    for (int i = 0; i < puzzle->symbol_count; i++) {
        const Symbol *symbol = &puzzle->symbols[i];
        Value room[MOST_RADIX + 1] = {0};
        if (symbol->class_digits)
            write_sentence(text, voice,
                           PHRASE(MSG_RULE_CLASS, as_text(symbol->name.text),
                                  class_in_words(puzzle, symbol->class_digits, room)));
    }
    if (puzzle->rules.from)
        write_sentence(text, voice,
                       PHRASE(MSG_FROM_RULE, class_in_words(puzzle, puzzle->rules.from,
                                                            (Value[MOST_RADIX + 1]){0})));
    Value room[MOST_RADIX + 1] = {0};
    if (puzzle->rules.blank_digits)
        write_sentence(
            text, voice,
            PHRASE(MSG_RULE_BLANK_CLASS, class_in_words(puzzle, puzzle->rules.blank_digits, room)));
}

void write_rules_in_words(const Puzzle *puzzle, Voice voice, Text *text) {
    write_numbers_in_words(puzzle, voice, text);
    write_classes_in_words(puzzle, voice, text);
    int letters = count_letters(puzzle);
    bool differ = letters > 1 && !puzzle->rules.equal_letters;
    if (letters == puzzle->symbol_count && letters)
        write_sentence(text, voice, PHRASE(differ ? MSG_RULE_LETTERS : MSG_RULE_ONE_LETTER));
    else if (letters)
        write_sentence(text, voice,
                       PHRASE(differ ? MSG_RULE_OTHER_LETTERS : MSG_RULE_ONE_OTHER_LETTER));
    if (letters > 1 && !differ)
        write_sentence(text, voice, PHRASE(MSG_RULE_EQUAL_LETTERS));
    if (puzzle->rules.exclusive)
        write_sentence(text, voice,
                       PHRASE(letters ? MSG_RULE_EXCLUSIVE_WITH_LETTERS : MSG_RULE_EXCLUSIVE));
    if (puzzle->rules.distinct)
        write_sentence(text, voice,
                       PHRASE(letters ? MSG_RULE_DISTINCT_WITH_LETTERS : MSG_RULE_DISTINCT));
    if (puzzle->rules.leading_zeros || puzzle->rules.lone_zero)
        write_sentence(
            text, voice,
            PHRASE(puzzle->rules.leading_zeros ? MSG_RULE_LEADING_ZEROS : MSG_RULE_LONE_ZERO));
}

void write_letters(const Picture *picture, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    for (int symbol = 0, written = 0; symbol < puzzle->symbol_count; symbol++) {
        for (int i = 0; i < puzzle->cell_count; i++) {
            if (puzzle->cells[i].kind == CELL_LETTER && puzzle->cells[i].symbol == symbol &&
                is_filled(picture, i)) {
                text_format(text, "%s%s=%c", written++ ? " " : "",
                            puzzle->symbols[symbol].name.text, picture->fill[i]);
                break;
            }
        }
    }
}
