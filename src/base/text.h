/* Growing strings, and error reports. */
#ifndef DPZ_TEXT_H
#define DPZ_TEXT_H

#include "base/memory.h"
#include "digitpuzzle/digitpuzzle.h"

#include <stdarg.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* Zero it to begin. A failure is remembered, and shows in text_finish. */
typedef struct {
    LIST(char) bytes;
    bool failed;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_repeat(Text *text, const char *string, int times);
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);
void text_format_list(Text *text, const char *format, va_list values);

/* The string so far. It is valid until the text next changes. */
const char *text_string(const Text *text);

/* Hands over the string, or NULL after a failure, and leaves the text empty. */
char *text_finish(Text *text);

/* These fill `error`, if there is one. */
void describe_error(dpz_error *error, int line, int column, const char *format, va_list values);
PRINTF_LIKE(2) dpz_status refuse(dpz_error *error, const char *format, ...);
dpz_status out_of_memory(dpz_error *error);

#endif
