/* Filling in a dpz_error. None of this allocates, so it works when memory has run out, and costs
 * little when the reader tries a line and drops the error. */
#ifndef DPZ_ERRORS_H
#define DPZ_ERRORS_H

#include "words/words.h"

/* Where an error goes, and how it is worded. */
typedef struct {
    dpz_error *error; /* may be NULL */
    Locale locale;
} Reporter;

/* Each returns the status that it reports. */
dpz_status refuse(Reporter reporter, Value why);
dpz_status refuse_in_text(int line, int column, Reporter reporter, Value why);
dpz_status out_of_memory(Reporter reporter);

#endif
