/* A grid as marks at exact places. Every format of a sheet draws these same marks. */
#ifndef DPZ_FIGURE_H
#define DPZ_FIGURE_H

#include "draw/grid.h"

/* A figure's lengths are in hundredths of a cell, rightwards and downwards. */
enum { CELL = 100 };

typedef enum {
    MARK_TEXT,   /* `text`, centred on its baseline, with `height` as the size of the font */
    MARK_ANSWER, /* likewise, but it is a digit that was filled in */
    MARK_SIGN,   /* likewise, but it is `sign` */
    MARK_NAME,   /* likewise, but it starts there */
    MARK_BOX,
    MARK_CARD,   /* a box with round corners */
    MARK_CIRCLE, /* `width` across, around its place */
    MARK_RULE,
    MARK_BRACKET, /* of a division; it bulges by `width` */
    MARK_POINT    /* a filled circle */
} MarkKind;

typedef struct {
    MarkKind kind;
    int x, y, width, height;
    Sign sign;
    int text; /* where it starts in the figure's texts */
} Mark;

/* Zero it to begin. */
typedef struct {
    int width, height;
    LIST(Mark) marks;
    Text texts; /* each with its NUL. It has failed if memory ran out for any of the figure. */

} Figure;

static inline const char *text_of(const Figure *figure, const Mark *mark) {
    return figure->texts.bytes.items + mark->text;
}

/* A puzzle on a line is wrapped at `most_width`. */
void figure_draw(Figure *figure, const Picture *picture, Arrangement arrangement, int most_width,
                 Voice voice);
/* Adds the cards of that rule, below the rest. */
void figure_add_cards(Figure *figure, const Puzzle *puzzle);
/* Adds a box to write in for each letter, below the rest. */
void figure_add_letter_boxes(Figure *figure, const Puzzle *puzzle);
/* Likewise the question, and a line for its answer. */
void figure_add_question(Figure *figure, const Puzzle *puzzle, Voice voice);
void figure_free(Figure *figure);

/* Roughly how wide a text is in a sans-serif font, in ems. It errs on the wide side. */
double ems_of(const char *text, size_t length);

#endif
