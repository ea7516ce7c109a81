/* The options, as the rest of the library sees them. */
#ifndef DPZ_OPTIONS_H
#define DPZ_OPTIONS_H

#include "base/budget.h"
#include "puzzle/puzzle.h"

typedef enum { FORMAT_HTML, FORMAT_LATEX, FORMAT_SVG } SheetFormat;
typedef enum { PARTS_UNSAID, PARTS_PUZZLES, PARTS_KEY, PARTS_BOTH } SheetParts;
typedef enum { CARRIES_UNSAID, CARRIES_NONE, CARRIES_SOME, CARRIES_ANY } Carries;

typedef enum { UNSAID, WANTED, UNWANTED } Wish;
typedef enum { LAYOUT_AUTO, LAYOUT_LINE, LAYOUT_COLUMNS } Layout;
typedef enum { PAPER_UNSAID, PAPER_A4, PAPER_LETTER } PaperSize;

enum { MOST_YEAR = 6, ALL_BLANKS = MOST_CELLS + 1 };
enum { LEAST_AGE = 6, MOST_AGE = 13, MOST_WORDS_ADDED = 50, MOST_CLUES = 20 };
enum { MOST_ACROSS = 8 }; /* puzzles side by side on a sheet */
#define NOT_GIVEN UINT64_MAX

typedef LIST(int) Numbers;

struct dpz_options {
    uint64_t most_steps;
    dpz_progress *progress;
    void *context;
    dpz_runner *runner;
    void *runner_context;
    int threads;
    Locale locale;
    unsigned task; /* the only one whose options may be set, or 0 */

    /* reading */
    Text classes; /* as they would stand in braces */
    Text blank_marks, question;
    const char *question_option; /* that gave it */
    uint64_t rules_hash;         /* of those that were set, with the classes; 0 for none */
    Rules rules;                 /* but for the classes, which depend on the blanks */
    bool skips_text;
    bool keeps_digits; /* a lone blank is never a box, as the pattern of `like` needs */

    /* solve */
    uint64_t limit; /* or 0; repair has it too, with `all` */

    Text entered;

    /* repair and minimize */
    bool reveal_only, hints, all;
    bool avoids_kernel; /* so that tests can compare the contest kernel with the general method */
    Text answer;
    const Puzzle *wanted; /* `answer`, once it is read */
    Numbers locks;

    /* generate */
    Text kind, like;
    const Puzzle *pattern; /* `like`, once it is read */
    Numbers digits, decimals;
    Span levels, blanks, table;
    uint64_t age, year, count, sheets, seed, max, size;
    int curriculum;
    int carries; /* a Carries */
    bool remainder;

    /* compose and discover */
    Span terms;
    Text total, theme;
    bool repeat;
    uint64_t clues, only; /* or NOT_GIVEN */

    /* sheet */
    Text title, instructions;
    int format, parts; /* a SheetFormat, and a SheetParts */
    int layout, paper; /* a Layout, and a PaperSize */
    uint64_t columns;
    int zeros; /* a Wish */
    bool worked, has_no_name;
};

const dpz_options *options_or_defaults(const dpz_options *options);

Reporter reporter_for(const dpz_options *options, dpz_error *error);

Budget budget_from(const dpz_options *options);

/* Runs part(job, 0) to part(job, count - 1), on the caller's threads if it has lent any. */
void run_parts(const dpz_options *options, dpz_part *part, void *job, size_t count);

#endif
