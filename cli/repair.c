/* The commands `repair` and `minimize`. */
#include "batch.h"

static Exit repair_status(const dpz_result *result) {
    if (!dpz_result_complete(result) || dpz_result_stopped(result))
        return EXIT_UNFINISHED;
    return dpz_result_pattern(result) ? EXIT_DONE : EXIT_NO;
}

static void print_outcome(Answer *answer, const char *unit) {
    const dpz_result *result = answer->result;
    const char *pattern = dpz_result_pattern(result), *marks = dpz_result_marks(result);
    int cost = dpz_result_cost(result), bound = dpz_result_lower_bound(result);
    fprintf(answer->out, "%d %s%s", cost, unit, plural((uint64_t)cost));
    if (dpz_result_complete(result))
        fputs(marks ? ", the fewest possible.\n" : ": it is already the best.\n", answer->out);
    else if (bound < cost)
        fprintf(answer->out, "; at least %d %s needed. Not proven best (%s).\n", bound,
                bound == 1 ? "is" : "are", why_stopped(answer->result));
    else
        fprintf(answer->out, ", the fewest possible, but not proven the first such puzzle (%s).\n",
                why_stopped(answer->result));
    Answer after = *answer;
    if (dpz_result_puzzle(result)) {
        after.puzzle = (dpz_puzzle *)dpz_result_puzzle(result);
    } else if (marks) {
        fputs("Before, with ^ under each change:\n", answer->out);
        print_puzzle(answer, NULL, marks);
    }
    if (marks) {
        fputs("After:\n", answer->out);
        print_puzzle(&after, pattern, marks);
    }
    fputs("Its one solution:\n", answer->out);
    print_puzzle(&after, dpz_result_solution(result, 0), NULL);
    answer->failed |= after.failed;
}

static void print_repairs(Answer *answer) {
    const dpz_result *result = answer->result;
    int cost = dpz_result_cost(result);
    size_t count = 0;
    while (dpz_result_repair(result, count))
        count++;
    fprintf(answer->out, "%d change%s, the fewest possible. ", cost, plural((uint64_t)cost));
    if (dpz_result_stopped(result))
        fprintf(answer->out, "Incomplete (%s): at least ", why_stopped(result));
    else if (!dpz_result_repairs_complete(result))
        fputs("More than ", answer->out);
    fprintf(answer->out, "%zu good puzzle%s:\n", count, plural(count));
    for (size_t i = 0; i < count; i++) {
        char *line = dpz_draw(answer->puzzle, dpz_result_repair(result, i), NULL,
                              DPZ_AS_LINE | DPZ_WITH_RULES),
             *solution =
                 dpz_draw(answer->puzzle, dpz_result_solution(result, i), NULL, DPZ_AS_LINE);
        if (line && solution)
            fprintf(answer->out, "    %s   # %s\n", line, solution);
        answer->failed |= !line || !solution;
        dpz_free(line);
        dpz_free(solution);
    }
}

static void print_repair(Answer *answer) {
    if (dpz_result_repair(answer->result, 0) && dpz_result_complete(answer->result))
        print_repairs(answer);
    else if (dpz_result_pattern(answer->result))
        print_outcome(answer, dpz_result_puzzle(answer->result) ? "hint" : "change");
    else if (dpz_result_complete(answer->result))
        fprintf(answer->out, "No repair exists. %s\n", dpz_result_note(answer->result));
    else
        fprintf(answer->out, "Incomplete (%s): no repair was found, but one may exist.\n",
                why_stopped(answer->result));
}

Exit run_repair(const Arguments *arguments) {
    if (arguments->given[OPTION_LIMIT] &&
        dpz_options_set(arguments->options, "all", NULL, NULL) != DPZ_OK)
        return EXIT_BAD;
    return run_batch(arguments,
                     &(Batch){.task = dpz_repair, .status = repair_status, .print = print_repair});
}

static void print_minimize(Answer *answer) {
    if (dpz_result_pattern(answer->result))
        print_outcome(answer, "clue");
    else if (dpz_result_complete(answer->result))
        fputs("Not good, so it cannot be minimized.\n", answer->out);
    else
        fprintf(answer->out, "Incomplete (%s): it is not known whether the puzzle is good.\n",
                why_stopped(answer->result));
}

static const char *point_to_repair(const dpz_result *result) {
    return repair_status(result) == EXIT_NO ? dpz_result_note(result) : NULL;
}

Exit run_minimize(const Arguments *arguments) {
    return run_batch(arguments, &(Batch){.task = dpz_minimize,
                                         .status = repair_status,
                                         .print = print_minimize,
                                         .warning = point_to_repair});
}
