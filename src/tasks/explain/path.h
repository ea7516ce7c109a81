/* The steps that lead from a puzzle to its solution, before they are told. */
#ifndef DPZ_PATH_H
#define DPZ_PATH_H

#include "search/search.h"
#include "tasks/explain/premises.h"

/* The caller sets the first, and zeroes the rest. */
typedef struct {
    Deducer *deducer; /* it gets the steps and the solution */
    int level;
    bool is_by_columns; /* as at school, and no other way will do */
    dpz_verdict verdict;
    Facts reached; /* by the steps up to `first` */
    int first;     /* of the stretch of steps in hand, which ends at a search */
} Path;

/* Opens the deducer, which must be closed either way. False when memory runs out. */
bool find_path(Path *path, const Puzzle *puzzle, Search *search, Budget *budget);

/* The argument has the step's premises and findings. `after` is all that is known by then. */
typedef void StepVisitor(void *context, const Step *step, int depth, Argument *argument,
                         const Facts *after);

/* Goes from the last step to the first, and into a step's cases after the step itself. That way it
 * knows which findings the later steps recall, and passes over a step that has none. */
void review_path(const Path *path, StepVisitor *visit, void *context);

#endif
