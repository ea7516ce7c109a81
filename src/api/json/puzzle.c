/* A puzzle as JSON: its cells, its numbers, its rules and its grid. */
#include "api/json/writer.h"
#include "draw/grid.h"
#include "syntax/printer.h"

#include <stdlib.h>

static void write_cells(const Puzzle *puzzle, Text *json) {
    static const char *const kinds[] = {
        [CELL_DIGIT] = "digit",   [CELL_CONSTANT] = "constant", [CELL_BLANK] = "blank",
        [CELL_LETTER] = "letter", [CELL_CLASS] = "class",       [CELL_BOX] = "box",
        [CELL_SIGN] = "sign",     [CELL_PLACEMENT] = "seat"};
    json_open(json, "cells", '[');
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        json_open(json, NULL, '{');
        json_string(json, "kind",
                    puzzle->cells[cell].shown ? "number" : kinds[puzzle->cells[cell].kind]);
        json_string(json, "text", cell_text(puzzle, NULL, cell, (char[CELL_ROOM]){0}));
        json_boolean(json, "point", puzzle->cells[cell].has_point);
        json_number(json, "line", puzzle->origins[cell].line);
        json_number(json, "column", puzzle->origins[cell].column);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_numbers(const Puzzle *puzzle, Text *json) {
    json_open(json, "numbers", '[');
    for (const Number *number = puzzle->numbers; number < puzzle->numbers + puzzle->number_count;
         number++) {
        json_open(json, NULL, '{');
        json_number(json, "first", number->first);
        json_number(json, "length", number->length);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_tile(Tile tile, Text *json) {
    json_open(json, NULL, '{');
    json_number_or_null(json, "cell", tile.cell, tile.cell != NONE);
    json_string(json, "sign", signs[tile.sign].typeset);
    json_boolean(json, "ruled", tile.ruled);
    json_boolean(json, "raised", tile.raised);
    json_close(json, '}');
}

static void write_grid(const Puzzle *puzzle, Text *json) {
    Grid grid;
    if (!grid_lay_out(puzzle, NULL, IN_COLUMNS, &grid)) {
        json->failed = true;
        return;
    }
    json_open(json, "grid", '[');
    for (int row = 0; row < grid.height; row++) {
        json_open(json, NULL, '[');
        for (int column = 0; column < grid.width; column++)
            write_tile(*grid_at(&grid, row, column), json);
        json_close(json, ']');
    }
    json_close(json, ']');
    free(grid.tiles);
}

static void write_own_rules(const Puzzle *puzzle, Text *json) {
    Text rules = {0};
    print_rules(puzzle, NULL, "", &rules);
    json_string(json, "rules", text_string(&rules));
    json->failed |= rules.failed;
    free(rules.bytes.items);
}

char *dpz_puzzle_json(const dpz_puzzle *puzzle) {
    Text json = {0};
    json_open(&json, NULL, '{');
    json_drawing(&json, "puzzle", puzzle, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    json_number(&json, "line", puzzle->line);
    json_string(&json, "heading", puzzle->heading);
    json_string(&json, "comment", puzzle->comment);
    json_string(&json, "note", puzzle->note);
    json_number(&json, "base", puzzle->rules.radix);
    write_own_rules(puzzle, &json);
    write_cells(puzzle, &json);
    write_numbers(puzzle, &json);
    write_grid(puzzle, &json);
    json_close(&json, '}');
    return text_finish(&json);
}
