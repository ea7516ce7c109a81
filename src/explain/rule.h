/* A rule is one kind of deduction. To add one, write it in a rule_*.c and list it in deduce.c. */
#ifndef DPZ_RULE_H
#define DPZ_RULE_H

#include "explain/facts.h"

/* For putting one step into words. */
typedef struct {
    const Facts *before, *after;
    Text *text;
} Telling;

typedef struct {
    const char *name;
    int level;
    TieKind kind;
    /* How many places in the tie it can be tried at. NULL means one. */
    int (*sites)(const Paper *paper, const Tie *tie);
    /* Narrows the facts, without ever losing a solution. */
    void (*apply)(Facts *facts, const Tie *tie, int site);
    /* Called after an `apply` that changed something. It leaves out the full stop. */
    void (*tell)(Telling *telling, const Tie *tie, int site);
    /* Its sites are limits on numbers. Those can creep towards each other, one value at a time. */
    bool creeps;
} Rule;

extern const Rule given_rule, taken_rule, zero_rule, bring_down_rule;         /* rule_layout.c */
extern const Rule known_sum_rule, known_product_rule;                         /* rule_known.c */
extern const Rule column_rule, open_column_rule;                              /* rule_columns.c */
extern const Rule free_digits_rule, two_columns_rule;                         /* rule_columns.c */
extern const Rule trial_rule;                                                 /* rule_trial.c */
extern const Rule known_ending_rule, ending_rule;                             /* rule_endings.c */
extern const Rule product_size_rule, sum_size_rule, remainder_size_rule;      /* rule_sizes.c */
extern const Rule multiples_rule;                                             /* rule_multiples.c */
extern const Rule compare_rule;                                               /* rule_compare.c */
extern const Rule general_known_rule, general_ending_rule, general_size_rule; /* rule_general.c */

/* words.c. The format takes:
 *   %s a string     %d an int         %l an int64_t     %D a set of digits, as in "2 or 7"
 *   %N a Part's name     %C a cell's name      %K the name of a column
 *   %V a Number's cells as known before the step, and %W after it */
void say(Telling *telling, const char *format, ...);
/* Says ". So ..." with what the step found out about cells, or that it is impossible. Returns
 * false, and says nothing, if no cell changed. */
bool say_findings(Telling *telling);
/* The same for just the cells that are now known, after `opening`. */
bool say_known(Telling *telling, const char *opening);
/* What comes before item `index` of `count` in a list: nothing, ", " or `last`. */
const char *joiner(int index, int count, const char *last);

#endif
