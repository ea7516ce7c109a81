/* Runs one task on every puzzle of the input, and prints the answers in order. */
#ifndef DPZ_BATCH_H
#define DPZ_BATCH_H

#include "cli.h"

/* One puzzle's answer while it is being written. */
typedef struct {
    const Arguments *arguments;
    dpz_puzzle *puzzle;
    dpz_result *result;
    Text *out;       /* remembers if memory ran out */
    bool in_columns; /* even if it was typed on a line */
} Reply;

typedef struct {
    dpz_task *task;
    Exit (*status)(const dpz_result *result);
    /* May be NULL. It gets the puzzle's place, to complain at. */
    void (*warn)(const char *place, const dpz_result *result);
    /* Without --json this runs, after the puzzle's canonical line has been written. */
    void (*print)(Reply *answer);
    /* Or else this gets each puzzle and result in order, and says whether it keeps them. */
    bool (*keep)(void *context, dpz_puzzle *puzzle, dpz_result *result);
    void *context;
} PuzzleBatch;

Exit run_batch(const Arguments *arguments, const PuzzleBatch *batch);

/* answer.c */
void say(Reply *answer, Value line);
/* Writes the text to standard output, and frees it. Complains if it is not whole. */
Exit deliver_text(Text *text);
/* As dpz_draw. */
char *draw(Reply *answer, const char *fill, const char *marks, int style);
/* Prints the puzzle with this fill as it was typed, indented, and any letters' values. */
void print_puzzle(Reply *answer, const char *fill, const char *marks);
/* Prints the puzzle's canonical line, or with --json its object. That may include grading the
 * puzzle, within what is left of the time limit. Returns the seconds that are used then. */
double print_line(Reply *answer, double seconds_used);
void print_note(Reply *answer);
/* Whether the puzzle is good, as an exit status. */
Exit verdict_status(const dpz_result *result);
/* Whether the task was cut short, likewise. */
Exit stopped_status(const dpz_result *result);

#endif
