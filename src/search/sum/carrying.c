/* A column with one unknown letter gives that letter, for each carry that could come in. Its carry
 * out then binds the next column, and a column with no unknown is a test. So after a few guesses
 * the rest follows, in an order that depends only on which letters are known, never on their
 * digits. That order is planned once, and guesses are chosen to start the longest such runs. */
#include "search/sum/carrying.h"
#include "base/arithmetic.h"
#include "model/bounds.h"

#include <math.h>
#include <string.h>

/* How many part-made plans go on to the next guess. More took longer than they saved. */
enum { BEAM = 6 };
enum { MOST_COLUMNS = 2 * MOST_DIGITS };

typedef struct {
    int weights[MOST_LETTERS], constant;
    uint32_t letters; /* that have a weight */
    Span carry;       /* into it */
} CarryColumn;

typedef struct {
    int column; /* NONE for a guess */
    int letter; /* that it gives, or NONE */
    bool knows_carry_in, knows_carry_out;
    int term_count; /* of the letters that are known */
    struct {
        int letter, weight;
    } terms[MOST_LETTERS];
} CarryMove;

typedef struct {
    uint32_t known;
    int guess_count, columns_done;
    uint8_t guesses[MOST_LETTERS];
    bool is_done[MOST_COLUMNS], knows_carry[MOST_COLUMNS + 1];
    double ways, work; /* that are expected: at its end, and along it */
} CarryPlan;

struct Carrying {
    Stage *stage;
    Search *search;
    int radix, width;
    uint32_t letters;
    const Slot *slots[MOST_LETTERS];
    CarryColumn *columns; /* and one more for the last carry, which is 0 */
    CarryMove *moves, *end;
    int carries[MOST_COLUMNS + 1];
};

static void fill_columns(Carrying *carrying) {
    const Search *search = carrying->search;
    const Relation *sum = carrying->stage->formula.relations;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        for (int place = 0; place < addend->part.cells.length; place++) {
            int cell = cell_at(addend->part.cells, place), letter = (int)search->slots[cell].letter;
            CarryColumn *column = &carrying->columns[place + addend->shift];
            if (letter == NONE) {
                column->constant += addend->sign * search->digits[cell];
                continue;
            }
            column->weights[letter] += addend->sign;
            carrying->letters |= 1U << letter;
            carrying->slots[letter] = &search->slots[cell];
        }
    }
}

static void bound_carries(Carrying *carrying) {
    int radix = carrying->radix;
    for (CarryColumn *column = carrying->columns; column < carrying->columns + carrying->width;
         column++) {
        Span total = {column->carry.least + column->constant,
                      column->carry.most + column->constant};
        for (int letter = 0; letter < MOST_LETTERS; letter++) {
            int weight = column->weights[letter];
            column->letters |= (uint32_t)(weight != 0) << letter;
            *(weight < 0 ? &total.least : &total.most) += weight * (radix - 1);
        }
        if (column + 1 < carrying->columns + carrying->width)
            column[1].carry =
                (Span){(int)divide_up(total.least, radix), (int)divide_down(total.most, radix)};
    }
}

/* ---- The plan ---- */

static int choices_of(Span carry) {
    return larger(carry.most - carry.least + 1, 1);
}

static double digits_left(const Carrying *carrying, const CarryPlan *plan) {
    return carrying->radix -
           (carrying->search->letters_differ ? __builtin_popcount(plan->known) : 0);
}

/* By how much a column with one unknown letter, or none, multiplies the ways. */
static double growth_of(const Carrying *carrying, const CarryPlan *plan, int at) {
    const CarryColumn *column = &carrying->columns[at];
    return (column->letters & ~plan->known ? digits_left(carrying, plan) : 1) / carrying->radix *
           (plan->knows_carry[at] ? 1 : choices_of(column->carry)) /
           (plan->knows_carry[at + 1] ? choices_of(column[1].carry) : 1);
}

/* The one that leaves the fewest ways, or NONE if each has several unknowns. */
static int next_column(const Carrying *carrying, const CarryPlan *plan, double *least) {
    int best = NONE;
    for (int at = 0; at < carrying->width; at++) {
        if (plan->is_done[at] || !is_single(carrying->columns[at].letters & ~plan->known))
            continue;
        double growth = growth_of(carrying, plan, at);
        if (best == NONE || growth < *least) {
            best = at;
            *least = growth;
        }
    }
    return best;
}

static void write_move(Carrying *carrying, const CarryPlan *plan, int at) {
    const CarryColumn *column = &carrying->columns[at];
    uint32_t unknown = column->letters & ~plan->known;
    CarryMove *move = carrying->end++;
    *move = (CarryMove){at, unknown ? __builtin_ctz(unknown) : NONE, plan->knows_carry[at],
                        plan->knows_carry[at + 1], .term_count = 0};
    for (uint32_t left = column->letters & plan->known; left; left &= left - 1) {
        move->terms[move->term_count].letter = __builtin_ctz(left);
        move->terms[move->term_count++].weight = column->weights[__builtin_ctz(left)];
    }
}

static void take_columns(Carrying *carrying, CarryPlan *plan, bool writes) {
    double growth = 0;
    for (int at; (at = next_column(carrying, plan, &growth)) != NONE; plan->columns_done++) {
        if (writes)
            write_move(carrying, plan, at);
        plan->work += plan->ways;
        plan->ways *= growth;
        plan->known |= carrying->columns[at].letters;
        plan->is_done[at] = plan->knows_carry[at] = plan->knows_carry[at + 1] = true;
    }
}

static void guess(Carrying *carrying, CarryPlan *plan, int letter, bool writes) {
    if (writes)
        *carrying->end++ = (CarryMove){NONE, .letter = letter};
    plan->ways *=
        lesser(digits_left(carrying, plan), digit_count(carrying->slots[letter]->allowed));
    plan->known |= 1U << letter;
    plan->guesses[plan->guess_count++] = (uint8_t)letter;
    take_columns(carrying, plan, writes);
}

static CarryPlan empty_plan(Carrying *carrying, bool writes) {
    CarryPlan plan = {.ways = 1};
    plan.knows_carry[0] = plan.knows_carry[carrying->width] = true;
    take_columns(carrying, &plan, writes);
    return plan;
}

/* A plan is promising if it has come far, and leaves few ways for that. */
static double promise_of(const CarryPlan *plan) {
    return power_of(2, plan->columns_done) / plan->ways;
}

/* Keeps the most promising first, and only one of those that know the same letters. */
static void offer_plan(CarryPlan *beam, int *count, const CarryPlan *plan) {
    int at = 0;
    while (at < *count && beam[at].known != plan->known)
        at++;
    if (at < *count || at == BEAM) {
        at = smaller(at, BEAM - 1);
        if (promise_of(&beam[at]) >= promise_of(plan))
            return;
    } else {
        ++*count;
    }
    for (; at && promise_of(&beam[at - 1]) < promise_of(plan); at--)
        beam[at] = beam[at - 1];
    beam[at] = *plan;
}

static CarryPlan best_plan(Carrying *carrying) {
    CarryPlan beam[BEAM] = {empty_plan(carrying, false)}, next[BEAM], best = beam[0];
    best.work = INFINITY;
    for (int count = 1, next_count = 0; count; count = next_count, next_count = 0) {
        for (const CarryPlan *parent = beam; parent < beam + count; parent++) {
            for (uint32_t left = carrying->letters & ~parent->known; left; left &= left - 1) {
                CarryPlan plan = *parent;
                guess(carrying, &plan, __builtin_ctz(left), false);
                if (plan.work + plan.ways >= best.work)
                    continue;
                if (plan.known == carrying->letters)
                    best = plan;
                else
                    offer_plan(next, &next_count, &plan);
            }
        }
        memcpy(beam, next, sizeof *beam * (size_t)next_count);
    }
    return best;
}

Carrying *carrying_plan(Stage *stage, int width, Carrying *last) {
    Arena *arena = &stage->search->arena;
    Carrying *carrying = last ? last : ARENA_ARRAY(arena, Carrying, 1);
    CarryColumn *columns = last ? last->columns : ARENA_ARRAY(arena, CarryColumn, width + 1);
    CarryMove *moves = last ? last->moves : ARENA_ARRAY(arena, CarryMove, width + MOST_LETTERS);
    if (arena->failed)
        return NULL;
    *carrying = (Carrying){stage,
                           stage->search,
                           stage->formula.radix,
                           width,
                           .columns = memset(columns, 0, sizeof *columns * (size_t)(width + 1)),
                           .moves = moves,
                           .end = moves};
    fill_columns(carrying);
    bound_carries(carrying);
    CarryPlan best = best_plan(carrying), plan = empty_plan(carrying, true);
    for (int i = 0; i < best.guess_count; i++)
        guess(carrying, &plan, best.guesses[i], true);
    return carrying;
}

/* ---- The search ---- */

static uint64_t make_move(Carrying *carrying, const CarryMove *move, State state);

static uint64_t try_each_digit(Carrying *carrying, const CarryMove *move, State state) {
    Search *search = carrying->search;
    const Slot *slot = carrying->slots[move->letter];
    uint64_t count = 0;
    FOR_EACH_DIGIT(digit, slot_options(search, slot, state)) {
        if (search_tick(search, 8))
            count = count_add(search, count,
                              make_move(carrying, move + 1, slot_put(search, slot, state, digit)));
    }
    return count;
}

/* Gives the move's letter the digit that makes up `needed`, if it has one. */
static bool makes_up(Carrying *carrying, const CarryMove *move, int needed, Digits options,
                     State *state) {
    if (move->letter == NONE)
        return !needed;
    int weight = carrying->columns[move->column].weights[move->letter], digit = needed * weight;
    if (weight * weight != 1)
        digit = needed % weight ? NONE : needed / weight;
    if (digit < 0 || digit >= carrying->radix || !has_digit(options, digit))
        return false;
    *state = slot_put(carrying->search, carrying->slots[move->letter], *state, digit);
    return true;
}

static uint64_t make_move(Carrying *carrying, const CarryMove *move, State state) {
    Search *search = carrying->search;
    if (move == carrying->end)
        return stage_continue(carrying->stage, state);
    if (move->column == NONE)
        return try_each_digit(carrying, move, state);
    const CarryColumn *column = &carrying->columns[move->column];
    int *carries = &carrying->carries[move->column], total = column->constant;
    for (int i = 0; i < move->term_count; i++)
        total += move->terms[i].weight * search->letter_values[move->terms[i].letter];
    Span in = move->knows_carry_in ? (Span){carries[0], carries[0]} : column->carry;
    Span out = move->knows_carry_out ? (Span){carries[1], carries[1]} : column[1].carry;
    Digits options =
        move->letter == NONE ? 0 : slot_options(search, carrying->slots[move->letter], state);
    uint64_t count = 0;
    for (int carry_in = in.least; carry_in <= in.most; carry_in++) {
        for (int carry_out = out.least; carry_out <= out.most; carry_out++) {
            State next = state;
            if (!makes_up(carrying, move, carrying->radix * carry_out - carry_in - total, options,
                          &next) ||
                !search_tick(search, 1))
                continue;
            carries[0] = carry_in;
            carries[1] = carry_out;
            count = count_add(search, count, make_move(carrying, move + 1, next));
        }
    }
    return count;
}

uint64_t carrying_run(Carrying *carrying, State state) {
    return make_move(carrying, carrying->moves, state);
}
