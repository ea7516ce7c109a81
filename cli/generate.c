/* The command `generate`. Each index has its own puzzle, so threads cannot change the output. */
#include "batch.h"
#include "pipeline.h"

#include <inttypes.h>
#include <stdatomic.h>

enum { MOST_PUZZLES = 100000, MOST_REPEATS_IN_A_ROW = 300, MOST_FAILURES_IN_A_ROW = 3 };

typedef struct {
    const Arguments *arguments;
    uint64_t wanted, next_index;
    atomic_bool ended;
    uint64_t written;
    int repeats, failures;
    json_t *seen; /* a set of canonical lines */
    Exit status;
} Run;

typedef struct {
    uint64_t index;
    dpz_status outcome;
    dpz_error error;
    Answer answer;
} Job;

static Took take_index(void *context, void *job) {
    Run *run = context;
    *(Job *)job = (Job){.index = run->next_index++, .answer.arguments = run->arguments};
    return run->ended ? TOOK_NOTHING : run->wanted > 1 ? TOOK_ONE_OF_MANY : TOOK_JOB;
}

static void make_puzzle(void *context, void *memory) {
    const Run *run = context;
    Job *job = memory;
    start_clock();
    job->outcome = dpz_generate(run->arguments->options, job->index, &job->answer.puzzle,
                                &job->answer.result, &job->error);
    stop_clock();
}

static void end_run(Run *run, Exit status) {
    run->status = status;
    run->ended = true;
    abandon_tasks();
}

static void print_json(Answer *answer, json_t *line) {
    answer->json = json_object();
    set_field(answer, "puzzle", json_incref(line));
    set_field(answer, "solution", json_solution(answer, dpz_result_solution(answer->result, 0)));
    set_field(answer, "clues", json_integer(dpz_result_cost(answer->result)));
    set_field(answer, "level", json_integer(dpz_result_level(answer->result)));
    if (!answer->failed)
        json_dumpf(answer->json, stdout, 0);
    json_decref(answer->json);
}

static void print_if_new(Run *run, Answer *answer) {
    json_t *line = json_puzzle(answer, NULL);
    const char *text = json_string_value(line);
    if (text && json_object_get(run->seen, text)) {
        run->repeats++;
    } else if (text && !json_object_set_new(run->seen, text, json_null())) {
        if (run->arguments->given[OPTION_JSON])
            print_json(answer, line);
        else
            fputs(text, stdout);
        fputc('\n', stdout);
        flush_output();
        run->written++;
        run->repeats = 0;
    } else {
        answer->failed = true;
    }
    json_decref(line);
}

static void judge_progress(Run *run, Job *job) {
    run->failures = job->outcome == DPZ_OK ? 0 : run->failures + 1;
    if (job->answer.failed || job->outcome == DPZ_NO_MEMORY) {
        end_run(run, complain("out of memory"));
    } else if (run->written == run->wanted) {
        end_run(run, EXIT_DONE);
    } else if (job->outcome == DPZ_OK && (!job->answer.puzzle || interrupted())) {
        complain("%s after %" PRIu64
                 " of the puzzles; raise --time-limit, or lower --digits or --level",
                 why_stopped(job->answer.result), run->written);
        end_run(run, EXIT_UNFINISHED);
    } else if (run->failures >= (run->written ? MOST_FAILURES_IN_A_ROW : 1)) {
        end_run(run, complain("%s", job->error.message));
    } else if (run->repeats == MOST_REPEATS_IN_A_ROW) {
        end_run(run, complain("only %" PRIu64
                              " different puzzles turned up; lower --count, or raise --digits",
                              run->written));
    }
}

static void deliver_puzzle(void *context, void *memory) {
    Run *run = context;
    Job *job = memory;
    if (!run->ended && job->answer.puzzle)
        print_if_new(run, &job->answer);
    if (!run->ended)
        judge_progress(run, job);
    dpz_puzzle_free(job->answer.puzzle);
    dpz_result_free(job->answer.result);
}

Exit run_generate(const Arguments *arguments) {
    Run run = {.arguments = arguments,
               .wanted = arguments->given[OPTION_COUNT] ? arguments->count : 1};
    if (run.wanted < 1 || run.wanted > MOST_PUZZLES)
        return complain("--count takes a number from 1 to %d here", MOST_PUZZLES);
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, choose_seed(arguments));
    dpz_error error;
    if (dpz_options_set(arguments->options, "seed", seed, &error) != DPZ_OK ||
        (arguments->operand_count && *arguments->operands[0] &&
         dpz_options_set(arguments->options, "kind", arguments->operands[0], &error) != DPZ_OK))
        return complain("%s", error.message);
    watch_tasks(arguments);
    run.seen = json_object();
    Pipeline pipeline = {&run, sizeof(Job), 8, take_index, make_puzzle, deliver_puzzle};
    if (!run.seen || !pipeline_run(&pipeline, (int)arguments->threads))
        run.status = complain("out of memory");
    json_decref(run.seen);
    return run.status;
}
