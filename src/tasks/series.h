/* What gives new puzzles one after another. Each kind of series starts with this. */
#ifndef DPZ_SERIES_H
#define DPZ_SERIES_H

#include "digitpuzzle/digitpuzzle.h"

struct dpz_series {
    dpz_status (*next)(dpz_series *series, dpz_puzzle **puzzle, dpz_result **result,
                       dpz_error *error);
    void (*free)(dpz_series *series);
    const char *note;
    double progress;
};

#endif
