/* Reading puzzles from text. */
#include "read/reader.h"
#include "tasks/options.h"

#include <string.h>

dpz_status dpz_reader_new(const char *text, size_t length, const dpz_options *options,
                          dpz_reader **reader, dpz_error *error) {
    options = options_or_defaults(options);
    ReadingOptions reading = {&options->rules,
                              text_string(&options->classes),
                              text_string(&options->blank_marks),
                              text_string(&options->question),
                              options->skips_text,
                              options->keeps_digits,
                              options->rules_hash};
    return reader_new(text, length, reading, reader, reporter_for(options, error));
}

dpz_status dpz_parse(const char *text, const dpz_options *options, dpz_puzzle **puzzle,
                     dpz_error *error) {
    dpz_reader *reader = NULL;
    dpz_puzzle *second = NULL;
    Reporter reporter = reporter_for(options, error);
    *puzzle = NULL;
    dpz_status status = dpz_reader_new(text, strlen(text), options, &reader, error);
    if (status == DPZ_OK && (status = dpz_reader_next(reader, puzzle, error)) == DPZ_END)
        status = refuse(reporter, PHRASE(MSG_ERROR_NO_PUZZLE));
    if (status == DPZ_OK)
        status = dpz_reader_next(reader, &second, error);
    if (second)
        status = refuse_in_text(second->line, 1, reporter, PHRASE(MSG_ERROR_SECOND_PUZZLE));
    if (status != DPZ_END) {
        dpz_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    dpz_puzzle_free(second);
    dpz_reader_free(reader);
    return status == DPZ_END ? DPZ_OK : status;
}
