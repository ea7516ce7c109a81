/* One reading of some lines, on its way to a puzzle. Lines and columns are both read into a draft:
 * the glyphs of the canonical line, each still with its place in the text.
 *
 * The code that fills a draft runs straight through. Where it cannot know, it asks `suppose`, and
 * goes by the answer. reading.c runs it again with other answers, and keeps the cheapest reading
 * that the grammar accepts. */
#ifndef DPZ_DRAFT_H
#define DPZ_DRAFT_H

#include "import/asking.h"
#include "import/line.h"
#include "import/report.h"
#include "syntax/parser.h"

/* draft.c has the price of each. */
typedef enum {
    /* The less usual way to read something, for `suppose`. */
    HASH_AS_COMMENT,
    DOTS_AS_BLANKS,
    LAST_MARK_OTHERWISE,
    DASHED_WORD_AS_REMARK,
    BRACKET_OTHERWISE,
    UNDERSCORES_OTHERWISE,
    UNDERSCORES_AS_ROWS,
    TOP_WORD_AS_TITLE,
    CIRCLE_AS_LETTER,
    /* What makes a reading less likely. */
    UNDERLINED_TITLE,
    WORD_AS_NUMBER,
    ROWS_WITHOUT_SIGN,
    ROWS_OUT_OF_LINE,
    GAP_IN_PUZZLE,
    DIVISION_STOPS_SHORT,
    NO_SOLUTION,
    PUZZLE_CLOSE_BELOW,
    ROWS_AS_TEXT,
    REFUSAL,
    ROW_LEFT_BELOW,
    DOUBT_COUNT
} Doubt;

typedef unsigned Doubts;
#define DOUBT_BIT(doubt) (1U << (doubt))

extern const int doubt_costs[DOUBT_COUNT];

typedef struct {
    const Rules *options; /* the rules that every puzzle gets */
    Question option;      /* and the question, if it has a clause */
    Reporter reporter;
    Doubts guesses; /* that this reading makes */
    Doubts offered; /* those that it has come across */
    int cost;
    bool weighs_solutions; /* a reading that has none is less likely */

    GlyphList glyphs, spare; /* the second is room to work in */
    LIST(Token) tokens;
    LIST(Question) questions;
    Rules rules;
    bool in_columns;
    Text notes;  /* one to a line */
    bool failed; /* memory ran out */
} Draft;

/* draft.c */
void draft_start(Draft *draft, Doubts guesses);
void draft_free(Draft *draft);
bool suppose(Draft *draft, Doubt guess);
void doubt(Draft *draft, Doubt doubt);
void draft_add(Draft *draft, Glyph glyph);
/* Likewise to the spare room. */
void draft_gather(Draft *draft, Glyph glyph);
/* Adds a sign that the text only implies, at the place of another glyph. */
void draft_add_sign(Draft *draft, Sign sign, const Glyph *place);
/* Tells the user how something was read that they may have meant otherwise. */
void draft_note(Draft *draft, Value note);
/* The same, with the glyphs as the note's one value. */
void draft_note_about(Draft *draft, Message note, Glyphs glyphs);
/* The same, for glyphs that are no part of the puzzle. */
void draft_leave_out(Draft *draft, Message note, Glyphs glyphs);
/* Says that glyphs which do not reach the grammar have been understood, or are furniture. */
void claim(Glyphs glyphs);

/* sentence.c: adds the equations, the rules and the base that a line states. */
dpz_status read_sentence(Draft *draft, const Line *line);

/* columns.c: adds the puzzle that the lines make. */
dpz_status read_columns(Draft *draft, Line *const *lines, int count);

/* braces.c: `glyphs` start with a brace. */
dpz_status take_braces(Draft *draft, Glyphs glyphs);
dpz_status take_base(Draft *draft, const Glyph *base);

/* units.c: leaves out a unit that the numbers share. */
dpz_status take_units(Draft *draft, Glyphs *line);

/* fractions.c: adds a line, with just the parentheses that its fractions, roots and exponents need.
 */
void add_with_fractions(Draft *draft, Glyphs line);

/* operators.c: decides which stars and x's of a line mean "times". */
dpz_status resolve_operators(Glyphs line, Draft *draft);
dpz_status resolve_question_operators(Glyphs asked, Draft *draft);

/* gaps.c: puts a missing sign for each box, circle or space that stands for one. */
dpz_status find_gaps(Draft *draft);

/* cells.c */
/* Whether each dot stands between two cells, and no number has two. */
bool may_be_points(Glyphs glyphs);
/* Makes the dots decimal points, if they may be. */
void find_points(Glyphs glyphs, Draft *draft);
/* For all but dots and hashes. Among other shapes, a box is a letter. */
void resolve_cell(Glyph *glyph, bool has_shapes);
/* Makes every cell a digit, a blank or a letter. */
dpz_status resolve_cells(Draft *draft);

/* question.c: the questions that are kept wait for the puzzle, which is then replaced by one that
 * asks the one that counts. A question that stands alone has NULL for it. */
void keep_question(Draft *draft, Question question);
dpz_status ask_question(Draft *draft, Puzzle **puzzle);

/* doubts.c: notes what is legal, but is more often meant another way. */
void note_doubts(Draft *draft);

/* tokens.c: hands the draft to the grammar. */
dpz_status parse_draft(Draft *draft, Puzzle **puzzle);

#endif
