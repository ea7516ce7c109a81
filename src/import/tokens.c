#include "import/draft.h"
#include "import/numbers.h"

#define CELLS (SURE_CELLS | GLYPH_POINT)

static void add_token(Draft *draft, Sign sign, const Glyph *glyph) {
    uint32_t code = glyph->kind == GLYPH_BLANK ? '*' : glyph->code;
    draft->failed |=
        !LIST_PUSH(&draft->tokens, ((Token){sign, code, {glyph->line, glyph->column}}));
}

/* Whether a working that opens at `at` is of a product whose first number cannot be 0. */
static bool has_no_zero_rows(Glyphs glyphs, int at) {
    int sign = at - 1;
    while (kind_at(glyphs, sign) & CELLS)
        sign--;
    if (kind_at(glyphs, sign) != GLYPH_TIMES)
        return false;
    return kind_at(glyphs, sign - 2) & CELLS ||
           (kind_at(glyphs, sign - 1) == GLYPH_DIGIT && !is_zero(&glyphs.at[sign - 1]));
}

static bool is_all_zeros(Glyphs number) {
    for (int i = 0; i < number.count; i++)
        if (!is_zero(&number.at[i]))
            return false;
    return true;
}

dpz_status parse_draft(Draft *draft, Puzzle **puzzle) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    bool zeros_mean_no_row = false;
    draft->tokens.count = 0;
    claim(glyphs);
    for (int at = 0; at < glyphs.count;) {
        Glyphs number = glyphs_from(glyphs, at);
        number.count = glyphs_find(number, ~CELLS);
        if (misplaced_space(number))
            return refuse_at(&number.at[misplaced_space(number)], draft->reporter,
                             PHRASE(MSG_ERROR_GAP_IN_NUMBER));
        if (number.at->kind & (GLYPH_OPEN_WORKING | GLYPH_CLOSE_WORKING))
            zeros_mean_no_row =
                number.at->kind == GLYPH_OPEN_WORKING && has_no_zero_rows(glyphs, at);
        if (!number.count || (zeros_mean_no_row && is_all_zeros(number)))
            add_token(draft, number.count ? SIGN_MINUS : number.at->sign, number.at);
        else
            for (int i = 0; i < number.count; i++)
                add_token(draft, SIGN_NONE, &number.at[i]);
        at += larger(number.count, 1);
    }
    return draft->failed ? out_of_memory(draft->reporter)
                         : parse_puzzle(draft->tokens.items, draft->tokens.count, &draft->rules,
                                        draft->reporter, puzzle);
}
