#include "base/text.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void text_format_list(Text *text, const char *format, va_list values) {
    va_list copy;
    va_copy(copy, values);
    size_t length = (size_t)vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    char *place = extend(text, length);
    if (place)
        vsnprintf(place, length + 1, format, values);
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_format_list(text, format, values);
    va_end(values);
}

const char *text_string(const Text *text) {
    return text->bytes.count ? text->bytes.items : "";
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

void describe_error(dpz_error *error, int line, int column, const char *format, va_list values) {
    if (error) {
        *error = (dpz_error){.line = line, .column = column};
        char message[sizeof error->message + 1];
        vsnprintf(message, sizeof message, format, values);
        memcpy(error->message, message,
               (size_t)whole_characters(message, sizeof error->message - 1));
    }
}

dpz_status refuse(dpz_error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe_error(error, 0, 0, format, values);
    va_end(values);
    return DPZ_BAD_INPUT;
}

dpz_status out_of_memory(dpz_error *error) {
    refuse(error, "out of memory");
    return DPZ_NO_MEMORY;
}
