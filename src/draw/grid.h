/* A puzzle laid out as on paper. Text, HTML and LaTeX are all drawn from this. */
#ifndef DPZ_GRID_H
#define DPZ_GRID_H

#include "puzzle/board.h"

/* Where a tile stands in a stacked fraction. */
typedef enum { TIER_NONE, TIER_TOP, TIER_BAR, TIER_BOTTOM } Tier;

typedef struct {
    int cell;    /* or NONE */
    Sign sign;   /* a missing one has a cell too */
    bool ruled;  /* a line runs below it */
    bool raised; /* it is part of an exponent */
    bool is_box; /* it stands for all the cells of one */
    Tier tier;
    Message words; /* that are written for its sign, or MSG_NONE */
} Tile;

typedef struct {
    int width, height;
    bool in_columns; /* or else it is one row of the whole canonical line */
    Tile *tiles;     /* row by row; free them at the end */
} Grid;

typedef enum { ON_A_LINE, IN_COLUMNS, IN_COLUMNS_WITH_ZEROS } Arrangement;

/* Uses columns only if the puzzle's form has them. False when memory runs out. */
bool grid_lay_out(const Puzzle *puzzle, const char *fill, Arrangement wanted, Grid *grid);

/* books.c */
/* A view of one equation as a puzzle: the calculations come first, and then the conditions. */
Puzzle part_of(const Puzzle *puzzle, int index);
/* As grid_lay_out, for such a part. */
bool lay_out_as_in_books(const Puzzle *part, const char *fill, Arrangement wanted, Grid *grid);
bool has_only_stacked_divisions(const Puzzle *puzzle, bool *failed);

/* What the steps of an explanation call the numbers in a row of columns. It may add nothing. */
void write_row_name(const Puzzle *puzzle, const Grid *grid, int row, Locale locale, Text *text);

/* Whether its columns, as text, would read back as the same puzzle. Some odd ones would not. */
bool columns_read_back(const Puzzle *puzzle);

static inline Tile *grid_at(const Grid *grid, int row, int column) {
    return &grid->tiles[row * grid->width + column];
}

/* The column of a division's bracket is narrow, if nothing below stands in it. */
bool is_bracket_column(const Grid *grid, int column);

bool is_narrow_sign(Sign sign);
/* Such as "prime", which is wider than a cell. */
bool is_word_sign(Sign sign);

/* What to draw. `fill` and `marks` are as in dpz_draw. */
typedef struct {
    const Puzzle *puzzle;
    const char *fill, *marks;
    bool has_names;    /* beside its rows */
    bool has_question; /* as it is typed */
} Picture;

static inline bool is_marked(const Picture *picture, int cell) {
    return cell != NONE && cell < picture->puzzle->cell_count && picture->marks &&
           picture->marks[cell] != ' ';
}

/* board.c */
/* For a cell of a number that a figure shows. */
bool changes_number(const Picture *picture, int cell);
/* Where a square's middle is. A step across is half a square, so that bricks can be staggered. */
typedef struct {
    int across, down;
} Spot;
Spot spot_of(const Board *board, int square);
/* What a square shows. */
const char *square_text(const Picture *picture, int square, bool is_typeset, char room[CELL_ROOM]);
void draw_board(const Picture *picture, bool color, Text *text);

/* Whether the fill puts a digit where the puzzle has another, or none. */
static inline bool is_filled(const Picture *picture, int cell) {
    if (cell == NONE || cell >= picture->puzzle->cell_count || !picture->fill)
        return false;
    Cell typed = picture->puzzle->cells[cell];
    int digit = digit_in(typed, picture->fill[cell]);
    if (typed.shown)
        return digit >= 0 && changes_number(picture, cell);
    return digit >= 0 &&
           (digit < larger(picture->puzzle->rules.radix, 10) || digit >= MOST_RADIX) &&
           (!shows_digit(typed) || typed.digit != digit);
}

/* For a missing sign that is filled. */
static inline Sign sign_in_gap(const Picture *picture, int cell) {
    return gap_signs[digit_in(picture->puzzle->cells[cell], picture->fill[cell])];
}

/* Text that is safe in HTML and XML. */
void write_markup_text(Text *text, const char *string);
/* `glyph` is what the cell shows. With `color`, one that is filled stands out. */
void write_cell(const Picture *picture, int cell, const char *glyph, bool color, Text *text);
void draw_html(const Picture *picture, Text *text);
void draw_line(const Picture *picture, bool color, Text *text);
void draw_columns(const Picture *picture, const Grid *grid, bool color, Text *text);

/* rules.c */
void write_question_in_words(const Puzzle *puzzle, Locale locale, Text *text);
/* Leaves out each sentence that `within` lacks or that `without` has. Either may be NULL. */
void write_rules_in_words(const Puzzle *puzzle, Locale locale, const char *within,
                          const char *without, Text *text);
bool has_lone_digit_before_point(const Puzzle *puzzle);
void write_letters(const Picture *picture, Text *text);

#endif
