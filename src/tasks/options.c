#include "tasks/options.h"

#include <stdlib.h>

static const dpz_options defaults = {
    .most_steps = UINT64_MAX, .threads = 1, .clues = NOT_GIVEN, .only = NOT_GIVEN};

const dpz_options *options_or_defaults(const dpz_options *options) {
    return options ? options : &defaults;
}

Reporter reporter_for(const dpz_options *options, dpz_error *error) {
    return (Reporter){error, options_or_defaults(options)->locale};
}

Budget budget_from(const dpz_options *options) {
    options = options_or_defaults(options);
    return budget_of(options->most_steps, options->progress, options->context);
}

dpz_options *dpz_options_new(void) {
    dpz_options *options = malloc(sizeof *options);
    if (options)
        *options = defaults;
    return options;
}

void dpz_options_on_progress(dpz_options *options, dpz_progress *progress, void *context) {
    options->progress = progress;
    options->context = context;
}

void dpz_options_on_parts(dpz_options *options, dpz_runner *runner, void *context, int threads) {
    options->runner = runner;
    options->runner_context = context;
    options->threads = runner ? larger(threads, 1) : 1;
}

void run_parts(const dpz_options *options, dpz_part *part, void *job, size_t count) {
    if (options->runner)
        options->runner(options->runner_context, part, job, count);
    else
        for (size_t index = 0; index < count; index++)
            part(job, index);
}
