#include "notation/rows.h"

static bool is_number(Glyphs cells) {
    for (int i = 0; i < cells.count; i++)
        if (!may_be_cell(&cells.at[i]))
            return false;
    return cells.count && !misplaced_space(cells);
}

/* A # starts a comment when words follow it, or when the row has another kind of blank. */
static Glyphs without_comment(Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++) {
        if (glyphs.at[i].kind != '#' || (i && !glyphs.at[i].spaced))
            continue;
        Glyphs rest = glyphs_slice(glyphs, i, glyphs.count);
        bool has_word = false;
        for (int j = 1; j < rest.count; j++)
            has_word |= rest.at[j].lower_case || (rest.at[j].kind == GLYPH_LETTER &&
                                                  rest.at[1].spaced && !rest.at[j].spaced);
        return has_word || glyphs_have(glyphs, "?B_") ? glyphs_slice(glyphs, 0, i) : glyphs;
    }
    return glyphs;
}

static Glyphs without_thousands_commas(Glyphs glyphs) {
    int kept = 0;
    for (int i = 0; i < glyphs.count; i++) {
        if (!is_thousands_comma(glyphs, i)) {
            glyphs.at[kept++] = glyphs.at[i];
            continue;
        }
        /* Close the gap, so that places are evenly spaced from the right. */
        for (int j = larger(0, kept - MOST_DIGITS - 1); j < kept; j++)
            for (int wide = 0; wide < 2; wide++)
                glyphs.at[j].right[wide] += 1 + glyphs.at[i].full_width;
    }
    return glyphs_slice(glyphs, 0, kept);
}

static Row split_number_row(Glyphs glyphs) {
    Row row = {0};
    if (glyphs.count > 1 && glyphs.at[glyphs.count - 1].kind == '=')
        glyphs.count--;
    for (int i = 1; i < smaller(glyphs.count, MOST_DIGITS + 2) && may_be_cell(&glyphs.at[i - 1]);
         i++) {
        int mark = glyphs.at[i].spaced || !is_one_of(&glyphs.at[i], "A.")
                       ? remainder_mark_length(glyphs, i)
                       : 0;
        if (mark && (!is_number(glyphs) || (glyphs.at[i].lower_case && stands_out(glyphs, i))))
            return (Row){.cells = glyphs_slice(glyphs, 0, i),
                         .remainder = glyphs_slice(glyphs, i + mark, glyphs.count)};
    }
    if (glyphs.count > 1 && is_one_of(glyphs.at, "+-x/")) {
        row.sign = glyphs.at;
        glyphs = glyphs_slice(glyphs, glyphs.count > 2 && glyphs.at[1].kind == ')' ? 2 : 1,
                              glyphs.count);
    } else if (glyphs.count > 1 && is_one_of(&glyphs.at[glyphs.count - 1], "+-x/")) {
        row.sign = &glyphs.at[--glyphs.count];
    } else if (glyphs.count > 1 && is_one_of(glyphs.at, "*X") && misplaced_space(glyphs)) {
        row.sign = glyphs.at;
        glyphs = glyphs_slice(glyphs, 1, glyphs.count);
    }
    row.cells = glyphs;
    return row;
}

static Row split_bracket_row(Glyphs glyphs) {
    int bracket = glyphs_find(glyphs, ")|"), end = glyphs_find(glyphs, "(");
    if (bracket >= end)
        return (Row){0};
    return (Row){.divisor = glyphs_slice(glyphs, 0, bracket),
                 .cells = glyphs_slice(glyphs, bracket + 1, end),
                 .quotient = glyphs_slice(glyphs, smaller(end + 1, glyphs.count), glyphs.count)};
}

/* Leaves the row's numbers, and returns its rules. */
static Glyphs trim_row(Glyphs *glyphs) {
    *glyphs = without_comment(*glyphs);
    Glyphs rules = glyphs_slice(*glyphs, glyphs_find(*glyphs, "{"), glyphs->count);
    glyphs->count -= rules.count;
    *glyphs = without_thousands_commas(*glyphs);
    return rules;
}

static Row split_numbered_row(Glyphs glyphs) {
    Row row = split_number_row(glyphs);
    int label = numbering_length(glyphs);
    return is_number(row.cells) || !label
               ? row
               : split_number_row(glyphs_slice(glyphs, label, glyphs.count));
}

Row read_row(Glyphs glyphs, LineKind kind) {
    Glyphs rules = trim_row(&glyphs);
    Row row = kind == LINE_BRACKET ? split_bracket_row(glyphs) : split_numbered_row(glyphs);
    row.rules = rules;
    row.ruled = kind == LINE_RULED;
    return row;
}

static LineKind kind_of_plain_line(Glyphs glyphs, Glyphs rules) {
    if (!glyphs.count)
        return rules.count ? LINE_RULES : LINE_EMPTY;
    bool strokes = true, underscores = true;
    for (int i = 0; i < glyphs.count; i++) {
        /* A ruled line may end in a sign or a corner. */
        strokes &= is_one_of(&glyphs.at[i], "-=~") ||
                   (glyphs.count > 2 && i == 0 && is_one_of(glyphs.at, "+|"));
        underscores &= glyphs.at[i].kind == '_';
    }
    return strokes ? LINE_RULED : underscores ? LINE_UNDERSCORES : LINE_OTHER;
}

void classify_line(Glyphs glyphs, Line *line) {
    Glyphs rules = trim_row(&glyphs);
    line->has_underscores = glyphs_have(glyphs, "_");
    line->kind = kind_of_plain_line(glyphs, rules);
    if (line->kind != LINE_OTHER)
        return;
    Row row = split_bracket_row(glyphs);
    if (is_number(row.divisor) && is_number(row.cells) &&
        (!row.quotient.count || is_number(row.quotient))) {
        line->kind = LINE_BRACKET;
        line->has_quotient = row.quotient.count > 0;
        line->may_be_numbered = !line->has_quotient && numbering_length(glyphs);
        return;
    }
    row = split_numbered_row(glyphs);
    if (!is_number(row.cells) || (row.remainder.count && !is_number(row.remainder)))
        return;
    line->kind = LINE_ROW;
    const Glyph *sign = row.sign                                               ? row.sign
                        : row.cells.count > 1 && is_one_of(row.cells.at, "*X") ? row.cells.at
                                                                               : NULL;
    line->sign = (char)(!sign ? 0 : row.sign && is_one_of(sign, "*X") ? 'x' : sign->kind);
}
