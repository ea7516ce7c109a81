/* Growing strings. */
#ifndef DPZ_TEXT_H
#define DPZ_TEXT_H

#include "base/memory.h"
#include "digitpuzzle/digitpuzzle.h"

/* To MinGW's GCC, plain `printf` is Microsoft's, where its own C99 one is used. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#endif

/* Zero it to begin. A failure is remembered, and shows in text_finish. */
typedef struct {
    LIST(char) bytes;
    bool failed;
    bool is_fixed;
} Text;

/* A text in the caller's own room. It never allocates, and drops the bytes that do not fit. */
static inline Text text_within(char *room, int size) {
    return (Text){{room, 0, size}, .is_fixed = true};
}

static inline char in_capitals(char character) {
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_repeat(Text *text, const char *string, int times);
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);

/* The string so far. It is valid until the text next changes. */
const char *text_string(const Text *text);

/* Moves the string into the arena, and leaves the text empty. A failure shows in the arena. */
const char *text_keep(Text *text, Arena *arena);

/* Hands over the string, or NULL after a failure, and leaves the text empty. */
char *text_finish(Text *text);

#endif
