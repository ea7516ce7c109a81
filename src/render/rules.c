/* A puzzle's rules and its letters' values, written out. */
#include "render/grid.h"

static void write_rule(const char *name, Digits digits, const char **opening, Text *text) {
    text_add(text, *opening ? *opening : ", ");
    text_add(text, *opening ? "{" : "");
    *opening = NULL;
    text_add(text, name);
    text_add(text, digits ? "=" : "");
    FOR_EACH_DIGIT(digit, digits)
    text_add_char(text, digit_character(digit));
}

static void write_cards(const Puzzle *puzzle, Text *text) {
    for (int digit = 0; digit < puzzle->radix; digit++)
        text_repeat(text, (char[]){digit_character(digit), 0}, puzzle->cards[digit]);
}

static void write_classes(const Puzzle *puzzle, bool ascii, const char **opening, Text *text) {
    for (const Symbol *symbol = puzzle->symbols; symbol < puzzle->symbols + puzzle->symbol_count;
         symbol++)
        if (symbol->class_digits && (symbol->code < 0x80) == ascii)
            write_rule(symbol->text, symbol->class_digits, opening, text);
}

/* In byte order. The symbols are already sorted. */
void write_rules(const Puzzle *puzzle, const char *before, Text *text) {
    if (puzzle->blank_digits)
        write_rule("*", puzzle->blank_digits, &before, text);
    write_classes(puzzle, true, &before, text);
    if (puzzle->radix != 10) {
        write_rule("base", 0, &before, text);
        text_format(text, "=%d", puzzle->radix);
    }
    if (puzzle->card_count) {
        write_rule("cards=", 0, &before, text);
        write_cards(puzzle, text);
    }
    if (puzzle->distinct)
        write_rule("distinct", 0, &before, text);
    if (puzzle->exclusive)
        write_rule("exclusive", 0, &before, text);
    if (puzzle->fractions)
        write_rule("fractions", 0, &before, text);
    if (puzzle->lone_zero)
        write_rule("lone-zero", 0, &before, text);
    write_classes(puzzle, false, &before, text);
    text_add(text, before ? "" : "}");
}

static Value digit_in_words(int digit) {
    static const char names[MOST_RADIX][2] = {"0", "1", "2", "3", "4", "5", "6", "7",
                                              "8", "9", "A", "B", "C", "D", "E", "F"};
    return as_text(names[digit]);
}

/* `room` is zeroed, and holds the items of the result. */
static Value class_in_words(const Puzzle *puzzle, Digits digits, Value room[MOST_RADIX + 1]) {
    Digits all = digits_of_base(puzzle->radix);
    if (digits == (ODD_DIGITS & all) || digits == (EVEN_DIGITS & all))
        return (Value){VALUE_PHRASE,
                       .message = digits & ODD_DIGITS ? MSG_RULE_ODD_DIGIT : MSG_RULE_EVEN_DIGIT};
    int count = 0;
    FOR_EACH_DIGIT(digit, digits)
    room[count++] = digit_in_words(digit);
    return (Value){VALUE_LIST, MSG_OR, .items = room};
}

bool has_lone_digit_before_point(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->token_count; i++)
        if (puzzle->tokens[i].number.length &&
            puzzle->cells[puzzle->tokens[i].number.first].has_point)
            return true;
    return false;
}

static void write_numbers_in_words(const Puzzle *puzzle, Voice voice, Text *text) {
    Value cards[MOST_CARDS + 1] = {0}, list = {VALUE_LIST, MSG_AND, .items = cards};
    for (int digit = 0, count = 0; digit < puzzle->radix; digit++)
        for (int copy = 0; copy < puzzle->cards[digit]; copy++)
            cards[count++] = digit_in_words(digit);
    if (puzzle->radix != 10)
        write_sentence(text, voice, PHRASE(MSG_RULE_BASE, as_number(puzzle->radix)));
    if (puzzle->card_count)
        write_sentence(text, voice, PHRASE(MSG_RULE_CARDS, list));
    if (puzzle->fractions)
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
                           PHRASE(MSG_RULE_CLASS, as_text(symbol->text),
                                  class_in_words(puzzle, symbol->class_digits, room)));
    }
    Value room[MOST_RADIX + 1] = {0};
    if (puzzle->blank_digits)
        write_sentence(
            text, voice,
            PHRASE(MSG_RULE_BLANK_CLASS, class_in_words(puzzle, puzzle->blank_digits, room)));
}

void write_rules_in_words(const Puzzle *puzzle, Voice voice, Text *text) {
    write_numbers_in_words(puzzle, voice, text);
    write_classes_in_words(puzzle, voice, text);
    int letters = count_letters(puzzle);
    if (letters == puzzle->symbol_count && letters)
        write_sentence(text, voice, PHRASE(letters > 1 ? MSG_RULE_LETTERS : MSG_RULE_ONE_LETTER));
    else if (letters)
        write_sentence(text, voice,
                       PHRASE(letters > 1 ? MSG_RULE_OTHER_LETTERS : MSG_RULE_ONE_OTHER_LETTER));
    if (puzzle->exclusive)
        write_sentence(text, voice,
                       PHRASE(letters ? MSG_RULE_EXCLUSIVE_WITH_LETTERS : MSG_RULE_EXCLUSIVE));
    if (puzzle->distinct)
        write_sentence(text, voice,
                       PHRASE(letters ? MSG_RULE_DISTINCT_WITH_LETTERS : MSG_RULE_DISTINCT));
    if (puzzle->lone_zero)
        write_sentence(text, voice, PHRASE(MSG_RULE_LONE_ZERO));
}

void write_letters(const Picture *picture, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    for (int symbol = 0, written = 0; symbol < puzzle->symbol_count; symbol++) {
        for (int i = 0; i < puzzle->cell_count; i++) {
            if (puzzle->cells[i].kind == CELL_LETTER && puzzle->cells[i].symbol == symbol &&
                is_filled(picture, i)) {
                text_format(text, "%s%s=%c", written++ ? " " : "", puzzle->symbols[symbol].text,
                            picture->fill[i]);
                break;
            }
        }
    }
}
