/* The grammar of the canonical line. It guesses nothing: what each character means has been decided
 * by the time that it is a lexeme. */
#ifndef DPZ_PARSER_H
#define DPZ_PARSER_H

#include "puzzle/builder.h"

typedef struct {
    Sign sign;     /* SIGN_NONE for a cell or a point */
    uint32_t code; /* of those, as for build_cell */
    Origin origin;
} Lexeme;

/* There must be at least one lexeme. */
dpz_status parse_puzzle(const Lexeme *lexemes, int count, const Rules *rules, Reporter reporter,
                        Puzzle **puzzle);

#endif
