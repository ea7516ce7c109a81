/* Random true equations that look as if a person had picked them. */
#ifndef DPZ_EQUATIONS_H
#define DPZ_EQUATIONS_H

#include "base/random.h"
#include "base/wide.h"
#include "puzzle/builder.h"
#include "tasks/generate/recipe.h"

/* The numbers are whole: the recipe says where their points go. */
typedef struct {
    Wide operands[MOST_ADDENDS], result, remainder;
} Calculation;

/* Each returns false when this draw is no good. The first is for a plain request. */
bool draw_plainly(const Recipe *recipe, Random *random, Calculation *calculation);
bool draw_to_recipe(const Recipe *recipe, Random *random, Calculation *calculation);

void build_calculation(Builder *builder, const Recipe *recipe, const Calculation *calculation);

/* The same for 3 x 4 and 4 x 3, with or without the working. */
uint64_t hash_calculation(const Recipe *recipe, const Calculation *calculation);

#endif
