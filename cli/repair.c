/* The commands `repair` and `minimize`. */
#include "batch.h"

static Exit repair_status(const dpz_result *result) {
    if (!dpz_result_complete(result) || dpz_result_stopped(result))
        return EXIT_UNFINISHED;
    return dpz_result_pattern(result) ? EXIT_DONE : EXIT_NO;
}

static void print_cost(Reply *answer, Message unit) {
    const dpz_result *result = answer->result;
    int bound = dpz_result_lower_bound(result);
    Value cost = PHRASE(unit, as_number(dpz_result_cost(result)));
    if (dpz_result_complete(result))
        say(answer,
            PHRASE(dpz_result_marks(result) ? MSG_COST_FEWEST : MSG_COST_ALREADY_BEST, cost));
    else if (bound < dpz_result_cost(result))
        say(answer, PHRASE(MSG_COST_BOUNDED, as_number(bound), cost, why_stopped(result)));
    else
        say(answer, PHRASE(MSG_COST_NOT_FIRST, cost, why_stopped(result)));
}

static void print_outcome(Reply *answer, Message unit) {
    const dpz_result *result = answer->result;
    const char *marks = dpz_result_marks(result);
    print_cost(answer, unit);
    Reply after = *answer;
    if (dpz_result_puzzle(result)) {
        after.puzzle = (dpz_puzzle *)dpz_result_puzzle(result);
    } else if (marks) {
        say(answer, PHRASE(MSG_REPAIR_BEFORE));
        print_puzzle(answer, NULL, marks);
    }
    if (marks) {
        say(answer, PHRASE(MSG_REPAIR_AFTER));
        print_puzzle(&after, dpz_result_pattern(result), marks);
    }
    if (dpz_result_reply(result))
        say(answer, as_text(dpz_result_reply(result)));
    say(answer, PHRASE(dpz_result_reply(result) ? MSG_REPAIR_ONE_WAY : MSG_REPAIR_SOLUTION));
    print_puzzle(&after, dpz_result_solution(result, 0), NULL);
}

static void print_repairs(Reply *answer) {
    const dpz_result *result = answer->result;
    size_t count = 0;
    while (dpz_result_repair(result, count))
        count++;
    Message heading = dpz_result_stopped(result)            ? MSG_REPAIRS_STOPPED
                      : dpz_result_repairs_complete(result) ? MSG_REPAIRS_ALL
                                                            : MSG_REPAIRS_MORE;
    Value cost = PHRASE(MSG_COST_CHANGES, as_number(dpz_result_cost(result)));
    say(answer, PHRASE(heading, as_number((int64_t)count), PHRASE(MSG_COST_FEWEST, cost),
                       why_stopped(result)));
    for (size_t i = 0; i < count; i++) {
        char *line = draw(answer, dpz_result_repair(result, i), NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
        char *solution = draw(answer, dpz_result_solution(result, i), NULL, DPZ_AS_LINE);
        if (line && solution)
            text_format(answer->out, "    %s   # %s\n", line, solution);
        dpz_free(line);
        dpz_free(solution);
    }
}

static void print_repair(Reply *answer) {
    const dpz_result *result = answer->result;
    if (dpz_result_repair(result, 0) && dpz_result_complete(result))
        print_repairs(answer);
    else if (dpz_result_pattern(result))
        print_outcome(answer, dpz_result_puzzle(result) ? MSG_COST_HINTS : MSG_COST_CHANGES);
    else if (dpz_result_complete(result))
        say(answer, PHRASE(MSG_REPAIR_NONE, as_text(dpz_result_note(result))));
    else
        say(answer, PHRASE(MSG_REPAIR_STOPPED, why_stopped(result)));
}

Exit run_repair(const Arguments *arguments) {
    return run_batch(
        arguments,
        &(PuzzleBatch){.task = dpz_repair, .status = repair_status, .print = print_repair});
}

static void print_minimize(Reply *answer) {
    if (dpz_result_pattern(answer->result))
        print_outcome(answer, MSG_COST_CLUES);
    else if (dpz_result_complete(answer->result))
        say(answer, PHRASE(MSG_MINIMIZE_NOT_GOOD));
    else
        say(answer, PHRASE(MSG_MINIMIZE_STOPPED, why_stopped(answer->result)));
}

static void point_to_repair(const char *place, const dpz_result *result) {
    if (repair_status(result) == EXIT_NO && dpz_result_note(result))
        complain_at(place, as_text(dpz_result_note(result)));
}

Exit run_minimize(const Arguments *arguments) {
    return run_batch(arguments, &(PuzzleBatch){.task = dpz_minimize,
                                               .status = repair_status,
                                               .print = print_minimize,
                                               .warn = point_to_repair});
}
