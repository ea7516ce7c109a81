/* The puzzle model: cells, numbers, equations and rules. */
#ifndef DPZ_PUZZLE_H
#define DPZ_PUZZLE_H

#include "puzzle/digits.h"
#include "words/words.h"

enum { MOST_DIGITS = 100, MOST_CELLS = 10000, MOST_NESTING = 64, NONE = -1 };

enum { MOST_CARDS = 100 };

/* A constant is a digit of a condition, which is no clue. */
typedef enum { CELL_DIGIT, CELL_CONSTANT, CELL_BLANK, CELL_LETTER, CELL_CLASS } CellKind;

typedef struct {
    uint8_t kind;
    uint8_t digit;   /* of a CELL_DIGIT or a CELL_CONSTANT */
    uint16_t symbol; /* of a CELL_LETTER or a CELL_CLASS */
    bool has_point;  /* after it */
} Cell;

/* Where a cell stood in the text, counted as in a dpz_error. */
typedef struct {
    int line, column;
} Origin;

/* A letter, or the name of a class. */
typedef struct {
    uint32_t code;
    char text[8];        /* UTF-8 */
    int width;           /* in terminal columns */
    Digits class_digits; /* 0 for a letter */
} Symbol;

/* A run of cells, highest first. A length of 0 means that there is no such number. */
typedef struct {
    int first, length;
} Number;

/* Besides these, a token's kind is its own character: + - x / ^ % ( ) = < > r [ , ] ; */
enum {
    TOKEN_NUMBER = 'n',
    TOKEN_NO_ROW = '~',
    TOKEN_AT_MOST = '{',
    TOKEN_AT_LEAST = '}',
    TOKEN_UNEQUAL = '!',
    /* Parentheses follow each of these. */
    TOKEN_ROOT = 'V',
    TOKEN_PRIME = 'P',
    TOKEN_SQUARE = 'S',
    TOKEN_CUBE = 'C',
    TOKEN_ODD = 'O',
    TOKEN_EVEN = 'E'
};
#define PROPERTY_TOKENS                                                                            \
    ((const char[]){TOKEN_PRIME, TOKEN_SQUARE, TOKEN_CUBE, TOKEN_ODD, TOKEN_EVEN, 0})

/* How a token other than a number is written. */
typedef struct {
    char kind;
    bool space_before, space_after;
    const char *plain, *typeset, *latex;
} Sign;

/* For any other kind, such as 0, its texts are empty. */
const Sign *sign_of(char kind);

typedef struct {
    char kind;
    Number number;
} Token;

typedef enum {
    FORM_SUM,      /* only + and -, and one = */
    FORM_PRODUCT,  /* a x b = c */
    FORM_QUOTIENT, /* c / a = b r remainder, which is a x b + remainder = c */
    FORM_GENERAL
} Form;

/* The working for one digit of b. A digit that is 0 has none, and the first digit of a quotient
 * that has a row needs no `divided`: that is the start of the dividend. */
typedef struct {
    Number product, divided;
} Working;

typedef struct {
    Form form;
    bool is_condition;
    const Token *tokens;
    int token_count;
    Number cells; /* all of them */
    Number a, b, c, remainder;
    int zeros;              /* the decimal places that a x b has more than c; it may be negative */
    const Working *working; /* by the place of b's digit, units first; NULL when none is shown */
} Equation;

struct dpz_puzzle {
    Arena arena;
    Cell *cells;     /* in the order of the canonical line */
    Origin *origins; /* by cell */
    Token *tokens;
    Equation *equations;
    Symbol *symbols;
    int cell_count, token_count, equation_count, symbol_count;
    Digits blank_digits; /* the class of '*', or 0 */
    int radix;
    int card_count; /* 0 when it is not played with cards */
    uint8_t cards[MOST_RADIX];
    bool lone_zero, exclusive, distinct, fractions;
    bool has_decimals;
    bool in_columns; /* as it was typed */
    int line;
    Voice voice;         /* of the options that it was read with */
    const char *note;    /* on how the text was read */
    const char *heading; /* of the section that it opens, or NULL */
    const char *entered; /* a fill of the digits that a player has written in, or NULL */
};

typedef dpz_puzzle Puzzle;

/* The cell worth 10^place. */
static inline int cell_at(Number number, int place) {
    return number.first + number.length - 1 - place;
}

static inline bool is_changeable(Cell cell) {
    return cell.kind == CELL_DIGIT || cell.kind == CELL_BLANK;
}

static inline bool shows_digit(Cell cell) {
    return cell.kind == CELL_DIGIT || cell.kind == CELL_CONSTANT;
}

/* A class cell is a blank of its own. */
static inline bool is_blank(Cell cell) {
    return cell.kind == CELL_BLANK || cell.kind == CELL_CLASS;
}

static inline bool is_same_letter(Cell one, Cell other) {
    return one.kind == CELL_LETTER && other.kind == CELL_LETTER && one.symbol == other.symbol;
}

/* The digit that was entered in a cell, or else any. */
static inline Digits entered_digits(const Puzzle *puzzle, int cell) {
    int digit =
        puzzle->entered ? digit_of_character((uint8_t)puzzle->entered[cell], MOST_RADIX) : NONE;
    return digit < 0 ? ANY_DIGIT : only(digit);
}

bool starts_with_typed_zero(const Puzzle *puzzle, Number number);

/* A lone 0 is only ever typed: no blank holds one, unless the rules allow it. */
bool is_lone_typed_zero(const Puzzle *puzzle, Number number);

/* How many cells follow the last decimal point among these, or 0. */
int decimal_places(const Puzzle *puzzle, Number cells);

/* Whether the rules let a number of the equation start with 0. */
bool may_start_with_zero(const Puzzle *puzzle, const Equation *equation, Number number);

int count_cells_of(const Puzzle *puzzle, CellKind kind);

/* Different ones, not counting the names of classes. */
int count_letters(const Puzzle *puzzle);

bool equation_has(const Equation *equation, char token_kind);

/* The one equation that is no condition, or NULL if there are more or none. */
const Equation *only_calculation(const Puzzle *puzzle);

/* The Nth number of the canonical line, from 1. It is empty if there are fewer. */
Number nth_number(const Puzzle *puzzle, int n);

/* What the rules let each cell hold, before any arithmetic, and whatever digit it shows. */
void puzzle_allowed_digits(const Puzzle *puzzle, Digits *allowed);

/* What a cell shows, in a puzzle with this `fill`. `room` may hold the result. */
const char *cell_text(const Puzzle *puzzle, const char *fill, int cell, char room[2]);

#endif
