#include "read/report.h"

#include <stdio.h>
#include <string.h>

enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 40 }; /* characters around a caret */

static uint32_t safe_to_show(uint32_t code) {
    return code < NOT_UTF8 && traits_of(code) & TRAIT_PRINTABLE ? code : code == '\t' ? ' ' : '?';
}

Quotation quoted(Tokens tokens) {
    Quotation quotation = {""};
    Text text = text_within(quotation.text, sizeof quotation.text);
    int at = 0;
    for (; at < tokens.count && text.bytes.count < MOST_QUOTED_BYTES; at++) {
        const Token *token = &tokens.at[at];
        text_repeat(&text, " ", at && token->space);
        text_add(&text, token->code == HYPHEN ? "-" : utf8_encode(safe_to_show(token->typed)).text);
    }
    text_add(&text, at < tokens.count ? "..." : "");
    return quotation;
}

dpz_status refuse_at(const Token *token, Message why, Reporter reporter) {
    char code_point[sizeof "U+FFFFFFFF"];
    snprintf(code_point, sizeof code_point, "U+%04X", token->typed);
    Utf8 character = utf8_encode(safe_to_show(token->typed));
    Value limit = as_number(MOST_NESTING), shown = as_text(character.text);
    return refuse_in_text(
        token->origin.line, token->origin.column, reporter,
        PHRASE(why, why == MSG_ERROR_NESTED_TOO_DEEPLY ? limit : shown, as_text(code_point)));
}

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

void quote_line(Stretch text, const char *place, dpz_error *error) {
    const char *at = place, *end = text.text + text.length;
    for (int shown = 0; at > text.text && !ends_line(at[-1]) && shown < SHOWN_BEFORE;)
        shown += (*--at & 0xC0) != 0x80 || place - at > 4 * SHOWN_BEFORE;
    Text excerpt = text_within(error->excerpt, sizeof error->excerpt);
    int indent = 0;
    for (int after = 0; at < end && !ends_line(*at) && after <= SHOWN_AFTER;) {
        uint32_t code = 0;
        bool is_before = at < place;
        at += utf8_decode(at, (size_t)(end - at), &code);
        after += !is_before;
        if (is_invisible(code))
            continue;
        text_add(&excerpt, utf8_encode(safe_to_show(code)).text);
        indent += is_before ? width_of(safe_to_show(code)) : 0;
    }
    text_format(&excerpt, "\n%*s^", indent, "");
}

dpz_status refuse_other_encodings(const char *text, size_t length, Reporter reporter) {
    bool is_utf16 = length >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2) ||
                                    !text[0] || !text[1]);
    return is_utf16 ? refuse(reporter, PHRASE(MSG_ERROR_UTF16)) : DPZ_OK;
}
