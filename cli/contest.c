/* The commands `contest` and `cases`. */
#include "case_stream.h"
#include "cli.h"
#include "pipeline.h"

/* Past 8 threads the one reader is the limit, and more batches would only take memory. */
enum { BATCH_CASES = 8192, MOST_CONTEST_THREADS = 8, DEFAULT_CASES = 200 };

typedef struct {
    const dpz_contest *contest;
    uint64_t next_number;
    CaseStream stream;
} Contest;

typedef struct {
    uint64_t first_number;
    size_t count, length;
    dpz_case cases[BATCH_CASES];
    char text[BATCH_CASES * DPZ_CASE_ROOM];
} CaseBatch;

static Took take_batch(void *context, void *job) {
    Contest *run = context;
    CaseBatch *batch = job;
    batch->first_number = run->next_number;
    batch->count = case_stream_read(&run->stream, batch->cases, BATCH_CASES);
    run->next_number += batch->count;
    if (batch->count == 0)
        return TOOK_NOTHING;
    return run->next_number > BATCH_CASES / 2 && !run->stream.ended ? TOOK_ONE_OF_MANY : TOOK_JOB;
}

static void solve_batch(void *context, void *job) {
    const Contest *run = context;
    CaseBatch *batch = job;
    dpz_contest_solve(run->contest, batch->cases, batch->count);
    batch->length = dpz_contest_write(batch->cases, batch->count, batch->first_number, batch->text);
}

static void print_batch(void *context, void *job) {
    (void)context;
    const CaseBatch *batch = job;
    fwrite(batch->text, 1, batch->length, stdout);
    flush_output();
}

Exit run_contest(const Arguments *arguments) {
    const char *path = arguments->operand_count ? arguments->operands[0] : "-";
    FILE *file = open_input(path);
    if (!file)
        return EXIT_BAD;
    static Contest run; /* static, so that a short run never touches most of the buffer */
    dpz_contest *contest = dpz_contest_new();
    run.contest = contest;
    run.next_number = 1;
    run.stream.descriptor = fileno(file);
    run.stream.name = input_name(path);
    run.stream.report = print_error;
    Pipeline pipeline = {&run, sizeof(CaseBatch), 3, take_batch, solve_batch, print_batch};
    uint64_t threads = arguments->threads;
    bool ran =
        contest && pipeline_run(&pipeline, threads < MOST_CONTEST_THREADS ? (int)threads
                                                                          : MOST_CONTEST_THREADS);
    dpz_contest_free(contest);
    close_input(file);
    if (!ran)
        return complain_of_memory();
    return run.stream.failed ? EXIT_BAD : EXIT_DONE;
}

Exit run_cases(const Arguments *arguments) {
    dpz_contest *contest = dpz_contest_new();
    if (!contest)
        return complain_of_memory();
    report_fresh_seed(arguments);
    uint64_t count = arguments->given[OPTION_COUNT] ? arguments->count : DEFAULT_CASES;
    for (uint64_t i = 0; i < count && !ferror(stdout); i++) {
        char text[DPZ_CASE_ROOM];
        dpz_case input = dpz_contest_sample(contest, arguments->seed, i);
        fwrite(text, 1, dpz_contest_write(&input, 1, 0, text), stdout);
    }
    puts("0");
    dpz_contest_free(contest);
    return EXIT_DONE;
}
