#include "cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A line needs no allocation, so that a lack of memory can be told too. A longer one is cut. */
enum { LONGEST_LINE = 16384 };

Locale command_locale;

void print_value(FILE *file, Value line) {
    char room[LONGEST_LINE + 1];
    Text text = text_within(room, LONGEST_LINE);
    write_value(&text, command_locale, line);
    room[text.bytes.count] = '\n';
    write_text(file, room, (size_t)text.bytes.count + 1);
}

void print_error(const char *format, ...) {
    char line[LONGEST_LINE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    print_value(stderr, as_text(line));
}

Exit complain_at(const char *place, Value what) {
    print_value(stderr, PHRASE(MSG_REMARK_AT, as_text(place), what));
    return EXIT_BAD;
}

Exit complain(Value what) {
    return complain_at(PROGRAM_NAME, what);
}

Exit complain_of_memory(void) {
    return complain(PHRASE(MSG_ERROR_OUT_OF_MEMORY));
}

FILE *open_input(const char *path) {
    FILE *file = strcmp(path, "-") != 0 ? open_file(path) : stdin;
    if (!file)
        complain(PHRASE(MSG_REMARK_AT, as_text(path), as_text(strerror(errno))));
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
        _Exit(has_lost_reader(stdout)
                  ? EXIT_BAD
                  : (int)complain(PHRASE(MSG_REMARK_CANNOT_WRITE, as_text(strerror(errno)))));
}

void print_notes(const char *place, const char *notes) {
    while (notes && *notes) {
        char note[LONGEST_LINE];
        int length = (int)strcspn(notes, "\n");
        snprintf(note, sizeof note, "%.*s", length, notes);
        complain_at(place, PHRASE(MSG_REMARK_NOTE, as_text(note)));
        notes += length + (notes[length] != 0);
    }
}
