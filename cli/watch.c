#include "cli.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 1.0
#define REDRAW_SECONDS 0.2

static atomic_bool got_interrupt;
static double time_limit;
static bool shows_progress;
static _Thread_local double started, next_redraw;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void note_interrupt(int signal_number) {
    (void)signal_number;
    got_interrupt = true;
}

static bool may_go_on(void *context, uint64_t steps) {
    (void)context;
    double elapsed = now() - started;
    if (shows_progress && elapsed >= next_redraw) {
        next_redraw = elapsed + REDRAW_SECONDS;
        fprintf(stderr, "Working: %.0f s, %.0f million steps. Ctrl-C shows what is known.\x1B[K\r",
                elapsed, (double)steps / 1e6);
    }
    return elapsed < time_limit && !got_interrupt;
}

void watch_tasks(const Arguments *arguments) {
    time_limit = arguments->time_limit;
    shows_progress = isatty(STDERR_FILENO);
    dpz_options_on_progress(arguments->options, may_go_on, NULL);
    /* A second Ctrl-C ends the program as usual. */
    sigaction(
        SIGINT,
        &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART},
        NULL);
}

void start_clock(void) {
    started = now();
    next_redraw = QUIET_SECONDS;
}

void stop_clock(void) {
    if (next_redraw > QUIET_SECONDS)
        fputs("\x1B[K", stderr);
}

double clock_start(void) {
    return started;
}

void join_clock(double start) {
    if (start != started)
        next_redraw = HUGE_VAL; /* the task's own thread shows the progress */
    started = start;
}

bool interrupted(void) {
    return got_interrupt;
}

const char *why_stopped(const dpz_result *result) {
    if (dpz_result_limit(result))
        return dpz_result_limit(result);
    return got_interrupt ? "interrupted" : "the time limit ran out";
}
