/* The commands `solve`, `count` and `check`. */
#include "batch.h"

static void print_solutions(Reply *answer, const char *marks) {
    const char *fill = NULL;
    for (size_t i = 0; (fill = dpz_result_solution(answer->result, i)); i++)
        print_puzzle(answer, fill, marks);
}

static void print_count(Reply *answer) {
    Value count = as_number((int64_t)dpz_result_count(answer->result));
    if (dpz_result_stopped(answer->result) && !count.number)
        say(answer, PHRASE(MSG_COUNT_NONE_YET, why_stopped(answer->result)));
    else if (dpz_result_stopped(answer->result))
        say(answer, PHRASE(MSG_COUNT_STOPPED, count, why_stopped(answer->result)));
    else if (!dpz_result_complete(answer->result))
        say(answer, PHRASE(MSG_COUNT_MORE, count));
    else
        say(answer, PHRASE(count.number ? MSG_COUNT_EXACT : MSG_COUNT_NONE, count));
    print_note(answer);
}

Exit run_count(const Arguments *arguments) {
    return run_batch(
        arguments,
        &(PuzzleBatch){.task = dpz_count, .status = stopped_status, .print = print_count});
}

static void print_reply(Reply *answer) {
    if (dpz_result_reply(answer->result))
        say(answer, as_text(dpz_result_reply(answer->result)));
}

static void print_solve(Reply *answer) {
    print_reply(answer);
    print_count(answer);
    print_solutions(answer, NULL);
    if (!dpz_result_complete(answer->result) && !dpz_result_stopped(answer->result) &&
        !dpz_result_note(answer->result))
        say(answer, PHRASE(MSG_COUNT_OTHERS));
}

static Exit solve_status(const dpz_result *result) {
    if (dpz_result_reply(result) && !dpz_result_answers_complete(result))
        return EXIT_UNFINISHED;
    return dpz_result_answer_verdict(result) == DPZ_NONE ? EXIT_NO : stopped_status(result);
}

Exit run_solve(const Arguments *arguments) {
    return run_batch(
        arguments, &(PuzzleBatch){.task = dpz_solve, .status = solve_status, .print = print_solve});
}

static void print_verdicts(Reply *answer) {
    static const Message of_question[] = {[DPZ_UNKNOWN] = MSG_CHECK_QUESTION_UNKNOWN,
                                          [DPZ_NONE] = MSG_CHECK_QUESTION_NONE,
                                          [DPZ_UNIQUE] = MSG_CHECK_QUESTION_UNIQUE,
                                          [DPZ_MANY] = MSG_CHECK_QUESTION_MANY};
    static const Message of_puzzle[] = {
        [DPZ_NONE] = MSG_CHECK_NONE, [DPZ_UNIQUE] = MSG_CHECK_UNIQUE, [DPZ_MANY] = MSG_CHECK_MANY};
    dpz_verdict verdict = dpz_result_verdict(answer->result);
    Message judgement = verdict == DPZ_UNIQUE ? MSG_CHECK_GOOD : MSG_CHECK_NOT_GOOD;
    if (verdict == DPZ_UNKNOWN) {
        judgement = MSG_CHECK_UNKNOWN;
    } else if (dpz_result_reply(answer->result)) {
        judgement = MSG_CHECK_UNDER_QUESTION;
        dpz_verdict of_answers = dpz_result_answer_verdict(answer->result);
        bool lacks_one = of_answers == DPZ_MANY && !dpz_result_answer(answer->result, 1);
        say(answer, PHRASE(lacks_one ? MSG_CHECK_QUESTION_UNDEFINED : of_question[of_answers]));
        if (dpz_result_answer(answer->result, 0))
            print_reply(answer);
    }
    say(answer, PHRASE(judgement, PHRASE(of_puzzle[verdict])));
}

static void print_check(Reply *answer) {
    const dpz_result *result = answer->result;
    dpz_verdict verdict = dpz_result_verdict(result);
    const char *marks = dpz_result_marks(result);
    print_verdicts(answer);
    print_note(answer);
    print_solutions(answer, verdict == DPZ_MANY ? marks : NULL);
    if (verdict == DPZ_UNIQUE && marks) {
        say(answer, PHRASE(MSG_CHECK_SPARE));
        print_puzzle(answer, NULL, marks);
    } else if (verdict == DPZ_UNIQUE && dpz_result_complete(result)) {
        say(answer, PHRASE(MSG_CHECK_NO_SPARE));
    }
    bool is_proven = dpz_result_answer_verdict(result) != DPZ_UNKNOWN;
    if (!dpz_result_complete(result))
        say(answer,
            PHRASE(is_proven ? MSG_CHECK_MARKS_MISSING : MSG_INCOMPLETE, why_stopped(result)));
}

Exit run_check(const Arguments *arguments) {
    return run_batch(
        arguments,
        &(PuzzleBatch){.task = dpz_check, .status = verdict_status, .print = print_check});
}
