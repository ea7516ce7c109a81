/* A grid as marks at exact places. Every format of a sheet draws these same marks. */
#ifndef DPZ_SKETCH_H
#define DPZ_SKETCH_H

#include "draw/grid.h"

/* A sketch's lengths are in hundredths of a cell, rightwards and downwards. */
enum { CELL = 100 };

typedef enum {
    MARK_TEXT,   /* `text`, centred on its baseline, with `height` as the size of the font */
    MARK_ANSWER, /* likewise, but it is a digit that was filled in */
    MARK_SIGN,   /* likewise, but it is `sign` */
    MARK_NAME,   /* likewise, but it starts there */
    MARK_OUTLINE,
    MARK_CARD,   /* a box with round corners */
    MARK_CIRCLE, /* `width` across, around its place */
    MARK_FRAME,  /* a box with square corners, which its neighbours share */
    MARK_SHADE,  /* likewise, but grey */
    MARK_BLOCK,  /* likewise, but dark */
    MARK_LINE,   /* from its place, by `width` and `height`, which may be negative */
    MARK_RULE,
    MARK_BRACKET, /* of a division; it bulges by `width` */
    MARK_POINT    /* a filled circle */
} MarkKind;

typedef struct {
    MarkKind kind;
    int x, y, width, height;
    Sign sign;
    int text; /* where it starts in the sketch's texts */
} Mark;

/* Zero it to begin. */
typedef struct {
    int width, height;
    LIST(Mark) marks;
    Text texts; /* each with its NUL. It has failed if memory ran out for any of the sketch. */

} Sketch;

static inline const char *text_of(const Sketch *sketch, const Mark *mark) {
    return sketch->texts.bytes.items + mark->text;
}

/* A puzzle on a line is wrapped at `most_width`. */
void sketch_draw(Sketch *sketch, const Picture *picture, Arrangement arrangement, int most_width,
                 Locale locale);
/* board.c: a figure, and the tiles of that rule below the rest. */
void sketch_board(Sketch *sketch, const Picture *picture, Locale locale);
void sketch_add_tiles(Sketch *sketch, const Puzzle *puzzle);
/* Adds the cards of that rule, below the rest. */
void sketch_add_cards(Sketch *sketch, const Puzzle *puzzle);
/* Adds a box to write in for each letter, below the rest. */
void sketch_add_letter_outlines(Sketch *sketch, const Puzzle *puzzle);
/* Likewise the question, and a line for its answer. */
void sketch_add_question(Sketch *sketch, const Puzzle *puzzle, Locale locale);
void sketch_free(Sketch *sketch);

void sketch_mark(Sketch *sketch, Mark mark);
/* Each is centred on `x` and `middle`. */
void sketch_text(Sketch *sketch, MarkKind kind, int x, int middle, int font, const char *text);
void sketch_sign(Sketch *sketch, Sign sign, int x, int middle);

/* Roughly how wide a text is in a sans-serif font, in ems. It errs on the wide side. */
double ems_of(const char *text, size_t length);

#endif
