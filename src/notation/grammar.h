/* Turns the glyphs of a draft into tokens and cells, checking their grammar and their limits. */
#ifndef DPZ_GRAMMAR_H
#define DPZ_GRAMMAR_H

#include "notation/draft.h"

typedef struct {
    Glyphs glyphs;
    int at;
    Puzzle *puzzle;
    Reporter reporter;
} Builder;

/* build.c */
Symbol *find_symbol(const Puzzle *puzzle, uint32_t code);

/* grammar.c */
dpz_status take_equations(Builder *builder);

/* terms.c */
static inline bool sees(const Builder *builder, Kinds kinds) {
    return kind_at(builder->glyphs, builder->at) & kinds;
}

/* The next glyph, or the last one at the end. */
static inline const Glyph *here(const Builder *builder) {
    return &builder->glyphs.at[smaller(builder->at, builder->glyphs.count - 1)];
}

void add_token(Builder *builder, char kind, Number number);
/* Takes the next glyph as a token, if it is a sign of these kinds. */
bool take(Builder *builder, Kinds kinds);
dpz_status take_number(Builder *builder, Number *number);
/* Numbers, operators and parentheses. */
dpz_status take_side(Builder *builder);

#endif
