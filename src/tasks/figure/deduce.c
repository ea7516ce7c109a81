/* The steps of a figure, easiest first:
 *
 *   level 1  a run has one square left
 *   level 2  a run has few ways to be filled, which agree on a square, or all but one of which fail
 *            where they cross another; or calling a square n leads round a short loop
 *   level 3  those ways fail within a few steps, or the loop is long
 *   level 4  they fail after many
 *   level 5  only a search will do */
#include "tasks/figure/steps.h"
#include "tasks/solve/answers.h"

#include <string.h>

enum { HIGHEST_LEVEL = 5, SHORT_LOOP = 4 };

static size_t size_of_values(const Reasoner *reasoner) {
    return sizeof(int64_t) * (size_t)reasoner->board->square_count;
}

void learn(Reasoner *reasoner, int square, int64_t value) {
    const int *first_with = reasoner->system->first_with;
    bool is_letter = symbol_in(reasoner->puzzle, square) != NO_SYMBOL;
    for (int at = first_with[square]; at < (is_letter ? reasoner->board->square_count : square + 1);
         at++) {
        reasoner->known_count +=
            first_with[at] == first_with[square] && reasoner->known[at] == NO_VALUE;
        reasoner->known[at] = first_with[at] == first_with[square] ? value : reasoner->known[at];
    }
}

static void learn_all(Reasoner *reasoner, const int64_t *values) {
    for (int at = 0; at < reasoner->board->square_count; at++)
        if (values[at] != NO_VALUE && reasoner->known[at] == NO_VALUE)
            learn(reasoner, at, values[at]);
}

/* `*last` gets one of them. */
static int count_open(const Reasoner *reasoner, int run, int *last) {
    const Run *own = &reasoner->board->runs[run];
    int count = 0;
    for (const Member *member = own->members; member < own->members + own->count; member++) {
        bool lacks_sign =
                 member->sign == SIGN_MISSING && reasoner->known[member->sign_square] == NO_VALUE,
             lacks_number = reasoner->known[member->square] == NO_VALUE;
        count += lacks_sign + lacks_number;
        *last = lacks_number ? member->square : lacks_sign ? member->sign_square : *last;
    }
    return count;
}

/* ---- One run ---- */

typedef struct {
    const Reasoner *reasoner;
    Ways *ways;
} WayList;

static bool is_before(const int64_t *way, const int64_t *other, int count) {
    int at = 0;
    while (at + 1 < count && way[at] == other[at])
        at++;
    return way[at] < other[at];
}

/* The ways stay in order, as a person would list them. */
static bool keep_way(void *context, const int64_t *values) {
    const WayList *list = context;
    const Reasoner *reasoner = list->reasoner;
    int place = list->ways->count++;
    for (; place && is_before(values, way_at(reasoner, list->ways, place - 1),
                              reasoner->board->square_count);
         place--)
        memcpy(way_at(reasoner, list->ways, place), way_at(reasoner, list->ways, place - 1),
               size_of_values(reasoner));
    memcpy(way_at(reasoner, list->ways, place), values, size_of_values(reasoner));
    return list->ways->count <= MOST_WAYS;
}

static void find_ways(Reasoner *reasoner, int run, Ways *ways) {
    ways->count = 0;
    system_load(reasoner->system, reasoner->known, run);
    system_run(reasoner->system, keep_way, &(WayList){reasoner, ways});
    ways->count = reasoner->system->halted ? MOST_WAYS + 1 : ways->count;
}

/* Puts what the ways agree on past the last that there is room for. Returns whether any is new. */
static bool find_agreement(const Reasoner *reasoner, const Ways *ways) {
    int64_t *agreed = way_at(reasoner, ways, MOST_WAYS);
    bool is_new = false;
    for (int at = 0; at < reasoner->board->square_count && ways->count <= MOST_WAYS; at++) {
        agreed[at] = ways->count && reasoner->known[at] == NO_VALUE ? ways->values[at] : NO_VALUE;
        for (int i = 1; i < ways->count && agreed[at] != NO_VALUE; i++)
            agreed[at] = way_at(reasoner, ways, i)[at] == agreed[at] ? agreed[at] : NO_VALUE;
        is_new |= agreed[at] != NO_VALUE;
    }
    return is_new;
}

static void tell_run(Reasoner *reasoner, int run, int open, int square) {
    const Ways *ways = &reasoner->ways;
    const int64_t *agreed = way_at(reasoner, ways, MOST_WAYS);
    Value name = as_text(name_of_run(reasoner, run)),
          reads = as_text(text_of_run(reasoner, run, reasoner->known, false)),
          proviso = as_text(text_of_limits(reasoner));
    if (!ways->count)
        tell(reasoner, "contradiction", run, NULL,
             PHRASE(open ? MSG_RUN_HAS_NO_WAY : MSG_RUN_IS_FALSE, name, reads, proviso));
    else if (open == 1)
        tell(reasoner, "one-left", run, agreed,
             PHRASE(MSG_RUN_HAS_ONE_LEFT, name, reads, as_text(name_of_square(reasoner, square)),
                    as_text(working_for(reasoner, run, square, agreed[square]))));
    else
        tell(reasoner, "few-ways", run, agreed,
             PHRASE(MSG_RUN_HAS_FEW_WAYS, name, reads, proviso,
                    as_text(text_of_ways(reasoner, run, ways)),
                    as_text(text_of_news(reasoner, agreed))));
}

/* Takes the first run with so many open squares that fails, or unless `only_fails`, that settles
 * one. */
static bool step_by_run(Reasoner *reasoner, Span open_squares, bool only_fails) {
    const Rules *rules = &reasoner->puzzle->rules;
    for (int run = 0, square = 0; run < reasoner->board->run_count; run++) {
        int open = count_open(reasoner, run, &square);
        int mark = 1 + (open && (rules->tiles.count || rules->distinct)
                            ? MOST_CELLS + reasoner->known_count
                            : open);
        if (open < open_squares.least || open > open_squares.most || reasoner->idle_at[run] == mark)
            continue;
        find_ways(reasoner, run, &reasoner->ways);
        bool settles = find_agreement(reasoner, &reasoner->ways);
        if (reasoner->ways.count && (!settles || only_fails)) {
            reasoner->idle_at[run] = settles ? 0 : mark;
            continue;
        }
        if (reasoner->result)
            tell_run(reasoner, run, open, square);
        learn_all(reasoner, way_at(reasoner, &reasoner->ways, MOST_WAYS));
        reasoner->has_failed = !reasoner->ways.count;
        return true;
    }
    return false;
}

static const Span one_open = {1, 1}, several_open = {2, MOST_CELLS}, any_open = {0, MOST_CELLS};

/* ---- Cases ---- */

/* The steps that it takes to refute a way, or 0 if it is not refuted within so many. */
static int refute(Reasoner *reasoner, const int64_t *way, int most_steps) {
    size_t marks = sizeof(int) * (size_t)reasoner->board->run_count;
    int known_count = reasoner->known_count, steps = 1;
    memcpy(reasoner->before_case, reasoner->known, size_of_values(reasoner));
    memcpy(reasoner->idle_before_case, reasoner->idle_at, marks);
    learn_all(reasoner, way);
    while (!step_by_run(reasoner, any_open, true) && steps < most_steps &&
           (step_by_run(reasoner, one_open, false) || step_by_run(reasoner, several_open, false)))
        steps++;
    steps = reasoner->has_failed ? steps : 0;
    memcpy(reasoner->known, reasoner->before_case, size_of_values(reasoner));
    memcpy(reasoner->idle_at, reasoner->idle_before_case, marks);
    reasoner->known_count = known_count;
    reasoner->has_failed = false;
    return steps;
}

/* Leaves the ways that are not refuted in `cases`. Returns the steps taken, or 0 if they settle
 * nothing. */
static int try_cases(Reasoner *reasoner, int run, int most_steps, dpz_result *told) {
    Ways *cases = &reasoner->cases;
    int steps = 0, kept = 0;
    find_ways(reasoner, run, cases);
    if (cases->count > MOST_WAYS)
        return 0;
    if ((reasoner->result = told))
        tell(reasoner, "cases", run, NULL,
             PHRASE(MSG_RUN_HAS_CASES, as_text(name_of_run(reasoner, run)),
                    as_text(text_of_run(reasoner, run, reasoner->known, false)),
                    as_text(text_of_limits(reasoner)),
                    as_text(text_of_ways(reasoner, run, cases))));
    for (int i = 0; i < cases->count; i++) {
        const int64_t *way = way_at(reasoner, cases, i);
        reasoner->result = NULL;
        int taken = refute(reasoner, way, most_steps);
        steps += taken;
        if ((reasoner->result = taken ? told : NULL)) {
            reasoner->depth = 1;
            tell(reasoner, "suppose", run, NULL,
                 PHRASE(MSG_TRY_WAY, as_text(text_of_run(reasoner, run, way, false))));
            reasoner->depth = 2;
            refute(reasoner, way, most_steps);
        }
        if (!taken)
            memmove(way_at(reasoner, cases, kept++), way, size_of_values(reasoner));
    }
    cases->count = kept;
    reasoner->depth = 0;
    return find_agreement(reasoner, cases) || !kept ? steps : 0;
}

static bool step_by_cases(Reasoner *reasoner, int most_steps) {
    dpz_result *told = reasoner->result;
    int best = NONE, fewest = 0;
    for (int run = 0, square = 0; run < reasoner->board->run_count && (told || best == NONE) &&
                                  !reasoner->system->budget->spent;
         run++) {
        int steps =
            count_open(reasoner, run, &square) ? try_cases(reasoner, run, most_steps, NULL) : 0;
        if (steps && (best == NONE || steps < fewest)) {
            best = run;
            fewest = steps;
        }
    }
    reasoner->result = told;
    if (best == NONE || (told && !try_cases(reasoner, best, most_steps, told)))
        return false;
    const int64_t *agreed = way_at(reasoner, &reasoner->cases, MOST_WAYS);
    reasoner->has_failed = !reasoner->cases.count;
    if ((reasoner->result = told) && !reasoner->has_failed)
        tell(reasoner, "ways-left", best, agreed,
             PHRASE(MSG_WAYS_LEFT, as_text(text_of_ways(reasoner, best, &reasoner->cases)),
                    as_text(text_of_news(reasoner, agreed))));
    learn_all(reasoner, agreed);
    return true;
}

/* ---- The whole ---- */

static bool step_by_sum_of_tiles(Reasoner *reasoner) {
    const TileRule *tiles = &reasoner->puzzle->rules.tiles;
    int total = reasoner->board->square_count - 1, side = reasoner->board->height;
    int64_t sum = 0;
    for (int i = 0; i < tiles->count; i++)
        sum += tile_number(tiles, i);
    if (reasoner->board->kind != SIGN_MAGIC || tiles->count != total ||
        reasoner->known[total] != NO_VALUE || sum % side)
        return false;
    learn(reasoner, total, sum / side);
    if (reasoner->result)
        tell(reasoner, "tiles", NONE, NULL,
             PHRASE(MSG_TILES_GIVE_TOTAL, as_number(sum), as_number(side), as_number(sum / side)));
    return true;
}

/* Returns its level, or 0 if there is none. */
static int take_step(Reasoner *reasoner) {
    enum { FEW_STEPS = 4, MANY_STEPS = 12 };
    int most = reasoner->most_level;
    if (step_by_run(reasoner, (Span){0, 0}, true) || step_by_run(reasoner, one_open, false) ||
        step_by_sum_of_tiles(reasoner))
        return 1;
    if (most >= 2 && (step_by_run(reasoner, several_open, false) ||
                      step_by_algebra(reasoner, SHORT_LOOP) || step_by_cases(reasoner, 1)))
        return 2;
    if (most >= 3 && (step_by_algebra(reasoner, MOST_CELLS) || step_by_cases(reasoner, FEW_STEPS)))
        return 3;
    return most >= 4 && step_by_cases(reasoner, MANY_STEPS) ? 4 : 0;
}

static int first_open(const Reasoner *reasoner) {
    for (int at = 0; at < reasoner->board->square_count; at++)
        if (has_value(&reasoner->board->squares[at]) && reasoner->known[at] == NO_VALUE)
            return at;
    return NONE;
}

static void take_steps(Reasoner *reasoner) {
    for (int level; !reasoner->has_failed && !reasoner->system->budget->spent &&
                    (level = take_step(reasoner));)
        reasoner->level = larger(reasoner->level, level);
}

static bool open_reasoner(Reasoner *reasoner, System *system, const int64_t *clues) {
    const Board *board = system->board;
    Arena *arena = &reasoner->arena;
    int count = board->square_count;
    reasoner->system = system;
    reasoner->puzzle = system->puzzle;
    reasoner->board = board;
    reasoner->level = 1;
    reasoner->known = ARENA_ARRAY(arena, int64_t, count);
    reasoner->before_case = ARENA_ARRAY(arena, int64_t, count);
    reasoner->idle_at = ARENA_ARRAY(arena, int, board->run_count);
    reasoner->idle_before_case = ARENA_ARRAY(arena, int, board->run_count);
    reasoner->ways.values = ARENA_ARRAY(arena, int64_t, (MOST_WAYS + 1) * count);
    reasoner->cases.values = ARENA_ARRAY(arena, int64_t, (MOST_WAYS + 1) * count);
    reasoner->forms = ARENA_ARRAY(arena, SquareLinear, count);
    reasoner->order = ARENA_ARRAY(arena, int, count);
    if (arena->failed)
        return budget_fail(system->budget);
    memcpy(reasoner->known, clues, size_of_values(reasoner));
    return true;
}

int grade_figure(System *system, const int64_t *clues, int most) {
    Reasoner reasoner = {.most_level = most};
    int level = 0;
    if (open_reasoner(&reasoner, system, clues)) {
        take_steps(&reasoner);
        level = first_open(&reasoner) == NONE && !reasoner.has_failed ? reasoner.level
                : most == HIGHEST_LEVEL                               ? most
                                                                      : 0;
    }
    arena_free(&reasoner.arena);
    return level;
}

/* Where the steps end, a search gives one square, and they go on. */
static void tell_steps(Reasoner *reasoner, const int64_t *solution) {
    dpz_result *result = reasoner->result;
    take_steps(reasoner);
    for (int square; result->verdict == DPZ_UNIQUE && !result->budget.spent &&
                     (square = first_open(reasoner)) != NONE;
         take_steps(reasoner)) {
        int64_t *found = memcpy(reasoner->before_case, reasoner->known, size_of_values(reasoner));
        found[square] = solution[square];
        tell(reasoner, "search", NONE, found,
             PHRASE(MSG_SEARCH_GIVES, as_text(text_of_news(reasoner, found))));
        learn_all(reasoner, found);
        reasoner->level = HIGHEST_LEVEL;
    }
    if (result->verdict == DPZ_NONE && !reasoner->has_failed)
        tell(reasoner, "search", NONE, NULL, PHRASE(MSG_SEARCH_GIVES_NOTHING));
    for (int at = 0; at < reasoner->board->square_count && result->verdict == DPZ_MANY; at++)
        if (reasoner->board->squares[at].cell != NONE && reasoner->known[at] == NO_VALUE)
            result_mark(result, reasoner->board->squares[at].cell);
    if (result->marks && (result->pattern = result_take(result, (size_t)result->cell_count + 1)))
        fill_board(reasoner->puzzle, reasoner->known, ' ', result->pattern);
    result->level = reasoner->level;
}

void explain_figure(const Puzzle *puzzle, dpz_result *result) {
    Draft draft;
    Reasoner reasoner = {.most_level = HIGHEST_LEVEL, .result = result};
    if (draft_open(&draft, puzzle, result) &&
        open_reasoner(&reasoner, &draft.system, draft.clues)) {
        load_as_played(&draft.system);
        int count = system_first(&draft.system, 2, draft.solution);
        result->verdict = verdict_for((uint64_t)count, !result->budget.spent);
        for (int at = 0; at < draft.count; at++)
            if (value_in_fill(puzzle, puzzle->entered, at) != NO_VALUE &&
                draft.clues[at] == NO_VALUE)
                learn(&reasoner, at, value_in_fill(puzzle, puzzle->entered, at));
        if (result->verdict == DPZ_UNIQUE)
            add_values_as_solution(&draft, draft.solution);
        tell_steps(&reasoner, draft.solution);
    }
    if (puzzle->question && !result->budget.spent)
        answer_question(puzzle, (Inquiry){2, .has_solutions = result->verdict != DPZ_MANY}, result);
    result->complete = !result->budget.spent;
    arena_free(&reasoner.arena);
    draft_close(&draft);
}
