/* The commands `solve`, `count` and `check`. */
#include "batch.h"

#include <inttypes.h>

static void print_solutions(Answer *answer, const char *marks) {
    const char *fill = NULL;
    for (size_t i = 0; (fill = dpz_result_solution(answer->result, i)); i++)
        print_puzzle(answer, fill, marks);
}

static void print_count(Answer *answer) {
    uint64_t count = dpz_result_count(answer->result);
    if (dpz_result_stopped(answer->result))
        fprintf(answer->out, "Incomplete (%s): at least %" PRIu64 " solution%s.\n",
                why_stopped(answer->result), count, plural(count));
    else if (!dpz_result_complete(answer->result))
        fprintf(answer->out, "More than %" PRIu64 " solution%s.\n", count, plural(count));
    else if (count)
        fprintf(answer->out, "%" PRIu64 " solution%s.\n", count, plural(count));
    else
        fputs("No solution.\n", answer->out);
    print_note(answer);
}

Exit run_count(const Arguments *arguments) {
    return run_batch(arguments,
                     &(Batch){.task = dpz_count, .status = stopped_status, .print = print_count});
}

static void print_reply(Answer *answer) {
    if (dpz_result_reply(answer->result))
        fprintf(answer->out, "%s\n", dpz_result_reply(answer->result));
}

static void print_solve(Answer *answer) {
    print_reply(answer);
    print_count(answer);
    print_solutions(answer, NULL);
    if (!dpz_result_complete(answer->result) && !dpz_result_stopped(answer->result) &&
        !dpz_result_note(answer->result))
        fputs("--all lists the others, and 'digitpuzzle count' counts them.\n", answer->out);
}

static Exit solve_status(const dpz_result *result) {
    return dpz_result_answer_verdict(result) == DPZ_NONE ? EXIT_NO : stopped_status(result);
}

Exit run_solve(const Arguments *arguments) {
    return run_batch(arguments,
                     &(Batch){.task = dpz_solve, .status = solve_status, .print = print_solve});
}

static void print_question_verdict(Answer *answer) {
    static const char *const verdicts[] = {
        [DPZ_UNKNOWN] = "Unknown: it is not proven how many answers the question has.",
        [DPZ_NONE] = "Not good: the question has no answer.",
        [DPZ_UNIQUE] = "Good: the question has exactly one answer.",
        [DPZ_MANY] = "Not good: the question has more than one answer."};
    fprintf(answer->out, "%s\n", verdicts[dpz_result_answer_verdict(answer->result)]);
    if (dpz_result_answer(answer->result, 0))
        print_reply(answer);
}

static void print_check(Answer *answer) {
    static const struct {
        const char *judgement, *reason;
    } verdicts[] = {
        [DPZ_UNKNOWN] = {"Unknown:", "the search did not finish."},
        [DPZ_NONE] = {"Not good:", "no solution."},
        [DPZ_UNIQUE] = {"Good:", "exactly one solution."},
        [DPZ_MANY] = {"Not good:",
                      "more than one solution. Here are two; ^ marks the cells that vary."}};
    dpz_verdict verdict = dpz_result_verdict(answer->result);
    const char *marks = dpz_result_marks(answer->result);
    bool complete = dpz_result_complete(answer->result);
    bool has_question = dpz_result_reply(answer->result) && verdict != DPZ_UNKNOWN;
    if (has_question)
        print_question_verdict(answer);
    fprintf(answer->out, "%s %s\n", has_question ? "The puzzle has" : verdicts[verdict].judgement,
            verdicts[verdict].reason);
    print_note(answer);
    print_solutions(answer, verdict == DPZ_MANY ? marks : NULL);
    if (verdict == DPZ_UNIQUE && marks) {
        fputs("Any one of the clues marked ^ could be dropped:\n", answer->out);
        print_puzzle(answer, NULL, marks);
    } else if (verdict == DPZ_UNIQUE && complete) {
        fputs("No clue could be dropped.\n", answer->out);
    }
    if (!complete)
        fprintf(answer->out, "Incomplete (%s)%s.\n", why_stopped(answer->result),
                dpz_result_answer_verdict(answer->result) == DPZ_UNKNOWN
                    ? ""
                    : ": the verdict is proven, but some marks may be missing");
}

Exit run_check(const Arguments *arguments) {
    return run_batch(arguments,
                     &(Batch){.task = dpz_check, .status = verdict_status, .print = print_check});
}
