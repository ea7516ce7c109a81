/* Picks the command and runs it. */
#include "cli.h"

#include <limits.h>
#include <string.h>

#define READS (TAKES(FILE) | TAKES(TIME_LIMIT) | TAKES(THREADS) | TAKES(LANG))
#define ANSWERS (READS | TAKES(JSON))
#define LISTS (TAKES(COUNT) | TAKES(JSON) | TAKES(TIME_LIMIT) | TAKES(THREADS) | TAKES(LANG))
#define CALCULATIONS "\n\nKinds:\n  add, subtract, multiply, divide, long-multiply, long-divide"
#define PUZZLES "[PUZZLE...]", 0, INT_MAX

static const Command commands[] = {
    {"solve", PUZZLES, ANSWERS, run_solve, "List a puzzle's solutions",
     "digitpuzzle solve \"SEND + MORE = MONEY\""},
    {"count", PUZZLES, ANSWERS, run_count, "Count a puzzle's solutions",
     "digitpuzzle count \"*** x *** = ******\""},
    {"check", PUZZLES, ANSWERS, run_check,
     "Say whether a puzzle has one solution, and what is loose or spare",
     "digitpuzzle check \"8 x ** = 8*\""},
    {"repair", PUZZLES, ANSWERS, run_repair,
     "Change the fewest cells so that exactly one solution is left",
     "digitpuzzle repair \"*** x ** [***, 2**] = ****\""},
    {"minimize", PUZZLES, ANSWERS, run_minimize, "Hide as many digits as can be hidden",
     "digitpuzzle minimize \"864 x 98 = 84672\""},
    {"explain", PUZZLES, ANSWERS, run_explain, "Solve a puzzle step by step, as a person would",
     "digitpuzzle explain \"** x 8* [***, **] = ****\""},
    {"generate", "[KIND,...]", 0, 1, LISTS | TAKES(SEED), run_generate,
     "Make new puzzles that have exactly one solution",
     "digitpuzzle generate add,subtract --max 20 --count 20" CALCULATIONS ",\n"
     "  signs, shapes, letters, fractions, crossword, pyramid, arithmagon, magic"},
    {"compose", "[WORD...]", 0, INT_MAX, LISTS | TAKES(FILE), run_compose,
     "List every good sum of words from a list",
     "digitpuzzle compose --terms 2-3 sun moon star earth mars venus saturn uranus"},
    {"discover", "KIND", 1, 1, LISTS, run_discover,
     "List every good puzzle of a size that has few or themed clues",
     "digitpuzzle discover long-divide --digits 5,2 --clues 1" CALCULATIONS},
    {"sheet", PUZZLES, READS, run_sheet, "Make a worksheet and its answer key",
     "digitpuzzle generate --curriculum us --year 3 --count 20 | digitpuzzle sheet --title Monday "
     "> monday.html"},
    {"contest", "[FILE]", 0, 1, TAKES(THREADS), run_contest,
     "Answer UVa 12107 input, as the judge wants it",
     "digitpuzzle cases --count 5 | digitpuzzle contest"},
    {"grade", "INPUT OUTPUT", 2, 2, TAKES(LANG), run_grade,
     "Say why each wrong contest answer is wrong",
     "./mine < input.txt | digitpuzzle grade input.txt -"},
    {"cases", "", 0, 0, TAKES(COUNT) | TAKES(SEED), run_cases,
     "Write contest input that breaks weak solutions",
     "digitpuzzle cases --count 500 --seed 1 > input.txt"},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands, LONGEST_NAME = 16 };

static void print_overview(FILE *file) {
    fputs("Usage: digitpuzzle COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Arithmetic puzzles with missing digits.\n\nCommands:\n",
          file);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(file, "  %-9s %s\n", commands[i].name, commands[i].summary);
    fputs("\nRules, for each command that reads puzzles:\n", file);
    print_rules_help(file);
    fputs("\nWith no command, piped input goes to 'contest'.\n"
          "'digitpuzzle COMMAND --help' has the options and an example.\n",
          file);
}

static int edit_distance(const char *typed, const char *name) {
    int length = (int)strlen(name);
    int row[LONGEST_NAME + 1];
    for (int j = 0; j <= LONGEST_NAME; j++)
        row[j] = j;
    for (; *typed; typed++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + ((*typed | ' ') != name[j - 1]);
            int skip = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = replace < skip ? replace : skip;
        }
    }
    return row[length];
}

/* Complains, with the nearest name, when there is no such command. */
static const Command *find_command(const char *typed) {
    const Command *nearest = NULL;
    int least = 3;
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        if (!strcmp(typed, command->name))
            return command;
        bool shortened = *typed && !strncmp(typed, command->name, strlen(typed));
        int distance = shortened ? 1 : edit_distance(typed, command->name);
        if (distance < least) {
            least = distance;
            nearest = command;
        }
    }
    if (nearest)
        print_error(PROGRAM_NAME ": no command '%s'; did you mean '%s'?", typed, nearest->name);
    else
        print_error(PROGRAM_NAME ": no command '%s'; 'digitpuzzle --help' lists them", typed);
    return NULL;
}

static Exit run(const Command *command, int argc, char **argv) {
    Arguments arguments = {0};
    Exit status =
        command && parse_arguments(command, argc, argv, &arguments) ? EXIT_DONE : EXIT_BAD;
    if (status == EXIT_DONE && arguments.given[OPTION_HELP])
        print_command_help(command);
    else if (status == EXIT_DONE)
        status = command->run(&arguments);
    free_arguments(&arguments);
    return status;
}

static Exit dispatch(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (!strcmp(first, "--version")) {
        printf("digitpuzzle %s\n", dpz_version());
        return EXIT_DONE;
    }
    if (!strcmp(first, "help") && argc > 2)
        return run(find_command(argv[2]), 2, (char *[]){argv[2], "--help", NULL});
    if (!strcmp(first, "help") || !strcmp(first, "--help") || !strcmp(first, "-h") ||
        (argc < 2 && is_terminal(stdin))) {
        print_overview(argc < 2 ? stderr : stdout);
        return argc < 2 ? EXIT_BAD : EXIT_DONE;
    }
    if (argc < 2 || !strncmp(first, "--threads", strlen("--threads")))
        return run(find_command("contest"), argc, argv);
    return run(find_command(first), argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    Exit status = enter_platform(&argc, &argv) ? dispatch(argc, argv) : complain_of_memory();
    flush_output();
    leave_platform();
    return (int)status;
}
