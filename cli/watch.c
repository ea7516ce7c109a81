#include "cli.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 1.0
#define REDRAW_SECONDS 0.2
/* A list is out of reach if it would take this many times the limit, or this many seconds. */
enum { HOPELESS_FACTOR = 5, HOPELESS_SECONDS = 3600 };

static atomic_bool got_interrupt;
static double time_limit;
static bool shows_progress;
static const dpz_series *watched_list;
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

static void warn_if_hopeless(double elapsed) {
    static atomic_flag has_warned = ATOMIC_FLAG_INIT;
    double seconds = elapsed / dpz_series_progress(watched_list);
    if ((seconds < HOPELESS_FACTOR * time_limit && seconds < HOPELESS_SECONDS) ||
        atomic_flag_test_and_set(&has_warned))
        return;
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 0}};
    int unit = 0;
    while (seconds < 2 * units[unit].seconds)
        unit++;
    complain("at this rate the whole list takes about %.0f %s; ask for less, or set "
             "--time-limit",
             units[unit].seconds ? seconds / units[unit].seconds : seconds, units[unit].name);
}

static void show_progress(double elapsed, uint64_t steps) {
    char done[48];
    if (watched_list)
        snprintf(done, sizeof done, "%.0f%% done", 100 * dpz_series_progress(watched_list));
    else
        snprintf(done, sizeof done, "%.0f million steps", (double)steps / 1e6);
    fprintf(stderr, "Working: %.0f s, %s. Ctrl-C shows what is known.\x1B[K\r", elapsed, done);
}

static bool may_go_on(void *context, uint64_t steps) {
    (void)context;
    double elapsed = now() - started;
    if (watched_list && elapsed >= QUIET_SECONDS)
        warn_if_hopeless(elapsed);
    if (shows_progress && elapsed >= next_redraw) {
        next_redraw = elapsed + REDRAW_SECONDS;
        show_progress(elapsed, steps);
    }
    return elapsed < time_limit && !got_interrupt;
}

void watch_list(const dpz_series *list) {
    watched_list = list;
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

void resume_clock(double seconds) {
    started = now() - seconds;
    next_redraw = QUIET_SECONDS;
}

void start_clock(void) {
    resume_clock(0);
}

double stop_clock(void) {
    if (next_redraw > QUIET_SECONDS)
        fputs("\x1B[K", stderr);
    return now() - started;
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
