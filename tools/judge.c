/* The program for an online judge. tools/amalgamate.py joins it with the sources it needs. */
#include "case_stream.h"

#include <stdarg.h>
#include <stdio.h>

static void print_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
}

int main(void) {
    enum { BATCH = 1024 };
    static CaseStream stream;
    static dpz_case cases[BATCH];
    static char text[BATCH * DPZ_CASE_ROOM];
    dpz_contest *contest = dpz_contest_new();
    if (!contest)
        return 2;
    stream.name = "<stdin>";
    stream.report = print_error;
    size_t count = 0;
    for (uint64_t number = 1; (count = case_stream_read(&stream, cases, BATCH)); number += count) {
        dpz_contest_solve(contest, cases, count);
        fwrite(text, 1, dpz_contest_write(cases, count, number, text), stdout);
    }
    dpz_contest_free(contest);
    return fclose(stdout) != 0 || stream.failed ? 2 : 0;
}
