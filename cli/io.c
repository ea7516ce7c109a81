#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

Exit complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    flockfile(stderr);
    fputs("digitpuzzle: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    funlockfile(stderr);
    va_end(values);
    return EXIT_BAD;
}

FILE *open_input(const char *path) {
    FILE *file = strcmp(path, "-") != 0 ? fopen(path, "rb") : stdin;
    if (!file)
        complain("%s: %s", path, strerror(errno));
    return file;
}

void close_input(FILE *file) {
    if (file && file != stdin)
        fclose(file);
}

const char *input_name(const char *path) {
    return strcmp(path, "-") != 0 ? path : "<stdin>";
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        _exit(complain("cannot write the output: %s", strerror(errno)));
}

void wait_on_standard_streams(bool waits) {
    static bool was_changed[STDERR_FILENO + 1];
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        int flags = fcntl(descriptor, F_GETFL);
        if (flags >= 0 && (waits ? flags & O_NONBLOCK : was_changed[descriptor]))
            was_changed[descriptor] =
                !fcntl(descriptor, F_SETFL, waits ? flags & ~O_NONBLOCK : flags | O_NONBLOCK);
    }
}

void print_notes(const char *place, const char *notes) {
    while (notes && *notes) {
        int length = (int)strcspn(notes, "\n");
        fprintf(stderr, "%s: note: %.*s\n", place, length, notes);
        notes += length + (notes[length] != 0);
    }
}
