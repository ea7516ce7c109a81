/* "Call this square n": other squares follow in terms of n, until a run gives n itself. */
#include "tasks/figure/steps.h"

#include <string.h>

/* A side in terms of n and of the one square that has no form yet. */
typedef struct {
    double times, open, plus;
} Amount;

static const Amount not_linear = {NAN, NAN, NAN};

static bool is_whole(double number) {
    return size_of(number) < EXACT_BELOW && round_down(number) == number;
}

static Amount scaled(Amount amount, double factor) {
    return (Amount){amount.times * factor, amount.open * factor, amount.plus * factor};
}

static Amount sum_of(Amount a, Amount b) {
    Amount sum = {a.times + b.times, a.open + b.open, a.plus + b.plus};
    bool is_exact = size_of(a.times) + size_of(b.times) + size_of(a.plus) + size_of(b.plus) +
                        size_of(a.open) + size_of(b.open) <
                    EXACT_BELOW;
    return is_exact ? sum : not_linear;
}

static bool is_constant(Amount amount) {
    return amount.times == 0 && amount.open == 0;
}

static Amount product_of(Amount a, Amount b) {
    return is_constant(b) ? scaled(a, b.plus) : is_constant(a) ? scaled(b, a.plus) : not_linear;
}

static Amount quotient_of(Amount a, Amount b) {
    bool divides = is_constant(a) && is_constant(b) && b.plus != 0 && is_whole(a.plus) &&
                   is_whole(a.plus / b.plus);
    return divides ? (Amount){.plus = a.plus / b.plus} : not_linear;
}

static Amount amount_of(const Reasoner *reasoner, int square) {
    SquareLinear form = reasoner->forms[reasoner->system->first_with[square]];
    return (Amount){form.times, !form.is_set, form.plus};
}

/* The equation's left side less its right. */
static Amount difference_in(const Reasoner *reasoner, const Run *run) {
    const Member *members = run->members;
    if (run->count == 3 && members[1].sign == SIGN_DIVIDE)
        return sum_of(product_of(amount_of(reasoner, members[1].square),
                                 amount_of(reasoner, members[2].square)),
                      scaled(amount_of(reasoner, members[0].square), -1));
    Amount left = {0}, side = {0}, term = {0};
    int equals = 0;
    for (const Member *member = members; member < members + run->count; member++) {
        Amount operand = amount_of(reasoner, member->square);
        Sign sign = sign_of_member(member, reasoner->known);
        bool multiplies = sign == SIGN_TIMES || sign == SIGN_DIVIDE;
        if (multiplies && reasoner->puzzle->rules.left_to_right) {
            term = sum_of(side, term);
            side = (Amount){0};
        }
        side = multiplies ? side : sum_of(side, term);
        if (sign == SIGN_EQUALS) {
            left = equals++ ? not_linear : side;
            side = (Amount){0};
        }
        term = sign == SIGN_MISSING  ? not_linear
               : sign == SIGN_TIMES  ? product_of(term, operand)
               : sign == SIGN_DIVIDE ? quotient_of(term, operand)
                                     : scaled(operand, sign == SIGN_MINUS ? -1 : 1);
    }
    return sum_of(left, scaled(sum_of(side, term), -1));
}

/* The one square of a run that has no form. It is NONE if all have, and the count of squares if
 * several lack one. */
static int square_without_form(const Reasoner *reasoner, const Run *run) {
    int open = NONE;
    for (int i = 0; i < run->count; i++) {
        int square = reasoner->system->first_with[run->members[i].square];
        if (!reasoner->forms[square].is_set)
            open = open == NONE || open == square ? square : reasoner->board->square_count;
    }
    return open;
}

/* Marks the squares that a run's forms come from, and returns how many runs that takes. */
static int mark_needed(Reasoner *reasoner, int run) {
    const Run *own = &reasoner->board->runs[run];
    int count = 1;
    for (int i = 0; i < own->count; i++) {
        SquareLinear *form = &reasoner->forms[reasoner->system->first_with[own->members[i].square]];
        bool is_new = !form->is_needed && form->run != NONE;
        form->is_needed = true;
        count += is_new ? mark_needed(reasoner, form->run) : 0;
    }
    return count;
}

/* Returns the run that gives n, or NONE. `order` then has the squares in terms of n, up to a NONE.
 */
static int follow(Reasoner *reasoner, int start) {
    const Board *board = reasoner->board;
    int count = 0;
    for (int at = 0; at < board->square_count; at++) {
        bool is_known = reasoner->known[at] != NO_VALUE;
        reasoner->forms[at] =
            (SquareLinear){at == start, is_known ? (double)reasoner->known[at] : 0, NONE,
                           .is_set = is_known || at == start};
    }
    for (int run = 0, idle = 0;
         idle++ < board->run_count && budget_spend(reasoner->system->budget, 1);
         run = (run + 1) % board->run_count) {
        int open = square_without_form(reasoner, &board->runs[run]);
        Amount amount =
            open < board->square_count ? difference_in(reasoner, &board->runs[run]) : not_linear;
        reasoner->order[count] = NONE;
        if (open == NONE && is_whole(amount.times) && amount.times != 0)
            return run;
        if (open == NONE || amount.open == 0 || !is_whole(amount.times / amount.open) ||
            !is_whole(amount.plus / amount.open))
            continue;
        reasoner->forms[open] = (SquareLinear){-amount.times / amount.open,
                                               -amount.plus / amount.open, run, .is_set = true};
        reasoner->order[count++] = open;
        idle = 0;
    }
    return NONE;
}

static void tell_forms(Reasoner *reasoner, int start) {
    tell(reasoner, "algebra", NONE, NULL,
         PHRASE(MSG_CALL_IT_N, as_text(name_of_square(reasoner, start))));
    for (const int *square = reasoner->order; *square != NONE; square++)
        reasoner->forms[*square].is_set = false;
    reasoner->depth = 1;
    for (const int *square = reasoner->order; *square != NONE; square++) {
        SquareLinear *form = &reasoner->forms[*square];
        if (form->is_needed)
            tell(reasoner, "algebra", form->run, NULL,
                 PHRASE(MSG_RUN_HAS_ONE_LEFT, as_text(name_of_run(reasoner, form->run)),
                        as_text(text_of_run(reasoner, form->run, reasoner->known, true)),
                        as_text(name_of_square(reasoner, *square)),
                        as_text(text_of_form(reasoner, *form))));
        form->is_set = true;
    }
    reasoner->depth = 0;
}

static void solve_for_n(Reasoner *reasoner, int start, int run) {
    Amount amount = difference_in(reasoner, &reasoner->board->runs[run]);
    amount = scaled(amount, amount.times < 0 ? -1 : 1);
    double value = -amount.plus / amount.times;
    Span range = range_on_board(reasoner->puzzle, start);
    bool has_cells = reasoner->board->squares[start].cell != NONE;
    reasoner->has_failed =
        !is_whole(value) || value < range.least || (has_cells && value > range.most);
    int64_t *found = memcpy(reasoner->before_case, reasoner->known,
                            sizeof(int64_t) * (size_t)reasoner->board->square_count);
    found[start] = reasoner->has_failed ? NO_VALUE : (int64_t)value;
    if (reasoner->result) {
        tell_forms(reasoner, start);
        tell(reasoner, "algebra", run, reasoner->has_failed ? NULL : found,
             PHRASE(reasoner->has_failed ? MSG_RUN_GIVES_NO_N : MSG_RUN_GIVES_N,
                    as_text(name_of_run(reasoner, run)),
                    as_text(text_of_run(reasoner, run, reasoner->known, true)),
                    as_text(text_of_form(reasoner, (SquareLinear){.times = amount.times})),
                    as_number((int64_t)-amount.plus), as_text(text_of_news(reasoner, found))));
    }
    if (!reasoner->has_failed)
        learn(reasoner, start, found[start]);
}

bool step_by_algebra(Reasoner *reasoner, int most_runs) {
    int best = NONE;
    for (int at = 0; at < reasoner->board->square_count && (reasoner->result || best == NONE);
         at++) {
        bool is_open = !reasoner->board->squares[at].sign && reasoner->known[at] == NO_VALUE &&
                       reasoner->system->first_with[at] == at;
        int run = is_open ? follow(reasoner, at) : NONE,
            runs = run == NONE ? 0 : mark_needed(reasoner, run);
        if (runs && runs <= most_runs) {
            best = at;
            most_runs = runs - 1;
        }
    }
    int run = best == NONE ? NONE : follow(reasoner, best);
    if (run == NONE)
        return false;
    mark_needed(reasoner, run);
    solve_for_n(reasoner, best, run);
    return true;
}
