#include "words/errors.h"
#include "base/utf8.h"

#include <string.h>

dpz_status refuse_in_text(int line, int column, Reporter reporter, Value why) {
    dpz_error *error = reporter.error;
    if (error) {
        char room[sizeof error->message + 1]; /* one byte more shows where a character is cut */
        Text text = text_within(room, sizeof room);
        write_value(&text, reporter.locale, why);
        const char *message = text_string(&text);
        *error = (dpz_error){.line = line, .column = column};
        memcpy(error->message, message,
               (size_t)whole_characters(message, sizeof error->message - 1));
    }
    return DPZ_BAD_INPUT;
}

dpz_status refuse(Reporter reporter, Value why) {
    return refuse_in_text(0, 0, reporter, why);
}

dpz_status out_of_memory(Reporter reporter) {
    refuse(reporter, PHRASE(MSG_ERROR_OUT_OF_MEMORY));
    return DPZ_NO_MEMORY;
}
