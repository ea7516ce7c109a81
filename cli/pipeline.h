/* Runs jobs on several threads and delivers their results in input order. */
#ifndef DPZ_PIPELINE_H
#define DPZ_PIPELINE_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TOOK_NOTHING, /* the input has ended */
    TOOK_JOB,
    TOOK_ONE_OF_MANY /* worth starting another thread for */
} Took;

typedef struct {
    void *context;
    size_t job_size;
    int jobs_per_thread; /* how far the others may run ahead of a slow job */
    /* `take` and `deliver` each run on one thread at a time, in order; `work` runs on many. */
    Took (*take)(void *context, void *job);
    void (*work)(void *context, void *job);
    void (*deliver)(void *context, void *job);
} Pipeline;

/* Returns false when memory ran out before anything was done. */
bool pipeline_run(const Pipeline *pipeline, int threads);

/* With a stack that is large enough for any task. */
bool start_thread(pthread_t *thread, void *(*body)(void *), void *argument);

#endif
