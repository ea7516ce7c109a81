/* Lines that are rows of a table: of the cells of one puzzle, or of whole puzzles. */
#include "import/cut.h"
#include "import/numbers.h"
#include "import/words.h"

enum { COLUMN_WIDTH = 1000 }; /* wider than any number, so that columns never overlap */

#define UNKNOWNS (GLYPH_LETTER | SURE_BLANKS | GLYPH_STAR)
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

/* Whether the glyph at `at` parts two cells. No equation or sentence has a comma or a semicolon
 * with no space after it, except in a working or in rules. `depth` keeps count of those. */
static bool parts_cells(Glyphs line, int at, Table table, int *depth) {
    const Glyph *glyph = &line.at[at];
    *depth += (glyph->kind & (GLYPH_OPEN_WORKING | GLYPH_OPEN_RULES)) != 0;
    *depth -= (glyph->kind & (GLYPH_CLOSE_WORKING | GLYPH_CLOSE_RULES)) != 0;
    if (glyph->kind != table.separator || table.separator == GLYPH_BAR)
        return glyph->kind == table.separator;
    bool is_tight = at + 1 == line.count || !glyph[1].spaced || glyph[1].quotation;
    return (is_tight || table.is_spaced) && !*depth && !glyph->quotation && !glyph->full_width;
}

static int count_separators(Glyphs line, Table table) {
    int count = 0;
    for (int at = 0, depth = 0; at < line.count; at++)
        count += parts_cells(line, at, table, &depth);
    return count;
}

/* With spaces after its separators, it must be single words to be told from a title. */
static Table table_headed_by(Glyphs line) {
    Table table = {line.at[glyphs_find(line, SEPARATORS)].kind,
                   .is_spaced = glyphs_are(line, LETTERS | SEPARATORS) && !has_phrase(line)};
    table.separators = count_separators(line, table);
    return table;
}

/* With no header, a row is known by one puzzle, and a last cell that is a word. */
static Table table_of_lone_row(Glyphs line) {
    int at = line.count;
    while (kind_at(line, at - 1) & LETTERS)
        at--;
    Table table = {kind_at(line, at - 1) & SEPARATORS, .separators = 1};
    bool is_row = table.separator && has_words(glyphs_from(line, at)) &&
                  parts_cells(line, at - 1, table, &(int){0}) && glyphs_count(line, RELATIONS) == 1;
    return is_row ? table : (Table){0};
}

/* The table of CSV or Markdown that a line with a puzzle is a row of. It may have no separator. */
static Table table_of(Table *open, Glyphs line) {
    if (!glyphs_have(line, SEPARATORS))
        return *open = (Table){0};
    if (!has_relation(line)) {
        if (word_length(line, glyphs_find(line, LETTERS)) > 1 && !looks_like_puzzle(line))
            *open = table_headed_by(line);
        return (Table){0};
    }
    if (glyphs_have(line, GLYPH_BAR))
        return (Table){.separator = GLYPH_BAR};
    bool fits = open->separators && count_separators(line, *open) == open->separators &&
                (!open->is_spaced || glyphs_count(line, RELATIONS) == 1 ||
                 count_separators(line, (Table){.separator = open->separator}));
    return fits ? *open : table_of_lone_row(line);
}

/* Each becomes a tab. */
static Glyphs without_separators(Glyphs line, Table table) {
    int kept = 0;
    bool follows_one = false;
    for (int at = 0, depth = 0; at < line.count; at++) {
        Glyph glyph = line.at[at];
        if (follows_one) {
            glyph.spaced = glyph.far_apart = true;
            glyph.tabs = 1;
        }
        follows_one = parts_cells(line, at, table, &depth);
        if (!follows_one)
            line.at[kept++] = glyph;
    }
    return glyphs_slice(line, 0, kept);
}

/* Whether a cell of the table ends before `at`: at a tab, or else between two whole equations. */
static bool starts_cell(Glyphs line, int start, int at) {
    enum { LONGEST_LOOK = 400 }; /* in glyphs, to either side */
    const Glyph *glyph = &line.at[at];
    if (!glyph->spaced || glyph[-1].kind &
                              (ANY_OPERATOR | RELATIONS | GLYPH_COMMA | GLYPH_SEMICOLON) &
                              ~GLYPH_POSTFIX)
        return false;
    Glyphs before = glyphs_slice(line, larger(start, at - LONGEST_LOOK), at);
    Glyphs after = glyphs_slice(line, at, smaller(line.count, at + LONGEST_LOOK));
    if (glyph->tabs)
        return !starts_with_operator(after) && glyph->kind != GLYPH_OPEN_RULES &&
               glyph->kind != GLYPH_OPEN_WORKING;
    bool is_numbered = (glyph->kind & (GLYPH_OPEN | GLYPH_BULLET | GLYPH_DIGIT) ||
                        kind_at(after, 1) == GLYPH_CLOSE) &&
                       numbering_length(after) &&
                       glyphs_count(before, GLYPH_OPEN) <= glyphs_count(before, GLYPH_CLOSE);
    if (!is_numbered &&
        (!glyph->far_apart || !(glyph->kind & (SURE_CELLS | GLYPH_STAR | GLYPH_OPEN)) ||
         glyph[-1].kind & (GLYPH_DOT | GLYPH_FULL_STOP)))
        return false;
    return has_whole_equation(before) && has_whole_equation(after) &&
           !starts_with_operator(after) &&
           !has_phrase(glyphs_slice(after, 0, glyphs_find(after, RELATIONS)));
}

static int end_of_cell(Glyphs line, int start) {
    int at = start + 1;
    while (at < line.count && !starts_cell(line, start, at))
        at++;
    return at;
}

static bool has_puzzle_in_cell(Glyphs line) {
    for (int start = 0, end = 0; start < line.count; start = end)
        if (has_whole_equation(glyphs_slice(line, start, end = end_of_cell(line, start))))
            return start > 0 || end < line.count;
    return false;
}

/* The cells that hold no puzzle go with one that does, as prose. A number in front is numbering. */
void cut_into_puzzles(Cutter *cutter, Strip strip) {
    Table table = table_of(cutter->table, strip.glyphs);
    Glyphs line = table.separator ? without_separators(strip.glyphs, table) : strip.glyphs;
    bool is_cut = has_relation(line) && has_puzzle_in_cell(line), has_puzzle = false;
    int first = 0;
    for (int start = 0, end = 0; is_cut && start < line.count; start = end) {
        Glyphs cell = glyphs_slice(line, start, end = end_of_cell(line, start));
        if (!start && glyphs_are(cell, GLYPH_DIGIT))
            first = end;
        bool is_answer = has_puzzle && cell.at->tabs && !glyphs_have(cell, UNKNOWNS) &&
                         glyphs_have(glyphs_slice(line, first, start), UNKNOWNS);
        if (!has_relation(cell) || is_answer) {
            mark_as(cell, IN_PROSE);
            continue;
        }
        if (has_puzzle) {
            cutter->take(cutter->context, (Strip){glyphs_slice(line, first, start), strip.setting});
            strip.setting.heading = (Stretch){0};
            first = start;
        }
        has_puzzle = true;
    }
    cutter->take(cutter->context, (Strip){glyphs_from(line, first), strip.setting});
}
