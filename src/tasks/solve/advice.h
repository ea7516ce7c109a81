/* Where a result is due to the rules and limits, and not to the arithmetic. */
#ifndef DPZ_ADVICE_H
#define DPZ_ADVICE_H

#include "tasks/result.h"

/* Sets the result's note, if there is something to say. */
void advise_on_no_solution(const Puzzle *puzzle, dpz_result *result);

/* Whether boxes without a range pass half of their limit, in this solution or, if it is NULL, in
 * any. A count or a best answer may then be only that of their limit, so the budget gives up. */
bool reaches_box_limit(const Puzzle *puzzle, const uint8_t *solution, Budget *budget);
/* For a count whose search has finished: whether neither that limit nor its own ceiling cut it. */
bool is_exact_count(const Puzzle *puzzle, uint64_t count, Budget *budget);

#endif
