#include "oracle.h"
#include "search/search.h"
#include "support.h"

static const SampleLimits limits = {.most_equations = 10000};

static void solving_and_counting_agree_with_brute_force(void **state) {
    (void)state;
    int solvable = 0;
    for (uint64_t seed = 0; seed < 2600; seed++) {
        Sample sample =
            sample_new(seed, seed % 50 ? limits : (SampleLimits){.most_equations = 100000});
        char text[SAMPLE_TEXT];
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        dpz_result *listed = run(dpz_solve, puzzle, SETTINGS("limit", "1000000"));
        dpz_result *counted = run(dpz_count, puzzle, NULL);
        size_t count = 0;
        for (int i = 0; i < sample.equations.count; i++) {
            if (!sample_fits(&sample, &sample.pattern, &sample.equations.items[i]))
                continue;
            const char *solution = dpz_result_solution(listed, count++);
            if (!solution || strcmp(solution, sample.equations.items[i].cells) != 0)
                fail_msg("%s: %s is missing", text, sample.equations.items[i].cells);
        }
        if (dpz_result_count(listed) != count || dpz_result_count(counted) != count)
            fail_msg("%s has %zu solutions", text, count);
        assert_true(dpz_result_complete(listed) && dpz_result_complete(counted));
        solvable += count > 0;
        dpz_result_free(listed);
        dpz_result_free(counted);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
    assert_true(solvable > 1300);
}

/* Returns the number of solutions. `first` gets the first, and `varies` a ^ where they differ. */
static int survey(const Sample *sample, const Cells *pattern, Cells *first, Cells *varies) {
    int count = 0;
    memset(varies->cells, ' ', (size_t)sample->cell_count);
    for (int i = 0; i < sample->equations.count; i++) {
        const Cells *equation = &sample->equations.items[i];
        if (!sample_fits(sample, pattern, equation))
            continue;
        *first = count++ ? *first : *equation;
        for (int cell = 0; cell < sample->cell_count; cell++)
            if (equation->cells[cell] != first->cells[cell])
                varies->cells[cell] = '^';
    }
    return count;
}

/* Repair turns to these only on searches that take long, which no sample does. */
static void the_second_opinions_agree_with_brute_force(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Sample sample = sample_new(seed, limits);
        char text[SAMPLE_TEXT];
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        Budget budget = budget_of(UINT64_MAX, NULL, NULL);
        Search *by_size = search_new(puzzle, &budget),
               *general = search_new_general(puzzle, &budget);
        uint64_t count = (uint64_t)survey(&sample, &sample.pattern, &(Cells){{0}}, &(Cells){{0}});
        search_spend_on_sizes(by_size, 100000);
        search_imitate(general, by_size);
        if (search_run(by_size, 0, NULL, NULL) != count ||
            search_run(general, 0, NULL, NULL) != count)
            fail_msg("%s has %d solutions", text, (int)count);
        search_free(by_size);
        search_free(general);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
}

static void check_marks_what_brute_force_marks(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Sample sample = sample_new(seed, limits);
        char text[SAMPLE_TEXT];
        Cells solution = {{0}}, marks = {{0}}, other = {{0}}, unused;
        int count = survey(&sample, &sample.pattern, &solution, &marks);
        for (int cell = 0; count == 1 && cell < sample.cell_count; cell++) {
            Cells hidden = sample.pattern;
            hidden.cells[cell] = '*';
            if (strchr("0123456789", sample.pattern.cells[cell]) &&
                survey(&sample, &hidden, &other, &unused) == 1 &&
                !strcmp(other.cells, solution.cells))
                marks.cells[cell] = '^';
        }
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        dpz_result *result = run(dpz_check, puzzle, NULL);
        const char *got = dpz_result_marks(result);
        assert_int_equal(dpz_result_verdict(result), count > 1 ? DPZ_MANY
                                                     : count   ? DPZ_UNIQUE
                                                               : DPZ_NONE);
        if (got ? strcmp(got, marks.cells) != 0 : strchr(marks.cells, '^') != NULL)
            fail_msg("%s: wanted the marks '%s'", text, marks.cells);
        dpz_result_free(result);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
}

static void assert_count(const char *text, const char *budget, uint64_t least, uint64_t most,
                         bool complete, bool stopped) {
    dpz_puzzle *puzzle = parsed(text);
    dpz_result *result = run(dpz_count, puzzle, SETTINGS("budget", budget));
    assert_in_range(dpz_result_count(result), least, most);
    assert_int_equal(dpz_result_complete(result), complete);
    assert_int_equal(dpz_result_stopped(result), stopped);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
}

static void large_counts_are_exact_or_lower_bounds(void **state) {
    (void)state;
    uint64_t pairs = UINT64_C(800000000) * 800000001 / 2;
    assert_count("********* + ********* = *********", "100000", pairs, pairs, true, false);
    assert_count("*********** + *********** = ***********", "100000", INT64_MAX, INT64_MAX, false,
                 false);
    assert_count("************ / 7 = *********** r *", "100000", 514285714286, 514285714286, true,
                 false);
    assert_count("0 x ******************* = 0", "100000", UINT64_C(9000000000000000000),
                 UINT64_C(9000000000000000000), true, false);
    assert_count("1 x ******************** = ********************", "100000", INT64_MAX, INT64_MAX,
                 false, false);
    assert_count("****** x ****** = ************", "5000", 1, 669740590289, false, true);
    assert_count("A + B + C + D + E + F + G + H + I + J = K*", "100", 0, 0, true, false);
}

static bool cancel(void *calls, uint64_t steps) {
    (void)steps;
    return ++*(int *)calls < 3;
}

static void the_callback_can_cancel(void **state) {
    (void)state;
    int calls = 0;
    dpz_puzzle *puzzle = parsed("************* x ************* = 10000000000000000000000013");
    dpz_options *options = dpz_options_new();
    dpz_result *result = NULL;
    dpz_options_on_progress(options, cancel, &calls);
    assert_int_equal(dpz_check(puzzle, options, &result, NULL), DPZ_OK);
    assert_int_equal(calls, 3);
    assert_int_equal(dpz_result_verdict(result), DPZ_UNKNOWN);
    assert_true(dpz_result_stopped(result));
    dpz_result_free(result);
    dpz_options_free(options);
    dpz_puzzle_free(puzzle);
}

static void printing_then_reading_gives_the_same_puzzle(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Sample sample =
            sample_new(seed, (SampleLimits){.most_equations = seed % 50 ? 1000 : 100000});
        char text[SAMPLE_TEXT];
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        char *columns = dpz_draw(puzzle, NULL, NULL, DPZ_AS_COLUMNS | DPZ_WITH_RULES);
        dpz_puzzle *again = parsed(columns);
        assert_drawn(puzzle, NULL, CANONICAL, text);
        assert_drawn(again, NULL, CANONICAL, text);
        dpz_free(columns);
        dpz_puzzle_free(puzzle);
        dpz_puzzle_free(again);
        sample_free(&sample);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_and_counting_agree_with_brute_force),
        cmocka_unit_test(the_second_opinions_agree_with_brute_force),
        cmocka_unit_test(check_marks_what_brute_force_marks),
        cmocka_unit_test(large_counts_are_exact_or_lower_bounds),
        cmocka_unit_test(the_callback_can_cancel),
        cmocka_unit_test(printing_then_reading_gives_the_same_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
