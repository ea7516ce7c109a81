/* Cutting UTF-8 text short without cutting a character in two. */
#ifndef DPZ_UTF8_H
#define DPZ_UTF8_H

#include <string.h>

/* The length in bytes of as many whole characters as fit in `most`: a precision for "%.*s". */
static inline int whole_characters(const char *text, int most) {
    int length = (int)strnlen(text, (size_t)most);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

#endif
