/* The lookup, the batch, and the search that hands over to them, against trying every digit. */
#include "base/primes.h"
#include "search/general/batch.h"
#include "search/general/lookup/lookup.h"
#include "support.h"

enum { MOST_TEXT = 200, MOST_BLANKS = 4, SEEDS = 1200 };

/* Each n is a number, and each e an exponent. */
static const char *const shapes[] = {"n + n = n",
                                     "n x n + n = n",
                                     "n x n - n x n = n",
                                     "(n + n) x n = n",
                                     "(n - n) x n = n - n",
                                     "n x n x n = n",
                                     "n / n + n / n = n / n",
                                     "n / n - n = n / n",
                                     "n / n = n / n",
                                     "n / n x n = n",
                                     "n / (n + n) = n / n",
                                     "-n + n x (n - n) = -n",
                                     "n ^ e + n ^ e = n",
                                     "n ^ e - n = n x n",
                                     "n + n - (n + n) = n",
                                     "n + n / n + n = n",
                                     "d x d = d + n",
                                     "d / n + d = d",
                                     "(d + n) x d = d",
                                     "n x (n / n + n) = n",
                                     "n x n + n < n",
                                     "n x n > n - n",
                                     "d x n < d",
                                     "e x e + e - e x e + e + e - e + e x e = n"};

/* A plain evaluator of the text. A `bottom` of 0 means that it has no value. */
typedef struct {
    int64_t top, bottom;
} Plain;

typedef struct {
    const char *at;
    bool is_exact, allows_lone_zero;
} Reader;

static Plain in_lowest_terms(int64_t top, int64_t bottom) {
    int64_t a = llabs(top), b = llabs(bottom);
    for (int64_t rest = 0; b; a = b, b = rest)
        rest = a % b;
    return bottom ? (Plain){top / (bottom < 0 ? -a : a), llabs(bottom) / a} : (Plain){0, 0};
}

static Plain read_sum(Reader *reader);

static Plain read_operand(Reader *reader) {
    Plain value = {0, 1};
    if (*reader->at == '(') {
        reader->at++;
        value = read_sum(reader);
        reader->at++;
        return value;
    }
    const char *first = reader->at;
    for (bool is_past_point = false; *reader->at && strchr("0123456789.", *reader->at);
         reader->at++) {
        value.bottom *= is_past_point ? 10 : 1;
        is_past_point |= *reader->at == '.';
        value.top = *reader->at == '.' ? value.top : 10 * value.top + *reader->at - '0';
    }
    bool is_lone = reader->at == first + 1;
    if (!(is_lone && reader->allows_lone_zero) &&
        (!value.top || (*first == '0' && first[1] != '.')))
        return (Plain){0, 0};
    if (strncmp(reader->at, " ^ ", 3) != 0)
        return value;
    reader->at += 3;
    Plain exponent = read_operand(reader), power = {1, exponent.bottom};
    while (exponent.top--)
        power.top *= value.top;
    return power;
}

static Plain read_product(Reader *reader) {
    Plain value = read_operand(reader);
    while (*reader->at == ' ' && strchr("x/", reader->at[1])) {
        bool divides = reader->at[1] == '/';
        reader->at += 3;
        Plain next = read_operand(reader);
        value = divides ? in_lowest_terms(value.top * next.bottom, value.bottom * next.top)
                        : in_lowest_terms(value.top * next.top, value.bottom * next.bottom);
        value.bottom = reader->is_exact && value.bottom > 1 ? 0 : value.bottom;
    }
    return value;
}

static Plain read_sum(Reader *reader) {
    int sign = *reader->at == '-' ? -1 : 1;
    reader->at += sign < 0;
    for (Plain sum = {0, 1};; reader->at += 3) {
        Plain next = read_product(reader);
        sum = in_lowest_terms(sum.top * next.bottom + sign * next.top * sum.bottom,
                              sum.bottom * next.bottom);
        if (*reader->at != ' ' || !strchr("+-", reader->at[1]))
            return sum;
        sign = reader->at[1] == '-' ? -1 : 1;
    }
}

/* How many solutions there are, and a sum that tells which. */
typedef struct {
    uint64_t count, checksum;
    int cell_count;
} Tally;

static bool tally_digits(void *context, const uint8_t *digits) {
    Tally *tally = context;
    uint64_t hash = 0;
    for (int i = 0; i < tally->cell_count; i++)
        hash = hash_with(hash, digits[i]);
    tally->count++;
    tally->checksum += hash;
    return true;
}

static void try_every_digit(char *text, Tally *tally) {
    char *blank = strchr(text, '*');
    for (char digit = '0'; blank && digit <= '9'; digit++) {
        *blank = digit;
        try_every_digit(text, tally);
    }
    if (blank) {
        *blank = '*';
        return;
    }
    Reader reader = {text, !strpbrk(text, "{."), strpbrk(text, "<>") != NULL};
    Plain left = read_sum(&reader);
    char relation = reader.at[1];
    reader.at += 3;
    Plain right = read_sum(&reader);
    int64_t excess = left.top * right.bottom - right.top * left.bottom;
    if (!left.bottom || !right.bottom || relation != (excess < 0 ? '<' : excess ? '>' : '='))
        return;
    uint8_t digits[MOST_TEXT] = {0}, *end = digits;
    for (const char *at = text; *at; at++)
        if (*at >= '0' && *at <= '9')
            *end++ = (uint8_t)(*at - '0');
    tally_digits(tally, digits);
}

static void draw_formula(Random *random, char *text) {
    int blanks = 0;
    for (const char *at = shapes[random_below(random, COUNT_OF(shapes))]; *at; at++) {
        int length = *at == 'e'   ? 1
                     : *at == 'd' ? 2
                     : *at == 'n' ? 1 + random_below(random, 5) / 3
                                  : 0;
        for (int i = 0; i < length; i++) {
            bool is_blank = blanks < MOST_BLANKS && random_below(random, 4);
            blanks += is_blank;
            if (i && *at == 'd')
                *text++ = '.';
            *text++ = (char)(is_blank ? '*' : '1' + random_below(random, 6));
        }
        if (!length)
            *text++ = *at;
    }
    snprintf(text, sizeof " {fractions}", "%s", random_below(random, 2) ? " {fractions}" : "");
}

/* False if the lookup is not for this puzzle. */
static bool join_alone(const Puzzle *puzzle, Tally *listed, uint64_t *counted) {
    Budget budget = budget_of(UINT64_MAX, NULL, NULL);
    Search *search = search_new(puzzle, &budget);
    assert_true(stage_open(search->stages, (State){0}));
    Lookup lookup = {search->stages, search, puzzle, search->open, .radix = 10};
    bool is_planned = lookup_plan(&lookup);
    if (is_planned) {
        *counted = lookup_run(&lookup, NULL, NULL);
        lookup_run(&lookup, tally_digits, listed);
    }
    lookup_free(&lookup);
    search_free(search);
    return is_planned;
}

static void the_join_agrees_with_trying_every_digit(void **state) {
    (void)state;
    int solvable = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char text[MOST_TEXT];
        Random random = {seed};
        draw_formula(&random, text);
        dpz_puzzle *puzzle = parsed(text);
        Tally wanted = {.cell_count = puzzle->cell_count}, listed = wanted;
        uint64_t counted = 0;
        if (join_alone(puzzle, &listed, &counted)) {
            try_every_digit(text, &wanted);
            if (counted != wanted.count || listed.count != wanted.count ||
                listed.checksum != wanted.checksum)
                fail_msg("%s has %d solutions, not %d or %d", text, (int)wanted.count, (int)counted,
                         (int)listed.count);
            solvable += counted > 0;
        }
        dpz_puzzle_free(puzzle);
    }
    assert_true(solvable > SEEDS / 4);
}

static Sifter *sifter_in_test;
static int sifts;

static void sift_and_count(const Batch *batch, const Level *level, Lanes *lanes) {
    sifts++;
    sifter_in_test(batch, level, lanes);
}

static void assert_each_width_finds(const Puzzle *puzzle, Tally wanted, const char *text) {
    Sifter *sifters[MOST_SIFTERS];
    for (int i = 0, count = list_sifters(sifters); i < count; i++) {
        Budget budget = budget_of(UINT64_MAX, NULL, NULL);
        Search *search = search_new_general(puzzle, &budget);
        Tally listed = {.cell_count = puzzle->cell_count};
        for (Stage *stage = search->stages; stage; stage = stage->next)
            if (stage->run == general_run && ((General *)stage->engine)->batch)
                ((General *)stage->engine)->batch->sift = sift_and_count;
        sifter_in_test = sifters[i];
        search_run(search, 0, tally_digits, &listed);
        if (listed.count != wanted.count || listed.checksum != wanted.checksum ||
            search_run(search, 0, NULL, NULL) != wanted.count)
            fail_msg("%s has %d solutions, not %d", text, (int)wanted.count, (int)listed.count);
        search_free(search);
    }
}

static void each_width_of_batch_agrees_with_trying_every_digit(void **state) {
    (void)state;
    int batched = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char text[MOST_TEXT];
        draw_formula(&(Random){seed}, text);
        dpz_puzzle *puzzle = parsed(text);
        Tally wanted = {.cell_count = puzzle->cell_count};
        try_every_digit(text, &wanted);
        sifts = 0;
        assert_each_width_finds(puzzle, wanted, text);
        batched += sifts > 0;
        dpz_puzzle_free(puzzle);
    }
    assert_true(batched > SEEDS / 8);
}

static double any_worth(void *context, Range numerator, Range denominator) {
    (void)context, (void)numerator, (void)denominator;
    return 0;
}

/* A search with a goal never hands over. */
static void a_search_that_hands_over_lists_each_solution_once(void **state) {
    (void)state;
    static const char *const texts[] = {"*** x ** + ** x * = 9*87*",
                                        "* / ** + * / ** = * / 1* {fractions}",
                                        "A* x ** + A x ** = 2*7A",
                                        "** ^ 2 + *** ^ 2 = *** ^ 2",
                                        "1.* x *.* + 2.* x *.* = *7.*5",
                                        "** x ** - ** x 1* = 7*7 {base=8}",
                                        "A + 1 = B; A* x ** + B x ** = 2*7*",
                                        "sqrt(** x ** + *** x 3) = *7",
                                        "*** / * + ** x ** = 7*7"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        dpz_puzzle *puzzle = NULL;
        dpz_options *options = options_with(SETTINGS("find", "1"));
        assert_int_equal(dpz_parse(texts[i], options, &puzzle, NULL), DPZ_OK);
        dpz_options_free(options);
        Budget budget = budget_of(UINT64_MAX, NULL, NULL);
        Puzzle asked = with_question(puzzle);
        Search *alone = search_new_for_goal(&asked, &budget, &(Goal){.worth = any_worth}),
               *fastest = search_new(puzzle, &budget);
        Tally wanted = {.cell_count = puzzle->cell_count}, listed = wanted;
        search_run(alone, 0, tally_digits, &wanted);
        assert_true(wanted.count > 0);
        assert_int_equal(search_run(fastest, 0, tally_digits, &listed), wanted.count);
        assert_int_equal(listed.checksum, wanted.checksum);
        assert_int_equal(search_run(fastest, 0, NULL, NULL), wanted.count);
        search_free(alone);
        search_free(fastest);
        dpz_puzzle_free(puzzle);
    }
}

/* A search with a goal has no batch either. */
static void each_width_of_batch_keeps_the_rules_of_letters_and_cards(void **state) {
    (void)state;
    static const char *const texts[] = {"A x BC x DE = FGHI",
                                        "TWO x TWO = THREE",
                                        "AB ^ 2 + CD = EFG {equal-letters}",
                                        "** x *** = **** {cards=123456789}",
                                        "A* x B + * = C** {cards=0123456789}",
                                        "AB / C + D = EF; A < C; F % 2 = 1",
                                        "AB x C - D = EA {base=12}",
                                        "A / BC + D / E = 1 {fractions}",
                                        "A.B x C.D = E.FG"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        dpz_puzzle *puzzle = NULL;
        dpz_options *options = options_with(SETTINGS("find", "1"));
        assert_int_equal(dpz_parse(texts[i], options, &puzzle, NULL), DPZ_OK);
        dpz_options_free(options);
        Budget budget = budget_of(UINT64_MAX, NULL, NULL);
        Puzzle asked = with_question(puzzle);
        Search *alone = search_new_for_goal(&asked, &budget, &(Goal){.worth = any_worth});
        Tally wanted = {.cell_count = puzzle->cell_count};
        search_run(alone, 0, tally_digits, &wanted);
        sifts = 0;
        assert_each_width_finds(puzzle, wanted, texts[i]);
        assert_true(wanted.count > 0 && sifts > 0);
        search_free(alone);
        dpz_puzzle_free(puzzle);
    }
}

/* Its tables were used half built, after a pause. */
static void a_join_can_be_stopped_at_any_step(void **state) {
    (void)state;
    dpz_puzzle *puzzle = parsed("*** + * / * = **** / * {fractions}");
    dpz_result *result = NULL;
    assert_int_equal(dpz_repair(puzzle, NULL, &result, NULL), DPZ_OK);
    assert_true(dpz_result_complete(result));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
}

static uint64_t count_and_steps(const char *text, uint64_t *steps) {
    dpz_puzzle *puzzle = parsed(text);
    Budget budget = budget_of(UINT64_MAX, NULL, NULL);
    Search *search = search_new(puzzle, &budget);
    uint64_t count = search_run(search, 0, NULL, NULL);
    *steps = budget.steps;
    search_free(search);
    dpz_puzzle_free(puzzle);
    return count;
}

static void assert_alike(const char *one, const char *other) {
    enum { FEW_STEPS = 500 };
    uint64_t steps[2];
    assert_int_equal(count_and_steps(one, steps), count_and_steps(other, steps + 1));
    if (steps[0] > 2 * steps[1] + FEW_STEPS || steps[1] > 2 * steps[0] + FEW_STEPS)
        fail_msg("%s takes %d steps, and %s %d", one, (int)steps[0], other, (int)steps[1]);
}

static void spellings_of_one_puzzle_take_about_as_many_steps(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        char one[MOST_TEXT], other[MOST_TEXT], c[] = "**********";
        for (int i = 0; i < 3; i++)
            c[random_below(&random, 10)] = (char)('1' + random_below(&random, 9));
        snprintf(one, sizeof one, "sqrt(%s) = *****", c);
        snprintf(other, sizeof other, "***** ^ 2 = %s", c);
        assert_alike(one, other);
        snprintf(one, sizeof one, "**.** x **.* = %.3s.%.3s", c, c + 3);
        snprintf(other, sizeof other, "**** x *** = %.6s", c);
        assert_alike(one, other);
        snprintf(one, sizeof one, "**.* x ** + **.* x * = %.3s.%.1s", c, c + 3);
        snprintf(other, sizeof other, "*** x ** + *** x * = %.4s", c);
        assert_alike(one, other);
        snprintf(one, sizeof one, "**A* x *** = %.7s; odd(A)", c);
        snprintf(other, sizeof other, "**A* x *** = %.7s {A=odd}", c);
        assert_alike(one, other);
    }
    assert_alike("sqrt(1522*5*8*9*1*7*1*0*) = **********", "********** ^ 2 = 1522*5*8*9*1*7*1*0*");
}

/* The square has fewer fillings than the root at first, and far more after a digit or two. */
static void the_search_turns_to_the_number_with_fewer_values(void **state) {
    (void)state;
    enum { FILLINGS_OF_SQUARE = 9000000 };
    uint64_t steps = 0, wanted = 0;
    for (uint64_t root = 31622777; root < 100000000; root++) {
        uint64_t start = root * root / 10000;
        wanted += start % 100 == 5 && start / 1000 % 100 == 32 && start / 1000000 % 100000 == 40266;
    }
    assert_true(wanted > 0);
    assert_int_equal(count_and_steps("******** ^ 2 = *40266*32*05****", &steps), wanted);
    assert_true(steps < FILLINGS_OF_SQUARE / 10);
}

static void factoring_agrees_with_trial_division(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        uint64_t number = 1 + (random_next(&random) >> random_below(&random, 60)), product = 1;
        Factors factors = factors_of(number);
        for (int f = 0; f < factors.count; f++) {
            for (uint64_t divisor = 2; divisor < 100000 && divisor < factors.primes[f]; divisor++)
                assert_true(factors.primes[f] % divisor);
            for (int power = 0; power < factors.powers[f]; power++)
                product *= factors.primes[f];
        }
        assert_int_equal(product, number);
    }
    assert_int_equal(factors_of(UINT64_C(4294967291) * 4294967291).powers[0], 2);
    for (uint64_t whole = 720720000; whole < 720720000 + 300 * 1001; whole += 1001) {
        char text[MOST_TEXT];
        uint64_t count = 0;
        for (uint64_t a = 10000; a < 100000; a++)
            count += whole % a == 0 && whole / a >= 10000;
        snprintf(text, sizeof text, "***** x ***** = %d", (int)whole);
        assert_int_equal(count_and_steps(text, &(uint64_t){0}), count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_join_agrees_with_trying_every_digit),
        cmocka_unit_test(a_search_that_hands_over_lists_each_solution_once),
        cmocka_unit_test(each_width_of_batch_agrees_with_trying_every_digit),
        cmocka_unit_test(each_width_of_batch_keeps_the_rules_of_letters_and_cards),
        cmocka_unit_test(a_join_can_be_stopped_at_any_step),
        cmocka_unit_test(spellings_of_one_puzzle_take_about_as_many_steps),
        cmocka_unit_test(the_search_turns_to_the_number_with_fewer_values),
        cmocka_unit_test(factoring_agrees_with_trial_division),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
