/* The table of deductions, from which both the levels and the stories come. */
#include "tasks/explain/rule.h"

enum { PLAIN = FOR_DIGITS | STAYS_FIRST, BOTH = FOR_DIGITS | FOR_BOXES };

/* Easiest first. */
static const struct {
    const Rule *rule;
    unsigned uses;
} table[] = {
    {&box_range_rule, FOR_BOXES},
    {&undo_rule, FOR_BOXES}, /* a box is found whole */
    {&zero_rule, PLAIN},
    {&given_rule, PLAIN},
    {&hint_rule, PLAIN},
    {&known_product_rule, PLAIN | FOR_BOXES},
    {&known_sum_rule, PLAIN | FOR_BOXES},
    {&undo_rule, PLAIN},
    {&bring_down_rule, PLAIN},
    {&repeats_rule, PLAIN},
    {&column_rule, FOR_DIGITS},
    {&known_ending_rule, FOR_DIGITS},
    {&times_what_rule, FOR_DIGITS | MAY_LEAD},
    {&open_column_rule, FOR_DIGITS},
    {&taken_rule, FOR_DIGITS},
    {&ending_rule, FOR_DIGITS | MAY_LEAD},
    {&two_columns_rule, FOR_DIGITS | MAY_LEAD},
    {&product_size_rule, FOR_DIGITS | MAY_LEAD},
    {&sum_size_rule, FOR_DIGITS | MAY_LEAD},
    {&remainder_size_rule, FOR_DIGITS},
    {&last_digits_rule, FOR_DIGITS},
    {&general_size_rule, FOR_DIGITS | MAY_LEAD},
    {&try_all_rule, FOR_DIGITS | MAY_LEAD},
    {&general_known_rule, FOR_DIGITS | MAY_LEAD},
    {&multiples_rule, FOR_DIGITS | MAY_LEAD},
    {&digit_sum_rule, FOR_DIGITS | MAY_LEAD},
    {&collect_rule, BOTH | MAY_LEAD},
    {&growth_rule, FOR_BOXES},
    {&system_rule, BOTH | MAY_LEAD},
    {&factors_rule, FOR_DIGITS | MAY_LEAD},
};

_Static_assert(COUNT_OF(table) <= MOST_RULES, "Facts.quiet has a bit for each rule");

RuleList list_rules(unsigned use) {
    RuleList list = {.count = 0};
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].uses & use)
            list.at[list.count++] = table[i].rule;
    return list;
}

RuleList promote(RuleList list, const Rule *rule) {
    int at = 0, front = list_rules(STAYS_FIRST).count;
    while (list.at[at] != rule)
        at++;
    for (; at > front; at--)
        list.at[at] = list.at[at - 1];
    list.at[at] = rule;
    return list;
}
