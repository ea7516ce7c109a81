#include "syntax/printer.h"

#include "puzzle/board.h"

#include <string.h>

typedef struct {
    PieceVisitor *visit;
    void *context;
    const char *fill;
    const Equation *equation;
} Walk;

static void visit_sign(Walk walk, Sign sign) {
    walk.visit(walk.context, (Piece){.sign = sign});
}

static void visit_node(Walk walk, const Expr *node);
static void visit_operand(Walk walk, const Expr *parent, const Expr *node);

static void visit_unary(Walk walk, const Expr *node) {
    Fixity fixity = signs[node->sign].fixity;
    bool is_enclosed = fixity == FUNCTION || node->sign == SIGN_OPEN;
    if (fixity == PREFIX || fixity == FUNCTION)
        visit_sign(walk, node->sign);
    if (is_enclosed)
        visit_sign(walk, SIGN_OPEN);
    if (node->sign == SIGN_NEGATIVE)
        visit_operand(walk, node, node->first);
    else if (node->sign != SIGN_SOLUTIONS)
        visit_node(walk, node->first);
    if (is_enclosed || fixity == POSTFIX)
        visit_sign(walk, is_enclosed ? SIGN_CLOSE : node->sign);
}

static void visit_gap(Walk walk, int cell) {
    if (!walk.fill || walk.fill[cell] != GAP_CHARACTERS[GAP_JOIN])
        walk.visit(walk.context, (Piece){SIGN_MISSING, .number = {cell, 1}});
}

static int placement_value(Walk walk, int place, int what) {
    int cell = walk.equation->placement.first + PLACEMENT_CELLS * place + what;
    return digit_of_character((uint8_t)walk.fill[cell], MOST_RADIX);
}

static void visit_placed_row(Walk walk) {
    const Number *numbers = row_numbers(walk.equation);
    int count = walk.equation->placement.length / PLACEMENT_CELLS;
    for (int place = 0; place < count; place++) {
        int placed = placement_value(walk, place, PLACEMENT_NUMBER);
        if (place)
            visit_gap(walk, numbers[place].first - 1);
        for (int i = placement_value(walk, place, PLACEMENT_OPENS); i > 0; i--)
            visit_sign(walk, SIGN_OPEN);
        walk.visit(walk.context,
                   (Piece){.number = numbers[placed >= 0 && placed < count ? placed : place]});
        for (int i = placement_value(walk, place, PLACEMENT_CLOSES); i > 0; i--)
            visit_sign(walk, SIGN_CLOSE);
    }
}

/* What fills a box under `any-number` may be negative or a fraction, and then need parentheses. */
static void visit_operand(Walk walk, const Expr *parent, const Expr *node) {
    bool is_filled = walk.fill && node->kind == EXPR_NUMBER && node->cells.length == MOST_DIGITS &&
                     !starts_question(walk.equation->root->sign);
    Precedence precedence = signs[parent->sign].precedence;
    const char *cells = is_filled ? walk.fill + node->cells.first : NULL;
    bool is_enclosed =
        is_filled && precedence > BINDS_SIDES &&
        ((memchr(cells, '-', MOST_DIGITS) &&
          (node->sign_before || precedence == BINDS_POWER || parent->kind == EXPR_UNARY)) ||
         (memchr(cells, '/', MOST_DIGITS) &&
          (node->sign_before == SIGN_DIVIDE || precedence == BINDS_POWER)));
    if (is_enclosed)
        visit_sign(walk, SIGN_OPEN);
    visit_node(walk, node);
    if (is_enclosed)
        visit_sign(walk, SIGN_CLOSE);
}

static void visit_children(Walk walk, const Expr *node) {
    visit_operand(walk, node, node->first);
    for (const Expr *child = node->first->next; child; child = child->next) {
        if (child->sign_before == SIGN_POWER && child->kind == EXPR_NUMBER &&
            node->sign_before != SIGN_POWER) {
            walk.visit(walk.context, (Piece){SIGN_POWER, .is_raised = true});
            walk.visit(walk.context, (Piece){.number = child->cells, .is_raised = true});
        } else if (child->sign_before == SIGN_MISSING) {
            visit_gap(walk, child->cells.first - 1);
            visit_node(walk, child);
        } else {
            visit_sign(walk, child->sign_before);
            visit_operand(walk, node, child);
        }
    }
    if (node->kind == EXPR_WORKING)
        visit_sign(walk, SIGN_CLOSE_WORKING);
}

static void visit_board(Walk walk, const Board *board) {
    visit_sign(walk, board->kind);
    for (int at = 0; at < board->square_count; at++) {
        const Square *square = &board->squares[at];
        Number cells = {square->cell, square->cell == NONE ? 0 : square->sign ? 1 : BOARD_DIGITS};
        if (is_magic_total(board, at)) {
            visit_sign(walk, SIGN_CLOSE_WORKING);
            if (!cells.length)
                return;
        }
        visit_sign(walk, is_magic_total(board, at) ? SIGN_EQUALS
                         : !at                     ? SIGN_OPEN_WORKING
                         : square->column          ? SIGN_NEXT_SQUARE
                                                   : SIGN_NEXT_ROW);
        walk.visit(walk.context, (Piece){square->sign, cells, .is_square = true});
    }
    if (board->kind != SIGN_MAGIC)
        visit_sign(walk, SIGN_CLOSE_WORKING);
}

static void visit_node(Walk walk, const Expr *node) {
    if (node->kind == EXPR_FIGURE)
        visit_board(walk, walk.equation->board);
    else if (node->kind == EXPR_UNARY)
        visit_unary(walk, node);
    else if (node->sign == SIGN_MISSING && walk.equation->placement.length && walk.fill)
        visit_placed_row(walk);
    else if (node->kind != EXPR_NUMBER)
        visit_children(walk, node);
    else if (node->cells.length)
        walk.visit(walk.context, (Piece){.number = node->cells});
    else
        walk.visit(walk.context,
                   (Piece){node->sign ? node->sign : SIGN_NO_ROW, .ordinal = node->ordinal});
}

void visit_pieces(const Equation *equations, int count, const char *fill, PieceVisitor *visit,
                  void *context) {
    for (int i = 0; i < count; i++) {
        if (i)
            visit(context, (Piece){.sign = SIGN_SEMICOLON});
        visit_node((Walk){visit, context, fill, &equations[i]}, equations[i].root);
    }
}

void print_piece(void *context, Piece piece) {
    const Printer *printer = context;
    if (!piece.sign) {
        printer->write_number(printer->context, piece.number, printer->text);
        return;
    }
    if (starts_question(piece.sign) && !printer->asks)
        return;
    text_repeat(printer->text, " ", has_space_before(piece.sign) && !piece.is_square);
    if (piece.number.length && !printer->is_typeset)
        printer->write_number(printer->context, piece.number, printer->text);
    else
        text_add(printer->text,
                 printer->is_typeset ? signs[piece.sign].typeset : signs[piece.sign].plain);
    if (piece.ordinal)
        text_format(printer->text, "(%d)", piece.ordinal);
    text_repeat(printer->text, " ", has_space_after(piece.sign) && !piece.is_square);
}

void print_equations(const Equation *equations, int count, Printer printer) {
    for (int i = 0; i < count; i++) {
        /* Once its letter is filled in, a hint would only say "4 = 4". */
        const char *hint = i && printer.fill && gives_a_letter(&equations[i])
                               ? printer.fill + equations[i].cells.first
                               : NULL;
        if (hint && hint[0] != ' ' && hint[0] == hint[1])
            continue;
        if (i)
            print_piece(&printer, (Piece){.sign = SIGN_SEMICOLON});
        visit_pieces(equations + i, 1, printer.fill, print_piece, &printer);
    }
}

static void write_plainly(void *context, Number number, Text *text) {
    const Filling *filling = context;
    for (int cell = number.first; cell < number.first + number.length; cell++) {
        text_add(text, cell_text(filling->puzzle, filling->fill, cell, (char[CELL_ROOM]){0}));
        text_repeat(text, ".", filling->puzzle->cells[cell].has_point);
    }
}

Printer plain_printer(Filling *filling, Text *text) {
    return (Printer){text, .write_number = write_plainly, .context = filling,
                     .fill = filling->fill};
}

typedef struct {
    Text *text;
    const char *before; /* NULL once the braces are open */
} Braces;

static void start_rule(Braces *braces, const char *name) {
    text_format(braces->text, braces->before ? "%s{%s" : "%s, %s",
                braces->before ? braces->before : "", name);
    braces->before = NULL;
}

static void print_class(Braces *braces, const char *name, Digits digits) {
    if (!digits)
        return;
    start_rule(braces, name);
    text_add(braces->text, "=");
    write_digit_set(digits, braces->text);
}

static void print_rule(Braces *braces, const RuleInfo *rule, const Rules *rules) {
    char room[LONGEST_RULE];
    Text value = text_within(room, sizeof room);
    if (rule->write)
        rule->write(rules, &value);
    if (rule_may_stand_alone(rule) ? rule_is_given(rule, rules) : value.bytes.count)
        start_rule(braces, rule->name);
    if (value.bytes.count)
        text_format(braces->text, "=%s", room);
}

/* Shapes that all stand alone are read as boxes, unless a rule says that they are digits. */
static bool would_read_as_boxes(const Puzzle *puzzle, const char *fill) {
    Puzzle asked = with_question(puzzle);
    bool has_shape = false;
    for (int i = 0; i < asked.number_count; i++) {
        Number number = asked.numbers[i];
        for (int cell = number.first; cell <= cell_at(number, 0); cell++) {
            uint32_t code = 0;
            utf8_decode(cell_text(puzzle, fill, cell, (char[CELL_ROOM]){0}), sizeof(Utf8), &code);
            bool is_lone_shape = number.length == 1 && (is_shape(code) || code == U'□');
            if (!is_lone_shape && digit_of_character(code, 10) < 0)
                return false;
            has_shape |= is_lone_shape;
        }
    }
    return has_shape && !puzzle->gap_count && !speaks_of_digits(&puzzle->rules);
}

/* In byte order, which puts the named rules between ASCII capitals and other letters. */
void print_rules(const Puzzle *puzzle, const char *fill, const char *before, Text *text) {
    Rules rules = puzzle->rules;
    if (puzzle->symbol_count && !makes_boxes(&rules) && would_read_as_boxes(puzzle, fill))
        rules.from = digits_of_base(rules.radix);
    rules.whole.is_on &= !puzzle->board || rules.whole.range.most; /* it goes without saying */
    Braces braces = {text, before};
    const Symbol *symbol = puzzle->symbols, *end = symbol + puzzle->symbol_count;
    print_class(&braces, "*", puzzle->rules.blank_digits);
    for (; symbol < end && symbol->code <= 'Z'; symbol++)
        print_class(&braces, symbol->name.text, symbol->class_digits);
    for (const RuleInfo *rule = rule_table; rule->name; rule++)
        print_rule(&braces, rule, &rules);
    for (; symbol < end; symbol++)
        print_class(&braces, symbol->name.text, symbol->class_digits);
    text_add(text, braces.before ? "" : "}");
}
