#include "base/unicode.h"
#include "base/memory.h"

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
