/* The contest solver: its tables, and the kernel that suits this processor. */
#ifndef DPZ_CONTEST_SOLVER_H
#define DPZ_CONTEST_SOLVER_H

#include "contest/tables.h"

typedef void ContestKernel(const ContestTables *tables, dpz_case *cases, size_t count);

typedef struct {
    const char *name;
    ContestKernel *solve;
} ContestBackEnd;

enum { MOST_BACK_ENDS = 3 };

struct dpz_contest {
    const ContestTables *tables;
    ContestKernel *solve;
};

/* Lists the back ends that this processor runs, fastest first, and returns how many. */
int contest_back_ends(ContestBackEnd back_ends[MOST_BACK_ENDS]);

#endif
