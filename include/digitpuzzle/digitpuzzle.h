/* digitpuzzle: arithmetic puzzles with missing digits.
 *
 * Read a puzzle, run a task on it, and ask the result what was found:
 *
 *     dpz_parse("SEND + MORE = MONEY", NULL, &puzzle, &error);
 *     dpz_solve(puzzle, NULL, &result, &error);
 *     char *line = dpz_draw(puzzle, dpz_result_solution(result, 0), NULL, DPZ_AS_LINE);
 *
 * The library does no I/O, never exits and has no global state. Threads may share anything that
 * they pass as const. All text is UTF-8. `options` and `error` may always be NULL, and so may what
 * is given to a free function. A task on a very large puzzle may need 4 MB of stack.
 *
 * Cells count from 0 along the canonical line. A *fill* is a string with one character for each
 * cell: what the cell shows (a digit, '*' or an ASCII letter), or ' ' to leave it as it is. Above
 * base 10, 'A' to 'P' are digits. A whole-number box has a cell for each digit of its greatest
 * value, with zeros in front. Under any-number it has 100, which spell "-0.25" or "5/12" after
 * their zeros. Each number of a figure, shown or not, has 9.
 * A question has cells only if it has blanks or signs of its own.
 * A missing sign is a cell too, which shows '@', one of "+-x/", or '~' for a join. Under the rule
 * brackets, unseen cells after the equation say where its numbers and parentheses go. */
#ifndef DIGITPUZZLE_H
#define DIGITPUZZLE_H

#include "contest.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dpz_options dpz_options;
typedef struct dpz_reader dpz_reader;
typedef struct dpz_puzzle dpz_puzzle;
typedef struct dpz_result dpz_result;
typedef struct dpz_series dpz_series;

/* Running out of budget is no failure: the result says what is known. */
typedef enum { DPZ_OK, DPZ_END, DPZ_BAD_INPUT, DPZ_NO_MEMORY } dpz_status;

typedef struct {
    int line, column; /* from 1, in characters; 0 when the fault has no place in a text */
    char message[256];
    char excerpt[512]; /* the line, and below it a caret; may be empty */
} dpz_error;

/* Such as "2.0.0". */
DPZ_API const char *dpz_version(void);

/* Frees a string that the library returned as `char *`. */
DPZ_API void dpz_free(char *text);

/* ---- Options ---- */

/* Returns NULL when memory runs out. */
DPZ_API dpz_options *dpz_options_new(void);
DPZ_API void dpz_options_free(dpz_options *options);

/* Names and values are those of the command line. A flag is "on" (or NULL) or "off". The values of
 * blank, class and lock add up. These are the library's own:
 *   option-names  how messages name an option: "flags" (--lone-zero, the default), "labels" (as on
 *                 the page), "python" (lone_zero) or "javascript" (loneZero)
 *   budget        the most steps of work, each some tens of nanoseconds (default: no limit)
 *   entered       a fill that solve, count and explain take as written in
 *   kind          for generate and discover
 *   task          a command's name, or "read". From then on, an option that it does not take is
 *                 refused. Without it, one set of options can serve several tasks.
 * A rule is part of a puzzle. A task refuses one that the puzzle was read without. */
DPZ_API dpz_status dpz_options_set(dpz_options *options, const char *name, const char *value,
                                   dpz_error *error);

/* Lists the options that a task takes, with the rules last. `value` and `help` are as for
 * dpz_rule_at, but `help` is NULL if the command has no line for it. */
DPZ_API bool dpz_option_at(size_t index, const char *task, const char **name, const char **value,
                           const char **help);

/* Lists the rules that go in braces, each of which is an option too. `value` is what the line of
 * help calls its value, in [] if it may be left out, or NULL for a flag. False past the last. */
DPZ_API bool dpz_rule_at(size_t index, const dpz_options *options, const char **name,
                         const char **value, const char **help);

/* Called about once a millisecond, on the task's own thread. Return false to stop the task. */
typedef bool dpz_progress(void *context, uint64_t steps);
DPZ_API void dpz_options_on_progress(dpz_options *options, dpz_progress *progress, void *context);

/* Lends threads to the library, which starts none. A runner calls part(job, i) once for each i
 * below `count`, on any threads and starting the lower ones first, and returns when all are done.
 * The progress callback is then called on those threads too. Finished results stay the same. */
typedef void dpz_part(void *job, size_t index);
typedef void dpz_runner(void *context, dpz_part *part, void *job, size_t count);
DPZ_API void dpz_options_on_parts(dpz_options *options, dpz_runner *runner, void *context,
                                  int threads);

/* ---- Reading ---- */

/* Reads a text that holds exactly one puzzle, in any notation. */
DPZ_API dpz_status dpz_parse(const char *text, const dpz_options *options, dpz_puzzle **puzzle,
                             dpz_error *error);

/* Reads any number of puzzles. `text` must outlive the reader. */
DPZ_API dpz_status dpz_reader_new(const char *text, size_t length, const dpz_options *options,
                                  dpz_reader **reader, dpz_error *error);
/* Gives the next puzzle, or DPZ_END. After DPZ_BAD_INPUT, reading can go on. */
DPZ_API dpz_status dpz_reader_next(dpz_reader *reader, dpz_puzzle **puzzle, dpz_error *error);
/* Lets a long stretch without puzzles be stopped. The text then ends there. */
DPZ_API void dpz_reader_on_progress(dpz_reader *reader, dpz_progress *progress, void *context);
DPZ_API void dpz_reader_free(dpz_reader *reader);

DPZ_API void dpz_puzzle_free(dpz_puzzle *puzzle);
DPZ_API int dpz_puzzle_cell_count(const dpz_puzzle *puzzle);
/* The line of the text on which it starts. */
DPZ_API int dpz_puzzle_line(const dpz_puzzle *puzzle);
/* Remarks on how the text was read that the user should see, one to a line, or NULL. */
DPZ_API const char *dpz_puzzle_note(const dpz_puzzle *puzzle);

/* The comment lines that `generate` writes above it: its request, or that it opens a sheet. They
 * tell dpz_sheet the country and the sheets, so keep them with the puzzle's line. Mostly NULL. */
DPZ_API const char *dpz_puzzle_comment(const dpz_puzzle *puzzle);

/* A value in a solution's fill, as it is written: "53", "4.8" or "5/12". Numbers count from 1, as
 * in number(N), and a letter is given as the canonical line has it. Both return NULL if the puzzle
 * has no such number or letter, or memory runs out. Free the text as that of dpz_draw. */
DPZ_API char *dpz_number_value(const dpz_puzzle *puzzle, const char *fill, int number);
DPZ_API char *dpz_letter_value(const dpz_puzzle *puzzle, const char *fill, const char *letter);

/* ---- Drawing ---- */

/* A style is one DPZ_AS_ value, plus any DPZ_WITH_ flags. */
enum {
    DPZ_AS_LINE,    /* with DPZ_WITH_RULES, the canonical line */
    DPZ_AS_TYPED,   /* in columns if it was typed so, or else on a line */
    DPZ_AS_COLUMNS, /* in columns if its form has them. Both draw a figure in its rows. */
    DPZ_AS_LETTERS, /* the letters' values in the fill: "A=1 B=2" */
    DPZ_AS_RULES,   /* the puzzle's own rules, in words */
    DPZ_AS_HTML,    /* the markup of a sheet's grid, without styles; cells have data-cell="N" */
    DPZ_WITH_RULES = 1 << 8, /* in braces */
    DPZ_WITH_COLOR = 1 << 9, /* filled cells stand out at a terminal */
    DPZ_WITH_NAMES = 1 << 10 /* beside each row of columns, what the steps call it */
};

/* Words are in the language that the puzzle was read with.
 * `fill` and `marks` may be NULL. A cell is pointed at if its character in `marks` is not ' '.
 * If either is too short, it is as if it ended in spaces.
 * There is no final newline. Returns NULL when memory runs out. */
DPZ_API char *dpz_draw(const dpz_puzzle *puzzle, const char *fill, const char *marks, int style);

/* ---- Tasks ---- */

typedef dpz_status dpz_task(const dpz_puzzle *puzzle, const dpz_options *options,
                            dpz_result **result, dpz_error *error);

/* Lists solutions up to the limit, and sorts those that it lists. */
DPZ_API dpz_task dpz_solve;
/* Counts solutions, often without going through them. */
DPZ_API dpz_task dpz_count;
/* Gives a verdict and up to two solutions. With many, it marks the cells that vary. With one, it
 * marks the clues that could each be dropped. */
DPZ_API dpz_task dpz_check;
/* Finds the first good puzzle at the fewest changes, marks them, and gives its solution. If it is
 * stopped, it gives the best good puzzle so far. Both this and dpz_minimize refuse the rules
 * exclusive and distinct, a class on '*', and a base above 10. */
DPZ_API dpz_task dpz_repair;
/* Likewise for the first good puzzle with the fewest of a good puzzle's shown digits. */
DPZ_API dpz_task dpz_minimize;
/* Solves as a person would, and gives the verdict, the steps and the level. If cells stay open, the
 * pattern shows what is known, and those cells are marked. */
DPZ_API dpz_task dpz_explain;

/* Works out what the answer key of dpz_sheet needs: one solution, or with `steps` those too. */
DPZ_API dpz_task dpz_key;

/* Makes the `index`th puzzle of a seed: the same one on every platform. The result has its
 * solution, its level, and its clues as the cost. Two indices may give the same puzzle. If it is
 * stopped, there is no puzzle. A request that cannot be met is DPZ_BAD_INPUT. */
DPZ_API dpz_status dpz_generate(const dpz_options *options, uint64_t index, dpz_puzzle **puzzle,
                                dpz_result **result, dpz_error *error);

/* The `count` puzzles of a seed (1 by default) for each of its `sheets`. `options` must outlive it.
 */
DPZ_API dpz_status dpz_series_new(const dpz_options *options, dpz_series **series,
                                  dpz_error *error);
/* Every good sum of words from a list, as people paste one. `options` must outlive it. */
DPZ_API dpz_status dpz_compose(const char *words, size_t length, const dpz_options *options,
                               dpz_series **series, dpz_error *error);
/* Every good puzzle of a kind and size that has the clues asked for. Likewise. */
DPZ_API dpz_status dpz_discover(const dpz_options *options, dpz_series **series, dpz_error *error);

/* Gives the next puzzle and its result, as dpz_generate does, or DPZ_END. Any error ends the
 * series. If the work is stopped there is only a result. A seed's series then goes on with another
 * puzzle, and any other ends, incomplete. Those others have a level only if the `level` option
 * filters them.
 */
DPZ_API dpz_status dpz_series_next(dpz_series *series, dpz_puzzle **puzzle, dpz_result **result,
                                   dpz_error *error);
/* Remarks on the request, such as words that were left out, one to a line, or NULL. */
DPZ_API const char *dpz_series_note(const dpz_series *series);
/* Roughly how much of the work is done, from 0 to 1. The progress callback may ask. */
DPZ_API double dpz_series_progress(const dpz_series *series);
DPZ_API void dpz_series_free(dpz_series *series);

/* A whole worksheet with its answer key. Each puzzle needs its result from dpz_key, dpz_solve,
 * dpz_check or dpz_explain. For worked steps, a puzzle that was not yet explained is explained
 * here. A puzzle that was read below a line "## Text" opens a section. Returns NULL when memory
 * runs out. */
DPZ_API char *dpz_sheet(const dpz_puzzle *const *puzzles, const dpz_result *const *results,
                        size_t count, const dpz_options *options);

/* C, unlike C++, does not add the inner const by itself, so ordinary arrays get it here. */
#if !defined(__cplusplus) && __STDC_VERSION__ >= 201112L && !defined(DPZ_BUILDING)
#define DPZ_CONST_ARRAY(tag, array)                                                                \
    _Generic((array), struct tag **: (const struct tag *const *)(array),                           \
             struct tag *const *: (const struct tag *const *)(array), default: (array))
#define dpz_sheet(puzzles, results, count, options)                                                \
    dpz_sheet(DPZ_CONST_ARRAY(dpz_puzzle, puzzles), DPZ_CONST_ARRAY(dpz_result, results), count,   \
              options)
#endif

/* ---- Results. Their strings live as long as they do. ---- */

typedef enum { DPZ_UNKNOWN, DPZ_NONE, DPZ_UNIQUE, DPZ_MANY } dpz_verdict;

DPZ_API void dpz_result_free(dpz_result *result);
/* Whether all that the task promises is proven. */
DPZ_API bool dpz_result_complete(const dpz_result *result);
/* Whether the budget, the callback or a limit cut the task short. */
DPZ_API bool dpz_result_stopped(const dpz_result *result);
/* If it was one of the library's own limits, a phrase that says which. Otherwise NULL. */
DPZ_API const char *dpz_result_limit(const dpz_result *result);
/* How many solutions the puzzle has, as far as the task found out. */
DPZ_API dpz_verdict dpz_result_verdict(const dpz_result *result);
/* For solve and count: a lower bound unless the result is complete. It is at most 2^63 - 1. */
DPZ_API uint64_t dpz_result_count(const dpz_result *result);
/* A fill, or NULL past the last. */
DPZ_API const char *dpz_result_solution(const dpz_result *result, size_t index);
/* The values of the puzzle's question in base 10, rising, as "13" or "-7/2". NULL past the last.
 * dpz_solve gives up to 10,000, and dpz_check and dpz_explain two. */
DPZ_API const char *dpz_result_answer(const dpz_result *result, size_t index);
/* Whether those are all. Without this, a largest or a smallest is only the best so far. */
DPZ_API bool dpz_result_answers_complete(const dpz_result *result);
/* The same in a sentence, or NULL if there is no question. */
DPZ_API const char *dpz_result_reply(const dpz_result *result);
/* How many answers there are. Without a question, it is the verdict. DPZ_UNIQUE is a good problem.
 */
DPZ_API dpz_verdict dpz_result_answer_verdict(const dpz_result *result);
/* Why the puzzle is not known to be good, or "" if it is. NULL when memory runs out. Free it with
 * dpz_free. */
DPZ_API char *dpz_result_warning(const dpz_result *result);
/* For dpz_draw, with '^' at each marked cell. NULL when none is marked. */
DPZ_API const char *dpz_result_marks(const dpz_result *result);
/* A sentence of advice or reason, or NULL. */
DPZ_API const char *dpz_result_note(const dpz_result *result);

/* The repaired or minimized puzzle as a fill. NULL when there is none, and the note says why. */
DPZ_API const char *dpz_result_pattern(const dpz_result *result);
/* If repair was given `all`, and perhaps a `limit`: the good puzzles at the fewest changes, in
 * order, or NULL past the last. Each has the solution of the same index. The second says whether
 * there are no others. */
DPZ_API const char *dpz_result_repair(const dpz_result *result, size_t index);
DPZ_API bool dpz_result_repairs_complete(const dpz_result *result);
/* With `hints`, the puzzle and its new conditions, which the result's fills and marks are then of.
 * Otherwise NULL. */
DPZ_API const dpz_puzzle *dpz_result_puzzle(const dpz_result *result);
/* A repair's changes or a minimum's clues, and how many are proven to be needed. */
DPZ_API int dpz_result_cost(const dpz_result *result);
DPZ_API int dpz_result_lower_bound(const dpz_result *result);

typedef struct {
    int cell;
    unsigned digits; /* bit d is set if the digit d is still possible */
} dpz_cell_digits;

/* Only the library makes these, so that fields can be added at the end. */
typedef struct {
    const char *rule, *text;
    int depth;        /* above 0, it is part of the case analysis of the last step above it */
    const char *fill; /* all that is known after it, if it settles a cell for good; or NULL */
    const dpz_cell_digits *cells; /* those that it narrows */
    int cell_count;
    const int *reads; /* the cells that it argues from */
    int read_count;
} dpz_step;

/* NULL past the last. */
DPZ_API const dpz_step *dpz_result_step(const dpz_result *result, size_t index);
/* What to say after the last step. NULL for any task but dpz_explain. */
DPZ_API const char *dpz_result_conclusion(const dpz_result *result);
/* From 1 to 5, for a good puzzle that was explained or generated. */
DPZ_API int dpz_result_level(const dpz_result *result);

/* ---- For other languages. With these, no binding needs the layout of a struct. ---- */

/* Each gives one line of JSON, whose fields docs/commands.md and docs/library.md list, or NULL when
 * memory runs out. */
DPZ_API char *dpz_puzzle_json(const dpz_puzzle *puzzle);
DPZ_API char *dpz_error_json(const dpz_error *error);
/* What the command prints with --json. A new puzzle is explained here, under these options, for its
 * level and its number of steps. */
DPZ_API char *dpz_result_json(const dpz_puzzle *puzzle, const dpz_result *result,
                              const dpz_options *options);

/* What the command's `grade` finds in a program's whole output for these cases. */
DPZ_API char *dpz_grades_json(const dpz_contest *contest, const dpz_case *inputs, size_t count,
                              const char *output, const dpz_options *options);

/* Room for an error, or NULL. Free it with dpz_error_free. */
DPZ_API dpz_error *dpz_error_new(void);
DPZ_API void dpz_error_free(dpz_error *error);

#ifdef __cplusplus
}
#endif
#endif
