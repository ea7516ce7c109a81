/* The parts of the public API that the command does not reach. */
#include "support.h"

#include <stdio.h>
#include <string.h>

static void a_short_fill_leaves_the_other_cells(void **state) {
    (void)state;
    dpz_puzzle *puzzle = parsed("** x 7 = *1");
    char *text = dpz_draw(puzzle, "1", "^", DPZ_AS_LINE);
    assert_string_equal(text, "1* x 7 = *1\n^");
    assert_int_equal(dpz_puzzle_cell_count(puzzle), 5);
    dpz_free(text);
    dpz_puzzle_free(puzzle);
}

static void assert_value(char *value, const char *wanted) {
    assert_string_equal(value ? value : "none", wanted);
    dpz_free(value);
}

static void a_solution_gives_its_numbers_and_letters(void **state) {
    (void)state;
    const char *cases[][3] = {{"38 + A = 91 {whole}", "53", "53"},
                              {"1.5 + A.5 = 4.0", "2.5", "2"},
                              {"1 / 4 + A = 2 / 3 {any-number}", "4", "5/12"},
                              {"pyramid [13 | * 6]", "7", "none"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        dpz_puzzle *puzzle = parsed(cases[i][0]);
        dpz_result *result = run(dpz_solve, puzzle, NULL);
        const char *fill = dpz_result_solution(result, 0);
        assert_value(dpz_number_value(puzzle, fill, 2), cases[i][1]);
        assert_value(dpz_letter_value(puzzle, fill, "A"), cases[i][2]);
        assert_value(dpz_number_value(puzzle, fill, 9), "none");
        assert_value(dpz_number_value(puzzle, NULL, 1), "none");
        char *sheet = dpz_sheet(&puzzle, &result, 1, NULL);
        assert_contains(sheet, "Answer key");
        dpz_free(sheet);
        dpz_result_free(result);
        dpz_puzzle_free(puzzle);
    }
}

static uint64_t count_with(const char *text, const char *entered) {
    dpz_puzzle *puzzle = parsed(text);
    dpz_result *result = run(dpz_count, puzzle, SETTINGS("entered", entered));
    uint64_t count = dpz_result_count(result);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    return count;
}

static void entered_digits_narrow_the_solutions_and_keep_the_rules(void **state) {
    (void)state;
    assert_int_equal(count_with("* + * = 6", "   "), 5);
    assert_int_equal(count_with("* + * = 6", "2  "), 1);
    assert_int_equal(count_with("* + * = 6", "23 "), 0);
    assert_int_equal(count_with("A + B = 6", "3  "), 0);
    assert_int_equal(count_with("* + * = 6 {exclusive}", "24 "), 1);
}

static void explain_starts_from_the_entered_digits(void **state) {
    (void)state;
    dpz_puzzle *puzzle = parsed("** x 7 = *1");
    dpz_result *result = run(dpz_explain, puzzle, SETTINGS("entered", "13   "));
    assert_string_equal(dpz_result_solution(result, 0), "13791");
    assert_contains(dpz_result_step(result, 0)->text, "13 × 7 = 91");
    assert_null(dpz_result_step(result, 1));
    dpz_result_free(result);
    dpz_options *options = options_with(SETTINGS("entered", "13"));
    assert_int_equal(dpz_explain(puzzle, options, &result, NULL), DPZ_BAD_INPUT);
    dpz_options_free(options);
    dpz_puzzle_free(puzzle);
}

static void an_entered_number_counts_by_its_value(void **state) {
    (void)state;
    const char *const values[] = {"4.8", "24/5", "48/10", "4.9", "-4.8", "24/0", "4..8"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        char fill[128] = " ";
        memset(fill + 1, '0', 100);
        snprintf(fill + 101 - strlen(values[i]), 20, "%s  ", values[i]);
        assert_int_equal(count_with("5 x * = 24 {any-number}", fill), i < 3);
    }
}

static void a_task_honours_or_refuses_what_the_reader_was_not_given(void **state) {
    (void)state;
    dpz_puzzle *puzzle = parsed("* + * = 6 {distinct}");
    dpz_result *result = run(dpz_solve, puzzle, SETTINGS("largest", "1", "distinct", "on"));
    assert_string_equal(dpz_result_answer(result, 0), "5");
    dpz_result_free(result);
    dpz_options *options = options_with(SETTINGS("lone-zero", "on"));
    dpz_series *series = NULL;
    dpz_error error;
    assert_int_equal(dpz_solve(puzzle, options, &result, &error), DPZ_BAD_INPUT);
    assert_contains(error.message, "--lone-zero");
    assert_int_equal(dpz_series_new(options, &series, &error), DPZ_BAD_INPUT);
    assert_contains(error.message, "--lone-zero");
    dpz_options_free(options);
    dpz_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_fill_leaves_the_other_cells),
        cmocka_unit_test(a_solution_gives_its_numbers_and_letters),
        cmocka_unit_test(entered_digits_narrow_the_solutions_and_keep_the_rules),
        cmocka_unit_test(an_entered_number_counts_by_its_value),
        cmocka_unit_test(a_task_honours_or_refuses_what_the_reader_was_not_given),
        cmocka_unit_test(explain_starts_from_the_entered_digits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
