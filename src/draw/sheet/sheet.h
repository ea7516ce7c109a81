/* A worksheet. sheet.c decides what goes where, and a Format says how that is written. Lengths are
 * in millimetres. */
#ifndef DPZ_SHEET_H
#define DPZ_SHEET_H

#include "draw/sheet/sketch.h"
#include "tasks/options.h"

enum { PAGE_WIDTH = 180, GUTTER = 5 }; /* both A4 and Letter have this much room */

/* Steps and captions are set in 9 points, on lines of 11.5. */
#define SMALL_FONT 3.175
#define SMALL_LINE 4.06
enum { STEP_INDENT = 7 };

/* One numbered puzzle or answer, which is never split across pages. */
typedef struct {
    size_t number;
    const Puzzle *puzzle;
    Sketch sketch;
    double cell;  /* the side of one */
    double width; /* with its gutter */
    Text caption;
} Card;

/* A step, or one whole case of it, which is set smaller. */
typedef struct {
    int number; /* 0 for a case */
    Text text;
} SheetParagraph;

/* A card with its worked steps. The first few stand beside it, and stay on its page. */
typedef struct {
    Card card;
    LIST(SheetParagraph) steps;
    int beside;
} Worked;

typedef struct {
    const char *title, *instructions;
    bool is_key, starts_page, has_name;
} Heading;

typedef struct {
    Locale locale;
    const char *title;
    bool has_own_title, has_one_puzzle;
    int paper;           /* a PaperSize */
    const char *section; /* a heading that waits for what it must stay with, or NULL */
    Text body;
    double width, height; /* that are taken up so far, for a format that has no pages */
} Document;

typedef struct {
    void (*heading)(Document *document, const Heading *heading);
    void (*section)(Document *document, const char *heading);
    void (*row)(Document *document, const Card *cards, int count);
    void (*worked)(Document *document, const Worked *worked);
    /* Writes the whole file, around the body. */
    void (*finish)(const Document *document, Text *file);
} Format;

extern const Format html_format, latex_format, svg_format;

/* svg.c: an element of its true size. `place` holds any further attributes. */
void write_svg_sketch(Text *text, const Card *card, const char *unit, const char *place);

/* To three places, and with a point in any locale. */
typedef struct {
    char text[24];
} Decimal;

Decimal decimal(double number);

#endif
