/* A line in which a # may be a blank or start a comment. */
#ifndef DPZ_COMMENTS_H
#define DPZ_COMMENTS_H

#include "notation/draft.h"

/* DPZ_END means that the line holds no puzzle. `room` is for copies of it. */
dpz_status read_commented_line(Glyphs line, GlyphList *room, Draft *draft, Puzzle **puzzle);

#endif
