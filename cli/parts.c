/* Lends threads to the library. Tasks that run side by side share the one allowance. */
#include "cli.h"
#include "pipeline.h"

#include <stdatomic.h>

typedef struct {
    dpz_part *part;
    void *job;
    size_t count;
    atomic_size_t next;
    double start;
} Work;

static Timing part_timing;
static int most_helpers;

static void *run_parts(void *argument) {
    Work *work = argument;
    for (size_t index; (index = work->next++) < work->count;) {
        if (part_timing == EACH_PART_HAS_A_CLOCK)
            start_clock();
        else
            share_clock(work->start);
        work->part(work->job, index);
        if (part_timing == EACH_PART_HAS_A_CLOCK)
            stop_clock();
    }
    return NULL;
}

/* When no thread can be started, this one does all the work. */
static void run_on_threads(void *context, dpz_part *part, void *job, size_t count) {
    static atomic_int helpers_at_work;
    (void)context;
    Work work = {part, job, count, .start = clock_start()};
    pthread_t helpers[MOST_THREADS];
    int started = 0;
    while ((size_t)started + 1 < count) {
        if (helpers_at_work++ >= most_helpers ||
            !start_thread(&helpers[started], run_parts, &work)) {
            helpers_at_work--;
            break;
        }
        started++;
    }
    run_parts(&work);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
    helpers_at_work -= started;
    if (part_timing == EACH_PART_HAS_A_CLOCK)
        start_clock();
}

void lend_threads(const Arguments *arguments, Timing timing) {
    part_timing = timing;
    most_helpers = (int)arguments->threads - 1;
    if (most_helpers)
        dpz_options_on_parts(arguments->options, run_on_threads, NULL, most_helpers + 1);
}
