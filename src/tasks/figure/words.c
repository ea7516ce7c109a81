/* The steps of a figure in words. A square is named by its place. */
#include "tasks/figure/steps.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* After a lack of memory it is empty. */
static const char *kept(Reasoner *reasoner, Text *text) {
    const char *words = result_keep(reasoner->result, text);
    return words ? words : "";
}

static const char *said(Reasoner *reasoner, Value words) {
    Text text = {0};
    write_value(&text, reasoner->result->locale, words);
    return kept(reasoner, &text);
}

const char *name_of_square(Reasoner *reasoner, int square) {
    const Board *board = reasoner->board;
    const Square *own = &board->squares[square];
    int symbol = symbol_in(reasoner->puzzle, square);
    if (symbol != NO_SYMBOL)
        return reasoner->puzzle->symbols[symbol].name.text;
    if (board->kind == SIGN_ARITHMAGON)
        return said(reasoner, PHRASE(square % 2 ? MSG_PLACE_SIDE : MSG_PLACE_CORNER,
                                     as_number(square / 2 + 1)));
    Message name = is_magic_total(board, square) ? MSG_PLACE_TOTAL
                   : board->kind == SIGN_PYRAMID ? MSG_PLACE_BRICK
                   : own->sign                   ? MSG_PLACE_SIGN
                                                 : MSG_PLACE_SQUARE;
    return said(reasoner, PHRASE(name, as_number(own->row + 1), as_number(own->column + 1)));
}

const char *name_of_run(Reasoner *reasoner, int run) {
    const Run *own = &reasoner->board->runs[run];
    return said(reasoner, PHRASE(own->name, as_number(own->row), as_number(own->column)));
}

static void write_form(Text *text, SquareLinear form) {
    int64_t times = (int64_t)form.times, plus = (int64_t)form.plus;
    bool starts_with_number = !times || (times < 0 && plus > 0);
    if (starts_with_number)
        text_format(text, "%" PRId64, plus);
    text_add(text, times >= 0 ? "" : starts_with_number ? " − " : "−");
    if (llabs(times) > 1)
        text_format(text, "%lld", llabs(times));
    text_add(text, times ? "n" : "");
    if (plus && !starts_with_number)
        text_format(text, " %s %lld", plus < 0 ? "−" : "+", llabs(plus));
}

const char *text_of_form(Reasoner *reasoner, SquareLinear form) {
    Text text = {0};
    write_form(&text, form);
    return kept(reasoner, &text);
}

static void write_member(Reasoner *reasoner, int square, const int64_t *values, bool uses_forms,
                         Text *text) {
    SquareLinear form = reasoner->forms[reasoner->system->first_with[square]];
    int symbol = symbol_in(reasoner->puzzle, square);
    bool is_enclosed = form.times != 0 && (form.plus != 0 || form.times < 0);
    if (values[square] != NO_VALUE) {
        text_format(text, "%s%lld", values[square] < 0 ? "−" : "", llabs(values[square]));
    } else if (uses_forms && form.is_set) {
        text_repeat(text, "(", is_enclosed);
        write_form(text, form);
        text_repeat(text, ")", is_enclosed);
    } else {
        text_add(text, symbol == NO_SYMBOL ? "□" : reasoner->puzzle->symbols[symbol].name.text);
    }
}

const char *text_of_run(Reasoner *reasoner, int run, const int64_t *values, bool uses_forms) {
    const Run *own = &reasoner->board->runs[run];
    Text text = {0};
    for (const Member *member = own->members; member < own->members + own->count; member++) {
        if (member->sign)
            text_format(&text, " %s ", signs[sign_of_member(member, values)].typeset);
        write_member(reasoner, member->square, values, uses_forms, &text);
    }
    return kept(reasoner, &text);
}

static void write_value_of(const Reasoner *reasoner, int square, int64_t value, Text *text) {
    if (reasoner->board->squares[square].sign)
        text_add(text, signs[gap_signs[value]].typeset);
    else
        text_format(text, "%" PRId64, value);
}

/* A run of sums, or of three numbers, is undone by moving the others to one side: those that then
 * count up, and after them those that count down. */
const char *working_for(Reasoner *reasoner, int run, int square, int64_t value) {
    const Run *own = &reasoner->board->runs[run];
    int directions[MOST_SQUARES_ACROSS + 1], wanted = 0, equals = 0;
    bool multiplies = false, is_plain = !reasoner->board->squares[square].sign;
    for (int i = 0; i < own->count; i++) {
        Sign sign = sign_of_member(&own->members[i], reasoner->known);
        equals += sign == SIGN_EQUALS;
        int side = equals ? -1 : 1;
        multiplies |= sign == SIGN_TIMES || sign == SIGN_DIVIDE;
        directions[i] = sign == SIGN_MINUS || sign == SIGN_DIVIDE ? -side : side;
        wanted = own->members[i].square == square ? directions[i] : wanted;
        is_plain &= own->members[i].square == square ||
                    reasoner->known[own->members[i].square] >= multiplies;
    }
    Text text = {0};
    is_plain &= equals == 1 && own->count > 2 && (!multiplies || own->count == 3);
    for (int down = 0; down < 2 && is_plain; down++)
        for (int i = 0; i < own->count; i++)
            if (own->members[i].square != square && (directions[i] == wanted) == down)
                text_format(&text, "%s%" PRId64,
                            down                ? (multiplies         ? " ÷ "
                                                   : text.bytes.count ? " − "
                                                                      : "0 − ")
                            : !text.bytes.count ? ""
                            : multiplies        ? " × "
                                                : " + ",
                            reasoner->known[own->members[i].square]);
    text_add(&text, is_plain ? " = " : "");
    write_value_of(reasoner, square, value, &text);
    return kept(reasoner, &text);
}

const char *text_of_limits(Reasoner *reasoner) {
    const Rules *rules = &reasoner->puzzle->rules;
    Span range = range_of_boxes(rules);
    if (!rules->tiles.count)
        return said(reasoner, PHRASE(rules->distinct           ? MSG_WITH_UNUSED_NUMBERS
                                     : rules->whole.range.most ? MSG_WITH_RANGE
                                                               : MSG_WITH_WHOLE_NUMBERS,
                                     as_number(range.least), as_number(range.most)));
    Text left = {0};
    for (int i = 0, used = 0; i < rules->tiles.count; i++) {
        int number = tile_number(&rules->tiles, i);
        for (int at = 0; at < reasoner->board->square_count &&
                         (!i || number != tile_number(&rules->tiles, i - 1));
             at++)
            used = (at ? used : 0) + (!reasoner->board->squares[at].sign &&
                                      !reasoner->board->squares[at].is_total &&
                                      reasoner->known[at] == number);
        if (used-- <= 0)
            text_format(&left, left.bytes.count ? ", %d" : "%d", number);
    }
    return said(reasoner, PHRASE(MSG_WITH_TILES_LEFT, as_text(kept(reasoner, &left))));
}

const char *text_of_ways(Reasoner *reasoner, int run, const Ways *ways) {
    Value items[MOST_WAYS + 1] = {0};
    for (int i = 0; i < ways->count; i++)
        items[i] = as_text(text_of_run(reasoner, run, way_at(reasoner, ways, i), false));
    return said(reasoner, (Value){VALUE_LIST, MSG_OR, .items = items});
}

const char *text_of_news(Reasoner *reasoner, const int64_t *values) {
    Value items[2 * MOST_SQUARES_ACROSS] = {0};
    for (int at = 0, count = 0; at < reasoner->board->square_count && count + 1 < COUNT_OF(items);
         at++) {
        if (values[at] == NO_VALUE || reasoner->known[at] != NO_VALUE)
            continue;
        Text value = {0};
        write_value_of(reasoner, at, values[at], &value);
        items[count++] =
            as_text(said(reasoner, PHRASE(MSG_PLACE_IS, as_text(name_of_square(reasoner, at)),
                                          as_text(kept(reasoner, &value)))));
    }
    return said(reasoner, (Value){VALUE_LIST, MSG_AND, .items = items});
}

static void list_cells(Reasoner *reasoner, const int64_t *values, dpz_step *step) {
    const Puzzle *puzzle = reasoner->puzzle;
    int count = reasoner->board->square_count, news = 0;
    const int *first_with = reasoner->system->first_with;
    int64_t *after =
        memcpy(reasoner->system->values, reasoner->known, sizeof(int64_t) * (size_t)count);
    for (int at = 0; at < count; at++)
        after[first_with[at]] = values[at] == NO_VALUE ? after[first_with[at]] : values[at];
    for (int at = 0; at < count; at++)
        news += (after[at] = after[first_with[at]]) != reasoner->known[at];
    char *fill = result_take(reasoner->result, (size_t)puzzle->cell_count + 1);
    dpz_cell_digits *cells =
        result_take(reasoner->result, sizeof *cells * BOARD_DIGITS * (size_t)news);
    if (!fill || !cells)
        return;
    fill_board(puzzle, after, ' ', fill);
    for (int at = 0; at < count; at++) {
        const Square *square = &reasoner->board->squares[at];
        for (int i = 0; after[at] != reasoner->known[at] && square->cell != NONE &&
                        i < (square->sign ? 1 : BOARD_DIGITS);
             i++)
            cells[step->cell_count++] = (dpz_cell_digits){
                square->cell + i,
                only(digit_in(puzzle->cells[square->cell], fill[square->cell + i]))};
    }
    step->cells = cells;
    step->fill = step->cell_count ? fill : NULL;
}

void tell(Reasoner *reasoner, const char *rule, int run, const int64_t *values, Value sentence) {
    dpz_result *result = reasoner->result;
    const Run *own = run == NONE ? NULL : &reasoner->board->runs[run];
    int *reads = own ? result_take(result, sizeof(int) * (size_t)own->count) : NULL;
    dpz_step step = {rule, .depth = reasoner->depth, .reads = reads};
    for (int i = 0; reads && i < own->count; i++)
        if (reasoner->board->squares[own->members[i].square].cell != NONE)
            reads[step.read_count++] = reasoner->board->squares[own->members[i].square].cell;
    if (values && !step.depth)
        list_cells(reasoner, values, &step);
    Text text = {0};
    static const Message countings[] = {MSG_COUNTED_WITH_SIGNS, MSG_COUNTED_FROM_TOP,
                                        MSG_COUNTED_CLOCKWISE};
    if (!result->steps.count && reasoner->board->kind != SIGN_MAGIC)
        write_sentence(&text, result->locale,
                       PHRASE(countings[reasoner->board->kind - SIGN_CROSSWORD]));
    write_sentence(&text, result->locale, sentence);
    step.text = kept(reasoner, &text);
    if (!LIST_PUSH(&result->steps, step))
        budget_fail(&result->budget);
}
