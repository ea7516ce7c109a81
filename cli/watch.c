#include "cli.h"

#include <float.h>
#include <math.h>
#include <time.h>

#define QUIET_SECONDS 1.0
#define REDRAW_SECONDS 0.2
#define ERASE_TO_END "\x1B[K"
enum { LONGEST_PROGRESS = 256 }; /* in bytes */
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

static void warn_if_hopeless(double elapsed) {
    static atomic_flag has_warned = ATOMIC_FLAG_INIT;
    double seconds = elapsed / dpz_series_progress(watched_list);
    if ((seconds < HOPELESS_FACTOR * time_limit && seconds < HOPELESS_SECONDS) ||
        atomic_flag_test_and_set(&has_warned))
        return;
    static const struct {
        Message name;
        double seconds;
    } units[] = {{MSG_TIME_IN_DAYS, 86400},
                 {MSG_TIME_IN_HOURS, 3600},
                 {MSG_TIME_IN_MINUTES, 60},
                 {MSG_TIME_IN_SECONDS, 1}};
    int unit = 0;
    while (unit + 1 < COUNT_OF(units) && seconds < 2 * units[unit].seconds)
        unit++;
    char amount[DBL_MAX_10_EXP + 2];
    snprintf(amount, sizeof amount, "%.0f", seconds / units[unit].seconds);
    complain(PHRASE(MSG_REMARK_LIST_HOPELESS, PHRASE(units[unit].name, as_text(amount))));
}

static void show_progress(double elapsed, uint64_t steps) {
    char room[LONGEST_PROGRESS];
    Text line = text_within(room, sizeof room);
    Value done = watched_list
                     ? PHRASE(MSG_PROGRESS_SHARE,
                              as_number((int64_t)(100 * dpz_series_progress(watched_list))))
                     : PHRASE(MSG_PROGRESS_STEPS, as_number((int64_t)(steps / 1000000)));
    write_value(&line, command_locale, PHRASE(MSG_PROGRESS, as_number((int64_t)elapsed), done));
    text_add(&line, ERASE_TO_END "\r");
    write_text(stderr, room, (size_t)line.bytes.count);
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
    shows_progress = takes_escapes(stderr);
    dpz_options_on_progress(arguments->options, may_go_on, NULL);
    catch_interrupt(&got_interrupt);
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
        write_text(stderr, ERASE_TO_END, sizeof ERASE_TO_END - 1);
    return now() - started;
}

double clock_start(void) {
    return started;
}

void share_clock(double start) {
    if (start != started)
        next_redraw = HUGE_VAL; /* the task's own thread shows the progress */
    started = start;
}

bool interrupted(void) {
    return got_interrupt;
}

Value why_stopped(const dpz_result *result) {
    Message cause = got_interrupt ? MSG_STOPPED_BY_USER : MSG_STOPPED_BY_CLOCK;
    const char *limit = dpz_result_limit(result);
    return as_text(limit ? limit : words_for(command_locale, cause));
}
