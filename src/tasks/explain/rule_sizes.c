/* How large or small a number can be. Each site is one number and one direction. */
#include "tasks/explain/findings.h"

enum { MOST_SPOKEN_ADDENDS = 8, MOST_SUMMED_DIGITS = 14 };

/* A limit on one number. */
typedef struct {
    Part target;
    bool upper;
    int64_t value;
} SizeLimit;

static int64_t end_of(const Facts *facts, Part part, bool upper) {
    Interval bounds = bounds_of(facts, part);
    return upper ? bounds.most : bounds.least;
}

static int64_t divide_bound(int64_t total, int64_t divisor, bool is_upper) {
    return is_upper ? divide_down(total, divisor) : divide_up(total, divisor);
}

static void impose(Facts *facts, SizeLimit limit) {
    narrow_part(facts, limit.target,
                limit.upper ? (Interval){0, limit.value} : (Interval){limit.value, INT64_MAX});
}

/* How large or small the part can be. A limit that the step has recalled is not said again. */
static void add_end(Telling *telling, Value *clauses, Part part, bool upper) {
    const Facts *facts = telling->before;
    int64_t end = end_of(facts, part, upper);
    if (!part.cells.length)
        return;
    Interval recalled = facts->limits[quantity_of(facts->network, part)];
    Value name = part_name(telling, part), pattern = shown(telling, part.cells);
    if (is_known(facts, part.cells))
        append(telling, clauses, WORDS(telling, MSG_NUMBER_IS, name, pattern));
    else if (part.cells.length == 1 && digit_count(facts->digits[part.cells.first]) >= 9)
        append(telling, clauses,
               WORDS(telling, upper ? MSG_AT_MOST : MSG_AT_LEAST, name, as_number(end)));
    else if (part.cells.length > 1 &&
             (part.kind != PART_WHOLE || end != (upper ? recalled.most : recalled.least)))
        append(telling, clauses,
               is_same_value(name, pattern)
                   ? WORDS(telling, upper ? MSG_AT_MOST : MSG_AT_LEAST, name, as_number(end))
                   : WORDS(telling, upper ? MSG_SHOWN_AT_MOST : MSG_SHOWN_AT_LEAST, name,
                           as_number(end), pattern));
}

/* `value` is the limit, perhaps with its arithmetic.  */
static void say_limit(Telling *telling, SizeLimit limit, Value value) {
    bool fails = telling->after->contradiction;
    bool digits_say_it =
        limit.target.cells.length == 1 || is_known(telling->after, limit.target.cells);
    if (!digits_say_it || value.kind != VALUE_NUMBER || fails) {
        SAY(telling, MSG_SO,
            WORDS(telling, limit.upper ? MSG_AT_MOST : MSG_AT_LEAST,
                  part_name(telling, limit.target), value));
        telling->has_concluded = true;
        if (limit.target.cells.length && limit.target.kind == PART_WHOLE)
            mark_limits_said(telling, limit.target);
    }
    mark_read(telling, limit.target.cells);
    int64_t other_end = end_of(telling->before, limit.target, !limit.upper);
    if (fails && (limit.upper ? limit.value < other_end : limit.value > other_end)) {
        Value clauses = list_of(MSG_AND);
        add_end(telling, &clauses, limit.target, !limit.upper);
        say_clauses(telling, MSG_BUT, clauses);
    }
}

/* A product has two sites for each of these. */
enum { X, Y, Z, REST, PARTS };

static int count_product_sites(const Network *network, const Constraint *times) {
    return !is_sized_product(network, times) ? 0 : times->rest.cells.length ? 8 : 6;
}

/* A limit of no use is "at least 0". */
static SizeLimit product_limit(const Facts *facts, const Constraint *times, int site) {
    const Part parts[] = {times->x, times->y, times->z, times->rest};
    bool upper = site % 2;
    SizeLimit limit = {parts[site / 2], upper, 0};
    if (site / 2 == X || site / 2 == Y) {
        int64_t other = end_of(facts, parts[X + Y - site / 2], !upper);
        limit.upper &= other != 0;
        limit.value =
            other
                ? divide_bound(end_of(facts, times->z, upper) - end_of(facts, times->rest, !upper),
                               other, upper)
                : 0;
    } else if (site / 2 == Z) {
        limit.value = end_of(facts, times->x, upper) * end_of(facts, times->y, upper) +
                      end_of(facts, times->rest, upper);
    } else {
        limit.value = end_of(facts, times->z, upper) -
                      end_of(facts, times->x, !upper) * end_of(facts, times->y, !upper);
    }
    return limit;
}

static void apply_product(Facts *facts, const Constraint *times, int site) {
    impose(facts, product_limit(facts, times, site));
}

/* The first value of a factor that is out shows why. Nobody needs to see a product by 1. */
static void say_factor_out(Telling *telling, SizeLimit limit, int64_t ends[PARTS], int factor) {
    ends[factor] = limit.value + (limit.upper ? 1 : -1);
    /* The reader has to find each of its digits by trial. */
    for (int64_t rest = ends[factor]; rest > 9; rest /= 10)
        telling->unshown_trials += 2 * (rest % 10 != (limit.upper ? 0 : 9));
    if (ends[factor] >= 0 && ends[factor] < power_of_ten(limit.target.cells.length + 1) &&
        (ends[X + Y - factor] > 1 || ends[REST]))
        SAY(telling, limit.upper ? MSG_TOO_MUCH : MSG_TOO_LITTLE,
            worked_product(telling, ends[X], ends[Y], ends[REST]));
}

static void tell_product(Telling *telling, const Constraint *times, int site) {
    const Part parts[PARTS] = {times->x, times->y, times->z, times->rest};
    int target = site / 2;
    SizeLimit limit = product_limit(telling->before, times, site);
    int64_t ends[PARTS] = {0};
    Value clauses = list_of(MSG_AND), value = as_number(limit.value);
    for (int i = 0; i < PARTS; i++) {
        bool upper = i == Z || target == Z ? limit.upper : !limit.upper;
        ends[i] = end_of(telling->before, parts[i], upper);
        if (i != target && (i != REST || ends[i]))
            add_end(telling, &clauses, parts[i], upper);
    }
    say_product(telling, times);
    say_clauses(telling, MSG_NOTE_THAT, clauses);
    Value product = operation(telling, as_number(ends[X]), 'x', as_number(ends[Y]));
    if (target == X || target == Y)
        say_factor_out(telling, limit, ends, target);
    else if (target == REST)
        value =
            operation(telling, operation(telling, as_number(ends[Z]), '-', product), '=', value);
    else if ((ends[X] > 1 && ends[Y] > 1) || ends[REST])
        value = worked_product(telling, ends[X], ends[Y], ends[REST]);
    say_limit(telling, limit, value);
}

const Rule product_size_rule = {
    "size", 2, CONSTRAINT_TIMES, count_product_sites, apply_product, tell_product, SITES_LIMITS};

static int count_sum_sites(const Network *network, const Constraint *sum) {
    for (int i = 0; i < sum->addend_count; i++)
        if (!is_sized(network, sum->addends[i].part))
            return 0;
    return sum->width <= MOST_SUMMED_DIGITS && !sum->places ? 2 * sum->addend_count : 0;
}

static SizeLimit sum_limit(const Facts *facts, const Constraint *sum, int site) {
    const Addend *target = &sum->addends[site / 2];
    bool upper = site % 2;
    int64_t total = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        bool opposite = addend->sign != target->sign;
        if (addend != target)
            total += (opposite ? 1 : -1) * end_of(facts, addend->part, opposite == upper) *
                     power_of_ten(addend->shift);
    }
    return (SizeLimit){target->part, upper,
                       divide_bound(total, power_of_ten(target->shift), upper)};
}

static void apply_sum(Facts *facts, const Constraint *sum, int site) {
    impose(facts, sum_limit(facts, sum, site));
}

/* Says the ends of the other addends, and returns what they come to, with its arithmetic. */
static Value say_other_ends(Telling *telling, const Constraint *sum, const Addend *target,
                            bool upper) {
    Value clauses = list_of(MSG_AND), sides[] = {formula_of('+'), formula_of('-')};
    int64_t total = 0, terms = 0;
    for (int beside = 0; beside < 2; beside++) {
        for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count;
             addend++) {
            if (addend == target || (addend->sign == target->sign) != beside)
                continue;
            int64_t end = end_of(telling->before, addend->part, upper != beside) *
                          power_of_ten(addend->shift);
            add_end(telling, &clauses, addend->part, upper != beside);
            total += beside ? -end : end;
            terms += end != 0;
            if (end)
                append(telling, &sides[beside], as_number(end));
        }
        if (!beside)
            append(telling, &sides[1], sides[0].number ? sides[0] : as_number(0));
    }
    if (sum->addend_count > MOST_SPOKEN_ADDENDS) {
        SAY(telling, upper ? MSG_OTHERS_ALLOW_NO_MORE : MSG_OTHERS_ALLOW_NO_LESS);
        return as_number(total);
    }
    say_clauses(telling, MSG_NOTE_THAT, clauses);
    say_shifts(telling, sum);
    return terms > 1 ? operation(telling, sides[1], '=', as_number(total)) : as_number(total);
}

static void tell_sum(Telling *telling, const Constraint *sum, int site) {
    SizeLimit limit = sum_limit(telling->before, sum, site);
    const Addend *target = &sum->addends[site / 2];
    say_operation(telling, sum);
    Value total = say_other_ends(telling, sum, target, limit.upper);
    if (target->shift)
        SAY(telling, limit.upper ? MSG_COUNTS_AT_MOST : MSG_COUNTS_AT_LEAST,
            part_name(telling, target->part), total);
    say_limit(telling, limit, target->shift ? as_number(limit.value) : total);
}

const Rule sum_size_rule = {"size",    2,        CONSTRAINT_SUM, count_sum_sites,
                            apply_sum, tell_sum, SITES_LIMITS};

static int count_remainder_sites(const Network *network, const Constraint *less) {
    return is_sized(network, less->x) && is_sized(network, less->y) ? 2 : 0;
}

static SizeLimit remainder_limit(const Facts *facts, const Constraint *less, int site) {
    return site ? (SizeLimit){less->x, true, end_of(facts, less->y, true) - 1}
                : (SizeLimit){less->y, false, end_of(facts, less->x, false) + 1};
}

static void apply_remainder(Facts *facts, const Constraint *less, int site) {
    impose(facts, remainder_limit(facts, less, site));
}

static void tell_remainder(Telling *telling, const Constraint *less, int site) {
    SizeLimit limit = remainder_limit(telling->before, less, site);
    Value clauses = list_of(MSG_AND);
    SAY(telling, MSG_LESS_THAN_DIVISOR, part_name(telling, less->x));
    add_end(telling, &clauses, site ? less->y : less->x, site);
    say_clauses(telling, MSG_NOTE_THAT, clauses);
    say_limit(telling, limit, as_number(limit.value));
}

const Rule remainder_size_rule = {
    "size",         2,           CONSTRAINT_LESS, count_remainder_sites, apply_remainder,
    tell_remainder, SITES_LIMITS};
