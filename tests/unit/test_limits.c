/* The largest puzzles, on a thread with no more stack than the header asks for. */
#include "base/text.h"
#include "support.h"

#include <pthread.h>

/* The address sanitizer makes frames several times as large, so the plain build tests the cap. */
#ifdef DPZ_SANITIZED
enum { STACK_BYTES = 16 << 20 };
#else
enum { STACK_BYTES = 4 << 20 };
#endif
enum { MOST_CELLS = 10000 };

#define WIDE_PRODUCT "9999999999 x 9999999999 = 9999999998000000000*"

typedef struct {
    dpz_task *task;
    const dpz_puzzle *puzzle;
    const dpz_options *options;
    dpz_result *result;
} Job;

static void *work(void *argument) {
    Job *job = argument;
    job->task(job->puzzle, job->options, &job->result, NULL);
    return NULL;
}

static dpz_result *run_capped(dpz_task *task, const dpz_puzzle *puzzle, const char *budget) {
    dpz_options *options = options_with(SETTINGS("budget", budget, "limit", "100"));
    Job job = {task, puzzle, options, NULL};
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, work, &job), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    dpz_options_free(options);
    assert_non_null(job.result);
    return job.result;
}

static dpz_puzzle *repeated(const char *first, const char *part, int times, const char *last) {
    Text text = {0};
    text_add(&text, first);
    text_repeat(&text, part, times);
    text_add(&text, last);
    dpz_puzzle *puzzle = parsed(text_string(&text));
    free(text.bytes.items);
    return puzzle;
}

/* (10^48 - 1)^2 / (10^48 - 1), with all of its working shown. */
static void add_long_division(Text *text) {
    text_repeat(text, "9", 47);
    text_add(text, "8");
    text_repeat(text, "0", 47);
    text_add(text, "1 / ");
    text_repeat(text, "9", 48);
    for (int step = 0; step < 48; step++) {
        text_add(text, step ? ", " : " [");
        text_repeat(text, "9", step ? 47 - step : 0);
        text_add(text, step ? "8" : "");
        text_repeat(text, "9", step ? step : 0);
        text_add(text, !step ? "8" : step < 47 ? "0, 8" : "1, 8");
        text_repeat(text, "9", 47);
        text_add(text, "1");
    }
    text_add(text, "] = ");
    text_repeat(text, "9", 47);
    text_add(text, "*");
}

static void every_task_fits_the_stack(void **state) {
    (void)state;
    Text division = {0};
    add_long_division(&division);
    text_add(&division, "; ");
    add_long_division(&division);
    dpz_puzzle *puzzles[] = {
        repeated("", WIDE_PRODUCT "; ", 239, WIDE_PRODUCT),
        parsed(text_string(&division)),
        repeated("", "* + ", MOST_CELLS - 6, "* = 50000"),
        repeated("", "* x ", MOST_CELLS - 2, "* = 1"),
        repeated("", "* x * = *; ", MOST_CELLS / 3 - 1, "A + 1 = 2"),
        repeated("", "1 + 1 = 3; ", MOST_CELLS / 3 - 1, "A + 1 = 2"),
    };
    dpz_task *const tasks[] = {dpz_solve,  dpz_count,    dpz_check,
                               dpz_repair, dpz_minimize, dpz_explain};
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        for (int task = 0; task < COUNT_OF(tasks); task++) {
            dpz_result *result = run_capped(tasks[task], puzzles[i], "3000000");
            if (i < 2 && task < 3)
                assert_int_equal(dpz_result_verdict(result), DPZ_UNIQUE);
            dpz_result_free(result);
        }
        dpz_puzzle_free(puzzles[i]);
    }
    free(division.bytes.items);
}

/* Equations that fix nothing stand between those that share letters, so that the search is cut. */
static void a_long_chain_has_the_solutions_of_a_short_one(void **state) {
    (void)state;
    const char *first = "A + * = 6; B x * = 8; ",
               *last = "AB + 1000000 = 1000*C*; C + * = 7 + 0 + 0 + 0 + 0";
    dpz_puzzle *brief = repeated(first, "", 0, last);
    dpz_puzzle *lengthy = repeated(first, "12 + 34 = 4*; ", 500, last);
    dpz_puzzle *solvable = repeated(first, "12 + 34 = 4*; ", 500, "AB + 1000000 = 10000**");
    dpz_puzzle *puzzles[] = {brief, lengthy, solvable};
    const uint64_t counts[] = {0, 0, 17}; /* C would have to be A; 5 x 4 pairs, less A = B */
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        dpz_result *counted = run_capped(dpz_count, puzzles[i], "100000000");
        dpz_result *listed = run_capped(dpz_solve, puzzles[i], "100000000");
        assert_true(dpz_result_complete(counted) && dpz_result_complete(listed));
        assert_int_equal(dpz_result_count(counted), counts[i]);
        assert_int_equal(dpz_result_count(listed), counts[i]);
        for (size_t n = 1; n < counts[i]; n++)
            assert_true(strcmp(dpz_result_solution(listed, n - 1), dpz_result_solution(listed, n)) <
                        0);
        dpz_result_free(counted);
        dpz_result_free(listed);
        dpz_puzzle_free(puzzles[i]);
    }
}

/* Each of 600 equations needs its one clue that is not locked. */
static void a_limit_of_the_library_is_not_blamed_on_the_budget(void **state) {
    (void)state;
    dpz_puzzle *puzzle = repeated("", "1 + 1 = *; ", 599, "1 + 1 = *");
    Text locks = {0};
    for (int i = 0; i < 600; i++)
        text_format(&locks, "%s%d", i ? "," : "", 3 * i + 1);
    dpz_result *result = run(dpz_minimize, puzzle, SETTINGS("lock", text_string(&locks)));
    assert_true(dpz_result_stopped(result));
    assert_contains(dpz_result_limit(result), "depth limit");
    dpz_result_free(result);
    result = run(dpz_minimize, puzzle, SETTINGS("budget", "100"));
    assert_true(dpz_result_stopped(result));
    assert_null(dpz_result_limit(result));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    free(locks.bytes.items);
}

static bool refuse_to_go_on(void *calls, uint64_t steps) {
    (void)steps;
    ++*(int *)calls;
    return false;
}

static void reading_can_be_stopped_between_puzzles(void **state) {
    (void)state;
    Text text = {0};
    text_repeat(&text, "\n", 1000000);
    text_add(&text, "1 + 1 = *");
    int calls = 0;
    dpz_reader *reader = NULL;
    dpz_puzzle *puzzle = NULL;
    dpz_reader_new(text.bytes.items, (size_t)text.bytes.count, NULL, &reader, NULL);
    dpz_reader_on_progress(reader, refuse_to_go_on, &calls);
    assert_int_equal(dpz_reader_next(reader, &puzzle, NULL), DPZ_END);
    assert_int_equal(calls, 1);
    dpz_reader_free(reader);
    free(text.bytes.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_fits_the_stack),
        cmocka_unit_test(a_long_chain_has_the_solutions_of_a_short_one),
        cmocka_unit_test(a_limit_of_the_library_is_not_blamed_on_the_budget),
        cmocka_unit_test(reading_can_be_stopped_between_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
