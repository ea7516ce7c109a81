/* Telling the user about a place in their text. */
#ifndef DPZ_REPORT_H
#define DPZ_REPORT_H

#include "read/token.h"

enum { MOST_QUOTED_BYTES = 64 };

/* Some tokens as they were typed, cut short if they are many. */
typedef struct {
    char text[MOST_QUOTED_BYTES + sizeof "    ...  "];
} Quotation;

Quotation quoted(Tokens tokens);

/* The message may have the token as its first value, and its code point as its second. */
dpz_status refuse_at(const Token *token, Message why, Reporter reporter);

/* Shows the line of `text` that has the byte at `place`, with a caret under that. */
void quote_line(Stretch text, const char *place, dpz_error *error);

/* Refuses a text that is plainly not UTF-8. */
dpz_status refuse_other_encodings(const char *text, size_t length, Reporter reporter);

#endif
