/* A canonical line, exactly as the printer spells it, to lexemes. Stored puzzles come this way, so
 * what they mean never depends on the rules for typed text. */
#ifndef DPZ_LEXER_H
#define DPZ_LEXER_H

#include "syntax/parser.h"

/* Returns how many lexemes the line has, or 0 if it is not canonical. `lexemes` has room for one a
 * byte, and `start` is the place of the first. `*used` is the length before any rules in braces. */
int lex_line(const char *text, size_t length, Origin start, Lexeme *lexemes, size_t *used);

#endif
