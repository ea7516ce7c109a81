/* Layouts that are not read. Each has one line that gives it away, so that it can be named. */
#include "notation/shapes.h"

static bool is_dutch_division(Glyphs line) {
    int slash = glyphs_find(line, ~MAYBE_CELLS);
    if (!slash || kind_at(line, slash) != GLYPH_DIVIDE)
        return false;
    Glyphs rest = glyphs_from(line, slash + 1);
    int backslash = glyphs_find(rest, ~MAYBE_CELLS);
    return backslash && backslash + 1 < rest.count && rest.at[backslash].code == '\\' &&
           glyphs_are(glyphs_from(rest, backslash + 1), MAYBE_CELLS);
}

/* How many runs of two or more strokes there are. `far_apart` counts only those after a wide gap.
 */
static int count_bars(Glyphs line, bool far_apart) {
    int bars = 0;
    for (int at = 0; at < line.count;) {
        int run = glyphs_run(line, at, GLYPH_MINUS | GLYPH_STROKE);
        bars += run > 1 && (!far_apart || !bars || line.at[at].far_apart);
        at += larger(run, 1);
    }
    return bars;
}

Message foreign_layout(Glyphs line) {
    if (is_dutch_division(line))
        return MSG_ERROR_DUTCH_DIVISION;
    if (glyphs_are(line, RULE_STROKES) && !glyphs_have(line, GLYPH_EQUALS))
        return count_bars(line, true) > 1 ? MSG_ERROR_SIDE_BY_SIDE : MSG_NONE;
    /* A bar that stands between operators, as a number would. */
    int equals = glyphs_find(line, GLYPH_EQUALS),
        bar = glyphs_find(line, GLYPH_MINUS | GLYPH_STROKE);
    bool bar_is_operand =
        bar == 0 || kind_at(line, bar - 1) & (OPERATORS | GLYPH_EQUALS | GLYPH_EX);
    return equals > 0 && equals < line.count && line.at[equals].spaced && bar_is_operand &&
                   count_bars(line, false) && last_of(line)->kind != GLYPH_EQUALS
               ? MSG_ERROR_STACKED_FRACTION
               : MSG_NONE;
}
