/* A hand of the 24 game in words, as in "make 24 from 3, 3, 8, 8". */
#ifndef DPZ_HANDS_H
#define DPZ_HANDS_H

#include "import/glyphs.h"

typedef struct {
    int length;     /* of all its words; 0 if there is none */
    Glyphs numbers; /* with what parts them */
    Glyphs target;
} Hand;

Hand hand_at(Glyphs line, int at);

/* The length of a number in digits, which may have a point. */
int plain_number_length(Glyphs line, int at);

#endif
