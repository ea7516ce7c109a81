/* All that JavaScript needs besides the public API. */
#include "digitpuzzle/digitpuzzle.h"

#include <locale.h>

/* wasi-libc decodes by the global locale alone, whatever the reader passes to uselocale. */
__attribute__((constructor)) static void use_utf8(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

#ifdef __wasm__
__attribute__((import_module("host"), import_name("progress")))
#endif
dpz_progress host_progress;

/* JavaScript cannot make a function pointer. */
DPZ_API void watch_progress(dpz_options *options) {
    dpz_options_on_progress(options, host_progress, NULL);
}
