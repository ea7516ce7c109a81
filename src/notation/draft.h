/* A puzzle on its way from text to the model. Lines and columns are both read into one draft: the
 * glyphs of the canonical line, each still with its place in the text. */
#ifndef DPZ_DRAFT_H
#define DPZ_DRAFT_H

#include "notation/glyphs.h"
#include "puzzle/puzzle.h"

typedef struct {
    uint32_t code; /* '*' for the blanks */
    Digits digits;
} Class;

typedef struct {
    LIST(Class) classes;
    bool lone_zero, exclusive, distinct;
} Rules;

typedef struct {
    GlyphList glyphs;
    Rules rules;
    const Rules *options; /* the rules that every puzzle gets */
    bool in_columns;
    const char *note;
    dpz_error *error;
} Draft;

/* rules.c: adds the rules in `glyphs`, which are what stands between the braces. */
dpz_status read_rules(Glyphs glyphs, Rules *rules, dpz_error *error);
/* Takes rules in braces off the end of a line, if it has any. */
dpz_status take_rules(Glyphs *line, Draft *draft);
dpz_status rules_merge(Rules *rules, const Rules *more, dpz_error *error);

/* prose.c: the text around puzzles. */
int numbering_length(Glyphs line);
bool looks_like_puzzle(Glyphs line);
/* Whether the spaces inside a number are between all its cells, or between thousands. Returns the
 * index of a cell that spoils this, or 0. */
int misplaced_space(Glyphs number);

/* one_line.c: reads a line that has no comment. */
dpz_status read_one_line(Glyphs line, Draft *draft);
bool is_contest_triple(Glyphs line);
/* Whether the glyph at `at` is a comma before a group of three cells. */
bool is_thousands_comma(Glyphs line, int at);
/* Whether this is the only letter, or a small one among capitals. */
bool stands_out(Glyphs line, int at);
/* How many glyphs from `at` on say "remainder", or 0. */
int remainder_mark_length(Glyphs line, int at);

/* operators.c: decides which stars and x's of a line mean "times". */
dpz_status resolve_operators(Glyphs line, Draft *draft);

/* cells.c: makes every cell a digit, a blank or a letter. */
dpz_status resolve_cells(Draft *draft);

/* build.c */
dpz_status build_puzzle(Draft *draft, Puzzle **puzzle);

#endif
