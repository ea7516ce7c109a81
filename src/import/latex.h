/* LaTeX, turned into the glyphs of plain text. Each keeps its place in the source. */
#ifndef DPZ_LATEX_H
#define DPZ_LATEX_H

#include "import/glyphs.h"

typedef enum { LATEX_PROSE, LATEX_FIRST_ROW, LATEX_ROW } LatexLine;

/* Takes one line of the result, which it may change. */
typedef void LatexSink(void *context, Glyphs glyphs, LatexLine what);

/* Whether a line has a command, or dollars that pair up as they do around mathematics. */
bool is_latex(Glyphs line);

/* Whether a line begins an array or the like, and does not end it. */
bool leaves_table_open(Glyphs line);

/* An array gives a line for each row. Mathematics outside one comes between quotation marks.
 * `room` holds the line in hand. False when memory runs out. */
bool translate_latex(Glyphs source, GlyphList *room, LatexSink *sink, void *context);

#endif
