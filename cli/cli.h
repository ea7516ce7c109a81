/* What the commands share: their description, their parsed arguments and their exit statuses. */
#ifndef DPZ_CLI_H
#define DPZ_CLI_H

#include "platform.h"
#include "words/words.h"

/* A batch exits with its highest. */
typedef enum { EXIT_DONE, EXIT_NO, EXIT_BAD, EXIT_UNFINISHED } Exit;

static inline Exit worse(Exit a, Exit b) {
    return a > b ? a : b;
}

/* The command's own. The library lists the others. */
typedef enum {
    OPTION_FILE,
    OPTION_JSON,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_LANG,
    OPTION_TIME_LIMIT,
    OPTION_THREADS,
    OPTION_HELP,
    OPTIONS_IN_ALL
} Option;

enum { MOST_THREADS = 256 };

#define PROGRAM_NAME "digitpuzzle"
#define TAKES(name) (1U << OPTION_##name)

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands;
    int least_operands, most_operands;
    unsigned options;
    Exit (*run)(const Arguments *arguments);
    const char *summary;
    const char *example;
} Command;

struct Arguments {
    const Command *command;
    bool given[OPTIONS_IN_ALL];
    char **operands;
    int operand_count;
    const char **files;
    int file_count;
    uint64_t count, seed, threads;
    double time_limit;
    dpz_options *options;
};

/* arguments.c. `argv` starts at the command's name. On false, standard error has the reason. */
bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments);
void free_arguments(Arguments *arguments);
void print_command_help(const Command *command);
void print_rules_help(FILE *file);
/* Both functions set an option of the library, or complain. The kind is the first operand, if any.
 */
bool pass_number(const Arguments *arguments, const char *name, uint64_t value);
bool pass_kind(const Arguments *arguments);
/* So that a run without --seed can be repeated. */
void report_fresh_seed(const Arguments *arguments);

/* io.c */
extern Locale command_locale; /* set by --lang, before any thread starts */
/* Writes a line at once, so that no other thread's comes into it. */
void print_value(FILE *file, Value line);
/* A line of English to standard error. */
PRINTF_LIKE(1) void print_error(const char *format, ...);
/* To standard error, as "place: what". They return EXIT_BAD. */
Exit complain_at(const char *place, Value what);
Exit complain(Value what);
Exit complain_of_memory(void);
/* Writes each line of `notes`, which may be NULL, to standard error. */
void print_notes(const char *place, const char *notes);
/* Opens a file, or standard input for "-". Complains and returns NULL when it cannot. */
FILE *open_input(const char *path);
void close_input(FILE *file);
const char *input_name(const char *path);
/* Ends the program when output cannot be written: there is no point in going on. */
void flush_output(void);

/* watch.c: stops library tasks at the time limit or on Ctrl-C, and shows progress. */
void watch_tasks(const Arguments *arguments);
/* Starting and stopping the clock go round each task, on its thread. */
void start_clock(void);
/* Returns the seconds that have passed, from which resume_clock goes on. */
double stop_clock(void);
void resume_clock(double seconds);
/* Progress is then shown as a share of this list, with a warning if it will not nearly finish. */
void watch_list(const dpz_series *list);
/* Lets a thread work on a part of the task that another has started. */
double clock_start(void);
void share_clock(double start);
bool interrupted(void);
/* "the time limit ran out", "interrupted", or the like. */
Value why_stopped(const dpz_result *result);

/* parts.c: runs the parts of the library's tasks on threads. */
typedef enum { PARTS_SHARE_A_CLOCK, EACH_PART_HAS_A_CLOCK } Timing;
void lend_threads(const Arguments *arguments, Timing timing);

/* One for each command. */
Exit run_solve(const Arguments *arguments);
Exit run_count(const Arguments *arguments);
Exit run_check(const Arguments *arguments);
Exit run_explain(const Arguments *arguments);
Exit run_generate(const Arguments *arguments);
Exit run_compose(const Arguments *arguments);
Exit run_discover(const Arguments *arguments);
Exit run_sheet(const Arguments *arguments);
Exit run_repair(const Arguments *arguments);
Exit run_minimize(const Arguments *arguments);
Exit run_contest(const Arguments *arguments);
Exit run_grade(const Arguments *arguments);
Exit run_cases(const Arguments *arguments);

#endif
