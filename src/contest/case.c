/* Contest patterns from and to text. */
#include "contest/case.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_CLEAN_LINE = 12 };

static uint64_t append_padded(uint64_t packed, const char *text, int width) {
    for (int i = 0; i < width; i++)
        packed = packed << 8 | (uint64_t)(*text ? *text++ : ' ');
    return packed;
}

dpz_case contest_pack(const char *a, const char *b, const char *c) {
    return append_padded(append_padded(append_padded(0, a, 2), b, 2), c, 4);
}

/* The length of the spacing at `text`: ASCII, a no-break space, a byte order mark or Ctrl-Z. */
static int spacing_at(const char *text, const char *end) {
    if (*text && strchr(" \t\v\f\x1A", *text))
        return 1;
    if (end - text >= 2 && !memcmp(text, "\xC2\xA0", 2))
        return 2;
    return end - text >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3) ? 3 : 0;
}

/* Splits a line into its numbers. Returns what is wrong with it, or NULL. */
static const char *split_numbers(const char *text, const char *end, char numbers[3][5],
                                 int *count) {
    if (memchr(text, 0, (size_t)(end - text)))
        return "this is not plain text (UTF-16?); save it as UTF-8";
    for (int length = 0; text < end;) {
        int spacing = spacing_at(text, end);
        if (spacing) {
            text += spacing;
            length = 0;
            continue;
        }
        if (*text != '*' && (*text < '0' || *text > '9'))
            return "a case has only digits, '*' and spaces, as in '7 ** 8*'";
        if (length == 0 && ++*count > 3)
            return "more than three numbers; write one case a line, as in '7 ** 8*'";
        if (length == (*count == 3 ? 4 : 2))
            return "too wide: the contest's numbers have at most 2, 2 and 4 characters";
        numbers[*count - 1][length++] = *text++;
    }
    return NULL;
}

dpz_line contest_parse_line(const char *text, const char *end, bool is_input, dpz_case *pattern,
                            const char **why) {
    char numbers[3][5] = {{0}};
    int count = 0;
    *pattern = DPZ_NO_CASE;
    if ((*why = split_numbers(text, end, numbers, &count)))
        return DPZ_LINE_BAD;
    if (count == 0)
        return DPZ_LINE_EMPTY;
    if (count == 1 && !strcmp(numbers[0], "0"))
        return DPZ_LINE_END;
    size_t shortfall = strlen(numbers[0]) + strlen(numbers[1]) - strlen(numbers[2]);
    if (count < 3)
        *why = "a number is missing; a case has three, as in '7 ** 8*'";
    else if (is_input && numbers[0][0] == '0')
        *why = "the first number starts with 0; the end mark is a 0 alone on its line";
    else if (shortfall > 1)
        *why = "no product has this shape: c is as long as a and b together, or one shorter";
    else
        *pattern = contest_pack(numbers[0], numbers[1], numbers[2]);
    return *why ? DPZ_LINE_BAD : DPZ_LINE_CASE;
}

/* Takes a well-formed line with single spaces, and returns its length, or 0 for any other line.
 * Shapes come in no order, so nothing here branches on a length. */
static size_t parse_clean_line(const unsigned char *a, dpz_case *pattern) {
    unsigned long_a = a[1] != ' ';
    const unsigned char *b = a + 2 + long_a;
    unsigned long_b = b[1] != ' ';
    const unsigned char *c = b + 2 + long_b;
    unsigned c_length = 1 + long_a + long_b;
    c_length += c[c_length] > ' ';

    uint64_t padding = UINT64_C(0xFFFFFFFF) >> 8 * c_length;
    uint64_t packed = (uint64_t)(a[0] << 8 | a[1]) << 48 | (uint64_t)(b[0] << 8 | b[1]) << 32 |
                      ((uint32_t)c[0] << 24 | (uint32_t)c[1] << 16 | (uint32_t)c[2] << 8 | c[3]);
    packed = (packed & ~padding) | (EACH_BYTE(' ') & padding);

    uint64_t not_digit = (packed ^ EACH_BYTE('0')) + EACH_BYTE(0x80 - 10);
    unsigned not_cell = slots_with_top_bit(not_digit) & shown_slots(packed);
    unsigned cells = 0xA0 | long_a << 6 | long_b << 4 | (0xF0U >> c_length & 0x0F);
    const unsigned char *line_end = c + c_length;
    line_end += *line_end == '\r';
    if ((not_cell & cells) || (packed & EACH_BYTE(0x80)) || b[-1] != ' ' || c[-1] != ' ' ||
        *line_end != '\n' || a[0] == '0')
        return 0;
    *pattern = packed;
    return (size_t)(line_end + 1 - a);
}

dpz_line dpz_contest_parse(const char **cursor, const char *end, dpz_case *pattern,
                           const char **why) {
    const char *text = *cursor;
    if (end - text >= LONGEST_CLEAN_LINE) {
        *cursor += parse_clean_line((const unsigned char *)text, pattern);
        if (*cursor != text)
            return DPZ_LINE_CASE;
    }
    const char *stop = text;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    if (stop == end || (*stop == '\r' && stop + 1 == end))
        return DPZ_LINE_PARTIAL;
    *cursor = stop + 1 + (*stop == '\r' && stop[1] == '\n');
    return contest_parse_line(text, stop, true, pattern, why);
}

/* Writes all the slots, and lets what follows cover the padding. */
static char *write_pattern(dpz_case pattern, char *text) {
    for (int slot = 7; slot >= 5; slot -= 2) {
        char second = slot_symbol(pattern, slot - 1);
        text[0] = slot_symbol(pattern, slot);
        text[1] = second;
        text[2] = ' ';
        text += 2 + (second != ' ');
    }
    for (int i = 0; i < 4; i++)
        text[i] = slot_symbol(pattern, 3 - i);
    return text + slot_count(slots_that_differ(pattern, EACH_BYTE(' ')) & 0x0F);
}

const char *contest_text(dpz_case pattern, char text[DPZ_CASE_ROOM]) {
    *write_pattern(pattern, text) = 0;
    return text;
}

size_t dpz_contest_write(const dpz_case *cases, size_t count, uint64_t first_number, char *text) {
    /* The heading is made once in a hundred cases, and its last two digits are patched. */
    char heading[32] = {0};
    int heading_length = 0;
    char *next = text;
    for (size_t i = 0; i < count; i++) {
        uint64_t number = first_number + i;
        unsigned last_two = (unsigned)(number % 100);
        if (first_number && (i == 0 || last_two == 0 || number == 10))
            heading_length = snprintf(heading, sizeof heading, "Case %" PRIu64 ": ", number);
        if (cases[i] == DPZ_NO_CASE)
            continue;
        if (first_number) {
            memcpy(next, heading, sizeof heading);
            next += heading_length;
            next[-4] = (char)(number < 10 ? ' ' : '0' + last_two / 10);
            next[-3] = (char)('0' + last_two % 10);
        }
        next = write_pattern(cases[i], next);
        *next++ = '\n';
    }
    return (size_t)(next - text);
}
