#include "import/draft.h"

#include <stdlib.h>

/* All readings are ranked by these. A few small doubts are better than a refusal. But a refusal is
 * better than a verdict on the top of a puzzle, with the rest left below it. */
const int doubt_costs[DOUBT_COUNT] = {
    [HASH_AS_COMMENT] = 1,       /* a # after the equation */
    [DOTS_AS_BLANKS] = 1,        /* where they could be decimal points */
    [LAST_MARK_OTHERWISE] = 1,   /* a cell for punctuation, or the reverse */
    [DASHED_WORD_AS_REMARK] = 1, /* "... = OUT - easy" */
    [BRACKET_OTHERWISE] = 1,     /* "4) 148" is a division or a numbered row */
    [UNDERSCORES_OTHERWISE] = 1, /* all lines of them are ruled lines, or only the longest */
    [UNDERSCORES_AS_ROWS] = 1,   /* none is */
    [TOP_WORD_AS_TITLE] = 2,     /* though it looks like the rows below it */
    [CIRCLE_AS_LETTER] = 1,      /* in an equation with no sign */
    [UNDERLINED_TITLE] = 1,
    [WORD_AS_NUMBER] = 2, /* though no other number is a word */
    [ROWS_WITHOUT_SIGN] = 4,
    [ROWS_OUT_OF_LINE] = 2,
    [GAP_IN_PUZZLE] = 3,        /* each that is wider than its usual spacing */
    [DIVISION_STOPS_SHORT] = 4, /* so that its last digits would be zeros */
    [NO_SOLUTION] = 4,          /* it counts only between readings that are both likely */
    [PUZZLE_CLOSE_BELOW] = 5,
    [ROWS_AS_TEXT] = 7, /* though they look like those of a puzzle */
    [REFUSAL] = 20,
    [ROW_LEFT_BELOW] = 41, /* more than to refuse both it and the next puzzle */
};

void draft_start(Draft *draft, Doubts guesses) {
    draft->guesses = guesses;
    draft->offered = 0;
    draft->cost = 0;
    draft->weighs_solutions = draft->in_columns = false;
    draft->rules = *draft->options;
    draft->glyphs.count = draft->questions.count = draft->notes.bytes.count = 0;
}

void draft_free(Draft *draft) {
    free(draft->glyphs.items);
    free(draft->spare.items);
    free(draft->tokens.items);
    free(draft->questions.items);
    free(draft->notes.bytes.items);
}

bool suppose(Draft *draft, Doubt guess) {
    draft->offered |= DOUBT_BIT(guess);
    return draft->guesses & DOUBT_BIT(guess);
}

void doubt(Draft *draft, Doubt doubt) {
    draft->cost += doubt_costs[doubt];
}

void draft_add(Draft *draft, Glyph glyph) {
    draft->failed |= !LIST_PUSH(&draft->glyphs, glyph);
}

void draft_gather(Draft *draft, Glyph glyph) {
    draft->failed |= !LIST_PUSH(&draft->spare, glyph);
}

void draft_add_sign(Draft *draft, Sign sign, const Glyph *place) {
    draft_add(draft, glyph_implied(place, sign, 0));
}

void draft_note(Draft *draft, Value note) {
    text_add(&draft->notes, draft->notes.bytes.count ? "\n" : "");
    write_value(&draft->notes, draft->reporter.voice, note);
}

void draft_note_about(Draft *draft, Message note, Glyphs glyphs) {
    draft_note(draft, PHRASE(note, as_text(quoted(glyphs).text)));
}

static void seal(Glyphs glyphs, Fate fate) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].source)
            glyphs.at[i].source->fate = (uint8_t)fate;
}

void draft_leave_out(Draft *draft, Message note, Glyphs glyphs) {
    draft_note_about(draft, note, glyphs);
    seal(glyphs, FATE_NAMED);
}

void claim(Glyphs glyphs) {
    seal(glyphs, FATE_READ);
}
