#include "sources.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_MEGABYTES = 64 };

/* Returns what went wrong, or NULL. */
static const char *read_all(FILE *file, Source *source) {
    for (size_t room = 4096;; room *= 2) {
        char *grown = realloc(source->owned, room + 1);
        if (!grown)
            return "out of memory";
        source->text = source->owned = grown;
        source->length += fread(grown + source->length, 1, room + 1 - source->length, file);
        if (source->length <= room)
            return ferror(file) ? strerror(errno) : NULL;
        if (room >= (size_t)MOST_MEGABYTES << 20)
            return "too large; the limit is 64 MB a file";
    }
}

static void add_file(Sources *sources, const char *path) {
    FILE *file = open_input(path);
    if (file == stdin && isatty(STDIN_FILENO))
        fputs("Type or paste the text, then press Ctrl-D on an empty line.\n", stderr);
    Source source = {.name = input_name(path)};
    const char *fault = file ? read_all(file, &source) : NULL;
    close_input(file);
    if (file && !fault) {
        sources->list[sources->count++] = source;
        return;
    }
    free(source.owned);
    sources->status = fault ? complain("%s: %s", source.name, fault) : EXIT_BAD;
}

/* A class or a blank that is wrong would otherwise be reported once for each source. */
static Exit check_arguments(const Arguments *arguments) {
    for (int i = 0; i < arguments->operand_count; i++)
        if (!strcmp(arguments->operands[i], "="))
            return complain("put each puzzle in quotes, as in '7 x ** = 8*'");
    dpz_reader *reader = NULL;
    dpz_error error;
    dpz_status status = dpz_reader_new("", 0, arguments->options, &reader, &error);
    dpz_reader_free(reader);
    return status == DPZ_OK ? EXIT_DONE : complain("%s", error.message);
}

void sources_open(Sources *sources, const Arguments *arguments) {
    *sources = (Sources){.arguments = arguments, .status = check_arguments(arguments)};
    if (sources->status != EXIT_DONE)
        return;
    sources->list = calloc((size_t)arguments->operand_count + (size_t)arguments->file_count + 1,
                           sizeof(Source));
    if (!sources->list) {
        sources->status = complain("out of memory");
        return;
    }
    for (int i = 0; i < arguments->file_count; i++)
        add_file(sources, arguments->files[i]);
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *text = arguments->operands[i];
        if (!strcmp(text, "-"))
            add_file(sources, text);
        else if (!strchr(text, '=') && access(text, R_OK) == 0)
            sources->status = complain("'%s' is a file; to read it, put -f before it", text);
        else
            sources->list[sources->count++] = (Source){"<argument>", text, strlen(text), NULL};
    }
    if (!arguments->file_count && !arguments->operand_count)
        add_file(sources, "-");
}

static bool until_interrupted(void *context, uint64_t steps) {
    (void)context, (void)steps;
    return !interrupted();
}

static dpz_status next_in(Sources *sources, const Source *source, dpz_puzzle **puzzle,
                          dpz_error *error) {
    dpz_status status = DPZ_OK;
    if (!sources->reader) {
        sources->any_found = false;
        status = dpz_reader_new(source->text, source->length, sources->arguments->options,
                                &sources->reader, error);
        if (status == DPZ_OK)
            dpz_reader_on_progress(sources->reader, until_interrupted, NULL);
    }
    if (status == DPZ_OK)
        status = dpz_reader_next(sources->reader, puzzle, error);
    if (status == DPZ_END) {
        dpz_reader_free(sources->reader);
        sources->reader = NULL;
        *error = (dpz_error){.message = "no puzzle found; write one as in '7 x ** = 8*'"};
        return sources->any_found && !interrupted() ? DPZ_END : DPZ_BAD_INPUT;
    }
    sources->any_found = true;
    return status;
}

dpz_status sources_next(Sources *sources, const char **name, dpz_puzzle **puzzle,
                        dpz_error *error) {
    dpz_status status = DPZ_END;
    while (status == DPZ_END && sources->current < sources->count) {
        *name = sources->list[sources->current].name;
        status = next_in(sources, &sources->list[sources->current], puzzle, error);
        sources->current += !sources->reader;
    }
    return status;
}

void sources_close(Sources *sources) {
    dpz_reader_free(sources->reader);
    for (int i = 0; i < sources->count; i++)
        free(sources->list[i].owned);
    free(sources->list);
}

void report_error(const char *source, const dpz_error *error) {
    fputs(source, stderr);
    if (error->line)
        fprintf(stderr, ":%d", error->line);
    if (error->column)
        fprintf(stderr, ":%d", error->column);
    fprintf(stderr, ": %s\n", error->message);
    const char *caret = strchr(error->excerpt, '\n');
    if (caret)
        fprintf(stderr, "    %.*s\n    %s\n", (int)(caret - error->excerpt), error->excerpt,
                caret + 1);
}
