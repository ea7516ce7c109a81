/* What a task found. */
#ifndef DPZ_RESULT_H
#define DPZ_RESULT_H

#include "base/budget.h"
#include "puzzle/puzzle.h"
#include "words/errors.h"

/* TASK_LIST stands for both compose and discover. */
typedef enum {
    TASK_GENERATE,
    TASK_LIST,
    TASK_SOLVE,
    TASK_COUNT,
    TASK_CHECK,
    TASK_REPAIR,
    TASK_MINIMIZE,
    TASK_EXPLAIN
} Task;

struct dpz_result {
    Task task;
    Locale locale;
    Budget budget;
    Arena arena;       /* for the strings */
    const Cell *cells; /* of the puzzle, while the task runs; or NULL for plain digits */
    int cell_count;
    dpz_verdict verdict;
    uint64_t count;
    bool complete, refused;
    LIST(char) solutions; /* fills, one after another, each with its NUL */
    const char **answers; /* NULL unless the task has answered a question */
    int answer_count;
    bool answers_complete;
    bool lacks_answer; /* in some solution */
    const char *reply; /* the answers in words */
    char *marks;
    const char *note;
    char *pattern;
    LIST(char) repairs; /* like the solutions, and one for each */
    bool lists_repairs, repairs_complete;
    int cost, lower_bound, level;
    Puzzle *puzzle; /* if it is not the one that the task was given */
    LIST(dpz_step) steps;
    const char *conclusion;
    dpz_error *error; /* the caller's, while the task runs */
};

typedef void TaskBody(const Puzzle *puzzle, const dpz_options *options, dpz_result *result);

/* Makes a result, and runs `body`, which reports a lack of memory by failing the budget. */
dpz_status run_task(Task task, TaskBody *body, const Puzzle *puzzle, const dpz_options *options,
                    dpz_result **result, dpz_error *error);

/* The two ends of run_task. The second takes NULL, and frees a result that has failed. */
dpz_result *result_new(const dpz_options *options, dpz_error *error);
dpz_status result_finish(dpz_result **result, Reporter reporter);

/* Each of these fails the budget when memory runs out. */
bool result_add_solution(dpz_result *result, const uint8_t *digits);
void result_mark(dpz_result *result, int cell); /* NONE only makes the marks */
void *result_take(dpz_result *result, size_t size);
const char *result_keep(dpz_result *result, Text *text);
const char *result_say(dpz_result *result, Value words);
void result_note(dpz_result *result, Value note);

/* Ends the task with DPZ_BAD_INPUT, and returns false. */
bool result_refuse(dpz_result *result, Value why);

/* The verdict that a search gives, having found `count` solutions. */
dpz_verdict verdict_for(uint64_t count, bool finished);

#endif
