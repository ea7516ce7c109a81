#include "draw/sheet/sketch.h"

#include <stdlib.h>
#include <string.h>

/* In hundredths of a cell. */
enum {
    OUTLINE = 86,
    FONT = 62,
    CORNER_FONT = 34,
    NAME_FONT = 48,
    NARROW = 40,    /* a bracket or a comma */
    RAISED = 70,    /* the side of an exponent's cell */
    RULE_ROOM = 16, /* between two rows with a line between them */
    POINT = 14,
    POINT_ROOM = 30, /* between two cells */
    DIGIT = 44,      /* on a line, where a number keeps together */
    LATIN_LETTER = 56,
    CARD_HEIGHT = 110,
    WIDE = 200, /* a box for a whole number */
    ANSWER_LINE = 250
};
enum { LEAST_LETTERS_ACROSS = 4 };

typedef struct {
    Sketch *sketch;
    const Picture *picture;
    Locale locale;
    Grid grid;
} Artist;

double ems_of(const char *text, size_t length) {
    const unsigned char wide_from = 0xE2; /* the first byte of U+2000; CJK lies above it */
    double ems = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        ems += byte >= wide_from ? 1 : (byte & 0xC0) == 0x80 ? 0 : 0.56;
    }
    return ems;
}

void sketch_mark(Sketch *sketch, Mark mark) {
    sketch->texts.failed |= !LIST_PUSH(&sketch->marks, mark);
}

/* A digit stands a little over a third of its font's size above and below its middle. */
static int baseline_for(int middle, int font) {
    return middle + font * 36 / 100;
}

void sketch_text(Sketch *sketch, MarkKind kind, int x, int middle, int font, const char *text) {
    sketch_mark(sketch, (Mark){kind, x, baseline_for(middle, font), .height = font,
                               .text = sketch->texts.bytes.count});
    text_add_bytes(&sketch->texts, text, strlen(text) + 1);
}

static void add_outline(Sketch *sketch, int x, int y, int width, int side) {
    int outline = side * OUTLINE / CELL, margin = (side - outline) / 2;
    sketch_mark(sketch, (Mark){MARK_OUTLINE, x + margin, y + margin, width - side + outline,
                               .height = outline});
}

/* A letter is printed as large as a digit, so that words can be read. Its box comes below. */
static void add_cell(Artist *artist, int cell, int x, int y, int width, int side) {
    Sketch *sketch = artist->sketch;
    const Picture *picture = artist->picture;
    Cell typed = picture->puzzle->cells[cell];
    char room[CELL_ROOM];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    bool is_answer = is_filled(picture, cell);
    if (is_answer || is_blank_or_empty_box(typed))
        add_outline(sketch, x, y, width, side);
    if (is_answer || !is_blank_or_empty_box(typed))
        sketch_text(sketch, is_answer ? MARK_ANSWER : MARK_TEXT, x + width / 2, y + side / 2,
                    side * FONT / CELL, shown);
    else if (typed.kind == CELL_CLASS)
        sketch_text(sketch, MARK_TEXT, x + side / 4, y + side / 4, side * CORNER_FONT / CELL,
                    shown);
    if (typed.has_point)
        sketch_mark(sketch, (Mark){MARK_POINT, x + width + POINT_ROOM / 2, y + side * 3 / 4,
                                   .width = POINT});
}

void sketch_sign(Sketch *sketch, Sign sign, int x, int middle) {
    sketch_mark(sketch,
                (Mark){MARK_SIGN, x, baseline_for(middle, FONT), .height = FONT, .sign = sign});
}

static void add_gap(Artist *artist, int cell, int x, int y) {
    sketch_mark(artist->sketch, (Mark){MARK_CIRCLE, x, y, .width = OUTLINE});
    if (is_filled(artist->picture, cell))
        sketch_sign(artist->sketch, sign_in_gap(artist->picture, cell), x, y);
}

/* Words that must fit one cell are set smaller. */
static void add_tile_words(Artist *artist, Message message, int x, int y, int width) {
    const char *words = words_for(artist->locale, message);
    int font = (int)lesser(artist->grid.in_columns ? FONT : NAME_FONT,
                           width / ems_of(words, strlen(words)));
    sketch_text(artist->sketch, MARK_TEXT, x + width / 2, y + CELL / 2, font, words);
}

/* `room` is what follows it for a decimal point, in this row or another. */
static void add_tile(Artist *artist, Tile tile, int x, int y, int width, int room) {
    Sketch *sketch = artist->sketch;
    int overhang = RULE_ROOM / 2;
    if (tile.ruled)
        sketch_mark(sketch, (Mark){MARK_RULE, x, y + CELL + overhang, .width = width + room});
    if (tile.sign == SIGN_MISSING)
        add_gap(artist, tile.cell, x + width / 2, y + CELL / 2);
    else if (tile.cell != NONE)
        add_cell(artist, tile.cell, x, y - (tile.raised ? CELL - RAISED : 0), width,
                 tile.raised ? RAISED : CELL);
    else if (tile.sign == SIGN_BRACKET)
        sketch_mark(sketch,
                    (Mark){MARK_BRACKET, x, y - overhang, NARROW, .height = CELL + overhang});
    else if (tile.words)
        add_tile_words(artist, tile.words, x, y, width);
    else if (tile.sign == SIGN_ZERO)
        sketch_text(sketch, MARK_TEXT, x + width / 2, y + CELL / 2, FONT, "0");
    else if (tile.sign && !tile.raised)
        sketch_sign(sketch, tile.sign, x + width / 2, y + CELL / 2);
    sketch->width = larger(sketch->width, x + width + room);
}

static int room_after(const Artist *artist, Tile tile) {
    return tile.cell != NONE && artist->picture->puzzle->cells[tile.cell].has_point ? POINT_ROOM
                                                                                    : 0;
}

/* In the row in hand. Returns where they end. */
static int add_words(Sketch *sketch, int x, const char *words) {
    int end = x + (int)(NAME_FONT * ems_of(words, strlen(words)));
    sketch_text(sketch, MARK_NAME, x, sketch->height + CELL / 2, NAME_FONT, words);
    sketch->width = larger(sketch->width, end);
    return end;
}

static void add_row_name(Artist *artist, int row, int x) {
    Text name = {0};
    write_row_name(artist->picture->puzzle, &artist->grid, row, artist->locale, &name);
    add_words(artist->sketch, x, text_string(&name));
    artist->sketch->texts.failed |= name.failed;
    free(name.bytes.items);
}

static void add_columns(Artist *artist) {
    const Grid *grid = &artist->grid;
    for (int row = 0; row < grid->height; row++) {
        int x = 0;
        bool is_ruled = false;
        for (int column = 0; column < grid->width; column++) {
            int width = is_bracket_column(grid, column) ? NARROW : CELL;
            int room = 0;
            for (int any = 0; artist->picture->puzzle->has_decimals && any < grid->height; any++)
                room = larger(room, room_after(artist, *grid_at(grid, any, column)));
            add_tile(artist, *grid_at(grid, row, column), x, artist->sketch->height, width, room);
            is_ruled |= grid_at(grid, row, column)->ruled;
            x += width + room;
        }
        if (artist->picture->has_names)
            add_row_name(artist, row, x + NARROW);
        artist->sketch->height += CELL + (is_ruled ? RULE_ROOM : 0);
    }
}

/* A symbol takes one cell, and an answer as many as it needs. */
static int width_of_box(const Picture *picture, int cell) {
    char room[CELL_ROOM];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    if (is_filled(picture, cell))
        return larger(CELL, (int)(FONT * ems_of(shown, strlen(shown))) + NARROW);
    return is_blank_or_empty_box(picture->puzzle->cells[cell]) ? WIDE : CELL;
}

static int width_of_cell(const Picture *picture, int cell) {
    Cell typed = picture->puzzle->cells[cell];
    if (is_filled(picture, cell) || is_blank(typed) || typed.kind == CELL_SIGN)
        return CELL;
    return shows_digit(typed)                                   ? DIGIT
           : picture->puzzle->symbols[typed.symbol].code < 0x80 ? LATIN_LETTER
                                                                : CELL;
}

static int width_on_line(const Artist *artist, Tile tile) {
    const char *words =
        tile.words ? words_for(artist->locale, tile.words) : signs[tile.sign].typeset;
    if (tile.is_box)
        return width_of_box(artist->picture, tile.cell);
    if (tile.raised)
        return tile.sign ? 0 : RAISED;
    if (tile.cell != NONE)
        return width_of_cell(artist->picture, tile.cell) + (tile.sign ? RULE_ROOM * 2 : 0);
    if (tile.words || is_word_sign(tile.sign))
        return (int)((tile.words ? NAME_FONT : FONT) * ems_of(words, strlen(words))) + NARROW;
    return is_narrow_sign(tile.sign) ? NARROW : CELL;
}

/* Some tiles of a line. */
typedef struct {
    const Tile *first, *end;
} Tiles;

static int width_of_tiles(const Artist *artist, Tiles tiles) {
    int width = 0;
    for (const Tile *tile = tiles.first; tile < tiles.end; tile++)
        width += width_on_line(artist, *tile) + room_after(artist, *tile);
    return width;
}

static void add_tiles(Artist *artist, Tiles tiles, int x, int y) {
    for (const Tile *tile = tiles.first; tile < tiles.end; tile++) {
        add_tile(artist, *tile, x, y, width_on_line(artist, *tile), room_after(artist, *tile));
        x += width_of_tiles(artist, (Tiles){tile, tile + 1});
    }
}

/* One tile, or a whole stacked fraction. */
typedef struct {
    Tiles top, bottom; /* the second is empty for one tile */
    int width;
} Unit;

static Unit unit_at(const Artist *artist, const Tile *first) {
    const Tile *bar = first, *end = first + 1, *last = artist->grid.tiles + artist->grid.width;
    while (bar->tier == TIER_TOP)
        end = ++bar + 1;
    while (bar > first && end < last && end->tier == TIER_BOTTOM)
        end++;
    Unit unit = {{first, bar > first ? bar : end}, {bar + 1, end}, 0};
    unit.width = larger(width_of_tiles(artist, unit.top), width_of_tiles(artist, unit.bottom)) +
                 (bar > first ? RULE_ROOM : 0);
    return unit;
}

/* `y` is the top of a cell on the line. */
static void add_unit(Artist *artist, Unit unit, int x, int y) {
    int middle = y + CELL / 2, gap = RULE_ROOM / 2;
    if (unit.bottom.first == unit.bottom.end) {
        add_tiles(artist, unit.top, x, y);
        return;
    }
    add_tiles(artist, unit.top, x + (unit.width - width_of_tiles(artist, unit.top)) / 2,
              middle - gap - CELL);
    sketch_mark(artist->sketch, (Mark){MARK_RULE, x, middle, .width = unit.width});
    add_tiles(artist, unit.bottom, x + (unit.width - width_of_tiles(artist, unit.bottom)) / 2,
              middle + gap);
    artist->sketch->width = larger(artist->sketch->width, x + unit.width);
}

static bool may_wrap_before(const Tile *tile) {
    return (has_space_before(tile->sign) && !tile->raised) || tile[-1].sign == SIGN_COMMA;
}

/* A line wraps at a sign, and inside a number only if that is longer than a whole line. */
static void add_line(Artist *artist, int most_width) {
    const Tile *tile = artist->grid.tiles, *end = tile + artist->grid.width;
    int above = 0, below = 0;

    for (const Tile *any = tile; any < end; any++) {
        below = any->tier ? (CELL + RULE_ROOM) / 2 : below;
        above = larger(above, any->raised ? CELL - RAISED : below);
    }
    int x = 0, y = artist->sketch->height + above;
    while (tile < end) {
        Unit unit = unit_at(artist, tile);
        int needed = unit.width;
        for (const Tile *next = unit.bottom.end;
             x && may_wrap_before(tile) && next < end && !may_wrap_before(next);
             next = unit_at(artist, next).bottom.end)
            needed += unit_at(artist, next).width;
        if (x && x + needed > most_width) {
            x = 0;
            y += CELL + RULE_ROOM + above + below;
        }
        add_unit(artist, unit, x, y);
        x += unit.width;
        tile = unit.bottom.end;
    }
    artist->sketch->height = y + CELL + below;
}

void sketch_add_cards(Sketch *sketch, const Puzzle *puzzle) {
    enum { LEAST_CARDS_ACROSS = 5, CARD_WIDTH = 72 };
    int across = larger(LEAST_CARDS_ACROSS, sketch->width / OUTLINE), count = 0;
    for (int digit = 0; digit < puzzle->rules.radix; digit++) {
        for (int copy = 0; copy < puzzle->rules.cards.copies[digit]; copy++) {
            int x = count++ % across * OUTLINE;
            sketch->height += x ? 0 : (count > 1 ? RULE_ROOM : NARROW) + CARD_HEIGHT;
            int y = sketch->height - CARD_HEIGHT;
            sketch_mark(sketch, (Mark){MARK_CARD, x, y, CARD_WIDTH, .height = CARD_HEIGHT});
            sketch_text(sketch, MARK_ANSWER, x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2, NAME_FONT,
                        (char[]){digit_character(digit), 0});
            sketch->width = larger(sketch->width, x + CARD_WIDTH);
        }
    }
}

void sketch_add_letter_outlines(Sketch *sketch, const Puzzle *puzzle) {
    int width = puzzle->box_width ? WIDE : CELL;
    int across = larger(LEAST_LETTERS_ACROSS, sketch->width / CELL) * CELL / width, count = 0;
    for (int i = 0; i < puzzle->symbol_count; i++) {
        if (puzzle->symbols[i].class_digits)
            continue;
        int x = count++ % across * width;
        sketch->height += x ? 0 : NARROW + NAME_FONT + CELL;
        int y = sketch->height - CELL;
        sketch_text(sketch, MARK_TEXT, x + width / 2, y - NAME_FONT / 2, NAME_FONT,
                    puzzle->symbols[i].name.text);
        add_outline(sketch, x, y, width, CELL);
        sketch->width = larger(sketch->width, x + width);
    }
}

void sketch_add_question(Sketch *sketch, const Puzzle *puzzle, Locale locale) {
    Text question = {0};
    write_question_in_words(puzzle, locale, &question);
    sketch->height += RULE_ROOM;
    add_words(sketch, 0, text_string(&question));
    sketch->height += CELL;
    int x = add_words(sketch, 0, words_for(locale, MSG_SHEET_ANSWER));
    sketch->height += CELL;
    sketch_mark(sketch, (Mark){MARK_RULE, x, sketch->height - RULE_ROOM, .width = ANSWER_LINE});
    sketch->width = larger(sketch->width, x + ANSWER_LINE);
    sketch->texts.failed |= question.failed;
    free(question.bytes.items);
}

static void add_grid(Sketch *sketch, const Picture *picture, Arrangement arrangement,
                     int most_width, Locale locale) {
    Artist artist = {sketch, picture, .locale = locale};
    if (!lay_out_as_in_books(picture->puzzle, picture->fill, arrangement, &artist.grid))
        sketch->texts.failed = true;
    else if (artist.grid.in_columns)
        add_columns(&artist);
    else
        add_line(&artist, most_width);
    free(artist.grid.tiles);
}

/* One calculation alone may stand in columns. A condition on it keeps its letters: "4 = 4" would
 * say nothing. */
void sketch_draw(Sketch *sketch, const Picture *picture, Arrangement arrangement, int most_width,
                 Locale locale) {
    const Puzzle *puzzle = picture->puzzle;
    if (puzzle->board)
        sketch_board(sketch, picture, locale);
    for (int i = puzzle->board != NULL; i < puzzle->equation_count; i++) {
        Puzzle part = part_of(puzzle, i);
        const Equation *equation = part.equations;
        bool is_filled_in = !equation->is_condition || !i ||
                            count_blanks_in(puzzle, equation->cells) ||
                            equation_has(equation, SIGN_MISSING);
        sketch->height += i ? RULE_ROOM : 0;
        add_grid(
            sketch,
            &(Picture){&part, is_filled_in ? picture->fill : NULL, .has_names = picture->has_names},
            only_calculation(puzzle) ? arrangement : ON_A_LINE, most_width, locale);
    }
}

void sketch_free(Sketch *sketch) {
    free(sketch->marks.items);
    free(sketch->texts.bytes.items);
}
