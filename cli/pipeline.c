#include "pipeline.h"

#include <stdint.h>
#include <stdlib.h>

enum { STACK_BYTES = 16 << 20 }; /* a search is as deep as its puzzle has cells */

typedef struct {
    const Pipeline *pipeline;
    char *jobs; /* a ring of `slots` jobs */
    size_t slots;

    pthread_mutex_t input; /* guards the fields below, and may be held while input is awaited */
    uint64_t taken;
    bool ended;
    int helper_count, most_helpers;
    pthread_t *helpers;

    pthread_mutex_t output; /* guards the fields below */
    pthread_cond_t slot_freed;
    uint64_t delivered;
    bool delivering;
    bool *finished;
} PipelineRun;

static void *serve(void *argument);

static void *job_at(const PipelineRun *run, uint64_t ticket) {
    return run->jobs + ticket % run->slots * run->pipeline->job_size;
}

bool start_thread(pthread_t *thread, void *(*body)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = !pthread_create(thread, &attributes, body, argument);
    pthread_attr_destroy(&attributes);
    return started;
}

static bool take_next(PipelineRun *run, uint64_t *ticket) {
    pthread_mutex_lock(&run->input);
    Took took = TOOK_NOTHING;
    if (!run->ended) {
        *ticket = run->taken++;
        pthread_mutex_lock(&run->output);
        while (*ticket - run->delivered >= run->slots)
            pthread_cond_wait(&run->slot_freed, &run->output);
        pthread_mutex_unlock(&run->output);
        took = run->pipeline->take(run->pipeline->context, job_at(run, *ticket));
    }
    run->ended = took == TOOK_NOTHING;
    /* When no thread can be started, those that are running do the work. */
    if (took == TOOK_ONE_OF_MANY && run->helper_count < run->most_helpers)
        run->helper_count += start_thread(&run->helpers[run->helper_count], serve, run);
    pthread_mutex_unlock(&run->input);
    return took != TOOK_NOTHING;
}

/* Whoever finishes the oldest job delivers it, and all the finished ones behind it. */
static void finish(PipelineRun *run, uint64_t ticket) {
    pthread_mutex_lock(&run->output);
    run->finished[ticket % run->slots] = true;
    while (!run->delivering && run->finished[run->delivered % run->slots]) {
        void *job = job_at(run, run->delivered);
        run->delivering = true;
        pthread_mutex_unlock(&run->output);
        run->pipeline->deliver(run->pipeline->context, job);
        pthread_mutex_lock(&run->output);
        run->delivering = false;
        run->finished[run->delivered++ % run->slots] = false;
        pthread_cond_signal(&run->slot_freed);
    }
    pthread_mutex_unlock(&run->output);
}

static void *serve(void *argument) {
    PipelineRun *run = argument;
    for (uint64_t ticket = 0; take_next(run, &ticket);) {
        run->pipeline->work(run->pipeline->context, job_at(run, ticket));
        finish(run, ticket);
    }
    return NULL;
}

bool pipeline_run(const Pipeline *pipeline, int threads) {
    size_t slots = threads == 1 ? 1 : (size_t)threads * (size_t)pipeline->jobs_per_thread;
    PipelineRun run = {.pipeline = pipeline,
                       .jobs = calloc(slots, pipeline->job_size),
                       .slots = slots,
                       .input = PTHREAD_MUTEX_INITIALIZER,
                       .most_helpers = threads - 1,
                       .helpers = calloc((size_t)threads, sizeof(pthread_t)),
                       .output = PTHREAD_MUTEX_INITIALIZER,
                       .slot_freed = PTHREAD_COND_INITIALIZER,
                       .finished = calloc(slots, sizeof(bool))};
    bool ready = run.jobs && run.helpers && run.finished;
    if (ready) {
        serve(&run);
        for (int i = 0; i < run.helper_count; i++)
            pthread_join(run.helpers[i], NULL);
    }
    free(run.jobs);
    free(run.helpers);
    free(run.finished);
    return ready;
}
