#include "model/exact.h"

#include "base/primes.h"

enum { SPARE_LIMBS = 4, NUMBER_LIMBS = 17 };
enum { X, Y, RESULT, SCRATCH, REGISTERS = SCRATCH + 2 };

struct Exact {
    const Formula *formula;
    const uint8_t *digits;
    int places;      /* of each number that are read */
    Integer **homes; /* by slot, for auxiliary numbers; those not needed at once share one */
    Integer registers[REGISTERS];
    uint64_t cost;
};

/* A part's size, in decimal digits, which in base 26 are nearly half as many again as its cells. */
static int digits_of(const Formula *formula, const Part *part, const int *sizes) {
    return part->kind == PART_AUXILIARY
               ? sizes[part->slot]
               : 1 + part->cells.length +
                     (formula->radix > 10) * part->cells.length / (formula->radix > 16 ? 2 : 4);
}

static int greatest_exponent(const Formula *formula, const Part *exponent) {
    int past = exponent->cells.length ? 1 : MOST_POWER_DIGITS;
    for (int i = 0; i < exponent->cells.length; i++)
        past = smaller(past * formula->radix, MOST_POWER_DIGITS);
    return past;
}

static int size_of_result(const Formula *formula, const Relation *relation, const int *sizes) {
    int x = digits_of(formula, &relation->x, sizes), y = digits_of(formula, &relation->y, sizes);
    int size = relation->kind == RELATION_TIMES
                   ? x + y + digits_of(formula, &relation->rest, sizes) - 1
               : relation->kind == RELATION_POWER     ? x * greatest_exponent(formula, &relation->y)
               : relation->kind == RELATION_FACTORIAL ? x * greatest_exponent(formula, &relation->x)
                                                      : larger(x, y);
    for (int i = 0; i < relation->addend_count; i++) /* 10^5 is more than there are addends */
        size = larger(size, digits_of(formula, &relation->addends[i].part, sizes) +
                                2 * relation->addends[i].shift + 5);
    bool grows_fast = relation->kind == RELATION_POWER || relation->kind == RELATION_FACTORIAL;
    return smaller(size, grows_fast ? MOST_POWER_DIGITS : 3 * MOST_POWER_DIGITS);
}

static int limbs_for(int digits) {
    return digits / LIMB_DIGITS + SPARE_LIMBS;
}

/* Gives each auxiliary number a home that is free from its relation to its last use. */
static int find_homes(Exact *exact, Integer *homes, Arena *arena) {
    const Formula *formula = exact->formula;
    int *sizes = ARENA_ARRAY(arena, int, formula->slot_count);
    int *last_uses = ARENA_ARRAY(arena, int, formula->slot_count);
    Integer **vacant = ARENA_ARRAY(arena, Integer *, formula->count);
    int count = 0, vacancies = 0, largest = 0;
    for (int at = 0; at < formula->count && !arena->failed; at++)
        for (int i = 0; i < part_count(&formula->relations[at]); i++)
            last_uses[part_at(&formula->relations[at], i)->slot] = at;
    for (int at = 0; at < formula->count && !arena->failed; at++) {
        const Relation *relation = &formula->relations[at];
        int size = size_of_result(formula, relation, sizes);
        largest = larger(largest, size);
        exact->cost +=
            (uint64_t)(2 + relation->addend_count) + (uint64_t)size * (uint64_t)size / 65536;
        if (is_definition(relation)) {
            Integer *home = exact->homes[relation->z.slot] =
                vacancies ? vacant[--vacancies] : &homes[count++];
            home->room = larger(home->room, limbs_for(sizes[relation->z.slot] = size));
        }
        for (int i = 0; i < part_count(relation); i++) {
            const Part *part = part_at(relation, i);
            if (part->kind == PART_AUXILIARY && last_uses[part->slot] == at) {
                vacant[vacancies++] = exact->homes[part->slot];
                last_uses[part->slot] = NONE;
            }
        }
    }
    for (int i = 0; i < REGISTERS; i++)
        exact->registers[i].room = larger(limbs_for(largest), NUMBER_LIMBS) + SPARE_LIMBS;
    return count;
}

Exact *exact_new(const Formula *formula, Arena *arena) {
    Exact *exact = ARENA_ARRAY(arena, Exact, 1);
    Integer *homes = ARENA_ARRAY(arena, Integer, formula->count);
    Integer **by_slot = ARENA_ARRAY(arena, Integer *, formula->slot_count);
    if (arena->failed)
        return NULL;
    *exact = (Exact){formula, .homes = by_slot, .cost = (uint64_t)formula->cells.length / 8};
    int count = find_homes(exact, homes, arena);
    for (int i = 0; i < count + REGISTERS; i++) {
        Integer *integer = i < count ? &homes[i] : &exact->registers[i - count];
        integer->limbs = ARENA_ARRAY(arena, Limb, integer->room + 1);
    }
    return exact;
}

uint64_t exact_cost(const Exact *exact) {
    return exact->cost;
}

uint64_t evaluation_cost(const Equation *equation) {
    uint64_t cells = (uint64_t)equation->cells.length;
    return cells / 8 + cells * cells / 2048 + (uint64_t)equation->term_count;
}

/* The top or the bottom of a number such as 12, -0.25 or 5/12. */
static void read_spelt(const Exact *exact, const Part *part, Integer *value) {
    uint8_t top[MOST_DIGITS] = {0}, bottom[MOST_DIGITS + 1] = {1};
    int top_length = 0, bottom_length = 1, mark = 0;
    bool is_negative = false;
    for (int cell = part->cells.first; cell <= cell_at(part->cells, 0); cell++) {
        uint8_t digit = exact->digits[cell];
        is_negative |= digit == MINUS_MARK;
        if (digit >= MOST_RADIX)
            mark = digit;
        else if (mark == FRACTION_MARK)
            bottom[bottom_length++] = digit;
        else
            top[top_length++] = digit;
        bottom_length += mark == POINT_MARK && digit < MOST_RADIX;
    }
    bottom[0] = mark != FRACTION_MARK;
    bool is_top = part->kind == PART_TOP;
    integer_read(value, is_top ? top : bottom, is_top ? top_length : bottom_length, 10);
    value->negative = is_top && is_negative && value->length;
}

/* Copies a part's value to a register. */
static Integer *load(Exact *exact, const Part *part, int into) {
    Integer *value = &exact->registers[into];
    int count = smaller(exact->places, part->cells.length);
    if (part->kind == PART_AUXILIARY)
        integer_copy(value, exact->homes[part->slot]);
    else if (part->kind == PART_TOP || part->kind == PART_BOTTOM)
        read_spelt(exact, part, value);
    else if (part->kind == PART_CONSTANT || !count)
        integer_set(value, part->kind == PART_CONSTANT ? part->detail : 0);
    else
        integer_read(value, exact->digits + cell_at(part->cells, count - 1), count,
                     exact->formula->radix);
    return value;
}

static Truth if_it_fits(bool fits) {
    return fits ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

static Truth add_up(Exact *exact, const Relation *sum, int left_out, Integer *total) {
    integer_set(total, 0);
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        if (addend->part.slot == left_out)
            continue;
        Integer *value = load(exact, &addend->part, X);
        if (!integer_shift(value, exact->formula->radix, addend->shift) ||
            !integer_add(total, value, addend->sign))
            return TRUTH_UNKNOWN;
    }
    return TRUTH_TRUE;
}

static Truth divide(RelationKind kind, Integer *x, const Integer *y, Integer *result) {
    bool was_negative = x->negative;
    if (!y->length || (kind == RELATION_REMAINDER && y->negative))
        return TRUTH_FALSE;
    integer_divide(result, x, y);
    if (kind == RELATION_QUOTIENT)
        return x->length ? TRUTH_FALSE : TRUTH_TRUE;
    bool wraps = was_negative && x->length;
    return if_it_fits(integer_copy(result, wraps ? y : x) &&
                      (!wraps || integer_add(result, x, -1)));
}

static Truth test_prime(const Integer *x) {
    if (x->length > 2 && !x->negative)
        return x->limbs[0] % 2 && x->limbs[0] % 5 ? TRUTH_UNKNOWN : TRUTH_FALSE;
    uint64_t value = 0;
    for (int i = x->length - 1; i >= 0 && !x->negative; i--)
        value = value * LIMB_BASE + x->limbs[i];
    return is_prime(value) ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth factorial(const Integer *x, Integer *result, Integer scratch[2]) {
    if (x->negative || x->length > 1)
        return x->negative ? TRUTH_FALSE : TRUTH_UNKNOWN;
    integer_set(result, 1);
    for (int factor = x->length ? (int)x->limbs[0] : 0; factor > 1; factor--) {
        integer_set(&scratch[0], factor);
        if (!integer_multiply(&scratch[1], result, &scratch[0]) ||
            !integer_copy(result, &scratch[1]))
            return TRUTH_UNKNOWN;
    }
    return TRUTH_TRUE;
}

/* Six digits at a time, which fit a limb in any base. It uses `x` up. */
static void add_digits(Integer *x, int radix, Integer *result, Integer scratch[2]) {
    int sum = 0;
    integer_set(&scratch[0], radix * radix * radix * radix * radix * radix);
    while (x->length) {
        integer_divide(&scratch[1], x, &scratch[0]);
        for (int last = x->length ? (int)x->limbs[0] : 0; last; last /= radix)
            sum += last % radix;
        integer_copy(x, &scratch[1]);
    }
    integer_set(result, sum);
}

/* Leaves in RESULT what `z` must be. For a relation that has none, that is 0. */
static Truth work_out(Exact *exact, const Relation *relation) {
    Integer *result = &exact->registers[RESULT], *scratch = &exact->registers[SCRATCH];
    if (relation->kind == RELATION_SUM)
        return add_up(exact, relation, NONE, result);
    Integer *x = load(exact, &relation->x, X), *y = load(exact, &relation->y, Y);
    bool is_true = false;
    integer_set(result, 0);
    switch (relation->kind) {
    case RELATION_TIMES:
        return if_it_fits(integer_multiply(result, x, y) &&
                          integer_add(result, load(exact, &relation->rest, X), 1));
    case RELATION_QUOTIENT:
    case RELATION_REMAINDER:
        return divide(relation->kind, x, y, result);
    case RELATION_POWER:
        return y->negative ? TRUTH_FALSE : if_it_fits(integer_power(result, x, y, scratch));
    case RELATION_ROOT:
        if (!x->negative && !integer_root(result, x, relation->y.detail, scratch, &is_true))
            return TRUTH_UNKNOWN;
        break;
    case RELATION_FACTORIAL:
        return factorial(x, result, scratch);
    case RELATION_DIGITS:
        add_digits(x, exact->formula->radix, result, scratch);
        return TRUTH_TRUE;
    case RELATION_SAME:
        return if_it_fits(integer_copy(result, x));
    case RELATION_LESS:
        if (!integer_add(x, y, -1))
            return TRUTH_UNKNOWN;
        is_true = x->negative;
        break;
    case RELATION_PRIME:
        return test_prime(x);
    default:
        is_true = x->length > 0;
    }
    return is_true ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth apply(Exact *exact, const Relation *relation) {
    Truth truth = work_out(exact, relation);
    const Integer *result = &exact->registers[RESULT];
    if (truth != TRUTH_TRUE)
        return truth;
    if (is_definition(relation))
        return if_it_fits(integer_copy(exact->homes[relation->z.slot], result));
    const Integer *z = load(exact, &relation->z, X);
    return z->negative == result->negative && !natural_compare(magnitude(z), magnitude(result))
               ? TRUTH_TRUE
               : TRUTH_FALSE;
}

Truth exact_truth(Exact *exact, const uint8_t *digits) {
    exact->digits = digits;
    exact->places = MOST_DIGITS;
    Truth truth = TRUTH_TRUE;
    for (int i = 0; i < exact->formula->count && truth == TRUTH_TRUE; i++)
        truth = apply(exact, &exact->formula->relations[i]);
    return truth;
}

Ratio exact_answer(Exact *exact) {
    const Relation *answer = answer_in(exact->formula);
    return (Ratio){*load(exact, &answer->y, Y), *load(exact, &answer->x, X)};
}

Truth exact_solve(Exact *exact, const Relation *relation, Part unknown, const bool *known_slots,
                  uint8_t *digits) {
    exact->digits = digits;
    exact->places = MOST_DIGITS;
    Truth truth = TRUTH_TRUE;
    for (const Relation *earlier = exact->formula->relations;
         earlier < relation && truth == TRUTH_TRUE; earlier++)
        if (is_definition(earlier) && known_slots[earlier->z.slot])
            truth = apply(exact, earlier);
    Integer *value = &exact->registers[RESULT];
    int radix = exact->formula->radix;
    if (truth == TRUTH_TRUE)
        truth = relation->kind == RELATION_SUM ? add_up(exact, relation, unknown.slot, value)
                                               : work_out(exact, relation);
    if (truth != TRUTH_TRUE)
        return truth;
    for (int i = 0; i < relation->addend_count; i++) {
        const Addend *addend = &relation->addends[i];
        if (addend->part.slot != unknown.slot)
            continue;
        value->negative ^= addend->sign > 0 && value->length;
        if (!integer_unshift(value, radix, addend->shift))
            return TRUTH_FALSE;
    }
    return integer_write(value, digits + unknown.cells.first, unknown.cells.length, radix)
               ? TRUTH_TRUE
               : TRUTH_FALSE;
}

int exact_digit(Exact *exact, const uint8_t *digits, int place) {
    exact->digits = digits;
    exact->places = place + 1;
    const Relation *relation = exact->formula->relations;
    for (; relation + 1 < exact->formula->relations + exact->formula->count; relation++)
        if (is_definition(relation))
            apply(exact, relation);
    work_out(exact, relation);
    const Integer *value = &exact->registers[RESULT];
    int digit = natural_digit(magnitude(value), place);
    bool borrow = false;
    for (int lower = 0; lower < place && value->negative && !borrow; lower++)
        borrow = natural_digit(magnitude(value), lower) != 0;
    return value->negative ? (10 - borrow - digit) % 10 : digit;
}
