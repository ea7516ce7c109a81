#include "cli.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

Exit complain(const char *format, ...) {
    char message[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fprintf(stderr, "digitpuzzle: %s\n", message);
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
