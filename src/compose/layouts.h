/* Every layout of one kind and size: the lengths of its numbers, and which rows it has. */
#ifndef DPZ_LAYOUTS_H
#define DPZ_LAYOUTS_H

#include "generate/recipe.h"

typedef struct {
    KindId kind;
    int first, second; /* the lengths of those two numbers */
} Size;

/* Some of them may have no true equation. */
uint64_t count_layouts(Size size);

/* Its canonical line, with every cell blank. */
void write_layout(Size size, uint64_t index, Text *line);

/* No layout has more. */
int most_cells(Size size);

#endif
