/* The text around puzzles: numbering, comments, remarks, quotation marks and prose. */
#ifndef DPZ_FURNITURE_H
#define DPZ_FURNITURE_H

#include "notation/glyphs.h"

/* furniture.c */
/* The length of "1.", "1)", "(1)", "a)", "Q1" or "Puzzle 1:", whatever follows it. */
int label_length(Glyphs line);
/* The same, if a puzzle follows and the label cannot be its first number. Otherwise 0. */
int numbering_length(Glyphs line);
/* Takes the marks out, and tells each glyph which quotation it is in. */
Glyphs without_quotes(Glyphs line);
/* Where a row's # comment starts, or the count. */
int row_comment_start(Glyphs row);
bool is_only_comment(Glyphs line);
/* Where a remark starts, as in "25  <- tens", or the count. A row allows more than an equation,
 * in which words and parentheses have a meaning. */
int remark_start(Glyphs line, bool is_row);

/* prose.c */
/* Words in lower case, or in a script without case. */
bool has_words(Glyphs line);
bool has_caseless_letter(Glyphs line);
/* How many runs of two or more letters there are. */
int count_words(Glyphs line);
/* Two or more letters, and nothing else. */
bool is_word(Glyphs cells);
/* As in "Easy". */
bool is_capitalized(Glyphs word);
/* As in "Base 7". */
bool names_base(Glyphs line);
bool has_equation(Glyphs line);
bool is_contest_triple(Glyphs line);
/* For a line that has no equation: whether skipping it could lose a puzzle. */
bool looks_like_puzzle(Glyphs line);
/* Any of those three, or rules in braces. */
bool holds_puzzle(Glyphs line);

#endif
