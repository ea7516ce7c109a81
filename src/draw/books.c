/* Sets a puzzle as school books do: one equation at a time, with fractions stacked, and remainders
 * and properties in words. Sheets and the page share this. */
#include "draw/grid.h"

#include <stdlib.h>
#include <string.h>

Puzzle part_of(const Puzzle *puzzle, int index) {
    Puzzle part = *puzzle;
    int calculations = 0;
    for (int i = 0; i < puzzle->equation_count; i++)
        calculations += !puzzle->equations[i].is_condition;
    bool is_condition = index >= calculations;
    for (int left = is_condition ? index - calculations : index;
         part.equations->is_condition != is_condition || left--;)
        part.equations++;
    part.equation_count = 1;
    return part;
}

/* How many cells of a whole number there are from a tile on, in one direction. */
static int run_of_cells(const Puzzle *puzzle, const Grid *grid, int at, int step) {
    int count = 0;
    for (; at >= 0 && at < grid->width && grid->tiles[at].cell != NONE; at += step, count++) {
        Tile tile = grid->tiles[at];
        if (tile.sign || tile.raised || tile.tier || puzzle->cells[tile.cell].has_point)
            return 0;
    }
    return count;
}

static Sign sign_of_tile(const Grid *grid, int at) {
    return at >= 0 && at < grid->width ? grid->tiles[at].sign : SIGN_NONE;
}

/* a x b / c is the same whichever is done first. */
static bool takes_numerator(Sign before) {
    return signs[before].fixity == INFIX && signs[before].precedence >= BINDS_FACTORS &&
           before != SIGN_TIMES;
}

static bool takes_denominator(Sign after) {
    return signs[after].fixity != PUNCTUATION && signs[after].precedence > BINDS_FACTORS;
}

/* A stacked fraction needs no parentheses of its own. */
static void drop_parentheses(Grid *grid, int open, int close) {
    if (sign_of_tile(grid, open) != SIGN_OPEN || sign_of_tile(grid, close) != SIGN_CLOSE ||
        signs[sign_of_tile(grid, open - 1)].fixity != INFIX ||
        sign_of_tile(grid, open - 1) == SIGN_POWER ||
        takes_denominator(sign_of_tile(grid, close + 1)))
        return;
    for (int from = open + 1, to = open; from < grid->width; from++)
        if (from != close)
            grid->tiles[to++] = grid->tiles[from];
    grid->width -= 2;
}

/* Two numbers are stacked only if neither belongs to a sign beside them. */
static void stack_fractions(const Puzzle *puzzle, Grid *grid) {
    for (int bar = 0; bar < grid->width; bar++) {
        int top = run_of_cells(puzzle, grid, bar - 1, -1),
            bottom = run_of_cells(puzzle, grid, bar + 1, 1);
        if (grid->tiles[bar].sign != SIGN_DIVIDE || !top || !bottom ||
            takes_numerator(sign_of_tile(grid, bar - top - 1)) ||
            takes_denominator(sign_of_tile(grid, bar + bottom + 1)))
            continue;
        for (int at = bar - top; at <= bar + bottom; at++)
            grid->tiles[at].tier = at < bar ? TIER_TOP : at > bar ? TIER_BOTTOM : TIER_BAR;
        drop_parentheses(grid, bar - top - 1, bar + bottom + 1);
    }
}

/* "prime(A)" becomes "A is prime". */
static void say_property(Grid *grid, Sign property) {
    Tile *tiles = grid->tiles;
    grid->width -= 2;
    memmove(tiles, tiles + 2, sizeof *tiles * (size_t)grid->width);
    tiles[grid->width - 1] = (Tile){NONE, property, .words = property_in_words(property)};
}

/* "A % 4 = 1" becomes "A ÷ 4 leaves 1". */
static void say_remainder(Grid *grid, const Expr *root) {
    int moduli = 0;
    for (int i = 0; i < grid->width; i++)
        moduli += grid->tiles[i].sign == SIGN_MODULO;
    for (Tile *tile = grid->tiles;
         moduli == 1 && has_two_operands(root, SIGN_EQUALS) &&
         has_two_operands(root->first, SIGN_MODULO) && tile < grid->tiles + grid->width;
         tile++) {
        tile->words = tile->sign == SIGN_EQUALS ? MSG_LEAVES_REMAINDER : tile->words;
        tile->sign = tile->sign == SIGN_MODULO ? SIGN_DIVIDE : tile->sign;
    }
}

bool has_only_stacked_divisions(const Puzzle *puzzle, bool *failed) {
    bool are_stacked = !puzzle->gap_count;
    for (int i = 0; i < puzzle->equation_count && are_stacked; i++) {
        Puzzle part = part_of(puzzle, i);
        Grid grid;
        are_stacked = lay_out_as_in_books(&part, NULL, ON_A_LINE, &grid);
        *failed |= !are_stacked;
        for (int at = 0; are_stacked && at < grid.width; at++)
            are_stacked = grid.tiles[at].sign != SIGN_DIVIDE || grid.tiles[at].tier ||
                          grid.tiles[at - 1].tier;
        free(grid.tiles);
    }
    return are_stacked;
}

bool lay_out_as_in_books(const Puzzle *part, const char *fill, Arrangement wanted, Grid *grid) {
    const Equation *equation = part->equations;
    bool has_fractions = part->rules.fractions && !part->rules.left_to_right &&
                         !equation->working && !equation->remainder.length &&
                         !equation_has(equation, SIGN_MISSING);
    bool is_fraction = has_fractions && equation->form == FORM_QUOTIENT && !part->in_columns;
    if (!grid_lay_out(part, fill, is_fraction || equation->is_condition ? ON_A_LINE : wanted, grid))
        return false;
    if (has_fractions && !grid->in_columns)
        stack_fractions(part, grid);
    if (is_property(equation->root->sign))
        say_property(grid, equation->root->sign);
    say_remainder(grid, equation->root);
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->tiles[i].sign == SIGN_REMAINDER)
            grid->tiles[i].words = MSG_SHEET_REMAINDER;
    return true;
}
