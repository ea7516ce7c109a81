/* Narrows the bounds of a system's variables by its sums, its products and its tiles. */
#include "base/arithmetic.h"
#include "search/figure/system.h"

static int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* ---- Building ---- */

static void check_room(System *system, bool has_room) {
    system->has_conflict |= !has_room && !budget_fail(system->budget);
}

static void enqueue(System *system, int index) {
    SquareConstraint *constraint = &system->constraints.items[index];
    if (constraint->is_queued)
        return;
    constraint->is_queued = true;
    constraint->next_queued = NONE;
    *(system->first_queued == NONE ? &system->first_queued
                                   : &system->constraints.items[system->last_queued].next_queued) =
        index;
    system->last_queued = index;
}

static SquareConstraint *dequeue(System *system) {
    SquareConstraint *constraint = &system->constraints.items[system->first_queued];
    system->first_queued = constraint->next_queued;
    constraint->is_queued = false;
    return constraint;
}

void queue_all(System *system) {
    for (int i = 0; i < system->constraints.count; i++)
        enqueue(system, i);
}

/* After a failure it gives the first, for which system_open has made room. */
int add_variable(System *system, Interval bounds) {
    SquareVariable variable = {bounds, NONE, .square = NONE};
    check_room(system, LIST_PUSH(&system->variables, variable));
    return system->budget->failed ? 0 : system->variables.count - 1;
}

void add_use(System *system, int variable, int64_t factor) {
    int *last = &system->variables.items[variable].last_use;
    check_room(system, LIST_PUSH(&system->uses,
                                 ((Use){variable, factor, system->constraints.count, *last})));
    *last = system->budget->failed ? *last : system->uses.count - 1;
}

static void post(System *system, SquareConstraint constraint) {
    int count = system->constraints.count;
    const SquareConstraint *earlier = system->constraints.items;
    constraint.first = count ? earlier[count - 1].first + earlier[count - 1].count : 0;
    constraint.count = system->uses.count - constraint.first;
    check_room(system, LIST_PUSH(&system->constraints, constraint));
    if (system->constraints.count > count)
        enqueue(system, count);
}

void post_sum(System *system, int64_t total) {
    post(system, (SquareConstraint){.total = total});
}

void post_product(System *system, int left, int right, int product) {
    add_use(system, left, 1);
    add_use(system, right, 1);
    add_use(system, product, 1);
    post(system, (SquareConstraint){.is_product = true});
}

/* ---- One variable ---- */

/* The index of the first tile that is not below the number. */
static int tile_from(const TileRule *tiles, int64_t number) {
    if (tiles->is_range)
        return (int)most_of(0, least_of(number - tiles->listed[0], tiles->count));
    int index = 0;
    while (index < tiles->count && tiles->listed[index] < number)
        index++;
    return index;
}

static Interval within_stock(const System *system, Interval bounds, int needed) {
    const TileRule *tiles = &system->puzzle->rules.tiles;
    int low = tile_from(tiles, bounds.least), high = tile_from(tiles, bounds.most + 1) - 1;
    while (low <= high && system->stock[low] < needed)
        low++;
    while (low < high && system->stock[high] < needed)
        high--;
    return low > high ? (Interval){1, 0}
                      : (Interval){tile_number(tiles, low), tile_number(tiles, high)};
}

static void move_tiles(System *system, const SquareVariable *variable, int direction) {
    if (variable->tiles && is_fixed(variable->bounds))
        system->stock[tile_from(&system->puzzle->rules.tiles, variable->bounds.least)] +=
            direction * variable->tiles;
}

static bool is_in_a_box(const System *system, int64_t value) {
    for (const SquareVariable *box = system->variables.items;
         box < system->variables.items + system->chosen_count; box++)
        if (box->is_box && is_fixed(box->bounds) && box->bounds.least == value)
            return true;
    return false;
}

void narrow(System *system, int index, int64_t least, int64_t most) {
    SquareVariable *variable = &system->variables.items[index];
    Interval before = variable->bounds,
             after = {most_of(least, before.least), least_of(most, before.most)};
    if (system->has_conflict || (after.least == before.least && after.most == before.most))
        return;
    if (variable->tiles && after.least <= after.most)
        after = within_stock(system, after, variable->tiles);
    system->has_conflict = after.least > after.most || (variable->is_box && is_fixed(after) &&
                                                        is_in_a_box(system, after.least));
    check_room(system, LIST_PUSH(&system->changes, ((Narrowing){index, before})));
    if (system->has_conflict) {
        system->changes.count -= !system->budget->failed;
        return;
    }
    variable->bounds = after;
    move_tiles(system, variable, -1);
    for (int use = variable->last_use; use != NONE; use = system->uses.items[use].earlier_use)
        enqueue(system, system->uses.items[use].constraint);
}

Moment moment_of(const System *system) {
    return (Moment){system->variables.count, system->uses.count, system->constraints.count,
                    system->changes.count};
}

void go_back(System *system, Moment moment) {
    while (system->first_queued != NONE)
        dequeue(system);
    while (system->changes.count > moment.changes) {
        Narrowing change = system->changes.items[--system->changes.count];
        move_tiles(system, &system->variables.items[change.variable], 1);
        system->variables.items[change.variable].bounds = change.before;
    }
    while (system->uses.count > moment.uses) {
        Use use = system->uses.items[--system->uses.count];
        system->variables.items[use.variable].last_use = use.earlier_use;
    }
    system->variables.count = moment.variables;
    system->constraints.count = moment.constraints;
    system->has_conflict = system->budget->spent;
}

/* ---- One constraint ---- */

/* No term may use more than the room that the others leave, either way. */
static void narrow_sum(System *system, const Use *first, const Use *end, int64_t total) {
    int64_t above = total, below = -total;
    for (const Use *use = first; use < end; use++) {
        Interval bounds = bounds_in(system, use->variable);
        above -= use->factor * (use->factor > 0 ? bounds.least : bounds.most);
        below += use->factor * (use->factor > 0 ? bounds.most : bounds.least);
    }
    system->has_conflict = above < 0 || below < 0;
    for (const Use *use = first; use < end && !system->has_conflict; use++) {
        Interval bounds = bounds_in(system, use->variable);
        int64_t size = llabs(use->factor), rise = use->factor > 0 ? above : below,
                fall = use->factor > 0 ? below : above;
        if (size * (bounds.most - bounds.least) > least_of(rise, fall))
            narrow(system, use->variable, bounds.most - (size > 1 ? fall / size : fall),
                   bounds.least + (size > 1 ? rise / size : rise));
    }
}

static int64_t times(int64_t a, int64_t b) {
    int64_t product = 0;
    return !__builtin_mul_overflow(a, b, &product) ? product
           : (a < 0) == (b < 0)                    ? INT64_MAX
                                                   : -INT64_MAX;
}

static Interval product_of(Interval a, Interval b) {
    int64_t ends[] = {times(a.least, b.least), times(a.least, b.most), times(a.most, b.least),
                      times(a.most, b.most)};
    return (Interval){least_of(least_of(ends[0], ends[1]), least_of(ends[2], ends[3])),
                      most_of(most_of(ends[0], ends[1]), most_of(ends[2], ends[3]))};
}

static Interval negative_of(Interval bounds) {
    return (Interval){-bounds.most, -bounds.least};
}

static void narrow_factor(System *system, int factor, Interval other, Interval product) {
    bool may_be_zero = product.least <= 0 && product.most >= 0;
    if (other.most <= 0) {
        other = negative_of(other);
        product = negative_of(product);
    }
    other.least += !other.least && !may_be_zero;
    if (other.least > 0 && other.least <= other.most)
        narrow(system, factor,
               divide_up(product.least, product.least < 0 ? other.least : other.most),
               divide_down(product.most, product.most < 0 ? other.most : other.least));
    else if (!may_be_zero)
        narrow(system, factor, -most_of(product.most, -product.least),
               most_of(product.most, -product.least));
}

static void narrow_product(System *system, int left, int right, int product) {
    Interval made = product_of(bounds_in(system, left), bounds_in(system, right)),
             room = bounds_in(system, product);
    if ((made.least > MOST_PARTIAL && room.most == MOST_PARTIAL) ||
        (made.most < -MOST_PARTIAL && room.least == -MOST_PARTIAL))
        budget_give_up(system->budget, PARTIAL_RESULT_LIMIT);
    narrow(system, product, made.least, made.most);
    narrow_factor(system, left, bounds_in(system, right), bounds_in(system, product));
    narrow_factor(system, right, bounds_in(system, left), bounds_in(system, product));
}

bool propagate(System *system) {
    enum { PATIENCE = 12 }; /* turns for each constraint */
    int turns = 0;
    for (; system->first_queued != NONE && !system->has_conflict &&
           turns < PATIENCE * system->constraints.count;
         turns++) {
        const SquareConstraint *constraint = dequeue(system);
        const Use *first = system->uses.items + constraint->first, *end = first + constraint->count;
        if (constraint->is_product)
            narrow_product(system, first[0].variable, first[1].variable, first[2].variable);
        else
            narrow_sum(system, first, end, constraint->total);
        for (const Use *use = first; use < end && system->has_conflict; use++)
            system->variables.items[use->variable].failures++;
    }
    if (!budget_spend(system->budget, 1 + (uint64_t)turns))
        system->halted = system->has_conflict = true;
    return system->first_queued == NONE || system->has_conflict;
}
