#include "puzzle/builder.h"
#include "base/unicode.h"
#include "puzzle/board.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Builder builder_start(const Rules *rules, Reporter reporter) {
    Arena arena = {0};
    Builder builder = {ARENA_ARRAY(&arena, Puzzle, 1), .reporter = reporter};
    if (builder.puzzle) {
        builder.puzzle->arena = arena;
        builder.puzzle->rules = *rules;
        builder.puzzle->locale = reporter.locale;
    }
    builder.status =
        builder.puzzle ? rules_settle(&builder.puzzle->rules, reporter) : out_of_memory(reporter);
    return builder;
}

void builder_refuse(Builder *builder, Origin origin, Value why) {
    if (builder->status == DPZ_OK)
        builder->status = refuse_in_text(origin.line, origin.column, builder->reporter, why);
}

static bool is_sound(Builder *builder) {
    if (builder->status == DPZ_OK && builder->puzzle->arena.failed)
        builder->status = out_of_memory(builder->reporter);
    return builder->status == DPZ_OK;
}

static void build_point(Builder *builder, Origin origin) {
    Puzzle *puzzle = builder->puzzle;
    bool is_misplaced = puzzle->cell_count == builder->first_cell;
    for (int cell = builder->first_cell; cell < puzzle->cell_count; cell++)
        is_misplaced |= puzzle->cells[cell].has_point;
    if (is_misplaced)
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_MISPLACED_POINT));
    else
        puzzle->has_decimals = puzzle->cells[puzzle->cell_count - 1].has_point = true;
}

static void add_cell(Builder *builder, Cell cell, uint32_t code, Origin origin) {
    Puzzle *puzzle = builder->puzzle;
    int at = puzzle->cell_count;
    if (at == MOST_CELLS)
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_TOO_MANY_CELLS, as_number(MOST_CELLS)));
    ARENA_EXTEND(&puzzle->arena, puzzle->cells, at);
    ARENA_EXTEND(&puzzle->arena, puzzle->origins, at);
    ARENA_EXTEND(&puzzle->arena, builder->letters, at);
    if (!is_sound(builder))
        return;
    puzzle->cells[at] = cell;
    puzzle->origins[at] = origin;
    builder->letters[at] = code;
    puzzle->cell_count++;
}

void build_cell(Builder *builder, uint32_t code, Origin origin) {
    if (!is_sound(builder))
        return;
    if (code == '.') {
        build_point(builder, origin);
        return;
    }
    int radix = builder->puzzle->rules.radix, digit = digit_of_character(code, 10);
    if (digit >= radix)
        builder_refuse(builder, origin,
                       PHRASE(MSG_ERROR_DIGIT_PAST_BASE, as_number(radix), as_number(radix - 1)));
    add_cell(builder,
             digit >= 0 ? (Cell){CELL_DIGIT, .digit = (uint8_t)digit}
                        : (Cell){.kind = code == '*' ? CELL_BLANK : CELL_LETTER},
             code, origin);
}

static void add_cells_of_no_number(Builder *builder, CellKind kind, int count, Origin origin) {
    for (; count && is_sound(builder); count--) {
        add_cell(builder, (Cell){.kind = kind}, 0, origin);
        builder->first_cell = builder->puzzle->cell_count;
    }
}

void build_gap(Builder *builder, Origin origin) {
    if (is_sound(builder) && ++builder->puzzle->gap_count > MOST_GAPS)
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_TOO_MANY_GAPS, as_number(MOST_GAPS)));
    add_cells_of_no_number(builder, CELL_SIGN, 1, origin);
}

static Expr *new_node(Builder *builder, Expr contents) {
    Expr *node = is_sound(builder) ? ARENA_ARRAY(&builder->puzzle->arena, Expr, 1) : NULL;
    if (!node)
        return &builder->stand_in;
    *node = contents;
    return node;
}

static void list_number(Builder *builder, Number number) {
    Puzzle *puzzle = builder->puzzle;
    if (number.length > MOST_DIGITS)
        builder_refuse(
            builder, puzzle->origins[number.first],
            PHRASE(MSG_ERROR_NUMBER_TOO_LONG, as_number(number.length), as_number(MOST_DIGITS)));
    if (puzzle->cells[cell_at(number, 0)].has_point)
        builder_refuse(builder, puzzle->origins[cell_at(number, 0)],
                       PHRASE(MSG_ERROR_MISPLACED_POINT));
    ARENA_EXTEND(&puzzle->arena, puzzle->numbers, puzzle->number_count);
    if (is_sound(builder))
        puzzle->numbers[puzzle->number_count++] = number;
}

Expr *build_number(Builder *builder) {
    Number number = {builder->first_cell,
                     is_sound(builder) ? builder->puzzle->cell_count - builder->first_cell : 0};
    builder->first_cell += number.length;
    if (number.length)
        list_number(builder, number);
    return new_node(builder, (Expr){EXPR_NUMBER, .cells = number});
}

Expr *build_spelt(Builder *builder, const char *cells) {
    while (*cells)
        build_cell(builder, (uint8_t)*cells++, (Origin){0});
    return build_number(builder);
}

Expr *build_name(Builder *builder, Sign name, int ordinal, Origin origin) {
    if (is_sound(builder) && name == SIGN_NUMBER &&
        (ordinal < 1 || ordinal > builder->stated_numbers))
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_NO_SUCH_NUMBER, as_number(ordinal)));
    builder->names_number |= name == SIGN_NUMBER;
    if (is_sound(builder) && name == SIGN_BLANKS)
        builder->asks_for_blanks = origin;
    return new_node(
        builder, (Expr){EXPR_NUMBER, name, .ordinal = ordinal, .cells = {builder->first_cell, 0}});
}

static Expr *new_parent(Builder *builder, ExprKind kind, Sign sign, Expr *child) {
    return new_node(builder,
                    (Expr){kind, sign, .cells = child->cells, .first = child, .last = child});
}

static Expr *append(Builder *builder, Expr *parent, Sign sign_before, Expr *child) {
    if (!is_sound(builder))
        return &builder->stand_in;
    parent->cells.length += sign_before == SIGN_MISSING;
    assert(child->cells.first == parent->cells.first + parent->cells.length);
    child->sign_before = sign_before;
    parent->last = parent->last->next = child;
    parent->cells.length += child->cells.length;
    return parent;
}

Expr *build_infix(Builder *builder, Expr *left, Sign sign, Expr *right) {
    assert(signs[sign].fixity == INFIX);
    bool goes_on = left->kind == EXPR_CHAIN && sign != SIGN_POWER &&
                   signs[left->sign].precedence == signs[sign].precedence;
    return append(builder, goes_on ? left : new_parent(builder, EXPR_CHAIN, sign, left), sign,
                  right);
}

Expr *build_unary(Builder *builder, Sign sign, Expr *operand) {
    assert(signs[sign].fixity != INFIX);
    return new_parent(builder, EXPR_UNARY, sign, operand);
}

Expr *build_row(Builder *builder, Expr *operation, Expr *row) {
    if (operation->kind == EXPR_WORKING)
        return append(builder, operation, SIGN_COMMA, row);
    return append(builder, new_parent(builder, EXPR_WORKING, SIGN_NONE, operation),
                  SIGN_OPEN_WORKING, row);
}

void build_figure(Builder *builder, Sign kind) {
    Puzzle *puzzle = builder->puzzle;
    if (is_sound(builder) && (puzzle->board = ARENA_ARRAY(&puzzle->arena, Board, 1))) {
        puzzle->board->kind = kind;
        puzzle->rules.whole.is_on = true;
    }
}

/* A square's cell is settled later, when the boxes have been widened. */
static void add_square(Builder *builder, Square square) {
    Board *board = builder->puzzle->board;
    ARENA_EXTEND(&builder->puzzle->arena, board->squares, board->square_count);
    if (is_sound(builder))
        board->squares[board->square_count++] = square;
}

static void build_number_of_square(Builder *builder, Square *square) {
    const Puzzle *puzzle = builder->puzzle;
    Number number = build_number(builder)->cells;
    bool is_shown = true;
    for (int i = 0; i < number.length; i++)
        is_shown &= puzzle->cells[number.first + i].kind == CELL_DIGIT;
    if (puzzle->has_decimals || number.length + square->is_negative > BOARD_DIGITS ||
        (!is_shown && number.length + square->is_negative > 1))
        builder_refuse(builder, square->origin, PHRASE(MSG_ERROR_BAD_SQUARE));
    square->cell = number.length ? number.first : NONE;
}

void build_square(Builder *builder, Sign sign, bool starts_row, Origin origin) {
    if (!is_sound(builder))
        return;
    Board *board = builder->puzzle->board;
    int column = starts_row ? 0 : board->squares[board->square_count - 1].column + 1;
    board->height += starts_row;
    board->width = larger(board->width, column + 1);
    Square square = {sign == SIGN_NEGATIVE ? SIGN_NONE : sign,
                     board->height - 1,
                     column,
                     sign == SIGN_MISSING ? builder->first_cell : NONE,
                     origin,
                     .is_negative = sign == SIGN_NEGATIVE};
    if (sign == SIGN_MISSING)
        build_gap(builder, origin);
    if (!square.sign)
        build_number_of_square(builder, &square);
    if (larger(board->width, board->height) > MOST_SQUARES_ACROSS ||
        builder->puzzle->number_count > MOST_BOARD_NUMBERS)
        builder_refuse(builder, origin, PHRASE(MSG_ERROR_FIGURE_TOO_LARGE));
    add_square(builder, square);
}

Expr *build_end_of_figure(Builder *builder) {
    const Puzzle *puzzle = builder->puzzle;
    if (is_sound(builder) && puzzle->board->kind == SIGN_MAGIC) {
        Square total = {.row = puzzle->board->height,
                        .origin = puzzle->board->squares[puzzle->board->square_count - 1].origin};
        build_number_of_square(builder, &total);
        add_square(builder, total);
    }
    return new_node(builder, (Expr){EXPR_FIGURE, .cells = {0, builder->first_cell}});
}

void build_equation(Builder *builder, Expr *root) {
    Puzzle *puzzle = builder->puzzle;
    if (is_sound(builder))
        ARENA_EXTEND(&puzzle->arena, puzzle->equations, puzzle->equation_count);
    if (!is_sound(builder))
        return;
    assert(!puzzle->question);
    Equation *equation = &puzzle->equations[puzzle->equation_count++];
    *equation = (Equation){.root = root, .board = root->kind == EXPR_FIGURE ? puzzle->board : NULL};
    equation->number_count = equation->board ? puzzle->number_count : 0;
    builder->stated_numbers = puzzle->number_count;
    if (starts_question(root->sign))
        puzzle->question = equation;
    else
        puzzle->has_decimal_equation = puzzle->has_decimals;
    int gaps = puzzle->gap_count - builder->stated_gaps;
    builder->stated_gaps = puzzle->gap_count;
    if (gaps && puzzle->rules.brackets)
        add_cells_of_no_number(builder, CELL_PLACEMENT, PLACEMENT_CELLS * (gaps + 1),
                               puzzle->origins[root->cells.first]);
}

static int by_code(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* A Symbol starts with its code. */
static Symbol *find_symbol(const Puzzle *puzzle, uint32_t code) {
    return bsearch(&code, puzzle->symbols, (size_t)puzzle->symbol_count, sizeof(Symbol), by_code);
}

/* Lists each letter and class once, in order. */
static void list_symbols(Puzzle *puzzle, const uint32_t *letters) {
    const Rules *rules = &puzzle->rules;
    uint32_t *codes =
        ARENA_ARRAY(&puzzle->arena, uint32_t, puzzle->cell_count + rules->class_count);
    int count = 0;
    for (int i = 0; codes && i < rules->class_count; i++)
        codes[count++] = rules->classes[i].code;
    for (int cell = 0; codes && cell < puzzle->cell_count; cell++)
        if (puzzle->cells[cell].kind == CELL_LETTER)
            codes[count++] = letters[cell];
    if (count)
        qsort(codes, (size_t)count, sizeof *codes, by_code);
    puzzle->symbols = ARENA_ARRAY(&puzzle->arena, Symbol, count);
    for (int i = 0; puzzle->symbols && i < count; i++)
        if (!i || codes[i] != codes[i - 1])
            puzzle->symbols[puzzle->symbol_count++] =
                (Symbol){codes[i], utf8_encode(codes[i]), .width = width_of(codes[i])};
}

static void link_symbols(Puzzle *puzzle, const uint32_t *letters) {
    for (const Class *class = puzzle->rules.classes;
         class < puzzle->rules.classes + puzzle->rules.class_count; class ++)
        find_symbol(puzzle, class->code)->class_digits = class->digits;
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell *cell = &puzzle->cells[i];
        if (cell->kind != CELL_LETTER)
            continue;
        const Symbol *symbol = find_symbol(puzzle, letters[i]);
        cell->symbol = (uint16_t)(symbol - puzzle->symbols);
        cell->kind = symbol->class_digits ? CELL_CLASS : CELL_LETTER;
    }
}

dpz_status builder_finish(Builder *builder, Puzzle **finished) {
    Puzzle *puzzle = builder->puzzle;
    if (is_sound(builder) && !puzzle->cell_count)
        builder_refuse(builder,
                       puzzle->board ? puzzle->board->squares->origin : builder->asks_for_blanks,
                       PHRASE(puzzle->board ? MSG_ERROR_SQUARE_IN_NO_EQUATION
                                            : MSG_ERROR_QUESTION_WITHOUT_BLANKS));
    if (is_sound(builder))
        check_rules_for_figure(builder);
    assert(builder->letters || !is_sound(builder));
    if (is_sound(builder))
        list_symbols(puzzle, builder->letters);
    if (is_sound(builder))
        link_symbols(puzzle, builder->letters);
    if (is_sound(builder) && makes_boxes(&puzzle->rules))
        widen_boxes(builder);
    if (is_sound(builder) && puzzle->rules.equal_letters && count_letters(puzzle) > MOST_LETTERS)
        builder_refuse(builder, *puzzle->origins,
                       PHRASE(MSG_ERROR_TOO_MANY_EQUAL_LETTERS, as_number(MOST_LETTERS)));
    for (int i = 0, numbers = 0; is_sound(builder) && i < puzzle->equation_count; i++) {
        puzzle->equations[i].numbers = puzzle->numbers + numbers;
        describe_equation(builder, &puzzle->equations[i]);
        numbers += puzzle->equations[i].number_count;
    }
    if (is_sound(builder) && puzzle->board)
        settle_board(builder);
    if (is_sound(builder))
        settle_gaps(builder);
    if (is_sound(builder))
        settle_lone_letters(puzzle);
    if (is_sound(builder) && puzzle->question)
        settle_question(builder);
    if (is_sound(builder) && puzzle->rules.any_number)
        check_any_number(builder);
    *finished = is_sound(builder) ? puzzle : NULL;
    if (!*finished)
        dpz_puzzle_free(puzzle);
    return builder->status;
}

static Expr *copy_number(Builder *builder, const Puzzle *puzzle, const char *fill, Number number) {
    for (int cell = number.first; cell < number.first + number.length; cell++) {
        char room[CELL_ROOM];
        uint32_t code = 0;
        for (const char *text = cell_text(puzzle, fill, cell, room); *text;) {
            text += utf8_decode(text, strlen(text), &code);
            build_cell(builder, code, puzzle->origins[cell]);
        }
        if (puzzle->cells[cell].has_point)
            build_cell(builder, '.', puzzle->origins[cell]);
    }
    return build_number(builder);
}

static Expr *copy_node(Builder *builder, const Puzzle *puzzle, const char *fill, const Expr *node) {
    if (node->kind == EXPR_NUMBER)
        return node->sign ? build_name(builder, node->sign, node->ordinal, (Origin){0})
                          : copy_number(builder, puzzle, fill, node->cells);
    Expr *copy =
        new_parent(builder, node->kind, node->sign, copy_node(builder, puzzle, fill, node->first));
    for (const Expr *child = node->first->next; child; child = child->next) {
        if (child->sign_before == SIGN_MISSING)
            build_gap(builder, puzzle->origins[child->cells.first - 1]);
        copy = append(builder, copy, child->sign_before, copy_node(builder, puzzle, fill, child));
    }
    return copy;
}

void build_copy(Builder *builder, const Puzzle *puzzle, const char *fill) {
    for (int i = 0; i < puzzle->equation_count - asks_for_own_cells(puzzle); i++)
        build_equation(builder, copy_node(builder, puzzle, fill, puzzle->equations[i].root));
}

void build_copy_of_question(Builder *builder, const Puzzle *puzzle) {
    if (puzzle->question)
        build_equation(builder, copy_node(builder, puzzle, NULL, puzzle->question->root));
}

Puzzle *puzzle_copy(const Puzzle *puzzle, const char *fill, const Rules *rules, bool *failed) {
    Builder builder = builder_start(rules, (Reporter){NULL, puzzle->locale});
    Puzzle *copy = NULL;
    build_copy(&builder, puzzle, fill);
    build_copy_of_question(&builder, puzzle);
    *failed |= builder_finish(&builder, &copy) == DPZ_NO_MEMORY;
    if (copy)
        copy->in_columns = puzzle->in_columns;
    return copy;
}
