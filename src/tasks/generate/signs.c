/* The kind `signs`: draws a calculation, and keeps it if no other signs give its result. */
#include "puzzle/builder.h"
#include "search/search.h"
#include "tasks/explain/deduce.h"
#include "tasks/generate/maker.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_ATTEMPTS = 200000, MOST_DIGITS_IN_ALL = 18 /* so that a result fits 64 bits */ };
/* Without the option `digits`. A pupil can do these in the head. */
enum { USUAL_NUMBERS = 3, USUAL_MOST_NUMBER = 20, USUAL_MOST_RESULT = 100 };

typedef struct {
    int count;
    int64_t numbers[MOST_ADDENDS], result;
    Gap gaps[MOST_ADDENDS]; /* before each number */
} Drawn;

bool check_signs(const dpz_options *options, dpz_result *result) {
    int digits = 0;
    for (int i = 0; i < options->digits.count; i++)
        digits += options->digits.items[i];
    bool has_other_rule = options->classes.bytes.count;
    for (const RuleInfo *rule = rule_table; rule->name; rule++)
        has_other_rule |= rule_is_given(rule, &options->rules) && rule != rule_named("signs");
    if (has_other_rule || options->age || options->blanks.most || options->carries ||
        options->remainder || options->decimals.count || options->levels.most || options->pattern)
        return result_refuse(result, PHRASE(MSG_ERROR_OPTIONS_OF_SIGNS));
    if (options->digits.count == 1 || options->digits.count > MOST_ADDENDS ||
        digits > MOST_DIGITS_IN_ALL)
        return result_refuse(result, PHRASE(MSG_ERROR_DIGITS_OF_SIGNS, as_number(MOST_ADDENDS),
                                            as_number(MOST_DIGITS_IN_ALL)));
    return true;
}

static int64_t most_value(const dpz_options *options) {
    return options->max            ? (int64_t)options->max
           : options->digits.count ? INT64_MAX
                                   : USUAL_MOST_RESULT;
}

/* 0 if there is none. */
static int64_t draw_number(const dpz_options *options, int index, Random *random) {
    int64_t least = 1, most = USUAL_MOST_NUMBER;
    if (options->digits.count) {
        for (int i = 1; i < options->digits.items[index]; i++)
            least *= 10;
        most = 10 * least - 1;
    }
    most = most < most_value(options) ? most : most_value(options);
    return least > most ? 0 : least + (int64_t)(random_next(random) % (uint64_t)(most - least + 1));
}

static Gap draw_gap(Digits choices, Random *random) {
    for (int skip = random_below(random, digit_count(choices)); skip; skip--)
        choices &= choices - 1;
    return least_digit(choices);
}

/* False unless each step gives a whole number from 1 to `most`, and no factor or divisor is 1. */
static bool work_out(Drawn *drawn, int64_t most) {
    drawn->result = 0;
    for (int at = 0; at < drawn->count;) {
        int64_t sign = drawn->gaps[at] == GAP_MINUS ? -1 : 1, term = drawn->numbers[at++];
        for (; at < drawn->count && drawn->gaps[at] > GAP_MINUS; at++) {
            int64_t number = drawn->numbers[at];
            if (term == 1 || number == 1 || (drawn->gaps[at] == GAP_DIVIDE && term % number))
                return false;
            term = drawn->gaps[at] == GAP_TIMES ? term * number : term / number;
            if (term > most)
                return false;
        }
        drawn->result += sign * term;
        if (drawn->result < 1 || drawn->result > most)
            return false;
    }
    return true;
}

/* The signs are kept while numbers are sought for them, or else divisions would be rare. */
static bool draw_calculation(const dpz_options *options, Random *random, Drawn *drawn,
                             int *attempts) {
    enum { DRAWS_FOR_SAME_SIGNS = 50 };
    *drawn = (Drawn){.count = options->digits.count ? options->digits.count : USUAL_NUMBERS};
    for (int i = 1; i < drawn->count; i++)
        drawn->gaps[i] = draw_gap(signs_of(&options->rules), random);
    for (int draws = 0; draws < DRAWS_FOR_SAME_SIGNS; draws++, ++*attempts) {
        bool is_drawn = true;
        for (int i = 0; i < drawn->count; i++)
            is_drawn &= (drawn->numbers[i] = draw_number(options, i, random)) > 0;
        if (is_drawn && work_out(drawn, most_value(options)))
            return true;
    }
    return false;
}

static Expr *build_value(Builder *builder, int64_t value, uint64_t *hash) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    *hash = hash_with(*hash, (uint64_t)value);
    return build_spelt(builder, digits);
}

static Made puzzle_of(const dpz_options *options, const Drawn *drawn, Budget *budget) {
    Builder builder =
        builder_start(&(Rules){.signs = options->rules.signs}, (Reporter){NULL, options->voice});
    Made made = {.level = LEVEL_SEARCH};
    Expr *row = build_value(&builder, *drawn->numbers, &made.hash);
    for (int i = 1; i < drawn->count; i++) {
        build_gap(&builder, (Origin){0});
        row = build_infix(&builder, row, SIGN_MISSING,
                          build_value(&builder, drawn->numbers[i], &made.hash));
    }
    build_equation(&builder, build_infix(&builder, row, SIGN_EQUALS,
                                         build_value(&builder, drawn->result, &made.hash)));
    if (builder_finish(&builder, &made.puzzle) != DPZ_OK)
        budget_fail(budget);
    return made;
}

static bool is_good(Made *made, Budget *budget) {
    uint8_t *found = ARENA_ARRAY(&made->puzzle->arena, uint8_t, 2 * made->puzzle->cell_count);
    Search *search = found || budget_fail(budget) ? search_new(made->puzzle, budget) : NULL;
    bool has_one = search && search_first(search, 0, 2, found) == 1 && search_finished(search);
    search_free(search);
    made->solution = found;
    return has_one;
}

/* It counts attempts and not steps, so a faster search leaves the seeds as they are. */
Made make_signs(const dpz_options *options, Random *random, Budget *budget) {
    int attempts = 0;
    for (Drawn drawn; attempts < MOST_ATTEMPTS && budget_spend(budget, 1); attempts++) {
        Made made = draw_calculation(options, random, &drawn, &attempts)
                        ? puzzle_of(options, &drawn, budget)
                        : (Made){0};
        if (made.puzzle && is_good(&made, budget))
            return made;
        dpz_puzzle_free(made.puzzle);
    }
    return (Made){.attempts = attempts};
}
