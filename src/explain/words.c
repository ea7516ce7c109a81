/* Names and phrases for the steps. */
#include "explain/rule.h"

#include <inttypes.h>

enum { MOST_FINDINGS = 4 };

const char *joiner(int index, int count, const char *last) {
    return index == 0 ? "" : index + 1 == count ? last : ", ";
}

static void say_quantity(Telling *telling, int index) {
    static const char *const ordinals[] = {"first", "second",  "third",  "fourth", "fifth",
                                           "sixth", "seventh", "eighth", "ninth",  "tenth"};
    const Paper *paper = telling->before->paper;
    const Quantity *quantity = &paper->quantities[index];
    if (quantity->name)
        say(telling, "%s", quantity->name);
    else if (quantity->ordinal <= COUNT_OF(ordinals))
        say(telling, "the %s %s", ordinals[quantity->ordinal - 1], quantity->noun);
    else
        say(telling, "%s %d", quantity->noun, quantity->ordinal);
    if (paper->puzzle->equation_count > 1)
        say(telling, " of equation %d", quantity->equation + 1);
}

static void say_place(Telling *telling, int place, const char *noun) {
    static const char *const places[] = {
        "units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"};
    if (place < COUNT_OF(places))
        say(telling, "the %s %s", places[place], noun);
    else
        say(telling, "%s %d from the right", noun, place + 1);
}

static void say_cell(Telling *telling, int cell) {
    const Paper *paper = telling->before->paper;
    Cell typed = paper->puzzle->cells[cell];
    Number number = paper->quantities[paper->quantity_of[cell]].cells;
    if (typed.kind == CELL_LETTER) {
        say(telling, "%s", paper->puzzle->symbols[typed.symbol].text);
        return;
    }
    bool has_places = paper->puzzle->radix == 10 && !decimal_places(paper->puzzle, number);
    if (number.length > 1 && cell == number.first && (number.length > 3 || !has_places))
        say(telling, "the first digit");
    else if (number.length > 1 && !has_places)
        say(telling, "digit %d", cell - number.first + 1);
    else if (number.length > 1)
        say_place(telling, cell_at(number, 0) - cell, "digit");
    say(telling, number.length > 1 ? " of " : "");
    say_quantity(telling, paper->quantity_of[cell]);
}

static void say_part(Telling *telling, Part part) {
    if (part.kind == PART_DIGIT) {
        say_cell(telling, part.cells.first);
        return;
    }
    say(telling, part.kind == PART_START       ? "the start of "
                 : part.kind == PART_LEFT_OVER ? "what is left after "
                                               : "");
    say_quantity(telling,
                 telling->before->paper
                     ->quantity_of[part.kind == PART_LEFT_OVER ? part.detail : part.cells.first]);
}

static void say_digits(Telling *telling, Digits digits) {
    int count = digit_count(digits), index = 0;
    if (count > 3 && digits == digits_between(least_digit(digits), greatest_digit(digits))) {
        say(telling, "one of %D to %D", only(least_digit(digits)), only(greatest_digit(digits)));
        return;
    }
    FOR_EACH_DIGIT(digit, digits)
    text_format(telling->text, "%s%c", joiner(index++, count, " or "), digit_character(digit));
}

static void say_cells(Telling *telling, const Facts *facts, Number cells) {
    const Puzzle *puzzle = facts->paper->puzzle;
    say(telling, cells.length ? "" : "0");
    for (int cell = cells.first; cell < cells.first + cells.length; cell++) {
        if (is_single(facts->digits[cell]))
            say_digits(telling, facts->digits[cell]);
        else
            say(telling, "%s",
                is_changeable(puzzle->cells[cell])
                    ? "□"
                    : puzzle->symbols[puzzle->cells[cell].symbol].text);
        say(telling, puzzle->cells[cell].has_point ? "." : "");
    }
}

void say(Telling *telling, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        char code = *format == '%' ? *++format : 0;
        if (code == 's')
            text_add(telling->text, va_arg(values, const char *));
        else if (code == 'd')
            text_format(telling->text, "%d", va_arg(values, int));
        else if (code == 'l')
            text_format(telling->text, "%" PRId64, va_arg(values, int64_t));
        else if (code == 'D')
            say_digits(telling, (Digits)va_arg(values, int));
        else if (code == 'N')
            say_part(telling, va_arg(values, Part));
        else if (code == 'C')
            say_cell(telling, va_arg(values, int));
        else if (code == 'K')
            say_place(telling, va_arg(values, int), "column");
        else if (code == 'V' || code == 'W')
            say_cells(telling, code == 'V' ? telling->before : telling->after,
                      va_arg(values, Number));
        else
            text_add_char(telling->text, *format);
    }
    va_end(values);
}

/* A cell, or a whole number that has just become known. */
typedef struct {
    int cell;
    bool whole_number;
} Finding;

static bool is_new_letter(const Paper *paper, const Finding *findings, int count, int cell) {
    const Cell *cells = paper->puzzle->cells;
    for (int i = 0; i < count; i++)
        if (is_same_letter(cells[cell], cells[findings[i].cell]))
            return false;
    return true;
}

/* Adds the changed cells that are known, or else those that are not. */
static int list_findings(const Telling *telling, bool known, Finding *findings, int count,
                         int most) {
    const Paper *paper = telling->before->paper;
    for (int cell = 0; cell < paper->puzzle->cell_count && count < most; cell++) {
        Digits digits = telling->after->digits[cell];
        if (digits == telling->before->digits[cell] || is_single(digits) != known ||
            !is_new_letter(paper, findings, count, cell))
            continue;
        Number number = paper->quantities[paper->quantity_of[cell]].cells;
        int changed = 0;
        for (int i = cell; i <= cell_at(number, 0); i++)
            changed += telling->after->digits[i] != telling->before->digits[i];
        bool whole_number = changed > 1 && paper->puzzle->cells[cell].kind != CELL_LETTER &&
                            is_known(telling->after, number);
        findings[count++] = (Finding){cell, whole_number};
        cell = whole_number ? cell_at(number, 0) : cell;
    }
    return count;
}

static void say_finding(Telling *telling, Finding finding) {
    const Paper *paper = telling->before->paper;
    int quantity = paper->quantity_of[finding.cell];
    Part number = {.cells = paper->quantities[quantity].cells};
    Digits digits = telling->after->digits[finding.cell],
           lost = telling->before->digits[finding.cell] & ~digits;
    bool is_plain =
        number.cells.length > 1 && paper->puzzle->cells[finding.cell].kind != CELL_LETTER;
    if (finding.whole_number)
        say(telling, "%N is %W", number, number.cells);
    else if (digit_count(digits) > 4 && digit_count(lost) < 3)
        say(telling, "%C is not %D", finding.cell, lost);
    else if (is_plain && finding.cell == cell_at(number.cells, 0))
        say(telling, "%N ends in %D", number, digits);
    else if (is_plain && finding.cell == number.cells.first)
        say(telling, "%N starts with %D", number, digits);
    else
        say(telling, "%C is %D", finding.cell, digits);
}

static bool say_list(Telling *telling, const char *opening, bool with_open_cells) {
    Finding findings[MOST_DIGITS];
    int count = list_findings(telling, true, findings, 0, MOST_DIGITS);
    if (with_open_cells)
        count = list_findings(telling, false, findings, count, MOST_FINDINGS);
    for (int i = 0; i < count; i++) {
        /* A box takes many words to name, so a sentence has room for two. */
        bool is_brief = telling->before->paper->puzzle->cells[findings[0].cell].kind == CELL_LETTER;
        say(telling, "%s",
            !i         ? opening
            : is_brief ? joiner(i, count, " and ")
            : i % 2    ? " and "
                       : ". Also, ");
        say_finding(telling, findings[i]);
    }
    return count > 0;
}

bool say_known(Telling *telling, const char *opening) {
    return say_list(telling, opening, false);
}

bool say_findings(Telling *telling) {
    if (telling->after->contradiction)
        say(telling, ". That is impossible with the digits that are left");
    return telling->after->contradiction || say_list(telling, ". So ", true);
}
