/* What to make: a request is checked, and spelled out as one recipe for each kind and level. */
#ifndef DPZ_RECIPE_H
#define DPZ_RECIPE_H

#include "tasks/options.h"
#include "tasks/result.h"

enum { MOST_ADDENDS = 9 }; /* so that a carry is one digit */

/* The calculations, and then the kinds that only a lesson has. */
typedef enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    LONG_MULTIPLY,
    LONG_DIVIDE,
    KIND_COUNT,
    SIGNS = KIND_COUNT,
    SHAPES,
    LETTERS,
    FRACTIONS,
    LESSON_KINDS
} KindId;

typedef struct {
    const char *name;
    Sign sign;
    bool has_working;
    int usual_digits[2];
} Kind;

extern const Kind kinds[KIND_COUNT];

const char *name_of_kind(int kind);
/* The KindId of this name, or LESSON_KINDS. */
int find_kind(const char *name, size_t length);

typedef struct {
    int kind;                  /* a KindId */
    int lengths[MOST_ADDENDS]; /* of the numbers before the = sign, and then zeros */
    int level;
    Span blanks;                     /* or none, for a usual number */
    int places[MOST_ADDENDS];        /* after each one's point */
    int carries;                     /* a Carries */
    int has_remainder, keeps_length; /* the second: a total is no longer than its addends */
    int most_steps;                  /* of its explanation, or 0 */

    /* Only for a lesson. All are ints, since recipes are compared as bytes. */
    Span ranges[2];   /* of the numbers' digits alone, in place of their lengths; or none */
    uint32_t seconds; /* a bit for each that the second may be, or 0 for any */
    int max;          /* or 0 */
    int is_fact;      /* one whole number is hidden */
    int has_one_denominator, has_two_shapes;
    Digits signs; /* as in Rules */
} Recipe;

typedef LIST(Recipe) Recipes;

static inline int operand_count(const Recipe *recipe) {
    int count = 0;
    while (count < MOST_ADDENDS && recipe->lengths[count])
        count++;
    return count;
}

static inline bool is_sum(const Recipe *recipe) {
    return recipe->kind == ADD || recipe->kind == SUBTRACT;
}

/* One kind at one level, with all the digits hidden that can be, is a plain request. Any other gets
 * a plan. The puzzles of a seed must never change, so the two stay apart. */
bool needs_plan(const dpz_options *options);

/* What to change when no calculation of its kind has those lengths, or else MSG_NONE. */
Message fault_in_lengths(const Recipe *recipe);

/* What to change when the recipe can make nothing, or else MSG_NONE. */
Message fault_in(const Recipe *recipe);
/* What is given takes the place of what the age or the kind would pick. */
Recipe with_options(Recipe recipe, const dpz_options *options, int level);

/* The kinds that are named, as a set of bits. False if the result was refused. */
bool read_kinds(const dpz_options *options, unsigned *named, dpz_result *result);

/* For a request without a pattern. False if the result was refused or memory ran out. */
bool list_recipes(const dpz_options *options, Recipes *recipes, dpz_result *result);

/* ages.c */
typedef struct {
    int age;
    Recipe recipe;
} AgeRow;

/* It ends with an age of 0. */
extern const AgeRow age_rows[];

/* The longest explanation that suits an age. */
int most_steps_at(int age);

#endif
