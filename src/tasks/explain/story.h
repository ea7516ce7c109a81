/* An explanation as data: steps whose sentences are message ids with typed values. */
#ifndef DPZ_STORY_H
#define DPZ_STORY_H

#include "tasks/explain/path.h"
#include "tasks/result.h"

typedef struct {
    dpz_step step; /* all but its text */
    const Constraint *constraint;
    Value sentences; /* a list */
    int unshown_trials;
} ToldStep;

typedef LIST(ToldStep) ToldSteps;

/* Zero it to begin. */
typedef struct {
    Deducer deducer;
    ToldSteps steps;
    bool is_direct; /* it answers the question without solving the puzzle */
} Story;

/* explain.c: all of dpz_explain, short of putting the steps into words and into the result. */
void find_story(Story *story, const Puzzle *puzzle, dpz_result *result);
void story_free(Story *story);

/* The cells that are known, as a fill. */
char *fill_of(const Facts *facts, dpz_result *result);

/* story.c: tells the steps of a path that was found with the story's deducer. */
void tell_story(Story *story, const Path *path, dpz_result *result);

/* Ends a step with the telling's sentences, and starts those afresh. */
void add_step(Story *story, dpz_step step, Telling *telling);

/* cheapest.c: tries other stories, and keeps the one that costs its reader least. */
void look_for_cheaper_story(Story *story, Path *path, dpz_result *result);
/* Of the story's steps and some earlier ones. Returns whether the story's own have stayed. */
bool keep_cheaper(Story *story, ToldSteps earlier);

/* question.c: for a question that has one answer. */
void tell_answer(Story *story, dpz_verdict verdict);

/* best.c: in place of the story, for a largest or smallest among several solutions. */
void tell_best(Story *story, dpz_result *result);
/* best_cards.c: for the solution in `before`. False if the usual argument does not give it. */
bool say_best_cards(Telling *telling);

/* missing_signs.c: in place of a path. */
void find_signs_story(Story *story, const Puzzle *puzzle, dpz_result *result);

/* any_number.c: adds the steps to a result that has its verdict. */
void tell_inversions(const Puzzle *puzzle, dpz_result *result);

/* brevity.c: the sentences of a step, for one who has just read the step before. */
Value brief_sentences(Story *story, const Puzzle *puzzle, int index);

#endif
