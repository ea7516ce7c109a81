#include "base/utf8.h"

#include <stdbool.h>

enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

static bool continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

static size_t size_of_code(uint32_t code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

size_t utf8_decode(const char *text, size_t length, uint32_t *code) {
    uint8_t lead = (uint8_t)*text;
    size_t size = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4, used = 1;
    *code = size == 1 ? lead : lead & 0xFFU >> size;
    for (; used < size && used < length && continues(text[used]); used++)
        *code = *code << 6 | (text[used] & 0x3F);
    if (*code && used == size && size == size_of_code(*code) && *code < NOT_UTF8 &&
        (*code < FIRST_SURROGATE || *code > LAST_SURROGATE))
        return size;
    *code = NOT_UTF8;
    return 1;
}

Utf8 utf8_encode(uint32_t code) {
    Utf8 bytes = {""};
    size_t size = size_of_code(code);
    for (size_t i = size - 1; i; i--, code >>= 6)
        bytes.text[i] = (char)(0x80 | (code & 0x3F));
    bytes.text[0] = (char)(size == 1 ? code : code | 0xFF00U >> size);
    return bytes;
}

int whole_characters(const char *text, int most) {
    int length = 0;
    while (length < most && text[length])
        length++;
    while (length > 0 && continues(text[length]))
        length--;
    return length;
}
