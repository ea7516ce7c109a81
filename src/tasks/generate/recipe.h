/* A recipe describes one sort of puzzle. It is a row of curricula.txt or a kind's usual one, whose
 * fields the options then overwrite. */
#ifndef DPZ_RECIPE_H
#define DPZ_RECIPE_H

#include "tasks/options.h"
#include "tasks/result.h"

enum { MOST_ADDENDS = 9 }; /* so that a carry is one digit */
enum { MOST_LISTED_OPERANDS = 10 };

typedef enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    LONG_MULTIPLY,
    LONG_DIVIDE,
    CALCULATIONS, /* how many of those there are */
    SIGNS = CALCULATIONS,
    SHAPES,
    LETTERS,
    FRACTIONS,
    CROSSWORD,
    PYRAMID,
    ARITHMAGON,
    MAGIC,
    KIND_COUNT,
    PATTERN = KIND_COUNT /* what the option `like` gives */
} KindId;

/* Options that only some kinds can honour. */
enum {
    HAS_DIGITS = 1,
    HAS_DECIMALS = 1 << 1,
    HAS_CARRIES = 1 << 2,
    HAS_BLANKS = 1 << 3,
    HAS_LEVEL = 1 << 4,
    HAS_MAX = 1 << 5,
    HAS_TABLE = 1 << 6,
    HAS_SIGNS = 1 << 7,
    HAS_SIZE = 1 << 8
};

typedef struct {
    const char *name;
    unsigned has;
    Sign sign; /* of a calculation, as are the rest */
    bool has_working;
    int usual_digits[2];
    Span sizes; /* of a figure */
} Kind;

extern const Kind kinds[KIND_COUNT + 1];

/* KIND_COUNT if there is none. */
int kind_named(const char *name, size_t length);

typedef enum { UNLIKE_DENOMINATORS, ONE_DENOMINATOR, RELATED_DENOMINATORS } Denominators;

/* All are ints, since recipes are compared as bytes. */
typedef struct {
    int kind;                  /* a KindId */
    int lengths[MOST_ADDENDS]; /* of the numbers before the = sign, and then zeros */
    int places[MOST_ADDENDS];  /* after each one's point */
    Span ranges[2]; /* of their digits alone, in place of the lengths; the last is for all later
                       ones */
    int seconds[MOST_LISTED_OPERANDS]; /* what the second may be; or zeros for any */
    int max;                           /* or 0 */
    int level;                         /* or 0 for any */
    Span blanks;                       /* or none, for the usual number */
    int is_fact;                       /* one whole number is hidden instead */
    int carries;                       /* a Carries */
    int denominators;                  /* a Denominators */
    int has_remainder, has_two_shapes, size;
    Digits signs; /* as in Rules */
} Recipe;

static inline int operand_count(const Recipe *recipe) {
    int count = 0;
    while (count < MOST_ADDENDS && recipe->lengths[count])
        count++;
    return count;
}

static inline bool is_sum(const Recipe *recipe) {
    return recipe->kind == ADD || recipe->kind == SUBTRACT;
}

static inline bool is_figure(int kind) {
    return kinds[kind].has & HAS_SIZE;
}

static inline bool is_division(const Recipe *recipe) {
    return kinds[recipe->kind].sign == SIGN_DIVIDE;
}

/* For a kind that no row of the table gives. Returns how many, easiest first. */
int usual_recipes(const dpz_options *options, int kind, Recipe recipes[2]);

/* The name of an option that the recipe cannot honour, or NULL. */
const char *foreign_option(const Recipe *recipe, const dpz_options *options);
/* `level` is one of those that are asked for, or 0. */
Recipe with_options(Recipe recipe, const dpz_options *options, int level);

/* What to change when the recipe can make nothing, or else MSG_NONE. */
Message fault_in(const Recipe *recipe);
Message fault_in_lengths(const Recipe *recipe);

/* curricula.c. An age is a year of the curriculum 0. */
typedef struct {
    const char *text;
    bool is_sound;
    int curriculum, year;
    Recipe recipe;
} YearRow;

/* False past the last. */
bool read_year_row(int index, YearRow *row);

static inline int year_of(const dpz_options *options) {
    return (int)(options->year + options->age);
}

/* The last year up to the one asked for that has the kind, or else the first after it, or 0. */
int year_for(const dpz_options *options, int kind);

#endif
