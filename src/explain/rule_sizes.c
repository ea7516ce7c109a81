/* How large or small a number can be. Each site is one number and one direction. */
#include "explain/rule.h"

enum { MOST_SPOKEN_ADDENDS = 4, MOST_SUMMED_DIGITS = 14 };

/* A limit on one number. */
typedef struct {
    Part target;
    bool upper;
    int64_t value;
} Limit;

static int64_t end_of(const Facts *facts, Part part, bool upper) {
    Bounds bounds = bounds_of(facts, part);
    return upper ? bounds.most : bounds.least;
}

static int64_t divide(int64_t total, int64_t divisor, bool round_down) {
    int64_t quotient = total / divisor, rest = total % divisor;
    return quotient + (round_down ? -(rest < 0) : rest > 0);
}

static void impose(Facts *facts, Limit limit) {
    narrow_part(facts, limit.target,
                limit.upper ? (Bounds){0, limit.value} : (Bounds){limit.value, INT64_MAX});
}

static void say_end(Telling *telling, const char *before, Part part, bool upper) {
    Bounds bounds = bounds_of(telling->before, part);
    const char *how = bounds.least == bounds.most ? "" : upper ? "at most " : "at least ";
    say(telling, "%s%N is %s%l", before, part, how, upper ? bounds.most : bounds.least);
}

static void say_limit(Telling *telling, Limit limit) {
    say(telling, ". So %N is at %s %l", limit.target, limit.upper ? "most" : "least", limit.value);
}

static void say_consequences(Telling *telling, Limit limit) {
    if (telling->after->contradiction) {
        int64_t other_end = end_of(telling->before, limit.target, !limit.upper);
        if (limit.upper ? limit.value < other_end : limit.value > other_end)
            say(telling, ". But it is at %s %l, so that is impossible",
                limit.upper ? "least" : "most", other_end);
        else
            say(telling, ". With the digits that are left, that is impossible");
        return;
    }
    Bounds bounds = bounds_of(telling->after, limit.target);
    int64_t end = limit.upper ? bounds.most : bounds.least;
    if (end != limit.value && bounds.least != bounds.most)
        say(telling, ". With its possible digits, it is at %s %l", limit.upper ? "most" : "least",
            end);
    say_known(telling, ". Then ");
}

static int count_product_sites(const Paper *paper, const Tie *times) {
    return !is_sized_product(paper, times) ? 0 : times->rest.cells.length ? 8 : 6;
}

/* The sites go x, y, z, rest. A limit of no use is "at least 0". */
static Limit product_limit(const Facts *facts, const Tie *times, int site) {
    const Part parts[] = {times->x, times->y, times->z, times->rest};
    bool upper = site % 2;
    Limit limit = {parts[site / 2], upper, 0};
    if (site / 2 < 2) {
        int64_t other = end_of(facts, parts[1 - site / 2], !upper);
        limit.upper &= other != 0;
        limit.value =
            other ? divide(end_of(facts, times->z, upper) - end_of(facts, times->rest, !upper),
                           other, upper)
                  : 0;
    } else if (site / 2 == 2) {
        limit.value = end_of(facts, times->x, upper) * end_of(facts, times->y, upper) +
                      end_of(facts, times->rest, upper);
    } else {
        limit.value = end_of(facts, times->z, upper) -
                      end_of(facts, times->x, !upper) * end_of(facts, times->y, !upper);
    }
    return limit;
}

static void apply_product(Facts *facts, const Tie *times, int site) {
    impose(facts, product_limit(facts, times, site));
}

static void tell_product(Telling *telling, const Tie *times, int site) {
    const Part parts[] = {times->z, times->x, times->y, times->rest};
    const int target = (const int[]){1, 2, 0, 3}[site / 2],
              count = times->rest.cells.length ? 4 : 3;
    Limit limit = product_limit(telling->before, times, site);
    int64_t ends[4] = {0};
    for (int i = 0, said = 0; i < count; i++) {
        bool upper = i == 0 || target == 0 ? limit.upper : !limit.upper;
        ends[i] = end_of(telling->before, parts[i], upper);
        if (i != target)
            say_end(telling, joiner(said++, count - 1, " and "), parts[i], upper);
    }
    if (target == 1 || target == 2) /* the first value that is out shows why */
        ends[target] = limit.value + (limit.upper ? 1 : -1);
    if (target != 3 && ends[target] >= 0 && ends[target] < ten_to(parts[target].cells.length + 1)) {
        say(telling, count == 4 ? ". %l × %l + %l" : ". %l × %l", ends[1], ends[2], ends[3]);
        say(telling, " = %l%s", ends[1] * ends[2] + ends[3],
            !target       ? ""
            : limit.upper ? " is too much"
                          : " is too little");
    }
    say_limit(telling, limit);
    say_consequences(telling, limit);
}

const Rule product_size_rule = {"size",       2,   TIE_TIMES, count_product_sites, apply_product,
                                tell_product, true};

static int count_sum_sites(const Paper *paper, const Tie *sum) {
    for (int i = 0; i < sum->addend_count; i++)
        if (!is_sized(paper, sum->addends[i].part))
            return 0;
    return sum->width <= MOST_SUMMED_DIGITS ? 2 * sum->addend_count : 0;
}

static Limit sum_limit(const Facts *facts, const Tie *sum, int site) {
    const Addend *target = &sum->addends[site / 2];
    bool upper = site % 2;
    int64_t total = 0;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        bool opposite = addend->sign != target->sign;
        if (addend != target)
            total += (opposite ? 1 : -1) * end_of(facts, addend->part, opposite == upper) *
                     ten_to(addend->shift);
    }
    return (Limit){target->part, upper, divide(total, ten_to(target->shift), upper)};
}

static void apply_sum(Facts *facts, const Tie *sum, int site) {
    impose(facts, sum_limit(facts, sum, site));
}

static void tell_sum(Telling *telling, const Tie *sum, int site) {
    Limit limit = sum_limit(telling->before, sum, site);
    const Addend *target = &sum->addends[site / 2];
    if (sum->addend_count > MOST_SPOKEN_ADDENDS)
        say(telling, "the other numbers allow no %s", limit.upper ? "more" : "less");
    for (int i = sum->addend_count - 1, said = 0;
         i >= 0 && sum->addend_count <= MOST_SPOKEN_ADDENDS; i--) {
        const Addend *addend = &sum->addends[i];
        if (addend == target)
            continue;
        say_end(telling, joiner(said++, sum->addend_count - 1, " and "), addend->part,
                (addend->sign != target->sign) == limit.upper);
        say(telling, addend->shift ? " (counting %l times)" : "", ten_to(addend->shift));
    }
    say_limit(telling, limit);
    say(telling, target->shift ? " (counting %l times)" : "", ten_to(target->shift));
    say_consequences(telling, limit);
}

const Rule sum_size_rule = {"size", 2, TIE_SUM, count_sum_sites, apply_sum, tell_sum, true};

static int count_remainder_sites(const Paper *paper, const Tie *less) {
    return is_sized(paper, less->x) && is_sized(paper, less->y) ? 2 : 0;
}

static Limit remainder_limit(const Facts *facts, const Tie *less, int site) {
    return site ? (Limit){less->x, true, end_of(facts, less->y, true) - 1}
                : (Limit){less->y, false, end_of(facts, less->x, false) + 1};
}

static void apply_remainder(Facts *facts, const Tie *less, int site) {
    impose(facts, remainder_limit(facts, less, site));
}

static void tell_remainder(Telling *telling, const Tie *less, int site) {
    Limit limit = remainder_limit(telling->before, less, site);
    say_end(telling, "a remainder is less than the divisor, and ", site ? less->y : less->x, site);
    say_limit(telling, limit);
    say_consequences(telling, limit);
}

const Rule remainder_size_rule = {
    "size", 2, TIE_LESS, count_remainder_sites, apply_remainder, tell_remainder, true};
