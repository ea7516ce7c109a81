/* `generate` gives up after so many steps of its budget. So a change in what work costs moves a few
 * seeds, which the golden outputs would seldom meet. These figures are those of release 1.1.0. */
#include "support.h"
#include "tasks/explain/frozen.h"
#include "tasks/options.h"
#include "tasks/result.h"

static void counting_a_path_costs_what_it_did(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int steps;
        uint64_t cost;
    } cases[] = {
        {"5909 - 1*12 = *5*7", 4, 1108},
        {"1*34 + 2111 = 3345", 3, 1012},
        {"7** + 867 + **2 = *675", 4, 2920},
        {"3.*5 + *.2* = 7.61", 3, 552},
        {"*.*5 x 3 = 7.0*", 2, 422},
        {"576 / * = *4*", 2, 3288},
        {"*02 x ** = 10*9*", 7, 42328},
        {"**2 x ** [2***, **2*] = 2***2", 13, 64959},
        {"7*2* / ** [**, *1*, ***, ***, 2**] = ***", 37, 655254},
        {"***** x ***** = 1000267129", 2, 307560},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        dpz_puzzle *puzzle = parsed(cases[i].text);
        Budget budget = budget_from(NULL);
        assert_int_equal(count_main_steps(puzzle, &budget), cases[i].steps);
        assert_int_equal(budget.steps, cases[i].cost);
        dpz_puzzle_free(puzzle);
    }
}

static void assert_cost(const char *const *settings, uint64_t cost) {
    dpz_options *options = options_with(settings);
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    assert_int_equal(dpz_generate(options, 0, &puzzle, &result, NULL), DPZ_OK);
    assert_int_equal(result->budget.steps, cost);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
}

static void making_a_puzzle_costs_what_it_did(void **state) {
    (void)state;
    assert_cost(SETTINGS("seed", "1", "kind", "add"), 712);
    assert_cost(SETTINGS("seed", "1", "kind", "long-multiply", "level", "3"), 30889);
    assert_cost(SETTINGS("seed", "1", "kind", "long-divide", "level", "4"), 44651);
    assert_cost(SETTINGS("seed", "1", "kind", "multiply", "decimals", "1,1"), 1130);
    assert_cost(SETTINGS("seed", "1", "like", "** x ** [***, ***] = 202*"), 10026);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_a_path_costs_what_it_did),
        cmocka_unit_test(making_a_puzzle_costs_what_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
