/* A digit of a product has few values left, so each is tried, as a short list. */
#include "tasks/explain/findings.h"

enum { MOST_TRIED_DIGITS = 5 };

/* Either the other factor is known and is multiplied, or the product is and is divided. */
typedef struct {
    Part digit, given, outcome;
    bool divides;
} Trial;

static int count_factors(const Paper *paper, const Tie *times) {
    return is_sized_product(paper, times) && !times->rest.cells.length ? 2 : 0;
}

static bool read_trial(const Facts *facts, const Tie *times, int site, Trial *trial) {
    Part digit = site ? times->y : times->x, other = site ? times->x : times->y;
    bool divides = !is_known(facts, other.cells);
    *trial = (Trial){digit, divides ? times->z : other, divides ? other : times->z, divides};
    Digits open = facts->digits[digit.cells.first];
    return digit.cells.length == 1 && !is_single(open) && !has_digit(open, 0) &&
           digit_count(open) <= MOST_TRIED_DIGITS && is_known(facts, trial->given.cells);
}

/* Only by what the grid shows, so that the reader can see it. */
static bool fits_grid(const Facts *facts, Number cells, int64_t value) {
    for (int place = 0; place < cells.length; place++, value /= 10) {
        Digits open = facts->digits[cell_at(cells, place)];
        if (!has_digit(open, (int)(value % 10)) && (is_single(open) || !value))
            return false;
    }
    return !value;
}

static int64_t outcome_of(const Facts *facts, const Trial *trial, int digit) {
    int64_t given = bounds_of(facts, trial->given).least;
    return trial->divides ? given / digit : given * digit;
}

static int left_over(const Facts *facts, const Trial *trial, int digit) {
    return trial->divides ? (int)(bounds_of(facts, trial->given).least % digit) : 0;
}

static Digits fitting_digits(const Facts *facts, const Trial *trial) {
    Digits fitting = 0;
    FOR_EACH_DIGIT(digit, facts->digits[trial->digit.cells.first]) {
        if (!left_over(facts, trial, digit) &&
            fits_grid(facts, trial->outcome.cells, outcome_of(facts, trial, digit)))
            fitting |= only(digit);
    }
    return fitting;
}

static void apply(Facts *facts, const Tie *times, int site) {
    Trial trial;
    if (!read_trial(facts, times, site, &trial))
        return;
    Digits fitting = fitting_digits(facts, &trial);
    if (digit_count(fitting) > 1)
        return;
    int64_t value = fitting ? outcome_of(facts, &trial, least_digit(fitting)) : 0;
    narrow_cell(facts, trial.digit.cells.first, fitting);
    for (int place = 0; place < trial.outcome.cells.length; place++, value /= 10)
        narrow_cell(facts, cell_at(trial.outcome.cells, place), only((int)(value % 10)));
}

static void tell(Telling *telling, const Tie *times, int site) {
    const Facts *facts = telling->before;
    Trial trial;
    read_trial(facts, times, site, &trial);
    Digits open = facts->digits[trial.digit.cells.first], fitting = fitting_digits(facts, &trial);
    say_product(telling, times);
    SAY(telling, MSG_TRY_EACH, part_name(telling, trial.digit), digit_list(telling, open, MSG_AND));
    mark_read(telling, trial.digit.cells);
    FOR_EACH_DIGIT(digit, open) {
        Value tried = operation(telling, shown(telling, trial.given.cells),
                                trial.divides ? '/' : 'x', as_number(digit));
        if (left_over(facts, &trial, digit))
            SAY(telling, MSG_NOT_WHOLE, tried);
        else
            SAY(telling, MSG_WORKING,
                operation(telling, tried, '=', as_number(outcome_of(facts, &trial, digit))));
    }
    Value name = part_name(telling, trial.outcome), pattern = shown(telling, trial.outcome.cells);
    if (fitting)
        SAY(telling, MSG_ONLY_FITS, name, pattern,
            as_number(outcome_of(facts, &trial, least_digit(fitting))));
    else
        SAY(telling, MSG_NONE_FITS, name, pattern);
}

const Rule trial_rule = {"try-each", 2, TIE_TIMES, count_factors, apply, tell, SITES_PLAIN};
