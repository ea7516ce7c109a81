#include "tasks/compose/listing.h"
#include "tasks/explain/deduce.h"
#include "tasks/result.h"

#include <stdlib.h>
#include <string.h>

/* A run is lengthened until it takes some milliseconds, so that starting threads costs little.
 * Each thread gets several, because runs differ a great deal. */
enum { STEPS_A_RUN = 1 << 17, MOST_PARTS_A_RUN = 1 << 10, RUNS_A_THREAD = 16 };
enum { MOST_WAITING_BYTES = 1 << 25 }; /* of one run's finds */

static bool has_enough(const Finds *finds) {
    const Listing *listing = finds->listing;
    return listing->options->count && listing->given + finds->count >= listing->options->count;
}

bool finds_add(Finds *finds, Find find) {
    Span wanted = finds->listing->options->levels;
    Puzzle *puzzle = wanted.most ? finds->listing->build(finds->listing, &find) : NULL;
    if (wanted.most && !puzzle)
        return budget_fail(&finds->budget);
    find.level = puzzle ? grade_puzzle(puzzle, &finds->budget) : 0;
    dpz_puzzle_free(puzzle);
    if (find.level >= wanted.least && find.level <= wanted.most) {
        text_add_bytes(&finds->found, (const char *)&find, sizeof find);
        text_add_bytes(&finds->found, find.detail, find.detail_size);
        text_add_bytes(&finds->found, find.solution, strlen(find.solution) + 1);
        finds->count++;
    }
    if (finds->found.failed)
        return budget_fail(&finds->budget);
    if (finds->found.bytes.count > MOST_WAITING_BYTES)
        return budget_give_up(&finds->budget, MEMORY_LIMIT);
    return !finds->budget.spent && !has_enough(finds);
}

static void do_run(void *job, size_t index) {
    const Listing *listing = job;
    Finds *finds = &listing->runs[index];
    uint64_t first = listing->first_part + index * listing->parts_a_run;
    for (uint64_t part = first; part < first + listing->parts_a_run && part < listing->next_part &&
                                !has_enough(finds) && budget_spend(&finds->budget, 1);
         part++)
        listing->work(listing, part, finds);
}

static void start_runs(Listing *listing) {
    int threads = listing->options->threads;
    uint64_t left = listing->part_count - listing->next_part;
    uint64_t most = (threads > 1 ? (uint64_t)threads * RUNS_A_THREAD : 1) * listing->parts_a_run;
    uint64_t count = left < most ? left : most;
    listing->first_part = listing->next_part;
    listing->next_part += count;
    listing->run_count = (size_t)((count + listing->parts_a_run - 1) / listing->parts_a_run);
    listing->run_in_hand = listing->offset_in_hand = 0;
    listing->base.progress = (double)(listing->first_part + 1) / (double)listing->part_count;
    for (Finds *run = listing->runs; run < listing->runs + listing->run_count; run++) {
        *run = (Finds){listing, budget_slice(&listing->budget, UINT64_MAX), .found = run->found};
        run->found.bytes.count = 0;
    }
}

static void find_more(Listing *listing) {
    uint64_t steps_before = listing->budget.steps;
    start_runs(listing);
    run_parts(listing->options, do_run, listing, listing->run_count);
    for (size_t i = 0; i < listing->run_count; i++)
        budget_merge(&listing->budget, &listing->runs[i].budget);
    if (listing->next_part < listing->part_count)
        budget_check(&listing->budget);
    uint64_t steps = listing->budget.steps - steps_before, aim = STEPS_A_RUN * listing->run_count;
    if (steps < aim && listing->parts_a_run < MOST_PARTS_A_RUN)
        listing->parts_a_run *= 2;
    else if (steps > 4 * aim)
        listing->parts_a_run = (listing->parts_a_run + 3) / 4;
}

/* NULL when no more can be found. */
static const char *next_find(Listing *listing) {
    while (!listing->budget.failed) {
        for (; listing->run_in_hand < listing->run_count;
             listing->run_in_hand++, listing->offset_in_hand = 0) {
            const Text *found = &listing->runs[listing->run_in_hand].found;
            if (listing->offset_in_hand < (size_t)found->bytes.count)
                return found->bytes.items + listing->offset_in_hand;
        }
        if (listing->budget.spent || listing->next_part == listing->part_count)
            break;
        find_more(listing);
    }
    return NULL;
}

static Puzzle *take_find(Listing *listing, const char *bytes, dpz_result *result) {
    Find find;
    memcpy(&find, bytes, sizeof find);
    find.detail = bytes + sizeof find;
    find.solution = bytes + sizeof find + find.detail_size;
    size_t size = strlen(find.solution) + 1;
    listing->offset_in_hand += sizeof find + find.detail_size + size;
    listing->has_ended = ++listing->given == listing->options->count;
    Puzzle *puzzle = listing->build(listing, &find);
    if (!puzzle || !LIST_RESERVE(&result->solutions, (int)size)) {
        budget_fail(&result->budget);
        return puzzle;
    }
    memcpy(result->solutions.items, find.solution, size);
    result->solutions.count = (int)size;
    result->cell_count = puzzle->cell_count;
    result->complete = true;
    result->verdict = DPZ_UNIQUE;
    result->level = find.level;
    result->cost = count_cells_of(puzzle, CELL_DIGIT);
    return puzzle;
}

static dpz_status next_in_listing(dpz_series *series, dpz_puzzle **puzzle, dpz_result **result,
                                  dpz_error *error) {
    Listing *listing = (Listing *)series;
    const char *find = listing->has_ended ? NULL : next_find(listing);
    if (listing->has_ended || (!find && !listing->budget.spent))
        return DPZ_END;
    if ((*result = result_new(listing->options, error))) {
        (*result)->task = TASK_LIST;
        if (find)
            *puzzle = take_find(listing, find, *result);
        else
            (*result)->budget = listing->budget;
    }
    dpz_status status = result_finish(result, reporter_for(listing->options, error));
    listing->has_ended |= !find || status != DPZ_OK;
    if (status != DPZ_OK) {
        dpz_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

static void free_listing(dpz_series *series) {
    Listing *listing = (Listing *)series;
    for (int i = 0; listing->runs && i < listing->options->threads * RUNS_A_THREAD; i++)
        free(listing->runs[i].found.bytes.items);
    arena_free(&listing->arena);
}

Listing *listing_new(size_t size, const dpz_options *options) {
    Arena arena = {0};
    Listing *listing = arena_take(&arena, size);
    if (!listing)
        return NULL;
    *listing = (Listing){.base = {.next = next_in_listing, .free = free_listing},
                         .options = options,
                         .arena = arena,
                         .budget = budget_from(options),
                         .parts_a_run = 1};
    listing->runs = ARENA_ARRAY(&listing->arena, Finds, options->threads * RUNS_A_THREAD);
    return listing;
}

dpz_status listing_finish(Listing *listing, dpz_status status, dpz_series **series,
                          Reporter reporter) {
    if (!listing || listing->arena.failed)
        status = out_of_memory(reporter);
    if (listing && status != DPZ_OK)
        free_listing(&listing->base);
    *series = status == DPZ_OK ? &listing->base : NULL;
    return status;
}
