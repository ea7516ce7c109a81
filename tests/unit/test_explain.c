#include "oracle.h"
#include "support.h"
#include "tasks/explain/deduce.h"
#include "tasks/options.h"

/* The digits that each cell takes over all solutions. Returns how many there are. */
static int used_digits(const Sample *sample, unsigned *used) {
    int count = 0;
    for (int i = 0; i < sample->equations.count; i++) {
        if (!sample_fits(sample, &sample->pattern, &sample->equations.items[i]))
            continue;
        count++;
        for (int cell = 0; cell < sample->cell_count; cell++)
            used[cell] |= 1U << (sample->equations.items[i].cells[cell] - '0');
    }
    return count;
}

/* Returns the last fill. */
static const char *check_steps(const dpz_result *result, const unsigned *used, const char *text) {
    const dpz_step *step = NULL;
    const char *fill = NULL;
    for (size_t i = 0; (step = dpz_result_step(result, i)); i++) {
        assert_true(strlen(step->text) > 10 && step->text[strlen(step->text) - 1] == '.');
        for (int j = 0; j < step->cell_count && !step->depth; j++)
            if (used[step->cells[j].cell] & ~step->cells[j].digits)
                fail_msg("%s: a solution is lost by '%s'", text, step->text);
        fill = step->fill ? step->fill : fill;
    }
    return fill;
}

static void no_step_removes_a_digit_that_a_solution_uses(void **state) {
    (void)state;
    int by_level[6] = {0};
    for (uint64_t seed = 0; seed < 2600; seed++) {
        Sample sample =
            sample_new(seed, (SampleLimits){.most_equations = seed % 25 ? 10000 : 100000});
        char text[SAMPLE_TEXT];
        unsigned used[SAMPLE_CELLS] = {0};
        int count = used_digits(&sample, used);
        dpz_puzzle *puzzle = parsed(sample_text(&sample, &sample.pattern, true, text));
        dpz_result *result = run(dpz_explain, puzzle, NULL);
        const char *fill = check_steps(result, used, text);
        if (dpz_result_verdict(result) != (count > 1 ? DPZ_MANY : count ? DPZ_UNIQUE : DPZ_NONE))
            fail_msg("%s has %d solutions", text, count);
        if (count == 1 && fill)
            assert_string_equal(fill, dpz_result_solution(result, 0));
        assert_int_equal(dpz_result_marks(result) != NULL, count > 1);
        by_level[dpz_result_level(result)] += count == 1;
        dpz_result_free(result);
        dpz_puzzle_free(puzzle);
        sample_free(&sample);
    }
    for (int level = 1; level <= 4; level++)
        if (!by_level[level])
            fail_msg("no sample was at level %d", level);
}

static void assert_explained(const char *text, int level, size_t most_steps, const char *sentence) {
    dpz_puzzle *puzzle = parsed(text);
    dpz_result *result = run(dpz_explain, puzzle, NULL);
    bool found = false;
    for (size_t i = 0; dpz_result_step(result, i); i++)
        found |= strstr(dpz_result_step(result, i)->text, sentence) != NULL;
    if (!found)
        fail_msg("%s: no step says '%s'", text, sentence);
    if (dpz_result_level(result) != level || dpz_result_step(result, most_steps))
        fail_msg("%s: level %d, or too many steps", text, dpz_result_level(result));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
}

static void known_puzzles_get_their_level_and_their_reasons(void **state) {
    (void)state;
    assert_explained("4* + 28 = 73", 1, 1, "The only way is 5 + 8 = 13.");
    assert_explained("4* + 28 = 83", 1, 1, "But 55 does not fit 4□.");
    assert_explained("5909 - 1*12 = *5*7", 1, 4, "So the units column does not borrow.");
    assert_explained("728 / 9 = 8*", 1, 1, "8 left over. But nothing may be left over.");
    assert_explained("728 / 9 = 8* r 7", 1, 1, "But the remainder has to be 7.");
    assert_explained("12 x 3 = AA", 1, 1, "But A cannot be both 3 and 6.");
    assert_explained("5*2 - *7* = 164", 1, 3, "The only way is 12 − 8 = 4 (borrowing 10).");
    assert_explained("*48 x 4 = *1**", 2, 2, "8 × 4 = 32: write 2, carry 3.");
    assert_explained("5** x 56 = 2**64", 2, 4, "So the first factor ends in 4 or 9.");
    assert_explained("576 / * = *4*", 2, 1, "9 × 64 = 576. The only way is 4 × 144 = 576");
    assert_explained("** x 7 = *1", 2, 4, "13 × 7 = 91");
    assert_explained("** x ** = 361", 3, 2, "19 × 19");
    assert_explained("SEND + MORE = MONEY", 3, 9, "N and E drop out");
    assert_explained("DONALD + GERALD = ROBERT", 4, 100, "Suppose that ");
    assert_explained("***** x ***** = 1000267129", 5, 6, "A computer has tried every possibility.");
    assert_explained("******** / *** [***, -, ****, ***, -, ****, ****] = **8**", 2, 40,
                     "124 × 8 = 992");
    assert_explained("******** / *** [****, ***, ***, ****, ***, -, ****, ****] = *7***", 2, 40,
                     " × 7 = ");
}

static bool is_finished_at(const dpz_puzzle *puzzle, int level) {
    Budget budget = budget_from(NULL);
    Deducer deducer;
    assert_true(deducer_open(&deducer, puzzle, &budget));
    facts_start(&deducer.facts, puzzle);
    deduce(&deducer, level);
    bool solved = is_solved(&deducer.facts);
    deducer_close(&deducer);
    return solved;
}

static void assert_generated_well(const dpz_options *options, uint64_t index, int level) {
    dpz_puzzle *made = NULL;
    dpz_result *result = NULL;
    assert_int_equal(dpz_generate(options, index, &made, &result, NULL), DPZ_OK);
    char *line = dpz_draw(made, NULL, NULL, CANONICAL);
    dpz_puzzle *puzzle = parsed(line);
    dpz_result *checked = run(dpz_check, puzzle, NULL), *explained = run(dpz_explain, puzzle, NULL);
    assert_int_equal(dpz_result_verdict(checked), DPZ_UNIQUE);
    assert_string_equal(dpz_result_solution(checked, 0), dpz_result_solution(result, 0));
    assert_int_equal(dpz_result_level(explained), level);
    assert_false(level > 1 && is_finished_at(puzzle, level - 1));
    const char *spare = dpz_result_marks(checked);
    for (int cell = 0; spare && spare[cell]; cell++) {
        if (spare[cell] == ' ')
            continue;
        puzzle->cells[cell].kind = CELL_BLANK; /* then the level must need it */
        assert_false(level == 5 || is_finished_at(puzzle, level));
        puzzle->cells[cell].kind = CELL_DIGIT;
    }
    dpz_result_free(checked);
    dpz_result_free(explained);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_puzzle_free(made);
    dpz_free(line);
}

static void generated_puzzles_are_good_and_at_their_level(void **state) {
    (void)state;
    static const char *const requests[][3] = {{"add", "3,3", "12"},
                                              {"subtract", "4,3", "12"},
                                              {"multiply", "3,2", "12345"},
                                              {"divide", "4,2", "1234"},
                                              {"long-multiply", "3,2", "1234"},
                                              {"long-divide", "5,2", "1234"}};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        for (const char *level = requests[i][2]; *level; level++) {
            dpz_options *options = options_with(SETTINGS(
                "kind", requests[i][0], "digits", requests[i][1], "level", (char[]){*level, 0}));
            for (uint64_t index = 0; index < 5; index++)
                assert_generated_well(options, index, *level - '0');
            dpz_options_free(options);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_removes_a_digit_that_a_solution_uses),
        cmocka_unit_test(known_puzzles_get_their_level_and_their_reasons),
        cmocka_unit_test(generated_puzzles_are_good_and_at_their_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
