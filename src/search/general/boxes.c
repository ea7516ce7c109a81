/* A box has a billion values, and bounds say little of two that an equation ties together. So such
 * an equation is solved, if its degree is at most 2: by a greatest common divisor if it is linear,
 * and otherwise by the divisors of a number. Any other search tries small values first. */
#include "base/arithmetic.h"
#include "base/primes.h"
#include "search/general/general.h"

enum { MOST_POINTS_TRIED = 1 << 16 };

__extension__ typedef __int128 Large;

/* The coefficient of x^i y^j is at [i][j]. A NaN among them stands for anything else. */
typedef struct {
    double of[3][3];
} Polynomial;

static const Polynomial unknown = {{{NAN}}};

typedef struct {
    General *general;
    Node *node;
    int slots[2]; /* of x and y */
    Polynomial polynomials[MOST_MEMO_SLOTS];
    bool says_all; /* the one equation is all that there is to the formula */
    uint64_t count;

    /* Each divisor u of `multiple` may give x = (u - offset) / scale, with its cofactor added to u
     * if it takes both. */
    Large multiple, offset, scale;
    bool takes_both;
} Pair;

/* ---- Polynomials ---- */

static bool is_known(const Polynomial *polynomial) {
    const double most_exact = EXACT_BELOW / 16;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            if (!(size_of(polynomial->of[i][j]) < most_exact))
                return false;
    return true;
}

static void add_product(Polynomial *sum, const Polynomial *a, const Polynomial *b) {
    for (int i = 0; i < 9; i++) {
        for (int k = 0; k < 9; k++) {
            double term = a->of[i / 3][i % 3] * b->of[k / 3][k % 3];
            int x = i / 3 + k / 3, y = i % 3 + k % 3;
            if (term != 0 && (x + y > 2 || !(size_of(term) < EXACT_BELOW / 16)))
                *sum = unknown;
            else if (term != 0)
                sum->of[x][y] += term;
        }
    }
    *sum = is_known(sum) ? *sum : unknown;
}

static Polynomial result_of(const Pair *pair, const Relation *relation) {
    const Polynomial *all = pair->polynomials, *x = &all[relation->x.slot];
    Range y = pair->node->ranges[relation->y.slot];
    Polynomial result = all[relation->rest.slot];
    if (relation->kind == RELATION_TIMES ||
        (relation->kind == RELATION_POWER && y.least == 2 && y.most == 2))
        add_product(&result, x, relation->kind == RELATION_TIMES ? &all[relation->y.slot] : x);
    else if (relation->kind != RELATION_SUM)
        return unknown;
    for (int i = 0; i < relation->addend_count; i++) {
        const Addend *addend = &relation->addends[i];
        add_product(&result, &all[addend->part.slot],
                    &(Polynomial){
                        {{addend->sign * power_of(pair->general->formula->radix, addend->shift)}}});
    }
    return result;
}

/* A box that is written again only repeats the first. */
static bool is_copy(const Formula *formula, int slot) {
    for (int i = 0; i < formula->count; i++)
        if (formula->relations[i].kind == RELATION_SAME && formula->relations[i].z.slot == slot)
            return true;
    return false;
}

/* False unless two boxes are open. */
static bool name_boxes(Pair *pair) {
    const General *general = pair->general;
    int boxes = 0;
    pair->says_all = !general->search->visit;
    for (int slot = 0; slot < general->formula->slot_count; slot++) {
        const Numeral *numeral = general->numeral_of[slot];
        Range range = pair->node->ranges[slot];
        pair->polynomials[slot] = is_exact(range) ? (Polynomial){{{range.least}}} : unknown;
        if (!numeral || is_exact(range))
            continue;
        pair->says_all &= numeral->part.kind == PART_BOX && is_solid(general, pair->node, numeral);
        if (numeral->part.kind != PART_BOX || is_copy(general->formula, slot))
            continue;
        if (boxes == 2)
            return false;
        pair->polynomials[slot] = (Polynomial){0};
        pair->polynomials[slot].of[!boxes][boxes] = 1;
        pair->slots[boxes++] = slot;
    }
    return boxes == 2;
}

/* The first one that is a polynomial in the two boxes, and has both. */
static Polynomial find_equation(Pair *pair) {
    const Formula *formula = pair->general->formula;
    Polynomial found = unknown;
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        Polynomial result = result_of(pair, relation), *z = &pair->polynomials[relation->z.slot];
        if (is_definition(relation) && !is_known(z)) {
            *z = result;
            pair->says_all &= is_known(z);
            continue;
        }
        add_product(&result, z, &(Polynomial){{{-1}}});
        bool has_both = result.of[1][1] != 0 || ((result.of[1][0] != 0 || result.of[2][0] != 0) &&
                                                 (result.of[0][1] != 0 || result.of[0][2] != 0));
        if (!is_known(&found) && is_known(&result) && has_both)
            found = result;
        else
            pair->says_all &= relation->kind == RELATION_SAME;
    }
    return found;
}

/* ---- Solving ---- */

static void try_x(Pair *pair, Large x) {
    Range range = pair->node->ranges[pair->slots[0]];
    Node *child = x >= (int64_t)range.least && x <= (int64_t)range.most
                      ? child_of(pair->general, pair->node)
                      : NULL;
    if (child && try_value(pair->general, child, pair->slots[0], (uint64_t)x))
        pair->count = count_add(pair->general->search, pair->count, explore(pair->general, child));
}

/* The least x from 0 on for which a x = b modulo m. The first and the last have no common factor.
 */
static int64_t solve_congruence(int64_t a, int64_t b, int64_t m) {
    a = (a % m + m) % m;
    b = (b % m + m) % m;
    return a ? (int64_t)((b + (Large)m * solve_congruence(m, -b, a)) / a % m) : 0;
}

static bool passes_through_zero(const Polynomial *line) {
    const double most_factor = 1e7; /* so that products of two are exact */
    return is_known(line) && size_of(line->of[1][0]) + size_of(line->of[0][1]) < most_factor &&
           !line->of[0][0] && !line->of[1][1] && !line->of[2][0] && !line->of[0][2];
}

/* Along a line through 0, a ratio of the boxes never changes. */
static bool has_one_answer(const Pair *pair, const Polynomial *line) {
    const Relation *answer = answer_in(pair->general->formula);
    return pair->general->search->goal && passes_through_zero(line) &&
           passes_through_zero(&pair->polynomials[answer->x.slot]) &&
           passes_through_zero(&pair->polynomials[answer->y.slot]);
}

static double along(const Polynomial *value, const Polynomial *line) {
    return value->of[1][0] * line->of[0][1] - value->of[0][1] * line->of[1][0];
}

/* Whether the goal has no more use for that one answer. */
static bool is_answered(const Pair *pair, const Polynomial *line) {
    const Relation *answer = answer_in(pair->general->formula);
    const Goal *goal = pair->general->search->goal;
    double top = along(&pair->polynomials[answer->y.slot], line),
           bottom = along(&pair->polynomials[answer->x.slot], line);
    return bottom &&
           goal->worth(goal->context, (Range){top, top}, (Range){bottom, bottom}) == NO_WORTH;
}

/* d x + e y + f = 0. Its solutions come at equal steps of x. */
static bool solve_line(Pair *pair, const Polynomial *line) {
    int64_t d = (int64_t)line->of[1][0], e = (int64_t)line->of[0][1], f = (int64_t)line->of[0][0],
            factor = common_factor(d, e);
    if (f % factor)
        return true;
    Range x = pair->node->ranges[pair->slots[0]], y = pair->node->ranges[pair->slots[1]];
    Large ends[] = {(-f - (Large)e * (int64_t)y.least), (-f - (Large)e * (int64_t)y.most)};
    int64_t step = llabs(e / factor), least = (int64_t)x.least;
    least += ((solve_congruence(d / factor, -f / factor, step) - least) % step + step) % step;
    int64_t points = divide_down((int64_t)x.most - least, step) + 1;
    bool stops_at_first = has_one_answer(pair, line), is_within = true;
    for (int i = 0; i < 2; i++) {
        Large product = (Large)d * (least + i * (points - 1) * step);
        is_within &= (product >= ends[0] && product <= ends[1]) ||
                     (product >= ends[1] && product <= ends[0]);
    }
    if (pair->says_all && is_within && points > 0) {
        pair->count = (uint64_t)points;
        return true;
    }
    if (points > MOST_POINTS_TRIED && pair->general->search->goal && !stops_at_first)
        return false;
    for (; points > 0 && !pair->general->search->halted &&
           !(stops_at_first && is_answered(pair, line));
         points--, least += step)
        try_x(pair, least);
    return true;
}

static Large size_of_large(Large number) {
    return number < 0 ? -number : number;
}

/* Two divisors that multiply to the number give one x, so the larger is passed over. */
static bool try_divisor(void *context, Factored divisor) {
    Pair *pair = context;
    for (int sign = 1; sign >= -1; sign -= 2) {
        Large u = sign * (Large)divisor, v = pair->takes_both ? pair->multiple / u : 0;
        if ((!pair->takes_both || u <= v) && (u + v - pair->offset) % pair->scale == 0)
            try_x(pair, (u + v - pair->offset) / pair->scale);
    }
    return search_tick(pair->general->search, 1);
}

static bool is_square(int64_t number) {
    int64_t root = 0;
    for (int64_t step = INT64_C(1) << 30; step; step /= 2)
        root += (root + step) * (root + step) <= number ? step : 0;
    return root * root == number;
}

/* a x^2 + b x y + c y^2 + d x + e y + f = 0.
 * With c = 0, b x + e divides a e^2 - b d e + b^2 f.
 * Otherwise y is whole only if D x^2 + 2 p x + q is a square. If D is one too, then p^2 - D q is a
 * difference of squares, and so the product of two numbers whose mean is D x + p. */
static bool solve_conic(Pair *pair, const Polynomial *conic) {
    const double most_coefficient = 1e6, most_factored = 1e23;
    Large a = (int64_t)conic->of[2][0], b = (int64_t)conic->of[1][1], c = (int64_t)conic->of[0][2];
    Large d = (int64_t)conic->of[1][0], e = (int64_t)conic->of[0][1], f = (int64_t)conic->of[0][0];
    Large discriminant = b * b - 4 * a * c, p = b * e - 2 * c * d;
    if ((double)(size_of_large(a) + size_of_large(b) + size_of_large(c)) > most_coefficient ||
        (double)(size_of_large(d) + size_of_large(e)) > most_coefficient * most_coefficient ||
        discriminant <= 0 || !is_square((int64_t)discriminant))
        return false;
    pair->takes_both = c != 0;
    pair->multiple =
        c ? p * p - discriminant * (e * e - 4 * c * f) : a * e * e - b * d * e + b * b * f;
    pair->offset = c ? 2 * p : e;
    pair->scale = c ? 2 * discriminant : b;
    if (!pair->multiple || (double)size_of_large(pair->multiple) >= most_factored)
        return false;
    Factors factors = factors_of((Factored)size_of_large(pair->multiple));
    pair->general->search->budget->steps += factors.work;
    visit_divisors(&factors, try_divisor, pair);
    return true;
}

bool solve_two_boxes(General *general, Node *node, uint64_t *count) {
    if (!general->has_box || general->formula->slot_count > MOST_MEMO_SLOTS || node->state.slack)
        return false;
    Pair pair = {general, node, .count = 0};
    Polynomial equation = name_boxes(&pair) ? find_equation(&pair) : unknown;
    bool is_line = !equation.of[1][1] && !equation.of[2][0] && !equation.of[0][2];
    bool is_solved = is_known(&equation) && (is_line ? solve_line : solve_conic)(&pair, &equation);
    *count = pair.count;
    return is_solved;
}

/* ---- Small values first ---- */

int highest_unsure_place(const General *general, const Node *node) {
    int best = NONE, open_boxes = 0;
    double best_unit = 1, largest_least = 0;
    for (const Numeral *box = general->numerals; box < general->numerals + general->numeral_count;
         box++) {
        Range range = node->ranges[box->part.slot];
        if (box->part.kind != PART_BOX || is_exact(range))
            continue;
        open_boxes += !is_copy(general->formula, box->part.slot);
        largest_least = greater(largest_least, range.least);
        double unit = box->unit;
        int cell = 0;
        for (; cell + 1 < box->part.cells.length && is_single(node->digits[box->variables[cell]]);
             cell++)
            unit /= general->formula->radix;
        if (unit > best_unit && range.least < unit) {
            best = box->variables[cell];
            best_unit = unit;
        }
    }
    return open_boxes > 1 && largest_least < best_unit ? best : NONE;
}
