#include "notation/draft.h"

#include <stdlib.h>

void draft_clear(Draft *draft) {
    *draft = (Draft){.glyphs = draft->glyphs,
                     .rules.classes = draft->rules.classes,
                     .spare = draft->spare,
                     .options = draft->options,
                     .dots_are_blanks = draft->dots_are_blanks,
                     .has_tried_points = draft->has_tried_points,
                     .text_below = draft->text_below,
                     .follows_word_base = draft->follows_word_base,
                     .notes = draft->notes,
                     .reporter = draft->reporter};
    draft->glyphs.count = draft->rules.classes.count = draft->notes.bytes.count = 0;
}

void draft_free(Draft *draft) {
    free(draft->glyphs.items);
    free(draft->spare.items);
    free(draft->rules.classes.items);
    free(draft->notes.bytes.items);
}

void draft_add(Draft *draft, Glyph glyph) {
    draft->failed |= !LIST_PUSH(&draft->glyphs, glyph);
}

void draft_add_sign(Draft *draft, Kinds kind, const Glyph *place) {
    draft_add(draft, (Glyph){.kind = kind, .line = place->line, .column = place->column});
}

void draft_note(Draft *draft, Value note) {
    text_add(&draft->notes, draft->notes.bytes.count ? "\n" : "");
    write_value(&draft->notes, draft->reporter.voice, note);
}

void draft_note_unread(Draft *draft, Glyphs text) {
    if (!glyphs_have(text, CLUES | GLYPH_EX | SURE_BLANKS))
        return;
    if (draft->notes.bytes.count && draft->end_of_unread == draft->notes.bytes.count)
        write_value(&draft->notes, draft->reporter.voice,
                    PHRASE(MSG_NOTE_MORE_UNREAD_TEXT, as_text(quoted(text).text)));
    else
        draft_note(draft, PHRASE(MSG_NOTE_UNREAD_TEXT, as_text(quoted(text).text)));
    draft->end_of_unread = draft->notes.bytes.count;
}
