/* digitpuzzle: arithmetic puzzles with missing digits. */
#ifndef DIGITPUZZLE_H
#define DIGITPUZZLE_H

#include "contest.h"

#endif
