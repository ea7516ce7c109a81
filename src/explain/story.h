/* An explanation as data: steps whose sentences are message ids with typed values. */
#ifndef DPZ_STORY_H
#define DPZ_STORY_H

#include "api/result.h"
#include "explain/deduce.h"

typedef struct {
    dpz_step step; /* all but its text */
    const Tie *tie;
    Value sentences; /* a list */
} ToldStep;

/* Zero it to begin. */
typedef struct {
    Deducer deducer;
    LIST(ToldStep) steps;
} Story;

/* explain.c: all of dpz_explain, short of putting the steps into words and into the result. */
void find_story(Story *story, const Puzzle *puzzle, dpz_result *result);
/* How many steps dpz_explain would give, not counting those inside cases. */
int count_main_steps(const Puzzle *puzzle, Budget *budget);
void story_free(Story *story);

/* The cells that are known, as a fill. */
char *fill_of(const Facts *facts, dpz_result *result);

/* story.c: tells the deducer's steps. With `known_only`, the digits that they leave to open cells
 * are of no interest in the end. */
void tell_story(Story *story, dpz_result *result, bool known_only);

#endif
