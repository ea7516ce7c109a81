#include "support.h"

dpz_puzzle *parsed(const char *text) {
    dpz_puzzle *puzzle = NULL;
    dpz_error error;
    if (dpz_parse(text, NULL, &puzzle, &error) != DPZ_OK)
        fail_msg("%s\n%d:%d: %s", text, error.line, error.column, error.message);
    return puzzle;
}

dpz_options *options_with(const char *const *settings) {
    dpz_options *options = dpz_options_new();
    for (; settings && *settings; settings += 2)
        assert_int_equal(dpz_options_set(options, settings[0], settings[1], NULL), DPZ_OK);
    return options;
}

dpz_result *run(dpz_task *task, const dpz_puzzle *puzzle, const char *const *settings) {
    dpz_options *options = options_with(settings);
    dpz_result *result = NULL;
    dpz_error error;
    if (task(puzzle, options, &result, &error) != DPZ_OK)
        fail_msg("%s", error.message);
    dpz_options_free(options);
    return result;
}

void assert_drawn(const dpz_puzzle *puzzle, const char *fill, int style, const char *wanted) {
    char *text = dpz_draw(puzzle, fill, NULL, style);
    assert_string_equal(text, wanted);
    dpz_free(text);
}
