/* One line of a page, and what it could be, judged by itself. */
#ifndef DPZ_LINE_H
#define DPZ_LINE_H

#include "import/glyphs.h"
#include "words/words.h"

/* A line may have several: "____" is a row or a ruled line, and "1." a row or a label. */
typedef enum {
    SHAPE_ROW = 1 << 0,       /* one number, perhaps with a sign */
    SHAPE_RULED = 1 << 1,     /* a ruled line */
    SHAPE_BRACKET = 1 << 2,   /* divisor ) dividend */
    SHAPE_BRACES = 1 << 3,    /* only rules */
    SHAPE_LABEL = 1 << 4,     /* only numbering */
    SHAPE_DAMAGED = 1 << 5,   /* it has its other shapes but for a slip */
    SHAPE_STATEMENT = 1 << 6, /* a relation, a line of the contest, or a question with blanks */
    SHAPE_QUESTION = 1 << 7   /* about a puzzle on other lines */
} Shape;

#define STACKS (SHAPE_ROW | SHAPE_RULED | SHAPE_BRACKET | SHAPE_BRACES)

typedef struct {
    const Glyph *sign; /* an operator or '=', before the cells or after them */
    Glyphs cells, remainder, unit;
    bool sign_trails, numbered;
} Row;

typedef struct {
    Glyphs divisor, dividend, quotient;
} Bracket;

/* Some bytes of the text. */
typedef struct {
    size_t start, end;
} Stretch;

/* Where a line stands. */
typedef struct {
    size_t start; /* in bytes, of the line of the text that it comes from, or one above that */
    int start_number;
    int gap; /* the empty lines above it */
    bool after_comment;
    Stretch heading;     /* the words of a comment above it that starts with "## " */
    int base, base_line; /* that such a heading names, if the line is not 0 */
    bool in_tight_list;  /* see follow_in_tight_list */
    Message refusal;     /* of a layout that cannot be read */
} Setting;

/* What stack.c has found out about the text from a line on, as far as some sight goes. */
typedef struct {
    bool is_known;
    uint8_t cost;
    bool is_text, is_clear; /* the second: it is a puzzle with no doubt in it */
} Below;

enum { FULL_SIGHT = 4 };

typedef struct {
    Glyphs glyphs; /* never empty, except past the end of the text */
    Setting setting;
    unsigned shapes;
    bool has_question;
    Glyphs text;   /* without its numbering and its comment */
    Glyphs body;   /* with the numbering, but without the two below */
    Glyphs braces; /* after a row */
    Glyphs remark;
    Row row;
    Bracket bracket;
    Below below[FULL_SIGHT];
} Line;

/* Fills in all that follows from line->glyphs. */
void find_shapes(Line *line);

/* Whether it stacks, but has a glyph that no puzzle has, and is no title. */
bool has_slip(const Line *line);

/* The glyph that is wrong in a damaged line. */
const Glyph *find_slip(const Line *line);

/* A row's sign, or 0. A small x with a space after it counts, though it could be a cell. */
Kinds sign_of_row(const Line *line);

/* Underscores do not count: they may be a row. */
static inline bool is_surely_ruled(const Line *line) {
    return (line->shapes & (SHAPE_RULED | SHAPE_ROW)) == SHAPE_RULED;
}

/* Whether a line that could be a row is a title, a label or the like, beside the number `model`. */
bool is_unlike(const Line *line, Glyphs model);

bool end_alike(Glyphs one, Glyphs other);
bool start_alike(Glyphs one, Glyphs other);
/* Whether `number` ends under one of the cells of `ruler`. */
bool ends_under(Glyphs number, Glyphs ruler);

#endif
