#include "notation/tables.h"

enum { COLUMN_WIDTH = 1000 }; /* wider than any number, so that columns never overlap */

#define SEPARATORS (GLYPH_COMMA | GLYPH_SEMICOLON | GLYPH_BAR)

void place_in_column(Glyphs cell, int column, int width) {
    for (int i = 0; i < cell.count; i++)
        cell.at[i].right[0] = cell.at[i].right[1] += (column + 1) * COLUMN_WIDTH - width;
}

static bool is_table_row(Glyphs line, Kinds separator) {
    if (separator == GLYPH_BAR ? line.at->kind != GLYPH_BAR || last_of(line)->kind != GLYPH_BAR
                               : may_be_cell(line.at) && glyphs_count(line, separator) < 2)
        return false;
    for (int i = 1; i < line.count; i++) {
        Kinds pair = line.at[i - 1].kind | line.at[i].kind;
        /* "A, B, C" is a list. */
        if (pair & separator ? separator != GLYPH_BAR && line.at[i].spaced : pair & ~RULE_STROKES)
            return false;
    }
    return true;
}

Glyphs without_cell_separators(Glyphs line) {
    Kinds separator = kind_at(line, glyphs_find(line, SEPARATORS));
    if (!separator || !is_table_row(line, separator))
        return line;
    int kept = 0;
    for (int i = 0, column = 0, tabs = 0; i < line.count; i++) {
        if (line.at[i].kind == separator) {
            column++;
            tabs++;
            continue;
        }
        Glyph *glyph = &line.at[kept++];
        *glyph = line.at[i];
        glyph->spaced = glyph->far_apart = tabs > 0;
        glyph->tabs = (uint8_t)smaller(tabs, 2);
        glyph->right[1] = tabs = 0;
        place_in_column((Glyphs){glyph, 1}, column, 0);
    }
    return glyphs_slice(line, 0, kept);
}

bool is_table_rule(Glyphs line) {
    return line.count > 2 && line.at->kind == GLYPH_BAR && last_of(line)->kind == GLYPH_BAR &&
           glyphs_are(line, GLYPH_BAR | GLYPH_MINUS | GLYPH_COLON) &&
           glyphs_count(line, GLYPH_MINUS) > 1;
}
