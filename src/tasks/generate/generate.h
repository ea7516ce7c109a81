/* The puzzles of a seed. The pattern of the options must have been read. */
#ifndef DPZ_GENERATE_H
#define DPZ_GENERATE_H

#include "tasks/options.h"

/* As dpz_generate. */
dpz_status generate_puzzle(const dpz_options *options, uint64_t index, Puzzle **puzzle,
                           dpz_result **result, dpz_error *error);

/* The series takes over `pattern`, which may be NULL. The request is the comment of the first
 * puzzle. NULL when memory runs out. */
dpz_series *generate_series(const dpz_options *options, Puzzle *pattern, const Text *request);

#endif
