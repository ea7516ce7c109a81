/* Errors and notes come out in the locale of the options. */
#include "puzzle/puzzle.h"
#include "support.h"
#include "words/errors.h"

#define IN_LABELS(...) SETTINGS("option-names", "labels", "lang", __VA_ARGS__)

static void options_are_named_by_flag_or_by_label(void **state) {
    (void)state;
    static const char *const rows[][3] = {
        {"en", "flags", "--age takes a whole number from 6 to 13, not '5'"},
        {"en", "labels", "Age takes a whole number from 6 to 13, not '5'"},
        {"zh", "labels", "“年龄”应为 6 到 13 的整数，不能是“5”"},
        {"ja", "labels", "「年れい」は 6 から 13 までの整数です。「5」は使えません"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        dpz_options *options =
            options_with(SETTINGS("lang", rows[i][0], "option-names", rows[i][1]));
        dpz_error error;
        assert_int_equal(dpz_options_set(options, "age", "5", &error), DPZ_BAD_INPUT);
        assert_string_equal(error.message, rows[i][2]);
        assert_int_equal(dpz_options_set(options, "age", "5", NULL), DPZ_BAD_INPUT);
        dpz_options_free(options);
    }
}

static void assert_note(const char *text, const char *const *settings, const char *wanted) {
    dpz_options *options = options_with(settings);
    dpz_puzzle *puzzle = NULL;
    assert_int_equal(dpz_parse(text, options, &puzzle, NULL), DPZ_OK);
    dpz_result *result = run(dpz_solve, puzzle, settings);
    const char *note = dpz_puzzle_note(puzzle) ? dpz_puzzle_note(puzzle) : dpz_result_note(result);
    assert_contains(note, wanted);
    assert_null(strchr(note, '%'));
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
}

static void notes_use_labels(void **state) {
    (void)state;
    assert_note("* + 5 = 5", IN_LABELS("en"), "which the rule {lone-zero} allows: 0 + 5 = 5.");
    assert_note("* + 5 = 5", IN_LABELS("zh"), "规则 {lone-zero}");
    assert_note("1X + X = 16", IN_LABELS("ja"), "* と書いてください");
}

static dpz_status generate(const dpz_puzzle *unused, const dpz_options *options,
                           dpz_result **result, dpz_error *error) {
    (void)unused;
    return dpz_generate(options, 0, &(dpz_puzzle *){0}, result, error);
}

static void assert_refused(dpz_task *task, const char *const *settings, const char *wanted) {
    dpz_options *options = options_with(settings);
    dpz_puzzle *puzzle = parsed("1* + 2 = **");
    dpz_error error;
    assert_int_equal(task(puzzle, options, &(dpz_result *){0}, &error), DPZ_BAD_INPUT);
    assert_contains(error.message, wanted);
    assert_null(strchr(error.message, '%'));
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
}

static void tasks_refuse_in_the_voice(void **state) {
    (void)state;
    assert_refused(generate, IN_LABELS("en", "kind", "add", "level", "4"), "use Level 1 or 2");
    assert_refused(generate, IN_LABELS("ja", "kind", "divide", "digits", "1,2"), "「けた数」");
    assert_refused(generate, IN_LABELS("ja", "like", "(1 + * = 3"), "ひな形の中：このかっこ");
    assert_refused(dpz_repair, IN_LABELS("zh", "answer", "(11 + 2 = 13"), "答案中：这个括号");
    assert_refused(dpz_repair, IN_LABELS("zh", "hints", "on", "lock", "1"), "“");
}

static void a_generated_puzzle_keeps_the_voice(void **state) {
    (void)state;
    dpz_options *options = options_with(IN_LABELS("ja", "kind", "add"));
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    assert_int_equal(dpz_generate(options, 0, &puzzle, &result, NULL), DPZ_OK);
    assert_string_equal(languages[puzzle->locale.language].code, "ja");
    assert_int_equal(puzzle->locale.naming, NAMING_LABELS);
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    dpz_options_free(options);
}

static void a_long_error_is_cut_between_characters(void **state) {
    (void)state;
    dpz_error error;
    for (int before = 250; before < 260; before++) {
        char start[260] = "";
        memset(start, 'a', (size_t)before);
        const Value parts[] = {as_text(start), as_text("筆算"), as_number(123), {0}};
        refuse((Reporter){.error = &error}, (Value){VALUE_FORMULA, .text = "", .items = parts});
        int whole = before > 255 ? 255 : before + (255 - before) / 3 * 3;
        assert_int_equal(strlen(error.message), whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_named_by_flag_or_by_label),
        cmocka_unit_test(notes_use_labels),
        cmocka_unit_test(tasks_refuse_in_the_voice),
        cmocka_unit_test(a_generated_puzzle_keeps_the_voice),
        cmocka_unit_test(a_long_error_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
