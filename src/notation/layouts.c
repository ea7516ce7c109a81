/* Layouts that are not read. Each has one line that gives it away, so that it can be named. */
#include "notation/shapes.h"

const char french_division[] =
    "a division in the French layout, with the divisor on the right, cannot be read; write "
    "divisor ) dividend with the quotient above, or one line, as in '3*7 / 12 = 2* r 9'";
const char side_by_side[] =
    "puzzles that stand side by side cannot be read; put them one below another";
static const char dutch_division[] =
    "a division in the Dutch layout, divisor / dividend \\ quotient, cannot be read; write "
    "divisor ) dividend with the quotient above, or one line, as in '3*7 / 12 = 2* r 9'";
static const char stacked_fraction[] =
    "stacked fractions cannot be read; write the puzzle on one line with /, as in 'A / BC = 1 / 4'";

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

const char *foreign_layout(Glyphs line) {
    if (is_dutch_division(line))
        return dutch_division;
    if (glyphs_are(line, RULE_STROKES) && !glyphs_have(line, GLYPH_EQUALS))
        return count_bars(line, true) > 1 ? side_by_side : NULL;
    /* A bar that stands between operators, as a number would. */
    int equals = glyphs_find(line, GLYPH_EQUALS),
        bar = glyphs_find(line, GLYPH_MINUS | GLYPH_STROKE);
    bool bar_is_operand =
        bar == 0 || kind_at(line, bar - 1) & (OPERATORS | GLYPH_EQUALS | GLYPH_EX);
    return equals > 0 && equals < line.count && line.at[equals].spaced && bar_is_operand &&
                   count_bars(line, false) && last_of(line)->kind != GLYPH_EQUALS
               ? stacked_fraction
               : NULL;
}
