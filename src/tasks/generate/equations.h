/* Random true equations that look as if a person had picked them. */
#ifndef DPZ_EQUATIONS_H
#define DPZ_EQUATIONS_H

#include "base/arithmetic.h"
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

/* It keeps to the ranges and the largest number, and has no trivial operand. Leaves the lengths
 * that it drew in the recipe. */
bool draw_for_lesson(Recipe *recipe, Random *random, Calculation *calculation);

/* 0 if there is none. */
int64_t draw_between(Random *random, int64_t least, int64_t most);

static inline int length_of(int64_t number) {
    int length = 1;
    while ((number /= 10))
        length++;
    return length;
}

void build_calculation(Builder *builder, const Recipe *recipe, const Calculation *calculation);

/* The same for 3 x 4 and 4 x 3, with or without the working. */
uint64_t hash_calculation(const Recipe *recipe, const Calculation *calculation);

#endif
