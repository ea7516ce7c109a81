/* A puzzle: a tree for each equation, over one row of cells, and the rules. builder.h makes them.
 */
#ifndef DPZ_PUZZLE_H
#define DPZ_PUZZLE_H

#include "base/utf8.h"
#include "puzzle/rules.h"
#include "puzzle/signs.h"

enum { MOST_DIGITS = 100, MOST_CELLS = 10000, MOST_NESTING = 64, NONE = -1 };

enum { MOST_BOXES = 100, NO_SYMBOL = UINT16_MAX };

typedef enum { NO_CURRICULUM, ENGLAND, US, JAPAN, CHINA, CURRICULA = CHINA } Curriculum;
#define CURRICULUM_NAMES "england", "us", "japan", "china"

/* How the comments start that `generate` writes above its puzzles. */
#define REQUEST_COMMENT "# digitpuzzle generate"
#define SHEET_COMMENT "# sheet "

/* Missing signs; and numbers among them under the rules `brackets` and `any-order`. */
enum { MOST_GAPS = 100, MOST_IN_BRACKETS = 20, MOST_IN_ANY_ORDER = 10 };

/* Under `brackets`, a solution also says of each place in the row which number has it, and how many
 * parentheses open before it and close after it. These cells follow the equation's, unseen. */
enum { PLACEMENT_NUMBER, PLACEMENT_OPENS, PLACEMENT_CLOSES, PLACEMENT_CELLS };

/* A constant is a digit of a condition, which is no clue. A whole-number box has a cell for each
 * digit that it could need, whose leading zeros are not drawn. The "digit" of a missing sign is a
 * Gap. */
typedef enum {
    CELL_DIGIT,
    CELL_CONSTANT,
    CELL_BLANK,
    CELL_LETTER,
    CELL_CLASS,
    CELL_BOX,
    CELL_SIGN,
    CELL_PLACEMENT
} CellKind;

typedef struct {
    uint8_t kind;
    uint8_t digit; /* of a CELL_DIGIT or a CELL_CONSTANT; for a CELL_BOX, how many of its cells come
                      before */
    uint16_t symbol; /* of a CELL_LETTER, a CELL_CLASS or a CELL_BOX, which may have NO_SYMBOL */
    bool has_point;  /* after it */
    bool may_join;   /* of a CELL_SIGN */
    uint8_t shown;   /* 1 + its digit, for a CELL_BOX of a number that a figure shows */
} Cell;

/* Where a cell stood in the text, counted as in a dpz_error. */
typedef struct {
    int line, column;
} Origin;

/* A letter, or the name of a class. */
typedef struct {
    uint32_t code;
    Utf8 name;
    int width;           /* in terminal columns */
    Digits class_digits; /* 0 for a letter */
    bool is_box;
    bool may_be_lone_zero; /* it is also a later digit of a longer number */
} Symbol;

/* A run of cells, highest first. A length of 0 means that there is no such number. */
typedef struct {
    int first, length;
} Number;

typedef enum {
    EXPR_NUMBER, /* with no cells, it is the name `sign`, or else a row that a working lacks */
    EXPR_UNARY,  /* `sign` and one operand; SIGN_OPEN stands for parentheses */
    EXPR_CHAIN,  /* operands with signs of one precedence between them, of which `sign` is the first
                  */
    EXPR_WORKING, /* a product or a quotient, and then its rows */
    EXPR_FIGURE   /* it has no children: its equation has a board */
} ExprKind;

/* A sum of thousands of terms is one chain, so only nesting makes a tree deep. */
typedef struct Expr {
    ExprKind kind;
    Sign sign;
    Sign sign_before; /* between it and the child before it; a missing one has the cell before its
                         own */
    int ordinal;      /* of a SIGN_NUMBER */
    int constant;     /* of a number with no cells, which the search has put in */
    Number cells;     /* all that are under it */
    struct Expr *first, *last, *next; /* its children, and its parent's next */
} Expr;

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

typedef struct Board Board;

/* All but the root is worked out from the tree, for the engines. */
typedef struct {
    Expr *root;
    Form form;
    bool is_condition;
    Signs signs;
    int term_count; /* its numbers and signs, but not its parentheses */
    const Number *numbers;
    int number_count;
    Number cells;     /* all of them */
    Number placement; /* the last of those, under `brackets` */
    Number a, b, c, remainder;
    int zeros;              /* the decimal places that a x b has more than c; it may be negative */
    const Working *working; /* by the place of b's digit, units first; NULL when none is shown */
    const Board *board;     /* of a figure */
} Equation;

struct dpz_puzzle {
    Arena arena;
    Cell *cells;     /* in the order of the canonical line */
    Origin *origins; /* by cell */
    Number *numbers;
    Equation *equations;
    Symbol *symbols;
    int cell_count, number_count, equation_count, symbol_count;
    /* The question is the last equation, or NULL. Unless it has unknowns of its own, it and its
     * cells and numbers lie past the counts above, so that only those who ask for it see it. */
    const Equation *question;
    Board *board; /* of the first equation, or NULL */
    Rules rules;
    int box_width; /* in cells; 0 when there is no box */
    int gap_count; /* of missing signs */
    bool has_decimals;
    bool has_decimal_equation; /* a point in the question changes no division */
    bool in_columns;           /* as it was typed */
    int line;
    Locale locale;                      /* of the options that it was read with */
    uint64_t rules_hash, question_hash; /* likewise */
    const char *note;                   /* on how the text was read */
    const char *heading;                /* of the section that it opens, or NULL */
    const char *comment;                /* the lines of `generate` above it, or NULL */
    int curriculum;                     /* a Curriculum, from the last such request */
    bool opens_sheet;                   /* one of several */
    const char *entered; /* a fill of the digits that a player has written in, or NULL */
    int entered_count;
};

typedef dpz_puzzle Puzzle;

/* The cell worth 10^place. */
static inline int cell_at(Number number, int place) {
    return number.first + number.length - 1 - place;
}

static inline bool is_changeable(Cell cell) {
    return cell.kind == CELL_DIGIT || cell.kind == CELL_BLANK || cell.kind == CELL_SIGN;
}

static inline bool is_about_signs(Cell cell) {
    return cell.kind == CELL_SIGN || cell.kind == CELL_PLACEMENT;
}

/* Under `any-number`, the cells of the box spell its value, with zeros in front. These marks are
 * its "digits" from MOST_RADIX on. */
#define NUMBER_MARKS "-./"
enum { MINUS_MARK = MOST_RADIX, POINT_MARK, FRACTION_MARK };

/* What a fill has for a cell's digit, and the reverse. The second is NONE for anything else. */
static inline char character_in(Cell cell, int digit) {
    if (digit >= MOST_RADIX)
        return NUMBER_MARKS[digit - MOST_RADIX];
    return cell.kind == CELL_SIGN ? GAP_CHARACTERS[digit] : digit_character(digit);
}

int digit_in(Cell cell, char character);

/* gaps.c: by Gap. A join has SIGN_NONE. */
extern const Sign gap_signs[GAP_COUNT];

/* Under `brackets`, the side that has only numbers and missing signs, and its first number. */
Expr *row_of(const Equation *equation);

static inline const Number *row_numbers(const Equation *equation) {
    return equation->numbers + (equation->root->first->kind != EXPR_CHAIN);
}

static inline Digits choices_of_gap(const Puzzle *puzzle, int cell) {
    return signs_of(&puzzle->rules) | (puzzle->cells[cell].may_join ? only(GAP_JOIN) : 0);
}

static inline bool shows_digit(Cell cell) {
    return cell.kind == CELL_DIGIT || cell.kind == CELL_CONSTANT;
}

/* A class cell is a blank of its own. */
static inline bool is_blank(Cell cell) {
    return cell.kind == CELL_BLANK || cell.kind == CELL_CLASS;
}

static inline bool is_blank_or_empty_box(Cell cell) {
    return is_blank(cell) || (cell.kind == CELL_BOX && cell.symbol == NO_SYMBOL && !cell.shown);
}

static inline bool is_same_letter(Cell one, Cell other) {
    return one.kind == CELL_LETTER && other.kind == CELL_LETTER && one.symbol == other.symbol;
}

static inline bool is_box(const Puzzle *puzzle, Number number) {
    return number.length && puzzle->cells[number.first].kind == CELL_BOX;
}

/* Such a question is among the equations. */
static inline bool asks_for_own_cells(const Puzzle *puzzle) {
    return puzzle->question && puzzle->question < puzzle->equations + puzzle->equation_count;
}

/* A view that has the question among its equations. It shares everything with the puzzle. */
Puzzle with_question(const Puzzle *puzzle);

/* Whether the rule `whole` would make this digit a box if it were hidden. */
bool would_be_box(const Puzzle *puzzle, int cell);

bool takes_a_card(const Puzzle *puzzle, const Equation *equation, int cell);

/* The digit that was entered in a cell, or else any. */
static inline Digits entered_digits(const Puzzle *puzzle, int cell) {
    int digit =
        cell < puzzle->entered_count ? digit_in(puzzle->cells[cell], puzzle->entered[cell]) : NONE;
    return digit < 0 || digit >= MOST_RADIX ? ANY_DIGIT : only(digit);
}

bool starts_with_typed_zero(const Puzzle *puzzle, Number number);

/* A lone 0 is only ever typed: no blank holds one, unless the rules allow it. */
bool is_lone_typed_zero(const Puzzle *puzzle, Number number);

/* How many cells follow the last decimal point among these, or 0. */
int decimal_places(const Puzzle *puzzle, Number cells);

/* Whether the rules let a number of the equation start with 0. */
bool may_start_with_zero(const Puzzle *puzzle, const Equation *equation, Number number);

/* Whether each division of the equation must give a whole number. */
bool divides_exactly(const Puzzle *puzzle, const Equation *equation);

/* With the cells of empty boxes. */
int count_blanks_in(const Puzzle *puzzle, Number cells);
int count_cells_of(const Puzzle *puzzle, CellKind kind);

/* Different ones, not counting the names of classes and boxes. */
int count_letters(const Puzzle *puzzle);

static inline bool equation_has(const Equation *equation, Sign sign) {
    return equation->signs & SIGN_BIT(sign);
}

static inline bool has_two_operands(const Expr *node, Sign sign) {
    return node->kind == EXPR_CHAIN && node->sign == sign && node->first->next == node->last;
}

static inline bool has_two_numbers(const Expr *node, Sign sign) {
    return has_two_operands(node, sign) && node->first->kind == EXPR_NUMBER &&
           node->last->kind == EXPR_NUMBER;
}

/* Such as "O = 7". */
static inline bool gives_a_letter(const Equation *equation) {
    return equation->is_condition && equation->cells.length == 2 &&
           has_two_numbers(equation->root, SIGN_EQUALS);
}

/* What may have a working. */
static inline bool is_plain_operation(const Expr *node) {
    return has_two_numbers(node, SIGN_TIMES) || has_two_numbers(node, SIGN_DIVIDE);
}

/* A root, or an exponent that may be negative or a fraction. Only a value that is exact counts. */
bool has_odd_power(const Puzzle *puzzle, const Expr *node);

/* any_number.c: how often a box stands in the node, and whether the node is linear in it. */
int count_boxes_in(const Puzzle *puzzle, const Expr *node);
bool is_linear(const Puzzle *puzzle, const Expr *node);

/* The length of its longest number. */
int longest_number(const Equation *equation);

/* The one equation that is no condition, or NULL if there are more or none. */
const Equation *only_calculation(const Puzzle *puzzle);

/* The Nth number of the canonical line, from 1. It is empty if there are fewer. */
Number nth_number(const Puzzle *puzzle, int n);

/* The number that has a cell, or else the one before it. */
Number number_at(const Puzzle *puzzle, int cell);

/* What the rules let each cell hold, before any arithmetic, and whatever digit it shows. */
void puzzle_allowed_digits(const Puzzle *puzzle, Digits *allowed);

enum { CELL_ROOM = MOST_DIGITS + 1 }; /* for the widest box */

/* What a cell shows, in a puzzle with this `fill`. `room` may hold the result. The first cell of a
 * box shows all of it, and the others nothing. */
const char *cell_text(const Puzzle *puzzle, const char *fill, int cell, char room[CELL_ROOM]);

/* The first cell of a letter or a lettered box, or NONE. */
int cell_of_symbol(const Puzzle *puzzle, int symbol);

#endif
