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

/* False when this draw is no good. */
bool draw_numbers_for(const Recipe *recipe, Random *random, Calculation *calculation);

/* Both give 0 if there is none. */
int64_t draw_between(Random *random, int64_t least, int64_t most);
int64_t draw_in_range(const Recipe *recipe, int index, Random *random);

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
