/* A puzzle on its way from text to the model. Lines and columns are both read into one draft: the
 * glyphs of the canonical line, each still with its place in the text. */
#ifndef DPZ_DRAFT_H
#define DPZ_DRAFT_H

#include "notation/report.h"
#include "puzzle/puzzle.h"

typedef struct {
    uint32_t code; /* '*' for the blanks */
    Digits digits;
} Class;

typedef struct {
    LIST(Class) classes;
    int radix; /* 0 if none is given */
    int card_count;
    uint8_t cards[MOST_RADIX];
    bool lone_zero, exclusive, distinct, fractions;
} Rules;

typedef struct {
    GlyphList glyphs, spare; /* the second is room to work in */
    Rules rules;
    const Rules *options;   /* the rules that every puzzle gets */
    Glyphs text_below;      /* what touches it there, and is no part of it */
    bool follows_word_base; /* the text above it has that word, and a number */
    bool in_columns;
    bool dots_are_blanks; /* whatever they look like */
    bool has_tried_points;
    Text notes;        /* one to a line */
    int end_of_unread; /* in the notes: where the last list of unread text stops */
    bool failed;       /* memory ran out */
    Reporter reporter;
} Draft;

/* draft.c */
void draft_clear(Draft *draft);
void draft_free(Draft *draft);
void draft_add(Draft *draft, Glyph glyph);
/* Adds a sign that the text only implies, at the place of another glyph. */
void draft_add_sign(Draft *draft, Kinds kind, const Glyph *place);
/* Tells the user how something was read that they may have meant otherwise. */
void draft_note(Draft *draft, Value note);
/* Names text that touches the puzzle and is left out of it, if there is any. */
void draft_note_unread(Draft *draft, Glyphs text);

/* rules.c: adds the rules in `glyphs`, which are what stands between the braces. */
dpz_status read_rules(Glyphs glyphs, Rules *rules, Reporter reporter);
/* Takes rules in braces off the end of a line, if it has any. */
dpz_status take_rules(Glyphs *line, Draft *draft);
dpz_status read_cards(Glyphs digits, Rules *rules, Reporter reporter);
dpz_status set_radix(Rules *rules, int radix, const Glyph *place, Reporter reporter);
/* Settles the base, which is 10 unless another is given. */
dpz_status fit_rules_to_base(Rules *rules, Reporter reporter);
dpz_status rules_merge(Rules *rules, const Rules *more, Reporter reporter);

/* one_line.c: reads a line that has no comment. It may rearrange the glyphs. */
dpz_status read_one_line(Glyphs line, Draft *draft);

/* sentence.c: without numbering, words that lead up to it, a remark or closing punctuation. */
Glyphs without_furniture(Glyphs line, Draft *draft);
/* Just the quoted equations, if the line is a sentence with some. It rearranges the glyphs. */
Glyphs without_sentence(Glyphs line, Draft *draft);

/* spellings.c */
/* The line with one spelling for each power, root and condition, in draft->spare. */
Glyphs respelt(Glyphs line, Draft *draft);
/* Takes a base that is named in words, as in "(base 7)", off the end of a line. */
dpz_status take_base(Glyphs *line, Draft *draft);

/* fractions.c: gives the draft's fractions, roots and exponents just the parentheses that they
 * need. */
void group_fractions(Draft *draft);

/* operators.c: decides which stars and x's of a line mean "times". */
dpz_status resolve_operators(Glyphs line, Draft *draft);

/* cells.c */
/* Whether each dot stands between two cells, and no number has two. */
bool may_be_points(Glyphs glyphs);
/* Makes the dots decimal points, if they may be. */
void find_points(Glyphs glyphs, Draft *draft);
/* Makes every cell a digit, a blank or a letter. */
dpz_status resolve_cells(Draft *draft);

/* doubts.c: notes what is legal, but is more often meant another way. */
void note_doubts(Draft *draft);

/* build.c */
dpz_status build_puzzle(Draft *draft, Puzzle **puzzle);

#endif
