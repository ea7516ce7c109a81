/* A puzzle's rules, written out. */
#include "render/grid.h"

static void write_rule(const char *name, Digits digits, const char **opening, Text *text) {
    text_add(text, *opening ? *opening : ", ");
    text_add(text, *opening ? "{" : "");
    *opening = NULL;
    text_add(text, name);
    text_add(text, digits ? "=" : "");
    FOR_EACH_DIGIT(digit, digits)
    text_add_char(text, (char)('0' + digit));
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
    if (puzzle->distinct)
        write_rule("distinct", 0, &before, text);
    if (puzzle->exclusive)
        write_rule("exclusive", 0, &before, text);
    if (puzzle->lone_zero)
        write_rule("lone-zero", 0, &before, text);
    write_classes(puzzle, false, &before, text);
    text_add(text, before ? "" : "}");
}
