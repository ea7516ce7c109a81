/* Numbers, and the expressions that they make. */
#include "notation/grammar.h"
#include "notation/numbers.h"

void add_token(Builder *builder, char kind, Number number) {
    builder->puzzle->tokens[builder->puzzle->token_count++] = (Token){kind, number};
}

static char token_for(const Glyph *glyph) {
    static const struct {
        Kinds kind;
        char token;
    } tokens[] = {{GLYPH_PLUS, '+'},          {GLYPH_MINUS, '-'},  {GLYPH_TIMES, 'x'},
                  {GLYPH_DIVIDE, '/'},        {GLYPH_POWER, '^'},  {GLYPH_MODULO, '%'},
                  {GLYPH_ROOT, TOKEN_ROOT},   {GLYPH_EQUALS, '='}, {GLYPH_REMAINDER, 'r'},
                  {GLYPH_OPEN, '('},          {GLYPH_CLOSE, ')'},  {GLYPH_OPEN_WORKING, '['},
                  {GLYPH_CLOSE_WORKING, ']'}, {GLYPH_COMMA, ','},  {GLYPH_SEMICOLON, ';'}};
    for (int i = 0; i < COUNT_OF(tokens); i++)
        if (tokens[i].kind == glyph->kind)
            return tokens[i].token;
    return (char)(glyph->code == L'≤'   ? TOKEN_AT_MOST
                  : glyph->code == L'≥' ? TOKEN_AT_LEAST
                  : glyph->code == L'≠' ? TOKEN_UNEQUAL
                                        : glyph->code);
}

bool take(Builder *builder, Kinds kinds) {
    if (!sees(builder, kinds))
        return false;
    add_token(builder, token_for(&builder->glyphs.at[builder->at++]), (Number){0});
    return true;
}

static Cell cell_for(const Puzzle *puzzle, const Glyph *glyph) {
    if (glyph->kind != GLYPH_LETTER)
        return glyph->kind == GLYPH_BLANK
                   ? (Cell){.kind = CELL_BLANK}
                   : (Cell){CELL_DIGIT, .digit = (uint8_t)(glyph->code - '0')};
    const Symbol *symbol = find_symbol(puzzle, glyph->code);
    return (Cell){symbol->class_digits ? CELL_CLASS : CELL_LETTER,
                  .symbol = (uint16_t)(symbol - puzzle->symbols)};
}

static dpz_status check_number(const Builder *builder, Glyphs glyphs) {
    const Puzzle *puzzle = builder->puzzle;
    int point = glyphs_find(glyphs, GLYPH_POINT), length = glyphs.count - (point < glyphs.count);
    if (!glyphs.count)
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_NUMBER_MISSING));
    if (point == 0 || point == glyphs.count - 1 || glyphs_count(glyphs, GLYPH_POINT) > 1)
        return refuse_at(&glyphs.at[point], builder->reporter, PHRASE(MSG_ERROR_MISPLACED_POINT));
    int space = misplaced_space(glyphs);
    if (space)
        return refuse_at(&glyphs.at[space], builder->reporter, PHRASE(MSG_ERROR_GAP_IN_NUMBER));
    if (length > MOST_DIGITS)
        return refuse_at(
            glyphs.at, builder->reporter,
            PHRASE(MSG_ERROR_NUMBER_TOO_LONG, as_number(length), as_number(MOST_DIGITS)));
    if (puzzle->cell_count + length > MOST_CELLS)
        return refuse_at(glyphs.at, builder->reporter,
                         PHRASE(MSG_ERROR_TOO_MANY_CELLS, as_number(MOST_CELLS)));
    for (const Glyph *glyph = glyphs.at; glyph < glyphs.at + glyphs.count; glyph++)
        if (glyph->kind == GLYPH_DIGIT && digit_of_character(glyph->code, puzzle->radix) < 0)
            return refuse_at(glyph, builder->reporter,
                             PHRASE(MSG_ERROR_DIGIT_PAST_BASE, as_number(puzzle->radix),
                                    as_number(puzzle->radix - 1)));
    return DPZ_OK;
}

dpz_status take_number(Builder *builder, Number *number) {
    Puzzle *puzzle = builder->puzzle;
    int first = builder->at;
    if (sees(builder, GLYPH_MINUS))
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_SIGNED_NUMBER));
    while (sees(builder, SURE_CELLS | GLYPH_POINT))
        builder->at++;
    Glyphs glyphs = glyphs_slice(builder->glyphs, first, builder->at);
    dpz_status status = check_number(builder, glyphs);
    if (status != DPZ_OK)
        return status;
    number->first = puzzle->cell_count;
    for (int i = 0; i < glyphs.count; i++) {
        if (glyphs.at[i].kind == GLYPH_POINT) {
            puzzle->cells[puzzle->cell_count - 1].has_point = true;
        } else {
            puzzle->origins[puzzle->cell_count] = (Origin){glyphs.at[i].line, glyphs.at[i].column};
            puzzle->cells[puzzle->cell_count++] = cell_for(puzzle, &glyphs.at[i]);
        }
    }
    number->length = puzzle->cell_count - number->first;
    add_token(builder, TOKEN_NUMBER, *number);
    return DPZ_OK;
}

static dpz_status refuse_leftovers(const Builder *builder) {
    if (sees(builder, SURE_CELLS | GLYPH_OPEN | GLYPH_ROOT))
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_TIMES_MISSING));
    if (sees(builder, GLYPH_CLOSE))
        return refuse_at(here(builder), builder->reporter,
                         PHRASE(MSG_ERROR_PARENTHESIS_NOT_OPENED));
    if (sees(builder, GLYPH_COMMA))
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_MISPLACED_COMMA));
    return DPZ_OK;
}

/* A power of a power nests as deeply as parentheses would. */
dpz_status take_side(Builder *builder) {
    const Glyph *opened[MOST_NESTING + 1];
    int powers[MOST_NESTING + 2] = {0}; /* that are not yet finished, down to each depth */
    for (int depth = 0;;) {
        while (depth + powers[depth] <= MOST_NESTING && sees(builder, GLYPH_OPEN | GLYPH_ROOT)) {
            take(builder, GLYPH_ROOT);
            opened[depth++] = here(builder);
            powers[depth] = powers[depth - 1];
            if (!take(builder, GLYPH_OPEN))
                return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_BAD_ROOT));
        }
        if (depth + powers[depth] > MOST_NESTING)
            return refuse_at(here(builder) - 1, builder->reporter,
                             PHRASE(MSG_ERROR_NESTED_TOO_DEEPLY, as_number(MOST_NESTING)));
        dpz_status status = take_number(builder, &(Number){0});
        if (status != DPZ_OK)
            return status;
        while (depth && take(builder, GLYPH_CLOSE))
            depth--;
        powers[depth] = sees(builder, GLYPH_POWER) ? powers[depth] + 1
                        : depth                    ? powers[depth - 1]
                                                   : 0;
        if (take(builder, OPERATORS | GLYPH_POWER | GLYPH_MODULO))
            continue;
        status = refuse_leftovers(builder);
        return status == DPZ_OK && depth ? refuse_at(opened[depth - 1], builder->reporter,
                                                     PHRASE(MSG_ERROR_PARENTHESIS_NOT_CLOSED))
                                         : status;
    }
}
