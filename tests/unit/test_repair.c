#include "contest/case.h"
#include "oracle.h"
#include "support.h"
#include "tasks/repair/repair.h"

/* Brute force over patterns. Each cell has the symbols that it may have, in order. */
typedef struct {
    const Sample *sample;
    char choices[SAMPLE_CELLS][12];
    Cells free_symbols; /* the one that costs nothing */
    const Cells *answer;
    Cells pattern;
    const Cells *solution;
    const dpz_result *list; /* if set, each good pattern must be its next repair */
    const dpz_puzzle *puzzle;
    size_t listed;
} Brute;

static dpz_status repair_without_kernel(const dpz_puzzle *puzzle, const dpz_options *options,
                                        dpz_result **result, dpz_error *error) {
    dpz_options general = *options_or_defaults(options);
    general.avoids_kernel = true;
    return dpz_repair(puzzle, &general, result, error);
}

static bool is_good(Brute *brute) {
    const Sample *sample = brute->sample;
    int count = 0;
    for (int i = 0; i < sample->equations.count && count < 2; i++) {
        if (sample_fits(sample, &brute->pattern, &sample->equations.items[i])) {
            brute->solution = &sample->equations.items[i];
            count++;
        }
    }
    return count == 1 && (!brute->answer || brute->solution == brute->answer);
}

static bool check_next_repair(Brute *brute) {
    char wanted[SAMPLE_TEXT];
    const char *fill = dpz_result_repair(brute->list, brute->listed);
    assert_non_null(fill);
    assert_drawn(brute->puzzle, fill, CANONICAL,
                 sample_text(brute->sample, &brute->pattern, true, wanted));
    assert_string_equal(dpz_result_solution(brute->list, brute->listed++), brute->solution->cells);
    return false;
}

static bool find_pattern(Brute *brute, int cell, int cost) {
    if (cost < 0 || cell == brute->sample->cell_count)
        return cost == 0 && is_good(brute) && (!brute->list || check_next_repair(brute));
    for (const char *symbol = brute->choices[cell]; *symbol; symbol++) {
        brute->pattern.cells[cell] = *symbol;
        if (find_pattern(brute, cell + 1, cost - (*symbol != brute->free_symbols.cells[cell])))
            return true;
    }
    return false;
}

static void allow_changes(Brute *brute, bool reveal_only, int lock) {
    const Sample *sample = brute->sample;
    brute->free_symbols = sample->pattern;
    for (int i = 0; i < sample->cell_count; i++) {
        char typed = sample->pattern.cells[i], *choice = brute->choices[i];
        bool fixed = typed > '9' || sample->number_of[i] == lock || (reveal_only && typed != '*');
        for (const char *symbol = "*0123456789ABCDP"; *symbol; symbol++)
            if (*symbol == typed || (!fixed && *symbol <= '9' &&
                                     (*symbol != '0' || !sample->alone[i] || sample->lone_zero)))
                *choice++ = *symbol;
    }
}

/* Returns whether brute force went far enough to tell. It stops after `most` changes. */
static bool compare(Brute *brute, const dpz_puzzle *puzzle, const dpz_result *result, int most,
                    const char *about) {
    const char *pattern = dpz_result_pattern(result);
    assert_true(dpz_result_complete(result));
    for (int cost = 0; cost <= most; cost++) {
        if (!find_pattern(brute, 0, cost))
            continue;
        char wanted[SAMPLE_TEXT], *got = dpz_draw(puzzle, pattern, NULL, CANONICAL);
        if (!pattern || strcmp(got, sample_text(brute->sample, &brute->pattern, true, wanted)) != 0)
            fail_msg("%s: got %s, wanted %s", about, got, brute->pattern.cells);
        assert_string_equal(dpz_result_solution(result, 0), brute->solution->cells);
        assert_int_equal(dpz_result_lower_bound(result), dpz_result_cost(result));
        dpz_free(got);
        if (dpz_result_repair(result, 0)) {
            brute->list = result;
            brute->puzzle = puzzle;
            find_pattern(brute, 0, cost);
            assert_true(dpz_result_repairs_complete(result) &&
                        !dpz_result_repair(result, brute->listed));
        }
        return true;
    }
    if (pattern && dpz_result_cost(result) <= most)
        fail_msg("%s: brute force finds no such repair", about);
    return false;
}

static void assert_repairs_to_itself(const dpz_puzzle *puzzle, const char *pattern) {
    char *line = dpz_draw(puzzle, pattern, NULL, CANONICAL);
    dpz_puzzle *repaired = parsed(line);
    dpz_result *again = run(dpz_repair, repaired, NULL);
    assert_int_equal(dpz_result_cost(again), 0);
    assert_drawn(repaired, dpz_result_pattern(again), CANONICAL, line);
    dpz_result_free(again);
    dpz_puzzle_free(repaired);
    dpz_free(line);
}

static void repair_agrees_with_brute_force(void **state) {
    (void)state;
    int decided = 0;
    for (uint64_t seed = 0; seed < 1300; seed++) {
        Sample sample =
            sample_new(seed, (SampleLimits){.most_equations = 1000, .plain_blanks = true});
        Brute brute = {.sample = &sample};
        char text[SAMPLE_TEXT], answer[SAMPLE_TEXT];
        const char *settings[10] = {"reveal-only", seed % 5 == 1 ? "on" : "off", "all",
                                    seed % 3 ? "on" : "off"},
                   **next = settings + 4;
        int lock = seed % 7 == 2 ? 1 + (int)(seed % 3) : 0;
        if (lock) {
            *next++ = "lock";
            *next++ = (const char *[]){"1", "2", "3"}[lock - 1];
        }
        if (seed % 4 == 3) {
            brute.answer = &sample.equations.items[seed * 7919 % (uint64_t)sample.equations.count];
            *next++ = "answer";
            *next = sample_text(&sample, brute.answer, false, answer);
        }
        allow_changes(&brute, seed % 5 == 1, lock);
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        dpz_result *result = run(repair_without_kernel, puzzle, settings);
        decided += compare(&brute, puzzle, result, sample.cell_count < 7 ? 3 : 2, text);
        if (dpz_result_pattern(result))
            assert_repairs_to_itself(puzzle, dpz_result_pattern(result));
        else
            assert_non_null(dpz_result_note(result));
        dpz_result_free(result);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
    assert_true(decided > 700);
}

static void minimize_agrees_with_brute_force(void **state) {
    (void)state;
    int minimized = 0;
    for (uint64_t seed = 0; seed < 1300; seed++) {
        Sample sample =
            sample_new(seed, (SampleLimits){.most_equations = 10000, .plain_blanks = true});
        Brute brute = {.sample = &sample, .pattern = sample.pattern};
        char text[SAMPLE_TEXT];
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        dpz_result *result = run(dpz_minimize, puzzle, NULL);
        bool good = is_good(&brute);
        assert_int_equal(dpz_result_pattern(result) != NULL, good);
        for (int i = 0; i < sample.cell_count; i++) {
            char typed = sample.pattern.cells[i];
            bool hides = typed >= '0' && typed <= '9' &&
                         (typed != '0' || !sample.alone[i] || sample.lone_zero);
            sprintf(brute.choices[i], "%s%c", hides ? "*" : "", typed);
            brute.free_symbols.cells[i] = (char)(typed >= '0' && typed <= '9' ? '*' : typed);
        }
        if (good) {
            assert_true(compare(&brute, puzzle, result, dpz_result_cost(result), text));
            minimized++;
        }
        dpz_result_free(result);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
    assert_true(minimized > 150);
}

static void the_general_path_agrees_with_the_kernel(void **state) {
    (void)state;
    dpz_contest *contest = dpz_contest_new();
    for (uint64_t i = 0; i < 10000; i++) {
        char text[DPZ_CASE_ROOM];
        dpz_case input = dpz_contest_sample(contest, 9, i);
        dpz_puzzle *puzzle = parsed(contest_text(input, text));
        dpz_result *general = run(repair_without_kernel, puzzle, NULL),
                   *tuned = run(dpz_repair, puzzle, NULL);
        assert_string_equal(dpz_result_pattern(general), dpz_result_pattern(tuned));
        dpz_result_free(general);
        dpz_result_free(tuned);
        dpz_puzzle_free(puzzle);
    }
    dpz_contest_free(contest);
}

static void a_stopped_repair_is_good_and_its_bound_holds(void **state) {
    (void)state;
    static const char *const puzzles[] = {"*** x *** = ******", "1234 x 5678 = 99999999",
                                          "****** + ****** + ****** + ***** = *******"};
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        dpz_puzzle *puzzle = parsed(puzzles[i]);
        dpz_result *full = run(dpz_repair, puzzle, NULL),
                   *cut = run(dpz_repair, puzzle, SETTINGS("budget", "2000"));
        assert_true(dpz_result_complete(full) && dpz_result_stopped(cut));
        assert_in_range(dpz_result_cost(full), dpz_result_lower_bound(cut), dpz_result_cost(cut));
        assert_repairs_to_itself(puzzle, dpz_result_pattern(cut));
        dpz_result_free(full);
        dpz_result_free(cut);
        dpz_puzzle_free(puzzle);
    }
}

static void what_cannot_be_done_is_refused(void **state) {
    (void)state;
    static const char *const rows[][4] = {{"* + * = 3 {distinct}", "lock", "1", "change that rule"},
                                          {"* + * = 3", "lock", "4", "only 3"},
                                          {"* + * = 3", "answer", "1 + 1 = 3", "true equation"},
                                          {"* + * = 3", "answer", "5 + 5 = 10", "layout"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        dpz_puzzle *puzzle = parsed(rows[i][0]);
        dpz_options *options = options_with(SETTINGS(rows[i][1], rows[i][2]));
        dpz_error error;
        assert_int_equal(dpz_repair(puzzle, options, &(dpz_result *){0}, &error), DPZ_BAD_INPUT);
        assert_contains(error.message, rows[i][3]);
        dpz_options_free(options);
        dpz_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repair_agrees_with_brute_force),
        cmocka_unit_test(minimize_agrees_with_brute_force),
        cmocka_unit_test(the_general_path_agrees_with_the_kernel),
        cmocka_unit_test(a_stopped_repair_is_good_and_its_bound_holds),
        cmocka_unit_test(what_cannot_be_done_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
