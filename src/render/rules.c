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

static void write_cards(const Puzzle *puzzle, const char *between, Text *text) {
    for (int digit = 0, written = 0; digit < puzzle->radix; digit++)
        for (int copy = 0; copy < puzzle->cards[digit]; copy++)
            text_format(text, "%s%c", written++ ? between : "", digit_character(digit));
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
        write_cards(puzzle, "", text);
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

static void write_class_in_words(const Puzzle *puzzle, const char *name, Digits digits,
                                 Text *text) {
    Digits all = digits_of_base(puzzle->radix);
    text_format(text, "Each %s is ", name);
    if (digits == (ODD_DIGITS & all) || digits == (EVEN_DIGITS & all)) {
        text_add(text, digits & ODD_DIGITS ? "an odd digit" : "an even digit");
        return;
    }
    FOR_EACH_DIGIT(digit, digits)
    text_format(text, "%s%c",
                digit == least_digit(digits)      ? ""
                : digit == greatest_digit(digits) ? " or "
                                                  : ", ",
                digit_character(digit));
}

static void write_numbers_in_words(const Puzzle *puzzle, Text *text) {
    if (puzzle->radix != 10)
        text_format(text, "The numbers are in base %d. ", puzzle->radix);
    if (puzzle->card_count) {
        text_add(text, "Each digit, shown or not, uses up one of the cards ");
        write_cards(puzzle, ", ", text);
        text_add(text, ". ");
    }
    if (puzzle->fractions)
        text_add(text, "A division may give a fraction. ");
    if (puzzle->has_decimals)
        text_add(text, "A single digit before a point may be 0. ");
}

void write_rules_in_words(const Puzzle *puzzle, Text *text) {
    int letters = 0, start = text->bytes.count;
    write_numbers_in_words(puzzle, text);
    for (const Symbol *symbol = puzzle->symbols; symbol < puzzle->symbols + puzzle->symbol_count;
         symbol++) {
        letters += !symbol->class_digits;
        if (symbol->class_digits) {
            write_class_in_words(puzzle, symbol->text, symbol->class_digits, text);
            text_add(text, ", not always the same one. ");
        }
    }
    if (puzzle->blank_digits) {
        write_class_in_words(puzzle, "empty box", puzzle->blank_digits, text);
        text_add(text, ". ");
    }
    if (letters)
        text_format(text, "%s is the same digit everywhere%s. ",
                    letters < puzzle->symbol_count ? "Any other letter" : "A letter",
                    letters > 1 ? ", and different letters are different digits" : "");
    if (puzzle->exclusive)
        text_format(text, "No %sbox holds a digit that is shown%s. ", letters ? "other " : "",
                    letters ? " or that a letter has" : "");
    if (puzzle->distinct)
        text_format(text, "All the %sboxes hold different digits. ", letters ? "other " : "");
    if (puzzle->lone_zero)
        text_add(text, "A one-digit number may be 0. ");
    text->bytes.count -= text->bytes.count > start; /* the last space */
    text_add(text, "");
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
