/* An error for a caller that does not know its layout. */
#include "api/json/writer.h"

#include <stdlib.h>

dpz_error *dpz_error_new(void) {
    return calloc(1, sizeof(dpz_error));
}

void dpz_error_free(dpz_error *error) {
    free(error);
}

char *dpz_error_json(const dpz_error *error) {
    Text json = {0};
    json_open(&json, NULL, '{');
    json_string(&json, "message", error->message);
    json_number(&json, "line", error->line);
    json_number(&json, "column", error->column);
    json_string(&json, "excerpt", error->excerpt);
    json_close(&json, '}');
    return text_finish(&json);
}
