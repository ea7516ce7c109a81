/* The rules that a puzzle is played by. A row of one table gives a rule its name in braces, its
 * option and its help. */
#ifndef DPZ_RULES_H
#define DPZ_RULES_H

#include "puzzle/digits.h"
#include "words/errors.h"

enum { MOST_CARDS = 100, MOST_CLASSES = 100 };
enum { MOST_LETTERS = 32 }; /* under equal-letters; the search has a bit for each */

/* Each cell with this letter is a blank of its own, and holds one of these digits. */
typedef struct {
    uint32_t code;
    Digits digits;
} Class;

typedef struct {
    uint8_t count;
    uint8_t copies[MOST_RADIX]; /* by digit */
} Cards;

enum { MOST_WHOLE = 999999999 };

/* The rule `whole`. Without a range, `most` is 0. */
typedef struct {
    int is_on; /* no bool, which would leave padding for memcmp to see */
    Span range;
} WholeRule;

/* The rule `tiles`. Numbers that follow each other without a break need only the first. */
enum { MOST_LISTED_TILES = 100, MOST_TILES = 1000 };
typedef struct {
    int count, is_range;
    int listed[MOST_LISTED_TILES]; /* rising */
} TileRule;

static inline int tile_number(const TileRule *tiles, int index) {
    return tiles->is_range ? tiles->listed[0] + index : tiles->listed[index];
}

/* Room for the value of any rule. */
enum { LONGEST_RULE = 11 * MOST_LISTED_TILES };

/* What a missing sign may be, in the byte order of the lines that they give. */
typedef enum { GAP_PLUS, GAP_MINUS, GAP_DIVIDE, GAP_TIMES, GAP_JOIN, GAP_COUNT } Gap;
#define GAP_CHARACTERS "+-/x~"
enum { FOUR_SIGNS = (1 << GAP_JOIN) - 1 };

/* A rule that is not given is all zeros. */
typedef struct {
    bool distinct, equal_letters, exclusive, fractions, leading_zeros, lone_zero;
    bool any_number, any_order, brackets, join, left_to_right, products;
    Digits signs; /* a bit for each Gap */
    int radix;
    Cards cards;
    WholeRule whole;
    TileRule tiles;
    Digits from;
    Digits blank_digits; /* the class of '*' */
    int class_count;
    Class classes[MOST_CLASSES];
} Rules;

typedef struct {
    const char *name;
    const char *value; /* what the help calls it, in [] if it may be left out; NULL for a flag, as
                          are the two functions */
    Message help;
    bool suits_figures;
    size_t offset, size; /* of its field in Rules */
    /* Reading refuses a value that conflicts with an earlier one. */
    dpz_status (*read)(Rules *rules, const char *value, Reporter reporter);
    /* Nothing is written for the usual value. */
    void (*write)(const Rules *rules, Text *text);
} RuleInfo;

/* Sorted by name, as in the canonical line. It ends with a row that has none. */
extern const RuleInfo rule_table[];
extern const int rule_count;

const RuleInfo *rule_named(const char *name);

static inline bool rule_may_stand_alone(const RuleInfo *rule) {
    return !rule->value || *rule->value == '[';
}

bool rule_is_given(const RuleInfo *rule, const Rules *rules);
/* A flag pays no heed to the value. */
dpz_status rule_give(const RuleInfo *rule, const char *value, Rules *rules, Reporter reporter);
void rule_clear(const RuleInfo *rule, Rules *rules);

/* The code is a letter's or '*'. A second class for one code narrows the first. */
dpz_status rules_add_class(Rules *rules, uint32_t code, const char *value, Reporter reporter);

/* Makes the base 10 if none is given, and checks the other rules against it. */
dpz_status rules_settle(Rules *rules, Reporter reporter);

/* Whether a rule is given that makes sense only if each unknown is one digit. */
static inline bool speaks_of_digits(const Rules *rules) {
    return rules->cards.count || rules->from || rules->exclusive || rules->blank_digits ||
           rules->class_count || rules->leading_zeros || rules->equal_letters;
}

static inline bool makes_boxes(const Rules *rules) {
    return rules->whole.is_on || rules->any_number;
}

/* What a whole-number box may hold. */
Span range_of_boxes(const Rules *rules);

static inline Digits signs_of(const Rules *rules) {
    return rules->signs ? rules->signs : FOUR_SIGNS;
}

/* The order in which people list them. */
extern const Gap listed_gaps[GAP_JOIN];

/* Sorts the numbers, of which there are at most MOST_TILES. False if too many need listing. */
bool make_tiles(int *numbers, int count, TileRule *tiles);

void write_digit_set(Digits digits, Text *text);

#endif
