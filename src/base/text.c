#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t as_much_as_fits(const Text *text, size_t length) {
    size_t room = (size_t)(text->bytes.capacity - text->bytes.count - 1);
    return text->is_fixed && length > room ? room : length;
}

/* Lengthens the text, and returns where the new bytes go, or NULL. */
static char *extend(Text *text, size_t length) {
    if (text->failed || length >= INT32_MAX || !LIST_RESERVE(&text->bytes, (int)length + 1)) {
        text->failed = true;
        return NULL;
    }
    char *place = text->bytes.items + text->bytes.count;
    text->bytes.count += (int)length;
    place[length] = 0;
    return place;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    length = as_much_as_fits(text, length);
    char *place = extend(text, length);
    if (place)
        memcpy(place, bytes, length);
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    text_add_bytes(text, &character, 1);
}

void text_repeat(Text *text, const char *string, int times) {
    for (int i = 0; i < times; i++)
        text_add(text, string);
}

void text_format(Text *text, const char *format, ...) {
    va_list values, copy;
    va_start(values, format);
    va_copy(copy, values);
    size_t length = as_much_as_fits(text, (size_t)vsnprintf(NULL, 0, format, copy));
    va_end(copy);
    char *place = extend(text, length);
    if (place)
        vsnprintf(place, length + 1, format, values);
    va_end(values);
}

const char *text_string(const Text *text) {
    return text->bytes.count ? text->bytes.items : "";
}

const char *text_keep(Text *text, Arena *arena) {
    char *copy = arena_take(arena, (size_t)text->bytes.count + 1);
    if (copy)
        memcpy(copy, text_string(text), (size_t)text->bytes.count);
    arena->failed |= text->failed;
    free(text->bytes.items);
    *text = (Text){0};
    return copy ? copy : "";
}

char *text_finish(Text *text) {
    char *string = extend(text, 0) ? text->bytes.items : NULL;
    if (!string)
        free(text->bytes.items);
    *text = (Text){0};
    return string;
}

void dpz_free(char *text) {
    free(text);
}
