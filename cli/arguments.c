/* Parses the options, and prints their help. Most come from the library's table. */
#include "cli.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_SECONDS = 10, FIRST_LONG_CODE = 256, MOST_OPTIONS = 64 };

typedef struct {
    const char *name;
    const char *value; /* NULL for a flag */
    const char *help;
} Flag;

static const Flag options[OPTIONS_IN_ALL] = {
    [OPTION_FILE] = {"file", "FILE", "read from FILE (also -f); may be repeated"},
    [OPTION_JSON] = {"json", NULL, "print one line of JSON for each puzzle"},
    [OPTION_COUNT] = {"count", "N", "how many to write"},
    [OPTION_SEED] = {"seed", "S", "the same seed gives the same output (default: a fresh one)"},
    [OPTION_LANG] = {"lang", "LANGUAGE", "en (the default), zh for Chinese or ja for Japanese"},
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS",
                           "for each puzzle or list (default: 10; 'inf' for none)"},
    [OPTION_THREADS] = {"threads", "N", "use up to N threads (default: one a core)"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
};

static bool takes(const Command *command, int option) {
    return (command->options | TAKES(HELP)) >> option & 1;
}

/* The options of one command. The library's have OPTIONS_IN_ALL for their Option. */
typedef struct {
    Flag infos[MOST_OPTIONS];
    Option options[MOST_OPTIONS];
    int count;
} Offer;

static void offer(Offer *list, Option option, Flag info) {
    assert(list->count < MOST_OPTIONS);
    list->options[list->count] = option;
    list->infos[list->count++] = info;
}

static Offer options_of(const Command *command) {
    Offer list = {.count = 0};
    Flag info;
    for (size_t i = 0; dpz_option_at(i, command->name, &info.name, &info.value, &info.help); i++)
        if (info.help)
            offer(&list, OPTIONS_IN_ALL, info);
    for (Option option = 0; option < OPTIONS_IN_ALL; option++)
        if (takes(command, option))
            offer(&list, option, options[option]);
    return list;
}

static void print_option(FILE *file, Flag info) {
    char usage[40];
    snprintf(usage, sizeof usage, "--%s %s", info.name, info.value ? info.value : "");
    fprintf(file, "  %-22s %s\n", usage, info.help);
}

void print_rules_help(FILE *file) {
    Flag info;
    for (size_t i = 0; dpz_rule_at(i, NULL, &info.name, &info.value, &info.help); i++)
        print_option(file, info);
}

static bool is_rule(const char *name) {
    Flag info;
    for (size_t i = 0; dpz_rule_at(i, NULL, &info.name, &info.value, &info.help); i++)
        if (!strcmp(info.name, name))
            return true;
    return false;
}

void print_command_help(const Command *command) {
    printf("Usage: digitpuzzle %s [OPTION...] %s\n\n%s.\n\nOptions:\n", command->name,
           command->operands, command->summary);
    Offer list = options_of(command);
    int rules = 0;
    for (int i = 0; i < list.count; i++)
        rules += is_rule(list.infos[i].name);
    for (int i = 0; i < list.count; i++)
        if (rules == 1 || !is_rule(list.infos[i].name))
            print_option(stdout, list.infos[i]);
    if (rules > 1)
        puts("\nEach rule is an option too, such as --lone-zero. 'digitpuzzle --help' lists them.");
    printf("\nExample:\n  %s\n", command->example);
}

static bool read_whole(Option option, const char *text, uint64_t least, uint64_t most,
                       uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    if (*text >= '0' && *text <= '9' && !*end && !errno && *value >= least && *value <= most)
        return true;
    char limit[sizeof "18446744073709551615"];
    snprintf(limit, sizeof limit, "%" PRIu64, most);
    complain(PHRASE(MSG_ERROR_OPTION_TAKES_NUMBER, as_option(options[option].name),
                    as_number((int64_t)least), as_text(limit), as_text(text)));
    return false;
}

static bool read_seconds(const char *text, double *seconds) {
    char *end = NULL;
    *seconds = strtod(text, &end);
    if (end != text && !*end && *seconds >= 0)
        return true;
    complain(PHRASE(MSG_USAGE_SECONDS, as_text(text)));
    return false;
}

static bool pass(const Arguments *arguments, const char *name, const char *value) {
    dpz_error error;
    dpz_status status = dpz_options_set(arguments->options, name, value, &error);
    if (status != DPZ_OK)
        complain(as_text(error.message));
    return status == DPZ_OK;
}

bool pass_number(const Arguments *arguments, const char *name, uint64_t value) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    return pass(arguments, name, digits);
}

bool pass_kind(const Arguments *arguments) {
    return !arguments->operand_count || !*arguments->operands[0] ||
           pass(arguments, "kind", arguments->operands[0]);
}

static bool take_option(Arguments *arguments, Option option, Flag info, const char *value) {
    if (option < OPTIONS_IN_ALL)
        arguments->given[option] = true;
    switch (option) {
    case OPTION_COUNT:
        return read_whole(option, value, 0, INT64_MAX, &arguments->count);
    case OPTION_SEED:
        return read_whole(option, value, 0, UINT64_MAX, &arguments->seed);
    case OPTION_THREADS:
        return read_whole(option, value, 1, MOST_THREADS, &arguments->threads);
    case OPTION_TIME_LIMIT:
        return read_seconds(value, &arguments->time_limit);
    case OPTION_FILE:
        arguments->files[arguments->file_count++] = value;
        return true;

    case OPTION_LANG:
        return pass(arguments, "lang", value) && choose_language(&command_locale, value);
    case OPTION_JSON:
    case OPTION_HELP:
        return true;
    default:
        return pass(arguments, info.name, info.value ? value : NULL);
    }
}

/* A puzzle may start with a minus, which is hidden while getopt looks at it. */
enum { HIDDEN_MINUS = '\x01' };

static bool is_negative_puzzle(const char *argument) {
    return argument[0] == '-' && !strchr("-f", argument[1]) && strpbrk(argument, "=<>");
}

static char *with_minus_shown(char *argument) {
    if (*argument == HIDDEN_MINUS)
        *argument = '-';
    return argument;
}

static int kind_of_value(Flag info) {
    return !info.value ? no_argument : *info.value == '[' ? optional_argument : required_argument;
}

/* A value that may be left out is a range, which no puzzle looks like. So it needs no '='. */
static const char *value_for(Flag info, int argc, char **argv) {
    const char *next = optind < argc ? argv[optind] : "";
    if (optarg)
        return with_minus_shown(optarg);
    bool is_range = *next && !next[strspn(next, "0123456789-")];
    return kind_of_value(info) == optional_argument && is_range ? argv[optind++] : "";
}

/* C libraries differ in the code that they give for a flag with a value. */
static void refuse_option(const Command *command, int code, const char *argument) {
    /* Among several letters after one dash, optind has not yet moved on. */
    bool is_letter = optopt && optopt < FIRST_LONG_CODE;
    char letter[] = {'-', (char)(optopt > ' ' && optopt <= '~' ? optopt : '?'), 0};
    bool has_value = optopt >= FIRST_LONG_CODE && strchr(argument, '=');
    print_error(PROGRAM_NAME ": %s '%s'; see 'digitpuzzle %s --help'",
                has_value     ? "no value can be given in"
                : code == ':' ? "a value must follow"
                              : "unknown option",
                is_letter ? letter : argument, command->name);
}

static bool take_options(int argc, char **argv, Arguments *arguments) {
    Offer list = options_of(arguments->command);
    struct option known[MOST_OPTIONS + 1] = {{0}};
    for (int i = 0; i < list.count; i++)
        known[i] = (struct option){list.infos[i].name, kind_of_value(list.infos[i]), NULL,
                                   FIRST_LONG_CODE + i};
    const char *letters = takes(arguments->command, OPTION_FILE) ? ":hf:" : ":h";
    for (int code; (code = getopt_long(argc, argv, letters, known, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            refuse_option(arguments->command, code, argv[optind - 1]);
            return false;
        }
        int at = code - FIRST_LONG_CODE;
        Option option = at >= 0 ? list.options[at] : code == 'h' ? OPTION_HELP : OPTION_FILE;
        Flag info = at >= 0 ? list.infos[at] : options[option];
        if (!take_option(arguments, option, info, value_for(info, argc, argv)))
            return false;
    }
    return true;
}

/* Short enough to type again. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)(now.tv_sec ^ now.tv_nsec) % 1000000000;
}

bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments) {
    *arguments = (Arguments){.command = command,
                             .threads = (uint64_t)larger(1, smaller(count_cores(), MOST_THREADS)),
                             .seed = fresh_seed(),
                             .time_limit = DEFAULT_SECONDS,
                             .files = calloc((size_t)argc, sizeof(char *)),
                             .options = dpz_options_new()};
    if (!arguments->files || !arguments->options) {
        complain_of_memory();
        return false;
    }
    for (int i = 1; i < argc; i++)
        if (is_negative_puzzle(argv[i]))
            *argv[i] = HIDDEN_MINUS;
    if (!take_options(argc, argv, arguments))
        return false;
    for (int i = optind; i < argc; i++)
        with_minus_shown(argv[i]);
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    if (arguments->given[OPTION_HELP] || (arguments->operand_count >= command->least_operands &&
                                          arguments->operand_count <= command->most_operands))
        return true;
    print_error(PROGRAM_NAME ": usage: digitpuzzle %s [OPTION...] %s\nfor example: %s",
                command->name, command->operands, command->example);
    return false;
}

void free_arguments(Arguments *arguments) {
    free(arguments->files);
    dpz_options_free(arguments->options);
}

void report_fresh_seed(const Arguments *arguments) {
    if (!arguments->given[OPTION_SEED])
        print_value(stderr, PHRASE(MSG_REMARK_SEED, as_number((int64_t)arguments->seed)));
}
