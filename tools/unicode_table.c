/* Prints src/base/unicode_table.inc from this C library's view of Unicode. That file is kept in
 * the repository, because C libraries disagree, and a puzzle must mean the same on each. Printing
 * it anew can change how stored puzzles read, so compare the two first. */
#include "base/unicode.h"

#include <locale.h>
#include <stdio.h>
#include <wchar.h>
#include <wctype.h>

enum { LAST_CODE = 0x10FFFF };

static unsigned traits_here(wint_t code) {
    int width = wcwidth((wchar_t)code);
    return (unsigned)(width < 0 ? 1 : width) | (iswalpha(code) ? TRAIT_LETTER : 0) |
           (iswspace(code) ? TRAIT_SPACE : 0) | (iswprint(code) ? TRAIT_PRINTABLE : 0);
}

static int shift_here(wint_t code) {
    return (int)towupper(code) - (int)code;
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 1;
    puts("/* Printed by tools/unicode_table.c. The facts are those of Unicode 14, as in glibc "
         "2.36. */");
    printf("static const uint32_t runs[] = {");
    for (wint_t code = 0; code <= LAST_CODE; code++)
        if (!code || traits_here(code) != traits_here(code - 1))
            printf("0x%X, ", code << TRAIT_BITS | traits_here(code));
    printf("};\nstatic const CaseRun case_runs[] = {");
    for (wint_t code = 0; code <= LAST_CODE; code++) {
        int shift = shift_here(code);
        wint_t first = code, stride = shift_here(code + 1) ? 1 : 2;
        while (shift && shift_here(code + stride) == shift &&
               (stride == 1 || !shift_here(code + 1)))
            code += stride;
        if (shift)
            printf("{0x%X, 0x%X, %u, %d}, ", first, code, stride, shift);
    }
    puts("};");
    return 0;
}
