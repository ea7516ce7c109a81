/* A rule is one kind of deduction. docs/architecture.md says how to add one.
 */
#ifndef DPZ_RULE_H
#define DPZ_RULE_H

#include "tasks/explain/telling.h"

typedef struct {
    const char *name;
    int level;
    ConstraintKind kind;
    /* How many places in the constraint it can be tried at. NULL means one. */
    int (*sites)(const Network *network, const Constraint *constraint);
    /* Narrows the facts, without ever losing a solution. */
    void (*apply)(Facts *facts, const Constraint *constraint, int site);
    /* Gives the reason, after an `apply` that changed something. What the step recalls is said
     * before, and what it finds after (findings.h). */
    void (*tell)(Telling *telling, const Constraint *constraint, int site);
    /* Limits on numbers can creep towards each other, one value at a time. */
    enum { SITES_PLAIN, SITES_LIMITS, SITES_COLUMNS } sites_are;
} Rule;

extern const Rule given_rule, taken_rule, zero_rule, bring_down_rule; /* rule_layout.c */
extern const Rule known_sum_rule, known_product_rule;                 /* rule_known.c */
extern const Rule column_rule, open_column_rule;                      /* rule_columns.c */
extern const Rule two_columns_rule;                                   /* rule_columns.c */
extern const Rule times_what_rule, repeats_rule;                      /* rule_factor.c */

extern const Rule known_ending_rule, ending_rule;                        /* rule_endings.c */
extern const Rule product_size_rule, sum_size_rule, remainder_size_rule; /* rule_sizes.c */
extern const Rule multiples_rule, factors_rule;                          /* rule_multiples.c */
extern const Rule hint_rule, general_known_rule, general_size_rule;      /* rule_general.c */
extern const Rule undo_rule;                                             /* rule_undo.c */
extern const Rule collect_rule, system_rule;                             /* rule_linear.c */
extern const Rule digit_sum_rule;                                        /* rule_digit_sums.c */
extern const Rule last_digits_rule;                                      /* rule_last_digits.c */
extern const Rule try_all_rule;                                          /* rule_try_all.c */
extern const Rule box_range_rule, growth_rule;                           /* rule_boxes.c */

/* rules.c. A story may move a rule that MAY_LEAD to the front, behind those that STAYS_FIRST marks.
 */
enum { FOR_DIGITS = 1, FOR_BOXES = 2, STAYS_FIRST = 4, MAY_LEAD = 8, MOST_RULES = 32 };

typedef struct {
    const Rule *at[MOST_RULES];
    int count;
} RuleList;

/* The rules of the table that have this use, easiest first. */
RuleList list_rules(unsigned use);
RuleList promote(RuleList list, const Rule *rule);

#endif
