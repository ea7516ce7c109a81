/* The search of a system. It chooses the missing signs run by run, and then the numbers. */
#include "search/figure/system.h"

#include <string.h>

enum { FEW_VALUES = 40 }; /* are tried one by one */
enum { MOST_DEPTH = 4000 };

/* False after a conflict. Interval that creep are a sign of sums that contradict each other. */
static bool settle(System *system, bool *has_ended) {
    if (!(*has_ended = propagate(system))) {
        eliminate(system);
        *has_ended = propagate(system);
    }
    system->halted |= system->budget->spent;
    return !system->has_conflict;
}

static uint64_t report(System *system) {
    bool has_conditions = system->exact && system->only_run == NONE;
    if (!system->visit && !has_conditions)
        return 1;
    for (int at = 0; at < system->board->square_count; at++)
        system->values[at] = system->variable_of[at] == NONE
                                 ? NO_VALUE
                                 : bounds_in(system, system->variable_of[at]).least;
    if (has_conditions && !holds_conditions(system))
        return 0;
    system->halted |= system->visit && !system->visit(system->context, system->values);
    return 1;
}

/* Doubles hold these bounds exactly, or else the goal is not asked. */
static double worth_of(const System *system, Interval numerator) {
    const double most_exact = 0x1p53;
    Interval denominator = bounds_in(system, system->denominator);
    if (greater(magnitude_of(numerator), magnitude_of(denominator)) > most_exact)
        return -NO_WORTH;
    return system->goal->worth(system->goal->context,
                               (Range){(double)numerator.least, (double)numerator.most},
                               (Range){(double)denominator.least, (double)denominator.most});
}

static bool is_worthless(const System *system) {
    return system->numerator != NONE &&
           worth_of(system, bounds_in(system, system->numerator)) == NO_WORTH;
}

/* The answer, or else the one with the fewest values for the most failures. NONE if all are fixed.
 */
static int choose_variable(const System *system) {
    if (system->numerator != NONE && !is_fixed(bounds_in(system, system->numerator)))
        return system->numerator;
    int best = NONE;
    double least_width = 0, its_weight = 1;
    for (int i = 0; i < system->chosen_count; i++) {
        const SquareVariable *variable = &system->variables.items[i];
        double width = (double)(variable->bounds.most - variable->bounds.least),
               weight = (double)(1 + variable->failures);
        if (width && (best == NONE || width * its_weight < least_width * weight)) {
            best = i;
            least_width = width;
            its_weight = weight;
        }
    }
    return best;
}

static bool starts_from_top(const System *system, int variable) {
    Interval bounds = bounds_in(system, variable);
    return variable == system->numerator &&
           worth_of(system, (Interval){bounds.most, bounds.most}) >
               worth_of(system, (Interval){bounds.least, bounds.least});
}

/* Many values are taken in stretches that double, so that small ones come first and yet a long
 * stretch with no solution is soon over. */
static uint64_t choose_numbers(System *system, int depth) {
    bool has_ended = false;
    int variable = NONE;
    while (!has_ended && variable == NONE) {
        if (!settle(system, &has_ended) || is_worthless(system))
            return 0;
        variable = choose_variable(system);
    }
    if (variable == NONE)
        return report(system);
    if (depth > MOST_DEPTH)
        system->halted = !budget_give_up(system->budget, DEPTH_LIMIT);
    Interval bounds = bounds_in(system, variable);
    int64_t count = bounds.most - bounds.least + 1,
            start = system->random && count <= FEW_VALUES ? random_below(system->random, (int)count)
                                                          : 0;
    bool falls = starts_from_top(system, variable);
    Moment moment = moment_of(system);
    uint64_t found = 0;
    for (int64_t done = 0, stretch = 1; done < count && !system->halted && !is_worthless(system);
         done += stretch) {
        stretch = count > FEW_VALUES && done ? done : 1;
        int64_t from = falls ? bounds.most - done - stretch + 1
                             : bounds.least + (start ? (start + done) % count : done);
        narrow(system, variable, from, from + stretch - 1);
        if (!has_ended)
            queue_all(system);
        found += system->has_conflict ? 0 : choose_numbers(system, depth + 1);
        go_back(system, moment);
        system->halted |= system->budget->spent;
    }
    return found;
}

static uint64_t start_numbers(System *system) {
    bool has_ended = false;
    if (system->formula.count && system->only_run == NONE && settle(system, &has_ended))
        post_conditions(system);
    propagate(system);
    int variable = system->has_conflict ? NONE : choose_variable(system);
    if (variable != NONE && system->only_run == NONE)
        eliminate(system);
    return choose_numbers(system, 0);
}

/* From this member of this run on. `is_open` says whether the run still waits to be posted. */
static uint64_t choose_signs(System *system, const Run *run, int member, bool is_open) {
    const Board *board = system->board;
    const Run *end =
        board->runs + (system->only_run == NONE ? board->run_count : system->only_run + 1);
    for (; run < end; run++, member = 0, is_open = false) {
        while (member < run->count && run->members[member].sign != SIGN_MISSING)
            member++;
        if (member < run->count)
            break;
        if (is_open)
            post_run(system, run);
    }
    if (run == end)
        return start_numbers(system);
    bool has_ended = false;
    if (!settle(system, &has_ended))
        return 0;
    Moment moment = moment_of(system);
    uint64_t found = 0;
    for (int gap = 0; gap < GAP_JOIN && !system->halted; gap++) {
        narrow(system, system->variable_of[run->members[member].sign_square], gap, gap);
        if (!has_ended)
            queue_all(system);
        if (has_digit(signs_of(&system->puzzle->rules), gap) && !system->has_conflict)
            found += choose_signs(system, run, member + 1, true);
        go_back(system, moment);
    }
    return found;
}

uint64_t system_run(System *system, ValueVisitor *visit, void *context) {
    system->visit = visit;
    system->context = context;
    system->halted = system->budget->spent;
    uint64_t found =
        system->has_conflict
            ? 0
            : choose_signs(system, system->board->runs + larger(system->only_run, 0), 0, false);
    system->halted |= system->budget->spent;
    return found;
}

typedef struct {
    int64_t *first;
    size_t size;
    int wanted;
} FirstValues;

static bool keep_first(void *context, const int64_t *values) {
    FirstValues *kept = context;
    if (kept->first)
        memcpy(kept->first, values, kept->size);
    kept->first = NULL;
    return --kept->wanted > 0;
}

int system_first(System *system, int most, int64_t *values) {
    return (int)system_run(
        system, keep_first,
        &(FirstValues){values, sizeof *values * (size_t)system->board->square_count, most});
}
