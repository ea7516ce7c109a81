#include "api/json/writer.h"

#include <inttypes.h>
#include <string.h>

static void start_value(Text *json, const char *name) {
    if (json->bytes.count && !strchr("{[", json->bytes.items[json->bytes.count - 1]))
        text_add(json, ", ");
    if (name)
        text_format(json, "\"%s\": ", name);
}

void json_open(Text *json, const char *name, char bracket) {
    start_value(json, name);
    text_add_char(json, bracket);
}

void json_close(Text *json, char bracket) {
    text_add_char(json, bracket);
}

void json_string(Text *json, const char *name, const char *string) {
    start_value(json, name);
    text_add(json, string ? "\"" : "null");
    for (const char *at = string; at && *at; at++) {
        if (*at == '"' || *at == '\\' || *at == '\n')
            text_format(json, "\\%c", *at == '\n' ? 'n' : *at);
        else if ((unsigned char)*at < ' ')
            text_format(json, "\\u%04X", (unsigned)*at);
        else
            text_add_char(json, *at);
    }
    text_add(json, string ? "\"" : "");
}

void json_number(Text *json, const char *name, int64_t number) {
    start_value(json, name);
    text_format(json, "%" PRId64, number);
}

void json_number_or_null(Text *json, const char *name, int64_t number, bool is_known) {
    if (is_known)
        json_number(json, name, number);
    else
        json_string(json, name, NULL);
}

void json_boolean(Text *json, const char *name, bool truth) {
    start_value(json, name);
    text_add(json, truth ? "true" : "false");
}

void json_drawing(Text *json, const char *name, const dpz_puzzle *puzzle, const char *fill,
                  int style) {
    char *drawing = dpz_draw(puzzle, fill, NULL, style);
    json->failed |= !drawing;
    json_string(json, name, drawing);
    dpz_free(drawing);
}
