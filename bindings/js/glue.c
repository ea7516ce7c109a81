/* All that JavaScript needs besides the public API. */
#include "digitpuzzle/digitpuzzle.h"

#ifdef __wasm__
__attribute__((import_module("host"), import_name("progress")))
#endif
dpz_progress host_progress;

/* JavaScript cannot make a function pointer. */
DPZ_API void watch_progress(dpz_options *options) {
    dpz_options_on_progress(options, host_progress, NULL);
}

/* Debian builds the 128-bit division of its compiler runtime with a stack guard, which its WASI
 * library lacks. */
unsigned long __stack_chk_guard = 1;
void __stack_chk_fail(void);

void __stack_chk_fail(void) {
    __builtin_trap();
}
