/* Fails each allocation in turn. The library must say so, and leak nothing. */
#include "support.h"
#include "tasks/options.h"

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

static long until_failure = -1, live;

static bool fails(void) {
    return until_failure-- == 0;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : (live++, __real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : (live++, __real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails() ? NULL : (live += !memory, __real_realloc(memory, size));
}

void __wrap_free(void *memory) {
    live -= memory != NULL;
    __real_free(memory);
}

typedef struct {
    dpz_task *task;
    const char *text;
    const char *settings[6]; /* names and values in turn */
} Job;

static dpz_status generate(const dpz_puzzle *unused, const dpz_options *options,
                           dpz_result **result, dpz_error *error) {
    (void)unused;
    dpz_puzzle *puzzle = NULL;
    dpz_status status = dpz_generate(options, 0, &puzzle, result, error);
    dpz_puzzle_free(puzzle);
    return status;
}

/* The job's option says which kind of series it is. */
static dpz_status run_series(const dpz_puzzle *unused, const dpz_options *options,
                             dpz_result **result, dpz_error *error) {
    static const char words[] = "Title: to, go, go, out";
    (void)unused;
    dpz_puzzle *puzzle = NULL;
    dpz_series *series = NULL;
    dpz_status status = options->total.bytes.count
                            ? dpz_compose(words, sizeof words - 1, options, &series, error)
                        : options->digits.count ? dpz_discover(options, &series, error)
                                                : dpz_series_new(options, &series, error);
    if (status == DPZ_OK)
        status = dpz_series_next(series, &puzzle, result, error);
    dpz_puzzle_free(puzzle);
    dpz_series_free(series);
    return status;
}

static dpz_status attempt(const Job *job) {
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    char *text = NULL;
    dpz_options *options = dpz_options_new();
    dpz_status status = options ? DPZ_OK : DPZ_NO_MEMORY;
    for (int i = 0; status == DPZ_OK && i < COUNT_OF(job->settings) && job->settings[i]; i += 2)
        status = dpz_options_set(options, job->settings[i], job->settings[i + 1], NULL);
    if (status == DPZ_OK)
        status = dpz_parse(job->text, options, &puzzle, NULL);
    if (status == DPZ_OK)
        status = job->task(puzzle, options, &result, NULL);
    if (status == DPZ_OK && job->task != generate && job->task != run_series &&
        !(text =
              dpz_sheet(&(const dpz_puzzle *){puzzle}, &(const dpz_result *){result}, 1, options)))
        status = DPZ_NO_MEMORY;
    char *json = status == DPZ_OK && text ? dpz_result_json(puzzle, result, options) : NULL;
    char *layout = json ? dpz_puzzle_json(puzzle) : NULL;
    if (text && !layout)
        status = DPZ_NO_MEMORY;
    dpz_free(layout);
    dpz_free(json);
    dpz_free(text);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
    return status;
}

static void every_failure_is_reported_and_nothing_leaks(void **state) {
    (void)state;
    static const Job jobs[] = {
        {dpz_solve, "title\n  6□3\n×  □7\n-----\n 4□□1\n□5□□\n-----\n3□□□1\n", {"class", "P=2357"}},
        {dpz_solve, "** x * = 1** {*=123456}", {"limit", "500"}},
        {dpz_count, "****** + ****** = *******; A x B = C", {NULL}},
        {dpz_count, "********************* x 7 = 700000000000000000007 # wide", {NULL}},
        {dpz_check, "(* + 1) x 3 = 1*", {"blank", "@"}},
        {dpz_check, "7 x 12 = 8*", {NULL}},
        {dpz_solve, "make 24 from 2, 4, 8, 10", {NULL}},
        {dpz_count, "1 @ 2 @ 3 @ 4 @ 5 = 1 {signs=+-}", {NULL}},
        {dpz_solve, "find largest * @ 2 {signs=+x}", {NULL}},
        {dpz_check, "4□3 + 2 = 14", {NULL}},
        {dpz_repair, "*6 @ * = 68 {signs=+}", {NULL}},
        {generate, "1 = 1", {"kind", "signs"}},
        {dpz_repair, "** x ** = ***", {NULL}},
        {dpz_repair, "*** x ** = *****", {"lock", "1"}},
        {dpz_repair, "1* x *5 = 9**", {"answer", "24 x 35 = 840"}},
        {dpz_repair, "*** + ** = 1*7", {NULL}},
        {dpz_repair, "8 x ** = 8*", {"all", "on"}},
        {dpz_count, "** x ** + ** x * = 1*7*", {NULL}},
        {dpz_solve, "* / ** + * / ** = 7 / 9* {fractions}", {"all", "on"}},
        {dpz_explain, "TO + GO = OUT; (* + 1) x 3 = 12", {NULL}},
        {dpz_explain, "SEND + MORE = MONEY", {"steps", "on"}},
        {generate, "1 = 1", {"kind", "long-divide"}},
        {run_series, "1 = 1", {"kind", "add"}},
        {run_series, "1 = 1", {"age", "8"}},
        {run_series, "1 = 1", {"curriculum", "japan", "year", "4"}},
        {generate, "1 = 1", {"kind", "shapes"}},
        {generate, "1 = 1", {"kind", "letters"}},
        {dpz_solve, "## Sums\n1* + 2 = 14", {"format", "svg"}},
        {dpz_solve, "1* + 2 = 14", {"format", "latex"}},
        {generate, "1 = 1", {"like", "** x * = 1*6"}},
        {dpz_solve, "$\\frac{1}{A} + 9^{99} = 9^{99} + 0.5$", {"largest", "2"}},
        {dpz_count, "** x ** = ** x 1*; A + BA = 12", {NULL}},
        {dpz_count, " 1.5\nx  2\n----\n 3.0", {"cards", "01235"}},
        {dpz_count, "*9***** x *9***** = *0***********", {NULL}},
        {dpz_solve, "Find this: * + 5 = 5", {"lang", "ja", "skip-text", "on"}},
        {dpz_solve, "A and B are odd digits.\n\nIn AB + BA = 88, what is the largest A?", {NULL}},
        {dpz_solve, "□÷9=6……□，被除数最大是多少？", {NULL}},
        {dpz_solve, "In □□ x 4 = 1□□, the product is a square.", {NULL}},
        {dpz_solve, "id,puzzle\n1,\"\\begin{array}{r}4*\\\\+5\\\\\\hline 52\\end{array}\"", {NULL}},
        {dpz_solve, "  3*\n  --\n4)148\n  12\n   28\n   28", {NULL}},
        {dpz_repair, "AB + B = CD", {"hints", "on"}},
        {run_series, "1 = 1", {"total", "out", "level", "1-5"}},
        {run_series, "1 = 1", {"kind", "add", "digits", "1,1", "clues", "2"}},
        {run_series, "1 = 1", {"kind", "multiply", "digits", "2,1", "only", "1"}},
        {dpz_minimize, "864 x 98 = 84672", {NULL}},
        {dpz_solve, "AB + BA = 132. What is A / B?", {"format", "svg"}},
        {dpz_solve, "find largest ** x * {cards=257}", {NULL}},
        {dpz_check, "A + A = 24; A + B = 30", {"whole", "on", "find", "A x B"}},
        {dpz_solve, "38 + ? = 91", {NULL}},
        {dpz_count, "ABCED + BDACE = EBBAA {base=5, leading-zeros}", {NULL}},
    };
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        long failures = 0;
        for (bool failed = true; failed; failures++) {
            until_failure = failures;
            dpz_status status = attempt(&jobs[i]);
            failed = until_failure < 0;
            if (status != (failed ? DPZ_NO_MEMORY : DPZ_OK) || live)
                fail_msg("%s, allocation %ld: status %d, %ld leaked", jobs[i].text, failures,
                         status, live);
        }
        assert_true(failures > 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_failure_is_reported_and_nothing_leaks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
