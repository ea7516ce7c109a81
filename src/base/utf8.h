/* UTF-8 to code points and back, alike in every locale. */
#ifndef DPZ_UTF8_H
#define DPZ_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NOT_UTF8 = 0x110000 }; /* the code past Unicode's last */

typedef struct {
    char text[5];
} Utf8;

/* Reads one character, and returns how many bytes it took. A bad byte or a NUL is NOT_UTF8. */
size_t utf8_decode(const char *text, size_t length, uint32_t *code);
Utf8 utf8_encode(uint32_t code);

/* The length in bytes of as many whole characters as fit in `most`: a precision for "%.*s". */
int whole_characters(const char *text, int most);

static inline bool is_xml_character(uint32_t code) {
    return code < ' ' ? code == '\t' || code == '\n' || code == '\r'
                      : code != NOT_UTF8 && code != 0xFFFE && code != 0xFFFF;
}

#endif
