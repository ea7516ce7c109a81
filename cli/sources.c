#include "sources.h"
#include "words/errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MEGABYTES = 64, BYTES_AT_A_TIME = 1 << 16 };

static Exit read_all(FILE *file, InputFile *source) {
    Text text = {0};
    char piece[BYTES_AT_A_TIME];
    for (size_t length; text.bytes.count <= MOST_MEGABYTES << 20 && !text.failed &&
                        (length = read_text(file, piece, sizeof piece));)
        text_add_bytes(&text, piece, length);
    Value name = as_text(source->name), cause = as_text(strerror(errno));
    source->length = (size_t)text.bytes.count;
    source->text = source->owned = text_finish(&text);
    if (source->length > (size_t)MOST_MEGABYTES << 20)
        return complain(PHRASE(MSG_REMARK_AT, name,
                               PHRASE(MSG_REMARK_FILE_TOO_LARGE, as_number(MOST_MEGABYTES))));
    if (ferror(file))
        return complain(PHRASE(MSG_REMARK_AT, name, cause));
    return source->text ? EXIT_DONE : complain_of_memory();
}

static void add_file(Sources *sources, const char *path) {
    FILE *file = open_input(path);
    if (file == stdin && is_terminal(stdin))
        print_value(stderr, PHRASE(MSG_REMARK_TYPE_TEXT));
    InputFile source = {.name = input_name(path)};
    if (file && read_all(file, &source) == EXIT_DONE) {
        sources->list[sources->count++] = source;
    } else {
        free(source.owned);
        sources->status = EXIT_BAD;
    }
    close_input(file);
}

/* A class or a blank that is wrong would otherwise be reported once for each source. */
static Exit check_arguments(const Arguments *arguments) {
    for (int i = 0; i < arguments->operand_count; i++)
        if (!strcmp(arguments->operands[i], "="))
            return complain(PHRASE(MSG_USAGE_QUOTES));
    dpz_reader *reader = NULL;
    dpz_error error;
    dpz_status status = dpz_reader_new("", 0, arguments->options, &reader, &error);
    dpz_reader_free(reader);
    return status == DPZ_OK ? EXIT_DONE : complain(as_text(error.message));
}

void sources_open(Sources *sources, const Arguments *arguments) {
    *sources = (Sources){.arguments = arguments, .status = check_arguments(arguments)};
    if (sources->status != EXIT_DONE)
        return;
    sources->list = calloc((size_t)arguments->operand_count + (size_t)arguments->file_count + 1,
                           sizeof(InputFile));
    if (!sources->list) {
        sources->status = complain_of_memory();
        return;
    }
    for (int i = 0; i < arguments->file_count; i++)
        add_file(sources, arguments->files[i]);
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *text = arguments->operands[i];
        if (!strcmp(text, "-"))
            add_file(sources, text);
        else if (!strchr(text, '=') && is_file(text))
            sources->status = complain(PHRASE(MSG_USAGE_IS_FILE, as_text(text)));
        else
            sources->list[sources->count++] = (InputFile){"<argument>", text, strlen(text), NULL};
    }
    if (!arguments->file_count && !arguments->operand_count)
        add_file(sources, "-");
}

static bool until_interrupted(void *context, uint64_t steps) {
    (void)context, (void)steps;
    return !interrupted();
}

static dpz_status next_in(Sources *sources, const InputFile *source, dpz_puzzle **puzzle,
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
        refuse((Reporter){error, command_locale}, PHRASE(MSG_ERROR_NO_PUZZLE));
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

Exit report_error(const char *source, const dpz_error *error) {
    char room[FILENAME_MAX + sizeof ":2147483647:2147483647"];
    Text place = text_within(room, sizeof room);
    text_add(&place, source);
    if (error->line)
        text_format(&place, ":%d", error->line);
    if (error->column)
        text_format(&place, ":%d", error->column);
    complain_at(text_string(&place), as_text(error->message));
    const char *caret = strchr(error->excerpt, '\n');
    if (caret)
        print_error("    %.*s\n    %s", (int)(caret - error->excerpt), error->excerpt, caret + 1);
    return EXIT_BAD;
}
