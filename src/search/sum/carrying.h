/* The part of the sum engine for letters in a large base, whose weights would overflow. */
#ifndef DPZ_CARRYING_H
#define DPZ_CARRYING_H

#include "search/engine.h"

typedef struct Carrying Carrying;

/* Plans the search of a stage that is one sum, and whose other cells are in search->digits. With
 * the last plan of that stage, it takes no more memory. NULL when memory runs out. */
Carrying *carrying_plan(Stage *stage, int width, Carrying *last);

uint64_t carrying_run(Carrying *carrying, State state);

#endif
