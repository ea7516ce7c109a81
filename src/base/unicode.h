/* What a character is, by a table of our own: glibc, musl and wasi-libc each answer differently. */
#ifndef DPZ_UNICODE_H
#define DPZ_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

/* The width is in terminal columns. */
enum { TRAIT_WIDTH = 3, TRAIT_LETTER = 4, TRAIT_SPACE = 8, TRAIT_PRINTABLE = 16, TRAIT_BITS = 8 };

unsigned traits_of(uint32_t code);
uint32_t upper_case_of(uint32_t code);

/* ASCII for a full-width form, and for a digit of any script. Unicode's own normal forms will not
 * do: they turn ① into 1. */
uint32_t plain_form(uint32_t code);

/* Of any script, for a plain form. `before` is the character that it follows, or 0. */
bool is_letter(uint32_t code, uint32_t before);

/* `characters` ends with 0. */
bool is_one_of(uint32_t code, const uint32_t *characters);

static inline int width_of(uint32_t code) {
    return code <= '~' ? 1 : (int)(traits_of(code) & TRAIT_WIDTH);
}

#endif
