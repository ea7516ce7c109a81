/* Writes JSON, on one line. A member of an object has a name, and an item of a list has NULL. */
#ifndef DPZ_WRITER_H
#define DPZ_WRITER_H

#include "base/text.h"

/* `bracket` is one of { [ to open, and one of } ] to close. */
void json_open(Text *json, const char *name, char bracket);
void json_close(Text *json, char bracket);

/* NULL is written as null. */
void json_string(Text *json, const char *name, const char *string);
void json_number(Text *json, const char *name, int64_t number);
void json_number_or_null(Text *json, const char *name, int64_t number, bool is_known);
void json_boolean(Text *json, const char *name, bool truth);
/* What dpz_draw gives. */
void json_drawing(Text *json, const char *name, const dpz_puzzle *puzzle, const char *fill,
                  int style);

#endif
