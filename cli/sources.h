/* The puzzles of the arguments, the files or standard input, one after another. */
#ifndef DPZ_SOURCES_H
#define DPZ_SOURCES_H

#include "cli.h"

typedef struct {
    const char *name;
    const char *text;
    size_t length;
    char *owned;
} InputFile;

typedef struct {
    const Arguments *arguments;
    InputFile *list;
    int count, current;
    dpz_reader *reader;
    bool any_found; /* in the current one */
    Exit status;    /* of reading the files */
} Sources;

/* Reads all the files. One that cannot be read is reported and left out. */
void sources_open(Sources *sources, const Arguments *arguments);
/* Like dpz_reader_next. `name` gets the name of the source. */
dpz_status sources_next(Sources *sources, const char **name, dpz_puzzle **puzzle, dpz_error *error);
void sources_close(Sources *sources);

/* Returns EXIT_BAD. */
Exit report_error(const char *source, const dpz_error *error);

#endif
