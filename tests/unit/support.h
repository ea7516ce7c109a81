/* cmocka, with the headers that it wants before it, and shorthands for the tests. */
#ifndef DPZ_TEST_SUPPORT_H
#define DPZ_TEST_SUPPORT_H

#include "base/memory.h"
#include "digitpuzzle/digitpuzzle.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("'%s' is not in '%s'", part, text);                                           \
    } while (0)

/* These fail the test when the library reports an error. */
dpz_puzzle *parsed(const char *text);
/* `settings` are names and values in turn, then NULL. */
dpz_options *options_with(const char *const *settings);
dpz_result *run(dpz_task *task, const dpz_puzzle *puzzle, const char *const *settings);
void assert_drawn(const dpz_puzzle *puzzle, const char *fill, int style, const char *wanted);

#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CANONICAL (DPZ_AS_LINE | DPZ_WITH_RULES)

#endif
