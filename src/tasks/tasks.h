/* The tasks on one puzzle, each of which run_task runs. */
#ifndef DPZ_TASKS_H
#define DPZ_TASKS_H

#include "tasks/result.h"

TaskBody solve_puzzle, count_solutions, check_puzzle, repair_puzzle, minimize_puzzle,
    explain_puzzle;

#endif
