/* A worksheet. sheet.c decides what goes on it, and a Format says how that is written. */
#ifndef DPZ_SHEET_H
#define DPZ_SHEET_H

#include "render/grid.h"

/* In millimetres. Both A4 and Letter have this much room. */
enum { PAGE_WIDTH = 180, PAGE_HEIGHT = 215 };

/* One numbered puzzle or answer, which is never split across pages. */
typedef struct {
    size_t number;
    Picture picture;
    const Grid *grid;
    double cell_size, width; /* in millimetres */
    const char *caption;
} Card;

typedef struct {
    void (*open)(Text *text, const char *title);
    /* The answer key starts a new page. */
    void (*heading)(Text *text, const char *title, const char *instructions, bool is_key);
    void (*card)(Text *text, const Card *card);
    /* `number` is 0 for a step inside a case analysis. */
    void (*step)(Text *text, const Puzzle *puzzle, const dpz_step *step, int number);
    const char *after_steps, *close;
} Format;

extern const Format html_format, latex_format;

#endif
