/* A term is asked for a run of values. It looks them up, or else goes through one of its parts and
 * asks the other for what is left. */
#include "search/general/lookup/lookup.h"

enum { LOOKUPS_A_STEP = 8, MOST_MULTIPLES_TRIED = 64 };

static inline uint64_t ways_of(Lookup *lookup, Term *term, ValueRun goal);

static ValueRun run_between(int64_t least, int64_t most) {
    return (ValueRun){{least, 1}, most - least};
}

static int64_t last_of(ValueRun run) {
    return run.value.top + run.more;
}

/* Cuts the goal down to what the term can be. False if nothing is left. */
static inline bool clip(const Term *term, ValueRun *goal) {
    Fraction *value = &goal->value;
    if (!term->is_whole) {
        double top = (double)value->top, bottom = (double)value->bottom;
        return top >= term->range.least * bottom && top <= term->range.most * bottom;
    }
    if (value->bottom != 1 && (!value->bottom || value->top % value->bottom))
        return false;
    int64_t least = value->bottom == 1 ? value->top : value->top / value->bottom,
            most = least + goal->more;
    int64_t lowest = (int64_t)term->range.least, highest = (int64_t)term->range.most;
    *goal = run_between(least < lowest ? lowest : least, most > highest ? highest : most);
    return least <= highest && most >= lowest && goal->more >= 0;
}

/* The first entry from `first` up to `end` that reaches `top`. They share a denominator. */
static int first_reaching(const Table *table, int first, int end, double top) {
    while (first < end) {
        int middle = (first + end) / 2;
        if ((double)last_of(table->entries.items[middle].run) < top)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static inline uint64_t look_up_one(const Term *term, Fraction value) {
    const Table *table = &term->table;
    uint32_t hash = hash_of_value(term, value), bit = filter_bit(table, hash);
    uint32_t found = table->filter[bit / 8] >> bit % 8 & 1 ? *bucket_for(table, hash, value) : 0;
    return found ? table->entries.items[found - 1].ways : 0;
}

static uint64_t ways_below(const Table *table, int64_t value) {
    int first = 0;
    for (int end = table->entries.count; first < end;) {
        int middle = (first + end) / 2;
        bool is_below = table->entries.items[middle].run.value.top < value;
        *(is_below ? &first : &end) = middle + is_below;
    }
    return table->below_entry[first];
}

static inline uint64_t look_up(Lookup *lookup, Term *term, ValueRun goal) {
    const Table *table = &term->table;
    if (table->below_value) {
        const uint64_t *below = table->below_value + (goal.value.top - (int64_t)term->range.least);
        return below[goal.more + 1] - below[0];
    }
    if (!goal.more)
        return look_up_one(term, goal.value);
    return sort_table(lookup, term)
               ? ways_below(table, last_of(goal) + 1) - ways_below(table, goal.value.top)
               : 0;
}

static uint64_t ways_of_number(const Lookup *lookup, const Term *number, ValueRun goal) {
    if (!number->digits)
        return (uint64_t)goal.more + 1;
    if (goal.more)
        return (uint64_t)(spellings_below(lookup, number, last_of(goal) + 1) -
                          spellings_below(lookup, number, goal.value.top));
    uint64_t rest = (uint64_t)goal.value.top, radix = (uint64_t)lookup->radix;
    for (int i = number->cells.length - 1; i >= 0; i--) {
        uint64_t next = radix == 10 ? rest / 10 : rest / radix; /* the first needs no division */
        if (!has_digit(number->digits[i], (int)(rest - next * radix)))
            return 0;
        rest = next;
    }
    return 1;
}

/* ---- From a term back to one of its parts ---- */

/* The greatest base whose power is at most `value`, or -1. */
static int64_t root_below(const Term *base, int64_t value, int64_t exponent) {
    int64_t low = -1;
    for (int64_t high = (int64_t)base->range.most + 1; high - low > 1;) {
        int64_t middle = low + (high - low) / 2;
        *(whole_power(middle, exponent) <= value ? &low : &high) = middle;
    }
    return low;
}

static ValueRun other_factor(const Term *other, ValueRun product, int64_t known) {
    if (!known)
        return product.value.top <= 0 && last_of(product) >= 0
                   ? run_between((int64_t)other->range.least, (int64_t)other->range.most)
                   : run_between(0, -1);
    if (known < 0)
        product = run_between(-last_of(product), -product.value.top);
    known = known < 0 ? -known : known;
    return run_between(divide_up(product.value.top, known), divide_down(last_of(product), known));
}

/* What the other part must be, for some of these values of the part that is gone through. Only a
 * sum of whole numbers may have a run of those, and then it has one goal. */
static inline ValueRun work_back(const Term *term, ValueRun goal, ValueRun known) {
    const Term *other = term->goes_by_left ? term->right : term->left;
    if (term->sign == SIGN_POWER)
        return run_between(root_below(other, goal.value.top - 1, known.value.top) + 1,
                           root_below(other, last_of(goal), known.value.top));
    if (term->sign == SIGN_TIMES && term->is_whole)
        return other_factor(other, goal, known.value.top);
    if (!is_sum(term))
        return (ValueRun){fraction_multiply(goal.value, term->sign == SIGN_DIVIDE
                                                            ? known.value
                                                            : fraction_inverted(known.value)),
                          0};
    if (term->sign == SIGN_PLUS)
        known.value = (Fraction){-last_of(known), known.value.bottom};
    else if (term->goes_by_left)
        goal.value = (Fraction){-last_of(goal), goal.value.bottom};
    return (ValueRun){term->is_whole ? (Fraction){goal.value.top + known.value.top, 1}
                                     : fraction_add(goal.value, known.value),
                      goal.more + known.more};
}

/* ---- Which entries can help ---- */

/* A sum of fractions in lowest terms has each prime in its denominator that their denominators have
 * to different powers, and to the greater of those. */
static double certain_bottom(int64_t a, int64_t b) {
    int64_t shared = common_factor(a, b);
    int64_t own_to_a = a / shared, own_to_b = b / shared;
    double bottom = (double)own_to_a * (double)own_to_b;
    if (bottom >= EXACT_BELOW)
        return bottom;
    for (int64_t factor = (int64_t)bottom;
         shared > 1 && (factor = common_factor(shared, factor)) > 1; shared /= factor)
        bottom *= (double)factor;
    return bottom;
}

static bool may_have_bottom(Lookup *lookup, Term *term, double factor) {
    if (factor > term->most_bottom)
        return false;
    if (!is_plain_fraction(term) || term->right->left ||
        term->most_bottom > MOST_MULTIPLES_TRIED * factor)
        return true;
    for (int64_t bottom = (int64_t)factor; (double)bottom <= term->most_bottom;
         bottom += (int64_t)factor)
        if (ways_of(lookup, term->right, run_between(bottom, bottom)))
            return true;
    return false;
}

/* Entries with one denominator lie together, and goals with one come one after another. */
static bool find_suited_entries(Lookup *lookup, Term *listed, Term *other, int64_t bottom) {
    Table *table = &listed->table;
    if (table->suited_bottom == bottom)
        return true;
    table->suited_bottom = bottom;
    table->suited.count = 0;
    for (int first = 0, end = 0; first < table->entries.count; first = end) {
        int64_t own = table->entries.items[first].run.value.bottom;
        for (int past = table->entries.count; end < past;) {
            int middle = (end + past) / 2;
            bool is_same = table->entries.items[middle].run.value.bottom == own;
            *(is_same ? &end : &past) = middle + is_same;
        }
        if (search_tick(lookup->search, 4) &&
            (!other || may_have_bottom(lookup, other, certain_bottom(bottom, own))) &&
            !LIST_PUSH(&table->suited, ((Span){first, end - 1})))
            lookup->search->halted = !budget_fail(lookup->search->budget);
    }
    return !lookup->search->halted;
}

/* The values of the part that is gone through which leave the other within its bounds. */
static Range useful_values(const Term *term, const Term *other, ValueRun goal) {
    if (!is_sum(term))
        return (Range){-INFINITY, INFINITY};
    Range sum = {(double)goal.value.top / (double)goal.value.bottom,
                 (double)last_of(goal) / (double)goal.value.bottom},
          rest = other->range;
    double leeway = 1e-12 * (greatest_size(sum) + greatest_size(rest));
    Range useful = term->sign == SIGN_PLUS ? (Range){sum.least - rest.most, sum.most - rest.least}
                   : term->goes_by_left    ? (Range){sum.least + rest.least, sum.most + rest.most}
                                           : (Range){rest.least - sum.most, rest.most - sum.least};
    return (Range){useful.least - leeway, useful.most + leeway};
}

/* ---- Counting and listing ---- */

/* What is still to be spelt. */
typedef struct Pending {
    Term *term;
    ValueRun goal;
    const struct Pending *next;
} Pending;

/* One question to a term. If it lists, `rest` comes after the term. */
typedef struct {
    Term *term, *listed, *other;
    ValueRun goal;
    bool lists;
    const Pending *rest;
} ValueQuery;

static void spell(Lookup *lookup, const Pending *pending);

/* A run is halved until each value that has a way stands alone. */
static void spell_known(Lookup *lookup, const ValueQuery *inquiry, ValueRun known) {
    ValueRun left = work_back(inquiry->term, inquiry->goal, known);
    if (!search_tick(lookup->search, 1) || !ways_of(lookup, inquiry->other, left))
        return;
    if (!known.more) {
        spell(lookup,
              &(Pending){inquiry->listed, known, &(Pending){inquiry->other, left, inquiry->rest}});
        return;
    }
    int64_t middle = known.value.top + known.more / 2;
    spell_known(lookup, inquiry, run_between(known.value.top, middle));
    spell_known(lookup, inquiry, run_between(middle + 1, last_of(known)));
}

static inline uint64_t ask_other(Lookup *lookup, const ValueQuery *inquiry, ValueRun known) {
    ValueRun left = work_back(inquiry->term, inquiry->goal, known);
    Term *other = inquiry->other;
    uint64_t ways = !other->table.is_built || !other->left ? ways_of(lookup, other, left)
                    : clip(other, &left)                   ? look_up(lookup, other, left)
                                                           : 0;
    if (ways && inquiry->lists)
        spell_known(lookup, inquiry, known);
    return ways;
}

static uint64_t go_through(Lookup *lookup, const ValueQuery *inquiry, Span entries) {
    const Table *table = &inquiry->listed->table;
    Range useful = useful_values(inquiry->term, inquiry->other, inquiry->goal);
    double bottom = (double)table->entries.items[entries.least].run.value.bottom;
    int first = entries.least, end = entries.most + 1;
    if (table->is_sorted) {
        first = first_reaching(table, first, end, useful.least * bottom);
        end = first_reaching(table, first, end, useful.most * bottom + 1);
    }
    bool takes_runs = is_sum(inquiry->term) && inquiry->term->is_whole && !inquiry->goal.more;
    uint64_t ways = 0;
    end += end <= entries.most; /* a run may start within the bounds and end past them */
    search_tick(lookup->search, 1 + (uint64_t)(end - first) / LOOKUPS_A_STEP);
    for (const TableEntry *entry = table->entries.items + first;
         entry < table->entries.items + end && !lookup->search->halted; entry++) {
        if (takes_runs || !entry->run.more) {
            ways += entry->ways * ask_other(lookup, inquiry, entry->run);
            continue;
        }
        int64_t least = (int64_t)greater((double)entry->run.value.top, useful.least),
                most = (int64_t)lesser((double)last_of(entry->run), useful.most);
        for (int64_t value = least;
             value <= most && (value % LOOKUPS_A_STEP || search_tick(lookup->search, 2)); value++)
            ways += ask_other(lookup, inquiry, run_between(value, value));
    }
    return ways;
}

/* A fraction in lowest terms has only its multiples. */
static uint64_t go_through_multiples(Lookup *lookup, const ValueQuery *inquiry) {
    Fraction step = inquiry->goal.value;
    Range tops = inquiry->other->range, bottoms = inquiry->listed->range;
    ValueRun times = other_factor(inquiry->listed,
                                  run_between((int64_t)bottoms.least, (int64_t)bottoms.most),
                                  step.bottom),
             for_top = other_factor(inquiry->listed,
                                    run_between((int64_t)tops.least, (int64_t)tops.most), step.top);
    int64_t least = step.top && for_top.value.top > times.value.top ? for_top.value.top
                                                                    : times.value.top,
            most =
                step.top && last_of(for_top) < last_of(times) ? last_of(for_top) : last_of(times);
    uint64_t ways = 0;
    for (int64_t each = least; each <= most && search_tick(lookup->search, 1); each++) {
        ValueRun top = {{each * step.top, 1}, 0}, bottom = {{each * step.bottom, 1}, 0};
        uint64_t found = ways_of(lookup, inquiry->other, top);
        found *= found ? ways_of(lookup, inquiry->listed, bottom) : 0;
        if (found && inquiry->lists)
            spell_known(lookup, inquiry, bottom);
        ways += found;
    }
    return ways;
}

static uint64_t inquire(Lookup *lookup, Term *term, ValueRun goal, bool lists,
                        const Pending *rest) {
    ValueQuery inquiry = {term,
                          term->goes_by_left ? term->left : term->right,
                          term->goes_by_left ? term->right : term->left,
                          goal,
                          lists,
                          rest};
    uint64_t ways = 0;
    if (goal.more && term->sign == SIGN_DIVIDE) {
        for (int64_t value = goal.value.top;
             value <= last_of(goal) && search_tick(lookup->search, 1); value++)
            ways += inquire(lookup, term, run_between(value, value), lists, rest);
        return ways;
    }
    if (!term->is_whole)
        inquiry.goal.value = fraction_reduced(goal.value);
    if ((double)inquiry.goal.value.bottom > term->most_bottom)
        return 0;
    if (is_plain_fraction(term))
        return go_through_multiples(lookup, &inquiry);
    Table *table = &inquiry.listed->table;
    bool is_asked_once = term == lookup->root && inquiry.other->is_looked_up;
    if (!(is_asked_once ? build_table : sort_table)(lookup, inquiry.listed) ||
        !table->entries.count)
        return 0;
    if (term->is_whole || !table->is_sorted)
        return go_through(lookup, &inquiry, (Span){0, table->entries.count - 1});
    if (find_suited_entries(lookup, inquiry.listed, is_sum(term) ? inquiry.other : NULL,
                            is_sum(term) ? inquiry.goal.value.bottom : 1))
        for (int i = 0; i < table->suited.count; i++)
            ways += go_through(lookup, &inquiry, table->suited.items[i]);
    return ways;
}

static inline uint64_t ways_of(Lookup *lookup, Term *term, ValueRun goal) {
    if (!clip(term, &goal))
        return 0;
    if (!term->left)
        return ways_of_number(lookup, term, goal);
    if (!term->is_looked_up)
        return inquire(lookup, term, goal, false, NULL);
    return !lookup->search->halted && build_table(lookup, term) ? look_up(lookup, term, goal) : 0;
}

static void spell_number(Lookup *lookup, const Pending *pending, ValueRun goal) {
    const Term *number = pending->term;
    if (!search_tick(lookup->search, 1) || !ways_of_number(lookup, number, goal))
        return;
    if (goal.more) {
        int64_t middle = goal.value.top + goal.more / 2;
        spell_number(lookup, pending, run_between(goal.value.top, middle));
        spell_number(lookup, pending, run_between(middle + 1, last_of(goal)));
        return;
    }
    for (int place = 0; place < number->cells.length; place++, goal.value.top /= lookup->radix)
        lookup->search->digits[cell_at(number->cells, place)] =
            (uint8_t)(goal.value.top % lookup->radix);
    spell(lookup, pending->next);
}

static void spell(Lookup *lookup, const Pending *pending) {
    if (!pending) {
        lookup->search->halted |= !lookup->visit(lookup->context, lookup->search->digits);
        return;
    }
    ValueRun goal = pending->goal;
    if (!clip(pending->term, &goal))
        return;
    if (pending->term->left)
        inquire(lookup, pending->term, goal, true, pending->next);
    else
        spell_number(lookup, pending, goal);
}

uint64_t lookup_run(Lookup *lookup, Visitor *visit, void *context) {
    lookup->visit = visit;
    lookup->context = context;
    return inquire(lookup, lookup->root, run_between(0, 0), visit != NULL, NULL);
}
