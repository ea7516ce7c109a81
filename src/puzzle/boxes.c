/* Whole-number boxes. Each gets as many cells as its greatest value has digits, so that the engines
 * see only a number that may start with zeros. */
#include "puzzle/board.h"
#include "puzzle/builder.h"

typedef struct {
    Builder *builder;
    Puzzle *puzzle;
    bool *is_box;   /* by cell, as they were typed */
    bool *is_digit; /* by symbol */
    int *padding;   /* by cell: the zeros that go before a number that a figure shows */
    int *starts;    /* by cell, and one more: where it has moved to */
} Widening;

/* A lone cell is a digit all the same in a working, whose rows are counted in digits. */
static void find_lone_cells(Widening *widening, const Expr *node, bool has_working, bool decides) {
    for (const Expr *child = node->first; child; child = child->next)
        find_lone_cells(widening, child, has_working, decides);
    for (int i = 0; node->kind == EXPR_NUMBER && i < node->cells.length; i++) {
        int at = node->cells.first + i;
        Cell cell = widening->puzzle->cells[at];
        bool is_lone = node->cells.length == 1 && !has_working;
        widening->is_box[at] = is_lone && (cell.kind == CELL_BLANK || cell.kind == CELL_LETTER);
        if (cell.kind == CELL_LETTER && decides)
            widening->is_digit[cell.symbol] |= !is_lone;
    }
}

/* Returns how many cells the zeros take. */
static int find_squares(Widening *widening) {
    const Puzzle *puzzle = widening->puzzle;
    int zeros = 0;
    for (int i = 0; i < puzzle->equations->number_count; i++) {
        Number number = puzzle->numbers[i];
        widening->is_box[number.first] = puzzle->cells[number.first].kind != CELL_DIGIT;
        if (!widening->is_box[number.first])
            zeros += widening->padding[number.first] = BOARD_DIGITS - number.length;
    }
    return zeros;
}

/* A letter that is a digit anywhere is one everywhere. Returns how many boxes are left. */
static int find_boxes(Widening *widening) {
    Puzzle *puzzle = widening->puzzle;
    int count = 0;
    for (const Equation *equation = puzzle->equations;
         equation < puzzle->equations + puzzle->equation_count; equation++)
        find_lone_cells(widening, equation->root,
                        equation->root->first && equation->root->first->kind == EXPR_WORKING,
                        !puzzle->board &&
                            (equation != puzzle->question || equation == puzzle->equations));
    for (int at = 0; at < puzzle->cell_count; at++) {
        Cell cell = puzzle->cells[at];
        if (cell.kind == CELL_LETTER) {
            Symbol *symbol = &puzzle->symbols[cell.symbol];
            symbol->is_box = !widening->is_digit[cell.symbol];
            if (symbol->is_box && !widening->is_box[at])
                builder_refuse(widening->builder, puzzle->origins[at],
                               PHRASE(MSG_ERROR_BOX_IN_NUMBER, as_text(symbol->name.text)));
            widening->is_box[at] = symbol->is_box;
        }
        if (widening->is_box[at] && ++count > MOST_BOXES && !puzzle->board)
            builder_refuse(widening->builder, puzzle->origins[at],
                           PHRASE(MSG_ERROR_TOO_MANY_BOXES, as_number(MOST_BOXES)));
    }
    return count;
}

static Number moved(const Widening *widening, Number number) {
    int first = widening->starts[number.first];
    return (Number){first, widening->starts[number.first + number.length] - first};
}

static void move_node(const Widening *widening, Expr *node) {
    node->cells = moved(widening, node->cells);
    for (Expr *child = node->first; child; child = child->next)
        move_node(widening, child);
}

static void move_cells(Widening *widening, int count) {
    Puzzle *puzzle = widening->puzzle;
    Cell *cells = ARENA_ARRAY(&puzzle->arena, Cell, count);
    Origin *origins = ARENA_ARRAY(&puzzle->arena, Origin, count);
    if (puzzle->arena.failed)
        return;
    for (int at = 0, to = 0; at < puzzle->cell_count; widening->starts[++at] = to) {
        Cell cell = puzzle->cells[at];
        Cell box = {CELL_BOX, .symbol = cell.kind == CELL_LETTER ? cell.symbol : NO_SYMBOL};
        for (int zero = 0; zero < widening->padding[at]; zero++)
            origins[to++] = puzzle->origins[at];
        for (; box.digit < (widening->is_box[at] ? puzzle->box_width : 1); box.digit++) {
            cells[to] = widening->is_box[at] ? box : cell;
            origins[to++] = puzzle->origins[at];
        }
    }
    for (int i = 0; i < puzzle->number_count; i++)
        puzzle->numbers[i] = moved(widening, puzzle->numbers[i]);
    for (int i = 0; i < puzzle->equation_count; i++)
        move_node(widening, puzzle->equations[i].root);
    puzzle->cells = cells;
    puzzle->origins = origins;
    puzzle->cell_count = count;
}

void widen_boxes(Builder *builder) {
    Puzzle *puzzle = builder->puzzle;
    const Rules *rules = &puzzle->rules;
    Widening widening = {builder,
                         puzzle,
                         ARENA_ARRAY(&puzzle->arena, bool, puzzle->cell_count),
                         ARENA_ARRAY(&puzzle->arena, bool, puzzle->symbol_count),
                         ARENA_ARRAY(&puzzle->arena, int, puzzle->cell_count),
                         ARENA_ARRAY(&puzzle->arena, int, puzzle->cell_count + 1)};
    if (puzzle->arena.failed)
        return;
    int zeros = puzzle->board ? find_squares(&widening) : 0;
    int boxes = find_boxes(&widening);
    if (!boxes && !puzzle->board)
        return;
    for (int most = range_of_boxes(rules).most; most; most /= rules->radix)
        puzzle->box_width++;
    if (rules->any_number || puzzle->board)
        puzzle->box_width = puzzle->board ? BOARD_DIGITS : MOST_DIGITS;
    int count = puzzle->cell_count + zeros + boxes * (puzzle->box_width - 1);
    if (rules->cards.count || rules->from || rules->exclusive || rules->blank_digits)
        builder_refuse(builder, *puzzle->origins, PHRASE(MSG_ERROR_BOXES_UNDER_RULES));
    if (count > MOST_CELLS)
        builder_refuse(builder, *puzzle->origins,
                       PHRASE(MSG_ERROR_TOO_MANY_CELLS, as_number(MOST_CELLS)));
    if (builder->status == DPZ_OK)
        move_cells(&widening, count);
}
