#include "tasks/series.h"

dpz_status dpz_series_next(dpz_series *series, dpz_puzzle **puzzle, dpz_result **result,
                           dpz_error *error) {
    *puzzle = NULL;
    *result = NULL;
    return series->next(series, puzzle, result, error);
}

const char *dpz_series_note(const dpz_series *series) {
    return series->note;
}

double dpz_series_progress(const dpz_series *series) {
    return series->progress;
}

void dpz_series_free(dpz_series *series) {
    if (series)
        series->free(series);
}
