#include "notation/locale.h"

#include <string.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

bool is_ascii(const char *text, size_t length) {
    unsigned char seen = 0;
    for (size_t i = 0; i < length; i++)
        seen |= (unsigned char)text[i];
    return seen < 0x80;
}

dpz_status locale_for(const char *text, size_t length, bool is_plain, locale_t *locale,
                      Reporter reporter) {
    if (length >= 2 &&
        (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2) || !text[0] || !text[1]))
        return refuse(reporter, PHRASE(MSG_ERROR_UTF16));
    *locale = newlocale(LC_CTYPE_MASK, is_plain && is_ascii(text, length) ? "C" : UTF8_LOCALE,
                        (locale_t)0);
    return *locale ? DPZ_OK : refuse(reporter, PHRASE(MSG_ERROR_NO_LOCALE));
}
