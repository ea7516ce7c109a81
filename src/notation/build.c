/* Makes the puzzle from a draft. */
#include "notation/grammar.h"

#include <stdlib.h>
#include <string.h>

static int by_code(const void *left, const void *right) {
    uint32_t a = ((const Symbol *)left)->code, b = ((const Symbol *)right)->code;
    return (a > b) - (a < b);
}

Symbol *find_symbol(const Puzzle *puzzle, uint32_t code) {
    return bsearch(&(Symbol){.code = code}, puzzle->symbols, (size_t)puzzle->symbol_count,
                   sizeof(Symbol), by_code);
}

/* Lists each letter and class once, in order. */
static void list_symbols(Puzzle *puzzle, Glyphs glyphs, const Rules *rules) {
    int count = 0;
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_LETTER)
            puzzle->symbols[count++].code = glyphs.at[i].code;
    for (int i = 0; i < rules->classes.count; i++)
        if (rules->classes.items[i].code != '*')
            puzzle->symbols[count++].code = rules->classes.items[i].code;
    qsort(puzzle->symbols, (size_t)count, sizeof(Symbol), by_code);
    for (int i = 0; i < count; i++) {
        if (i && puzzle->symbols[i].code == puzzle->symbols[puzzle->symbol_count - 1].code)
            continue;
        Symbol *symbol = &puzzle->symbols[puzzle->symbol_count++];
        symbol->code = puzzle->symbols[i].code;
        symbol->width = glyph_text(symbol->code, symbol->text);
    }
    for (int i = 0; i < rules->classes.count; i++) {
        Class class = rules->classes.items[i];
        *(class.code == '*' ? &puzzle->blank_digits
                            : &find_symbol(puzzle, class.code)->class_digits) = class.digits;
    }
}

static Puzzle *new_puzzle(const Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    int letters = draft->rules.classes.count, equations = 1, signs = 0;
    for (int i = 0; i < glyphs.count; i++) {
        letters += glyphs.at[i].kind == GLYPH_LETTER;
        equations += glyphs.at[i].kind == GLYPH_SEMICOLON;
        signs += !may_be_cell(&glyphs.at[i]);
    }
    Arena arena = {0};
    Puzzle *puzzle = ARENA_ARRAY(&arena, Puzzle, 1);
    if (!puzzle)
        return NULL;
    *puzzle = (Puzzle){.arena = arena,
                       .lone_zero = draft->rules.lone_zero,
                       .exclusive = draft->rules.exclusive,
                       .distinct = draft->rules.distinct,
                       .fractions = draft->rules.fractions,
                       .radix = draft->rules.radix,
                       .card_count = draft->rules.card_count,
                       .has_decimals = glyphs_have(glyphs, GLYPH_POINT),
                       .in_columns = draft->in_columns,
                       .voice = draft->reporter.voice};
    memcpy(puzzle->cards, draft->rules.cards, sizeof puzzle->cards);
    size_t note_size = (size_t)draft->notes.bytes.count;
    char *note = note_size ? arena_take(&puzzle->arena, note_size + 1) : NULL;
    puzzle->note = note ? memcpy(note, draft->notes.bytes.items, note_size) : NULL;
    puzzle->cells = ARENA_ARRAY(&puzzle->arena, Cell, glyphs.count);
    puzzle->origins = ARENA_ARRAY(&puzzle->arena, Origin, glyphs.count);
    puzzle->tokens = ARENA_ARRAY(&puzzle->arena, Token, 2 * signs + 1);
    puzzle->equations = ARENA_ARRAY(&puzzle->arena, Equation, equations);
    puzzle->symbols = ARENA_ARRAY(&puzzle->arena, Symbol, letters);
    if (!puzzle->arena.failed)
        return puzzle;
    dpz_puzzle_free(puzzle);
    return NULL;
}

dpz_status build_puzzle(Draft *draft, Puzzle **puzzle) {
    dpz_status status = draft->failed ? out_of_memory(draft->reporter)
                                      : rules_merge(&draft->rules, draft->options, draft->reporter);
    if (status != DPZ_OK ||
        (status = fit_rules_to_base(&draft->rules, draft->reporter)) != DPZ_OK ||
        (status = resolve_cells(draft)) != DPZ_OK)
        return status;
    note_doubts(draft);
    draft_note_unread(draft, draft->text_below);
    Builder builder = {glyphs_of(&draft->glyphs), 0, draft->notes.failed ? NULL : new_puzzle(draft),
                       draft->reporter};
    if (!builder.puzzle)
        return out_of_memory(draft->reporter);
    list_symbols(builder.puzzle, builder.glyphs, &draft->rules);
    status = take_equations(&builder);
    if (status == DPZ_OK)
        *puzzle = builder.puzzle;
    else
        dpz_puzzle_free(builder.puzzle);
    return status;
}
