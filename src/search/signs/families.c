/* The grammar of a row: which trees each part of it can have, as one side or one operand. */
#include "search/signs/signs.h"

#include <limits.h>

/* Where a tree stands. */
typedef enum {
    AS_SUM,
    AS_TERM,
    AS_TERM_OR_GROUP,
    AS_FACTOR,
    AS_FACTOR_OR_GROUP,
    AS_NUMBER,
    AS_LEAF,
    PLACE_COUNT
} Place;

/* The pairs of parentheses that a sum, a product and a joined number need there, if they may stand
 * there at all. */
static const int8_t pairs_needed[PLACE_COUNT][LEVEL_OF_LEAF] = {
    [AS_SUM] = {0, 0, 0},          [AS_TERM] = {NONE, 0, 0},         [AS_TERM_OR_GROUP] = {1, 0, 0},
    [AS_FACTOR] = {1, NONE, 0},    [AS_FACTOR_OR_GROUP] = {1, 1, 0}, [AS_NUMBER] = {NONE, NONE, 0},
    [AS_LEAF] = {NONE, NONE, NONE}};

/* Some numbers of the row. In any order it has a bit for each, and otherwise it is a run. */
typedef unsigned Members;

typedef struct {
    const Row *row;
    Arena *arena;
    Family **families; /* by members and place */
    Place left_of[GAP_COUNT], right_of[GAP_COUNT];
    Family empty;
} Grammar;

static Members run_of(const Row *row, int first, int last) {
    return row->any_order ? (2U << last) - (1U << first) : (Members)(first * row->count + last);
}

static int first_of(const Row *row, Members members) {
    return row->any_order ? least_digit(members) : (int)members / row->count;
}

static int last_of(const Row *row, Members members) {
    return row->any_order ? greatest_digit(members) : (int)members % row->count;
}

static int depth_of(const Row *row, Members members) {
    int depth = INT_MAX;
    for (int gap = first_of(row, members), last = last_of(row, members); gap < last; gap++)
        depth = smaller(depth, row->at[gap].depth);
    return depth;
}

/* Parentheses that could be dropped are not tried: a + (b - c) is a + b - c. But a - (b - c) needs
 * a + to be written without them, and a / (b / c) an x and perhaps a fraction. */
static void choose_places(Grammar *grammar) {
    const Row *row = grammar->row;
    Digits choices = row->at[row->equals ? 0 : 1].choices;
    Place factor = row->brackets ? AS_FACTOR : AS_NUMBER;
    bool flattens_terms = !row->brackets || has_digit(choices, GAP_PLUS);
    bool flattens_factors =
        !row->brackets || (has_digit(choices, GAP_TIMES) && (!row->is_exact || row->any_order));
    grammar->left_of[GAP_PLUS] = grammar->left_of[GAP_MINUS] = AS_SUM;
    grammar->right_of[GAP_PLUS] = AS_TERM;
    grammar->right_of[GAP_MINUS] = flattens_terms ? AS_TERM : AS_TERM_OR_GROUP;
    grammar->left_of[GAP_TIMES] = grammar->left_of[GAP_DIVIDE] =
        row->brackets ? AS_TERM_OR_GROUP : AS_TERM;
    grammar->right_of[GAP_TIMES] = factor;
    grammar->right_of[GAP_DIVIDE] = flattens_factors ? factor : AS_FACTOR_OR_GROUP;
    grammar->left_of[GAP_JOIN] = AS_NUMBER;
    grammar->right_of[GAP_JOIN] = AS_LEAF;
}

static Family *new_family(Grammar *grammar, Members members, Place place);

static inline Family *family_of(Grammar *grammar, Members members, Place place) {
    Family **known = &grammar->families[members * PLACE_COUNT + place];
    return *known ? *known : (*known = new_family(grammar, members, place));
}

/* One that the puzzle puts in parentheses may be anything. */
static Family *operand_of(Grammar *grammar, Members members, Place place, int depth) {
    const Row *row = grammar->row;
    return family_of(grammar, members,
                     !row->brackets && depth_of(row, members) > depth ? AS_SUM : place);
}

static void add_splits(Grammar *grammar, Family *family, Place place, Members left, Members right) {
    const Row *row = grammar->row;
    int gap_at =
        row->any_order ? smaller(last_of(row, left), last_of(row, right)) : last_of(row, left);
    /* In any order, a + b is b + a. Of two sets with no member in common, the greater has the last.
     */
    Digits mirrored = row->any_order && left > right ? only(GAP_PLUS) | only(GAP_TIMES) : 0;
    FOR_EACH_DIGIT(gap, row->at[gap_at].choices & ~mirrored) {
        int8_t pairs = pairs_needed[place][level_of_gap(gap)];
        Split split = {.gap = (uint8_t)gap, .pairs = (uint8_t)pairs};
        if (pairs == NONE)
            continue;
        split.right = operand_of(grammar, right, grammar->right_of[gap], row->at[gap_at].depth);
        if (!split.right->size)
            continue;
        split.left = operand_of(grammar, left, grammar->left_of[gap], row->at[gap_at].depth);
        if (!split.left->size ||
            (gap == GAP_JOIN && !split.left->splits && !row->at[split.left->index].may_lead))
            continue;
        ARENA_EXTEND(grammar->arena, family->splits, family->split_count);
        if (grammar->arena->failed)
            return;
        family->splits[family->split_count++] = split;
        family->size += split.left->size * split.right->size;
    }
}

/* Of equal numbers, the earlier ones go to the left. */
static bool crosses_twins(const Row *row, Members left, Members right) {
    FOR_EACH_DIGIT(early, right) {
        FOR_EACH_DIGIT(late, left >> early << early) {
            if (row->at[early].scale == row->at[late].scale &&
                !memcmp(&row->at[early].value, &row->at[late].value, sizeof(Fraction)))
                return true;
        }
    }
    return false;
}

/* A short right operand comes first: it has the least to list. */
static void split_members(Grammar *grammar, Family *family, Members members, Place place) {
    const Row *row = grammar->row;
    int first = first_of(row, members), last = last_of(row, members);
    if (row->any_order) {
        for (Members left = (members - 1) & members; left; left = (left - 1) & members)
            if (!crosses_twins(row, left, members & ~left))
                add_splits(grammar, family, place, left, members & ~left);
        return;
    }
    for (int gap = last - 1, depth = depth_of(row, members); gap >= first; gap--)
        if (row->at[gap].depth == depth)
            add_splits(grammar, family, place, run_of(row, first, gap), run_of(row, gap + 1, last));
}

static Family *new_family(Grammar *grammar, Members members, Place place) {
    int first = first_of(grammar->row, members);
    bool is_leaf = first == last_of(grammar->row, members);
    if (is_leaf != (place == AS_LEAF))
        return is_leaf ? family_of(grammar, members, AS_LEAF) : &grammar->empty;
    Family *family = ARENA_ARRAY(grammar->arena, Family, 1);
    if (!family)
        return &grammar->empty;
    *family = (Family){.index = first, .key = members * PLACE_COUNT + place, .size = is_leaf};
    if (!is_leaf)
        split_members(grammar, family, members, place);
    return family;
}

Family *family_of_equation(const Row *row, Arena *arena) {
    int kinds = row->any_order ? 1 << row->count : row->count * row->count;
    Grammar *grammar = ARENA_ARRAY(arena, Grammar, 1);
    Family **families = ARENA_ARRAY(arena, Family *, kinds * PLACE_COUNT);
    Family *equation = ARENA_ARRAY(arena, Family, 1);
    Split *sides = ARENA_ARRAY(arena, Split, 1);
    if (arena->failed)
        return NULL;
    *grammar = (Grammar){row, arena, .families = families};
    choose_places(grammar);
    *sides = (Split){family_of(grammar, run_of(row, 0, row->equals), AS_SUM),
                     family_of(grammar, run_of(row, row->equals + 1, row->count - 1), AS_SUM),
                     .gap = GAP_MINUS};
    *equation = (Family){sides, sides->left->size && sides->right->size, .key = UINT32_MAX,
                         .size = HUGE_VAL};
    return equation;
}
