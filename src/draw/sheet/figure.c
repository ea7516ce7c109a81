#include "draw/sheet/figure.h"

#include <stdlib.h>
#include <string.h>

/* In hundredths of a cell. */
enum {
    BOX = 86,
    FONT = 62,
    CORNER_FONT = 34,
    NAME_FONT = 48,
    NARROW = 40,    /* a bracket or a comma */
    RAISED = 70,    /* the side of an exponent's cell */
    RULE_ROOM = 16, /* between two rows with a line between them */
    POINT = 13,
    WIDE = 200, /* a box for a whole number */
    ANSWER_LINE = 250
};
enum { LEAST_LETTERS_ACROSS = 4 };

typedef struct {
    Figure *figure;
    const Picture *picture;
    Voice voice;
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

static void add_mark(Figure *figure, Mark mark) {
    figure->texts.failed |= !LIST_PUSH(&figure->marks, mark);
}

/* A digit stands a little over a third of its font's size above and below its middle. */
static int baseline_for(int middle, int font) {
    return middle + font * 36 / 100;
}

static void add_text(Figure *figure, MarkKind kind, int x, int middle, int font, const char *text) {
    add_mark(figure, (Mark){kind, x, baseline_for(middle, font), .height = font,
                            .text = figure->texts.bytes.count});
    text_add_bytes(&figure->texts, text, strlen(text) + 1);
}

static void add_box(Figure *figure, int x, int y, int width, int side) {
    int box = side * BOX / CELL, margin = (side - box) / 2;
    add_mark(figure, (Mark){MARK_BOX, x + margin, y + margin, width - side + box, .height = box});
}

/* A letter is printed as large as a digit, so that words can be read. Its box comes below. */
static void add_cell(Artist *artist, int cell, int x, int y, int width, int side) {
    Figure *figure = artist->figure;
    const Picture *picture = artist->picture;
    Cell typed = picture->puzzle->cells[cell];
    char room[CELL_ROOM];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    bool is_answer = is_filled(picture, cell);
    if (is_answer || is_blank_or_empty_box(typed))
        add_box(figure, x, y, width, side);
    if (is_answer || !is_blank_or_empty_box(typed))
        add_text(figure, is_answer ? MARK_ANSWER : MARK_TEXT, x + width / 2, y + side / 2,
                 side * FONT / CELL, shown);
    else if (typed.kind == CELL_CLASS)
        add_text(figure, MARK_TEXT, x + side / 4, y + side / 4, side * CORNER_FONT / CELL, shown);
    if (typed.has_point)
        add_mark(figure, (Mark){MARK_POINT, x + side, y + side * 4 / 5, .width = POINT});
}

static void add_sign(Figure *figure, Sign sign, int x, int y) {
    add_mark(figure, (Mark){MARK_SIGN, x, baseline_for(y, FONT), .height = FONT, .sign = sign});
}

static void add_gap(Artist *artist, int cell, int x, int y) {
    add_mark(artist->figure, (Mark){MARK_CIRCLE, x, y, .width = BOX});
    if (is_filled(artist->picture, cell))
        add_sign(artist->figure, sign_in_gap(artist->picture, cell), x, y);
}

static void add_tile(Artist *artist, Tile tile, int x, int y, int width) {
    Figure *figure = artist->figure;
    int overhang = RULE_ROOM / 2;
    if (tile.ruled)
        add_mark(figure, (Mark){MARK_RULE, x, y + CELL + overhang, .width = width});
    if (tile.sign == SIGN_MISSING)
        add_gap(artist, tile.cell, x + width / 2, y + CELL / 2);
    else if (tile.cell != NONE)
        add_cell(artist, tile.cell, x, y - (tile.raised ? CELL - RAISED : 0), width,
                 tile.raised ? RAISED : smaller(width, CELL));
    else if (tile.sign == SIGN_BRACKET)
        add_mark(figure, (Mark){MARK_BRACKET, x, y - overhang, NARROW, .height = CELL + overhang});
    else if (tile.sign == SIGN_ZERO || tile.sign == SIGN_REMAINDER)
        add_text(figure, MARK_TEXT, x + width / 2, y + CELL / 2, FONT,
                 tile.sign == SIGN_REMAINDER ? words_for(artist->voice, MSG_SHEET_REMAINDER) : "0");
    else if (tile.sign && !tile.raised)
        add_sign(figure, tile.sign, x + width / 2, y + CELL / 2);
    figure->width = larger(figure->width, x + width);
}

/* In the row in hand. Returns where they end. */
static int add_words(Figure *figure, int x, const char *words) {
    int end = x + (int)(NAME_FONT * ems_of(words, strlen(words)));
    add_text(figure, MARK_NAME, x, figure->height + CELL / 2, NAME_FONT, words);
    figure->width = larger(figure->width, end);
    return end;
}

static void add_row_name(Artist *artist, int row, int x) {
    Text name = {0};
    write_row_name(artist->picture->puzzle, &artist->grid, row, artist->voice, &name);
    add_words(artist->figure, x, text_string(&name));
    artist->figure->texts.failed |= name.failed;
    free(name.bytes.items);
}

static void add_columns(Artist *artist) {
    const Grid *grid = &artist->grid;
    for (int row = 0; row < grid->height; row++) {
        int x = 0;
        bool is_ruled = false;
        for (int column = 0; column < grid->width; column++) {
            int width = is_bracket_column(grid, column) ? NARROW : CELL;
            add_tile(artist, *grid_at(grid, row, column), x, artist->figure->height, width);
            is_ruled |= grid_at(grid, row, column)->ruled;
            x += width;
        }
        if (artist->picture->has_names)
            add_row_name(artist, row, x + NARROW);
        artist->figure->height += CELL + (is_ruled ? RULE_ROOM : 0);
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

static int width_on_line(const Picture *picture, Tile tile) {
    const char *sign = signs[tile.sign].typeset;
    if (tile.is_box)
        return width_of_box(picture, tile.cell);
    if (tile.raised)
        return tile.sign ? 0 : RAISED;
    if (is_word_sign(tile.sign))
        return (int)(FONT * ems_of(sign, strlen(sign))) + RULE_ROOM;
    return is_narrow_sign(tile.sign) ? NARROW : CELL;
}

static bool may_wrap_before(const Tile *tile) {
    return (has_space_before(tile->sign) && !tile->raised) || tile[-1].sign == SIGN_COMMA ||
           tile[-1].sign == SIGN_SEMICOLON;
}

/* It wraps at a sign, and inside a number only if that is longer than a whole line. */
static void add_line(Artist *artist, int most_width) {
    const Tile *tile = artist->grid.tiles, *end = tile + artist->grid.width;
    int headroom = 0;
    for (const Tile *any = tile; any < end; any++)
        headroom = any->raised ? CELL - RAISED : headroom;
    int x = 0, y = artist->figure->height + headroom;
    for (; tile < end; x += width_on_line(artist->picture, *tile++)) {
        int needed = width_on_line(artist->picture, *tile);
        if (x && may_wrap_before(tile))
            for (const Tile *next = tile + 1; next < end && !may_wrap_before(next); next++)
                needed += width_on_line(artist->picture, *next);
        if (x && x + needed > most_width) {
            x = 0;
            y += CELL + RULE_ROOM + headroom;
        }
        add_tile(artist, *tile, x, y, width_on_line(artist->picture, *tile));
    }
    artist->figure->height = y + CELL;
}

void figure_add_letter_boxes(Figure *figure, const Puzzle *puzzle) {
    int width = puzzle->box_width ? WIDE : CELL;
    int across = larger(LEAST_LETTERS_ACROSS, figure->width / CELL) * CELL / width, count = 0;
    for (int i = 0; i < puzzle->symbol_count; i++) {
        if (puzzle->symbols[i].class_digits)
            continue;
        int x = count++ % across * width;
        figure->height += x ? 0 : NARROW + NAME_FONT + CELL;
        int y = figure->height - CELL;
        add_text(figure, MARK_TEXT, x + width / 2, y - NAME_FONT / 2, NAME_FONT,
                 puzzle->symbols[i].name.text);
        add_box(figure, x, y, width, CELL);
        figure->width = larger(figure->width, x + width);
    }
}

void figure_add_question(Figure *figure, const Puzzle *puzzle, Voice voice) {
    Text question = {0};
    write_question_in_words(puzzle, voice, &question);
    figure->height += RULE_ROOM;
    add_words(figure, 0, text_string(&question));
    figure->height += CELL;
    int x = add_words(figure, 0, words_for(voice, MSG_SHEET_ANSWER));
    figure->height += CELL;
    add_mark(figure, (Mark){MARK_RULE, x, figure->height - RULE_ROOM, .width = ANSWER_LINE});
    figure->width = larger(figure->width, x + ANSWER_LINE);
    figure->texts.failed |= question.failed;
    free(question.bytes.items);
}

static void add_grid(Figure *figure, const Picture *picture, Arrangement arrangement,
                     int most_width, Voice voice) {
    Artist artist = {figure, picture, .voice = voice};
    if (!grid_lay_out(picture->puzzle, picture->fill, arrangement, &artist.grid))
        figure->texts.failed = true;
    else if (artist.grid.in_columns)
        add_columns(&artist);
    else
        add_line(&artist, most_width);
    free(artist.grid.tiles);
}

/* A view of one equation as a puzzle, to lay out. It shares everything with the whole. */
static Puzzle alone(const Puzzle *puzzle, const Equation *equation) {
    Puzzle part = *puzzle;
    part.equations += equation - puzzle->equations;
    part.equation_count = 1;
    return part;
}

/* Conditions stand below their calculation, and keep their letters: "4 = 4" would say nothing. */
void figure_draw(Figure *figure, const Picture *picture, Arrangement arrangement, int most_width,
                 Voice voice) {
    const Puzzle *puzzle = picture->puzzle;
    const Equation *calculation = only_calculation(puzzle);
    Puzzle part = calculation ? alone(puzzle, calculation) : *puzzle;
    add_grid(figure, &(Picture){&part, picture->fill, .has_names = picture->has_names}, arrangement,
             most_width, voice);
    for (int i = 0; calculation && i < puzzle->equation_count; i++) {
        if (!puzzle->equations[i].is_condition)
            continue;
        part = alone(puzzle, &puzzle->equations[i]);
        figure->height += NARROW;
        const char *fill = count_blanks_in(puzzle, part.equations->cells) ||
                                   equation_has(part.equations, SIGN_MISSING)
                               ? picture->fill
                               : NULL;
        add_grid(figure, &(Picture){&part, .fill = fill}, ON_A_LINE, most_width, voice);
    }
}

void figure_free(Figure *figure) {
    free(figure->marks.items);
    free(figure->texts.bytes.items);
}
