/* The kinds of figure: the shape that each must have, and its equations. */
#include "puzzle/board.h"
#include "puzzle/builder.h"

typedef struct {
    Builder *builder;
    Board *board;
    Arena *arena;
    Sign operation; /* of a pyramid or an arithmagon */
} Lister;

static void refuse_square(const Lister *lister, int square, Message why, int number) {
    builder_refuse(lister->builder, lister->board->squares[square].origin,
                   PHRASE(why, as_number(number)));
}

static void start_run(const Lister *lister, Message name, int row, int column) {
    Board *board = lister->board;
    ARENA_EXTEND(lister->arena, board->runs, board->run_count);
    if (!lister->arena->failed)
        board->runs[board->run_count++] = (Run){.name = name, row + 1, column + 1};
}

static void add_member(const Lister *lister, Sign sign, int sign_square, int square) {
    if (lister->arena->failed)
        return;
    Run *run = &lister->board->runs[lister->board->run_count - 1];
    ARENA_EXTEND(lister->arena, run->members, run->count);
    if (!lister->arena->failed)
        run->members[run->count++] = (Member){square, sign_square, sign};
}

static void add_operation(const Lister *lister, int left, int right, int result) {
    add_member(lister, SIGN_NONE, NONE, left);
    add_member(lister, lister->operation, NONE, right);
    add_member(lister, SIGN_EQUALS, NONE, result);
}

/* Each row must have `growth` more squares than the one above. */
static bool has_rows(const Lister *lister, int count, int first_length, int growth) {
    const Square *squares = lister->board->squares;
    for (int at = 0; at < count; at++) {
        int length = first_length + growth * squares[at].row;
        bool is_last = at + 1 == count || !squares[at + 1].column;
        if (squares[at].column >= length || (is_last && squares[at].column + 1 < length)) {
            builder_refuse(
                lister->builder, squares[at].origin,
                PHRASE(MSG_ERROR_RAGGED_ROW, as_number(squares[at].row + 1), as_number(length)));
            return false;
        }
    }
    return true;
}

static int first_row_length(const Board *board) {
    int length = 1;
    while (length < board->square_count && !board->squares[length].row)
        length++;
    return length;
}

/* ---- Crosswords ---- */

/* `uses` counts the runs that each square is in. */
static void add_crossword_run(const Lister *lister, int first, int stride, int room, int *uses) {
    Square *squares = lister->board->squares;
    int length = 0, equals = 0;
    while (length < room && squares[first + length * stride].sign != SIGN_EMPTY)
        length++;
    if (length < 2)
        return;
    start_run(lister, stride == 1 ? MSG_RUN_ROW : MSG_RUN_COLUMN, squares[first].row,
              squares[first].column);
    for (int i = 0, at = first; i < length; i++, at += stride) {
        bool is_number = !squares[at].sign;
        if (is_number == i % 2 || (i + 1 == length && !is_number))
            refuse_square(lister, at,
                          is_number ? MSG_ERROR_NUMBERS_TOUCH : MSG_ERROR_SIGN_WITHOUT_NUMBERS, 0);
        if (is_number)
            add_member(lister, i ? squares[at - stride].sign : SIGN_NONE, i ? at - stride : NONE,
                       at);
        equals += squares[at].sign == SIGN_EQUALS;
        squares[at].is_total = !uses[at]++ && (!i || i + 1 == length) &&
                               squares[i ? at - stride : at + stride].sign == SIGN_EQUALS;
    }
    if (!equals)
        refuse_square(lister, first, MSG_ERROR_RUN_WITHOUT_EQUALS, 0);
}

static void list_crossword(const Lister *lister) {
    Board *board = lister->board;
    int width = first_row_length(board),
        *uses = ARENA_ARRAY(lister->arena, int, board->square_count);
    if (!uses || !has_rows(lister, board->square_count, width, 0))
        return;
    for (int at = 0; at < board->square_count; at++) {
        const Square *square = &board->squares[at];
        if (!square->column || square[-1].sign == SIGN_EMPTY)
            add_crossword_run(lister, at, 1, width - square->column, uses);
        if (!square->row || square[-width].sign == SIGN_EMPTY)
            add_crossword_run(lister, at, width, board->height - square->row, uses);
    }
    for (int at = 0; at < board->square_count; at++)
        if (!uses[at] && (board->squares[at].sign != SIGN_EMPTY || !board->run_count))
            refuse_square(lister, at, MSG_ERROR_SQUARE_IN_NO_EQUATION, 0);
}

/* ---- The others ---- */

static void list_pyramid(const Lister *lister) {
    const Board *board = lister->board;
    if (board->square_count == 1)
        refuse_square(lister, 0, MSG_ERROR_SQUARE_IN_NO_EQUATION, 0);
    if (!has_rows(lister, board->square_count, 1, 1))
        return;
    for (int at = board->square_count - board->height - 1; at >= 0; at--) {
        int row = board->squares[at].row;
        start_run(lister, MSG_RUN_BRICK, row, board->squares[at].column);
        add_operation(lister, at + row + 1, at + row + 2, at);
    }
}

static void list_arithmagon(const Lister *lister) {
    enum { LEAST_CORNERS = 3 };
    int count = lister->board->square_count;
    if (lister->board->height > 1 || count % 2 || count < 2 * LEAST_CORNERS)
        refuse_square(lister, count - 1, MSG_ERROR_BAD_RING, 0);
    for (int side = 1; side < count; side += 2) {
        start_run(lister, MSG_RUN_SIDE, 0, side / 2);
        add_operation(lister, side - 1, (side + 1) % count, side);
    }
}

static void add_magic_run(const Lister *lister, Message name, int first, int stride) {
    const Board *board = lister->board;
    start_run(lister, name, board->squares[first].row, board->squares[first].column);
    for (int i = 0; i < board->height; i++)
        add_member(lister, i ? SIGN_PLUS : SIGN_NONE, NONE, first + i * stride);
    add_member(lister, SIGN_EQUALS, NONE, board->square_count - 1);
}

static void list_magic(const Lister *lister) {
    Board *board = lister->board;
    int side = board->height, count = board->square_count - 1;
    board->squares[count].is_total = true;
    if (side == 1)
        refuse_square(lister, 0, MSG_ERROR_NOT_SQUARE, side);
    if (!has_rows(lister, count, count > 1 ? first_row_length(board) : 1, 0))
        return;
    if (count != side * side) {
        refuse_square(lister, 0, MSG_ERROR_NOT_SQUARE, side);
        return;
    }
    for (int i = 0; i < side; i++)
        add_magic_run(lister, MSG_RUN_ROW, i * side, 1);
    for (int i = 0; i < side; i++)
        add_magic_run(lister, MSG_RUN_COLUMN, i, side);
    add_magic_run(lister, MSG_RUN_FALLING, 0, side + 1);
    add_magic_run(lister, MSG_RUN_RISING, side - 1, side - 1);
}

/* ---- All kinds ---- */

/* Gives each square its cells, and makes those of a shown number a box that shows it. */
static void settle_squares(const Lister *lister, Puzzle *puzzle) {
    Board *board = lister->board;
    for (int at = 0, cell = 0; at < board->square_count; at++) {
        Square *square = &board->squares[at];
        if (square->sign && board->kind != SIGN_CROSSWORD)
            refuse_square(lister, at, MSG_ERROR_SIGN_IN_FIGURE, 0);
        if (square->cell == NONE)
            continue;
        square->cell = cell;
        cell += square->sign ? 1 : BOARD_DIGITS;
        if (square->sign || puzzle->cells[square->cell].kind != CELL_DIGIT)
            continue;
        int64_t value = 0;
        for (int i = square->cell; i < cell; i++)
            value = 10 * value + puzzle->cells[i].digit;
        show_in_square(square, square->is_negative ? -value : value, puzzle->cells);
    }
}

/* What follows the figure may only speak of its letters. */
static void check_rest(Builder *builder) {
    const Puzzle *puzzle = builder->puzzle;
    int end = puzzle->equations->root->cells.length;
    for (int at = end; at < puzzle->cell_count; at++) {
        Cell cell = puzzle->cells[at];
        bool is_own = cell.kind == CELL_BOX && cell.symbol != NO_SYMBOL &&
                      cell_of_symbol(puzzle, cell.symbol) < end;
        if (!is_own && !shows_digit(cell))
            builder_refuse(builder, puzzle->origins[at], PHRASE(MSG_ERROR_UNKNOWN_AFTER_FIGURE));
    }
}

void settle_board(Builder *builder) {
    static void (*const listers[])(const Lister *) = {list_crossword, list_pyramid, list_arithmagon,
                                                      list_magic};
    Puzzle *puzzle = builder->puzzle;
    Lister lister = {builder, puzzle->board, &puzzle->arena,
                     puzzle->rules.products ? SIGN_TIMES : SIGN_PLUS};
    settle_squares(&lister, puzzle);
    check_rest(builder);
    if (builder->status == DPZ_OK)
        listers[puzzle->board->kind - SIGN_CROSSWORD](&lister);
    /* Any other negative number would suggest that a box may be one too. */
    for (int at = 0; at < puzzle->board->square_count; at++) {
        const Square *square = &puzzle->board->squares[at];
        if (square->is_negative && (!square->is_total || builder->names_number))
            refuse_square(
                &lister, at,
                square->is_total ? MSG_ERROR_NAME_WITH_NEGATIVES : MSG_ERROR_NEGATIVE_SQUARE, 0);
    }
}

void check_rules_for_figure(Builder *builder) {
    const Puzzle *puzzle = builder->puzzle;
    Rules rules = puzzle->rules;
    Sign kind = puzzle->board ? puzzle->board->kind : SIGN_NONE;
    bool multiplies = kind == SIGN_PYRAMID || kind == SIGN_ARITHMAGON;
    const char *foreign = rules.products && !multiplies                       ? "products"
                          : !kind && rules.tiles.count                        ? "tiles"
                          : kind && (rules.class_count || rules.blank_digits) ? "class"
                                                                              : NULL;
    rules.radix = rules.radix == 10 ? 0 : rules.radix;
    for (const RuleInfo *rule = rule_table; kind && rule->name; rule++)
        if (!rule->suits_figures && rule_is_given(rule, &rules))
            foreign = rule->name;
    if (foreign)
        builder_refuse(builder, *puzzle->origins,
                       PHRASE(kind ? MSG_ERROR_RULE_NOT_FOR_FIGURE : MSG_ERROR_RULE_NEEDS_FIGURE,
                              as_text(foreign), as_text(signs[kind].plain)));
}
