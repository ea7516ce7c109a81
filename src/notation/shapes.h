/* What one line could be in a puzzle in columns, judged by itself. blocks.c decides what it is. */
#ifndef DPZ_SHAPES_H
#define DPZ_SHAPES_H

#include "notation/glyphs.h"
#include "words/words.h"

/* A line may fit several: "____" is a row or a ruled line, and "1." a row or a label. */
typedef enum {
    MAY_BE_ROW = 1 << 0,     /* one number, perhaps with a sign */
    MAY_BE_RULED = 1 << 1,   /* a ruled line */
    MAY_BE_BRACKET = 1 << 2, /* divisor ) dividend */
    MAY_BE_RULES = 1 << 3,   /* only rules in braces */
    MAY_BE_LABEL = 1 << 4,   /* only numbering */
    IS_DAMAGED = 1 << 5      /* it has its other roles but for a slip */
} Role;

typedef enum {
    PART_RULED, /* or any other line without a number */
    PART_OPERAND,
    PART_WORKING,
    PART_RESULT, /* a quotient too */
    PART_BRACKET,
    PART_HEADING, /* it could have been a row */
    PART_CARRIES,
    PART_STRAY
} LinePart;

typedef struct {
    const Glyph *sign; /* an operator or '=', before the cells or after them */
    Glyphs cells, remainder;
    bool sign_trails, numbered;
} Row;

typedef struct {
    Glyphs divisor, dividend, quotient;
} Bracket;

typedef struct {
    Glyphs glyphs; /* never empty, except past the end of the text */
    size_t start;  /* in bytes, of the line of the text that it comes from, or one above that */
    int start_number;
    int gap; /* the empty lines above it */
    bool after_comment;

    unsigned roles;
    Glyphs body;  /* without a comment, or the two below */
    Glyphs rules; /* with their braces */
    Glyphs remark;
    Row row;
    Bracket bracket;
    Message refusal; /* for the mark of a layout that cannot be read */

    LinePart part; /* in its block */
} Line;

/* Fills in all that follows from line->glyphs. */
void find_roles(Line *line);

/* The glyph that is wrong in a damaged line. */
const Glyph *find_slip(const Line *line);

/* layouts.c: why a line like this shows a layout that cannot be read, or MSG_NONE. */
Message foreign_layout(Glyphs line);

#endif
