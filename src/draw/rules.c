/* A puzzle's rules and its question in words, and its letters' values. */
#include "draw/grid.h"
#include "puzzle/names.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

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

typedef struct {
    Locale locale;
    const char *within, *without;
    Text *text;
} Speaker;

static void say(const Speaker *speaker, Value rule) {
    Text sentence = {0};
    write_sentence(&sentence, speaker->locale, rule);
    const char *words = text_string(&sentence);
    if ((!speaker->within || strstr(speaker->within, words)) &&
        !(speaker->without && strstr(speaker->without, words)))
        write_sentence(speaker->text, speaker->locale, as_text(words));
    speaker->text->failed |= sentence.failed;
    free(sentence.bytes.items);
}

static void write_numbers_in_words(const Puzzle *puzzle, const Speaker *speaker) {
    Value cards[MOST_CARDS + 1] = {0}, list = {VALUE_LIST, MSG_AND, .items = cards};
    for (int digit = 0, count = 0; digit < puzzle->rules.radix; digit++)
        for (int copy = 0; copy < puzzle->rules.cards.copies[digit]; copy++)
            cards[count++] = digit_in_words(digit);
    if (puzzle->rules.radix != 10)
        say(speaker, PHRASE(MSG_RULE_BASE, as_number(puzzle->rules.radix)));
    if (puzzle->rules.cards.count)
        say(speaker, PHRASE(MSG_RULE_CARDS, list));
    if (puzzle->rules.fractions && !has_only_stacked_divisions(puzzle, &speaker->text->failed))
        say(speaker, PHRASE(MSG_RULE_FRACTIONS));
    if (has_lone_digit_before_point(puzzle))
        say(speaker, PHRASE(MSG_RULE_DECIMALS));
}

static void write_classes_in_words(const Puzzle *puzzle, const Speaker *speaker) {
    for (int i = 0; i < puzzle->symbol_count; i++) {
        const Symbol *symbol = &puzzle->symbols[i];
        Value room[MOST_RADIX + 1] = {0};
        if (symbol->class_digits)
            say(speaker, PHRASE(MSG_RULE_CLASS, as_text(symbol->name.text),
                                class_in_words(puzzle, symbol->class_digits, room)));
    }
    if (puzzle->rules.from)
        say(speaker, PHRASE(MSG_FROM_RULE, class_in_words(puzzle, puzzle->rules.from,
                                                          (Value[MOST_RADIX + 1]){0})));
    Value room[MOST_RADIX + 1] = {0};
    if (puzzle->rules.blank_digits)
        say(speaker,
            PHRASE(MSG_RULE_BLANK_CLASS, class_in_words(puzzle, puzzle->rules.blank_digits, room)));
}

static void write_boxes_in_words(const Puzzle *puzzle, const Speaker *speaker) {
    Span range = range_of_boxes(&puzzle->rules);
    int named = 0;
    for (int i = 0; i < puzzle->symbol_count; i++)
        named += puzzle->symbols[i].is_box;
    say(speaker, PHRASE(puzzle->rules.whole.range.most ? MSG_RULE_WHOLE_RANGE : MSG_RULE_WHOLE,
                        as_number(range.least), as_number(range.most)));
    if (named)
        say(speaker, PHRASE(MSG_RULE_NAMED_BOXES));
    if (puzzle->rules.distinct)
        say(speaker, PHRASE(MSG_RULE_DISTINCT_BOXES));
}

static void write_signs_in_words(const Rules *rules, const Speaker *speaker) {
    Value allowed[GAP_JOIN + 1] = {0};
    for (int i = 0, count = 0; i < GAP_JOIN; i++)
        if (has_digit(signs_of(rules), listed_gaps[i]))
            allowed[count++] = as_text(signs[gap_signs[listed_gaps[i]]].typeset);
    say(speaker, PHRASE(MSG_RULE_SIGNS, (Value){VALUE_LIST, MSG_OR, .items = allowed}));
    if (rules->join)
        say(speaker, PHRASE(MSG_RULE_JOIN));
    if (rules->brackets)
        say(speaker, PHRASE(rules->any_order ? MSG_RULE_ANY_ORDER : MSG_RULE_BRACKETS));
}

static void write_figure_in_words(const Puzzle *puzzle, const Speaker *speaker) {
    static const Message sums[] = {MSG_RULE_CROSSWORD, MSG_RULE_PYRAMID, MSG_RULE_ARITHMAGON,
                                   MSG_RULE_MAGIC};
    const Rules *rules = &puzzle->rules;
    Sign kind = puzzle->board->kind;
    say(speaker, PHRASE(!rules->products       ? sums[kind - SIGN_CROSSWORD]
                        : kind == SIGN_PYRAMID ? MSG_RULE_PRODUCT_PYRAMID
                                               : MSG_RULE_PRODUCT_ARITHMAGON));
    bool has_long_run = false;
    for (int i = 0; i < puzzle->board->run_count; i++)
        has_long_run |= kind == SIGN_CROSSWORD && puzzle->board->runs[i].count > 3;
    if (has_long_run && !rules->left_to_right)
        say(speaker, PHRASE(MSG_RULE_USUAL_ORDER));
    if (rules->tiles.count)
        say(speaker, PHRASE(kind == SIGN_CROSSWORD ? MSG_RULE_TILES_BUT_TOTALS : MSG_RULE_TILES));
    if (rules->whole.range.most)
        say(speaker, PHRASE(MSG_RULE_SQUARES_RANGE, as_number(rules->whole.range.least),
                            as_number(rules->whole.range.most)));
    else if (!rules->tiles.count)
        say(speaker, PHRASE(rules->lone_zero ? MSG_RULE_SQUARES_WITH_ZERO : MSG_RULE_SQUARES));
    if (puzzle->symbol_count)
        say(speaker, PHRASE(MSG_RULE_NAMED_BOXES));
    if (rules->distinct)
        say(speaker, PHRASE(MSG_RULE_DISTINCT_BOXES));
}

void write_rules_in_words(const Puzzle *puzzle, Locale locale, const char *within,
                          const char *without, Text *text) {
    const Speaker *speaker = &(Speaker){locale, within, without, text};
    if (puzzle->gap_count)
        write_signs_in_words(&puzzle->rules, speaker);
    if (puzzle->rules.left_to_right)
        say(speaker, PHRASE(MSG_RULE_LEFT_TO_RIGHT));
    if (puzzle->board) {
        write_figure_in_words(puzzle, speaker);
        return;
    }
    write_numbers_in_words(puzzle, speaker);
    write_classes_in_words(puzzle, speaker);
    if (puzzle->rules.any_number && (puzzle->has_decimals || puzzle->rules.fractions))
        say(speaker, PHRASE(MSG_RULE_ANY_NUMBER));
    else if (puzzle->box_width && !puzzle->rules.any_number)
        write_boxes_in_words(puzzle, speaker);
    int letters = count_letters(puzzle);
    bool differ = letters > 1 && !puzzle->rules.equal_letters;
    if (letters == puzzle->symbol_count && letters)
        say(speaker, PHRASE(differ ? MSG_RULE_LETTERS : MSG_RULE_ONE_LETTER));
    else if (letters)
        say(speaker, PHRASE(differ ? MSG_RULE_OTHER_LETTERS : MSG_RULE_ONE_OTHER_LETTER));
    if (letters > 1 && !differ)
        say(speaker, PHRASE(MSG_RULE_EQUAL_LETTERS));
    if (puzzle->rules.exclusive)
        say(speaker, PHRASE(letters ? MSG_RULE_EXCLUSIVE_WITH_LETTERS : MSG_RULE_EXCLUSIVE));
    if (puzzle->rules.distinct && (!puzzle->box_width || count_cells_of(puzzle, CELL_BLANK)))
        say(speaker, PHRASE(letters ? MSG_RULE_DISTINCT_WITH_LETTERS : MSG_RULE_DISTINCT));
    if (puzzle->rules.leading_zeros || puzzle->rules.lone_zero)
        say(speaker,
            PHRASE(puzzle->rules.leading_zeros ? MSG_RULE_LEADING_ZEROS : MSG_RULE_LONE_ZERO));
}

/* A fill may have one cell of a letter and not the others. */
static int filled_cell_of(const Picture *picture, int symbol) {
    const Puzzle *puzzle = picture->puzzle;
    for (int cell = cell_of_symbol(puzzle, symbol); cell != NONE && cell < puzzle->cell_count;
         cell++)
        if (puzzle->cells[cell].kind != CELL_BLANK && !shows_digit(puzzle->cells[cell]) &&
            !is_about_signs(puzzle->cells[cell]) && puzzle->cells[cell].symbol == symbol &&
            is_filled(picture, cell))
            return cell;
    return NONE;
}

void write_letters(const Picture *picture, Text *text) {
    const Puzzle *puzzle = picture->puzzle;
    for (int symbol = 0, written = 0; symbol < puzzle->symbol_count; symbol++) {
        int cell = filled_cell_of(picture, symbol);
        if (cell != NONE)
            text_format(text, "%s%s=%s", written++ ? " " : "", puzzle->symbols[symbol].name.text,
                        cell_text(puzzle, picture->fill, cell, (char[CELL_ROOM]){0}));
    }
}

typedef struct {
    const Puzzle *puzzle;
    Locale locale;
    Text *text;
} Asker;

static void write_with_empty_boxes(void *context, Number number, Text *text) {
    const Puzzle *puzzle = ((const Asker *)context)->puzzle;
    for (int cell = number.first; cell < number.first + number.length; cell++) {
        char room[CELL_ROOM];
        const char *shown = cell_text(puzzle, NULL, cell, room);
        text_add(text, *shown == '*' ? "□" : shown);
        text_repeat(text, ".", puzzle->cells[cell].has_point);
    }
}

/* A name that is part of a longer question stands in parentheses. */
static void write_piece_in_words(void *context, Piece piece) {
    const Asker *asker = context;
    const Puzzle *puzzle = asker->puzzle;
    if (signs[piece.sign].fixity != NAME) {
        print_piece(&(Printer){asker->text, .is_typeset = true,
                               .write_number = write_with_empty_boxes, .context = context},
                    piece);
        return;
    }
    Name name = {piece.ordinal ? MSG_NTH_NUMBER : MSG_SUM_OF_BLANKS, piece.ordinal};
    if (piece.ordinal && puzzle->equation_count == 1 && !puzzle->board)
        name = name_of(puzzle->equations, nth_number(puzzle, piece.ordinal).first);
    bool is_part = puzzle->question->root->first->kind != EXPR_NUMBER;
    text_repeat(asker->text, "(", is_part);
    write_value(asker->text, asker->locale, PHRASE(name.message, as_number(name.ordinal)));
    text_repeat(asker->text, ")", is_part);
}

void write_question_in_words(const Puzzle *puzzle, Locale locale, Text *text) {
    static const Message wordings[] = {MSG_ASK_VALUE, MSG_ASK_LARGEST, MSG_ASK_SMALLEST,
                                       MSG_ASK_TOTAL, MSG_ASK_VALUES,  MSG_ASK_SOLUTIONS};
    Sign sign = puzzle->question->root->sign;
    Text asked = {0};
    visit_pieces(puzzle->question, 1, NULL, write_piece_in_words, &(Asker){puzzle, locale, &asked});
    write_sentence(text, locale, PHRASE(wordings[sign - SIGN_FIND], as_text(text_string(&asked))));
    text->failed |= asked.failed;
    free(asked.bytes.items);
}
