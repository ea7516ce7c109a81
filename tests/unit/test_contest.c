#include "base/random.h"
#include "contest/solver.h"
#include "contest/ties.h"
#include "support.h"

/* AVX-512's width without its instructions, so that any machine tests that lane layout. */
#define KERNEL(name) name##_eight_words
#define KERNEL_WORDS 8
#define KERNEL_TARGET
#include "contest/kernel.inc"

static dpz_contest *contest;

static dpz_case case_of(const char *line) {
    dpz_case pattern = DPZ_NO_CASE;
    const char *why = NULL;
    assert_int_equal(contest_parse_line(line, line + strlen(line), true, &pattern, &why),
                     DPZ_LINE_CASE);
    return pattern;
}

/* The census proves the first back end. */
static void every_back_end_agrees_with_the_first(void **state) {
    (void)state;
    enum { CASES = 4000 };
    static dpz_case inputs[CASES], wanted[CASES], got[CASES];
    ContestBackEnd back_ends[MOST_BACK_ENDS + 1];
    int count = contest_back_ends(back_ends);
    back_ends[count++] = (ContestBackEnd){"eight words", solve_eight_words};
    for (int i = 0; i < CASES; i++)
        inputs[i] = i % 97 ? dpz_contest_sample(contest, 1, i) : DPZ_NO_CASE;
    memcpy(wanted, inputs, sizeof inputs);
    dpz_contest_solve(contest, wanted, CASES);
    for (int i = 1; i < count; i++) {
        print_message("%s against %s\n", back_ends[i].name, back_ends[0].name);
        memcpy(got, inputs, sizeof inputs);
        back_ends[i].solve(contest->tables, got, CASES);
        assert_memory_equal(got, wanted, sizeof got);
    }
}

static void the_quick_parser_agrees_with_the_plain_one(void **state) {
    (void)state;
    static const char noise[] = "0123456789*** \t/:+)a\x80\xAA\xB0";
    Random random = {7};
    for (int i = 0; i < 200000; i++) {
        char text[DPZ_CASE_ROOM] = {0};
        dpz_case sample = dpz_contest_sample(contest, 2, 8 * (uint64_t)i);
        int length = (int)dpz_contest_write(&sample, 1, 0, text) - 1;
        text[random_below(&random, length)] = noise[random_below(&random, sizeof noise)];
        const char *cursor = text, *why = NULL;
        dpz_case quick = DPZ_NO_CASE, plain = DPZ_NO_CASE;
        assert_int_equal(dpz_contest_parse(&cursor, text + sizeof text, &quick, &why),
                         contest_parse_line(text, text + length, true, &plain, &why));
        assert_int_equal(quick, plain);
        assert_ptr_equal(cursor, text + length + 1);
    }
}

static void case_numbers_are_written_in_full(void **state) {
    (void)state;
    static const uint64_t starts[] = {1, 9, 10, 95, 990, UINT64_C(9999999999999999990)};
    dpz_case cases[20];
    for (int i = 0; i < COUNT_OF(cases); i++)
        cases[i] = i == 5 ? DPZ_NO_CASE : case_of("7 ** 8*");
    for (int s = 0; s < COUNT_OF(starts); s++) {
        char got[20 * DPZ_CASE_ROOM], wanted[sizeof got], *end = wanted;
        got[dpz_contest_write(cases, COUNT_OF(cases), starts[s], got)] = 0;
        for (int i = 0; i < COUNT_OF(cases); i++)
            if (cases[i])
                end += sprintf(end, "Case %llu: 7 ** 8*\n", (unsigned long long)starts[s] + i);
        assert_string_equal(got, wanted);
    }
}

static void grading_names_the_broken_rule(void **state) {
    (void)state;
    static const char *const rows[][3] = {
        {"** ** ***", "Case 1: ** ** ***", "two solutions: 10 x 10 = 100 and 10 x 11 = 110"},
        {"5 05 **", "Case 1: 5 05 **", "no solution"},
        {"7 ** 8*", "Case 1: 7 12 84", "makes 3, and 0 will do"},
        {"** ** ***", "Case 1: ** ** 1*9", "not the first"},
        {"7 ** 8*", "Case 1: 7 * 8*", "wrong lengths"},
        {"7 ** 8*", "Case 1: 7 ** 8* ", "wrong format"},
        {"7 ** 8*", "Case 2: 7 ** 8*", "case number"},
        {"7 ** 8*", "Segmentation fault", "wrong format"},
    };
    char why[400];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_false(
            dpz_contest_grade(contest, case_of(rows[i][0]), 1, rows[i][1], why, sizeof why));
        assert_contains(why, rows[i][2]);
    }
    assert_true(dpz_contest_grade(contest, case_of("5 05 **"), 3, "Case 3: 5 *5 **", why, 400));
}

static void any_64_samples_hold_every_shape_and_cost(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 5; seed++) {
        unsigned shapes = 0, costs = 0, leading_zeros = 0;
        for (uint64_t i = 0; i < 64; i++) {
            dpz_case input = dpz_contest_sample(contest, seed, 13 * seed + i), answer = input;
            dpz_contest_solve(contest, &answer, 1);
            shapes |= 1U << shape_of(input);
            costs |= 1U << slot_count(slots_that_differ(input, answer));
            leading_zeros += slot_symbol(input, 5) == '0' || slot_symbol(input, 3) == '0';
            assert_int_not_equal(slot_symbol(input, 7), '0');
        }
        assert_int_equal(shapes, 0xFF);
        assert_int_equal(costs & 0x2F, 0x2F);
        assert_true(leading_zeros >= 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_back_end_agrees_with_the_first),
        cmocka_unit_test(the_quick_parser_agrees_with_the_plain_one),
        cmocka_unit_test(case_numbers_are_written_in_full),
        cmocka_unit_test(grading_names_the_broken_rule),
        cmocka_unit_test(any_64_samples_hold_every_shape_and_cost),
    };
    contest = dpz_contest_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    dpz_contest_free(contest);
    return failed;
}
