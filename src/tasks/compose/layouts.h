/* Every layout of one kind and size: the lengths of its numbers, and which rows it has. */
#ifndef DPZ_LAYOUTS_H
#define DPZ_LAYOUTS_H

#include "tasks/generate/recipe.h"

typedef struct {
    KindId kind;
    int first, second; /* the lengths of those two numbers */
} Size;

/* Some of them may have no true equation. */
uint64_t count_layouts(Size size);

/* With every cell blank. NULL when memory runs out. */
Puzzle *new_layout(Size size, uint64_t index, Locale locale);

/* No layout has more. */
int most_cells(Size size);

#endif
