#include "base/unicode.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>

/* Every `stride`th code from the first to the last has its capital `shift` further on. */
typedef struct {
    uint32_t first, last, stride;
    int32_t shift;
} CaseRun;

/* Each of its `runs` is a first code and, in the low bits, the traits from there on. */
#include "base/unicode_table.inc"

unsigned traits_of(uint32_t code) {
    int low = 0, high = COUNT_OF(runs);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(runs[middle] >> TRAIT_BITS <= code ? &low : &high) = middle;
    }
    return runs[low] & ((1U << TRAIT_BITS) - 1);
}

static int compare_with_run(const void *key, const void *item) {
    uint32_t code = *(const uint32_t *)key;
    const CaseRun *run = item;
    return (code > run->last) - (code < run->first);
}

uint32_t upper_case_of(uint32_t code) {
    if (code <= 'z')
        return code >= 'a' ? code - 'a' + 'A' : code;
    const CaseRun *run =
        bsearch(&code, case_runs, COUNT_OF(case_runs), sizeof *case_runs, compare_with_run);
    return run && (code - run->first) % run->stride == 0 ? code + (uint32_t)run->shift : code;
}

uint32_t plain_form(uint32_t code) {
    static const uint32_t zeros[] = {
        0x660,   0x6F0,   0x7C0,   0x966,   0x9E6,   0xA66,   0xAE6,   0xB66,   0xBE6,   0xC66,
        0xCE6,   0xD66,   0xDE6,   0xE50,   0xED0,   0xF20,   0x1040,  0x1090,  0x17E0,  0x1810,
        0x1946,  0x19D0,  0x1A80,  0x1A90,  0x1B50,  0x1BB0,  0x1C40,  0x1C50,  0xA620,  0xA8D0,
        0xA900,  0xA9D0,  0xA9F0,  0xAA50,  0xABF0,  0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136,
        0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950, 0x11C50,
        0x11D50, 0x11DA0, 0x16A60, 0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6,
        0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0};
    if (code >= U'！' && code <= U'～')
        return code - U'！' + '!';
    for (int i = 0; i < COUNT_OF(zeros) && code >= zeros[i]; i++)
        if (code - zeros[i] < 10)
            return '0' + code - zeros[i];
    return code;
}

bool is_letter(uint32_t code, uint32_t before) {
    if (code == U'ー') /* it lengthens a kana's vowel, and is typed for a minus elsewhere */
        return before >= U'ぁ' && before <= U'ヺ';
    unsigned traits = code < NOT_UTF8 ? traits_of(code) : 0;
    return traits & TRAIT_LETTER && traits & TRAIT_WIDTH;
}

bool is_one_of(uint32_t code, const uint32_t *characters) {
    while (*characters && *characters != code)
        characters++;
    return *characters != 0;
}
