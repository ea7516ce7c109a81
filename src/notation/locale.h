/* The locale in which the C library decodes a text. */
#ifndef DPZ_LOCALE_H
#define DPZ_LOCALE_H

#include "words/errors.h"

#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

bool is_ascii(const char *text, size_t length);

/* Refuses a text that is plainly not UTF-8. Loading that locale takes longer than most puzzles, so
 * it is left out if the text and all else `is_plain` ASCII. Free the locale at the end. */
dpz_status locale_for(const char *text, size_t length, bool is_plain, locale_t *locale,
                      Reporter reporter);

#endif
