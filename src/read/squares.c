/* Cuts the rows of a typed figure into squares, and says where each one stands. */
#include "read/squares.h"

#include <limits.h>
#include <stdlib.h>

enum { UNPLACED = INT_MIN };

static void add_square(TypedFigure *figure, TypedSquare square) {
    Arena *arena = &figure->context->arena;
    ARENA_EXTEND(arena, figure->squares, figure->count);
    if (!arena->failed)
        figure->squares[figure->count++] = square;
}

/* ---- Squares ---- */

/* Bars and brackets only frame a square. In a crossword, a dot or a black square is an empty one.
 */
static bool is_filler(const TypedFigure *figure, Tokens tokens, int at) {
    bool is_frame = code_at(tokens, at) == ']' ||
                    (code_at(tokens, at) == '[' && code_at(tokens, at + 1) != ']');
    return is_frame || kind_at(tokens, at) & (T_BAR | T_HASH) ||
           (figure->kind == SIGN_CROSSWORD && kind_at(tokens, at) == T_DOT &&
            !touches(tokens, at + 1, T_DIGIT)) ||
           (figure->kind == SIGN_CROSSWORD && is_one_of(code_at(tokens, at), U"■⬛"));
}

static bool is_negative(const TypedFigure *figure, Tokens tokens, int at) {
    bool follows_number = at && !(kind_at(tokens, at - 1) & SIGNS) &&
                          (!space_at(tokens, at) ||
                           (figure->kind == SIGN_CROSSWORD && count_sign(tokens, SIGN_EQUALS)));
    return sign_at(tokens, at) == SIGN_MINUS && touches(tokens, at + 1, T_DIGIT) && !follows_number;
}

/* The square's end, or `at` if none starts there. */
static int end_of_square(const TypedFigure *figure, Tokens tokens, int at) {
    const Token *token = &tokens.at[at];
    int end = end_of_run(tokens, at + is_negative(figure, tokens, at), T_DIGIT);
    if (end > at)
        return touches(tokens, end, T_DOT | T_BLANK | (SYMBOLS & ~T_EX)) ? at : end;
    if (token->kind == T_OPEN)
        return kind_at(tokens, at + 1) == T_CLOSE                                         ? at + 2
               : kind_at(tokens, at + 1) == T_BLANK && kind_at(tokens, at + 2) == T_CLOSE ? at + 3
                                                                                          : at;
    if (token->kind == T_DOT)
        return touches(tokens, at + 1, T_DIGIT | T_DOT) ? at : at + 1;
    for (end = at + 1;
         token->kind == T_BLANK && touches(tokens, end, T_BLANK) && code_at(tokens, end) == '_';)
        end++;
    bool is_sign =
        token->sign == SIGN_EQUALS || token->sign == SIGN_MISSING || token->kind == T_COLON;
    for (int gap = 0; gap < GAP_JOIN; gap++)
        is_sign |= token->sign == gap_signs[gap];
    Kinds strangers = token->kind | (token->kind & (T_STAR | T_EX) ? 0 : CLUES & ~T_EX);
    return is_sign ||
                   (token->kind & (SYMBOLS | BLANKS | T_STAR) && !touches(tokens, end, strangers))
               ? end
               : at;
}

bool add_squares(TypedFigure *figure, Tokens tokens, int column) {
    for (int at = 0, end = 0; at < tokens.count; at = larger(end, at + 1)) {
        if (is_filler(figure, tokens, at))
            continue;
        if ((end = end_of_square(figure, tokens, at)) == at)
            return fail_at(figure->context, &tokens.at[at], MSG_ERROR_BAD_SQUARE);
        const Token *first = &tokens.at[at];
        bool is_number = tokens.at[end - 1].kind == T_DIGIT;
        Sign sign = first->kind == T_COLON ? SIGN_DIVIDE
                    : first->kind & SIGNS  ? first->sign
                                           : SIGN_NONE;
        add_square(figure,
                   (TypedSquare){slice(tokens, at + (is_number && sign), is_number ? end : at + 1),
                                 is_number && sign ? SIGN_NEGATIVE : sign, figure->height, column,
                                 first->right[0] - 1, tokens.at[end - 1].right[0]});
    }
    return true;
}

void read_as_sign(TypedSquare *square) {
    const Token *mark = square->tokens.at;
    if (!square->sign && mark->kind & (T_EX | T_STAR))
        square->sign = SIGN_TIMES;
    else if (!square->sign && (mark->kind & (T_BLANK | T_OPEN) || is_round(mark->code)))
        square->sign = SIGN_MISSING;
}

static int end_of_row(const TypedFigure *figure, int at) {
    int end = at;
    while (end < figure->count && figure->squares[end].row == figure->squares[at].row)
        end++;
    return end;
}

void add_equals_across(TypedFigure *figure, int first) {
    TypedSquare *sign = figure->squares + first, *last = figure->squares + figure->count - 1;
    while (sign < last && is_typed_number(sign) && sign->tokens.at->kind != T_EX)
        sign++;
    if (sign >= last || (!figure->has_fields && (sign + 2 > last || !is_typed_number(last - 1))))
        return;
    TypedSquare result = *last;
    last->sign = SIGN_EQUALS;
    last->left = last[-1].right + 1;
    last->column -= (last->column - sign->column) % 2; /* a table may have an empty column for it */
    result.column = last->column + 1;
    add_square(figure, result);
}

void add_equals_down(TypedFigure *figure, int first) {
    for (int at = first, end = figure->count; at < end; at++) {
        TypedSquare result = figure->squares[at];
        figure->squares[at].sign = SIGN_EQUALS;
        result.row++;
        add_square(figure, result);
    }
    figure->height++;
}

/* ---- A crossword in aligned text ---- */

/* In a row with an equation, a mark is a sign if it follows a number as closely as the = does. */
static void find_signs(TypedSquare *first, const TypedSquare *end) {
    int reach = NONE;
    for (const TypedSquare *square = first + 1; square < end; square++)
        reach = square->sign == SIGN_EQUALS ? larger(reach, square->left - square[-1].right + 1)
                                            : reach;
    for (TypedSquare *square = first; square < end; square++)
        if (square->row % 2 ||
            (square > first && square + 1 < end && is_typed_number(square - 1) &&
             is_typed_number(square + 1) &&
             (square->left - square[-1].right <= reach || square->tokens.at->kind == T_EX)))
            read_as_sign(square);
}

/* The number of a row that a sign in the row above or below it belongs to. */
static TypedSquare *number_beside(const TypedFigure *figure, const TypedSquare *sign, int row) {
    TypedSquare *nearest = NULL, *in_order = NULL;
    int least = INT_MAX, numbers = 0, signs_in_row = 0, rank = 0;
    for (const TypedSquare *square = figure->squares; square < figure->squares + figure->count;
         square++) {
        signs_in_row += square->row == sign->row;
        rank += square->row == sign->row && square < sign;
    }
    for (TypedSquare *square = figure->squares; square < figure->squares + figure->count;
         square++) {
        if (square->row != row || !is_typed_number(square))
            continue;
        int distance = larger(square->left - sign->right, sign->left - square->right);
        in_order = numbers++ == rank ? square : in_order;
        nearest = distance < least ? square : nearest;
        least = smaller(least, distance);
    }
    return numbers == signs_in_row ? in_order : nearest;
}

/* Gives a square its column, and then the others of its equations. */
static void place_from(const TypedFigure *figure, TypedSquare **links, TypedSquare *square,
                       int column) {
    if (!square || square->column == column)
        return;
    if (square->column != UNPLACED) {
        fail_at(figure->context, square->tokens.at, MSG_ERROR_NOT_LINED_UP);
        return;
    }
    int at = (int)(square - figure->squares);
    square->column = column;
    place_from(figure, links, links[at], column);
    place_from(figure, links, links[figure->count + at], column);
    for (int next = at - 1; next <= at + 1 && square->row % 2 == 0; next += 2)
        if (next >= 0 && next < figure->count && figure->squares[next].row == square->row &&
            !(is_typed_number(square) && is_typed_number(&figure->squares[next])))
            place_from(figure, links, &figure->squares[next], column + next - at);
}

/* Text is seldom in exact columns, so the equations themselves say what stands above what. */
static void place_by_equations(TypedFigure *figure) {
    TypedSquare *squares = figure->squares,
                **above = ARENA_ARRAY(&figure->context->arena, TypedSquare *, 2 * figure->count);
    if (!above)
        return;
    TypedSquare **below = above + figure->count;
    for (int at = 0; at < figure->count; at = end_of_row(figure, at))
        find_signs(squares + at, squares + end_of_row(figure, at));
    for (int at = 0; at < figure->count; at++) {
        squares[at].column = UNPLACED;
        if (squares[at].row % 2 &&
            (above[at] = number_beside(figure, squares + at, squares[at].row - 1)))
            below[above[at] - squares] = squares + at;
        if (squares[at].row % 2 &&
            (below[at] = number_beside(figure, squares + at, squares[at].row + 1)))
            above[below[at] - squares] = squares + at;
    }
    place_from(figure, above, squares, 0);
    for (int at = 0; at < figure->count; at++)
        if (squares[at].column == UNPLACED || (at && squares[at].row == squares[at - 1].row &&
                                               squares[at].column <= squares[at - 1].column))
            fail_at(figure->context, squares[at].tokens.at, MSG_ERROR_NOT_LINED_UP);
}

/* ---- The others ---- */

/* In a table, the numbers have every other column of every other row. */
static void find_signs_in_fields(TypedFigure *figure) {
    int parity = 0;
    for (int at = figure->count - 1; at >= 0; at--)
        parity = figure->squares[at].row % 2 ? figure->squares[at].column % 2 : parity;
    for (TypedSquare *square = figure->squares; square < figure->squares + figure->count; square++)
        if (square->row % 2 || square->column % 2 != parity)
            read_as_sign(square);
}

/* An arithmagon's rows go clockwise round the ring: the first, the right ends, the last and the
 * left ends. */
static void place_in_ring(TypedFigure *figure) {
    TypedSquare *typed = figure->squares;
    int count = figure->count, top = end_of_row(figure, 0), last = figure->height - 1,
        bottom = count;
    while (last && typed[bottom - 1].row == last)
        bottom--;
    for (int at = top; at < bottom; at += 2)
        if (end_of_row(figure, at) != at + 2)
            fail_at(figure->context, typed[at].tokens.at, MSG_ERROR_BAD_RING);
    if (last && (top % 2 == 0 || last % 2))
        fail_at(figure->context, typed->tokens.at, MSG_ERROR_BAD_RING);
    figure->squares = NULL;
    figure->count = 0;
    for (int at = 0; at < bottom; at++)
        if (at < top || (at - top) % 2)
            add_square(figure, typed[at]);
    for (int at = count - 1; at >= top; at--)
        if (at >= bottom || (at - top) % 2 == 0)
            add_square(figure, typed[at]);
    for (int at = 0; at < figure->count; at++)
        figure->squares[at].row = 0;
}

/* One cross or circle is a letter. Several mark the boxes, unless there are other shapes too. */
static void find_marked_boxes(TypedFigure *figure) {
    const TypedSquare *end = figure->squares + figure->count;
    int marks = 0;
    for (const TypedSquare *square = figure->squares; square < end; square++) {
        const Token *token = square->tokens.at;
        if (!square->sign && token->kind == T_SHAPE && !is_round(token->code))
            return;
        marks += !square->sign && token->kind & (T_EX | T_SHAPE);
    }
    for (const TypedSquare *square = figure->squares; square < end && marks > 1; square++)
        if (!square->sign && square->tokens.at->kind & (T_EX | T_SHAPE))
            square->tokens.at->kind = T_HIDDEN;
}

/* A spreadsheet may have an empty margin, the letters of its columns, or a total after each row. */
static bool has_margin(const TypedFigure *figure) {
    const TypedSquare *first = figure->squares, *total = NULL;
    int on_edge = 0, lettered = 0, totals = 0;
    for (const TypedSquare *square = first; square < first + figure->count; square++) {
        on_edge += !square->row || !square->column;
        lettered += !square->row && square->tokens.at->code == 'A' + (uint32_t)square->column - 1;
        bool ends_row = square + 1 == first + figure->count || square[1].row != square->row;
        total = ends_row && !total ? square : total;
        totals += ends_row && square->column == total->column &&
                  square->tokens.at->kind == T_DIGIT &&
                  are_spelt_alike(square->tokens, total->tokens);
    }
    return figure->height > 3 &&
           ((figure->has_fields &&
             (!on_edge || (lettered == figure->height - 1 && first->column))) ||
            totals >= figure->height - 1);
}

/* Bricks stand in neighbouring fields, or in every other one. */
static bool lacks_brick(const TypedFigure *figure) {
    for (int at = 1; at < figure->count; at++)
        if (figure->squares[at].column > figure->squares[at - 1].column + 2 &&
            figure->squares[at].row == figure->squares[at - 1].row)
            return true;
    return false;
}

void place_squares(TypedFigure *figure) {
    if (figure->kind == SIGN_MAGIC ? has_margin(figure)
                                   : figure->kind == SIGN_PYRAMID && lacks_brick(figure))
        fail_at(figure->context, figure->squares->tokens.at, MSG_ERROR_FIGURE_MARGIN);
    figure->has_fields &= figure->kind == SIGN_CROSSWORD || figure->kind == SIGN_MAGIC;
    if (figure->kind == SIGN_CROSSWORD)
        (figure->has_fields ? find_signs_in_fields : place_by_equations)(figure);
    if (figure->kind == SIGN_ARITHMAGON)
        place_in_ring(figure);
    figure->has_fields |= figure->kind == SIGN_CROSSWORD;
    find_marked_boxes(figure);
}

/* ---- Tokens ---- */

static void add_sign(Arena *arena, Tokens *tokens, const Token *place, Sign sign) {
    push(arena, tokens,
         (Token){place->source, place->origin, T_OTHER, place->typed, .sign = (uint8_t)sign});
}

static void add_contents(Arena *arena, Tokens *tokens, const TypedSquare *square) {
    if (square->sign)
        add_sign(arena, tokens, square->tokens.at, square->sign);
    for (int i = 0; i < square->tokens.count && is_typed_number(square); i++) {
        Token cell = square->tokens.at[i];
        cell.kind = cell.kind == T_EX ? T_LETTER : cell.kind & CLUES ? cell.kind : T_HIDDEN;
        cell.sign = SIGN_NONE;
        push(arena, tokens, cell);
    }
}

/* An empty field is a box if a sign needs a number there, and always in a magic square. */
static bool is_box_at(const TypedFigure *figure, int row, int column) {
    bool is_box = figure->kind == SIGN_MAGIC;
    for (const TypedSquare *sign = figure->squares;
         sign < figure->squares + figure->count && row % 2 == 0; sign++)
        is_box |= !is_typed_number(sign) && abs(sign->row - row) + abs(sign->column - column) == 1;
    return is_box;
}

static Span columns_of(const TypedFigure *figure) {
    if (figure->kind == SIGN_MAGIC && (figure->field_count == figure->height || figure->has_bars))
        return (Span){0, figure->field_count - 1};
    Span columns = {INT_MAX, INT_MIN};
    for (const TypedSquare *square = figure->squares; square < figure->squares + figure->count;
         square++) {
        int reach =
            square->row % 2 == 0 && !is_typed_number(square) && figure->kind == SIGN_CROSSWORD;
        columns = (Span){smaller(columns.least, square->column - reach),
                         larger(columns.most, square->column + reach)};
    }
    return columns;
}

static void add_fields(const TypedFigure *figure, Tokens *tokens) {
    Arena *arena = &figure->context->arena;
    const TypedSquare *next = figure->squares, *end = next + figure->count;
    Span columns = columns_of(figure);
    columns.most = smaller(columns.most, columns.least + MOST_SQUARES_ACROSS);
    for (int row = 0; row < figure->height; row++) {
        for (int column = columns.least; column <= columns.most; column++) {
            const Token *place = (next < end ? next : end - 1)->tokens.at;
            add_sign(arena, tokens, place,
                     column == columns.least ? SIGN_NEXT_ROW : SIGN_NEXT_SQUARE);
            Token box = retyped(place, '?');
            if (next < end && next->row == row && next->column == column)
                add_contents(arena, tokens, next++);
            else
                add_contents(arena, tokens,
                             &(TypedSquare){{&box, 1},
                                            .sign = is_box_at(figure, row, column) ? SIGN_NONE
                                                                                   : SIGN_EMPTY});
        }
    }
}

Tokens tokens_of_figure(const TypedFigure *figure, Token first) {
    Arena *arena = &figure->context->arena;
    Tokens tokens = {0};
    first.kind = T_RELATION;
    first.sign = (uint8_t)figure->kind;
    push(arena, &tokens, first);
    if (figure->has_fields)
        add_fields(figure, &tokens);
    for (const TypedSquare *square = figure->squares;
         square < figure->squares + figure->count && !figure->has_fields; square++) {
        bool starts_row = square == figure->squares || square->row != square[-1].row;
        add_sign(arena, &tokens, square->tokens.at, starts_row ? SIGN_NEXT_ROW : SIGN_NEXT_SQUARE);
        add_contents(arena, &tokens, square);
    }
    add_sign(arena, &tokens, last_of(tokens), SIGN_CLOSE_WORKING);
    return tokens;
}
