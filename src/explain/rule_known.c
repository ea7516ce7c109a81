/* Plain arithmetic: all the numbers of a tie but one are known. */
#include "base/wide.h"
#include "explain/rule.h"

enum { MOST_SPOKEN_ADDENDS = 8 };

static Wide value_of(const Facts *facts, Number cells) {
    uint8_t digits[MOST_DIGITS];
    for (int i = 0; i < cells.length; i++)
        digits[i] = (uint8_t)least_digit(facts->digits[cells.first + i]);
    return wide_read(digits, cells.length);
}

/* The outcome of a piece of arithmetic. */
typedef struct {
    Part target;
    Wide value, left_over;
    bool negative;
} Worked;

static void fill(Facts *facts, Part target, Wide value) {
    if (!wide_less(value, wide_power(target.cells.length)))
        contradict(facts);
    for (int place = 0; place < target.cells.length; place++)
        narrow_cell(facts, cell_at(target.cells, place), only(wide_digit(value, place)));
}

static void say_value(Telling *telling, Wide value) {
    for (int place = wide_length(value) - 1; place >= 0; place--)
        say(telling, "%d", wide_digit(value, place));
}

static bool is_unlike_pattern(const Facts *facts, Number cells, Wide value) {
    bool unlike = !wide_less(value, wide_power(cells.length));
    for (int place = 0; place < cells.length; place++) {
        Digits open = facts->digits[cell_at(cells, place)];
        unlike |= !has_digit(open, wide_digit(value, place)) &&
                  (is_single(open) || place >= wide_length(value));
    }
    return unlike;
}

static bool say_cell_misfit(Telling *telling, Number cells, Wide value, int place) {
    const Cell *typed = telling->before->paper->puzzle->cells;
    int cell = cell_at(cells, place), digit = wide_digit(value, place);
    if (!has_digit(telling->before->digits[cell], digit)) {
        say(telling, ". But %C cannot be %d", cell, digit);
        return true;
    }
    for (int other = 0; other < place; other++) {
        if (is_same_letter(typed[cell], typed[cell_at(cells, other)]) &&
            wide_digit(value, other) != digit) {
            say(telling, ". But %C cannot be both %d and %d", cell, digit,
                wide_digit(value, other));
            return true;
        }
    }
    return false;
}

/* Says why the part cannot have this value, if the part alone shows it. */
static bool say_misfit(Telling *telling, Part part, Wide value) {
    if (is_unlike_pattern(telling->before, part.cells, value)) {
        if (is_known(telling->before, part.cells)) {
            say(telling, ". But %N has to be %V", part, part.cells);
        } else {
            say(telling, ". But ");
            say_value(telling, value);
            say(telling, " does not fit %V", part.cells);
        }
        return true;
    }
    for (int place = 0; place < part.cells.length; place++)
        if (say_cell_misfit(telling, part.cells, value, place))
            return true;
    if (!is_sized(telling->before->paper, part))
        return false;
    Bounds bounds = bounds_of(telling->before, part);
    int64_t small = 0;
    for (int place = part.cells.length - 1; place >= 0; place--)
        small = 10 * small + wide_digit(value, place);
    if (small < bounds.least)
        say(telling, ". But %N is at least %l", part, bounds.least);
    else if (small > bounds.most)
        say(telling, ". But %N is at most %l", part, bounds.most);
    return small < bounds.least || small > bounds.most;
}

/* What is left over goes to `rest`, which may have no cells. */
static void say_outcome(Telling *telling, const Worked *worked, Part rest) {
    say(telling, " = %s", worked->negative ? "−" : "");
    say_value(telling, worked->value);
    if (worked->left_over.length) {
        say(telling, " with ");
        say_value(telling, worked->left_over);
        say(telling, " left over");
    }
    if (!telling->after->contradiction)
        return;
    if (worked->negative)
        say(telling, ". But it cannot be below 0");
    else if (worked->left_over.length && !rest.cells.length)
        say(telling, ". But nothing may be left over");
    else if (!say_misfit(telling, worked->target, worked->value) &&
             !say_misfit(telling, rest, worked->left_over))
        say_findings(telling);
}

/* With all known, the last is checked. */
static int unknown_addend(const Facts *facts, const Tie *sum) {
    int unknown = NONE;
    for (int i = 0; i < sum->addend_count; i++) {
        if (is_known(facts, sum->addends[i].part.cells))
            continue;
        if (unknown != NONE)
            return NONE;
        unknown = i;
    }
    return unknown != NONE ? unknown : sum->result != NONE ? sum->result : sum->addend_count - 1;
}

static Worked work_out_sum(const Facts *facts, const Tie *sum, int unknown) {
    Wide sides[2] = {{0}, {0}}; /* opposite the unknown, and with it */
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        Wide *side = &sides[addend->sign == sum->addends[unknown].sign];
        if (addend != sum->addends + unknown)
            *side = wide_add(*side, wide_multiply(value_of(facts, addend->part.cells),
                                                  wide_power(addend->shift)));
    }
    Worked worked = {sum->addends[unknown].part, .negative = wide_less(sides[0], sides[1])};
    worked.left_over = wide_subtract(sides[worked.negative], sides[!worked.negative]);
    worked.value = wide_divide(&worked.left_over, wide_power(sum->addends[unknown].shift));
    return worked;
}

static void apply_sum(Facts *facts, const Tie *sum, int site) {
    (void)site;
    int unknown = unknown_addend(facts, sum);
    if (unknown == NONE)
        return;
    Worked worked = work_out_sum(facts, sum, unknown);
    if (worked.negative || worked.left_over.length)
        contradict(facts);
    fill(facts, worked.target, worked.value);
}

static void tell_sum(Telling *telling, const Tie *sum, int site) {
    (void)site;
    int unknown = unknown_addend(telling->before, sum), said = 0;
    const Addend *target = &sum->addends[unknown];
    say(telling, "%N is %s", target->part, target->shift ? "(" : "");
    for (int subtracted = 0; subtracted < 2 && sum->addend_count <= MOST_SPOKEN_ADDENDS;
         subtracted++) {
        for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count;
             addend++) {
            if (addend == target || (addend->sign == target->sign) != subtracted)
                continue;
            say(telling, "%s%V", subtracted ? " − " : said ? " + " : "", addend->part.cells);
            text_repeat(telling->text, "0", addend->shift);
            said++;
        }
    }
    say(telling, "%s%s", said ? "" : "what all the other numbers come to",
        target->shift ? ") ÷ 1" : "");
    text_repeat(telling->text, "0", target->shift);
    Worked worked = work_out_sum(telling->before, sum, unknown);
    say_outcome(telling, &worked, (Part){0});
}

const Rule known_sum_rule = {"arithmetic", 1, TIE_SUM, NULL, apply_sum, tell_sum, false};

/* The sites: z from the others, y and the remainder from x and z, and x from the others. */
enum { FIND_Z, FIND_Y, FIND_X, PRODUCT_SITES };

static int count_product_sites(const Paper *paper, const Tie *tie) {
    (void)paper, (void)tie;
    return PRODUCT_SITES;
}

static bool work_out_product(const Facts *facts, const Tie *times, int site, Worked *worked) {
    bool x = is_known(facts, times->x.cells), y = is_known(facts, times->y.cells);
    bool z = is_known(facts, times->z.cells), rest = is_known(facts, times->rest.cells);
    if (!(site == FIND_Z ? x && y && rest : site == FIND_Y ? x && z : y && z && rest))
        return false;
    *worked = (Worked){.target = site == FIND_Z ? times->z : site == FIND_Y ? times->y : times->x};
    Wide factor = value_of(facts, (site == FIND_X ? times->y : times->x).cells);
    Wide added = site == FIND_Y ? wide_of(0) : value_of(facts, times->rest.cells);
    if (site == FIND_Z) {
        worked->value = wide_add(wide_multiply(factor, value_of(facts, times->y.cells)), added);
        return true;
    }
    Wide total = value_of(facts, times->z.cells);
    if (!factor.length || wide_less(total, added))
        return false;
    worked->left_over = wide_subtract(total, added);
    worked->value = wide_divide(&worked->left_over, factor);
    return true;
}

static void apply_product(Facts *facts, const Tie *times, int site) {
    Worked worked;
    if (!work_out_product(facts, times, site, &worked))
        return;
    fill(facts, worked.target, worked.value);
    if (site == FIND_Y)
        fill(facts, times->rest, worked.left_over);
    else if (worked.left_over.length)
        contradict(facts);
}

static void tell_product(Telling *telling, const Tie *times, int site) {
    Worked worked = {0};
    work_out_product(telling->before, times, site, &worked);
    Number x = times->x.cells, y = times->y.cells, z = times->z.cells, rest = times->rest.cells;
    say(telling, "%N is ", worked.target);
    if (site == FIND_Z)
        say(telling, rest.length ? "%V × %V + %V" : "%V × %V", x, y, rest);
    else if (site == FIND_X && rest.length)
        say(telling, "(%V − %V) ÷ %V", z, rest, y);
    else
        say(telling, "%V ÷ %V", z, site == FIND_Y ? x : y);
    say_outcome(telling, &worked, site == FIND_Y ? times->rest : (Part){0});
}

const Rule known_product_rule = {"arithmetic", 1,    TIE_TIMES, count_product_sites, apply_product,
                                 tell_product, false};
