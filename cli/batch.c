#include "batch.h"
#include "case_stream.h"
#include "pipeline.h"
#include "sources.h"

enum { PUZZLES_PER_THREAD = 16 };

typedef struct {
    const Arguments *arguments;
    const PuzzleBatch *batch;
    Sources sources;
    bool cut_short; /* by Ctrl-C, with puzzles left */
    bool needs_empty_line;
    uint64_t unreadable; /* puzzles, so far */
    Exit status;
} BatchRun;

typedef struct {
    const char *source;
    dpz_status outcome;
    dpz_error error;
    Reply answer;
    Text text;
} PuzzleJob;

static Took take_puzzle(void *context, void *memory) {
    BatchRun *run = context;
    PuzzleJob *job = memory;
    *job = (PuzzleJob){.answer = {run->arguments, .out = &job->text}};
    do
        job->outcome = sources_next(&run->sources, &job->source, &job->answer.puzzle, &job->error);
    while (job->outcome == DPZ_BAD_INPUT && !interrupted() &&
           ++run->unreadable > MOST_REPORTED_FAULTS);
    run->cut_short = job->outcome != DPZ_END && interrupted();
    if (run->cut_short)
        dpz_puzzle_free(job->answer.puzzle);
    return job->outcome == DPZ_END || run->cut_short ? TOOK_NOTHING : TOOK_ONE_OF_MANY;
}

static void answer_puzzle(void *context, void *memory) {
    const BatchRun *run = context;
    PuzzleJob *job = memory;
    Reply *answer = &job->answer;
    if (job->outcome != DPZ_OK)
        return;
    start_clock();
    job->outcome =
        run->batch->task(answer->puzzle, run->arguments->options, &answer->result, &job->error);
    stop_clock();
    if (job->outcome != DPZ_OK) {
        job->error.line = dpz_puzzle_line(answer->puzzle);
        job->error.column = 0;
        job->error.excerpt[0] = 0;
    }
    if (job->outcome != DPZ_OK || run->batch->keep)
        return;
    print_line(answer, 0);
    if (!run->arguments->given[OPTION_JSON])
        run->batch->print(answer);
}

static Exit deliver_result(BatchRun *run, PuzzleJob *job, const char *place) {
    const PuzzleBatch *batch = run->batch;
    Reply *answer = &job->answer;
    Exit status = batch->status(answer->result);
    if (batch->warn)
        batch->warn(place, answer->result);
    if (batch->keep) {
        if (batch->keep(batch->context, answer->puzzle, answer->result))
            *answer = (Reply){0};
        return status;
    }
    if (run->needs_empty_line)
        write_text(stdout, "\n", 1);
    run->needs_empty_line = !run->arguments->given[OPTION_JSON];
    int *length = &job->text.bytes.count;
    *length -= *length > 1 && job->text.bytes.items[*length - 2] == '\n';
    return deliver_text(&job->text) == EXIT_DONE ? status : EXIT_BAD;
}

static void deliver_answer(void *context, void *memory) {
    BatchRun *run = context;
    PuzzleJob *job = memory;
    const dpz_puzzle *puzzle = job->answer.puzzle;
    char place[FILENAME_MAX + sizeof ":2147483647"];
    if (puzzle) {
        snprintf(place, sizeof place, "%s:%d", job->source, dpz_puzzle_line(puzzle));
        print_notes(place, dpz_puzzle_note(puzzle));
    }
    run->status =
        worse(run->status, job->outcome == DPZ_OK ? deliver_result(run, job, place)
                                                  : report_error(job->source, &job->error));
    dpz_puzzle_free(job->answer.puzzle);
    dpz_result_free(job->answer.result);
}

Exit run_batch(const Arguments *arguments, const PuzzleBatch *batch) {
    BatchRun run = {.arguments = arguments, .batch = batch};
    sources_open(&run.sources, arguments);
    watch_tasks(arguments);
    lend_threads(arguments, PARTS_SHARE_A_CLOCK);
    Pipeline pipeline = {&run,        sizeof(PuzzleJob), PUZZLES_PER_THREAD,
                         take_puzzle, answer_puzzle,     deliver_answer};
    if (!pipeline_run(&pipeline, (int)arguments->threads))
        run.status = complain_of_memory();
    if (run.unreadable > MOST_REPORTED_FAULTS)
        complain(PHRASE(MSG_REMARK_MORE_UNREAD,
                        as_number((int64_t)run.unreadable - MOST_REPORTED_FAULTS),
                        as_number(MOST_REPORTED_FAULTS)));
    if (run.cut_short) {
        complain(PHRASE(MSG_REMARK_REST_UNANSWERED));
        run.status = EXIT_UNFINISHED;
    }
    sources_close(&run.sources);
    return worse(run.status, run.sources.status);
}
