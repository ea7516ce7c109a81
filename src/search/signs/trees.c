/* Finds the trees of a family that have a given value. For each split, it lists the smaller operand
 * and works out what the other must be. That is looked up if it has been listed too, and otherwise
 * sought in the same way. */
#include "search/signs/signs.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_LISTED_TREES = 1 << 20 }; /* some 70 MB, with their buckets */
enum { STEPS_A_LISTED_TREE = 2, ALWAYS_LISTED = 16 /* in steps */ };

typedef struct {
    TreeQuest *quest;
    Search *search;
    Arena arena;
    Memo counts;
    int room;       /* for more listed trees */
    uint64_t tries; /* of an operand, so far */
    const Tree *root;
} TreeHunt;

typedef enum { NO_VALUE, ONE_VALUE, ANY_VALUE } TreeOutcome;

/* Where each division is exact, every value is a whole number. */
static inline TreeOutcome admit(TreeHunt *hunt, Fraction *value, bool must_be_whole) {
    if (!value->bottom) {
        hunt->quest->has_overflowed = true;
        return NO_VALUE;
    }
    if (value->bottom == 1 || !(must_be_whole || hunt->quest->row->is_exact))
        return ONE_VALUE;
    if (value->top % value->bottom)
        return NO_VALUE;
    *value = (Fraction){value->top / value->bottom, 1};
    return ONE_VALUE;
}

static Fraction scale_of(const TreeHunt *hunt, const Split *join) {
    return (Fraction){hunt->quest->row->at[join->right->index].scale, 1};
}

static TreeOutcome work_out(TreeHunt *hunt, const Split *split, Fraction left, Fraction right,
                            Fraction *value) {
    if (split->gap == GAP_DIVIDE && !right.top)
        return NO_VALUE;
    if (split->gap == GAP_JOIN)
        left = fraction_multiply(left, scale_of(hunt, split));
    *value =
        level_of_gap(split->gap) == LEVEL_OF_PRODUCT
            ? fraction_multiply(left, split->gap == GAP_TIMES ? right : fraction_inverted(right))
            : fraction_add(left, split->gap == GAP_MINUS ? fraction_negated(right) : right);
    return admit(hunt, value, false);
}

/* What the other operand must be, if one is `known`. */
static inline TreeOutcome work_back(TreeHunt *hunt, const Split *split, bool knows_right,
                                    Fraction known, Fraction goal, Fraction *other) {
    switch ((Gap)split->gap) {
    case GAP_MINUS:
        *other = fraction_add(known, knows_right ? goal : fraction_negated(goal));
        break;
    case GAP_TIMES:
        if (!known.top)
            return goal.top ? NO_VALUE : ANY_VALUE;
        *other = fraction_multiply(goal, fraction_inverted(known));
        break;
    case GAP_DIVIDE:
        if (!known.top || (!goal.top && !knows_right))
            return knows_right || known.top || goal.top ? NO_VALUE : ANY_VALUE;
        *other = fraction_multiply(known, knows_right ? goal : fraction_inverted(goal));
        break;
    default:
        *other = fraction_add(goal, fraction_negated(known));
        if (split->gap == GAP_JOIN)
            *other = fraction_multiply(*other, fraction_inverted(scale_of(hunt, split)));
    }
    return admit(hunt, other, split->gap == GAP_JOIN);
}

/* ---- Listing ---- */

static bool add_tree(TreeHunt *hunt, Tree ***end, Tree tree) {
    if (!hunt->room--)
        return budget_give_up(hunt->search->budget, MEMORY_LIMIT);
    if (!(**end = ARENA_ARRAY(&hunt->arena, Tree, 1)))
        return budget_fail(hunt->search->budget);
    ***end = tree;
    *end = &(**end)->next;
    return true;
}

static bool list_trees(TreeHunt *hunt, Family *family);

static bool list_split(TreeHunt *hunt, const Split *split, Tree ***end) {
    assert(split);
    if (split->pairs > hunt->quest->most_pairs)
        return true;
    if (!list_trees(hunt, split->left) || !list_trees(hunt, split->right))
        return false;
    for (const Tree *left = split->left->first; left; left = left->next) {
        for (const Tree *right = split->right->first; right; right = right->next) {
            Tree tree = {.left = left,
                         .right = right,
                         .gap = split->gap,
                         .pairs = (uint8_t)(split->pairs + left->pairs + right->pairs)};
            if (!search_tick(hunt->search, STEPS_A_LISTED_TREE) ||
                (tree.pairs <= hunt->quest->most_pairs &&
                 work_out(hunt, split, left->value, right->value, &tree.value) &&
                 !add_tree(hunt, end, tree)))
                return false;
        }
    }
    return true;
}

static bool fill_buckets(TreeHunt *hunt, Family *family) {
    for (const Tree *tree = family->first; tree; tree = tree->next)
        family->count++;
    family->bucket_mask = (4U << greatest_digit(family->count | 1)) - 1;
    if (!(family->buckets = ARENA_ARRAY(&hunt->arena, Tree *, family->bucket_mask + 1)))
        return budget_fail(hunt->search->budget);
    for (Tree *tree = family->first; tree; tree = tree->next) {
        Tree **bucket = &family->buckets[fraction_hash(tree->value) & family->bucket_mask];
        tree->next_in_bucket = *bucket;
        *bucket = tree;
    }
    return true;
}

/* False when the search must stop. */
static bool list_trees(TreeHunt *hunt, Family *family) {
    if (family->buckets)
        return true;
    Tree **end = &family->first;
    bool is_listed = family->splits || add_tree(hunt, &end,
                                                (Tree){hunt->quest->row->at[family->index].value,
                                                       .index = (uint8_t)family->index});
    for (int i = 0; i < family->split_count && is_listed; i++)
        is_listed = list_split(hunt, &family->splits[i], &end);
    hunt->search->halted |= !is_listed || !fill_buckets(hunt, family);
    return !hunt->search->halted;
}

/* ---- Seeking ---- */

/* What is still to be found, and where it goes in the tree of the equation. */
typedef struct {
    Fraction value;
    int most_pairs;
    const Tree **hole;
} Want;

static uint64_t take(TreeHunt *hunt, const Want *want, const Tree *tree) {
    if (tree->pairs > want->most_pairs || !search_tick(hunt->search, 1))
        return 0;
    *want->hole = tree;
    return hunt->quest->take ? hunt->quest->take(hunt->quest->context, hunt->root) : 1;
}

static uint64_t take_any(TreeHunt *hunt, Family *family, const Want *want, bool may_be_zero) {
    uint64_t count = 0;
    for (const Tree *tree = list_trees(hunt, family) ? family->first : NULL; tree;
         tree = tree->next)
        if (may_be_zero || tree->value.top)
            count = count_add(hunt->search, count, take(hunt, want, tree));
    return count;
}

static uint64_t seek_in_splits(TreeHunt *hunt, Family *family, const Want *want);

static inline uint64_t look_up(TreeHunt *hunt, const Family *family, const Want *want) {
    uint64_t count = 0;
    for (const Tree *tree = family->buckets[fraction_hash(want->value) & family->bucket_mask]; tree;
         tree = tree->next_in_bucket)
        if (fractions_equal(tree->value, want->value))
            count = count_add(hunt->search, count, take(hunt, want, tree));
    return count;
}

/* A family is listed once the search of it has cost as much as that would. Half of the room is kept
 * for those that must be. */
static uint64_t seek(TreeHunt *hunt, Family *family, const Want *want) {
    bool is_due = family->spent + ALWAYS_LISTED >= STEPS_A_LISTED_TREE * family->size &&
                  2 * family->size < hunt->room - 0.5 * MOST_LISTED_TREES;
    if (family->splits && !is_due)
        return seek_in_splits(hunt, family, want);
    return list_trees(hunt, family) ? look_up(hunt, family, want) : 0;
}

static uint64_t seek_in_split(TreeHunt *hunt, const Split *split, const Want *want) {
    bool knows_right = split->right->size <= split->left->size;
    Family *listed = knows_right ? split->right : split->left,
           *other = knows_right ? split->left : split->right;
    if (split->pairs > want->most_pairs || (!listed->buckets && !list_trees(hunt, listed)))
        return 0;
    Tree tree = {want->value, .gap = split->gap};
    Want rest = {.hole = knows_right ? &tree.left : &tree.right};
    uint64_t count = 0;
    *want->hole = &tree;
    hunt->tries += listed->count;
    search_tick(hunt->search, listed->count);
    for (const Tree *known = listed->first; known && !hunt->search->halted; known = known->next) {
        *(knows_right ? &tree.right : &tree.left) = known;
        rest.most_pairs = want->most_pairs - split->pairs - known->pairs;
        TreeOutcome outcome =
            rest.most_pairs < 0
                ? NO_VALUE
                : work_back(hunt, split, knows_right, known->value, want->value, &rest.value);
        if (outcome)
            count = count_add(hunt->search, count,
                              outcome == ANY_VALUE
                                  ? take_any(hunt, other, &rest, split->gap == GAP_TIMES)
                              : other->buckets ? look_up(hunt, other, &rest)
                                               : seek(hunt, other, &rest));
    }
    *want->hole = NULL;
    return count;
}

/* Under brackets a count cannot be reused: which trees are new depends on the rest. */
static uint64_t seek_in_splits(TreeHunt *hunt, Family *family, const Want *want) {
    Search *search = hunt->search;
    MemoKey key = {(uint64_t)want->value.top, (uint64_t)want->value.bottom, family->key};
    bool remembers = !hunt->quest->row->brackets;
    uint64_t count = 0, start = hunt->tries;
    if (remembers && memo_find(&hunt->counts, key, &count))
        return count;
    for (int i = 0; i < family->split_count && !search->halted; i++)
        count = count_add(search, count, seek_in_split(hunt, &family->splits[i], want));
    family->spent += (double)(hunt->tries - start);
    if (remembers)
        search_remember(search, &hunt->counts, key, count);
    return count;
}

uint64_t find_trees(TreeQuest *quest) {
    TreeHunt hunt = {quest, quest->search, .room = MOST_LISTED_TREES};
    Family *equation = family_of_equation(quest->row, &hunt.arena);
    uint64_t count = 0;
    memo_clear(&hunt.counts);
    if (hunt.arena.failed)
        quest->search->halted = !budget_fail(quest->search->budget);
    else if (equation->split_count)
        count =
            seek_in_split(&hunt, equation->splits, &(Want){{0, 1}, quest->most_pairs, &hunt.root});
    free(hunt.counts.entries);
    arena_free(&hunt.arena);
    return count;
}
