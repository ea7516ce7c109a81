/* What a character is, by a table of our own: glibc, musl and wasi-libc each answer differently. */
#ifndef DPZ_UNICODE_H
#define DPZ_UNICODE_H

#include <stdint.h>

/* The width is in terminal columns. */
enum { TRAIT_WIDTH = 3, TRAIT_LETTER = 4, TRAIT_SPACE = 8, TRAIT_PRINTABLE = 16, TRAIT_BITS = 8 };

unsigned traits_of(uint32_t code);
uint32_t upper_case_of(uint32_t code);

static inline int width_of(uint32_t code) {
    return code <= '~' ? 1 : (int)(traits_of(code) & TRAIT_WIDTH);
}

#endif
