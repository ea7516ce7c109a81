/* An explanation as data: steps whose sentences are message ids with typed values. */
#ifndef DPZ_STORY_H
#define DPZ_STORY_H

#include "tasks/explain/frozen.h"
#include "tasks/result.h"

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
void story_free(Story *story);

/* The cells that are known, as a fill. */
char *fill_of(const Facts *facts, dpz_result *result);

/* story.c: tells the steps of a path that was found with the story's deducer. */
void tell_story(Story *story, const Path *path, dpz_result *result);

#endif
