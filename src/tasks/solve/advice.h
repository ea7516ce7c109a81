/* Why a puzzle may have no solution, when it is not the arithmetic. */
#ifndef DPZ_ADVICE_H
#define DPZ_ADVICE_H

#include "tasks/result.h"

/* Sets the result's note, if there is something to say. */
void advise_on_no_solution(const Puzzle *puzzle, dpz_result *result);

#endif
